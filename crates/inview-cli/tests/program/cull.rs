use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Yard, inview, program, row};

fn lists(report: &Value) -> Value {
    report["views"].as_array().unwrap().iter().map(|view| view["visible"].clone()).collect()
}

#[test]
fn json_gives_each_cameras_nodes_counts_and_times() {
    let report = Yard::new().run("cull", "--json").json();
    assert_eq!(lists(&report), json!([[0, 1, 2], [4]]));
    assert_eq!(report["scene"], json!({"objects": 5, "triangles": 10}));
    let front = &report["views"][0];
    assert_eq!([&front["camera"], &front["name"]], [&json!(5), &json!("front")]);
    assert_eq!(front["in_frustum"], json!({"objects": 4, "triangles": 8}));
    assert_eq!(front["kept"], json!({"objects": 3, "triangles": 6}));
    assert!(front["ms"].as_f64().unwrap() > 0.0 && report["setup_ms"].as_f64().unwrap() > 0.0);
}

#[test]
fn the_table_gives_the_same_counts() {
    let table = Yard::new().run("cull", "").ok();
    assert!(table.starts_with("5 objects and 10 triangles"), "{table}");
    assert_eq!(row(&table, "node 5 \"front\"")[..4], ["4", "3", "8", "6"]);
    assert_eq!(row(&table, "mean")[..4], ["3", "2", "5", "4"]);
}

#[test]
fn the_methods_differ_and_the_other_settings_do_not() {
    let yard = Yard::new();
    let cull = |flags: &str| lists(&yard.run("cull", &format!("--json {flags}")).json());
    assert_eq!(cull("--method frustum")[0], json!([0, 1, 2, 3]));
    assert_eq!(cull("--method corner-rays")[0], json!([0, 1]));
    let others = ["--effort quick", "--effort tight", "--threads 3 --repeat 2", "--size 333x187"];
    let levels = crate::simd::levels().map(|level| format!("--simd {level}"));
    for flags in levels.chain(others.map(String::from)) {
        assert_eq!(cull(&flags), json!([[0, 1, 2], [4]]), "{flags}");
    }
}

#[test]
fn a_camera_comes_from_the_file_or_the_flags() {
    let yard = Yard::new();
    let cull = |flags: &str| lists(&yard.run("cull", &format!("--json {flags}")).json());
    assert_eq!(cull("--camera back"), json!([[4]]));
    assert_eq!(cull("--camera 6"), json!([[4]]));
    assert_eq!(cull("--eye 4,0,-6 --target 4,0,-10 --fov 20"), json!([[3]]));
    assert_eq!(cull("--eye -1,0,0 --target -1,0,-1 --ortho-height 9"), json!([[0, 1, 2]]));
}

#[test]
fn a_scene_with_no_camera_suggests_flags_that_work() {
    let yard = Yard::without_cameras();
    let message = yard.run("cull", "").refused(1, "no camera");
    let flags = &message[message.find("--eye").unwrap()..];
    let report = yard.run("cull", &format!("--json {flags}")).json();
    assert_eq!(report["views"][0]["in_frustum"]["objects"], 5);
}

#[test]
fn why_names_what_hides_a_node() {
    let yard = Yard::new();
    let text = yard.run("cull", "--why crate").ok();
    assert!(text.contains("from node 5 \"front\": hidden by node 1 \"right wall\""), "{text}");
    assert!(text.contains("from node 6 \"back\": outside"), "{text}");
    let why = &yard.run("cull", "--why 3 --json").json()["views"][0]["why"][0];
    assert_eq!([&why["node"], &why["hidden_by"]], [&json!(3), &json!([1])]);
    assert_eq!(why["kept"], false);
    let why = &yard.run("cull", "--why statue --json").json()["views"][0]["why"][0];
    assert_eq!([&why["verdict"], &why["kept"]], [&json!("visible"), &json!(true)]);
    yard.run("cull", "--why front").refused(1, "\"front\"");
    yard.run("cull", "--why crate --method corner-rays").refused(1, "corner-rays");
}

/// The left wall deforms, and the right one is of blended "plaster".
fn yard_with_walls_that_hide_nothing() -> Yard {
    Yard::edited(|gltf| {
        let mesh =
            |key: &str, value| json!({"primitives": [{"attributes": {"POSITION": 0}, key: value}]});
        let meshes = gltf["meshes"].as_array_mut().unwrap();
        meshes.extend([mesh("targets", json!([{}])), mesh("material", json!(0))]);
        gltf["materials"] = json!([{"name": "plaster", "alphaMode": "BLEND"}]);
        gltf["nodes"][0]["mesh"] = json!(1);
        gltf["nodes"][0]["scale"][1] = json!(9);
        gltf["nodes"][1]["mesh"] = json!(2);
        let shed = json!({"mesh": 2, "translation": [0, 0, 20], "scale": [2, 2, 1]});
        gltf["nodes"].as_array_mut().unwrap().push(shed);
        // The statue goes behind the left wall. The tree is see-through too, but small.
        gltf["nodes"][2]["translation"][0] = json!(-4);
        gltf["nodes"][4]["mesh"] = json!(2);
    })
}

#[test]
fn why_names_what_a_kept_node_is_behind() {
    let yard = yard_with_walls_that_hide_nothing();
    for (node, wall, name, reason) in [(2, 0, "left", "deforming"), (3, 1, "right", "see-through")]
    {
        let words = format!("kept: it is behind node {wall} \"{name} wall\" ({reason})");
        let text = yard.run("cull", &format!("--why {node}")).ok();
        assert!(text.contains(&format!("from node 5 \"front\": {words}\n")), "{text}");
        let report = yard.run("cull", &format!("--why {node} --json")).json();
        let behind = json!([{"node": wall, "reason": reason}]);
        assert_eq!(
            report["views"][0]["why"],
            json!([{"node": node, "kept": true, "verdict": words, "hidden_by": [], "behind": behind}])
        );
    }
}

#[test]
fn why_says_when_only_a_nodes_box_shows() {
    // The statue is a triangle, and only the empty corner of its box rises above the wall.
    let yard = Yard::edited(|gltf| {
        let half = json!({"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"});
        gltf["accessors"].as_array_mut().unwrap().push(half);
        let triangle = json!({"primitives": [{"attributes": {"POSITION": 1}}]});
        gltf["meshes"].as_array_mut().unwrap().push(triangle);
        gltf["nodes"] = json!([
            {"mesh": 1, "translation": [-0.2, 0, -5], "scale": [2, 2, 1]},
            {"mesh": 1, "name": "statue", "translation": [0, 0, -10]},
            {"camera": 0},
        ]);
    });
    let why = &yard.run("cull", "--why statue --json").json()["views"][0]["why"][0];
    assert_eq!([&why["verdict"], &why["kept"]], [&json!("kept: its box shows"), &json!(true)]);
}

#[test]
fn the_last_line_names_large_objects_that_hide_nothing() {
    let yard = yard_with_walls_that_hide_nothing();
    let last_line = |flags| yard.run("cull", flags).ok().lines().last().unwrap().to_owned();
    assert_eq!(
        last_line(""),
        "3 large objects hide nothing: node 1 \"right wall\" (see-through, material \"plaster\"), \
         node 0 \"left wall\" (deforming) and others. If a material is in fact opaque, \
         pass --solid-material NAME."
    );
    assert_eq!(
        last_line("--solid-material plaster"),
        "1 large object hides nothing: node 0 \"left wall\" (deforming)."
    );
    assert_eq!(
        yard.run("cull", "--json").json()["non_occluders"],
        json!({"count": 3, "largest": [
            {"node": 1, "reason": "see-through", "materials": ["plaster"]},
            {"node": 0, "reason": "deforming", "materials": []},
        ]})
    );
    assert!(!Yard::new().run("cull", "").ok().contains("large object"));
}

#[test]
fn each_instance_has_its_own_verdict() {
    let yard = Yard::edited(|gltf| {
        // The square's corners serve as the places too: three of the six are behind the wall.
        gltf["nodes"] = json!([
            {"mesh": 0, "translation": [-10, 0, -5], "scale": [10, 10, 1]},
            {"mesh": 0, "translation": [-1, 0, -10], "scale": [2, 2, 2],
             "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}},
            {"camera": 0},
        ]);
    });
    let view = &yard.run("cull", "--json").json()["views"][0];
    assert_eq!(view["visible"], json!([0, 1]));
    assert_eq!(view["visible_instances"], json!([[1, 1], [1, 2], [1, 4]]));
}

#[test]
fn the_picture_shows_each_verdict_at_any_shape_of_view() {
    let yard = Yard::new();
    let path = yard.path("picture.png");
    for size in ["1920x1080", "5x300"] {
        inview(&["cull", &yard.scene, "--camera", "front", "--size", size, "--picture", &path])
            .ok();
        let picture = image::open(&path).unwrap().into_rgb8();
        let on_the_map = |color: [u8; 3]| {
            picture.enumerate_pixels().any(|(x, y, pixel)| x > 900 && y > 40 && pixel.0 == color)
        };
        let [kept, hidden] = [[16, 104, 220], [238, 140, 52]].map(on_the_map);
        assert!(kept && (hidden || size == "5x300"), "{size}");
    }
    let nowhere = yard.path("no such folder/picture.png");
    inview(&["cull", &yard.scene, "--picture", &nowhere]).refused(1, "cannot write");
}

#[test]
fn a_failed_run_leaves_the_old_picture() {
    let yard = Yard::new();
    let path = yard.path("picture.png");
    std::fs::write(&path, "old").unwrap();
    inview(&["cull", &yard.scene, "--picture", &path, "--camera", "side"]).refused(1, "\"side\"");
    assert_eq!(std::fs::read(&path).unwrap(), b"old");
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    let yard = Yard::new();
    inview(&["cull", &yard.path("missing.glb")]).refused(1, "missing.glb");
    yard.run("cull", "--eye 1,2,3 --target 1,2,3").refused(1, "target");
    yard.run("cull", "--size 9000x9").refused(1, "8192");
    let foreign = if cfg!(target_arch = "aarch64") { "avx2" } else { "neon" };
    yard.run("cull", &format!("--simd {foreign}")).refused(1, "lacks");
    for flags in
        ["--simd mmx", "--threads 0", "--repeat 0", "--size 7", "--eye 1,2,3", "--effort 3"]
    {
        yard.run("cull", flags).refused(2, "--");
    }
    let remote = Yard::edited(|gltf| gltf["nodes"][3]["translation"][0] = json!(1e30));
    assert!(remote.run("cull", "").refused(1, "nodes[3]").contains("yard.gltf"));
}

#[test]
fn names_cannot_control_the_terminal() {
    const NAME: &str = "é\u{1b}[2J\u{9b}2J\u{7f}\"\n";
    let yard =
        Yard::edited(|gltf| (0..7).for_each(|node| gltf["nodes"][node]["name"] = json!(NAME)));
    let is_code = |character: char| character.is_control() && character != '\n';
    for flags in ["--why 3", "--why 3 --json", "--camera none"] {
        let run = yard.run("cull", flags);
        let text = run.stdout + &run.stderr;
        assert!(text.contains('é') && !text.contains(is_code), "{text:?}");
    }
    assert_eq!(yard.run("cull", "--json").json()["views"][0]["name"], NAME);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let yard = Yard::new();
    for flags in [&[][..], &["--json"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = program();
        command.args(["cull", &yard.scene]).args(flags).stdout(writer).stderr(Stdio::piped());
        let output = command.output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}
