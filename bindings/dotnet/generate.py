#!/usr/bin/env python3
"""Writes the C# declarations of inview.h. With --check, fails if they are stale."""

import argparse
import html
import re
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent
HEADER = HERE.parents[1] / "crates/inview-c/include/inview.h"
NOTICE = "// Generated from inview.h by generate.py: run that, and do not edit this.\n"

PLAIN_TYPES = {
    "void": "void", "char": "byte", "float": "float", "double": "double", "size_t": "nuint",
    "uint8_t": "byte", "uint32_t": "uint", "int32_t": "int", "uint64_t": "ulong",
    "InviewBool": "bool", "InviewObjectId": "ObjectId", "InviewMeshId": "MeshId",
    "InviewStatus": "ErrorKind",
}  # fmt: skip
RESPELLED = {"Opengl": "OpenGl", "Direct3d": "Direct3D", "Webgpu": "WebGpu", "Ok": "None"}
KEYWORDS = {"out", "object"}
# Constants that belong to no enum. C# has the last two as methods of a clip space.
NOT_MEMBERS = {"INVIEW_VERSION", "INVIEW_CLIP_SPACE_REVERSED", "INVIEW_CLIP_SPACE_FLIPPED_Y"}


@dataclass
class Variable:
    """A parameter or a field."""

    doc: str
    name: str
    base: str
    is_const: bool
    stars: int
    length: int | None


@dataclass
class Header:
    integers: dict[str, tuple[str, str]] = field(default_factory=dict)
    constants: list[tuple[str, str, int]] = field(default_factory=list)
    handles: set[str] = field(default_factory=set)
    structs: dict[str, tuple[str, list[Variable]]] = field(default_factory=dict)
    functions: list[tuple[Variable, list[Variable]]] = field(default_factory=list)


def statements(text: str) -> Iterator[tuple[str, str]]:
    """Each definition or declaration, after the comment above it."""
    pattern = r"((?:^ *//.*\n)*)^ *(#define \w+ .+|typedef struct \w+ \{[^}]*\} \w+;|\w[^;{#]*;)"
    for comment, code in re.findall(pattern, text, re.MULTILINE):
        yield " ".join(re.sub(r"(?m)^ *//", "", comment).split()), code


def variable(code: str, doc: str = "") -> Variable:
    pattern = r"(const )?(?:struct )?(\w+) \(?(\**)(\w+)\)?(?:\[(\d+)\])?;?"
    found = re.fullmatch(pattern, " ".join(code.split()).replace("*const *", "**"))
    if not found:
        sys.exit(f"generate.py cannot read this declaration: {code}")
    const, base, stars, name, length = found.groups()
    return Variable(doc, name, base, bool(const), len(stars), int(length) if length else None)


def parse(text: str) -> Header:
    header = Header()
    for doc, code in statements(text):
        if found := re.fullmatch(r"#define (\w+) (\d+)", code):
            header.constants.append((doc, found[1], int(found[2])))
        elif found := re.fullmatch(r"typedef (uint\w+) (\w+);", code):
            header.integers[found[2]] = (doc, found[1])
        elif found := re.fullmatch(r"typedef struct (\w+) \1;", code):
            header.handles.add(found[1])
        elif found := re.fullmatch(r"typedef struct (\w+) \{([^}]*)\} \1;", code):
            header.structs[found[1]] = (doc, [variable(c, d) for d, c in statements(found[2])])
        elif found := re.fullmatch(r"([^(]+)\((.*)\);", code, re.DOTALL):
            parameters = [variable(part) for part in found[2].split(",") if part != "void"]
            header.functions.append((variable(found[1]), parameters))
        else:
            sys.exit(f"generate.py cannot read this statement: {code}")
    return header


def pascal(name: str) -> str:
    words = "".join(word.capitalize() for word in name.split("_"))
    return RESPELLED.get(words, words)


def identifier(name: str) -> str:
    return "@" + name if name in KEYWORDS else name


def is_result(header: Header, name: str) -> bool:
    """Whether a struct is one that the library only writes, which users get as it is."""
    uses = [p for _, parameters in header.functions for p in parameters if p.base == name]
    return bool(uses) and not any(use.is_const for use in uses)


def value_type(header: Header, item: Variable, owner: str) -> str:
    """The C# type of what a variable is or points to. `owner` is its function or struct."""
    if item.length and item.base == "double":
        role = owner if item.name == "out" else item.name
        return {
            2: "Double2", 3: "Double3", 4: "Plane" if "plane" in role else "Double4",
            6: "Ray" if "ray" in role else "Bounds", 16: "Matrix",
        }.get(item.length, "void")  # fmt: skip
    if item.length:
        return "void"
    if item.base in header.structs and not is_result(header, item.base):
        return item.base
    return PLAIN_TYPES.get(item.base, item.base.removeprefix("Inview"))


def parameter(header: Header, function: str, parameters: list[Variable], at: int) -> str:
    item, following = parameters[at], [p.name for p in parameters[at + 1 :]]
    kind, name = value_type(header, item, function), identifier(item.name)
    if item.base in header.handles:
        if item.stars == 2:
            return f"void* {name}" if item.is_const else f"out IntPtr {name}"
        return f"IntPtr {name}" if function.endswith("_free") else f"Handle {name}"
    flag = "[MarshalAs(UnmanagedType.U1)] " if kind == "bool" else ""
    if not item.stars and not item.length:
        return f"{flag}{kind} {name}"
    if item.name == "count":
        return f"{kind}* {name}"
    is_input_list = item.is_const and not item.length and item.base not in header.structs
    is_list = following[:1] == ["capacity"] or item.name == "objects"
    if is_list or is_input_list or kind == "void":
        return f"void* {name}"
    # A null filter or index array means the default.
    if item.is_const and item.name in ("filter", "indices"):
        return f"{kind}* {name}"
    return f"{flag}{'in' if item.is_const else 'out'} {kind} {name}"


def summary(doc: str) -> list[str]:
    doc = doc.replace("INVIEW_OK", "None")
    doc = re.sub(r"\bINVIEW_LOCATION_(\w+)", lambda found: pascal(found[1]), doc)
    doc = re.sub(r"\ban (?=Inview[^AEIOU])", "a ", doc)
    doc = re.sub(r"\bInview(?=[A-Z])", "", html.escape(doc, quote=False))
    return ["/// " + line for line in textwrap.wrap(f"<summary>{doc}</summary>", 100)]


def block(opening: list[str], body: list[str]) -> list[str]:
    while body and not body[-1]:
        body = body[:-1]
    return [*opening, "{", *(f"    {line}" if line else "" for line in body), "}", ""]


def enum(header: Header, name: str) -> list[str]:
    doc, integer = header.integers[name]
    stem = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).upper() + "_"
    stems = {
        "InviewStatus": ("INVIEW_ERROR_", "INVIEW_OK"),
        "InviewEdgeSource": (stem, "INVIEW_SIDE_"),
    }.get(name, (stem,))
    if name == "InviewClipSpace":
        doc = doc.split(":")[0] + "."
    if name == "InviewStatus":
        doc = "The cause of an InViewException. More may be added."
    members: list[str] = []
    for text, constant, number in header.constants:
        prefix = next((s for s in stems if constant.startswith(s)), None)
        if prefix and constant not in NOT_MEMBERS:
            members += [*summary(text), f"{pascal(constant.removeprefix(prefix) or 'ok')} = {number},", ""]
    if not members:
        return []
    access = "internal" if name in ("InviewScalar", "InviewLightKind") else "public"
    kind = PLAIN_TYPES.get(name, name.removeprefix("Inview"))
    return block([*summary(doc), f"{access} enum {kind} : {PLAIN_TYPES[integer]}"], members)


def struct(header: Header, name: str) -> list[str]:
    doc, fields = header.structs[name]
    layout, public = [], []
    is_public = is_result(header, name)
    for item in fields:
        kind = "void*" if item.stars else value_type(header, item, name)
        stored, own = "byte" if kind == "bool" else kind, identifier(item.name)
        if item.name == "reserved":
            names = ", ".join(f"reserved{n}" for n in range(item.length or 1))
            layout.append(f"readonly {PLAIN_TYPES[item.base]} {names};")
        elif is_public:
            layout.append(f"readonly {stored} {own};")
            value = f"{own} != 0" if kind == "bool" else own
            text = re.sub(r"^0 (?=if|for)", "False ", item.doc) if kind == "bool" else item.doc
            text = re.sub(r"`(\w+)`", lambda found: pascal(found[1]), text)
            # C# gives null for a point that is not ahead.
            access = "internal" if item.name == "is_ahead" else "public"
            public += ["", *summary(text), f"{access} {kind} {pascal(item.name)} => {value};"]
        else:
            layout.append(f"public {stored} {own};")
    sequential = "[StructLayout(LayoutKind.Sequential)]"
    if is_public:
        opening = [*summary(doc), sequential, f"public readonly struct {name.removeprefix('Inview')}"]
        return block(opening, layout + public)
    return block([sequential, f"internal unsafe struct {name}"], layout)


def functions(header: Header) -> list[str]:
    loose = [(name, number) for _, name, number in header.constants if name in NOT_MEMBERS]
    lines = [*(f"public const uint {name} = {number};" for name, number in loose), ""]
    for result, parameters in header.functions:
        kind = "IntPtr" if result.stars else PLAIN_TYPES[result.base]
        listed = ", ".join(parameter(header, result.name, parameters, at) for at in range(len(parameters)))
        lines += [
            "[DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]",
            f"public static extern {kind} {result.name}({listed});",
            "",
        ]
    return block(["internal static unsafe partial class Api"], lines)


def source(usings: list[str], namespace: str, body: list[str]) -> str:
    lines = [*(f"using {name};" for name in usings), "", *block([f"namespace {namespace}"], body)]
    return NOTICE + "\n".join(lines)


def generate(header: Header) -> dict[str, str]:
    enums = [line for name in header.integers for line in enum(header, name)]
    results: list[str] = []
    options: list[str] = []
    for name in header.structs:
        (results if is_result(header, name) else options).extend(struct(header, name))
    interop = "System.Runtime.InteropServices"
    return {
        "Enums.cs": source([], "InView", enums),
        "Results.cs": source([interop], "InView", results),
        "Options.cs": source([interop], "InView.Native", options),
        "Functions.cs": source(["System", interop], "InView.Native", functions(header)),
    }


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--check", action="store_true", help="write nothing")
    check = arguments.parse_args().check
    for name, text in generate(parse(HEADER.read_text(encoding="utf-8"))).items():
        path = HERE / "InView/Generated" / name
        if not check:
            path.write_text(text, encoding="utf-8", newline="\n")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path} is stale: run bindings/dotnet/generate.py")


if __name__ == "__main__":
    main()
