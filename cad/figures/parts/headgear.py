"""What grows on a head: horns, ears, hair and beards."""

from cad.figures.library import part
from cad.figures.rig import Rig, around, moved


@part("horns")
def horns_nubs(rig: Rig) -> None:
    top = rig.face.top
    rig.head.both.add("bone").limb((0.46, -0.1, top - 0.25, 0.25), (0.64, -0.15, top + 0.3, 0.09))


@part("horns")
def horns_devil(rig: Rig) -> None:
    top = rig.face.top
    rig.head.both.add("accent").curve(
        (0.46, -0.1, top - 0.32, 0.28),
        (0.95, -0.1, top + 0.2, 0.21),
        (0.66, -0.1, top + 0.82, 0.05),
    )


@part("horns", "bulk", often=0.6)
def horns_bull(rig: Rig) -> None:
    z = rig.face.top - 0.55
    horn = rig.head.both
    horn.add("bone").curve((0.6, 0, z, 0.32), (1.5, 0, z + 0.42, 0.28), (1.36, -0.3, z + 1.3, 0.06))
    horn.paint("leather", "bone", soft=2).ball((1.4, -0.3, z + 1.45), 0.36)


@part("horns", "bulk")
def horns_ram(rig: Rig) -> None:
    curl = []
    for step, (y, z) in enumerate(around(8, -60, 290)):
        x, coil = 0.45 + (rig.face.side - 0.05) * (step / 7) ** 0.7, 0.58 - 0.03 * step
        curl.append((x, 0.15 + y * coil, rig.face.top - 0.55 + z * coil, 0.33 - 0.033 * step))
    rig.head.both.add("gold").curve(*curl)


@part("horns", often=0.6)
def horns_antlers(rig: Rig) -> None:
    antler = rig.head.both.at((0.42, 0.05, rig.face.top - 0.25)).add("wood", 0.5)
    antler.curve((0, 0, 0, 0.17), (0.55, 0.05, 0.5, 0.14), (0.62, 0.15, 1.2, 0.08))
    antler.limb((0.22, 0, 0.25, 0.12), (0.02, -0.2, 0.8, 0.08))
    antler.limb((0.48, 0.05, 0.52, 0.12), (0.98, -0.05, 0.98, 0.08))


@part("horns", often=0.7)
def horns_unicorn(rig: Rig) -> None:
    horn = rig.head.aimed((0, -0.3, rig.face.top - 0.2), (0, -0.3, 1))
    horn.add("gold").limb((0, 0, 0, 0.27), (0, 0, 1.05, 0.05))
    for z in (0.25, 0.48, 0.7):
        horn.add("gold", 0.15).ring((0, 0, z), 0.23 - 0.2 * z, 0.07, (0.3, 0, 1))


@part("horns", often=0.7)
def horns_rhino(rig: Rig) -> None:
    top = rig.face.top
    horn = rig.head.add("bone")
    horn.curve((0, -0.42, top - 0.3, 0.3), (0, -0.8, top + 0.2, 0.22), (0, -0.62, top + 0.8, 0.06))
    horn.limb((0, 0.12, top - 0.15, 0.22), (0, 0.18, top + 0.35, 0.07))


@part("horns", often=0.6)
def horns_antennae(rig: Rig) -> None:
    feeler = rig.head.both.at((0.28, -0.1, rig.face.top - 0.2))
    feeler.add("dark", 0.6).curve((0, 0, 0, 0.12), (0.06, 0, 0.5, 0.09), (0.42, -0.12, 0.85, 0.09))
    feeler.add("accent").ball((0.45, -0.13, 0.9), 0.2)


@part("horns", often=0.1)
def horns_aerial(rig: Rig) -> None:
    aerial = rig.head.at((0, 0, rig.face.top))
    aerial.add("iron").drum((0, 0, -0.2, 0.36), (0, 0, 0.14, 0.26), 0.05)
    aerial.add("metal").limb((0, 0, 0, 0.1), (0, 0, 0.6, 0.09))
    aerial.add("glow").ball((0, 0, 0.7), 0.21)


@part("ears")
def ears_round(rig: Rig) -> None:
    if rig.words["head"] == "human":
        rig.head.both.add("skin", 0.5).ball((1.0, -0.05, -0.12), (0.17, 0.14, 0.22))
        return
    ear = rig.head.both.at((rig.face.side - 0.22, 0.05, rig.face.top - 0.22), 0.38)
    ear.add("skin", 0.7).ball((0, 0, 0), (1, 0.6, 1))
    ear.carve("pale", 0.5).ball((0.08, -0.6, 0.08), (0.58, 0.45, 0.58))


def _leaf_ear(rig: Rig, x: float, z: float, lean: float, length: float, width: float) -> None:
    ear = rig.head.both.at((x, 0.05, z), roll=lean)
    outline = [(-width * 0.6, -0.15), (-width, length * 0.35), (0, length), (width, length * 0.35)]
    outline.append((width * 0.6, -0.15))
    ear.add("skin", 0.7).plate(outline, 0.11)
    inner = [(across * 0.55, 0.16 + along * 0.68) for across, along in outline]
    ear.etch("tongue" if rig.words["head"] == "human" else "accent", "skin", depth=0.3).plate(
        inner, 0.01, -0.12, 0.06
    )


@part("ears")
def ears_pointed(rig: Rig) -> None:
    small = 0.65 if rig.words["head"] == "human" else 1
    _leaf_ear(rig, rig.face.side - 0.14, -0.14, 46, 0.95 * small**0.5, 0.2 * small**2)


@part("ears")
def ears_cat(rig: Rig) -> None:
    _leaf_ear(rig, 0.58, rig.face.top - 0.35, 26, 0.85, 0.28)


@part("ears", "speed", often=0.6)
def ears_long(rig: Rig) -> None:
    _leaf_ear(rig, 0.42, rig.face.top - 0.2, 14, 1.3, 0.2)


@part("ears")
def ears_fins(rig: Rig) -> None:
    fin = rig.head.both.at((rig.face.side - 0.2, 0.1, -0.2), yaw=15)
    web = [(0, -0.3), (0.82, 0.58), (0.5, 0.6), (0.64, 1.06), (0.3, 0.86), (0.2, 1.25), (-0.2, 0.5)]
    fin.add("accent").plate(web, 0.075)
    for x, z in web[1::2]:
        fin.add("skin").limb((0, 0, -0.2, 0.14), (x, 0, z, 0.09))


@part("ears", often=0.15)
def ears_bolts(rig: Rig) -> None:
    x = rig.face.side
    rig.head.both.add("accent").drum((x - 0.25, 0, 0, 0.42), (x + 0.16, 0, 0, 0.34), 0.06)
    rig.head.both.add("metal").drum((x, 0, 0, 0.2), (x + 0.33, 0, 0, 0.16), 0.05)


@part("ears", often=0.3)
def ears_frill(rig: Rig) -> None:
    hood = rig.head.at((0, 0.42, -0.3))
    edge = [(0.3, -1.3), *((1.45 * x, 0.3 + z) for x, z in around(9, 125, 0))]
    hood.both.add("skin", 0.8).plate([*edge, (0, -1.3)], 0.14)
    inner = [(x * 0.88, z * 0.88) for x, z in edge]
    hood.both.etch("accent", "skin", depth=0.3).plate(inner, 0.01, -0.14, 0.05)


@part("ears", often=0.15)
def ears_petals(rig: Rig) -> None:
    for roll in (-108, -72, -36, 0, 36, 72, 108):
        petal = rig.head.at((0, 0.3, 0.05), roll=roll)
        petal.add("accent", 0.2).plate([(0.25 * x, 1.14 + 0.38 * z) for x, z in around(12)], 0.12)
        petal.paint("white", "accent", soft=2).ball((0, 0, 1.85), 0.25)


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


@part("hair", often=0.2)
def hair_short(rig: Rig) -> None:
    _scalp(rig)


@part("hair", often=0.2)
def hair_long(rig: Rig) -> None:
    _scalp(rig, -0.8)
    for x, y in around(7, -88, 88):
        wide = rig.face.side
        rig.head.add("trim", 0.4).curve(
            (x * wide * 0.75, y * 0.7, 0.4, 0.34), (x * wide * 1.02, y * 0.9, -0.4, 0.32),
            (x * wide * 0.7, 0.1 + y * 0.6, -1.25, 0.18),
        )  # fmt: skip


@part("hair", often=0.3)
def hair_curly(rig: Rig) -> None:
    top, side = rig.face.top, rig.face.side
    rings = ((1, 0, 0), (6, 0.55, 0.18), (9, 0.88, 0.55))
    for count, far, drop in rings:
        for x, y in around(count):
            low = drop * (1 + 0.7 * y) if count > 6 else drop
            rig.head.add("trim").ball((x * far * side, y * far * 0.9, top - 0.08 - low), 0.32)
    for x, y in around(4, -60, 60):
        rig.head.add("trim").ball((x * 0.8, y * 0.75, -0.3), 0.32)


@part("hair", often=0.3)
def hair_topknot(rig: Rig) -> None:
    _scalp(rig)
    knot = rig.head.at((0, 0.2, rig.face.top))
    knot.add("trim").curve((0, 0, 0, 0.2), (0, 0.05, 0.45, 0.36), (0, 0.4, 0.8, 0.08))
    knot.add("gold").ring((0, 0, 0.18), 0.22, 0.09)


@part("hair")
def hair_mohawk(rig: Rig) -> None:
    for y, z in around(5, -32, 85):
        root = rig.head.surface((0, 0, 0.1), (0, y, z))
        tip = moved(root, (0, y * 0.7 + 0.15, z * 0.7 + 0.3), 0.55)
        rig.head.add("trim", 0.4).limb((*moved(root, (0, y, z), -0.08), 0.24), (*tip, 0.07))


@part("hair")
def hair_tuft(rig: Rig) -> None:
    tuft = rig.head.at((0, -0.1, rig.face.top - 0.12)).add("trim")
    for x, z in ((-0.3, 0.42), (0.12, 0.72), (0.5, 0.5)):
        tuft.curve((x * 0.2, 0, 0, 0.15), (x * 0.3 - 0.1, 0, z * 0.7, 0.15), (x, 0, z, 0.05))


@part("hair", often=0.5)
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


@part("hair", "bulk", often=0.6)
def hair_mane(rig: Rig) -> None:
    wide = rig.face.side
    rig.head.add("trim").ball((0, 0.38, 0), (wide + 0.1, 0.7, rig.face.top + 0.12))
    for x, z in around(11, -150, 150):
        root = (x * wide * 0.85, 0.2, z * rig.face.top * 0.85, 0.38)
        rig.head.add("trim", 0.4).limb(root, (x * wide * 1.36, 0.42, z * 1.3 + 0.14, 0.09))


def _moustache(rig: Rig) -> None:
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
        tip = (x * 0.55, -0.5, z - length * (1 - 0.7 * x), 0.1)
        lock.curve((x * 1.1, y, z + lift, 0.2), (x, y - 0.05, z - length * 0.4, 0.28), tip)
    _moustache(rig)


@part("beard")
def beard_moustache(rig: Rig) -> None:
    _moustache(rig)


@part("beard")
def beard_full(rig: Rig) -> None:
    _beard(rig, 0.6)


@part("beard", often=0.5)
def beard_long(rig: Rig) -> None:
    _beard(rig, 1.25)
