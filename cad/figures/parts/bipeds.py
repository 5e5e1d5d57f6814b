"""Bodies that stand on two legs. Their legs meet in an arch, which prints with no support.

A body's decorator lists the words that suit it. A repeated word is likelier, and * stands for
whatever would be chosen for any body.
"""

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Rig, Shoulder, Torso, between


def _legs(rig: Rig, hip: float, apart: float, thick: float) -> None:
    """Two legs from hips at this height, on big clawed feet."""
    x = apart + 0.18 * hip
    rig.legs.both.limb((apart * 0.7, 0.3, hip, thick * 1.2), (x, 0.2, 2, thick * 0.86))
    foot = rig.legs.both.at((x, 0, 0), thick, yaw=14)
    foot.add("skin", 1.0).ball((0, -0.35, 0.2), (1.1, 1.42, 0.88))
    for toe in (-0.6, 0, 0.6):
        y = -1.35 + 0.4 * abs(toe)
        foot.add("bone", 0.2).limb((toe, y, 0.26, 0.33), (toe * 1.15, y - 0.55, 0.08, 0.14))


def _seat(rig: Rig, height: float, radius: float) -> None:
    """Carries a round belly down to the ground behind the feet, as a sitting kangaroo's is."""
    low = 0.62 * radius * min(1, 1.4 * radius / height)
    rig.legs.add("skin", 0.8).limb((0, 0.3, height, 0.96 * radius), (0, 0.25 * height, 1.5, low))


@part(
    "body", "bulk", weight=1.2,
    head="jaw jaw hog muzzle round", arms="fists fists gloves claws maces", tail="none none *",
    mouth="tusks tusks roar grin fangs", pose="flex flex loom guard champion punch",
    outfit="trunks trunks champion singlet furs", horns="bull ram * *", chest="none none *",
)  # fmt: skip
def body_brute(rig: Rig) -> None:
    g, hip = rig.girth**0.6, 7.5 * rig.rise
    top = hip + 15
    _legs(rig, hip, 3.8 * g, 2.8 * g)
    rig.pen.ball((0, 0, hip + 3.6), (5.8 * g, 4.7 * g, 5.5))
    rig.pen.add("skin", 2.5).ball((0, 0.6, top - 4.6), (8.8 * g, 6.2 * g, 7.2))
    rig.pen.add("skin", 0.5).both.at((3.2 * g, -3.7 * g, top - 5.2), yaw=14).block(
        (0, 0, 0), (3.2 * g, 1.9, 2.5), 1.7
    )
    rig.set_torso(Torso(hip + 2, top, 7.2 * g, 6 * g))
    rig.set_head(-2.2, top + 4.2, 6.7)
    rig.shoulder = Shoulder((8.4 * g, 0.5, top - 3), 5.9, 2.9 * g, 3.5 * g)


@part(
    "body", weight=1.2,
    head="snout snout snout frog", tail="lizard lizard club", back="spikes fins fins crystals",
    chest="ribbed ribbed belly", arms="claws claws claws gloves", outfit="none", hair="none",
    mouth="roar roar fangs grin tongue", ears="none none fins", beard="none",
)  # fmt: skip
def body_lizard(rig: Rig) -> None:
    g, hip = rig.girth**0.8, 7 * rig.rise
    top = hip + 14
    _legs(rig, hip, 4.4 * g, 2.8 * g**0.5)
    rig.legs.add("skin", 0.8).both.ball((5 * g, 0.6, hip), (3.4, 4.4, 4.6))
    rig.pen.add("skin", 0.8).limb((0, 0, hip + 3, 6.5 * g), (0, -0.4, top - 1, 4.2 * g))
    _seat(rig, hip + 3, 6.5 * g)
    rig.set_torso(Torso(hip + 0.5, top, 6 * g, 6 * g))
    rig.set_head(-1.2, top + 5.4, 7.6)
    rig.shoulder = Shoulder((4.9 * g, -1, top - 4), 4.3, 1.9, 2.2)


@part(
    "body", "speed",
    head="round round muzzle frog snout", wings="bat bat bat feathered", ears="pointed cat long *",
    tail="devil devil curl none", chest="belly *", arms="claws claws fists", back="none",
    pose="guard proud punch loom", outfit="none none none trunks",
)  # fmt: skip
def body_winged(rig: Rig) -> None:
    g, hip = rig.girth**0.8, 6.5 * rig.rise
    top = hip + 10.5
    _legs(rig, hip, 2.7 * g, 1.9)
    rig.pen.limb((0, 0, hip + 2.6, 4.7 * g), (0, 0, top - 2, 3.7 * g))
    rig.set_torso(Torso(hip + 1, top, 4.6 * g, 4.4 * g))
    rig.set_head(-0.8, top + 6, 8.0)
    rig.shoulder = Shoulder((4.2 * g, -0.6, top - 2.8), 3.9, 1.55, 1.9)


@part(
    "body", "speed", weight=0.8, lacks="outfit", shuns="arms weapon shield",
    head="round round egg", mouth="beak", wings="feathered", tail="fan", chest="belly belly *",
    hair="mohawk tuft tuft none", ears="none none cat", beard="none", back="none",
    eyes="round round slit googly goggles beady", horns="none none *",
)  # fmt: skip
def body_bird(rig: Rig) -> None:
    g, hip = rig.girth**0.7, 7 * rig.rise
    top = hip + 14
    leg = rig.legs.both.add("beak", 0.8)
    leg.limb((2.6, 0.8, hip + 1, 1.6), (4.2, 0.8, 1, 1.4))
    for x, y in ((1.8, -3.6), (4.8, -4.4), (7.6, -2.6), (4.4, 4.4)):
        leg.limb((4.2, 0.8, 0.8, 1.35), (x, y, 0.4, 0.95))
    rig.legs.add("skin", 0.3).both.limb((3.2, 0.8, hip - 2, 1.7), (1.8, 0.6, hip + 5, 5.4 * g))
    rig.pen.add("skin", 2.2).ball((0, 0.4, hip + 7.6), (7.8 * g, 7.4 * g, 8))
    rig.set_torso(Torso(hip + 3, top, 7.2 * g, 7 * g, 0.4))
    rig.set_legs("bird")
    rig.back = rig.pen.at((0, 2, top - 5.5))
    rig.rump = rig.pen.at((0, 5 * g, hip + 5))
    rig.set_head(-1.2, top + 4, 7.2)
    rig.shoulder = Shoulder((6 * g, 0, top - 3.5), 4, 1.7, 2)


@part(
    "body", "armour",
    head="box box dome", eyes="visor visor goggles cyclops round", mouth="grille grille grin",
    horns="antennae aerial aerial none", ears="bolts bolts none", chest="gauge gauge bolt",
    arms="pincers drills fists maces blades", hair="none", beard="none", outfit="none",
    tail="none", back="none jetpack", markings="none none tips", hat="none none none siren *",
    colour="steel steel red yellow teal orange blue white mint",
)  # fmt: skip
def body_robot(rig: Rig) -> None:
    g, hip = rig.girth**0.8, 8.5 * rig.rise
    top, x = hip + 13.5, 4.2 * g + 0.1 * hip
    both = rig.legs.both
    both.add("iron").limb((2 * g, 0, hip, 1.9), (x, 0, 3, 1.8))
    for share in (0.3, 0.62):
        both.add("metal").ball(between((2 * g, 0, hip), (x, 0, 3), share), 2.25)
    both.add("skin").block((x + 0.4, -0.9, 1), (3.1, 4.3, 2.7), 1.5)
    both.coat("accent", 0.3).block((x + 0.4, -4.4, 1), (4, 1.8, 4))
    rig.pen.add("iron").drum((0, 0, hip - 1, 2.8 * g), (0, 0, hip + 3, 6 * g), 0.6)
    rig.pen.add("skin").block((0, 0, hip + 7.6), (6.6 * g, 4.9 * g, 5.6), 1.7)
    rig.pen.coat("dark", 0.3).block((0, 0, hip + 3), (7.4 * g, 6 * g, 0.9))
    for z in (0, 1.7, 3.4):
        rig.pen.carve("ink", 0.5).block((0, 5 * g, hip + 6.5 + z), (3, 1, 0.4))
    rig.pen.add("iron").drum((0, 0, top - 1, 3.4), (0, 0, top + 2, 3.6), 0.3)
    rig.set_torso(Torso(hip + 2.5, top, 6.6 * g, 5 * g))
    rig.set_legs("robot")
    rig.set_head(-0.3, top + 6.6, 6.9)
    rig.shoulder = Shoulder((7.6 * g, 0, top - 3), 5.0, 1.9, 2.4, "jointed")


@part(
    "body", weight=0.8,
    head="skull", eyes="hollow hollow hollow googly", mouth="grille grille grin", chest="none",
    colour="cream cream white sand mint ice", ears="none", hair="none none none flame mohawk",
    beard="none", arms="fists claws", weapon="sword club axe spear *", markings="none",
    outfit="none none trunks", back="none none cape", tail="none", hat="pirate viking crown * *",
)  # fmt: skip
def body_skeleton(rig: Rig) -> None:
    g, hip = rig.girth**0.7, 9 * rig.rise
    top, x = hip + 12.5, 3.6 + 0.16 * hip
    bone = rig.pen.add("skin", 0.5)
    knee = (x - 0.4, -0.8, hip * 0.55)
    leg = rig.legs.add("skin", 0.5).both
    leg.limb((1.3, 0, hip, 1.6), (*knee, 1.4), (x, 0.3, 1.5, 1.45))
    leg.ball(knee, 1.95)
    leg.ball((x, 0, 0.6), (2.1, 2.6, 1.9))
    for toe in (-1.2, 0.3, 1.8):
        rig.legs.add().both.limb((x + toe * 0.6, -1, 0.8, 0.95), (x + toe, -3.8, 0.4, 0.9))
    bone.both.limb((1.2, 0, hip, 1.7), (2.6 * g, 0, hip + 1.7, 2.0))
    rig.pen.add("ink").limb((0, 0.2, hip + 2, 1.9), (0, 0, top - 4.4, 3.9 * g))
    for z in range(7):
        rig.pen.add().ball((0, 1.2 + (0, 1, 2, 2.6, 2.6, 1.6, 0)[z] * g, hip + 2 + z * 1.75), 1.3)
    for drop, radius in ((6.9, 2.9), (4.6, 3.8), (2.3, 3.4)):
        rig.pen.add().at((0, 0, top - drop), pitch=-6).ring((0, 0, 0), radius * g, 0.88)
    bone.limb(
        (0, -3.3 * g, top - 1.9, 1.0), (0, -3.9 * g, top - 4.2, 1.0), (0, -3.1 * g, top - 6.4, 0.8)
    )
    bone.both.limb((0, 0, top + 1, 1.9), (0, 0, top - 1.4, 1.6), (5 * g, 0, top - 1.6, 1.1))
    rig.set_torso(Torso(hip + 1.8, top, 4.6 * g, 4.2 * g))
    rig.set_head(-0.4, top + 6.8, 7.6)
    rig.shoulder = Shoulder((5.3 * g, 0, top - 2), 5.0, 1.3, 2.0, "bone")


@part(
    "body", "bulk",
    head="rock", eyes="hollow hollow beady round cyclops", mouth="frown grille tusks grin",
    arms="fists", colour="stone stone sand rust charcoal ice moss", markings="cracks",
    back="crystals crystals none", ears="none", hair="none none tuft flame", beard="none",
    tail="none", outfit="none", chest="none none gem", pose="loom loom flex guard punch",
    horns="none none none nubs", weapon="none none none club hammer",
)  # fmt: skip
def body_golem(rig: Rig) -> None:
    g, hip = rig.girth**0.6, 7 * rig.rise
    top, x = hip + 16, 5.2 * g + 0.1 * hip
    both = rig.legs.both
    both.add("dark").limb((3 * g, 0, hip + 1, 3), (x, 0, 2, 2.8))
    both.at((x, -0.6, 1.2), yaw=16).add().block((0, 0, 0), (3.5, 4.2, 3), 1.2)
    both.at((x - 1.2, 0, hip - 0.6), pitch=10, roll=-20, yaw=30).add().block(
        (0, 0, 0), (3.3, 3.7, 3.2), 1.1
    )
    rig.pen.at((0, 0, hip + 3.6), roll=6, yaw=12).add().block(
        (0, 0, 0), (5.4 * g, 4.2 * g, 3.6), 1.5
    )
    rig.pen.add("dark").drum((0, 0, hip - 2.4, 2.4), (0, 0, hip + 2, 4.4 * g), 0.5)
    rig.arch(hip - 0.4, 2.4)
    rig.pen.at((0, 1.4, top - 4), pitch=-14).add().block((0, 0, 0), (6 * g, 4.6 * g, 6), 2)
    rig.pen.both.at((3.6 * g, -1.2, top - 5.6), 1, 10, 16, 18).add().block(
        (0, 0, 0), (4.2 * g, 4.2 * g, 4.4), 1.4
    )
    rig.set_torso(Torso(hip + 2.5, top, 7.4 * g, 6 * g))
    rig.set_head(-2.8, top + 3.2, 6.0)
    rig.shoulder = Shoulder((9.2 * g, 0.5, top - 2.8), 6.2, 3.1 * g, 3.7 * g, "rock")


@part(
    "body", weight=0.7,
    head="human human round hog muzzle", outfit="tunic singlet champion furs robe mail wraps",
    weapon="sword axe club spear * *", shield="none none *", arms="fists fists gloves",
    eyes="round round beady *", mouth="smile laugh grin fangs", ears="pointed round",
    hat="helmet hood bandana cap * * *", hair="short mohawk topknot *", back="none none cape",
    tail="none", chest="none none *", markings="none none mask", horns="none",
    colour="peach tan brown green lime moss ice lilac",
)  # fmt: skip
def body_humanoid(rig: Rig) -> None:
    g, hip = rig.girth, 8 * rig.rise**1.3
    top, x = hip + 9 + 2.5 * rig.rise, 2.6 * g + 0.15 * hip
    rig.legs.add("skin", 0.6).both.limb((1.9 * g, 0, hip, 2.5 * g), (x, 0, 2, 1.9))
    rig.legs.add("skin", 0.8).both.at((x, 0, 0), yaw=14).ball((0, -1, 0.5), (2.4, 3.5, 2.2))
    rig.pen.ball((0, 0, hip + 2.8), (4.5 * g, 3.8 * g, 4.2))
    rig.pen.add("skin", 2).ball((0, 0, top - 3.6), (5.1 * g, 3.8 * g, 4.4))
    rig.set_torso(Torso(hip + 2.2, top, 4.9 * g, 4 * g))
    rig.set_legs("boots")
    rig.set_head(-0.4, top + 6, 7.3)
    rig.shoulder = Shoulder((5.2 * g, 0, top - 2.5), 4.6, 1.75 * g, 2.15 * g**0.5)


@part("body", weight=0, head="dragon", wings="bat", tail="lizard", horns="swept", chest="ribbed")
def body_dragon(rig: Rig) -> None:
    g, hip = rig.girth**0.7, 6.5 * rig.rise
    top = hip + 14
    _legs(rig, hip, 4.8 * g, 2.9 * g**0.5)
    rig.legs.add("skin", 0.8).both.ball((5.6 * g, 1, hip), (3.8, 5, 5.2))
    rig.pen.add("skin", 0.8).limb((0, 0.6, hip + 3, 7 * g), (0, -0.8, top - 3, 5 * g))
    _seat(rig, hip + 3, 7 * g)
    rig.pen.curve((0, -1, top - 2, 4.4), (0, 1.2, top + 4.4, 3.7), (0, -0.6, top + 10, 4))
    rig.pen.paint("pale", "skin").limb((0, -5, top - 3, 3.2), (0, -3.4, top + 6, 2.6))
    rig.set_torso(Torso(hip, top, 6.4 * g, 6.4 * g))
    rig.back = rig.pen.at((0, 3.6 * g, top - 5), 1.25)
    rig.spine = [((0, 1.5, top + 5), (0, 1, 0.3)), *rig.spine[::2]]
    rig.set_head(-0.8, top + 13.5, 7.6)
    rig.shoulder = Shoulder((5.4 * g, -1.6, top - 3.6), 4.6, 2.0, 2.3)
