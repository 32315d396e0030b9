//! Any bytes are either refused, or give finite points and a polygon on which the methods agree.
#![no_main]

#[path = "../../../crates/inview-cli/src/plane_files/mod.rs"]
mod plane_files;

use inview::polygon::Method;
use libfuzzer_sys::fuzz_target;
use plane_files::{DecimalMark, Hints, Reading, read_points, read_polygon};

fuzz_target!(|bytes: &[u8]| {
    let told = Hints {
        columns: Some(["2".into(), "1".into()]),
        decimal_mark: Some(DecimalMark::Comma),
        ..Hints::default()
    };
    for hints in [Hints::default(), told] {
        let read = read_points(bytes, &hints).map(|reading| reading.value).unwrap_or_default();
        let mut points: Vec<_> = read.into_iter().flatten().collect();
        assert!(points.as_flattened().iter().all(|value| value.is_finite()));
        points.push([1.0, 1.0]);
        if let Ok(Reading { value: polygon, passed_over }) = read_polygon(bytes, &hints) {
            assert!(passed_over.iter().all(|note| note.starts_with("line ")));
            let plain = polygon.locate_all_by(Method::RayCasting, &points);
            assert_eq!(polygon.prepare().locate_all(&points), plain);
        }
    }
});
