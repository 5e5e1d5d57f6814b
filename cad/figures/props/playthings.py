"""Toys, and what is brought to a party."""

from typing import TYPE_CHECKING

from cad.figures.props.details import FACING
from cad.figures.props.joinery import box, post
from cad.figures.props.lettering import write
from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import around

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def duck(pen: "Pen", tone: str = "skin") -> None:
    """A rubber one, about 18 long, that looks to the left."""
    pen.add(tone).ball((0, 0, 3.4), (7.4, 5.4, 5))
    pen.add(tone, 1.5).limb((3, 0, 4, 3.4), (8.4, 0, 9.4, 1))
    pen.add(tone, 0.8).ball((-3, -0.6, 11), 4.4)
    pen.add("paint-orange").limb((-5, -2.4, 9.6, 2), (-8, -4, 10.6, 1.3))
    pen.coat("beak", 0.5).ball((1.4, -5, 4.6), (3.4, 2, 2))
    for x, y in ((-3, -4.4), (-6.6, -1.4)):
        pen.add("ink", 0.1).ball((x, y, 12.6), 0.9)


@furniture("yellow")
def prop_rubber_ducks(pen: "Pen") -> None:
    pen.add("water").drum((0, 0, -1, 15), (0, 0, 1.2, 15), 0.5)
    duck(pen.at((2, 5, 0), 1.35))
    duck(pen.at((-7, -7, 0), 0.75))
    duck(pen.at((7, -8, 0), 0.7).mirrored)


@furniture("toffee red")
def prop_teddy_bear(pen: "Pen") -> None:
    pen.add().ball((0, 1, 6.6), (7.6, 6.6, 8.6))
    pen.paint("pale").ball((0, -5, 6.6), (4.4, 3, 5))
    pen.both.add().limb((4, 0, 3, 3.4), (8, -7, 3, 3.6))
    pen.both.paint("pale").ball((8.8, -10, 3.8), 2.3)
    pen.both.add().limb((6, 0, 12, 2.7), (9, -2.6, 6.6, 2.7))
    head = pen.at((0, 0.6, 20), roll=8, pitch=-12)
    head.add("skin", 0.8).ball((0, 0, 0), (7.8, 6.6, 6.6))
    head.add().ball((-6, 0, 5.4), (3.2, 2, 3.2))
    head.paint("pale").ball((-6.2, -1.6, 5.6), 1.8)
    head.add().ball((5.6, 0, 4.6), (2.2, 1.6, 1.6))  # what is left of the other ear
    head.paint("china").ball((6.8, 0, 6), 1.8)
    head.add("pale").ball((0, -5.4, -1.4), (3.4, 2.4, 2.6))
    head.add("coal").ball((0, -7.4, -0.6), (1.5, 1, 1.1))
    head.both.add("ink", 0.1).ball((3.1, -5.6, 1.6), 1.1)
    pen.both.add("accent").plate([(0, 13), (3.6, 11.4), (3.6, 14.6)], 1, -5)


@furniture("red blue yellow")
def prop_toy_blocks(pen: "Pen") -> None:
    places = (0, 0, 18, 5, "skin"), (-7, -1, 5.6, -12, "accent"), (7, 0, 5.6, 14, "trim")
    for letter, (x, y, z, yaw, tone) in zip("ABC", places, strict=True):
        block = pen.at((x, y, z), yaw=yaw)
        block.add(tone, 0.15).block((0, 0, 0), (6.3, 6.3, 6.4), 1.2)
        block.carve("china", 0.4).block((0, -6.3, 0), (4.6, 1, 4.6))
        write(block.at((0, -6, 0)), letter, 6, tone)
    pen.paint("coal", soft=2).ball((6, -3, 25), 3.4)


@furniture("gold red")
def prop_trumpet(pen: "Pen") -> None:
    """Stood on its bell, and somewhat melted."""
    pen.add("skin", 3).drum((0, 0, -1, 9), (0, 0, 5, 3.4), 0.5)
    pen.add().ring((0, 0, 0.8), 8.4, 1.2)
    pen.add("skin", 2).curve((0, 0, 3, 3.2), (0, 0, 14, 1.9), (0, 0, 25, 1.8), (3, 0, 30, 1.6))
    pen.add().drum((2.6, 0, 29.4, 1.5), (4.6, 0, 32.6, 3), 0.5)
    pen.add().curve((0, 0, 7, 1.5), (-7, 0, 13, 1.5), (-7, 0, 21, 1.5), (0, 0, 27, 1.5))
    for z in (12, 16.4, 20.8):
        pen.add("metal").limb((-5.6, 0, z - 2, 1.2), (0, -0.6, z, 1.4), (4, -0.6, z + 3, 1.2))
        pen.add("accent").ball((4.8, -0.6, z + 3.6), 1.7)


@furniture("black purple")
def prop_balloons(pen: "Pen") -> None:
    box(pen, "accent", (0, 0, 0), (13, 12, 9))
    pen.coat("bone", 0.4).block((0, 0, 5), (1.3, 7, 5))
    for y, roll, long, tone in ((3, 2, 37, "skin"), (-1, -17, 27, "accent"), (-2, 18, 26, "skin")):
        string = pen.at((0, y, 7), roll=roll)
        string.add("bone").limb((0, 0, 0, 1.7), (0, 0, long - 9, 1.3))
        string.add(tone).ring((0, 0, long - 13), 1.2, 1.1)
        string.add(tone, 2).limb((0, 0, long - 11, 1.6), (0, 0, long, 7))
        string.paint("spark").ball((-3, -5.4, long + 4.4), (1.3, 2, 1.8))


@furniture("grey red")
def prop_knitting(pen: "Pen") -> None:
    pen.add("wood").drum((0, 2, -1, 9.6), (0, 2, 9, 12), 1)
    for z in (2, 5.6):
        pen.etch("leather").block((0, 2, z), (13, 13, 0.35))
    pen.add("straw").ring((0, 2, 9), 11.2, 1.4)
    for x, y, z, tone, lean in ((-4.6, 2, 12, "accent", 1), (5, 3, 13, "skin", -1)):
        pen.add(tone).ball((x, y, z), 5.8)
        for step, radius in ((-3, 4.6), (0, 5.5), (3, 4.6)):
            pen.add(tone, 0.1).ring(
                (x + 0.7 * step * lean, y, z + 0.7 * step), radius, 0.9, (lean, 0, 1)
            )
    for lean in (-4, 6):
        pen.add("metal").limb((3, 3, 15, 1.3), (3 + lean, 3, 27, 1.2))
        pen.add("accent").ball((3 + lean, 3, 27.4), 1.9)
    pen.add().limb((-1, -8.6, 9, 2.8), (-1, -10, 2, 2.8), (5, -11.4, 1.8, 2.6))
    for z in (5, 8.4):
        pen.paint("accent", "skin").block((-1, -10, z), (3.6, 4, 0.8))


@furniture("pink white gold")
def prop_cosy_cage(pen: "Pen") -> None:
    _birdcage(pen)
    pen.without((0, 0, 23), (0.12, 0, -1)).add().limb((0, 0, 20, 11.8), (0, 0, 31, 11.4))
    for index, (x, y) in enumerate(around(14)):
        pen.add("accent").ball((11 * x, 11 * y, 23.4 + 1.3 * x), 2 + 0.2 * (index % 2))
    for z in (29, 35):
        pen.coat("accent", 0.4).block((0, 0, z), (13, 13, 1.2))
    pen.add("accent").ball((0, 0, 44.6), 3.6)
    pen.both.add("beak").limb((2.4, -8, 15, 1.1), (2.6, -9, 19, 1))


@furniture("gold")
def prop_birdcage(pen: "Pen") -> None:
    _birdcage(pen)
    for x, y in around(10, 18):
        pen.add("trim").curve((9.4 * x, 9.4 * y, 24, 1), (9.4 * x, 9.4 * y, 33, 1), (0, 0, 41, 1))
    pen.add("ink").limb((0, 0, 22, 8), (0, 0, 30, 7.4))
    pen.add("trim").ring((0, 0, 28), 9.2, 1.1)
    pen.add("trim").ring((0, 0, 43.4), 2.2, 1.3, FACING)


def _birdcage(pen: "Pen") -> None:
    """Its stand, and the lower half of its bars."""
    pen.add("leather").drum((0, 0, -1, 9), (0, 0, 3, 4), 0.6)
    pen.add("leather", 1).drum((0, 0, 4, 2.4), (0, 0, 13, 10.4), 0.4)
    pen.add("trim").ring((0, 0, 13.4), 9.6, 1.5)
    pen.add("leather").limb((0, 0, 0, 3), (0, 0, 8, 3))
    pen.add("ink").drum((0, 0, 13, 8), (0, 0, 25, 8))
    for x, y in around(10, 18):
        pen.add("trim").limb((9.4 * x, 9.4 * y, 13, 1), (9.4 * x, 9.4 * y, 25, 1))


def _toy_shelf(pen: "Pen", wood: str) -> None:
    box(pen, wood, (0, 7, 0), (54, 16, 36))
    for z, tones in ((3, ("sky", "berry", "straw")), (20, ("leaf", "icing", "sky"))):
        pen.carve("leather", 1.4).block((0, -1, z + 6.5), (24, 3, 6.5), 0.5)
        for x, tone in zip((-15, 0, 15), tones, strict=True):
            pen.add(tone, 0.1).block((x, 1, z + 3.6), (4.4, 2.6, 4.4), 1 + abs(x + z) % 3 / 2)
    duck(pen.at((17, 7, 35.4), 0.6), "cheese")
    post(pen, "berry", (-19, 7, 36), 2.4, 5, "straw")


@furniture("white red", (2, 1), "wall")
def prop_toy_shelf(pen: "Pen") -> None:
    _toy_shelf(pen, "skin")


@furniture("toffee red", (2, 1), "wall")
def prop_teddy_shelf(pen: "Pen") -> None:
    _toy_shelf(pen, "china")
    prop_teddy_bear(pen.at((-2, 8.6, 35.6), 0.85))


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
