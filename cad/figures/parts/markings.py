"""Chest badges, and patterns on the skin."""

from typing import TYPE_CHECKING

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Rig, around, heart, star

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def _belly(rig: Rig) -> tuple[float, float, float]:
    """Paints a pale front. Returns the height of its middle, and its half width and height."""
    torso = rig.torso
    z, wide, tall = torso.height(0.38), torso.width * 0.66, (torso.neck - torso.waist) * 0.56
    rig.pen.paint("pale", "skin").ball(
        (0, torso.y - torso.depth, z), (wide, torso.depth * 0.9, tall)
    )
    return z, wide, tall


def _badge(rig: Rig, outline: list[tuple[float, float]], tone: str) -> None:
    z = rig.torso.height(0.48)
    badge = rig.pen.at((0, rig.pen.front(0, z), z), min(rig.torso.width * 0.52, 3.2))
    badge.coat(tone, 0.4).plate(outline, 0.06, 0, 0.7)


@part("chest", weight=4)
def chest_belly(rig: Rig) -> None:
    _belly(rig)


@part("chest", weight=2)
def chest_ribbed(rig: Rig) -> None:
    z, wide, tall = _belly(rig)
    for share in (-0.62, -0.22, 0.18, 0.58):
        place = 0, rig.torso.y - rig.torso.depth, z + share * tall
        rig.pen.carve("lid", 0.3).block(
            place, (wide * (1 - share**2) ** 0.5 * 0.9, rig.torso.depth * 0.8, 0.2)
        )


@part("chest")
def chest_star(rig: Rig) -> None:
    _badge(rig, star(1), "gold")


@part("chest", "speed")
def chest_bolt(rig: Rig) -> None:
    _badge(
        rig,
        [(0.4, 1.1), (-0.6, -0.15), (-0.05, -0.15), (-0.35, -1.1), (0.6, 0.2), (0.08, 0.2)],
        "flame",
    )


@part("chest", weight=0.5)
def chest_heart(rig: Rig) -> None:
    _badge(rig, heart(1), "tongue")


@part("chest", weight=0.5)
def chest_gem(rig: Rig) -> None:
    _badge(rig, star(1.05, 2, 0.8), "gold")
    _badge(rig, star(0.68, 2, 0.75), "glow")


@part("chest", weight=0.1)
def chest_gauge(rig: Rig) -> None:
    z = rig.torso.height(0.5)
    panel = rig.pen.at((0, rig.pen.front(0, z), z), min(rig.torso.width * 0.62, 4.2))
    panel.coat("iron", 0.3).block((0, 0, 0), (1.05, 0.6, 0.7), 0.2)
    panel.coat("white", 0.3).ball((-0.42, 0, 0), (0.48, 0.7, 0.48))
    panel.etch("ink", depth=0.3).line([(-0.42, -0.1), (-0.22, 0.24)], 0.06, 0, 0.5)
    for up, tone in ((0.28, "glow"), (-0.28, "flame")):
        panel.coat(tone, 0.4).block((0.56, 0, up), (0.28, 0.6, 0.16), 0.1)


@part("markings")
def markings_spots(rig: Rig) -> None:
    spot = rig.head.paint("accent", "skin")
    for index, (x, y) in enumerate(around(8, 20)):
        lift = (1.5, 0.2, 0.8)[index % 3] if y > -0.5 else 2.2
        spot.ball(rig.head.surface((0, 0, 0), (x, y, lift)), (0.24, 0.17)[index % 2])
    torso = rig.torso
    for index, (x, y) in enumerate(around(12, -135, 135)):
        inside = 0, torso.y, torso.height((-0.1, 0.5, 0.2)[index % 3])
        rig.pen.paint("accent", "skin").ball(
            rig.pen.surface(inside, (x, y, 0)), (1.8, 1.2)[index % 2]
        )


@part("markings")
def markings_stripes(rig: Rig) -> None:
    for index in range(int(rig.torso.neck / 3.6)):
        stripe = rig.pen.both.at(
            (rig.torso.width + 5, rig.torso.y + 6, 3.4 + 3.6 * index), pitch=-14
        )
        stripe.paint("dark", "skin").ball((0, 0, 0), (rig.torso.width + 7, 16, 1.0))
    for x in (-0.34, 0, 0.34):
        rig.head.paint("dark", "skin").ball((x, 0.1, rig.face.top), (0.1, 1.05, 0.7))


@part("markings")
def markings_tips(rig: Rig) -> None:
    rig.pen.paint("accent", "skin", soft=5).block((0, 0, -4), (30, 30, 7))
    rig.head.paint("pale", "skin", soft=4).ball((0, -0.2, rig.face.top + 0.3), 0.45)


@part("markings", weight=0.6)
def markings_mask(rig: Rig) -> None:
    """A wrestler's hood, with flashes at the eyes, a crest, a bare chin and laces."""
    face, head = rig.face, rig.head
    head.paint("accent", "skin").ball((0, 0, 0.3), (1.5, 1.7, 1.22))
    head.paint("skin", "accent").ball(
        (0, -1, face.mouth - 0.2), (face.mouth_width + 0.24, 0.9, 0.5)
    )
    flash = [(0.14, -0.1), (0.5, -0.2), (0.84, 0.02), (0.9, 0.74), (0.52, 0.54), (0.16, 0.36)]
    head.both.etch("white", "accent").plate([(x, face.eyes + z) for x, z in flash], 0.04, -0.8, 0.6)
    head.coat("gold", 0.6).ball((0, 0.1, face.top), (0.14, 1.15, 0.7))
    for z in (-0.4, -0.1, 0.2):
        head.both.paint("white", "accent").line([(-0.22, z), (0.22, z + 0.3)], 0.04, 1, 0.5)


@part("markings", weight=0.2)
def markings_cracks(rig: Rig) -> None:
    torso = rig.torso
    body = rig.pen.at((0, torso.y, torso.height(0.4)), torso.width).etch("glow", "skin", depth=0.35)
    body.line(
        [(-0.8, 0.7), (-0.45, 0.4), (-0.5, 0.1), (-0.15, -0.15), (-0.25, -0.6)], 0.035, 0, 1.3
    )
    body.line([(0.8, 0.1), (0.5, 0.25), (0.35, -0.1), (0.5, -0.4)], 0.035, 0, 1.3)
    top = rig.face.top
    crack = [(0.3, top + 0.2), (0.2, top - 0.15), (0.42, top - 0.25)]
    rig.head.etch("glow", "skin", depth=0.35).line(crack, 0.035, 0, 1.2)


@part("markings", weight=0.3)
def markings_drips(rig: Rig) -> None:
    top = rig.face.top
    runs = [
        (x, y, 0.5 + 0.4 * (index % 3) if y > -0.6 else 0.32)
        for index, (x, y) in enumerate(around(10, 18))
    ]
    paths = [
        [rig.head.surface((0, 0, top - drop * share), (x, y, 0.1)) for share in (0.3, 0.65, 1)]
        for x, y, drop in runs
    ]
    rig.head.coat("accent", 0.4).ball((0, 0, top + 0.1), (0.95, 0.9, 0.42))
    for start, middle, end in paths:
        rig.head.coat("accent", 0.45).limb((*start, 0.16), (*middle, 0.11), (*end, 0.14))


@part("markings", weight=0.3)
def markings_bandit(rig: Rig) -> None:
    z = rig.face.eyes
    rig.head.both.coat("ink", 0.2).line([(0, z + 0.04), (0.45, z), (0.9, z + 0.06)], 0.3, -0.6, 0.6)


@part("markings", weight=0)
def markings_stitches(rig: Rig) -> None:
    scar = rig.head.at((0.3, 0, rig.face.top - 0.24), roll=22).etch("ink", "skin", depth=0.3)
    scar.line([(-0.36, 0), (0.4, 0)], 0.025, -0.7, 0.6)
    for x in (-0.2, 0.02, 0.24):
        scar.line([(x, -0.09), (x, 0.09)], 0.025, -0.7, 0.6)


@part("markings", weight=0)
def markings_bandages(rig: Rig) -> None:
    face = rig.face
    gaps = (face.eyes + 0.46, 9), (face.eyes + 0.72, -12), (face.eyes - 0.4, -7), (-0.72, 8)
    for z, roll in gaps:
        band = rig.head.at((0, 0, z), roll=roll)
        band.coat("bone", 0.4).block((0, 0, 0), (1.5, 1.5, 0.12))
    for z, pitch in ((face.eyes + 0.14, 6), (face.eyes - 0.14, -6)):
        rig.head.at((0, 0, z), pitch=pitch).coat("bone", 0.3).block((0, 0.6, 0), (1.5, 0.9, 0.11))


@part("markings", weight=0)
def markings_ribs(rig: Rig) -> None:
    torso = rig.torso
    for share in (0.08, 0.3, 0.52, 0.74):
        gap = rig.pen.both.at((1, torso.y, torso.height(share)), roll=12)
        gap.carve("ink", 0.6).block((torso.width / 2 + 1, 0, 0), (torso.width / 2 + 1, 12, 0.62))


def _rib_cage(pen: "Pen", wide: float, deep: float, long: float) -> None:
    pen.paint("ink", "skin").block((0, 0, 0), (wide, deep, long), 2.5)
    for share in (-0.4, 0.15, 0.7):
        rib = pen.both.etch("skin", "ink")
        bend = [(0, share), (0.45, share - 0.22), (0.85, share - 0.1), (1.05, share + 0.1)]
        rib.line([(x * min(wide, 7), z * long) for x, z in bend], 0.12 * long, 0, deep)
    pen.paint("skin", "ink").block((0, 0, 0), (0.75, deep + 1, long + 1))


@part("markings", weight=0)
def markings_bones(rig: Rig) -> None:
    """A rib cage round a dark hollow, upright or lying along, and a cracked skull."""
    torso, hips = rig.torso, rig.hips
    tall = (torso.neck - torso.waist) / 2
    if hips.length > hips.width:
        side = rig.pen.at((0, hips.y + 1, torso.height(0.45)), pitch=90)
        _rib_cage(side, torso.width + 3, tall * 1.1, hips.length + 1.5)
        chest = rig.pen.at((0, hips.y - hips.length - 7.5, torso.height(0.2)))
        _rib_cage(chest, torso.width * 0.85, 6, tall * 0.8)
    else:
        _rib_cage(
            rig.pen.at((0, torso.y, torso.height(0.3))), torso.width + 1, torso.depth + 5, tall
        )
    top = rig.face.top
    crack = [(0.1, top + 0.2), (0, top - 0.14), (0.2, top - 0.24), (0.08, top - 0.42)]
    rig.head.etch("ink", "skin", depth=0.3).line(crack, 0.03, 0, 1.2)
