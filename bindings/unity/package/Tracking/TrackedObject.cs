using System;
using InView;

namespace InViewUnity.Tracking
{
    /// <summary>A Unity renderer or proxy that a <see cref="SceneSync"/> keeps track of.</summary>
    internal abstract class TrackedObject
    {
        /// <summary>Fills in a cleared state. Returns false if the renderer has been destroyed.</summary>
        public abstract bool Read(RendererState state);

        /// <summary>Stops Unity from drawing it in the render that is about to begin.</summary>
        public abstract void Hide();

        /// <summary>Undoes <see cref="Hide"/>. The renderer may have been destroyed since.</summary>
        public abstract void Show();

        /// <summary>Whether it was an occluder when it was last read.</summary>
        public OccluderStatus Status { get; internal set; } = OccluderStatus.NotDrawn;

        /// <summary>The result of the last cull. It is true before the first, since Unity draws the renderer until then.</summary>
        public bool IsVisible { get; internal set; } = true;

        // The rest is the bookkeeping of SceneSync and SceneWriter.

        /// <summary>Its index in <see cref="SceneSync.Objects"/>, or -1 if it is not tracked.</summary>
        internal int ListIndex = -1;

        /// <summary>Its id in the scene, or the default while it is not drawn.</summary>
        internal ObjectId Id;

        internal SceneEntry Entry;
        internal Surface[] Surfaces = Array.Empty<Surface>();

        /// <summary>Whether it is read in every frame, which lasts until the frame PolledUntil.</summary>
        internal bool IsPolled;
        internal long PolledUntil;

        /// <summary>Whether it waits in the queue of visibility events, and what its last event said.</summary>
        internal bool IsQueued, ReportedVisible = true;

        /// <summary>The last frame in which it was read, and the last in which it was visible.</summary>
        internal long ReadAt, SeenAt;
    }

    /// <summary>What the scene holds for a tracked object: a mesh under a transform, or else a box.</summary>
    internal struct SceneEntry
    {
        public bool IsDrawn, IsProxy, NeverHidden, WasRefused;
        public uint Layers;
        public double Padding;
        public MeshSlice? Slice;
        public Matrix Transform;
        public Bounds Bounds;
    }
}
