"""A painted 3MF, in which each triangle names the slot of its filament."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import quoteattr
from zipfile import ZipFile

import numpy as np

from cad.colour.legend import Spool, in_words
from cad.colour.painting import Painting, body_of, painted_solid, slots_of
from cad.plates.packing import Placement
from cad.plates.threemf import MODEL, items_at, write_model
from cad.solids import to_mesh
from cad.spools import SLOTS

_PRUSA = ' xmlns:slic3rpe="http://schemas.slic3r.org/3mf/2017/06"'
_CODES = {1: "4", 2: "8"} | {slot: f"{slot - 3:X}C" for slot in SLOTS[1:]}
_UNUSED = ("not used", "#808080")
_VERTEX = '<vertex x="%.4f" y="%.4f" z="%.4f"/>'
# PrusaSlicer reads the first of these, and OrcaSlicer and Bambu Studio the second.
_TRIANGLE = (
    '<triangle v1="{0}" v2="{1}" v3="{2}" slic3rpe:mmu_segmentation="{3}" paint_color="{3}"/>'
)
_PRUSA_FILE = "Metadata/Slic3r_PE_model.config"
_SKIN = 5.5  # mm; the ring's posts are thinner, and so have no core
_CORED = (
    '<object id="{id}"><metadata type="object" key="name" value={name}/>'
    '<metadata type="object" key="extruder" value="{slot}"/>'
    f'<metadata type="object" key="mmu_segmented_region_max_width" value="{_SKIN}"/>'
    '<volume firstid="0" lastid="{last}"/></object>'
)


@dataclass(frozen=True)
class NamedPainting:
    name: str
    painting: Painting
    # A slicer fills each layer from its nearest walls, so letters sunk in the sides would fill it
    # all. This has PrusaSlicer keep them near the surface.
    cored: bool = False


def write_painted(
    path: Path,
    bodies: Sequence[NamedPainting],
    places: Sequence[Placement],
    metadata: Mapping[str, str],
) -> None:
    """A placement's index is that of its body. The bodies must agree on what is in each slot."""
    objects, settings = "", ""
    for number, body in enumerate(bodies, 2):
        name, slot = quoteattr(body.name), body_of(body.painting).slot
        objects += (
            f'<object id="{number}" name={name} type="model" pid="1" pindex="{slot - 1}">'
            f"{_mesh(body.painting)}</object>\n"
        )
        last = body.painting.solid.num_tri() - 1
        settings += _CORED.format(id=number, name=name, slot=slot, last=last) * body.cored
    # Slicers take no colours from these materials, but with them the file holds its own legend.
    spools = {spool.slot: spool for body in bodies for spool in body.painting.spools}
    loaded = {slot: (spool.name, spool.colour) for slot, spool in spools.items()}
    materials = [loaded.get(slot, _UNUSED) for slot in range(1, max(spools) + 1)]
    legend = in_words(spools[slot] for slot in sorted(spools))
    metadata = {**metadata, "Description": f"Filaments by slot: {legend}."}
    # Each mesh stays where it was modelled, so that pictures can be drawn from the file.
    boxes = [body.painting.solid.bounding_box() for body in bodies]
    middles = [((box[0] + box[3]) / 2, (box[1] + box[4]) / 2) for box in boxes]
    items = items_at(_from_origin(place, *middles[place.index]) for place in places)
    attached = {_PRUSA_FILE: f"<config>{settings}</config>"} if settings else {}
    write_model(path, metadata, materials, objects, items, attached, _PRUSA)


def _from_origin(place: Placement, x: float, y: float) -> Placement:
    """Where the origin lies of a mesh whose middle is at x and y."""
    x, y = (-y, x) if place.turned else (x, y)
    return replace(place, x=place.x - x, y=place.y - y)


def _mesh(painting: Painting) -> str:
    mesh = to_mesh(painting.solid)
    corners = np.array(mesh.vertices)
    corners[np.abs(corners[:, 2]) < 0.03, 2] = 0  # simplifying can lift one off the bed
    vertices = _VERTEX * len(corners) % tuple(corners.ravel().tolist())
    triangles = "".join(
        _TRIANGLE.format(*face, _CODES[slot])
        for face, slot in zip(mesh.faces.tolist(), slots_of(painting).tolist(), strict=True)
    )
    return f"<mesh><vertices>{vertices}</vertices><triangles>{triangles}</triangles></mesh>"


def read_painted(path: Path) -> Painting:
    """What `write_painted` wrote of one body."""
    with ZipFile(path) as archive:
        model = ElementTree.fromstring(archive.read(MODEL))
    bases, vertices, triangles = (
        [each.attrib for each in model.iterfind(f".//{{*}}{tag}")]
        for tag in ("base", "vertex", "triangle")
    )
    corners = np.array([(each["x"], each["y"], each["z"]) for each in vertices], float)
    faces = np.array([(each["v1"], each["v2"], each["v3"]) for each in triangles], int)
    by_code = {code: slot - 1 for slot, code in _CODES.items()}
    numbers = np.array([by_code[each["paint_color"]] for each in triangles])
    colours = [each["displaycolor"].lower() for each in bases]
    spools = (Spool(n + 1, bases[n]["name"], colours[n]) for n in np.unique(numbers).tolist())
    return Painting(painted_solid(corners, faces, colours, numbers), tuple(spools))
