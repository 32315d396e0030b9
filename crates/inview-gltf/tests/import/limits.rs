//! Files at the limits open. Those past them are refused from their JSON alone.

use inview_gltf::ErrorKind::TooLarge;
use inview_gltf::{Level, Options};
use serde_json::{Value, json};

use crate::exports::exported;
use crate::file::*;
use crate::poses::morphed;

fn chain(depth: usize) -> File {
    let links = (1..depth).map(|child| json!({"children": [child], "translation": [1, 0, 0]}));
    let mut file = File::triangle();
    file.set("nodes", links.chain([json!({"mesh": 0})]).collect::<Value>());
    file
}

/// An accessor that has no data in the file.
fn zeros(file: &mut File, count: u64) -> usize {
    file.push("accessors", json!({"componentType": FLOAT, "type": "VEC3", "count": count}))
}

#[test]
fn depth_of_nodes() {
    assert_eq!(chain(10_000).triangles(), [TRIANGLE.map(|[x, y, z]| [x + 9999.0, y, z])]);
    chain(10_001).assert_refused(TooLarge, &["nodes[10000]", "10000 levels of nodes"]);
}

#[test]
fn json_that_is_not_needed_may_have_any_depth() {
    let (open, close) = ("[".repeat(1_000_000), "]".repeat(1_000_000));
    let extras = format!(r#""extras": {open}{close}"#);
    for part in [extras.clone(), format!(r#""cameras": [{{{extras}}}]"#)] {
        read(format!(r#"{{"asset": {{"version": "2.0"}}, {part}}}"#)).unwrap();
    }
}

/// The parser would call each of these entries invalid.
fn list_of_zeros(length: usize) -> String {
    format!("[0{}]", ",0".repeat(length - 1))
}

#[test]
fn lists_are_counted_before_they_are_parsed() {
    let text = format!(r#"{{"nodes": {}}}"#, list_of_zeros(6_000_001));
    let memory = allocation_counter::measure(|| {
        assert_refused(read(&text), TooLarge, &["nodes", "6000000 entries"]);
    });
    assert!(memory.bytes_total < 1_000_000, "{memory:?}");
}

#[test]
fn so_are_the_primitives_of_all_meshes() {
    let mesh = format!(r#"{{"primitives": {}}}"#, list_of_zeros(1000));
    let text = format!(r#"{{"meshes": [{}]}}"#, vec![mesh; 6001].join(","));
    assert_refused(read(text), TooLarge, &["meshes", "6000000 primitives"]);
}

#[test]
fn textures_among_the_geometry_are_not_read() {
    let mut file = File::triangle();
    file.view(&vec![0_u8; 20_000_000]);
    file.indices(&[2, 1, 0]);
    let folder = tempfile::TempDir::new().unwrap();
    for (name, bytes) in
        [("a.bin", file.data.clone()), ("a.gltf", file.gltf("a.bin").into()), ("a.glb", file.glb())]
    {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    for name in ["a.gltf", "a.glb"] {
        let memory = allocation_counter::measure(|| {
            let level = Level::open(folder.path().join(name), &Options::default()).unwrap();
            assert_eq!(triangles(&level), [[TRIANGLE[2], TRIANGLE[1], TRIANGLE[0]]]);
        });
        assert!(memory.bytes_total < 1_000_000, "{name}: {memory:?}");
    }
}

#[test]
fn instances_and_their_names() {
    let mut file = File::triangle();
    let (many, too_many) = (zeros(&mut file, 1_000_000), zeros(&mut file, 6_000_001));
    file.instances(json!({"SCALE": too_many}))
        .assert_refused(TooLarge, &["nodes[0]", "6000000 objects"]);
    file.instances(json!({"SCALE": many})).set("nodes/0/name", "x".repeat(501));
    file.assert_refused(TooLarge, &["nodes[0]", "names"]);
}

#[test]
fn triangles_over_all_meshes() {
    let mut file = File::triangle();
    let primitives = vec![file.json["meshes"][0]["primitives"][0].clone(); 251];
    file.set("accessors/1/count", 3_000_000).set("meshes/0/primitives", primitives);
    file.assert_refused(TooLarge, &["meshes[0]: primitives[250]", "250000000 triangles"]);
}

#[test]
fn vertices_and_indices_with_no_data() {
    for accessor in ["accessors/0", "accessors/1"] {
        let mut file = File::triangle();
        file.remove(accessor, "bufferView").set(&format!("{accessor}/count"), 600_000_000);
        file.assert_refused(TooLarge, &["meshes[0]", "with no data"]);
    }
}

#[test]
fn poses_of_one_mesh() {
    let mut file = morphed(File::triangle());
    file.set("accessors/0/count", 3_000_000).set("accessors/1/count", 3_000_000);
    let nodes = (1..200).map(|weight| json!({"mesh": 0, "weights": [weight, 1, 1]}));
    file.set("nodes", nodes.collect::<Value>()).assert_refused(TooLarge, &["morphing"]);
}

#[test]
fn what_compressed_data_would_expand_to() {
    let mut file = exported("gltfpack-meshopt.glb");
    file.set("bufferViews/0/extensions/EXT_meshopt_compression/count", 1u64 << 40);
    file.assert_refused(TooLarge, &["bufferViews[0]", "bytes of buffer data"]);

    let mut file = exported("blender-draco.glb");
    let indices = file.json["meshes"][0]["primitives"][0]["indices"].clone();
    file.set(&format!("accessors/{indices}/count"), 3u64 << 30);
    file.assert_refused(TooLarge, &["meshes[0]", "triangles"]);
}
