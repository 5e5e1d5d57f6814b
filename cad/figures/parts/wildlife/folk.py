"""Storybook folk who are a person only from the waist up."""

from cad.figures.parts.wildlife.land import on_four_legs
from cad.figures.parts.wildlife.sea import splash
from cad.figures.sculpting.library import part, plain_body
from cad.figures.sculpting.rig import Rig, Shoulder, Torso, around


def _from_the_waist(rig: Rig, y: float, waist: float) -> None:
    g, top = rig.girth, waist + 9
    rig.pen.limb((0, y, waist, 3.4 * g), (0, y, top - 3, 4.2 * g))
    rig.set_torso(Torso(waist, top, 4.2 * g, 3.8 * g, y))
    rig.set_head(y - 0.4, top + 5.8, 7)
    rig.shoulder = Shoulder((4.4 * g, y, top - 2.2), 4.4, 1.55 * g, 1.9)


@plain_body(colour="peach", accent="teal", trim="red", head="human", hair="long", arms="fists")
def body_merfolk(rig: Rig) -> None:
    waist = 9 + 3 * rig.rise
    splash(rig, 1.6)
    _from_the_waist(rig, 0, waist)
    tail = rig.legs.add("accent", 0.4)
    tail.curve(
        (0, 0, waist - 1, 4.4 * rig.girth), (2, -3, 4, 4.6), (-8, -3, 3, 3), (-12, -1, 9, 1.5)
    )
    for roll in (-50, 10):
        tail.at((-12, -1, 9), roll=roll).plate([(0, 0), (1.8, 4), (0, 8), (-1.8, 4)], 0.7)
    for x, z in ((0, 0), (-2.4, -2), (2.4, -2), (0.4, -4), (-3, -5.6), (3.6, -5.6)):
        scale = [(x + 1.1 * across, waist + z + up) for across, up in around(5, 100, 260)]
        tail.etch("deep", "accent", depth=0.25).line(scale, 0.18, -5, 4)
    rig.pen.coat("berry", 0.3).block((0, 0, waist + 4.8), (6, 6, 1.5))


@plain_body(colour="blue", accent="purple", trim="black", head="human", arms="fists")
def body_genie(rig: Rig) -> None:
    """It rises from the spout of a lamp."""
    waist, lamp = 15 + 3 * rig.rise, rig.legs.at((-5, 0, 0)).add("gold", 0.8)
    lamp.drum((0, 0, -1, 4.4), (0, 0, 1.6, 2.6), 0.3)
    lamp.ball((0, 0, 4), (6, 4.4, 3.2))
    lamp.limb((0, 0, 6.4, 2.2), (0, 0, 8.6, 0.9))
    lamp.ring((-6.6, 0, 5.6), 2.4, 0.85, (0, 1, 0))
    lamp.curve((3, 0, 3, 2.4), (8, 0, 4.4, 1.9), (10, 0, 8, 1.6))
    rig.pen.curve(
        (5, 0, 8.4, 1.7), (5, 0, waist - 6, 2.2), (0, 0, waist - 3, 3), (0, 0, waist, 3.6)
    )
    _from_the_waist(rig, 0, waist)
    rig.pen.coat("accent").block((0, 0, waist + 0.6), (6, 6, 1.3))


@plain_body("outfit", turn=18, colour="tan", accent="brown", head="human", arms="fists")
def body_centaur(rig: Rig) -> None:
    top = on_four_legs(rig, 7, 1.7, 5, 4.6, "hooves")
    rig.pen.paint("accent", "skin").block((0, 0, 0), (12, 16, top + 0.6))
    hips, rump = rig.hips, rig.rump
    _from_the_waist(rig, -5, top + 1)
    rig.hips, rig.rump = hips, rump


@part("hat", weight=0)
def hat_gnome(rig: Rig) -> None:
    cap = rig.head.at((0, 0.08, rig.face.top - 0.42), pitch=-12)
    cap.add("tomato").drum((0, 0, 0, 1.02), (0, 0, 1.9, 0.08), 0.07)
