"""Animals' ears, horns, manes and crests."""

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Rig, around, moved


def _oval_ears(rig: Rig, roll: float, lean: float, half: float, length: float, lining: str) -> None:
    """Rooted `roll` degrees round from the top of the head, and leaning out by `lean`."""
    x, z = around(1, roll)[0]
    root = x * rig.face.side * 0.92, 0.1, z * rig.face.top * 0.92
    ear = rig.head.both.at(root, roll=lean, yaw=14)
    ear.add("skin", 0.6).ball((0, 0, length * 0.42), (half, 0.16, length * 0.58))
    ear.carve(lining, 0.3).ball((0, -0.16, length * 0.48), (half * 0.58, 0.14, length * 0.4))


@part("ears", weight=0)
def ears_rabbit(rig: Rig) -> None:
    _oval_ears(rig, 24, 12, 0.32, 1.65, "tongue")


@part("ears", weight=0)
def ears_horse(rig: Rig) -> None:
    _oval_ears(rig, 36, 18, 0.21, 0.66, "accent")


@part("ears", weight=0)
def ears_deer(rig: Rig) -> None:
    _oval_ears(rig, 52, 42, 0.27, 0.9, "pale")


@part("ears", weight=0)
def ears_cow(rig: Rig) -> None:
    _oval_ears(rig, 60, 52, 0.25, 0.72, "tongue")


@part("ears", weight=0)
def ears_tiny(rig: Rig) -> None:
    _oval_ears(rig, 42, 34, 0.22, 0.4, "tongue")


@part("ears", weight=0)
def ears_monkey(rig: Rig) -> None:
    _oval_ears(rig, 86, 80, 0.38, 0.62, "accent")


@part("ears", weight=0)
def ears_panda(rig: Rig) -> None:
    rig.head.both.add("trim").ball(
        (rig.face.side - 0.26, 0.05, rig.face.top - 0.16), (0.36, 0.22, 0.36)
    )


@part("ears", weight=0)
def ears_koala(rig: Rig) -> None:
    ear = rig.head.both.at((rig.face.side, 0.05, rig.face.top - 0.36), 0.52)
    for x, z in around(7, -40, 170):
        ear.add("skin", 0.5).ball((x * 0.78, 0, z * 0.78), 0.38)
    ear.add("skin", 0.5).ball((0, 0, 0), (1, 0.45, 1))
    ear.carve("white", 0.4).ball((0.05, -0.45, 0), (0.66, 0.4, 0.66))


@part("ears", weight=0)
def ears_elephant(rig: Rig) -> None:
    ear = rig.head.both.at((rig.face.side - 0.2, 0.2, 0), yaw=8)
    edge = [
        (0.46 + x * (0.56 + 0.14 * z) + 0.2 * z, 0.2 + z * 0.86 + x * 0.34) for x, z in around(16)
    ]
    ear.add("skin", 0.8).plate(edge, 0.12)
    ear.etch("accent", "skin", depth=0.3).ball((0.58, -0.12, 0.34), (0.42, 0.14, 0.58))


@part("ears", weight=0)
def ears_tufts(rig: Rig) -> None:
    """An owl's, which sweep up from between the eyes."""
    top, y = rig.face.top, rig.head.front(0.1, rig.face.eyes + 0.3)
    rig.head.both.add("dark").curve(
        (0.06, y + 0.04, rig.face.eyes + 0.3, 0.1), (0.5, -0.5, top - 0.14, 0.24),
        (1.05, -0.25, top + 0.3, 0.06),
    )  # fmt: skip


@part("ears", weight=0)
def ears_gills(rig: Rig) -> None:
    for x, z in around(3, 36, 92):
        frond = rig.head.both.aimed((x * rig.face.side * 0.85, 0.15, z * 0.7), (x, 0.1, z + 0.8))
        frond.add("accent", 0.5).limb((0, 0, 0, 0.13), (0, 0, 0.85, 0.1))
        for along in (0.36, 0.56, 0.76):
            frond.add("accent").ball((0, 0, along), (0.22, 0.16, 0.12))


@part("ears", weight=0)
def ears_shield(rig: Rig) -> None:
    """The bony frill of a horned dinosaur."""
    frill = rig.head.at((0, 0.36, 0.3), pitch=-20)
    edge = [(1.3 * x, 0.2 + 1.25 * z) for x, z in around(9, -104, 104)]
    frill.add("skin", 1).plate([*edge, (0, -1)], 0.15)
    frill.paint("accent", "skin").plate([(x * 0.88, z * 0.88) for x, z in edge], 0.01, -0.16, 0.06)
    for x, z in edge:
        frill.add("bone").limb((x, 0, z, 0.17), (x * 1.18, 0, z * 1.18 + 0.06, 0.06))


@part("horns", weight=0)
def horns_three(rig: Rig) -> None:
    horn = rig.head.add("bone")
    horn.both.curve((0.36, -0.3, 0.66, 0.2), (0.48, -0.8, 1.05, 0.15), (0.5, -1.0, 1.6, 0.05))
    x, y, z = rig.head.surface((0, -0.5, -0.2), (0, -1, 0.45))
    horn.limb((x, y + 0.08, z - 0.05, 0.21), (x, y - 0.2, z + 0.46, 0.06))


@part("horns", weight=0)
def horns_knobs(rig: Rig) -> None:
    knob = rig.head.both.at((0.24, 0, rig.face.top - 0.15), roll=10)
    knob.add("skin", 0.6).limb((0, 0, 0, 0.13), (0, 0, 0.6, 0.1))
    knob.add("trim").ball((0, 0, 0.66), 0.18)


@part("horns", weight=0)
def horns_goat(rig: Rig) -> None:
    z = rig.face.top
    rig.head.both.add("straw").curve(
        (0.28, -0.1, z - 0.2, 0.22), (0.38, 0.05, z + 0.65, 0.17), (0.55, 0.6, z + 1.05, 0.06)
    )


@part("horns", weight=0)
def horns_palms(rig: Rig) -> None:
    """A moose's antlers."""
    palm = rig.head.both.at((0.4, 0.1, rig.face.top - 0.25)).add("straw", 0.5)
    tips = (0.45, 0.85), (0.85, 0.95), (1.25, 0.95), (1.5, 0.7)
    palm.plate([(0, 0), *tips, (0.9, 0.22)], 0.11)
    for x, z in tips:
        palm.limb((x, 0, z, 0.13), (x * 1.08, 0, z + 0.36, 0.09))


@part("horns", weight=0)
def horns_feelers(rig: Rig) -> None:
    z = rig.face.top
    rig.head.both.add("skin", 0.6).curve(
        (0.2, -0.2, z - 0.2, 0.13), (0.3, -0.2, z + 1, 0.1), (1.1, 0, z + 1.9, 0.07)
    )


@part("horns", weight=0)
def horns_crest(rig: Rig) -> None:
    top = rig.face.top
    rig.head.add("accent", 1).curve(
        (0, -0.1, top - 0.4, 0.42), (0, 0.55, top + 0.35, 0.3), (0, 1.05, top + 1.35, 0.07)
    )


@part("horns", weight=0)
def horns_fountain(rig: Rig) -> None:
    """What a whale blows."""
    jet = rig.head.at((0, 0.1, rig.face.top - 0.1)).add("water", 0.5)
    for x, y in around(5, 20):
        arch = (x * 0.05, y * 0.05, 0.5, 0.09), (x * 0.3, y * 0.3, 0.85, 0.13)
        jet.curve((0, 0, 0, 0.1), *arch, (x * 0.46, y * 0.46, 0.92, 0.16))


@part("hair", weight=0)
def hair_forelock(rig: Rig) -> None:
    """A horse's mane, which falls down the neck."""
    mane = rig.head.add("trim", 0.5)
    roots = [rig.head.surface((0, 0, 0), (0, y, z)) for y, z in around(4, 10, 95)]
    roots += [(0, 0.8, -0.55), (0, 0.9, -0.95)]
    top = rig.face.top
    mane.curve((0, 0, top, 0.26), (-0.05, -0.45, top + 0.04, 0.24), (-0.15, -0.72, top - 0.3, 0.1))
    for root in roots:
        for side in (-1, 1):
            crest = moved(root, (side * 0.12, 0.22, 0.06))
            tip = moved(root, (side * 0.4, 0.06, -0.34))
            mane.curve((*root, 0.26), (*crest, 0.3), (*tip, 0.12))


@part("hair", weight=0)
def hair_ruff(rig: Rig) -> None:
    """A lion's mane."""
    wide, tall = rig.face.side, rig.face.top
    mane = rig.head.add("trim", 0.8)
    mane.ball((0, 0.36, -0.05), (wide + 0.36, 0.8, tall + 0.42))
    for x, z in around(13):
        root = x * (wide + 0.04), 0.12, z * (tall + 0.1) - 0.04, 0.42
        mane.limb(root, (x * (wide + 0.56), 0.22, z * (tall + 0.52) + 0.1, 0.15))


@part("hair", weight=0)
def hair_wool(rig: Rig) -> None:
    for x, y in [(0, 0), *around(6)]:
        z = rig.face.top - 0.14 * (x * x + y * y)
        rig.head.add("trim").ball((x * 0.42, y * 0.42, z), 0.3)


@part("hair", weight=0)
def hair_comb(rig: Rig) -> None:
    """A hen's comb and wattle."""
    red = rig.head.add("tomato")
    for y, z in around(4, -38, 48):
        root = rig.head.surface((0, 0, 0), (0, y, z))
        red.limb((*root, 0.14), (*moved(root, (0, y, z), 0.36), 0.21))
    y = rig.head.front(0.1, -0.6)
    red.both.limb((0.08, y - 0.08, -0.45, 0.1), (0.12, y - 0.04, -0.76, 0.16))


@part("hair", weight=0)
def hair_plume(rig: Rig) -> None:
    for x, z in around(3, -26, 26):
        quill = rig.head.aimed((0, 0, rig.face.top - 0.1), (x, 0.1, z))
        quill.add("skin").limb((0, 0, 0, 0.1), (0, 0, 0.6, 0.08))
        quill.add("accent").ball((0, 0, 0.7), 0.17)


@part("beard", weight=0)
def beard_goatee(rig: Rig) -> None:
    x, y, z = rig.head.surface((0, -0.4, -0.3), (0, -1, -0.75))
    rig.head.add("trim").limb((x, y + 0.05, z, 0.24), (x, y + 0.42, z - 0.5, 0.12))
