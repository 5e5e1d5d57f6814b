"""Planks over water and over chasms. Each way of lying is a prop of its own."""

from typing import TYPE_CHECKING

from cad.figures.props.joinery import box
from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import around

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def _deck(pen: "Pen", places: range) -> None:
    """Planks that lie side by side along x."""
    for index, x in enumerate(places):
        plank = pen.at((x, index % 3 - 1, 0), yaw=index * 5 % 7 - 3)
        box(plank, ("skin", "lid")[index % 2], (0, 0, 0), (7, 25, 3.4))


def _span(pen: "Pen", start: float, end: float) -> None:
    """The ropes along both sides."""
    for y in (-11, 11):
        pen.add("straw").limb((start, y, 3, 1.6), (end, y, 3, 1.6))


def _posts(pen: "Pen", x: float) -> None:
    for y in (-12, 12):
        pen.add("leather").drum((x, y, -1, 3.2), (x, y, 11, 3.2), 0.8)
        pen.add("straw").ring((x, y, 6), 3, 1)


def _whole(pen: "Pen") -> None:
    _deck(pen, range(-44, 45, 8))
    _span(pen, -44, 44)
    _posts(pen.both, 44)


def _broken(pen: "Pen") -> None:
    _deck(pen.both, range(28, 45, 8))
    _span(pen.both, 24, 44)
    _posts(pen.both, 44)
    pen.add("straw").curve((-24, 11, 3, 1.6), (0, 2, 0, 1.6), (24, 11, 3, 1.6))
    pen.add("straw").curve((-24, -11, 3, 1.6), (-16, -12, 1, 1.6), (-12, -5, 1, 1.2))
    box(pen.at((19, -1, 0), yaw=24), "lid", (0, 0, 0), (6, 21, 3))
    box(pen.at((-6, 2, 0), yaw=-20), "skin", (0, 0, 0), (6, 15, 3))


@furniture("tan", (3, 1), "flat")
def prop_plank_bridge(pen: "Pen") -> None:
    _whole(pen)


@furniture("tan", (1, 3), "flat")
def prop_plank_bridge_north(pen: "Pen") -> None:
    _whole(pen.at((0, 0, 0), yaw=90))


@furniture("tan", (3, 1), "flat")
def prop_broken_bridge(pen: "Pen") -> None:
    _broken(pen)


@furniture("tan", (1, 3), "flat")
def prop_broken_bridge_north(pen: "Pen") -> None:
    _broken(pen.at((0, 0, 0), yaw=90))


@furniture("tan")
def prop_raised_bridge(pen: "Pen") -> None:
    bridge = pen.at((0, 0, 0), yaw=-16)
    for index in range(7):
        tone, z = ("skin", "lid")[index % 2], 3 + 6.6 * index
        bridge.add(tone, 0.15).block((index % 3 - 1, 0, z), (10.6, 2, 3.5), 0.9)
        bridge.etch("ink").block((0, -2, z + 3.3), (12, 1, 0.4))
    bridge.both.add("straw").limb((8, -2, 0, 1.4), (8, -2, 45, 1.4))
    bridge.both.add("leather").drum((12, 3, -1, 3), (12, 3, 20, 3), 0.8)
    bridge.both.add("straw").limb((12, 3, 19, 1.7), (8, 1, 40, 1.7))


@furniture("sand red", (3, 1), "flat")
def prop_jetty(pen: "Pen") -> None:
    _deck(pen, range(-44, 45, 8))
    for x in (-40, 0, 43):
        _posts(pen, x)
    pen.add("china").ring((24, 0, 4), 6, 2.6)
    for a, b in around(4, 45):
        pen.paint("accent", "china").ball((24 + 6 * a, 6 * b, 5), 3.2)
