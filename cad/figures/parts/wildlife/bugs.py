"""Bodies of bugs and other creeping things."""

from cad.figures.parts.wildlife.land import lay_along
from cad.figures.sculpting.library import plain_body
from cad.figures.sculpting.rig import Rig, Shoulder, Torso, around


def _legs(rig: Rig, pairs: int, reach: float, knee: float, tone: str) -> None:
    for x, y in around(pairs, 55, 125):
        leg = rig.legs.both.at((1, y * 3, 0)).add(tone, 0.4)
        bend = x * reach * 0.68, y * reach * 0.55, knee
        leg.limb((0, 0, 0.5, 1.6), (*bend, 1.4), (x * reach, y * reach * 0.8, 0.4, 1.25))


@plain_body("outfit", turn=22, colour="yellow", accent="charcoal", horns="antennae")
def body_bug(rig: Rig) -> None:
    radius = 7.4 * rig.girth**0.6
    z = 0.7 * radius + 0.8 * rig.rise  # its belly is on the ground, which holds it up
    _legs(rig, 3, 10.6, 4.2, "ink")
    rig.pen.limb((0, -1, z, radius * 0.94), (0, 3.4, z, radius))
    lay_along(rig, z, radius, 2.6, "spider", 6)
    rig.set_head(-7.4, z + 5.4, 6.6)


@plain_body("outfit", turn=26, colour="rust", accent="rust", horns="antennae")
def body_ant(rig: Rig) -> None:
    g, z = rig.girth**0.6, 2.4 + 1.4 * rig.rise  # it crouches, so that the ground holds it up
    _legs(rig, 3, 9.4, z + 2.6, "dark")
    rig.pen.add("skin", 0.4).limb((0, 1.4, z - 1, 3.4), (0, -3, z + 2, 3.6), (0, -5, z + 7, 3))
    rig.pen.limb((0, 1, z - 1, 2), (0, 8, z - 1, 3))
    rig.pen.at((0, 10, z + 2.4), pitch=34).add("skin", 0.5).ball((0, 0, 0), (5.2 * g, 7, 5.2 * g))
    lay_along(rig, z + 1, 3.6, 2.4, "spider", 6)
    rig.rump = rig.pen.at((0, 14.6, z + 5), 0.8)
    rig.set_head(-5.4, z + 11, 6.2)


@plain_body("outfit", turn=14, colour="rust", accent="rust", arms="pincers", tail="scorpion")
def body_scuttler(rig: Rig) -> None:
    g = rig.girth**0.6
    _legs(rig, 4, 13, 5.4, "lid")
    for y, wide in ((-2.6, 5.8), (0.6, 6.2), (3.8, 5.8), (6.8, 4.8)):
        rig.pen.add("skin", 0.3).ball((0, y, 4.4), (wide * g, 3.6, 4.6))
    lay_along(rig, 4.6, 5 * g, 4, "spider", 8)
    rig.set_head(-6.4, 5 + 2 * rig.rise, 6)
    rig.shoulder = Shoulder((6.6 * g, -7, 2.4), 4, 1.4, 2.7)


@plain_body(colour="purple", accent="orange", horns="antennae", wings="butterfly")
def body_flutterer(rig: Rig) -> None:
    g, top = rig.girth**0.7, 15 + 4 * rig.rise
    for share, size in ((0.1, 2.8), (0.34, 3.2), (0.58, 3.4), (0.82, 3.2)):
        rig.pen.add("skin", 0.5).ball((0, 0, top * share), size * g)
    rig.set_torso(Torso(4, top, 3.2 * g, 3.2 * g))
    rig.back = rig.pen.at((0, 2.2 * g, 11.4))  # low enough for its wings to stand on the ground
    rig.set_head(-0.6, top + 3.4, 5.4)
    rig.shoulder = Shoulder((3 * g, -0.6, top - 4), 3.4, 1.1, 1.5)


@plain_body("outfit", turn=28, colour="sand", accent="rust", eyes="stalks", back="spiral")
def body_slug(rig: Rig) -> None:
    g, top = rig.girth**0.6, 10 + 4 * rig.rise
    rig.pen.curve((0, -9, top, 4), (0, -8.4, 1.6, 5 * g), (0, 4, 1, 4.8 * g), (0, 16, 1, 1.2))
    for y in range(-9, 12, 4):
        rig.pen.both.add("pale", 0.6).ball((4.2 * g - abs(y) * 0.14, y, 0), (2, 2.8, 1.6))
    lay_along(rig, 2.6, 4.6 * g, 4, "sneakers")
    rig.set_head(-9.4, top + 2, 5.6)
    rig.shoulder = Shoulder((3.8, -9, top - 5), 3.6, 1.3, 1.7)


@plain_body("outfit", turn=28, colour="lime", accent="green", horns="antennae")
def body_caterpillar(rig: Rig) -> None:
    g, top = rig.girth**0.6, 12 + 4 * rig.rise
    beads = (17, 3.6, 3), (12.6, 4.8, 3.8), (7.4, 6.6, 4.2), (2, 5.4, 4.4), (-3.6, 5.4, 4.6)
    for index, (y, z, size) in enumerate((*beads, (-6.6, top - 5, 4.4))):
        rig.pen.add("accent" if index % 2 else "skin", 0.4).ball((0, y, z), size * g)
    for y, z, size in beads:
        rig.legs.both.add("beak").limb((size * 0.5, y, z - 2, 1.1), (size * 0.8, y - 0.4, 0.5, 1.3))
    lay_along(rig, 5.4, 4.4 * g, 7, "sneakers", 8)
    rig.rump = rig.pen.at((0, 18, 4), 0.7)
    rig.set_head(-7.4, top + 2.6, 6.4)
    rig.shoulder = Shoulder((4 * g, -6.6, top - 5), 3.6, 1.3, 1.7)


@plain_body("outfit", turn=26, colour="pink", accent="peach")
def body_worm(rig: Rig) -> None:
    thick, top = 3.6 * rig.girth**0.6, 16 + 5 * rig.rise
    hump = (-1, 0.6), (2, 12), (8, 12), (9, 0)
    path = (-6, top), (-4.4, top * 0.6), (-9, 2), *hump, (15, 2), (17, 7)
    rig.pen.curve(*((0, y, z + 1, thick * (1.1 - 0.06 * i)) for i, (y, z) in enumerate(path)))
    for z in (0.3, 0.44, 0.58, 0.72):
        rig.pen.etch("lid", "skin", depth=0.3).block((0, -7, top * z), (6, 5.4, 0.22))
    rig.set_torso(Torso(3, top, thick, thick, -5.4))
    rig.set_head(-6, top + 2, 5.4)
    rig.shoulder = Shoulder((thick, -5.4, top - 6), 3.6, 1.3, 1.7)
