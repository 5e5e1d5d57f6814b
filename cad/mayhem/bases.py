"""What a monster stands on. A base points the way that it faces, which is -y."""

from typing import TYPE_CHECKING

from manifold3d import Manifold

from cad.figures.look import Look
from cad.figures.miniature import figure_mesh
from cad.kernel import workplane
from cad.lettering import SMALLEST_CAPITAL, Label, label
from cad.mayhem.sizes import BASE_THICKNESS, STANDEE_GRIP, Sizes
from cad.solids import from_cadquery, kept

if TYPE_CHECKING:
    from cadquery import Workplane

ARROW_RELIEF = 1.2
NAME_RELIEF = 0.8
SINK = 0.3  # how deep figures and letters are set in, so that they fuse
BEVEL = 0.6
DETAIL = 0.04  # a fifth of a layer; finer triangles only make the file larger
SLOT = 1.0
SLOT_BOW = 0.9  # a curved slot grips thin paper and thick card alike

# As shares of a base's side, from its middle.
_SHOULDER = -0.33  # where the sides turn in toward the point
_ARROW_TAIL = -0.285
_NAME = -0.195
_FIGURE = 0.07


def name_label(name: str, sizes: Sizes) -> Label:
    return label(name, sizes.base - 2 * BEVEL - 1.4, _capital(sizes))


def _capital(sizes: Sizes) -> float:
    return max(SMALLEST_CAPITAL, 0.095 * sizes.base)


def figure_centre(sizes: Sizes) -> float:
    """A figure stands back, clear of the name and the arrow."""
    return _FIGURE * sizes.base


@kept
def _blank(sizes: Sizes) -> Manifold:
    side = sizes.base
    half = [(0.1, -0.5), (0.5, _SHOULDER), (0.5, 0.5)]
    plate = _mirrored(half, side).extrude(BASE_THICKNESS).edges("|Z").fillet(0.09 * side)
    plate = plate.faces(">Z").edges().chamfer(BEVEL)
    neck, tip = _ARROW_TAIL - 0.055, -0.5 + (BEVEL + 0.1) / side
    half = [(0.005, tip), (0.16, neck), (0.06, neck), (0.06, _ARROW_TAIL)]
    return from_cadquery(plate + _mirrored(half, side).extrude(BASE_THICKNESS + ARROW_RELIEF))


def _mirrored(half: list[tuple[float, float]], side: float) -> "Workplane":
    whole = half + [(-x, y) for x, y in reversed(half)]
    return workplane().polyline([(x * side, y * side) for x, y in whole]).close()


def plain_base(name: str, sizes: Sizes) -> Manifold:
    """Flat behind the name, for any toy that a player wants to glue on."""
    y = _NAME * sizes.base
    letters = name_label(name, sizes).outline.extrude(NAME_RELIEF + SINK)
    return _blank(sizes) + letters.translate((0, y, BASE_THICKNESS - SINK))


def standee_base(name: str, sizes: Sizes) -> Manifold:
    return plain_base(name, sizes) + _clip(sizes).translate((0, 2 * figure_centre(sizes), 0))


@kept
def _clip(sizes: Sizes) -> Manifold:
    half = 0.3 * sizes.base
    block = workplane().rect(2 * half, 7).extrude(BASE_THICKNESS + STANDEE_GRIP)
    block = block.edges("|Z").fillet(1.5).faces(">Z").edges().chamfer(1)
    end, front, back = half + 0.1, -SLOT / 2 - SLOT_BOW / 2, SLOT / 2 - SLOT_BOW / 2
    slot = (
        workplane(0, 0, BASE_THICKNESS)
        .moveTo(-end, front)
        .threePointArc((0, front + SLOT_BOW), (end, front))
        .lineTo(end, back)
        .threePointArc((0, back + SLOT_BOW), (-end, back))
        .close()
        .extrude(STANDEE_GRIP)
    )
    return from_cadquery(block - slot)


def miniature(name: str, look: Look, sizes: Sizes) -> Manifold:
    figure = figure_mesh(look, sizes.figure_height, sizes.footprint).simplify(DETAIL)
    placed = figure.translate((0, figure_centre(sizes), BASE_THICKNESS - SINK))
    return plain_base(name, sizes) + placed
