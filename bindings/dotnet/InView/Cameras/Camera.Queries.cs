using InView.Native;
using static InView.Native.Api;

namespace InView
{
    public sealed unsafe partial class Camera
    {
        /// <summary>Its eye, direction, aspect and kind.</summary>
        public CameraInfo Info => inview_camera_info(Handle, out CameraInfo info, Size<CameraInfo>()).OrThrow(info);

        /// <summary>The quaternion of its node in its engine, without any mirroring.</summary>
        public Double4 Rotation => inview_camera_rotation(Handle, out Double4 rotation).OrThrow(rotation);

        /// <summary>World to view space, as its engine has it.</summary>
        public Matrix ViewMatrix => inview_camera_view_matrix(Handle, out Matrix matrix).OrThrow(matrix);

        /// <summary>A new array of the planes given to <see cref="WithClipPlanes"/>.</summary>
        public Plane[] ClipPlanes() => new ListBuffer<Plane>().Fill(Handle, inview_camera_clip_planes).ToArray();

        /// <summary>Its engine's view space to a clip space.</summary>
        public Matrix ProjectionMatrix(ClipSpace clip) => inview_camera_projection_matrix(Handle, clip, out Matrix matrix).OrThrow(matrix);

        /// <summary>World space to a clip space.</summary>
        public Matrix ViewProjectionMatrix(ClipSpace clip) => inview_camera_view_projection_matrix(Handle, clip, out Matrix matrix).OrThrow(matrix);

        /// <summary>An object's own space to a clip space. It may be rounded to floats however far both are from the origin.</summary>
        public Matrix ModelViewProjectionMatrix(in Matrix model, ClipSpace clip) =>
            inview_camera_model_view_projection_matrix(Handle, model, clip, out Matrix matrix).OrThrow(matrix);

        /// <summary>Where a world point appears, or null if it is behind the eye.</summary>
        public ScreenPoint? WorldToScreen(in Viewport viewport, Double3 point)
        {
            inview_camera_world_to_screen(Handle, viewport.Options, point, out ScreenPoint found, Size<ScreenPoint>()).Check();
            return found.IsAhead ? found : null;
        }

        /// <summary>The world point that appears at a screen position, this far along the camera's forward.</summary>
        public Double3 ScreenToWorld(in Viewport viewport, Double2 position, double depth) =>
            inview_camera_screen_to_world(Handle, viewport.Options, position, depth, out Double3 point).OrThrow(point);

        /// <summary>The ray through a screen position.</summary>
        public Ray ScreenRay(in Viewport viewport, Double2 position, RayStart start = RayStart.Eye) =>
            inview_camera_screen_ray(Handle, start, viewport.Options, position, out Ray ray).OrThrow(ray);

        /// <summary>The ray through normalized device coordinates: -1 to 1 across the picture, Y up.</summary>
        public Ray NdcRay(Double2 ndc) => inview_camera_ndc_ray(Handle, ndc, out Ray ray).OrThrow(ray);
    }
}
