//! A generated town, built as game levels are: from wall panels, panes, doors and props, with a
//! hill of fine terrain behind its market square.
//!
//! Units are metres and +Y is up. Streets cross at the origin and every 64 metres from it. Blocks
//! are added in square rings, and each depends only on the seed and its place, so a larger town
//! has the same density and begins with exactly the objects of a smaller one.
//!
//! ```
//! let town = inview_town::Town::generate(1, 5_000);
//! assert_eq!(town.level.objects.len(), 5_000);
//! let cameras = inview_town::walk(32, 16.0 / 9.0)?;
//! # Ok::<(), inview::Error>(())
//! ```

mod block;
mod cameras;
mod hill;
mod kit;
mod shape;

use inview_gltf::Level;

pub use cameras::{flight, walk};
use kit::Piece;
use shape::Paint;

/// Red, green and blue in sRGB.
pub type Color = [u8; 3];

/// A level, and what a picture or a benchmark needs to know about its objects.
#[derive(Clone, Debug)]
pub struct Town {
    /// The meshes and objects. It has no cameras: see [`walk`] and [`flight`].
    pub level: Level,
    /// For each mesh, the paint of each part.
    paints: Vec<Vec<Paint>>,
    /// For each object.
    tints: Vec<Color>,
}

impl Town {
    /// A town of exactly this many objects, at about a thousand to a block.
    pub fn generate(seed: u64, objects: usize) -> Self {
        let (meshes, paints) = Piece::ALL.iter().map(|piece| piece.shape().finish()).unzip();
        let mut level = Level::default();
        level.meshes = meshes;
        let mut town = Self { level, paints, tints: Vec::new() };
        for place in (0..).flat_map(ring) {
            if town.tints.len() >= objects {
                break;
            }
            block::build(&mut town, seed, place);
        }
        town.level.objects.truncate(objects);
        town.tints.truncate(objects);
        town
    }

    /// The colour of one part of an object.
    pub fn color(&self, object: usize, part: usize) -> Color {
        match self.paints[self.level.objects[object].mesh][part] {
            Paint::Tint => self.tints[object],
            Paint::Solid(color) | Paint::Glass(color) => color,
        }
    }

    /// What an object is, such as `Door` or `WindowWall`.
    pub fn kind(&self, object: usize) -> &'static str {
        Piece::NAMES[self.level.objects[object].mesh]
    }

    /// Whether a game might move this object: a door, a car, furniture or cargo.
    pub fn is_movable(&self, object: usize) -> bool {
        Piece::ALL[self.level.objects[object].mesh].is_movable()
    }
}

/// The blocks that lie this many blocks out from the four around the origin.
fn ring(distance: i32) -> impl Iterator<Item = [i32; 2]> {
    let (low, high) = (-1 - distance, distance);
    (0..high - low).flat_map(move |step| {
        [[low + step, low], [high, low + step], [high - step, high], [low, high - step]]
    })
}
