using InView.Native;
using static InView.Native.Api;

namespace InView
{
    /// <summary>What an <see cref="Engine"/>, a <see cref="ClipSpace"/> and an <see cref="EulerOrder"/> can do.</summary>
    public static class Conventions
    {
        /// <summary>Its axes, unit and defaults.</summary>
        public static EngineInfo Info(this Engine engine) => inview_engine_info(engine, out EngineInfo info, Size<EngineInfo>()).OrThrow(info);

        /// <summary>The clip space of the projection that its shaders get. The flag is Unity's renderIntoTexture.</summary>
        public static ClipSpace GpuClipSpace(this Engine engine, GraphicsApi api, bool intoTexture = false) =>
            inview_engine_gpu_clip_space(engine, api, intoTexture, out ClipSpace clip).OrThrow(clip);

        /// <summary>The quaternion of its Euler angles about X, Y and Z: degrees in Unity and Unreal, and otherwise radians.</summary>
        public static Double4 Rotation(this Engine engine, Double3 angles) => inview_engine_rotation(engine, angles, out Double4 rotation).OrThrow(rotation);

        /// <summary>Its Euler angles for a quaternion.</summary>
        public static Double3 EulerAngles(this Engine engine, Double4 rotation) => inview_engine_euler_angles(engine, rotation, out Double3 angles).OrThrow(angles);

        /// <summary>The transform of an object with this position, these Euler angles and this scale.</summary>
        public static Matrix Model(this Engine engine, Double3 position, Double3 angles, Double3 scale) =>
            inview_engine_model(engine, position, angles, scale, out Matrix model).OrThrow(model);

        /// <summary>A whole window of this size in pixels, measured from the engine's own corner.</summary>
        public static Viewport Viewport(this Engine engine, int width, int height) => new Viewport(width, height, engine.Info().ScreenOrigin);

        /// <summary>With the near and far depths swapped.</summary>
        public static ClipSpace Reversed(this ClipSpace clip) => clip ^ (ClipSpace)INVIEW_CLIP_SPACE_REVERSED;

        /// <summary>With Y running the other way.</summary>
        public static ClipSpace FlippedY(this ClipSpace clip) => clip ^ (ClipSpace)INVIEW_CLIP_SPACE_FLIPPED_Y;

        /// <summary>Turns a projection into this space into one into another.</summary>
        public static Matrix Convert(this ClipSpace clip, in Matrix projection, ClipSpace other) =>
            inview_clip_space_convert(clip, projection, other, out Matrix converted).OrThrow(converted);

        /// <summary>The quaternion of angles about X, Y and Z. A positive angle about X turns +Y toward +Z.</summary>
        public static Double4 Rotation(this EulerOrder order, Double3 radians) => inview_euler_order_rotation(order, radians, out Double4 rotation).OrThrow(rotation);

        /// <summary>The radians about X, Y and Z that give a quaternion.</summary>
        public static Double3 Angles(this EulerOrder order, Double4 rotation) => inview_euler_order_angles(order, rotation, out Double3 radians).OrThrow(radians);
    }
}
