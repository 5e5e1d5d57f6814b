"""Legs that a look asks for. The body has already been lifted to make room for them."""

from collections.abc import Iterator
from math import atan2, degrees
from typing import TYPE_CHECKING, NamedTuple

from cad.figures.sculpting.library import PARTS, part
from cad.figures.sculpting.rig import Point, Rig, around, between, moved

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


_SITTING = ("usual", "sneakers", "boots", "clawed", "paws", "hooves", "human", "robot")
_BROAD = 6.0


class Leg(NamedTuple):
    """A pen on the ground with the toes toward -y, on which a leg is about 1 thick, and its hip."""

    pen: "Pen"
    hip: Point

    def up(self, share: float, thick: float, ahead: float = 0) -> Point:
        """A joint on the way from the ankle (0) to the hip (1)."""
        x, y, z = between((0, 0, 0.8), self.hip, share)
        return x, y - ahead, z, thick


def sits(rig: Rig, underside: float) -> bool:
    """Whether a body is too broad and flat below to stand on two legs without a cone to hold it.

    One whose look gives the number or the size of its legs stands all the same, to show them.
    """
    two = rig.hips.count == 2 and not rig.words.keys() & {"leg-count", "legs-size"}
    if not (rig.crown and two and rig.words["legs"] in _SITTING):
        return False
    middle = 0, rig.hips.y, underside + 1.6
    wide = rig.pen.surface(middle, (1, 0, 0))[0]
    return min(wide, rig.pen.surface(middle, (0, 1, 0))[1] - rig.hips.y) > _BROAD


def _outstretched(rig: Rig, thick: float) -> Iterator[Leg]:
    """The legs of one who sits: along the ground, spread apart, with the toes up."""
    for side in (-1, 1):
        way = 0.62 * side, -0.78, 0
        hip = rig.pen.surface((0, rig.hips.y, 0.8 * thick), way, 30)
        pen = rig.pen.at(moved(hip, way, 2.7 * thick), thick, pitch=-90, yaw=38 * side)
        yield Leg(pen, pen.local(moved(hip, way, -1)).tolist())


def _legs(rig: Rig, usual: int = 0, splay: float = 0) -> Iterator[Leg]:
    """The legs, evenly round the hips. Splayed ones stand that much further out, and face out."""
    hips = rig.hips
    count = rig.count("leg", usual or hips.count)
    thick = 2.2 * rig.girth**0.5 * rig.size("legs") ** 0.3 * min(1, (4 / count) ** 0.4)
    if sits(rig, -0.6):
        yield from _outstretched(rig, thick)
        return
    ring = (0.42 if count <= 4 else 0.56) * count * thick
    for x, y in around(count, 180 / count) if count > 1 else [(0, 0)]:
        if hips.length > hips.width:  # down the sides of a long body
            x, y = (max(-1, min(1, 1.42 * each)) for each in (x, y))
        hip = (
            x * max(0.65 * hips.width, hips.width - 1.6),
            hips.y + 0.8 * y * hips.length,
            hips.height,
        )
        wide, long = max(hips.width + 1.4, ring, 3.8) + splay, max(hips.length + 0.6, ring) + splay
        yaw = degrees(atan2(x, -y)) if splay else 16 * x
        pen = rig.pen.at((x * wide, hips.y + y * long, 0), thick, yaw=yaw)
        # A narrow body may not reach as far as its hips.
        rig.pen.add("skin", 0.3).limb((0, hips.y, hips.height + 1, 1), (*hip, 1))
        yield Leg(pen, pen.local(hip).tolist())


@part("legs", weight=0)
def legs_usual(rig: Rig) -> None:
    """Whichever sort suits the body."""
    PARTS["legs"][rig.hips.sort].sculpt(rig)


@part("legs", weight=0)
def legs_clawed(rig: Rig) -> None:
    for leg in _legs(rig):
        leg.pen.add("skin", 1).limb(leg.up(1, 1.4), leg.up(0.45, 1.15, 0.3), leg.up(0, 0.95))
        leg.pen.add("skin", 1).ball((0, -0.4, 0.2), (1.25, 1.6, 1))
        for toe in (-0.68, 0, 0.68):
            y = -1.5 + 0.45 * abs(toe)
            leg.pen.add("bone", 0.2).limb((toe, y, 0.3, 0.38), (toe * 1.15, y - 0.6, 0.1, 0.16))


@part("legs", weight=0)
def legs_paws(rig: Rig) -> None:
    for leg in _legs(rig):
        leg.pen.add("skin", 1).limb(leg.up(1, 1.35), leg.up(0, 0.95))
        leg.pen.add("pale", 0.6).ball((0, -0.3, 0.3), (1.2, 1.35, 1))
        for toe in (-0.66, 0, 0.66):
            leg.pen.add("pale", 0.2).ball((toe, -1.3 + 0.4 * abs(toe), 0.35), 0.5)


@part("legs", weight=0)
def legs_hooves(rig: Rig) -> None:
    for leg in _legs(rig):
        leg.pen.add("skin", 1).limb(leg.up(1, 1.35), leg.up(0.4, 0.8, 0.2), leg.up(0.05, 0.8))
        leg.pen.add("leather").drum((0, -0.1, -0.3, 1.2), (0, 0, 1.2, 0.9), 0.15)


@part("legs", weight=0)
def legs_bird(rig: Rig) -> None:
    for leg in _legs(rig):
        leg.pen.add("beak").limb(leg.up(1, 0.65), leg.up(0.35, 0.6, -0.5), (0, 0, 0.4, 0.55))
        leg.pen.add("beak").ball(leg.up(0.35, 0, -0.5), 0.75)
        for x, y in ((-1.2, -1.8), (0, -2.3), (1.2, -1.8), (0, 1.4)):
            leg.pen.add("beak", 0.6).limb((0, 0, 0.35, 0.6), (x, y, 0.2, 0.42))


@part("legs", weight=0)
def legs_webbed(rig: Rig) -> None:
    for leg in _legs(rig):
        leg.pen.add("skin", 0.8).limb(leg.up(1, 1.1), leg.up(0.4, 0.8, 0.6), (0, 0, 0.5, 0.6))
        leg.pen.add("beak").ball((0, -1.2, 0), (1.25, 1.5, 0.45))
        for x, y in ((-1.4, -2.3), (0, -2.9), (1.4, -2.3)):
            leg.pen.add("beak", 0.5).limb((0, 0, 0.35, 0.65), (x, y, 0.15, 0.42))


@part("legs", weight=0)
def legs_sneakers(rig: Rig) -> None:
    for leg in _legs(rig):
        leg.pen.add("skin", 0.6).limb(leg.up(1, 0.85), leg.up(0, 0.68))
        leg.pen.add("white").limb(leg.up(0.16, 0.8), leg.up(0, 0.8))
        leg.pen.add("accent", 0.3).ball((0, -0.65, 0.35), (1.2, 1.95, 1.15))
        leg.pen.coat("white", 0.2).block((0, -0.65, 0), (1.35, 2.2, 0.38))
        leg.pen.paint("white", "accent").ball((0, -2.6, 0.3), 0.9)
        for y in (-1, -1.45):
            leg.pen.paint("white", "accent").block((0, y, 1.3), (0.5, 0.1, 0.5))


@part("legs", weight=0)
def legs_boots(rig: Rig) -> None:
    for leg in _legs(rig):
        leg.pen.add("skin", 0.6).limb(leg.up(1, 1), leg.up(0, 0.75))
        top = min(0.3, 1.4 / leg.hip[2])
        leg.pen.add("leather").drum((0, 0, -0.2, 1), leg.up(top, 1.1), 0.2)
        leg.pen.add("leather", 0.6).ball((0, -0.8, 0.3), (1.15, 1.6, 1))
        leg.pen.add("wood").ring(leg.up(top, 0)[:3], 1, 0.28)


@part("legs", weight=0)
def legs_skates(rig: Rig) -> None:
    for leg in _legs(rig):
        leg.pen.add("skin", 0.6).limb(leg.up(1, 0.85), (0, 0, 2, 0.7))
        leg.pen.add("china", 0.6).limb((0, 0, 2.6, 0.9), (0, 0, 1.7, 0.95), (0, -1.3, 1.5, 0.75))
        for y in (-1.4, 0.4):
            leg.pen.add("accent").drum((-1, y, 0.5, 0.68), (1, y, 0.5, 0.68), 0.2)


@part("legs", weight=0)
def legs_human(rig: Rig) -> None:
    for leg in _legs(rig):
        flesh = leg.pen.add("paint-peach", 0.5)
        flesh.limb(leg.up(1, 1.2), leg.up(0.42, 0.85, 0.3), leg.up(0.25, 0.9), leg.up(0, 0.62))
        flesh.ball((0, -0.6, 0.2), (0.95, 1.6, 0.75))
        for toe in (-0.62, -0.2, 0.2, 0.62):
            leg.pen.add("paint-peach", 0.15).ball((toe, -2 + 0.45 * abs(toe), 0.28), 0.32)


@part("legs", weight=0)
def legs_robot(rig: Rig) -> None:
    for leg in _legs(rig):
        leg.pen.add("iron").limb(leg.up(1, 0.8), leg.up(0, 0.7))
        for share in (0.25, 0.5):
            leg.pen.add("metal").ball(leg.up(share, 0), 0.98)
        leg.pen.add("metal").block((0, -0.45, 0.3), (1.2, 1.7, 1), 0.5)
        leg.pen.coat("accent", 0.25).block((0, -2, 0.5), (1.4, 0.6, 1.2))


@part("legs", weight=0)
def legs_spider(rig: Rig) -> None:
    for leg in _legs(rig, 8, splay=8):
        _, y, z = leg.hip
        knee = 0, 0.25 * y, z + 0.6
        leg.pen.add("dark", 0.5).limb((*leg.hip, 0.9), (*knee, 0.75))
        leg.pen.add("dark").curve((*knee, 0.8), (0, -0.3, 0.6 * z, 0.85), (0, 0, 0.15, 0.5))
        leg.pen.add("accent").ball(knee, 1.05)


@part("legs", weight=0)
def legs_tentacles(rig: Rig) -> None:
    for leg in _legs(rig, 6, splay=2):
        curl = (0, -2, 0.2, 1), (0, -3.6, 1.8, 0.75), (0, -3, 3.6, 0.4)
        leg.pen.add("skin", 0.8).curve(leg.up(1, 1.5), (0, 1, 0.4, 1.35), *curl)
        for y, z, size in ((-2.9, 0.7, 0.5), (-3.7, 1.7, 0.42), (-3.7, 2.7, 0.34)):
            leg.pen.add("accent").ball((0, y, z), size)


@part("legs", weight=0)
def legs_wheels(rig: Rig) -> None:
    for leg in _legs(rig, 4):
        wheel = leg.pen.at((0, 0, 1.55))
        leg.pen.add("iron").limb(leg.up(1, 0.8), (0, 0, 1.6, 0.7))
        wheel.add("coal").drum((-0.8, 0, 0, 1.85), (0.8, 0, 0, 1.85), 0.5)
        wheel.add("metal").drum((-0.95, 0, 0, 0.95), (0.95, 0, 0, 0.95), 0.25)
