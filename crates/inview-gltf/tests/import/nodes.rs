//! Trees of nodes, scenes, instances and cameras.

use std::f64::consts::{FRAC_1_SQRT_2, FRAC_PI_2};

use glam::{DMat4, DVec3};
use inview::Camera;
use inview_gltf::{ErrorKind, Level, Options};
use serde_json::{Value, json};

use crate::file::*;

const QUARTER_TURN_ABOUT_Z: [f64; 4] = [0.0, 0.0, FRAC_1_SQRT_2, FRAC_1_SQRT_2];

fn nodes(level: &Level) -> Vec<usize> {
    level.objects.iter().map(|object| object.node).collect()
}

/// Where `point` is in the camera's picture, from -1 to 1 rightward and upward.
pub fn spot(camera: &Camera, point: [f64; 3]) -> [f64; 3] {
    let clip = DMat4::from_cols_array_2d(&camera.clip_from_eye_relative_rows()).transpose();
    clip.project_point3(DVec3::from(point) - DVec3::from(camera.eye())).with_z(0.0).into()
}

#[test]
fn a_child_is_scaled_turned_and_moved_and_then_placed_by_its_parent() {
    let mirror = [-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 5, 1];
    let tree = json!([
        {"mesh": 0, "scale": [2, 3, 1], "rotation": QUARTER_TURN_ABOUT_Z, "translation": [10, 0, 0]},
        {"children": [0], "matrix": mirror},
    ]);
    let found = File::triangle().set("nodes", tree).triangles();
    assert_near(&found, &[[[-10.0, 0.0, 5.0], [-10.0, 2.0, 5.0], [-7.0, 0.0, 5.0]]]);
}

#[test]
fn positions_on_the_earth_keep_their_precision() {
    let found = File::triangle().set("nodes/0/translation", [6_378_137.123, 0.0, 0.0]).triangles();
    assert_near(&found, &[TRIANGLE.map(|[x, y, z]| [x + 6_378_137.123, y, z])]);
}

#[test]
fn objects_share_their_mesh_and_keep_their_names_and_places() {
    let mut file = File::triangle();
    file.set(
        "nodes",
        json!([{"mesh": 0, "name": "Tür\u{1b}"}, {}, {"mesh": 0, "scale": [0, 0, 0]}]),
    );
    let level = file.read();
    assert_eq!((nodes(&level), level.meshes.len()), (vec![0, 2], 1));
    assert_eq!(level.objects[0].name.as_deref(), Some("Tür\u{1b}"));
    let (scene, ids) = level.to_scene().unwrap();
    assert_eq!(ids.iter().map(|&id| scene.user_data(id).unwrap()).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn one_scene_of_several_is_read_or_every_node_if_there_are_none() {
    let mut file = File::triangle();
    file.set("nodes", json!([{"mesh": 0}, {"mesh": 0, "children": [2]}, {"mesh": 0}]));
    assert_eq!(nodes(&file.read()), [0, 1, 2]);
    file.set("scenes", json!([{"nodes": [0], "name": "Day"}, {"nodes": [1]}, {}]));
    assert_eq!(nodes(&file.read()), [0]);
    assert_eq!(nodes(&file.set("scene", 1).read()), [1, 2]);
    let choose = |scene| Level::from_bytes(&file.glb(), &Options::default().scene(scene));
    assert_eq!(nodes(&choose("Day").unwrap()), [0]);
    assert_eq!(nodes(&choose("dAY").unwrap()), [0]);
    assert!(choose("2").unwrap().to_scene().unwrap().0.is_empty());
    assert_refused(choose("Night"), ErrorKind::NoSuchScene, &["\"Night\"", "0 \"Day\", 1, 2"]);
    assert!(read(r#"{"asset": {"version": "2.0"}}"#).unwrap().objects.is_empty());
}

#[test]
fn an_invisible_node_hides_its_whole_tree_but_not_a_camera() {
    let visible = |visible: bool| json!({"KHR_node_visibility": {"visible": visible}});
    let mut file = with_camera(json!({"yfov": 1, "znear": 1}));
    let tree = json!([
        {"mesh": 0, "camera": 0, "extensions": visible(true)},
        {"mesh": 0, "children": [0], "extensions": visible(false)},
        {"mesh": 0, "children": [1], "extensions": {"KHR_node_visibility": {}}},
    ]);
    let level = file.set("nodes", tree).set("extensionsRequired", ["KHR_node_visibility"]).read();
    assert_eq!((nodes(&level), level.cameras.len()), (vec![2], 1));
}

#[test]
fn each_instance_is_an_object_placed_within_its_node() {
    let mut file = File::triangle();
    let translations = file.accessor(FLOAT, &[[1.0f32, 0.0, 0.0], [0.0, 0.0, 1.0]]);
    let rotations = file.accessor(I16, &[[0i16, 0, 0, 32767], [0, 0, 23170, 23170]]);
    let scales = file.accessor(FLOAT, &[[1.0f32; 3], [-2.0, 1.0, 1.0]]);
    file.set(&format!("accessors/{rotations}/normalized"), true).set("nodes/0/scale", [10; 3]);
    file.instances(json!({"TRANSLATION": translations, "ROTATION": rotations, "SCALE": scales}));
    let level = file.read();
    let names: Vec<_> = level.objects.iter().map(|object| (object.node, object.instance)).collect();
    assert_eq!(names, [(0, Some(0)), (0, Some(1))]);
    let first = [[10.0, 0.0, 0.0], [20.0, 0.0, 0.0], [10.0, 10.0, 0.0]];
    let second = [[0.0, 0.0, 10.0], [0.0, -20.0, 10.0], [-10.0, 0.0, 10.0]];
    assert_near(&triangles(&level), &[first, second]);
    assert_eq!(file.instances(json!({"_ID": 1})).read().objects.len(), 3);
}

pub fn with_camera(perspective: Value) -> File {
    let mut file = File::triangle();
    file.push(
        "cameras",
        json!({"name": "Lens", "type": "perspective", "perspective": perspective}),
    );
    file.push("nodes", json!({"camera": 0, "translation": [0, 0, 1]}));
    file
}

#[test]
fn a_camera_with_no_aspect_ratio_takes_the_views() {
    let mut file = with_camera(json!({"yfov": FRAC_PI_2, "znear": 0.1}));
    let seen = |file: &File| {
        let level = Level::from_bytes(&file.glb(), &Options::default().aspect(4.0)).unwrap();
        [[spot(&level.cameras[0].camera, [1.0, 1.0, 0.0])]]
    };
    assert_near(&seen(&file), &[[[0.25, 1.0, 0.0]]]);
    assert_near(&seen(file.set("cameras/0/perspective/aspectRatio", 2)), &[[[0.5, 1.0, 0.0]]]);
}

#[test]
fn a_scaled_parent_moves_a_camera_but_does_not_change_its_lens() {
    let mut file = with_camera(json!({"yfov": FRAC_PI_2, "znear": 0.1, "aspectRatio": 1}));
    file.push(
        "nodes",
        json!({"children": [1], "scale": [2, 3, 10], "rotation": QUARTER_TURN_ABOUT_Z}),
    );
    let seen = |file: &File| {
        let camera = &file.read().cameras[0].camera;
        [[camera.eye(), spot(camera, [1.0, 2.0, 0.0])]]
    };
    assert_near(&seen(&file), &[[[0.0, 0.0, 10.0], [0.2, -0.1, 0.0]]]);
    let flat = json!({"xmag": 4, "ymag": 2, "znear": 0, "zfar": 20});
    file.set("cameras/0", json!({"type": "orthographic", "orthographic": flat}));
    assert_near(&seen(&file), &[[[0.0, 0.0, 10.0], [0.5, -0.5, 0.0]]]);
    assert!(file.set("nodes/2/scale", [0; 3]).read().cameras.is_empty());
}

#[test]
fn a_camera_is_named_by_its_node_or_else_its_lens() {
    let mut file = with_camera(json!({"yfov": 1, "znear": 1}));
    file.push("nodes", json!({"camera": 0, "name": "Crane"}));
    let level = file.read();
    let names: Vec<_> = level.cameras.iter().map(|it| (it.node, it.name.as_deref())).collect();
    assert_eq!(names, [(1, Some("Lens")), (2, Some("Crane"))]);
}
