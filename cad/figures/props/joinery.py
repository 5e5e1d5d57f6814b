"""What furniture is put together from. Nothing here needs support on a printer."""

from typing import TYPE_CHECKING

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
