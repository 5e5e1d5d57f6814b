"""A model file as bare triangles. No other file is opened, whatever it names."""

from collections.abc import Iterator
from io import StringIO
from pathlib import Path
from typing import Any
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile
from zlib import error as ZlibError  # noqa: N812

import numpy as np
from trimesh.exchange.obj import load_obj
from trimesh.exchange.stl import load_stl
from trimesh.geometry import triangulate_quads

from cad.figures.models.limits import check_bytes, check_triangles
from cad.figures.models.stored import SUFFIXES
from cad.figures.models.threemf import read_3mf
from cad.figures.sculpting.shapes import Array
from rules.core.errors import RingsideError, located
from rules.core.storage.files import file_errors

_AGAIN = "download or export it again"
_DAMAGE = (
    ValueError, LookupError, TypeError, OverflowError, EOFError, RuntimeError, ExpatError,
    BadZipFile, ZlibError,
)  # fmt: skip


def read_triangles(path: Path) -> Array:
    """By triangle, corner and axis, in the file's own units."""
    suffix = path.suffix.lower()
    with file_errors(path, "read"), located(path):
        if suffix not in SUFFIXES:
            raise RingsideError("a model must be an STL, OBJ or 3MF file")
        if not (size := path.stat().st_size):
            raise RingsideError(f"the file is empty; {_AGAIN}")
        check_bytes(size)
        kind = suffix[1:].upper()
        try:
            found = list({".stl": _stl, ".obj": _obj, ".3mf": read_3mf}[suffix](path))
        except _DAMAGE as error:
            raise RingsideError(f"this {kind} file is damaged; {_AGAIN}") from error
        check_triangles(count := sum(map(len, found)))
        if not count:
            cause = f"it holds no triangles: it is cut short, or is no {kind} model"
            raise RingsideError(f"{cause}; {_AGAIN}")
        triangles = np.concatenate(found)
        if not np.isfinite(triangles).all():
            raise RingsideError(f"some of its corners are not numbers; {_AGAIN}")
        return triangles


def _stl(path: Path) -> Iterator[Array]:
    with path.open("rb") as file:
        count = int.from_bytes(file.read(84)[80:], "little")
        if path.stat().st_size == 84 + 50 * count:  # binary, so it can be refused unread
            check_triangles(count)
        file.seek(0)
        for mesh in _meshes(load_stl(file)):
            yield mesh["vertices"].reshape(-1, 3, 3)


def _obj(path: Path) -> Iterator[Array]:
    # Only the shape is passed on: not materials, and not the seams of textures.
    kept, corners, count = StringIO(), 0, 0
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        for line in file:
            while line.endswith("\\\n"):
                line = f"{line[:-2]} {next(file, '')}"
            match line.partition("#")[0].split():
                case ["v", *place]:
                    corners += 1
                    print("v", place[0], place[1], place[2], file=kept)
                case ["f", *face]:
                    check_triangles(count := count + len(face) - 2)
                    numbers = (int(word.partition("/")[0]) for word in face)
                    # trimesh counts back from the file's last corner, not from this line.
                    print("f", *(n if n > 0 else corners + 1 + n for n in numbers), file=kept)
    kept.seek(0)
    for mesh in _meshes(load_obj(kept, skip_materials=True)) if count else ():
        yield mesh["vertices"][triangulate_quads(mesh["faces"])]


def _meshes(loaded: dict[str, Any]) -> list[dict[str, Any]]:
    return list(loaded["geometry"].values()) if "geometry" in loaded else [loaded]
