"""The bodies of a dungeon's small creatures. They are never chosen at random."""

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Rig, Shoulder, Torso

_HANDS = "arms weapon shield"


@part(
    "body",
    weight=0,
    lacks="outfit",
    shuns=_HANDS,
    head="rat",
    ears="mouse",
    tail="rat",
    mouth="buck-teeth",
)
def body_rat(rig: Rig) -> None:
    g, top = rig.girth**0.7, 12 + 4 * rig.rise
    rig.pen.limb((0, 2.5, 5.5, 7.4 * g), (0, -0.5, top - 2, 4.8 * g))
    rig.legs.both.add("skin", 0.7).ball((5.6 * g, 1.6, 3.6), (3.4, 5, 4.8))
    for toe in (-1.1, 0, 1.1):
        rig.legs.both.add("accent").limb((6 * g, -1, 0.8, 1.4), (7 * g + toe * 1.2, -6, 0.5, 0.85))
    x, y, z = paw = (6.8 * g, -5 * g, top - 3.6)
    rig.pen.both.add("skin", 0.5).limb((4.6 * g, -1.6, top - 7, 2), (*paw, 1.3))
    for spread in (-1.1, 0, 1.1):
        rig.pen.both.add("accent").limb((*paw, 0.8), (x + 0.6 + spread, y - 1.2, z + 1.9, 0.55))
    rig.set_torso(Torso(3.5, top, 6.4 * g, 6.6 * g, 1))
    rig.set_head(-2, top + 4.4, 8.2)
    rig.shoulder = Shoulder((4.8 * g, -0.5, top - 4), 3.6, 1.6, 1.7)


@part(
    "body",
    weight=0,
    lacks="outfit",
    shuns=_HANDS,
    head="round",
    ears="cat",
    wings="bat",
    mouth="fangs",
)
def body_bat(rig: Rig) -> None:
    g, top = rig.girth**0.7, 10 + 4 * rig.rise
    rig.legs.both.add("dark").limb((1.6, 0.5, 5, 1.6), (3.2, 0.5, 0.8, 1.2))
    for x, y in ((2, -2.6), (4.8, -2.4), (4, 3.4)):
        rig.legs.both.add("dark").limb((3.2, 0.5, 0.7, 1.2), (x, y, 0.4, 0.85))
    rig.pen.limb((0, 0.5, 4.6, 2.6), (0, 0.3, top - 3.6, 5.2 * g))
    rig.set_torso(Torso(4.5, top, 4.8 * g, 4.8 * g))
    rig.back = rig.pen.at((0, 1.4, top - 5), 1.3)
    rig.set_head(-0.8, top + 4.6, 7.4)
    rig.shoulder = Shoulder((4.6 * g, 0, top - 3), 3.6, 1.5, 1.7)


@part(
    "body", weight=0, lacks="outfit chest", shuns=_HANDS, head="round", eyes="many", mouth="fangs"
)
def body_spider(rig: Rig) -> None:
    g, knee = rig.girth**0.6, 11 + 4 * rig.rise
    for yaw, reach in ((-44, 0.92), (-14, 1.08), (16, 1.1), (48, 1.0)):
        leg = rig.legs.both.at((2, 2, 0), yaw=yaw)
        bend = (13 * reach, 0, knee * reach)
        leg.add("skin", 0.4).limb((1, 0, 2, 1.6), (*bend, 1.3))
        leg.add("skin").curve(
            (*bend, 1.4), (17 * reach, 0, knee * 0.7, 1.5), (18 * reach, 0, 0.3, 0.9)
        )
        leg.add("accent").ball(bend, 1.8)
    rig.pen.add("skin", 0.6).ball((0, 0, 3), (5.6, 8, 6.6))
    belly = rig.pen.at((0, 9, 14), pitch=-20)
    belly.add("skin", 0.4).limb((0, 0, -9, 4), (0, 0, 1.5, 9.2 * g))
    for z, wide in ((3.5, 0.9), (7.6, 0.7)):
        belly.coat("accent", 0.3).line([(-9, z + 3), (0, z), (9, z + 3)], wide, 0, 12)
    rig.set_torso(Torso(4, 14, 5 * g, 5 * g, 4))
    rig.set_legs("spider", 8)
    rig.back = rig.pen.at((0, 9, 15))
    rig.rump = rig.pen.at((0, 13, 10), 0.85)
    rig.spine = [((0, 9, 15), (0, lean, 1)) for lean in (0, 0.5, 1.3)]
    rig.set_head(-4, 9.4, 7.8)
    rig.shoulder = Shoulder((6.5 * g, 7, 15), 3.6, 1.5, 1.7)


@part(
    "body", weight=0, lacks="outfit", shuns=_HANDS, head="frog", mouth="tongue smile", ears="none"
)
def body_toad(rig: Rig) -> None:
    g, top = rig.girth**0.6, 10 + 3 * rig.rise
    rig.pen.ball((0, 2, 6), (10 * g, 9.5, top - 3))
    haunch = rig.legs.both.at((10.4 * g, 4, 4.6), roll=22)
    haunch.add("skin", 0.5).ball((0, 0, 0), (3.8, 6, 6.8))
    rig.legs.both.add("skin", 0.6).limb((7 * g, -3, top - 4, 2.5), (6 * g, -6.4, 1, 1.8))
    for x, y in ((6 * g, -6.4), (12 * g, 0)):
        for across, ahead in ((-1.6, -3), (0.8, -3.6), (3, -2.2)):
            toe = x + across, y + ahead, 0.5
            rig.legs.both.add("skin", 0.4).limb((x, y, 0.8, 1.4), (*toe, 0.9))
            rig.legs.both.add("accent").ball(toe, 1.2)
    rig.set_torso(Torso(2, top, 8 * g, 8.5, 1))
    rig.set_legs("webbed", 4)
    rig.set_head(-0.6, top + 3.4, 9.6 * g)
    rig.shoulder = Shoulder((8.5 * g, 0, top - 3), 3.6, 2, 2)
