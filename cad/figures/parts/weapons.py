"""What hands hold. Nothing hangs: it rises from the fist, or stands on the ground or the hip."""

from math import dist, hypot
from typing import TYPE_CHECKING

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Point, Rig, around, moved, star

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen

HAFT = 1.62  # a radius that is 4 mm² across on a hero 28 mm tall


def _grip(rig: Rig, lean: float = 18) -> "Pen":
    """A pen in the weapon hand, in the figure's units."""
    hand = rig.hands[0]
    return hand.at((0, 0, 0), hand.size**-0.7 * 0.8, pitch=6, roll=lean)


def _side(rig: Rig, index: int) -> tuple["Pen", Point]:
    """The figure's pen with +x toward this hand, and where the hand is on it."""
    pen = rig.pen if index else rig.pen.mirrored
    return pen, pen.local(rig.hands[index].origin).tolist()


def haft(rig: Rig, length: float, tone: str = "wood", lean: float = 18) -> "Pen":
    """Sculpts a handle that rises from the fist, and gives a pen at its top."""
    grip = _grip(rig, lean)
    grip.add(tone).limb((0, 0, 0.4, HAFT), (0, 0, length, HAFT))
    return grip.at((0, 0, length))


def _pole(rig: Rig, length: float, tone: str = "wood") -> "Pen":
    """As `haft`, for one that is planted on the ground, unless the hand is over the shoulder."""
    grip = _grip(rig, 11)
    if grip.altitude < rig.shoulder.place[2] + rig.shoulder.length:
        grip.add(tone).limb((0, 0, -1.02 * grip.altitude / grip.size, 1.25), (0, 0, 0, 1.4))
    return haft(rig, length, tone, 11)


def _blade(rig: Rig, length: float, half: float, lean: float) -> None:
    """A broad blade with a ridge, over a guard whose arms climb from the fist."""
    hilt = haft(rig, 2.9, "leather", lean)
    edge = [(0.7 * half, 0), (half, length - 2.4 * half)]
    hilt.add("metal").plate([*edge, (0, length), *((-x, z) for x, z in edge[::-1])], 0.6)
    hilt.add("metal", 0.9).limb((0, 0, 0, 1.45), (0, 0, length - 5, 1.2), (0, 0, length - 1, 0.5))
    hilt.both.add("gold").limb((0, 0, -1.1, 1.6), (half + 1.1, 0, 1.1, 0.9))


@part("weapon")
def weapon_sword(rig: Rig) -> None:
    _blade(rig, 13, 1.7, 17)


@part("weapon", "speed", weight=0.6)
def weapon_dagger(rig: Rig) -> None:
    _blade(rig, 7.6, 1.1, 22)


@part("weapon", "bulk")
def weapon_axe(rig: Rig) -> None:
    head = haft(rig, 12, lean=13).at((0, 0, -2.6), yaw=20)
    blade = [(0, -6), (3, -2), (4.8, 0.8), (5.1, 2.8), (4.2, 4.8), (2.7, 2.2), (0, 1.4)]
    head.both.add("metal").plate(blade, 0.75)
    head.add("iron").drum((0, 0, -1.6, 1.7), (0, 0, 1.6, 1.9), 0.4)


@part("weapon", "bulk")
def weapon_hammer(rig: Rig) -> None:
    head = haft(rig, 9, lean=15).at((0, 0, 0), yaw=-25)
    head.add("metal").block((0, 0, 0.6), (3.6, 2.2, 2.1), 0.6)
    head.add("iron").plate([(0, -4.2), (2, -1.6), (-2, -1.6)], 1.3)
    head.coat("gold", 0.3).block((0, 0, 1), (0.9, 3, 2.4))


@part("weapon", "bulk")
def weapon_club(rig: Rig) -> None:
    club = _grip(rig, 15)
    club.add("wood").limb((0, 0, 0.4, HAFT), (0, 0, 3, HAFT), (0, 0, 10.5, 3))
    for index, (x, y) in enumerate(around(6)):
        z = 8 + 2.4 * (index % 2)
        club.add("bone").limb((x * 2, y * 2, z, 1), (x * 3.6, y * 3.6, z + 1.9, 0.4))


@part("weapon", weight=0.7)
def weapon_mace(rig: Rig) -> None:
    head = haft(rig, 9, "iron", 22)
    head.add("gold").limb((0, 0, -2.8, HAFT), (0, 0, 0.4, 3.2))
    for x, y, z in [(0, 0, 1.1), *((x, y, 0.4) for x, y in around(6))]:
        head.add("metal").limb((x * 2.2, y * 2.2, z * 2.4, 1.2), (x * 3.6, y * 3.6, z * 4, 0.4))


@part("weapon", weight=0.7)
def weapon_spear(rig: Rig) -> None:
    tip = _pole(rig, 12)
    tip.add("metal").plate([(0, -0.6), (2, 2.2), (0, 7), (-2, 2.2)], 0.6)
    tip.add("metal", 0.8).limb((0, 0, 0, 1.5), (0, 0, 6, 0.5))
    tip.add("accent").ring((0, 0, -0.8), 1.3, 0.6)


@part("weapon", weight=0.6)
def weapon_trident(rig: Rig) -> None:
    fork = _pole(rig, 11, "gold").add("gold")
    fork.limb((0, 0, 0, 1.5), (0, 0, 4.4, 0.8))
    fork.both.limb((0, 0, -2.4, 1.3), (3, 0, 1.4, 0.95), (3.1, 0, 3.6, 0.7))
    for x, z in ((-3.1, 3.6), (0, 4.8), (3.1, 3.6)):
        fork.limb((x, 0, z, 1.05), (x, 0, z + 2, 0.3))


@part("weapon", "ranged", weight=0.6)
def weapon_staff(rig: Rig) -> None:
    top = _pole(rig, 13)
    top.add("glow").ball((0, 0, 2.6), 2.7)
    for x, y in around(3, 60):
        top.add("wood").curve(
            (0, 0, -2, 1.4), (x * 3, y * 3, 1.8, 0.9), (x * 2.1, y * 2.1, 4.2, 0.5)
        )


@part("weapon", "ranged", weight=0.4)
def weapon_wand(rig: Rig) -> None:
    tip = haft(rig, 6.5, "white", 18).at((0, 0, 1.2), roll=-12)
    tip.add("flame").plate(star(3.1, inner=0.5), 0.7, 0, 0.6)


def _bow(rig: Rig, foot: Point, tone: str, belly: float) -> "Pen":
    """A bow that stands on `foot`, held by its string. Gives a pen in the fist, with z along it."""
    pen, hand = _side(rig, 0)
    bow, half = pen.aimed(hand, moved(hand, foot, -1)), dist(hand, foot)
    for way, long in ((-1, half), (1, min(half, 13))):
        limb = (belly, 0, 0.4 * long * way, 1.4), (0.3, 0, 0.9 * long * way, 1.2)
        bow.add(tone).curve((belly, 0, 0, 1.5), *limb, (0, 0, long * way, 1.15))
        bow.add("white").limb((0, 0, 0, 0.4), (0, 0, 0.94 * long * way, 0.4))
    bow.coat("leather", 0.25).block((belly, 0, 0), (1.9, 1.9, 1.6))
    return bow


@part("weapon", "ranged", weight=0.6)
def weapon_bow(rig: Rig) -> None:
    """Its lower tip rests on the thigh."""
    pen, (_, _, z) = _side(rig, 0)
    x, y, low = rig.flank(pen, z - 12, 20)
    _bow(rig, (x - 1.1, y, low), "wood", 3.6)


@part("weapon", "ranged")
def weapon_blaster(rig: Rig) -> None:
    gun = haft(rig, 3, "iron", 0).aimed((0, 0, 0.4), (0.5, -0.36, 0.8), 1.1)
    gun.add("accent").ball((0, 0, 0.4), (2.1, 2.1, 2.9))
    gun.add("metal").limb((0, 0, 2, 1.2), (0, 0, 6, 1.1))
    gun.add("gold").ring((0, 0, 3.7), 1.1, 0.5)
    gun.add("metal").drum((0, 0, 4.8, 1.1), (0, 0, 7.2, 1.9), 0.3)
    gun.add("glow").ball((0, 0, 7.2), 1.2)


@part("weapon", "ranged", weight=0.6)
def weapon_bomb(rig: Rig) -> None:
    bomb = _grip(rig, 8).at((0, 0, 3.8))
    bomb.add("ink").ball((0, 0, 0), 3.2)
    bomb.add("metal").drum((0, 0, 2.6, 1.1), (0, 0, 3.9, 1.1), 0.2)
    bomb.add("bone").limb((0, 0, 3.6, 0.5), (0.6, 0, 5.4, 0.5))
    bomb.at((0.8, 0, 6)).add("flame").plate(star(1.2), 0.45)


@part("weapon", weight=0.3)
def weapon_torch(rig: Rig) -> None:
    top = haft(rig, 6, lean=20)
    top.add("iron").drum((0, 0, -1.8, 1.5), (0, 0, 0.6, 2.5), 0.3)
    top.add("fire").curve(
        (0, 0, 1.8, 2.3), (0.5, 0, 3.8, 1.8), (-0.5, 0, 5.4, 1), (0.2, 0, 7.2, 0.3)
    )
    top.paint("flame", "fire", soft=1.2).ball((0, -0.6, 1.4), 2.3)


@part("weapon", "ranged", weight=0)
def weapon_longbow(rig: Rig) -> None:
    """It stands on the ground, with an arrow on the string."""
    _, (x, y, _) = _side(rig, 0)
    arrow = _bow(rig, (x - 1.6, y, 0), "beak", 4.6).at((0, -0.6, 0), roll=34)
    arrow.add("wood").limb((0, 0, 0, 0.6), (0, 0, 9, 0.6))
    arrow.add("metal").plate([(0, 7.6), (1.2, 9.4), (0, 11.8), (-1.2, 9.4)], 0.45)


@part("weapon", weight=0)
def weapon_rock(rig: Rig) -> None:
    rock = _grip(rig, 4).at((0, 0, 5.2))
    rock.add("rock").limb((0, 0, -4, 1.7), (0, 0, -0.2, 3.5))
    for turn, half in (((20, 35, 10), (3.6, 3, 3)), ((50, -20, 40), (3, 3.2, 3.4))):
        rock.at((0, 0, 0.6), 1, *turn).add("rock").block((0, 0, 0), half, 0.9)


@part("weapon", weight=0)
def weapon_lightning(rig: Rig) -> None:
    top = _pole(rig, 10)
    top.add("gold").ball((0, 0, 0), 2)
    bolt = [(0, 0), (4.4, 8), (1.2, 7.6), (2.6, 13.5), (-3, 5.6), (0.2, 5.8)]
    top.add("flame").plate(bolt, 0.55, 0, 0.75)


@part("weapon", weight=0)
def weapon_skull(rig: Rig) -> None:
    skull = _pole(rig, 11).at((0, 0, 3))
    skull.add("accent").drum((0, 0, -4.4, 1.5), (0, 0, -2.4, 2.2), 0.3)
    skull.add("bone").block((0, -0.4, -1.4), (1.6, 1.6, 1.4), 0.7)
    skull.add("bone", 0.8).ball((0, 0, 0.9), (2.9, 2.6, 2.6))
    skull.both.carve("ink", 0.5).ball((1.15, -2.3, 0.4), (0.85, 1.2, 0.95))
    skull.both.paint("glow", "ink").ball((1.1, -2, 0.3), (0.36, 1.2, 0.36))
    skull.both.etch("ink", depth=0.3).block((0.5, -2, -2), (0.14, 0.6, 0.6))


@part("weapon", weight=0)
def weapon_broom(rig: Rig) -> None:
    top = _pole(rig, 9)
    for x, y in [(0, 0), *around(7)]:
        top.add("straw").limb((x * 0.8, y * 0.7, 0, 1), (x * 2.6, y * 1.7, 7.5, 1))
    top.add("accent").ring((0, 0, 1.2), 1.8, 0.55)


@part("weapon", weight=0)
def weapon_pitchfork(rig: Rig) -> None:
    fork = _pole(rig, 10).add("metal")
    fork.limb((0, 0, -1, 1.6), (0, 0, 6.4, 0.5))
    fork.both.curve((0, 0, -2, 1.4), (3.2, 0, 1.8, 1.1), (3.1, 0, 6.4, 0.5))


@part("weapon", weight=0)
def weapon_oar(rig: Rig) -> None:
    top = _pole(rig, 9)
    top.add("wood", 0.6).plate([(0, 0), (1.8, 3), (2, 9), (-2, 9), (-1.8, 3)], 1)
    top.paint("accent", "wood").block((0, 0, 7), (3, 1.5, 0.9))


@part("weapon", weight=0)
def weapon_cane(rig: Rig) -> None:
    top = _pole(rig, 4)
    top.add("wood").curve((0, 0, 0, 1.5), (-0.6, 0, 2, 1.5), (1.6, 0, 4.6, 1.8))


@part("weapon", weight=0)
def weapon_lute(rig: Rig) -> None:
    """Its bowl rests on the belly, and the fist is round its neck."""
    pen, hand = _side(rig, 0)
    x, y, z = rig.flank(pen, hand[2] - 7.5, 72)
    lute = pen.aimed((x, y + 0.2, z + 1.6), (hand[0] - x, hand[1] - y, 7.5))
    lute.add("beak", 1.2).ball((0, 0, 0), (4, 1.9, 4.4))
    lute.add("leather").block((0, 0, 8), (1.5, 1.4, 5), 0.7)
    lute.add("wood").plate([(-0.5, 12), (-1.2, 15), (1.2, 15), (0.5, 12)], 1.2)
    lute.carve("ink", 0.5).ball((0, -1.8, 0.8), (1.4, 1, 1.4))
    lute.both.paint("bone").block((0.4, -1.5, 5), (0.13, 1.2, 7.4))
    lute.coat("leather", 0.3).block((0, -1.6, -2.3), (1.5, 0.8, 0.4))


def _strap(rig: Rig, below: float) -> "Pen":
    """A pen on a shield that covers the other arm. Its rim, this far below, rests on the body."""
    pen, (_, _, z) = _side(rig, 1)
    size = rig.hands[1].size ** 0.3 * 0.88
    low = max(z + 2.6 - below * size, 0.5)
    foot, side = (rig.flank(pen, height, 40) for height in (low, low + below * size))
    # It leans out round a paunch, or stands beside it if the ground is near.
    paunch = max(hypot(*side[:2]) - hypot(*foot[:2]), 0)
    if low < 3:
        foot, paunch = (*side[:2], 0), 0
    lean = min(12 + 6 * paunch, 26)
    return pen.at(foot, size, pitch=lean, yaw=26).at((0, 0.1, 0), roll=12).at((0, 0, below))


def _palm(rig: Rig) -> "Pen":
    """An upright pen on top of the other hand, in the figure's units."""
    hand = rig.hands[1]
    return hand.at((0, 0, 0.5), hand.size**-0.7 * 0.8, roll=8)


@part("shield", "armour")
def shield_round(rig: Rig) -> None:
    shield = _strap(rig, 4)
    shield.add("wood").drum((0, 1.8, 0, 3), (0, -0.7, 0, 4.6), 0.3)
    shield.paint("accent", "wood").block((0, -0.7, 0), (1.3, 0.4, 4.4))
    shield.add("metal").ring((0, -0.3, 0), 4.3, 0.7, (0, 1, 0))
    shield.add("metal").ball((0, -0.3, 0), 1.5)


@part("shield", "armour")
def shield_kite(rig: Rig) -> None:
    shield = _strap(rig, 5.2)
    outline = [(0, 4.4), (3.5, 3.6), (3.3, -0.6), (0, -5.4), (-3.3, -0.6), (-3.5, 3.6)]
    shield.add("accent").plate(outline, 0.6, 0.5, 0.6)
    shield.add("metal").line([*outline, outline[0]], 0.6, -0.4)
    shield.at((0, 0, 0.5)).coat("gold", 0.35).plate(star(2.2), 0.05, -0.8, 0.5)


@part("shield", weight=0.2)
def shield_book(rig: Rig) -> None:
    book = _palm(rig).at((0.5, -0.6, 2.6), yaw=8).at((0, 0, 0), roll=26)  # on its corner
    book.add("deep").block((0, 0, 0), (2.4, 1.3, 3), 0.4)
    book.etch("bone", "deep", depth=0.2).block((0.4, 0, 0), (2.5, 0.55, 3.4))
    book.coat("gold", 0.3).plate(star(1.7, 4), 0.1, -1.2, 0.4)


@part("shield", weight=0)
def shield_lantern(rig: Rig) -> None:
    lamp = _palm(rig)
    lamp.add("iron").drum((0, 0, 0, 1.6), (0, 0, 1.6, 2.5), 0.3)
    lamp.add("flame").drum((0, 0, 1.4, 2), (0, 0, 5.2, 2.3), 0.3)
    for x, y in around(4, 45):
        lamp.add("iron").limb((x * 2, y * 2, 1.4, 0.4), (x * 2.3, y * 2.3, 5.2, 0.4))
    lamp.add("iron").drum((0, 0, 5, 2.8), (0, 0, 7.4, 0.7), 0.3)


@part("shield", weight=0)
def shield_purse(rig: Rig) -> None:
    purse = _palm(rig).at((0, 0, 2.6), 0.85)
    purse.add("straw").ball((0, 0, 0), (3.4, 2.8, 3.2))
    purse.add("straw").drum((0, 0, 2.6, 1.3), (0, 0, 5, 2.2), 0.4)
    purse.add("accent").ring((0, 0, 3.2), 1.3, 0.45)
    purse.coat("gold", 0.4).ball((0, -2.8, 0), 1.5)


@part("weapon", weight=0)
def weapon_chainsaw(rig: Rig) -> None:
    saw = haft(rig, 3, "iron", 12)
    saw.add("paint-orange").block((0, 0, 1.6), (2.5, 1.6, 2.3), 0.9)
    saw.add("metal").plate([(-1.2, 3), (-1.2, 13), (0, 14.2), (1.2, 13), (1.2, 3)], 1)
    for z in (5, 7, 9, 11, 13):
        saw.both.add("iron").limb((1.4, 0, z, 0.75), (2.6, 0, z + 1.2, 0.3))


@part("weapon", weight=0)
def weapon_boomerang(rig: Rig) -> None:
    wood = _grip(rig, 8)
    wood.add("wood").line([(0, 0.6), (2.6, 6), (-1, 12)], 1.6)
    for z in (3, 9):
        wood.paint("tomato", "wood").block((1.7, 0, z), (2.2, 2, 0.6))


@part("weapon", weight=0)
def weapon_plunger(rig: Rig) -> None:
    cup = haft(rig, 9)
    cup.add("tomato").drum((0, 0, -0.5, 1.5), (0, 0, 3, 3.4), 0.4)


@part("weapon", weight=0)
def weapon_microphone(rig: Rig) -> None:
    top = haft(rig, 5, "coal")
    top.add("metal").ball((0, 0, 1.2), 2.4)
    top.paint("iron", "metal").block((0, 0, 1.2), (2.7, 2.7, 0.3))
