using System;
using System.Collections.Generic;
using System.Numerics;
using System.Threading.Tasks;
using InView;

namespace InViewUnity.Tracking
{
    /// <summary>A run of a Unity mesh's submeshes, as one mesh of the scene.</summary>
    internal sealed class MeshSlice
    {
        public OccluderStatus Status = OccluderStatus.MeshLoading;
        public MeshId Id;
        public Vector3 Center;

        /// <summary>The number of objects that use it.</summary>
        public int Users;

        internal int FirstPart, PartCount;
        internal Task<Mesh>? Preparation;
    }

    /// <summary>
    /// Turns Unity's meshes into the scene's: reads a few each frame, prepares them on the
    /// thread pool, notices edits, and drops what has gone out of use.
    /// </summary>
    internal sealed class MeshCache
    {
        /// <summary>An edited mesh is read again once it has been still for this many frames.</summary>
        public const int SettlingFrames = 10;

        /// <summary>An unused mesh is kept this long, for pools and levels of detail.</summary>
        public const int IdleFrames = 600;

        /// <summary>Once this many vertices have been read in a frame, other meshes wait for the next.</summary>
        const int VerticesPerFrame = 50_000;

        /// <summary>Looking for unused meshes visits every mesh, so it is done only this often.</summary>
        const int FramesBetweenCleanups = 64;

        sealed class Entry
        {
            public object Source = null!;
            public MeshSummary Summary;
            public long SummarizedAt, SettledAt;
            public readonly Dictionary<long, MeshSlice> Slices = new Dictionary<long, MeshSlice>();
            public readonly List<MeshSlice> Unread = new List<MeshSlice>();
        }

        readonly Scene scene;
        readonly IMeshReader reader;
        readonly Dictionary<object, Entry> entries = new Dictionary<object, Entry>();
        readonly Queue<Entry> unread = new Queue<Entry>();
        readonly List<MeshSlice> preparing = new List<MeshSlice>();
        readonly List<MeshSlice> retired = new List<MeshSlice>();
        readonly List<object> idle = new List<object>();
        long now;

        public MeshCache(Scene scene, IMeshReader reader) => (this.scene, this.reader) = (scene, reader);

        /// <summary>The number of meshes in the scene.</summary>
        public int Count { get; private set; }

        public bool IsBusy => unread.Count + preparing.Count > 0;

        /// <summary>Returns the slice if it is ready. Otherwise it gives the reason, and queues the mesh for reading.</summary>
        public MeshSlice? Find(object mesh, int firstPart, int partCount, out OccluderStatus status)
        {
            Entry entry = Current(mesh);
            status = OccluderStatus.MeshChanging;
            if (now < entry.SettledAt) return null;
            long key = (long)firstPart << 32 | (uint)partCount;
            if (!entry.Slices.TryGetValue(key, out MeshSlice? slice))
            {
                slice = entry.Slices[key] = new MeshSlice { FirstPart = firstPart, PartCount = partCount };
                if (entry.Unread.Count == 0) unread.Enqueue(entry);
                entry.Unread.Add(slice);
            }
            status = slice.Status;
            return status == OccluderStatus.Occludes ? slice : null;
        }

        /// <summary>Reads a mesh again, after an edit that left its summary unchanged.</summary>
        public void Invalidate(object mesh)
        {
            if (entries.TryGetValue(mesh, out Entry? entry)) Retire(entry);
        }

        public void Advance(long frame)
        {
            now = frame;
            for (int at = preparing.Count - 1; at >= 0; at--)
            {
                if (preparing[at].Preparation!.IsCompleted) AddToScene(preparing.SwapRemove(at));
            }
            for (int budget = VerticesPerFrame; budget > 0 && unread.Count > 0;)
            {
                budget -= Read(unread.Dequeue());
            }
            if (now % FramesBetweenCleanups == 0) DropIdle();
        }

        /// <summary>Reads and prepares every queued mesh, however long it takes.</summary>
        public void Finish()
        {
            while (unread.Count > 0) Read(unread.Dequeue());
            preparing.ForEach(AddToScene);
            preparing.Clear();
        }

        Entry Current(object mesh)
        {
            if (!entries.TryGetValue(mesh, out Entry? entry))
            {
                entry = entries[mesh] = new Entry { Source = mesh, Summary = reader.Summarize(mesh) };
            }
            else if (entry.SummarizedAt != now)
            {
                MeshSummary summary = reader.Summarize(mesh);
                if (!summary.Matches(entry.Summary)) Retire(entry);
                entry.Summary = summary;
            }
            entry.SummarizedAt = now;
            return entry;
        }

        void Retire(Entry entry)
        {
            foreach (MeshSlice slice in entry.Slices.Values) retired.Add(slice);
            entry.Slices.Clear();
            entry.Unread.Clear();
            entry.SettledAt = now + SettlingFrames;
        }

        /// <summary>Returns the number of vertices read.</summary>
        int Read(Entry entry)
        {
            if (entry.Unread.Count == 0) return 0;
            MeshData? data = reader.Read(entry.Source);
            bool isUsable = data != null && data.Fills(entry.Summary.Bounds);
            foreach (MeshSlice slice in entry.Unread)
            {
                if (isUsable) Prepare(slice, data!);
                else slice.Status = OccluderStatus.MeshUnreadable;
            }
            entry.Unread.Clear();
            return entry.Summary.Vertices;
        }

        void Prepare(MeshSlice slice, MeshData data)
        {
            slice.Preparation = Task.Run(() => data.Prepare(slice.FirstPart, slice.PartCount));
            preparing.Add(slice);
        }

        void AddToScene(MeshSlice slice)
        {
            try
            {
                using Mesh mesh = slice.Preparation!.GetAwaiter().GetResult();
                slice.Center = ((Vector3)mesh.Bounds.Min + (Vector3)mesh.Bounds.Max) / 2;
                slice.Id = scene.AddMesh(mesh);
                slice.Status = OccluderStatus.Occludes;
                Count++;
            }
            catch (Exception error) when (error is InViewException || error is IndexOutOfRangeException)
            {
                slice.Status = OccluderStatus.MeshUnreadable;
            }
            slice.Preparation = null;
        }

        void DropIdle()
        {
            foreach (Entry entry in entries.Values)
            {
                if (IsIdle(entry)) idle.Add(entry.Source);
            }
            foreach (object source in idle)
            {
                Retire(entries[source]);
                entries.Remove(source);
            }
            idle.Clear();
            for (int at = retired.Count - 1; at >= 0; at--)
            {
                if (retired[at].Users > 0 || retired[at].Preparation != null) continue;
                MeshSlice slice = retired.SwapRemove(at);
                if (slice.Status != OccluderStatus.Occludes) continue;
                scene.RemoveMesh(slice.Id);
                Count--;
            }
        }

        bool IsIdle(Entry entry)
        {
            foreach (MeshSlice slice in entry.Slices.Values)
            {
                if (slice.Users > 0) return false;
            }
            return now - entry.SummarizedAt > IdleFrames;
        }
    }
}
