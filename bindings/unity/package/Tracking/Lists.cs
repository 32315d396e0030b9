using System.Collections.Generic;

namespace InViewUnity.Tracking
{
    internal static class Lists
    {
        /// <summary>Removes an item in constant time, by moving the last one into its place.</summary>
        public static T SwapRemove<T>(this List<T> list, int at)
        {
            T taken = list[at];
            list[at] = list[list.Count - 1];
            list.RemoveAt(list.Count - 1);
            return taken;
        }
    }
}
