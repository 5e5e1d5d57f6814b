"""Animals' wings, shells, fins and fleeces."""

from collections.abc import Iterator
from math import cos, dist, sin, sqrt
from typing import TYPE_CHECKING

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Point, Rig, around, between, moved

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen

_GOLDEN_ANGLE = 2.39996


def _evenly(count: int) -> Iterator[Point]:
    """Directions that are spread evenly over a globe, from the top down."""
    for index in range(count):
        z = 1 - (2 * index + 1) / count
        wide = sqrt(1 - z * z)
        yield wide * sin(index * _GOLDEN_ANGLE), wide * cos(index * _GOLDEN_ANGLE), z


def _over_trunk(rig: Rig, count: int) -> list[tuple[Point, Point]]:
    """Points all over the skin of the trunk, each with the way out."""
    first, last = rig.spine[0][0], rig.spine[-1][0]
    length = dist(first, last) or 1  # a round body's spine is one point
    along = [(b - a) / length for a, b in zip(first, last, strict=True)]
    places = []
    for way in _evenly(count):
        share = 0.3 + sum(a * b for a, b in zip(along, way, strict=True))
        places.append((rig.pen.surface(between(first, last, min(share, 1)), way), way))
    return [(place, way) for place, way in places if place[2] < rig.torso.neck + 2]  # not up a neck


def _side_on(rig: Rig, index: int) -> "Pen":
    """A pen on the skin of the back, whose plates run along the spine with +x to the rear."""
    inside, way = rig.spine[index]
    return rig.pen.aimed(rig.pen.surface(inside, way), way).at((0, 0, 0), yaw=90)


@part("back", weight=0)
def back_fleece(rig: Rig) -> None:
    for place, way in _over_trunk(rig, 56):
        if way[2] > -0.6:
            rig.pen.add("trim", 0.4).ball(moved(place, way, -0.9), 2.9)


@part("back", weight=0)
def back_quills(rig: Rig) -> None:
    _, out = rig.spine[1]
    for place, way in _over_trunk(rig, 90):
        if sum(a * b for a, b in zip(way, out, strict=True)) > -0.3 and way[1] > -0.75:
            tip = moved(moved(place, way, 3.2), (0, 0.6, 3))
            rig.pen.add("trim", 0.4).limb((*moved(place, way, -0.6), 2.1), (*tip, 0.4))


@part("back", weight=0)
def back_prickles(rig: Rig) -> None:
    for place, way in _over_trunk(rig, 60):
        if way[2] > -0.3 and way[1] > -0.6:
            rig.pen.add("trim").limb(
                (*moved(place, way, -0.4), 1.2), (*moved(place, way, 2.4), 0.35)
            )


@part("back", weight=0)
def back_shag(rig: Rig) -> None:
    for place, way in _over_trunk(rig, 120):
        if way[2] > -0.4:
            tip = moved(place, (-way[0] * 0.2, 0.6, -5.4))
            rig.pen.add("trim", 0.7).limb((*moved(place, way, -0.5), 1.5), (*tip, 0.9))


@part("back", weight=0)
def back_humps(rig: Rig) -> None:
    back = _side_on(rig, 1)
    for x in (-2.6, 3.4):
        back.add("skin", 1).limb((x, 0, -2, 4), (x * 1.2 + 0.6, 0, 3.4, 2.7))


@part("back", weight=0)
def back_fin(rig: Rig) -> None:
    _side_on(rig, 0).add("skin", 1.2).plate([(-2, -1), (0.4, 4.6), (5, 8), (4.4, 3), (6, -2)], 0.95)


@part("back", weight=0)
def back_sail(rig: Rig) -> None:
    sail, rays = _side_on(rig, 1), around(7, -66, 66)
    sail.add("accent", 0.4).plate([(0, -4), *((x * 8, z * 9.4 - 2) for x, z in rays)], 0.7)
    for x, z in rays:
        sail.add("deep").limb((x * 3, 0, -2, 0.9), (x * 8.4, 0, z * 10 - 2, 0.75))


def _ridge(rig: Rig, count: int) -> list["Pen"]:
    """Pens along the top of the back and on to the tail, each pointing out."""
    (first, _), _, (last, way) = rig.spine
    pens = []
    for step in range(count):
        share = step / (count - 1)
        out = between((0, -0.5, 1), (0, way[1] + 1, way[2]), share)
        root = rig.pen.surface(between(first, last, 1.7 * share - 0.4), out)
        pens.append(rig.pen.aimed(root, (0, out[1] * 0.6, out[2]), 1.2 - abs(share - 0.45)))
    return pens


@part("back", weight=0)
def back_plates(rig: Rig) -> None:
    for index, plate in enumerate(_ridge(rig, 6)):
        outline = [(-1.2, -1), (-2.4, 3), (0, 6.6), (2.4, 3), (1.2, -1)]
        plate.at((0, 0, 0), pitch=10 * (-1) ** index, yaw=90).add("accent").plate(outline, 0.7)


@part("back", weight=0)
def back_ridges(rig: Rig) -> None:
    for ridge in _ridge(rig, 6):
        ridge.both.add("dark").limb((1.5, 0, -0.8, 1.5), (1.8, 0, 1.6, 0.45))


def _dome(rig: Rig, tone: str) -> "Pen":
    """A shell over the whole trunk. Gives a pen at its middle, on which its radius is 1."""
    inside, way = rig.spine[1]
    dome = rig.pen.aimed(
        moved(inside, (0, -1, 0)), (0, way[1] - 0.15, way[2]), rig.torso.width + 3.6
    )
    dome.without((0, 0, -0.15), (0, 0, -1)).add(tone).ball((0, 0, 0), (1, 1.12, 1.02))
    return dome


@part("back", weight=0)
def back_carapace(rig: Rig) -> None:
    dome = _dome(rig, "deep")
    dome.add("straw").limb(*((x, y * 1.12, -0.1, 0.12) for x, y in around(17, 0, 360)))
    for count, far, z in ((1, 0, 1), (6, 0.62, 0.8), (10, 0.95, 0.3)):
        for x, y in around(count):
            dome.coat("accent", 0.4).ball((x * far, y * far * 1.12, z), 0.27)


def _wing_cases(rig: Rig) -> "Pen":
    dome = _dome(rig, "accent")
    dome.etch("ink", "accent", depth=0.3).block((0, 0, 0.5), (0.03, 1.3, 0.8))
    return dome


@part("back", weight=0)
def back_wing_cases(rig: Rig) -> None:
    _wing_cases(rig)


@part("back", weight=0)
def back_spotted_cases(rig: Rig) -> None:
    dome = _wing_cases(rig)
    for x, y, z in ((0.4, -0.4, 0.85), (0.45, 0.45, 0.8), (0.9, -0.05, 0.42), (0.68, 0.75, 0.25),
                    (0.68, -0.72, 0.32)):  # fmt: skip
        dome.both.etch("ink", "accent", depth=0.3).ball((x, y, z), 0.22)


@part("back", weight=0)
def back_spiral(rig: Rig) -> None:
    shell = _side_on(rig, 1).at((0, 0, 7))
    shell.add("accent").ball((0, 0, 0), (9.4, 6, 9.4))
    coil = [
        (x * (9 - 0.2 * i), z * (9 - 0.2 * i)) for i, (x, z) in enumerate(around(43, 200, -640))
    ]
    shell.carve("deep", 0.7).line(coil, 0.4, 0, 7)


@part("wings", weight=0)
def wings_folded(rig: Rig) -> None:
    """They lie along a level body, and hang down an upright one."""
    level = rig.spine[0][1][1] < 0.5
    wing = rig.pen.both.at(rig.shoulder.place, rig.torso.width / 7.4, pitch=96 if level else 20)
    for y, length, tone in ((-1.7, 6.4, "accent"), (0, 8.4, "accent"), (1.7, 9.6, "accent")):
        wing.add(tone).limb((0.2, y * 0.6, -1, 2), (0.6 if level else 1.8, y, -length, 1.1))
    wing.add("skin").ball((0.6, 0, -1.6), (2, 3.4, 4.2))


@part("wings", weight=0)
def wings_flippers(rig: Rig) -> None:
    _, y, z = rig.shoulder.place
    top, tip = (rig.pen.surface((0, y, up), (1, 0, 0)) for up in (z, max(z - 9, 0.45 * z)))
    flipper = rig.pen.both.aimed(between(top, tip, 0.42), moved(top, tip, -1))
    flipper.add("skin", 0.4).ball((0, 0, 0), (2, 3, 0.7 * dist(top, tip)))


@part("wings", weight=0)
def wings_butterfly(rig: Rig) -> None:
    rig.back.add("deep").limb((0, -0.6, -6, 1.6), (0, -0.6, 0, 1.6))  # it joins them to the body
    # The lower pair stands on the ground if that is near, and otherwise climbs like the upper.
    root = rig.back.altitude / rig.back.size - 3
    pairs = ((132, max(0.66 * root, 6), 4.4, "trim"), (40, 9.6, 6.2, "accent"))
    if root > 14:
        pairs = ((40, 7.4, 3.6, "trim"), (16, 10.6, 5, "accent"))
    for roll, length, half, tone in pairs:
        wing = rig.back.both.at((0.6, 0, -3), yaw=6).at((0, 0, 0), roll=roll)
        edge = [(x * half * (0.85 + 0.3 * z), length * (1 + z)) for x, z in around(20)]
        wing.add("deep").plate(edge, 0.75)
        wing.paint(tone, "deep").plate([(x * 0.84, 1 + z * 0.88) for x, z in edge], 0.05, 0, 2)
        wing.etch("white", tone, depth=0.3).ball(
            (0, 0, length * 1.35), (half * 0.42, 3, half * 0.42)
        )
        wing.etch("deep", tone, depth=0.3).ball((0, 0, length * 0.7), (half * 0.2, 3, half * 0.2))
