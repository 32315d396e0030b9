using System;
using InView.Native;
using static InView.Native.Api;

namespace InView
{
    /// <summary>What a camera shows within an outline drawn on the screen. It goes through walls.</summary>
    public sealed unsafe class Selection : NativeObject
    {
        Selection(IntPtr pointer) : base(pointer, inview_selection_free) { }

        /// <summary>The rectangle between two opposite corners, which are screen positions in any order.</summary>
        public static Selection Rectangle(Camera camera, in Viewport viewport, Double2 from, Double2 to) =>
            new Selection(inview_selection_rectangle(Of(camera, nameof(camera)), viewport.Options, from, to, out IntPtr made).OrThrow(made));

        /// <summary>What a line through screen positions encloses once closed, by the even-odd rule.</summary>
        public static Selection Lasso(Camera camera, in Viewport viewport, Points positions)
        {
            fixed (void* first = positions.Bytes)
            {
                return new Selection(inview_selection_lasso(Of(camera, nameof(camera)), viewport.Options, positions.At(first, 2), out IntPtr made).OrThrow(made));
            }
        }

        /// <summary>Sets how much of an object it must hold, and returns it. By default, any part.</summary>
        public Selection Rule(Rule rule) => inview_selection_set_rule(Handle, rule).OrThrow(this);

        /// <summary>Makes it select only objects on one of these layers, and returns it.</summary>
        public Selection Layers(uint layers) => inview_selection_set_layers(Handle, layers).OrThrow(this);

        /// <summary>Where a point in the world is.</summary>
        public Placement Locate(Double3 point) => inview_selection_locate(Handle, point, out Placement placement).OrThrow(placement);

        /// <summary>The selected objects, by index. Proxies and disabled objects never are.</summary>
        public ObjectId[] Objects(Scene scene) => new ListBuffer<ObjectId>().Fill(Of(scene, nameof(scene)),
            (searched, items, capacity, count) => inview_selection_objects(Handle, searched, items, capacity, count)).ToArray();

        /// <summary>Those candidates that are selected, in order. To select only what shows, give it a frame's visible objects.</summary>
        public ObjectId[] Among(Scene scene, ReadOnlySpan<ObjectId> candidates)
        {
            var selected = new ObjectId[candidates.Length];
            nuint count, length = (nuint)candidates.Length;
            fixed (void* first = candidates, output = selected)
            {
                inview_selection_among(Handle, Of(scene, nameof(scene)), first, length, output, length, &count).Check();
            }
            Array.Resize(ref selected, (int)count);
            return selected;
        }
    }
}
