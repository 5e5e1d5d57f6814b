"""What furnishes a dungeon."""

from typing import TYPE_CHECKING

from cad.figures.props.details import rubble, stone, wick_flame
from cad.figures.sculpting.library import prop
from cad.figures.sculpting.rig import around, star

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


@prop("stone teal", 1)
def prop_gate(pen: "Pen") -> None:
    pen.add("wood").plate(
        [(-13, 0), *((13 * x, 23 + 13 * z) for x, z in around(9, -90, 90)), (13, 0)], 1, 0, 1
    )
    for x in (0, 4.4, 8.8):
        pen.both.carve("leather", 0.4).block((x, -2, 18), (0.3, 1, 19))
    for z in (7.0, 25.0):
        pen.coat("iron", 0.6).block((0, 0, z), (14, 4, 1.5))
    for z in (3, 10.6, 18.2):
        stone(pen.both, (15.6, 0, z), (3.6, 4.4, 3.8))
    for roll in range(-78, 79, 26):
        stone(pen.at((0, 0, 22), roll=roll), (0, 0, 15.6), (3.8, 4.4, 3.5 if roll else 4.4))
    pen.add("gold").drum((0, 0, 16, 7.4), (0, -3.2, 16, 6.4), 0.6)
    pen.coat("glow", 0.3).drum((0, -2.6, 16, 5), (0, -4, 16, 5))
    pen.etch("ink").ball((0, -3.6, 17.4), 1.9)
    pen.etch("ink").plate([(0, 17), (-1.5, 12.8), (1.5, 12.8)], 0.2, -3.6, 1)


@prop("stone red ice", 0.85)
def prop_altar(pen: "Pen") -> None:
    stone(pen, (0, 0, 0.6), (18, 11, 2.6))
    stone(pen, (0, 0, 9), (15, 8.4, 8))
    stone(pen, (0, 0, 17), (17, 10, 2.2))
    pen.coat("accent", 0.5).block((0, 0, 14), (6.4, 12, 8.6))
    pen.at((0, 0, 10.6)).coat("gold", 0.4).plate(star(3.6, 8, 0.6), 0.1, -9, 1.5)
    pen.both.add("bone").drum((12, 0, 18, 2.8), (12, 0, 26, 2.8), 0.5)
    wick_flame(pen.both.at((12, 0, 26.4), 2.5))
    pen.add("gold").drum((0, 0, 19, 4), (0, 0, 23, 2.2), 0.4)
    pen.add("gold").drum((0, 0, 22.4, 2.2), (0, 0, 29, 5.6), 0.5)
    pen.add("water").ball((0, 0, 29), (4.6, 4.6, 1.6))


@prop("steel", 1.1)
def prop_statue(pen: "Pen") -> None:
    stone(pen, (0, 0, 0.6), (11, 10, 2.4), tone="lid")
    stone(pen, (0, 0, 5), (9, 8, 3.4), tone="lid")
    pen.add().drum((0, 1, 8, 6.6), (0, 1, 24, 4.6), 0.8)
    pen.add("skin", 1.5).ball((0, 1, 23), (6.4, 4.6, 4.6))
    pen.both.add().limb((5.6, 1, 25, 2.8), (6.6, -1.6, 19.6, 2), (1.4, -5.2, 22.6, 1.9))
    pen.add("pale").plate([(0, 8), (1.3, 10), (1.3, 18.6), (-1.3, 18.6), (-1.3, 10)], 0.6, -5.6)
    pen.both.add("pale").limb((0, -5.8, 24, 0.9), (0, -5.8, 19.2, 1), (3.6, -5.4, 19.6, 0.8))
    pen.add().drum((0, 0.6, 27, 4.6), (0, 0.6, 34, 5.8), 1)
    pen.add().ball((0, 0.6, 33.4), (5.7, 5.7, 4.4))
    pen.carve("ink", 0.8).block((0, -5, 32.6), (3.8, 2.4, 0.75))
    pen.carve("ink", 0.8).block((0, -5, 30.6), (0.7, 2.4, 2))
    pen.add("lid").curve((0, 0, 37, 1), (0, 0, 42, 2.2), (0, 6, 39, 1.8), (0, 6, 33, 0.8))


@prop("stone", 0.95)
def prop_fountain(pen: "Pen") -> None:
    pen.add().drum((0, 0, -1, 16), (0, 0, 8, 18), 0.8)
    pen.add("pale").ring((0, 0, 8), 16.6, 1.9)
    pen.add("water").drum((0, 0, 6, 15), (0, 0, 8.4, 15))
    pen.add().drum((0, 0, 8, 4.4), (0, 0, 16, 2.8), 0.4)
    pen.add("pale").drum((0, 0, 15, 2.8), (0, 0, 22.4, 9.4), 0.7)
    pen.add("water").ball((0, 0, 22.4), (8, 8, 1.2))
    pen.add("water", 1).limb((0, 0, 22, 2.4), (0, 0, 28.4, 3.8), (0, 0, 35, 0.8))
    for x, y in around(4, 61):
        fall = (x * 8, y * 8, 22.4, 1.3), (x * 12, y * 12, 19, 1.3), (x * 12.4, y * 12.4, 8, 1.6)
        pen.add("water", 0.8).curve(*fall)
        pen.add("white").ring((x * 12.4, y * 12.4, 8.4), 2, 0.9)


@prop("stone red", 0.7)
def prop_lever(pen: "Pen") -> None:
    stone(pen, (0, 0, 1), (15, 9, 3.4))
    pen.add("iron").drum((0, -5, 4, 10), (0, 5, 4, 10), 1)
    pen.carve("ink", 1).block((0, 0, 13), (9, 2.6, 6))
    pen.add("gold").ball((0, -5, 7.4), (2.6, 1.6, 2.6))
    pen.add("metal").limb((0, 0, 6, 2.6), (9, 0, 28, 2.4))
    pen.add("accent").ball((10, 0, 30.4), 5.4)


@prop("brown", 0.9)
def prop_signpost(pen: "Pen") -> None:
    rubble(pen.at((0, 1, 0), 0.8))
    pen.add("leather").block((0, 1, 18), (2.8, 2.6, 20), 0.8)
    pen.both.add("leather").limb((0, 0, 11, 1.9), (9, -0.6, 23, 1.9))
    pen.both.add("wood").plate([(0, 12), (9, 24), (0, 24)], 0.9, -0.4)  # a bracket
    board = pen.at((0, -0.8, 28.4))
    outline = [(-11, -4), (9, -4), (9, -6), (17, 2), (9, 9), (9, 6), (-14, 6), (-11.6, 1.6)]
    board.add("straw").plate(outline, 0.8, 0, 1.6)
    writing = [(x, 1 + 1.4 * (-1) ** (x // 2)) for x in range(-8, 11, 2)]
    board.etch("leather").line(writing, 0.55, -2.4, 0.6)


@prop("rust", 0.7)
def prop_barrel(pen: "Pen") -> None:
    pen.without((0, 0, 32), (0, 0, 1)).add("wood").ball((0, 0, 16), (14, 14, 27))
    for yaw in range(0, 180, 30):
        pen.at((0, 0, 14), yaw=yaw).carve("leather", 0.4).block((0, 0, 0), (15, 0.25, 15))
    for z in (3.4, 11, 21, 28.6):
        pen.coat("iron", 0.5).block((0, 0, z), (16, 16, 1.2))
    pen.carve("straw", 1).drum((0, 0, 30, 9.4), (0, 0, 34, 9.4))
    for x in (-3.2, 3.2):
        pen.etch("wood", "straw", depth=0.3).block((x, 0, 31), (0.3, 9, 2))
