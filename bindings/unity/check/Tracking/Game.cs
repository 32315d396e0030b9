using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using InViewUnity.Tracking;

namespace InView.Tests
{
    /// <summary>A mesh of a pretend engine.</summary>
    sealed class GameMesh
    {
        public MeshData? Data = MeshData.UnitCube();
        public MeshSummary Summary = new MeshSummary(8, 1, 36, Bounds.FromCenter(default, new Vector3(0.5f)));
        public int Reads;
    }

    /// <summary>A renderer of a pretend engine, which changes without notice, as Unity's do.</summary>
    sealed class Piece : TrackedObject
    {
        public GameMesh Mesh = null!;
        public Vector3 Position, Size;
        public bool IsActive = true, IsDestroyed, IsGlass, IsProxy, IsHidden;
        public int Readings, BatchPart = -1;
        public uint Layers = 1;

        public Matrix4x4 ToWorld => Matrix4x4.CreateScale(Size) * Matrix4x4.CreateTranslation(Position);

        public override bool Read(RendererState state)
        {
            Assert.That(!IsHidden, "a renderer is read only as its owner set it");
            Readings++;
            (state.IsDrawn, state.IsProxy, state.Layers, state.Mesh) = (IsActive, IsProxy, Layers, Mesh);
            state.WorldBounds = Bounds.FromCenter(Position, Size / 2);
            (state.Transform, state.FirstPart) = BatchPart < 0 ? (ToWorld, 0) : (Matrix4x4.Identity, BatchPart);
            state.AddPart(IsGlass ? new MaterialInfo(OccluderStatus.SeeThrough) : new MaterialInfo(OccluderStatus.Occludes, Surface.OneSided));
            return !IsDestroyed;
        }

        public override void Hide() => IsHidden = true;

        public override void Show() => IsHidden = false;
    }

    /// <summary>The pretend engine, with a Unity camera at the origin that looks along +Z.</summary>
    sealed class Game : IMeshReader, IDisposable
    {
        public const int Width = 96, Height = 54;

        public readonly SceneSync Sync;
        public readonly GameMesh Cube = new GameMesh();
        public readonly Camera Camera = new Camera().Perspective(Engine.Unity, 60, 16.0 / 9, 0.3, 1000);

        public Game()
        {
            Sync = new SceneSync(this);
            Sync.Configure(Width, Height, layers: 1, Effort.Normal);
        }

        public static Vector3 V(float x, float y, float z) => new Vector3(x, y, z);

        public MeshSummary Summarize(object mesh) => ((GameMesh)mesh).Summary;

        public MeshData? Read(object mesh)
        {
            ((GameMesh)mesh).Reads++;
            return ((GameMesh)mesh).Data;
        }

        public Piece Spawn(Vector3 position, Vector3 size)
        {
            var piece = new Piece { Mesh = Cube, Position = position, Size = size };
            Sync.Add(piece);
            return piece;
        }

        /// <summary>A wall that fills the view and a crate behind it, with their mesh ready.</summary>
        public (Piece Wall, Piece Crate) WallAndCrate()
        {
            (Piece, Piece) pair = (Spawn(new Vector3(0, 0, 5), new Vector3(40, 40, 1)), Spawn(new Vector3(0, 0, 10), Vector3.One));
            Settle();
            return pair;
        }

        public void Render(int frames = 1)
        {
            for (; frames > 0; frames--) Sync.Cull(Camera);
        }

        public void Settle()
        {
            Render();
            Sync.Meshes.Finish();
            Render();
        }

        public bool Hides(Piece piece) => Sync.Occluded.Contains(piece);

        public TrackedObject[] Changes()
        {
            var changes = new List<TrackedObject>();
            while (Sync.NextChange() is TrackedObject changed) changes.Add(changed);
            return changes.ToArray();
        }

        /// <summary>The reference: builds a new scene, and finds by rays the pieces that own a pixel.</summary>
        public HashSet<Piece> OwnersOfPixels(IEnumerable<Piece> all)
        {
            Piece[] drawn = all.Where(piece => piece.IsActive && !piece.IsDestroyed).ToArray();
            using var scene = new Scene();
            using Mesh cube = MeshData.UnitCube().Prepare(0, 1);
            SceneObject shape = SceneObject.Mesh(scene.AddMesh(cube));
            scene.AddAll(drawn.Select(piece => shape.Transform(piece.ToWorld).Layers(piece.IsGlass ? 2u : 1u)).ToArray(), new ObjectId[drawn.Length]);

            var owners = new HashSet<Piece>();
            var viewport = new Viewport(Width, Height);
            foreach (Filter filter in new[] { new Filter(), new Filter { Layers = 1 } })
            {
                for (int pixel = 0; pixel < Width * Height; pixel++)
                {
                    int? At(double x, double y) =>
                        scene.Pick(Camera, viewport, new Double2(pixel % Width + 0.5 + x / 16, pixel / Width + 0.5 + y / 16), filter)?.Object.Index;
                    if (At(0, 0) is int index && !owners.Contains(drawn[index])
                        && At(-1, -1) == index && At(-1, 1) == index && At(1, -1) == index && At(1, 1) == index)
                    {
                        owners.Add(drawn[index]);
                    }
                }
            }
            return owners;
        }

        public void Dispose()
        {
            Sync.Dispose();
            Camera.Dispose();
        }
    }
}
