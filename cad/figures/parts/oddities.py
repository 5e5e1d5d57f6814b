"""Headless bodies, whose face is on the body itself. They are never chosen at random."""

from typing import TYPE_CHECKING

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Face, Rig, Shoulder, Torso, around, star

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen

_BARE = "head outfit chest armour"
_SPARE = "tail back hair"


def _bone(pen: "Pen") -> None:
    pen.limb((0, 0, -3, 0.9), (0, 0, 3, 0.9))
    for z in (-3.2, 3.2):
        pen.both.ball((0.8, 0, z), 1.15)


def _remains(rig: Rig, half: float, top: float) -> None:
    """What is left of the adventurers, half sunk in each side of the cube."""
    sword = rig.pen.at((-half * 0.5, 2, top - 1), roll=-10)
    sword.add("metal").block((0, 0, 2), (1.4, 0.75, 4), 0.5)
    sword.both.add("gold").limb((0, 0, 4.6, 1.1), (2.2, 0, 7.2, 0.8))
    sword.add("leather").limb((0, 0, 6, 0.9), (0, 0, 9.5, 0.9))
    sword.add("gold").ball((0, 0, 10.2), 1.3)
    boot = rig.pen.at((half * 0.5, 3, top - 1), roll=-4)
    boot.add("wood").limb((0, 0, 0, 2.4), (0, 0, 6.4, 2.1))
    boot.add("wood", 1).limb((0, 0, 3.6, 2.1), (3.2, 0, 7, 2.3))
    boot.add("leather").block((1.6, 0, 8.6), (3.8, 2.3, 0.7), 0.6)
    boot.add("straw").drum((0, 0, 0, 3.2), (0, 0, 2.8, 2.8), 0.5)
    for yaw in (0, 90, 180, 270):
        side = rig.pen.at((0, 0, 0), yaw=yaw).at((0, -half, 0))
        skull = side.at((-half * 0.5, 0.9, 5.8) if not yaw else (-3, 0.9, top * 0.56), roll=-14)
        skull.add("bone").ball((0, 0, 0.6), (3.2, 2.2, 2.8))
        skull.add("bone").block((0, 0, -2), (1.8, 1.6, 1.3), 0.6)
        skull.both.etch("ink").ball((1.25, -2, 0.3), (0.85, 1.2, 0.95))
        _bone(side.at((half * 0.45, 0.2, 5), roll=62).add("bone"))
        for x, z, size in ((0.72, 0.86, 1.1), (-0.74, 0.5, 0.9), (0.76, 0.42, 0.8)):
            side.coat("white", 0.25).ball((half * x, 0, top * z), size)


@part(
    "body",
    weight=0,
    lacks=_BARE,
    shuns=_SPARE,
    arms="none",
    mouth="smile grin",
    horns="none",
    ears="none",
)
def body_cube(rig: Rig) -> None:
    half, top = 12.5 * rig.girth**0.4, 22 + 4 * rig.rise
    rig.pen.block((0, 0, top / 2 - 1), (half, half, top / 2 + 1), 2.6)
    for x, y in around(9, 10):
        rig.pen.add("skin", 1.6).ball((x * half * 1.08, y * half * 1.02, 0), (3.4, 3, 1.9))
    rig.pen.paint("accent", "skin", soft=6).block((0, 0, 0), (30, 30, 7))
    rig.pen.paint("white", "skin", soft=4).block((0, 0, top + 3), (30, 30, 1))
    _remains(rig, half, top)
    rig.set_torso(Torso(4, top - 6, half, half))
    rig.head = rig.pen.at((0, 10 - half, top - 9), 10)
    rig.face = Face(0.2, 0.48, 0.32, mouth=-0.42, top=0.9, side=half / 10)
    rig.shoulder = Shoulder((half, 0, top - 11), 4.4, 2.1, 2.4)


@part(
    "body",
    weight=0,
    lacks=_BARE,
    shuns=f"{_SPARE} arms weapon shield",
    mouth="maw",
    horns="none",
    ears="none",
)
def body_carpet(rig: Rig) -> None:
    half, top = 11.5 * rig.girth**0.4, 27 + 5 * rig.rise
    # Seen from the side: it lies along the floor, rears up, and curls over at the top.
    rear = [(15, 2.6), (11, 0.6), (3, 0.6), (-0.6, 2.4), (-1.6, 6), (0, 12), (0, top - 4)]
    rig.pen.at((0, 0, 0), yaw=90).add("skin").line([*rear, (-1.6, top)], 2.1, 0, half - 2.1)
    edges = rig.pen.both.coat("accent", 0.2)
    edges.block((half, 6, top / 2), (2.6, 14, top))
    rig.pen.coat("accent", 0.2).block((0, 0, top + 1), (half - 2.6, 6, 2.4))
    rig.pen.both.paint("gold").block((half - 2.7, 6, top / 2 - 2), (0.4, 14, top / 2 + 0.8))
    rig.pen.paint("gold").block((0, 0, top - 1.5), (half - 2.5, 6, 0.4))
    for x in (-5, 0, 5):
        rig.pen.at((x, -2, 5.4)).coat("gold", 0.25).plate(star(2.4, 2, 0.8), 0.05, 0, 3)
    rig.pen.at((0, 2.4, top * 0.56)).coat("gold", 0.25).plate(star(6.5, 4, 0.5), 0.05, 0, 1.2)
    for step in range(-3, 4):
        x = step * (half - 1.4) / 3
        tassel = rig.pen.add("straw")
        tassel.limb((x, -1.8, top + 1, 1.2), (x * 1.16, -3.4, top + 5.4 - abs(step) * 0.2, 0.8))
        tassel.limb((x, 15.5, 2.8, 1.2), (x * 1.1, 18.5, 6, 0.8))
    rig.set_torso(Torso(6, top - 8, half * 0.6, 2))
    rig.head = rig.pen.at((0, 1.7, top - 13), 8)
    rig.face = Face(0.78, 0.5, 0.4, mouth=-0.34, mouth_width=0.95, top=1.8, side=half / 8)
    rig.shoulder = Shoulder((half, 0, top - 14), 4, 1.8, 2)


@part(
    "body", weight=0, lacks="head outfit", hat="toadstool", horns="none", ears="none", hair="none"
)
def body_stalk(rig: Rig) -> None:
    g, top = rig.girth**0.5, 19 + 5 * rig.rise
    rig.pen.limb((0, 0.5, 6.5, 8 * g), (0, 0, top - 5, 6.8 * g))
    rig.legs.both.add("lid", 0.6).ball((4.6 * g, -3.4, 0.6), (3.4, 5, 2.8))
    rig.set_torso(Torso(3, top - 11, 7.6 * g, 7.6 * g))
    rig.head = rig.pen.at((0, 0, top - 7), 10 * g, pitch=-5)
    rig.face = Face(-0.06, 0.3, 0.24, mouth=-0.5, mouth_width=0.3, top=0.9, side=0.7)
    rig.shoulder = Shoulder((7 * g, -0.5, top - 12.5), 3.6, 1.6, 2)
