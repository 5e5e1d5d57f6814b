"""A windmill, what a cake is made of, and what people leave lying about."""

from typing import TYPE_CHECKING

from cad.figures.props.details import FACING
from cad.figures.props.joinery import box
from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import around

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


@furniture("cream red", (3, 2), "tall")
def prop_windmill(pen: "Pen") -> None:
    box(pen, "skin", (0, 0, 0), (50, 46, 82), 12)
    pen.coat("rock", 0.6).block((0, 0, 2), (28, 26, 6))
    pen.add("accent").drum((0, 0, 70, 20), (0, 0, 82, 31))
    pen.add("accent").drum((0, 0, 82, 31), (0, 0, 108, 2))
    pen.coat("leather", 0.6).plate([(-8, 0), (-8, 20), (0, 28), (8, 20), (8, 0)], 1.6, -23, 1)
    pen.paint("accent").plate([(-6, 0), (-6, 19), (0, 25), (6, 19), (6, 0)], 1, -23, 2)
    pen.add("gold").ball((3.6, -24, 12), 1.5)
    for roll in (45, 135, 225, 315):
        sail = pen.at((0, -27, 68), roll=roll)
        # The sails stand clear of the tower, so only their roots can be printed.
        sail.wisp("wood").block((0, -2, 26), (1.6, 1, 26))
        sail.wisp("white").block((7, -1.6, 32), (6, 0.8, 19))
        for z in (16, 24, 32, 40, 48):
            sail.wisp("wood").block((7, -2.4, z), (6.4, 0.6, 0.6))
        sail.coat("wood", 0.8).block((0, 4, 14), (2.6, 2, 14))
    pen.wisp("gold").ball((0, -30, 68), 4)


@furniture("cream")
def prop_duck_egg(pen: "Pen") -> None:
    pen.add("straw").drum((0, 0, -1, 9), (0, 0, 5, 11), 1.6)
    pen.add().ball((0, 0, 10), (8, 8, 12))
    for spot in ((-3, -7, 14), (3.6, -7, 9), (2, -4.6, 19)):
        pen.paint("dark", "skin").ball(spot, 1.5)


@furniture("blue amber")
def prop_honey_pot(pen: "Pen") -> None:
    pen.add().ball((0, 0, 7), (11, 11, 11))
    pen.add().drum((0, 0, 13, 7), (0, 0, 18, 9), 1)
    pen.add("accent").ball((0, 0, 18), (8.6, 8.6, 3))
    for x, low in ((-4, 9), (1, 6), (5, 11)):
        pen.coat("accent", 0.7).limb((x, -7.6, 17, 2.2), (x, -10, low, 2))
    pen.add("wood").limb((1, 1, 18, 1.8), (5, 3, 28, 1.8))


@furniture("white blue")
def prop_flour_bag(pen: "Pen") -> None:
    pen.add("white").ball((5, -6, 0), (8, 7, 3))
    box(pen, "skin", (-1, 2, 0), (18, 13, 21), 3)
    pen.add().drum((-1, 2, 19, 4), (-1, 2, 26, 6.4), 1)
    pen.paint("accent").block((-1, 2, 10), (10, 8, 5))
    pen.paint("straw").line([(-1, 6.6), (-1, 13.4)], 0.6, -4.6, 1)
    for z in (9, 11.6):
        pen.at((-1, 0, 0)).both.paint("straw").line([(0, z - 1), (2.6, z + 1)], 0.8, -4.6, 1)


@furniture("white blue", (1, 1), "flat")
def prop_cake_plate(pen: "Pen") -> None:
    pen.add().drum((0, 0, -1, 15.4), (0, 0, 1.8, 15.4), 0.6)
    pen.paint("accent").ring((0, 0, 1.8), 10.4, 0.8)
    for x, y in around(12):
        pen.paint("accent").ball((13.2 * x, 13.2 * y, 1.8), 1.1)
    for x, y in ((-4, 2), (3, -3), (5, 4), (-1, -6)):
        pen.add("icing").ball((x, y, 1.8), (1.6, 1.6, 1))


@furniture("pink yellow blue", (1, 1), "flat")
def prop_sprinkles(pen: "Pen") -> None:
    for index in range(12):
        place = 2.1 * index - 11.6, 2.6 * (index * 4 % 9) - 10.4, 0
        tone = ("skin", "accent", "trim", "white")[index % 4]
        pen.at(place, yaw=67 * index).add(tone, 0.1).limb((-2, 0, 0.4, 1.5), (2, 0, 0.4, 1.5))


@furniture("red")
def prop_rake(pen: "Pen") -> None:
    rake = pen.at((0, 0, 0), yaw=50)
    rake.add("wood").limb((0, -8, 1, 1.8), (0, 17, 1, 1.8))
    box(rake, "skin", (0, -8, 0), (21, 4, 3))
    for x in (-8, -4, 0, 4, 8):
        rake.add("metal").limb((x, -8, 2, 1.6), (x, -8, 9, 0.9))


@furniture("red yellow")
def prop_roller_skate(pen: "Pen") -> None:
    box(pen, "metal", (0, 0, 0), (22, 8, 7))
    for x in (-7, 7):
        pen.add("accent").drum((x, -6, 3, 4), (x, 6, 3, 4), 0.8)
        pen.paint("ink").ring((x, -6, 3), 0.8, 0.6, FACING)
    pen.add().limb((-7, 0, 9, 4.4), (6, 0, 9.4, 4.8))
    pen.add("skin", 1.5).drum((6, 0, 9, 4.8), (6, 0, 23, 5.2), 1)
    for z in (14, 17, 20):
        pen.paint("bone").block((2, 0, z), (2, 5, 0.6))
