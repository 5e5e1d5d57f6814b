"""A model file as bare triangles. No other file is opened, whatever it names."""

from array import array
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile
from zlib import error as ZlibError  # noqa: N812

import numpy as np
from trimesh.exchange.stl import load_stl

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
        loaded = load_stl(file)
    for mesh in loaded["geometry"].values() if "geometry" in loaded else [loaded]:
        yield mesh["vertices"].reshape(-1, 3, 3)


def _obj(path: Path) -> Iterator[Array]:
    """trimesh's reader holds all the text several times over, and miscounts relative corners."""
    corners, faces = array("d"), array("q")
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        for number, line in (lines := enumerate(file, 1)):
            while line.endswith("\\\n"):
                line = f"{line[:-2]} {next(lines, (0, ''))[1]}"
            try:
                match line.partition("#")[0].split():
                    case ["v", *place]:
                        corners.extend((float(place[0]), float(place[1]), float(place[2])))
                    case ["f", *face]:
                        faces.extend(_fan(face, len(corners) // 3))
                        check_triangles(len(faces) // 3)
            except (ValueError, IndexError) as error:
                raise RingsideError(f"this line is damaged; {_AGAIN}", f"line {number}") from error
    yield np.reshape(corners, (-1, 3))[np.reshape(faces, (-1, 3))]


def _fan(face: list[str], known: int) -> list[int]:
    """A polygon as triangles. Its corners count from 1, or back from the last that is `known`."""
    numbers = (int(word.partition("/")[0]) for word in face)
    first, *rest = every = [n - 1 if n > 0 else known + n for n in numbers]
    if min(every) < 0 or max(every) >= known:
        raise IndexError
    return [corner for pair in pairwise(rest) for corner in (first, *pair)]
