"""Outfits and armour. Most are coats, which fit whatever is under them."""

from math import copysign

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Rig, around


def wrap(rig: Rig, tone: str, low: float, high: float, depth: float = 0.35) -> None:
    """Coats the whole body between two heights."""
    half = rig.torso.width + 7, rig.torso.depth + 5, (high - low) / 2
    rig.pen.coat(tone, depth).block((0, rig.torso.y, (low + high) / 2), half)


def _belt(rig: Rig, tone: str = "leather", buckle: float = 1.2) -> None:
    z = rig.torso.waist + 0.4
    wrap(rig, tone, z - 0.9, z + 0.9)
    rig.pen.coat("gold", 0.5).ball((0, rig.pen.front(0, z), z), (buckle * 1.25, 2, buckle))


def boots(rig: Rig, tone: str) -> None:
    top = min(4.6, rig.torso.waist * 0.42)
    wrap(rig, tone, -1, top)
    wrap(rig, tone, top - 1.1, top, 0.3)


def _skirt(rig: Rig, tone: str, hem: float, flare: float) -> None:
    torso = rig.torso
    waist = (0, torso.y, torso.waist + 1, torso.depth * 0.95)
    rig.pen.add(tone, 0.8).drum((0, torso.y, hem, torso.width + flare), waist, 0.7)


@part("outfit")
def outfit_trunks(rig: Rig) -> None:
    waist = rig.torso.waist
    wrap(rig, "accent", waist * 0.56, waist + 0.8)
    wrap(rig, "white", waist - 0.2, waist + 0.9, 0.25)


@part("outfit")
def outfit_champion(rig: Rig) -> None:
    wrap(rig, "accent", 0, rig.torso.waist, 0.2)
    boots(rig, "trim")
    _belt(rig, "ink", 2.2)


@part("outfit")
def outfit_singlet(rig: Rig) -> None:
    torso = rig.torso
    wrap(rig, "accent", torso.waist * 0.58, torso.height(0.36))
    strap = [(-torso.width * 0.3, torso.height(0.3)), (torso.width * 0.6, torso.neck + 1)]
    rig.pen.coat("accent", 0.35).line(strap, 1.3, torso.y, torso.depth + 3)
    boots(rig, "white")


@part("outfit", weight=0.5)
def outfit_tunic(rig: Rig) -> None:
    waist = rig.torso.waist
    wrap(rig, "deep", 0, waist, 0.1)
    wrap(rig, "accent", waist, rig.torso.neck + 1)
    hem, torso = max(waist - 3.6, waist * 0.62), rig.torso
    # A skirt to each thigh, as one wide hem would hang in the air between them.
    x, deep = max(torso.width - 0.72 * torso.depth, 0), 0.72 * torso.depth
    rig.pen.both.add("accent", 0.8).drum(
        (x + 0.2, torso.y, hem, deep + 0.7), (x - 0.4, torso.y, waist + 1, deep + 0.4), 0.7
    )
    boots(rig, "leather")
    _belt(rig)
    rig.sleeve = "accent"


@part("outfit", weight=0.3)
def outfit_robe(rig: Rig) -> None:
    torso = rig.torso
    wrap(rig, "accent", 0, torso.neck + 1)
    _skirt(rig, "accent", -1, 2.6)
    rig.pen.coat("gold", 0.25).block(
        (0, torso.y - torso.depth, torso.neck / 2), (0.8, 5, torso.neck / 2)
    )
    wrap(rig, "gold", -1, 1.3, 0.25)
    _belt(rig, "deep")
    rig.sleeve = "accent"


@part("outfit", weight=0.15)
def outfit_gown(rig: Rig) -> None:
    torso = rig.torso
    wrap(rig, "accent", 0, torso.height(0.86))
    for x, y in around(10):
        fold = [(0.5, torso.waist - 0.4, 2.2), (1.0, torso.waist * 0.6, 2.9), (1.25, 0.6, 3)]
        rig.pen.add("accent", 0.5).curve(
            *(
                (x * far * torso.width, torso.y + y * far * torso.depth, z, size)
                for far, z, size in fold
            )
        )
    _skirt(rig, "accent", -1, 0.5)
    wrap(rig, "white", -1, 1.6, 0.3)
    _belt(rig, "white", 1.0)
    rig.pen.both.add("white").ball(rig.shoulder.place, rig.shoulder.thickness * 1.55)


@part("outfit", "bulk", weight=0.6)
def outfit_furs(rig: Rig) -> None:
    torso = rig.torso
    wrap(rig, "wood", torso.waist * 0.62, torso.waist, 0.5)
    for x, y in around(10, 18):
        root = rig.pen.surface((0, torso.y, torso.waist - 1), (x, y, 0))
        # Each tuft ends on a thigh.
        low = max(torso.waist * 0.55, torso.waist - 5.5)
        thigh = copysign(0.55 * torso.width, x), torso.y, low
        tip = rig.pen.touch((1.3 * root[0], 1.3 * root[1], low), thigh)
        rig.pen.add("wood").limb((root[0] - x * 0.6, root[1] - y * 0.6, root[2], 1.3), (*tip, 0.6))
    strap = [(torso.width * 0.6, torso.waist + 1), (-torso.width * 0.6, torso.neck)]
    rig.pen.coat("leather", 0.35).line(strap, 0.8, torso.y, torso.depth + 3)
    boots(rig, "wood")
    _belt(rig, buckle=1.6)


@part("outfit", "armour", weight=0.4)
def outfit_mail(rig: Rig) -> None:
    torso = rig.torso
    wrap(rig, "iron", 0, torso.neck + 1, 0.25)
    wrap(rig, "metal", torso.waist, torso.neck + 1)
    low = torso.waist * 0.62
    tabard = (torso.width * 0.48, torso.depth + 4, (torso.neck - low) / 2)
    rig.pen.coat("accent", 0.3).block((0, torso.y, (torso.neck + low) / 2), tabard)
    boots(rig, "metal")
    _belt(rig)
    rig.sleeve = "metal"


@part("outfit", weight=0.2)
def outfit_wraps(rig: Rig) -> None:
    torso = rig.torso
    for index in range(int(torso.neck / 2.3)):
        band = rig.pen.at((0, torso.y, 1.5 + 2.3 * index), roll=(9, -7)[index % 2])
        band.coat("bone", 0.25).block((0, 0, 0), (torso.width + 6, torso.depth + 4, 0.85))
    rig.sleeve = "bone"


@part("outfit", weight=0.3)
def outfit_vest(rig: Rig) -> None:
    torso = rig.torso
    wrap(rig, "leather", torso.waist * 0.48, torso.waist)
    wrap(rig, "white", torso.waist, torso.neck + 1, 0.15)
    half = torso.width, torso.depth + 3, (torso.neck - torso.waist) / 2 + 0.6
    rig.pen.both.coat("accent", 0.4).block((torso.width + 1.1, torso.y, torso.height(0.5)), half)
    rig.pen.coat("accent", 0.4).block(
        (0, torso.y + torso.depth, torso.height(0.5)), (1.1, 3, half[2])
    )
    rig.sleeve = "white"


@part("outfit", weight=0)
def outfit_suit(rig: Rig) -> None:
    outfit_vest(rig)
    wrap(rig, "iron", 0, rig.torso.waist, 0.1)
    boots(rig, "leather")
    _belt(rig)


@part("outfit", weight=0)
def outfit_rags(rig: Rig) -> None:
    torso = rig.torso
    low, step = torso.waist * 0.55, (torso.width + 3) / 4
    hem = [(step * i, low + 2.2 * (i % 2)) for i in range(-4, 5)]
    top = [(4 * step, torso.height(0.2)), (-1.5 * step, torso.neck + 1), (-4 * step, torso.neck)]
    rig.pen.coat("accent", 0.45).plate([*hem, *top], 0.05, torso.y, torso.depth + 3)
    rig.pen.at((-step, torso.y - torso.depth, torso.height(0.4)), roll=14).coat("deep", 0.2).block(
        (0, 0, 0), (1.2, 2.5, 1.2)
    )
    rig.pen.coat("straw", 0.4).block((0, torso.y, torso.waist), (4 * step, torso.depth + 3, 0.5))


@part("armour", "armour")
def armour_pads(rig: Rig) -> None:
    """Shoulder pads, which the heavier armours share."""
    arm = rig.shoulder
    pad = rig.pen.both.at(arm.place, arm.thickness * 1.1 + 1.0)
    pad.add("iron").limb((-0.2, 0, -1.15, 0.35), (0, 0, -0.1, 0.96))
    pad = pad.at((0, 0, 0), roll=10)
    pad.without((0, 0, -0.1), (0, 0, -1)).add("metal").ball((0, 0, 0), (1.08, 1.05, 1))
    pad.add("gold").ring((0, 0, 0), 0.96, 0.17)


@part("armour", "armour")
def armour_plates(rig: Rig) -> None:
    torso = rig.torso
    tall = (torso.neck - torso.waist) / 7.4
    for share, wide in ((0.7, 0.86), (0.42, 0.78), (0.14, 0.68)):
        place = 0, torso.y - torso.depth, torso.height(share)
        if not (
            share == 0.42 and rig.has("chest") and rig.words["chest"] not in ("belly", "ribbed")
        ):
            rig.pen.coat("metal", 0.65).block(
                place, (torso.width * wide, torso.depth * 0.9, tall * 0.92), 0.8
            )
    armour_pads(rig)


@part("armour", "armour")
def armour_spiked(rig: Rig) -> None:
    armour_pads(rig)
    arm = rig.shoulder
    pad = rig.pen.both.at(arm.place, arm.thickness * 1.1 + 1.0, roll=34)
    for y in (-0.45, 0.45):
        pad.add("bone").limb((0, y, 0.75, 0.36), (0.1, y * 1.6, 1.75, 0.1))
