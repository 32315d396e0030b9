//! Running the program, and a small scene to run it on.

use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

/// A finished run of the program.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_inview"))
}

pub fn inview(args: &[&str]) -> Run {
    finish(program().args(args))
}

pub fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
    Run { code: output.status.code(), stdout, stderr }
}

impl Run {
    /// What a successful run printed.
    #[track_caller]
    pub fn ok(self) -> String {
        assert!(self.code == Some(0) && self.stderr.is_empty(), "{self:?}");
        self.stdout
    }

    /// What a successful run printed, with a warning for each of `parts` and no other.
    #[track_caller]
    pub fn warned(self, parts: &[&str]) -> String {
        let lines: Vec<_> = self.stderr.lines().collect();
        let names =
            |(line, part): (&&str, &&str)| line.starts_with("warning: ") && line.contains(part);
        let are_named = lines.len() == parts.len() && lines.iter().zip(parts).all(names);
        assert!(self.code == Some(0) && are_named, "{self:?}");
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// Requires this exit code, an error that holds `cause`, and no result. Returns the error.
    #[track_caller]
    pub fn refused(self, code: i32, cause: &str) -> String {
        let is_refused = self.code == Some(code) && self.stdout.is_empty();
        assert!(is_refused && self.stderr.contains(cause), "{self:?}");
        self.stderr
    }
}

/// The words of a table's row that starts with `label`, after it.
#[track_caller]
pub fn row<'a>(table: &'a str, label: &str) -> Vec<&'a str> {
    let found = table.lines().find_map(|line| line.strip_prefix(label));
    found.unwrap_or_else(|| panic!("no {label:?} in\n{table}")).split_whitespace().collect()
}

/// A scratch folder with a scene of squares that face +Z.
///
/// From the camera "front", the two walls hide "crate", "statue" shows through the gap between
/// them although its corners do not, and "tree" is behind the eye. "back" looks the other way.
pub struct Yard {
    folder: TempDir,
    pub scene: String,
}

impl Yard {
    pub fn new() -> Self {
        Self::edited(|_| ())
    }

    pub fn edited(edit: impl FnOnce(&mut Value)) -> Self {
        let square = |name: &str, translation: [f64; 3], size: f64| json!({"name": name, "mesh": 0, "translation": translation, "scale": [size, size, 1]});
        let mut gltf = json!({
            "asset": {"version": "2.0"},
            "buffers": [{"uri": "square.bin", "byteLength": 72}],
            "bufferViews": [{"buffer": 0, "byteLength": 72}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 6, "type": "VEC3"}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "cameras": [{"type": "perspective", "perspective": {"yfov": 1.0, "znear": 0.1}}],
            "nodes": [
                square("left wall", [-10.2, 0.0, -5.0], 10.0),
                square("right wall", [10.2, 0.0, -5.0], 10.0),
                square("statue", [0.0, 0.0, -10.0], 1.0),
                square("crate", [4.0, 0.0, -10.0], 1.0),
                square("tree", [0.0, 0.0, 10.0], 1.0),
                {"name": "front", "camera": 0},
                {"name": "back", "camera": 0, "rotation": [0, 1, 0, 0]},
            ],
        });
        edit(&mut gltf);
        let mut yard = Self { folder: TempDir::new().unwrap(), scene: String::new() };
        yard.scene = yard.path("yard.gltf");
        let corners = [[-1., -1.], [1., -1.], [1., 1.], [-1., -1.], [1., 1.], [-1., 1.]];
        let floats = corners.into_iter().flat_map(|[x, y]| [x, y, 0.0]);
        let bytes: Vec<u8> = floats.flat_map(f32::to_le_bytes).collect();
        std::fs::write(yard.path("square.bin"), bytes).unwrap();
        std::fs::write(&yard.scene, gltf.to_string()).unwrap();
        yard
    }

    pub fn without_cameras() -> Self {
        Self::edited(|gltf| gltf["nodes"].as_array_mut().unwrap().truncate(5))
    }

    pub fn path(&self, name: &str) -> String {
        self.folder.path().join(name).to_str().unwrap().to_owned()
    }

    /// Runs a subcommand on the scene. `flags` are split at spaces.
    pub fn run(&self, command: &str, flags: &str) -> Run {
        let args: Vec<_> =
            [command, &self.scene].into_iter().chain(flags.split_whitespace()).collect();
        inview(&args)
    }
}
