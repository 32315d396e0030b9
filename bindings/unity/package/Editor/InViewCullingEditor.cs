using System.Collections.Generic;
using System.Linq;
using InViewUnity.Tracking;
using UnityEditor;
using UnityEngine;

namespace InViewUnity
{
    /// <summary>The settings, why a chosen renderer is drawn or hidden, and why each renderer is an occluder or is not.</summary>
    [CustomEditor(typeof(InViewCulling))]
    internal sealed class InViewCullingEditor : Editor
    {
        const int PageSize = 50;

        readonly Dictionary<OccluderStatus, int> shownOf = new Dictionary<OccluderStatus, int>();

        // IMGUI needs the same controls in a repaint as in the layout pass before it.
        (OccluderStatus Status, Component[] Members)[] groups;
        string summary, problem;
        Renderer chosen;
        string verdict = "Choose a renderer to learn why it is drawn or hidden.";

        public override bool RequiresConstantRepaint() => Application.isPlaying;

        public override void OnInspectorGUI()
        {
            DrawSettings();
            if (Event.current.type == EventType.Layout || groups == null) GroupRenderers((InViewCulling)target);
            if (problem != null) EditorGUILayout.HelpBox(problem, MessageType.Warning);
            EditorGUILayout.HelpBox(summary, MessageType.None);
            DrawVerdict((InViewCulling)target);
            foreach ((OccluderStatus status, Component[] members) in groups) DrawGroup(status, members);
        }

        void DrawSettings()
        {
            serializedObject.Update();
            var collect = (Collection)serializedObject.FindProperty("collect").intValue;
            SerializedProperty property = serializedObject.GetIterator();
            for (bool isFirst = true; property.NextVisible(isFirst); isFirst = false)
            {
                if (property.name == "collectedTag")
                {
                    if (collect == Collection.Tagged) property.stringValue = EditorGUILayout.TagField("Tag", property.stringValue);
                }
                else if (property.name != "m_Script" && (property.name != "roots" || collect == Collection.Listed))
                {
                    EditorGUILayout.PropertyField(property, true);
                }
            }
            serializedObject.ApplyModifiedProperties();
        }

        void GroupRenderers(InViewCulling culling)
        {
            CulledWorld world = culling.World;
            problem = InView.Library.Problem ?? world?.Problem;
            groups = (world?.Sync.Objects ?? Enumerable.Empty<TrackedObject>())
                .GroupBy(tracked => tracked.Status, tracked => ((TrackedComponent)tracked).Component)
                .OrderBy(group => group.Key).Select(group => (group.Key, group.ToArray())).ToArray();
            int occluders = groups.Where(group => group.Status == OccluderStatus.Occludes).Sum(group => group.Members.Length);
            summary = world == null
                ? "Enter Play mode or turn on the preview, with the Game view showing, to see what occludes."
                : $"{world.Sync.Objects.Count} followed, of which {occluders} are occluders.\n"
                    + $"{world.Sync.VisibleCount} visible, and {culling.OccludedCount} hidden inside the frustum.";
        }

        void DrawVerdict(InViewCulling culling)
        {
            chosen = (Renderer)EditorGUILayout.ObjectField(chosen, typeof(Renderer), true);
            // Asking culls the frame again, which is too slow for every repaint.
            if (GUILayout.Button("Explain") && chosen != null) verdict = culling.Why(chosen);
            EditorGUILayout.HelpBox(verdict, MessageType.None);
        }

        void DrawGroup(OccluderStatus status, Component[] members)
        {
            shownOf.TryGetValue(status, out int shown);
            bool isOpen = EditorGUILayout.Foldout(shown > 0, $"{members.Length}: {status.Explain()}", true);
            shownOf[status] = isOpen ? Mathf.Max(shown, PageSize) : 0;
            foreach (Component member in members.Take(shown)) EditorGUILayout.ObjectField(member, typeof(Component), true);
            if (shown > 0 && shown < members.Length && GUILayout.Button("Show more")) shownOf[status] = shown + PageSize;
        }
    }
}
