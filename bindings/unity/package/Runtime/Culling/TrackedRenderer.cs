using System.Collections.Generic;
using InViewUnity.Tracking;
using UnityEngine;
using UnityEngine.Rendering;

namespace InViewUnity
{
    /// <summary>Reads one renderer, and switches it off for one camera's render.</summary>
    internal sealed class TrackedRenderer : TrackedComponent
    {
        static readonly List<Material> materials = new List<Material>();

        MeshFilter filter;

        /// <summary>The renderer's own mode while it is hidden, and otherwise null.</summary>
        ShadowCastingMode? ownMode;

        public TrackedRenderer(CulledWorld world, Renderer renderer) : base(world, renderer) => Renderer = renderer;

        public Renderer Renderer { get; }

        public override bool Read(RendererState state)
        {
            if (Renderer == null) return false;
            state.IsDrawn = Renderer.enabled && Owner.activeInHierarchy && !Renderer.forceRenderingOff
                && Renderer.shadowCastingMode != ShadowCastingMode.ShadowsOnly;
            if (!state.IsDrawn) return true;

            int layer = 1 << Owner.layer;
            state.Layers = (uint)layer;
            state.WorldBounds = Renderer.bounds.ToInView();
            state.NeverHidden = (World.Layers & layer) == 0;
            Occludes occludes = Occludes.Automatically;
            if (Owner.TryGetComponent(out InViewRenderer exceptions))
            {
                occludes = exceptions.Occludes;
                state.NeverHidden |= exceptions.NeverHidden;
                state.Padding = exceptions.Padding;
            }

            Mesh mesh = DrawnMesh();
            ReadMaterials(state, mesh, occludes == Occludes.WithAnyShader);
            if (mesh == null || state.Surfaces.Count == 0)
            {
                state.Status = Renderer is SkinnedMeshRenderer ? OccluderStatus.Deforms : OccluderStatus.NotAMesh;
            }
            else if (occludes == Occludes.Never) state.Status = OccluderStatus.OptedOut;
            else if ((World.OccluderLayers & layer) == 0) state.Status = OccluderStatus.OtherLayer;
            else if (state.Status == OccluderStatus.Occludes) state.Status = ReadShape(state, (MeshRenderer)Renderer, mesh);
            return true;
        }

        public override void Hide()
        {
            if (Renderer == null || Renderer.forceRenderingOff) return;
            ShadowCastingMode mode = Renderer.shadowCastingMode;
            if (mode == ShadowCastingMode.Off) Renderer.forceRenderingOff = true;
            else if (mode == ShadowCastingMode.On) Renderer.shadowCastingMode = ShadowCastingMode.ShadowsOnly;
            // No mode draws only a two-sided shadow, so such a renderer stays.
            else return;
            ownMode = mode;
        }

        public override void Show()
        {
            ShadowCastingMode? mode = ownMode;
            ownMode = null;
            if (mode == null || Renderer == null) return;
            if (mode == ShadowCastingMode.Off) Renderer.forceRenderingOff = false;
            else if (Renderer.shadowCastingMode == ShadowCastingMode.ShadowsOnly) Renderer.shadowCastingMode = mode.Value;
        }

        Mesh DrawnMesh() =>
            Renderer is MeshRenderer && (filter != null || Owner.TryGetComponent(out filter)) ? filter.sharedMesh : null;

        void ReadMaterials(RendererState state, Mesh mesh, bool isVouchedFor)
        {
            if (mesh != null && Renderer.isPartOfStaticBatch) state.FirstPart = ((MeshRenderer)Renderer).subMeshStartIndex;
            int parts = mesh != null ? mesh.subMeshCount - state.FirstPart : 0;
            Renderer.GetSharedMaterials(materials);
            for (int part = 0; part < materials.Count; part++)
            {
                MaterialInfo info = World.Materials.Classify(materials[part], isVouchedFor);
                // Materials beyond the submeshes draw the last one again, often as an outline.
                if (part < parts) state.AddPart(info);
                else state.NeverHidden |= info.Status == OccluderStatus.DrawnOverWalls;
            }
            materials.Clear();
        }

        OccluderStatus ReadShape(RendererState state, MeshRenderer renderer, Mesh mesh)
        {
            if (!renderer.isPartOfStaticBatch)
            {
                Mesh overrides = renderer.additionalVertexStreams;
                if (overrides != null && overrides.HasVertexAttribute(VertexAttribute.Position)) return OccluderStatus.Deforms;
                if (renderer.localBounds != mesh.bounds) return OccluderStatus.Deforms;
            }
            // A batch has the mirroring baked into its vertices, so its matrix does not tell the winding.
            else if (renderer.transform.localToWorldMatrix.determinant < 0) return OccluderStatus.MirroredBatch;
#if UNITY_6000_2_OR_NEWER
            if (mesh.lodCount > 1) return OccluderStatus.LevelOfDetail;
#endif
            if (!World.Lods.IsDrawnWhole(renderer, World.Camera)) return OccluderStatus.LevelOfDetail;
            state.Mesh = mesh;
            // The renderer's matrix, unlike the transform's, is the batch's own in a static batch.
            state.Transform = renderer.localToWorldMatrix.ToInView();
            return OccluderStatus.Occludes;
        }
    }
}
