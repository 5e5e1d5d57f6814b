"""Tables and desks."""

from typing import TYPE_CHECKING

from cad.figures.props.details import FACING, skull
from cad.figures.props.joinery import box, candle, panel, planks, post, top
from cad.figures.props.lettering import write
from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import around

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def _trestle(pen: "Pen", wide: float, deep: float) -> None:
    """A bare table, whose top is at 18."""
    box(pen, "dark", (0, 0, 0), (wide - 16, deep - 18, 9))
    for y in (-1, 1):
        box(pen.both, "lid", (wide / 2 - 4, y * (deep / 2 - 4), 0), (5, 5, 14))
    top(pen, "skin", (0, 0, 15), (wide, deep, 3), 10)


def _mug(pen: "Pen", x: float, y: float, z: float = 18) -> None:
    post(pen, "accent", (x, y, z), 2.8, 5.4)
    pen.add("accent").ring((x + 2.8, y, z + 2.4), 1.6, 0.9, FACING)
    pen.add("white").ball((x, y, z + 5.4), (2.4, 2.4, 1.2))


def _plate(pen: "Pen", x: float, y: float) -> None:
    pen.add("china", 0.1).drum((x, y, 17, 4.2), (x, y, 19.2, 4.8), 0.4)
    pen.paint("paint-ice", "china").drum((x, y, 18.6, 2.8), (x, y, 20, 2.8))


def _roast(pen: "Pen") -> None:
    pen.add("metal").drum((0, 0, -1, 8), (0, 0, 1.4, 8.8), 0.5)
    pen.add("paint-rust").ball((0, 0, 2.4), (6.6, 5.4, 5.4))
    pen.both.add("crust").limb((3, -3, 3.4, 2.8), (5.4, -3, 7, 1.4))
    pen.both.add("bone").limb((5.4, -3, 7, 1), (6.6, -3, 9.4, 1.4))


def _jelly(pen: "Pen") -> None:
    pen.add("china").drum((0, 0, -1, 6), (0, 0, 1.2, 6.6), 0.4)
    for x, y in around(6):
        pen.add("icing").limb((3 * x, 3 * y, 1.6, 2.4), (1.8 * x, 1.8 * y, 6, 2))
    pen.add("tomato").ball((0, 0, 8.2), 1.9)


def _fruit(pen: "Pen") -> None:
    pen.add("gold").drum((0, 0, -1, 3.4), (0, 0, 3.4, 6), 0.5)
    for (x, y), tone in zip(around(3), ("tomato", "leaf", "beak"), strict=True):
        pen.add(tone, 0.1).ball((2.6 * x, 2.6 * y, 4.4), 2.8)


@furniture("tan blue", (2, 1))
def prop_table(pen: "Pen") -> None:
    _trestle(pen, 60, 28)
    planks(pen, (0, 0, 18), (31, 14, 1), 4, 1)
    _mug(pen, 17, 2)
    _plate(pen, -14, -1)
    pen.add("crust").ball((-14, -1, 19.4), (4, 2.8, 2.8))


@furniture("tan red")
def prop_round_table(pen: "Pen") -> None:
    pen.add("lid").drum((0, 0, -1, 10), (0, 0, 4, 3.6), 0.6)
    pen.add("lid").drum((0, 0, 4, 3), (0, 0, 15.4, 13.4))
    pen.add().drum((0, 0, 15, 14.4), (0, 0, 18, 14.4), 0.9)
    pen.coat("accent", 0.4).drum((0, 0, 17, 7.6), (0, 0, 19, 7.6))
    candle(pen, (0, 0, 18), 6)


def _spread(pen: "Pen", wide: float, deep: float) -> None:
    """A table under a cloth with a scalloped hem."""
    box(pen, "dark", (0, 0, 0), (wide - 3, deep - 3, 10))
    for y in (-1, 1):
        box(pen.both, "skin", (wide / 2 - 3.4, y * (deep / 2 - 3.2), 0), (5.4, 5.4, 10))
    top(pen, "trim", (0, 0, 9), (wide, deep, 9), 2)
    count = round(wide / 8)
    for index in range(count):
        x = wide * ((index + 0.5) / count - 0.5)
        pen.paint("accent", "trim").drum((x, -deep, 8, 3.6), (x, deep, 8, 3.6))


@furniture("brown red cream", (4, 1))
def prop_feast_table(pen: "Pen") -> None:
    _spread(pen, 124, 29)
    pen.paint("accent", "trim").block((0, 0, 18), (63, 4.4, 9))
    _roast(pen.at((0, 0, 18), 1.15))
    _jelly(pen.at((-41, 0, 18)))
    _fruit(pen.at((41, 0, 18)))
    candle(pen.both, (21, 0, 18), 8)
    for x in (14, 30, 53):
        for y in (-8.8, 8.8):
            _plate(pen.both, x, y)


@furniture("brown red cream", (1, 4))
def prop_feast_table_north(pen: "Pen") -> None:
    _spread(pen, 30, 124)
    pen.paint("accent", "trim").block((0, 0, 18), (4, 63, 9))
    _roast(pen.at((0, 0, 18), 1.15))
    _jelly(pen.at((0, -42, 18)))
    _fruit(pen.at((0, 42, 18)))
    for way in (-1, 1):
        candle(pen, (0, 23 * way - 2, 18), 7)
        for y in (15, 30, 54):
            _plate(pen.both, 9.4, y * way)


def _open_book(pen: "Pen") -> None:
    """About 20 wide and 13 deep, on its back."""
    box(pen, "accent", (0, 0, 0), (21, 14, 1), 0.4)
    box(pen.both, "bone", (4.8, 0, 1), (9, 12, 1.6), 0.9)
    for y in (-3, 0, 3):
        pen.both.etch("iron", "bone", depth=0.3).block((4.8, y, 2.6), (3, 0.45, 0.6))


def _quill(pen: "Pen") -> None:
    post(pen, "coal", (0, 0, 0), 2.8, 3.6)
    pen.add("white").plate([(0, 3), (-1, 8), (3.4, 14), (3.4, 8)], 1, 0, 0.4)


@furniture("brown green", (2, 1))
def prop_desk(pen: "Pen") -> None:
    box(pen.both, "skin", (19, 0, 0), (18, 23, 16))
    box(pen, "dark", (0, 1, 0), (24, 21, 16))
    top(pen, "skin", (0, 0, 16), (60, 26, 3), 2.6)
    for z in (4, 11):
        panel(pen.both, "lid", (19, -11.5, z), 13, 5.4, 0.5)
        pen.both.add("gold").ball((19, -11.2, z), 1.5)
    pen.coat("accent", 0.3).block((0, 0, 19), (15, 9.6, 1))
    box(pen.at((-1, -1, 19.2), yaw=12), "bone", (0, 0, 0), (12, 14, 0.8), 0.3)
    for y in (-4, -1, 2):
        pen.at((-1, -1, 20), yaw=12).etch("iron", depth=0.3).block((0, y + 1, 0), (4, 0.45, 0.5))
    _quill(pen.at((21, 3, 19)))
    for index, tone in enumerate(("tomato", "sky")):
        box(pen, tone, (-22, 2, 19 + 3 * index), (10 - index, 13 - 2 * index, 3))


@furniture("brown red")
def prop_tall_desk(pen: "Pen") -> None:
    box(pen, "lid", (0, 0, 0), (27, 21, 4))
    box(pen, "skin", (0, 0, 0), (23, 17, 36))
    top(pen, "lid", (0, 0, 36), (29, 23, 3), 4)
    for z in (11, 25):
        panel(pen, "dark", (0, -8.5, z), 16, 11)
    pen.add("gold").drum((0, -7, 25, 3.8), (0, -8.8, 25, 3.4), 0.4)
    _open_book(pen.at((-3, -2, 39), 0.85))
    _quill(pen.at((10, 4, 39)))


@furniture("brown purple")
def prop_lectern(pen: "Pen") -> None:
    pen.add("lid").drum((0, 0, -1, 10), (0, 0, 4, 6), 0.8)
    post(pen, "skin", (0, 0, 0), 3.6, 16)
    pen.add().drum((0, 0, 10, 3.4), (0, 0, 15, 6))
    pen.add("gold").ring((0, 0, 8), 3.4, 1.2)
    top(pen, "skin", (0, 0, 22), (25, 17, 1.6), 7.4)
    desk = pen.at((0, 0, 26), pitch=22)
    wedge = pen.without((0, 0, 26), (0, -0.375, 0.927))
    wedge.add().block((0, 0, 27), (12.2, 8.2, 5), 0.5)
    _open_book(desk.at((0, 0, -0.3), 1.1))


@furniture("brown lime pink", (2, 1))
def prop_potion_bench(pen: "Pen") -> None:
    _trestle(pen, 60, 28)
    for x, y, size, tone in ((-19, 2, 6, "glow"), (-5, -4, 4, "trim"), (21, 3, 5, "water")):
        flask = pen.at((x, y, 18), size)
        flask.add(tone).ball((0, 0, 0.65), 1)
        flask.add("paint-ice", 0.8).limb((0, 0, 1.3, 0.42), (0, 0, 2.3, 0.4))
        flask.add("leather").ball((0, 0, 2.6), 0.42)
    skull(pen.at((8, 1, 22.6), 4.4))
    pen.coat("glow", 0.4).ball((-14, -8, 18), (5, 3, 2))


@furniture("tan blue", (1, 2))
def prop_table_north(pen: "Pen") -> None:
    _trestle(pen, 28, 60)
    planks(pen, (0, 0, 18), (14, 31, 1), 4)
    _mug(pen, 3, 14)
    _plate(pen, -2, -12)
    pen.add("cheese").drum((-2, -12, 19, 3), (-2, -12, 22, 3), 0.6)


@furniture("teal", (2, 1))
def prop_help_desk(pen: "Pen") -> None:
    box(pen, "skin", (0, 0, 0), (54, 20, 20))
    top(pen, "paint-tan", (0, 0, 20), (60, 25, 3), 3)
    pen.paint("bone").block((0, -10, 9.6), (23, 1, 7))
    write(pen.at((0, -10, 9.6)), "HELP", 9, "tomato")
    pen.add("gold").ball((17, 0, 23), (5.4, 5.4, 5.4))
    post(pen, "gold", (17, 0, 27), 1.7, 3)
    box(pen.at((-14, 0, 23), yaw=10), "bone", (0, 0, 0), (13, 15, 3), 0.4)
