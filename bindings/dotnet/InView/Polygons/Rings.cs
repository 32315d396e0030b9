using System;
using InView.Native;

namespace InView
{
    /// <summary>Passes rings to either kind of polygon's constructor.</summary>
    internal static unsafe class Rings
    {
        public delegate ErrorKind Constructor(in InviewArray points, void* sizes, void* holes, nuint count, FillRule rule, out IntPtr made);

        public static IntPtr Create(Constructor make, Points points, int dimensions, ReadOnlySpan<uint> ringSizes, ReadOnlySpan<bool> holes, FillRule rule)
        {
            if (!holes.IsEmpty && holes.Length != ringSizes.Length)
            {
                throw new ArgumentException($"There are {ringSizes.Length} ring sizes, but {holes.Length} flags for holes.", nameof(holes));
            }
            fixed (void* first = points.Bytes, sizes = ringSizes, flags = holes)
            {
                return make(points.At(first, dimensions), sizes, flags, (nuint)ringSizes.Length, rule, out IntPtr made).OrThrow(made);
            }
        }
    }
}
