using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("InView.Tests")]
