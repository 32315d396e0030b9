//! The building's shape: four flat sheets of windows, and masonry that juts out a little.
//!
//! Lengths here are metres in a building whose rooms are 3 high, whatever the user's unit.

use anyhow::Result;
use glam::{DVec2, DVec3, dvec2, dvec3};
use inview::geometry::Ray;
use inview::interior::{Facade, Grid, RoomRay};
use inview::{Camera, Fov};

pub const STOREY: f64 = 3.0;
/// The corners of a window in the masonry, as shares of its room's wall.
pub const OPENING: [DVec2; 2] = [dvec2(0.09, 0.09), dvec2(0.91, 0.88)];
pub const PARAPET: f64 = 0.8;
const MASONRY_THICKNESS: f64 = 0.2;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Placement {
    /// One 3D grid, so that a corner room shows on both streets
    Grid,
    /// Each wall has rooms of its own, by its UV
    Uv,
}

struct Side {
    corner: DVec3,
    across: DVec3,
    normal: DVec3,
    /// Of one room's outer wall.
    bay: DVec2,
    bays: DVec2,
    facade: Facade,
}

pub struct Building {
    /// Metres in one of the user's units.
    pub scale: f64,
    /// The outermost box.
    pub min: DVec3,
    pub max: DVec3,
    sides: Vec<Side>,
    grid: Option<Grid>,
    has_masonry: bool,
}

/// The part of the building that a ray meets.
pub enum Surface {
    Roof,
    /// With the position on the wall, and the same in its bay as shares.
    Wall {
        at: DVec2,
        in_bay: DVec2,
    },
    /// The inner side of the opening before this room.
    Reveal {
        room: [i32; 3],
    },
    Window(Box<RoomRay>),
}

pub struct Contact {
    pub surface: Surface,
    pub normal: DVec3,
    pub distance: f64,
}

impl Building {
    pub fn new(
        rooms: [u32; 3],
        room_size: [f64; 3],
        placement: Placement,
        has_masonry: bool,
    ) -> Result<Self> {
        // Checked before it is scaled, so that a message shows the user's own numbers.
        Grid::new(room_size)?;
        let scale = STOREY / room_size[1];
        let (room, rooms_f) = (DVec3::from(room_size) * scale, DVec3::from(rooms.map(f64::from)));
        let size = room * rooms_f;
        let layout = [
            (DVec3::ZERO, DVec3::X, 0),
            (dvec3(size.x, 0.0, 0.0), DVec3::NEG_Z, 2),
            (dvec3(size.x, 0.0, -size.z), DVec3::NEG_X, 0),
            (dvec3(0.0, 0.0, -size.z), DVec3::Z, 2),
        ];
        let mut sides = Vec::new();
        let mut bays_before = 0.0;
        for (corner, across, axis) in layout {
            let (bay, bays) = (dvec2(room[axis], STOREY), dvec2(rooms_f[axis], rooms_f.y));
            // Rooms are numbered on around the building, so that no two walls look alike.
            let start = corner - across * bay.x * bays_before;
            let facade =
                Facade::new(start, across * bay.x, DVec3::Y * STOREY, [1.0; 2], room[2 - axis])?;
            sides.push(Side { corner, across, normal: across.cross(DVec3::Y), bay, bays, facade });
            bays_before += bays.x;
        }
        let grid = match placement {
            Placement::Grid => Some(Grid::new(room)?.facing_streets(rooms[0], rooms[2])),
            Placement::Uv => None,
        };
        let (proud, above) = if has_masonry { (MASONRY_THICKNESS, PARAPET) } else { (0.0, 0.0) };
        let min = dvec3(-proud, 0.0, -size.z - proud);
        let max = dvec3(size.x + proud, size.y + above, proud);
        Ok(Self { scale, min, max, sides, grid, has_masonry })
    }

    /// A view of the whole building from across its front right corner.
    pub fn corner_camera(&self, [width, height]: [u32; 2]) -> Result<Camera> {
        const HALF_TANGENT: f64 = 0.38;
        let aspect = f64::from(width) / f64::from(height);
        let (min, max) = (self.min / self.scale, self.max / self.scale);
        let target = min.midpoint(max);
        let back = dvec3(0.5, -0.03, 0.86).normalize();
        let right = DVec3::Y.cross(back).normalize();
        let room_for = |corner: DVec3| {
            let sideways =
                (corner.dot(right).abs() / aspect).max(corner.dot(back.cross(right)).abs());
            corner.dot(back) + 1.08 * sideways / HALF_TANGENT
        };
        let sign = |index: u32, bit: u32| if index & bit == 0 { -1.0 } else { 1.0 };
        let corners = (0..8).map(|index| DVec3::from([1, 2, 4].map(|bit| sign(index, bit))));
        let distance = corners.map(|signs| room_for(signs * (max - target))).fold(0.0, f64::max);
        let eye = target + back * distance;
        let fov = Fov::vertical_radians(2.0 * HALF_TANGENT.atan());
        let lens = Camera::perspective(fov, aspect, distance * 1e-6..f64::INFINITY)?;
        Ok(lens.look_at(eye.with_y(eye.y.max(target.y / 2.0)), target, DVec3::Y)?)
    }

    /// The distance to the outermost box from outside it, and the normal there.
    pub fn outline(&self, origin: DVec3, direction: DVec3) -> Option<(f64, DVec3)> {
        let direction = direction.map(|part| if part == 0.0 { 1e-30 } else { part });
        let [to_min, to_max] = [self.min, self.max].map(|corner| (corner - origin) / direction);
        let (entries, exit) = (to_min.min(to_max), to_min.max(to_max).min_element());
        let axis = entries.max_position();
        let normal = DVec3::AXES[axis] * -direction[axis].signum();
        (0.0..=exit).contains(&entries[axis]).then_some((entries[axis], normal))
    }

    pub fn meet(&self, origin: DVec3, direction: DVec3) -> Result<Option<Contact>> {
        let Some((distance, normal)) = self.outline(origin, direction) else { return Ok(None) };
        let contact = |surface, normal, distance| Ok(Some(Contact { surface, normal, distance }));
        let Some(side) = self.sides.iter().find(|side| side.normal == normal) else {
            return contact(Surface::Roof, normal, distance);
        };
        let enter = |point: DVec3| {
            let view = Ray::new(point, direction)?;
            self.grid.map_or_else(|| side.facade.enter(&view), |grid| grid.enter(&view, normal))
        };
        let point = origin + direction * distance;
        if !self.has_masonry {
            return contact(Surface::Window(enter(point)?.into()), normal, distance);
        }

        let on_wall = |step: DVec3| dvec2(step.dot(side.across), step.y);
        let at = on_wall(point - side.corner);
        let in_bay = at / side.bay - (at / side.bay).floor().clamp(DVec2::ZERO, side.bays - 1.0);
        let [low, high] = OPENING;
        if in_bay.clamp(low, high) != in_bay {
            return contact(Surface::Wall { at, in_bay }, normal, distance);
        }
        let drift = on_wall(direction) / side.bay;
        let to_edges =
            DVec2::select(drift.cmpgt(DVec2::ZERO), high - in_bay, in_bay - low) / drift.abs();
        let to_glass = MASONRY_THICKNESS / -direction.dot(normal);
        if to_edges.cmplt(DVec2::splat(to_glass)).any() {
            let axis = to_edges.min_position();
            let room = enter(point - normal * MASONRY_THICKNESS)?.room();
            let normal = [side.across, DVec3::Y][axis] * -drift[axis].signum();
            return contact(Surface::Reveal { room }, normal, distance + to_edges[axis]);
        }
        let ray = enter(point + direction * to_glass)?.with_opening(low.into(), high.into())?;
        contact(Surface::Window(ray.into()), normal, distance + to_glass)
    }
}
