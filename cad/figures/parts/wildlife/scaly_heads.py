"""The heads of reptiles, dinosaurs and sea creatures."""

from cad.figures.parts.wildlife.mammal_heads import nostrils, throat
from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Face, Rig


def _pale_chin(rig: Rig, z: float, drop: float = 0.72, tone: str = "pale") -> None:
    chin = rig.head.without((0, 0, z), (0, 0, 1))
    chin.paint(tone, "skin").ball((0, -1.1, z), (1.4, 1.9, drop))


@part("head", weight=0)
def head_crocodile(rig: Rig) -> None:
    rig.head.ball((0, 0.05, -0.1), (0.88, 0.85, 0.7))
    rig.head.both.add("skin", 1).ball((0.42, -0.12, 0.48), 0.4)
    rig.head.block((0, -1.1, -0.26), (0.56, 1.1, 0.46), 0.36)
    throat(rig, -1.8, -0.42, 0.32)
    rig.head.both.add("skin", 0.8).ball((0.24, -1.88, 0.2), 0.19)
    nostrils(rig, (0.2, -1, 0.8), 0.09, (0.24, -1.88, 0.2))
    _pale_chin(rig, -0.34)
    rig.face = Face(0.54, 0.44, 0.28, mouth=-0.3, mouth_width=0.8, top=0.72, side=0.88)


@part("head", weight=0)
def head_rex(rig: Rig) -> None:
    rig.head.ball((0, 0.1, 0.06), (0.86, 0.86, 0.92))
    rig.head.block((0, -0.72, -0.16), (0.66, 0.98, 0.66), 0.5)
    rig.head.limb((0, 0, -0.6, 0.6), (0, -1.15, -0.42, 0.46))
    rig.head.both.add("skin", 1).ball((0.46, -0.22, 0.62), 0.34)
    nostrils(rig, (0.45, -1, 0.7), 0.08, (0, -1.1, -0.1))
    _pale_chin(rig, -0.42, 0.6)
    rig.face = Face(0.62, 0.52, 0.25, mouth=-0.34, mouth_width=0.82, top=0.98, side=0.86)


@part("head", weight=0)
def head_gecko(rig: Rig) -> None:
    rig.head.ball((0, 0, 0.06), (0.88, 0.88, 0.86))
    rig.head.ball((0, -0.62, -0.26), (0.76, 0.84, 0.56))
    throat(rig, -0.8, -0.42, 0.38)
    nostrils(rig, (0.35, -1, 0.5), 0.06)
    rig.face = Face(0.38, 0.48, 0.3, mouth=-0.4, mouth_width=0.76, top=0.92, side=0.88)


@part("head", weight=0)
def head_seahorse(rig: Rig) -> None:
    rig.head.ball((0, 0, 0), (0.8, 0.92, 0.88))
    rig.head.limb((0, -0.5, -0.2, 0.44), (0, -1.2, -0.26, 0.23), (0, -1.62, -0.16, 0.28))
    rig.head.carve("mouth", 0.6).ball((0, -1.9, -0.12), 0.16)
    rig.face = Face(0.22, 0.5, 0.29, mouth=-0.55, mouth_width=0.4, top=0.86, side=0.8)


@part("head", weight=0)
def head_shark(rig: Rig) -> None:
    rig.head.add("skin", 1).ball((0, 0.1, -0.04), (0.94, 1.15, 0.98))
    rig.head.add("skin", 2).limb((0, -0.3, 0.16, 0.74), (0, -1.42, 0.36, 0.2))
    _pale_chin(rig, 0.02, 1.3, "white")
    for y in (0.3, 0.5, 0.7):
        rig.head.etch("dark", "skin", "white", depth=0.3).block((0, y, 0.04), (1.2, 0.03, 0.24))
    if rig.count("head", 1) > 1 and not rig.has("hat"):  # they hide the fin on its back
        rig.head.at((0, 0.3, 0.8), yaw=90).plate([(-0.5, 0), (0.45, 0.95), (0.5, 0)], 0.1)
    rig.face = Face(0.44, 0.56, 0.25, mouth=-0.32, mouth_width=0.78, top=0.92, side=0.94)


@part("head", weight=0)
def head_dolphin(rig: Rig) -> None:
    rig.head.add("skin", 1).ball((0, 0.05, 0), (0.92, 1.1, 0.96))
    rig.head.add("skin", 1).limb((0, -0.4, -0.56, 0.46), (0, -1.46, -0.14, 0.24))
    _pale_chin(rig, -0.34, 1, "white")
    rig.face = Face(0.2, 0.58, 0.26, mouth=-0.24, mouth_width=0.9, top=0.94, side=0.92)


@part("head", weight=0)
def head_whale(rig: Rig) -> None:
    rig.head.add("skin", 2).block((0, -0.05, 0.04), (1.04, 1.25, 1.02), 0.9)
    _pale_chin(rig, -0.3, 1, "white")
    for x in (0.15, 0.45, 0.75):
        rig.head.both.etch("lid", "white", depth=0.3).block((x, -0.6, -0.85), (0.02, 1, 0.4))
    rig.face = Face(0.26, 0.72, 0.24, mouth=-0.3, mouth_width=0.9, top=1.04, side=1.04)


@part("head", weight=0)
def head_fish(rig: Rig) -> None:
    rig.head.add("skin", 2).ball((0, 0.2, 0), (0.86, 1.25, 1.1))
    rig.face = Face(0.26, 0.46, 0.32, mouth=-0.32, mouth_width=0.4, top=1.08, side=0.86)


@part("head", weight=0)
def head_squid(rig: Rig) -> None:
    rig.head.limb((0, 0, -0.2, 0.82), (0, 0.05, 0.8, 0.72), (0, 0.1, 2, 0.16))
    rig.head.add("accent", 0.8).plate([(0, 0.4), (1.1, 1.4), (0, 2.3), (-1.1, 1.4)], 0.1, 0.1)
    rig.face = Face(0, 0.42, 0.32, mouth=-0.5, mouth_width=0.36, top=2.1, side=0.8)
