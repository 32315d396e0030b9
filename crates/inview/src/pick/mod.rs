//! What is under the pointer, in a line of sight, or inside a dragged outline.
//!
//! ```
//! use inview::camera::Viewport;
//! use inview::pick::{Filter, Selection};
//! use inview::{Camera, Fov, Mesh, Object, Scene};
//!
//! let mut scene = Scene::new();
//! let corners = [[-1.0, -1.0, 0.0], [1.0, -1.0, 0.0], [0.0, 1.0, 0.0]];
//! let sail = scene.add_mesh(Mesh::new(&corners, &[0, 1, 2])?);
//! let sail = scene.add(Object::mesh(sail).at([0.0, 0.0, -5.0]))?;
//! let camera = Camera::perspective(Fov::vertical_degrees(60.0), 4.0 / 3.0, 0.1..100.0)?;
//! let window = Viewport::new(800, 600)?;
//!
//! let hit = scene.pick(&camera, &window, [400.0, 300.0], &Filter::new())?.unwrap();
//! assert_eq!((hit.object, hit.distance), (sail, 5.0));
//! assert!(!scene.line_of_sight([0.0, 0.0, -9.0], [0.0, 0.0, 0.0], &Filter::sight())?);
//! let drag = Selection::rectangle(&camera, &window, [100.0, 100.0], [700.0, 500.0])?;
//! assert_eq!(drag.objects(&scene), [sail]);
//! # Ok::<(), inview::Error>(())
//! ```

mod cast;
mod corner_rays;
mod filter;
mod lasso;
mod queries;
mod selection;
mod shape;
mod triangle;
mod volume;
mod walk;

pub use corner_rays::corner_rays;
pub use filter::Filter;
pub use selection::{Placement, Rule, Selection};

use crate::ObjectId;

/// Where a ray meets an object, in world space.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// What it met.
    pub object: ObjectId,
    /// The mesh's triangle, counted from 0 through all its parts. `None` if it met the object's box.
    pub triangle: Option<u32>,
    /// The mesh's part that holds the triangle, or 0 for a box.
    pub part: u32,
    /// The weights of the triangle's three vertices at the point, for interpolating texture
    /// coordinates. They sum to 1, and mean nothing for a box.
    pub weights: [f64; 3],
    /// The point.
    pub point: [f64; 3],
    /// The face's unit normal, on the side that the ray came from.
    pub normal: [f64; 3],
    /// Whether that side is the face's front.
    pub is_front: bool,
    /// From the ray's origin, in world units.
    pub distance: f64,
}
