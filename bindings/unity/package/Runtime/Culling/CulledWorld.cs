using System;
using System.Collections.Generic;
using InViewUnity.Tracking;
using UnityEngine;

namespace InViewUnity
{
    /// <summary>One camera's InView scene, and the state that its tracked objects share.</summary>
    internal sealed class CulledWorld : IDisposable
    {
        /// <summary>Unity allocates an array each time the cull distances are read, so they are read rarely.</summary>
        const int CullsBetweenDistanceChecks = 64;

        readonly InViewCulling settings;
        readonly Dictionary<Component, TrackedComponent> objects = new Dictionary<Component, TrackedComponent>();
        readonly InView.Camera eye = new InView.Camera(), rightEye = new InView.Camera();
        int culls, layersWithCullDistance;
        // A fault in the library may leave its scene half changed, so everything is drawn from then on.
        string fault;

        public CulledWorld(InViewCulling settings, Scope scope)
        {
            this.settings = settings;
            Materials = new MaterialCache(settings);
            Search = new HierarchySearch(scope, Visit);
            Sync = new SceneSync(new MeshReader());
            Sync.Lost += lost => objects.Remove(((TrackedComponent)lost).Component);
        }

        public SceneSync Sync { get; }
        public HierarchySearch Search { get; }
        public MaterialCache Materials { get; }
        public LodGroups Lods { get; } = new LodGroups();

        /// <summary>The camera that is being culled.</summary>
        public Camera Camera { get; private set; }

        public int Layers { get; private set; }
        public int OccluderLayers { get; private set; }

        /// <summary>Why the last frame was not culled, or null.</summary>
        public string Problem { get; private set; }

        public bool IsVisible(Renderer renderer) =>
            renderer == null || !objects.TryGetValue(renderer, out TrackedComponent tracked) || tracked.IsVisible;

        public string Why(Renderer renderer)
        {
            if (Problem != null) return $"visible: the last frame was not culled. {Problem}";
            if (!objects.TryGetValue(renderer, out TrackedComponent tracked)) return "visible: it is not collected, or has not been found yet";
            return Sync.Why(tracked, NameOf);
        }

        public List<TrackedObject> Cull(Camera camera, bool isPlaying)
        {
            Configure(camera);
            // Outside Play mode a frame is drawn only on a change, so nothing can be left for the next.
            Sync.SweepSize = isPlaying ? settings.ChecksPerFrame : int.MaxValue;
            Search.Advance(Sync.SweepSize);
            try
            {
                Problem = fault ?? CullOnce();
                if (Problem == null && !isPlaying && Sync.Meshes.IsBusy)
                {
                    Sync.Meshes.Finish();
                    Problem = CullOnce();
                }
            }
            catch (InView.InViewException refusal)
            {
                Problem = refusal.Message;
                if (refusal.Kind == InView.ErrorKind.Internal) fault = Problem;
            }
            if (Problem != null) Sync.MarkAllVisible();
            return Sync.Occluded;
        }

        public void Dispose()
        {
            Search.Dispose();
            Sync.Dispose();
            eye.Dispose();
            rightEye.Dispose();
        }

        static string NameOf(TrackedObject tracked)
        {
            Component component = ((TrackedComponent)tracked).Component;
            return component == null ? "a destroyed object" : component.gameObject.name;
        }

        void Configure(Camera camera)
        {
            Camera = camera;
            if (culls++ % CullsBetweenDistanceChecks == 0)
            {
                float[] distances = camera.layerCullDistances;
                layersWithCullDistance = 0;
                for (int layer = 0; layer < distances.Length; layer++)
                {
                    if (distances[layer] > 0) layersWithCullDistance |= 1 << layer;
                }
            }
            Layers = settings.Layers;
            OccluderLayers = Layers & settings.OccluderLayers & ~layersWithCullDistance;
            Materials.Clear();
            Sync.Configure(Scaled(camera.pixelWidth), Scaled(camera.pixelHeight), (uint)camera.cullingMask, settings.Effort);
        }

        int Scaled(int pixels) => Mathf.Clamp(Mathf.CeilToInt(pixels * settings.ResolutionScale), 1, InView.View.MaxSize);

        string CullOnce()
        {
            if (GL.wireframe) return "The camera draws in wireframe.";
            bool isStereo = Camera.stereoEnabled;
            if (isStereo) eye.FromUnity(Camera, Camera.StereoscopicEye.Left);
            else eye.FromUnity(Camera);
            if (eye.Info.IsMirrored != GL.invertCulling) return "The camera draws back faces in place of fronts.";
            Sync.Cull(eye, isStereo ? rightEye.FromUnity(Camera, Camera.StereoscopicEye.Right) : null);
            return null;
        }

        /// <summary>The search calls this for each object, parents first, again and again.</summary>
        void Visit(GameObject found, bool isNew)
        {
            if (found.TryGetComponent(out Renderer renderer)) Track(renderer, isNew);
            if (found.TryGetComponent(out InViewProxy proxy) && !objects.ContainsKey(proxy))
            {
                Sync.Add(objects[proxy] = new TrackedProxy(this, proxy));
            }
            if (found.TryGetComponent(out LODGroup group)) Lods.Note(group, isNew);
        }

        void Track(Renderer renderer, bool isNew)
        {
            if (objects.TryGetValue(renderer, out TrackedComponent known))
            {
                if (isNew) Sync.Add(known);
            }
            else if ((Layers & 1 << renderer.gameObject.layer) != 0)
            {
                LODGroup group = renderer.GetComponentInParent<LODGroup>(true);
                if (group != null) Lods.Note(group, false);
                Sync.Add(objects[renderer] = new TrackedRenderer(this, renderer));
            }
        }
    }
}
