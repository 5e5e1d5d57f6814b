"""What is found on the shore."""

from typing import TYPE_CHECKING

from cad.figures.props.details import FACING, skull, stone
from cad.figures.props.joinery import box
from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import around

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


@furniture("navy")
def prop_anchor(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 0.9)
    pen.add("straw").ball((0, 0, 0), (16, 10, 5))
    iron = pen.at((0, 0, 1), roll=5)
    iron.add().limb((0, 0, 2, 3), (0, 0, 29, 2.6))
    iron.both.add("skin", 1).curve((0, 0, 3, 3), (9, 0, 5, 2.8), (14, 0, 14, 2.2))
    iron.both.add().plate([(10, 14), (15.6, 20), (16, 12)], 1.3, 0, 0.4)
    iron.both.add("wood").limb((0, 0, 22, 2.4), (6.6, 0, 26, 2))
    iron.add().ring((0, 0, 33.4), 3.6, 1.9, FACING)
    for z in (11, 14, 17):
        iron.add("straw").ring((0, 0, z), 2.8, 1.2, (0.3, 0, 1))


@furniture("sand red")
def prop_sandcastle(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 0.8)
    pen.add().ball((0, 0, 0), (19, 14, 3))
    pen.add().block((0, -3, 5), (11, 5, 6), 1)
    for x, y, tall, wide in ((-11, -3, 16, 5), (11, -3, 16, 5), (0, 3, 23, 6.4)):
        pen.add().drum((x, y, 0, wide + 1.4), (x, y, tall, wide), 0.6)
        for a, b in around(5, 36):
            stone(pen, (x + (wide - 1.5) * a, y + (wide - 1.5) * b, tall + 0.6), (1.5, 1.5, 2))
        pen.etch("dark").ball((x, y - wide, tall - 5), (1.2, 2, 2))
    pen.carve("dark", 1.4).limb((0, -8, 1, 3.2), (0, -8, 5.6, 3.2))
    pen.add("wood").limb((0, 3, 22, 1.5), (0, 3, 36, 1.3))
    pen.add("accent").plate([(0.6, 28), (7.6, 35), (0.6, 36)], 0.9, 3)


@furniture("pink white")
def prop_giant_shell(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 0.75)
    for x, z in around(7, -54, 54):
        pen.add("skin", 0.2).limb((2 * x, 8, 2, 3), (18 * x, 11, 7 + 20 * z, 4.2))
        pen.add("lid", 0.2).limb((2 * x, 7, 1, 3), (15 * x, 6 - 17 * z, 2.6, 4.2))
    pen.add("lid").block((0, 10, 3), (11, 3, 6), 2.5)
    pen.paint("pale", soft=6).ball((0, 3, 8), (11, 11, 12))
    pen.add("white").ball((0, -2, 10), 6.2)


@furniture("white red", (2, 2), "tall")
def prop_lighthouse(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 2.6)
    for index, (x, y) in enumerate(around(9, 20)):
        pen.add("rock", 0.15).ball((8.4 * x, 8.4 * y, 0), (3.2, 3.2, 3 + index % 3))
    pen.add("rock").drum((0, 0, -1, 9), (0, 0, 3, 9))
    pen.add().drum((0, 0, 2, 8.2), (0, 0, 28, 5.2))
    for z in (12, 22):
        pen.paint("accent", "skin").block((0, 0, z), (9, 9, 2.6))
    pen.carve("leather", 0.6).limb((0, -7.6, 4, 2), (0, -7.6, 7, 2))
    pen.etch("ink").ball((0, -6.4, 17), (1.1, 2, 1.5))
    pen.add("iron").drum((0, 0, 26.6, 5), (0, 0, 29.6, 7.4), 0.4)
    pen.add("flame").drum((0, 0, 29, 4.6), (0, 0, 35.4, 4.6))
    for x, y in around(6):
        pen.add("iron").limb((4.5 * x, 4.5 * y, 29, 0.6), (4.5 * x, 4.5 * y, 35, 0.6))
    pen.add("accent").drum((0, 0, 35, 6), (0, 0, 40, 1), 0.4)
    pen.add("gold").ball((0, 0, 40.4), 1.4)


def _hull(pen: "Pen", long: float, wide: float, tall: float) -> None:
    """Open, with its bow to +x."""
    hull = pen.without((0, 0, tall), (-0.05, 0, 1)).without((-0.72 * long, 0, 0), (-1, 0, -0.2))
    hull.add().ball((0, 0, tall), (long, wide, 1.7 * tall))
    for share in (0.3, 0.58):
        pen.etch("dark", "skin").block((0, 0, share * tall), (long, wide, 0.35))
    pen.at((0, 0, 1.25 * tall), roll=-3).paint("accent").block(
        (0, 0, 0), (long + 2, wide + 2, 0.42 * tall)
    )


@furniture("blue white", (2, 1))
def prop_rowing_boat(pen: "Pen") -> None:
    boat = pen.at((-3, 0, 0))
    _hull(boat, 33, 14, 11)
    boat.without((-21, 0, 0), (-1, 0, 0)).cut("wood").ball((0, 0, 13), (29, 11.4, 9.4))
    for x in (-11, 8):
        box(boat, "straw", (x, 0, 3), (6, 22, 6))
    oar = boat.at((0, -14, 0), roll=42)
    oar.add("wood").limb((0, 0, 0, 1.7), (0, 2, 22, 1.7))
    oar.add("wood").block((0, -0.4, 3), (3.2, 1.4, 6), 1.2)


@furniture("brown red", (3, 2), "tall")
def prop_shipwreck(pen: "Pen") -> None:
    pen.add("straw").ball((0, 0, 0), (46, 28, 5))
    ship = pen.at((-2, 2, 0), roll=-9)
    _hull(ship, 46, 20, 24)
    ship.without((-30, 0, 0), (-1, 0, 0)).carve("paint-tan", 2.4).ball((0, 0, 25), (42, 17, 4))
    box(ship, "skin", (-24, 0, 20), (18, 26, 14))
    ship.paint("accent").block((-24, 0, 34), (10, 14, 1.6))
    ship.etch("flame").block((-24, -13, 28), (3.4, 1, 2.4))
    gash = [(2, 3), (5, 11), (9, 9), (13, 18), (17, 11), (22, 13), (22, 3)]
    ship.carve("ink", 2).plate(gash, 0.2, -16, 7)
    for x in (-20, -8):
        ship.coat("gold", 0.6).drum((x, -22, 14, 3.2), (x, -12, 14, 3.2))
        ship.etch("ink").drum((x, -22, 14, 2), (x, -12, 14, 2))
    ship.add("wood").limb((36, 0, 22, 3), (47, 0, 36, 1.7))
    mast = ship.at((4, 0, 20), roll=14)
    mast.add("wood").limb((0, 0, 0, 3.4), (0, 0, 50, 2.4))
    sail = [
        (0, 6),
        (14, 22),
        (9, 26),
        (17, 31),
        (17, 42),
        (-16, 42),
        (-17, 26),
        (-9, 22),
        (-11, 18),
    ]
    mast.add("bone").plate(sail, 1.3, -2.6, 0.5)
    mast.add("wood").limb((-17, -2, 42, 1.8), (17, -2, 42, 1.8))
    skull(mast.at((0, -3, 33), 5.4))
    mast.paint("coal", "bone").block((0, -1.4, 24), (22, 3.2, 18))
