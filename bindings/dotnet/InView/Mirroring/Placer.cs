using System;
using System.Collections.Generic;
using System.Numerics;

namespace InView.Mirroring
{
    /// <summary>Makes the edits that bring a scene into line with what followers report.</summary>
    internal sealed class Placer
    {
        readonly Scene scene;
        readonly MeshCache meshes;
        readonly List<Follower> arrivals = new List<Follower>();
        Follower?[] byIndex = new Follower?[64];
        SceneObject[] batch = new SceneObject[16];
        ObjectId[] batchIds = new ObjectId[16];

        public Placer(Scene scene, MeshCache meshes) => (this.scene, this.meshes) = (scene, meshes);

        public Follower this[ObjectId id] => byIndex[id.Index]!;

        /// <summary>Returns whether it moved, appeared or vanished. Follow with <see cref="Flush"/>.</summary>
        public bool Update(Follower follower, RendererState state)
        {
            Placing wanted = Plan(follower, state), placed = follower.Placed;
            bool sameKind = SameKind(wanted, placed) && (wanted.Slice == null || SameSurfaces(follower, state));
            bool moved = !wanted.Transform.Equals(placed.Transform) || !wanted.Bounds.Equals(placed.Bounds);
            if (sameKind && !moved)
            {
                if (placed.WasRefused) follower.Obstacle = Obstacle.Refused;
                return false;
            }
            if (sameKind && !placed.WasRefused && TryMove(follower.Id, wanted))
            {
                follower.Placed = wanted;
                return true;
            }

            Remove(follower);
            follower.Placed = wanted;
            if (wanted.Slice != null)
            {
                wanted.Slice.Users++;
                if (!SameSurfaces(follower, state)) follower.Surfaces = state.Surfaces.ToArray();
            }
            if (wanted.IsDrawn) arrivals.Add(follower);
            return wanted.IsDrawn != placed.IsDrawn || (sameKind && moved);
        }

        public void Remove(Follower follower)
        {
            if (follower.Id != default)
            {
                scene.Remove(follower.Id);
                byIndex[follower.Id.Index] = null;
            }
            if (follower.Placed.Slice != null) follower.Placed.Slice.Users--;
            follower.Id = default;
            follower.Placed = default;
        }

        /// <summary>Adds what is new as one batch, which builds a better tree.</summary>
        public void Flush()
        {
            int count = arrivals.Count;
            if (count == 0) return;
            if (count > batch.Length) (batch, batchIds) = (new SceneObject[count], new ObjectId[count]);
            for (int at = 0; at < count; at++) batch[at] = Describe(arrivals[at]);
            try
            {
                scene.AddAll(batch.AsSpan(0, count), batchIds);
            }
            catch (InViewException error) when (error.Kind != ErrorKind.Internal)
            {
                for (int at = 0; at < count; at++) batchIds[at] = AddOrStandIn(arrivals[at], batch[at]);
            }
            for (int at = 0; at < count; at++)
            {
                ObjectId id = arrivals[at].Id = batchIds[at];
                if (id.Index >= byIndex.Length) Array.Resize(ref byIndex, id.Index * 2);
                byIndex[id.Index] = arrivals[at];
            }
            arrivals.Clear();
        }

        /// <summary>An occluder is its triangles under a transform. Anything else is a world box.</summary>
        Placing Plan(Follower follower, RendererState state)
        {
            Obstacle obstacle = state.IsDrawn ? state.Obstacle : Obstacle.NotDrawn;
            if (obstacle == Obstacle.None && state.Padding > 0) obstacle = Obstacle.Deforms;
            MeshSlice? slice = obstacle == Obstacle.None
                ? meshes.Find(state.Mesh!, state.FirstPart, state.Surfaces.Count, out obstacle)
                : null;
            if (slice != null && !state.IsProxy && !IsWithinBounds(slice, state))
            {
                (slice, obstacle) = (null, Obstacle.BoundsDiffer);
            }
            follower.Obstacle = obstacle;
            if (!state.IsDrawn || (state.IsProxy && slice == null)) return default;
            return new Placing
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

        /// <summary>Guards against taking the wrong parts or matrix of a static batch.</summary>
        static bool IsWithinBounds(MeshSlice slice, RendererState state)
        {
            Vector3 min = (Vector3)state.WorldBounds.Min, max = (Vector3)state.WorldBounds.Max;
            var slack = new Vector3((max - min).Length() / 100);
            return new Bounds(min - slack, max + slack).Holds(state.Transform.Apply(slice.Middle));
        }

        static bool SameKind(in Placing a, in Placing b) =>
            a.IsDrawn == b.IsDrawn && a.NeverHidden == b.NeverHidden && a.Layers == b.Layers
            && a.Padding.Equals(b.Padding) && a.Slice == b.Slice;

        static bool SameSurfaces(Follower follower, RendererState state)
        {
            if (follower.Surfaces.Length != state.Surfaces.Count) return false;
            for (int part = 0; part < follower.Surfaces.Length; part++)
            {
                if (follower.Surfaces[part] != state.Surfaces[part]) return false;
            }
            return true;
        }

        bool TryMove(ObjectId id, in Placing wanted)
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

        static SceneObject Describe(Follower follower)
        {
            Placing placed = follower.Placed;
            SceneObject shape = placed.Slice == null
                ? SceneObject.Bounds(placed.Bounds).Padding(placed.Padding)
                : SceneObject.Mesh(placed.Slice.Id).Transform(placed.Transform).Surfaces(follower.Surfaces);
            shape = shape.Layers(placed.Layers).AlwaysVisible(placed.NeverHidden);
            return placed.IsProxy ? shape.Proxy() : shape;
        }

        /// <summary>What the scene refuses, such as a NaN position, is left to the engine to draw.</summary>
        ObjectId AddOrStandIn(Follower follower, in SceneObject described)
        {
            try
            {
                return scene.Add(described);
            }
            catch (InViewException error) when (error.Kind != ErrorKind.Internal)
            {
                follower.Placed.WasRefused = true;
                follower.Obstacle = Obstacle.Refused;
                return scene.Add(SceneObject.Bounds(default).Layers(follower.Placed.Layers)
                    .AlwaysVisible(true).Enabled(!follower.Placed.IsProxy));
            }
        }
    }
}
