using System;
using InView.Native;
using static InView.Native.Api;

namespace InView
{
    /// <summary>
    /// The closed convex polygon that a camera sees of a <see cref="Ground"/>. It may be empty, a point or a
    /// segment. A span lasts until the same member is used again.
    /// </summary>
    public sealed unsafe class Footprint : NativeObject
    {
        ListBuffer<Double3> polygon;
        ListBuffer<Double2> outline, onMinimap;
        ListBuffer<EdgeSource> edges;
        ListBuffer<Cell> cells;
        ListBuffer<CellRow> cellRows;

        /// <summary>Fails if it has no end: an infinite camera that sees the horizon needs a distance or a map.</summary>
        public Footprint(Camera camera, in Ground ground)
            : base(inview_footprint_new(Of(camera, nameof(camera)), ground.Options, out IntPtr made).OrThrow(made), inview_footprint_free) { }

        /// <summary>Whether the camera sees none of the ground.</summary>
        public bool IsEmpty => Bounds == null;

        /// <summary>The vertices in world space, on a slab's lower face. The first edge is the bottom of the screen, if that meets the ground.</summary>
        public ReadOnlySpan<Double3> Polygon => polygon.Fill(Handle, (handle, items, capacity, count) => inview_footprint_polygon(handle, items, capacity, count));

        /// <summary>The same vertices in ground coordinates.</summary>
        public ReadOnlySpan<Double2> Outline => outline.Fill(Handle, (handle, items, capacity, count) => inview_footprint_outline(handle, items, capacity, count));

        /// <summary>For each vertex, where the edge from it to the next came from.</summary>
        public ReadOnlySpan<EdgeSource> Edges => edges.Fill(Handle, (handle, items, capacity, count) => inview_footprint_edges(handle, items, capacity, count));

        /// <summary>In square world units.</summary>
        public double Area => inview_footprint_area(Handle, out double area).OrThrow(area);

        /// <summary>The least and the greatest ground coordinates, unless it is empty.</summary>
        public (Double2 Min, Double2 Max)? Bounds => inview_footprint_bounds(Handle, out Double4 ends, out bool found).OrThrow(found)
            ? (new Double2(ends.X, ends.Y), new Double2(ends.Z, ends.W))
            : null;

        /// <summary>Makes it what the constructor would give now, with no garbage.</summary>
        public void Update(Camera camera, in Ground ground) => inview_footprint_update(Handle, Of(camera, nameof(camera)), ground.Options).Check();

        /// <summary>The world point where the edges from two sides meet, if they do.</summary>
        public Double3? Corner(Side first, Side second) =>
            inview_footprint_corner(Handle, first, second, out Double3 corner, out bool found).OrThrow(found) ? corner : null;

        /// <summary>The outline in the pixels of a minimap, cut to fit it.</summary>
        /// <param name="first">The ground coordinates at the minimap's (0, 0).</param>
        /// <param name="opposite">Those at its far corner. Either may be the greater on each axis.</param>
        /// <param name="size">The minimap's size.</param>
        public ReadOnlySpan<Double2> OnMinimap(Double2 first, Double2 opposite, Double2 size) => onMinimap.Fill((Handle, first, opposite, size),
            (given, items, capacity, count) => inview_footprint_on_minimap(given.Handle, given.first, given.opposite, given.size, items, capacity, count));

        /// <summary>Each grid cell that overlaps it, row by row. Cell (0, 0) starts at the ground coordinates of the origin.</summary>
        public ReadOnlySpan<Cell> Cells(Double2 origin, Double2 cellSize) => cells.Fill((Handle, origin, cellSize),
            (given, items, capacity, count) => inview_footprint_cells(given.Handle, given.origin, given.cellSize, items, capacity, count));

        /// <summary>The same cells, as one run for each row.</summary>
        public ReadOnlySpan<CellRow> CellRows(Double2 origin, Double2 cellSize) => cellRows.Fill((Handle, origin, cellSize),
            (given, items, capacity, count) => inview_footprint_cell_rows(given.Handle, given.origin, given.cellSize, items, capacity, count));

        /// <summary>The ground coordinates under a world point.</summary>
        public Double2 ToGround(Double3 point) => inview_footprint_to_ground(Handle, point, out Double2 position).OrThrow(position);

        /// <summary>The world point at these ground coordinates, on the polygon's plane.</summary>
        public Double3 ToWorld(Double2 position) => inview_footprint_to_world(Handle, position, out Double3 point).OrThrow(point);

        /// <summary>The distance along the ground from these ground coordinates: 0 inside, and infinite if it is empty.</summary>
        public double DistanceTo(Double2 position) => inview_footprint_distance_to(Handle, position, out double distance).OrThrow(distance);

        /// <summary>Whether ground coordinates are inside or on the outline.</summary>
        public bool Contains(Double2 position)
        {
            bool answer;
            return inview_footprint_contains_points(Handle, Items(&position, 1, Scalar.F64), 2, &answer, 1).OrThrow(answer);
        }

        /// <summary>The same for a world point, whose height is ignored.</summary>
        public bool Contains(Double3 point) => Contains(ToGround(point));

        /// <summary>Whether any of a disc, at these ground coordinates, is inside.</summary>
        public bool TouchesDisc(Double2 center, double radius)
        {
            bool answer;
            return inview_footprint_touches_discs(Handle, Items(&center, 1, Scalar.F64), 2, Items(&radius, 1, Scalar.F64), &answer, 1).OrThrow(answer);
        }

        /// <summary>Writes whether each position is inside. They are ground coordinates or world points.</summary>
        public void ContainsPoints(Points positions, Span<bool> answers)
        {
            fixed (void* first = positions.Bytes, output = answers)
            {
                inview_footprint_contains_points(Handle, positions.At(first), (uint)positions.Dimensions, output, (nuint)answers.Length).Check();
            }
        }

        /// <summary>Writes whether any of each disc is inside. Centres and radii must have the same precision.</summary>
        public void TouchesDiscs(Points centers, ReadOnlySpan<float> radii, Span<bool> answers) => TouchesDiscs(centers, radii, Scalar.F32, answers);

        /// <inheritdoc cref="TouchesDiscs(Points, ReadOnlySpan{float}, Span{bool})"/>
        public void TouchesDiscs(Points centers, ReadOnlySpan<double> radii, Span<bool> answers) => TouchesDiscs(centers, radii, Scalar.F64, answers);

        void TouchesDiscs<T>(Points centers, ReadOnlySpan<T> radii, Scalar scalar, Span<bool> answers) where T : unmanaged
        {
            fixed (void* first = centers.Bytes, firstRadius = radii, output = answers)
            {
                InviewArray sizes = Items(firstRadius, radii.Length, scalar);
                inview_footprint_touches_discs(Handle, centers.At(first), (uint)centers.Dimensions, sizes, output, (nuint)answers.Length).Check();
            }
        }
    }
}
