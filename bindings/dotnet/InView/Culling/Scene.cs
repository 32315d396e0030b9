using System;
using System.Numerics;
using InView.Native;
using static InView.Native.Api;

namespace InView
{
    /// <summary>
    /// Everything that cameras may see. An edit takes effect in the next query, and a batch makes all of
    /// its changes or none.
    /// </summary>
    public sealed unsafe partial class Scene : NativeObject
    {
        // Reused buffers for a batch of objects, in the layout that C takes.
        InviewObject[] batch = Array.Empty<InviewObject>();
        Surface[] batchSurfaces = Array.Empty<Surface>();

        /// <summary>An empty scene whose front faces run as in glTF and three.js, which comes to the same as Unity's.</summary>
        public Scene() : base(inview_scene_new(out IntPtr scene).OrThrow(scene), inview_scene_free) { }

        /// <summary>An empty scene whose front faces run this way round, seen from outside, in these axes.</summary>
        public Scene(Handedness handedness, Winding winding)
            : base(inview_scene_with_winding(handedness, winding, out IntPtr scene).OrThrow(scene), inview_scene_free) { }

        /// <summary>The number of objects.</summary>
        public int Count => (int)inview_scene_len(Handle, out nuint count).OrThrow(count);

        /// <summary>Makes a mesh available to objects. The scene takes a share in it, so you may dispose of yours.</summary>
        public MeshId AddMesh(Mesh mesh) => inview_scene_add_mesh(Handle, Of(mesh, nameof(mesh)), out MeshId id).OrThrow(id);

        /// <summary>Takes out a mesh that no object shows any more.</summary>
        public void RemoveMesh(MeshId id) => inview_scene_remove_mesh(Handle, id).Check();

        /// <summary>Adds one object.</summary>
        public ObjectId Add(in SceneObject added)
        {
            InviewObject options = added.Options;
            fixed (Surface* surfaces = added.PartSurfaces)
            {
                options.surfaces = surfaces;
                options.surface_count = (nuint)(added.PartSurfaces?.Length ?? 0);
                return inview_scene_add(Handle, options, out ObjectId id).OrThrow(id);
            }
        }

        /// <summary>Adds many objects, and writes their ids in order. This is the fast way to load a level.</summary>
        public void AddAll(ReadOnlySpan<SceneObject> objects, Span<ObjectId> ids)
        {
            int surfaceCount = 0;
            foreach (ref readonly SceneObject added in objects) surfaceCount += added.PartSurfaces?.Length ?? 0;
            if (batch.Length < objects.Length) batch = new InviewObject[objects.Length];
            if (batchSurfaces.Length < surfaceCount) batchSurfaces = new Surface[surfaceCount];
            fixed (Surface* surfaces = batchSurfaces)
            fixed (void* options = batch, firstId = ids)
            {
                for (int at = 0, used = 0; at < objects.Length; at++)
                {
                    ReadOnlySpan<Surface> own = objects[at].PartSurfaces;
                    own.CopyTo(batchSurfaces.AsSpan(used));
                    batch[at] = objects[at].Options;
                    batch[at].surfaces = surfaces + used;
                    batch[at].surface_count = (nuint)own.Length;
                    used += own.Length;
                }
                inview_scene_add_all(Handle, options, (nuint)objects.Length, firstId, (nuint)ids.Length).Check();
            }
        }

        /// <summary>Takes an object out. Views that saw it report it as having left.</summary>
        public void Remove(ObjectId id) => inview_scene_remove(Handle, id).Check();

        /// <summary>Takes many out. An id may repeat.</summary>
        public void RemoveAll(ReadOnlySpan<ObjectId> ids)
        {
            fixed (void* first = ids) inview_scene_remove_all(Handle, first, (nuint)ids.Length).Check();
        }

        /// <summary>Whether an id names an object that is still here.</summary>
        public bool Contains(ObjectId id) => inview_scene_contains(Handle, id, out bool found).OrThrow(found);

        /// <summary>A new array of every object, by index.</summary>
        public ObjectId[] Ids() => new ListBuffer<ObjectId>().Fill(Handle, inview_scene_ids).ToArray();

        /// <summary>The number that you gave the object.</summary>
        public ulong UserData(ObjectId id) => inview_scene_user_data(Handle, id, out ulong data).OrThrow(data);

        /// <summary>From the object's space to the world.</summary>
        public Matrix Transform(ObjectId id) => inview_scene_transform(Handle, id, out Matrix transform).OrThrow(transform);

        /// <summary>The axis-aligned box that holds the object, padding included.</summary>
        public Bounds WorldBounds(ObjectId id) => inview_scene_world_bounds(Handle, id, out Bounds bounds).OrThrow(bounds);

        /// <summary>Moves an object.</summary>
        public void SetTransform(ObjectId id, in Matrix transform) => inview_scene_set_transform(Handle, id, transform).Check();

        /// <summary>Moves many objects, with a transform for each id.</summary>
        public void SetTransforms(ReadOnlySpan<ObjectId> ids, ReadOnlySpan<Matrix> transforms) => Move(ids, transforms, Scalar.F64);

        /// <inheritdoc cref="SetTransforms(ReadOnlySpan{ObjectId}, ReadOnlySpan{Matrix})"/>
        public void SetTransforms(ReadOnlySpan<ObjectId> ids, ReadOnlySpan<Matrix4x4> transforms) => Move(ids, transforms, Scalar.F32);

        /// <summary>Gives a deforming object, or one that is only a box, new bounds in its own space.</summary>
        public void SetBounds(ObjectId id, in Bounds bounds) => inview_scene_set_bounds(Handle, id, bounds).Check();

        /// <summary>Undoes <see cref="SetBounds"/>: the object has its mesh's shape, and may occlude again.</summary>
        public void ResetBounds(ObjectId id) => inview_scene_reset_bounds(Handle, id).Check();

        /// <summary>Shows another mesh, with a surface for each of its parts or one for all, and takes its bounds.</summary>
        public void SetMesh(ObjectId id, MeshId mesh, ReadOnlySpan<Surface> surfaces)
        {
            fixed (void* first = surfaces) inview_scene_set_mesh(Handle, id, mesh, first, (nuint)surfaces.Length).Check();
        }

        /// <summary>Sets a surface for each of an object's parts, or one for all.</summary>
        public void SetSurfaces(ObjectId id, ReadOnlySpan<Surface> surfaces)
        {
            fixed (void* first = surfaces) inview_scene_set_surfaces(Handle, id, first, (nuint)surfaces.Length).Check();
        }

        /// <summary>See <see cref="SceneObject.Padding"/>.</summary>
        public void SetPadding(ObjectId id, double padding) => inview_scene_set_padding(Handle, id, padding).Check();

        /// <summary>See <see cref="SceneObject.Enabled"/>.</summary>
        public void SetEnabled(ObjectId id, bool enabled) => inview_scene_set_enabled(Handle, id, enabled).Check();

        /// <summary>Enables or disables many objects.</summary>
        public void SetAllEnabled(ReadOnlySpan<ObjectId> ids, bool enabled)
        {
            fixed (void* first = ids) inview_scene_set_all_enabled(Handle, first, (nuint)ids.Length, enabled).Check();
        }

        /// <summary>See <see cref="SceneObject.Layers"/>.</summary>
        public void SetLayers(ObjectId id, uint layers) => inview_scene_set_layers(Handle, id, layers).Check();

        /// <summary>Puts many objects on these layers.</summary>
        public void SetAllLayers(ReadOnlySpan<ObjectId> ids, uint layers)
        {
            fixed (void* first = ids) inview_scene_set_all_layers(Handle, first, (nuint)ids.Length, layers).Check();
        }

        /// <summary>See <see cref="SceneObject.Occlusion"/>.</summary>
        public void SetOcclusion(ObjectId id, Occlusion occlusion) => inview_scene_set_occlusion(Handle, id, occlusion).Check();

        /// <summary>See <see cref="SceneObject.AlwaysVisible"/>.</summary>
        public void SetAlwaysVisible(ObjectId id, bool alwaysVisible) => inview_scene_set_always_visible(Handle, id, alwaysVisible).Check();

        /// <summary>See <see cref="SceneObject.UserData"/>.</summary>
        public void SetUserData(ObjectId id, ulong userData) => inview_scene_set_user_data(Handle, id, userData).Check();

        void Move<T>(ReadOnlySpan<ObjectId> ids, ReadOnlySpan<T> transforms, Scalar scalar) where T : unmanaged
        {
            fixed (void* firstId = ids, first = transforms)
            {
                inview_scene_set_transforms(Handle, firstId, (nuint)ids.Length, Items(first, transforms.Length, scalar)).Check();
            }
        }
    }
}
