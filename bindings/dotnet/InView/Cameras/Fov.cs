using System;
using InView.Native;
using static InView.Native.Api;

namespace InView
{
    /// <summary>A field of view, with its axis and unit.</summary>
    public readonly struct Fov
    {
        internal readonly FovAxis Axis;
        internal readonly double Angle;

        /// <summary>The full angle along an axis.</summary>
        public Fov(FovAxis axis, double radians) => (Axis, Angle) = (axis, radians);

        /// <summary>From the bottom edge to the top edge.</summary>
        public static Fov VerticalDegrees(double degrees) => VerticalRadians(degrees * (Math.PI / 180));

        /// <summary>From the bottom edge to the top edge.</summary>
        public static Fov VerticalRadians(double radians) => new Fov(FovAxis.Vertical, radians);

        /// <summary>From the left edge to the right edge.</summary>
        public static Fov HorizontalDegrees(double degrees) => HorizontalRadians(degrees * (Math.PI / 180));

        /// <summary>From the left edge to the right edge.</summary>
        public static Fov HorizontalRadians(double radians) => new Fov(FovAxis.Horizontal, radians);

        /// <summary>A physical lens, whose sensor's size is along the axis. Both lengths are in one unit.</summary>
        public static Fov FromFocalLength(double focalLength, double sensorSize, FovAxis axis) =>
            new Fov(axis, inview_fov_from_focal_length(focalLength, sensorSize, out double radians).OrThrow(radians));

        /// <summary>The full angle along an axis, for a picture of this width over height.</summary>
        public double Radians(FovAxis axis, double aspect) => inview_fov_radians(Axis, Angle, axis, aspect, out double radians).OrThrow(radians);
    }
}
