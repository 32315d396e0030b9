using System.Collections.Generic;

namespace InViewUnity.Tracking
{
    /// <summary>
    /// Hides renderers for just as long as their camera is the only one being rendered.
    /// </summary>
    /// <remarks>
    /// A renderer's switches are the same for all cameras, and cameras overlap: a mirror renders
    /// inside the main camera's callbacks, and HDRP begins all cameras before it ends any.
    /// </remarks>
    internal sealed class RendererHider
    {
        readonly struct Render
        {
            public readonly object Camera;

            /// <summary>Null for a camera that is not culled.</summary>
            public readonly List<TrackedObject>? Occluded;

            public Render(object camera, List<TrackedObject>? occluded) => (Camera, Occluded) = (camera, occluded);
        }

        readonly List<Render> underWay = new List<Render>();
        readonly List<TrackedObject> hidden = new List<TrackedObject>();

        /// <summary>Shows everything, so that renderers can be read as their owner set them.</summary>
        public void ShowAll()
        {
            foreach (TrackedObject tracked in hidden) tracked.Show();
            hidden.Clear();
        }

        /// <summary>Call when a camera begins to render, with a null list if it is not culled.</summary>
        public void Begin(object camera, List<TrackedObject>? occluded)
        {
            RemoveRender(camera);
            underWay.Add(new Render(camera, occluded));
            Apply();
        }

        public void End(object camera)
        {
            RemoveRender(camera);
            Apply();
        }

        /// <summary>Ends every camera's render, since pipelines do not always announce the end.</summary>
        public void EndAll()
        {
            underWay.Clear();
            ShowAll();
        }

        void RemoveRender(object camera)
        {
            for (int at = underWay.Count - 1; at >= 0; at--)
            {
                if (ReferenceEquals(underWay[at].Camera, camera)) underWay.RemoveAt(at);
            }
        }

        void Apply()
        {
            ShowAll();
            if (underWay.Count != 1 || underWay[0].Occluded is not List<TrackedObject> occluded) return;
            foreach (TrackedObject tracked in occluded)
            {
                hidden.Add(tracked);
                tracked.Hide();
            }
        }
    }
}
