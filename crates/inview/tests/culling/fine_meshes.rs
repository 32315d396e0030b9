//! Fine, bumpy meshes hide what is behind them, with nothing asked of the user.

use std::ops::Range;

use glam::{DAffine3, DVec3};
use inview::{Camera, Fov, Surface, View};

use crate::support::fine::Bumps;
use crate::support::{Dice, Ids, Item, Shape, World, plain_camera, visible};

const SIZE: [u32; 2] = [1920, 1080];

/// Where the trees stand.
struct Wood {
    distance: Range<f64>,
    /// How far to each side, as a share of the distance.
    spread: f64,
}

/// Five metres high. Its foliage is see-through, so trees do not hide each other.
fn tree() -> Shape {
    Shape::sphere(6, |outward| outward * DVec3::new(1.2, 2.5, 1.2) + DVec3::Y * 2.5)
}

/// Plants trees on `ground`, and looks at them along -Z from head height.
/// Of the trees in view that the reference finds hidden, 90% must be removed. The rest must stay.
fn check(occluders: Vec<Shape>, ground: impl Fn(f64, f64) -> f64, wood: Wood) {
    let mut world = World::new();
    for shape in occluders {
        let shape = world.add_shape(shape);
        world.add(Item::new(shape, DAffine3::IDENTITY).surface(Surface::OneSided));
    }
    let eye = DVec3::Y * (ground(0.0, 0.0) + 1.7);
    let lens = Camera::perspective(Fov::vertical_degrees(60.0), 16.0 / 9.0, 0.1..1000.0).unwrap();
    let camera = lens.look_at(eye, eye - DVec3::Z, DVec3::Y).unwrap();
    let (tree, plain, mut dice) =
        (world.add_shape(tree()), plain_camera(&camera, SIZE), Dice::new(1));
    let places = (0..1500).map(|_| {
        let z = -dice.within(wood.distance.clone());
        let x = z * wood.spread * dice.within(-1.0..1.0);
        DVec3::new(x, ground(x, z), z)
    });
    let in_view = places.filter(|&place| plain.project(place.into()).is_some());
    let trees = in_view.map(|place| Item::new(tree, DAffine3::from_translation(place)));
    let trees = world.add_all(trees.map(|tree| tree.surface(Surface::SeeThrough)).collect());

    let owners = world.owners(&plain, !0, !0);
    let kept = visible(&mut View::new(SIZE[0], SIZE[1]).unwrap(), &world.scene, &camera);
    assert_eq!(owners.difference(&kept).next(), None, "it shows, but was hidden");
    let behind = &Ids::from_iter(trees) - &owners;
    let removed = behind.difference(&kept).count();
    assert!(behind.len() > 400, "only {} trees are hidden", behind.len());
    assert!(10 * removed >= 9 * behind.len(), "{removed} of {} were removed", behind.len());
}

fn level(_x: f64, _z: f64) -> f64 {
    0.0
}

/// 70 metres long, 30 wide and about 15 high, with a flat underside that closes it.
fn ridge(cells: u32) -> Shape {
    let mut dice = Dice::new(2);
    let (bumps, cell) = (Bumps::new(&mut dice, 0.15), 30.0 / f64::from(cells));
    let mut ridge = Shape::grid(cells, |x, y| {
        let flat = DVec3::new(35.0 * x, 0.0, -150.0 - 15.0 * y);
        let height = 15.0 + 4.0 * bumps.at(flat) + 0.3 * cell * dice.within(-1.0..1.0);
        flat.with_y(height * (1.0 - x * x * x * x) * (1.0 - y * y))
    });
    let (side, middle) = (cells + 1, ridge.positions.len() as u32);
    ridge.positions.push(DVec3::Z * -150.0);
    for step in 0..cells {
        let [front, back] = [step, cells * side + step];
        let [left, right] = [step * side, step * side + cells];
        let edges =
            [[front + 1, front], [back, back + 1], [left, left + side], [right + side, right]];
        ridge.parts[0].extend(edges.into_iter().flat_map(|[from, to]| [from, to, middle]));
    }
    ridge
}

const BEHIND_THE_RIDGE: Wood = Wood { distance: 190.0..350.0, spread: 0.22 };

#[test]
fn a_ridge_of_64_by_64_cells() {
    check(vec![ridge(64)], level, BEHIND_THE_RIDGE);
}

#[test]
fn a_ridge_of_512_by_512_cells() {
    check(vec![ridge(512)], level, BEHIND_THE_RIDGE);
}

/// Cells of under a metre, in 64 chunks. A range of hills crosses it 160 metres from the eye.
#[test]
fn terrain_in_chunks() {
    let (bumps, mut dice) = (Bumps::new(&mut Dice::new(3), 0.06), Dice::new(4));
    let height = |x: f64, z: f64| {
        let from_crest = (z + 160.0) / 25.0;
        20.0 * libm::exp(-from_crest * from_crest) + 2.0 * bumps.at(DVec3::new(x, 0.0, z))
    };
    let terrain = Shape::grid(384, |x, y| {
        let (x, z) = (120.0 * x, -140.0 - 150.0 * y);
        DVec3::new(x, height(x, z) + dice.within(-0.1..0.1), z)
    });
    check(terrain.chunks(384, 8), height, Wood { distance: 130.0..290.0, spread: 0.4 });
}

/// Half buried, with 74,000 triangles.
#[test]
fn a_sculpted_rock() {
    let mut dice = Dice::new(5);
    let [form, detail] = [1.5, 12.0].map(|frequency| Bumps::new(&mut dice, frequency));
    let rock = Shape::sphere(192, |outward| {
        let radius = 1.0 + 0.2 * form.at(outward) + 0.02 * detail.at(outward);
        outward * DVec3::new(12.0, 9.0, 6.0) * radius - DVec3::Z * 50.0
    });
    check(vec![rock], level, Wood { distance: 70.0..200.0, spread: 0.3 });
}

/// One sheet, in which each brick of 24 by 8 centimetres stands out from its joints.
#[test]
fn a_wall_of_modelled_bricks() {
    const CELLS: u32 = 240;
    let mut dice = Dice::new(6);
    let wall = Shape::grid(CELLS, |x, y| {
        let [column, row] = [x, y].map(|at| ((at + 1.0) / 2.0 * f64::from(CELLS)).round() as u32);
        let is_joint = row % 3 == 0 || (column + row / 3 % 2 * 2) % 4 == 0;
        let relief = if is_joint { 0.0 } else { dice.within(0.015..0.025) };
        DVec3::new(7.2 * x, 3.0 + 3.2 * y, relief - 12.0)
    });
    check(vec![wall], level, Wood { distance: 20.0..200.0, spread: 0.8 });
}
