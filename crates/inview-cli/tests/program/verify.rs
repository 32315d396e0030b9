use serde_json::json;

use crate::support::{Yard, row};

#[test]
fn the_culler_passes() {
    let table = Yard::new().run("verify", "--size 320x180").ok();
    assert_eq!(row(&table, "node 5 \"front\""), ["3", "3", "0"]);
    assert!(table.contains("Every object that owns a pixel at 320x180 was kept."), "{table}");
}

#[test]
fn corner_rays_fail_and_what_they_lose_is_named() {
    let yard = Yard::new();
    let run = yard.run("verify", "--size 320x180 --method corner-rays");
    assert_eq!(run.code, Some(1), "{run:?}");
    assert!(run.stdout.contains("node 2 \"statue\", which owns 448 px"), "{run:?}");
    let run = yard.run("verify", "--size 320x180 --method corner-rays --json");
    let report: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((run.code, &report["wrongly_hidden"]), (Some(1), &json!(1)));
    assert_eq!(
        report["views"][0]["wrongly_hidden"],
        json!([{"node": 2, "pixels": 448, "offset": [0.0, 0.0]}])
    );
}

#[test]
fn random_views_need_no_camera_and_can_be_had_again() {
    let yard = Yard::without_cameras();
    yard.run("verify", "").refused(1, "no camera");
    let verify = |flags: &str| yard.run("verify", &format!("--size 160x90 --json {flags}")).json();
    let report = verify("--random-views 6");
    assert_eq!(report, verify("--random-views 6"));
    assert_ne!(report, verify("--random-views 6 --seed 2"));
    let views = report["views"].as_array().unwrap();
    assert!(views.len() == 6 && views.iter().any(|view| view["own_pixels"] != 0));
    for view in views {
        let again = &verify(view["flags"].as_str().unwrap())["views"][0];
        assert_eq!([&again["own_pixels"], &again["kept"]], [&view["own_pixels"], &view["kept"]]);
    }
}

#[test]
fn what_shows_only_between_centres_is_checked_too() {
    // The gap is 0.66 pixels wide, and lies between two columns of centres.
    let yard = Yard::edited(|gltf| {
        gltf["nodes"][0]["translation"][0] = json!(-10.01);
        gltf["nodes"][1]["translation"][0] = json!(10.01);
    });
    let verify =
        |flags| yard.run("verify", &format!("--size 320x180 --camera front --json {flags}"));
    let at_centres = verify("--method corner-rays --samples 1").json();
    assert_eq!([&at_centres["samples"], &at_centres["views"][0]["own_pixels"]], [1, 2]);
    assert_eq!(verify("--samples 16").json()["views"][0]["own_pixels"], 3);

    let run = verify("--method corner-rays --samples 16");
    assert_eq!(run.code, Some(1), "{run:?}");
    let report: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    let loss = &report["views"][0]["wrongly_hidden"][0];
    assert_eq!(loss["node"], 2);
    assert!((loss["offset"][0].as_f64().unwrap().abs() - 0.5).abs() < 0.33, "{loss}");
    assert_eq!(run.stdout, verify("--method corner-rays --samples 16").stdout);
    assert_ne!(run.stdout, verify("--method corner-rays --samples 16 --sample-seed 2").stdout);
    verify("--samples 0").refused(2, "--samples");
}
