using System;
using System.Numerics;
using static InView.Tests.Yard;

namespace InView.Tests
{
    static class MisuseTests
    {
        public static void BadInputIsRefusedWithItsCause()
        {
            using var yard = new Yard();
            Assert.Refused(ErrorKind.IndexOutOfRange, "only 4 positions", () => new Mesh(Corners, new[] { 0, 1, -1 }));
            Assert.Refused(ErrorKind.NotFinite, "NaN", () => yard.Scene.SetTransform(yard.Wall, Matrix.FromTranslation(V(float.NaN, 0, 0))));
            Assert.Refused(ErrorKind.StaleId, "not in this scene", () => yard.Scene.Remove(default));
            using var other = new Yard();
            Assert.Refused(ErrorKind.StaleId, "belongs to another", () => yard.Scene.Remove(other.Wall));
            Assert.Refused(ErrorKind.StaleId, "mesh", () => yard.Scene.Add(SceneObject.Mesh(other.Quad)));
            Assert.Refused(ErrorKind.ImpossibleCamera, "", () => yard.Camera.Perspective(Fov.VerticalDegrees(60), 1, 5, 1));
            Assert.Refused(ErrorKind.InvalidInput, "-1", () => new View(-1, 10));
            Assert.Refused(ErrorKind.InvalidInput, "99", () => yard.View.SetEffort((Effort)99));
            Assert.Refused(ErrorKind.InvalidInput, "object", () => yard.Scene.Add(default));
            Assert.Items(yard.Cull().Visible, yard.Wall);
        }

        public static void ShortSpansAreRefusedAndChangeNothing()
        {
            using var yard = new Yard();
            using var frustum = new Frustum();
            SceneObject wall = SceneObject.Mesh(yard.Quad);
            Assert.Refused(ErrorKind.ShortBuffer, "space for 1", () => yard.Scene.AddAll(new[] { wall, wall }, new ObjectId[1]));
            Assert.Refused(ErrorKind.ShortBuffer, "space for 0", () => yard.Scene.AddAll(new[] { wall }, default));
            Assert.Refused(ErrorKind.ShortBuffer, "space for 0", () => frustum.ContainsPoints(Corners, default));
            Assert.Refused(ErrorKind.InvalidInput, "", () => yard.Scene.SetTransforms(new[] { yard.Wall, yard.Crate }, new[] { Matrix.Identity }));
            Assert.Equal(yard.Scene.Count, 2);
        }

        public static void WhatWouldReadPastAnArrayIsRefused()
        {
            Assert.Throws<ArgumentException>(() => new Mesh(new Vector2[3], new[] { 0, 1, 2 }));
            Assert.Throws<ArgumentException>(() => Points.OfFloats<Vector3>(Corners, offset: 4));
            Assert.Throws<ArgumentException>(() => Points.OfDoubles<Vector3>(Corners));
            Assert.Throws<ArgumentException>(() => Matrix.FromColumns(new float[12]));
            Assert.Throws<ArgumentException>(() => new Polygon(new Vector2[6], new uint[] { 3, 3 }, new[] { false }));
            Assert.Throws<IndexOutOfRangeException>(() => _ = Matrix.Identity[0, 4]);
        }

        public static void DisposedAndNullObjectsThrow()
        {
            using var yard = new Yard();
            Frame frame = yard.Cull();
            Assert.Equal(Assert.Throws<ArgumentNullException>(() => yard.View.Cull(yard.Scene, null!)).ParamName, "camera");
            yard.Scene.Dispose();
            yard.Scene.Dispose();
            Assert.Equal(Assert.Throws<ObjectDisposedException>(() => yard.Cull()).ObjectName, "Scene");
            ReadOnlySpan<ObjectId> visible = frame.Visible;
            yard.View.Dispose();
            Assert.Items(visible, yard.Wall);
            Assert.Throws<ObjectDisposedException>(() => _ = frame.Visible);
        }

        public static void AForgottenHandleIsFreedOnce()
        {
            int freed = 0;
            // On a thread of its own, since Mono keeps whatever a live stack seems to point at.
            var thread = new System.Threading.Thread(() =>
            {
                for (int made = 0; made < 100; made++) _ = new Native.Handle((IntPtr)1, _ => freed++);
            });
            thread.Start();
            thread.Join();
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Assert.That(freed > 90 && freed <= 100, $"{freed} of 100 handles is nearly all");
        }
    }
}
