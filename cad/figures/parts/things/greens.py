"""Fruit and vegetables."""

from typing import TYPE_CHECKING

from cad.figures.sculpting.library import faced_body
from cad.figures.sculpting.rig import Rig, around

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def leaf(pen: "Pen", length: float, half: float) -> None:
    """A leaf that grows along the pen's z."""
    side = [(0.75 * half, 0.25 * length), (half, 0.5 * length), (0.65 * half, 0.76 * length)]
    outline = [(0, 0), *side, (0, length), *((-x, z) for x, z in reversed(side))]
    pen.add("leaf").plate(outline, 0.7)


def _stalk(rig: Rig, z: float) -> None:
    if not rig.has("hat"):
        rig.pen.add("leather").curve((0, 0, z - 3, 1), (0, 0, z + 2, 0.9), (-1.4, 0, z + 5, 1.1))
        leaf(rig.pen.at((0, 0, z + 0.5), roll=52), 8.5, 2)


@faced_body("yellow red brown")
def body_banana(rig: Rig) -> None:
    pen = rig.pen
    spine = (9, 0, 2, 2), (2.5, 0, 3.6, 5), (-2.6, 0, 17, 6.8), (0.5, 0, 29, 4.8), (6, 0, 34, 1.8)
    pen.add("skin").curve(*spine)
    pen.add("skin", 1).limb((5.6, 0, 33.6, 1.6), (7.6, 0, 37.4, 1.3))
    pen.paint("chocolate").ball((8.2, 0, 38.6), 2)
    pen.paint("chocolate").ball((11, 0, 1.8), 2)
    ridge = [(8.4, 2), (1, 3), (-4, 8), (-6.6, 14), (-6.6, 22), (-3.4, 29), (4, 34)]
    pen.paint("lid", "skin").line(ridge, 0.22, 0, 8)
    rig.set_face((-1, 0, 18.4), 6.4)
    rig.set_crown((2.4, 0, 33.6), 6)


@faced_body("red green green")
def body_apple(rig: Rig) -> None:
    for x, y in around(5):
        rig.pen.add("skin", 2).limb((x * 2.6, y * 2.6, 4, 4.6), (x * 3.4, y * 3.4, 14, 7.8))
    rig.pen.cut("lid").ball((0, 0, 24.6), 3)
    rig.set_face((0, 0, 12.6), 8.4)
    _stalk(rig, 22)


@faced_body("lime red green")
def body_pear(rig: Rig) -> None:
    rig.pen.ball((0, 0, 9), (10.6, 10, 10))
    rig.pen.add("skin", 2.6).limb((0, 0, 14, 7), (0, 0, 23, 4.6))
    rig.set_face((0, 0, 11.4), 8)
    _stalk(rig, 27.4)


@faced_body("orange green green")
def body_orange(rig: Rig) -> None:
    rig.pen.ball((0, 0, 11), 12)
    for index, (x, y) in enumerate(around(26, -150, 150)):
        pore = rig.pen.surface((0, 0, 11), (x, y, (index * 3 % 7 - 2) / 4))
        rig.pen.etch("lid", "skin", depth=0.2).ball(pore, 0.45)
    rig.set_face((0, 0, 11.4), 8.4)
    _stalk(rig, 21.5)


@faced_body("red green green")
def body_tomato(rig: Rig) -> None:
    for x, y in around(6):
        rig.pen.add("skin", 1.4).ball((x * 3.6, y * 3.2, 9), (9, 9, 10))
    rig.set_face((0, 0, 9.6), 8.2)
    for yaw in range(0, 360, 60):
        leaf(rig.pen.at((0, 0, 20.2), yaw=yaw, pitch=92), 8, 1.3)
    rig.pen.add("leaf").limb((0, 0, 19, 1.5), (0.8, 0, 24, 1))


@faced_body("red green green")
def body_strawberry(rig: Rig) -> None:
    pen = rig.pen
    pen.both.limb((0, 0, 2.6, 3.6), (2.6, 0, 16.4, 8.8))
    for row, z in enumerate((3, 6.5, 10.5, 14.5, 18.5, 22)):
        for x, y in around(10, 18 * row):
            if y > -0.7 or not 8 < z < 20:
                seed = pen.surface((0, 0, z), (x, y, 0))
                pen.coat("cheese", 0.2).ball(seed, (0.55, 0.55, 0.85))
    rig.set_face((0, 0, 14.6), 7.8)
    for yaw in range(0, 360, 45):
        leaf(pen.at((0, 0, 24.6), yaw=yaw, pitch=80 - 22 * (yaw % 2)), 9.6, 2)
    pen.add("leaf").limb((0, 0, 24, 1.4), (1, 0, 30.6, 1))


@faced_body("amber green green")
def body_pineapple(rig: Rig) -> None:
    pen = rig.pen
    pen.limb((0, 0, 7.6, 9.2), (0, 0, 14.6, 8.8))
    for step in range(-2, 8):
        for roll in (45, -45):
            pen.at((0, 0, 4.8 * step), roll=roll).paint("wood", "skin").block(
                (0, 0, 0), (24, 11, 0.24)
            )
    pen.paint("skin", "wood").ball((0, -9, 11), (6, 4, 5.4))
    rig.set_face((0, 0, 11.6), 7.4)
    for lean, length, first in ((48, 10, 0), (26, 13, 30), (7, 15.5, 0)):
        for yaw in range(first, 360, 60):
            leaf(
                pen.at((0, 0, 21.4), yaw=yaw, pitch=lean),
                length * (0.5 if rig.has("hat") else 1),
                1.3,
            )


@faced_body("coral green green")
def body_watermelon(rig: Rig) -> None:
    pen = rig.pen
    arc = [(28 * x, 27.6 + 28 * z) for x, z in around(11, 148, 212)]
    pen.plate([(0, 29), *arc], 1, 0, 2.4)
    pen.paint("bone").line([(x * 0.92, z + 2.2) for x, z in arc], 1.5, 0, 5)
    pen.coat("leaf", 0.3).line(arc, 1.7, 0, 5)
    for x, z in ((-9, 9), (9, 9), (-5.4, 6), (5.4, 6), (0, 22.6), (-2.2, 19.6), (2.2, 19.6)):
        for y in (-3.4, 3.4):
            pen.etch("ink", depth=0.3).limb((x, y, z - 0.4, 0.75), (x * 0.94, y, z + 0.9, 0.3))
    rig.set_face((0, 0, 12), 7)
    rig.set_crown((0, 0, 28), 5.5)


@faced_body("orange green green")
def body_carrot(rig: Rig) -> None:
    pen = rig.pen
    pen.limb((0, 0, 0.6, 1.7), (0, 0, 22, 7.2))
    for x, z in ((2, 4.6), (-2.6, 8.6), (3.4, 12.4), (-6, 16), (6, 25)):
        pen.etch("lid", "skin", depth=0.35).block((x, 0, z), (2.2, 8, 0.25))
    rig.set_face((0, 0, 20.6), 6.6)
    for roll, y in ((-30, 0), (0, 1), (30, 0), (-12, -1.5), (14, 2.5)):
        frond = pen.at((0, y, 27.4), roll=roll).add("leaf", 0.5)
        frond.limb((0, 0, 0, 1), (0, 0, 4, 0.9), (0, 0, 8.6, 2.1), (0, 0, 11.4, 0.9))


@faced_body("lime red green")
def body_broccoli(rig: Rig) -> None:
    pen = rig.pen
    pen.drum((0, 0, -0.5, 6), (0, 0, 17, 6.6), 1.2)
    for x, y in around(5):
        pen.limb((x * 2, y * 2, 12, 3), (x * 8, y * 6.4, 22, 2.4))
    florets = [(x * 8.4, y * 6.4, 23) for x, y in around(7)]
    for place in (*florets, *((x * 4, y * 3, 28) for x, y in around(4, 45))):
        pen.add("trim").ball(place, 4.6)
        for x, y in around(6, 40 * place[0]):
            pen.at(place).add("trim").ball((x * 3.1, y * 3.1, 0.9 + 1.3 * x * y), 2)
        pen.at(place).add("trim").ball((0, 0, 3.2), 2)
    rig.set_face((0, 0, 9.6), 6.4)


@faced_body("tan red brown")
def body_potato(rig: Rig) -> None:
    pen = rig.pen
    pen.add("skin", 2.6).limb((0.8, 0, 8, 9.4), (-0.8, 0, 19, 8))
    pen.add("skin", 2.6).ball((3.4, 0, 21), 5.6)
    for index, (x, y) in enumerate(around(15, -150, 150)):
        dimple = pen.surface((0, 0, 3 + index * 9 % 23), (x, y, 0))
        pen.carve("wood", 0.4).ball(dimple, (0.9, 0.9, 0.6))
    for x, z in ((-3, 4), (4, 5.4), (-2, 24), (4.6, 23)):
        pen.carve("wood", 0.4).ball((x, pen.front(x, z), z), (0.9, 0.9, 0.6))
    rig.set_face((0, 0, 14.6), 7.6)


@faced_body("orange yellow green", mouth="grin", eyes="hollow")
def body_pumpkin(rig: Rig) -> None:
    for x, y in around(10, 180):
        rig.pen.add("skin", 0.35).ball((x * 7.4, y * 5.8, 9.6), (6.2, 6.2, 10.6))
    rig.pen.ball((0, 0, 9), 8)
    rig.set_face((0, 0, 10.6), 9.4)
    if not rig.has("hat"):
        rig.pen.add("trim", 0.6).curve((0, 0, 16, 2.6), (0, 0, 23, 1.5), (2.6, 0, 25.4, 1.4))


@faced_body("pistachio red moss")
def body_avocado(rig: Rig) -> None:
    pen = rig.pen
    half = pen.without((0, -3, 0), (0, -1, 0)).add("trim", 0.1)
    half.limb((0, -2, 10.4, 11.2), (0, -2, 23, 7.2))
    pen.paint("skin").without((0, -2.7, 0), (0, 1, 0)).limb((0, -3, 10.4, 10), (0, -3, 23, 6.1))
    pen.add("wood").ball((0, -2.4, 8.6), (5.2, 4.2, 5.4))
    rig.set_face((0, 0, 20.4), 6.2)


@faced_body("moss red green")
def body_pickle(rig: Rig) -> None:
    pen = rig.pen
    pen.curve((1.6, 0, 4.6, 5.6), (-2, 0, 16, 7), (1.6, 0, 28, 5.6))
    for x, y in around(7):
        pen.paint("lid", "skin").ball((x * 6, y * 6, 16), (0.7, 0.7, 17))
    for index, (x, y) in enumerate(around(30, 0, 1500)):
        if y > -0.5 or not 11 < index < 25:
            pen.add("skin", 0.6).ball(pen.surface((0, 0, 2 + index), (x, y, 0)), 0.75)
    rig.set_face((-0.5, 0, 20), 6.6)


@faced_body("yellow red green")
def body_corn(rig: Rig) -> None:
    pen = rig.pen
    pen.limb((0, 0, 5, 5.6), (0, 0, 17, 6.4), (0, 0, 28, 4.4))
    for z in range(7, 33, 2):
        pen.etch("crust", "skin", depth=0.3).block((0, 0, z), (8, 8, 0.2))
    for yaw in range(0, 180, 22):
        pen.at((0, 0, 0), yaw=yaw).etch("crust", "skin", depth=0.3).block((0, 0, 20), (0.2, 8, 14))
    rig.set_face((0, 0, 21), 6.2)
    for yaw in (50, -50, 130, -130):
        leaf(pen.at((0, 0, 0), yaw=yaw).at((0, -4.6, 0), pitch=15), 19, 3.6)
