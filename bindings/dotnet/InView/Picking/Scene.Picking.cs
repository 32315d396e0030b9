using InView.Native;
using static InView.Native.Api;

namespace InView
{
    public sealed unsafe partial class Scene
    {
        /// <summary>The first thing that a ray meets, or null. No ray slips between triangles that share an edge.</summary>
        public Hit? NearestHit(in Ray ray, Filter? filter = null) => Found(Filter.Run(filter, (Handle, ray),
            (given, options) => inview_scene_nearest_hit(given.Handle, given.ray, options, out Hit hit, Size<Hit>()).OrThrow(hit)));

        /// <summary>Something that a ray meets, which is quicker to find than the nearest, or null.</summary>
        public Hit? AnyHit(in Ray ray, Filter? filter = null) => Found(Filter.Run(filter, (Handle, ray),
            (given, options) => inview_scene_any_hit(given.Handle, given.ray, options, out Hit hit, Size<Hit>()).OrThrow(hit)));

        /// <summary>What a camera shows at a screen position, or null.</summary>
        public Hit? Pick(Camera camera, in Viewport viewport, Double2 position, Filter? filter = null) =>
            Found(Filter.Run(filter, (Handle, camera: Of(camera, nameof(camera)), viewport.Options, position), (given, options) =>
                inview_scene_pick(given.Handle, given.camera, given.Options, given.position, options, out Hit hit, Size<Hit>()).OrThrow(hit)));

        /// <summary>Whether nothing lies between two points, which may be on surfaces. The default filter is <see cref="Filter.Sight"/>.</summary>
        public bool LineOfSight(Double3 from, Double3 to, Filter? filter = null) => Filter.Run(filter, (Handle, from, to),
            (given, options) => inview_scene_line_of_sight(given.Handle, given.from, given.to, options, out bool isClear).OrThrow(isClear));

        static Hit? Found(in Hit hit) => hit.Object == default ? null : hit;
    }
}
