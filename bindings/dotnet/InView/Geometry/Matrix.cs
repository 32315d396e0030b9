using System;
using System.Numerics;
using System.Runtime.InteropServices;

namespace InView
{
    /// <summary>
    /// A transform, a view or a projection. Rows and columns are those of M * v, so the last column holds
    /// the translation. A System.Numerics matrix, which is for v * M, converts as it is.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct Matrix : IEquatable<Matrix>
    {
        const int Count = 16;

        fixed double numbers[Count];

        /// <summary>Leaves every point where it is.</summary>
        public static Matrix Identity => FromTranslation(default);

        /// <summary>One number. Both count from 0.</summary>
        public readonly double this[int row, int column] =>
            (uint)(row | column) < 4 ? numbers[4 * column + row] : throw new IndexOutOfRangeException("A matrix has 4 rows and 4 columns.");

        /// <summary>From 16 numbers, column after column, as Unity and glTF store them.</summary>
        public static Matrix FromColumns(ReadOnlySpan<double> numbers)
        {
            RequireSixteen(numbers.Length);
            return MemoryMarshal.Cast<double, Matrix>(numbers)[0];
        }

        /// <inheritdoc cref="FromColumns(ReadOnlySpan{double})"/>
        public static Matrix FromColumns(ReadOnlySpan<float> numbers)
        {
            RequireSixteen(numbers.Length);
            Matrix matrix = default;
            for (int at = 0; at < Count; at++) matrix.numbers[at] = numbers[at];
            return matrix;
        }

        /// <summary>From 16 numbers, row after row: each row ends in the translation.</summary>
        public static Matrix FromRows(ReadOnlySpan<double> numbers)
        {
            RequireSixteen(numbers.Length);
            Matrix matrix = default;
            for (int at = 0; at < Count; at++) matrix.numbers[at] = numbers[at % 4 * 4 + at / 4];
            return matrix;
        }

        /// <summary>Moves by an offset.</summary>
        public static Matrix FromTranslation(Double3 offset)
        {
            Matrix matrix = default;
            for (int at = 0; at < Count; at += 5) matrix.numbers[at] = 1;
            return matrix.WithTranslation(offset);
        }

        /// <summary>The same transform, widened.</summary>
        public static implicit operator Matrix(Matrix4x4 matrix) => FromColumns(new ReadOnlySpan<float>(&matrix, Count));

        /// <summary>The same transform, rounded to float32.</summary>
        public static explicit operator Matrix4x4(Matrix matrix)
        {
            Matrix4x4 rounded = default;
            for (int at = 0; at < Count; at++) ((float*)&rounded)[at] = (float)matrix.numbers[at];
            return rounded;
        }

        /// <inheritdoc/>
        public readonly bool Equals(Matrix other)
        {
            for (int at = 0; at < Count; at++)
            {
                if (!numbers[at].Equals(other.numbers[at])) return false;
            }
            return true;
        }

        /// <inheritdoc/>
        public override readonly bool Equals(object? other) => other is Matrix matrix && Equals(matrix);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => HashCode.Combine(numbers[0], numbers[5], numbers[12], numbers[13], numbers[14]);

        internal readonly Matrix WithTranslation(Double3 offset)
        {
            Matrix moved = this;
            (moved.numbers[12], moved.numbers[13], moved.numbers[14]) = (offset.X, offset.Y, offset.Z);
            return moved;
        }

        static void RequireSixteen(int count)
        {
            if (count != Count) throw new ArgumentException($"A matrix has 16 numbers, not {count}.", "numbers");
        }
    }
}
