"""What grows in a forest. A crown widens no faster than a printer can follow."""

from typing import TYPE_CHECKING

from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import around

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def tuft(pen: "Pen", x: float, y: float, tall: float = 7) -> None:
    """Three blades of grass."""
    for lean in (-0.45, 0, 0.45):
        tip = x + lean * tall, y, tall * (1 - 0.5 * abs(lean)), 0.5
        pen.add("leaf").limb((x + lean * 2, y, 0, 1.7), tip)


def toadstool(pen: "Pen", cap: str = "skin", spots: str = "china") -> None:
    """About 1 in radius and 2.2 tall."""
    pen.add("bone").drum((0, 0, -0.2, 0.46), (0, 0, 1.1, 0.33))
    pen.add("bone", 0.8).drum((0, 0, 0.56, 0.32), (0, 0, 1.28, 0.96))
    pen.without((0, 0, 1.26), (0, 0, -1)).add(cap).ball((0, 0, 1.38), (1, 1, 0.82))
    for index, (x, y) in enumerate(around(9, 10)):
        far, z = (0.6, 2.03) if index % 3 == 1 else (0.94, 1.64)
        pen.paint(spots, cap).ball((far * x, far * y, z), 0.25 - 0.06 * (index % 2))


def _roots(pen: "Pen", tone: str, far: float, thick: float) -> None:
    for x, y in around(5, 50):
        root = (0, 0, 2 * thick, thick), (0.55 * far * x, 0.55 * far * y, 1.5, 0.8 * thick)
        pen.add(tone, 1.5).curve(*root, (far * x, far * y, 0, 0.5 * thick))


def _bloom(pen: "Pen", tone: str) -> None:
    """A flower of radius 1 that faces the front."""
    for x, z in around(5):
        pen.add(tone, 0.15).ball((0.6 * x, 0, 0.6 * z), (0.42, 0.3, 0.42))
    pen.add("beak", 0.15).ball((0, -0.16, 0), 0.36)


@furniture("green red")
def prop_oak(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 1.45)
    _roots(pen, "wood", 9, 3.4)
    pen.add("wood", 1.5).limb((0, 0, 0, 4.6), (0, 0, 14, 4))
    pen.carve("ink", 1).ball((0.6, -5, 7), (1.5, 2, 2))
    pen.add("lid").drum((0, 0, 9.6, 3), (0, 0, 23, 14.4))
    for x, y in around(5, 20):
        pen.add("wood", 1).limb((0, 0, 7, 2.6), (9.6 * x, 9.6 * y, 19, 1.8))
    for x, y in around(8, 10):
        pen.add("lid", 0.5).ball((10.6 * x, 10 * y, 25.4), 5.8)
    for x, y in around(6, 40):
        pen.add("skin", 0.5).ball((8 * x, 7.6 * y, 31.4), 6.2)
    pen.add("skin", 0.5).limb((0, 0, 24, 7), (0, 0, 35.4, 7))
    pen.paint("paint-lime", "skin", soft=5).ball((-3, -3, 43), 9)


@furniture("green")
def prop_pine(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 1.35)
    pen.add("leather", 1).drum((0, 0, -1, 5.6), (0, 0, 9, 3.6))
    pen.add("dark").drum((0, 0, 2.6, 3), (0, 0, 12.4, 12))
    for z, wide, tone in ((12, 13, "lid"), (21, 10.4, "lid"), (29.4, 7.6, "skin")):
        pen.add(tone).drum((0, 0, z, wide - 1), (0, 0, z + 13, 0.22 * wide - 1), 0.3)
        pen.add("dark").drum((0, 0, z - 5, wide - 5.6), (0, 0, z + 0.4, wide - 0.8))
        for x, y in around(9, 3 * z):
            pen.add(tone).limb((0, 0, z + 11, 1), ((wide - 1.8) * x, (wide - 1.8) * y, z + 1, 2.1))


@furniture("green")
def prop_palm(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 1.18)
    pen.add("straw").ball((-2, 0, 0), (11, 9, 3))
    for step in range(5):
        x, z = -3 + 0.16 * step * step, 5 * step
        pen.add("wood").drum((x, 0, z, 3), (x + 0.3 * step, 0, z + 5.4, 4), 0.6)
    for x, y in around(3, 60):
        pen.add("leather").ball((1 + 3.6 * x, 3.6 * y, 23.4), 2.6)
    for yaw, roll in ((8, 44), (172, 44), (-60, 38), (235, 38), (90, 36), (30, 16), (160, 18)):
        frond = pen.at((1, 0, 24), roll=roll, yaw=yaw)
        tone = "lid" if roll > 40 else "skin"
        frond.add(tone).curve((0, 0, 0, 2), (-2.2, 0, 9, 3), (-1.4, 0, 15, 2.4), (1, 0, 19, 0.6))
        if roll > 30:  # a tip that droops cannot be printed
            frond.wisp(tone).curve(
                (-1.6, 0, 13, 2.6), (0, 0, 18, 2.5), (5, 0, 20, 1.8), (9, 0, 19, 0.5)
            )
        for far in (7, 10.4, 13.8):
            frond.carve("dark", 0.4).block((0, 0, far), (6, 4, 0.3))


@furniture("brown")
def prop_dead_tree(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 1.3)
    _roots(pen, "skin", 11, 3.6)
    bough = pen.add("skin", 1.2)
    bough.curve((0, 0, 0, 5.6), (-2, 0, 14, 5), (2, 0, 24, 3.2), (-1, 0, 33, 2.2), (2, 0, 41, 0.8))
    bough.curve((-1, 0, 15, 3.2), (-10, 0, 24, 2.4), (-10, 0, 30, 1.8), (-14, 0, 36, 0.7))
    bough.curve((1, 0, 18, 3), (10, 0, 27, 2.2), (10, 0, 32, 1.7), (14, 0, 38, 0.7))
    bough.limb((-9.4, 0, 26, 1.5), (-5.6, 0, 33, 0.7))
    bough.limb((9, 0, 26, 1.5), (15, 0, 31.6, 0.7))
    pen.both.at((-1.2, 0, 0)).carve("ink", 0.8).ball((3.2, -4.6, 15), (1.3, 2.4, 1.8))
    pen.carve("ink", 1.2).ball((-0.6, -5, 9), (1.9, 2.4, 2.8))


@furniture("brown red")
def prop_stump(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 0.72)
    _roots(pen, "skin", 18, 5)
    pen.add("skin", 2).drum((0, 0, -1, 13), (0, 0, 18, 11.6), 1)
    for yaw in range(10, 180, 30):
        pen.at((0, 0, 11), yaw=yaw).carve("dark", 0.5).block((0, 0, 0), (14, 0.35, 5))
    pen.paint("straw").drum((0, 0, 17, 10), (0, 0, 19, 10))
    for radius in (2.4, 6.2):
        pen.etch("wood").ring((0, 0, 18), radius, 0.55)
    toadstool(pen.at((13, -11, 0), 4.6), "accent")


@furniture("green red")
def prop_bush(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 0.8)
    for x, y in around(7, 10):
        pen.add("lid", 0.5).ball((11.6 * x, 9 * y, 5), 7.6)
    for x, y in around(5, 40):
        pen.add("skin", 0.5).ball((7.6 * x, 6 * y, 14), 7.4)
    pen.add("skin", 0.5).ball((0, 0, 20), 7)
    for x, z in ((-12, 10), (-6, 18), (-3, 9), (2, 22), (5, 14), (12, 9), (10, 18)):
        pen.add("accent", 0.15).ball(pen.surface((x, 0, z), (0, -1, 0), 20), 1.9)


@furniture("pink yellow white")
def prop_flowers(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 0.74)
    pen.add("paint-moss").ball((0, 0, 0), (17, 11, 5))
    for x, y, z, tone in ((-11, 0, 17, "accent"), (0, 3, 27, "skin"), (11, -1, 16, "trim")):
        pen.add("leaf").limb((0.6 * x, y + 1, 0, 2.6), (x, y + 1, z - 2, 2.2))
        _bloom(pen.at((x, y, z), 7.4, pitch=-14), tone)
    for x in (-12, -2, 6):
        tuft(pen, x, -7, 10)


@furniture("moss brown")
def prop_reeds(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 0.85)
    pen.add("water").drum((0, 0, -1, 15), (0, 0, 2.4, 14), 1)
    for x, y, tall in ((-7, 1, 30), (0, 3, 38), (7, 0, 33)):
        reed = pen.at((0.6 * x, y, 0), roll=1.3 * x)
        reed.add().limb((0, 0, 0, 2.2), (0, 0, tall - 8, 1.9), (0, 0, tall + 1, 0.7))
        reed.add("accent").limb((0, 0, tall - 11, 2.8), (0, 0, tall - 4.6, 2.8))
    for x, y, tall in ((-9, -2, 19), (-3, -6, 16), (3, -5, 20), (9, -3, 17)):
        pen.add("leaf").curve((0.6 * x, y, 0, 2), (x, y, tall * 0.6, 2), (1.7 * x, y, tall, 0.5))


@furniture("red")
def prop_giant_mushroom(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 1.15)
    toadstool(pen.at((-1, 1, 0), 16.4))
    toadstool(pen.at((10, -8, 0), 5.4))
    tuft(pen, -8, -6)


@furniture("red orange")
def prop_mushrooms(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 0.8)
    _patch(pen, "skin", "accent", "paint-moss")


@furniture("purple teal")
def prop_glowing_mushrooms(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 0.8)
    _patch(pen, "glow", "glow", "dark")
    pen.paint("water", "bone").block((0, 0, 12), (22, 22, 14))


def _patch(pen: "Pen", tallest: str, others: str, ground: str) -> None:
    pen.add(ground).ball((0, 0, 0), (18, 13, 2.6))
    toadstool(pen.at((-3, 4, 1), 11.4), tallest)
    toadstool(pen.at((11, -2, 1), 7.6, roll=8), others)
    toadstool(pen.at((-11, -6, 1), 6, roll=-8), others)
    toadstool(pen.at((2, -9, 1), 4.6), tallest)


@furniture("ice")
def prop_nest(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 0.78)
    pen.add("leather").drum((0, 0, -1, 12), (0, 0, 9, 16))
    for index, (x, y) in enumerate(around(22)):
        z, tone = (3, 7, 10.4)[index % 3], ("wood", "straw")[index % 2]
        twig = pen.at(((12 + 0.4 * z) * x, (12 + 0.4 * z) * y, z), roll=14, yaw=-360 * index / 22)
        twig.add(tone, 0.15).limb((-7, -1, 0, 1.6), (7, -1, 0, 1.6))
    for x, y in around(3, 60):
        egg = pen.at((6 * x, 6 * y, 14), roll=14 * x)
        egg.add().ball((0, 0, 0), (5.8, 5.8, 8))
        for spot in ((-2, -4.6, 3), (2.6, -5, 0.6), (1.4, -2.6, 6.6)):
            egg.paint("dark", "skin").ball(spot, 1.3)


@furniture("yellow")
def prop_beehive(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 0.85)
    pen.add("wood").drum((0, 0, -1, 15), (0, 0, 4, 15), 1)
    for z, radius in ((6, 10), (11, 10.4), (16, 9.6), (21, 7.8), (25.4, 5), (28.6, 1)):
        pen.add("straw").drum((0, 0, z - 3, radius), (0, 0, z + 2.6, radius))
        pen.add("straw" if z % 2 else "beak").ring((0, 0, z), radius, 3.2)
    pen.carve("ink", 1.6).ball((0, -13, 6.6), (3.6, 4, 4.6))
    for x, y, z in ((-8, -10.4, 17), (6.4, -8, 24.4)):
        bee = pen.at((x, y, z), yaw=3 * x)
        bee.both.add("white").ball((1.5, 0.6, 3), (1.6, 1, 2.2))
        bee.add().ball((0, 0, 0), (3.8, 2.6, 2.6))
        bee.both.paint("ink", "skin").block((1.3, 0, 0), (0.6, 3, 3))


@furniture("brown red", (2, 1))
def prop_log(pen: "Pen") -> None:
    log = pen.at((0, 0, 6.4), yaw=-14)
    log.add().drum((-26, 0, 0, 9.4), (26, 0, 0, 9.4), 1)
    for x, y, z in ((-8, -7, 6), (8, -9, 1), (-14, -9, -1), (10, -3, 9), (-6, 2, 9)):
        log.carve("dark", 0.6).limb((x - 8, y, z, 0.9), (x + 8, y, z, 0.9))
    log.both.paint("straw").drum((25.2, 0, 0, 8), (27, 0, 0, 8))
    log.both.carve("ink", 1).drum((24, 0, 0, 5), (28, 0, 0, 5))
    log.add("skin", 1.5).drum((8, 0, 5, 4), (14, 0, 16, 3.2), 0.5)
    log.paint("straw").ball((14.4, 0, 16.6), 2.6)
    log.coat("paint-moss", 0.8).ball((-14, 0, 9), (9, 6, 4))
    toadstool(log.at((-10, 0, 9), 4.4), "accent")
    toadstool(log.at((-17, -1, 9), 3.2), "accent")
    tuft(pen, -4, -11)
