using InView.Native;
using static InView.Native.Api;

namespace InView
{
    /// <summary>Carries a world from one engine's axes and unit to another's, so that it looks the same.</summary>
    public readonly struct Conversion
    {
        readonly Engine from, to;

        /// <summary>From the first engine's world to the second's.</summary>
        public Conversion(Engine from, Engine to) => (this.from, this.to) = (from, to);

        /// <summary>Whether carried triangles need two indices swapped to keep their fronts.</summary>
        public bool ReversesTriangles => inview_conversion_reverses_triangles(from, to, out bool reverses).OrThrow(reverses);

        /// <summary>A position, in the new unit.</summary>
        public Double3 Point(Double3 point) => inview_conversion_point(from, to, point, out Double3 carried).OrThrow(carried);

        /// <summary>A direction or a normal, at the same length.</summary>
        public Double3 Direction(Double3 direction) => inview_conversion_direction(from, to, direction, out Double3 carried).OrThrow(carried);

        /// <summary>An object's rotation. A camera's own axes may differ, so use <see cref="Camera"/> for one.</summary>
        public Double4 Rotation(Double4 rotation) => inview_conversion_rotation(from, to, rotation, out Double4 carried).OrThrow(carried);

        /// <summary>An object's transform, for a mesh whose points are carried too.</summary>
        public Matrix Transform(in Matrix transform) => inview_conversion_transform(from, to, transform, out Matrix carried).OrThrow(carried);

        /// <summary>Changes a camera to see the carried world as it saw the original, and returns it.</summary>
        public Camera Camera(Camera camera) => inview_conversion_camera(from, to, NativeObject.Of(camera, nameof(camera))).OrThrow(camera);
    }
}
