using System;

namespace InView
{
    /// <summary>A closed axis-aligned box. It may be flat, or a point. The call that takes it checks it.</summary>
    public readonly struct Bounds : IEquatable<Bounds>
    {
        /// <summary>The box from its least to its greatest corner.</summary>
        public Bounds(Double3 min, Double3 max) => (Min, Max) = (min, max);

        /// <summary>The least corner.</summary>
        public Double3 Min { get; }

        /// <summary>The greatest corner.</summary>
        public Double3 Max { get; }

        /// <summary>The box that reaches <paramref name="halfSize"/> each way from a centre, rounded outward.</summary>
        public static Bounds FromCenter(Double3 center, Double3 halfSize) => new Bounds(
            new Double3(SumDown(center.X, -halfSize.X), SumDown(center.Y, -halfSize.Y), SumDown(center.Z, -halfSize.Z)),
            new Double3(SumUp(center.X, halfSize.X), SumUp(center.Y, halfSize.Y), SumUp(center.Z, halfSize.Z)));

        /// <inheritdoc/>
        public bool Equals(Bounds other) => Min.Equals(other.Min) && Max.Equals(other.Max);

        /// <inheritdoc/>
        public override bool Equals(object? other) => other is Bounds bounds && Equals(bounds);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Min, Max);

        /// <inheritdoc/>
        public override string ToString() => $"{Min} to {Max}";

        // Taking the larger term from a sum is exact, so it shows which way the sum was rounded.
        static double SumDown(double a, double b)
        {
            const double LastPlace = 1.0 / (1L << 52);
            double sum = a + b;
            return double.IsFinite(sum) && (sum - a > b || sum - b > a) ? sum - Math.Abs(sum) * LastPlace : sum;
        }

        static double SumUp(double a, double b) => 0 - SumDown(-a, -b);
    }
}
