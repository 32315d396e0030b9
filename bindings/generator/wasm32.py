"""How the header's types are laid out in WebAssembly, where pointers and size_t have 32 bits."""

from dataclasses import dataclass

from header import Header, Struct, Variable

POINTER_SIZE = 4
SCALAR_SIZES = {"uint8_t": 1, "uint32_t": 4, "int32_t": 4, "size_t": 4, "uint64_t": 8, "double": 8}


@dataclass(frozen=True)
class Layout:
    size: int
    alignment: int


def scalar_of(header: Header, name: str) -> str:
    """The C type behind any typedef."""
    return header.integers[name].base if name in header.integers else name


def round_up(offset: int, alignment: int) -> int:
    return -(-offset // alignment) * alignment


def field_layout(header: Header, item: Variable) -> Layout:
    if item.stars:
        return Layout(POINTER_SIZE, POINTER_SIZE)
    if item.base in header.structs:
        return struct_layout(header, header.structs[item.base])
    size = SCALAR_SIZES[scalar_of(header, item.base)]
    return Layout(size * (item.length or 1), size)


def offsets(header: Header, struct: Struct) -> dict[str, int]:
    """Each field's, by C's rule: the first place after the last field that suits its alignment."""
    found, end = {}, 0
    for item in struct.fields:
        layout = field_layout(header, item)
        found[item.name] = round_up(end, layout.alignment)
        end = found[item.name] + layout.size
    return found


def struct_layout(header: Header, struct: Struct) -> Layout:
    last = struct.fields[-1]
    end = offsets(header, struct)[last.name] + field_layout(header, last).size
    alignment = max(field_layout(header, item).alignment for item in struct.fields)
    return Layout(round_up(end, alignment), alignment)
