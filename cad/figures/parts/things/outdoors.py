"""Things from the sky and the garden."""

from cad.figures.parts.things.greens import leaf
from cad.figures.sculpting.library import faced_body
from cad.figures.sculpting.rig import Face, Rig, around, star


@faced_body("white blue white")
def body_cloud(rig: Rig) -> None:
    pen = rig.pen
    for x, z in ((-8.0, 2.0), (0, 1.4), (8, 2)):
        rig.legs.add("water").limb((x, 0, z, 2.2), (x * 0.9, 0, 9.6, 0.8))
    pen.ball((0, 0, 15.6), (13, 7, 7))
    for x, z, size in (
        (-12.4, 13.6, 4.8),
        (12.4, 13.6, 4.8),
        (-7, 19.6, 5.6),
        (1.4, 22, 6.4),
        (8.6, 19, 4.8),
    ):
        pen.add("skin", 0.6).ball((x, 0.6, z), size)
    rig.set_face((0, 0, 16), 7.6)


@faced_body("yellow orange white")
def body_star(rig: Rig) -> None:
    rig.pen.plate([(x, 12.4 + z) for x, z in star(15, inner=0.46)], 1.9, 0, 0.5)
    rig.pen.add("skin", 2).ball((0, 0, 12.4), (7.6, 4, 7.6))
    rig.set_face((0, 0, 12.8), 6.8)
    rig.set_crown((0, 0, 27.4), 5.5)


@faced_body("yellow orange white")
def body_sun(rig: Rig) -> None:
    rig.pen.add("accent").plate([(x, 15 + z) for x, z in star(16, 10, 0.62)], 0.9, 0, 0.4)
    rig.pen.add("skin").ball((0, 0, 15), (10.2, 5.6, 10.2))
    rig.set_face((0, 0, 15), 8)
    rig.set_crown((0, 0, 28), 6.5)


@faced_body("yellow blue white", mood="sleepy", mouth="smile")
def body_moon(rig: Rig) -> None:
    outer = [(5.6 + 14.6 * x, 15.4 + 14.6 * z) for x, z in around(15, 28, -208)]
    inner = [(13.6 + 10 * x, 15.4 + 12.4 * z) for x, z in around(9, -165, -15)]
    rig.pen.plate([*outer, *inner], 1.6, 0, 1.4)
    for x, z, size in ((0, 25.4, 1.6), (4.6, 27.6, 1), (0.6, 5, 1.7), (-3.6, 7.6, 1)):
        rig.pen.carve("lid", 0.5).drum((x, -4, z, size), (x, 4, z, size))
    rig.set_face((-2.6, 0, 15.6), 6.2)
    rig.set_crown((5, 0, 31.4), 6.5)


@faced_body("coral red white")
def body_heart(rig: Rig) -> None:
    rig.pen.both.add("skin", 0.8).limb((0, 0, 1.4, 2), (6.2, 0, 16.6, 7.4))
    rig.pen.add("skin", 2.6).ball((0, -1, 12.6), (6.4, 5.6, 7))
    rig.set_face((0, 0, 13.6), 7.8)


@faced_body("white red black", nose="carrot", hat="top-hat", eyes="beady", mouth="smile")
def body_snowman(rig: Rig) -> None:
    pen = rig.pen
    for z, size in ((6.6, 9.4), (17, 7.2), (27.4, 6.8)):
        pen.add("skin", 0.5).ball((0, 0, z), size)
    pen.add("accent").ring((0, 0, 22.2), 5, 1.6)
    pen.add("accent").limb((3.6, -5, 21.6, 1.4), (4.8, -6, 15, 1.4))
    for z in (7.6, 11.6, 16.6):
        pen.add("coal").ball((0, pen.front(0, z), z), 1)
    rig.set_face((0, 0, 27.6), 6.6)
    rig.set_sides(18, 7)
    if not rig.has("arms"):
        pen.both.add("leather").limb((6, 0, 17, 0.9), (13.6, 0, 25, 0.7))
        pen.both.add("leather").limb((11, 0, 22.2, 0.7), (11, 0, 26, 0.6))


@faced_body("brown red green")
def body_tree(rig: Rig) -> None:
    pen = rig.pen
    pen.drum((0, 0, -0.5, 6.6), (0, 0, 20, 5.6), 0.5)
    for x, y in around(5):
        rig.legs.limb((x * 4, y * 4, 3, 2.4), (x * 9, y * 8, 0, 1.4))
    for x, y in around(6):
        pen.add("trim", 0.8).ball((x * 8, y * 5.4, 24), 6)
    for x, y in around(3):
        pen.add("trim", 0.8).ball((x * 4.6, y * 3, 30.6), 6.4)
    for index, (x, y) in enumerate(around(9, 15)):
        pen.add("accent").ball(pen.surface((0, 0, 25), (x, y, index % 3 * 0.45), 20), 1.4)
    rig.set_face((0, 0, 10.4), 6.4)


@faced_body("green red yellow")
def body_fir_tree(rig: Rig) -> None:
    """With baubles and a star."""
    pen = rig.pen
    rig.legs.add("leather").drum((0, 0, -0.5, 8), (0, 0, 5, 10.6), 0.4)  # a tub
    for low, wide, tall in ((4, 13, 12), (12, 10.6, 12), (21, 7.4, 11)):
        pen.add("skin").drum(
            (0, 0, low, wide), (0, 0, low + tall, wide * 0.5 - 2.6 * (low > 20)), 0.9
        )
    for index, (x, y) in enumerate(around(13, 0, 1150)):
        if y > -0.6 or not 3 < index < 9:
            bauble = pen.surface((0, 0, 6 + 1.7 * index), (x, y, 0))
            pen.add(("accent", "gold", "sky")[index % 3]).ball(bauble, 1.4)
    rig.set_face((0, 0, 16.2), 6.4)
    if not rig.has("hat"):
        pen.add("gold").plate([(x, 34 + z) for x, z in star(3.8)], 0.8)


@faced_body("yellow pink green")
def body_flower(rig: Rig) -> None:
    pen = rig.pen
    rig.legs.add("paint-rust").drum((0, 1, -0.5, 4.6), (0, 1, 7, 6.2), 0.5)
    pen.add("leaf").limb((0, 1, 6, 1.9), (0, 1, 22, 1.7))
    leaf(pen.both.at((0, 1, 7), roll=50), 10.6, 2.2)
    for roll in range(0, 360, 45):
        petal = pen.at((0, 1, 26), roll=roll + 22)
        petal.add("accent", 0.2).ball((0, 0, 9), (3.5, 1.5, 4.8))
    pen.add("skin").ball((0, 0, 26), (7.2, 3.8, 7.2))
    rig.set_face((0, 0.6, 26), 6.6)
    rig.set_sides(13, 1.8)
    rig.set_crown((0, 1, 36), 6)


@faced_body("green pink rust")
def body_cactus(rig: Rig) -> None:
    pen = rig.pen
    pen.add("trim").drum((0, 0, -0.5, 6), (0, 0, 7, 7.6), 0.5)
    pen.add("trim").drum((0, 0, 5.6, 8.4), (0, 0, 8, 8.4), 0.5)
    pen.add("skin").limb((0, 0, 9, 5.8), (0, 0, 27, 6.2))
    for side, z in () if rig.has("arms") else ((1, 13), (-1, 16)):
        pen.curve(
            (3 * side, 0, z, 2.6), (11.4 * side, 0, z + 2, 2.8), (11.4 * side, 0, z + 11, 2.7)
        )
        for x, up in ((14, 5), (14, 9.6), (11.4, 13.4)):
            pen.add("bone").limb(
                (x * side * 0.96, 0, z + up - 0.4, 0.5), (x * side * 1.1, 0, z + up + 1.2, 0.2)
            )
    for index, (x, y) in enumerate(around(22, 0, 2880)):
        if y > -0.6 or not 7 < index < 19:
            spine = pen.aimed(pen.surface((0, 0, 10 + index), (x, y, 0)), (x, y, 0.6))
            spine.add("bone").limb((0, 0, -0.3, 0.5), (0, 0, 1.8, 0.2))
    rig.set_face((0, 0, 23), 6.4)
    for x, y in () if rig.has("hat") else around(5):
        pen.add("accent").limb((1, 0, 32.6, 0.9), (1 + x * 2, y * 2, 35, 1.3))


@faced_body("brown red white")
def body_poo(rig: Rig) -> None:
    for z, wide in ((3.4, 12.6), (10, 10), (16, 7)):
        rig.pen.at((0, 0, z), roll=-4).add("skin", 0.5).drum((0, 0, -4, wide), (0, 0, 4, wide), 3.9)
    rig.pen.add("skin", 0.8).curve((0, 0, 19, 4.2), (0.6, 0, 23, 2.8), (-3, 0, 26.4, 0.7))
    rig.set_face((0, 0, 8.8), 8.6)
    rig.face = Face(0.3, 0.42, 0.35, mouth=-0.56)


@faced_body("brown orange white", mood="keen")
def body_volcano(rig: Rig) -> None:
    pen = rig.pen
    pen.drum((0, 0, -0.5, 14.6), (0, 0, 21, 5.6), 0.8)
    pen.coat("fire", 0.5).block((0, 0, 21), (9, 9, 2.4))
    for index, (x, y) in enumerate(around(9, 20)):
        z = 17 if y < -0.6 else 13 - 4 * (index % 2)
        far = 14.4 - 0.42 * z
        pen.coat("fire", 0.6).limb((x * 6, y * 6, 20, 1.6), (x * far, y * far, z, 1.3))
    rig.set_face((0, 0, 9.4), 7.8)
    for x, up in () if rig.has("hat") else around(5, -36, 36):
        pen.add("fire" if abs(x) > 0.5 else "flame").limb(
            (2 * x, 0, 20, 1.4), (11 * x, 0, 19 + 11 * up, 2)
        )


@faced_body("yellow blue red")
def body_house(rig: Rig) -> None:
    pen = rig.pen
    pen.plate([(-10.6, 0), (10.6, 0), (10.6, 19), (0, 29), (-10.6, 19)], 0.5, 0, 7.5)
    pen.add("trim").line([(-13, 17.6), (0, 30.4), (13, 17.6)], 1.2, 0, 8.2)
    pen.add("paint-rust").block((7, 1, 27), (1.9, 1.9, 4.6), 0.3)
    pen.coat("accent", 0.4).block((0, -8, 2), (2.4, 1, 5), 1)
    for window in (pen.both.at((7, -8, 4.6), 0.8), pen.both.at((11, 0, 11), 1.3, yaw=90)):
        window.carve("paint-ice", 0.4).block((0, 0, 0), (2.6, 1, 2.6))
        for half in ((2.6, 1.2, 0.25), (0.25, 1.2, 2.6)):
            window.paint("white", "paint-ice").block((0, 0, 0), half)
    rig.set_face((0, 0, 14.8), 7.6)
