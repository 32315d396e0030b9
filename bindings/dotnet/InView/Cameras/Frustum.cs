using System;
using System.Numerics;
using InView.Native;
using static InView.Native.Api;

namespace InView
{
    /// <summary>The closed volume that a camera sees, less what its clip planes remove. A batch writes an answer for each item.</summary>
    public sealed unsafe class Frustum : NativeObject
    {
        /// <summary>With no planes, so that it holds everything until it is set.</summary>
        public Frustum() : base(inview_frustum_new(out IntPtr frustum).OrThrow(frustum), inview_frustum_free) { }

        /// <summary>Sets it to what a camera sees now, and returns it.</summary>
        public Frustum FromCamera(Camera camera) => inview_frustum_from_camera(Handle, Of(camera, nameof(camera))).OrThrow(this);

        /// <summary>Sets it to the inside of up to 14 planes, of which the first six are its sides, and returns it.</summary>
        public Frustum FromPlanes(ReadOnlySpan<Plane> planes)
        {
            fixed (void* first = planes) return inview_frustum_from_planes(Handle, first, (nuint)planes.Length).OrThrow(this);
        }

        /// <summary>Its planes in the order of <see cref="Side"/>, facing inward. An infinite camera has no far plane.</summary>
        public Plane?[] Planes()
        {
            Plane* planes = stackalloc Plane[6];
            return Present(planes, 6, inview_frustum_planes(Handle, planes, out uint present).OrThrow(present));
        }

        /// <summary>The same in an engine's own order, and with its own sign.</summary>
        public Plane?[] Planes(Engine engine)
        {
            Plane* planes = stackalloc Plane[6];
            return Present(planes, 6, inview_frustum_engine_planes(Handle, engine, planes, out uint present).OrThrow(present));
        }

        /// <summary>The near corners and then the far ones, each as bottom left, top left, top right, bottom right.</summary>
        public Double3?[] Corners()
        {
            Double3* corners = stackalloc Double3[8];
            return Present(corners, 8, inview_frustum_corners(Handle, corners, out uint present).OrThrow(present));
        }

        /// <summary>Whether a point is inside or on the surface.</summary>
        public bool ContainsPoint(Double3 point)
        {
            bool answer;
            return inview_frustum_contains_points(Handle, Items(&point, 1, Scalar.F64), &answer, 1).OrThrow(answer);
        }

        /// <summary>False only if the sphere is wholly outside. One just beyond an edge can pass.</summary>
        public bool MayTouchSphere(Double3 center, double radius)
        {
            var sphere = new Double4(center.X, center.Y, center.Z, radius);
            bool answer;
            return inview_frustum_may_touch_spheres(Handle, Items(&sphere, 1, Scalar.F64), &answer, 1).OrThrow(answer);
        }

        /// <summary>False only if the box is wholly outside. One just beyond an edge can pass, as with Unity's TestPlanesAABB.</summary>
        public bool MayTouchBox(Bounds bounds)
        {
            bool answer;
            return inview_frustum_may_touch_boxes(Handle, Items(&bounds, 1, Scalar.F64), &answer, 1).OrThrow(answer);
        }

        /// <summary>Whether the box and the frustum share a point. Exact, and slower.</summary>
        public bool TouchesBox(Bounds bounds)
        {
            bool answer;
            return inview_frustum_touches_boxes(Handle, Items(&bounds, 1, Scalar.F64), &answer, 1).OrThrow(answer);
        }

        /// <summary>Whether the whole box is inside.</summary>
        public bool ContainsBox(Bounds bounds)
        {
            bool answer;
            return inview_frustum_contains_boxes(Handle, Items(&bounds, 1, Scalar.F64), &answer, 1).OrThrow(answer);
        }

        /// <summary><see cref="ContainsPoint"/> for each point.</summary>
        public void ContainsPoints(Points points, Span<bool> answers)
        {
            fixed (void* first = points.Bytes, output = answers)
            {
                inview_frustum_contains_points(Handle, points.At(first, 3), output, (nuint)answers.Length).Check();
            }
        }

        /// <summary><see cref="MayTouchSphere"/> for each centre, with its radius as W.</summary>
        public void MayTouchSpheres(ReadOnlySpan<Vector4> spheres, Span<bool> answers)
        {
            fixed (void* first = spheres, output = answers)
            {
                inview_frustum_may_touch_spheres(Handle, Items(first, spheres.Length, Scalar.F32), output, (nuint)answers.Length).Check();
            }
        }

        /// <summary><see cref="MayTouchBox"/> for each box.</summary>
        public void MayTouchBoxes(ReadOnlySpan<Bounds> boxes, Span<bool> answers)
        {
            fixed (void* first = boxes, output = answers)
            {
                inview_frustum_may_touch_boxes(Handle, Items(first, boxes.Length, Scalar.F64), output, (nuint)answers.Length).Check();
            }
        }

        static T?[] Present<T>(T* items, int count, uint present) where T : unmanaged
        {
            var found = new T?[count];
            for (int at = 0; at < count; at++) found[at] = (present >> at & 1) != 0 ? items[at] : (T?)null;
            return found;
        }
    }
}
