using System;
using InViewUnity.Tracking;
using UnityEngine;
using UnityEngine.Rendering;

namespace InViewUnity
{
    /// <summary>Copies a mesh's triangles: from memory if it is readable, and else from the GPU.</summary>
    internal sealed class MeshReader : IMeshReader
    {
        /// <summary>Stands for the mesh of every box collider.</summary>
        public static readonly object UnitCube = new object();

        public MeshSummary Summarize(object source)
        {
            if (source is not Mesh mesh) return new MeshSummary(vertices: 8, parts: 1, indices: 36, new Bounds(Vector3.zero, Vector3.one).ToInView());
            int parts = mesh.subMeshCount;
            // A static batch has thousands of parts, and this runs in every frame.
            long indices = parts == 0 ? 0 : (long)mesh.GetIndexStart(parts - 1) + mesh.GetIndexCount(parts - 1);
            return new MeshSummary(mesh.vertexCount, parts, indices, mesh.bounds.ToInView());
        }

        public MeshData Read(object source)
        {
            if (source is not Mesh mesh) return MeshData.UnitCube();
            if (mesh == null || mesh.vertexCount == 0) return null;
            for (int part = 0; part < mesh.subMeshCount; part++)
            {
                if (mesh.GetTopology(part) != MeshTopology.Triangles) return null;
            }
            return mesh.isReadable ? FromMemory(mesh) : FromGpu(mesh);
        }

        static MeshData FromMemory(Mesh mesh)
        {
            var parts = new int[mesh.subMeshCount][];
            for (int part = 0; part < parts.Length; part++) parts[part] = mesh.GetTriangles(part);
            return new MeshData(Array.ConvertAll(mesh.vertices, at => new System.Numerics.Vector3(at.x, at.y, at.z)), parts);
        }

        static MeshData FromGpu(Mesh mesh)
        {
            const VertexAttribute Position = VertexAttribute.Position;
            if (SystemInfo.graphicsDeviceType == GraphicsDeviceType.Null
                || mesh.GetVertexAttributeFormat(Position) != VertexAttributeFormat.Float32
                || mesh.GetVertexAttributeDimension(Position) < 3)
            {
                return null;
            }
            try
            {
                int stream = mesh.GetVertexAttributeStream(Position);
                byte[] vertices = Download(mesh.GetVertexBuffer(stream)), indices = Download(mesh.GetIndexBuffer());
                int width = mesh.indexFormat == IndexFormat.UInt16 ? sizeof(ushort) : sizeof(uint);
                var parts = new int[mesh.subMeshCount][];
                for (int part = 0; part < parts.Length; part++)
                {
                    SubMeshDescriptor range = mesh.GetSubMesh(part);
                    parts[part] = MeshData.DecodeIndices(indices, width, range.indexStart, range.indexCount, range.baseVertex);
                }
                int offset = mesh.GetVertexAttributeOffset(Position), stride = mesh.GetVertexBufferStride(stream);
                return new MeshData(MeshData.DecodePositions(vertices, offset, stride, mesh.vertexCount), parts);
            }
            // A device that cannot read the buffer back gives none, a short one, or an error.
            catch (Exception error) when (error is ArgumentException || error is InvalidOperationException)
            {
                return null;
            }
        }

        /// <summary>Waits for the GPU. The mesh keeps its buffer; only our handle to it is released.</summary>
        static byte[] Download(GraphicsBuffer buffer)
        {
            if (buffer == null) return Array.Empty<byte>();
            using (buffer)
            {
                var bytes = new byte[buffer.count * buffer.stride];
                buffer.GetData(bytes);
                return bytes;
            }
        }
    }
}
