"""Mouths. Most are carved into whatever face is there, so they wrap round a snout."""

from collections.abc import Sequence
from math import copysign

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Point, Rig, around

# Mouths are drawn from the front, through this slab of the head.
_Y, _DEPTH = -1.1, 0.72


def _open(rig: Rig, wide: float, tall: float, curl: float = 0.08, tongue: bool = True) -> float:
    """Carves a mouth whose corners curl up. Returns the height of the upper lip."""
    half, lip = rig.face.mouth_width * wide, rig.face.mouth + tall * 0.4
    upper = [(half * x, lip + curl * x * x) for x in (-1, -0.5, 0, 0.5, 1)]
    lower = [(half * x, lip + curl * x * x + tall * z) for x, z in around(7, 110, 250)]
    rig.head.carve("mouth", 1.1).plate(upper + lower, 0.03, _Y, _DEPTH)
    if tongue:
        rig.head.paint("tongue", "mouth").ball((0, _Y, lip - tall), (half * 0.55, 1, tall * 0.45))
    return lip


def _teeth(rig: Rig, roots: Sequence[Point], length: float, radius: float) -> None:
    """Mirrored teeth from points on a lip: down, or up if the length is negative."""
    for x, z in roots:
        # They are raised from the back of the mouth, so that their points stay sharp in print.
        root = z - copysign(0.01, length)
        tooth = [(x - radius, root), (x + radius, root), (x, z - length - copysign(0.04, length))]
        rig.head.both.coat("white", 0.95).plate(tooth, 0.012, _Y, _DEPTH)


@part("mouth", weight=2)
def mouth_fangs(rig: Rig) -> None:
    lip = _open(rig, 0.95, 0.34)
    _teeth(rig, [(rig.face.mouth_width * 0.55, lip)], 0.22, 0.1)


@part("mouth", weight=2)
def mouth_roar(rig: Rig) -> None:
    half, lip = rig.face.mouth_width, _open(rig, 0.98, 0.38, 0.05)
    _teeth(rig, [(half * 0.22, lip), (half * 0.64, lip)], 0.13, 0.09)
    _teeth(rig, [(half * 0.45, lip - 0.32)], -0.09, 0.08)


@part("mouth", weight=1.5)
def mouth_grin(rig: Rig) -> None:
    """The upper teeth stand out from the lower, as a line between them is too fine to print."""
    half, z = rig.face.mouth_width, rig.face.mouth

    def along(x: float, up: float = 0) -> Point:
        return half * x, z - 0.05 + 0.17 * x * x + up

    smile = [along(x) for x in (-0.9, -0.6, -0.2, 0.2, 0.6, 0.9)]
    zigzag = [along(0.31 * step, 0.14 if step % 2 else -0.12) for step in range(-3, 4)]
    gum = [along(x, 0.15) for x in (0.96, 0.6, 0.2, -0.2, -0.6, -0.96)]
    rig.head.carve("mouth", 1.2).line(smile, 0.19, _Y, _DEPTH)
    rig.head.paint("white", "mouth").line(smile, 0.155, _Y, _DEPTH)
    rig.head.coat("white", 1.05).plate(zigzag + gum, 0.005, _Y, _DEPTH)
    rig.head.paint("mouth", "white").line(zigzag, 0.025, _Y, _DEPTH)


@part("mouth", "bulk")
def mouth_tusks(rig: Rig) -> None:
    x, z = rig.face.mouth_width * 0.72, rig.face.mouth
    y = rig.head.front(x, z - 0.14)
    _open(rig, 0.95, 0.2, -0.05, tongue=False)
    rig.head.add("bone").both.curve(
        (x, y + 0.14, z - 0.16, 0.14), (x + 0.08, y - 0.06, z + 0.06, 0.13),
        (x + 0.14, y - 0.14, z + 0.38, 0.04),
    )  # fmt: skip
    _teeth(rig, [(x * 0.3, z - 0.11)], -0.07, 0.075)


@part("mouth", weight=0.6)
def mouth_smile(rig: Rig) -> None:
    half, z = rig.face.mouth_width * 0.75, rig.face.mouth
    smile = [(half * x, z + 0.12 + 0.2 * low) for x, low in around(7, 115, 245)]
    rig.head.carve("mouth", 0.7).line(smile, 0.05, _Y, _DEPTH)


@part("mouth", weight=0.5)
def mouth_laugh(rig: Rig) -> None:
    lip = _open(rig, 0.95, 0.24, 0.07)
    rig.head.paint("white", "mouth").block((0, _Y, lip + 0.06), (1, _DEPTH, 0.1))


@part("mouth", weight=0)
def mouth_chuckle(rig: Rig) -> None:
    _open(rig, 0.68, 0.36, 0.07)


@part("mouth", weight=0.5)
def mouth_frown(rig: Rig) -> None:
    half, z = rig.face.mouth_width * 0.8, rig.face.mouth
    frown = [(half * x, z - 0.13 + 0.17 * high) for x, high in around(7, -65, 65)]
    rig.head.carve("mouth", 0.6).line(frown, 0.045, _Y, _DEPTH)


@part("mouth")
def mouth_tongue(rig: Rig) -> None:
    z = rig.face.mouth
    y, chin = rig.head.front(0.05, z - 0.1), rig.head.front(0.1, z - 0.34)
    lip = _open(rig, 0.95, 0.3, tongue=False)
    _teeth(rig, [(rig.face.mouth_width * 0.62, lip)], 0.12, 0.08)
    for x in (0, 0.14):
        rig.head.add("tongue", 0.25).curve(
            (x, y + 0.15, z - 0.06, 0.11), (x + 0.02, y - 0.04, z - 0.1, 0.11),
            (x + 0.05, chin + 0.03, z - 0.32, 0.12),
        )  # fmt: skip


@part("mouth", weight=0.6)
def mouth_buck_teeth(rig: Rig) -> None:
    y = rig.head.front(0.1, rig.face.mouth + 0.08)
    lip = _open(rig, 0.8, 0.26)
    rig.head.add("white", 0.2).both.block((0.105, y + 0.1, lip - 0.09), (0.09, 0.1, 0.13), 0.04)


@part("mouth", weight=0.3)
def mouth_beak(rig: Rig) -> None:
    z = rig.face.mouth + 0.16
    beak = rig.head.at((0, rig.head.front(0, z), z))
    beak.add("beak").limb((0, 0.16, -0.3, 0.26), (0, -0.24, -0.1, 0.1))
    beak.add("beak").curve((0, 0.1, 0, 0.33), (0, -0.32, 0.12, 0.2), (0, -0.46, 0.1, 0.08))
    beak.etch("mouth", "beak", depth=0.3).line(
        [(-0.4, -0.1), (0, -0.17), (0.4, -0.1)], 0.02, -0.1, 0.3
    )


@part("mouth", weight=0.3)
def mouth_mandibles(rig: Rig) -> None:
    z = rig.face.mouth
    y = rig.head.front(0.4, z - 0.1)
    _open(rig, 0.55, 0.22, tongue=False)
    rig.head.add("accent", 0.4).both.curve(
        (0.36, y + 0.16, z - 0.24, 0.17), (0.6, y - 0.14, z + 0.02, 0.15),
        (0.22, y - 0.36, z + 0.3, 0.04),
    )  # fmt: skip


@part("mouth", weight=0.2)
def mouth_grille(rig: Rig) -> None:
    half, z = min(rig.face.mouth_width, 0.55), rig.face.mouth
    rig.head.carve("ink", 0.6).line([(-half + 0.1, z), (half - 0.1, z)], 0.18, _Y, _DEPTH)
    for x in (0.22, 0.66):
        rig.head.coat("white", 0.5).both.block((half * x, _Y, z), (half * 0.14, _DEPTH, 0.11))


@part("mouth", weight=0.3)
def mouth_tendrils(rig: Rig) -> None:
    z = rig.face.mouth + 0.12
    for x, drop in ((0.14, 0.6), (0.42, 0.48)):
        y = rig.head.front(x, z)
        chin = rig.head.touch((x * 1.6, y, z - drop), (0, 0, z - drop))
        rig.head.add("skin", 0.4).both.curve(
            (x, y + 0.1, z, 0.19), (x * 1.15, y - 0.08, z - 0.2, 0.17), (*chin, 0.1)
        )
    rig.head.paint("accent", "skin", soft=1.2).ball((0, y, z - 0.75), (0.8, 0.35, 0.3))


@part("mouth", "ranged")
def mouth_spout(rig: Rig) -> None:
    z = rig.face.mouth
    spout = rig.head.aimed((0, rig.head.front(0, z) + 0.2, z - 0.16), (0, -1, 0.8))
    spout.add("skin", 1.2).drum((0, 0, -0.3, 0.3), (0, 0, 0.42, 0.22), 0.05)
    spout.add("metal").drum((0, 0, 0.3, 0.25), (0, 0, 0.7, 0.3), 0.05)
    spout.cut("ink").ball((0, 0, 0.74), 0.19)
    spout.add("glow").ball((0, 0, 0.54), 0.13)


@part("mouth", weight=0.3)
def mouth_wail(rig: Rig) -> None:
    z = rig.face.mouth - 0.04
    rig.head.carve("mouth", 1.2).plate(
        [(0.2 * x, z + 0.23 * up) for x, up in around(10)], 0.04, _Y, _DEPTH
    )
    rig.head.paint("tongue", "mouth").ball((0, _Y, z - 0.26), (0.18, 1, 0.15))


@part("mouth", weight=0)
def mouth_maw(rig: Rig) -> None:
    half = rig.face.mouth_width
    tall = 0.72 * half
    lip = _open(rig, 1, tall, 0.06)
    _teeth(rig, [(half * x, lip) for x in (0.17, 0.5, 0.8)], 0.3 * tall, 0.15 * half)
    lower = [(half * 0.3, lip - tall * 0.9), (half * 0.62, lip - tall * 0.7)]
    _teeth(rig, lower, -0.2 * tall, 0.12 * half)


@part("mouth", weight=0)
def mouth_needle(rig: Rig) -> None:
    z = rig.face.mouth + 0.14
    needle = rig.head.aimed((0, rig.head.front(0, z) + 0.12, z), (0.1, -1, 0.42))
    needle.add("dark", 0.8).limb((0, 0, 0, 0.26), (0, 0, 0.4, 0.14))
    needle.wisp("metal").limb((0, 0, 0.4, 0.15), (0, 0, 1.8, 0.05))
    needle.add("metal").limb((0, 0, 0.4, 0.15), (0, 0, 0.6, 0.13))
