"""Heads, of radius about 1. Each says where its face goes."""

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Face, Rig, around


def throat(rig: Rig, y: float, radius: float) -> None:
    """Slopes a wide jaw down into the chest, unless it is one of several, on necks."""
    if rig.count("head", 1) == 1:
        rig.head.add("skin", 0.8).limb((0, 0.05, -1.15, 0.34), (0, y, -0.5, radius))


@part("head")
def head_round(rig: Rig) -> None:
    rig.head.ball((0, 0, 0), (1.06, 0.95, 0.96))
    rig.head.ball((0, -0.12, -0.3), (1.0, 0.82, 0.62))


@part("head")
def head_egg(rig: Rig) -> None:
    rig.head.limb((0, -0.04, -0.1, 0.95), (0, 0.05, 0.5, 0.74))
    rig.face = Face(eyes=0.32, apart=0.37, mouth=-0.36, mouth_width=0.48, top=1.18, side=0.9)


@part("head")
def head_frog(rig: Rig) -> None:
    throat(rig, -0.1, 0.72)
    rig.head.ball((0, -0.1, -0.18), (1.25, 1.0, 0.74))
    rig.head.both.ball((0.55, -0.18, 0.42), 0.47)
    rig.head.ball((0, 0.1, 0.15), (0.9, 0.8, 0.65))
    rig.face = Face(eyes=0.46, apart=0.55, mouth=-0.28, mouth_width=0.8, top=0.82, side=1.12)


@part("head", "bulk")
def head_jaw(rig: Rig) -> None:
    throat(rig, -0.2, 0.72)
    rig.head.ball((0, 0.02, 0.2), (0.88, 0.86, 0.8))
    rig.head.block((0, -0.2, -0.44), (1.02, 0.88, 0.52), 0.48)
    rig.head.add("lid", 0.6).ball((0, -0.92, 0.03), (0.21, 0.18, 0.13))
    rig.face = Face(0.36, 0.37, 0.27, mouth=-0.45, mouth_width=0.66, top=0.98, side=0.9)


@part("head")
def head_snout(rig: Rig) -> None:
    throat(rig, -0.36, 0.6)
    rig.head.ball((0, 0.05, 0.08), (0.96, 0.92, 0.9))
    rig.head.at((0, -0.54, -0.36), pitch=-8).block((0, 0, 0), (0.76, 0.84, 0.5), 0.48)
    rig.head.ball((0, -0.32, -0.62), (0.66, 0.7, 0.5))
    rig.head.add("skin", 0.8).both.ball((0.27, -1.06, 0.1), 0.17)
    rig.head.etch("ink").both.ball((0.28, -1.2, 0.16), 0.075)
    # The mouth is wider than the snout, so that it wraps round and leaves no thin cheek.
    rig.face = Face(0.45, 0.46, 0.3, mouth=-0.34, mouth_width=0.86, top=0.96, side=0.96)


@part("head")
def head_muzzle(rig: Rig) -> None:
    throat(rig, -0.42, 0.46)
    rig.head.ball((0, 0, 0.04), (1.02, 0.92, 0.92))
    rig.head.both.limb((0.5, -0.15, -0.35, 0.5), (1.14, -0.05, -0.22, 0.1))
    rig.head.add("pale", 0.8).ball((0, -0.68, -0.36), (0.62, 0.6, 0.48))
    rig.head.add("ink").ball((0, -1.17, -0.06), (0.2, 0.15, 0.13))
    rig.face = Face(0.32, 0.44, 0.29, mouth=-0.46, mouth_width=0.42)


@part("head", "bulk")
def head_hog(rig: Rig) -> None:
    throat(rig, -0.2, 0.66)
    rig.head.ball((0, 0, 0.08), (0.98, 0.92, 0.88))
    rig.head.ball((0, -0.2, -0.38), (1.06, 0.86, 0.6))
    rig.head.add("pale", 0.5).both.drum((0.1, -0.6, -0.1, 0.3), (0.1, -1.24, 0, 0.26), 0.1)
    rig.head.carve("mouth", 0.6).both.ball((0.14, -1.22, 0), (0.075, 0.2, 0.11))
    rig.face = Face(0.42, 0.46, 0.26, mouth=-0.54, mouth_width=0.58)


@part("head", weight=0.4)
def head_skull(rig: Rig) -> None:
    bone = rig.head.add("skin" if rig.words["body"] == "skeleton" else "bone", 1.0)
    bone.ball((0, 0, 0.16), (1.04, 0.96, 0.88))
    bone.block((0, -0.3, -0.55), (0.62, 0.56, 0.42), 0.3)
    bone.both.ball((0.62, -0.5, -0.24), 0.27)
    rig.head.carve("ink", 0.6).plate([(-0.08, -0.27), (0, -0.12), (0.08, -0.27)], 0.03, -1, 0.5)
    rig.face = Face(0.16, 0.43, 0.31, mouth=-0.6, mouth_width=0.46, top=1.02)


@part("head", weight=0.3)
def head_box(rig: Rig) -> None:
    rig.head.add("skin", 0.5).block((0, 0, 0), (1.05, 0.84, 0.86), 0.26)
    rig.head.carve("pale", 0.3).block((0, -0.9, 0), (0.86, 0.3, 0.68), 0.16)
    rig.face = Face(0.22, 0.42, 0.29, mouth=-0.38, top=0.9)


@part("head", weight=0.3)
def head_dome(rig: Rig) -> None:
    rig.head.add("skin", 0.5).ball((0, 0, 0.08), 0.96)
    rig.head.add("skin", 0.2).drum((0, 0, -0.85, 0.9), (0, 0, 0.08, 0.96), 0.12)
    rig.head.coat("metal", 0.4).block((0, 0, -0.5), (1.2, 1.2, 0.36))
    rig.face = Face(0.26, 0.38, 0.29, mouth=-0.48, top=1.0, side=0.96)


@part("head", weight=0.25)
def head_pumpkin(rig: Rig) -> None:
    for x, y in around(9, 180):
        rig.head.add("skin", 0.35).ball((0.5 * x, 0.4 * y, 0), (0.66, 0.64, 0.9))
    if not rig.has("hat"):
        rig.head.add("leaf", 0.6).curve((0, 0, 0.7, 0.22), (0, 0, 1.1, 0.13), (0.2, 0, 1.3, 0.13))
    rig.face = Face(0.22, 0.45, 0.3, mouth=-0.34, mouth_width=0.66, top=0.9, side=1.14)


@part("head", weight=0.05)
def head_human(rig: Rig) -> None:
    rig.head.add("skin", 0.6).ball((0, 0, 0.04), (1.0, 0.93, 0.94))
    rig.head.ball((0, -0.16, -0.34), (0.88, 0.74, 0.6))
    rig.head.add("skin", 0.5).ball((0, -0.96, -0.2), (0.13, 0.14, 0.12))
    rig.head.paint("tongue", "skin", soft=1.5).both.ball((0.62, -0.78, -0.34), 0.07)
    rig.face = Face(0.05, 0.39, 0.25, mouth=-0.52, mouth_width=0.32, side=1.0)


@part("head", weight=0.05)
def head_rock(rig: Rig) -> None:
    stone = rig.head.add("skin", 0.4)
    stone.drum((0, 0.05, -1.4, 0.4), (0, -0.2, -0.8, 0.9), 0.1)
    stone.at((0, 0, 0.15), roll=4).block((0, 0, 0), (0.88, 0.85, 0.8), 0.26)
    stone.at((0, -0.2, -0.5), pitch=-6, roll=-3).block((0, 0, 0), (1.0, 0.85, 0.42), 0.2)
    stone.at((-0.2, 0.1, 0.75), roll=-14, yaw=25).block((0, 0, 0), (0.55, 0.55, 0.3), 0.14)
    rig.face = Face(0.32, 0.42, 0.3, mouth=-0.48, mouth_width=0.68, top=1.0, side=0.95)
