using System;
using System.Collections.Generic;

namespace InView
{
    /// <summary>Why a frame has an object, or has not.</summary>
    public sealed class Explanation
    {
        readonly string text;

        internal Explanation(string text) => this.text = text;

        /// <summary>The kind of reason.</summary>
        public Verdict Verdict { get; internal set; }

        /// <summary>The plane that it is wholly outside, if that is the reason.</summary>
        public Side? Outside { get; internal set; }

        /// <summary>The objects that cover it between them, roughly nearest first.</summary>
        public IReadOnlyList<ObjectId> HiddenBy { get; internal set; } = Array.Empty<ObjectId>();

        /// <summary>For <see cref="Verdict.Visible"/>, why it was kept.</summary>
        public KeptReason KeptReason { get; internal set; }

        /// <summary>For <see cref="KeptReason.BehindUnused"/>, what stands in front.</summary>
        public IReadOnlyList<NonOccluder> Unused { get; internal set; } = Array.Empty<NonOccluder>();

        /// <summary>The reason in English.</summary>
        public override string ToString() => text;
    }
}
