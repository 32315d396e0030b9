using System.Collections.Generic;
using InViewUnity.Tracking;
using UnityEngine;

namespace InViewUnity
{
    /// <summary>Classifies each material once in a frame, by the MaterialRules.</summary>
    internal sealed class MaterialCache : IMaterial
    {
        readonly InViewCulling settings;
        readonly Dictionary<Material, MaterialInfo> plain = new Dictionary<Material, MaterialInfo>();
        readonly Dictionary<Material, MaterialInfo> vouchedFor = new Dictionary<Material, MaterialInfo>();

        // Unity allocates a string each time a name is read.
        readonly Dictionary<Shader, string> shaderNames = new Dictionary<Shader, string>();
        Material current;

        public MaterialCache(InViewCulling settings) => this.settings = settings;

        public string ShaderName
        {
            get
            {
                Shader shader = current.shader;
                return shaderNames.TryGetValue(shader, out string name) ? name : shaderNames[shader] = shader.name;
            }
        }

        public int RenderQueue => current.renderQueue;

        public bool HasKeyword(string keyword) => current.IsKeywordEnabled(keyword);

        public float? Number(string property) => current.HasFloat(property) ? current.GetFloat(property) : null;

        public void Clear()
        {
            plain.Clear();
            vouchedFor.Clear();
        }

        public MaterialInfo Classify(Material material, bool isVouchedFor)
        {
            if (material == null) return new MaterialInfo(OccluderStatus.UnknownShader);
            Dictionary<Material, MaterialInfo> known = isVouchedFor ? vouchedFor : plain;
            if (known.TryGetValue(material, out MaterialInfo info)) return info;
            current = material;
            Shader shader = material.shader;
            return known[material] = shader == null
                ? new MaterialInfo(OccluderStatus.UnknownShader)
                : MaterialRules.Classify(this, isVouchedFor || settings.SolidShaders.Contains(shader));
        }
    }
}
