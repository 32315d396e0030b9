//! A part that the answer does not need never refuses a file.

use serde_json::json;

use crate::file::*;
use crate::nodes::with_camera;

/// The triangle must still be read, with one note that holds all of `words`.
#[track_caller]
fn assert_passed_over(file: &File, words: &[&str]) {
    let level = file.read();
    assert_eq!((triangles(&level), level.cameras.len()), (vec![TRIANGLE], 0));
    let [note] = &level.passed_over[..] else { panic!("{:?}", level.passed_over) };
    assert!(words.iter().all(|word| note.to_string().contains(word)), "{note} lacks {words:?}");
}

#[test]
fn a_broken_camera() {
    for (lens, cause) in [
        (json!({"yfov": 60, "znear": 1}), "field of view"),
        (json!({"yfov": 1, "znear": 2, "zfar": 1}), "far"),
        (json!({"yfov": 1}), "znear"),
        (json!({"yfov": null, "znear": 1}), "yfov"),
    ] {
        assert_passed_over(&with_camera(lens), &["of nodes[1]: cameras[0]", cause]);
    }
    for (path, value, cause) in [
        ("nodes/1/camera", json!(7), "cameras[7] is out of range"),
        ("nodes/1/rotation", json!([0, 0, 0, 0]), "quaternion is zero"),
        ("nodes/1/scale", json!([0, 0, 0]), "the camera \"Lens\""),
    ] {
        assert_passed_over(with_camera(json!({"yfov": 1, "znear": 1})).set(path, value), &[cause]);
    }
}

#[test]
fn a_shape_that_draws_nothing() {
    let mut file = File::triangle();
    let pair = file.accessor(U16, &[[0u16], [1]]);
    let none = file.accessor::<f32, 3>(FLOAT, &[]);
    let short = |mode| json!({"attributes": {"POSITION": 0}, "indices": pair, "mode": mode});
    let whole = file.json["meshes"][0]["primitives"][0].clone();
    for empty in
        [short(4), short(5), short(6), json!({"attributes": {"POSITION": none}}), json!({})]
    {
        file.set("meshes/0/primitives", json!([whole, empty]));
        assert_passed_over(&file, &["meshes[0]: primitives[1]", "too few vertices"]);
    }
    let mut file = File::triangle();
    file.push("meshes", json!({}));
    file.set("nodes", json!([{"mesh": 0}, {"mesh": 1}, {"mesh": 1, "weights": [1]}]));
    assert_passed_over(&file, &["meshes[1]: it has no primitives"]);
}

#[test]
fn a_collapsed_node_is_a_point() {
    let zeros = json!({"mesh": 0, "matrix": vec![0; 16]});
    let unturned = json!({"mesh": 0, "scale": [0, 0, 0], "rotation": [0, 0, 0, 0]});
    let found = File::triangle().set("nodes", json!([zeros, unturned])).triangles();
    assert_eq!(found, [[[0.0; 3]; 3]; 2]);
}

#[test]
fn a_root_ignores_a_parent_that_is_not_in_the_scene() {
    let parent = json!({"children": [0], "translation": [5, 0, 0], "mesh": 0});
    let mut file = File::triangle();
    file.set("nodes", json!([{"children": [1]}, {"mesh": 0}, parent, {"children": [1]}]));
    file.set("scenes", json!([{"nodes": [0]}, {"nodes": [2]}, {"nodes": [0, 2]}]));
    assert_eq!(file.triangles(), [TRIANGLE]);
    assert_eq!(file.set("scene", 1).triangles(), [TRIANGLE.map(|[x, y, z]| [x + 5.0, y, z]); 2]);
    file.set("scene", 2).assert_invalid(&["nodes[0] as a root", "child of nodes[2]"]);
}

#[test]
fn faults_in_nodes_outside_the_scene() {
    let mut file = File::triangle();
    for node in [
        json!({"children": [2, 99], "mesh": 7}),
        json!({"children": [1], "camera": 7, "skin": 7}),
        json!({"children": [4, 4, 1], "rotation": [0, 0, 0, 0]}),
        json!({"mesh": 0}),
    ] {
        file.push("nodes", node);
    }
    file.set("scenes", json!([{"nodes": [0]}]));
    assert_eq!(file.triangles(), [TRIANGLE]);
    // A joint is needed wherever it is.
    file.push("skins", json!({"joints": [4]}));
    file.set("nodes/0/skin", 0).assert_invalid(&["skins[0]: nodes[3]", "quaternion is zero"]);
}
