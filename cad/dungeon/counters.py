"""Flat counters, each of a shape that fingers can tell from the others."""

from typing import TYPE_CHECKING

from manifold3d import CrossSection

from cad.dungeon.sizes import COUNTER, COUNTER_THICKNESS
from cad.kernel import workplane
from cad.outlines import polygon, rectangle, rounded, star
from cad.shape import Shape, lathed, modelled, prism

if TYPE_CHECKING:
    from cadquery import Workplane

_RELIEF = 0.6
_BEVEL = 0.4
_R = COUNTER / 2


def counter(word: str, colour: str) -> Shape:
    """With a raised emblem in this colour."""
    shapes = {"coin": _coin, "power-up": _power_up, "protection": _shield, "hero-point": _star}
    plate, emblem = shapes[word]()
    return plate + prism(emblem, 1, COUNTER_THICKNESS + _RELIEF).painted(colour)


def _coin() -> tuple[Shape, CrossSection]:
    """A rim round a crown."""
    edge = [(_R, 0), (_R, COUNTER_THICKNESS - _BEVEL), (_R - _BEVEL, COUNTER_THICKNESS)]
    half = [(0, 4.2), (1.6, 0.2), (4.5, 3.0), (3.2, -3.0)]
    crown = polygon(half + [(-x, y) for x, y in reversed(half[1:])])
    rim = CrossSection.circle(_R - 0.6, 64) - CrossSection.circle(_R - 1.6, 64)
    return lathed([(0, 0), *edge, (0, COUNTER_THICKNESS)]), rounded(crown, 0.6) + rim


def _power_up() -> tuple[Shape, CrossSection]:
    """A bolt on a hexagon."""
    half = [(2.6, 7.4), (-4.2, -1.2), (-0.9, -1.2)]
    bolt = rounded(polygon(half + [(-x, -y) for x, y in half]), 0.6)
    return _bevelled(workplane().polygon(6, COUNTER + 1).extrude(COUNTER_THICKNESS)), bolt


def _shield() -> tuple[Shape, CrossSection]:
    outline = workplane().moveTo(-7, 7).lineTo(7, 7).lineTo(7, 1).threePointArc((5, -5), (0, -9))
    plate = outline.threePointArc((-5, -5), (-7, 1)).close().extrude(COUNTER_THICKNESS)
    cross = rectangle(1.7, 11.5, 0, -0.5) + rectangle(10, 1.7, 0, 1.5)
    return modelled(plate.edges("|Z").edges(">Y or <Y").fillet(1)), cross


def _star() -> tuple[Shape, CrossSection]:
    plate = workplane().polyline(star(_R + 2.6)).close().extrude(COUNTER_THICKNESS)
    return _bevelled(plate.edges("|Z").fillet(1)), rounded(polygon(star(_R - 1.6)), 0.5)


def _bevelled(plate: "Workplane") -> Shape:
    return modelled(plate.faces(">Z").edges().chamfer(_BEVEL))
