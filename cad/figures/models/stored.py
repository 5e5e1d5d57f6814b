"""What is kept of a model: its triangles, upright, and nothing else. Light to import."""

import zlib
from typing import Annotated

from msgspec import DecodeError, Meta, Struct, msgpack

from rules.core.errors import RingsideError, located
from rules.core.phrases import counted
from rules.core.user_files.bodies import body_path, read_body

SUFFIXES = (".stl", ".obj", ".3mf")  # of the files that people bring
SUFFIX = ".msh"
DIRECTIONS = ("x", "y", "z", "-x", "-y", "-z")
MOST_KEPT = 400_000  # triangles
_SIDES = (("on the left", "on the right"), ("at the front", "at the back"), ("low down", "high up"))


class Stored(Struct, frozen=True):
    """It faces -y with z up. Numbers are little-endian, and the file is zlib round MessagePack."""

    corners: bytes  # x, y and z as 16-bit integers, about the middle of its box
    faces: bytes  # three corners each, as 32-bit integers
    holes: Annotated[int, Meta(ge=0)] = 0
    largest_hole: tuple[float, float, float] = (0, 0, 0)  # from -1 to 1 across the box

    def packed(self) -> bytes:
        return zlib.compress(msgpack.encode(self), 3)

    @property
    def fault(self) -> str:
        """Why it cannot be printed, and what to do; or "" if it can be."""
        if not self.holes:
            return ""
        places = zip(_SIDES, self.largest_hole, strict=True)
        sides = [words[at > 0] for words, at in places if abs(at) > 0.3]
        where = ", ".join(reversed(sides)) or "near the middle"
        holes = counted(self.holes, "hole") + ", the largest" * (self.holes > 1)
        return (
            f"the model is not watertight: it has {holes} {where}. Repair it in a slicer or a mesh "
            "editor, and bring it in again"
        )


def unpacked(data: bytes) -> Stored:
    try:
        return msgpack.decode(zlib.decompressobj().decompress(data, 40 * MOST_KEPT), type=Stored)
    except (zlib.error, DecodeError) as error:
        raise damaged() from error


def damaged() -> RingsideError:
    return RingsideError("this is no model that Ringside kept; use `ringside monster new --model`")


def read_stored(name: str) -> Stored:
    data = read_body(name)
    with located(body_path(name)):
        return unpacked(data)
