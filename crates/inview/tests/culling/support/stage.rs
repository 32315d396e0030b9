//! A random camera, and places picked by where it looks.

use std::ops::Range;

use glam::{DAffine3, DMat3, DQuat, DVec2, DVec3, DVec4};
use inview::{Camera, Fov, ObjectId, Occlusion, Plane, Surface, View};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{Item, Shape, World, plain_camera};

/// Random values that are the same on every platform.
pub struct Dice(Pcg64Mcg);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.0.random_bool(probability)
    }

    pub fn below(&mut self, limit: u32) -> u32 {
        self.0.random_range(0..limit)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    pub fn within(&mut self, range: Range<f64>) -> f64 {
        self.0.random_range(range)
    }

    /// Each order of magnitude is as likely as any other.
    pub fn magnitude(&mut self, range: Range<f64>) -> f64 {
        libm::exp(self.within(libm::log(range.start)..libm::log(range.end)))
    }

    /// From -1 to 1 along each axis.
    pub fn offset(&mut self) -> DVec3 {
        DVec3::from([(); 3].map(|()| self.within(-1.0..1.0)))
    }

    /// From a pixel's centre to a sample: up to half a pixel within it, and half a pixel of jitter.
    pub fn jitter(&mut self) -> [f64; 2] {
        self.offset().truncate().into()
    }

    /// Often none, since levels are often built along the axes.
    pub fn rotation(&mut self) -> DMat3 {
        if self.chance(0.3) {
            return DMat3::IDENTITY;
        }
        let parts: DVec4 = self.offset().extend(self.within(-1.0..1.0));
        DMat3::from_quat(DQuat::from_vec4(parts.normalize()))
    }

    /// Turns and scales, and may shear, mirror or flatten.
    pub fn distortion(&mut self) -> DMat3 {
        let mut stretch = [(); 3].map(|()| self.magnitude(0.2..1.5) * self.pick(&[1.0, 1.0, -1.0]));
        if self.chance(0.05) {
            stretch[self.below(3) as usize] = 0.0;
        }
        let shear = if self.chance(0.3) { self.rotation() } else { DMat3::IDENTITY };
        self.rotation() * DMat3::from_diagonal(stretch.into()) * shear
    }

    pub fn surface(&mut self) -> Surface {
        use Surface::{BackSided, OneSided, SeeThrough, TwoSided};
        self.pick(&[OneSided, OneSided, OneSided, TwoSided, TwoSided, BackSided, SeeThrough])
    }

    pub fn occlusion(&mut self) -> Occlusion {
        let usual = self.pick(&[Occlusion::Auto, Occlusion::Always]);
        if self.chance(0.05) { Occlusion::Never } else { usual }
    }
}

pub struct Stage {
    pub seed: u64,
    pub dice: Dice,
    pub world: World,
    pub camera: Camera,
    pub size: [u32; 2],
    /// Right, up and back.
    pub axes: DMat3,
    pub near: f64,
    /// The scenery stands from 1 to 60 of these away. The far plane is at least 40 away.
    pub unit: f64,
    pub plain: inview_reference::Camera,
    /// The judge samples each pixel this far from its centre, as well as at the centre.
    pub jitter: [f64; 2],
    /// The position in pixels and the depth of each target. The judge aims a sample at each.
    pub targets: Vec<[f64; 3]>,
}

impl Stage {
    /// An empty world, seen at any size from 1x1.
    pub fn new(seed: u64) -> Self {
        let mut dice = Dice::new(!seed);
        let size = match dice.below(16) {
            0 => [(); 2].map(|()| 1 + dice.below(3)),
            1 | 2 => [(); 2].map(|()| dice.pick(&[1, 5, 7, 8, 9, 31, 33, 63, 64, 65, 129])),
            3 => [500 + dice.below(7693), 1 + dice.below(4)],
            4 => [1 + dice.below(4), 500 + dice.below(7693)],
            _ => [40 + dice.below(200), 30 + dice.below(130)],
        };
        Self::sized(seed, size)
    }

    /// The camera is perspective or orthographic, at any scale, and often far from the origin.
    pub fn sized(seed: u64, size: [u32; 2]) -> Self {
        let mut dice = Dice::new(seed);
        let unit = if dice.chance(0.7) { 1.0 } else { dice.magnitude(1e-3..1e4) };
        let far = if dice.chance(0.3) { f64::INFINITY } else { dice.magnitude(40.0..400.0) * unit };
        let (mut near, aspect) = (dice.magnitude(1e-3..1.0) * unit, dice.within(0.5..2.5));
        let lens = if dice.chance(0.25) {
            near *= dice.pick(&[1.0, 0.0, -20.0]);
            Camera::orthographic(
                dice.magnitude(1.0..100.0) * unit,
                aspect,
                near..far.min(1e3 * unit),
            )
        } else {
            let degrees = dice.pick(&[1.0, 20.0, 45.0, 60.0, 60.0, 90.0, 120.0, 160.0]);
            Camera::perspective(Fov::vertical_degrees(degrees), aspect, near..far)
        };
        let eye = dice.offset() * dice.pick(&[0.0, 10.0, 1e3, 1e5, 1e7]) * unit;
        let axes = dice.rotation();
        let pose = Item::new(0, DAffine3::from_mat3_translation(axes, eye)).placement();
        let camera = lens.unwrap().placed(&pose).unwrap();
        let plain = plain_camera(&camera, size);
        let (world, jitter, targets) = (World::new(), [0.0; 2], Vec::new());
        Self { seed, dice, world, camera, size, axes, near, unit, plain, jitter, targets }
    }

    /// With jitter, and a camera that may be mirrored, off-axis, oblique and clipped.
    pub fn varied(mut self) -> Self {
        self.jitter = self.dice.jitter();
        if self.dice.chance(0.2) {
            let normal = self.dice.rotation().x_axis;
            let mirror = Plane::through(self.spot(), normal).unwrap();
            let [x, y, z] = [0, 1, 2].map(|axis| self.axes.col(axis).reflect(normal));
            self.axes = DMat3::from_cols(x, y, z);
            self.set_camera(self.camera.mirrored(&mirror));
        }
        if self.dice.chance(0.2) {
            let shares = self.dice.offset().truncate() * 0.8;
            self.set_camera(self.camera.shifted(shares.into()).unwrap());
        }
        if self.dice.chance(0.2) {
            let depth = self.dice.magnitude(1.0..4.0) * self.unit;
            let point = self.at(0.0, 0.0, depth);
            let sight = (self.at(0.0, 0.0, 2.0 * depth) - point).normalize();
            let near = Plane::through(point, sight + self.dice.offset() * 0.5).unwrap();
            self.set_camera(self.camera.with_oblique_near(&near).unwrap());
        }
        if self.dice.chance(0.15) {
            self.add_clip_planes();
        }
        self
    }

    pub fn set_camera(&mut self, camera: Camera) {
        (self.camera, self.plain) = (camera, plain_camera(&camera, self.size));
    }

    pub fn add_clip_planes(&mut self) {
        let count = self.dice.pick(&[1, 1, 2, 3, 8]);
        let kept = self.spot();
        let planes = (0..count).map(|_| {
            let (point, normal) = (self.spot(), self.dice.rotation().z_axis);
            Plane::through(point, normal * normal.dot(kept - point).signum()).unwrap()
        });
        let planes: Vec<_> = planes.collect();
        self.set_camera(self.camera.with_clip_planes(&planes).unwrap());
    }

    pub fn view(&self) -> View {
        View::new(self.size[0], self.size[1]).unwrap()
    }

    /// `x` and `y` run from -1 to 1 across the view, rightward and upward.
    pub fn at(&self, x: f64, y: f64, depth: f64) -> DVec3 {
        let [width, height] = self.size.map(f64::from);
        self.at_pixel((1.0 + x) / 2.0 * width, (1.0 - y) / 2.0 * height, depth)
    }

    pub fn at_pixel(&self, x: f64, y: f64, depth: f64) -> DVec3 {
        self.plain.unproject([x, y, depth]).into()
    }

    pub fn depth(&mut self) -> f64 {
        self.dice.magnitude(1.0..60.0) * self.unit
    }

    /// Somewhere in view, or just outside it.
    pub fn spot(&mut self) -> DVec3 {
        let (place, depth) = (self.dice.offset() * 1.1, self.depth());
        self.at(place.x, place.y, depth)
    }

    /// Half the view's height at the depth of `point`.
    pub fn reach_at(&self, point: DVec3) -> f64 {
        let depth = (DVec3::from(self.camera.eye()) - point).dot(self.axes.z_axis);
        self.at(0.0, 1.0, depth).distance(self.at(0.0, 0.0, depth))
    }

    /// With random surfaces, and forced to occlude half of the time.
    pub fn dress(&mut self, item: Item) -> Item {
        let surfaces = [self.dice.surface(), self.dice.surface()];
        Item { surfaces, occlusion: self.dice.occlusion(), ..item }
    }

    /// Stores a shape that is given in world space: as it is, or about an origin of its own under
    /// a transform that may mirror it.
    pub fn adopt(&mut self, mut shape: Shape) -> Item {
        let mut transform = DAffine3::IDENTITY;
        if self.dice.chance(0.7) {
            let scale = self.dice.magnitude(0.01..100.0) * self.dice.pick(&[1.0, -1.0]);
            let (axes, origin) = (self.dice.rotation() * scale, shape.positions[0]);
            shape
                .positions
                .iter_mut()
                .for_each(|point| *point = axes.inverse() * (*point - origin));
            if scale < 0.0 {
                shape.parts.iter_mut().for_each(|indices| indices.reverse());
            }
            transform = DAffine3::from_mat3_translation(axes, origin);
        }
        Item::new(self.world.add_shape(shape), transform)
    }

    /// Adds a shape that is given in world space, with random surfaces.
    pub fn add(&mut self, shape: Shape) -> ObjectId {
        let item = self.adopt(shape);
        let item = self.dress(item);
        self.world.add(item)
    }

    /// A cube, square or dart in view, whose size is this share of the view's.
    pub fn prop(&mut self, share: Range<f64>) -> Item {
        let center = self.spot();
        let axes = self.dice.distortion() * self.reach_at(center) * self.dice.magnitude(share);
        let shape = self.dice.pick(&[World::CUBE, World::CUBE, World::SQUARE, World::DART]);
        self.dress(Item::new(shape, DAffine3::from_mat3_translation(axes, center)))
    }

    /// Adds a speck at which the judge aims a sample, if a renderer's sample could lie there.
    pub fn add_target(&mut self, position: DVec2, depth: f64) {
        let size = DVec2::from(self.size.map(f64::from));
        if (position - size / 2.0).abs().cmple(size / 2.0 + 0.5).all() {
            let reach = self.dice.pick(&[0.07, 0.07, 0.3, 3.0]);
            self.world.add(self.speck(position.into(), depth, reach).surface(Surface::SeeThrough));
            self.targets.push(position.extend(depth).into());
        }
    }

    /// A square that faces the camera, and reaches this many pixels each way from a position.
    pub fn speck(&self, [x, y]: [f64; 2], depth: f64, reach: f64) -> Item {
        let center = self.at_pixel(x, y, depth);
        let right = self.at_pixel(x + reach, y, depth) - center;
        let up = self.at_pixel(x, y - reach, depth) - center;
        Item::new(World::SQUARE, DAffine3::from_cols(right, up, self.axes.z_axis, center))
    }
}
