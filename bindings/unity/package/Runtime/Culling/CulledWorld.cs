using System;
using System.Collections.Generic;
using InView.Mirroring;
using UnityEngine;

namespace InViewUnity
{
    /// <summary>One camera's mirror of the renderers, and what its followers share.</summary>
    internal sealed class CulledWorld : IDisposable
    {
        const int LargestView = 8192;

        /// <summary>Unity makes a new array for each look at the cull distances, so they are rare.</summary>
        const int CullsBetweenDistanceChecks = 64;

        readonly InViewCulling settings;
        readonly Dictionary<Component, ComponentFollower> followers = new Dictionary<Component, ComponentFollower>();
        readonly InView.Camera eye = new InView.Camera(), rightEye = new InView.Camera();
        int culls, layersWithCullDistance;
        // A fault in the library may leave its scene half changed, so everything is drawn from then on.
        string fault;

        public CulledWorld(InViewCulling settings, Scope scope)
        {
            this.settings = settings;
            Materials = new MaterialJudge(settings);
            Search = new HierarchySearch(scope, Visit);
            Mirror = new Mirror(new MeshReader());
            Mirror.Lost += lost => followers.Remove(((ComponentFollower)lost).Component);
        }

        public Mirror Mirror { get; }
        public HierarchySearch Search { get; }
        public MaterialJudge Materials { get; }
        public LodGroups Lods { get; } = new LodGroups();

        /// <summary>The camera that is being culled.</summary>
        public Camera Camera { get; private set; }

        public int Layers { get; private set; }
        public int OccluderLayers { get; private set; }

        /// <summary>Why the last frame was not culled, or null.</summary>
        public string Problem { get; private set; }

        public bool IsVisible(Renderer renderer) =>
            renderer == null || !followers.TryGetValue(renderer, out ComponentFollower follower) || follower.IsVisible;

        public List<Follower> Cull(Camera camera, bool isPlaying)
        {
            Configure(camera);
            // Outside Play mode a frame is drawn only on a change, so nothing can be left for the next.
            Mirror.Sweep = isPlaying ? settings.ChecksPerFrame : int.MaxValue;
            Search.Advance(Mirror.Sweep);
            try
            {
                Problem = fault ?? CullOnce();
                if (Problem == null && !isPlaying && Mirror.Meshes.IsBusy)
                {
                    Mirror.Meshes.Finish();
                    Problem = CullOnce();
                }
            }
            catch (InView.InViewException refusal)
            {
                Problem = refusal.Message;
                if (refusal.Kind == InView.ErrorKind.Internal) fault = Problem;
            }
            if (Problem != null) Mirror.Reveal();
            return Mirror.Occluded;
        }

        public void Dispose()
        {
            Search.Dispose();
            Mirror.Dispose();
            eye.Dispose();
            rightEye.Dispose();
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
            Materials.Forget();
            Mirror.Configure(Scaled(camera.pixelWidth), Scaled(camera.pixelHeight), (uint)camera.cullingMask, settings.Effort);
        }

        int Scaled(int pixels) => Mathf.Clamp(Mathf.CeilToInt(pixels * settings.ResolutionScale), 1, LargestView);

        string CullOnce()
        {
            if (GL.wireframe) return "The camera draws in wireframe.";
            bool isStereo = Camera.stereoEnabled;
            if (isStereo) eye.FromUnity(Camera, Camera.StereoscopicEye.Left);
            else eye.FromUnity(Camera);
            if (eye.Info.IsMirrored != GL.invertCulling) return "The camera draws back faces in place of fronts.";
            Mirror.Cull(eye, isStereo ? rightEye.FromUnity(Camera, Camera.StereoscopicEye.Right) : null);
            return null;
        }

        /// <summary>The search calls this for each object, parents first, again and again.</summary>
        void Visit(GameObject found, bool isNew)
        {
            if (found.TryGetComponent(out Renderer renderer)) Follow(renderer, isNew);
            if (found.TryGetComponent(out InViewProxy proxy) && !followers.ContainsKey(proxy))
            {
                Mirror.Add(followers[proxy] = new ProxyFollower(this, proxy));
            }
            if (found.TryGetComponent(out LODGroup group)) Lods.Note(group, isNew);
        }

        void Follow(Renderer renderer, bool isNew)
        {
            if (followers.TryGetValue(renderer, out ComponentFollower known))
            {
                if (isNew) Mirror.Add(known);
            }
            else if ((Layers & 1 << renderer.gameObject.layer) != 0)
            {
                LODGroup group = renderer.GetComponentInParent<LODGroup>(true);
                if (group != null) Lods.Note(group, false);
                Mirror.Add(followers[renderer] = new RendererFollower(this, renderer));
            }
        }
    }
}
