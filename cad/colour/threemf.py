"""A painted 3MF, in which each triangle names the slot of its filament."""

from collections.abc import Mapping
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import quoteattr
from zipfile import ZipFile

import numpy as np

from cad.colour.legend import Spool, in_words
from cad.colour.painting import Painting, painted_solid, slots_of
from cad.plates.threemf import MODEL, write_model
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


def write_painted(
    path: Path, painting: Painting, metadata: Mapping[str, str], centre: tuple[float, float]
) -> None:
    """Writes one object, named by the metadata's Title, with its middle at `centre` on the bed."""
    mesh, slots = to_mesh(painting.solid), slots_of(painting)
    corners = np.array(mesh.vertices)
    corners[np.abs(corners[:, 2]) < 0.03, 2] = 0  # simplifying can lift one off the bed
    vertices = _VERTEX * len(corners) % tuple(corners.ravel().tolist())
    triangles = "".join(
        _TRIANGLE.format(*face, _CODES[slot])
        for face, slot in zip(mesh.faces.tolist(), slots.tolist(), strict=True)
    )
    first, last = painting.spools[0].slot, painting.spools[-1].slot
    part = (
        f'<object id="2" name={quoteattr(metadata["Title"])} type="model" pid="1"'
        f' pindex="{first - 1}"><mesh><vertices>{vertices}</vertices>'
        f"<triangles>{triangles}</triangles></mesh></object>\n"
    )
    x, y = centre - mesh.bounds.mean(axis=0)[:2]
    item = f'<item objectid="2" transform="1 0 0 0 1 0 0 0 1 {x:.3f} {y:.3f} 0"/>\n'
    # Slicers take no colours from these materials, but with them the file holds its own legend.
    loaded = {spool.slot: (spool.name, spool.colour) for spool in painting.spools}
    materials = [loaded.get(slot, _UNUSED) for slot in range(1, last + 1)]
    metadata = {**metadata, "Description": f"Filaments by slot: {in_words(painting.spools)}."}
    write_model(path, metadata, materials, part, item, {}, _PRUSA)


def read_painted(path: Path) -> Painting:
    """What `write_painted` wrote."""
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
