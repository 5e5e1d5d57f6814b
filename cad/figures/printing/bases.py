"""The bases of every game's figures: a plate, with an arrow and a name or with flagstones."""

from math import radians

import numpy as np
from manifold3d import CrossSection
from scipy.spatial import Voronoi

from assets.shapes import mirrored
from assets.theme import GOLD, INK, WHITE
from cad.figures.printing.placing import Stand
from cad.figures.printing.style import Base, BaseShape, Mount
from cad.kernel import workplane
from cad.lettering import Label, label, smallest_capital
from cad.magnet import pocket
from cad.outlines import grown, merged, polygon, rectangle, rounded, star
from cad.part import Filament
from cad.shape import Shape, lathed, modelled, prism, union
from cad.solids import cached_shape

# In millimetres.
SINK = 0.5  # how deep a figure is set in: past the joints of the flagstones
ARROW_RELIEF = 1.2
NAME_RELIEF = 0.8
BEVEL = 0.6
SLOT = 1.0
SLOT_BOW = 0.9  # a curved slot grips thin paper and thick card alike
CLIP = 7.0  # from front to back
_UNDERCUT = 0.3  # of the lowest edge, which a first layer would spread
_RIM, _JOINT, _JOINT_DEPTH = 0.9, 0.6, 0.4
_STONE = 6.5  # across, on a base of 24 mm
_SMALLEST_STAR = 2.4
_CLEAR = 0.6  # between a name and what is next to it

# As shares of a base's size, from its middle.
_SHOULDER = -0.33  # where the sides of an arrow base turn in toward the point
_ARROW_TAIL = -0.285
_NAME = -0.195
_STAR = 0.27, -0.335, 0.066  # x, y and radius

_ARC = radians(128)  # the most of a round base's edge that a name follows
_TURNS = (30, 45, 60)


def plain_base(base: Base) -> Shape:
    """Flat behind any name, for a figure or for a toy that a player wants to glue on."""
    top, (arrow, lettering, stars) = base.thickness, _marks(base)
    shape = _plate(base).painted(INK)
    if base.paved:
        yard = grown(free_top(base), -_RIM)
        stones = prism(_flagstones(grown(yard, -_JOINT), base.size), top - SINK, top)
        shape -= prism(yard, top - _JOINT_DEPTH, top + 1).painted(INK)
        shape += stones.painted(Filament.GREY.value)
    if base.magnet:
        shape -= pocket(base.magnet, base.clearance).painted(INK)
    marks = (arrow, ARROW_RELIEF, GOLD), (lettering, NAME_RELIEF, WHITE), (stars, NAME_RELIEF, GOLD)
    raised = [
        prism(outline, top - SINK, top + relief).painted(colour)
        for outline, relief, colour in marks
        if not outline.is_empty()
    ]
    return union([shape, *raised])


def standee_base(base: Base, grip: float) -> Shape:
    clip = card_clip((0.6 * base.size, base.thickness - SINK, base.thickness, grip))
    return plain_base(base) + clip.moved(0, 0.14 * base.size).painted(INK)


@cached_shape
def card_clip(sizes: tuple[float, float, float, float]) -> Shape:
    """A block that holds a card upright: its length, its foot, its slot's floor, and its grip."""
    length, foot, floor, grip = sizes
    block = workplane(0, 0, foot).rect(length, CLIP).extrude(floor + grip - foot)
    block = block.edges("|Z").fillet(1.5).faces(">Z").edges().chamfer(1)
    end, front, back = length / 2 + 0.1, -SLOT / 2 - SLOT_BOW / 2, SLOT / 2 - SLOT_BOW / 2
    slot = (
        workplane(0, 0, floor)
        .moveTo(-end, front)
        .threePointArc((0, front + SLOT_BOW), (end, front))
        .lineTo(end, back)
        .threePointArc((0, back + SLOT_BOW), (-end, back))
        .close()
        .extrude(grip)
    )
    return modelled(block - slot)


def free_top(base: Base) -> CrossSection:
    """The top of the base, behind any arrow and name."""
    top, marks = _top(base), merged(_marks(base))
    if marks.is_empty():
        return top
    return top ^ rectangle(base.size, base.size, 0, marks.bounds()[3] + _CLEAR + base.size / 2)


def stand_of(mount: Mount) -> Stand:
    """For a figure that is set `SINK` deep in its base, or in the table if it has none."""
    if not mount.base:
        return Stand(_corners(rectangle(mount.room, mount.room)))
    ground = _corners(_plate(mount.base).mesh.slice(0.01))
    return Stand(_corners(free_top(mount.base)), ground, mount.lift - SINK, _TURNS)


def name_label(base: Base) -> Label:
    """As it fits the base, before it is bent round a round one."""
    if not base.has_name:
        return Label("", bool(base.name), CrossSection())
    width = base.size - 2 * BEVEL - 1.4
    if base.shape is BaseShape.ROUND:
        width = _ARC * _name_radius(base)
    return label(base.name, width, _capital(base), base.nozzle)


def _corners(outline: CrossSection) -> np.ndarray:
    return np.concatenate(outline.to_polygons())


def _capital(base: Base) -> float:
    return max(smallest_capital(base.nozzle), 0.095 * base.size)


def _name_radius(base: Base) -> float:
    """Far enough in for accents and tails."""
    return base.size / 2 - BEVEL - 0.1 - 0.68 * _capital(base)


def _plate(base: Base) -> Shape:
    return _blank((base.shape, base.size, base.thickness))


def _top(base: Base) -> CrossSection:
    return _plate(base).mesh.slice(base.thickness - 0.001).simplify(0.005)


@cached_shape
def _blank(sizes: tuple[BaseShape, float, float]) -> Shape:
    shape, size, top = sizes
    if shape is BaseShape.ROUND:
        edge = size / 2
        side = [(edge - _UNDERCUT, 0), (edge, _UNDERCUT), (edge, top - BEVEL), (edge - BEVEL, top)]
        return lathed([(0, 0), *side, (0, top)])
    front = [(0.1, -0.5), (0.5, _SHOULDER)] if shape is BaseShape.ARROW else [(0.5, -0.5)]
    corners = [(x * size, y * size) for x, y in mirrored(*front, (0.5, 0.5))]
    plate = workplane().polyline(corners).close().extrude(top).edges("|Z").fillet(0.09 * size)
    return modelled(plate.faces(">Z").edges().chamfer(BEVEL).faces("<Z").edges().chamfer(_UNDERCUT))


@cached_shape
def _marks(base: Base) -> tuple[CrossSection, CrossSection, CrossSection]:
    """The arrow, the name, and a star on each side of the arrow if there is room."""
    size, nothing = base.size, CrossSection()
    if not base.has_arrow:
        return nothing, nothing, nothing
    name, tip = name_label(base).outline, BEVEL + 0.1 - size / 2
    if base.shape is BaseShape.ROUND and not name.is_empty():
        radius = _name_radius(base)
        tip = name.bounds()[3] + _CLEAR - radius
        return _arrow(tip, tip + 0.15 * size), _bent(name, radius), nothing
    arrow = _arrow(tip + 0.2 * (base.shape is BaseShape.ROUND), _ARROW_TAIL * size)
    below = 0 if name.is_empty() else -name.bounds()[1]  # accents and tails make it more
    below = max(below, _capital(base) / 2)
    name = name.translate((0, max(_NAME * size, _ARROW_TAIL * size + _CLEAR + below)))
    x, y, radius = (share * size for share in _STAR)
    if name.is_empty() or radius < _SMALLEST_STAR or base.nozzle > 0.4:
        return arrow, name, nothing
    badge = rounded(polygon(star(1.2 * radius)), 0.4)
    return arrow, name, merged(badge.translate((way * x, y)) for way in (-1, 1))


def _arrow(tip: float, tail: float) -> CrossSection:
    length = tail - tip
    half = [(0.025, 0), (0.8, 0.72), (0.3, 0.72), (0.3, 1)]
    return polygon((x * length, tip + y * length) for x, y in mirrored(*half))


def _bent(line: CrossSection, radius: float) -> CrossSection:
    """Along the front of a circle, as on a coin."""
    rings = []
    for x, y in (ring.T for ring in line.to_polygons()):
        rings.append(np.c_[np.sin(x / radius), -np.cos(x / radius)] * (radius - y)[:, None])
    return CrossSection(rings)


def _flagstones(yard: CrossSection, size: float) -> CrossSection:
    """Crazy paving, the same on every base of a size. A large base has larger stones."""
    stone = _STONE * (size / 24) ** 0.5
    count = int(size / stone / 2) + 3
    steps = range(-count, count + 1)
    middles = np.array([(x + y % 2 / 2, 0.87 * y) for x in steps for y in steps])
    cells = Voronoi(stone * (middles + np.random.default_rng(4).uniform(-0.3, 0.3, middles.shape)))
    whole = (polygon(cells.vertices[cell]) for cell in cells.regions if cell and -1 not in cell)
    return merged(rounded(grown(each, -_JOINT / 2) ^ yard, 0.6) for each in whole)
