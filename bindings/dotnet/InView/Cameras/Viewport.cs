using InView.Native;
using static InView.Native.Api;

namespace InView
{
    /// <summary>The rectangle of a window that a camera draws into. The centre of the first pixel is (0.5, 0.5).</summary>
    public struct Viewport
    {
        internal InviewViewport Options;

        /// <summary>A window of this size in physical pixels, measured from one corner.</summary>
        public Viewport(int width, int height, ScreenOrigin origin = ScreenOrigin.TopLeft)
        {
            inview_viewport_init(out Options, Size<InviewViewport>()).Check();
            (Options.width, Options.height, Options.origin) = (View.Pixels(width), View.Pixels(height), origin);
        }

        /// <summary>A copy that is this many physical pixels from the window's origin.</summary>
        public readonly Viewport At(int x, int y)
        {
            Viewport copy = this;
            (copy.Options.x, copy.Options.y) = (x, y);
            return copy;
        }

        /// <summary>A copy whose screen positions are logical pixels, each this many physical pixels wide.</summary>
        public readonly Viewport WithDisplayScale(double scale)
        {
            Viewport copy = this;
            copy.Options.display_scale = scale;
            return copy;
        }

        /// <summary>A screen position in normalized device coordinates: -1 to 1 across the viewport, Y up.</summary>
        public readonly Double2 ToNdc(Double2 position) => inview_viewport_to_ndc(Options, position, out Double2 ndc).OrThrow(ndc);

        /// <summary>The screen position of normalized device coordinates.</summary>
        public readonly Double2 ToScreen(Double2 ndc) => inview_viewport_to_screen(Options, ndc, out Double2 position).OrThrow(position);
    }
}
