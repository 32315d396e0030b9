namespace InViewUnity.Tracking
{
    /// <summary>Why a renderer is not an occluder. With None, it is one.</summary>
    internal enum NonOccluderReason
    {
        None,
        NotDrawn,
        NotAMesh,
        Deforms,
        SeeThrough,
        UnknownShader,
        DrawnOverWalls,
        LevelOfDetail,
        MirroredBatch,
        OptedOut,
        OtherLayer,
        MeshLoading,
        MeshUnreadable,
        MeshChanging,
        BoundsDiffer,
        Refused,
    }

    internal static class NonOccluderReasons
    {
        public static string Explain(this NonOccluderReason reason) => reason switch
        {
            NonOccluderReason.None => "Occludes",
            NonOccluderReason.NotDrawn => "Disabled, inactive, not collected, or draws only shadows",
            NonOccluderReason.NotAMesh => "Has no mesh with a material (particles, lines, sprites)",
            NonOccluderReason.Deforms => "Skinned, displaced, padded, or given its own bounds",
            NonOccluderReason.SeeThrough => "Transparent, alpha-clipped, or writes no depth",
            NonOccluderReason.UnknownShader => "Its shader is not known to be solid: add it to Solid Shaders",
            NonOccluderReason.DrawnOverWalls => "Drawn over walls, so it is never hidden either",
            NonOccluderReason.LevelOfDetail => "Its LOD level is not certain to be drawn whole",
            NonOccluderReason.MirroredBatch => "Mirrored inside a static batch",
            NonOccluderReason.OptedOut => "Set never to occlude",
            NonOccluderReason.OtherLayer => "Not on an occluder layer, or its layer has a cull distance",
            NonOccluderReason.MeshLoading => "Its mesh is still being prepared",
            NonOccluderReason.MeshUnreadable => "Its triangles could not be read, or do not fill its bounds",
            NonOccluderReason.MeshChanging => "Its mesh changed a moment ago",
            NonOccluderReason.BoundsDiffer => "Its triangles are not where its bounds are",
            _ => "Its transform or bounds are not finite, or out of range",
        };
    }
}
