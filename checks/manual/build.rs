//! Joins each page's Rust blocks into one test, as a reader would paste them into one `main`.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

/// The file that the manual calls `level.glb`.
const LEVEL: &str = "../../crates/inview-gltf/tests/exports/blender.glb";

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    let mut tests = String::new();
    for entry in fs::read_dir("../../docs")? {
        let page = entry?.path();
        if page.extension().is_none_or(|extension| extension != "md") {
            continue;
        }
        let text = fs::read_to_string(&page)?;
        let code: String = text.split("```").filter_map(|part| part.strip_prefix("rust")).collect();
        if !code.is_empty() {
            let name = page.file_prefix().ok_or("no name")?.to_string_lossy().replace('-', "_");
            tests += &format!(
                "#[test]
                fn {name}() -> Result<(), Box<dyn std::error::Error>> {{
                    std::env::set_current_dir(env!(\"OUT_DIR\"))?;
                    {code}
                    Ok(())
                }}\n"
            );
        }
    }
    assert!(!tests.is_empty(), "the manual has no Rust code");
    fs::write(out.join("pages.rs"), tests)?;
    fs::copy(LEVEL, out.join("level.glb"))?;
    println!("cargo::rerun-if-changed=../../docs\ncargo::rerun-if-changed={LEVEL}");
    Ok(())
}
