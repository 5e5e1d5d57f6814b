"""What is found in caves, and on lonely hills."""

from typing import TYPE_CHECKING

from cad.figures.props.details import flame, sparkle
from cad.figures.props.lettering import write
from cad.figures.props.woods import tuft
from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import around

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


@furniture("stone")
def prop_stalagmites(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 0.9)
    for x, y, tall, wide in ((-1, 3, 38, 8.4), (10, -2, 24, 6.4), (-11, -2, 19, 6), (1, -9, 11, 4)):
        pen.add("skin", 2).drum((x, y, -1, wide + 1), (x, y, 0.4 * tall, 0.6 * wide))
        for share in (0.2, 0.42, 0.64):
            low = x, y, share * tall, wide * (1.02 - share)
            pen.add("skin", 0.6).limb(low, (x, y, (share + 0.34) * tall, 1.1))
        pen.paint("pale", soft=4).ball((x, y, tall), 0.2 * tall)


@furniture("lilac purple")
def prop_crystals(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 0.9)
    pen.add("iron").ball((0, 0, 0), (15, 11, 5))
    shards = (0, 2, 3, 37, 5.6), (6, 0, 32, 25, 4.4), (-6, 0, -30, 27, 4.4), (1, -7, 12, 15, 3.4)
    for index, (x, y, roll, tall, wide) in enumerate(shards):
        shard = pen.at((x, y, 0), roll=roll, pitch=-2 * y)
        for a, b in around(6, 10):
            shard = shard.without((wide * a, wide * b, 0), (a, b, 0))
            shard = shard.without((0, 0, tall), (a, b, 0.7))
        half = 1.2 * wide, 1.2 * wide, tall / 2
        shard.add("glow" if index % 3 else "skin").block((0, 0, tall / 2), half)
    sparkle(pen, 0, 25, 3.6)
    sparkle(pen, -14, 15, 2.6)


@furniture("ice")
def prop_ice_block(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 0.82)
    pen.add("water").drum((0, -1, -1, 18), (0, -1, 1.6, 17.4), 0.8)
    pen.add().block((0, 0, 13), (13, 12, 15), 2)
    pen.paint("water", "skin", soft=7).block((0, 0, 0), (20, 20, 8))
    pen.coat("china", 0.9).block((0, 0, 29), (15, 15, 3))
    for x, z in ((-10, 22), (-4, 24), (3, 21), (9, 23.4)):
        pen.coat("china", 0.9).limb((x, -12, 27, 2.6), (x, -12, z, 1.3))
    fish = pen.at((-1, 0, 12), roll=-12)
    fish.paint("paint-orange").ball((-1, -12, 0), (6, 3, 3.6))
    fish.paint("paint-orange").plate([(4, 0), (9, 3.4), (9, -3.4)], 0.2, -12, 2)
    fish.etch("ink").ball((-4, -12, 0.8), 0.9)


def _hearth(pen: "Pen") -> None:
    pen.add("coal").drum((0, 0, -1, 14), (0, 0, 1.6, 14))
    for index, (x, y) in enumerate(around(10)):
        pen.add("rock", 0.15).ball((15 * x, 15 * y, 1.4), (4.4, 4.4, 3.6 + index % 2))


@furniture("brown")
def prop_campfire(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 0.78)
    _hearth(pen)
    pen.add("coal").drum((0, 0, 0, 8), (0, 0, 12, 2))
    for index, (x, y) in enumerate(around(6, 15)):
        foot, top = (9.6 * x, 9.6 * y, 0, 2.9), (0.8 * x, 0.8 * y, 17 + index % 3, 2.4)
        pen.add("wood" if index % 2 else "skin", 0.15).drum(foot, top, 0.6)


@furniture("brown")
def prop_campfire_lit(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 0.78)
    _hearth(pen)
    flame(pen.at((0, 0, 4), 9.6))
    for index, (x, y) in enumerate(around(6, 15)):
        foot, top = (11 * x, 11 * y, 1, 2.9), (5.6 * x, 5.6 * y, 8, 2.4)
        pen.add("wood" if index % 2 else "skin", 0.15).drum(foot, top, 0.6)


@furniture("stone teal")
def prop_standing_stone(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 1.08)
    pen.add("paint-moss").ball((0, 0, 0), (14, 10, 3))
    pen.add().plate([(-7, 0), (-8, 17), (-4.6, 34), (1.6, 37), (6, 29), (7.4, 0)], 2.2, 0, 3)
    turns = around(19, 0, 720)
    spiral = [((0.6 + 0.3 * i) * x, 21 + (0.6 + 0.36 * i) * z) for i, (x, z) in enumerate(turns)]
    pen.etch("glow", depth=0.6).line(spiral, 0.75, -5.2, 1)
    pen.etch("glow", depth=0.6).line([(-4, 9), (-1.4, 12), (1.4, 9), (4, 12)], 0.7, -5.2, 1)
    pen.coat("paint-moss", 0.5).ball((-5, 0, 37), (5, 7, 4.6))
    tuft(pen, 9, -6)


@furniture("stone")
def prop_gravestone(pen: "Pen") -> None:
    pen = pen.at((0, 0, 0), 0.8)
    pen.add("leather").ball((0, -7, 0), (11, 12, 4))
    slab = pen.at((0, 5, 0), roll=4)
    slab.add().plate(
        [(-11, 0), *((11 * x, 21 + 11 * z) for x, z in around(9, -90, 90)), (11, 0)], 1.4, 0, 2.2
    )
    write(slab.at((0, -3.6, 19)), "RIP", 7.4)
    slab.coat("paint-moss", 0.5).ball((8, 0, 31), (5, 6, 4))
    tuft(pen, -12, 0, 9)
    tuft(pen, 12, -1)


@furniture("stone", (3, 1), "wall")
def prop_cave_mouth(pen: "Pen") -> None:
    pen.add("dark").plate([(-34, 0), (-24, 34), (0, 46), (24, 34), (34, 0)], 2, 9, 4)
    pen.paint("void").plate([(-19, -2), (-17, 22), (0, 42), (17, 22), (19, -2)], 1, 3, 2)
    rocks = (35, 3, 10, 0), (24, 6, 9, 5), (28, 17, 9, 20), (21, 26, 8, 35), (12, 36, 7.4, 45)
    for side in (pen, pen.mirrored):
        for index, (x, z, half, roll) in enumerate(rocks):
            rock = side.at((x, 4 + index % 2, z), roll=-roll, yaw=9 * index - 14)
            rock.add(("lid", "skin")[index % 2], 0.15).block((0, 0, 0), (half, 8, half), 3)
    pen.at((0, 7, 46), roll=45).add().block((0, 0, 0), (7, 8, 7), 3)
    for x, z in ((-14, 45), (3, 54), (30, 28)):
        pen.coat("paint-moss", 0.7).ball((x, 3, z), (8, 11, 4.6))
    pen.both.at((3, 3, 16), roll=-14).paint("flame").ball((0, 0, 0), (1.8, 2, 1.2))
    tuft(pen, -30, -9, 9)
    tuft(pen, 38, -10, 8)


@furniture("stone")
def prop_glowing_spring(pen: "Pen") -> None:
    pen.add("water").drum((0, 0, -1, 12), (0, 0, 3, 12))
    for index, (x, y) in enumerate(around(11)):
        size = 3.4, 3.4, 4 + 6 * max(y, 0) + index % 2
        pen.add(("skin", "lid")[index % 2], 0.15).ball((12 * x, 12 * y, 1), size)
    pen.add("water", 2).limb((0, 0, 2, 3), (0, 0, 10, 2.4), (0, 0, 15, 3.6))
    for x, y in around(5, 36):
        pen.add("water").curve((0, 0, 11, 1.4), (4 * x, 4 * y, 17, 1.8), (6 * x, 6 * y, 14, 1.4))
        pen.add("white").ball((6 * x, 6 * y, 3), 1.6)
    pen.paint("spark", "water", soft=3).ball((0, 0, 18), 3)
