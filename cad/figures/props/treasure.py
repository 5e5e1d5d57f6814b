"""Treasure, and magic things."""

from itertools import combinations
from math import dist
from typing import TYPE_CHECKING

from cad.figures.props.details import FACING, coin, jewel, sparkle
from cad.figures.sculpting.library import prop
from cad.figures.sculpting.rig import around, star

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen

_TWO = [(-5.4, 2), (-4.4, 3.4), (-2.4, 3.4), (-1.4, 1.8), (-5.4, -3.4), (-1.2, -3.4)]


@prop("rust", 0.7)
def prop_chest(pen: "Pen") -> None:
    pen.add().block((0, 0, 7), (17, 11, 9), 1)
    pen.add().drum((-17, 0, 17, 11), (17, 0, 17, 11), 1)
    for z in (5.5, 10.5, 21.5, 25.8):
        pen.carve("dark", 0.35).block((0, 0, z), (18, 12, 0.25))
    pen.both.coat("gold", 0.7).block((12.5, 0, 14), (1.9, 13, 16))
    for z, tall in ((15.6, 1.7), (0.6, 1.4)):
        pen.coat("gold", 0.6).block((0, 0, z), (19, 13, tall))
    pen.carve("ink", 0.6).block((0, 0, 15.6), (19, 13, 0.25))
    pen.add("gold").plate([(-3, 18), (3, 18), (3, 12), (0, 9), (-3, 12)], 1, -11.4, 0.4)
    pen.etch("ink").ball((0, -13, 15), 1.4)
    pen.etch("ink").block((0, -13, 13.2), (0.6, 1, 1.5))


@prop("yellow", 0.55)
def prop_coins(pen: "Pen") -> None:
    for x, y, count in ((-1, 7, 10), (-12, 1, 6), (12, 3, 7), (-9, -10, 2)):
        for level in range(count):
            coin(pen.at((x + 0.4 * (-1) ** level, y + 0.3 * (level % 3), 2.5 * level - 0.3), 7.2))
    face = pen.at((6, -7, 7.6), 8.6, pitch=68)
    coin(face.at((0, 0, -0.26)), 0.6)  # thick, or it would be shaved away in plastic
    pen.at((6, -9.2, 8.5), pitch=-22).coat("gold", 0.6).plate(star(4.6), 0.2, 0, 1.5)
    pen.add("gold").limb((6, -3, 0, 3), (6, -3, 8, 2.4))


@prop("red", 0.5)
def prop_gem(pen: "Pen") -> None:
    pen.add("gold").drum((0, 0, -1, 10), (0, 0, 4, 6.4), 0.8)
    jewel(pen.at((0, 0, 18), 17), "skin")
    pen.paint("pale", "skin", soft=5).ball((-4, -6, 30), (12, 12, 5))
    sparkle(pen, -7, 20.5, 5, 10)


@prop("yellow red", 0.55)
def prop_key(pen: "Pen") -> None:
    """It stands on its bit, in a lock's plate."""
    pen.add("iron").block((2, 0, 0), (12, 8, 3), 1.4)
    key = pen.at((-1.6, 0, 0)).add("gold", 0.8)
    key.limb((0, 0, 0, 3.3), (0, 0, 23, 3.3))
    key.drum((0, 0, 18, 3.3), (0, 0, 21.6, 5), 0.8)
    key.ring((0, 0, 31), 7, 3, FACING)
    bit = [(0, 2), (9.6, 2), (9.6, 5), (4, 5), (4, 8), (9.6, 13), (9.6, 14.6), (0, 14.6)]
    key.add("gold").plate(bit, 0.8, 0, 1.4)
    key.add("accent").ball((0, -1.6, 38), 2.6)


@prop("yellow red blue", 0.55)
def prop_crown(pen: "Pen") -> None:
    pen.add("gold").drum((0, 0, -1, 13), (0, 0, 12, 15), 0.6)
    pen.add("accent").ball((0, 0, 12), (12.5, 12.5, 9))
    pen.add("white").ring((0, 0, 1.4), 13, 2.6)
    for index, yaw in enumerate(range(0, 360, 60)):
        point = pen.at((0, 0, 0), yaw=yaw - 16).at((0, -13.2, 10), pitch=14)
        point.add("gold", 0.6).plate([(-5.6, 0), (0, 14), (5.6, 0)], 1.3)
        point.add("gold").ball((0, 0, 15.6), 2.4)
        point.add("trim" if index % 2 else "accent").ball((0, -1, -1.2), (2.6, 1.8, 3.1))


@prop("ice red", 0.55)
def prop_potion(pen: "Pen") -> None:
    pen.add().drum((0, 0, -1, 7), (0, 0, 6, 12), 0.5)
    pen.add("skin", 1).ball((0, 0, 12), 13.4)
    pen.add("skin", 2.5).drum((0, 0, 20, 4.8), (0, 0, 32, 4.6))
    pen.add().drum((0, 0, 30, 4.6), (0, 0, 33.4, 6.6), 0.9)
    pen.add("wood").drum((0, 0, 33, 3.8), (0, 0, 39, 4.6), 0.9)
    pen.paint("glow").block((0, 0, 7), (16, 16, 10.4))
    pen.paint("deep", "glow", soft=5).block((0, 0, -2), (16, 16, 5))
    for x, z, size in ((5, 12, 1.7), (1.5, 7.6, 1.2), (8, 7.5, 0.9)):
        pen.paint("white").ball((x, -12, z), (1.2 * size, 5, 1.2 * size))
    pen.coat("leather", 0.6).block((0, 0, 27.6), (8, 8, 1.1))
    sparkle(pen, -7, 17, 3.6)


@prop("cream red", 0.55)
def prop_scroll(pen: "Pen") -> None:
    sheet = pen.at((0, -3, 0), pitch=-12)
    sheet.add().block((0, 0, 18), (12, 2, 16), 0.6)
    for z in (3, 33):
        sheet.add("pale").drum((-13, -1, z, 3.8), (13, -1, z, 3.8), 0.6)
        sheet.both.add("wood").limb((12, -1, z, 2.2), (14, -1, z, 2.2))
    for z, right in ((26, 8), (22, 6), (18, 8), (14, -1)):
        writing = [(-8 + 2 * i, z + 0.5 * (-1) ** i) for i in range((right + 10) // 2)]
        sheet.etch("leather").line(writing, 0.55, -2, 0.6)
    sheet.add("accent").drum((6, -1, 11.5, 3.8), (6, -3.2, 11.5, 3.4), 0.6)


@prop("purple yellow", 0.55)
def prop_book(pen: "Pen") -> None:
    book = pen.at((0, 0, 16.5), yaw=-36)
    book.add().block((0, 0, 0), (13.5, 5, 17.5), 1.4)
    book.carve("bone", 0.8).block((2, 0, 2), (13.5, 3, 19))
    book.coat("gold", 0.5).plate(star(8), 0.4, -5, 1)
    book.add("glow").ball((0, -5.2, 0), (2.4, 1.5, 2.4))
    for z in (-1, 1):
        corner = [(14, 18 * z), (7.5, 18 * z), (14, 11.5 * z)]
        book.coat("gold", 0.4).plate(corner, 0.2, -4.6, 1.2)
        book.coat("gold", 0.4).block((-13, 0, 11 * z), (3, 6, 1))


@prop("purple yellow", 0.55)
def prop_wand(pen: "Pen") -> None:
    for index, (x, y) in enumerate(around(6, 10)):
        pen.add("white", 0.6).ball((6 * x, 5 * y, 1), (4.4, 3.6)[index % 2])  # a puff of smoke
    pen.add().limb((0, 0, 0, 3.4), (0, 0, 24, 3.2))
    for z in (7.6, 12.4):
        pen.at((0, 0, z), roll=24).paint("white", "skin").block((0, 0, 0), (5, 5, 1))
    pen.add("gold").plate([(0, 15), (6, 23), (0, 28), (-6, 23)], 1.7)  # it holds the lower points
    pen.at((0, 0, 31.4)).add("flame").plate(star(10, inner=0.52), 1.7, 0, 1.2)
    pen.add("glow").ball((0, -2, 31.4), (3, 2.2, 3))


@prop("yellow blue", 0.5)
def prop_ring(pen: "Pen") -> None:
    pen.add("tongue").block((0, 0, 1), (11, 8, 4), 3)  # a cushion
    pen.add("gold").ring((0, 0, 13), 10, 3.3, FACING)
    pen.add("gold", 1).drum((0, 0, 21.6, 4.2), (0, 0, 28, 7.4), 0.6)
    jewel(pen.at((0, 0, 31), 9))
    sparkle(pen, -3.6, 31.5, 3.2)


@prop("yellow teal", 0.55)
def prop_amulet(pen: "Pen") -> None:
    pen.add("tongue").block((0, 0, 0), (11, 8, 3.6), 2.6)  # a cushion
    for x, z in [(2, 22), (4.6, 25), (7, 28), (7.6, 31.6), (5.4, 34.8), (2.8, 37.6), (0, 40)]:
        pen.both.add("gold", 0.8).ball((x, 0, z), 2.8)
    pen.at((0, 0, 10.5)).add("gold").plate(star(11.6, 10, 0.8), 1, 0, 1.6)
    pen.add("deep").ring((0, -2, 10.5), 6.6, 1, FACING)
    pen.add("glow").ball((0, -1.6, 10.5), (6, 3.4, 6))
    sparkle(pen, -2, 12.6, 2.8)


@prop("steel blue", 0.7)
def prop_hammer(pen: "Pen") -> None:
    """It rests on its head."""
    pen.add("metal").block((0, 0, 7), (11, 6.6, 8), 1.6)
    pen.both.add("gold").block((10.4, 0, 7), (1.8, 7.4, 8.8), 1)
    pen.both.add("glow").block((12.6, 0, 7), (1.6, 6.4, 7.8), 1.2)
    pen.paint("glow", "metal", soft=2.4).ball((0, -6.6, 7.4), (6, 3, 6))
    bolt = [(2, 13.4), (-3.6, 6.4), (-0.4, 6.4), (-2, 1.4), (3.6, 8.4), (0.4, 8.4)]
    pen.coat("flame", 0.6).plate(bolt, 0.4, -6.6, 1)
    pen.add("gold").drum((0, 0, 14, 5.4), (0, 0, 18.6, 3.2), 0.4)
    pen.add("leather").limb((0, 0, 16, 2.7), (0, 0, 34, 2.7))
    for z in (22, 26, 30):
        pen.at((0, 0, z), roll=18).paint("wood", "leather").block((0, 0, 0), (4, 4, 0.8))
    pen.add("gold").ball((0, 0, 35.6), 3.8)


@prop("red", 0.6)
def prop_lens(pen: "Pen") -> None:
    """It stands on its rim, in a block, with its handle up."""
    pen.add("wood").block((-4, 0, 0), (11, 7, 4.4), 1.4)
    eye = pen.at((-4, 0, 13.4))
    eye.add("water").ball((0, 0, 0), (11, 2.6, 11))
    eye.add("gold").ring((0, 0, 0), 11, 2.6, FACING)
    handle = eye.at((0, 0, 0), roll=34)
    handle.add("gold", 1).limb((0, 0, 12, 3.1), (0, 0, 15.6, 3.4))
    handle.add().limb((0, 0, 17, 3.1), (0, 0, 27, 3.7))
    eye.paint("white", "water").ball((0, -2, 0), (7.6, 3, 4.6))
    eye.etch("ink", "white").ball((0, -2.6, 0), 3.3)
    sparkle(eye, -1.2, 1.4, 1.8, 4)


@prop("yellow orange", 0.6)
def prop_star(pen: "Pen") -> None:
    body = pen.at((0, 0, 14.6))
    body.add("flame").plate(star(17, inner=0.52), 2.4, 0, 0.6)
    body.paint("accent", "flame", soft=5).block((0, 0, -18), (22, 8, 7))
    numeral = body.at((0, 0, 0.6), 1.3).etch("deep")
    numeral.line([(x + 6.2, z) for x, z in _TWO], 0.85, -2.3, 1)
    for slope in (1, -1):
        numeral.line([(-5, -1.8 * slope), (-1.4, 1.8 * slope)], 0.75, -2.3, 1)


@prop("plum yellow", 0.6)
def prop_mirror(pen: "Pen") -> None:
    pen.add("gold").drum((0, 0, -1, 11), (0, 0, 4, 5), 0.6)
    pen.add("gold", 1.5).limb((0, 0, 2, 3.4), (0, 0, 9, 3.8))
    oval = [(10.4 * x, 22.5 + 14 * z) for x, z in around(24)]
    pen.add("water").plate(oval, 1.2)
    pen.add("gold").line([*oval, oval[0]], 2.5)
    pen.add().ball((0, -1, 37.6), 2.8)
    for x, z, width in ((-2, 25, 1.3), (1.6, 20.6, 0.6)):
        pen.etch("spark", "water", depth=0.3).line([(x - 4, z - 5), (x + 4, z + 5)], width, -1, 1)


@prop("yellow purple teal", 0.55)
def prop_mask(pen: "Pen") -> None:
    pen.add().limb((0, 0, 5, 6), (0, 0, 8, 6))
    pen.add("skin", 2).ball((0, 0, 17), (13.5, 7, 16))
    pen.add("skin", 1).limb((0, -6, 19, 1), (0, -7, 14, 2))
    for index, roll in enumerate((-36, -18, 0, 18, 36)):
        plume = pen.at((0, 1, 16), roll=roll).add("trim" if index % 2 else "accent")
        plume.limb((0, 0, 12, 2), (0, 0, 20, 2.6), (0, 0, 24, 0.8))
    eye = pen.both.at((6, -6, 20), roll=-16)
    eye.coat("accent", 0.3).ball((0.6, 0, 0), (6, 5, 4.6))
    eye.carve("ink", 1.2).ball((0, 0, 0), (3.4, 5, 2.1))
    smile = [(6 * x, 13.4 + 5.4 * z) for x, z in around(9, 115, 245)]
    pen.carve("mouth", 1).plate(smile, 0.5, -6, 3)


@prop("red white", 0.6)
def prop_d20(pen: "Pen") -> None:
    # An icosahedron on one of its faces. Its corners lie in four rings of three.
    corners = [
        (x * far * way, y * far * way, z * way)
        for far, z, first in ((0.764, 1, 0), (1.236, 0.236, 60))
        for x, y in around(3, first)
        for way in (1, -1)
    ]
    edges = [ends for ends in combinations(corners, 2) if dist(*ends) < 1.4]
    die = solid = pen.at((0, 0, 14.6), 15, yaw=-16).at((0, 0, 0), yaw=37.8)
    for three in combinations(corners, 3):
        if all(ends in edges for ends in combinations(three, 2)):
            middle = [sum(values) / 3 for values in zip(*three, strict=True)]
            solid = solid.without(middle, middle)
    solid.add().ball((0, 0, 0), 1.24)
    for start, end in edges:
        die.paint("pale").limb((*start, 0.045), (*end, 0.045))
    face = pen.at((0, 0, 14.6), 15, yaw=-16).at((0, 0, 0), pitch=-19.5).at((0, -1, 0), 0.05)
    nought = [(3.4 + 2.1 * x, 3.5 * z) for x, z in around(13, 0, 360)]
    for digit in (_TWO, nought):
        face.etch("white").line(digit, 0.8, 0, 2)
