"""Cakes and sweets."""

from collections.abc import Sequence

from cad.figures.sculpting.library import faced_body
from cad.figures.sculpting.rig import Point, Rig, around

_SPRINKLES = ("sky", "cheese", "china", "leaf", "berry")


def _sprinkle(rig: Rig, places: Sequence[Point]) -> None:
    for index, place in enumerate(places):
        bit = rig.pen.at(place, roll=67 * index).add(_SPRINKLES[index % 5], 0.15)
        bit.limb((-0.8, 0, 0, 0.55), (0.8, 0, 0, 0.55))


def _cherry(rig: Rig, z: float) -> None:
    if not rig.has("hat"):
        rig.pen.add("tomato").ball((0, 0, z + 1.6), 2.5)
        rig.pen.add("leaf").curve((0, 0, z + 3, 0.5), (0.2, 0, z + 5.6, 0.5), (1.8, 0, z + 7, 0.5))


@faced_body("pink blue white")
def body_doughnut(rig: Rig) -> None:
    pen = rig.pen
    pen.add("crust").ring((0, 0, 13.6), 9.2, 5.4, (0, 1, 0))
    pen.add("crust", 2).ball((0, 0, 7.6), (9, 4.8, 4.8))  # room for the face
    for index, (x, z) in enumerate(around(14)):
        pen.paint("skin").ball((x * 11.6, -2.4, 13.6 + z * 11.6), 3 + 0.6 * (index % 2))
    pen.without((0, -1.8, 0), (0, 1, 0)).coat("skin", 0.3).ball((0, -2, 13.6), (14, 9, 14))
    spots = [(x * far, 13.6 + z * far) for far in (8, 11.6) for x, z in around(13, 9 * far)]
    spots = [(x, z) for x, z in spots if abs(x) > 7.5 or z > 19]
    _sprinkle(rig, [(x, pen.front(x, z), z) for x, z in spots])
    rig.set_face((0, 0, 7), 7.4)
    rig.set_crown((0, 0, 28), 7.5)
    rig.set_sides(13.6, 14)


@faced_body("pink blue ice")
def body_cupcake(rig: Rig) -> None:
    pen = rig.pen
    pen.add("trim").drum((0, 0, -0.5, 7.2), (0, 0, 10, 10), 0.4)
    for x, y in around(18):
        pen.add("trim", 0.2).limb((x * 7, y * 7, 0, 0.9), (x * 9.8, y * 9.8, 9.6, 1.1))
    pen.add("crust").drum((0, 0, 9, 10.4), (0, 0, 12.4, 11), 1.5)
    for z, wide, tall in ((15.4, 11.4, 4.8), (20.4, 8.8, 4), (24.6, 5.6, 3.2)):
        pen.at((0, 0, z), roll=-5).add("skin", 0.7).ball((0, 0, 0), (wide, wide, tall))
    rims = [(x, y, 0.5 + 0.7 * (i % 3)) for i, (x, y) in enumerate(around(14, -135, 135))]
    _sprinkle(rig, [pen.surface((0, 0, 15), way) for way in rims])
    rig.set_face((0, 0, 17), 7)
    _cherry(rig, 27.4)


@faced_body("pink blue white")
def body_cake(rig: Rig) -> None:
    pen = rig.pen
    pen.add("china").drum((0, 0, -0.5, 13), (0, 0, 1.4, 14.6), 0.5)
    pen.add("skin").drum((0, 0, 1, 12), (0, 0, 18.5, 12), 1.4)
    pen.coat("trim", 0.5).drum((0, 0, 16.4, 14), (0, 0, 20, 14))
    for index, (x, y) in enumerate(around(18, 10)):
        drop = 16 if y < -0.7 else 14.6 - 1.8 * (index % 2)
        pen.coat("trim", 0.5).limb((x * 12, y * 12, 17, 1.6), (x * 12, y * 12, drop, 1.5))
        pen.add("trim").ball((x * 12, y * 12, 2.4), 1.6)
    for x, y in around(9):
        pen.add("tomato").ball((x * 10, y * 10, 19.8), 1.5)
    rig.set_face((0, 0, 9.6), 7.6)
    for x, y in ((-7, 0), (7, 0)) if rig.has("hat") else ((-5.6, 0), (0, 2), (5.6, 0)):
        pen.add("accent").drum((x, y, 18, 1.1), (x, y, 27, 1.1), 0.3)
        for z in (21, 23.2, 25.4):
            pen.at((x, y, z), roll=25).paint("white", "accent").block((0, 0, 0), (2, 2, 0.4))
        pen.add("flame").limb((x, y, 28.2, 1.5), (x, y, 31.2, 0.3))
        pen.paint("fire", "flame", soft=1).ball((x, y, 27), 1.4)


@faced_body("toffee blue brown")
def body_cookie(rig: Rig) -> None:
    pen = rig.pen
    pen.drum((0, -2.8, 12.8, 13.6), (0, 2.8, 12.8, 13.6), 2.6)
    for x, z in ((8, 24.4), (10.6, 21.6), (13.4, 19.6)):
        pen.cut("pale").drum((x, -5, z, 2.9), (x, 5, z, 2.9))
    chips = (
        (-9.6, 16),
        (-5, 22),
        (1.6, 22),
        (9.6, 12.6),
        (7.4, 5.4),
        (0.6, 2.8),
        (-6.4, 4.6),
        (-10, 10),
    )
    for index, (x, z) in enumerate(chips):
        for y in (-2.5, 2.5):
            chip = pen.at((x, y, z), 1.15 + 0.2 * (index % 3), 20, 40 * index)
            chip.add("chocolate").block((0, 0, 0), (1.1, 0.9, 1), 0.6)
    rig.set_face((0, 0, 13), 7.6)


@faced_body("pink blue brown")
def body_ice_cream(rig: Rig) -> None:
    pen = rig.pen
    pen.add("crust").drum((0, 0, -0.5, 2), (0, 0, 18, 7.8), 0.6)
    for step in range(-1, 7):
        for roll in (42, -42):
            groove = pen.at((0, 0, 3.6 * step), roll=roll)
            groove.paint("wood", "crust").block((0, 0, 0), (16, 9, 0.25))
    pen.add("skin").ball((0, 0, 23.6), (9, 8.6, 8.6))
    for x, y in around(11):
        pen.add("skin", 0.9).ball((x * 7.2, y * 7, 17.4), 2.3)
    pen.coat("chocolate", 0.4).ball((0, 0, 33), (7.4, 7.4, 4))
    _sprinkle(rig, [pen.surface((0, 0, 24), (x, y, 2)) for x, y in around(7)])
    rig.set_face((0, 0, 23.4), 7.6)
    _cherry(rig, 32.4)


@faced_body("pink blue white")
def body_lollipop(rig: Rig) -> None:
    pen = rig.pen
    pen.add("china").limb((0, 0, 0, 1.7), (0, 0, 16, 1.7))
    pen.add("skin").drum((0, -2.8, 25, 11.4), (0, 2.8, 25, 11.4), 2.6)
    for tone, first in (("trim", 0), ("cheese", 120), ("accent", 240)):
        turns = around(30, first, first + 460)
        swirl = [(x * 0.41 * i, 25 + z * 0.41 * i) for i, (x, z) in enumerate(turns)]
        pen.paint(tone, "skin").line(swirl, 0.7, 0, 4)
    pen.both.add("accent").plate([(0, 11.6), (3.6, 13), (3.6, 9.6)], 0.8, -0.8, 0.3)
    rig.set_face((0, 0, 25), 7.6)


@faced_body("brown red silver")
def body_chocolate(rig: Rig) -> None:
    pen = rig.pen
    pen.block((0, 0, 15), (9.6, 2.4, 15.6), 0.7)
    for x in (-4.5, 4.5):
        for z in (14.2, 20.6, 27):
            pen.add("skin", 0.2).block((x, 0, z), (4, 3.2, 2.7), 0.7)
    pen.cut("lid").drum((9, -5, 30, 4.4), (9, 5, 30, 4.4))
    foil = [(-9.6, 6), (9.6, 6), *((9.6 - 3.2 * i, 12.6 - 2 * (i % 2)) for i in range(7))]
    pen.add("trim").plate(foil, 0.5, 0, 3)
    pen.add("accent").block((0, 0, 4), (10.4, 3.8, 5), 0.6)
    pen.paint("gold", "accent").ball((0, -4, 4.4), (6, 1, 2.2))
    rig.set_face((0, 0, 19.6), 7.4)
    rig.head = pen.at((0, 1, 19.4), 8)


@faced_body("pink blue white")
def body_sweet(rig: Rig) -> None:
    """In a wrapper that is twisted at both ends."""
    pen = rig.pen
    pen.ball((0, 0, 8.4), (10.6, 8, 9.2))
    for x in (-11, -6.5, 6.5, 11):
        pen.at((x, 0, 8.4), roll=18).paint("trim", "skin").block((0, 0, 0), (0.9, 10, 12))
    rig.set_face((0, 0, 8.6), 7.6)
    for x, z in around(6, 40, 148):  # the lowest pleat rests on the ground
        pen.both.add("skin").limb((9.6, 0, 8.4, 1.4), (10 + 7.6 * x, 0, 8.4 + 9.4 * z, 2))
    pen.both.add("trim").ring((10.8, 0, 8.4), 2, 0.8, (1, 0, 0))


@faced_body("white pink pink")
def body_marshmallow(rig: Rig) -> None:
    rig.pen.drum((0, 0, -0.5, 10.4), (0, 0, 21, 10.4), 3.2)
    rig.pen.paint("crust", "skin", soft=3).ball((0, 0, 23), (11, 11, 3.4))
    rig.pen.both.paint("icing", "skin", soft=1).ball((6.4, -8.2, 8.6), 1.4)
    rig.set_face((0, 0, 10.6), 8)


@faced_body("toffee red white")
def body_gingerbread(rig: Rig) -> None:
    pen = rig.pen
    pen.drum((0, -2.4, 26, 7.8), (0, 2.4, 26, 7.8), 2)
    pen.plate([(-3, 10), (3, 10), (3, 18), (-3, 18)], 2.2, 0, 0.2)
    rig.legs.both.plate([(1, 10), (3.6, 11), (7.4, 1.6), (4.6, 0.6)], 2.2, 0, 0.2)
    icing = [(0.9 * step, 0.5 * (-1) ** step) for step in range(-3, 4)]
    rig.legs.both.at((5.4, -2.4, 3.4), roll=-20).coat("trim", 0.3).line(icing, 0.4, 0, 1)
    if not rig.has("arms"):
        pen.both.plate([(3, 15), (3, 16.6), (11, 20.6), (11.6, 19)], 2.2, 0, 0.2)
        pen.both.at((10, -2.4, 19), roll=66).coat("trim", 0.3).line(icing, 0.4, 0, 1)
    for z, tone in ((15.6, "accent"), (11.8, "leaf")):
        pen.add(tone).ball((0, -2.3, z), 1.4)
    rig.set_face((0, 0, 26), 6.8)
    rig.set_sides(16, 5)
