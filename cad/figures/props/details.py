"""What several props have in common. A prop is about 38 across or tall, and stands on z = 0.

The smallest are printed 15 mm tall, so whatever carries a load has a radius of 3.2 or more.
"""

from typing import TYPE_CHECKING

from cad.figures.sculpting.rig import Point, around, star

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen

FACING = (0, 1, 0)  # the axis of a ring that faces the front


def flame(pen: "Pen") -> None:
    """About 1 in radius and 3 tall."""
    for x, y, tall in ((0, 0.1, 3), (-0.6, 0, 2.0), (0.62, 0, 2.3), (0, -0.45, 1.6)):
        pen.add("fire", 0.8).curve(
            (x * 0.5, y, 0.3, 0.62), (x * 1.25 + 0.12, y, tall * 0.42, 0.52),
            (x - 0.16, y, tall * 0.75, 0.24), (x * 1.2 + 0.1, y, tall, 0.06),
        )  # fmt: skip
    pen.paint("flame", "fire", soft=0.3 * pen.size).ball((0, -0.6, 0.5), (0.6, 0.9, 0.9))


def wick_flame(pen: "Pen") -> None:
    """One plump tongue, about 1 in radius and 3 tall, which keeps its shape when it is small."""
    pen.add("fire", 0.6).curve(
        (0, 0, 0, 0.6), (0, 0, 0.8, 1.25), (-0.2, 0, 1.9, 0.5), (0.25, 0, 2.8, 0.06)
    )
    pen.paint("flame", "fire", soft=0.3 * pen.size).ball((0, -0.6, 0.7), (0.6, 0.9, 0.9))


def rubble(pen: "Pen") -> None:
    """A heap of stones, about 11 in radius and 8 tall, to stand a thin thing in."""
    pen.add("rock").drum((0, 0, -1, 8), (0, 0, 7, 5), 1.2)
    for index, (x, y) in enumerate(around(6, 20)):
        half = 3.8, 3.2, 3.4 + 1.1 * (index % 3)
        pen.at((7.4 * x, 7 * y, 0), pitch=8, yaw=17 - 60 * index).add("rock", 0.15).block(
            (0, 0, 0), half, 1.5
        )


def coin(pen: "Pen", thickness: float = 0.34) -> None:
    """Of radius 1, lying on its back."""
    pen.add("gold", 0.15).drum((0, 0, 0, 1), (0, 0, thickness, 1), 0.1)
    pen.carve("beak", 0.3).drum((0, 0, thickness - 0.1, 0.7), (0, 0, thickness + 0.1, 0.7))


def jewel(pen: "Pen", tone: str = "accent") -> None:
    """A cut stone of radius 1, point down, with its girdle at the pen."""
    stone = pen.without((0, 0, 0.55), (0, 0, 1))
    for x, y in around(8, 22.5):
        stone = stone.without((x, y, 0), (x, y, 0.85)).without((x, y, 0), (x, y, -0.8))
    stone.add(tone).block((0, 0, -0.3), (1.15, 1.15, 1))


def stone(pen: "Pen", place: Point, half: Point, yaw: float = 0, tone: str = "skin") -> None:
    pen.at(place, yaw=yaw).add(tone, 0.15).block((0, 0, 0), half, min(1.0, 0.6 * min(half)))


def skull(pen: "Pen") -> None:
    """Of radius about 1."""
    pen.add("bone").block((0, -0.15, -0.7), (0.56, 0.56, 0.5), 0.25)
    pen.add("bone", 0.8).ball((0, 0, 0.1), (1, 0.9, 0.88))
    pen.both.carve("ink", 0.6).ball((0.4, -0.8, 0), (0.28, 0.4, 0.32))
    pen.both.etch("ink", depth=0.3).block((0.18, -0.7, -0.9), (0.05, 0.2, 0.22))


def sparkle(pen: "Pen", x: float, z: float, size: float, depth: float = 14) -> None:
    """A glint, painted on whatever faces the front there."""
    pen.at((x, -depth, z)).paint("spark").plate(star(size, 4, 0.28), 0.05, 0, depth)
