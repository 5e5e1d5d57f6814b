"""Flat counters, each of a shape that fingers can tell from the others."""

from math import cos, pi, sin

from cad.dungeon.sizes import COUNTER
from cad.kernel import workplane
from cad.outlines import polygon, rectangle, rounded
from cad.shape import Shape, lathed, modelled, prism

THICKNESS = 2.0
_RELIEF = 0.6
_R = COUNTER / 2


def counter(word: str) -> Shape:
    shapes = {"coin": _coin, "power-up": _power_up, "protection": _shield, "hero-point": _star}
    return shapes[word]()


def _coin() -> Shape:
    """A raised rim round a crown."""
    top = THICKNESS + _RELIEF
    rim = [(_R, 0), (_R, top), (_R - 1.3, top), (_R - 1.3, THICKNESS)]
    half = [(0, 4.4), (1.7, 0.2), (4.8, 3.2), (3.4, -3.2)]
    crown = polygon(half + [(-x, y) for x, y in reversed(half[1:])])
    return lathed([(0, 0), *rim, (0, THICKNESS)]) + prism(rounded(crown, 0.6), 1, top)


def _power_up() -> Shape:
    """A bolt on a hexagon."""
    plate = workplane().polygon(6, COUNTER + 1).extrude(THICKNESS).faces(">Z").edges().chamfer(0.4)
    half = [(2.6, 7.4), (-4.2, -1.2), (-0.9, -1.2)]
    bolt = rounded(polygon(half + [(-x, -y) for x, y in half]), 0.6)
    return modelled(plate) + prism(bolt, 1, THICKNESS + _RELIEF)


def _shield() -> Shape:
    outline = workplane().moveTo(-7, 7).lineTo(7, 7).lineTo(7, 1).threePointArc((5, -5), (0, -9))
    plate = outline.threePointArc((-5, -5), (-7, 1)).close().extrude(THICKNESS)
    plate = plate.edges("|Z").edges(">Y or <Y").fillet(1)
    cross = rectangle(1.7, 11.5, 0, -0.5) + rectangle(10, 1.7, 0, 1.5)
    return modelled(plate) + prism(cross, 1, THICKNESS + _RELIEF)


def _star() -> Shape:
    reaches = [(_R + 2.6, 4.8)[n % 2] for n in range(10)]
    points = [(reach * sin(n * pi / 5), reach * cos(n * pi / 5)) for n, reach in enumerate(reaches)]
    star = workplane().polyline(points).close().extrude(THICKNESS + _RELIEF).edges("|Z").fillet(1)
    return modelled(star.faces(">Z").edges().chamfer(_RELIEF))
