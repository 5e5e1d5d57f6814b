"""What stands about in a village."""

from typing import TYPE_CHECKING

from cad.figures.props.details import FACING, stone
from cad.figures.props.joinery import box, planks, top
from cad.figures.props.woods import tuft
from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import around

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


@furniture("stone red")
def prop_well(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 1.08)
    pen.add("dark").drum((0, 0, -1, 12), (0, 0, 11, 12))
    for row in range(3):
        for yaw in range(20 * row, 360 + 20 * row, 40):
            stone(pen.at((0, 0, 1.8 + 4.2 * row), yaw=yaw), (0, 11.4, 0), (4.4, 2.4, 2.1))
    pen.paint("water").drum((0, 0, 10, 9), (0, 0, 11.6, 9))
    pen.both.add("wood").block((11, 0, 19), (2, 2.2, 9), 0.6)
    # The gable is a pointed arch, which needs nothing under it.
    pen.both.add("wood").line([(11, 22), (0, 35)], 1.8, 0, 2)
    pen.both.add("accent").line([(12.6, 24.6), (0, 38.6)], 1.9, 0, 4.4)
    for step in (1, 2, 3):
        pen.both.carve("deep", 0.4).block((3.4 * step, 0, 42 - 3.8 * step), (0.3, 8, 3))
    pen.add("straw").limb((0, 0, 18, 1.3), (0, 0, 34, 1.3))
    pen.add("wood").drum((0, 0, 10, 3.6), (0, 0, 19, 4.8), 0.5)
    pen.coat("iron", 0.4).block((0, 0, 16.6), (5.6, 5.6, 0.8))


@furniture("yellow")
def prop_haystack(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 0.88)
    for z, wide, tone in ((0, 17, "crust"), (10, 15, "straw"), (19, 11, "skin")):
        pen.add(tone).ball((0, 0, z), (wide - 1, wide - 1, 12))
        for x, y in around(16, 7 * z):
            low = (wide - 1) * x, (wide - 1) * y, z + 1, 1.7
            pen.add(tone, 0.2).curve(
                low, (0.85 * wide * x, 0.85 * wide * y, z + 8, 2), (0, 0, z + 12, 1.4)
            )
    fork = pen.at((7, -4, 24), roll=24)
    fork.add("wood").limb((0, 0, 0, 2), (0, 0, 13, 2))
    fork.add("metal").limb((0, 0, 12, 2), (0, 0, 22, 0.8))
    fork.both.add("metal").limb((0, 0, 12, 1.8), (4, 0, 16.4, 1.4), (4, 0, 22, 0.8))


@furniture("charcoal")
def prop_lamp_post(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 1.3)
    pen.add().drum((0, 0, -1, 8), (0, 0, 3, 7), 0.8)
    pen.add("skin", 2).drum((0, 0, 2, 4.6), (0, 0, 10, 3), 0.5)
    pen.add().limb((0, 0, 8, 2.5), (0, 0, 24, 2.3))
    for z in (10, 21):
        pen.add("gold").ring((0, 0, z), 2.4, 1.1)
    pen.add().drum((0, 0, 23, 2), (0, 0, 27, 4.8))
    pen.add("flame").drum((0, 0, 27, 4.2), (0, 0, 35, 5.8))
    for x, y in around(4, 45):
        pen.add().limb((4.2 * x, 4.2 * y, 27, 0.8), (5.8 * x, 5.8 * y, 35, 0.8))
    pen.add().drum((0, 0, 35, 7), (0, 0, 39.6, 1.4), 0.5)
    pen.add("gold").ball((0, 0, 40.4), 1.7)


@furniture("blue red")
def prop_scarecrow(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 1.15)
    pen.add("leather").ball((0, 0, 0), (10, 8, 3.4))
    pen.add("wood").limb((0, 0, 0, 2.6), (0, 0, 14, 2.6))
    pen.add("straw").drum((0, 0, 7, 2.4), (0, 0, 12, 6))
    pen.add().drum((0, 0, 11, 6.2), (0, 0, 23, 4.6), 1.2)
    pen.both.add("skin", 1).limb((3, 0, 17, 3), (11, 0, 24.6, 2.6))
    for x, z in around(3, 20, 70):
        pen.both.add("straw").limb((12, 0, 25.4, 1.3), (12 + 5 * x, 0, 26.4 + 4 * z, 0.6))
    pen.coat("accent", 0.4).block((2.2, -5, 15), (1.8, 2, 1.8))
    pen.add("accent").ring((0, 0, 23), 3.6, 1.5)
    pen.add("paint-orange").ball((0, 0, 28.4), (6.4, 5.8, 5.4))
    pen.both.etch("ink").plate([(1, 28.6), (3.8, 28.6), (2.4, 31)], 0.2, -5, 2)
    pen.etch("ink").line([(-3.4, 26.8), (-1.4, 25.6), (1.4, 25.6), (3.4, 26.8)], 0.55, -5, 2)
    hat = pen.at((0, 0.8, 32), pitch=-10, roll=8)
    hat.add("leather").drum((0, 0, -1, 4.6), (0, 0, 1.8, 7.6), 0.4)
    hat.add("leather").drum((0, 0, 1, 4.6), (0, 0, 8, 2.2), 1)
    hat.coat("accent", 0.3).block((0, 0, 3), (5, 5, 0.8))


def _rails(pen: "Pen") -> None:
    """A square's length of picket fence, along x."""
    for x in (-12, -4, 4, 12):
        pen.add().plate([(x - 2, 0), (x - 2, 16), (x, 19), (x + 2, 16), (x + 2, 0)], 1, 0, 0.9)
    for z in (4.6, 12.4):
        pen.add("lid").block((0, 1.6, z), (15.6, 1.4, 1.6), 0.6)


@furniture("cream")
def prop_fence(pen: "Pen") -> None:
    _rails(pen)
    tuft(pen, -8, -3, 6)


@furniture("cream")
def prop_fence_north(pen: "Pen") -> None:
    # From end on it would be a bare line, so it zigzags.
    for y, yaw in ((-7.4, 62), (7.4, 118)):
        panel = pen.at((0, y, 0), yaw=yaw)
        for x in (-6, 0, 6):
            panel.add().drum((x, 0, -1, 2.3), (x, 0, 16, 2.3))
            panel.add().drum((x, 0, 16, 2.3), (x, 0, 19.6, 0.7))
        for z in (4.6, 12.4):
            panel.add("lid").block((0, 0, z), (8, 1.4, 1.6), 0.6)
    tuft(pen, 5, -11, 6)


@furniture("orange cream", (2, 2), "tall")
def prop_tent(pen: "Pen") -> None:
    tent = pen.at((0, 0, 0), yaw=-18)
    tent.add().plate([(-22, 0), (0, 38), (22, 0)], 1.4, 0, 20)
    for y in (-12, 0, 12):
        tent.paint("accent").block((0, y, 20), (26, 2.8, 22))
    tent.carve("ink", 1.6).plate([(-9, -2), (0, 28), (9, -2)], 0.2, -21, 3)
    tent.both.add("accent").curve(
        (0, -21.4, 31, 1.2), (6, -22, 17, 2.2), (13, -21.4, 9, 1.5), (12, -21.4, 0, 2.4)
    )
    for y in (-20, 20):
        tent.add("wood").limb((0, y, 34, 1.8), (0, y, 44, 1.8))
    tent.add("tomato").plate([(1, 41), (9, 49), (1, 50)], 0.9, -20)
    tent.add("wood").limb((0, -20, 44, 1.7), (0, -20, 50, 1.4))


@furniture("cream red teal", (3, 2), "tall")
def prop_cottage(pen: "Pen") -> None:
    box(pen, "skin", (0, 0, 0), (80, 46, 38))
    pen.coat("rock", 0.6).block((0, 0, 1), (42, 25, 4))
    roof = pen.at((0, 0, 38), yaw=90)
    top(pen, "straw", (0, 0, 37), (88, 54, 2), 4)
    roof.add("straw").plate([(-24, 2), (0, 30), (24, 2)], 3, 0, 41)
    for x in range(-40, 41, 8):
        pen.add("straw", 0.2).limb((x, -24, 40, 3.8), (x, -2, 67, 3.4))
    pen.add("crust").limb((-41, 0, 69, 4.4), (41, 0, 69, 4.4))
    box(pen, "paint-rust", (26, -6, 54), (12, 12, 26))
    pen.carve("ink", 1.4).block((26, -6, 80), (3.6, 3.6, 2))
    pen.both.coat("leather", 0.6).block((38.6, -23, 20), (2, 2, 16))
    pen.coat("leather", 0.6).plate([(-9, 0), (-9, 21), (0, 29), (9, 21), (9, 0)], 1.6, -23, 1)
    pen.paint("accent").plate([(-7, 0), (-7, 20), (0, 26), (7, 20), (7, 0)], 1, -23, 2)
    pen.add("gold").ball((4.4, -24, 12), 1.5)
    for x in (-24, 24):
        pen.coat("trim", 0.8).block((x, -23, 21), (10, 2, 6.4))
        pen.at((x, -24, 21)).both.etch("flame").block((2.8, 0, 0), (2.2, 2, 5))
        for step in (-6, 0, 6):
            pen.add("leaf").ball((x + step, -25, 3), 5)
            pen.add("icing").ball((x + step, -27, 7), 1.9)


@furniture("red white", (2, 1))
def prop_market_stall(pen: "Pen") -> None:
    box(pen, "wood", (0, -2, 0), (56, 22, 14))
    for x in range(-21, 22, 7):
        pen.etch("leather").block((x, -13, 6), (0.35, 1, 6))
    box(pen, "leather", (0, 11, 0), (56, 4, 46))
    awning = pen.at((0, 0, 0), yaw=90)
    awning.add().plate([(11, 30), (0, 43), (0, 46), (12, 53)], 1.4, 0, 28)
    for x in range(-24, 25, 8):
        pen.add().ball((x, 0, 44), (4, 1.8, 3))
    for x in (-24, -8, 8, 24):
        pen.paint("accent", "skin").block((x, 4, 44), (4, 14, 14))
    for x, tone in ((-18, "tomato"), (0, "paint-lime"), (18, "paint-orange")):
        for a, y, z in (
            (-3.4, -8, 16),
            (3.4, -8, 16),
            (-3.4, -1, 16),
            (3.4, -1, 16),
            (0, -4.4, 20.6),
        ):
            pen.add(tone, 0.15).ball((x + a, y, z), 3.7)


@furniture("tan red", (2, 1))
def prop_cart(pen: "Pen") -> None:
    box(pen, "dark", (-6, 0, 0), (32, 17, 12))
    top(pen, "skin", (-6, 0, 15), (44, 20, 9), 8)
    planks(pen, (-6, 0, 19), (23, 11, 5), 3, 2)
    for y in (-11, 11):
        pen.add("accent").ring((-6, y, 9.4), 9, 2, FACING)
        pen.add("dark").drum((-6, 0.8 * y, 9.4, 9), (-6, y, 9.4, 9))
        for x, z in around(8):
            pen.add("accent").limb((-6, y, 9.4, 1.2), (-6 + 8 * x, y, 9.4 + 8 * z, 1.2))
        pen.add("gold").ball((-6, 1.1 * y, 9.4), 2.4)
        pen.add("lid").limb((13, 0.7 * y, 17, 2), (28, 0.7 * y, 0, 1.8))
    for x, y, size in ((-19, 0, 7), (-6, 1, 8), (7, -1, 6.4)):
        for a, b in around(7):
            pen.add("paint-orange", 0.15).ball(
                (x + 0.45 * size * a, y + 0.45 * size * b, 27), (0.6 * size, 0.6 * size, 0.8 * size)
            )
        pen.add("leaf").limb((x, y, 27, 1.6), (x + 1, y, 28 + size, 1.2))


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


@furniture("red")
def prop_rake(pen: "Pen") -> None:
    rake = pen.at((0, 0, 0), yaw=50)
    rake.add("wood").limb((0, -8, 1, 1.8), (0, 17, 1, 1.8))
    box(rake, "skin", (0, -8, 0), (21, 4, 3))
    for x in (-8, -4, 0, 4, 8):
        rake.add("metal").limb((x, -8, 2, 1.6), (x, -8, 9, 0.9))


@furniture("white charcoal", (2, 2))
def prop_flock(pen: "Pen") -> None:
    for x, y, yaw in ((-17, 16, -20), (15, 18, 25), (-1, 1, 0), (-18, -15, 20), (17, -14, -25)):
        sheep = pen.at((x, y, 0), yaw=yaw)
        for b in (-4.0, 4.0):
            sheep.both.add("accent").limb((4, b, 0, 2), (3.6, b, 6, 2.2))
        sheep.add().ball((0, 0, 9), (8, 9.6, 8))
        sheep.add().limb((0, -3, 5, 4), (0, -7, 10, 4))
        for a, b in around(8, 22):
            sheep.add("skin", 0.15).ball((6.4 * a, 7 * b, 10), 4)
        for a, b in around(5):
            sheep.add("skin", 0.15).ball((3.6 * a, 4.4 * b, 14.6), 3.8)
        head = sheep.at((0, -9, 14), pitch=-25)
        head.add("accent").limb((0, 0, 1, 4.2), (0, -1.6, -2, 3))
        head.both.add("accent").limb((3, 0, 2, 1.5), (6.4, 0, 3.4, 1.3))
        head.add().ball((0, 0.6, 4.8), (3.4, 3, 2.4))
        head.both.add("white", 0.1).ball((1.8, -3.2, 1.6), 1.5)
        head.both.paint("ink").ball((1.8, -4.6, 1.8), 0.8)
        head.paint("icing").ball((0, -4.6, -2), 1.1)
