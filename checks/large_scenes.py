#!/usr/bin/env python3
"""Times `inview cull` on large generated scenes, and on scenes past its limits or a memory cap.

Usage: large_scenes.py PROGRAM [--largest]. It needs Linux, GNU time and 2.1 GB of disk.
"""

import base64
import json
import os
import struct
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

Json = Mapping[str, object]

CAP = 1_000_000_000
CAMERA = ["--eye", "0,2,-9", "--target", "50,0,50"]
CORNERS = struct.pack("<24f", *(at >> axis & 1 for at in range(8) for axis in range(3)))
FACES = bytes(int(digit) for digit in "021123456576014154263367042246135375")
CUBE = {"attributes": {"POSITION": 0}, "indices": 1}


def document(**changes: object) -> Json:
    """Everything but the nodes, for a scene of cubes."""
    data = base64.b64encode(CORNERS + FACES).decode()
    return {
        "asset": {"version": "2.0"},
        "meshes": [{"primitives": [CUBE]}],
        "accessors": accessors(),
        "bufferViews": views(),
        "buffers": [{"byteLength": 132, "uri": f"data:application/octet-stream;base64,{data}"}],
    } | changes


def accessors(vertices: int = 8, indices: int = 36) -> list[Json]:
    return [
        {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": vertices},
        {"bufferView": 1, "componentType": 5121, "type": "SCALAR", "count": indices},
    ]


def views(**extensions: Json) -> list[Json]:
    first = {"buffer": 0, "byteLength": 96, "extensions": extensions}
    return [first, {"buffer": 0, "byteOffset": 96, "byteLength": 36}]


def grid(count: int, own_meshes: bool = False) -> Iterator[str]:
    side = round(count**0.5)
    for at in range(count):
        mesh, place = at * own_meshes, f"[{at % side * 3},0,{at // side * 3}]"
        yield f'{{"name":"Crate {at}","mesh":{mesh},"translation":{place}}}'


def nested(count: int, depth: int) -> Iterator[str]:
    for at in range(count):
        children = f',"children":[{at + 1}]' if (at + 1) % depth else ""
        place = f"[3,0,{0 if at % depth else at // depth * 3}]"
        yield f'{{"mesh":0,"translation":{place}{children}}}'


def watchers(count: int) -> Iterator[str]:
    """Cameras that look straight down on a whole grid."""
    for at in range(count):
        yield f'{{"camera":0,"rotation":[-1,0,0,1],"translation":[{at},9000,0]}}'


class Case(NamedTuple):
    title: str
    rest: Json
    nodes: Iterable[str]
    flags: list[str] = CAMERA
    # The start of large.bin, and the length that zeros fill it to.
    data: bytes = b""
    length: int = 0


def with_data(title: str, data: bytes, length: int, **changes: object) -> Case:
    rest = document(buffers=[{"byteLength": length, "uri": "large.bin"}], **changes)
    return Case(title, rest, ['{"mesh":0}'], CAMERA, data, length)


def terrain(side: int) -> Case:
    steps = (0, 0), (0, 1), (1, 0), (1, 0), (0, 1), (1, 1)
    corners = ((at % side + x, at // side + z) for at in range(side * side) for x, z in steps)
    data = b"".join(struct.pack("<3f", x, (x * x + 7 * z) % 5, z) for x, z in corners)
    return with_data(
        f"a terrain of {2 * side * side:,} triangles",
        data,
        len(data),
        meshes=[{"primitives": [{"attributes": {"POSITION": 0}}]}],
        accessors=accessors(vertices=len(data) // 12)[:1],
        bufferViews=[{"buffer": 0, "byteLength": len(data)}],
    )


def growing() -> Iterator[Case]:
    """What must not add to the memory, at two sizes."""
    lens = {"type": "perspective", "perspective": {"yfov": 1, "znear": 1}}
    for cameras in (100, 1000):
        nodes = chain(grid(100_000), watchers(cameras))
        flags = ["--method", "frustum"]
        yield Case(f"100,000 nodes, {cameras:,} cameras", document(cameras=[lens]), nodes, flags)
    for size in (100_000_000, 1_000_000_000):
        all_views = [*views(), {"buffer": 0, "byteOffset": 132, "byteLength": size}]
        title = f"{size // 1_000_000:,} MB of textures"
        yield with_data(title, CORNERS + FACES, 132 + size, bufferViews=all_views)


def within_limits(counts: list[int]) -> Iterator[Case]:
    for count in counts:
        yield Case(f"{count:,} nodes, one mesh", document(), grid(count))
        if count <= 1_000_000:
            yield Case(f"{count:,} nodes, 1,000 deep", document(), nested(count, 1000))
            meshes = [{"primitives": [CUBE]}] * count
            yield Case(f"{count:,} nodes, a mesh each", document(meshes=meshes), grid(count, True))


def too_large() -> Iterator[Case]:
    one = ['{"mesh":0}']
    yield Case("6,000,001 nodes", document(), grid(6_000_001))
    yield Case("100 million empty nodes", document(), repeat(",".join(["{}"] * 1000), 100_000))
    yield Case("2.1 GB of JSON", document(), repeat(" " * 1_000_000 + "{}", 2100))
    yield Case("a million nodes deep", document(), nested(1_000_000, 1_000_000))
    zeros = {"componentType": 5126, "type": "VEC3", "count": 900_000_000}
    copies = {"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"SCALE": 2}}}}
    yield Case("900 million instances", document(accessors=[*accessors(), zeros]), [json.dumps(copies)])
    yield Case("900 million vertices of zeros", document(accessors=[zeros, accessors()[1]]), one)
    yield Case("300 million triangles", document(accessors=accessors(indices=900_000_000)), one)
    packed = {"buffer": 0, "byteLength": 96, "byteStride": 12, "count": 10**9, "mode": "ATTRIBUTES"}
    yield Case("12 GB from meshopt", document(bufferViews=views(EXT_meshopt_compression=packed)), one)
    draco = {"KHR_draco_mesh_compression": {"bufferView": 0, "attributes": {"POSITION": 0}}}
    meshes = [{"primitives": [CUBE | {"extensions": draco}]}]
    for triangles in (300_000_000, 200_000_000):
        claims = document(meshes=meshes, accessors=accessors(indices=3 * triangles))
        yield Case(f"{triangles:,} triangles from Draco", claims, one)
    meshes = [{"primitives": [{"attributes": {}}] * 1000}] * 6001
    yield Case("6,001,000 primitives", document(meshes=meshes), grid(6001, True))
    for count in (3_000_000, 5_000_000):
        yield Case(f"{count:,} nodes, too many for the cap", document(), grid(count))


def run(program: str, case: Case, cap: int | None) -> tuple[int, str]:
    """Prints the processor time and peak memory, and returns the exit code and standard error."""
    title, rest, nodes, flags, data, length = case
    with tempfile.TemporaryDirectory() as folder:
        with Path(folder, "large.gltf").open("w") as file:
            file.write(json.dumps(rest)[:-1] + ',"nodes":[')
            file.writelines(a + b for a, b in zip(chain([""], repeat(",")), nodes))
            file.write("]}")
        Path(folder, "large.bin").write_bytes(data)
        os.truncate(Path(folder, "large.bin"), length)
        # A child of this process would count this one's memory as its own.
        meter = ["time", "-f", "%U %S %M", "-o", "usage"]
        limit = ["prlimit", f"--as={cap}"] if cap else []
        command = [*meter, *limit, program, "cull", "large.gltf", *flags]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        user, system, kibibytes = map(float, Path(folder, "usage").read_text().split()[-3:])
    usage = f"{user + system:6.2f} s{kibibytes * 1024e-6:6.0f} MB"
    print(f"{title:42}{usage}  {done.stderr.strip()}", flush=True)
    return done.returncode, done.stderr


def main() -> None:
    program = os.path.abspath(sys.argv[1])
    counts = [100_000, 1_000_000] + [5_000_000] * ("--largest" in sys.argv)
    opened = [run(program, case, None)[0] == 0 for case in chain(within_limits(counts), growing())]
    refusals = [run(program, case, CAP) for case in too_large()]
    refusals.append(run(program, terrain(708), 100_000_000))
    clean = [code == 1 and error.count("\n") == 1 for code, error in refusals]
    sys.exit(not all(opened + clean))


if __name__ == "__main__":
    main()
