using System;
using System.Linq;
using InView.Native;
using static InView.Native.Api;

namespace InView
{
    /// <summary>Triangles that any number of objects share. Any thread may make and prepare one.</summary>
    public sealed unsafe class Mesh : NativeObject
    {
        /// <summary>Copies a mesh, with three indices into <paramref name="positions"/> for each triangle.</summary>
        /// <param name="positions">In its own space.</param>
        /// <param name="indices">Part after part.</param>
        /// <param name="partSizes">How many indices each part, that is each material, has. By default there is one part.</param>
        public Mesh(Points positions, ReadOnlySpan<uint> indices, ReadOnlySpan<uint> partSizes = default)
            : this(Create(positions, indices, Scalar.U32, partSizes)) { }

        /// <inheritdoc cref="Mesh(Points, ReadOnlySpan{uint}, ReadOnlySpan{uint})"/>
        public Mesh(Points positions, ReadOnlySpan<int> indices, ReadOnlySpan<uint> partSizes = default)
            : this(Create(positions, indices, Scalar.U32, partSizes)) { }

        /// <inheritdoc cref="Mesh(Points, ReadOnlySpan{uint}, ReadOnlySpan{uint})"/>
        public Mesh(Points positions, ReadOnlySpan<ushort> indices, ReadOnlySpan<uint> partSizes = default)
            : this(Create(positions, indices, Scalar.U16, partSizes)) { }

        Mesh(IntPtr pointer) : base(pointer, inview_mesh_free) { }

        /// <summary>The box that holds it, in its own space.</summary>
        public Bounds Bounds => inview_mesh_bounds(Handle, out Bounds bounds).OrThrow(bounds);

        /// <summary>The number of triangles in all parts.</summary>
        public int TriangleCount => (int)inview_mesh_triangle_count(Handle, out nuint count).OrThrow(count);

        /// <summary>The number of parts.</summary>
        public int PartCount => (int)inview_mesh_part_count(Handle, out nuint count).OrThrow(count);

        /// <summary>A mesh with a list of indices for each part.</summary>
        public static Mesh WithParts(Points positions, params uint[][] parts) =>
            new Mesh(positions, parts.SelectMany(part => part).ToArray(), Array.ConvertAll(parts, part => (uint)part.Length));

        /// <summary>
        /// Prepares it as an occluder now, on this thread, which is the slow part of loading. Otherwise the
        /// first scene edit that lets an object occlude with it does.
        /// </summary>
        public void PrepareForOcclusion() => inview_mesh_prepare_for_occlusion(Handle).Check();

        /// <summary>Builds its ray BVH now, on this thread. Otherwise the first ray to reach it does.</summary>
        public void PrepareForPicking() => inview_mesh_prepare_for_picking(Handle).Check();

        static IntPtr Create<T>(Points positions, ReadOnlySpan<T> indices, Scalar scalar, ReadOnlySpan<uint> partSizes)
            where T : unmanaged
        {
            fixed (void* firstPosition = positions.Bytes, firstIndex = indices, sizes = partSizes)
            {
                InviewArray listed = Items(firstIndex, indices.Length, scalar);
                return inview_mesh_new(positions.At(firstPosition, 3), &listed, sizes, (nuint)partSizes.Length, out IntPtr mesh).OrThrow(mesh);
            }
        }
    }
}
