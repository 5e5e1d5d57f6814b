"""Fires and lights, and what is cooked or washed."""

from typing import TYPE_CHECKING

from cad.figures.props.details import flame, stone, wick_flame
from cad.figures.props.joinery import WALL, box, candle, panel, post, top
from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import around, star

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


@furniture("charcoal lime")
def prop_cauldron(pen: "Pen") -> None:
    for x, y in around(5, 180):
        pen.add("leather").limb((4 * x, 4 * y, 1, 2.2), (12.6 * x, 12.6 * y, 1, 2.2))
    for x, y in around(5, 144):
        wick_flame(pen.at((10.4 * x, 10.4 * y, 1), 2.7))
    pen.add().drum((0, 0, -1, 5), (0, 0, 7, 10.6))
    pen.without((0, 0, 22), (0, 0, 1)).add().ball((0, 0, 14), (13, 13, 11.6))
    pen.add("lid").ring((0, 0, 22), 10, 2)
    pen.add("glow").drum((0, 0, 20, 9), (0, 0, 22.6, 9))
    for x, y, size in ((-3.6, -2, 2.6), (2, -4, 1.7), (-1, 4, 1.9)):
        pen.add("accent", 0.1).ball((x, y, 22.8), size)
    pen.add("wood").limb((4, 2, 21, 1.7), (9, 5, 33, 1.8))
    pen.both.add("iron").ring((12.6, 0, 16), 2.4, 1, (1, 0, 0.2))


@furniture("charcoal red", (1, 1), "wall")
def prop_stove(pen: "Pen") -> None:
    box(pen, "skin", (0, 3, 0), (27, 23, 19), 1.4)
    top(pen, "iron", (0, 3, 18.6), (29.6, 25, 2), 1.6)
    pen.coat("gold", 0.5).block((0, -8.5, 9.4), (9.4, 1.6, 6), 1)
    for x in (-5.4, -1.8, 1.8, 5.4):
        panel(pen, "fire", (x, -9, 9.4), 2.4, 8.6)
    post(pen, "skin", (7, 9, 20), 4, 24)
    pen.coat("gold", 0.6).block((7, 9, 36), (6, 6, 1))
    pen.add("iron").drum((7, 9, 43, 4), (7, 9, 46, 5.4), 0.5)
    pen.carve("ink", 1).drum((7, 9, 44, 3.6), (7, 9, 48, 3.6))
    pen.add("accent").ball((-5, 1, 23.4), (6.2, 6.2, 6))
    pen.add("accent").limb((-8, 0, 23, 2), (-13, -1, 29, 1.3))
    pen.add("gold").ball((-5, 1, 30), 1.7)


def _fireplace(pen: "Pen") -> None:
    box(pen, "lid", (0, 2, 0), (60, 26, 2.4))
    box(pen, "skin", (0, 8, 0), (54, 14, 32))
    pen.add().plate([(-21, 30), (-16, 45), (16, 45), (21, 30)], 0.8, 10.6, 3.6)
    for row, z in enumerate(range(7, 45, 7)):
        pen.etch("dark", "skin").block((0, 8, z), (30, 9, 0.35))
        for x in (0, 12, 24) if row % 2 else (6, 20):
            pen.both.etch("dark", "skin").block((x, 8, z - 3.5), (0.35, 9, 3.5))
    sloped = pen.without((0, 10, 15), (0, 1, 0.6))  # its back leans forward, to carry the arch
    sloped.cut("coal").plate([(-14, 3), (-14, 8), (0, 28), (14, 8), (14, 3)], 0.5, 2, 8)
    top(pen, "accent", (0, 7.4, 31), (58, 15.6, 2.6), 2)
    candle(pen.both, (24.6, 5, 33), 4, lit=False)
    for y, yaw in ((1, 10), (5, -12)):
        log = pen.at((0, y, 4), yaw=yaw)
        log.add("wood").drum((-11, 0, 0, 2.8), (11, 0, 0, 2.8), 0.7)


@furniture("stone brown", (2, 1), "wall")
def prop_fireplace(pen: "Pen") -> None:
    _fireplace(pen)


@furniture("stone brown", (2, 1), "wall")
def prop_fireplace_lit(pen: "Pen") -> None:
    _fireplace(pen)
    pen.paint("fire", "coal", soft=5).ball((0, 8, 5), (11, 8, 10))
    flame(pen.at((0, 2, 5), 6))
    wick_flame(pen.both.at((7.6, 2, 6), 2.6))


def _brazier(pen: "Pen", coals: str) -> None:
    pen.add().drum((0, 0, -1, 9.6), (0, 0, 5, 3.6), 0.6)
    post(pen, "skin", (0, 0, 0), 3.2, 11)
    pen.add("accent").ring((0, 0, 7), 3, 1.3)
    pen.add().drum((0, 0, 9.6, 3), (0, 0, 19, 11.4), 0.4)
    pen.add("accent").ring((0, 0, 19), 10.4, 1.5)
    for x, y in around(6, 30):
        pen.add().limb((10.4 * x, 10.4 * y, 19, 1.5), (11.8 * x, 11.8 * y, 24, 0.8))
        stone(pen, (5.4 * x, 5.4 * y, 19.6), (2.6, 2.6, 2.2), 50 * x, coals)
    stone(pen, (0, 0, 20.6), (3, 3, 2.6), 20, coals)


@furniture("charcoal gold")
def prop_brazier(pen: "Pen") -> None:
    _brazier(pen, "coal")


@furniture("charcoal gold")
def prop_brazier_lit(pen: "Pen") -> None:
    _brazier(pen, "tomato")
    flame(pen.at((0, 0, 20), 7))


def _candelabra(pen: "Pen", lit: bool) -> None:
    pen.add().drum((0, 0, -1, 8.6), (0, 0, 5, 2.6), 0.6)
    post(pen, "skin", (0, 0, 0), 2.1, 31)
    pen.add().ball((0, 0, 11), (3.2, 3.2, 4))
    pen.both.add().curve((0, 0, 15, 1.9), (9.6, 0, 24, 1.9), (9.6, 0, 28, 1.9))
    for each, x, z in ((pen, 0, 33), (pen.both, 9.6, 29)):
        each.add().drum((x, 0, z - 2.6, 1.8), (x, 0, z, 3.6), 0.4)
        candle(each, (x, 0, z), 7, lit)


@furniture("gold")
def prop_candelabra(pen: "Pen") -> None:
    _candelabra(pen, lit=False)


@furniture("gold")
def prop_candelabra_lit(pen: "Pen") -> None:
    _candelabra(pen, lit=True)


def _wall_torch(pen: "Pen", head: str) -> None:
    for row in range(4):
        stone(pen, (0, WALL - 3.6, 3.4 + 7.4 * row), (6.6 - row % 2, 3, 4))
    pen.coat("iron", 0.7).block((0, 9.4, 17), (3.6, 1.6, 7), 1)
    pen.add("wood").limb((0, 9.4, 10, 2), (0, 5, 32, 3))
    pen.add("gold").drum((0, 5.6, 28, 3), (0, 4.6, 34, 5.8), 0.4)
    pen.add(head).ball((0, 4.4, 35.4), (4.6, 4.6, 4.6))


@furniture("stone", (1, 1), "wall")
def prop_wall_torch(pen: "Pen") -> None:
    _wall_torch(pen, "chocolate")


@furniture("stone", (1, 1), "wall")
def prop_wall_torch_lit(pen: "Pen") -> None:
    _wall_torch(pen, "fire")
    flame(pen.at((0, 4.4, 36), 5.4))


def _suds(pen: "Pen", x: float, y: float, z: float) -> None:
    for a, b, c, size in ((0, 0, 0.6, 3.8), (4, -1.4, 0, 2.8), (-3.6, -2, 0, 2.4), (1, 0, 4, 2.3)):
        pen.add("white", 0.1).ball((x + a, y + b, z + c), size)


@furniture("tan red")
def prop_washtub(pen: "Pen") -> None:
    pen.add().drum((0, 0, -1, 12), (0, 0, 13, 14.4), 0.7)
    for yaw in range(15, 180, 30):
        pen.at((0, 0, 6), yaw=yaw).etch("dark").block((0, 0, 0), (16, 0.3, 8))
    for z in (3, 10):
        pen.coat("iron", 0.5).block((0, 0, z), (16, 16, 1))
    pen.carve("water", 1.6).drum((0, 0, 10, 11.8), (0, 0, 15, 11.8))
    board = pen.at((3, 6, 10), pitch=-14)
    box(board, "lid", (0, 0, 0), (12, 3.4, 16))
    for z in (5, 8, 11):
        board.coat("metal", 0.5).block((0, -1.7, z + 1), (4.2, 1.2, 1))
    _suds(pen, -5, -1, 11.6)
    pen.coat("accent", 0.9).limb((6, -10, 13, 2.2), (7, -12.6, 11, 2.2), (6.4, -12, 6, 2.4))


@furniture("white gold", (2, 1))
def prop_bath(pen: "Pen") -> None:
    pen.both.add("skin", 0.1).drum((16, 0, -1, 8), (16, 0, 16, 12.6), 0.6)
    pen.at((0, 0, 0), yaw=90).add("skin", 0.1).plate(
        [(-8, -1), (-12.6, 16), (12.6, 16), (8, -1)], 0.05, 0, 16
    )
    rim = [(16 + 12 * x, 12 * y, 16, 1.8) for x, y in around(7, 0, 180)]
    pen.both.add().limb((0, 12, 16, 1.8), *rim, (0, -12, 16, 1.8))
    pen.cut("skin").limb((-16, 0, 19, 10.4), (16, 0, 19, 10.4))
    pen.without((0, 0, 14.6), (0, 0, 1)).add("water").limb((-16, 0, 19, 10.6), (16, 0, 19, 10.6))
    for y in (-8.4, 8.4):
        pen.both.add("accent").limb((19, y, 6, 2), (20.6, y * 1.15, 1.4, 3))
    _suds(pen, 13, 2, 15)
    _suds(pen, -3, 4, 14.6)
    pen.add("accent").limb((-27, 0, 16, 2), (-27, 0, 24, 2), (-23.6, 0, 28, 1.8))
    pen.wisp("accent").curve((-23.6, 0, 28, 1.8), (-20, 0, 28, 1.8), (-20, 0, 24, 1.9))


def _gauge(pen: "Pen") -> None:
    """Of radius 5, facing south from whatever is behind it."""
    pen.add("gold").drum((0, 3, 0, 5.4), (0, -1, 0, 5), 0.5)
    pen.paint("china").drum((0, 0, 0, 3.8), (0, -2, 0, 3.8))
    pen.etch("tomato").line([(0, 0), (2.2, 2)], 0.6, -1, 0.5)


@furniture("rust red", (2, 1), "wall")
def prop_boiler(pen: "Pen") -> None:
    pen.add().drum((-8, 1, -1, 14), (-8, 1, 32, 14), 1)
    pen.add().ball((-8, 1, 32), (13.8, 13.8, 9))
    for z in (2, 17, 31):
        pen.coat("gold", 0.6).block((-8, 1, z), (16, 16, 1.1))
    post(pen, "iron", (-8, 1, 38), 3.8, 10)
    pen.carve("ink", 1).drum((-8, 1, 46, 2.4), (-8, 1, 50, 2.4))
    _gauge(pen.at((-8, -12.6, 24.4)))
    for x in (-12, -8, -4):
        panel(pen, "fire", (x, -12.6, 9.6), 2.6, 8, 1)
    pen.add("metal").limb((23, 4, -1, 3.6), (23, 4, 14, 3.6), (2, 4, 36, 3.6))
    pen.add("metal").limb((13, 0, -1, 2.6), (13, 0, 8, 2.6), (4, 0, 18, 2.6))
    pen.add("accent").drum((23, 2, 9, 5), (23, -0.4, 9, 5), 0.8)
    pen.at((23, 0, 9)).etch("deep").plate(star(3.8, 4, 0.3), 0.1, -0.4, 1)


@furniture("rust red", (1, 1), "wall")
def prop_pipes(pen: "Pen") -> None:
    for x, tall, radius, tone in ((-10, 40, 3.6, "skin"), (10, 33, 3.2, "metal")):
        post(pen, tone, (x, 11, 0), radius, tall)
        for z in (2, 18, tall - 1):
            pen.add("gold").ring((x, 11, z), radius - 0.2, 1.2)
        pen.carve("ink", 1).drum((x, 11, tall - 2, radius - 1.4), (x, 11, tall + 2, radius - 1.4))
    pen.add().limb((0, 10, -1, 2.8), (0, 10, 23, 2.8), (-9, 11, 33, 2.6))
    pen.add("metal").limb((0, 11, 4, 2.2), (9, 11, 14, 2.2))
    pen.add("accent").drum((0, 9, 13, 4.6), (0, 6.2, 13.4, 5.6), 0.8)
    pen.at((0, 6, 13.4)).etch("deep").plate(star(4.2, 4, 0.3), 0.1, 0, 1)
    _gauge(pen.at((10, 7.6, 25), 0.85))


@furniture("gold pink ice", (1, 1), "wall")
def prop_towel_rail(pen: "Pen") -> None:
    box(pen, "china", (0, 10, 0), (30, 10, 2.4))
    post(pen.both, "skin", (12.6, 11, 2), 1.9, 25, "skin")
    pen.add().limb((-12.6, 11, 24, 1.5), (12.6, 11, 24, 1.5))
    for x, tone in ((-5.4, "accent"), (5.4, "trim")):
        box(pen, tone, (x, 11, 2), (10.2, 5.6, 24.4), 2)
        pen.coat(tone, 0.8).block((x, 8, 19), (5, 2, 9))
        for z in (12, 14.6):
            pen.paint("white", tone).block((x, 8, z), (5.4, 2, 0.6))


@furniture("red")
def prop_fire_bucket(pen: "Pen") -> None:
    pen.add().drum((0, 0, -1, 7.6), (0, 0, 17, 10.4), 0.6)
    pen.add("metal").ring((0, 0, 17), 9.8, 1.2)
    pen.paint("water").drum((0, 0, 16.6, 8.6), (0, 0, 17.6, 8.6))
    pen.both.add("metal").curve((10, 0, 16, 1.3), (8.4, 0, 22, 1.3), (0, 0, 29, 1.3))
    tongue = [(0, 3), (-3.4, 5), (-3.6, 9.6), (-1.6, 8), (0.4, 13.4), (3.6, 7.6), (3, 4.4)]
    pen.coat("flame", 0.4).plate(tongue, 0.3, -9, 3)


@furniture("pink white")
def prop_soap(pen: "Pen") -> None:
    box(pen, "sky", (0, 0, 0), (24, 18, 3), 1.4)
    pen.add().block((0, 0, 5), (9.4, 6.4, 4.4), 3)
    for x, y, z, size in ((-5, 2, 9, 3.2), (-0.6, 3, 9.6, 2.6), (-3.4, 2.6, 12.4, 2.2)):
        pen.add("accent", 0.2).ball((x, y, z), size)
