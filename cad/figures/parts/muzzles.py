"""The heads of particular animals and monsters. They are never chosen at random."""

from cad.figures.parts.heads import throat
from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Face, Rig


def _whiskers(rig: Rig, x: float, y: float, z: float) -> None:
    for lift in (0.3, 0.04):
        rig.head.both.wisp("white").limb((x, y, z, 0.05), (x + 0.72, y + 0.2, z + lift, 0.035))


@part("head", weight=0)
def head_rat(rig: Rig) -> None:
    rig.head.ball((0, 0.05, 0), (0.95, 0.88, 0.86))
    rig.head.limb((0, -0.3, -0.26, 0.62), (0, -1.2, -0.02, 0.22))
    rig.head.limb((0, -0.2, -0.8, 0.36), (0, -1.14, -0.08, 0.24))
    rig.head.add("accent").ball((0, -1.36, 0.1), (0.2, 0.17, 0.16))
    _whiskers(rig, 0.3, -1.0, -0.16)
    rig.face = Face(0.32, 0.44, 0.3, mouth=-0.48, mouth_width=0.4, top=0.86, side=0.9)


@part("head", weight=0)
def head_wolf(rig: Rig) -> None:
    rig.head.ball((0, 0.05, 0.06), (0.92, 0.88, 0.84))
    for x, z in ((1.25, 0.02), (1.12, -0.45)):
        rig.head.both.add("skin", 0.6).limb((0.4, 0, -0.36, 0.46), (x, 0.12, z, 0.07))
    rig.head.add("pale", 0.9).limb((0, -0.45, -0.36, 0.52), (0, -1.22, -0.1, 0.33))
    rig.head.add("pale", 0.9).limb((0, 0, -1.0, 0.48), (0, -1.0, -0.42, 0.36))
    rig.head.paint("dark", "skin", "pale", soft=1.2).ball((0, -0.7, 0.45), (0.16, 0.9, 0.5))
    rig.head.add("ink").ball((0, -1.44, 0.14), (0.21, 0.17, 0.15))
    rig.face = Face(0.36, 0.44, 0.27, mouth=-0.4, mouth_width=0.56, top=0.9, side=0.95)


@part("head", weight=0)
def head_bear(rig: Rig) -> None:
    rig.head.ball((0, 0, 0), (1.06, 0.94, 0.92))
    rig.head.add("pale", 0.6).ball((0, -0.72, -0.34), (0.56, 0.56, 0.48))
    rig.head.add("ink").ball((0, -1.18, -0.06), (0.24, 0.16, 0.15))
    rig.face = Face(0.3, 0.46, 0.27, mouth=-0.46, mouth_width=0.38, top=0.92)


@part("head", weight=0)
def head_cat(rig: Rig) -> None:
    rig.head.ball((0, 0, 0), (1.08, 0.9, 0.88))
    rig.head.both.limb((0.5, -0.1, -0.35, 0.46), (1.16, 0, -0.26, 0.08))
    rig.head.both.add("white", 0.4).ball((0.18, -0.78, -0.34), (0.27, 0.22, 0.22))
    rig.head.add("tongue").ball((0, -0.98, -0.16), (0.13, 0.1, 0.09))
    _whiskers(rig, 0.42, -0.82, -0.36)
    rig.face = Face(0.18, 0.45, 0.3, mouth=-0.5, mouth_width=0.36, top=0.88)


@part("head", weight=0)
def head_goblin(rig: Rig) -> None:
    rig.head.ball((0, 0, 0.04), (1.08, 0.92, 0.88))
    rig.head.ball((0, -0.2, -0.4), (0.86, 0.72, 0.52))
    rig.head.add("lid", 0.6).limb((0, -0.78, -0.14, 0.21), (0, -1.2, 0.14, 0.09))
    rig.face = Face(0.22, 0.46, 0.3, mouth=-0.5, mouth_width=0.58, top=0.92, side=1.12)


@part("head", weight=0)
def head_troll(rig: Rig) -> None:
    throat(rig, -0.2, 0.72)
    rig.head.ball((0, 0.05, 0.24), (0.82, 0.82, 0.8))
    rig.head.block((0, -0.2, -0.5), (1.0, 0.86, 0.5), 0.48)
    rig.head.add("lid", 0.6).limb((0, -0.72, 0.3, 0.14), (0, -1.16, -0.04, 0.29))
    rig.head.add("dark").ball((0.2, -1.28, 0.12), 0.08)
    rig.face = Face(0.42, 0.38, 0.24, mouth=-0.58, mouth_width=0.72, top=1.02, side=0.92)


@part("head", weight=0)
def head_dragon(rig: Rig) -> None:
    rig.head.ball((0, 0.1, 0.1), (0.92, 0.9, 0.86))
    rig.head.at((0, -0.78, -0.26), pitch=-10).block((0, 0, 0), (0.64, 0.98, 0.48), 0.42)
    rig.head.limb((0, -0.1, -0.8, 0.48), (0, -1.1, -0.42, 0.46))
    if rig.count("head", 1) == 1:
        rig.head.limb((0, 0.05, -1.25, 0.44), (0, -1.1, -0.42, 0.46))
    rig.head.add("skin", 0.8).both.ball((0.3, -1.42, 0.28), 0.2)
    rig.head.etch("ink").both.ball((0.32, -1.58, 0.33), 0.09)
    rig.head.add("bone").limb((0, -1.15, 0.2, 0.14), (0, -1.2, 0.58, 0.05))
    rig.face = Face(0.52, 0.5, 0.28, mouth=-0.26, mouth_width=0.76, top=0.96, side=0.92)
