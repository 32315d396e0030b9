// What the package uses of Unity, with Unity's signatures. What ../Play needs has a toy body, in a world
// where nothing turns and children do not follow their parents. The rest is `throw null`.
using System;
using System.Collections.Generic;
using System.Reflection;

[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Play")]

namespace UnityEngine
{
    public class Object
    {
        public string name { get; set; }
        public static bool operator ==(Object x, Object y) => x is null || y is null ? (x ?? y)?.IsDestroyed ?? true : ReferenceEquals(x, y);
        public static bool operator !=(Object x, Object y) => !(x == y);
        public override bool Equals(object other) => this == other as Object;
        public override int GetHashCode() => base.GetHashCode();
        public static T Instantiate<T>(T original) where T : Object => throw null;
        internal bool IsDestroyed;
    }

    public sealed class GameObject : Object
    {
        public GameObject(string name) => (this.name, transform) = (name, AddComponent<Transform>());
        public bool activeInHierarchy => activeSelf && (transform.parent?.gameObject.activeInHierarchy ?? true);
        public int layer { get; set; }
        public SceneManagement.Scene scene { get; internal set; }
        public Transform transform { get; }
        public static GameObject CreatePrimitive(PrimitiveType type) => throw null;
        public T AddComponent<T>() where T : Component => Attach((T)Activator.CreateInstance(typeof(T)));
        public bool CompareTag(string tag) => tag == this.tag;
        public T GetComponent<T>() => (T)(object)Components.Find(component => component is T);
        public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) != null;
        public bool activeSelf { get; internal set; } = true;
        public string tag { get; set; }
        internal readonly List<Component> Components = new List<Component>();

        T Attach<T>(T component) where T : Component
        {
            Components.Add(component);
            component.gameObject = this;
            component.Send("OnEnable");
            return component;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public T GetComponentInParent<T>(bool includeInactive) =>
            TryGetComponent(out T own) || transform.parent == null ? own : transform.parent.GetComponentInParent<T>(true);
        public bool TryGetComponent<T>(out T component) => gameObject.TryGetComponent(out component);
        internal void Send(string message) => GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)?.Invoke(this, null);
    }

    public class Behaviour : Component
    {
        public bool enabled { get; set; } = true;
        public bool isActiveAndEnabled => enabled && gameObject.activeInHierarchy;
    }

    public class Transform : Component
    {
        public int childCount => Children.Count;
        public Vector3 localPosition { get; set; }
        public Vector3 localScale { get; set; } = Vector3.one;
        public Matrix4x4 localToWorldMatrix => Matrix4x4.Translate(position) * Matrix4x4.Scale(localScale);
        public Vector3 lossyScale => localScale;
        public Vector3 position { get; set; }
        public Transform GetChild(int index) => Children[index];
        public Vector3 InverseTransformPoint(Vector3 position) => position - this.position;
        public void SetParent(Transform parent, bool worldPositionStays) => (this.parent = parent).Children.Add(this);
        public Vector3 TransformPoint(Vector3 position) => this.position + position;
        public Transform parent { get; private set; }
        internal readonly List<Transform> Children = new List<Transform>();
    }

    public class MonoBehaviour : Behaviour { }
    public class ScriptableObject : Object { }
    public class Animator : Behaviour { }
    public enum PrimitiveType { Sphere, Cube }

    public class Collider : Component
    {
        public bool enabled { get; set; } = true;
    }

    public class BoxCollider : Collider
    {
        public Vector3 center { get; set; }
        public Vector3 size { get; set; } = Vector3.one;
    }

    public class MeshCollider : Collider
    {
        public Mesh sharedMesh { get; set; }
    }

    public struct LayerMask
    {
        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int intVal) => new LayerMask { value = intVal };
        public int value { get; set; }
    }

    public static class Application
    {
        public static bool isPlaying { get; internal set; }
        public static bool IsPlaying(Object obj) => isPlaying;
    }

    public static class Debug
    {
        public static void Log(object message) => throw null;
        public static void LogException(Exception exception, Object context) => Lines.Add(exception.Message);
        public static void LogWarning(object message) => Lines.Add($"{message}");
        internal static readonly List<string> Lines = new List<string>();
    }

    public static class Input { public static Vector3 mousePosition => throw null; }
    public static class Random { public static float Range(float minInclusive, float maxInclusive) => throw null; }
    public static class Time { public static float time => throw null; }

    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public sealed class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public sealed class DisallowMultipleComponent : Attribute { }
    public sealed class ExecuteAlways : Attribute { }
    public sealed class HeaderAttribute : Attribute { public HeaderAttribute(string header) { } }
    public sealed class MinAttribute : Attribute { public MinAttribute(float min) { } }
    public sealed class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }
    public sealed class SerializeField : Attribute { }
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }

    public sealed class RequireComponent : Attribute
    {
        public RequireComponent(Type requiredComponent) { }
        public RequireComponent(Type requiredComponent, Type requiredComponent2) { }
    }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction<T0, T1>(T0 arg0, T1 arg1);
}

namespace UnityEngine.SceneManagement
{
    public enum LoadSceneMode { }

    public struct Scene
    {
        public bool isLoaded => IsValid();
        public void GetRootGameObjects(List<GameObject> rootGameObjects) { foreach (GameObject root in Roots) rootGameObjects.Add(root); }
        public bool IsValid() => Roots != null;
        internal List<GameObject> Roots;
    }

    public static class SceneManager
    {
        public static event Events.UnityAction<Scene, LoadSceneMode> sceneLoaded;
        public static int sceneCount => Scenes.Count;
        public static Scene GetSceneAt(int index) => Scenes[index];
        internal static readonly List<Scene> Scenes = new List<Scene>();
        internal static void Announce(Scene scene) => sceneLoaded?.Invoke(scene, default);
    }
}
