using System;
using InViewUnity.Tracking;
using UnityEngine;
using UnityEngine.Rendering;

namespace InViewUnity
{
    /// <summary>Listens for each camera's render to begin and end, in any pipeline, while any InViewCulling is enabled.</summary>
    internal static class CameraHooks
    {
        static readonly RendererHider hider = new RendererHider();
        static readonly Camera.CameraCallback onPreCull = Begin;
        static readonly Action<ScriptableRenderContext, Camera> onBeginInPipeline = (context, camera) => Begin(camera);
        static int enabledComponents;

        public static void Acquire()
        {
            if (enabledComponents++ > 0) return;
            // Unity raises only the active pipeline's pair of events.
            ListenLast();
            Camera.onPostRender += End;
            RenderPipelineManager.endCameraRendering += EndInPipeline;
#if UNITY_EDITOR
            // Outside Play mode there may be no Update before the scene is saved.
            UnityEditor.EditorApplication.update += EndAll;
#endif
        }

        public static void Release()
        {
            if (--enabledComponents > 0) return;
            Camera.onPreCull -= onPreCull;
            Camera.onPostRender -= End;
            RenderPipelineManager.beginCameraRendering -= onBeginInPipeline;
            RenderPipelineManager.endCameraRendering -= EndInPipeline;
#if UNITY_EDITOR
            UnityEditor.EditorApplication.update -= EndAll;
#endif
            EndAll();
        }

        /// <summary>Moves our callback behind all others, which may move objects or draw a reflection with no callbacks of its own.</summary>
        public static void ListenLast()
        {
            Camera.onPreCull -= onPreCull;
            Camera.onPreCull += onPreCull;
            RenderPipelineManager.beginCameraRendering -= onBeginInPipeline;
            RenderPipelineManager.beginCameraRendering += onBeginInPipeline;
        }

        public static void EndAll() => hider.EndAll();

        static void EndInPipeline(ScriptableRenderContext context, Camera camera) => End(camera);

        static void Begin(Camera camera)
        {
            hider.ShowAll();
            bool isCulled = camera.TryGetComponent(out InViewCulling culling) && culling.isActiveAndEnabled;
            hider.Begin(camera, isCulled ? culling.Cull(camera) : null);
        }

        static void End(Camera camera) => hider.End(camera);
    }
}
