"""What grows on a head: horns and ears."""

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Rig, around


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


@part("horns", "bulk", weight=0.6)
def horns_bull(rig: Rig) -> None:
    z = rig.face.top - 0.55
    horn = rig.head.both
    horn.add("bone").curve((0.6, 0, z, 0.32), (1.5, 0, z + 0.42, 0.28), (1.36, -0.3, z + 1.3, 0.06))
    horn.paint("leather", "bone", soft=2).ball((1.4, -0.3, z + 1.45), 0.36)


@part("horns", "bulk")
def horns_ram(rig: Rig) -> None:
    curl = []
    for step, (y, z) in enumerate(around(8, -60, 290)):
        coil, thick = 0.58 - 0.035 * step, 0.33 - 0.03 * step
        inside = 0, 0.15 + y * coil, rig.face.top - 0.6 + z * coil
        # It lies against the skull all the way round.
        x = max(rig.head.touch((1.5, *inside[1:]), inside)[0], 0.45) + 0.2 * thick
        curl.append((x + 0.2 * (step == 7), *inside[1:], thick))
    rig.head.both.add("gold").curve(*curl)


@part("horns", weight=0.6)
def horns_antlers(rig: Rig) -> None:
    antler = rig.head.both.at((0.42, 0.05, rig.face.top - 0.25)).add("wood", 0.5)
    antler.curve((0, 0, 0, 0.17), (0.55, 0.05, 0.5, 0.14), (0.62, 0.15, 1.2, 0.08))
    antler.limb((0.22, 0, 0.25, 0.12), (0.02, -0.2, 0.8, 0.08))
    antler.limb((0.48, 0.05, 0.52, 0.12), (0.98, -0.05, 0.98, 0.08))


@part("horns", weight=0.7)
def horns_unicorn(rig: Rig) -> None:
    horn = rig.head.aimed((0, -0.3, rig.face.top - 0.2), (0, -0.3, 1))
    horn.add("gold").limb((0, 0, 0, 0.27), (0, 0, 1.05, 0.05))
    for z in (0.25, 0.48, 0.7):
        horn.add("gold", 0.15).ring((0, 0, z), 0.23 - 0.2 * z, 0.07, (0.3, 0, 1))


@part("horns", weight=0.7)
def horns_rhino(rig: Rig) -> None:
    top = rig.face.top
    horn = rig.head.add("bone")
    horn.curve((0, -0.42, top - 0.3, 0.3), (0, -0.8, top + 0.2, 0.22), (0, -0.62, top + 0.8, 0.06))
    horn.limb((0, 0.12, top - 0.15, 0.22), (0, 0.18, top + 0.35, 0.07))


@part("horns", weight=0.6)
def horns_antennae(rig: Rig) -> None:
    feeler = rig.head.both.at((0.28, -0.1, rig.face.top - 0.2))
    feeler.add("dark", 0.6).curve((0, 0, 0, 0.2), (0.08, 0, 0.45, 0.15), (0.4, -0.12, 0.85, 0.1))
    feeler.add("accent").ball((0.42, -0.13, 0.9), 0.21)


@part("horns", weight=0.1)
def horns_aerial(rig: Rig) -> None:
    aerial = rig.head.at((0, 0, rig.face.top))
    aerial.add("iron").drum((0, 0, -0.2, 0.36), (0, 0, 0.14, 0.26), 0.05)
    aerial.add("metal").limb((0, 0, 0, 0.1), (0, 0, 0.6, 0.09))
    aerial.add("glow").ball((0, 0, 0.7), 0.21)


@part("horns", weight=0)
def horns_swept(rig: Rig) -> None:
    z = rig.face.top
    horn = rig.head.both.add("bone")
    horn.curve((0.42, 0.1, z - 0.3, 0.26), (0.62, 0.4, z + 0.4, 0.2), (0.86, 0.7, z + 0.85, 0.06))
    horn.limb((0.7, 0.2, z - 0.75, 0.2), (1.25, 0.55, z - 0.1, 0.06))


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
    _leaf_ear(rig, rig.face.side - 0.14, -0.14, 41, 0.95 * small**0.5, 0.2 * small**2)


@part("ears")
def ears_cat(rig: Rig) -> None:
    _leaf_ear(rig, 0.58, rig.face.top - 0.35, 26, 0.85, 0.28)


@part("ears", "speed", weight=0.6)
def ears_long(rig: Rig) -> None:
    _leaf_ear(rig, 0.42, rig.face.top - 0.2, 14, 1.3, 0.2)


@part("ears")
def ears_fins(rig: Rig) -> None:
    fin = rig.head.both.at((rig.face.side - 0.2, 0.1, -0.2), yaw=15)
    web = [
        (-0.1, -0.4),
        (0.78, 0.66),
        (0.52, 0.64),
        (0.64, 1.1),
        (0.3, 0.86),
        (0.2, 1.25),
        (-0.2, 0.5),
    ]
    fin.add("accent").plate(web, 0.075)
    for x, z in web[1::2]:
        fin.add("skin").limb((-0.05, 0, -0.25, 0.14), (x, 0, z, 0.09))


@part("ears", weight=0.15)
def ears_bolts(rig: Rig) -> None:
    x = rig.face.side
    rig.head.both.add("accent").drum((x - 0.25, 0, 0, 0.42), (x + 0.16, 0, 0, 0.34), 0.06)
    rig.head.both.add("metal").drum((x, 0, 0, 0.2), (x + 0.33, 0, 0, 0.16), 0.05)


@part("ears", weight=0.3)
def ears_frill(rig: Rig) -> None:
    hood = rig.head.at((0, 0.42, -0.3))
    edge = [(0.3, -1.3), *((1.45 * x, 0.3 + z) for x, z in around(9, 125, 0))]
    hood.both.add("skin", 0.8).plate([*edge, (0, -1.3)], 0.14)
    inner = [(x * 0.88, z * 0.88) for x, z in edge]
    hood.both.etch("accent", "skin", depth=0.3).plate(inner, 0.01, -0.14, 0.05)


@part("ears", weight=0.15)
def ears_petals(rig: Rig) -> None:
    size = rig.size("ears")
    far = 0.76 + 0.7 * size
    rig.head.both.add("leaf").plate(
        [(0, -far), (0.95 * far, 0.1), (0, 0)], 0.12, 0.34
    )  # the sepals
    for roll in (-80, -48, -16, 16, 48, 80):
        petal = rig.head.at((0, 0.3, 0.05), roll=roll).at((0, 0, 0.76 * (1 - size)), size)
        petal.add("accent", 0.2).plate([(0.25 * x, 1.14 + 0.38 * z) for x, z in around(12)], 0.12)
        petal.paint("white", "accent", soft=2).ball((0, 0, 1.85), 0.25)


@part("ears", weight=0)
def ears_mouse(rig: Rig) -> None:
    ear = rig.head.both.at((rig.face.side - 0.08, 0.15, rig.face.top - 0.02), 0.6, yaw=12)
    ear.add("skin", 0.7).limb((-0.7, 0, -1.1, 0.35), (0, 0, -0.3, 0.35))
    ear.add("skin", 0.7).ball((0, 0, 0), (1, 0.38, 1))
    ear.carve("accent", 0.5).ball((0.02, -0.4, 0.02), (0.72, 0.32, 0.72))


@part("ears", weight=0)
def ears_floppy(rig: Rig) -> None:
    x, z = rig.face.side, rig.face.top
    for y in (-0.14, 0.14):
        rig.head.both.add("trim", 0.6).curve(
            (x - 0.45, y * 0.5, z - 0.15, 0.18), (x + 0.15, y, z - 0.3, 0.24),
            (x + 0.08, y * 1.3, z - 0.95, 0.28), (x - 0.3, y, z - 1.35, 0.2),
        )  # fmt: skip
