"""What a house leaves behind it when it runs."""

from typing import TYPE_CHECKING

from cad.figures.props.joinery import box, panel
from cad.figures.sculpting.library import furniture

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def _tracks(pen: "Pen") -> None:
    """Two feet of a bird, walking to +x."""
    for foot in (pen.at((-19, 13, 0)), pen.at((10, -13, 0))):
        for x, y in ((17, 0), (11, 12), (11, -12), (-8, 0)):
            foot.add().limb((0, 0, -1.4, 3.6), (x, y, -0.6, 2.4))


@furniture("brown", (2, 2), "flat")
def prop_giant_tracks(pen: "Pen") -> None:
    _tracks(pen)


@furniture("brown", (2, 2), "flat")
def prop_giant_tracks_south(pen: "Pen") -> None:
    _tracks(pen.at((0, 0, 0), yaw=-90))


@furniture("gold blue red")
def prop_seascape(pen: "Pen") -> None:
    box(pen, "skin", (0, 0, 0), (29, 7, 25))
    panel(pen, "paint-ice", (0, -3.5, 12.6), 23, 19)
    pen.paint("accent", "paint-ice").block((0, -3, 6), (12, 2, 4.4))
    pen.paint("flame", "paint-ice").ball((-6.4, -2.7, 17.4), 2.6)
    pen.paint("trim").plate([(0, 10), (9, 10), (7, 7.6), (2, 7.6)], 0.3, -2.7, 1)
    pen.paint("white").plate([(1.6, 11.4), (8, 11.4), (4.6, 19)], 0.3, -2.7, 1)


@furniture("brown gold")
def prop_walking_stick(pen: "Pen") -> None:
    pen.add("straw").ball((0, 0, 0), (10, 8, 3.4))
    pen.add().limb((0, 0, 0, 2.2), (0, 0, 27, 2.2), (-3, 0, 31, 2))
    pen.wisp("skin").curve((-3, 0, 31, 2), (-10, 0, 33, 2), (-10, 0, 24, 1.9))
    pen.coat("accent", 0.5).block((0, 0, 22), (3, 3, 1.4))
