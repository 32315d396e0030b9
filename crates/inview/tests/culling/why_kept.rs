//! `why` says whether a kept object shows, or only its box does, or what unused thing it is behind.

use glam::DVec3;
use inview::{NonOccluderReason, Object, ObjectId, Occlusion, Surface, Verdict, View};

use crate::support::{Item, Shape, Stage, World, scenery, seeds, square_camera, square_view};

fn why(view: &mut View, world: &World, id: ObjectId) -> Verdict {
    view.cull(&world.scene, &square_camera()).unwrap().why(&world.scene, id).unwrap()
}

#[test]
fn an_object_that_peeps_past_a_wall_shows() {
    let (world, [_, cube]) =
        World::of([Item::wall(-10.0..0.5, -5.0), Item::cube([0.0, 0.0, -10.0], 1.0)]);
    assert_eq!(why(&mut square_view(), &world, cube), Verdict::Visible);
}

#[test]
fn a_hidden_ball_whose_box_shows() {
    let (mut world, _) = World::of([Item::wall(-10.0..1.1, -5.0)]);
    let ball = world.add_shape(Shape::sphere(12, |outward| outward));
    let ball = world.add(Item::upright(ball, DVec3::new(0.0, 0.0, -10.0), DVec3::splat(2.0)));
    assert_eq!(why(&mut square_view(), &world, ball), Verdict::BoxShows);
}

#[test]
fn it_names_what_was_not_used_and_the_reason() {
    use NonOccluderReason::{Deforming, NotAllowed, SeeThrough};
    type Change = fn(Object) -> Object;
    let cases: [(Change, _); 4] = [
        (|wall| wall.surface(Surface::SeeThrough), SeeThrough),
        (|wall| wall.padding(0.1), Deforming),
        (|wall| wall.occlusion(Occlusion::Never), NotAllowed),
        (|wall| wall.layers(2), NotAllowed),
    ];
    for (change, reason) in cases {
        let (mut world, [cube]) = World::of([Item::cube([0.0, 0.0, -10.0], 1.0)]);
        let wall = world.scene.add(change(world.object(&Item::wall(-10.0..10.0, -5.0)))).unwrap();
        let mut view = square_view();
        view.set_occluder_layers(1);
        let verdict = why(&mut view, &world, cube);
        assert_eq!(verdict, Verdict::BehindUnused(vec![(wall, reason)]));
        assert_eq!(verdict.to_string(), format!("kept: it is behind {wall} ({reason})"));
    }
}

#[test]
fn it_names_an_occluder_that_was_too_costly() {
    let (mut world, [cube]) = World::of([Item::cube([0.0, 0.0, -10.0], 4.0)]);
    let shingles = Item::upright(world.add_shape(Shape::shingles()), DVec3::ZERO, DVec3::ONE);
    let shingles = world.add(shingles);
    let expected = Verdict::BehindUnused(vec![(shingles, NonOccluderReason::TooCostly)]);
    assert_eq!(why(&mut square_view(), &world, cube), expected);
}

/// Rays and the reference's samples may each miss a sliver, so a few disagreements are allowed.
#[test]
fn what_shows_agrees_with_the_reference() {
    let (mut asked, mut hidden, mut disagreements) = (0, 0, 0);
    for seed in seeds(30) {
        let mut stage = Stage::sized(seed, [320, 180]);
        scenery::panels(&mut stage);
        let props = (0..40)
            .map(|_| Item {
                shape: World::CUBE,
                ..stage.prop(0.05..0.2).surface(Surface::TwoSided)
            })
            .collect();
        let props = stage.world.add_all(props);
        let (owners, mut view) = (stage.owners(), stage.view());
        let frame = view.cull(&stage.world.scene, &stage.camera).unwrap();
        for id in props.into_iter().filter(|&id| frame.is_visible(id)) {
            let verdict = frame.why(&stage.world.scene, id).unwrap();
            asked += 1;
            hidden += usize::from(verdict == Verdict::BoxShows);
            disagreements += usize::from(match verdict {
                Verdict::Visible => !owners.contains(&id),
                Verdict::BoxShows => owners.contains(&id),
                _ => false,
            });
        }
    }
    assert!(
        hidden > 0 && 20 * disagreements < asked,
        "{disagreements} of {asked}, {hidden} hidden"
    );
}
