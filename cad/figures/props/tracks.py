"""What is left on the floor by whoever has gone by."""

from typing import TYPE_CHECKING

from cad.figures.sculpting.library import furniture

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


@furniture("brown", stands="flat")
def prop_footprints(pen: "Pen") -> None:
    _trail(pen)


@furniture("brown", stands="flat")
def prop_footprints_north(pen: "Pen") -> None:
    _trail(pen.at((0, 0, 0), yaw=90))


def _trail(pen: "Pen") -> None:
    """Two bare feet, walking to +x."""
    for foot in (pen.at((-8, 5.6, 0)), pen.at((7, -5.6, 0), yaw=180).mirrored):
        foot.add().ball((-3.6, 0, 0), (3, 2.5, 1.5))
        foot.add("skin", 1).ball((0.6, 0.4, 0), (3.6, 3.4, 1.5))
        for x, y, size in ((6.2, -2, 1.7), (6, 1.4, 1.25), (4.4, 4.1, 1.15)):
            foot.add("skin", 0.1).ball((x, y, 0), (size, size, 1.4))


@furniture("white", stands="flat")
def prop_feathers(pen: "Pen") -> None:
    for x, y, yaw, tone in (
        (-6, 7, 20, "skin"),
        (6, -1, -50, "paint-rust"),
        (-6, -9, -10, "paint-teal"),
    ):
        feather = pen.at((x, y, 0), yaw=yaw)
        feather.add(tone).ball((1, 0, 0), (7, 3.2, 1.6))
        feather.add("straw").limb((-8.4, 0, 0.6, 0.9), (5, 0, 1.2, 0.6))
        for step in (-1, 3):
            feather.at((step, 3, 0), yaw=-35).cut(tone).block((0, 0, 0), (0.35, 1.8, 3))


@furniture("brown")
def prop_spoon_tunnel(pen: "Pen") -> None:
    pen.add().ball((-2, -3, 0), (12, 10, 2.4))
    pen.add("lid").ring((-3, -4, 1.6), 5.4, 1.9)
    pen.paint("void").ball((-3, -4, 2), (4, 4, 2))
    pen.add("skin", 2).drum((7, 5, -1, 8), (7, 5, 7, 2), 1)
    for x, y in ((-12, 5), (11, -7), (6, -11)):
        pen.add("lid").ball((x, y, 0.4), 2)
    spoon = pen.at((7, 5, 5), roll=-14)
    spoon.add("metal").limb((0, 0, 0, 1.8), (0, 0, 12, 1.6))
    spoon.add("metal", 1.5).ball((0, 0, 16.6), (4.2, 1.9, 6))
    spoon.carve("paint-steel", 0.7).ball((0, -1.8, 16.8), (3, 1.4, 4.6))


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
