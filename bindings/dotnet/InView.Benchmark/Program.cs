using System;
using System.Diagnostics;
using System.Linq;

namespace InView.Benchmark
{
    /// <summary>
    /// The C# half of compare.sh; crates/inview-c/bench/frames.rs is the same in Rust. Prints the mean of each
    /// frame's least time in microseconds, a checksum of what was visible, and the last round's garbage in bytes.
    /// </summary>
    static class Program
    {
        const int Frames = 64, Rounds = 12, Movers = 100;

        static void Main(string[] arguments)
        {
            (int side, int eyeHeight) = (int.Parse(arguments[0]), int.Parse(arguments[1]));
            using var scene = new Scene();
            using Mesh cube = UnitCube();
            SceneObject box = SceneObject.Mesh(scene.AddMesh(cube));
            var ids = new ObjectId[side * side];
            scene.AddAll(Enumerable.Range(0, ids.Length).Select(index => box.Transform(Placement(index, side, 0))).ToArray(), ids);

            using var view = new View(1920, 1080);
            using var camera = new Camera();
            var moves = new Matrix[Movers];
            long[] least = Enumerable.Repeat(long.MaxValue, Frames).ToArray();
            long checksum = 0, garbage = 0;
            for (int round = 0; round < Rounds; round++)
            {
                long allocated = GC.GetAllocatedBytesForCurrentThread();
                for (int frame = 0; frame < Frames; frame++)
                {
                    for (int index = 0; index < Movers; index++) moves[index] = Placement(index, side, frame % 8);
                    long start = Stopwatch.GetTimestamp();
                    scene.SetTransforms(ids.AsSpan(0, Movers), moves);
                    var eye = new Double3(frame / 4.0 - 8, eyeHeight, -6);
                    camera.Perspective(Fov.VerticalDegrees(60), 16.0 / 9, 0.1, 1000).LookAt(eye, new Double3(frame, eyeHeight, 40), new Double3(0, 1, 0));
                    foreach (ObjectId id in view.Cull(scene, camera).Visible) checksum += id.Index;
                    least[frame] = Math.Min(least[frame], Stopwatch.GetTimestamp() - start);
                }
                garbage = GC.GetAllocatedBytesForCurrentThread() - allocated;
            }
            Console.WriteLine(FormattableString.Invariant($"{least.Average() * 1e6 / Stopwatch.Frequency:F1} {checksum} {garbage}"));
        }

        static Mesh UnitCube() => new Mesh(
            Enumerable.Range(0, 8).Select(bits => new Double3((bits & 1) - 0.5, (bits >> 1 & 1) - 0.5, (bits >> 2) - 0.5)).ToArray(),
            new[] { 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5 });

        /// <summary>A square of crates, of which every seventh is a house.</summary>
        static Matrix Placement(int index, int side, int lift)
        {
            double size = index % 7 == 0 ? 6 : 1, x = index % side * 4, y = (size + lift) / 2, z = index / side * 4;
            return Matrix.FromColumns(stackalloc[] { size, 0, 0, 0, 0, size, 0, 0, 0, 0, size, 0, x, y, z, 1 });
        }
    }
}
