//! Each refusal names the part and the cause.

use inview_gltf::ErrorKind;
use serde_json::json;

use crate::file::*;

#[test]
fn an_index_into_any_list_can_be_out_of_range() {
    for (path, part, list) in [
        ("scene", "scene", "scenes"),
        ("nodes/0/mesh", "nodes[0]", "meshes"),
        ("nodes/0/skin", "nodes[0]", "skins"),
        ("meshes/0/primitives/0/indices", "primitives[0]: indices", "accessors"),
        ("meshes/0/primitives/0/attributes/POSITION", "primitives[0]: POSITION", "accessors"),
        ("meshes/0/primitives/0/material", "meshes[0]: primitives[0]", "materials"),
        ("accessors/0/bufferView", "accessors[0]", "bufferViews"),
        ("bufferViews/1/buffer", "bufferViews[1]", "buffers"),
    ] {
        File::triangle()
            .set(path, 7)
            .assert_invalid(&[part, &format!("{list}[7] is out of range")]);
    }
    File::triangle().set("nodes/0/children", [7]).assert_invalid(&["children: nodes[7]"]);
    File::triangle()
        .set("scenes", json!([{"nodes": [7]}]))
        .assert_invalid(&["scenes[0]: nodes[7]"]);
    File::triangle()
        .set("nodes/0/mesh", 1u64 << 32)
        .assert_invalid(&["nodes[0].mesh", "out of range"]);
}

#[test]
fn vertex_indices_out_of_range() {
    File::triangle()
        .indices(&[0, 1, 3])
        .assert_invalid(&["meshes[0]", "index 3 is out of range for 3 vertices"]);
    File::triangle()
        .indices(&[0, 1, u32::MAX])
        .assert_invalid(&["index 4294967295 is out of range"]);
    File::triangle()
        .indices(&[0, 1, 2, 0])
        .assert_invalid(&["4 vertices do not make whole triangles"]);
    File::triangle().primitive("mode", 1).assert_invalid(&["3 vertices do not make whole lines"]);
    File::triangle()
        .sparse(&[3], &[[0.0; 3]])
        .assert_invalid(&["sparse", "index 3 is out of range"]);
    File::triangle().sparse(&[1, 1], &[[0.0; 3]; 2]).assert_invalid(&["sparse", "must increase"]);
}

#[test]
fn values_of_the_wrong_type_or_size() {
    for (path, value, words) in [
        ("nodes/0/mesh", json!(-1), ["nodes[0].mesh", "whole number"]),
        ("nodes/0/mesh", json!(0.5), ["nodes[0].mesh", "whole number"]),
        ("nodes/0", json!([0]), ["nodes[0]", "an object"]),
        ("nodes/0/scale", json!([1, 1]), ["nodes[0].scale", "length 3"]),
        ("nodes/0/rotation", json!([0, 0, 0, 0]), ["nodes[0]", "quaternion is zero"]),
        (
            "nodes/0/matrix",
            json!([1, 0, 0, 5, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]),
            ["nodes[0]", "transposed"],
        ),
        ("meshes/0/primitives/0/mode", json!(7), ["primitives[0]", "no mode 7"]),
        ("accessors/0/type", json!("VEC2"), ["accessors[0]", "VEC3 is needed"]),
        ("accessors/0/componentType", json!(5124), ["accessors[0]", "5124"]),
        ("accessors/0/normalized", json!(true), ["accessors[0]", "normalized"]),
        ("accessors/0/count", json!(4), ["accessors[0]", "byte 48, but its view has only 36"]),
        ("accessors/0/count", json!(u64::MAX), ["accessors[0]", "its view has only 36"]),
        ("accessors/0/byteOffset", json!(u64::MAX), ["accessors[0]", "its view has only 36"]),
        ("accessors/1/componentType", json!(I16), ["accessors[1]", "unsigned"]),
        ("bufferViews/0/byteStride", json!(4), ["accessors[0]", "byteStride of 4"]),
        ("bufferViews/0/byteLength", json!(1e30), ["bufferViews[0]", "its buffer has only 44"]),
    ] {
        File::triangle().set(path, value).assert_invalid(&words);
    }
}

#[test]
fn a_syntax_error_is_placed_as_closely_as_it_can_be() {
    let message = |text| read(text).unwrap_err().to_string();
    assert_eq!(message(r#"{"nodes": [],}"#), "trailing comma at line 1 column 14");
    assert_eq!(
        message(r#"{"nodes": [{"mesh": 0,}]}"#),
        "nodes[0]: trailing comma at line 1 column 23"
    );
}

#[test]
fn nodes_that_are_not_trees() {
    for (nodes, words) in [
        (json!([{"children": [0]}]), ["nodes[0]", "cycle"]),
        (json!([{}, {"children": [0, 2]}, {"children": [1]}]), ["own ancestor", "cycle"]),
        (json!([{"children": [1]}, {"children": [2]}, {"children": [1]}]), ["nodes[1]", "cycle"]),
        (
            json!([{"children": [2]}, {"children": [2]}, {}]),
            ["nodes[2]", "both nodes[0] and nodes[1]"],
        ),
    ] {
        File::triangle().set("nodes", nodes).assert_invalid(&words);
    }
}

#[test]
fn numbers_that_are_not_finite() {
    for bad in [f32::NAN, f32::NEG_INFINITY] {
        let mut file = File::triangle();
        let accessor = file.accessor(FLOAT, &[[0.0; 3], [0.0, bad, 0.0], [0.0; 3]]);
        let words = ["accessors[2]", "element 1 must be finite"];
        file.clone().primitive("attributes/POSITION", accessor).assert_invalid(&words);
        file.instances(json!({"SCALE": accessor})).assert_invalid(&words);
    }
    for (bad, cause) in [
        ("NaN", "NaN"),
        ("Infinity", "infinite"),
        ("-Infinity", "infinite"),
        ("1e999", "out of range"),
    ] {
        let text =
            format!(r#"{{"asset": {{"version": "2.0"}}, "nodes": [{{"scale": [1, {bad}, 1]}}]}}"#);
        assert_refused(read(text), ErrorKind::Invalid, &["nodes[0].scale[1]", cause]);
    }
    let huge =
        json!([{"scale": [1e200, 1, 1], "children": [1]}, {"scale": [1e200, 1, 1], "mesh": 0}]);
    File::triangle().set("nodes", huge).assert_invalid(&["nodes[1]", "finite"]);
}

#[test]
fn an_object_out_of_a_scenes_reach_is_named() {
    let mut file = File::triangle();
    file.push("nodes", json!({"mesh": 0, "translation": [1e30, 0, 0]}));
    assert_refused(file.read().to_scene(), ErrorKind::Invalid, &["nodes[1]", "from the origin"]);
}

#[test]
fn impossible_materials_and_instances() {
    let mut file = File::triangle();
    file.push("materials", json!({"alphaMode": "blend"}));
    file.clone().primitive("material", 0).assert_invalid(&["materials[0]", "\"blend\""]);
    let one = file.accessor(FLOAT, &[[1.0f32; 3]]);
    file.instances(json!({"SCALE": one, "TRANSLATION": 0}))
        .assert_invalid(&["nodes[0]", "3 of TRANSLATION"]);
}

#[test]
fn a_message_never_passes_on_control_codes_or_pages_of_text() {
    let name = format!("\u{1b}[2J\n\u{9b}{}", "x".repeat(100_000));
    let mut file = File::triangle();
    file.clone().set("nodes/0/mesh", &*name).assert_invalid(&["nodes[0].mesh"]);
    file.clone()
        .set("extensionsRequired", [&*name])
        .assert_refused(ErrorKind::Unsupported, &["[2J"]);
    file.instances(json!({name: 9})).assert_invalid(&["accessors[9]"]);
}

#[test]
fn another_format_is_named_with_the_way_to_convert_it() {
    let binary_stl = [&[0; 80][..], &[1, 0, 0, 0], &[0; 50]].concat();
    for (bytes, name) in [
        (&b"# Exported\r\no wall\r\nv 0 0 0\r\n"[..], "OBJ"),
        (b"Kaydara FBX Binary  \0\x1a\0", "FBX"),
        (b"; FBX 7.4.0 project file\n", "FBX"),
        (b"solid wall\nfacet normal 0 0 1\n", "STL"),
        (&binary_stl, "STL"),
        (b"<?xml version=\"1.0\"?>\n<COLLADA>", "COLLADA"),
    ] {
        assert_refused(read(bytes), ErrorKind::Unsupported, &[name, "Export > glTF"]);
    }
}
