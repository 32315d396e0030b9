using System;
using System.Collections.Generic;
using InView;

namespace InViewUnity.Tracking
{
    /// <summary>Edits the InView scene to match what was read from Unity.</summary>
    internal sealed class SceneWriter
    {
        readonly Scene scene;
        readonly MeshCache meshes;
        readonly List<TrackedObject> pendingAdds = new List<TrackedObject>();
        TrackedObject?[] byIndex = new TrackedObject?[64];
        SceneObject[] batch = new SceneObject[16];
        ObjectId[] batchIds = new ObjectId[16];

        public SceneWriter(Scene scene, MeshCache meshes) => (this.scene, this.meshes) = (scene, meshes);

        public TrackedObject this[ObjectId id] => byIndex[id.Index]!;

        /// <summary>Returns whether the object moved, appeared or vanished. Afterwards, call <see cref="Flush"/>.</summary>
        public bool Update(TrackedObject tracked, RendererState state)
        {
            SceneEntry wanted = Plan(tracked, state), current = tracked.Entry;
            bool sameKind = SameKind(wanted, current) && (wanted.Slice == null || SameSurfaces(tracked, state));
            bool moved = !wanted.Transform.Equals(current.Transform) || !wanted.Bounds.Equals(current.Bounds);
            if (sameKind && !moved)
            {
                if (current.WasRefused) tracked.Status = OccluderStatus.Refused;
                return false;
            }
            if (sameKind && !current.WasRefused && TryMove(tracked.Id, wanted))
            {
                tracked.Entry = wanted;
                return true;
            }

            Remove(tracked);
            tracked.Entry = wanted;
            if (wanted.Slice != null)
            {
                wanted.Slice.Users++;
                if (!SameSurfaces(tracked, state)) tracked.Surfaces = state.Surfaces.ToArray();
            }
            if (wanted.IsDrawn) pendingAdds.Add(tracked);
            return wanted.IsDrawn != current.IsDrawn || (sameKind && moved);
        }

        public void Remove(TrackedObject tracked)
        {
            if (tracked.Id != default)
            {
                scene.Remove(tracked.Id);
                byIndex[tracked.Id.Index] = null;
            }
            if (tracked.Entry.Slice != null) tracked.Entry.Slice.Users--;
            tracked.Id = default;
            tracked.Entry = default;
        }

        /// <summary>Adds the new objects as one batch, which builds a better BVH than adding them one by one.</summary>
        public void Flush()
        {
            int count = pendingAdds.Count;
            if (count == 0) return;
            if (count > batch.Length) (batch, batchIds) = (new SceneObject[count], new ObjectId[count]);
            for (int at = 0; at < count; at++) batch[at] = Describe(pendingAdds[at]);
            try
            {
                scene.AddAll(batch.AsSpan(0, count), batchIds);
            }
            catch (InViewException error) when (error.Kind != ErrorKind.Internal)
            {
                for (int at = 0; at < count; at++) batchIds[at] = AddOrAlwaysDraw(pendingAdds[at], batch[at]);
            }
            for (int at = 0; at < count; at++)
            {
                ObjectId id = pendingAdds[at].Id = batchIds[at];
                if (id.Index >= byIndex.Length) Array.Resize(ref byIndex, id.Index * 2);
                byIndex[id.Index] = pendingAdds[at];
            }
            pendingAdds.Clear();
        }

        /// <summary>An occluder enters the scene as a mesh under a transform, and any other renderer as its world AABB.</summary>
        SceneEntry Plan(TrackedObject tracked, RendererState state)
        {
            OccluderStatus status = state.IsDrawn ? state.Status : OccluderStatus.NotDrawn;
            if (status == OccluderStatus.Occludes && state.Padding > 0) status = OccluderStatus.Deforms;
            MeshSlice? slice = status == OccluderStatus.Occludes
                ? meshes.Find(state.Mesh!, state.FirstPart, state.Surfaces.Count, out status)
                : null;
            // This guards against taking the wrong submeshes or matrix of a static batch.
            if (slice != null && !state.IsProxy && !BoundsChecks.LandsIn(state.Transform, slice.Center, state.WorldBounds))
            {
                (slice, status) = (null, OccluderStatus.BoundsDiffer);
            }
            tracked.Status = status;
            if (!state.IsDrawn || (state.IsProxy && slice == null)) return default;
            return new SceneEntry
            {
                IsDrawn = true,
                IsProxy = state.IsProxy,
                NeverHidden = state.NeverHidden,
                Layers = state.Layers,
                Padding = state.Padding,
                Slice = slice,
                Transform = slice != null ? state.Transform : default,
                Bounds = slice != null ? default : state.WorldBounds,
            };
        }

        static bool SameKind(in SceneEntry a, in SceneEntry b) =>
            a.IsDrawn == b.IsDrawn && a.NeverHidden == b.NeverHidden && a.Layers == b.Layers
            && a.Padding.Equals(b.Padding) && a.Slice == b.Slice;

        static bool SameSurfaces(TrackedObject tracked, RendererState state)
        {
            if (tracked.Surfaces.Length != state.Surfaces.Count) return false;
            for (int part = 0; part < tracked.Surfaces.Length; part++)
            {
                if (tracked.Surfaces[part] != state.Surfaces[part]) return false;
            }
            return true;
        }

        bool TryMove(ObjectId id, in SceneEntry wanted)
        {
            try
            {
                if (wanted.Slice != null) scene.SetTransform(id, wanted.Transform);
                else scene.SetBounds(id, wanted.Bounds);
                return true;
            }
            catch (InViewException error) when (error.Kind != ErrorKind.Internal)
            {
                return false;
            }
        }

        static SceneObject Describe(TrackedObject tracked)
        {
            SceneEntry current = tracked.Entry;
            SceneObject shape = current.Slice == null
                ? SceneObject.Bounds(current.Bounds).Padding(current.Padding)
                : SceneObject.Mesh(current.Slice.Id).Transform(current.Transform).Surfaces(tracked.Surfaces);
            shape = shape.Layers(current.Layers).AlwaysVisible(current.NeverHidden);
            return current.IsProxy ? shape.Proxy() : shape;
        }

        /// <summary>An object that the scene refuses, as for a NaN position, is added as always visible.</summary>
        ObjectId AddOrAlwaysDraw(TrackedObject tracked, in SceneObject described)
        {
            try
            {
                return scene.Add(described);
            }
            catch (InViewException error) when (error.Kind != ErrorKind.Internal)
            {
                tracked.Entry.WasRefused = true;
                tracked.Status = OccluderStatus.Refused;
                return scene.Add(SceneObject.Bounds(default).Layers(tracked.Entry.Layers)
                    .AlwaysVisible(true).Enabled(!tracked.Entry.IsProxy));
            }
        }
    }
}
