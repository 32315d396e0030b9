//! One picture of a culled frame: the shaded view, the occlusion buffer and a map from above.

mod buffer;
mod map;
mod shading;
mod sunlight;

use anyhow::Result;
use image::{Pixel, Rgb, RgbImage, imageops};
use inview::Camera;
use inview_gltf::Level;
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster};

use crate::output;
use crate::reference;

/// Red, green and blue in sRGB.
pub type Color = [u8; 3];

/// The size that the view and the buffer are each scaled to fit.
const PANEL: [u32; 2] = [864, 486];
const CAPTION_HEIGHT: u32 = 40;
const MARGIN: u32 = 16;
const PAPER: Color = [250, 250, 248];
const INK: Color = [36, 40, 48];

/// The culler's verdict on an object.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    Outside,
    Hidden,
    Kept,
}

impl Fate {
    fn color(self) -> Color {
        match self {
            Self::Outside => [168, 172, 180],
            Self::Hidden => [238, 140, 52],
            Self::Kept => [16, 104, 220],
        }
    }
}

pub struct Picture<'a> {
    pub level: &'a Level,
    pub camera: &'a Camera,
    pub size: [u32; 2],
    /// One for each object.
    pub fates: Vec<Fate>,
    /// The occlusion buffer: a distance for each pixel of `size`.
    pub distances: Vec<f32>,
    /// The colour of a part of an object.
    pub paint: &'a dyn Fn(usize, usize) -> Color,
}

impl Picture<'_> {
    pub fn draw(&self) -> Result<RgbImage> {
        let map_side = 2 * PANEL[1] + CAPTION_HEIGHT;
        let (map_left, lower) = (PANEL[0] + 2 * MARGIN, CAPTION_HEIGHT + PANEL[1]);
        let (width, height) = (map_left + map_side + MARGIN, CAPTION_HEIGHT + map_side + MARGIN);
        let mut sheet = RgbImage::from_pixel(width, height, Rgb(PAPER));
        let scene = reference::scene(self.level);
        let [view_width, view_height] = self.size.map(f64::from);
        let scale = (f64::from(PANEL[0]) / view_width).min(f64::from(PANEL[1]) / view_height);
        let panel = [view_width, view_height].map(|side| ((side * scale).round() as u32).max(1));

        let progress = output::progress(2);
        let view = shading::draw(&scene, self.camera, panel, self.paint)?;
        progress.inc(1);
        let map = map::draw(&scene, self.camera, &self.fates, map_side)?;
        let buffer = buffer::draw(&self.distances, self.size, panel);
        for (panel, x, y) in [(view, MARGIN, 0), (buffer, MARGIN, lower), (map, map_left, 0)] {
            imageops::replace(&mut sheet, &panel, x.into(), (y + CAPTION_HEIGHT).into());
        }

        caption(&mut sheet, [MARGIN, 0], "What the camera sees");
        caption(&mut sheet, [MARGIN, lower], "Occlusion buffer: near is light, open is black");
        let mut x = caption(&mut sheet, [map_left, 0], "From above:");
        for (fate, name) in
            [(Fate::Kept, "kept"), (Fate::Hidden, "hidden"), (Fate::Outside, "outside")]
        {
            let count = output::count(self.fates.iter().filter(|&&other| other == fate).count());
            let swatch = RgbImage::from_pixel(16, 16, Rgb(fate.color()));
            imageops::replace(&mut sheet, &swatch, (x + 24).into(), 14);
            x = caption(&mut sheet, [x + 48, 0], &format!("{count} {name}"));
        }
        Ok(sheet)
    }
}

/// Writes a line in the caption strip whose top left corner is given, and says where it ends.
pub fn caption(sheet: &mut RgbImage, [mut left, top]: [u32; 2], text: &str) -> u32 {
    for glyph in
        text.chars().filter_map(|c| get_raster(c, FontWeight::Regular, RasterHeight::Size24))
    {
        for (y, row) in (top + 10..).zip(glyph.rows()) {
            for (x, &cover) in (left..).zip(row) {
                if let Some(pixel) = sheet.get_pixel_mut_checked(x, y) {
                    *pixel = blend(*pixel, Rgb(INK), f64::from(cover) / 255.0);
                }
            }
        }
        left += glyph.width() as u32;
    }
    left
}

fn blend(from: Rgb<u8>, to: Rgb<u8>, share: f64) -> Rgb<u8> {
    from.map2(&to, |a, b| (f64::from(a) + (f64::from(b) - f64::from(a)) * share).round() as u8)
}

/// Soft colours that tell neighbouring objects apart, for a level with none of its own.
pub fn pastel(object: usize, _part: usize) -> Color {
    // Steps of the golden ratio keep any run of hues far apart.
    let hue = object as f64 * 0.618_034;
    let channel = |third: f64| 200.0 + 32.0 * ((hue + third / 3.0) * std::f64::consts::TAU).cos();
    [0.0, 1.0, 2.0].map(|third| channel(third) as u8)
}
