"""The dressing-up box: hats, glasses, neckwear and toys. None is ever chosen at random."""

from typing import TYPE_CHECKING

from cad.figures.parts.clothes import boots, wrap
from cad.figures.parts.eyes import one_eye
from cad.figures.parts.hats import on_top_of_head
from cad.figures.parts.mouths import mouth_fangs
from cad.figures.parts.weapons import haft
from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Rig, around, heart, star

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def _dome(hat: "Pen", tone: str, radius: float = 0.88, tall: float = 0.66) -> None:
    hat.without((0, 0, -0.14), (0, 0, -1)).add(tone).ball((0, 0, 0), (radius, radius, tall))


@part("hat", weight=0)
def hat_party(rig: Rig) -> None:
    hat = on_top_of_head(rig, 0.14, 12)
    hat.add("accent").drum((0, 0, -0.12, 0.56), (0, 0, 1.25, 0.06), 0.03)
    for z in (0.24, 0.56, 0.88):
        hat.at((0, 0, z), roll=20).paint("cheese", "accent").block((0, 0, 0), (0.6, 0.6, 0.07))
    hat.add("china").ball((0, 0, 1.28), 0.17)


@part("hat", weight=0)
def hat_chef(rig: Rig) -> None:
    hat = on_top_of_head(rig, 0.2, -5)
    hat.add("china").drum((0, 0, -0.12, 0.66), (0, 0, 0.7, 0.66), 0.05)
    for x, y in (*around(6), (0, 0)):
        hat.add("china").ball((0.5 * x, 0.5 * y, 0.86), 0.42)


@part("hat", weight=0)
def hat_cowboy(rig: Rig) -> None:
    hat = on_top_of_head(rig, 0.22, 5)
    hat.add("wood").drum((0, 0, -0.16, 0.8), (0, 0, 0.06, 1.1), 0.06)
    hat.both.at((0.85, 0, 0), roll=-42).add("wood", 0.6).ball((0.2, 0, 0), (0.55, 0.85, 0.1))
    hat.both.add("wood", 0.5).limb((0.08, 0, 0.05, 0.56), (0.2, 0, 0.5, 0.38))
    hat.coat("chocolate", 0.2).drum((0, 0, 0.12, 0.72), (0, 0, 0.28, 0.72))
    hat.at((0, -0.56, 0.34)).add("gold").plate(star(0.18), 0.04)


@part("hat", weight=0)
def hat_sombrero(rig: Rig) -> None:
    hat = on_top_of_head(rig, 0.22, -6)
    hat.add("straw").drum((0, 0, -0.2, 0.9), (0, 0, 0.2, 1.7), 0.06)
    hat.add("tomato").ring((0, 0, 0.2), 1.62, 0.11)
    hat.add("straw").limb((0, 0, 0.3, 0.58), (0, 0, 0.98, 0.3))
    zigzag = [(0.2 * step, 0.48 + 0.08 * (-1) ** step) for step in range(-4, 5)]
    hat.paint("leaf", "straw").line(zigzag, 0.06, 0, 0.7)


@part("hat", weight=0)
def hat_baseball_cap(rig: Rig) -> None:
    hat = on_top_of_head(rig, 0.26, -4)
    _dome(hat, "accent")
    hat.at((0, -0.7, -0.04), pitch=-16).add("deep").ball((0, -0.2, 0), (0.66, 0.68, 0.09))
    hat.add("deep").ball((0, 0, 0.66), 0.1)
    hat.at((0, 0, 0.32)).coat("white", 0.2).plate(star(0.18), 0.01, -0.75, 0.25)


@part("hat", weight=0)
def hat_propeller(rig: Rig) -> None:
    hat = on_top_of_head(rig, 0.24)
    _dome(hat, "tomato", 0.84)
    for yaw, tone in ((0, "cheese"), (60, "sky")):
        panel = [(-0.58, 1), (0.58, 1), (-0.58, -1), (0.58, -1)]
        hat.at((0, 0, 0.3), pitch=90, yaw=yaw).paint(tone, "tomato").plate(panel, 0.01, 0, 0.5)
    hat.add("metal").limb((0, 0, 0.6, 0.08), (0, 0, 0.98, 0.1))
    hat.both.add("leaf").limb((0, 0, 0.95, 0.07), (0.62, 0, 1.2, 0.14))


@part("hat", weight=0)
def hat_beanie(rig: Rig) -> None:
    hat = on_top_of_head(rig, 0.22, -6)
    _dome(hat, "accent", 0.84, 0.86)
    hat.paint("china", "accent").block((0, 0, 0.42), (1, 1, 0.07))
    hat.add("deep").drum((0, 0, -0.16, 0.92), (0, 0, 0.2, 0.9), 0.12)
    hat.add("china").ball((0, 0, 1.0), 0.26)


@part("hat", weight=0)
def hat_santa(rig: Rig) -> None:
    hat = on_top_of_head(rig, 0.2, 4)
    hat.add("tomato").curve(
        (0, 0, 0, 0.7), (0.1, 0, 0.85, 0.42), (0.7, 0, 1, 0.2), (0.95, 0, 0.6, 0.12)
    )
    hat.add("china").ring((0, 0, 0), 0.7, 0.21)
    hat.add("china").ball((0.98, 0, 0.46), 0.23)


@part("hat", weight=0)
def hat_witch(rig: Rig) -> None:
    hat = on_top_of_head(rig, 0.26, -7)
    hat.add("coal").drum((0, 0, -0.16, 0.95), (0, 0, 0.08, 1.4), 0.06)
    hat.add("coal", 0.5).drum((0, 0, 0, 0.72), (0, 0, 1, 0.3), 0.05)
    hat.add("coal", 0.5).curve((0, 0, 0.85, 0.33), (0, 0, 1.4, 0.18), (0.45, 0, 1.65, 0.06))
    hat.coat("berry", 0.2).drum((0, 0, 0.14, 0.8), (0, 0, 0.38, 0.75))
    hat.coat("gold", 0.2).block((0, -0.62, 0.26), (0.15, 0.2, 0.14))


@part("hat", weight=0)
def hat_jester(rig: Rig) -> None:
    hat = on_top_of_head(rig, 0.2)
    hat.add("gold").ring((0, 0, 0), 0.72, 0.14)
    for x, z, tone in ((-1.15, 0.6, "tomato"), (1.15, 0.6, "sky"), (0.1, 1.2, "leaf")):
        hat.add(tone).curve((0.25 * x, 0, 0, 0.44), (0.6 * x, 0, 0.9, 0.28), (x, -0.1, z, 0.09))
        hat.add("gold").ball((1.05 * x, -0.1, z), 0.16)


@part("hat", weight=0)
def hat_police(rig: Rig) -> None:
    hat = on_top_of_head(rig, 0.22)
    hat.add("paint-navy").drum((0, 0, -0.14, 0.76), (0, 0, 0.25, 0.76), 0.04)
    hat.at((0, 0, 0.2), pitch=-10).add("paint-navy").drum((0, 0, 0, 0.76), (0, 0, 0.42, 1.04), 0.1)
    hat.paint("china", "paint-navy").block((0, 0, 0.1), (0.9, 0.9, 0.07))
    hat.add("ink").ball((0, -0.7, -0.06), (0.62, 0.46, 0.09))
    hat.at((0, -0.86, 0.48)).add("gold").plate(star(0.2, 6, 0.6), 0.05)


@part("hat", weight=0)
def hat_firefighter(rig: Rig) -> None:
    hat = on_top_of_head(rig, 0.26)
    hat.add("tomato").drum((0, 0.1, -0.18, 0.95), (0, 0.14, 0.04, 1.24), 0.06)
    _dome(hat, "tomato", 0.86, 0.78)
    hat.coat("tomato", 0.5).block((0, 0, 0.5), (0.09, 0.9, 0.45))
    badge = [(-0.22, 0.14), (0.22, 0.14), (0.26, 0.6), (0, 0.8), (-0.26, 0.6)]
    hat.add("gold").plate(badge, 0.06, -0.72, 0.08)


@part("hat", weight=0)
def hat_space_helmet(rig: Rig) -> None:
    """Open at the front, as glass cannot be printed. A headless body wears it as a lid."""
    top, side = rig.face.top, rig.face.side
    radius = max(side + 0.3, top / 2 + 0.8)
    bowl = rig.head.at((0, 0.05, top / 2 - 0.45), radius)
    bowl.without((0, -0.36, 0), (0, -1, 0)).add("china").ball((0, 0, 0), 1)
    bowl.paint("paint-navy", "china").drum((0, -0.5, 0, 0.86), (0, -0.3, 0, 0.86))
    bowl.add("metal").ring((0, -0.36, 0), 0.9, 0.09, (0, 1, 0))
    bowl.both.add("accent").drum((0.9, 0.05, 0, 0.28), (1.1, 0.05, 0, 0.24), 0.04)
    bowl.add("metal").limb((1.02, 0.05, 0, 0.05), (1.05, 0.05, 0.9, 0.05), (1.05, 0.05, 0.95, 0.1))


@part("hat", weight=0)
def hat_headphones(rig: Rig) -> None:
    arch = [(*rig.head.surface((0, 0, 0), (x, 0, z), 25), 0.13) for x, z in around(9, -85, 85)]
    rig.head.add("coal").limb(*arch)
    for x, y, z, _ in (arch[0], arch[-1]):
        rig.head.add("coal").ball((x, y, z), (0.2, 0.42, 0.46))
        rig.head.add("accent").ball((1.12 * x, y, z), (0.22, 0.32, 0.36))


@part("hat", weight=0)
def hat_halo(rig: Rig) -> None:
    halo = rig.head.at((0, 0.1, rig.face.top + 0.42), pitch=20)
    halo.add("flame").limb((0, 0.2, -0.75, 0.08), (0, 0.6, 0, 0.08))
    halo.add("flame").ring((0, 0, 0), 0.6, 0.11)


@part("hat", weight=0)
def hat_flowers(rig: Rig) -> None:
    ways = [(x, y, 1.25) for x, y in around(7, 180)]
    spots = [rig.head.surface((0, 0, 0), way, reach=40) for way in ways]
    rig.head.add("leaf").limb(*((*spot, 0.09) for spot in (*spots, spots[0])))
    for index, (spot, (x, y, _)) in enumerate(zip(spots, ways, strict=True)):
        flower = rig.head.aimed(spot, (x, y, 0.7))
        for across, along in around(5):
            flower.add(("icing", "china")[index % 2]).ball((0.17 * across, 0.17 * along, 0.1), 0.12)
        flower.add("cheese").ball((0, 0, 0.17), 0.1)


@part("eyes", weight=0)
def eyes_sunglasses(rig: Rig) -> None:
    face = rig.face
    lens = rig.head.both.at(
        (face.apart, rig.head.front(face.apart, face.eyes), face.eyes), face.eye_size, yaw=14
    )
    bridge = rig.head.front(0, face.eyes + 0.1)
    rig.head.both.add("ink").limb(
        (0, bridge, face.eyes + 0.12, 0.07), (face.apart, bridge + 0.05, face.eyes + 0.12, 0.07)
    )
    lens.add("ink").plate([(-0.7, 0.45), (0.95, 0.5), (0.6, -0.45), (-0.4, -0.45)], 0.36, 0.1, 0.15)
    lens.paint("paint-ice", "ink").line([(-0.3, -0.2), (0.2, 0.4)], 0.1, -0.4, 0.2)


@part("eyes", weight=0)
def eyes_patch(rig: Rig) -> None:
    face = rig.face
    x, z = -face.apart, face.eyes
    y = rig.head.front(x, z)
    rig.head.at((x, 0, z), roll=-24).coat("ink", 0.2).block((0.3, 0, 0.1), (1.3, 1.2, 0.06))
    rig.head.add("ink").ball((x, y + 0.04, z), (face.eye_size, 0.17, face.eye_size))
    one_eye(rig, face.apart, z, face.eye_size)


@part("eyes", weight=0)
def eyes_hearts(rig: Rig) -> None:
    face = rig.face
    eye = rig.head.both.at((face.apart, rig.head.front(face.apart, face.eyes), face.eyes), yaw=16)
    eye.add("tomato").plate(heart(face.eye_size * 1.05), 0.08, 0.04, 0.08)
    eye.paint("spark", "tomato").ball((-0.14, -0.12, 0.14), 0.07)


@part("mouth", "ranged", weight=0)
def mouth_fire(rig: Rig) -> None:
    """It breathes fire, up and to one side, where that hides little of the face."""
    z = rig.face.mouth
    y = rig.head.front(0, z)
    mouth_fangs(rig)
    jet = rig.head.aimed((0, y + 0.2, z - 0.06), (0.75, -1, 0.3))
    jet.add("flame", 0.6).limb((0, 0, 0, 0.13), (0, 0, 0.35, 0.19))
    jet.wisp("flame").limb((0, 0, 0.35, 0.19), (0, 0, 0.9, 0.3))
    for x, y in around(5):
        lick = (0.1 * x, 0.1 * y, 0.7, 0.16), (0.32 * x, 0.32 * y, 1.15, 0.24)
        jet.wisp("fire").limb(*lick, (0.44 * x, 0.44 * y, 1.75 + 0.2 * x, 0.05))


def _throat(rig: Rig) -> "Pen":
    """A pen on the skin under the chin, or under the mouth of a body with no head."""
    if rig.has("head"):
        z = min(rig.torso.neck - 1.5, rig.head.altitude - rig.head.size - 0.8)
        return rig.pen.at(rig.pen.surface((0, rig.torso.y, z), (0, -1, 0), 25), 7.5)
    x, y, z = rig.head.world((0, 0, rig.face.mouth - 0.52))
    return rig.pen.at(rig.pen.surface((x, y, max(z, 2.5)), (0, -1, 0), 25), rig.head.size)


def _silk(rig: Rig) -> str:
    return "tomato" if rig.has("outfit") else "accent"  # outfits are in the accent


@part("neckwear", weight=0)
def neckwear_bow_tie(rig: Rig) -> None:
    bow = _throat(rig)
    bow.both.add(_silk(rig)).plate([(0, 0), (0.4, 0.16), (0.4, -0.16)], 0.09, 0, 0.06)
    bow.add(_silk(rig)).ball((0, -0.08, 0), 0.14)


@part("neckwear", weight=0)
def neckwear_tie(rig: Rig) -> None:
    tie = _throat(rig)
    tie.coat(_silk(rig), 0.6).plate([(0, 0), (0.2, -0.7), (0, -0.95), (-0.2, -0.7)], 0.03, 0, 0.6)
    tie.add(_silk(rig)).ball((0, 0, 0), 0.15)


@part("neckwear", weight=0)
def neckwear_scarf(rig: Rig) -> None:
    scarf = _throat(rig)
    wide = (rig.torso.width + 1) / scarf.size
    scarf.coat(_silk(rig), 1.1).block((0, wide - 0.2, 0), (wide, wide + 0.2, 0.17))
    scarf.coat(_silk(rig), 0.9).line([(0.3, -0.2), (0.42, -0.8)], 0.16, 0, 0.7)
    for z in (-0.5, -0.75):
        scarf.paint("china", _silk(rig)).block((0.4, 0, z), (0.25, 0.8, 0.05))


@part("neckwear", weight=0)
def neckwear_medal(rig: Rig) -> None:
    medal = _throat(rig)
    medal.both.coat(_silk(rig), 0.3).line([(0.34, 0.14), (0, -0.3)], 0.07, 0, 0.6)
    medal.coat("gold", 0.8).drum((0, -0.6, -0.42, 0.27), (0, 0.6, -0.42, 0.27))


@part("outfit", weight=0)
def outfit_tutu(rig: Rig) -> None:
    torso = rig.torso
    wrap(rig, "icing", torso.waist - 2, torso.height(0.75))
    for x, y in around(14):
        root = 0.6 * x * torso.width, torso.y + 0.6 * y * torso.depth, torso.waist - 2.5, 1.6
        tip = x * (torso.width + 3.6), torso.y + y * (torso.depth + 3.6), torso.waist + 0.5, 1.7
        rig.pen.add("icing").limb(root, tip)
        rig.pen.paint("china", "icing", soft=1.4).ball(tip, 1.8)


@part("outfit", weight=0)
def outfit_superhero(rig: Rig) -> None:
    waist = rig.torso.waist
    wrap(rig, "accent", 0, rig.torso.neck + 1, 0.15)
    wrap(rig, "trim", waist * 0.66, waist)
    wrap(rig, "gold", waist - 0.5, waist + 0.9, 0.3)
    boots(rig, "trim")
    rig.sleeve = "accent"


@part("weapon", weight=0)
def weapon_laser_sword(rig: Rig) -> None:
    hilt = haft(rig, 3.4, "metal")
    hilt.add("iron").drum((0, 0, -0.8, 1.4), (0, 0, 0.4, 1.4), 0.3)
    hilt.add("glow").limb((0, 0, 0.6, 1.05), (0, 0, 14, 1.05))


@part("weapon", weight=0)
def weapon_pan(rig: Rig) -> None:
    pan = haft(rig, 6, "coal").at((0, 0, 4))
    pan.add("iron").drum((0, 0.9, 0, 4), (0, -1, 0, 4.8), 0.4)
    pan.carve("coal", 0.6).drum((0, -2, 0, 3.9), (0, -0.4, 0, 3.9))


@part("weapon", weight=0)
def weapon_guitar(rig: Rig) -> None:
    """Swung by the neck."""
    guitar = haft(rig, 7, "wood")
    for z, radius in ((1.4, 2.8), (5.4, 3.9)):
        guitar.add("accent", 0.8).drum((0, -1.1, z, radius), (0, 1.1, z, radius), 0.6)
    guitar.etch("ink").drum((0, -2, 3, 1.2), (0, -0.6, 3, 1.2))
    guitar.coat("bone", 0.3).block((0, -1.1, 6.4), (1.6, 0.8, 0.45))
