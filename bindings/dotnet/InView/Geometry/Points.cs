using System;
using System.Numerics;
using System.Runtime.InteropServices;
using InView.Native;

namespace InView
{
    /// <summary>
    /// Positions in your memory, passed with no copy. Arrays and spans of Vector2, Vector3,
    /// <see cref="Double2"/> and <see cref="Double3"/> convert to it by themselves.
    /// </summary>
    public readonly ref struct Points
    {
        readonly int stride;

        Points(ReadOnlySpan<byte> bytes, int count, int stride, int dimensions, Scalar scalar)
        {
            Bytes = bytes;
            (Count, this.stride, Dimensions, Scalar) = (count, stride, dimensions, scalar);
        }

        /// <summary>The number of positions.</summary>
        public int Count { get; }

        internal ReadOnlySpan<byte> Bytes { get; }
        internal int Dimensions { get; }
        internal Scalar Scalar { get; }

        /// <summary>The floats at an offset in each of your own structs, such as vertices or an engine's vectors.</summary>
        /// <param name="items">One for each position.</param>
        /// <param name="dimensions">2 or 3.</param>
        /// <param name="offset">In bytes.</param>
        public static Points OfFloats<T>(ReadOnlySpan<T> items, int dimensions = 3, int offset = 0) where T : unmanaged =>
            Of(items, dimensions, Scalar.F32, offset);

        /// <summary>The same for doubles.</summary>
        public static Points OfDoubles<T>(ReadOnlySpan<T> items, int dimensions = 3, int offset = 0) where T : unmanaged =>
            Of(items, dimensions, Scalar.F64, offset);

        /// <summary>All of them.</summary>
        public static implicit operator Points(Vector2[] items) => OfFloats<Vector2>(items, 2);

        /// <summary>All of them.</summary>
        public static implicit operator Points(Span<Vector2> items) => OfFloats<Vector2>(items, 2);

        /// <summary>All of them.</summary>
        public static implicit operator Points(ReadOnlySpan<Vector2> items) => OfFloats<Vector2>(items, 2);

        /// <summary>All of them.</summary>
        public static implicit operator Points(Vector3[] items) => OfFloats<Vector3>(items, 3);

        /// <summary>All of them.</summary>
        public static implicit operator Points(Span<Vector3> items) => OfFloats<Vector3>(items, 3);

        /// <summary>All of them.</summary>
        public static implicit operator Points(ReadOnlySpan<Vector3> items) => OfFloats<Vector3>(items, 3);

        /// <summary>All of them.</summary>
        public static implicit operator Points(Double2[] items) => OfDoubles<Double2>(items, 2);

        /// <summary>All of them.</summary>
        public static implicit operator Points(Span<Double2> items) => OfDoubles<Double2>(items, 2);

        /// <summary>All of them.</summary>
        public static implicit operator Points(ReadOnlySpan<Double2> items) => OfDoubles<Double2>(items, 2);

        /// <summary>All of them.</summary>
        public static implicit operator Points(Double3[] items) => OfDoubles<Double3>(items, 3);

        /// <summary>All of them.</summary>
        public static implicit operator Points(Span<Double3> items) => OfDoubles<Double3>(items, 3);

        /// <summary>All of them.</summary>
        public static implicit operator Points(ReadOnlySpan<Double3> items) => OfDoubles<Double3>(items, 3);

        /// <summary>Describes <see cref="Bytes"/>, which the caller has pinned at <paramref name="first"/>.</summary>
        internal unsafe InviewArray At(void* first) =>
            new InviewArray { data = first, count = (nuint)Count, stride = (nuint)stride, scalar = Scalar };

        /// <summary>The same, for a call that reads a fixed number of dimensions.</summary>
        internal unsafe InviewArray At(void* first, int dimensions) => Dimensions == dimensions
            ? At(first)
            : throw new ArgumentException($"These positions must have {dimensions} dimensions, not {Dimensions}.");

        static unsafe Points Of<T>(ReadOnlySpan<T> items, int dimensions, Scalar scalar, int offset) where T : unmanaged
        {
            if (dimensions != 2 && dimensions != 3) throw new ArgumentOutOfRangeException(nameof(dimensions), "It must be 2 or 3.");
            if (offset < 0 || offset > sizeof(T) - dimensions * (scalar == Scalar.F32 ? sizeof(float) : sizeof(double)))
            {
                throw new ArgumentOutOfRangeException(nameof(offset), $"The position does not fit in an item of {sizeof(T)} bytes.");
            }
            ReadOnlySpan<byte> bytes = items.IsEmpty ? default : MemoryMarshal.AsBytes(items).Slice(offset);
            return new Points(bytes, items.Length, sizeof(T), dimensions, scalar);
        }
    }
}
