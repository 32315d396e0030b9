using InViewUnity.Tracking;
using UnityEngine;

namespace InViewUnity
{
    /// <summary>A tracked object whose Unity component is a renderer or a proxy.</summary>
    internal abstract class TrackedComponent : TrackedObject
    {
        protected TrackedComponent(CulledWorld world, Component component) =>
            (World, Component, Owner) = (world, component, component.gameObject);

        public Component Component { get; }
        protected CulledWorld World { get; }
        protected GameObject Owner { get; }
    }
}
