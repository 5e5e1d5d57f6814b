"""A plate as a 3MF file. trimesh's writer needs lxml, and has no colours and no fixed bytes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np

from cad.plates.packing import Placement

MODEL = "3D/3dmodel.model"
_XML = '<?xml version="1.0" encoding="UTF-8"?>\n'
_TYPES = (
    '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">'
    '<Default Extension="rels"'
    ' ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    '<Default Extension="xml" ContentType="application/xml"/>'
    '<Default Extension="model"'
    ' ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/></Types>'
)
_RELATIONS = (
    '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
    '<Relationship Target="/3D/3dmodel.model" Id="rel0"'
    ' Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>'
)
_CORE = "http://schemas.microsoft.com/3dmanufacturing/core/2015/02"


@dataclass(frozen=True)
class NamedMesh:
    name: str
    stl: Path


def write_3mf(
    path: Path,
    metadata: Mapping[str, str],
    colour: str,
    bodies: Sequence[NamedMesh],
    places: Sequence[Placement],
    attached: Mapping[str, str],
) -> None:
    """Writes a plate. A placement's index is that of its mesh, which is stored only once.

    `attached` has more XML files for the archive, by their names.
    """
    objects = "".join(
        f'<object id="{index + 2}" name={quoteattr(bodies[index].name)} type="model"'
        f' pid="1" pindex="0">{_mesh(bodies[index].stl)}</object>\n'
        for index in sorted({place.index for place in places})
    )
    write_model(path, metadata, [("PLA", colour)], objects, items_at(places), attached)


def items_at(places: Iterable[Placement]) -> str:
    """The XML that lays them out. An object's id is 2 more than its index."""
    return "".join(
        f'<item objectid="{place.index + 2}" transform="'
        f"{'0 1 0 -1 0 0' if place.turned else '1 0 0 0 1 0'} 0 0 1"
        f' {place.x:.3f} {place.y:.3f} 0"/>\n'
        for place in places
    )


def write_model(
    path: Path,
    metadata: Mapping[str, str],
    materials: Sequence[tuple[str, str]],
    objects: str,
    items: str,
    attached: Mapping[str, str],
    namespaces: str = "",
) -> None:
    """`objects` and `items` are XML. The materials, each a name and a colour, have the id 1."""
    about = "".join(
        f'<metadata name="{name}">{escape(text)}</metadata>\n' for name, text in metadata.items()
    )
    bases = "".join(
        f'<base name={quoteattr(name)} displaycolor="{colour.upper()}"/>'
        for name, colour in materials
    )
    model = (
        f'<model unit="millimeter" xmlns="{_CORE}"{namespaces}>'
        f'{about}<resources><basematerials id="1">{bases}</basematerials>\n'
        f"{objects}</resources><build>\n{items}</build></model>"
    )
    texts = {"[Content_Types].xml": _TYPES, "_rels/.rels": _RELATIONS, MODEL: model}
    with ZipFile(path, "w") as archive:
        for name, text in {**texts, **attached}.items():
            archive.writestr(ZipInfo(name), _XML + text, ZIP_DEFLATED)


def _mesh(stl: Path) -> str:
    """An STL as 3MF's XML. Triangles must share corners, or slicers would find holes."""
    from stl.mesh import Mesh

    triangles = Mesh.from_file(str(stl), calculate_normals=False).vectors
    corners, faces = np.unique(triangles.reshape(-1, 3), axis=0, return_inverse=True)
    corners[:, :2] -= (corners.min(axis=0) + corners.max(axis=0))[:2] / 2
    vertex, triangle = '<vertex x="%.4f" y="%.4f" z="%.4f"/>', '<triangle v1="%d" v2="%d" v3="%d"/>'
    return (
        f"<mesh><vertices>{vertex * len(corners) % tuple(corners.ravel().tolist())}</vertices>"
        f"<triangles>{triangle * len(triangles) % tuple(faces.ravel().tolist())}</triangles></mesh>"
    )
