"""Arms, and places of confinement."""

from typing import TYPE_CHECKING

from cad.figures.props.details import stone
from cad.figures.props.joinery import box, panel, post, top
from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import around

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


@furniture("brown red", (2, 1), "wall")
def prop_weapon_rack(pen: "Pen") -> None:
    box(pen, "lid", (0, 8, 0), (58, 14, 5))
    box(pen, "dark", (0, 13, 0), (54, 3, 24))
    top(pen, "skin", (0, 12.4, 21), (56, 5, 4), 1.4)
    post(pen.both, "skin", (27, 12, 0), 2.4, 27, "skin")
    post(pen, "wood", (-19, 9.6, 4), 1.8, 33)
    pen.add("metal").plate([(-19, 34), (-22, 39), (-19, 47), (-16, 39)], 0.8, 9.6, 0.7)
    pen.add("metal").plate([(-9.6, 5), (-9.6, 28), (-6.4, 28), (-6.4, 5)], 0.8, 9.8, 0.8)
    pen.add("gold").plate([(-8, 25), (-13, 30), (-3, 30)], 0.9, 9.8, 0.9)
    post(pen, "accent", (-8, 9.8, 30), 1.7, 6, "gold")
    post(pen, "wood", (5, 9.6, 4), 1.8, 36)
    blade = [(0, 32), (2, 34), (5, 30), (7.6, 36), (5, 42), (2, 38), (0, 38)]
    pen.at((5, 0, 0)).both.add("metal").plate(blade, 0.7, 9.6, 0.6)
    box(pen, "dark", (5, 12, 20), (14, 3, 12))
    pen.add("gold").drum((17.6, 12, 13, 8.6), (17.6, 8.4, 12.4, 8.6), 0.7)
    pen.paint("accent", "gold").drum((17.6, 9.6, 12.6, 6.8), (17.6, 6, 12, 6.8))
    pen.add("metal").ball((17.6, 8.4, 12.4), (2.8, 1.8, 2.8))


@furniture("silver red")
def prop_suit_of_armour(pen: "Pen") -> None:
    box(pen, "wood", (0, 0, 0), (26, 20, 3))
    pen.both.add().limb((4.4, -3, 4, 2.8), (4.4, 0, 4.4, 3.2), (3, 0, 14, 3.4))
    pen.add("lid").drum((0, 0, 11.6, 5.6), (0, 0, 17, 6), 1)
    pen.add().ball((0, 0, 21), (7.4, 6, 7))
    pen.coat("gold", 0.4).block((0, 0, 15.6), (7, 8, 1))
    pen.both.add("lid").limb((7.4, 0, 24.6, 3.6), (7.6, -1, 18, 2.3), (5.6, -1, 14, 2))
    pen.add().drum((0, 0, 26, 4.6), (0, 0, 30, 6.6), 0.6)
    pen.add().limb((0, 0, 32, 6.6), (0, 0, 34, 6.4))
    panel(pen, "ink", (0, -6, 34), 9.4, 2, 1)
    for x in (-2.6, 0, 2.6):
        panel(pen, "ink", (x, -6, 30.2), 1.1, 3, 0.6)
    pen.add("accent").curve((0, 0, 39, 1.8), (0, 0, 45, 3.2), (0, 5, 42, 2.6), (0, 6, 35, 1.2))
    post(pen, "leather", (-10.6, -3, 2), 1.7, 40)
    pen.add("lid").ball((-9.6, -2.6, 19), (2.8, 2.8, 3.4))
    pen.add("metal").plate(
        [(-10.6, 31), (-14.6, 36), (-14.6, 42), (-10.6, 39), (-10, 48), (-9, 39)], 0.7, -3, 0.6
    )


@furniture("charcoal orange")
def prop_anvil(pen: "Pen") -> None:
    pen.add("wood").drum((0, 0, -1, 12), (0, 0, 7, 10.6), 0.8)
    pen.paint("straw", "wood").drum((0, 0, 6.6, 9.4), (0, 0, 8, 9.4))
    side = [(-7, 7), (-3, 12), (-14, 22), (-4, 22.4), (12, 22.4), (12, 20), (4, 12), (8, 7)]
    pointed = pen.without((-5, 4.6, 0), (-0.45, 1, 0)).without((-5, -4.6, 0), (-0.45, -1, 0))
    pointed.add().plate(side, 0.8, 0, 3.8)
    pen.paint("metal", "skin").block((2, 0, 23.4), (17, 6, 1))
    shoe = [(4 + 3 * x, 3 * y, 23.4, 1.1) for x, y in around(7, -130, 130)]
    pen.add("glow").limb(*shoe)


@furniture("charcoal")
def prop_cage(pen: "Pen") -> None:
    pen.add().drum((0, 0, -1, 14.6), (0, 0, 4, 14.6), 0.8)
    pen.add("straw").ball((0, 0, 4), (10.6, 10.6, 2.4))
    for x, y in around(8, 22.5):
        pen.add("iron").limb(
            (12.4 * x, 12.4 * y, 3, 1.7), (12.4 * x, 12.4 * y, 27, 1.7), (0, 0, 42, 1.7)
        )
    pen.wisp("skin").ring((0, 0, 27), 12.4, 1.7)
    pen.add().ball((0, 0, 43), 3.2)
    pen.add("gold").plate([(4.7, 10), (1.6, 14), (1.6, 18), (7.8, 18), (7.8, 14)], 0.6, -12, 1.2)
    pen.etch("ink").line([(4.7, 16.4), (4.7, 14)], 0.7, -13.8, 0.5)


def _bars(pen: "Pen", wide: float, tall: float) -> None:
    box(pen, "rock", (0, 0, 0), (wide, 10, 2.4))
    count, half = round(wide / 8), (wide - 5) / 2
    for index in range(count):
        x = half * (2 * index / (count - 1) - 1)
        post(pen, "skin", (x, 0, 2), 1.8, tall - 2)
        pen.add("accent").drum((x, 0, tall - 0.4, 2.4), (x, 0, tall + 6, 0.5), 0.3)
    box(pen, "lid", (0, 0, 2), (2 * half, 2.4, 4), 0.5)
    for z in (18, tall - 4):
        pen.wisp("lid").block((0, 0, z), (half, 1.2, 1.3), 0.5)


@furniture("charcoal steel")
def prop_bars(pen: "Pen") -> None:
    _bars(pen, 30.6, 34)


@furniture("charcoal steel", (2, 1))
def prop_portcullis(pen: "Pen") -> None:
    _bars(pen, 46, 38)
    for row in range(6):
        stone(pen.both, (26, 0, 3.4 + 7.6 * row), (4.6, 6 - row % 2, 4.1), tone="rock")


@furniture("tan red")
def prop_stocks(pen: "Pen") -> None:
    box(pen, "dark", (0, 0, 0), (30, 18, 2.6))
    box(pen.both, "lid", (12.6, 0, 0), (4.4, 6, 32))
    box(pen, "coal", (0, 0.6, 0), (24, 2.4, 16))
    box(pen, "skin", (0, 0, 14), (24, 4.4, 15))
    pen.etch("ink").block((0, 0, 21), (10.4, 3, 0.4))
    for x, radius in ((0, 4.2), (7.6, 2.2)):
        pen.both.carve("void", 1).drum((x, -4, 21, radius), (x, 0, 21, radius))
    pen.add("accent").ball((6, -5.6, 3.4), (3, 3, 2.6))  # a tomato that missed
    pen.add("leaf").ball((6, -5.6, 6), (1.3, 1.3, 0.7))
