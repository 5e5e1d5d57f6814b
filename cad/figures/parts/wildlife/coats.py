"""The markings of particular animals."""

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Rig, around


@part("markings", weight=0)
def markings_barred(rig: Rig) -> None:
    """A tiger's or a zebra's stripes: down the flanks, round the legs and in from the cheeks."""
    torso = rig.torso
    bar = rig.pen.paint("trim", "skin")
    for y in range(int(torso.y + 2), int(4 - torso.y), 3):
        bar.at((0, y, torso.neck), pitch=-8).ball(
            (0, 0, 0), (torso.width + 9, 0.85, torso.width * 1.9)
        )
    for z in range(4, int(rig.head.altitude + 4), 3):
        if z < torso.waist:
            bar.block((0, 0, z), (16, 16, 0.55))
        elif z > torso.neck:
            bar.block((0, 11 - torso.y, z), (9, 9, 0.6))
        if torso.neck - 3 < z < rig.head.altitude - rig.head.size * 0.7:
            bar.block((0, torso.y - 3, z), (7, 5, 0.6))
    face = rig.head.paint("trim", "skin", "pale")
    for up in (-0.3, 0, 0.3):
        face.both.ball((rig.face.side + 0.1, 0, up), (0.5, 1.1, 0.08))
    for back, up in around(4, -42, 40):
        brow = face.aimed((0, back * 0.9, up * rig.face.top), (0, back, up))
        brow.ball((0, 0, 0), (0.4, 0.07, 0.4))


@part("markings", weight=0)
def markings_bands(rig: Rig) -> None:
    for y in (-2.4, 2.8, 8):
        rig.pen.paint("trim", "skin", "pale").block((0, y, rig.torso.waist + 4), (12, 1.3, 14))


def _eye_patches(rig: Rig, tone: str, size: float, roll: float = 0) -> None:
    face = rig.face
    patch = rig.head.both.at((face.apart, -0.75, face.eyes - 0.04), roll=roll)
    patch.paint(tone, "skin").ball((0, 0, 0), (size, 0.6, size * 1.2))


@part("markings", weight=0)
def markings_panda(rig: Rig) -> None:
    torso = rig.torso
    _eye_patches(rig, "trim", 0.33, -28)
    black = rig.pen.paint("trim", "skin", "pale", "lid")
    black.both.ball((torso.width, -2, 1), (4.6, 10, 7.4))
    black.block((0, 0, torso.neck - 4.8), (14, 14, 2.8))


@part("markings", weight=0)
def markings_tuxedo(rig: Rig) -> None:
    torso = rig.torso
    _eye_patches(rig, "white", 0.42)
    rig.head.paint("white", "skin").ball((0, -0.8, -0.5), (0.7, 0.6, 0.6))
    rig.pen.paint("white", "skin", "pale").ball(
        (0, torso.y - torso.depth, torso.height(0.42)), (torso.width * 0.8, torso.depth, 10)
    )


@part("markings", weight=0)
def markings_discs(rig: Rig) -> None:
    """An owl's face."""
    _eye_patches(rig, "bone", 0.5)


@part("markings", weight=0)
def markings_hooded(rig: Rig) -> None:
    """The whole head in the trim colour."""
    rig.head.paint("trim", "skin").ball((0, -0.2, 0.1), 1.25)


@part("markings", weight=0)
def markings_orca(rig: Rig) -> None:
    rig.head.both.paint("white", "skin").ball((0.85, 0.2, 0.36), (0.4, 0.4, 0.2))


@part("markings", weight=0)
def markings_streak(rig: Rig) -> None:
    """A white line from the nose to the tail."""
    rig.head.paint("white", "skin").block((0, 0, 0.6), (0.13, 1.5, 0.7))
    rig.pen.paint("white", "skin").block((0, rig.torso.y + 12, rig.torso.neck + 6), (2.2, 8, 9))
    rig.rump.paint("white", "lid").ball((-12, 2, 16), (4, 12, 14))


@part("chest", weight=0)
def chest_pouch(rig: Rig) -> None:
    """With a joey in it."""
    z = rig.torso.height(0.2)
    pouch = rig.pen.at((0, rig.pen.front(0, z), z))
    pouch.without((0, 0, 1), (0, 0, 1)).add("pale").ball((0, 1.4, 0), (4.6, 3.8, 5.4))
    joey = pouch.at((0, -0.8, 2.8), 2.5)
    joey.add("skin").ball((0, 0, 0), 1)
    joey.both.add("skin").limb((0.45, 0.2, 0.7, 0.3), (0.9, 0.3, 1.5, 0.3))
    joey.both.etch("ink").ball((0.4, -0.85, 0.2), 0.2)
    joey.add("ink").ball((0, -1, -0.15), 0.18)


@part("markings", weight=0)
def markings_balaclava(rig: Rig) -> None:
    """Cloth over all but the eyes."""
    z = rig.face.eyes
    rig.head.coat("accent", 0.3).ball((0, 0, 0), (1.3, 1.3, 1.25))
    rig.head.carve("skin", 0.3).line([(-0.45, z), (0.45, z)], 0.28, -0.9, 0.4)
    band = rig.head.at((0, 0, z + 0.44), pitch=-10)
    band.coat("trim", 0.4).drum((0, 0, -0.06, 1.3), (0, 0, 0.16, 1.3))
    for rise in (0.5, 0.1):
        band.add("trim").limb((-0.75, 0.5, 0, 0.12), (-1.3, 0.7, 0.3 + rise, 0.13))
