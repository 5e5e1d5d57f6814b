"""Bells, and those who ring them."""

from typing import TYPE_CHECKING

from cad.figures.props.details import FACING, sparkle, stone
from cad.figures.props.joinery import box, top
from cad.figures.props.playthings import duck
from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import around, star

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def _bell(pen: "Pen", tone: str = "skin") -> None:
    """Of radius 1 and 1.55 tall, mouth down."""
    pen.add(tone).limb((0, 0, 0.7, 0.66), (0, 0, 1, 0.56))
    pen.add(tone, 0.25 * pen.size).drum((0, 0, 0.05, 0.92), (0, 0, 0.6, 0.6))
    pen.add(tone).ring((0, 0, 0.09), 0.88, 0.12)


def _great_bell(pen: "Pen") -> None:
    _bell(pen)
    for z in (0.4, 1.12):
        pen.coat("accent", 0.5).block((0, 0, z), (1, 1, 0.035))
    moon = [(0.2 * x, 0.76 + 0.2 * z) for x, z in around(9, 10, -200)]
    moon += [(0.08 + 0.14 * x, 0.78 + 0.14 * z) for x, z in around(7, -180, -20)]
    pen.coat("accent", 0.5).plate(moon, 0.01, -0.7, 0.2)
    pen.at((0.17, 0, 0.8)).coat("accent", 0.5).plate(star(0.09), 0.01, -0.7, 0.2)


@furniture("gold navy", (2, 2), "tall")
def prop_great_bell(pen: "Pen") -> None:
    _great_bell(pen.at((0, 0, 0), 29))
    pen.add().ring((0, 0, 48), 5, 2.6, FACING)


@furniture("cream red", (2, 2), "tall")
def prop_empty_bell_tower(pen: "Pen") -> None:
    """Its belfry is a pointed arch, which prints with no support."""
    box(pen, "skin", (0, 0, 0), (48, 34, 26))
    pen.coat("rock", 0.6).block((0, 0, 1), (26, 19, 4))
    pen.coat("leather", 0.6).plate([(-7, 0), (-7, 13), (0, 20), (7, 13), (7, 0)], 1.6, -17, 1)
    pen.add("gold").ball((3.6, -18, 9), 1.4)
    top(pen, "rock", (0, 0, 26), (52, 38, 3), 2)
    pen.both.add().plate([(18, 28), (23, 28), (23, 58), (0, 88), (0, 81), (18, 52)], 0.6, 0, 6)
    pen.both.add("accent").plate([(23, 58), (24.6, 62), (0, 94), (0, 88)], 0.6, 0, 6)
    pen.add("gold").ball((0, 0, 93), 2.4)
    pen.add("straw").limb((0, 0, 28, 1.8), (0, 0, 83, 1.8))  # the bell rope


@furniture("cream red", (2, 2), "tall")
def prop_bell_tower(pen: "Pen") -> None:
    prop_empty_bell_tower(pen)
    _bell(pen.at((0, 0, 28.6), 17), "gold")


@furniture("gold navy", (2, 2), "tall")
def prop_bell_bath(pen: "Pen") -> None:
    _great_bell(pen.at((0, 0, 31), 27, roll=180))
    for x, y in around(8, 22):
        stone(pen, (17 * x, 17 * y, 1), (5, 4.4, 4.6), 50 * x, "rock")
    pen.add("water").drum((0, 0, 28, 22), (0, 0, 32, 22))
    for index, (x, y) in enumerate(around(13, 8)):
        pen.add("white", 0.2).ball((19 * x, 19 * y, 32), 4 + 1.3 * (index * 2 % 3))
    for x, y, z, size in ((-8, 12, 37, 7), (3, 14, 38, 6), (-3, 13, 44, 4.4), (-16, -17, 27, 3.4)):
        pen.add("white", 0.2).ball((x, y, z), size)
    pen.paint("paint-ice", "white", soft=3).block((0, 0, 28), (30, 30, 4))
    duck(pen.at((7, -9, 31), 0.7), "cheese")


@furniture("gold navy green", (2, 2), "tall")
def prop_occupied_bell_bath(pen: "Pen") -> None:
    """With a goblin in it, who wears a saucepan."""
    prop_bell_bath(pen)
    goblin = pen.at((-2, 4, 32))
    goblin.add("trim").limb((0, 0, 0, 8), (0, 0, 8, 5))
    goblin.both.add("trim").limb((6, 0, 2, 3), (15, -3, 11, 2.4), (16, -3, 13, 3.2))
    goblin.add("wood").limb((-16, -3, 13, 1.8), (-19, -3, 28, 2.6))
    for z in (23, 25.4, 27.8):
        goblin.add("straw").limb((-18.4, -4, z - 1, 1.4), (-18.4, -7, z + 1, 1.4))
    head = goblin.at((0, 0, 15), 9, pitch=-22)
    head.add("trim", 1.5).ball((0, 0, 0), (1.1, 0.95, 0.95))
    head.add("trim").ball((0, -0.98, -0.05), 0.2)
    head.both.add("trim").limb((0.9, 0, 0, 0.3), (1.6, 0, 0.6, 0.08))
    head.both.add("white", 0.1).ball((0.4, -0.72, 0.24), 0.27)
    head.both.paint("ink").ball((0.36, -0.98, 0.24), 0.13)
    head.carve("mouth", 0.8).ball((0, -0.8, -0.48), (0.42, 0.3, 0.2))
    head.both.add("bone").limb((0.5, -0.66, -0.5, 0.14), (0.6, -0.82, -0.15, 0.08))
    head.add("metal").drum((0, 0.1, 0.52, 0.92), (0, 0.1, 1.35, 0.86), 0.1)
    head.add("coal").limb((0.85, 0.1, 0.75, 0.18), (1.6, 0, 1.6, 0.2))


def _sock(pen: "Pen", tone: str) -> None:
    pen.add(tone).limb((0, 0, 0, 3), (0, -9, 0, 3), (5, -11, 0, 2.8))
    for y in (-2, -6):
        pen.paint("china", tone).block((0, y, 0), (4, 0.9, 4))
    pen.paint("china", tone).ball((7, -12, 0), 3)


@furniture("gold red", (2, 2), "tall")
def prop_stuffed_bell(pen: "Pen") -> None:
    tones = "accent", "sky", "leaf", "icing", "berry"
    pen.add("deep").drum((0, 1, -1, 20.6), (0, 1, 13, 19))
    for index in range(10):
        _sock(
            pen.at((0, 0, 0), yaw=36 * index - 8).at((0, -16, 8), 1.2, pitch=30), tones[index % 5]
        )
    _bell(pen.at((0, 2, 10), 23, pitch=-8))
    pen.at((0, 2, 10), pitch=-8).coat("beak", 0.5).block((0, 0, 10), (24, 24, 0.8))
    pen.add().ring((0, 7, 48), 4.4, 2.4, FACING)


@furniture("silver navy")
def prop_clapper(pen: "Pen") -> None:
    pen.add("accent").block((0, 0, 1.4), (11, 9, 3.4), 2.6)
    clapper = pen.at((-2, 0, 9), roll=16)
    clapper.add().ball((0, 0, 0), 6.6)
    clapper.add("skin", 2.5).limb((0, 0, 3, 3.2), (0, 0, 18, 2))
    clapper.add().ring((0, 0, 21.4), 2.9, 1.6, FACING)
    sparkle(pen, -3.4, 11, 3.4, 4)


@furniture("grey pink")
def prop_bell_mice(pen: "Pen") -> None:
    for x, y, size in ((-8, 5, 1.15), (7, 4, 0.95), (-1, -8, 0.8)):
        mouse = pen.at((x, y, 0), size)
        mouse.add().limb((0, 0, 3, 4.6), (0, 0, 8, 3.4))
        mouse.add("skin", 1).limb((0, 0, 12, 3.8), (0, -4, 11.6, 1.4))
        mouse.add("accent").ball((0, -5.2, 11.8), 1)
        mouse.both.add().ball((3.4, 0.6, 16), (2.7, 1.3, 2.7))
        mouse.both.paint("accent").ball((3.5, -0.6, 16.2), (1.7, 1, 1.7))
        mouse.both.add("ink", 0.1).ball((1.6, -2.9, 13.6), 0.8)
        mouse.add("accent").curve((-3, 1, 0.6, 0.9), (-7, -1, 0.6, 0.9), (-5, -5, 0.6, 0.7))
        _bell(mouse.at((2.6, -4.6, 0), 4), "gold")
        mouse.add().limb((3, -1, 8, 1.3), (2.6, -4.4, 7, 1.3))
