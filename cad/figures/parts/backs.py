"""What a monster has behind it: wings, tails, and whatever grows or rides on its back."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Rig, around

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def _wing(rig: Rig) -> "Pen":
    """Both wings' pen. They sweep back, so that they show from the side too."""
    wings = rig.back.both.at((rig.torso.width * 0.45, -0.6, -1.5), yaw=20)
    # Several heads would hide them. Larger wings show, where spread ones would need struts.
    return wings.at((0, 0, 0), 1.45, yaw=-10) if rig.count("head", 1) > 1 else wings


def _feather(pen: "Pen", length: float, half: float) -> None:
    side = [(0.2 * half, 0), (half, 0.72 * length), (0.7 * half, 0.88 * length)]
    pen.plate([*side, (0, length - 1), *((-x, z) for x, z in reversed(side))], 0.85)
    pen.limb((0, 0, 0, 1.2), (0, 0, 0.8 * length, 1.1))


@part("wings", "speed")
def wings_bat(rig: Rig) -> None:
    wing, wrist = _wing(rig), (8.6, 18.8)
    # The scallops are steps: each goes straight up from a tip, and then leans out to the next.
    tips = (16.6, 20.4), (12.8, 13.2), (8.6, 6.2)
    web = [(-1.4, -4), (-1, 3), wrist, (12.4, 18.2), tips[0], (12.7, 16), tips[1], (8.7, 8.6)]
    wing.add("accent").plate([*web, tips[2]], 0.6)
    wing.paint("deep", "accent", soft=4).ball((3, 0, 4), (5, 2, 6))
    wing.add("skin", 0.6).limb((0, 0, 1, 1.6), (wrist[0], 0, wrist[1], 1.1))
    for x, z in tips:
        wing.add("skin").limb((0.23 * z, 0, 0.48 * z, 1.1), (x, 0, z, 0.7))
    wing.add("bone").limb((8.7, 0, 19.2, 0.9), (8.5, 0, 21.8, 0.3))


@part("wings", "speed")
def wings_feathered(rig: Rig) -> None:
    wing = _wing(rig)
    for (x, z), length in zip(around(5, 15, 43), (21, 26, 27, 25, 20.5), strict=True):
        feather = wing.aimed((0, 0, -2), (x, 0, z))
        _feather(feather.add("accent", 0.2), length, 1.0)
        feather.add("skin", 0.25).limb((0, 0, 0, 1.2), (0, 0, length * 0.52, 1.55))


@part("wings", "speed")
def wings_insect(rig: Rig) -> None:
    for roll, length, width in ((17, 11.4, 3.4), (33, 9.4, 2.5)):
        wing = _wing(rig).at((0, 0, -1), roll=roll)
        wing.add("white").plate(
            [(x * width * (0.75 + 0.6 * z), length * (1 + z)) for x, z in around(20)], 0.6
        )
        wing.paint("accent", "white", soft=4).ball((0, 0, 2 * length), (width * 2, 2, 4))
        veins = [
            (-width * 0.5, length * 1.4),
            (0, length * 0.7),
            (0, length * 1.75),
            (0, length),
            (width * 0.5, length * 1.5),
        ]
        wing.paint("accent", "white").line(veins, 0.2, 0, 1)


def _tail(rig: Rig, *joints: tuple[float, float, float, float], tone: str = "skin") -> "Pen":
    """Sculpts a tail, swung to the side where a portrait shows it. Gives a pen at its tip."""
    rig.rump.add(tone, 1.2 if tone == "skin" else 0.3).curve(*joints)
    before, tip = joints[-2:]
    return rig.rump.aimed(tip, [b - a for a, b in zip(before[:3], tip[:3], strict=True)])


def _drop(rig: Rig) -> float:
    """How far a heavy tail sinks from the rump: to the ground, if that is near."""
    return -min(rig.rump.altitude - 2, 15) / rig.rump.size


@part("tail")
def tail_lizard(rig: Rig) -> None:
    low = _drop(rig)
    _tail(rig, (0, -1, 0, 4), (-1, 5, low, 3.1), (-7, 8.5, low, 2.2), (-12.5, 7, low + 6.5, 0.7))
    if rig.words["back"] in ("spikes", "fins"):
        for x, y, z, size in ((-1.2, 4.8, low * 0.72 + 2.6, 1.3), (-5, 7.2, low + 2.3, 1.1)):
            rig.rump.add("accent").limb((x, y, z, size), (x, y + 1, z + 2.4, 0.35))


@part("tail", "bulk")
def tail_club(rig: Rig) -> None:
    low = _drop(rig)
    tip = _tail(
        rig, (0, -1, 0, 3.4), (-1, 5, low, 2.6), (-7, 7.5, low, 1.9), (-9.5, 7, low + 8, 1.5)
    )
    tip.add("accent").ball((0, 0, 1), 2.8)
    for x, y, z in [(0, 0, 1.1), *((x, y, 0.35) for x, y in around(5))]:
        tip.add("bone").limb(
            (x * 2.2, y * 2.2, 1 + z * 2.2, 0.95), (x * 3.4, y * 3.4, 1.4 + z * 3.8, 0.35)
        )


@part("tail")
def tail_devil(rig: Rig) -> None:
    """It sweeps the ground, well below any wings."""
    low = _drop(rig) - 1
    joints = (-1.5, 3.4, low, 1.6), (-7, 4.6, low, 1.5), (-10, 4.6, low + 4.5, 1.3)
    tip = _tail(rig, (0, -0.5, 0, 1.9), *joints)
    tip.add("accent").plate([(0, -0.8), (1.9, 1.4), (0, 4.6), (-1.9, 1.4)], 0.65)


@part("tail")
def tail_stinger(rig: Rig) -> None:
    path = (
        (0, 1, 0),
        (-1.4, 3.8, 2.4),
        (-3.2, 5.8, 5.4),
        (-5, 6.8, 9),
        (-6.6, 6.8, 12.6),
        (-7.8, 6, 16),
    )
    for index, place in enumerate(path):
        rig.rump.add("dark" if index % 2 else "skin", 0.5).ball(place, 2.7 - 0.13 * index)
    rig.rump.add("accent").curve((-8.4, 5.2, 18.6, 2.5), (-9, 3.6, 21.6, 1.4), (-9, 0.8, 23, 0.35))


@part("tail")
def tail_bushy(rig: Rig) -> None:
    tip = _tail(rig, (0, -1, -1, 2.2), (-2.6, 3, 3.6, 3.1), (-7, 5, 9, 3.9), (-7.5, 4, 15, 0.7))
    tip.paint("pale", "skin").ball((0, 0, 0), 4.6)


@part("tail")
def tail_curl(rig: Rig) -> None:
    tip = _tail(rig, (0, -1, -1, 2.1), (-2, 3, 2.8, 1.8), (-6.5, 4.4, 7.8, 1.6), (-6, 4.5, 11, 1.4))
    tip.add("trim").limb((0, 0, 0.6, 2.2), (0, 0, 4, 0.45))


@part("tail", weight=0.3)
def tail_fan(rig: Rig) -> None:
    for index, (x, z) in enumerate(around(5, -38, 38)):
        feather = rig.rump.aimed((0, 0, -1), (x, 0.5, z))
        _feather(feather.add("trim" if index % 2 else "accent"), 12.5, 1.1)


@part("tail", weight=0)
def tail_rat(rig: Rig) -> None:
    low = _drop(rig) - 0.6
    joints = (-3, 6, low, 2.1), (-11, 3, low, 1.8), (-15, -1, low, 1.6), (-17.5, -2, low + 5, 1.2)
    _tail(rig, (0, -1, 0, 2.3), *joints, (-15.6, -2, low + 9.5, 0.6), tone="accent")


def _along_spine(rig: Rig) -> Iterator["Pen"]:
    """Pens on the skin of the back, from the neck down, each pointing out and up."""
    roots = [(rig.pen.surface(inside, way), way) for inside, way in rig.spine]
    for (root, (x, y, z)), size in zip(roots, (1.1, 1.05, 0.85), strict=True):
        yield rig.pen.aimed(root, (x, y, z + 0.45), size)


@part("back")
def back_spikes(rig: Rig) -> None:
    for spike in _along_spine(rig):
        spike.add("accent").limb((0, 0, -0.6, 1.9), (0, 0, 4.2, 0.4))


@part("back")
def back_fins(rig: Rig) -> None:
    for fin in _along_spine(rig):
        outline = [(-1.3, -1), (-2.1, 2.2), (0, 5.2), (2.1, 2.2), (1.3, -1)]
        fin.at((0, 0, 0), yaw=90).add("accent").plate(outline, 0.7)


@part("back", weight=0.6)
def back_crystals(rig: Rig) -> None:
    for x, lean, length in ((0.72, 24, 12), (0.2, 8, 9.5), (0.95, 42, 8)):
        crystal = rig.back.both.at(
            (x * rig.torso.width * 0.7, -0.5, 0), pitch=-26 - 20 * (x < 0.5), roll=lean
        )
        crystal.add("accent").plate(
            [(-0.7, -1), (-1.4, length - 2.6), (0, length), (1.4, length - 2.6), (0.7, -1)],
            0.3,
            0,
            1,
        )
        crystal.paint("white", "accent", soft=3).ball((0, 0, length + 1), 1.6)


@part("back", "armour")
def back_shell(rig: Rig) -> None:
    inside, way = rig.spine[1]
    wide = min(rig.torso.width + 3.6, 10.5)
    shell = rig.pen.aimed(rig.pen.surface(inside, way), way, wide).at((0, 0, -0.3))
    shell.without((0, 0, -0.1), (0, 0, -1)).add("deep").ball((0, 0, 0), (1, 1.04, 0.74))
    shell.add("dark", 1).limb((0, 0, -0.2, 0.7), (0, 0.62, -0.3, 0.4))  # beds it on the body
    if shell.world((0, 1, 0))[2] < 4:  # so near the ground, it rests there
        rim = shell.world((0, 0.7, 0.15)).tolist()
        rig.pen.add("dark", 1).limb((*rim, 0.3 * wide), (0, rim[1] - 0.5, 0, 0.24 * wide))
    shell.add("pale").ring((0, 0, -0.04), 0.98, 0.13)
    for x, y, z in [(0, 0, 0.74), *((x * 0.66, y * 0.68, 0.52) for x, y in around(6))]:
        shell.coat("accent", 0.45).ball((x, y, z), 0.29)
        if rig.words["armour"] == "spiked":
            shell.add("bone").limb((x, y, z, 0.15), (x * 1.3, y * 1.3, z * 1.45, 0.04))


@part("back", "ranged", weight=2)
def back_cannon(rig: Rig) -> None:
    # Over whichever shoulder has no weapon in front of it.
    back = rig.back if rig.has("weapon") else rig.back.mirrored
    x, root = rig.head.size * rig.face.side + 2.6, 0.4 * rig.torso.width
    z = max(min(rig.head.altitude - back.altitude + 1, 11), 1.3 * (x - root) - 4)
    back.add("iron").limb((root, -1, -4, 2), (x, 0, z, 2.9))
    barrel = back.aimed((x, 0, z), (0.14, -0.6, 0.8))
    barrel.add("iron").ball((0, 0, 0), 3.3)
    barrel.add("iron").drum((0, 0, 0, 3.1), (0, 0, 10, 2.3), 0.3)
    barrel.add("accent").ring((0, 0, 2.6), 2.8, 0.65)
    barrel.add("gold").ring((0, 0, 9.8), 2.15, 0.9)
    barrel.cut("ink").ball((0, 0, 10.2), (1.4, 1.4, 2.2))


@part("back", weight=0.5)
def back_cape(rig: Rig) -> None:
    torso = rig.torso
    rows = (
        (0.7 * torso.width, 0.7 * torso.depth, torso.neck - 1.4, 1.2),
        (torso.width + 0.4, torso.depth + 1, torso.height(0.55), 1.4),
        (torso.width + 2.6, torso.depth + 2.6, 0.2, 1.7),
    )
    for x, y in around(9, -66, 66):
        fold = ((x * wide, torso.y + y * deep, z, size) for wide, deep, z, size in rows)
        rig.pen.add("deep", 1.1).limb(*fold)
    # The lining comes in against the back, which leaves no hollow to be roofed over.
    x, thick = 0.36 * torso.width, 0.48 * torso.depth
    rig.pen.both.add("deep", 1.1).limb(
        (x, torso.y + 0.8 * torso.depth, torso.height(0.3), thick),
        (x, torso.y + 0.85 * torso.depth + 0.6, 0, thick + 0.6),
    )


@part("back", "speed", weight=0.4)
def back_jetpack(rig: Rig) -> None:
    tank = rig.back.both.at((2.9, 2.4, 0), roll=8)
    tank.add("metal").limb((0, 0, -2, 2.6), (0, 0, 3.5, 2.6))
    tank.add("accent").limb((0, 0, 4.2, 2.5), (0, 0, 8, 0.6))
    tank.add("fire").limb((0, 0, -4, 1.8), (0, -1.6, -8.5, 0.6))


@part("back", weight=0)
def back_collar(rig: Rig) -> None:
    """A cape with a collar that stands up behind the head."""
    back_cape(rig)
    wide = rig.face.side
    collar = rig.head.both.at((0, 0.86, -1.1), pitch=-6, yaw=-20)
    edge = [(0, 0), (0.55, 0), (wide + 0.75, 1.55), (0.8, 1.25), (0, 1.5)]
    collar.add("deep").plate(edge, 0.11)
    collar.paint("accent", "deep").plate([(x * 0.94, z * 0.95) for x, z in edge], 0.02, -0.14, 0.08)


@part("back", weight=0)
def back_quiver(rig: Rig) -> None:
    quiver = rig.back.at((0.5, 2, -3), pitch=-6, roll=38)
    quiver.add("leather").limb((0, -1, -2, 1.4), (0, 0, 9, 2.2))
    quiver.add("gold").ring((0, 0, 9.4), 1.9, 0.55)
    for x, y, length in ((-1.3, 0, 16), (0.3, 0.8, 17.5), (1.3, -0.6, 15)):
        quiver.add("wood").limb((x * 0.6, y, 9, 0.55), (x, y, length - 2, 0.55))
        vane = [(x, length - 4), (x + 0.8, length - 2.6), (x + 0.8, length), (x, length - 1)]
        quiver.add("tongue").plate([*vane, *((2 * x - a, z) for a, z in vane[2:0:-1])], 0.35, y)


@part("back", weight=0)
def back_pack(rig: Rig) -> None:
    pack = rig.back.at((0, 3, 0))
    pack.add("wood").limb((0, -2.5, -5, 2), (0, 0, -1, 3.5))
    pack.add("wood", 1).block((0, 0.4, 2), (5.4, 3.4, 5), 2.4)
    pack.both.coat("leather", 0.3).block((2.6, 2, 2), (0.6, 3.5, 6))
    pack.add("accent").drum((-6.6, 1, 8, 2.4), (6.6, 1, 8, 2.4), 0.8)


@part("back", weight=0)
def back_key(rig: Rig) -> None:
    """The key that winds it up, leaning out where it shows from the front."""
    key = rig.back.aimed((4.4, -1, -6), (0.42, 0.05, 0.9)).add("gold")
    key.limb((0, 0, 0, 2.6), (0, 0, 17, 2.2))
    key.both.limb((0, 0, 9, 1.5), (3, 0, 18, 1.3))
    key.both.ring((2.2, 0, 19), 2, 1.2, (0, 1, 0))
