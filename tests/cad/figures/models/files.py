"""Model files as programs write them."""

from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
from trimesh.creation import box

from cad.figures.models.bringing import bring_in
from cad.figures.models.mesh import Mesh


def brought(path, **pose):
    return Mesh.of(bring_in(path, **pose).stored)


def proportions(mesh):
    """Its width and depth against its height, and the share of its box that it fills."""
    sides = np.ptp(mesh.corners, axis=0)
    return [*sides[:2] / sides[2], mesh.solid().volume() / sides.prod()]


def cube_xml(*more):
    """A unit cube from the origin, and a cube about it of each of these sides."""
    cubes = [box(bounds=[(0, 0, 0), (1, 1, 1)]), *(box([side] * 3) for side in more)]
    corners = "".join(
        f'<vertex x="{x}" y="{y}" z="{z}"/>' for each in cubes for x, y, z in each.vertices
    )
    faces = "".join(
        f'<triangle v1="{a}" v2="{b}" v3="{c}"/>'
        for number, each in enumerate(cubes)
        for a, b, c in each.faces + 8 * number
    )
    return f"<mesh><vertices>{corners}</vertices><triangles>{faces}</triangles></mesh>"


def model_xml(objects, items=""):
    return (
        '<model xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02" unit="inch" '
        'xmlns:p="http://schemas.microsoft.com/3dmanufacturing/production/2015/06">'
        f"<resources>{objects}</resources><build>{items}</build></model>"
    )


def write_3mf(path, model, others=()):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, text in {"3D/3dmodel.model": model, **dict(others)}.items():
            archive.writestr(name, text)
    return path
