"""Noses, for a face that has none or wants a better one."""

from typing import TYPE_CHECKING

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Rig

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def _nose(rig: Rig) -> "Pen":
    """A pen on the skin between the eyes and the mouth, of the size that is asked for."""
    z = 0.45 * rig.face.eyes + 0.55 * rig.face.mouth + 0.03
    return rig.head.at((0, rig.head.front(0, z), z), rig.size("nose") ** 1.3)


@part("nose", weight=0)
def nose_round(rig: Rig) -> None:
    nose = _nose(rig).add("lid", 0.4)
    nose.limb((0, 0.06, 0.06, 0.11), (0, -0.15, 0, 0.17))
    nose.both.ball((0.13, -0.03, -0.03), 0.1)


@part("nose", weight=0)
def nose_clown(rig: Rig) -> None:
    _nose(rig).add("tomato").ball((0, -0.1, 0), 0.22)


@part("nose", weight=0)
def nose_pointy(rig: Rig) -> None:
    _nose(rig).add("lid", 0.5).limb((0, 0.05, -0.02, 0.16), (0, -0.46, 0.28, 0.06))


@part("nose", weight=0)
def nose_carrot(rig: Rig) -> None:
    _nose(rig).add("paint-orange").limb((0, 0.05, -0.02, 0.17), (0.05, -0.7, 0.16, 0.05))


@part("nose", weight=0)
def nose_pig(rig: Rig) -> None:
    nose = _nose(rig)
    nose.add("icing").both.drum((0.06, 0.15, -0.04, 0.2), (0.06, -0.2, 0.02, 0.19), 0.06)
    nose.carve("mouth", 0.5).both.ball((0.1, -0.2, 0.02), (0.055, 0.12, 0.09))


@part("nose", weight=0)
def nose_trunk(rig: Rig) -> None:
    _nose(rig).add("skin", 0.8).curve(
        (0, 0.1, 0, 0.24), (0, -0.35, -0.3, 0.2), (0.15, -0.8, -0.2, 0.16), (0.3, -0.9, 0.3, 0.14)
    )
