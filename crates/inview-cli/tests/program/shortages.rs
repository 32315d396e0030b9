//! A lack of memory or of disk space is an error like any other.

use std::fs::{self, File};
use std::process::Command;

use serde_json::json;

use crate::support::{Run, Yard, finish, program};

fn cull_with_memory(yard: &Yard, megabytes: u32) -> Run {
    let script = format!(r#"ulimit -d {} && exec "$@""#, megabytes * 1024);
    let program = env!("CARGO_BIN_EXE_inview");
    finish(Command::new("sh").args(["-c", &script, "sh", program, "cull", &yard.scene, "--json"]))
}

#[test]
fn with_any_memory_a_terrain_is_culled_or_refused() {
    const SIDE: u32 = 250;
    let corner = |x: u32, z: u32| [x as f32, ((x * x + z * 7) % 5) as f32 - 9.0, -(z as f32)];
    let steps = [[0, 0], [1, 0], [0, 1], [1, 0], [1, 1], [0, 1]];
    let cell = |at: u32| steps.map(|[x, z]| corner(at % SIDE + x, at / SIDE + z));
    let bytes: Vec<_> =
        (0..SIDE * SIDE).flat_map(cell).flatten().flat_map(f32::to_le_bytes).collect();
    let yard = Yard::edited(|gltf| {
        gltf["buffers"][0]["byteLength"] = json!(bytes.len());
        gltf["bufferViews"][0]["byteLength"] = json!(bytes.len());
        gltf["accessors"][0]["count"] = json!(bytes.len() / 12);
    });
    fs::write(yard.path("square.bin"), bytes).unwrap();
    for (refusals, megabytes) in (8..400).step_by(4).enumerate() {
        let run = cull_with_memory(&yard, megabytes);
        if run.code == Some(0) {
            return assert!(refusals > 0);
        }
        // With too little for a thread's stack, the cause is in the system's words.
        assert_eq!(run.refused(1, "error: ").lines().count(), 1);
    }
    panic!("400 MB was not enough");
}

/// The lists of these views would take 160 MB together.
#[test]
fn memory_does_not_grow_with_objects_times_cameras() {
    let yard = Yard::edited(|gltf| {
        gltf["materials"] = json!([{"alphaMode": "BLEND"}]);
        gltf["meshes"][0]["primitives"][0]["material"] = json!(0);
        let panes = vec![json!({"mesh": 0, "translation": [0, 0, -9]}); 4000];
        gltf["nodes"] = json!([panes, vec![json!({"camera": 0}); 1700]].concat());
    });
    let printed = cull_with_memory(&yard, 48).ok();
    assert_eq!(printed.matches(",3999]").count(), 1700);
}

#[test]
fn a_full_disk_is_no_panic() {
    let (yard, full) = (Yard::new(), || File::create("/dev/full").unwrap());
    assert_eq!(finish(program().args(["cull", "absent.glb"]).stderr(full())).code, Some(1));
    assert_eq!(finish(program().arg("cull").stderr(full())).code, Some(2));
    for flags in [&[][..], &["--json"]] {
        finish(program().args(["cull", &yard.scene]).args(flags).stdout(full()))
            .refused(1, "No space");
    }
    let warns = Yard::edited(|gltf| gltf["nodes"][6]["camera"] = json!(9));
    assert_eq!(finish(program().args(["cull", &warns.scene]).stderr(full())).code, Some(0));
}
