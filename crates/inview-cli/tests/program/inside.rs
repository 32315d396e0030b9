use serde_json::{Value, json};

use crate::support::{Run, inview};

/// Not the same with x and y swapped, so that a misread column shows.
const FIELD: &str = "x,y\n0,0\n10.5,0\n10.5,4\n0,4\n";
const POINTS: &str = "x,y\n7.25,1\n10.5,2\n-1,7\n";
const ANSWERS: &str = "inside\nboundary\noutside\n";

fn inside(polygon: impl AsRef<[u8]>, points: impl AsRef<[u8]>, flags: &str) -> Run {
    let folder = tempfile::TempDir::new().unwrap();
    let files = [("zone", polygon.as_ref()), ("units", points.as_ref())].map(|(name, bytes)| {
        std::fs::write(folder.path().join(name), bytes).unwrap();
        folder.path().join(name).to_str().unwrap().to_owned()
    });
    let args = ["inside", &files[0], &files[1]].into_iter().chain(flags.split_whitespace());
    inview(&args.collect::<Vec<_>>())
}

#[test]
fn every_method_answers_and_the_convex_ones_refuse_a_star() {
    let star = "0,10\n6,-8\n-9,3\n9,3\n-6,-8\n";
    for method in ["prepared", "summed-angles", "ray-casting", "cross-products", "edge-planes"] {
        let flag = format!("--method {method}");
        assert_eq!(inside(FIELD, POINTS, &flag).ok(), ANSWERS);
        if matches!(method, "cross-products" | "edge-planes") {
            inside(star, "0,0", &flag).refused(1, "zone: the ");
        } else {
            assert_eq!(inside(star, "0,0", &flag).ok(), "outside\n");
            assert_eq!(inside(star, "0,0", &format!("{flag} --rule non-zero")).ok(), "inside\n");
        }
    }
    let expected = json!({"locations": ["inside", "boundary", "outside"]});
    assert_eq!(inside(FIELD, POINTS, "--json").json(), expected);
    assert_eq!(inside(FIELD, "x,y\n", "").ok(), "");
}

#[test]
fn points_read_the_same_however_they_were_saved() {
    let forms = [
        "7.25,1\n10.5,2\n-1,7",
        "\u{feff}x,y\r\n7.25,1\r\n10.5,2\r\n-1,7\r\n",
        "x,y\r7.25,1\r10.5,2\r-1,7\r",
        "x;y\n7.25;1\n10.5;2\n-1;7\n",
        "7,25;1\n10,5;2\n-1;7\n",
        "sep=;\n7,25;1\n10,5;2\n-1;7\n",
        "X\tY\n7,25\t1\n10,5\t2\n\u{2212}1\t7\n",
        "x,y\n\"7,25\",1\n\"10,5\",2\n-1,7\n",
        "\nx, y,\n\n7.25, 1,\n,,\n  \n1.05e1, +2,\n-1, 7,\n\n",
        "The x and y of units\nSaved,2024\n\nx (m),y (m)\n7.25,1\n10.5,2\n-1,7\n",
        "id,Latitude,Longitude,note\n1,1,7.25,\"a;b,\nc\"\n2,2,10.5,6\" nail\n3,7,-1\n",
        ",POINT_X,POINT_Y,POINT_Z\n0,7.25,1,\n1,10.5,2,\n2,-1,7,\n",
        "lon,lat,z\n7.25,1,9\n10.5,2,9\n-1,7,9\n",
        "x error,x,y\n9,7.25,1\n9,10.5,2\n9,-1,7\n",
        "well,7.25,1,dry\ngate,10.5,2,open\nmill,-1,7,old\n",
        r#"{"type": "MultiPoint", "coordinates": [[7.25, 1], [10.5, 2, 9], [-1, 7]]}"#,
    ];
    for form in forms {
        assert_eq!(inside(FIELD, form, "").ok(), ANSWERS, "{form:?}");
    }
    let utf16 = format!("\u{feff}{POINTS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, b"x,y,H\xf6he\n7.25,1,\xe4\n10.5,2,\n-1,7,\n".to_vec()] {
        assert_eq!(inside(FIELD, bytes, "").ok(), ANSWERS);
    }
}

#[test]
fn doubtful_points_are_refused_until_a_flag_settles_them() {
    for (form, cause, flags) in [
        ("1,7.25,1\n2,10.5,2\n3,-1,7", "line 1: with no header, it is unclear", "--columns 2,3"),
        ("7.25,1,30\n10.5,2,31\n-1,7,32", "line 1: with no header", "--columns 1,2"),
        ("x,y,z\n7.25,9,1\n10.5,9,2\n-1,9,7", "--columns x,z if Y is up", "--columns x,z"),
        ("x,y,z\n7.25,1,9\n10.5,2,9\n-1,7,9", "--columns x,y if Z is up", "--columns x,y"),
        ("Pos X;Pos Y;Pos Z\n7,25;9;1\n10,5;9;2\n-1;9;7", "--columns 1,3 if", "--columns 1,3"),
        ("9,7.25,1,0\n9,10.5,2,0\n9,-1,7,0", "line 1: with no header", "--columns 2,3"),
        ("v,u\n1,7.25\n2,10.5\n7,-1", "line 1: expected two numbers or a header", "--columns U,v"),
        ("v,u\n1,7.25\n2,10.5\n7,-1", "--columns names other columns", "--columns 2,1"),
        ("x,y,lon\n0,1,7.25\n0,2,10.5\n0,7,-1", "x could be \"x\" or \"lon\"", "--columns lon,y"),
        ("7.250;1\n10.500;2\n-1;7", "line 1: \"7.250\" may have decimals", "--decimal-mark point"),
        ("7,250\t1\n10,500\t2\n-1\t7", "line 1: \"7,250\" may have", "--decimal-mark comma"),
    ] {
        let field = "0,0\n10.5,0\n10.5,4\n0,4".replace(',', ";");
        let field = if flags.ends_with("comma") { field.replace('.', ",") } else { field };
        inside(&field, form, "").refused(1, cause);
        assert_eq!(inside(&field, form, flags).ok(), ANSWERS, "{form:?}");
    }
    assert_eq!(
        inside("0,0\n2000,0\n0,9", "x,y\n\"1,234.5\",0\n\"2,001\",0", "").ok(),
        "boundary\noutside\n"
    );
}

#[test]
fn decimal_commas_are_not_taken_for_separators() {
    for points in ["1,5 2,25\n3,5 1,75", "1,5|2,25", "1,5 2,25 3,5"] {
        inside("0,0\n9,0\n0,9", points, "").refused(1, "line 1: it is unclear where x ends");
    }
    assert_eq!(inside("0,0\n9,0\n0,9", "1,Unit 5,25", "--columns 1,3").ok(), "outside\n");
}

#[test]
fn a_no_break_space_sets_thousands_apart() {
    let points = "1\u{a0}234,5;0\n2\u{202f}001;0";
    assert_eq!(inside("0,0\n2000,0\n0,9", points, "").ok(), "boundary\noutside\n");
}

#[test]
fn bad_points_name_the_file_the_line_and_the_cause() {
    for (form, cause) in [
        ("", "units: it is empty"),
        ("x,y\n1,2\n\n\n3,four\n", "units: line 5: y is \"four\", which is not a number"),
        ("name,x,y\na,1,2\nb,3,4\nTotal,4,6\n", "line 4: it looks like a total"),
        ("1,2\ninf,4\n", "line 2: x is \"inf\", which is not finite"),
        ("1,2o,0\n3,4,0\n", "line 1: with no header, it is unclear"),
        ("1,2\n3,1e999\n", "line 2: y is \"1e999\", which is not finite"),
        ("1o,2\n3,4\n", "line 1: expected two numbers"),
        ("1o,2,0\n3,4,0\n", "line 1: with no header, it is unclear"),
        ("x,y\n1,5,2,5\n", "line 2: it has more cells than the 2 of line 1"),
        ("x;y\n1.5;2\n3,5;4\n", "line 3: \"3,5\" has another decimal mark"),
        ("x,y,note\n1,2,\"open\n3,4,shut\n", "line 2: a quote is never closed"),
        ("x,y,note\n1,2,\"a\nb\"\n\u{1b}[2J,4\n", "line 4: x is \"\\u{1b}[2J\""),
        (
            r#"{"type": "Polygon", "coordinates": []}"#,
            "line 1: expected points, but found a Polygon",
        ),
    ] {
        inside(FIELD, form, "").refused(1, cause);
    }
    inview(&["inside", "absent.csv", "absent.csv"]).refused(1, "cannot read absent.csv");
}

/// In the yard, on its well's edge, in the well, in the outpost, and between the two.
const AROUND_YARD: &str = "1,1\n4,3\n5,3\n21,1\n15,0\n";
const YARD_ANSWERS: &str = "inside\nboundary\noutside\ninside\noutside\n";
const YARD: [&[[i32; 2]]; 3] = [
    &[[0, 0], [10, 0], [10, 6], [0, 6]],
    &[[4, 2], [6, 2], [6, 4], [4, 4]],
    &[[20, 0], [25, 0], [20, 5]],
];

fn yard_rows(header: &str, labels: [&str; 3], is_closed: bool, between: &str) -> String {
    let rings = YARD.iter().zip(labels).map(|(ring, label)| {
        let vertices = ring.iter().cycle().take(ring.len() + usize::from(is_closed));
        vertices.map(|[x, y]| format!("{label}{x},{y}\n")).collect::<String>()
    });
    header.to_owned() + &rings.collect::<Vec<_>>().join(between)
}

#[test]
fn rings_in_csv_are_told_by_labels_or_by_closing() {
    for form in [
        yard_rows("ring,x,y\n", ["a,", "b,", "c,"], false, ""),
        yard_rows("vertex_part,vertex_part_ring,x,y\n", ["0,0,", "0,1,", "1,0,"], true, "\n"),
        yard_rows("", [""; 3], true, ""),
        yard_rows("id,x,y\n", ["1,", "2,", "3,"], true, "\n"),
    ] {
        assert_eq!(inside(&form, AROUND_YARD, "").ok(), YARD_ANSWERS, "{form}");
    }
    assert_eq!(inside("0,0\n\n10.5,0\n10.5,4\n\n0,4\n0,0\n", POINTS, "").ok(), ANSWERS);
    let terraced = "x,y,z\n0,1,0\n5,1,0\n10.5,1,0\n10.5,2,4\n5,2,4\n0,2,4";
    inside(terraced, POINTS, "")
        .refused(1, "zone: line 1: it has x, y and z; pass --polygon-columns");
    assert_eq!(inside(terraced, POINTS, "--polygon-columns x,z").ok(), ANSWERS);
    inside(b"ring,x,y\n\xe4,0,0\n", POINTS, "").refused(1, "line 2: its ring or part label");
    let overlapping = "part,x,y\n1,0,0\n1,9,0\n1,0,9\n2,0,0\n2,8,0\n2,0,8\n";
    assert_eq!(inside(overlapping, "1,1", "").ok(), "inside\n");
    for (form, cause) in [
        (yard_rows("", [""; 3], false, "\n"), "line 6: the blank row above it may start another"),
        (
            yard_rows("id,x,y\n", ["1,", "2,", "3,"], false, ""),
            "line 6: the change in column \"id\"",
        ),
        (
            "x,y\n0,0\n1,1\n0,0\n".into(),
            "zone: it holds no polygon: line 2: a ring needs 3 vertices, but this one has 2",
        ),
        ("x,y\n".into(), "zone: it holds no vertices"),
        ("x,y\r\n1,2\r\n\r\n,4\r\n".into(), "zone: line 4: x is missing"),
    ] {
        inside(form, POINTS, "").refused(1, cause);
    }
}

#[test]
fn geojson_reads_the_same_in_every_wrapping() {
    let [outline, well, outpost] = YARD;
    let raised: Vec<_> = outline.iter().cycle().take(5).map(|&[x, y]| [x, y, 99]).collect();
    let multi = json!({"type": "MultiPolygon", "coordinates": [[raised, well], [outpost]]});
    let pieces = [json!([outline, well]), json!([outpost])]
        .map(|rings| json!({"coordinates": rings, "bbox": [0, 0, 1, 1], "type": "Polygon"}));
    let feature =
        |geometry| json!({"type": "Feature", "properties": {"type": 1}, "geometry": geometry});
    let features = pieces.clone().map(feature);
    for form in [
        multi.to_string(),
        format!("\u{feff}{:#}", feature(multi.clone())).replace('\n', "\r\n"),
        json!({"type": "FeatureCollection", "crs": {}, "features": features}).to_string(),
        json!({"type": "GeometryCollection", "geometries": pieces}).to_string(),
        format!("{}\n{}\n", features[0], features[1]),
    ] {
        assert_eq!(inside(&form, AROUND_YARD, "").ok(), YARD_ANSWERS, "{form}");
    }
    // A quick JSON parser rounds this number to the next float.
    let x = "31.245270191439438";
    let sliver = format!(r#"{{"type": "Polygon", "coordinates": [[[{x},0],[{x},2],[0,1]]]}}"#);
    assert_eq!(inside(sliver, format!("{x},1"), "").ok(), "boundary\n");
}

#[test]
fn bad_geojson_names_the_line_and_the_cause() {
    let polygon = |rest: &str| format!("{{\"type\": \"Polygon\",\n\"coordinates\": {rest}}}");
    for (form, cause) in [
        (polygon("[[[0,0],[1,0],\n[null,1]]]"), "line 3: expected a position of two to four"),
        (polygon("[[[0,0],[1,0],[1e999,1]]]"), "line 2: expected a position"),
        (polygon("[[0,0],[1,0],[0,1]]"), "line 2: expected a position"),
        (polygon("[\n[[0,0],[1,0]]]"), "line 3: a ring needs 3 vertices"),
        (polygon("[]"), "it holds no polygon"),
        (polygon("[[[0,0],[1,"), "at line 2"),
        (polygon("[]").replace("Polygon", "LineString"), "line 1: a LineString has no inside"),
        (polygon("[]").replace("Polygon", "Topology"), "line 1: \"Topology\" is no GeoJSON type"),
        (polygon("null"), "it holds no polygon: line 1: a Polygon is empty"),
        ("[[0,0],[1,0],[0,1]]".into(), "line 1: expected a GeoJSON object"),
        ("{\"geometry\":".repeat(9999), "recursion limit"),
    ] {
        inside(form, POINTS, "").refused(1, cause);
    }
}

fn collection(geometries: &[Value]) -> String {
    let feature = |geometry| json!({"type": "Feature", "geometry": geometry}).to_string();
    let features: Vec<_> = geometries.iter().map(feature).collect();
    format!("{{\"type\": \"FeatureCollection\", \"features\": [{}]}}", features.join(",\n"))
}

#[test]
fn a_stray_hole_cuts_no_other_polygon() {
    let [outline, well, outpost] = YARD;
    let polygons = [json!([outline]), json!([outpost, well])];
    let features = polygons.clone().map(|rings| json!({"type": "Polygon", "coordinates": rings}));
    let rows = "part,ring,x,y\na,0,0,0\na,0,10,0\na,0,10,6\na,0,0,6\n\
                b,0,20,0\nb,0,25,0\nb,0,20,5\nb,1,4,2\nb,1,6,2\nb,1,6,4\nb,1,4,4\n";
    let multi = json!({"type": "MultiPolygon", "coordinates": polygons}).to_string();
    for form in [collection(&features), multi, rows.into()] {
        for method in ["--method prepared", "--method ray-casting"] {
            let found = inside(&form, AROUND_YARD, method).ok();
            assert_eq!(found, "inside\ninside\ninside\ninside\noutside\n", "{form}");
        }
    }
}

#[test]
fn shapes_with_no_area_are_passed_over() {
    let [outline, well, outpost] = YARD;
    let shape = |kind: &str, coordinates| json!({"type": kind, "coordinates": coordinates});
    let yard = shape("MultiPolygon", json!([[outline, well], [outpost]]));
    for (other, cause) in [
        (shape("Polygon", json!([])), "a Polygon is empty"),
        (shape("Polygon", json!(null)), "a Polygon is empty"),
        (shape("MultiPolygon", json!([])), "a MultiPolygon is empty"),
        (shape("Polygon", json!([[]])), "a ring needs 3 vertices, but this one has 0"),
        (shape("Polygon", json!([[[1, 1], [15, 0], [1, 1]], well])), "a ring needs 3"),
        (shape("Polygon", json!([outpost, [[21, 1]]])), "a ring needs 3"),
        (shape("LineString", json!([[1, 1], [15, 0]])), "a LineString has no inside"),
        (shape("Point", json!([15, 0])), "a Point has no inside"),
        (json!(null), "a Feature is empty"),
    ] {
        let run = inside(collection(&[yard.clone(), other]), AROUND_YARD, "");
        assert_eq!(run.warned(&[&format!("zone: passed over line 2: {cause}")]), YARD_ANSWERS);
    }
    let rows = yard_rows("ring,x,y\nstub,1,1\n", ["a,", "b,", "c,"], false, "");
    assert_eq!(inside(rows, AROUND_YARD, "").warned(&["line 2: a ring needs 3"]), YARD_ANSWERS);
}

#[test]
fn a_point_with_no_position_keeps_its_place() {
    let point = |coordinates| json!({"type": "Point", "coordinates": coordinates});
    let between = |middle| collection(&[point(json!([1, 1])), middle, point(json!([-1, 7]))]);
    for (form, line) in [
        ("id,x,y\na,1,1\nb,,\n,,\nc,-1,7".into(), 3),
        ("id;lat;lon\na;1;1,5\nb\nc;7;-1".into(), 3),
        ("x,y\n1,1\n,\n-1,7".into(), 3),
        ("x,y\n1,1\n\n2,\n-1,7".into(), 4),
        ("x\ty\n1\t1\nNA\t#N/A\n-1\t7".into(), 3),
        ("1,1\nNaN,nan\n-1,7".into(), 2),
        (between(json!(null)), 2),
        (between(point(json!([]))), 2),
        (between(json!({"type": "LineString", "coordinates": [[1, 1], [2, 2]]})), 2),
    ] {
        let found = inside(FIELD, &form, "").warned(&[&format!("units: passed over line {line}:")]);
        assert_eq!(found, "inside\nunknown\noutside\n", "{form}");
    }
    let found = inside(FIELD, ",\n1,1", "--json").warned(&["line 1"]);
    assert_eq!(found, "{\"locations\":[\"unknown\",\"inside\"]}\n");
    let many = inside(FIELD, format!("x,y\n{}", ",\n".repeat(25)), "");
    let warnings = [&["no position"; 10][..], &["passed over 15 more"]].concat();
    assert_eq!(many.warned(&warnings), "unknown\n".repeat(25));
}

#[test]
fn another_format_is_named_with_the_way_to_convert_it() {
    for (form, name) in [
        (&b"POLYGON ((0 0, 10 0, 10 10, 0 0))"[..], "WKT"),
        (b"SRID=4326;MultiPolygon Z(((0 0 1,10 0 1,10 10 1,0 0 1)))", "WKT"),
        (b"id,area,geometry\n1,50,\"POLYGON ((0 0, 10 0, 10 10, 0 0))\"\n", "WKT"),
        (b"\0\0\x27\x0a\0\0", "a Shapefile"),
        (b"<?xml version=\"1.0\"?>\n<kml>", "XML"),
    ] {
        let error = inside(form, POINTS, "").refused(1, &format!("zone: it is {name}"));
        assert!(error.contains("export it as GeoJSON"), "{error}");
    }
    inside(FIELD, "POINT (1 1)\nPOINT (2 2)\n", "").refused(1, "units: it is WKT");
}
