"""What hands hold. Weapons are held upright, which both shows them off and prints well."""

from typing import TYPE_CHECKING

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import POSES, Rig, around, star

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def _grip(rig: Rig, lean: float = 18) -> "Pen":
    """A pen in the weapon hand, in the figure's units."""
    hand = rig.hands[0]
    return hand.at((0, 0, 0), hand.size**-0.7 * 0.8, pitch=6, roll=lean)


def haft(rig: Rig, length: float, tone: str = "wood", lean: float = 18) -> "Pen":
    """Sculpts a handle through the fist, and gives a pen at its top."""
    grip = _grip(rig, lean)
    grip.add(tone).limb((0, 0, -1, 0.9), (0, 0, length, 0.9))
    return grip.at((0, 0, length))


def _pole(rig: Rig, length: float, tone: str = "wood") -> "Pen":
    """As `haft`, for one that is planted on the ground, unless the hand is raised."""
    grip = _grip(rig, 13)
    if POSES[rig.words["pose"]][0] not in ("raised", "flexed"):
        grip.add(tone).limb((0, 0, -1.04 * grip.altitude / grip.size, 0.9), (0, 0, 0, 0.9))
    return haft(rig, length, tone, 13)


@part("weapon")
def weapon_sword(rig: Rig) -> None:
    hilt = haft(rig, 2.8, "leather")
    hilt.add("metal").plate([(-0.9, 0), (-1.2, 9.5), (0, 12.4), (1.2, 9.5), (0.9, 0)], 0.5)
    hilt.add("metal", 0.6).limb((0, 0, 0, 0.85), (0, 0, 10, 0.65))
    hilt.both.add("gold").limb((0, 0, -0.3, 1.05), (2.6, 0, 0.9, 0.75))


@part("weapon", "speed", weight=0.6)
def weapon_dagger(rig: Rig) -> None:
    hilt = haft(rig, 2.6, "leather", 24)
    hilt.add("metal").plate([(-0.6, 0), (-0.6, 4), (0.7, 7), (1.1, 3.4), (0.6, 0)], 0.5)
    hilt.both.add("gold").limb((0, 0, -0.2, 0.9), (1.6, 0, 0.5, 0.65))


@part("weapon", "bulk")
def weapon_axe(rig: Rig) -> None:
    head = haft(rig, 12.5, lean=22).at((0, 0, -3.4), yaw=20)
    blade = [(0, -3.6), (3.2, -1.4), (4.6, 1), (4.2, 3.4), (2.9, 5), (1.6, 1.8), (0, 1.4)]
    head.both.add("metal").plate(blade, 0.55)
    head.add("iron").drum((0, 0, -1.6, 1.25), (0, 0, 1.6, 1.25), 0.3)


@part("weapon", "bulk")
def weapon_hammer(rig: Rig) -> None:
    head = haft(rig, 9).at((0, 0, 0), yaw=-25)
    head.add("metal").block((0, 0, 0), (3.7, 2.1, 2.2), 0.6)
    head.coat("gold", 0.3).block((0, 0, 0), (0.9, 3, 3))


@part("weapon", "bulk")
def weapon_club(rig: Rig) -> None:
    club = _grip(rig, 18)
    club.add("wood").limb((0, 0, -1, 0.9), (0, 0, 2.5, 1.05), (0, 0, 10, 2.7))
    for index, (x, y) in enumerate(around(6)):
        z = 8 + 2.4 * (index % 2)
        club.add("bone").limb((x * 2, y * 2, z, 0.85), (x * 3.4, y * 3.4, z + 1.2, 0.35))


@part("weapon", weight=0.7)
def weapon_mace(rig: Rig) -> None:
    head = haft(rig, 8.5, "iron")
    head.add("gold").ball((0, 0, 0), 2.5)
    for x, y, z in [(0, 0, 1.1), *((x, y, 0.3) for x, y in around(6))]:
        head.add("metal").limb((x * 2, y * 2, z * 2, 0.9), (x * 3.4, y * 3.4, z * 3.6, 0.35))


@part("weapon", weight=0.7)
def weapon_spear(rig: Rig) -> None:
    tip = _pole(rig, 13)
    tip.add("metal").plate([(0, 0), (1.4, 1.9), (0, 6), (-1.4, 1.9)], 0.55)
    tip.add("accent").ring((0, 0, -0.4), 0.8, 0.6)


@part("weapon", weight=0.6)
def weapon_trident(rig: Rig) -> None:
    fork = _pole(rig, 11, "gold").add("gold")
    fork.limb((0, 0, 0, 0.9), (0, 0, 4.4, 0.65))
    fork.both.limb((0, 0, -1, 0.8), (2.5, 0, 1.4, 0.7), (2.6, 0, 3.6, 0.6))
    for x, z in ((-2.6, 3.6), (0, 4.8), (2.6, 3.6)):
        fork.limb((x, 0, z, 0.95), (x, 0, z + 2, 0.3))


@part("weapon", "ranged", weight=0.6)
def weapon_staff(rig: Rig) -> None:
    top = _pole(rig, 13)
    top.add("glow").ball((0, 0, 2.2), 2.2)
    for x, y in around(3, 60):
        top.add("wood").curve(
            (0, 0, -1.5, 0.9), (x * 2.7, y * 2.7, 1.4, 0.7), (x * 1.7, y * 1.7, 3.8, 0.5)
        )


@part("weapon", "ranged", weight=0.4)
def weapon_wand(rig: Rig) -> None:
    haft(rig, 7, "white", 20).at((0, 0, 1.2)).add("flame").plate(star(2.7), 0.65)


@part("weapon", "ranged", weight=0.6)
def weapon_bow(rig: Rig) -> None:
    bow = _grip(rig, 16).at((0, 0, 0), yaw=25)
    for way in (1, -1):
        limb = (0.8, 0, 4 * way, 1.0), (-2.8, 0, 8.4 * way, 0.8), (-2.8, 0, 10.4 * way, 0.7)
        bow.add("wood").curve((0.6, 0, 0, 1.1), *limb)
    bow.add("bone").limb((-2.7, 0, -9, 0.35), (-2.7, 0, 9, 0.35))


@part("weapon", "ranged")
def weapon_blaster(rig: Rig) -> None:
    gun = haft(rig, 3, "iron", 0).aimed((0, 0, 0.4), (0.62, -0.42, 0.72), 1.1)
    gun.add("accent").ball((0, 0, 0.4), (2.1, 2.1, 2.9))
    gun.add("metal").limb((0, 0, 2, 0.9), (0, 0, 6, 0.8))
    gun.add("gold").ring((0, 0, 3.7), 1.0, 0.55)
    gun.add("metal").drum((0, 0, 5.4, 0.9), (0, 0, 7.2, 2.1), 0.3)
    gun.add("glow").ball((0, 0, 7.2), 1.2)


@part("weapon", "ranged", weight=0.6)
def weapon_bomb(rig: Rig) -> None:
    bomb = _grip(rig).at((0, 0, 4.2))
    bomb.add("ink").ball((0, 0, 0), 3.2)
    bomb.add("metal").drum((0, 0, 2.6, 1.1), (0, 0, 3.9, 1.1), 0.2)
    bomb.add("bone").limb((0, 0, 3.6, 0.5), (0.6, 0, 5.4, 0.5))
    bomb.at((0.8, 0, 6)).add("flame").plate(star(1.2), 0.45)


@part("weapon", weight=0.3)
def weapon_torch(rig: Rig) -> None:
    top = haft(rig, 6)
    top.add("iron").drum((0, 0, -1.4, 0.9), (0, 0, 0.6, 1.9), 0.3)
    top.add("fire").curve(
        (0, 0, 1.6, 1.9), (0.5, 0, 3.4, 1.4), (-0.5, 0, 4.8, 0.8), (0.2, 0, 6.4, 0.3)
    )
    top.paint("flame", "fire", soft=1.2).ball((0, -0.6, 1.2), 1.9)


@part("weapon", "ranged", weight=0)
def weapon_longbow(rig: Rig) -> None:
    """Held by the string, so that its curve stands clear of the body."""
    bow = _grip(rig, 14).at((0, 0, 1), yaw=-12)
    for way in (1, -1):
        limb = (5.4, 0, 4.5 * way, 1.05), (0.6, 0, 9.6 * way, 0.85), (0, 0, 11.6 * way, 0.75)
        bow.add("beak").curve((5.2, 0, 0, 1.1), *limb)
    bow.add("white").limb((0.2, 0, -10.4, 0.4), (0.2, 0, 10.4, 0.4))
    arrow = bow.at((0, -0.6, -1), roll=50)
    arrow.add("wood").limb((0, 0, 0, 0.55), (0, 0, 8.4, 0.55))
    arrow.add("metal").plate([(-1.1, 8.2), (0, 10.8), (1.1, 8.2)], 0.45)


@part("weapon", weight=0)
def weapon_rock(rig: Rig) -> None:
    rock = _grip(rig).at((0.4, 0, 4.6))
    rock.add("rock").limb((0, 0, -3.4, 1.2), (0, 0, -0.6, 3))
    for turn, half in (((20, 35, 10), (3.6, 3, 3)), ((50, -20, 40), (3, 3.2, 3.4))):
        rock.at((0, 0, 0.6), 1, *turn).add("rock").block((0, 0, 0), half, 0.9)


@part("weapon", weight=0)
def weapon_lightning(rig: Rig) -> None:
    top = _pole(rig, 10)
    top.add("gold").ball((0, 0, 0), 1.5)
    bolt = [(0, 0), (4.4, 7.6), (1.6, 7), (3.6, 13), (-2, 5), (1, 5.6)]
    top.add("flame").plate(bolt, 0.45, 0, 0.3)


@part("weapon", weight=0)
def weapon_skull(rig: Rig) -> None:
    skull = _pole(rig, 11).at((0, 0, 3))
    skull.add("accent").drum((0, 0, -4.2, 0.9), (0, 0, -2.4, 1.9), 0.3)
    skull.add("bone").block((0, -0.4, -1.4), (1.6, 1.6, 1.4), 0.7)
    skull.add("bone", 0.8).ball((0, 0, 0.9), (2.9, 2.6, 2.6))
    skull.both.carve("ink", 0.5).ball((1.15, -2.3, 0.4), (0.85, 1.2, 0.95))
    skull.both.paint("glow", "ink").ball((1.1, -2, 0.3), (0.36, 1.2, 0.36))
    skull.both.etch("ink", depth=0.3).block((0.5, -2, -2), (0.14, 0.6, 0.6))


@part("weapon", weight=0)
def weapon_broom(rig: Rig) -> None:
    top = _pole(rig, 9)
    for x, y in [(0, 0), *around(7)]:
        top.add("straw").limb((x * 0.6, y * 0.5, 0, 0.9), (x * 2.7, y * 1.7, 7.5, 0.8))
    top.add("accent").ring((0, 0, 1.2), 1.4, 0.55)


@part("weapon", weight=0)
def weapon_pitchfork(rig: Rig) -> None:
    fork = _pole(rig, 10).add("metal")
    fork.limb((0, 0, -1, 1.0), (0, 0, 7, 0.45))
    fork.both.curve((0, 0, -0.6, 0.7), (2.6, 0, 1.8, 0.65), (2.5, 0, 7, 0.45))


@part("weapon", weight=0)
def weapon_oar(rig: Rig) -> None:
    top = _pole(rig, 9)
    top.add("wood", 0.6).plate([(0, 0), (1.8, 3), (2, 9), (-2, 9), (-1.8, 3)], 0.65)
    top.paint("accent", "wood").block((0, 0, 7), (3, 1.5, 0.9))


@part("weapon", weight=0)
def weapon_cane(rig: Rig) -> None:
    top = _pole(rig, 6)
    top.add("wood").curve((0, 0, 0, 0.9), (0, 0, 3, 1), (2, 0, 4.6, 1.05), (3.8, 0, 3.4, 1.1))


@part("weapon", weight=0)
def weapon_lute(rig: Rig) -> None:
    lute = _grip(rig, 20).at((0, -1.6, -3))
    lute.add("beak").limb((0, 1.4, -5, 0.9), (0, 0.4, -1, 2))
    lute.add("beak", 1.2).ball((0, 0, 0), (4, 1.9, 4.4))
    lute.add("leather").block((0, 0, 8), (0.95, 0.85, 5), 0.4)
    lute.add("wood").plate([(-0.5, 12), (-1.2, 15), (1.2, 15), (0.5, 12)], 0.7)
    lute.carve("ink", 0.5).ball((0, -1.8, 0.8), (1.4, 1, 1.4))
    lute.both.paint("bone").block((0.4, -1.5, 5), (0.13, 1.2, 7.4))
    lute.coat("leather", 0.3).block((0, -1.6, -2.3), (1.5, 0.8, 0.4))


def _strap(rig: Rig) -> "Pen":
    """A pen just in front of the other hand, in the figure's units."""
    hand = rig.hands[1]
    return hand.at((0, -0.75, -0.6), hand.size**-0.7 * 0.8, yaw=30).at((0, 0, 0), pitch=18)


@part("shield", "armour")
def shield_round(rig: Rig) -> None:
    shield = _strap(rig)
    shield.add("wood").drum((0, 0.7, 0, 4.4), (0, -0.7, 0, 4.4), 0.3)
    shield.paint("accent", "wood").block((0, -0.7, 0), (1.3, 0.4, 4.4))
    shield.add("metal").ring((0, -0.3, 0), 4.3, 0.7, (0, 1, 0))
    shield.add("metal").ball((0, -0.5, 0), 1.4)


@part("shield", "armour")
def shield_kite(rig: Rig) -> None:
    shield = _strap(rig)
    outline = [(0, 4.4), (3.5, 3.6), (3.3, -1), (0, -5), (-3.3, -1), (-3.5, 3.6)]
    shield.add("accent").plate(outline, 0.6, 0.1, 0.2)
    shield.add("metal").line([*outline, outline[0]], 0.6, -0.4)
    shield.at((0, 0, 0.5)).coat("gold", 0.35).plate(star(2.2), 0.05, -0.8, 0.5)


@part("shield", weight=0.2)
def shield_book(rig: Rig) -> None:
    book = _strap(rig).at((0, 0, 1), roll=12)
    book.add("deep").block((0, 0, 0), (2.7, 1.2, 3.4), 0.4)
    book.etch("bone", "deep", depth=0.2).block((0.4, 0, 0), (2.8, 0.55, 3.8))
    book.coat("gold", 0.3).plate(star(1.7, 4), 0.1, -1.2, 0.4)


@part("shield", weight=0)
def shield_lantern(rig: Rig) -> None:
    lamp = rig.hands[1].at((0.15, -0.15, 0.6), 1 / rig.hands[1].size)
    lamp.add("iron").drum((0, 0, 0, 1.2), (0, 0, 1.6, 2.5), 0.3)
    lamp.add("flame").drum((0, 0, 1.4, 2), (0, 0, 5.2, 2.3), 0.3)
    for x, y in around(4, 45):
        lamp.add("iron").limb((x * 2, y * 2, 1.4, 0.4), (x * 2.3, y * 2.3, 5.2, 0.4))
    lamp.add("iron").drum((0, 0, 5, 2.8), (0, 0, 7.4, 0.7), 0.3)


@part("shield", weight=0)
def shield_purse(rig: Rig) -> None:
    purse = _strap(rig).at((0, -0.6, 1.4))
    purse.add("straw").ball((0, 0, 0), (3.4, 2.8, 3.2))
    purse.add("straw").drum((0, 0, 2.6, 1), (0, 0, 5, 2.2), 0.4)
    purse.add("accent").ring((0, 0, 3.2), 1.3, 0.45)
    purse.coat("gold", 0.4).ball((0, -2.8, 0), 1.5)


@part("weapon", weight=0)
def weapon_chainsaw(rig: Rig) -> None:
    saw = haft(rig, 3, "iron", 24)
    saw.add("paint-orange").block((0, 0, 1.6), (2.5, 1.6, 2.3), 0.9)
    saw.add("metal").plate([(-1.2, 3), (-1.2, 13), (0, 14.2), (1.2, 13), (1.2, 3)], 0.6)
    for z in (5, 7, 9, 11, 13):
        saw.both.add("iron").limb((1.4, 0, z, 0.75), (2.6, 0, z + 1.2, 0.3))


@part("weapon", weight=0)
def weapon_boomerang(rig: Rig) -> None:
    wood = _grip(rig)
    wood.add("wood").line([(0, 0), (3.4, 6), (0, 12)], 1.1)
    for z in (3, 9):
        wood.paint("tomato", "wood").block((1.7, 0, z), (2.2, 2, 0.6))


@part("weapon", weight=0)
def weapon_plunger(rig: Rig) -> None:
    cup = haft(rig, 9)
    cup.add("tomato").drum((0, 0, -0.5, 1), (0, 0, 3, 3.3), 0.4)


@part("weapon", weight=0)
def weapon_microphone(rig: Rig) -> None:
    top = haft(rig, 5, "coal")
    top.add("metal").ball((0, 0, 1.2), 2.1)
    top.paint("iron", "metal").block((0, 0, 1.2), (2.4, 2.4, 0.3))
