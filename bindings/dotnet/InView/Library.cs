using System;
using InView.Native;
using static InView.Native.Api;

namespace InView
{
    /// <summary>The native library that does the work.</summary>
    public static class Library
    {
        /// <summary>Why it cannot be used, or null if it can.</summary>
        public static string? Problem { get; } = FindProblem();

        /// <summary>Whether it loads, and is at least as new as this assembly.</summary>
        public static bool IsAvailable => Problem == null;

        /// <summary>The fastest instruction set that this processor can run, which is the default.</summary>
        public static SimdLevel BestSimdLevel => inview_simd_level_best(out SimdLevel level).OrThrow(level);

        /// <summary>The interior-mapping shader library: plain functions, with no entry point or bindings.</summary>
        public static unsafe string ShaderSource(ShaderLanguage language) =>
            Text(new ListBuffer<byte>().Fill(language, inview_shader_source));

        static string? FindProblem()
        {
            try
            {
                uint version = inview_version();
                return version >= INVIEW_VERSION ? null : $"The native library is release {version}, older than {INVIEW_VERSION}.";
            }
            catch (Exception error) when (error is TypeLoadException || error is BadImageFormatException)
            {
                return $"The native library {LibraryName} did not load on this platform: {error.Message}";
            }
        }
    }
}
