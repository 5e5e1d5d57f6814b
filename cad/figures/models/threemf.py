"""The triangles that a 3MF builds.

trimesh's reader holds the whole XML tree in memory, and takes a slicer's modifiers and support
blockers for part of the model, so this one streams.
"""

from array import array
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.parsers.expat import ParserCreate
from zipfile import ZipFile

import numpy as np

from cad.figures.models.limits import check_bytes, check_triangles
from cad.figures.sculpting.shapes import Array
from rules.core.errors import RingsideError

_MOST_OBJECTS = 20_000
_BUILD = "build"  # stands for an object whose components are the build's items
_PRUSA = "metadata/slic3r_pe_model.config"
_Tag = Callable[[str, dict[str, str]], None]
_Key = tuple[str, str]  # a file in the archive, and an object's id there


@dataclass
class _Object:
    corners: "array[float]" = field(default_factory=lambda: array("d"))
    faces: "array[int]" = field(default_factory=lambda: array("I"))
    components: list[tuple[_Key, Array]] = field(default_factory=list)
    unprinted: list[slice] = field(default_factory=list)  # of its faces


def read_3mf(path: Path) -> Iterator[Array]:
    objects: dict[_Key, _Object] = {}
    with ZipFile(path) as archive:
        files = {each.filename.lower(): each for each in archive.infolist()}
        wanted = [name for name in files if name.endswith(".model")] + [_PRUSA] * (_PRUSA in files)
        check_bytes(sum(files[name].file_size for name in wanted), "unpacked, its model is")
        for name in wanted:
            parser = ParserCreate()
            parser.StartElementHandler = (
                _prusa_tags(objects) if name == _PRUSA else _model_tags(name, objects)
            )
            with archive.open(files[name]) as file:
                while chunk := file.read(1 << 20):
                    parser.Parse(chunk)
                parser.Parse(b"", True)

    placed = [(key, np.eye(4)) for key in objects if key[1] == _BUILD]
    for key, transform in placed:
        placed += [(inner, own @ transform) for inner, own in objects[key].components]
        if len(placed) > _MOST_OBJECTS:
            raise RingsideError(f"it has over the limit of {_MOST_OBJECTS:,} objects")
    check_triangles(sum(len(objects[key].faces) // 3 for key, _ in placed))
    for key, transform in placed:
        each = objects[key]
        faces = np.reshape(each.faces, (-1, 3))
        printed = np.ones(len(faces), bool)
        for span in each.unprinted:
            printed[span] = False
        corners = np.reshape(each.corners, (-1, 3)) @ transform[:3, :3] + transform[3, :3]
        yield corners[faces[printed]]


def _model_tags(file: str, objects: dict[_Key, _Object]) -> _Tag:
    current = _Object()

    def tag(name: str, said: dict[str, str]) -> None:
        nonlocal current
        match name.rpartition(":")[2]:
            case "triangle" if "v1" in said:
                current.faces.extend((int(said["v1"]), int(said["v2"]), int(said["v3"])))
            case "vertex":
                current.corners.extend((float(said["x"]), float(said["y"]), float(said["z"])))
            case "object" | "build":
                current = objects[file, said.get("id", _BUILD)] = _Object()
                if said.get("type", "model") not in ("model", "surface"):
                    current.unprinted.append(slice(None))
            case "component" | "item":
                elsewhere = (path for key, path in said.items() if key.endswith(":path"))
                key = next(elsewhere, file).strip("/").lower(), said["objectid"]
                transform = np.eye(4)
                if numbers := said.get("transform", "").split():
                    transform[:, :3] = np.array(numbers, float).reshape(4, 3)
                current.components.append((key, transform))

    return tag


def _prusa_tags(objects: dict[_Key, _Object]) -> _Tag:
    """PrusaSlicer puts modifiers among an object's own triangles, and lists them apart."""
    number, span = "", slice(0)

    def tag(name: str, said: dict[str, str]) -> None:
        nonlocal number, span
        if name == "object":
            number = said["id"]
        elif name == "volume":
            span = slice(int(said["firstid"]), int(said["lastid"]) + 1)
        elif said.get("key") == "volume_type" and said["value"] != "ModelPart":
            objects["3d/3dmodel.model", number].unprinted.append(span)

    return tag
