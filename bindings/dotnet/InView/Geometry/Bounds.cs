using System;
using static InView.Native.Api;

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
        public static Bounds FromCenter(Double3 center, Double3 halfSize) =>
            inview_bounds_from_center(center, halfSize, out Bounds bounds) == ErrorKind.None
                ? bounds
                // A broken box is refused by the call that takes it, as one from the constructor is.
                : new Bounds(
                    new Double3(center.X - halfSize.X, center.Y - halfSize.Y, center.Z - halfSize.Z),
                    new Double3(center.X + halfSize.X, center.Y + halfSize.Y, center.Z + halfSize.Z));

        /// <inheritdoc/>
        public bool Equals(Bounds other) => Min.Equals(other.Min) && Max.Equals(other.Max);

        /// <inheritdoc/>
        public override bool Equals(object? other) => other is Bounds bounds && Equals(bounds);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Min, Max);

        /// <inheritdoc/>
        public override string ToString() => $"{Min} to {Max}";
    }
}
