//! Containers, JSON, buffers and the files that they name.

use std::fs;
use std::io::ErrorKind::WouldBlock;
use std::net::TcpListener;
use std::path::Path;

use inview_gltf::{Error, ErrorKind, Level, Options};
use serde_json::json;
use tempfile::tempdir;

use crate::file::{File, TRIANGLE, assert_refused, glb, read, triangles};

/// The data of [`File::triangle`].
const BASE64: &str = "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAAAAABAAIAAAA=";

fn embedded() -> String {
    File::triangle().gltf(&format!("data:application/octet-stream;base64,{BASE64}"))
}

fn write(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

/// Saves a scene whose buffer is at `uri`, and opens it.
fn open(path: &Path, uri: &str, allow_outside: bool) -> Result<Level, Error> {
    write(path, File::triangle().gltf(uri));
    Level::open(path, &Options::default().allow_outside_files(allow_outside))
}

#[track_caller]
fn assert_is_the_triangle(level: Result<Level, Error>) {
    assert_eq!(triangles(&level.unwrap()), [TRIANGLE]);
}

#[test]
fn embedded_buffers() {
    let file = File::triangle();
    let escaped: String = file.data.iter().map(|byte| format!("%{byte:02X}")).collect();
    for uri in [
        format!("data:application/octet-stream;base64,{BASE64}"),
        format!("data:application/gltf-buffer;base64,{}", BASE64.trim_end_matches('=')),
        format!("DATA:;base64,{}", BASE64.replace('=', "%3D")),
        format!("data:application/octet-stream,{escaped}"),
    ] {
        assert_is_the_triangle(read(file.gltf(&uri)));
    }
    assert_refused(
        read(file.gltf("data:;base64,@@@@")),
        ErrorKind::Invalid,
        &["buffers[0]", "base64"],
    );
}

#[test]
fn external_buffers_by_any_spelling_in_any_folder() {
    let root = tempdir().unwrap();
    let folder = root.path().join("Мои уровни #1");
    for (name, uri) in [
        ("plain.bin", "./plain.bin"),
        ("two words.bin", "two%20words.bin"),
        ("two words.bin", "two words.bin"),
        ("château 城.bin", "château 城.bin"),
        ("château 城.bin", "ch%C3%A2teau%20%E5%9F%8E.bin"),
        ("100%+#.BIN", "100%25+%23.BIN"),
        ("data/deep.bin", "data/../data/deep.bin"),
        ("data/deep.bin", "data\\deep.bin"),
    ] {
        write(&folder.join(name), File::triangle().data);
        assert_is_the_triangle(open(&folder.join("Niveau été.GLTF"), uri, false));
    }
}

#[test]
fn content_decides_the_format_whatever_the_name() {
    let folder = tempdir().unwrap();
    for name in ["LEVEL.GLB", "level.Gltf", "level"] {
        for bytes in [File::triangle().glb(), embedded().into_bytes()] {
            write(&folder.path().join(name), bytes);
            assert_is_the_triangle(Level::open(folder.path().join(name), &Options::default()));
        }
    }
}

#[test]
fn json_in_every_spelling_that_the_specification_allows() {
    let text = embedded();
    for (old, new) in [
        ("{\n  \"", "\u{feff}{\n  \""),
        ("\n", "\r\n"),
        ("\"count\": 3", "\"count\": 3.0"),
        ("\"count\": 3", "\"count\": 0.3e1"),
        ("\"count\": 3", "\"count\": 99, \"count\": 3"),
        ("\"mesh\"", "\"\\u006desh\""),
        ("\"2.0\"", "\"2.1\""),
        ("\"mesh\"", "\"extras\": {\"[{\\\"\": [null, 1e999]}, \"mesh\""),
    ] {
        let times = if old == "\n" { usize::MAX } else { 1 };
        assert!(text.contains(old));
        assert_is_the_triangle(read(text.replacen(old, new, times)));
    }
}

#[test]
fn glb_with_a_byte_order_mark_zero_padding_or_more_chunks() {
    let file = File::triangle();
    for text in [format!("\u{feff}{}", file.json), format!("{}\0\0\0", file.json)] {
        assert_is_the_triangle(read(glb(&[
            (b"JSON", text.as_bytes()),
            (b"BIN\0", &file.data),
            (b"MORE", b"?"),
        ])));
    }
    assert_is_the_triangle(read(glb(&[(b"JSON", embedded().as_bytes())])));
}

#[test]
fn missing_textures_and_unused_buffers_are_never_opened() {
    let mut file = File::triangle();
    file.push("images", json!({"uri": "../gone.png"}));
    file.push("textures", json!({"source": 7}));
    file.push("materials", json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}));
    file.push("buffers", json!({"uri": "gone.bin", "byteLength": 4}));
    assert_eq!(file.primitive("material", 0).triangles(), [TRIANGLE]);
}

#[test]
fn a_buffer_outside_the_folder_needs_leave() {
    let root = tempdir().unwrap();
    let (scene, outside) = (root.path().join("level/a.gltf"), root.path().join("level2/a.bin"));
    write(&outside, File::triangle().data);
    let absolute = outside.to_str().unwrap();
    for uri in [
        "../level2/a.bin",
        "%2E%2E%2Flevel2/a.bin",
        "..\\level2\\a.bin",
        "x/../../level2/a.bin",
        absolute,
    ] {
        assert_refused(
            open(&scene, uri, false),
            ErrorKind::OutsideFolder,
            &["a.gltf", "buffers[0]"],
        );
        assert_is_the_triangle(open(&scene, uri, true));
    }
    assert_refused(open(&scene, "../gone.bin", false), ErrorKind::OutsideFolder, &["gone.bin"]);
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_out_of_the_folder() {
    let root = tempdir().unwrap();
    let scene = root.path().join("level/a.gltf");
    write(&root.path().join("a.bin"), File::triangle().data);
    write(&scene, "");
    std::os::unix::fs::symlink("../a.bin", root.path().join("level/link.bin")).unwrap();
    assert_refused(open(&scene, "link.bin", false), ErrorKind::OutsideFolder, &["link.bin"]);
    assert_is_the_triangle(open(&scene, "link.bin", true));
}

#[test]
fn a_buffer_is_never_fetched() {
    let (folder, server) = (tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let host = server.local_addr().unwrap();
    for start in ["http://", "HTTPS://", "file://", "//", "\\\\", "%5C%5C"] {
        let level = open(&folder.path().join("a.gltf"), &format!("{start}{host}/a.bin"), true);
        assert_refused(level, ErrorKind::Unsupported, &["buffers[0]", "network"]);
    }
    server.set_nonblocking(true).unwrap();
    assert_eq!(server.accept().unwrap_err().kind(), WouldBlock);
}

#[test]
fn a_missing_or_short_buffer_is_named() {
    let folder = tempdir().unwrap();
    let scene = folder.path().join("a.gltf");
    write(&folder.path().join("data/short.bin"), [0; 40]);
    assert_refused(
        open(&scene, "gone.bin", false),
        ErrorKind::Io,
        &["a.gltf", "buffers[0]", "gone.bin"],
    );
    assert_refused(open(&scene, "data", false), ErrorKind::Io, &["not a regular file"]);
    assert_refused(
        open(&scene, "data/short.bin", false),
        ErrorKind::Invalid,
        &["truncated: 40 bytes of 44"],
    );
    assert_refused(read(File::triangle().gltf("a.bin")), ErrorKind::Unsupported, &["from memory"]);
}

#[test]
fn a_file_cut_anywhere_is_called_truncated() {
    for whole in [File::triangle().glb(), embedded().into_bytes()] {
        for length in 4..whole.len() {
            assert_refused(read(&whole[..length]), ErrorKind::Invalid, &["truncated"]);
        }
    }
}

#[test]
fn other_formats_are_told_apart() {
    let wide: Vec<u8> = embedded().encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_refused(read(""), ErrorKind::Invalid, &["empty"]);
    assert_refused(read("name,x,y\n"), ErrorKind::Invalid, &["not glTF"]);
    assert_refused(read(wide), ErrorKind::Invalid, &["UTF-8"]);
    assert_refused(read("{}"), ErrorKind::Invalid, &["asset"]);
    assert_refused(read(b"glTF\x01\0\0\0\x0c\0\0\0"), ErrorKind::Unsupported, &["GLB version 1"]);
    let old = r#"{"nodes": {"a": {}}, "asset": {"version": "1.0"}}"#;
    assert_refused(read(old), ErrorKind::Unsupported, &["version 1.0"]);
    File::triangle()
        .set("asset/minVersion", "2.1")
        .assert_refused(ErrorKind::Unsupported, &["2.1"]);
}
