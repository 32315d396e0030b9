//! The triangles by which an object is picked.

use glam::DVec3;

use crate::scene::PlacedObject;
use crate::{Bounds, Mesh};

/// Numbers as in [`corner`], counter-clockwise from outside.
#[rustfmt::skip]
const BOX_TRIANGLES: [[u8; 3]; 12] = [
    [0, 4, 6], [0, 6, 2], [1, 3, 7], [1, 7, 5], [0, 1, 5], [0, 5, 4],
    [2, 6, 7], [2, 7, 3], [0, 2, 3], [0, 3, 1], [4, 5, 7], [4, 7, 6],
];

/// In the object's own space.
#[derive(Clone, Copy)]
pub(super) enum Shape<'a> {
    Mesh(&'a Mesh),
    Box(Bounds),
}

impl<'a> Shape<'a> {
    /// An object that was given bounds may be anywhere in them, whatever its mesh says.
    pub fn of(placed: &PlacedObject<'a>) -> Self {
        match placed.mesh {
            Some(mesh) if placed.object.given_bounds().is_none() && mesh.triangle_count() > 0 => {
                Self::Mesh(mesh)
            }
            _ => Self::Box(placed.local_bounds()),
        }
    }

    pub fn triangle_count(&self) -> u32 {
        match self {
            Self::Mesh(mesh) => mesh.triangle_count() as u32,
            Self::Box(_) => BOX_TRIANGLES.len() as u32,
        }
    }

    #[inline]
    pub fn triangle(&self, index: u32) -> [DVec3; 3] {
        match self {
            Self::Mesh(mesh) => mesh.triangle(index),
            Self::Box(bounds) => BOX_TRIANGLES[index as usize].map(|number| corner(bounds, number)),
        }
    }
}

pub(super) fn corners(bounds: &Bounds) -> [DVec3; 8] {
    std::array::from_fn(|number| corner(bounds, number as u8))
}

/// Bits 0, 1 and 2 of `number` choose the greater x, y and z.
fn corner(bounds: &Bounds, number: u8) -> DVec3 {
    let is_greater = glam::BVec3::new(number & 1 != 0, number & 2 != 0, number & 4 != 0);
    DVec3::select(is_greater, bounds.max, bounds.min)
}
