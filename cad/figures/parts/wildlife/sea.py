"""Bodies of sea creatures. Those that swim ride on a splash."""

from dataclasses import replace

from cad.figures.parts.wildlife.land import lay_along
from cad.figures.sculpting.library import plain_body
from cad.figures.sculpting.rig import Hips, Rig, Shoulder, Torso, around


def splash(rig: Rig, height: float) -> None:
    """Water to stand on, in place of legs, with a collar of foam."""
    rig.legs.add("water", 1.2).drum((0, 0, -1, 9.6), (0, 0, height, 5.6), 0.8)
    for index, (x, y) in enumerate(around(15, 10)):
        rig.legs.add("white", 0.7).ball((x * 8.8, y * 8.8, 0.5), (1.9, 1.3, 1.6)[index % 3])


def _wake(rig: Rig, height: float) -> None:
    """A wave for the lower lobe of a tail to rest on."""
    if rig.words["tail"] in ("shark", "fish"):
        wave = (0, 5.6, 0.6, 4.6), (0, 12, height * 0.5, 3), (0, 15.6, height - 1, 1.9)
        rig.legs.add("water", 1.6).curve(*wave)
        for x, y in around(4, 45):
            rig.legs.add("white", 0.6).ball((x * 1.4, 15.6 + y * 1.3, height - 0.4), 1.4)


def _fins(rig: Rig, tone: str, length: float) -> None:
    if not rig.has("arms"):
        fin = rig.pen.both.at(rig.shoulder.place, pitch=22, roll=-18).at((0, 0, 0), yaw=90)
        outline = [(-2, 1), (-1, -length * 0.6), (2.6, -length), (2.4, 0)]
        fin.add(tone, 0.6).plate(outline, 0.8)


@plain_body(
    "outfit", turn=32, colour="steel", accent="navy", head="shark", back="fin", tail="shark"
)
def body_swimmer(rig: Rig) -> None:
    radius, z = 7.2 * rig.girth**0.6, 9.5 + 2 * rig.rise
    splash(rig, z - 4)
    _wake(rig, z - 2.6)
    rig.pen.curve((0, -3, z + 1, radius), (0, 6, z - 0.6, radius * 0.9), (0, 13, z + 3.4, 2.2))
    rig.pen.at((0, 0, z - 0.6), pitch=-8).paint("white", "skin").ball((0, -2, -7), (11, 15, 7))
    lay_along(rig, z, radius, 3, "sneakers", 2)
    rig.rump = rig.pen.at((0, 13, z + 3.4))
    rig.set_head(-5.4, z + 2.8, radius * 1.1)
    rig.head = rig.head.at((0, 0, 0), pitch=-9)
    rig.shoulder = Shoulder((radius * 0.9, 0, z - 1.4), 4.2, 1.6, 2)
    _fins(rig, "skin", 7)


@plain_body("outfit", turn=32, colour="orange", accent="yellow", head="fish", tail="fish")
def body_fish(rig: Rig) -> None:
    wide, z = 6.6 * rig.girth**0.8, 12 + 2 * rig.rise
    splash(rig, z - 6)
    _wake(rig, z - 5)
    rig.pen.ball((0, 0.6, z), (wide, 10, 9))
    rig.pen.limb((0, 4, z, 5), (0, 10.6, z + 2, 2.2))
    lay_along(rig, z, wide, 2.4, "sneakers", 2)
    rig.rump = rig.pen.at((0, 10.6, z + 2))
    rig.set_head(-3, z + 0.2, 7.8)
    rig.shoulder = Shoulder((wide - 0.2, 1, z - 1.4), 4, 1.5, 1.9)
    _fins(rig, "accent", 5)


@plain_body("outfit", turn=22, colour="steel", accent="stone", head="seal", tail="flukes")
def body_flopper(rig: Rig) -> None:
    radius, top = 6.8 * rig.girth**0.8, 14 + 4 * rig.rise
    rig.pen.curve(
        (0, -3.4, top, radius * 0.8), (0, -3.4, 4, radius * 1.15), (0, 7, 2, radius * 0.72),
        (0, 13.6, 6, 2),
    )  # fmt: skip
    flipper = rig.legs.both.add("lid", 0.8)
    for y in (-7.4, -5.6, -3.8):
        flipper.limb(
            (radius * 0.7, -4.4, 7, 2), (radius + 1, -5, 1.4, 1.6), (radius + 5, y, 0.5, 1.1)
        )
    lay_along(rig, 6, radius, 3.4, "webbed")
    rig.set_torso(Torso(3, top - 2, radius, radius, -3.4))
    rig.rump = rig.pen.at((0, 13.6, 6), 0.8)
    rig.set_head(-4, top + 2.4, 7.4)


@plain_body("outfit", colour="purple", accent="pink", head="egg")
def body_octopus(rig: Rig) -> None:
    z = 12 + 4 * rig.rise
    for index, (x, y) in enumerate(around(8, 22)):
        arm, lift = rig.legs, 2.6 * (index % 2)
        path = [(3, 8, 3), (7, 1.6, 2.8), (12, 0.6, 2.2), (16.4, 4.6, 1.7), (16, 8 + lift, 1.3)]
        path.append((13.4, 9 + lift, 0.9))
        arm.add("skin", 0.6).curve(*((x * far, y * far * 0.8, up, r) for far, up, r in path))
        for far, up, size in ((13.8, 1.6, 1.15), (16, 3.6, 1.05), (17, 6.2, 0.9)):
            arm.add("accent").ball((x * far, y * (far * 0.8 + 0.6), up), size)
    rig.pen.limb((0, 0, 5, 5.4), (0, 0, z - 3, 5.6))
    rig.set_torso(Torso(5, z - 3, 5.4, 5.4))
    rig.hips = replace(rig.hips, count=8, sort="tentacles")
    rig.set_head(0, z + 1, 9.6 * rig.girth**0.5)
    rig.shoulder = Shoulder((6, 0, z - 6), 5.4, 1.8, 2.2)


@plain_body("head outfit", colour="pink", accent="lilac")
def body_jellyfish(rig: Rig) -> None:
    wide, z = 11.5 * rig.girth**0.5, 13 + 5 * rig.rise
    for index, (x, y) in enumerate(around(8, 10)):
        sway = [(7 + (-1) ** (step + index) * 1.3, z * (1 - step / 4)) for step in range(5)]
        strand = rig.legs.add("accent" if index % 2 else "pale")
        strand.curve(*((x * far, y * far, up, 1.4 + up / 22) for far, up in sway))
    rig.legs.add("accent", 1.5).limb((0, 0, 0, 2.4), (0, 0, z - 7, 2.6), (0, 0, z, 7))
    rig.pen.without((0, 0, z), (0, 0, -1)).ball((0, 0, z + 2), (wide, wide * 0.92, 12))
    for x, y in around(14):
        rig.pen.add("pale", 0.4).ball((x * wide * 0.9, y * wide * 0.83, z + 0.4), 2.3)
    rig.set_face((0, 0, z + 6.4), 7)
    rig.hips = Hips(z + 1, 5, 5, 0, 8, "tentacles")


@plain_body("head outfit", colour="orange", accent="cream")
def body_starfish(rig: Rig) -> None:
    heart = rig.pen.at((0, 0, 14.5))
    heart.ball((0, 0, 1), (7.4, 4.6 * rig.girth**0.5, 6.6))
    for x, z in (around(1, roll)[0] for roll in (0, 58, 148, 212, 302)):
        heart.add("skin", 2).limb((x * 4, 0, z * 4, 4.4), (x * 16, 0, z * 16, 1.7))
        for far in (9.6, 12.6, 15.4):
            heart.add("accent").ball(
                heart.surface((x * far, 0, z * far), (0, -1, 0)), 1.5 - far / 20
            )
    rig.set_face((0, 0, 15), 6)


@plain_body("outfit", turn=36, colour="yellow", accent="orange", head="seahorse", back="fins")
def body_seahorse(rig: Rig) -> None:
    g, top = rig.girth**0.6, 22 + 4 * rig.rise
    splash(rig, 1.6)
    curl = [(0, -2.4 + y * (6 - 0.5 * i), 7.4 + z * (6 - 0.5 * i), 2.7 - 0.2 * i)
            for i, (y, z) in enumerate(around(9, 80, 480))]  # fmt: skip
    rig.pen.add("skin", 0.4).curve((0, 0, top - 9, 4.2), *curl)
    rig.pen.limb((0, -1, top - 7, 5.2 * g), (0, 1.6, top, 3.2), (0, 1, top + 4, 3))
    rig.set_torso(Torso(top - 11, top, 4.6 * g, 5 * g, -0.4))
    rig.hips = Hips(5, 1.5, 2, -2, 2, "webbed")
    rig.set_head(-1, top + 5.6, 6)
    rig.shoulder = Shoulder((4 * g, 0, top - 4), 3.6, 1.3, 1.7)


@plain_body("outfit", colour="red", accent="red", horns="feelers", arms="pincers")
def body_lobster(rig: Rig) -> None:
    g, top = rig.girth**0.6, 14 + 4 * rig.rise
    for y in (-3, 0.4, 3.8):
        rig.legs.both.add("lid").limb(
            (2, y * 0.5, 7, 1.3), (6.4, y, 4.4, 1.3), (8.4, y * 1.3, 0.4, 1.2)
        )
    tail = (-2, 1, 4), (-6, -0.7, 3.4), (-10, -2.3, 3), (-13.4, -4, 3.6)
    for index, place in enumerate(tail):
        rig.pen.add("lid" if index % 2 else "skin").ball(place, 4.6 - 0.45 * index)
    for roll in (-62, -34, -6):
        fan = rig.pen.at((-14.6, -4, 4), roll=roll).add("skin")
        fan.ball((0, 0, 4), (2, 1.1, 4.6))
    rig.pen.add("skin", 0.5).limb((0, 0, 4, 4.6 * g), (0, 0, top - 2, 4.8 * g))
    rig.set_torso(Torso(5, top, 4.7 * g, 4.7 * g))
    rig.set_head(-0.4, top + 2.4, 5.6)
    rig.shoulder = Shoulder((4.6 * g, -0.6, top - 5), 5.4, 1.4, 3.4)
