"""Bodies that crawl, ooze, drift or go on many legs."""

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Hips, Rig, Shoulder, Torso, around


@part(
    "body", "bulk", lacks="outfit",
    head="round egg frog", eyes="cyclops googly stalks three round", arms="fists tentacles gloves",
    mouth="tongue roar fangs buck-teeth grin", markings="spots drips drips tips", chest="none",
    tail="none", ears="none", beard="none", back="none", pose="guard cheer flex punch",
    colour="lime green pink purple teal orange mint yellow blue",
)  # fmt: skip
def body_blob(rig: Rig) -> None:
    g, z = rig.girth**0.6, 11 + 7 * rig.rise
    goo = rig.pen.add("skin", 2.6)
    goo.ball((0, 1, 3), (10.5 * g, 8.6 * g, 9))
    goo.limb((0, 1, 6, 8.4 * g), (0, 0.5, z - 3, 8.4 * g))
    for index, (x, y) in enumerate(around(7, 15)):
        far, size = (10.4, 11.8, 9.6)[index % 3] * g, (3.4, 2.6, 3.9)[index % 3]
        rig.pen.add("skin", 1.6).ball(
            (x * far, 1 + y * far * 0.76, 0), (size * 1.15, size, size * 0.85)
        )
    rig.set_torso(Torso(3, z - 4, 9 * g, 9 * g, 1))
    rig.set_head(0, z, 9.8 * g)
    rig.shoulder = Shoulder((9 * g, -0.5, z - 7.5), 3.9, 2.1, 2.4)


@part(
    "body", lacks="outfit chest", shuns="tail",
    head="egg egg round", eyes="cyclops round three slit", arms="tentacles", ears="none none fins",
    mouth="fangs beak tendrils smile roar", markings="spots spots tips stripes", beard="none",
    pose="cheer flex", hair="none", back="none", weapon="none none none trident *",
)  # fmt: skip
def body_tentacled(rig: Rig) -> None:
    g, z = rig.girth**0.6, 8 + 6 * rig.rise
    rig.pen.limb((0, 1.5, 4, 5.4 * g), (0, 1, z, 4.8 * g))
    for index, (x, y) in enumerate(around(6, 30)):
        lift = 2.0 * (index % 2)
        path = (3, 7, 3), (6.5, 1.6, 3), (11, 0.6, 2.3), (14.6, 4.6, 1.7), (14.4, 8 + lift, 1.2)
        joints = [(x * far, 2 + y * far * 0.8, up, size) for far, up, size in path]
        rig.legs.add("skin", 1.0).curve(*joints, (x * 12.4, 2 + y * 10, 9.8 + lift, 0.8))
        for far, up, size in ((13.6, 2.2, 1.0), (15, 4.5, 0.85), (15.3, 6.8, 0.7)):
            rig.legs.add("accent").ball((x * far, 2 + y * (far * 0.8 + 0.3), up), size)
    rig.set_torso(Torso(5, z + 1, 5 * g, 5 * g, 1))
    rig.set_legs("tentacles", 6)
    rig.set_head(0.5, z + 7, 9 * g)
    rig.shoulder = Shoulder((5.6 * g, 0, z - 2.5), 5.6, 2.0, 2.3)


@part(
    "body", "speed", lacks="outfit",
    head="round frog egg", eyes="bug bug three stalks", mouth="mandibles mandibles fangs",
    horns="antennae antennae rhino", arms="blades pincers claws", chest="ribbed", ears="none",
    tail="none stinger", hair="none", beard="none", back="none", markings="none tips spots",
    wings="none insect", hat="none none none *",
)  # fmt: skip
def body_insect(rig: Rig) -> None:
    g, z = rig.girth**0.7, 5.5 + 2.5 * rig.rise
    top = z + 11
    for yaw in (-38, 8, 50):
        leg, knee = rig.legs.both.at((1, 2, 0), yaw=yaw), (7.6, 0, z + 1.4)
        leg.add("dark", 0.4).limb((1, 0, z - 5.5, 1.5), (*knee, 1.1))
        leg.add("dark").curve((*knee, 1.3), (10.8, 0, z * 0.7, 1.45), (11.4, 0, 0.3, 0.85))
        leg.add("accent").ball(knee, 1.65)
    rig.pen.add("skin", 0.6).ball((0, 0.6, z - 2), (4.2 * g, 5, z - 0.6))
    rig.legs.add("skin", 0.5).limb((0, 6, z - 1.5, 5 * g), (0, 3, 1, 2.4))
    belly = rig.pen.at((0, 7, z - 0.5), pitch=-38)
    belly.add("skin", 0.5).ball((0, 0, 0), (5.8 * g, 5.6 * g, 8.4))
    for along in (-0.5, 2.8, 6):
        belly.without((0, -7, 0), (0, -1, 0)).coat("accent", 0.3).ball(
            (0, 0, along), (7.5 * g, 7.5 * g, 1.1)
        )
    rig.pen.add("skin", 0.5).ball((0, -1.4, top - 4.6), (4.6 * g, 4.2 * g, 5.4))
    rig.set_torso(Torso(z, top, 4.5 * g, 4.2 * g, -1.4))
    rig.set_legs("spider", 6)
    rig.rump = rig.pen.at((0, 8, z + 3), 0.85)
    rig.spine = [((0, 5 + 2 * step, z + step), (0, 0.5 * step - 0.1, 1)) for step in range(3)]
    rig.set_head(-2.2, top + 5, 7.2)
    rig.shoulder = Shoulder((4.4 * g, -1.8, top - 3), 4.6, 1.35, 2.0)


@part(
    "body", weight=1.2, lacks="outfit", shuns="arms weapon shield",
    head="muzzle muzzle hog snout jaw", tail="bushy curl club lizard stinger", chest="none belly",
    ears="cat round pointed", horns="bull ram rhino antlers unicorn none", hair="mane mane none *",
    back="spikes shell none none", markings="stripes spots tips *", hat="none none none *",
)  # fmt: skip
def body_beast(rig: Rig) -> None:
    g, z = rig.girth**0.7, 5.5 + 6 * rig.rise
    for y, thick in ((-2.6, 2.9), (8.8, 2.7)):
        x, stride = 4.6 * g + 0.12 * z, -0.6 if y < 0 else 1.4
        haunch = (3.3 * g, y * 0.8 + 0.6, z - 0.5, 4.4 * g)
        knee = (x - 0.9, y + stride * (0.5 if y < 0 else 0.7), z * 0.42, thick * 0.95)
        rig.legs.add("skin", 0.5).both.limb(haunch, knee, (x, y + stride, 2, thick * 0.76))
        paw = rig.legs.both.at((x, y + stride, 0), thick)
        paw.add("skin", 0.6).ball((0, -0.2, 0.25), (1.12, 1.24, 0.95))
        for toe in (-0.58, 0, 0.58):
            ahead = -1.05 + 0.35 * abs(toe)
            paw.add("bone", 0.2).limb(
                (toe, ahead, 0.28, 0.32), (toe * 1.1, ahead - 0.45, 0.08, 0.15)
            )
    rig.pen.add("skin", 0.5).limb((0, -1.4, z + 2, 6.8 * g), (0, 7.5, z, 5.8 * g))
    rig.arch(z - 4.2, 1.8)
    rig.arch(z - 1.4, 3.4, 3.3, 90)
    rig.set_torso(Torso(z - 3, z + 7, 6.6 * g, 6.4 * g, -1.4))
    rig.hips = Hips(z - 0.5, 4.4 * g, 6, 3, 4)
    rig.back = rig.pen.at((0, 5, z + 5 * g))
    rig.rump = rig.pen.at((0, 10.5, z + 1), 0.8)
    rig.spine = [((0, y, z + 1), (0, lean, 1)) for y, lean in ((3, 0.15), (6.5, 0.3), (9, 0.7))]
    rig.set_head(-3.6, z + 10, 8.2)
    rig.shoulder = Shoulder((5.4 * g, -0.8, z + 2), 4, 2.8, 3)


@part(
    "body", "speed", weight=0.9, shuns="tail",
    head="egg round round pumpkin skull", eyes="hollow hollow beady cyclops", chest="none",
    mouth="wail wail tongue grin", pose="cheer flex guard", arms="claws fists", outfit="none",
    colour="white white ice lilac mint charcoal", ears="none", beard="none", horns="none none *",
    markings="tips", hair="none none tuft flame", back="none", hat="top-hat hood crown * * *",
)  # fmt: skip
def body_ghost(rig: Rig) -> None:
    g, top = rig.girth**0.7, 14 + 6 * rig.rise
    sheet = rig.pen.add("skin", 1.3)
    sheet.drum((-1, 2, -1, 6.8 * g), (0, 0, top, 5.8 * g), 0.8)
    for x, y in around(7, 25):
        # The sheet hangs in folds, and only their tips brush the ground as it drifts.
        fold = (x * 4 * g, y * 4 * g, top - 2, 2), (x * 5.4 * g - 0.4, y * 5.2 * g + 1, 8, 2.4)
        sheet.limb(*fold, (x * 7.6 * g - 1.2, y * 6.8 * g + 2.2, 3.2, 2.7))
        sheet.limb(
            (x * 7.6 * g - 1.2, y * 6.8 * g + 2.2, 3.2, 2.4),
            (x * 7.4 * g - 2, y * 6.6 * g + 2.6, 0.2, 1.1),
        )
    sheet.curve((-3, 5, 6, 4), (-9, 8, 6, 2.9), (-13.5, 8.5, 11, 1.8), (-11.5, 7.5, 15.5, 0.6))
    rig.set_torso(Torso(top - 10, top, 6.8 * g, 6.6 * g))
    rig.set_head(-0.6, top + 3.6, 8.2 * g)
    rig.shoulder = Shoulder((6.6 * g, -1, top - 4.5), 4.4, 2.1, 2.2)


@part(
    "body", weight=0.9, lacks="outfit", shuns="tail",
    head="snout snout frog", eyes="slit slit round three", mouth="fangs fangs tongue",
    chest="ribbed", markings="stripes spots", ears="frill frill fins none", arms="none none claws",
    hair="none", beard="none", back="none spikes",
)  # fmt: skip
def body_serpent(rig: Rig) -> None:
    g, top = rig.girth**0.6, 16 + 7 * rig.rise
    turn = around(11, 70, 520)
    coil = [
        (
            x * (9.8 - 0.42 * i),
            2.5 + y * (8.4 - 0.36 * i),
            1.8 + 0.055 * i * i,
            (2.5 + 0.13 * i) * g,
        )
        for i, (x, y) in enumerate(turn)
    ]
    scales = rig.pen.add("skin", 0.3)
    scales.curve((13.6, 6, 11, 1), (13.4, 7.5, 6, 1.9), (11, 9, 2, 2.4), *coil[:6])
    scales.curve(*coil[4:], (0, 1, 9, 4 * g))
    scales.drum((0, 2.5, -1, 7.4), (0, 2.5, 4.5, 6.4), 1)  # the turns that are hidden inside
    scales.curve(
        (0, 3, 2, 4.6 * g),
        (0, 0, 10, 4.4 * g),
        (0, -1.5, top - 7, 4.3 * g),
        (0, 1.5, top + 1, 3.8 * g),
    )
    rig.pen.add("accent").limb((13.5, 6.6, 9, 1.8), (13.6, 5.6, 13, 0.7))
    rig.set_torso(Torso(9.5, top, 4.4 * g, 4.4 * g))
    rig.set_head(-0.8, top + 4.6, 7.4)
    rig.shoulder = Shoulder((4.2 * g, -0.5, top - 4.5), 4.2, 1.5, 1.9)


@part(
    "body", "armour", weight=0.8, lacks="outfit chest",
    head="frog frog round egg jaw", eyes="stalks stalks stalks cyclops three bug", arms="pincers",
    pose="flex cheer punch", ears="none none fins", hair="none",
    mouth="grin frown mandibles buck-teeth smile", horns="none", tail="none none stinger",
    back="none shell spikes", markings="spots tips none", beard="none",
    colour="red orange blue teal pink yellow purple lime ice", weapon="none", hat="pirate * * *",
)  # fmt: skip
def body_crab(rig: Rig) -> None:
    g, z = rig.girth**0.5, 6.5 + 3.5 * rig.rise
    for yaw in (-34, 4, 42):
        leg, knee = rig.legs.both.at((4, 2.5, 0), yaw=yaw), (7.8, 0, z - 2.4)
        leg.add("skin", 0.5).limb((1, 0, z - 8.5, 1.9), (*knee, 1.7))
        leg.add("skin").curve((*knee, 1.8), (10.6, 0, z * 0.45, 1.9), (10.2, 0, 0.3, 0.85))
        leg.paint("accent", "skin", soft=1.5).ball((10.4, 0, 0), 2.6)
    rig.pen.add("pale", 0.5).ball((0, 1.8, z - 1), (9.4 * g, 7.8, z + 0.6))
    rig.pen.add("skin", 0.4).ball((0, 2.5, z + 1.5), (11.6 * g, 8.8, 8))
    for x, y in around(4, 30, 100):
        rig.pen.both.add("accent").limb(
            (x * 10 * g, 2.5 + y * 7, z + 2, 1.4), (x * 12.4 * g, 2.5 + y * 9, z + 4.6, 0.5)
        )
    rig.set_torso(Torso(z - 3, z + 6, 10 * g, 7.6, 2.5))
    rig.spine = [((0, 4, z), (0, lean, 1)) for lean in (0.4, 0.9, 1.8)]
    rig.set_legs("spider", 6)
    rig.set_head(1.2, z + 4.6, 7.8)
    rig.shoulder = Shoulder((9 * g, -2, z + 1.5), 4.6, 1.9, 3.4)


@part(
    "body", weight=0.8, lacks="outfit", shuns="tail",
    head="round egg frog pumpkin", ears="petals petals none", hair="none none tuft", beard="none",
    hat="none none toadstool", arms="tentacles claws", mouth="roar grin fangs tongue",
    horns="none", chest="none", back="none spikes", markings="spots none tips",
    colour="green lime moss red plum orange purple",
)  # fmt: skip
def body_plant(rig: Rig) -> None:
    g, top = rig.girth**0.7, 15 + 6 * rig.rise
    rig.pen.add("trim").drum((0, 1, -1, 5.4 * g), (0, 1, 8, 7.2 * g), 0.5)
    rig.pen.add("trim").drum((0, 1, 6.6, 7.9 * g), (0, 1, 9.4, 8.1 * g), 0.6)
    rig.pen.carve("leather", 0.7).drum((0, 1, 8.4, 6.7 * g), (0, 1, 11, 6.7 * g))
    rig.pen.add("leaf").curve(
        (0, 1, 7, 3.6 * g),
        (-1.6, 1.6, top * 0.6, 2.7 * g),
        (0.6, 0.6, top - 2, 3.2 * g),
        (0, 0, top + 2, 4),
    )
    rig.pen.add("leaf").drum((0.4, 0.4, top - 4, 2.6), (0, -0.6, top + 1, 6.4), 0.5)
    for yaw in (-140, -50, 50, 140):
        leaf = rig.pen.at((0, 1, 7.5), yaw=yaw).at((0, -2, 0), pitch=44)
        leaf.add("leaf").plate(
            [(0, 0), (2.2, 4), (1.8, 6.6), (0, 9.6), (-1.8, 6.6), (-2.2, 4)], 0.65
        )
        leaf.etch("pale", "leaf", depth=0.2).line([(0, 2), (0, 8)], 0.22, 0.8, 0.3)
    rig.sleeve = "leaf"
    rig.set_torso(Torso(11, top, 3.2 * g, 3.2 * g, 0.6))
    rig.set_head(-0.6, top + 6, 8.4)
    rig.shoulder = Shoulder((3.4 * g, 0, top - 5.5), 6.4, 1.4, 2.0)
