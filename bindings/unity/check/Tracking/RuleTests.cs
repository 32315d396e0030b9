using System.Collections.Generic;
using InViewUnity.Tracking;

namespace InView.Tests
{
    static class RuleTests
    {
        sealed class Material : Dictionary<string, float>, IMaterial
        {
            public string ShaderName { get; set; } = "Universal Render Pipeline/Lit";
            public int RenderQueue { get; set; } = 2000;
            public string? Keyword { get; set; }

            public bool HasKeyword(string keyword) => keyword == Keyword;

            public float? Number(string property) => TryGetValue(property, out float number) ? number : null;
        }

        public static void OnlyWhatIsKnownToBeSolidOccludes()
        {
            (Material Material, OccluderStatus Plain, OccluderStatus VouchedFor)[] cases =
            {
                (new Material { ["_ZWrite"] = 1, ["_ZTest"] = 4 }, OccluderStatus.Occludes, OccluderStatus.Occludes),
                (new Material { ShaderName = "Shader Graphs/Rock" }, OccluderStatus.UnknownShader, OccluderStatus.Occludes),
                (new Material { RenderQueue = 2450 }, OccluderStatus.SeeThrough, OccluderStatus.SeeThrough),
                (new Material { Keyword = "_ALPHATEST_ON" }, OccluderStatus.SeeThrough, OccluderStatus.SeeThrough),
                (new Material { ["_ZWrite"] = 0 }, OccluderStatus.SeeThrough, OccluderStatus.SeeThrough),
                (new Material { ShaderName = "HDRP/Lit", Keyword = "_VERTEX_DISPLACEMENT" }, OccluderStatus.Deforms, OccluderStatus.Deforms),
                (new Material { ["_ZTest"] = 8 }, OccluderStatus.DrawnOverWalls, OccluderStatus.DrawnOverWalls),
                (new Material { RenderQueue = 4000 }, OccluderStatus.DrawnOverWalls, OccluderStatus.DrawnOverWalls),
            };
            foreach ((Material material, OccluderStatus plain, OccluderStatus vouchedFor) in cases)
            {
                Assert.Equal((MaterialRules.Classify(material, false).Status, MaterialRules.Classify(material, true).Status), (plain, vouchedFor));
                Assert.Equal(MaterialRules.Classify(material, false).Surface, plain == OccluderStatus.Occludes ? Surface.OneSided : Surface.SeeThrough);
            }
            Assert.Equal(MaterialRules.Classify(new Material { ["_Cull"] = 0 }, false).Surface, Surface.TwoSided);
            Assert.Equal(MaterialRules.Classify(new Material { ["_CullMode"] = 1 }, false).Surface, Surface.BackSided);
        }

        public static void OneSolidPartMakesAnOccluderUnlessAnotherIsDisplaced()
        {
            static (OccluderStatus, bool) Of(params OccluderStatus[] parts)
            {
                var state = new RendererState();
                foreach (OccluderStatus part in parts) state.AddPart(new MaterialInfo(part));
                return (state.Status, state.NeverHidden);
            }
            Assert.Equal(Of(OccluderStatus.SeeThrough, OccluderStatus.Occludes, OccluderStatus.UnknownShader), (OccluderStatus.Occludes, false));
            Assert.Equal(Of(OccluderStatus.SeeThrough, OccluderStatus.UnknownShader), (OccluderStatus.SeeThrough, false));
            Assert.Equal(Of(OccluderStatus.Occludes, OccluderStatus.Deforms, OccluderStatus.Occludes), (OccluderStatus.Deforms, false));
            Assert.Equal(Of(OccluderStatus.Occludes, OccluderStatus.DrawnOverWalls), (OccluderStatus.Occludes, true));
        }

        public static void ALevelOfDetailOccludesOnlyAwayFromItsTransitions()
        {
            var levels = new LevelsOfDetail(new[] { 0.5f, 0.1f }, new[] { 0f, 0.5f });
            (double Height, int Plain, int Fading)[] cases =
            {
                (3, 0, 0), (0.52, -1, -1), (0.48, -1, -1), (0.4, 1, 1), (0.2, 1, -1), (0.105, -1, -1), (0.05, -1, -1), (double.NaN, -1, -1),
            };
            foreach ((double height, int plain, int fading) in cases)
            {
                Assert.Equal((levels.CertainLevel(height, 0, false), levels.CertainLevel(height, 0, true)), (plain, fading));
            }
            Assert.Equal((levels.CertainLevel(3, 1, false), levels.CertainLevel(3, 2, false)), (1, -1));
        }
    }
}
