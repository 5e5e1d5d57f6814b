"""Arms in their pose, and what they end in. A hand that holds something is always a fist.

Every arm holds itself up in print: it climbs from the shoulder, or its elbow rests on the ribs and
the forearm climbs from there, or it comes down to a hand that rests on the body.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import cos, radians, sin
from typing import TYPE_CHECKING

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import POSES, Point, Rig, around, between, moved

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen

_STEP = 0.84  # how far out a limb goes for each unit that it climbs
_STOUT = 1.75  # the least radius of a limb that carries a weapon, on a hero 28 mm tall
# With the elbow on the ribs: its turn to the front in degrees, then the forearm's turn and reach.
_TUCKED = {
    "guard": (12, 36, 0.62),
    "hold": (8, 20, 0.62),
    "offer": (14, 30, 0.9),
    "jab": (36, 62, 0.7),
}
# From the shoulder: the same for the upper arm, then how far out and forward the forearm leans.
_LIFTED = {"raised": (12, 0.56, 0.36), "flexed": (0, 0.24, 0.45)}
# With the hand on the body: its turn, how far down it is and how far out the elbow, in upper arms.
_RESTED = {"hip": (14, 1.5, 0.62), "low": (14, 1.75, 0.42), "shielded": (-6, 1.5, 0.5)}
_ON_THE_PALM = ("book", "lantern", "purse")
_SLUNG = ("bow", "longbow", "lute")  # their lower ends rest on something, so they are never raised


def _free_hands(rig: Rig, arms: int = 2) -> Iterator["Pen"]:
    """Sculpts the arms. Gives a pen for each empty hand, with z along the forearm."""
    count, size, usual = rig.count("arm", arms), rig.size("arms"), rig.shoulder
    rows = (count + 1) // 2
    slim = size * (1 if rows == 1 else min(1, 1.7 / usual.thickness) ** 0.6)
    for index in range(count):
        row, side = divmod(index, 2)
        pen, held = ((rig.pen.mirrored, "weapon"), (rig.pen, "shield"))[side]
        least = _STOUT if rig.has("weapon") and not index else 0
        arm = replace(
            usual,
            place=_shoulder_of_row(rig, row, rows),
            length=usual.length * size**0.8 * (1 + 0.14 * (rows - 1)),
            thickness=max(usual.thickness * slim, least),
            hand=max(usual.hand * slim, 1.4 * least),
        )
        limb = rig.but(shoulder=arm)
        if rows == 1:
            elbow, hand = _posed(limb, pen, _reach(rig, side, held))
        else:
            elbow, hand = _fanned(limb, pen, row, rows)
        fore = _wrist(*moved(hand, elbow, -1))
        _arm(limb, pen, elbow, hand)
        rig.hands.append(pen.at(hand, arm.hand))
        if rig.has(held) and not row:
            _fist(pen.aimed(hand, fore, arm.hand), _hand_tone(rig))
        else:
            yield pen.aimed(hand, fore, arm.hand)
    if count == 1 and arms == 2:  # a shield hangs where the other would be
        rig.hands.append(rig.pen.at(rig.pen.surface(usual.place, (0.6, -0.8, 0)), usual.hand))


def _reach(rig: Rig, side: int, held: str) -> str:
    reach = POSES[rig.words["pose"]][:2][side]
    if reach in _LIFTED and rig.count("head", 1) > 1:
        return "hold"  # the other heads are up there
    if rig.has(held) and held == "shield":
        return "offer" if rig.words[held] in _ON_THE_PALM else "shielded"
    if rig.has(held) and (reach not in _LIFTED or rig.words[held] in _SLUNG):
        return "hold"
    if reach in _RESTED and rig.words["arms"] not in ("fists", "claws", "gloves"):
        return "hold"  # a blade or a pincer would be buried in the hip
    return reach


def _shoulder_of_row(rig: Rig, row: int, rows: int) -> Point:
    _, y, z = rig.shoulder.place
    if not row:
        return rig.shoulder.place
    z -= row * min(3.4, max(z - rig.torso.waist, 3) / (rows - 1))
    return moved(rig.pen.surface((0, y, z), (1, 0, 0), rig.shoulder.place[0] + 3), (-1, 0, 0))


def _wrist(x: float, y: float, z: float) -> Point:
    """The way a hand points, from the way its forearm does: more upright, or in to the body."""
    return (0.6 * x, 0.6 * y, z) if z > 0 else (min(x, 0.8 * z), y, z)


def _climbing(turn: float, step: float = _STEP) -> Point:
    """The way up and out, this many degrees toward the front."""
    return step * cos(radians(turn)), -step * sin(radians(turn)), 1


def _posed(rig: Rig, pen: "Pen", reach: str) -> tuple[Point, Point]:
    """The elbow and the hand."""
    if reach in _TUCKED:
        return _tucked(rig, pen, *_TUCKED[reach])
    if reach in _LIFTED:
        return _lifted(rig, pen, *_LIFTED[reach])
    return _rested(rig, pen, *_RESTED[reach])


def _fanned(rig: Rig, pen: "Pen", row: int, rows: int) -> tuple[Point, Point]:
    """One of several pairs, spread so that they can be counted. Middle ones may need a strut."""
    if not row:
        return _lifted(rig, pen, 0, 0.3, 0.2)
    if row == rows - 1:
        return _tucked(rig, pen, 14, 20, 0.8 if rows == 2 else 0.55)
    arm = rig.shoulder
    elbow = moved(arm.place, (1, 0, 0.75 - 0.3 * row), 0.85 * arm.length)
    return elbow, _unburied(
        rig, pen, moved(elbow, _climbing(10, 0.5 + 0.5 * row), 0.55 * arm.length)
    )


def _tucked(rig: Rig, pen: "Pen", ribs: float, turn: float, far: float) -> tuple[Point, Point]:
    arm = rig.shoulder
    x, _, z = arm.place
    # The elbow is as low as there is body under it, and no leg in the way.
    for share in (0.4, 0) if rig.crown else (1, 0.75, 0.5, 0.25, 0):
        height = max(z - share * arm.length, arm.thickness)
        rest = rig.flank(pen, height - arm.thickness, ribs)
        if 0.8 * x - 0.5 * share * arm.length < rest[0] < x + 0.6 * arm.length:
            break
    elbow = rest[0], rest[1], height
    return elbow, _unburied(rig, pen, moved(elbow, _climbing(turn), far * arm.length + arm.hand))


def _lifted(rig: Rig, pen: "Pen", turn: float, out: float, ahead: float) -> tuple[Point, Point]:
    """The upper arm is drawn out until the hand is beside the head and not in it."""
    arm = rig.shoulder
    upper, fore = _climbing(turn, 1), (out, -ahead, 1)
    clear = rig.head.size * rig.face.side + arm.hand - arm.place[0] - 0.5 * out * arm.length
    elbow = moved(arm.place, upper, min(max(clear, 0.66 * arm.length), arm.length))
    return elbow, _unburied(rig, pen, moved(elbow, fore, 0.8 * arm.length))


def _rested(rig: Rig, pen: "Pen", turn: float, down: float, out: float) -> tuple[Point, Point]:
    arm = rig.shoulder
    height = max(arm.place[2] - down * arm.length, 0.7 * arm.hand)
    x, y, _ = rig.flank(pen, height - 0.8 * arm.hand, turn)
    hand = x + 0.25 * arm.hand, y, height
    middle = between(arm.place, hand, 0.46)
    # The forearm must climb from the hand to the elbow.
    widest = hand[0] + _STEP * (middle[2] - height)
    return (min(max(arm.place[0], x) + out * arm.length, widest), arm.place[1], middle[2]), hand


def _unburied(rig: Rig, pen: "Pen", hand: Point) -> Point:
    """Moves a hand from inside a stout body to just outside its skin."""
    outward, proud = (0.7, -0.5, 0.5), 0.35 * rig.shoulder.hand
    return moved(pen.surface(moved(hand, outward, -proud), outward), outward, proud)


def _arm(rig: Rig, pen: "Pen", elbow: Point, hand: Point) -> None:
    top, thick = rig.shoulder.place, rig.shoulder.thickness
    wrist = rig.shoulder.hand * min(max(1.1 * thick / rig.shoulder.hand, 0.68), 0.78)
    if elbow[2] > top[2]:  # an armpit, for a shoulder that stands out from the chest
        pit = moved(rig.flank(pen, top[2] - 1.9 * thick), (-0.5 * thick, 0, 0))
        pen.add(rig.sleeve, 0.6).limb((*pit, 0.6 * thick), (*top, 1.1 * thick))
    match rig.shoulder.style:
        case "jointed":
            pen.add("iron").limb((*top, thick * 0.8), (*elbow, thick * 0.8), (*hand, thick * 0.8))
            pen.add("accent").ball(top, thick * 1.35)
            pen.add("metal").ball(elbow, thick * 0.95)
            start, end = between(elbow, hand, 0.2), between(elbow, hand, 0.8)
            pen.add("skin").drum((*start, thick), (*end, thick * 1.25), 0.5)
        case "bone":
            pen.add("skin", 0.5).limb((*top, thick), (*elbow, thick * 0.95), (*hand, thick))
            pen.add("skin", 0.5).ball(top, thick + 0.6)
            pen.add("skin", 0.5).ball(elbow, thick + 0.4)
        case "rock":
            pen.add("dark").limb((*top, thick * 0.8), (*elbow, thick * 0.8), (*hand, thick * 0.7))
            for index, place in enumerate((top, elbow, between(elbow, hand, 0.5))):
                boulder = pen.at(place, thick * (1.15, 0.85, 0.9)[index], 25 * index, 24, 30)
                boulder.add("skin").block((0, 0, 0), (1, 1, 0.95), 0.4)
        case _:
            flesh = pen.add(rig.sleeve, 1.0 if rig.sleeve == "skin" else 0.3)
            flesh.limb((*top, thick * 1.12), (*elbow, thick * 0.92), (*hand, wrist))
            if thick > 2.6:
                flesh.ball(between(top, elbow, 0.45), thick * 1.16)


def _hand_tone(rig: Rig) -> str:
    return "metal" if rig.shoulder.style == "jointed" else "skin"


def _fist(hand: "Pen", tone: str) -> None:
    hand.add(tone, 0.4).block((0, 0, 0.05), (0.9, 0.8, 0.82), 0.66)
    for x in (-0.54, 0, 0.54):
        hand.add(tone, 0.2).limb((x, 0.25, 0.66, 0.35), (x, -0.5, 0.55, 0.35))
    hand.add(tone, 0.25).limb((-0.72, -0.15, -0.2, 0.38), (-0.45, -0.72, 0.05, 0.3))


@part("arms", weight=2)
def arms_fists(rig: Rig) -> None:
    for hand in _free_hands(rig):
        _fist(hand, _hand_tone(rig))


def _claw(rig: Rig, hand: "Pen") -> None:
    hand.add(_hand_tone(rig), 0.7).ball((0, 0, 0), (1.0, 0.8, 0.9))
    for x, z in around(3, -40, 40):
        hand.add(_hand_tone(rig), 0.4).ball((x * 0.85, -0.05, z * 0.7), 0.43)
        hand.add("bone", 0.2).curve(
            (x * 0.9, -0.05, z * 0.8, 0.32), (x * 1.3, 0.05, z * 1.35, 0.27),
            (x * 1.4, -0.15, z * 1.8, 0.1),
        )  # fmt: skip


@part("arms", weight=2)
def arms_claws(rig: Rig) -> None:
    for hand in _free_hands(rig):
        _claw(rig, hand)


@part("arms")
def arms_gloves(rig: Rig) -> None:
    for hand in _free_hands(rig):
        hand.add("white").drum((0, 0, -0.85, 0.85), (0, 0, -0.3, 0.9), 0.2)
        hand.add("accent").ball((0, 0, 0.5), (1.18, 1.1, 1.25))
        hand.add("accent").limb((-0.7, -0.4, 0, 0.45), (-0.85, -0.65, 0.55, 0.42))


@part("arms", weight=0.5)
def arms_pincers(rig: Rig) -> None:
    for hand in _free_hands(rig):
        claw = hand.add("accent", 0.5)
        claw.ball((0, 0, 0.15), (1.1, 0.85, 1.05))
        claw.curve((0.35, 0, 0.4, 0.78), (0.95, 0, 1.5, 0.62), (0.12, 0, 2.4, 0.14))
        claw.curve((-0.45, 0, 0.4, 0.55), (-1.05, 0, 1.2, 0.42), (-0.55, 0, 1.95, 0.13))
        hand.paint("pale", "accent", soft=1.2).ball((0, 0, 2.5), 0.85)


@part("arms", weight=0.4)
def arms_tentacles(rig: Rig) -> None:
    for hand in _free_hands(rig):
        hand.add("skin", 0.5).curve(
            (0, 0, -0.3, 0.78), (-0.2, 0, 0.9, 0.62), (0.5, 0, 1.8, 0.45), (1.1, -0.2, 2.1, 0.22)
        )
        for x, z, size in ((0, 0, 0.72), (0, 0.75, 0.6), (0.4, 1.5, 0.45)):
            hand.add("accent", 0.2).ball((x, -size * 0.75, z), size * 0.48)


@part("arms", "speed", weight=0.5)
def arms_blades(rig: Rig) -> None:
    for hand in _free_hands(rig):
        hand.add("accent", 0.4).ball((0, 0, 0), 0.85)
        edge = [(0.3, 0), (0.75, 1.1), (0.55, 2.2), (-0.45, 3.1), (-0.15, 1.9), (-0.4, 0.2)]
        hand.add("metal").plate(edge, 0.22)


@part("arms", weight=0.25)
def arms_drills(rig: Rig) -> None:
    for hand in _free_hands(rig):
        hand.add("accent").drum((0, 0, -0.5, 0.9), (0, 0, 0.2, 1.1), 0.2)
        hand.add("metal").drum((0, 0, 0.2, 0.92), (0, 0, 2.4, 0.16), 0.1)
        for z in (0.6, 1.15, 1.7):
            hand.add("iron", 0.2).ring((0, 0, z), 0.95 - 0.35 * z, 0.16, (0.2, 0, 1))


@part("arms", "bulk", weight=0.4)
def arms_maces(rig: Rig) -> None:
    for hand in _free_hands(rig):
        hand.add("iron").ball((0, 0, 0.3), 1.1)
        for x, y, z in [(0, 0, 1.15), *((x, y, 0.4) for x, y in around(5))]:
            hand.add("gold").limb(
                (x * 0.8, y * 0.8, 0.3 + z * 0.7, 0.36), (x * 1.5, y * 1.5, 0.3 + z * 1.4, 0.1)
            )


@part("arms", weight=0)
def arms_one(rig: Rig) -> None:
    """One mighty arm, and a sticking plaster where the other was. A shield hangs there."""
    arm = rig.shoulder
    rig.shoulder = replace(
        arm, length=arm.length * 1.3, thickness=arm.thickness * 1.3, hand=arm.hand * 1.4
    )
    for hand in _free_hands(rig, arms=1):
        _claw(rig, hand)
    rig.pen.ball(arm.place, arm.thickness * 1.3)
    stump = rig.pen.surface(arm.place, (0.6, -0.8, 0))
    for roll in (45, -45):
        rig.pen.at(stump, yaw=37).at((0, 0, 0), roll=roll).coat("white", 0.25).block(
            (0, 0, 0), (2.8, 2, 0.8)
        )
    rig.hands.append(rig.pen.at(stump, arm.hand))
