using System;
using InView.Native;
using static InView.Native.Api;

namespace InView
{
    /// <summary>A <see cref="Polygon"/> that lies in any plane in space, such as a trigger area or a panel.</summary>
    public sealed unsafe class PlanarPolygon : NativeObject
    {
        /// <summary>Takes rings as a <see cref="Polygon"/> does. Fails if the first is a line, or one bends out of its plane.</summary>
        public PlanarPolygon(Points points, ReadOnlySpan<uint> ringSizes = default, ReadOnlySpan<bool> holes = default, FillRule rule = FillRule.EvenOdd)
            : base(Rings.Create(inview_planar_polygon_new, points, 3, ringSizes, holes, rule), inview_planar_polygon_free) { }

        /// <summary>Where a point is, once moved straight onto the plane. It is outside if that moves it by more than the tolerance.</summary>
        public Location Locate(Double3 point, double tolerance) =>
            inview_planar_polygon_locate(Handle, point, tolerance, out Location location).OrThrow(location);

        /// <summary>Where a ray meets it, from either side, or null.</summary>
        public PlanarHit? Hit(in Ray ray)
        {
            inview_planar_polygon_hit(Handle, ray, out PlanarHit hit, Size<PlanarHit>()).Check();
            return hit.Location == Location.Outside ? null : hit;
        }
    }
}
