//! Materials, and the extensions that a file requires.

use inview::Surface::{OneSided, SeeThrough, TwoSided};
use inview_gltf::{ErrorKind, Level, Options};
use serde_json::json;

use crate::file::{FLOAT, File, TRIANGLE, assert_refused};

#[test]
fn only_what_is_drawn_opaque_may_occlude() {
    let extended = |name: &str, value| json!({"extensions": {name: value}});
    for (material, surface) in [
        (json!({}), OneSided),
        (json!({"doubleSided": true}), TwoSided),
        (json!({"pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0]}}), OneSided),
        // With no `pbrMetallicRoughness`, a mask is a placeholder whose holes are unknown.
        (json!({"alphaMode": "MASK"}), SeeThrough),
        (json!({"alphaMode": "BLEND", "doubleSided": true}), SeeThrough),
        (json!({"technique": 0}), SeeThrough),
        (extended("KHR_materials_transmission", json!({"transmissionFactor": 0.1})), SeeThrough),
        (extended("KHR_materials_transmission", json!({})), OneSided),
        (
            extended("KHR_materials_diffuse_transmission", json!({"diffuseTransmissionFactor": 1})),
            SeeThrough,
        ),
        (extended("ADOBE_materials_thin_transparency", json!({})), SeeThrough),
    ] {
        let level =
            File::triangle().set("materials", json!([material])).primitive("material", 0).read();
        assert_eq!(level.meshes[0].parts[0].surface, surface, "{material}");
    }
    assert_eq!(File::triangle().read().meshes[0].parts[0].surface, OneSided);
}

#[test]
fn a_masked_material_is_opaque_only_if_it_surely_passes_its_cutoff() {
    let alpha = |alpha| json!({"baseColorFactor": [1, 1, 1, alpha]});
    let glass = json!({"KHR_materials_transmission": {"transmissionFactor": 1}});
    for (mut material, surface) in [
        (json!({"pbrMetallicRoughness": {}}), OneSided),
        (json!({"doubleSided": true, "alphaCutoff": 1}), TwoSided),
        (json!({"alphaCutoff": 1.01}), SeeThrough),
        (json!({"pbrMetallicRoughness": alpha(0.5)}), OneSided),
        (json!({"pbrMetallicRoughness": alpha(0.49)}), SeeThrough),
        (json!({"pbrMetallicRoughness": alpha(0.3), "alphaCutoff": 0.2}), OneSided),
        (json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}), SeeThrough),
        (json!({"pbrMetallicRoughness": {"metallicRoughnessTexture": {"index": 0}}}), OneSided),
        (json!({"extensions": {"KHR_materials_pbrSpecularGlossiness": {}}}), SeeThrough),
        (json!({"extensions": {"KHR_techniques_webgl": {"technique": 0}}}), SeeThrough),
        (json!({"extensions": {"NV_materials_mdl": {}}}), SeeThrough),
        (json!({"extensions": {"KHR_materials_unlit": {}}}), OneSided),
        (json!({"extensions": glass}), SeeThrough),
        // A fault of appearance leaves the alpha unknown, and does not stop culling.
        (json!({"alphaCutoff": "half"}), SeeThrough),
        (json!({"pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1]}}), SeeThrough),
        (json!({"pbrMetallicRoughness": []}), SeeThrough),
    ] {
        material["alphaMode"] = json!("MASK");
        material.as_object_mut().unwrap().entry("pbrMetallicRoughness").or_insert(json!({}));
        let level =
            File::triangle().set("materials", json!([material])).primitive("material", 0).read();
        assert_eq!(level.meshes[0].parts[0].surface, surface, "{material}");
    }
}

#[test]
fn vertex_colours_with_alpha_may_cut_holes_in_a_masked_material() {
    let mut file = File::triangle();
    let rgb = file.accessor(FLOAT, &[[1.0_f32; 3]; 3]);
    let rgba = file.accessor(FLOAT, &[[1.0_f32, 1.0, 1.0, 0.0]; 3]);
    for (mode, colors, surface) in [
        ("MASK", rgb, OneSided),
        ("MASK", rgba, SeeThrough),
        ("MASK", 99, SeeThrough),
        ("OPAQUE", rgba, OneSided),
    ] {
        let material = json!({"alphaMode": mode, "pbrMetallicRoughness": {}});
        file.set("materials", json!([material])).primitive("material", 0);
        let level = file.primitive("attributes/COLOR_0", colors).read();
        assert_eq!(level.meshes[0].parts[0].surface, surface, "{mode}, accessor {colors}");
    }
}

#[test]
fn a_material_that_is_named_as_solid_occludes() {
    let glass = json!({"KHR_materials_transmission": {"transmissionFactor": 1}});
    let materials = json!([
        {"name": "wall", "alphaMode": "BLEND"},
        {"name": "wall", "extensions": glass, "doubleSided": true},
        {"name": "door", "alphaMode": "BLEND"},
        {"name": "mist", "alphaMode": "BLEND"},
        {"name": 7, "alphaMode": "BLEND"},
    ]);
    let options = Options::default().solid_material("wall").solid_material("DOOR");
    for (index, surface) in
        [OneSided, TwoSided, OneSided, SeeThrough, SeeThrough].iter().enumerate()
    {
        let file =
            File::triangle().set("materials", materials.clone()).primitive("material", index).glb();
        let level = Level::from_bytes(&file, &options).unwrap();
        assert_eq!(level.meshes[0].parts[0].surface, *surface, "material {index}");
        assert_eq!(level.meshes[0].parts[0].material, Some(index));
        assert_eq!(level.material_names[3..], [Some("mist".into()), None]);
    }
}

#[test]
fn a_solid_material_that_the_file_lacks_is_refused() {
    let (mut file, options) = (File::triangle(), Options::default().solid_material("Wall"));
    let words = ["no material \"Wall\"; the file has none with a name"];
    assert_refused(Level::from_bytes(&file.glb(), &options), ErrorKind::NoSuchMaterial, &words);
    // Either of two could be meant.
    file.set("materials", json!([{"name": "wall"}, {}, {"name": "WALL"}, {"name": "wall"}]));
    let words = ["no material \"Wall\"; the file has \"WALL\", \"wall\""];
    assert_refused(Level::from_bytes(&file.glb(), &options), ErrorKind::NoSuchMaterial, &words);
}

#[test]
fn extensions_of_appearance_and_optional_ones_do_not_stop_culling() {
    let mut file = File::triangle();
    file.set(
        "extensionsRequired",
        ["KHR_technique_webgl", "KHR_texture_basisu", "KHR_lights_punctual"],
    );
    file.set("extensionsUsed", ["ACME_portals"]).set("nodes/0/extensions/ACME_portals", 1);
    assert_eq!(file.triangles(), [TRIANGLE]);
}

#[test]
fn an_unknown_required_extension_is_named_before_any_fault_that_it_may_explain() {
    let mut file = File::triangle();
    file.set("extensionsRequired", ["KHR_materials_unlit", "ACME_portals"]);
    let words = ["extensionsRequired: no support for ACME_portals"];
    file.assert_refused(ErrorKind::Unsupported, &words);
    file.set("nodes/0/mesh", "portal").assert_refused(ErrorKind::Unsupported, &words);
}
