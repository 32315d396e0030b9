using System;
using InView.Native;
using static InView.Native.Api;

namespace InView
{
    /// <summary>
    /// Remembers which of an array of positions are in a footprint, and reports the changes by index.
    /// Its spans last until the next update.
    /// </summary>
    public sealed unsafe class Tracker : NativeObject
    {
        ListBuffer<bool> inside;
        ListBuffer<int> entered, left;

        /// <summary>With nothing inside yet.</summary>
        /// <param name="hysteresis">An item leaves only when it is more than this far away along the ground.</param>
        public Tracker(double hysteresis) : base(inview_tracker_new(hysteresis, out IntPtr tracker).OrThrow(tracker), inview_tracker_free) { }

        /// <summary>For each item of the last update, whether it counts as inside.</summary>
        public ReadOnlySpan<bool> Inside => inside.Fill(Handle, (handle, items, capacity, count) => inview_tracker_inside(handle, items, capacity, count));

        /// <summary>The items that came inside in the last update, in order.</summary>
        public ReadOnlySpan<int> Entered => entered.Fill(Handle, (handle, items, capacity, count) => inview_tracker_entered(handle, items, capacity, count));

        /// <summary>The items that went outside in the last update, or are gone, in order.</summary>
        public ReadOnlySpan<int> Left => left.Fill(Handle, (handle, items, capacity, count) => inview_tracker_left(handle, items, capacity, count));

        /// <summary>Tests this frame's positions, which are ground coordinates or world points. The array may grow or shrink.</summary>
        public void Update(Footprint footprint, Points positions)
        {
            fixed (void* first = positions.Bytes)
            {
                inview_tracker_update(Handle, Of(footprint, nameof(footprint)), positions.At(first), (uint)positions.Dimensions).Check();
            }
        }

        /// <summary>The same for discs. Centres and radii must have the same precision.</summary>
        public void UpdateDiscs(Footprint footprint, Points centers, ReadOnlySpan<float> radii) => UpdateDiscs(footprint, centers, radii, Scalar.F32);

        /// <inheritdoc cref="UpdateDiscs(Footprint, Points, ReadOnlySpan{float})"/>
        public void UpdateDiscs(Footprint footprint, Points centers, ReadOnlySpan<double> radii) => UpdateDiscs(footprint, centers, radii, Scalar.F64);

        void UpdateDiscs<T>(Footprint footprint, Points centers, ReadOnlySpan<T> radii, Scalar scalar) where T : unmanaged
        {
            fixed (void* first = centers.Bytes, firstRadius = radii)
            {
                InviewArray sizes = Items(firstRadius, radii.Length, scalar);
                inview_tracker_update_discs(Handle, Of(footprint, nameof(footprint)), centers.At(first), (uint)centers.Dimensions, sizes).Check();
            }
        }
    }
}
