"""Hats. Brims are short and turned up, since the slope that holds one up would hide the eyes."""

from typing import TYPE_CHECKING

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Rig, around, star

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def on_top_of_head(rig: Rig, sunk: float = 0.25, roll: float = 0) -> "Pen":
    """A pen on top of the head, tipped back off the face."""
    return rig.head.at((0, 0.12, rig.face.top - sunk), pitch=-10, roll=roll)


def _skullcap(rig: Rig, tone: str, band: str, depth: float = 1.0) -> None:
    """Covers the head, whatever its shape, down to the brows."""
    brow = rig.head.at((0, 0, rig.face.eyes + 0.26), pitch=-16)
    brow.coat(tone, depth * 0.6).drum((0, 0, 0, 1.4), (0, 0, 1.2, 1.4))
    brow.coat(band, 0.45).drum((0, 0, -0.04, 1.45), (0, 0, 0.14, 1.45))


@part("hat")
def hat_crown(rig: Rig) -> None:
    crown = on_top_of_head(rig, 0.14, 8)
    crown.add("gold").drum((0, 0, -0.2, 0.52), (0, 0, 0.28, 0.6), 0.04)
    crown.add("accent").ball((0, 0, 0.25), (0.44, 0.44, 0.26))
    for x, y in around(6):
        crown.add("gold").limb((x * 0.46, y * 0.46, 0.2, 0.17), (x * 0.64, y * 0.64, 0.62, 0.06))
        crown.add("gold").ball((x * 0.65, y * 0.65, 0.66), 0.1)
    crown.add("glow", 0.2).ball((0, -0.58, 0.14), 0.12)


@part("hat", weight=0)
def hat_royal(rig: Rig) -> None:
    """A crown on ermine and round red velvet, which shows on a head as yellow as itself."""
    crown = on_top_of_head(rig, 0.14, 8).at((0, 0, 0), 1.25)
    crown.add("white").drum((0, 0, -0.2, 0.56), (0, 0, 0.12, 0.62), 0.1)
    crown.add("tomato").ball((0, 0, 0.4), (0.54, 0.54, 0.5))
    crown.add("gold").ball((0, 0, 0.96), 0.14)
    for x, y in around(6):
        crown.add("gold").limb((x * 0.48, y * 0.48, 0.18, 0.16), (x * 0.64, y * 0.64, 0.68, 0.07))
        crown.paint("ink", "white").ball((x * 0.6, y * 0.6, -0.02), 0.08)


@part("hat", weight=0.3)
def hat_tiara(rig: Rig) -> None:
    tiara = rig.head.at((0, 0, rig.face.top + (0.12 if rig.has("hair") else -0.06)), pitch=4)
    tiara.add("gold").ring((0, 0, 0), 0.5, 0.11)
    for x, y in around(5, 110, 250):
        tip = (x * 0.58, y * 0.58, 0.62 - 0.36 * abs(x))
        tiara.add("gold").limb((x * 0.48, y * 0.48, 0, 0.15), (*tip, 0.06))
        tiara.add("white").ball(tip, 0.09)
    tiara.add("glow", 0.2).ball((0, -0.62, 0.17), 0.12)


@part("hat", weight=0.6)
def hat_wizard(rig: Rig) -> None:
    hat = on_top_of_head(rig, 0.32, -5)
    hat.add("accent").drum((0, 0, -0.2, 0.92), (0, 0, 0.12, 1.24), 0.07)
    hat.add("accent", 0.5).drum((0, 0, 0, 0.84), (0, 0, 0.8, 0.42), 0.05)
    hat.add("accent", 0.5).curve((0, 0, 0.6, 0.48), (0, 0.05, 1.2, 0.24), (0.42, 0.15, 1.55, 0.08))
    hat.coat("gold", 0.25).drum((0, 0, 0.17, 0.9), (0, 0, 0.33, 0.85))
    hat.at((0, 0, 0.62)).coat("flame", 0.25).plate(star(0.2), 0.01, -0.5, 0.3)


@part("hat", "armour")
def hat_helmet(rig: Rig) -> None:
    _skullcap(rig, "metal", "iron", 1.3)
    rig.head.without((0, -0.42, 0), (0, -1, 0)).coat("metal", 0.7).block(
        (0, 0, -0.1), (1.4, 1.4, 0.5)
    )
    top = rig.face.top
    rig.head.add("accent").curve(
        (0, -0.15, top + 0.05, 0.13), (0, -0.05, top + 0.65, 0.3), (0, 0.7, top + 0.45, 0.27),
        (0, 1.0, top - 0.5, 0.1),
    )  # fmt: skip


@part("hat", "armour")
def hat_viking(rig: Rig) -> None:
    _skullcap(rig, "iron", "gold", 1.3)
    z = rig.face.top - 0.35
    rig.head.both.add("bone").curve(
        (0.7, 0, z, 0.25), (1.35, 0, z + 0.3, 0.2), (1.25, -0.05, z + 0.95, 0.06)
    )
    rig.head.add("gold").limb((0, 0, z + 0.35, 0.18), (0, 0, z + 0.68, 0.06))


@part("hat", weight=0.5)
def hat_hood(rig: Rig) -> None:
    top, side = rig.face.top, rig.face.side
    hood = rig.head.without((0, -0.45, 0), (0, -1, -0.22))
    hood.add("accent").ball((0, 0.05, top / 2 - 0.5), (side + 0.2, 1.2, top / 2 + 0.7))
    rig.head.add("accent", 1.5).limb((0, 0.3, top - 0.3, 0.5), (0, 0.85, top + 0.3, 0.1))
    rim = [
        (x * (side + 0.04), -0.46 - 0.2 * z, top / 2 - 0.5 + z * (top / 2 + 0.54), 0.13)
        for x, z in around(13, -160, 160)
    ]
    rig.head.add("deep").limb(*rim)


@part("hat", weight=0.1)
def hat_mitre(rig: Rig) -> None:
    hat = on_top_of_head(rig, 0.36)
    hat.add("white").drum((0, 0, -0.15, 0.84), (0, 0, 0.25, 0.86), 0.05)
    hat.add("white", 0.8).plate(
        [(-0.45, 0.1), (-0.52, 0.55), (0, 1.15), (0.52, 0.55), (0.45, 0.1)], 0.3, -0.1, 0.22
    )
    hat.coat("gold", 0.3).drum((0, 0, -0.08, 1.0), (0, 0, 0.14, 1.0))
    hat.at((0, 0, 0.66)).coat("gold", 0.3).plate(star(0.34, 8, 0.6), 0.01, -0.6, 0.3)


@part("hat", weight=0.7)
def hat_top_hat(rig: Rig) -> None:
    hat = on_top_of_head(rig, 0.12, 10)
    hat.add("ink").drum((0, 0, -0.14, 0.6), (0, 0, 0.08, 0.88), 0.06)
    hat.add("ink").drum((0, 0, 0, 0.48), (0, 0, 0.88, 0.58), 0.07)
    hat.coat("accent", 0.25).drum((0, 0, 0.15, 0.6), (0, 0, 0.35, 0.62))


@part("hat", weight=0.3)
def hat_toadstool(rig: Rig) -> None:
    cap = on_top_of_head(rig, -0.04, 4).at((0, 0, 0), 0.92, pitch=6)
    cap.add("bone").drum((0, 0, -0.7, 0.6), (0, 0, 0.1, 1.36), 0.05)
    for x, y in around(14, 12):
        cap.add("bone").limb((0.6 * x, 0.6 * y, -0.62, 0.04), (1.28 * x, 1.28 * y, 0.02, 0.06))
    cap.without((0, 0, 0), (0, 0, -1)).add("accent").ball((0, 0, 0.1), (1.42, 1.36, 0.82))
    for index, (x, y) in enumerate(around(9, 180)):
        far, z = (1.25, 0.42) if index % 2 == 0 else (0.72, 0.78)
        cap.coat("white", 0.25).ball((x * far, y * far, z), 0.22)


@part("hat", "speed", weight=0.5)
def hat_cap(rig: Rig) -> None:
    cap = on_top_of_head(rig, 0.18, -8)
    cap.add("accent").limb((0, -0.05, -0.08, 0.62), (0, 0.5, 0.62, 0.1))
    cap.add("deep").ring((0, 0, 0), 0.7, 0.15)
    cap.add("deep", 0.6).limb((0, -0.6, 0, 0.2), (0, -0.98, 0.16, 0.07))
    cap.at((0.62, 0.1, 0), pitch=-25, roll=22).add("tongue").limb(
        (0, 0, 0, 0.08), (0, 0, 0.6, 0.16), (0, 0, 1, 0.06)
    )


@part("hat", weight=0.7)
def hat_bandana(rig: Rig) -> None:
    band = rig.head.at((0, 0, rig.face.eyes + 0.42), pitch=-14)
    band.coat("accent", 0.5).drum((0, 0, -0.04, 1.45), (0, 0, 0.22, 1.45))
    knot = band.at(band.surface((0, 0, 0.1), (0.8, 0.7, 0))).add("accent")
    knot.ball((0, 0, 0), 0.17)
    knot.limb((0, 0, 0, 0.09), (0.1, 0.2, 0.44, 0.15))
    knot.limb((0, 0, -0.1, 0.1), (0.34, -0.08, 0.26, 0.14))


@part("hat", weight=0.6)
def hat_pirate(rig: Rig) -> None:
    hat = on_top_of_head(rig, 0.22, 6)
    hat.add("ink").ball((0, 0.05, 0), (0.82, 0.75, 0.52))
    edge = [(0.62, -0.12), (1.14, 0.56), (0.68, 0.5), (0.4, 0.8), (0, 0.88)]
    hat.both.add("ink").plate([(0, 0), *edge], 0.1, -0.46, 0.14)
    hat.both.add("gold").line(edge[1:], 0.085, -0.62)
    hat.coat("white", 0.25).ball((0, -0.72, 0.47), (0.17, 0.2, 0.16))
    hat.both.coat("white", 0.2).line([(-0.24, 0.14), (0.24, 0.3)], 0.04, -0.72, 0.15)
    hat.both.paint("ink").ball((0.07, -0.74, 0.47), (0.045, 0.2, 0.05))


@part("hat", weight=0.1)
def hat_siren(rig: Rig) -> None:
    lamp = rig.head.at((0, 0, rig.face.top))
    lamp.add("iron").drum((0, 0, -0.2, 0.5), (0, 0, 0.14, 0.48), 0.05)
    lamp.add("glow").limb((0, 0, 0.1, 0.36), (0, 0, 0.4, 0.33))


@part("hat", weight=0.3)
def hat_bow(rig: Rig) -> None:
    bow = rig.head.at((0.35, -0.2, rig.face.top), roll=20)
    bow.both.add("accent").plate([(0, 0), (0.46, -0.08), (0.42, 0.36)], 0.13)
    bow.add("deep").ball((0, -0.06, 0.03), 0.18)


@part("hat", weight=0)
def hat_great_helm(rig: Rig) -> None:
    """It shuts over the face, and leaves a slot for the eyes."""
    face, z = rig.face, rig.face.eyes
    helm = rig.head.add("metal")
    helm.drum((0, 0.04, -1.25, 0.5), (0, -0.04, -0.72, 1.02), 0.05)
    helm.drum((0, -0.04, -0.85, 1.02), (0, -0.04, face.top - 0.3, face.side + 0.16), 0.2)
    helm.ball((0, -0.04, face.top - 0.42), (face.side + 0.12, face.side + 0.12, 0.62))
    rig.head.coat("gold", 0.3).block((0, -1, 0), (0.1, 0.6, 1.3))
    rig.head.coat("gold", 0.3).block((0, -1, z + 0.06), (0.9, 0.6, 0.28), 0.1)
    rig.head.carve("ink", 0.8).block((0, -1, z + 0.06), (0.76, 0.6, 0.16), 0.1)
    rig.head.both.paint("spark", "ink").ball((0.34, -1, z + 0.06), (0.1, 0.6, 0.1))
    for x in (0.3, 0.55):
        rig.head.both.etch("ink", depth=0.3).block((x, -1, z - 0.55), (0.045, 0.6, 0.16))
    top = face.top + 0.1
    rig.head.add("accent").curve(
        (0, 0, top, 0.14),
        (0, 0, top + 0.7, 0.36),
        (0.1, 0.8, top + 0.45, 0.3),
        (0.1, 1.1, 0.4, 0.1),
    )


@part("hat", weight=0)
def hat_kettle(rig: Rig) -> None:
    hat = on_top_of_head(rig, 0.34)
    hat.add("metal").drum((0, 0, -0.2, 0.92), (0, 0, 0.12, 1.24), 0.07)
    hat.without((0, 0, 0), (0, 0, -1)).add("metal").ball((0, 0, 0.05), (0.9, 0.88, 0.72))
    hat.coat("accent", 0.25).drum((0, 0, 0.17, 1.0), (0, 0, 0.33, 1.0))
    hat.add("gold").limb((0, 0, 0.7, 0.16), (0, 0, 1.05, 0.06))


@part("hat", weight=0)
def hat_straw(rig: Rig) -> None:
    hat = on_top_of_head(rig, 0.28, -6)
    hat.add("straw").drum((0, 0, -0.24, 0.86), (0, 0, 0.22, 1.36), 0.07)
    hat.add("straw").drum((0, 0, 0, 0.78), (0, 0, 0.8, 0.62), 0.2)
    hat.coat("accent", 0.25).drum((0, 0, 0.28, 0.9), (0, 0, 0.46, 0.9))


@part("hat", weight=0)
def hat_mortarboard(rig: Rig) -> None:
    hat = on_top_of_head(rig, 0.12, 6).at((0, 0, 0), pitch=14)
    hat.add("deep").drum((0, 0, -0.3, 0.7), (0, 0, 0.3, 0.8), 0.05)
    hat.at((0, 0, 0.36), yaw=45).add("deep").block((0, 0, 0), (0.8, 0.8, 0.09), 0.05)
    for x, y in around(4):
        hat.add("deep", 0.8).limb((0.5 * x, 0.5 * y, -0.1, 0.2), (x, y, 0.33, 0.09))
    hat.add("gold").limb((0, 0, 0.48, 0.1), (0.6, -0.6, 0.44, 0.06), (0.5, -0.5, -0.08, 0.13))
