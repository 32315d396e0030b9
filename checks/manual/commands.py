#!/usr/bin/env python3
"""Runs the manual's `inview` commands and Rust examples, and compares any output that it shows.

Usage: commands.py FOLDER, where FOLDER holds the program and its examples, as target/debug does.
"""

import base64
import json
import os
import re
import shutil
import struct
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]


class Command(NamedTuple):
    line: str
    # Standard output and error together, if the page shows them.
    output: str | None = None


def commands(page: str) -> Iterator[Command]:
    page = page.replace("\\\n", "").replace("cargo run --release -- ", "inview ")
    for language, block in re.findall(r"^```(sh|console)\n(.*?)^```", page, re.DOTALL | re.MULTILINE):
        if language == "sh":
            yield from (Command(line) for line in block.splitlines() if line.startswith("inview "))
        else:
            for line, output in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
                yield Command(line, output)
    yield from map(Command, re.findall(r"`cargo run -p inview --example (\w+)`", page))


def write_files(folder: Path) -> None:
    """The files that the manual takes for the reader's own."""
    level = (ROOT / "crates/inview-gltf/tests/exports/blender.glb").read_bytes()
    # The space keeps the JSON at the length that the header gives.
    (folder / "level.glb").write_bytes(level.replace(b'"Ball 0"', b'"crate" '))
    for picture in ("rooms.png", "sofas.png"):
        shutil.copy(Path(__file__).with_name("atlas.png"), folder / picture)
    indices = base64.b64encode(struct.pack("<3H", 0, 1, 255)).decode()
    broken = {
        "asset": {"version": "2.0"},
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": [
            {"componentType": 5126, "type": "VEC3", "count": 24},
            {"componentType": 5123, "type": "SCALAR", "count": 3, "bufferView": 0},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": 6}],
        "buffers": [{"byteLength": 6, "uri": f"data:;base64,{indices}"}],
    }
    (folder / "level.gltf").write_text(json.dumps(broken))


def passes(command: Command, folder: str) -> bool:
    done = subprocess.run(
        command.line, shell=True, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
    )
    code = int((command.output or "").startswith("error: "))
    if done.returncode == code and command.output in (None, done.stdout):
        print(f"ok: {command.line}", flush=True)
        return True
    print(f"FAILED with exit code {done.returncode}: {command.line}\n{done.stdout}", flush=True)
    return False


def main() -> None:
    built = Path(sys.argv[1]).resolve()
    os.environ["PATH"] = os.pathsep.join([str(built), str(built / "examples"), os.environ["PATH"]])
    pages = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    found = dict.fromkeys(command for page in pages for command in commands(page.read_text()))
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder))
        results = [passes(command, folder) for command in found]
    sys.exit(not (results and all(results)))


if __name__ == "__main__":
    main()
