"""What a court of law is furnished with."""

from typing import TYPE_CHECKING

from cad.figures.props.details import sparkle
from cad.figures.props.joinery import box, top
from cad.figures.props.lettering import write
from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import Point, around

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def _panels(pen: "Pen", places: range, y: float, z: float, half: Point) -> None:
    for x in places:
        pen.carve("dark", 0.6).block((x, y, z), (half[0], 1.2, half[1]))


def _hammer(pen: "Pen") -> None:
    """Standing on its head, with the handle up."""
    pen.add("gold").drum((-8, 0, 4.4, 5), (8, 0, 4.4, 5), 1)
    pen.both.coat("beak", 0.6).block((6, 0, 4.4), (1, 6, 6))
    pen.add("gold").limb((0, 0, 6, 2), (0, 0, 23, 2.3))
    pen.add("gold").ball((0, 0, 24), 3)
    pen.coat("accent", 0.4).block((0, 0, 17), (3, 3, 3.6))


@furniture("gold red")
def prop_golden_hammer(pen: "Pen") -> None:
    pen.add("leather").drum((0, 0, -1, 12), (0, 0, 2.6, 12), 0.8)
    _hammer(pen.at((0, 0, 2), yaw=-16))
    sparkle(pen, -1.6, 8, 3, 4)


@furniture("brown red", (3, 1))
def prop_comfortable_bench(pen: "Pen") -> None:
    box(pen.both, "skin", (31, 0, 0), (30, 24, 19))
    top(pen.both, "paint-tan", (31, 0, 19), (32, 27, 2.4), 2)
    box(pen, "skin", (0, -2, 0), (36, 24, 24))
    _panels(pen.both, range(25, 40, 13), -12, 9.6, (4.6, 6))
    pen.add("lid").plate([(-14, 0), (-15, 46), (0, 56), (15, 46), (14, 0)], 2, 12, 1)
    pen.coat("accent", 0.8).plate([(-10, 26), (-10, 44), (0, 51), (10, 44), (10, 26)], 1, 9, 1.4)
    pen.add("accent").block((0, -2, 27), (14, 10, 4), 3.6)
    scales = pen.at((0, -14, 12))
    for line in ([(0, -7), (0, 7)], [(-9, -1), (-9, 5), (9, 5), (9, -1)], [(-4, -7), (4, -7)]):
        scales.coat("gold", 0.6).line(line, 0.9, 0, 1)
    scales.both.coat("gold", 0.6).plate([(5.4, -1), (12.6, -1), (9, -4)], 0.6, 0, 1)
    for z in range(3):
        box(
            pen.at((-31, 0, 21.4 + 2.4 * z), yaw=14 * z - 10), "bone", (0, 0, 0), (13, 15, 2.4), 0.4
        )
    pen.add("coal").drum((33, 0, 21, 3.6), (33, 0, 26, 3), 1)
    pen.add("china").curve((33, 0, 25, 1.2), (35, 0, 33, 2.6), (39, 0, 39, 0.7))


@furniture("brown red", (3, 1))
def prop_judges_bench(pen: "Pen") -> None:
    prop_comfortable_bench(pen)
    pen.add("accent", 3).ball((4, -3, 31), (5, 4, 4))  # the lump
    pen.add("gold").limb((8, -8, 25.6, 1.7), (17, -13, 25, 1.9))


@furniture("brown")
def prop_dock(pen: "Pen") -> None:
    box(pen, "lid", (0, 0, 0), (29, 27, 3))
    for side, long in ((pen.at((0, -11.6, 0)), 13), (pen.both.at((12.6, 0, 0), yaw=90), 12)):
        box(side, "skin", (0, 0, 0), (2 * long, 3.4, 8))
        side.add("paint-tan").block((0, 0, 18), (long + 1, 2, 1.7), 1)
        for x in (-7.6, -2.6, 2.6, 7.6):
            side.add("paint-tan").limb((x, 0, 8, 1.2), (x, 0, 12, 1.7), (x, 0, 17, 1.5))
    for y in (-11.6, 11.6):
        box(pen.both, "skin", (12.6, y, 0), (4.6, 4.6, 20))
        pen.both.add("gold").ball((12.6, y, 21.6), 2.6)


@furniture("stone")
def prop_law_slabs(pen: "Pen") -> None:
    for x, y, tall, yaw, tone in (
        (-5, 8, 32, 6, "lid"),
        (6, 0, 21, -10, "skin"),
        (-6, -8, 10, 8, "pale"),
    ):
        slab = pen.at((x, y, 0), yaw=yaw)
        arch = [(7.4 * a, tall + 5 * b) for a, b in around(7, -90, 90)]
        slab.add(tone).plate([(-7.4, 0), *arch, (7.4, 0)], 1.2, 0, 1.4)
        write(slab.at((0, -2.6, tall - 1.6)), "NO", 6.4)


def _jury(pen: "Pen", awake: bool) -> None:
    pen.add("trim").ball((0, 4, 0), (38, 21, 22))
    heap = [(-31, -8, 0, -30), (-10, -13, 0, 22), (11, -13, 0, -14), (32, -7, 0, 34)]
    heap += [(-20, 5, 14, 28), (20, 5, 14, -32), (0, 6, 22, 6)]
    for index, (x, y, z, roll) in enumerate(heap):
        tone = ("skin", "paint-moss", "paint-steel")[index % 3]
        troll = pen.at((x, y, z))
        troll.add(("paint-plum", "paint-rust", "paint-navy", "paint-sand")[index % 4]).ball(
            (0, 4, 2), (12, 11, 11)
        )
        if not z:
            troll.both.add(tone).limb((4, -3, 2, 3), (6, -11, 2, 3), (7, -12, 6, 3.4))
        else:
            troll.both.add(tone).limb((8, 0, 6, 2.8), (9, -6, 1, 2.6), (4, -9, 0, 3))
        head = troll.at((0, -2, 13), 8, pitch=-30, roll=roll)
        head.add(tone).ball((0, 0, 0), (1.1, 0.95, 0.95))
        head.add(tone).ball((0, -1, -0.05), (0.3, 0.34, 0.34))
        head.both.add(tone).limb((0.9, 0, 0, 0.3), (1.45, 0, 0.6, 0.1))
        if awake:
            head.both.add("white", 0.1).ball((0.44, -0.66, 0.34), 0.3)
            head.both.etch("ink").ball((0.44, -0.94, 0.36), 0.13)
        else:
            head.both.etch("ink").line([(0.26, 0.36), (0.46, 0.22), (0.7, 0.34)], 0.07, -0.8, 0.3)
        head.carve("mouth", 0.6).ball((0, -0.8, -0.52), (0.34, 0.3, 0.16))
        head.both.add("bone").limb((0.45, -0.7, -0.5, 0.14), (0.55, -0.85, -0.15, 0.08))
        head.both.add("accent").limb((0, 0.1, 0.8, 0.24), (0.2, 0.3, 1.3, 0.1))


@furniture("teal orange brown", (3, 2))
def prop_wakeful_jury(pen: "Pen") -> None:
    _jury(pen, awake=True)


@furniture("teal orange brown", (3, 2))
def prop_sleeping_jury(pen: "Pen") -> None:
    _jury(pen, awake=False)
    for x, z, size in ((15, 48, 3), (24, 55, 4)):
        zed = [
            (x - size, z + size),
            (x + size, z + size),
            (x - size, z - size),
            (x + size, z - size),
        ]
        pen.wisp("white").line(zed, 1, 6)
