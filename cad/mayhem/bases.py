"""What a monster stands on. A base points the way that it faces, which is -y."""

from typing import TYPE_CHECKING

from assets.shapes import mirrored
from cad.figures.look import Look
from cad.figures.printing.miniature import figure_mesh
from cad.kernel import workplane
from cad.lettering import Label, label, smallest_capital
from cad.mayhem.sizes import BASE_THICKNESS, STANDEE_GRIP, Sizes
from cad.shape import Shape, modelled, prism, sculpted
from cad.solids import cached_shape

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
    return label(name, sizes.base - 2 * BEVEL - 1.4, _capital(sizes), sizes.printer.nozzle)


def _capital(sizes: Sizes) -> float:
    return max(smallest_capital(sizes.printer.nozzle), 0.095 * sizes.base)


def figure_centre(sizes: Sizes) -> float:
    """Where the figure stands: toward the back, clear of the name and the arrow."""
    return _FIGURE * sizes.base


@cached_shape
def _blank(sizes: Sizes) -> Shape:
    side = sizes.base
    half = [(0.1, -0.5), (0.5, _SHOULDER), (0.5, 0.5)]
    plate = _mirrored(half, side).extrude(BASE_THICKNESS).edges("|Z").fillet(0.09 * side)
    plate = plate.faces(">Z").edges().chamfer(BEVEL)
    neck, tip = _ARROW_TAIL - 0.055, -0.5 + (BEVEL + 0.1) / side
    half = [(0.005, tip), (0.16, neck), (0.06, neck), (0.06, _ARROW_TAIL)]
    return modelled(plate + _mirrored(half, side).extrude(BASE_THICKNESS + ARROW_RELIEF))


def _mirrored(half: list[tuple[float, float]], side: float) -> "Workplane":
    return workplane().polyline([(x * side, y * side) for x, y in mirrored(*half)]).close()


def plain_base(name: str, sizes: Sizes) -> Shape:
    """Flat behind the name, for any toy that a player wants to glue on."""
    y = max(_NAME * sizes.base, _ARROW_TAIL * sizes.base + _capital(sizes) / 2 + 0.6)
    outline = name_label(name, sizes).outline
    if outline.is_empty():
        return _blank(sizes)
    return _blank(sizes) + prism(outline, 0, NAME_RELIEF + SINK).moved(0, y, BASE_THICKNESS - SINK)


def standee_base(name: str, sizes: Sizes) -> Shape:
    return plain_base(name, sizes) + _clip(sizes).moved(0, 2 * figure_centre(sizes))


@cached_shape
def _clip(sizes: Sizes) -> Shape:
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
    return modelled(block - slot)


def miniature(name: str, look: Look, sizes: Sizes) -> Shape:
    figure = figure_mesh(look, sizes.figure_height, sizes.footprint).simplify(DETAIL)
    placed = figure.translate((0, figure_centre(sizes), BASE_THICKNESS - SINK))
    return plain_base(name, sizes) + sculpted(placed)
