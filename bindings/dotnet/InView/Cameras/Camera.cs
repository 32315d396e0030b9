using System;
using InView.Native;
using static InView.Native.Api;

namespace InView
{
    /// <summary>
    /// A pose, a projection, optional clip planes, and the engine whose axes it is in. Make one once and set
    /// it in each frame: first from a lens or matrices, which replaces all of it, and then by the methods that
    /// adjust it. Each changes this camera and returns it.
    /// </summary>
    public sealed unsafe partial class Camera : NativeObject
    {
        /// <summary>At the origin, looking along -Z with +Y up: 90 degrees square, from 0.1 to 1000.</summary>
        public Camera() : base(inview_camera_new(out IntPtr camera).OrThrow(camera), inview_camera_free) { }

        /// <summary>Makes it the same as another.</summary>
        public Camera CopyFrom(Camera source) => inview_camera_copy(Handle, Of(source, nameof(source))).OrThrow(this);

        /// <summary>Sets it at the origin, looking along -Z with +Y up. The far distance may be infinite.</summary>
        public Camera Perspective(Fov fov, double aspect, double near, double far) =>
            inview_camera_perspective(Handle, fov.Axis, fov.Angle, aspect, near, far).OrThrow(this);

        /// <summary>
        /// Sets it to an engine's unturned camera at the origin. The field of view is the engine's own number:
        /// degrees in Unity, Unreal, Godot and three.js, and otherwise radians.
        /// </summary>
        public Camera Perspective(Engine engine, double fov, double aspect, double near, double far) =>
            inview_camera_engine_perspective(Handle, engine, fov, aspect, near, far).OrThrow(this);

        /// <summary>Sets it to see a slab of this full height, from the origin, looking along -Z with +Y up.</summary>
        public Camera Orthographic(double height, double aspect, double near, double far) =>
            inview_camera_orthographic(Handle, height, aspect, near, far).OrThrow(this);

        /// <summary>
        /// Sets it to an engine's unturned camera at the origin. The size is the engine's own number: half the
        /// height in Unity and glTF, the width in Unreal, the longer side in Blender, and otherwise the height.
        /// </summary>
        public Camera Orthographic(Engine engine, double size, double aspect, double near, double far) =>
            inview_camera_engine_orthographic(Handle, engine, size, aspect, near, far).OrThrow(this);

        /// <summary>Sets it as glFrustum does.</summary>
        public Camera OffAxis(double left, double right, double bottom, double top, double near, double far) =>
            inview_camera_off_axis(Handle, left, right, bottom, top, near, far).OrThrow(this);

        /// <summary>Sets it as glOrtho does.</summary>
        public Camera OrthographicOffAxis(double left, double right, double bottom, double top, double near, double far) =>
            inview_camera_orthographic_off_axis(Handle, left, right, bottom, top, near, far).OrThrow(this);

        /// <summary>
        /// Sets it from an engine's world-to-view matrix, which may mirror or scale, and its projection, which
        /// may be off-axis, oblique or infinite. A matrix of another convention is refused where the numbers show it.
        /// </summary>
        public Camera FromMatrices(Engine engine, in Matrix view, in Matrix projection, ClipSpace clip) =>
            inview_camera_from_matrices(Handle, engine, view, projection, clip).OrThrow(this);

        /// <summary>Sets it from an engine's projection alone, unturned at the origin.</summary>
        public Camera FromProjection(Engine engine, in Matrix projection, ClipSpace clip) =>
            inview_camera_from_projection(Handle, engine, projection, clip).OrThrow(this);

        /// <summary>Sets it from the product of a projection and a view. Prefer the two: a float product blurs the far plane.</summary>
        public Camera FromViewProjection(Engine engine, in Matrix matrix, ClipSpace clip) =>
            inview_camera_from_view_projection(Handle, engine, matrix, clip).OrThrow(this);

        /// <summary>Puts its lens on one of an engine's cameras, unturned at the origin. Pose it afterward.</summary>
        public Camera ForEngine(Engine engine) => inview_camera_for_engine(Handle, engine).OrThrow(this);

        /// <summary>Moves it to the eye and turns it to the target.</summary>
        public Camera LookAt(Double3 eye, Double3 target, Double3 up) => inview_camera_look_at(Handle, eye, target, up).OrThrow(this);

        /// <summary>Places it as one of its engine's nodes with this world transform. Scale is ignored.</summary>
        public Camera Placed(in Matrix transform) => inview_camera_placed(Handle, transform).OrThrow(this);

        /// <summary>Places it by its engine's position and quaternion.</summary>
        public Camera Posed(Double3 position, Double4 rotation) => inview_camera_posed(Handle, position, rotation).OrThrow(this);

        /// <summary>Makes it draw its reflection in a plane. Then drop what is behind the glass with a clip plane.</summary>
        public Camera Mirrored(Plane mirror) => inview_camera_mirrored(Handle, mirror).OrThrow(this);

        /// <summary>Shows only the part of the picture between two corners in normalized device coordinates.</summary>
        public Camera Cropped(Double2 min, Double2 max) => inview_camera_cropped(Handle, min, max).OrThrow(this);

        /// <summary>Magnifies the picture about its centre.</summary>
        public Camera Zoomed(double factor) => inview_camera_zoomed(Handle, factor).OrThrow(this);

        /// <summary>Slides the view right and up without turning it, by shares of its width and height.</summary>
        public Camera Shifted(Double2 shares) => inview_camera_shifted(Handle, shares).OrThrow(this);

        /// <summary>The same, but both are shares of one side, as in Blender.</summary>
        public Camera ShiftedBySide(Double2 shares, FovAxis axis) => inview_camera_shifted_by_side(Handle, shares, axis).OrThrow(this);

        /// <summary>Makes every query end at this distance, which may be infinite. The projection matrix stays as it was.</summary>
        public Camera WithFar(double distance) => inview_camera_with_far(Handle, distance).OrThrow(this);

        /// <summary>Replaces the near plane by a world-space plane that faces away from the eye. Pose the camera first.</summary>
        public Camera WithObliqueNear(Plane plane) => inview_camera_with_oblique_near(Handle, plane).OrThrow(this);

        /// <summary>Keeps only what is inside every one of up to 8 world-space planes.</summary>
        public Camera WithClipPlanes(ReadOnlySpan<Plane> planes)
        {
            fixed (void* first = planes) return inview_camera_with_clip_planes(Handle, first, (nuint)planes.Length).OrThrow(this);
        }
    }
}
