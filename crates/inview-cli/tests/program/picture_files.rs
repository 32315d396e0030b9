//! Writing a picture loses nothing.

use std::fs::{self, Permissions};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::process::Command;

use crate::support::{Run, Yard, inview};

fn draw(yard: &Yard, name: &str) -> Run {
    yard.run(
        "footprint",
        &format!("--camera front --height -1 --max-distance 9 --picture {}", yard.path(name)),
    )
}

fn is_png(bytes: &[u8]) -> bool {
    image::load_from_memory_with_format(bytes, image::ImageFormat::Png).is_ok()
}

fn names(yard: &Yard) -> Vec<String> {
    let entries = fs::read_dir(yard.path("")).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn no_input_is_replaced_under_any_name() {
    let yard = Yard::new();
    let contents = || ["yard.gltf", "square.bin"].map(|name| fs::read(yard.path(name)).unwrap());
    let before = contents();
    symlink("yard.gltf", yard.path("soft.png")).unwrap();
    fs::hard_link(yard.path("square.bin"), yard.path("hard.png")).unwrap();
    for name in ["yard.gltf", "./yard.gltf", "square.bin", "soft.png", "hard.png"] {
        yard.run("cull", &format!("--picture {}", yard.path(name))).refused(1, "replace the input");
        draw(&yard, name).refused(1, "would replace the input");
    }
    assert_eq!(contents(), before);

    draw(&yard, "room.png").ok();
    let room = yard.path("room.png");
    let before = fs::read(&room).unwrap();
    for flags in [&["--atlas", &room, "--atlas-cells", "1x1"][..], &["--furniture", &room]] {
        inview(&[&["interior", "--picture", &room], flags].concat())
            .refused(1, "replace the input");
    }
    assert_eq!(fs::read(room).unwrap(), before);
}

#[test]
fn a_link_is_written_through_and_a_mode_is_kept() {
    let yard = Yard::new();
    fs::write(yard.path("old.png"), "old").unwrap();
    fs::set_permissions(yard.path("old.png"), Permissions::from_mode(0o660)).unwrap();
    for (link, target) in [("to-old", "old.png"), ("to-new", "new.png")] {
        symlink(target, yard.path(link)).unwrap();
        draw(&yard, link).ok();
        assert!(fs::symlink_metadata(yard.path(link)).unwrap().is_symlink());
        assert!(is_png(&fs::read(yard.path(target)).unwrap()));
    }
    assert_eq!(fs::metadata(yard.path("old.png")).unwrap().permissions().mode() & 0o777, 0o660);
    assert_eq!(names(&yard), ["new.png", "old.png", "square.bin", "to-new", "to-old", "yard.gltf"]);
}

#[test]
fn a_pipe_gets_the_picture_and_stays_a_pipe() {
    let yard = Yard::new();
    let pipe = yard.path("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = std::thread::spawn(move || fs::read(pipe).unwrap());
    draw(&yard, "pipe").ok();
    assert!(fs::metadata(yard.path("pipe")).unwrap().file_type().is_fifo());
    assert!(is_png(&reader.join().unwrap()));
}

#[test]
fn a_bad_path_is_refused_before_any_work() {
    let yard = Yard::new();
    symlink("loop", yard.path("loop")).unwrap();
    for name in ["absent/view.png", "", "absent/", "loop"] {
        let path = yard.path(name);
        inview(&["cull", "absent.glb", "--picture", &path]).refused(1, "cannot write");
        inview(&["demo", "--picture", &path]).refused(1, "cannot write");
    }
}

/// A limit on the size of files stops the program with a signal, in the middle of its write.
#[test]
fn an_interrupt_leaves_the_old_picture_and_no_other_file() {
    let yard = Yard::new();
    fs::write(yard.path("old.png"), "old").unwrap();
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        r#"ulimit -c 0 && ulimit -f 1 && exec "$@""#,
        "sh",
        env!("CARGO_BIN_EXE_inview"),
    ]);
    shell.args(["cull", &yard.scene, "--size", "64x36", "--picture", &yard.path("old.png")]);
    assert_eq!(shell.output().unwrap().status.code(), None);
    assert_eq!(names(&yard), ["old.png", "square.bin", "yard.gltf"]);
    assert_eq!(fs::read(yard.path("old.png")).unwrap(), b"old");
}
