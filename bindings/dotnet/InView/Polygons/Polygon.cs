using System;
using System.Collections.Generic;
using InView.Native;
using static InView.Native.Api;

namespace InView
{
    /// <summary>
    /// A region of the plane: one or more parts, less any holes. A ring may run either way, be concave, cross
    /// itself and repeat its first point. The answers are exact.
    /// </summary>
    public sealed unsafe class Polygon : NativeObject
    {
        /// <summary>Copies the rings.</summary>
        /// <param name="points">Ring after ring.</param>
        /// <param name="ringSizes">How many points each ring has. By default there is one ring.</param>
        /// <param name="holes">For each ring, whether it is a hole. The first is not, and by default none is.</param>
        /// <param name="rule">What a ring encloses where it crosses itself.</param>
        public Polygon(Points points, ReadOnlySpan<uint> ringSizes = default, ReadOnlySpan<bool> holes = default, FillRule rule = FillRule.EvenOdd)
            : this(Rings.Create(inview_polygon_new, points, 2, ringSizes, holes, rule)) { }

        Polygon(IntPtr pointer) : base(pointer, inview_polygon_free) { }

        /// <summary>One part whose fill rule alone decides which rings are holes, as in an SVG path or a glyph.</summary>
        public static Polygon FromRings(Points points, ReadOnlySpan<uint> ringSizes, FillRule rule = FillRule.EvenOdd)
        {
            fixed (void* first = points.Bytes, sizes = ringSizes)
            {
                return new Polygon(inview_polygon_from_rings(points.At(first, 2), sizes, (nuint)ringSizes.Length, rule, out IntPtr made).OrThrow(made));
            }
        }

        /// <summary>
        /// What any of the members holds, as with the features of a map: no member's hole cuts another.
        /// They must have the same fill rule, and are copied.
        /// </summary>
        public static Polygon Union(params Polygon[] members)
        {
            var pointers = new IntPtr[(members ?? throw new ArgumentNullException(nameof(members))).Length];
            var held = new List<Handle>(members.Length);
            try
            {
                // The runtime keeps a handle alive for a call only if it is an argument of its own.
                foreach (Polygon member in members)
                {
                    Handle handle = Of(member, nameof(members));
                    bool added = false;
                    handle.DangerousAddRef(ref added);
                    pointers[held.Count] = handle.DangerousGetHandle();
                    held.Add(handle);
                }
                fixed (void* first = pointers)
                {
                    return new Polygon(inview_polygon_union(first, (nuint)pointers.Length, out IntPtr made).OrThrow(made));
                }
            }
            finally
            {
                foreach (Handle handle in held) handle.DangerousRelease();
            }
        }

        /// <summary>Gives it an index, with which it answers in nearly constant time, and returns it.</summary>
        public Polygon Prepare() => inview_polygon_prepare(Handle).OrThrow(this);

        /// <summary>Where a point is.</summary>
        public Location Locate(Double2 point) => inview_polygon_locate(Handle, point, out Location location).OrThrow(location);

        /// <summary>Writes where each point is.</summary>
        public void LocateAll(Points points, Span<Location> answers)
        {
            fixed (void* first = points.Bytes, output = answers)
            {
                inview_polygon_locate_all(Handle, points.At(first, 2), output, (nuint)answers.Length).Check();
            }
        }
    }
}
