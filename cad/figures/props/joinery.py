"""What furniture is put together from. Nothing here needs support on a printer."""

from typing import TYPE_CHECKING

from cad.figures.props.details import wick_flame
from cad.figures.sculpting.rig import Point

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen

WALL = 16  # the y of the wall behind a thing that is one square deep


def box(pen: "Pen", tone: str, foot: Point, size: Point, rounding: float = 0.8) -> None:
    """A block that stands on `foot`, of this whole width, depth and height."""
    (x, y, z), (wide, deep, tall) = foot, size
    sunk = rounding + 0.2  # so that its rounded edge is buried in what it stands on
    half = wide / 2, deep / 2, (tall + sunk) / 2
    pen.add(tone, 0.15).block((x, y, z + (tall - sunk) / 2), half, rounding)


def top(pen: "Pen", tone: str, foot: Point, size: Point, flare: float) -> None:
    """As `box`, with its underside sloping in by `flare` all round, as a table's top must."""
    (x, y, z), (wide, deep, tall) = foot, size
    sloped = pen.at((x, y, z))
    for a, b in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        sloped = sloped.without((a * wide / 2, b * deep / 2, 0), (a, b, -0.9))
    drop = flare / 0.9
    half = wide / 2, deep / 2, (tall + drop) / 2
    sloped.add(tone, 0.15).block((0, 0, (tall - drop) / 2), half, 0.8)


def planks(pen: "Pen", middle: Point, half: Point, count: int, axis: int = 0) -> None:
    """Grooves that divide whatever lies in this block into planks, side by side along an axis."""
    for index in range(1, count):
        place, thin = list(middle), list(half)
        place[axis] += half[axis] * (2 * index / count - 1)
        thin[axis] = 0.35
        pen.etch("dark", "skin", depth=0.4).block(place, thin)


def lying(pen: "Pen", place: Point) -> "Pen":
    """A pen for outlines on a level surface. Their z runs north, and their y is depth."""
    return pen.at(place, pitch=-90)


def post(pen: "Pen", tone: str, foot: Point, radius: float, tall: float, knob: str = "") -> None:
    """A round post, with a knob on top in the tone `knob`."""
    x, y, z = foot
    pen.add(tone, 0.2).drum((x, y, z - 1, radius), (x, y, z + tall, radius), 0.4)
    if knob:
        pen.add(knob, 0.4).ball((x, y, z + tall + 0.6 * radius), 1.35 * radius)


def panel(
    pen: "Pen", tone: str, middle: Point, wide: float, tall: float, depth: float = 0.8
) -> None:
    """A recess in a face that looks south."""
    pen.carve(tone, depth).block(middle, (wide / 2, depth + 1, tall / 2), 0.5)


def candle(pen: "Pen", foot: Point, tall: float, lit: bool = True) -> None:
    x, y, z = foot
    post(pen, "bone", foot, 1.9, tall)
    if lit:
        wick_flame(pen.at((x, y, z + tall + 0.4), 2))
    else:
        pen.wisp("ink").limb((x, y, z + tall, 0.5), (x + 0.4, y, z + tall + 1.8, 0.5))


def jar(pen: "Pen", foot: Point, tone: str, tall: float = 8) -> None:
    pot = pen.at(foot)
    pot.add(tone, 0.1).drum((0, 0, -1, 3.7), (0, 0, tall - 1.5, 3.7), 1.2)
    pot.add("china", 0.1).drum((0, 0, tall - 2, 3), (0, 0, tall, 3.3), 0.5)
    pot.paint("bone", tone).block((0, -3.5, tall * 0.36), (1.9, 1.5, 1.3))


def books(pen: "Pen", foot: Point, wide: float, first: int) -> None:
    """A row of spines that stand out from the back of a shelf. `first` varies the row."""
    tones = "accent", "sky", "straw", "leaf", "berry", "trim", "bone"
    (x, y, z), count = foot, round(wide / 4)
    for index in range(count):
        turn = first + index * 3
        if turn % 11 != 5:  # one is out on loan
            tall, at = 6 + 0.9 * (turn % 4 % 3), x + wide * ((index + 0.5) / count - 0.5)
            box(pen, tones[turn % 7], (at, y + 1, z), (wide / count - 0.4, 4, tall), 0.6)
            pen.paint("gold", tones[turn % 7]).block((at, y - 1, z + tall - 1.8), (2, 1, 0.4))
