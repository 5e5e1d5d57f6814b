"""Hair and beards."""

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Rig, around, moved


def _scalp(rig: Rig, nape: float = -0.45) -> None:
    """Hair over the top of the head and down the back, as far as `nape`."""
    hair = rig.head.without((0, -0.9, rig.face.eyes + 0.55), (0, -0.6, -1))
    hair.without((0, 0, nape), (0, 0, -1)).coat("trim", 0.8).ball((0, 0.1, 0.2), (1.35, 1.25, 1.3))
    if rig.words["hat"] in ("none", "tiara", "bow"):
        for x, sweep in ((-0.42, -0.36), (-0.05, -0.22), (0.35, 0.4)):
            z = rig.face.eyes + 0.5
            root = (*rig.head.surface((0, 0, 0.2), (x * 0.6, -0.7, 1)), 0.14)
            tip = (x + sweep, rig.head.front(x + sweep, z) - 0.02, z - 0.04, 0.08)
            rig.head.add("trim").curve(root, (x + sweep / 3, tip[1] - 0.02, z + 0.2, 0.17), tip)


@part("hair", weight=0.2)
def hair_short(rig: Rig) -> None:
    _scalp(rig)


@part("hair", weight=0.2)
def hair_long(rig: Rig) -> None:
    _scalp(rig, -0.8)
    for x, y in around(7, -88, 88):
        wide = rig.face.side
        rig.head.add("trim", 0.4).curve(
            (x * wide * 0.75, y * 0.7, 0.4, 0.34), (x * wide * 1.02, y * 0.9, -0.4, 0.32),
            (x * wide * 0.7, 0.1 + y * 0.6, -1.25, 0.18),
        )  # fmt: skip


@part("hair", weight=0.3)
def hair_curly(rig: Rig) -> None:
    top, side = rig.face.top, rig.face.side
    rings = ((1, 0, 0), (6, 0.55, 0.18), (9, 0.88, 0.55))
    for count, far, drop in rings:
        for x, y in around(count):
            low = drop * (1 + 0.7 * y) if count > 6 else drop
            rig.head.add("trim").ball((x * far * side, y * far * 0.9, top - 0.08 - low), 0.32)
    for x, y in around(4, -60, 60):
        rig.head.add("trim").ball((x * 0.8, y * 0.75, -0.3), 0.32)


@part("hair", weight=0.3)
def hair_topknot(rig: Rig) -> None:
    _scalp(rig)
    knot = rig.head.at((0, 0.2, rig.face.top))
    knot.add("trim").curve((0, 0, 0, 0.2), (0, 0.05, 0.45, 0.36), (0, 0.4, 0.8, 0.08))
    knot.add("gold").ring((0, 0, 0.18), 0.22, 0.09)


@part("hair")
def hair_mohawk(rig: Rig) -> None:
    for y, z in around(5, -32, 76):
        root = rig.head.surface((0, 0, 0.1), (0, y, z))
        tip = moved(root, (0, y * 0.7 + 0.15, z * 0.5 + 0.55), 0.52)
        rig.head.add("trim", 0.4).limb((*moved(root, (0, y, z), -0.08), 0.24), (*tip, 0.07))


@part("hair")
def hair_tuft(rig: Rig) -> None:
    tuft = rig.head.at((0, -0.1, rig.face.top - 0.12)).add("trim")
    for x, z in ((-0.3, 0.42), (0.12, 0.72), (0.5, 0.5)):
        tuft.curve((x * 0.2, 0, 0, 0.15), (x * 0.3 - 0.1, 0, z * 0.7, 0.15), (x, 0, z, 0.05))


@part("hair", weight=0.5)
def hair_flame(rig: Rig) -> None:
    fire = rig.head.at((0, 0.15, rig.face.top - 0.3))
    for x, y, z in (
        (0, 0.1, 1.3),
        (-0.45, 0, 0.9),
        (0.45, 0.05, 1.0),
        (0, 0.5, 0.8),
        (0.05, -0.35, 0.8),
    ):
        fire.add("fire", 0.6).curve(
            (x * 0.8, y, 0, 0.36), (x * 1.4 + 0.1, y, z * 0.45, 0.3),
            (x - 0.1, y + 0.05, z * 0.75, 0.15), (x * 1.2 + 0.06, y + 0.1, z, 0.05),
        )  # fmt: skip
    fire.paint("flame", "fire", soft=2).ball((0, -0.2, 0.1), (0.6, 0.7, 0.5))


@part("hair", "bulk", weight=0.6)
def hair_mane(rig: Rig) -> None:
    wide = rig.face.side
    rig.head.add("trim").ball((0, 0.38, 0), (wide + 0.1, 0.7, rig.face.top + 0.12))
    for x, z in around(11, -150, 150):
        root = (x * wide * 0.85, 0.2, z * rig.face.top * 0.85, 0.38)
        rig.head.add("trim", 0.4).limb(root, (x * wide * 1.36, 0.42, z * 1.3 + 0.14, 0.09))


@part("hair", weight=0)
def hair_tonsure(rig: Rig) -> None:
    for x, y in around(15, -108, 108):
        root = rig.head.surface((0, 0, 0.26 - 0.16 * y), (x, y, 0))
        rig.head.add("trim", 0.3).ball(moved(root, (x, y, 0), -0.04), (0.2, 0.2, 0.3))


@part("hair", weight=0)
def hair_slick(rig: Rig) -> None:
    z, top = rig.face.eyes, rig.face.top
    peak = [(0, z + 0.36), (0.42, z + 0.72), (0.82, z + 0.5), (1.3, z), (1.3, top + 0.3)]
    hair = rig.head.coat("trim", 0.7)
    hair.plate([*peak, *((-x, z) for x, z in reversed(peak[1:]))], 0.01, -0.6, 0.7)
    hair.without((0, 0, 0), (0, -1, 0)).ball((0, 0, 0.3), (1.25, 1.08, 1.0))


@part("hair", weight=0)
def hair_brain(rig: Rig) -> None:
    brain = rig.head.at((0, 0.08, rig.face.top - 0.2))
    brain.add("mouth").ball((0, 0, 0.1), (0.78, 0.72, 0.56))
    for far, z, count in ((0.68, 0.14, 5), (0.5, 0.46, 4), (0.2, 0.62, 2)):
        fold = [
            (0.12 + x * far, y * (far + 0.02), z + 0.09 * (-1) ** step, 0.17)
            for step, (x, y) in enumerate(around(2 * count, 4, 176))
        ]
        brain.both.add("tongue", 0.15).limb(*fold)


@part("beard")
def beard_moustache(rig: Rig) -> None:
    z = rig.face.mouth + 0.17
    y, cheek = rig.head.front(0.1, z), rig.head.front(0.5, z - 0.1)
    rig.head.both.add("trim").curve(
        (0.07, y, z, 0.1), (0.3, y - 0.02, z - 0.06, 0.17), (0.55, cheek - 0.08, z - 0.1, 0.1),
        (0.7, cheek - 0.04, z + 0.1, 0.05),
    )  # fmt: skip


def _beard(rig: Rig, length: float) -> None:
    z = rig.face.mouth - 0.3
    for x in (0.72, 0.5, 0.25, 0):
        lift = 0.75 * x * x
        y = rig.head.front(x, z + lift + 0.1) + 0.08
        lock = (rig.head.both if x else rig.head).add("trim", 0.4)
        # Each lock ends on the chest, or on the locks before it.
        low = max(z - length * (1 - 0.5 * x), rig.head.local((0, 0, rig.torso.waist))[2])
        tip = rig.head.touch((x * 0.7, -0.9, low), (x * 0.3, 0.1, low))
        full = (x, 0.75 * y + 0.25 * tip[1], 0.6 * z + 0.4 * low + 0.3 * lift, 0.28)
        lock.curve((x * 1.1, y, z + lift, 0.2), full, (*tip, 0.1))
    beard_moustache(rig)


@part("beard")
def beard_full(rig: Rig) -> None:
    _beard(rig, 0.75)


@part("beard", weight=0.5)
def beard_long(rig: Rig) -> None:
    _beard(rig, 1.25)
