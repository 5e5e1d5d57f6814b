"""A day at the seaside, and what lies under the sea."""

from typing import TYPE_CHECKING

from cad.figures.props.details import FACING
from cad.figures.props.joinery import box, post
from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import around

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


@furniture("steel", (2, 2), "flat")
def prop_plughole(pen: "Pen") -> None:
    pen.add("metal").drum((0, 0, -1, 31), (0, 0, 2.6, 30), 0.8)
    pen.carve("ink", 1.4).drum((0, 0, 0, 23), (0, 0, 5, 23))
    for x, y in around(6):
        pen.add("skin", 0.1).limb((0, 0, 1.2, 2), (23 * x, 23 * y, 1.2, 2))
        pen.etch("dark").ball((27 * x, 27 * y, 2.6), 1.5)
    post(pen, "metal", (0, 0, 0), 6, 3.6)


@furniture("charcoal", (2, 2))
def prop_giant_plug(pen: "Pen") -> None:
    pen.add().drum((0, 0, -1, 23), (0, 0, 17, 29), 1.6)
    pen.carve("lid", 2).drum((0, 0, 14, 23), (0, 0, 20, 23))
    post(pen, "gold", (0, 0, 14), 7, 6)
    pen.add("gold").ring((0, 0, 25), 6.4, 2.4, FACING)


@furniture("red")
def prop_spade(pen: "Pen") -> None:
    pen.add("straw").ball((0, 0, 0), (13, 9, 4))
    spade = pen.at((0, 0, 1), roll=12)
    spade.add().plate([(-5, 0), (-6, 11), (6, 11), (5, 0)], 1.4, 0, 0.5)
    spade.add("wood").limb((0, 0, 10, 2), (0, 0, 24, 2))
    spade.add().ring((0, 0, 27), 3.6, 1.8, FACING)


@furniture("navy")
def prop_telescope(pen: "Pen") -> None:
    for x, y in around(3):
        pen.add("wood").limb((10 * x, 10 * y, 0, 2), (0, 0, 19, 2))
    tube = pen.at((0, 0, 21), roll=42)
    tube.add("gold").drum((0, 0, -11, 2.2), (0, 0, 0, 2.8), 0.4)
    tube.add().drum((0, 0, -3, 3.6), (0, 0, 14, 4.4), 0.4)
    tube.add("gold").drum((0, 0, 12, 4.6), (0, 0, 16, 5.2), 0.4)
    tube.paint("sky").ball((0, 0, 16.4), (4, 4, 1))


@furniture("red yellow")
def prop_paper_flags(pen: "Pen") -> None:
    pen.add("straw").ball((0, 0, 0), (15, 13, 5))
    flags = (-10, 1, 20, "skin"), (-2, 6, 30, "accent"), (6, 2, 22, "sky"), (-3, -7, 14, "leaf")
    for x, y, tall, tone in flags:
        post(pen, "bone", (x, y, 1), 1.7, tall)
        pen.add(tone).plate([(x + 1, tall - 8), (x + 8, tall - 1), (x + 1, tall)], 1.1, y)


@furniture("tan red")
def prop_deckchair(pen: "Pen") -> None:
    side = [(-12, 0), (-12, 9), (-3, 7), (10, 27), (12, 26), (12, 0)]
    pen.at((0, 0, 0), yaw=90).add("white").plate(side, 0.8, 0, 9)
    for x in (-7, 0, 7):
        pen.paint("accent", "white").block((x, 0, 14), (1.8, 15, 16))
    pen.both.add().limb((11, -12, 0, 1.9), (11, -12, 10, 1.9), (11, -3, 8, 1.9), (11, 11, 28, 1.9))
    box(pen.both, "skin", (11, 11, 0), (3.6, 3.6, 27))


@furniture("moss green")
def prop_seaweed(pen: "Pen") -> None:
    pen.add("rock").ball((0, 2, 0), (9, 8, 7))
    for index, (x, y) in enumerate(around(7, 15)):
        frond = pen.add("accent" if index % 2 else "skin")
        bend = 3 * (-1) ** index
        middle = 8 * x + bend * y, 8 * y - bend * x, 6, 2.6
        frond.curve((0, 2, 7, 2.2), middle, (9 * x, 9 * y, 0, 3), (13 * x, 13 * y, 0.6, 2))
    pen.add("tomato").ball((2, -2, 9), 2)


@furniture("red")
def prop_oil_can(pen: "Pen") -> None:
    pen.add().drum((0, 0, -1, 8), (0, 0, 11, 7.4), 0.8)
    pen.add("metal").drum((0, 0, 10, 7.4), (0, 0, 16, 2.4), 0.4)
    pen.add("metal").limb((0, 0, 15, 2.2), (2, 0, 22, 1.9), (7, 0, 28, 1.7))
    pen.etch("ink").ball((0, -7.6, 5), (2.2, 1.5, 2.8))
