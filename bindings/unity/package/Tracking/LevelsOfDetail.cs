using System;

namespace InViewUnity.Tracking
{
    /// <summary>Which level of a Unity LOD group is sure to be drawn, and drawn whole.</summary>
    internal sealed class LevelsOfDetail
    {
        /// <summary>A level is trusted only this far from its transitions, as Unity's arithmetic and XR viewpoint differ a little from ours.</summary>
        const double SafetyFactor = 1.1;

        readonly float[] heights, fadeWidths;

        /// <param name="heights">The share of the screen's height under which each level ends.</param>
        /// <param name="fadeWidths">The share of each level's range over which it fades out.</param>
        public LevelsOfDetail(float[] heights, float[] fadeWidths) =>
            (this.heights, this.fadeWidths) = (heights, fadeWidths);

        /// <summary>The level for a group of this height on screen, or -1 if it is in doubt.</summary>
        /// <param name="height">As a share of the screen's, times the LOD bias.</param>
        /// <param name="finestLevel">The quality settings' maximum LOD level.</param>
        /// <param name="fades">Whether the group cross-fades.</param>
        public int CertainLevel(double height, int finestLevel, bool fades)
        {
            for (int level = finestLevel; level < heights.Length; level++)
            {
                double start = level == 0 ? 1 : heights[level - 1], end = heights[level];
                // The fade is a share of the range in height or in distance; this covers both.
                double fadeStart = end + (fades ? fadeWidths[level] * Math.Max(start - end, 0) : 0);
                if (height > fadeStart * SafetyFactor) return level;
                if (height > end / SafetyFactor) return -1;
            }
            return -1;
        }
    }
}
