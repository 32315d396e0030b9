//! Names the other 3D formats that people try, so that a refusal can say what to do.

use crate::Error;
use crate::error::{invalid, unsupported};

/// Enough of a file's start to get past an exporter's comments.
pub(crate) const HEAD_BYTES: u64 = 4096;

const SIGNATURES: &[(&[u8], &str)] = &[
    (b"Kaydara FBX", "FBX"),
    (b"; FBX", "FBX"),
    (b"solid", "STL"),
    (b"ply", "PLY"),
    (b"BLENDER", "Blender"),
    (b"#usda", "USD"),
    (b"PXR-USDC", "USD"),
];
const OBJ_KEYWORDS: &[&str] = &["v", "mtllib", "usemtl"];

/// The error for a file of `length` bytes that starts with `head`, and is not glTF.
pub(crate) fn refusal(head: &[u8], length: u64) -> Error {
    match format(head, length) {
        Some(name) => unsupported(format_args!(
            "it is in the {name} format, and only glTF is read; open it in Blender and choose \
             File > Export > glTF 2.0"
        )),
        None => invalid("not glTF, which starts with a GLB header or a JSON object in UTF-8"),
    }
}

fn format(head: &[u8], length: u64) -> Option<&'static str> {
    let text = String::from_utf8_lossy(head);
    let signed = SIGNATURES.iter().find(|(start, _)| head.trim_ascii_start().starts_with(start));
    let mut keywords = text.lines().filter_map(|line| line.split_whitespace().next());
    // Binary STL has no signature: 80 bytes of any text, a count, and 50 bytes for each triangle.
    let triangles = head.get(80..).and_then(<[u8]>::first_chunk).map(|&it| u32::from_le_bytes(it));
    let guesses = [
        (triangles.is_some_and(|count| length == 84 + 50 * u64::from(count)), "STL"),
        (text.contains("<COLLADA"), "COLLADA"),
        (keywords.any(|keyword| OBJ_KEYWORDS.contains(&keyword)), "OBJ"),
    ];
    let guess = guesses.into_iter().find_map(|(fits, name)| fits.then_some(name));
    signed.map(|&(_, name)| name).or(guess)
}
