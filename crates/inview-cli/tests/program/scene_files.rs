//! How the commands that read a scene choose it, and refuse it.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Yard, inview};

fn visible(yard: &Yard, flags: &str) -> Value {
    yard.run("cull", &format!("--json {flags}")).json()["views"][0]["visible"].take()
}

/// Each command must give one line with the file's name and `cause`, and leave the old picture.
#[track_caller]
fn assert_refused(yard: &Yard, cause: &str) {
    let picture = yard.path("old.png");
    fs::write(&picture, "old").unwrap();
    for command in [
        &["cull", &yard.scene, "--picture", &picture][..],
        &["verify", &yard.scene],
        &["pick", &yard.scene, "--camera", "front", "--pixel", "1,1"],
    ] {
        let error = inview(command).refused(1, cause);
        assert!(error.contains("yard.gltf") && error.lines().count() == 1, "{error}");
    }
    assert_eq!(fs::read(picture).unwrap(), b"old");
}

#[test]
fn a_broken_scene_gives_one_line_and_no_output() {
    for (path, value, cause) in [
        ("/nodes/1/mesh", json!(4), "nodes[1]: meshes[4] is out of range"),
        ("/nodes/1", json!({"children": [1]}), "nodes[1]: it is its own ancestor"),
        ("/accessors/0/count", json!(3u64 << 40), "more than the limit of 250000000 triangles"),
        ("/buffers/0/uri", json!("gone.bin"), "buffers[0]: \"gone.bin\""),
    ] {
        assert_refused(&Yard::edited(|gltf| *gltf.pointer_mut(path).unwrap() = value), cause);
    }
    let yard = Yard::edited(|gltf| gltf["extensionsRequired"] = json!(["ACME_portals"]));
    assert_refused(&yard, "ACME_portals");

    let yard = Yard::new();
    fs::write(yard.path("square.bin"), f32::NAN.to_le_bytes().repeat(18)).unwrap();
    assert_refused(&yard, "accessors[0]: element 0 must be finite, but holds NaN");
    fs::write(&yard.scene, &fs::read(&yard.scene).unwrap()[..200]).unwrap();
    assert_refused(&yard, "truncated");
}

#[test]
fn a_buffer_outside_the_folder_needs_the_flag_that_the_refusal_names() {
    let other = Yard::new();
    let yard = Yard::edited(|gltf| gltf["buffers"][0]["uri"] = json!(other.path("square.bin")));
    assert_refused(&yard, "--allow-outside-files");
    assert_eq!(visible(&yard, "--allow-outside-files"), json!([0, 1, 2]));
}

#[test]
fn a_flag_picks_one_of_several_scenes() {
    let scenes = json!([{"nodes": [1, 3, 5]}, {"name": "open", "nodes": [3, 5]}]);
    let yard = Yard::edited(|gltf| gltf["scenes"] = scenes);
    assert_eq!(visible(&yard, ""), json!([1]));
    assert_eq!(visible(&yard, "--gltf-scene open"), json!([3]));
    yard.run("cull", "--gltf-scene 2").refused(1, "the file has 0, 1 \"open\"");
}

#[test]
fn glass_lines_and_deforming_meshes_hide_nothing() {
    let with_primitives = |primitives: Value| {
        let yard = Yard::edited(|gltf| {
            let glass = json!({"KHR_materials_transmission": {"transmissionFactor": 1}});
            gltf["materials"] = json!([{"extensions": glass}]);
            gltf["meshes"][0]["primitives"] = primitives;
        });
        visible(&yard, "")
    };
    let square = json!({"POSITION": 0});
    for (key, value) in
        [("material", json!(0)), ("mode", json!(0)), ("mode", json!(1)), ("targets", json!([{}]))]
    {
        let seen = with_primitives(json!([{"attributes": square, key: value}]));
        assert_eq!(seen, json!([0, 1, 2, 3]), "{key}");
    }
    let outlined = json!([{"attributes": square}, {"attributes": square, "mode": 1}]);
    assert_eq!(with_primitives(outlined), json!([0, 1, 2]));
}

#[test]
fn a_broken_camera_is_passed_over_unless_it_is_asked_for() {
    let yard = Yard::edited(|gltf| gltf["nodes"][6]["camera"] = json!(9));
    let cause =
        "yard.gltf: passed over the camera \"back\" of nodes[6]: cameras[9] is out of range";
    let report: Value = serde_json::from_str(&yard.run("cull", "--json").warned(&[cause])).unwrap();
    assert_eq!(report["views"].as_array().unwrap().len(), 1);
    assert_eq!(report["views"][0]["visible"], json!([0, 1, 2]));
    yard.run("cull", "--camera back").refused(1, cause);
}

#[test]
fn a_material_that_is_named_as_solid_hides_things() {
    let yard = Yard::edited(|gltf| {
        gltf["materials"] = json!([{"name": "plaster", "alphaMode": "BLEND"}, {"name": "tar"}]);
        gltf["meshes"][0]["primitives"][0]["material"] = json!(0);
    });
    let visible = |flags: &str| {
        yard.run("cull", &format!("--camera front --json {flags}")).json()["views"][0]["visible"]
            .take()
    };
    assert_eq!(visible(""), json!([0, 1, 2, 3]));
    assert_eq!(visible("--solid-material tar --solid-material plaster"), json!([0, 1, 2]));
    let others = [("pick", "--pixel 1,1"), ("footprint", ""), ("matrix", "")];
    for (command, flags) in [("cull", ""), ("verify", "")].into_iter().chain(others) {
        let run = yard.run(command, &format!("{flags} --camera front --solid-material stucco"));
        run.refused(1, "no material \"stucco\"; the file has \"plaster\", \"tar\"");
    }
}
