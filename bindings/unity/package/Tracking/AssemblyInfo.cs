// This assembly holds the package's rules and bookkeeping. It uses no UnityEngine type, so it is tested without Unity.
using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("InView.Unity")]
[assembly: InternalsVisibleTo("InView.Unity.Editor")]
[assembly: InternalsVisibleTo("InView.Unity.Tracking.Tests")]
