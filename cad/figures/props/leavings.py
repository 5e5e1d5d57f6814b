"""Odds and ends that a tale has left lying about."""

from typing import TYPE_CHECKING

from cad.figures.props.details import coin
from cad.figures.props.joinery import box
from cad.figures.props.lettering import write
from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import star

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


@furniture("brown", stands="flat")
def prop_footprints(pen: "Pen") -> None:
    _trail(pen)


@furniture("brown", stands="flat")
def prop_footprints_north(pen: "Pen") -> None:
    _trail(pen.at((0, 0, 0), yaw=90))


def _trail(pen: "Pen") -> None:
    """Two bare feet, walking to +x."""
    for foot in (pen.at((-8, 5.6, 0)), pen.at((7, -5.6, 0), yaw=180).mirrored):
        foot.add().ball((-3.6, 0, 0), (3, 2.5, 1.5))
        foot.add("skin", 1).ball((0.6, 0.4, 0), (3.6, 3.4, 1.5))
        for x, y, size in ((6.2, -2, 1.7), (6, 1.4, 1.25), (4.4, 4.1, 1.15)):
            foot.add("skin", 0.1).ball((x, y, 0), (size, size, 1.4))


@furniture("white", stands="flat")
def prop_feathers(pen: "Pen") -> None:
    for x, y, yaw, tone in (
        (-6, 7, 20, "skin"),
        (6, -1, -50, "paint-rust"),
        (-6, -9, -10, "paint-teal"),
    ):
        feather = pen.at((x, y, 0), yaw=yaw)
        feather.add(tone).ball((1, 0, 0), (7, 3.2, 1.6))
        feather.add("straw").limb((-8.4, 0, 0.6, 0.9), (5, 0, 1.2, 0.6))
        for step in (-1, 3):
            feather.at((step, 3, 0), yaw=-35).cut(tone).block((0, 0, 0), (0.35, 1.8, 3))


@furniture("sand brown", stands="flat")
def prop_unwelcome_mat(pen: "Pen") -> None:
    box(pen, "accent", (0, 0, 0), (31, 25, 2))
    pen.paint("skin").block((0, 0, 2), (13.8, 10.8, 1))
    for y, word in ((4.8, "GO"), (-4.8, "AWAY")):
        write(pen.at((0, y, 2), pitch=-90), word, 6)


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


@furniture("red")
def prop_fire_bucket(pen: "Pen") -> None:
    pen.add().drum((0, 0, -1, 7.6), (0, 0, 17, 10.4), 0.6)
    pen.add("metal").ring((0, 0, 17), 9.8, 1.2)
    pen.paint("water").drum((0, 0, 16.6, 8.6), (0, 0, 17.6, 8.6))
    pen.both.add("metal").curve((10, 0, 16, 1.3), (8.4, 0, 22, 1.3), (0, 0, 29, 1.3))
    tongue = [(0, 3), (-3.4, 5), (-3.6, 9.6), (-1.6, 8), (0.4, 13.4), (3.6, 7.6), (3, 4.4)]
    pen.coat("flame", 0.4).plate(tongue, 0.3, -9, 3)


@furniture("brown")
def prop_spoon_tunnel(pen: "Pen") -> None:
    pen.add().ball((-2, -3, 0), (12, 10, 2.4))
    pen.add("lid").ring((-3, -4, 1.6), 5.4, 1.9)
    pen.paint("void").ball((-3, -4, 2), (4, 4, 2))
    pen.add("skin", 2).drum((7, 5, -1, 8), (7, 5, 7, 2), 1)
    for x, y in ((-12, 5), (11, -7), (6, -11)):
        pen.add("lid").ball((x, y, 0.4), 2)
    spoon = pen.at((7, 5, 5), roll=-14)
    spoon.add("metal").limb((0, 0, 0, 1.8), (0, 0, 12, 1.6))
    spoon.add("metal", 1.5).ball((0, 0, 16.6), (4.2, 1.9, 6))
    spoon.carve("paint-steel", 0.7).ball((0, -1.8, 16.8), (3, 1.4, 4.6))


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


def _signboard(pen: "Pen", tall: float) -> "Pen":
    """Gives a pen in the middle of its face."""
    box(pen, "wood", (0, -1, 0), (6, 6, 16))
    pen.add("rock").ball((0, 0, 0), (8, 7, 3.4))
    board = pen.at((0, -1, 17 + tall / 2), roll=-2)
    low = -tall / 2
    board.add("leather").plate([(0, low - 17), (14, low), (-14, low)], 1, 0.4, 0.6)
    board.add().block((0, 0, 0), (15, 2, tall / 2), 1)
    return board.at((0, -2, 0))


@furniture("sand")
def prop_no_heros_sign(pen: "Pen") -> None:
    board = _signboard(pen, 19)
    write(board.at((0, 0, 4)), "NO", 6.4, "tomato")
    write(board.at((0, 0, -4.4)), "HEROS", 5.2)


@furniture("sand")
def prop_toll_sign(pen: "Pen") -> None:
    board = _signboard(pen, 17)
    write(board.at((-10.4, 0, -2.4)), "T", 6)
    write(board.at((5, 0, -2.4)), "OLL", 6)
    write(board.at((-5, 0, 2.6), roll=16), "R", 6.4, "tomato")


@furniture("navy yellow", (2, 1), "wall")
def prop_starry_wall(pen: "Pen") -> None:
    box(pen, "skin", (0, 13, 0), (62, 6, 38))
    for x, z, size in (
        (-23, 29, 4.6),
        (-20, 11, 3.6),
        (-9, 21, 3),
        (1, 31, 3.4),
        (24, 30, 4),
        (25, 9, 3),
    ):
        pen.at((x, 10, z), roll=x).coat("accent", 0.4).plate(star(size), 0.3, 0, 1)
    pen.etch("dark").line([(-4, 0), (-4, 26), (18, 26), (18, 0)], 0.4, 10, 1)
    pen.at((11, 8.4, 13)).add("gold").plate(star(4.4), 1, 0, 1.4)
    pen.add("gold").ball((11, 6.4, 13), 2.2)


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
