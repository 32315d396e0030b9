using System;
using System.IO;
using System.Numerics;
using System.Runtime.InteropServices;

namespace InView.Tests
{
    /// <summary>These limit the process's address space for a moment, so they need Linux.</summary>
    static class ShortageTests
    {
        /// <summary>RLIMIT_AS.</summary>
        const int AddressSpace = 9;

        /// <summary>Enough for the runtime to compile a method and throw.</summary>
        const ulong SpareBytes = 200 << 20;

        public static void AMeshThatDoesNotFitIsRefusedAndChangesNothing()
        {
            using var yard = new Yard();
            // The library's copy is in doubles, and takes 480 MB.
            var positions = new Vector3[20_000_000];
            WithLittleMemory(() => Assert.Refused(ErrorKind.OutOfMemory, "memory", () => new Mesh(positions, new[] { 0, 1, 2 })));
            Assert.Items(yard.Cull().Visible, yard.Wall);
        }

        static void WithLittleMemory(Action action)
        {
            ulong used = ulong.Parse(File.ReadAllText("/proc/self/statm").Split(' ')[0]) * (ulong)Environment.SystemPageSize;
            Assert.Equal(getrlimit(AddressSpace, out Limit before), 0);
            Assert.Equal(setrlimit(AddressSpace, new Limit { Soft = used + SpareBytes, Hard = before.Hard }), 0);
            try
            {
                action();
            }
            finally
            {
                Assert.Equal(setrlimit(AddressSpace, before), 0);
            }
        }

        struct Limit
        {
            public ulong Soft, Hard;
        }

        [DllImport("libc.so.6")]
        static extern int getrlimit(int resource, out Limit limit);

        [DllImport("libc.so.6")]
        static extern int setrlimit(int resource, in Limit limit);
    }
}
