"""Things from the kitchen, the bathroom, the bedroom and the sitting room."""

from cad.figures.sculpting.library import faced_body
from cad.figures.sculpting.rig import Face, Hips, Rig, around


@faced_body("white blue ice")
def body_toilet(rig: Rig) -> None:
    pen = rig.pen
    pen.drum((0, -1, -0.5, 6.6), (0, -1, 5, 5), 1)
    pen.drum((0, -2, 4, 5), (0, -4, 12.4, 9), 1.6)
    pen.block((0, 6, 8), (4.6, 4, 8.4), 2)
    pen.add("skin").block((0, 7, 21.6), (9, 3.8, 7.8), 1.6)
    pen.add("skin").block((0, 7, 29.6), (9.8, 4.5, 1.2), 1)
    pen.add("trim").ring((0, -4.2, 13.2), 7.5, 1.6)
    pen.carve("water", 1.2).drum((0, -4.2, 10.5, 5.6), (0, -4.2, 15, 5.8))
    pen.add("metal").limb((-8.6, 4, 26.6, 1.1), (-11.6, 3, 27.6, 0.8))
    rig.set_face((0, 7, 22.2), 7.2)
    rig.hips = Hips(4.5, 4.4, 2, 0, sort="sneakers")


@faced_body("white blue ice")
def body_toilet_roll(rig: Rig) -> None:
    pen = rig.pen
    roll = pen.at((0, 0, 0.4), pitch=14)
    roll.drum((0, 1, -2, 10), (0, 1, 19, 10), 0.9)
    roll.coat("wood", 0.2).drum((0, 1, 18, 4.4), (0, 1, 21, 4.4))
    roll.cut("chocolate").drum((0, 1, 15, 3.3), (0, 1, 22, 3.3))
    for radius in (6, 8):
        roll.paint("rock", "skin").ring((0, 1, 19), radius, 0.14)
    rig.set_face((0, -1, 9.6), 7.6)
    sheet = roll.at((7.6, -4, 0), yaw=-8)
    sheet.add("skin").block((5, 0, 8.4), (5.6, 0.7, 10), 0.5)
    for z in range(1, 18, 2):
        sheet.paint("rock", "skin").block((5, 0, z), (0.15, 1, 0.5))


@faced_body("silver red white")
def body_toaster(rig: Rig) -> None:
    pen = rig.pen
    pen.add("coal").block((0, 0, 0.6), (12, 6.6, 1.6), 0.8)
    pen.add("skin").block((0, 0, 9.4), (12.6, 7.2, 8.4), 3.4)
    rig.set_face((0, 0, 9.6), 8)
    for x, y, z in ((-1, -2.6, 22), (1.4, 2.6, 24.6)):
        pen.carve("ink", 0.6).block((0, y, 18), (9, 1.7, 1.2))
        bread = [
            (-5.4, -8),
            (5.4, -8),
            (5.4, -1),
            (6.6, 1),
            (5, 3),
            (0, 3.4),
            (-5, 3),
            (-6.6, 1),
            (-5.4, -1),
        ]
        toast = pen.at((x, y, z), roll=4 * x)
        toast.add("wood").plate(bread, 0.9)
        toast.paint("straw", "wood").plate([(a * 0.9, b - 0.5) for a, b in bread], 0.1, 0, 1.2)
    pen.both.carve("ink", 0.5).block((12.6, 0, 9), (1, 0.6, 4.6))
    pen.both.add("accent").block((13.6, 0, 12.4), (1.8, 2.2, 0.9), 0.7)
    rig.set_crown((0, 2, 28), 6.5)


@faced_body("ice pink white")
def body_teapot(rig: Rig) -> None:
    pen = rig.pen
    pen.add("trim").drum((0, 0, -0.5, 7), (0, 0, 2, 7), 0.6)
    pen.add("skin").ball((0, 0, 10), (11, 10, 9.8))
    pen.add("trim").ring((0, 0, 18.4), 5.8, 0.9)
    pen.add("accent").ball((0, 0, 18.6), (5.6, 5.6, 3))
    rig.set_face((0, 0, 10.4), 7.8)
    pen.add("trim").ball((0, 0, 22.6), 1.8)
    pen.curve((-8, 0, 6, 3.4), (-14, 0, 9, 2.4), (-14.4, 0, 15, 1.8), (-17.4, 0, 18.4, 1.6))
    pen.cut("ink").ball((-18, 0, 19.6), 1.1)
    pen.add("skin", 0.6).curve((8, 0, 5, 1.4), (17, 0, 11, 1.4), (17, 0, 18, 1.4), (8, 0, 16, 1.4))


@faced_body("red blue white")
def body_mug(rig: Rig) -> None:
    pen = rig.pen
    pen.drum((0, 0, -0.5, 9), (0, 0, 20, 9.8), 1.2)
    pen.add("trim").ring((0, 0, 19.8), 9, 1)
    pen.carve("chocolate", 0.8).drum((0, 0, 18, 8), (0, 0, 22, 8))
    rig.set_face((0, 0, 10.4), 7.8)
    pen.add("skin", 0.6).curve((8, 0, 3.4, 1.6), (17, 0, 8, 1.6), (17, 0, 17, 1.6), (8, 0, 16, 1.6))
    for x in () if rig.has("hat") else (-3.6, 2.6):
        steam = (x, 0, 18, 0.9), (x - 2, 0, 23, 1.2), (x + 2, 0, 26, 1.1), (x, 0, 30, 0.5)
        pen.add("china").curve(*steam)


@faced_body("white blue silver")
def body_fridge(rig: Rig) -> None:
    pen = rig.pen
    pen.block((0, 0.6, 16), (9.2, 6.4, 16.8), 1.6)
    for z, half in ((9, 7.6), (24.8, 7.4)):
        pen.add("skin", 0.2).block((0, -5.6, z), (9, 1.8, half), 1.3)
    pen.paint("iron").block((0, -6, 17), (9.6, 2, 0.35))
    for low, high in ((8.4, 14.6), (19.4, 24)):
        pen.add("iron").limb((-7.4, -7.8, low, 0.8), (-7.4, -7.8, high, 0.8))
    pen.at((2.4, -7.4, 9), roll=8).coat("cheese", 0.25).block((0, 0, 0), (2.8, 1, 3.2))
    for x, z, tone in ((2.8, 12, "tomato"), (-2.8, 12.6, "sky"), (-2.4, 5.4, "leaf")):
        pen.add(tone).ball((x, -7.4, z), (1.2, 0.8, 1.2))
    rig.set_face((0.6, 0, 25), 6.8)


@faced_body("white blue silver")
def body_washing_machine(rig: Rig) -> None:
    pen = rig.pen
    pen.block((0, 0, 14), (11, 8, 14.6), 1.6)
    pen.add("metal").ring((0, -8, 8.6), 6, 1.3, (0, 1, 0))
    pen.add("sky").ball((0, -7.6, 8.6), (5.4, 1.6, 5.4))
    pen.paint("water", "sky").block((0, -8, 5.6), (6, 2, 3))
    for x, z, size in ((-2, 9, 1.2), (0.6, 10.6, 0.8), (2.2, 8.4, 1)):
        pen.paint("white", "sky", "water").ball((x, -9, z), size)
    pen.coat("trim", 0.3).block((0, -8, 27), (11.6, 2, 1.8))
    for x, tone in ((-8, "tomato"), (-5.4, "leaf"), (7.4, "iron")):
        pen.add(tone).ball((x, -8.3, 26.8), 1.1)
    rig.set_face((0, 0, 20.2), 6.2)


@faced_body("ice red brown")
def body_television(rig: Rig) -> None:
    pen = rig.pen
    rig.legs.add("coal").block((1.6, 0, 1), (12, 4.8, 3), 0.8)
    pen.add("trim").block((1.6, 0, 13), (14, 6.4, 10.2), 2)
    pen.add("coal").block((0, -5.4, 13), (10.6, 1.4, 8.6), 1.3)
    pen.add("skin").block((0, -5, 13), (9.6, 2.4, 7.6), 2.2)
    for z in (18, 14):
        pen.add("metal").drum((13, -5, z, 1.4), (13, -7.4, z, 1.3), 0.4)
    for slot in (6.4, 8, 9.6):
        pen.etch("ink", depth=0.3).block((13, -6.4, slot), (1.4, 1, 0.3))
    rig.set_face((0, 0, 13.2), 8)
    pen.add("iron").ball((0, 2, 23), 2.4)
    pen.both.add("metal").limb((0, 2, 23, 0.65), (6.4, 2, 32, 0.6))
    pen.both.add("accent").ball((6.4, 2, 32), 1.2)


@faced_body("ice red black")
def body_phone(rig: Rig) -> None:
    pen = rig.pen
    pen.add("trim").plate([(-6.6, 1.5), (6.6, 1.5), (6.6, 29), (-6.6, 29)], 2.3, 0, 0.1)
    pen.paint("skin").plate([(-6.4, 4.6), (6.4, 4.6), (6.4, 27.6), (-6.4, 27.6)], 1, -2.6, 0.1)
    pen.etch("metal", depth=0.3).ball((0, -2.4, 1.8), 1.1)
    pen.etch("metal", depth=0.3).block((0, -2.4, 29.7), (2, 0.6, 0.3))
    for index, tone in enumerate(("leaf", "tomato", "cheese", "berry", "fire", "sky")):
        place = 4.4 * (index % 3 - 1), -2.4, 6.6 + 4.2 * (index // 3)
        pen.coat(tone, 0.3).block(place, (1.6, 1, 1.6), 0.6)
    rig.set_face((0, 0, 20.6), 6.8)


@faced_body("white blue red")
def body_clock(rig: Rig) -> None:
    pen = rig.pen
    rig.legs.both.add("gold").limb((5, 0, 6, 1.8), (8.6, 0, 0.4, 1.5))
    pen.add("trim").drum((0, -3.6, 13.4, 12), (0, 4, 13.4, 12), 1.6)
    pen.carve("skin", 0.6).drum((0, -6, 13.4, 10), (0, -2.6, 13.4, 10))
    for x, z in around(12):
        pen.etch("ink", depth=0.3).line(
            [(x * 8.2, 13.4 + z * 8.2), (x * 9, 13.4 + z * 9)], 0.35, -3, 1
        )
    pen.coat("ink", 0.4).line([(0, 20.6), (0, 12.6), (5.6, 11.8)], 0.45, -3, 1)
    rig.set_face((0, 0, 13.4), 7.6)
    rig.face = Face(0.28, 0.46, 0.3, mouth=-0.56, mouth_width=0.48)
    bell = pen.both.at((0, 0, 13.4), roll=36)
    bell.add("metal").limb((0, 0, 11, 1), (0, 0, 18, 0.9))
    bell.without((0, 0, 12.8), (0, 0, -1)).add("gold").ball((0, 0, 12.8), (5, 4.6, 4.4))


@faced_body("yellow red teal")
def body_lamp(rig: Rig) -> None:
    pen = rig.pen
    pen.add("trim").drum((0, 0, -0.5, 6.6), (0, 0, 2, 5.6), 0.8)
    pen.add("trim", 1).ball((0, 0, 7), (4.6, 4.6, 5.4))
    pen.add("gold").limb((0, 0, 11, 1.8), (0, 0, 18, 1.8))
    pen.add("skin").drum((0, 0, 16, 11.6), (0, 0, 31, 6.4), 0.5)
    for z, radius in ((16.2, 11.3), (30.8, 6.3)):
        pen.add("accent").ring((0, 0, z), radius, 0.8)
    pen.add("gold").limb((7, -2, 17, 0.4), (7, -2, 11, 0.4), (7, -2, 10.4, 0.9))
    rig.set_face((0, 0, 23.2), 7)


@faced_body("steel green silver")
def body_bin(rig: Rig) -> None:
    pen = rig.pen
    pen.drum((0, 0, -0.5, 8.4), (0, 0, 22, 10.2), 0.8)
    for x, y in around(16, 11):
        top = 5 if y < -0.7 else 18
        pen.carve("lid", 0.5).limb(
            (x * 8.6, y * 8.6, 3, 0.7), (x * (8.4 + top / 12), y * (8.4 + top / 12), top, 0.7)
        )
    pen.add("chocolate").drum((0, 0, 21, 9), (0, 0, 23.6, 9), 1)
    pen.add("cheese").curve((6, -6, 23, 1.2), (8.6, -7.4, 23, 1.3), (8.4, -7, 18, 0.8))
    pen.add("leaf").ball((8, -1, 23.6), 2.2)
    lid = pen.at((0, 0, 24), roll=-10)
    lid.add("skin").drum((0, 0, -0.8, 11.2), (0, 0, 1, 11.2), 0.6)
    lid.add("skin").ball((0, 0, 0.8), (9.6, 9.6, 2.6))
    rig.set_face((0, 0, 13), 7.6)
    lid.add("iron").ring((0, 0, 3), 2.6, 0.8, (0, 1, 0))
    pen.both.add("iron").ring((10.2, 0, 17), 2, 0.7, (0, 1, 0))


@faced_body("blue red white")
def body_toothbrush(rig: Rig) -> None:
    pen = rig.pen
    pen.add("skin", 1).limb((0, 0, 2.4, 3.6), (0, 0, 13, 5.6), (0, 0, 23, 2))
    pen.limb((0, 0, 22, 2), (0, 0, 28, 1.8))
    pen.block((0, 0, 33), (1.7, 2.8, 6), 1.5)
    for z in (3, 5.4):
        pen.paint("trim", "skin").block((0, 0, z), (6, 6, 0.5))
    for z in range(5):
        for y in (-1.2, 1.2):
            pen.add("china", 0.15).drum(
                (1, y, 28.8 + 2.1 * z, 1.15), (6.4, y, 28.8 + 2.1 * z, 1.15), 0.4
            )
    pen.add("paint-mint").curve(
        (7.4, 0, 28.6, 1.5), (9, 0, 32, 2), (7, 0, 35, 1.8), (9.6, 0, 39, 0.6)
    )
    rig.set_face((0, 0, 13.4), 5.8)
    rig.set_crown((1, 0, 38.6), 5)


@faced_body("silver blue white")
def body_spoon(rig: Rig) -> None:
    rig.pen.plate([(-2, 0.5), (2, 0.5), (0.4, 19), (-0.4, 19)], 1.4, 0.6, 0.2)
    rig.pen.ball((0, 0.4, 27), (8.4, 3.2, 10.6))
    rig.pen.carve("skin", 0.8).ball((0, -3, 27), (6.8, 3, 9))
    rig.set_face((0, 0.6, 27), 6.4)


@faced_body("silver blue white")
def body_fork(rig: Rig) -> None:
    rig.pen.plate([(-2, 0.5), (2, 0.5), (0.4, 17), (-0.4, 17)], 1.4, 0, 0.2)
    rig.pen.plate([(0, 15.6), (5.6, 20), (6, 27), (-6, 27), (-5.6, 20)], 1.6, 0, 0.5)
    for x in (-6.2, -2.1, 2.1, 6.2):
        rig.pen.add("skin", 0.5).limb((x, 0, 27, 1.4), (x, 0, 38, 0.8))
    rig.set_face((0, 0, 22.8), 6)
    rig.set_crown((0, 0, 37), 6.5)


@faced_body("red yellow brown")
def body_sofa(rig: Rig) -> None:
    pen = rig.pen
    for y in (-5, 5):
        rig.legs.both.add("wood").drum((12, y, -0.5, 1.3), (12, y, 3, 1.8), 0.3)
    pen.add("lid").block((0, 0, 4.4), (14, 7, 2.8), 1.2)
    pen.add("skin").block((0, 4.6, 14), (12.6, 3, 9.6), 2.8)
    pen.both.add("skin").block((5.5, -2, 8), (5.5, 5.6, 1.9), 1.6)
    pen.both.add("skin").block((13.4, 0, 7), (2.3, 7.2, 5), 1)
    pen.both.add("skin").drum((13.6, -7.6, 12, 3), (13.6, 7, 12, 3), 1.2)
    rig.set_face((0, 4.6, 16.6), 7.6)
    rig.hips = Hips(4, 9, 3, sort="sneakers")


@faced_body("tan red brown")
def body_chair(rig: Rig) -> None:
    pen = rig.pen
    for y in (-6.6, 6.6):
        rig.legs.both.add("lid").limb((7.4, y, 0, 1.3), (6.6, y * 0.9, 12, 1.5))
    pen.add("lid").drum((0, 0, 8.6, 3), (0, 0, 12, 7), 0.5)
    pen.add("skin").block((0, 0, 12.4), (8.6, 8, 1.4), 0.9)
    pen.add("accent").block((0, -0.6, 14.2), (7, 6.4, 1.2), 1.1)
    pen.both.add("lid").limb((7, 6.4, 12, 1.4), (7.4, 6.4, 34, 1.4))
    pen.add("lid").plate(
        [(-1.2, 13), (1.2, 13), (1.2, 16), (6, 21), (-6, 21), (-1.2, 16)], 1.2, 6.4
    )
    pen.add("skin").block((0, 6.4, 26.4), (7.4, 2, 6.4), 1.2)
    rig.set_face((0, 6.4, 26.6), 6.6)
    rig.hips = Hips(12.4, 5.5, 5, count=4, sort="sneakers")


@faced_body("tan blue white")
def body_bed(rig: Rig) -> None:
    pen = rig.pen
    for y, top in ((10, 25), (-12, 9)):
        pen.both.add("lid").limb((10.4, y, 0, 1.4), (10.4, y, top, 1.4))
        pen.both.add("lid").ball((10.4, y, top + 1.4), 2)
    arch = [(9.6 * x, 22 + 5 * z) for x, z in around(9, -90, 90)]
    pen.add("skin").plate([(-9.6, 3), *arch, (9.6, 3)], 1.2, 10, 0.9)
    pen.add("skin").block((0, -12, 4.4), (10, 1, 2.6), 0.6)
    pen.add("trim").block((0, -1, 6), (9.6, 10.6, 3.4), 1.8)
    pen.coat("accent", 0.7).block((0, -5.4, 7), (12, 6, 4.4))
    pen.coat("trim", 0.5).block((0, 0.6, 7), (12, 1.2, 4.6))
    pen.add("trim").block((0, 5.4, 11), (6.6, 2.8, 1.9), 1.8)
    rig.set_face((0, 10, 19.6), 7.2)
    rig.hips = Hips(5, 7, 8, -1, 4, "sneakers")


@faced_body("white red red")
def body_sock(rig: Rig) -> None:
    pen = rig.pen
    pen.drum((0, 0, 8, 6.4), (0, 0, 31, 6.8), 1)
    pen.limb((0.6, 0, 6.6, 6.6), (-12, -1, 4, 4.8))
    pen.paint("accent", "skin").ball((5.4, 0, 2), (6.4, 9, 6.4))
    pen.paint("accent", "skin").ball((-16, -1, 4), (5, 8, 8))
    for z in (25.6, 28.6):
        pen.coat("accent", 0.25).block((0, 0, z), (9, 9, 0.8))
    pen.carve("ink", 1).drum((0, 0, 29.6, 5.2), (0, 0, 33, 5.2))
    rig.set_face((0, 0, 17.4), 6.8)


@faced_body("red blue white")
def body_shoe(rig: Rig) -> None:
    pen = rig.pen
    pen.add("trim").block((-4, 0, 1), (15.6, 6.8, 2), 1.9)
    pen.add("skin", 2.4).drum((3.6, 0, 2, 7), (3.6, 0, 20.6, 6.8), 1.4)
    pen.add("skin", 2.4).limb((0, 0, 7.4, 6), (-13.6, 0, 3.6, 5.2))
    pen.coat("trim", 0.3).ball((-19, 0, 3), (6, 9, 8))
    pen.coat("trim", 0.3).block((-4, 0, 0), (18, 9, 2.8))
    pen.paint("accent", "trim").block((-4, 0, 1.6), (18, 9, 0.3))
    pen.carve("ink", 1).drum((3.6, 0, 19, 5), (3.6, 0, 23, 5))
    for x, z in ((-10.4, 9.2), (-7.4, 10.8), (-4.8, 13.2), (-3.6, 16.4)):
        pen.add("trim").curve(
            (x + 1, -4, z - 1.2, 0.7), (x - 0.8, 0, z + 1.4, 0.7), (x + 1, 4, z - 1.2, 0.7)
        )
    for y in (-1, 1):
        pen.add("trim").ring((-5.4, 2.4 * y, 20), 2.2, 0.65, (0.6, 0.8 * y, 0))
    rig.set_face((3.6, 0, 12.4), 6.6)


@faced_body("white red blue", pattern="hearts")
def body_underpants(rig: Rig) -> None:
    pen = rig.pen
    cloth = [(-11, 18), (11, 18), (13.4, 1), (3, 0), (0, 5), (-3, 0), (-13.4, 1)]
    pen.plate(cloth, 1.4, 0, 2.6)
    pen.coat("trim", 0.5).block((0, 0, 18.2), (15, 6, 1.7))
    pen.carve("ink", 0.9).ball((0, 0, 20), (10, 2.4, 1.5))
    rig.set_face((0, 0, 11), 6.8)
