"""The heads of furry and hoofed animals."""

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Face, Point, Rig


def _nose(rig: Rig, z: float, size: float, tone: str = "ink") -> None:
    nose = rig.head.at((0, rig.head.front(0, z), z), size).add(tone)
    nose.ball((0, 0.1, 0.12), (1, 0.66, 0.56))
    nose.ball((0, 0.1, -0.16), 0.56)


def nostrils(rig: Rig, way: Point, size: float, inside: Point = (0, -0.8, -0.3)) -> None:
    """A pair of them, where a line from inside the snout comes out."""
    rig.head.both.carve("mouth", 0.4).ball(rig.head.surface(inside, way), size)


def throat(rig: Rig, y: float, z: float, radius: float) -> None:
    """Slopes a snout's underside down to the neck, since a chin that hangs needs a strut."""
    rig.head.add("skin", 1).limb((0, 0, -0.85, 0.5), (0, y, z, radius))


def _whiskers(rig: Rig, tone: str = "white") -> None:
    y = rig.head.front(0.3, -0.32) + 0.04
    for lift in (0.16, -0.1):
        rig.head.both.wisp(tone).limb((0.36, y, -0.32, 0.036), (1.12, y + 0.04, lift - 0.3, 0.03))


def _jowls(rig: Rig, size: float, tone: str = "white") -> None:
    y = rig.head.front(0, -0.34) + 0.02
    rig.head.both.add(tone, 0.3).ball((size * 0.72, y, -0.34), (size, size * 0.9, size * 0.8))


@part("head", weight=0)
def head_dog(rig: Rig) -> None:
    rig.head.ball((0, 0, 0.04), (0.98, 0.92, 0.92))
    rig.head.add("pale", 0.8).limb((0, -0.45, -0.44, 0.52), (0, -1.02, -0.28, 0.44))
    rig.head.paint("pale", "skin").ball((0, -0.85, 0.2), (0.13, 0.5, 0.75))
    _nose(rig, -0.08, 0.25)
    rig.face = Face(0.26, 0.44, 0.27, mouth=-0.42, mouth_width=0.6, side=0.98)


@part("head", weight=0)
def head_fox(rig: Rig) -> None:
    rig.head.ball((0, 0, 0), (0.98, 0.86, 0.82))
    rig.head.both.limb((0.45, -0.1, -0.3, 0.48), (1.28, 0, -0.14, 0.07))
    rig.head.limb((0, -0.45, -0.34, 0.46), (0, -1.3, -0.14, 0.16))
    chin = rig.head.without((0, -0.9, -0.2), (0, 0.1, 1))
    chin.paint("white", "skin").ball((0, -0.6, -0.2), (1.6, 1.0, 0.75))
    _nose(rig, -0.08, 0.17)
    rig.face = Face(0.2, 0.44, 0.26, mouth=-0.36, mouth_width=0.44, top=0.84, side=1.0)


@part("head", weight=0)
def head_lion(rig: Rig) -> None:
    rig.head.ball((0, 0, 0), (1.04, 0.92, 0.92))
    rig.head.both.limb((0.5, -0.1, -0.4, 0.46), (1.04, -0.1, -0.36, 0.12))
    rig.head.paint("pale", "skin").ball((0, -0.6, -0.66), (1.3, 0.7, 0.42))
    _jowls(rig, 0.27, "bone")
    rig.head.add("skin", 0.6).limb((0, -0.76, 0.15, 0.16), (0, -1.0, -0.1, 0.18))
    _nose(rig, -0.14, 0.22, "leather")
    rig.face = Face(0.22, 0.45, 0.26, mouth=-0.58, mouth_width=0.62, top=0.92)


@part("head", weight=0)
def head_rabbit(rig: Rig) -> None:
    rig.head.ball((0, 0, 0.04), (0.92, 0.88, 0.9))
    rig.head.both.add("skin", 1).ball((0.46, -0.24, -0.38), (0.6, 0.56, 0.5))
    rig.head.paint("pale", "skin").ball((0, -0.7, -0.62), (1.1, 0.75, 0.5))
    _jowls(rig, 0.18)
    _nose(rig, -0.17, 0.14, "tongue")
    _whiskers(rig)
    rig.face = Face(0.16, 0.44, 0.27, mouth=-0.52, mouth_width=0.44, top=0.92, side=0.95)


@part("head", weight=0)
def head_seal(rig: Rig) -> None:
    rig.head.add("skin", 3).ball((0, 0, 0), (0.98, 0.95, 0.92))
    _jowls(rig, 0.29, "pale")
    _nose(rig, -0.1, 0.19)
    _whiskers(rig, "ink")
    rig.face = Face(0.26, 0.44, 0.26, mouth=-0.58, mouth_width=0.6, top=0.92, side=0.98)


@part("head", weight=0)
def head_horse(rig: Rig) -> None:
    rig.head.ball((0, 0.05, 0.1), (0.8, 0.86, 0.84))
    rig.head.limb((0, -0.2, -0.1, 0.68), (0, -1.12, -0.3, 0.45))
    throat(rig, -1.1, -0.34, 0.43)
    rig.head.add("accent", 0.5).ball((0, -1.24, -0.28), (0.52, 0.48, 0.47))
    nostrils(rig, (0.6, -1, 0.55), 0.09, (0, -1.22, -0.26))
    rig.face = Face(0.38, 0.48, 0.29, mouth=-0.45, mouth_width=0.5, top=0.92, side=0.8)


@part("head", weight=0)
def head_cow(rig: Rig) -> None:
    rig.head.ball((0, 0, 0.1), (0.9, 0.86, 0.86))
    throat(rig, -0.6, -0.5, 0.46)
    rig.head.add("accent", 0.5).ball((0, -0.7, -0.44), (0.82, 0.66, 0.52))
    nostrils(rig, (0.55, -1, 0.45), 0.12, (0, -0.7, -0.44))
    rig.face = Face(0.34, 0.42, 0.26, mouth=-0.6, mouth_width=0.6, top=0.94, side=0.9)


@part("head", weight=0)
def head_pig(rig: Rig) -> None:
    rig.head.ball((0, 0, 0), (1.05, 0.92, 0.9))
    rig.head.both.add("accent", 0.4).drum((0.08, -0.5, -0.26, 0.34), (0.08, -1.2, -0.14, 0.32), 0.1)
    rig.head.both.carve("mouth", 0.6).ball((0.15, -1.2, -0.13), (0.075, 0.2, 0.13))
    rig.face = Face(0.28, 0.48, 0.23, mouth=-0.6, mouth_width=0.46, top=0.9)


@part("head", weight=0)
def head_deer(rig: Rig) -> None:
    rig.head.ball((0, 0, 0.08), (0.86, 0.84, 0.84))
    rig.head.limb((0, -0.3, -0.22, 0.6), (0, -1.04, -0.3, 0.36))
    throat(rig, -0.96, -0.32, 0.33)
    rig.head.paint("pale", "skin").ball((0, -1.2, -0.55), (0.6, 0.55, 0.5))
    _nose(rig, -0.2, 0.18)
    rig.face = Face(0.26, 0.46, 0.27, mouth=-0.45, mouth_width=0.4, top=0.9, side=0.86)


@part("head", weight=0)
def head_elephant(rig: Rig) -> None:
    rig.head.ball((0, 0, 0.04), (0.96, 0.92, 0.96))
    trunk = (0, -0.5, -0.4, 0.5), (0, -1.1, -0.34, 0.36), (0, -1.52, 0.04, 0.27)
    rig.head.curve(*trunk, (0, -1.52, 0.58, 0.22), (0, -1.8, 0.98, 0.22))
    rig.head.carve("tongue", 0.4).ball((0, -1.93, 1.15), 0.15)
    rig.face = Face(0.3, 0.48, 0.24, mouth=-0.66, mouth_width=0.62, top=0.98, side=0.95)


@part("head", weight=0)
def head_hippo(rig: Rig) -> None:
    rig.head.ball((0, 0.1, 0.16), (0.8, 0.78, 0.78))
    rig.head.add("skin", 1).block((0, -0.72, -0.42), (0.88, 0.8, 0.6), 0.56)
    rig.head.limb((0, 0, -0.7, 0.6), (0, -0.9, -0.55, 0.52))
    rig.head.both.add("skin", 0.8).ball((0.38, -1.12, 0.14), 0.2)
    rig.head.paint("pale", "skin", soft=3).ball((0, -1.3, -0.7), (1, 0.7, 0.6))
    nostrils(rig, (0, -0.8, 1), 0.11, (0.38, -1.12, 0.1))
    rig.face = Face(0.52, 0.38, 0.23, mouth=-0.52, mouth_width=0.92, top=0.94, side=0.78)


@part("head", weight=0)
def head_rhino(rig: Rig) -> None:
    rig.head.ball((0, 0.05, 0.05), (0.86, 0.86, 0.84))
    rig.head.limb((0, -0.3, -0.26, 0.68), (0, -1.06, -0.36, 0.54))
    throat(rig, -1, -0.44, 0.46)
    horn = rig.head.add("bone")
    horn.curve((0, -1.14, -0.02, 0.32), (0, -1.5, 0.5, 0.2), (0, -1.36, 1.15, 0.05))
    horn.limb((0, -0.68, 0.36, 0.19), (0, -0.82, 0.8, 0.06))
    nostrils(rig, (0.6, -1, 0.2), 0.08, (0, -1.06, -0.3))
    rig.face = Face(0.3, 0.56, 0.23, mouth=-0.56, mouth_width=0.6, top=0.88, side=0.86)


@part("head", weight=0)
def head_monkey(rig: Rig) -> None:
    rig.head.ball((0, 0, 0.04), (0.98, 0.92, 0.94))
    rig.head.both.paint("accent", "skin").ball((0.32, -0.8, 0.16), (0.44, 0.5, 0.48))
    rig.head.add("accent", 0.5).ball((0, -0.56, -0.38), (0.68, 0.56, 0.44))
    nostrils(rig, (0.2, -1, 0.45), 0.055, (0, -0.6, -0.38))
    rig.face = Face(0.18, 0.34, 0.24, mouth=-0.48, mouth_width=0.52, side=0.98)


@part("head", weight=0)
def head_ape(rig: Rig) -> None:
    rig.head.limb((0, 0, -0.1, 0.96), (0, 0.2, 0.66, 0.56))
    rig.head.paint("accent", "skin").ball((0, -0.85, 0.05), (0.72, 0.5, 0.5))
    rig.head.add("accent", 0.5).ball((0, -0.6, -0.46), (0.74, 0.58, 0.5))
    rig.head.both.add("accent", 0.4).ball((0.14, -1.0, -0.12), 0.18)
    rig.head.both.add("skin", 0.6).limb((0, -0.8, 0.38, 0.15), (0.58, -0.6, 0.46, 0.15))
    nostrils(rig, (0.1, -1, 0), 0.1, (0.14, -1, -0.12))
    rig.face = Face(0.18, 0.35, 0.19, mouth=-0.58, mouth_width=0.56, top=1.15, side=0.92)


@part("head", weight=0)
def head_koala(rig: Rig) -> None:
    rig.head.ball((0, 0, 0), (1.1, 0.9, 0.88))
    rig.head.paint("pale", "skin").ball((0, -0.8, -0.7), (0.6, 0.5, 0.35))
    rig.head.add("ink").limb((0, -0.8, 0.06, 0.2), (0, -0.82, -0.2, 0.26))
    rig.face = Face(0.12, 0.54, 0.2, mouth=-0.58, mouth_width=0.3, top=0.88, side=1.08)


@part("head", weight=0)
def head_sloth(rig: Rig) -> None:
    rig.head.ball((0, 0, 0), (1.06, 0.92, 0.88))
    rig.head.paint("bone", "skin").ball((0, -0.8, -0.06), (0.92, 0.62, 0.66))
    rig.head.both.paint("leather", "bone").line([(0.38, 0.1), (0.9, -0.16)], 0.21, -0.7, 0.4)
    _nose(rig, -0.12, 0.21)
    rig.face = Face(0.1, 0.42, 0.17, mouth=-0.42, mouth_width=0.5, top=0.88)
