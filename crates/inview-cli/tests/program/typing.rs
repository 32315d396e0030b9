//! Arguments as people type and paste them.

use serde_json::json;

use crate::support::{Yard, inview};

#[test]
fn a_vector_may_be_pasted_from_a_console() {
    let matrix = |eye| inview(&["matrix", "--json", "--eye", eye, "--target", "0,0,0"]);
    let expected = matrix("1,-2.5,3").ok();
    for eye in [
        "(1.00, -2.50, 3.00)",
        "[ 1, -2.5, 3 ]",
        "1 -2.5 3",
        "X=1.000 Y=-2.500 Z=3.000",
        "(X=1.000000,Y=-2.500000,Z=3.000000)",
        "Vec3(1.0, -2.5, 3.0)",
        "<Vector (1.0000, -2.5000, 3.0000)>",
        "_Vector3 {x: 1, y: -2.5, z: 3}",
        "{X: 1 Y: -2.5 Z: 3}",
        r#"{"z": 3, "y": -2.5, "x": 1}"#,
    ] {
        assert_eq!(matrix(eye).ok(), expected, "{eye}");
    }
    for (eye, cause) in [
        ("(1,00, 2,00, 3,00)", "expected 3 numbers"),
        ("1,5 2", "\"5 2\" is not a number"),
        ("P=0 Y=90 R=0", "labelled X, Y, Z"),
        ("X=1,5 Y=2 Z=3", "labelled X, Y, Z"),
        ("X=1 Y=2 Z=3 W=4", "labelled X, Y, Z"),
        ("(1, 2, 3", "\"(1\" is not a number"),
    ] {
        matrix(eye).refused(2, cause);
    }
}

#[test]
fn names_may_be_in_any_letter_case() {
    let flags = "--json --camera FRONT --why Crate --effort Tight --method RASTER --simd Scalar";
    let view = &Yard::new().run("Cull", flags).json()["views"][0];
    assert_eq!([&view["camera"], &view["why"][0]["node"]], [5, 3]);

    let yard = Yard::edited(|gltf| gltf["nodes"][6]["name"] = json!("Front"));
    assert_eq!(yard.run("cull", "--json --camera Front").json()["views"][0]["camera"], 6);
    yard.run("cull", "--camera FRONT").refused(1, "choose by node: 5, 6");
}

#[test]
fn the_scene_may_follow_the_positions() {
    let yard = Yard::new();
    for place in ["--pixel 960,540", "--pixel 1,1 960,540", "--lasso 900,500 1000,500 960,600"] {
        let flags = format!("--camera front {place}");
        let last: Vec<_> =
            ["pick"].into_iter().chain(flags.split(' ')).chain([&*yard.scene]).collect();
        let printed = inview(&last).ok();
        assert!(
            printed.contains("statue") && printed == yard.run("pick", &flags).ok(),
            "{printed}"
        );
    }
    inview(&["pick", "--pixel", "1,1", "absent.glb"]).refused(1, "absent.glb");
    yard.run("pick", "--pixel 1,1 2,two").refused(2, "\"two\" is not a number");
}
