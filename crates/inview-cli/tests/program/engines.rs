//! With `--engine`, numbers go in and come out in that engine's world.

use serde_json::{Value, json};

use crate::support::Yard;

fn numbers(value: &Value) -> Vec<f64> {
    let rounded = |number: &Value| (number.as_f64().unwrap() * 1e6).round() / 1e6;
    value.as_array().unwrap().iter().map(rounded).collect()
}

type Vector = [f64; 3];

/// An engine, the eye, the point that it sees, the normal there, and a metre.
/// In the file the eye is at 4,0.5,-7, and the crate's face at 4,0.5,-10 is 3 m before it.
const ENGINES: [(&str, Vector, Vector, Vector, f64); 6] = [
    ("gltf", [4.0, 0.5, -7.0], [4.0, 0.5, -10.0], [0.0, 0.0, 1.0], 1.0),
    ("godot", [4.0, 0.5, -7.0], [4.0, 0.5, -10.0], [0.0, 0.0, 1.0], 1.0),
    ("unity", [-4.0, 0.5, -7.0], [-4.0, 0.5, -10.0], [0.0, 0.0, 1.0], 1.0),
    ("babylon", [-4.0, 0.5, -7.0], [-4.0, 0.5, -10.0], [0.0, 0.0, 1.0], 1.0),
    ("blender", [4.0, 7.0, 0.5], [4.0, 10.0, 0.5], [0.0, -1.0, 0.0], 1.0),
    ("unreal", [400.0, -700.0, 50.0], [400.0, -1000.0, 50.0], [0.0, 1.0, 0.0], 100.0),
];

#[test]
fn a_scene_is_taken_as_the_engines_export() {
    let yard = Yard::new();
    for (engine, eye, face, normal, metre) in ENGINES {
        let [from, to] = [eye, face].map(|[x, y, z]| format!("{x},{y},{z}"));
        let camera = format!("--engine {engine} --eye {from} --target {to} --size 100x100 --json");
        let visible = |flags: String| {
            yard.run("cull", &format!("{camera} {flags}")).json()["views"][0]["visible"].take()
        };
        assert_eq!(visible("--fov 60".into()), json!([3]), "{engine}");
        assert_eq!(visible(format!("--fov 60 --far {}", 2.9 * metre)), json!([]), "{engine}");
        assert_eq!(visible(format!("--fov 60 --near {}", 3.1 * metre)), json!([]), "{engine}");
        assert_eq!(visible(format!("--ortho-height {}", 7.0 * metre)), json!([2, 3]), "{engine}");
        let verified = yard.run("verify", &format!("{camera} --fov 60")).json();
        assert_eq!(verified["views"][0]["own_pixels"], 1, "{engine}");

        let hit = &yard.run("pick", &format!("{camera} --pixel 50,50")).json()["hits"][0];
        assert_eq!([numbers(&hit["point"]), numbers(&hit["normal"])], [face, normal], "{engine}");
        assert_eq!(numbers(&json!([hit["distance"]])), [3.0 * metre], "{engine}");
        // The picture is neither mirrored nor turned: the statue is on its left, below the middle.
        let wide = format!("{camera} --ortho-height {} --pixel 10,63 10,37 90,63", 10.0 * metre);
        let hits = yard.run("pick", &wide).json()["hits"].take();
        let names = [0, 1, 2].map(|at| hits[at]["name"].as_str());
        assert_eq!(names, [Some("statue"), None, None], "{engine}");
    }
}

#[test]
fn an_unreal_level_is_seen_with_unreals_field_of_view() {
    // The crate's near side is 37 degrees from the view's axis, and the statue is straight ahead.
    let camera = "--engine unreal --eye 0,-600,0 --target 0,-1000,0 --json";
    let visible = |flags: &str| {
        Yard::new().run("cull", &format!("{camera} {flags}")).json()["views"][0]["visible"].take()
    };
    assert_eq!(visible(""), json!([2, 3]));
    assert_eq!(visible("--fov 60"), json!([2]));
}
