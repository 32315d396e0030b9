using System.Collections.Generic;
using InView;

namespace InViewUnity.Tracking
{
    /// <summary>The properties of a Unity material that the rules read.</summary>
    internal interface IMaterial
    {
        string ShaderName { get; }
        int RenderQueue { get; }
        bool HasKeyword(string keyword);
        float? Number(string property);
    }

    /// <summary>Whether a material's triangles may occlude, and from which sides.</summary>
    internal readonly struct MaterialInfo
    {
        public readonly OccluderStatus Status;
        public readonly Surface Surface;

        public MaterialInfo(OccluderStatus status, Surface surface = Surface.SeeThrough) =>
            (Status, Surface) = (status, surface);
    }

    /// <summary>Which of Unity's materials are known to be solid.</summary>
    internal static class MaterialRules
    {
        const int AlphaTestQueue = 2450, OverlayQueue = 4000;

        // Values of Unity's CullMode and CompareFunction.
        const float CullOff = 0, CullFront = 1, Less = 2, LessEqual = 4;

        static readonly HashSet<string> SolidShaders = new HashSet<string>
        {
            "Standard", "Standard (Specular setup)", "Autodesk Interactive",
            "Unlit/Color", "Unlit/Texture",
            "Mobile/Diffuse", "Mobile/Bumped Diffuse", "Mobile/Bumped Specular", "Mobile/VertexLit",
            "Mobile/Unlit (Supports Lightmap)",
            "Legacy Shaders/Diffuse", "Legacy Shaders/Specular", "Legacy Shaders/Bumped Diffuse",
            "Legacy Shaders/Bumped Specular", "Legacy Shaders/VertexLit",
            "Universal Render Pipeline/Lit", "Universal Render Pipeline/Simple Lit",
            "Universal Render Pipeline/Complex Lit", "Universal Render Pipeline/Baked Lit",
            "Universal Render Pipeline/Unlit",
            "HDRP/Lit", "HDRP/LayeredLit", "HDRP/Unlit",
            "InView/Interior",
        };

        static readonly string[] SeeThroughKeywords =
        {
            "_ALPHATEST_ON", "_ALPHABLEND_ON", "_ALPHAPREMULTIPLY_ON", "_SURFACE_TYPE_TRANSPARENT",
            "_BUILTIN_ALPHATEST_ON", "_BUILTIN_SURFACE_TYPE_TRANSPARENT",
        };

        static readonly string[] DisplacingKeywords =
            { "_VERTEX_DISPLACEMENT", "_TESSELLATION_DISPLACEMENT", "_DEPTHOFFSET_ON" };

        static readonly string[] DepthTests = { "_ZTest", "_ZTestTransparent", "_BUILTIN_ZTest" };

        /// <summary>Vouching makes an unknown shader count as a known one. Every other rule still applies.</summary>
        public static MaterialInfo Classify(IMaterial material, bool isVouchedFor)
        {
            if (DrawsOverWalls(material)) return new MaterialInfo(OccluderStatus.DrawnOverWalls);
            if (HasAny(material, DisplacingKeywords)) return new MaterialInfo(OccluderStatus.Deforms);
            if (material.RenderQueue >= AlphaTestQueue || material.Number("_ZWrite") == 0
                || HasAny(material, SeeThroughKeywords))
            {
                return new MaterialInfo(OccluderStatus.SeeThrough);
            }
            if (!isVouchedFor && !SolidShaders.Contains(material.ShaderName))
            {
                return new MaterialInfo(OccluderStatus.UnknownShader);
            }
            float? cull = material.Number("_Cull") ?? material.Number("_CullMode")
                ?? material.Number("_BUILTIN_CullMode");
            return new MaterialInfo(OccluderStatus.Occludes, cull switch
            {
                CullOff => Surface.TwoSided,
                CullFront => Surface.BackSided,
                _ => Surface.OneSided,
            });
        }

        /// <summary>Adds the next part of a renderer. One solid part makes it an occluder.</summary>
        public static void AddPart(this RendererState state, MaterialInfo part)
        {
            bool isFirst = state.Surfaces.Count == 0;
            state.Surfaces.Add(part.Surface);
            state.NeverHidden |= part.Status == OccluderStatus.DrawnOverWalls;
            // An occluder is tested by its mesh's bounds, and a displaced part may leave them.
            if (state.Status == OccluderStatus.Deforms) return;
            if (isFirst || part.Status == OccluderStatus.Occludes || part.Status == OccluderStatus.Deforms)
            {
                state.Status = part.Status;
            }
        }

        static bool DrawsOverWalls(IMaterial material)
        {
            foreach (string property in DepthTests)
            {
                if (material.Number(property) is float test && (test < Less || test > LessEqual)) return true;
            }
            return material.RenderQueue >= OverlayQueue || material.ShaderName == "GUI/Text Shader";
        }

        static bool HasAny(IMaterial material, string[] keywords)
        {
            foreach (string keyword in keywords)
            {
                if (material.HasKeyword(keyword)) return true;
            }
            return false;
        }
    }
}
