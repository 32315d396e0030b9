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
            (Material Material, NonOccluderReason Plain, NonOccluderReason VouchedFor)[] cases =
            {
                (new Material { ["_ZWrite"] = 1, ["_ZTest"] = 4 }, NonOccluderReason.None, NonOccluderReason.None),
                (new Material { ShaderName = "Shader Graphs/Rock" }, NonOccluderReason.UnknownShader, NonOccluderReason.None),
                (new Material { RenderQueue = 2450 }, NonOccluderReason.SeeThrough, NonOccluderReason.SeeThrough),
                (new Material { Keyword = "_ALPHATEST_ON" }, NonOccluderReason.SeeThrough, NonOccluderReason.SeeThrough),
                (new Material { ["_ZWrite"] = 0 }, NonOccluderReason.SeeThrough, NonOccluderReason.SeeThrough),
                (new Material { ShaderName = "HDRP/Lit", Keyword = "_VERTEX_DISPLACEMENT" }, NonOccluderReason.Deforms, NonOccluderReason.Deforms),
                (new Material { ["_ZTest"] = 8 }, NonOccluderReason.DrawnOverWalls, NonOccluderReason.DrawnOverWalls),
                (new Material { RenderQueue = 4000 }, NonOccluderReason.DrawnOverWalls, NonOccluderReason.DrawnOverWalls),
            };
            foreach ((Material material, NonOccluderReason plain, NonOccluderReason vouchedFor) in cases)
            {
                Assert.Equal((MaterialRules.Classify(material, false).Reason, MaterialRules.Classify(material, true).Reason), (plain, vouchedFor));
                Assert.Equal(MaterialRules.Classify(material, false).Surface, plain == NonOccluderReason.None ? Surface.OneSided : Surface.SeeThrough);
            }
            Assert.Equal(MaterialRules.Classify(new Material { ["_Cull"] = 0 }, false).Surface, Surface.TwoSided);
            Assert.Equal(MaterialRules.Classify(new Material { ["_CullMode"] = 1 }, false).Surface, Surface.BackSided);
        }

        public static void OneSolidPartMakesAnOccluderUnlessAnotherIsDisplaced()
        {
            static (NonOccluderReason, bool) Of(params NonOccluderReason[] parts)
            {
                var state = new RendererState();
                foreach (NonOccluderReason part in parts) state.AddPart(new MaterialInfo(part));
                return (state.Reason, state.NeverHidden);
            }
            Assert.Equal(Of(NonOccluderReason.SeeThrough, NonOccluderReason.None, NonOccluderReason.UnknownShader), (NonOccluderReason.None, false));
            Assert.Equal(Of(NonOccluderReason.SeeThrough, NonOccluderReason.UnknownShader), (NonOccluderReason.SeeThrough, false));
            Assert.Equal(Of(NonOccluderReason.None, NonOccluderReason.Deforms, NonOccluderReason.None), (NonOccluderReason.Deforms, false));
            Assert.Equal(Of(NonOccluderReason.None, NonOccluderReason.DrawnOverWalls), (NonOccluderReason.None, true));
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
