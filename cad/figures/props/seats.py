"""Things to sit on."""

from typing import TYPE_CHECKING

from cad.figures.props.joinery import box, planks, post, top
from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import around, heart

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def _seat(pen: "Pen", wide: float, deep: float) -> None:
    """On four legs, with its top at 12."""
    box(pen, "dark", (0, 0, 0), (wide - 10, deep - 10, 8))
    for y in (-1, 1):
        box(pen.both, "lid", (wide / 2 - 2.4, y * (deep / 2 - 2.4), 0), (4, 4, 10))
    top(pen, "skin", (0, 0, 9.6), (wide, deep, 2.4), 6)


@furniture("tan red")
def prop_chair(pen: "Pen") -> None:
    _seat(pen, 20, 19)
    pen.add("accent").block((0, -1, 12), (7.6, 6.6, 2.2), 2)
    post(pen.both, "lid", (8, 7.4, 10), 2.1, 19, "lid")
    pen.add().plate([(-7, 12), (-7, 27), (0, 30), (7, 27), (7, 12)], 0.8, 7.6, 0.8)
    pen.at((0, 0, 22.4)).carve("dark", 0.8).plate(heart(4), 0.1, 5.6, 1.6)


@furniture("tan red")
def prop_stool(pen: "Pen") -> None:
    for x, y in around(3, 0):
        pen.add("lid").limb((8.4 * x, 8.4 * y, 0, 2.3), (3 * x, 3 * y, 9, 2.3))
    pen.add("dark").drum((0, 0, -1, 2), (0, 0, 5, 2))
    pen.add("lid").drum((0, 0, 4, 2), (0, 0, 11.4, 9))
    pen.add().drum((0, 0, 11, 9.8), (0, 0, 13.6, 9.8), 1)
    pen.add("accent").ball((0, 0, 13.4), (7.6, 7.6, 2.4))


@furniture("tan", (2, 1))
def prop_bench(pen: "Pen") -> None:
    _seat(pen, 58, 17)
    planks(pen, (0, 0, 12), (30, 8.5, 1), 3, 1)
    for y in (-5.6, 0, 5.6):
        pen.both.paint("iron").ball((26, y, 12), 1)


@furniture("gold red ice")
def prop_throne(pen: "Pen") -> None:
    box(pen, "rock", (0, 0, 0), (30, 29, 3))
    box(pen, "skin", (0, 1, 3), (24, 21, 9))
    pen.add("accent").block((0, -1, 12.4), (8.6, 8.4, 2.8), 2.4)
    crest = [(-11, 3), (-11, 43), (-6, 38), (0, 47), (6, 38), (11, 43), (11, 3)]
    pen.add().plate(crest, 1, 10, 1.6)
    pen.coat("accent", 1).block((0, 7, 24), (8, 2.6, 11), 2)
    for x, z in ((3.6, 29), (3.6, 20), (0, 24.5)):
        pen.both.carve("deep", 0.5).ball((x, 6.4, z), 1.1)
    box(pen.both, "skin", (11.4, 1, 3), (5, 21, 16), 1.6)
    pen.both.add().ball((11.4, -7.4, 19), 3.2)
    pen.both.add("accent").ball((11, 10, 44.4), 2.5)
    pen.add("accent").ball((0, 10, 48.4), 2.7)
    pen.add("trim").ball((0, 7.6, 39.4), (2.4, 1.4, 2.8))


@furniture("plum cream")
def prop_armchair(pen: "Pen") -> None:
    box(pen, "lid", (0, 0, 0), (25, 23, 9), 1.4)
    pen.add().block((0, 8, 15), (12, 4.4, 16), 4)
    pen.add("pale").block((0, -2, 10), (8, 9, 3), 2.4)
    pen.both.add().block((11, -1, 7), (3.6, 11, 10), 3.2)
    pen.coat("accent", 0.4).ball((0, 6, 31), (6.4, 9, 6))
    pen.both.carve("dark", 0.6).ball((4, 3.6, 20), 1.2)


@furniture("tan", (1, 2))
def prop_bench_north(pen: "Pen") -> None:
    prop_bench(pen.at((0, 0, 0), yaw=90))
