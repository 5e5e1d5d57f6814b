"""Shelves, cupboards, boxes and heaps."""

from typing import TYPE_CHECKING

from cad.figures.props.details import FACING, coin, jewel, skull
from cad.figures.props.joinery import books, box, jar, lying, panel, planks, post, top
from cad.figures.props.lettering import write
from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import around

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def _case(pen: "Pen", wide: float, tall: float) -> None:
    """A carcass against the wall, whose front is at y = 0."""
    box(pen, "skin", (0, 7.4, 0), (wide, 14.8, tall))
    box(pen, "lid", (0, 6.8, 0), (wide + 2, 16, 3))
    top(pen, "lid", (0, 6.6, tall), (wide + 3, 16.8, 2.6), 2)


def _bookcase(pen: "Pen", wide: float) -> None:
    _case(pen, wide, 44)
    for row in range(4):
        panel(pen, "coal", (0, 0, 8.2 + 10 * row), wide - 4.4, 8.4, 1.4)
        books(pen, (0, 0.8, 4.4 + 10 * row), wide - 5.4, 2 * row)


@furniture("brown red teal", (2, 1), "wall")
def prop_bookcase(pen: "Pen") -> None:
    _bookcase(pen, 58)


@furniture("brown red teal", (1, 1), "wall")
def prop_narrow_bookcase(pen: "Pen") -> None:
    _bookcase(pen, 27)


def _tiers(pen: "Pen") -> list[tuple[float, float]]:
    """Shelves that step back as they rise. Gives the y and z at which to stand things on each."""
    box(pen, "dark", (0, 13.6, 0), (58, 3, 43))
    shelves = [(-3.4, 6.0), (2.6, 19.0), (8.6, 32.0)]
    for y, z in shelves:
        box(pen, "dark", (0, (y + 11) / 2, 0), (56, 19 - y, z - 1))
        top(pen, "skin", (0, (y + 10.2) / 2, z - 2), (57, 19.8 - y, 2), 1)
    side = [(15, 0), (15, 44), (6, 44), (-8, 12), (-8, 0)]
    pen.both.at((28.6, 0, 0), yaw=90).add().plate(side, 0.6, 0, 1)
    return shelves


@furniture("tan red purple", (2, 1), "wall")
def prop_jar_shelves(pen: "Pen") -> None:
    tones = "accent", "trim", "accent", "beak", "accent"
    for row, (y, z) in enumerate(_tiers(pen)):
        for index in range(6):
            jar(pen, (8.8 * index - 22, y, z), tones[(index + 2 * row) % 5], 8.6 + index % 2)


@furniture("tan teal pink", (2, 1), "wall")
def prop_shelves(pen: "Pen") -> None:
    """Of odds and ends."""
    low, middle, high = (pen.at((0, y, z)) for y, z in _tiers(pen))
    for shelf, x, tone in ((low, -18, "accent"), (middle, 19, "trim"), (high, -4, "straw")):
        box(shelf, tone, (x, 0, 0), (12, 8, 8))
        shelf.coat("bone", 0.3).block((x, 0, 4), (1.1, 5, 5))
    for shelf, x, tone in ((low, 2, "leather"), (low, 15, "leather"), (high, 17, "tomato")):
        post(shelf, tone, (x, 0, 0), 2.8, 9)
        shelf.add(tone, 1).ball((x + 3, -0.6, 1), (5, 3, 3))
    middle.add("china").ball((-17, 0, 3.4), (5.4, 4.4, 5))
    middle.add("china").limb((-14, 0, 3, 1.6), (-9.6, 0, 8, 1.1))
    middle.add("sky").ball((-17, 0, 8.6), 1.6)
    books(middle, (2, -2, 0), 16, 0)
    skull(high.at((-19, 0, 4.6), 4.4))


def _doors(pen: "Pen", wide: float, low: float, high: float) -> None:
    pen.carve("ink", 0.6).block((0, 0, (low + high) / 2), (0.4, 2, (high - low) / 2))
    panel(pen.both, "accent", (wide / 4 + 0.4, 0, (low + high) / 2), wide / 2 - 6.4, high - low - 5)
    pen.both.add("gold").ball((2, 0, (low + high) / 2), 1.5)


@furniture("tan teal", (1, 1), "wall")
def prop_cupboard(pen: "Pen") -> None:
    _case(pen, 27, 25)
    _doors(pen, 27, 3, 18)
    panel(pen, "lid", (0, 0, 20.6), 21, 4, 0.5)
    pen.add("gold").ball((0, 0.2, 20.6), 1.5)
    pen.add("china").drum((-5, 12, 33, 6), (-5, 9.6, 32.6, 6), 0.6)
    pen.paint("sky", "china").ring((-5, 9.6, 32.6), 3.8, 0.8, FACING)
    jar(pen, (7, 6, 27.6), "tomato")


@furniture("brown rust", (1, 1), "wall")
def prop_wardrobe(pen: "Pen") -> None:
    _case(pen, 27, 44)
    _doors(pen, 27, 4, 42)
    crest = [(-13, 46), (-13, 48), (-5, 49), (0, 54), (5, 49), (13, 48), (13, 46)]
    pen.add().plate(crest, 0.8, 1.4, 1)
    pen.add("gold").ball((0, -0.2, 49.6), (2, 1.2, 2))
    pen.add("paint-pink").limb((0, -0.2, 12, 1.2), (0.6, -1, 6, 1.7), (3, -2, 3, 1.7))  # a sock


@furniture("brown black red", (2, 1), "wall")
def prop_cloak_rack(pen: "Pen") -> None:
    box(pen, "skin", (0, 13.6, 0), (60, 3.4, 39))
    planks(pen, (0, 12, 17), (30, 1.4, 17), 8)
    top(pen, "lid", (0, 12.6, 35), (61, 5.4, 5), 2)
    for x in (-19.6, 0, 19.6):
        cloak = pen.at((x, 10, 0))
        for fold in (-1, 0, 1):
            cloak.add("accent", 0.8).limb((5.6 * fold, -1, 2, 3.8), (1.8 * fold, 0.4, 27, 3))
        cloak.add("accent").limb((0, 0, 30, 4.6), (0, 1, 35, 2))
        cloak.carve("trim", 1).ball((0, -4, 30.4), (2.6, 2.4, 3))
        cloak.carve("trim", 0.6).plate([(0, 24), (-3, 0), (3, 0)], 0.1, -4, 3)
        cloak.add("gold").ball((0, -2.8, 25.4), 1.5)


@furniture("teal red yellow")
def prop_umbrella_stand(pen: "Pen") -> None:
    pen.add().drum((0, 0, -1, 7.4), (0, 0, 16, 8.6), 1)
    for z in (2, 15):
        pen.coat("gold", 0.6).block((0, 0, z), (10, 10, 1.2))
    pen.carve("ink", 1.4).drum((0, 0, 13, 6.6), (0, 0, 18, 6.6))
    brolly = pen.at((1, 0, 12), roll=9)
    for (x, y), tone in zip(around(6), ("accent", "trim") * 3, strict=True):
        brolly.add(tone, 0.1).limb((x, y, 0, 1.6), (3.4 * x, 3.4 * y, 14, 2))
    brolly.add("leather").limb((0, 0, 8, 1.8), (0, 0, 23, 1.7), (-3, 0, 27, 1.5))
    brolly.wisp("leather").curve((-3, 0, 27, 1.5), (-7, 0, 27, 1.5), (-7, 0, 22, 1.4))


def _crate(pen: "Pen") -> None:
    """24 each way."""
    box(pen, "lid", (0, 0, 0), (24, 24, 23))
    pen.carve("skin", 0.9).block((0, 0, 23), (8.8, 8.8, 2))
    planks(pen, (0, 0, 22), (8.8, 8.8, 1), 3)
    for yaw in (0, 90, 180, 270):
        side = pen.at((0, 0, 0), yaw=yaw)
        panel(side, "skin", (0, -12, 11.5), 17.6, 16.6, 0.9)
        side.add("lid", 0.1).line([(-9, 3), (9, 20)], 1.6, -10.4)
        for z in (1.8, 21.2):
            side.both.paint("iron").ball((10.2, -12, z), 1)


@furniture("toffee")
def prop_crate(pen: "Pen") -> None:
    _crate(pen)


@furniture("toffee", (2, 1))
def prop_crate_stack(pen: "Pen") -> None:
    _crate(pen.at((-15, 0, 0), 1.1))
    _crate(pen.at((15, -1, 0), 0.9, yaw=-10))
    _crate(pen.at((-14, 1, 25), 0.72, yaw=14))


@furniture("sand red")
def prop_sacks(pen: "Pen") -> None:
    for x, y, size, roll in ((-5.6, 5, 1.1, -5), (7, -4.6, 0.9, 6)):
        sack = pen.at((x, y, 0), size, roll=roll)
        sack.add("skin", 0.1).limb((0, 0, 4, 8.6), (0, 0, 13, 7))
        sack.add("skin", 1).drum((0, 0, 19, 2.6), (0, 0, 26, 5), 1)
        sack.add("leather").ring((0, 0, 20.6), 3, 1.1)
        sack.carve("dark", 0.8).ball((0, 0, 26.4), (3, 3, 1.6))
        sack.paint("accent", "skin").ring((0, -7.4, 9), 3, 1, FACING)
    pen.add("china", 1).ball((-7, -8, 0), (6.4, 5, 3.4))


@furniture("rust teal yellow")
def prop_suitcase(pen: "Pen") -> None:
    box(pen, "skin", (0, 0, 0), (28, 13, 19), 2.2)
    pen.both.coat("leather", 0.5).block((8.6, 0, 9), (1.3, 8, 12))
    pen.both.coat("gold", 0.4).block((8.6, -7, 13), (1.9, 1.6, 1.6))
    pen.add("leather").limb((-4, 0, 18.6, 1.3), (0, 0, 23.4, 1.3), (4, 0, 18.6, 1.3))
    pen.paint("accent").ball((-2.6, -6.5, 11.6), 3.2)
    pen.at((3, -6.5, 5.6), roll=20).paint("trim").block((0, 0, 0), (3, 1, 2))


@furniture("cream red")
def prop_paperwork(pen: "Pen") -> None:
    for x, y, count in ((-6.6, 5, 13), (7, 4, 9), (0, -7, 4)):
        for index in range(count):
            sheaf = pen.at((x + 0.4 * (index % 3), y, 3 * index), yaw=6 * (index * 2 % 3 - 1))
            tone = "coal" if index == 0 else ("skin", "china", "skin", "straw")[index % 4]
            box(sheaf, tone, (0, 0, 0), (12, 12, 3), 0.5)
        for line in (-3, 0, 3):
            sheaf.etch("iron", depth=0.3).block((-1, line, 3), (3.2, 0.45, 0.5))
        sheaf.coat("accent", 0.4).ball((3.4, -3, 3), 1.8)


@furniture("gold red teal", (2, 2))
def prop_gold_heap(pen: "Pen") -> None:
    pen.add("lid").ball((0, 0, -2), (29, 28, 8))
    pen.add("skin", 5).limb((0, 2, -8, 21), (0, 4, 11, 7))
    for far, count in ((5, 4), (12, 9), (19, 13), (25.4, 16)):
        for index, (x, y) in enumerate(around(count, 11 * far)):
            place = pen.touch((far * x, far * y, 26), (far * x, far * y, -1))
            tilt = 0.45 * x + 0.2 * (index % 3 - 1), 0.45 * y - 0.1, 1
            coin(pen.aimed(place, tilt, 3.6).at((0, 0, -0.22)), 0.5)
    for x, y, tone in ((-11, -11, "accent"), (15, -6, "trim"), (3, -21, "berry"), (-17, 8, "trim")):
        jewel(pen.at(pen.touch((x, y, 26), (x, y, 0)), 4).at((0, 0, 0.3)), tone)
    pen.add("gold").drum((0, 4, 15, 5.6), (0, 4, 23, 6.6), 0.5)
    pen.add("accent").ball((0, 4, 22.6), (5, 5, 3))
    for x, y in around(5, 180):
        pen.add("gold").limb((5.4 * x, 4 + 5.4 * y, 22, 1.8), (6.4 * x, 4 + 6.4 * y, 27, 0.9))


def _bone(pen: "Pen", long: float) -> None:
    pen.add("skin", 0.1).limb((-long, 0, 0, 1.6), (long, 0, 0, 1.6))
    for y in (-1.4, 1.4):
        pen.both.add("skin", 0.1).ball((long + 0.6, y, 0), 2.1)


@furniture("cream")
def prop_bone_heap(pen: "Pen") -> None:
    pen.add("paint-stone").ball((0, 1, -1), (12, 11, 7))
    for x, y, z, yaw, roll in (
        (-2, -10, 1.4, -12, 0), (9, 0, 2, 70, 0), (-9, 1, 2, 105, 0), (0, -4, 4.4, 22, -8),
        (0, 9, 2, 0, 0),
    ):  # fmt: skip
        _bone(pen.at((x, y, z), roll=roll, yaw=yaw), 7.4)
    skull(pen.at((-1, 2.6, 10.6), 6.4, pitch=-22, roll=-8))


@furniture("tan", (1, 1), "flat")
def prop_wreckage(pen: "Pen") -> None:
    """What is left of anything that has been broken."""
    pen.add("dark").ball((0, 0, -1), (10, 9, 5))
    splintered = [(-11, -2), (9, -2), (11.6, -1), (8.6, 0), (11, 2), (-9, 2), (-11.6, 0.6)]
    for index, (x, y, z, yaw) in enumerate(
        ((0, -9, 0.6, -10), (1, 8, 0.6, 14), (-7, 0, 1, 75), (6, 0, 1.6, 115), (0, 0, 3.4, 28))
    ):
        plank = pen.at((x, y, z), yaw=yaw)
        lying(plank, (0, 0, 0)).add(("skin", "lid")[index % 2], 0.1).plate(splintered, 0.4, 0, 1.2)
        plank.paint("iron").ball((-7, 0, 1.6), 1)
    pen.add("iron").ring((9, -8, 1), 3.6, 1.1)


@furniture("moss gold", (1, 1))
def prop_trunk(pen: "Pen") -> None:
    box(pen, "skin", (0, 0, 0), (28, 18, 13))
    pen.add().drum((-14, 0, 12, 9), (14, 0, 12, 9), 0.8)
    pen.etch("ink").block((0, 0, 12), (15, 10, 0.4))
    pen.both.coat("leather", 0.6).block((8.6, 0, 11), (1.7, 11, 12))
    pen.coat("accent", 0.9).block((0, -9, 11.6), (2.8, 2, 3.4), 0.8)
    pen.etch("ink").ball((0, -10, 11.4), 1.1)


@furniture("green")
def prop_cash_box(pen: "Pen") -> None:
    cash = pen.at((0, 0, 0), yaw=-12)
    box(cash, "skin", (0, 0, 0), (22, 15, 10), 1.2)
    cash.carve("dark", 1).block((0, 0, 10), (9.4, 6, 1.6))
    lid = cash.at((0, 7, 9), pitch=-12)
    box(lid, "skin", (0, 0, 0), (22, 3.6, 14), 1.2)
    lid.carve("pale", 0.5).block((0, -2, 8), (8.6, 1, 4))
    cash.coat("gold", 0.6).ball((0, -7.6, 5.6), (2.8, 2, 2.8))
    cash.etch("ink").block((0, -8, 5.4), (0.5, 1, 1.4))
    for x, y, count in ((-5.6, 0, 3), (0.6, -2, 2), (6, 1, 4)):
        for index in range(count):
            coin(cash.at((x + index % 2 * 0.6, y, 8.6 + 1.5 * index), 3.4), 0.5)


@furniture("black red", (2, 1), "wall")
def prop_lurking_cloaks(pen: "Pen") -> None:
    box(pen, "wood", (0, 13.6, 0), (60, 4, 38))
    for index, x in enumerate((-21, -7, 7, 21)):
        for fold in (-4, 0, 4):
            pen.add().limb((x + 0.3 * fold, 10, 29, 3), (x + fold, 8 + abs(fold) / 3, 5, 3.2))
        pen.add("lid").ball((x, 9, 30), (4.6, 3.6, 4.4))
        pen.add("gold").ball((x, 10.6, 35.4), 1.7)
        pen.paint("accent").plate([(x, 25), (x - 1.6, 3), (x + 1.6, 3)], 0.2, 5, 3)
        if index % 2:
            pen.at((x, 0, 0)).both.add("paint-lime").limb((3, 8, 1.4, 2), (4, 1, 1.4, 2.4))


@furniture("red blue green")
def prop_biting_books(pen: "Pen") -> None:
    for z, yaw, tone in ((0, -20, "accent"), (8.4, 4, "trim"), (16.8, -18, "skin")):
        book = pen.at((0, 0, z), yaw=yaw)
        box(book, tone, (0, 0, 0), (23 - z / 5, 18, 8.4), 1.2)
        book.both.carve("bone", 0.6).block((11.5 - z / 10, -1, 4.2), (1.2, 8, 2.6))
        book.carve("bone", 0.3).block((0, -9, 4.2), (13, 1.4, 2.8))
        book.carve("mouth", 0.7).block((0, -9, 4.2), (8, 1.4, 2))
        for x in (-6, -2, 2, 6):
            book.coat("china", 0.6).plate([(x - 1.4, 6.4), (x + 1.4, 6.4), (x, 3.2)], 0.2, -9, 1.6)
    eyes = book.both.at((4.6, -3, 8.4), pitch=-90)
    eyes.etch("gold").line([(-2.4, 0), (0, -1.6), (2.4, 0)], 0.7, 0, 1)
    pen.add("gold").limb((9, -8, 3, 1.3), (11, -12, 0.6, 1.5))


@furniture("pink white")
def prop_lost_property(pen: "Pen") -> None:
    """False teeth in a glass, and a pair of slippers."""
    pen.add("paint-ice").drum((4, 6, -1, 7), (4, 6, 21, 8.4), 0.8)
    pen.paint("water").drum((4, 6, 20.4, 7), (4, 6, 22, 7))
    pen.coat("tongue", 0.8).block((4, -1, 11), (6, 5, 5.6), 2.4)
    for x in (-0.2, 2.6, 5.4, 8.2):
        for z in (9.2, 12.8):
            pen.coat("china", 0.5).block((x, -1, z), (1.1, 5, 1.45))
    for slipper in (pen.at((-10, -3, 0), yaw=-10), pen.at((-2, -8, 0), yaw=50)):
        slipper.add("dark").ball((0, 1, 0.4), (3.6, 8, 1.8))
        slipper.add().ball((0, -3, 1.4), (4, 4.8, 3.6))
        slipper.add("accent").ball((0, -3.4, 5.4), 2)


@furniture("tan ice", (2, 1), "wall")
def prop_brain_jars(pen: "Pen") -> None:
    box(pen, "lid", (0, 13, 0), (60, 5, 46))
    box(pen, "skin", (0, 2, 0), (60, 26, 15))
    pen.paint("bone").block((0, -11, 7.6), (27, 1, 5.8))
    write(pen.at((0, -11, 7.6)), "BRAINS", 7.6)
    for x, tall in ((-21, 17), (-7, 21), (7, 15), (21, 19)):
        pen.add("accent").drum((x, 2, 14, 6), (x, 2, 15 + tall, 6), 2)
        pen.add("metal").drum((x, 2, 13 + tall, 4.8), (x, 2, 18 + tall, 5), 0.6)
        pen.paint("spark").block((x - 2.6, -3.4, 15 + tall / 2), (0.7, 1.6, tall / 4))
