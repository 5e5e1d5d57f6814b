"""What works a dungeon's doors, and the ways between its floors."""

from typing import TYPE_CHECKING

from cad.figures.props.joinery import box, planks
from cad.figures.sculpting.library import furniture

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def _lever(pen: "Pen", roll: float, lamp: str) -> None:
    box(pen, "skin", (0, 0, 0), (27, 19, 4.4))
    pen.add("iron").drum((0, -5, 4, 9), (0, 5, 4, 9), 1)
    pen.carve("ink", 1).block((0, 0, 12), (8, 2.4, 5))
    pen.add(lamp).ball((0, -5, 7.6), (2.8, 1.5, 2.8))
    handle = pen.at((0, 0, 5), roll=roll)
    handle.add("metal").limb((0, 0, 0, 2.2), (0, 0, 18, 2))
    handle.add("accent").ball((0, 0, 19.6), 4)


@furniture("stone red")
def prop_floor_lever(pen: "Pen") -> None:
    _lever(pen, -28, "coal")


@furniture("stone red")
def prop_floor_lever_pulled(pen: "Pen") -> None:
    _lever(pen, 28, "paint-lime")


@furniture("stone amber", (1, 1), "flat")
def prop_pressure_plate(pen: "Pen") -> None:
    box(pen, "dark", (0, 0, 0), (28, 28, 1.2), 0.5)
    box(pen, "skin", (0, 0, 0), (23, 23, 3.4), 1)
    pen.etch("accent").ring((0, 0, 3.4), 6.6, 1.1)
    pen.etch("accent").ball((0, 0, 3.4), 2.6)


@furniture("brown sand")
def prop_winch(pen: "Pen") -> None:
    box(pen, "lid", (0, 0, 0), (30, 22, 3))
    pen.both.at((10.6, 0, 0), yaw=90).add().plate([(-8, 2), (-3, 19), (3, 19), (8, 2)], 0.8, 0, 1.2)
    box(pen, "dark", (0, 0, 0), (18, 9, 10))
    for x in (-6.6, -3.3, 0, 3.3, 6.6):
        pen.add("accent", 0.1).drum((x - 1.7, 0, 13, 6.6), (x + 1.7, 0, 13, 6.6), 1.4)
    pen.add("accent").limb((3.3, -5, 10, 1.5), (3.3, -6, 4, 1.5), (-3, -9, 3.4, 1.5))
    pen.add("iron").limb((12, 0, 14, 2.2), (13, -2, 27, 1.8))
    pen.add("tomato").ball((13, -2, 28), (2.4, 2.4, 3.4))


@furniture("tan", (1, 1), "wall")
def prop_ladder(pen: "Pen") -> None:
    ladder = pen.at((0, 3, 0), pitch=-11)
    ladder.both.add().block((8.4, 0, 24), (2, 2, 26), 0.9)
    for z in range(7, 48, 9):
        ladder.add("pale").limb((-8, -0.2, z, 1.6), (8, -0.2, z, 1.6))
    # A shadow behind the rungs, which holds them up in a printer.
    ladder.add("coal").block((0, 1.2, 22), (8, 0.9, 24))


@furniture("stone red", (1, 1), "wall")
def prop_stairs_up(pen: "Pen") -> None:
    for step in range(5):
        y, z, wide = 5.6 * step - 14.6, 5.6 * (step + 1), 30 - 2.4 * step
        box(pen, "skin", (0, (y + 15) / 2, 0), (wide, 15 - y, z), 0.6)
        pen.paint("pale").block((0, y + 3, z), (16, 3.2, 0.7))
    pen.paint("deep", "skin").block((0, 0, 15), (6, 16, 15))
    pen.paint("accent", "pale").block((0, 0, 15), (6, 16, 15))


@furniture("stone", (1, 1), "flat")
def prop_stairs_down(pen: "Pen") -> None:
    box(pen, "void", (0, 0, 0), (28, 28, 1))
    for step, tone in enumerate(("pale", "skin", "lid", "dark", "coal")):
        box(pen, tone, (0, 12 - 4.8 * step, 0), (24 - 1.2 * step, 4.8, 6.4 - 1.1 * step), 0.4)
    for y in (-10, 0, 10):
        box(pen.both, "skin", (13.2, y, 0), (4, 10, 7.4))


@furniture("brown", (1, 1), "flat")
def prop_trapdoor(pen: "Pen") -> None:
    box(pen, "iron", (0, 0, 0), (29, 29, 1.4), 0.5)
    box(pen, "skin", (0, 0, 0), (25, 25, 2.6), 0.5)
    planks(pen, (0, 0, 2.6), (12.5, 12.5, 1), 4)
    box(pen.both, "iron", (7, 7, 2), (3.4, 13, 1.4), 0.5)
    pen.add("gold").ring((0, -5, 3), 3.8, 1.2)
