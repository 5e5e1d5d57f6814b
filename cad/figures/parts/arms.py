"""Arms in their pose, and what they end in. A hand that holds something is always a fist."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import POSES, REACHES, Point, Rig, Shoulder, around, between, moved

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def _free_hands(rig: Rig, arms: int = 2) -> Iterator["Pen"]:
    """Sculpts the arms. Gives a pen for each empty hand, with z along the forearm."""
    count, size, usual = rig.count("arm", arms), rig.size("arms"), rig.shoulder
    rows = (count + 1) // 2
    slim = size * (1 if rows == 1 else min(1, 1.7 / usual.thickness) ** 0.6)
    for index in range(count):
        row, side = divmod(index, 2)
        pen, held = ((rig.pen.mirrored, "weapon"), (rig.pen, "shield"))[side]
        arm = replace(
            usual,
            place=_shoulder_of_row(rig, row, rows),
            length=usual.length * size**0.8 * (1 + 0.14 * (rows - 1)),
            thickness=usual.thickness * slim,
            hand=usual.hand * slim,
        )
        limb = rig.but(shoulder=arm)
        upper, fore = REACHES[_reach(rig, side, held)] if rows == 1 else _fanned(arm, row, rows)
        bend = moved(arm.place, upper, arm.length)
        elbow, hand = _clear_of_head(limb, bend, moved(bend, fore, arm.length))
        elbow, hand = _unburied(pen, elbow, 0), _unburied(pen, hand, 0.35 * arm.hand)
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
    if reach in ("raised", "flexed") and rig.count("head", 1) > 1:
        return "hold"  # the other heads are up there
    if rig.has(held) and (held == "shield" or reach not in ("raised", "flexed")):
        return "hold" if held == "weapon" else "guard"
    if reach in ("hip", "low") and rig.words["arms"] not in ("fists", "claws", "gloves"):
        return "hold"  # a blade or a pincer would be buried in the hip
    return reach


def _shoulder_of_row(rig: Rig, row: int, rows: int) -> Point:
    _, y, z = rig.shoulder.place
    if not row:
        return rig.shoulder.place
    z -= row * min(3.4, max(z - rig.torso.waist, 3) / (rows - 1))
    return moved(rig.pen.surface((0, y, z), (1, 0, 0), rig.shoulder.place[0] + 3), (-1, 0, 0))


def _fanned(arm: Shoulder, row: int, rows: int) -> tuple[Point, Point]:
    """The reach of one of several arms, which spread from raised to low."""
    lean = 55 + row / (rows - 1) * (50 + 10 * rows)
    lean = min(lean, 66 + 28 * arm.place[2] / arm.length)  # clear of the ground
    (x, z), (fore_x, fore_z) = around(2, lean, 0.36 * lean + 2)
    return (x, -0.2, z), (fore_x, -0.35, fore_z)


def _clear_of_head(rig: Rig, elbow: Point, hand: Point) -> tuple[Point, Point]:
    """Swings the arm out until the hand, and what it holds, is beside the head and not in it."""
    head = rig.head.size * rig.face.side
    under = max(0.0, rig.head.altitude - hand[2] - 1.5 * rig.shoulder.hand)
    needed = max(0.0, head**2 - 0.5 * under**2) ** 0.5 + rig.shoulder.hand * 1.2
    out = min(max(0.0, needed - hand[0]), 0.6 * rig.shoulder.length)
    return moved(elbow, (0.45, 0, 0.2), out), moved(hand, (1, 0, 0.35), out)


def _unburied(pen: "Pen", joint: Point, proud: float) -> Point:
    """Moves a joint from inside a stout body out to its skin, and `proud` further."""
    outward = (0.9, -0.44, 0)
    return moved(pen.surface(moved(joint, outward, -proud), outward), outward, proud)


def _arm(rig: Rig, pen: "Pen", elbow: Point, hand: Point) -> None:
    top, thick = rig.shoulder.place, rig.shoulder.thickness
    wrist = min(thick * 1.05, rig.shoulder.hand * 0.78)
    match rig.shoulder.style:
        case "jointed":
            pen.add("iron").limb((*top, thick * 0.7), (*elbow, thick * 0.7), (*hand, thick * 0.6))
            pen.add("accent").ball(top, thick * 1.35)
            pen.add("metal").ball(elbow, thick * 0.95)
            start, end = between(elbow, hand, 0.2), between(elbow, hand, 0.8)
            pen.add("skin").drum((*start, thick), (*end, thick * 1.25), 0.5)
        case "bone":
            pen.add("skin", 0.5).limb((*top, thick), (*elbow, thick * 0.85), (*hand, thick))
            pen.add("skin", 0.5).ball(top, thick * 1.6)
            pen.add("skin", 0.5).ball(elbow, thick * 1.4)
        case "rock":
            pen.add("dark").limb((*top, thick * 0.8), (*elbow, thick * 0.8), (*hand, thick * 0.7))
            for index, place in enumerate((top, elbow, between(elbow, hand, 0.5))):
                boulder = pen.at(place, thick * (1.15, 0.85, 0.9)[index], 25 * index, 24, 30)
                boulder.add("skin").block((0, 0, 0), (1, 1, 0.95), 0.4)
        case _:
            flesh = pen.add(rig.sleeve, 1.0 if rig.sleeve == "skin" else 0.3)
            flesh.limb((*top, thick * 1.12), (*elbow, thick * 0.88), (*hand, wrist))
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
