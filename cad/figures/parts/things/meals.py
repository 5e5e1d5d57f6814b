"""Fast food, breakfast and dinner."""

from math import sin, tau

from cad.figures.sculpting.library import faced_body
from cad.figures.sculpting.rig import Rig, around


@faced_body("yellow red green")
def body_pizza(rig: Rig) -> None:
    pen, outline = rig.pen, [(0, 0.5), (12.5, 28), (0, 29.5), (-12.5, 28)]
    pen.add("crust").plate(outline, 1.8, 1, 0.6)
    pen.add("tomato").plate(outline, 1.1, -0.6, 0.4)
    pen.add("skin").plate([(0, 1.5), (10.8, 25.6), (0, 26.6), (-10.8, 25.6)], 1.3, -1.2, 0.5)
    for x, z, drop in ((-7.4, 16, 5.5), (5, 10.5, 4), (9.8, 21, 3.5)):
        pen.add("skin", 0.8).limb((x, -1.5, z, 1.4), (x * 0.96, -1.5, z - drop, 1.2))
    pen.add("crust", 0.5).curve((-13, 0, 29.4, 3), (0, 0, 32.4, 3.4), (13, 0, 29.4, 3))
    for x, z, size in (
        (-7.6, 24, 2.3),
        (7.4, 24.2, 2.2),
        (0, 25.2, 1.7),
        (0.6, 9, 2.4),
        (-0.4, 4, 1.4),
    ):
        pen.coat("tomato", 0.45).ball((x, -3, z), (size, 1.6, size))
    for x, z in ((-4, 12), (4.6, 13.4), (-3.6, 26), (3.8, 26.2)):
        pen.at((x, -3, z), roll=9 * x).coat("leaf", 0.3).ball((0, 0, 0), (1.1, 1.2, 0.5))
    rig.set_face((0, 0, 17.6), 7)


@faced_body("toffee red green")
def body_burger(rig: Rig) -> None:
    pen = rig.pen
    pen.drum((0, 0, -0.6, 11), (0, 0, 4.4, 12.6), 1.9)
    pen.add("chocolate").drum((0, 0, 4, 13.2), (0, 0, 8.2, 13.4), 1.9)
    for yaw in (-50, 20, 100, 190):
        corner = pen.at((0, 0, 0), yaw=yaw)
        corner.coat("cheese", 0.4).plate([(-5.5, 8.4), (5.5, 8.4), (0, 5)], 0.1, -12, 3)
    pen.add("cheese").drum((0, 0, 8, 13.2), (0, 0, 9, 13.2), 0.4)
    pen.add("tomato").drum((0, 0, 8.9, 12.6), (0, 0, 10.9, 12.8), 0.8)
    for index, (x, y) in enumerate(around(18)):
        pen.add("leaf", 0.8).ball((x * 11.8, y * 11.8, 11.2 + 0.6 * (index % 2)), (2.4, 2.4, 1))
    pen.add("leaf").drum((0, 0, 10, 11), (0, 0, 13, 11))
    pen.without((0, 0, 12.2), (0, 0, -1)).add("skin").ball((0, 0, 15), (12.8, 12.8, 11.4))
    for index, (x, y) in enumerate(around(13, 10)):
        seed = pen.surface((0, 0, 16), (x, y, (1.3, 2.6, 1.7)[index % 3]))
        pen.at(seed, yaw=50 * index).coat("bone", 0.3).ball((0, 0, 0), (1.1, 0.6, 0.8))
    rig.set_face((0, 0, 18), 7.4)


@faced_body("rust yellow green")
def body_hot_dog(rig: Rig) -> None:
    pen = rig.pen
    pen.both.add("crust").limb((6, 1.6, 3.4, 4.8), (6.4, 1.6, 25, 4.8))
    pen.add("crust", 1).limb((0, 4, 4, 4), (0, 4, 24, 4))
    pen.both.paint("bone", "crust", soft=1).block((4.6, -2, 14), (0.8, 3, 13))
    pen.add("skin").curve((0, -1.6, 3, 5.2), (0, -2.4, 16, 5.5), (0, -1.4, 31, 5.4))
    zigzag = [(2.4 * (-1) ** step, 2.4 + 2.3 * step) for step in range(7)]
    pen.coat("cheese", 0.7).line(zigzag, 0.75, -7, 2.5)
    rig.set_face((0, -1.6, 25), 6.2)


@faced_body("red yellow white")
def body_fries(rig: Rig) -> None:
    pen = rig.pen
    for y, tall, count in ((2.6, 31, 5), (-0.2, 28, 6), (-2.8, 24, 5)):
        for index in range(count):
            x = (index - (count - 1) / 2) * 2.5
            fry = pen.at((x * 0.62, y, 8), roll=x * 1.7, yaw=20 * index)
            length = (tall - 8 + 2.4 * ((index * 2 + count) % 3 - 1)) / 2
            fry.add("cheese", 0.15).block((0, 0, length), (1.2, 1.2, length), 0.35)
    carton = [(-6, 0), (6, 0), (9, 19.5), (5, 17.4), (0, 16.8), (-5, 17.4), (-9, 19.5)]
    pen.add("skin").plate(carton, 1, 0, 4.2)
    rig.set_face((0, 0, 9.4), 7.6)
    rig.set_crown((0, 1, 29), 6.5)


@faced_body("yellow red green")
def body_taco(rig: Rig) -> None:
    pen = rig.pen
    pen.add("chocolate").plate([(13.5 * x, 1 + 18 * z) for x, z in around(11, -90, 90)], 1.5, 0, 1)
    for index, (x, z) in enumerate(around(15, -78, 78)):
        pen.add("chocolate").ball((14.4 * x, 1.4, 1 + 19 * z), 2.3)
        pen.add("leaf", 0.5).ball((15.4 * x, -1, 1 + (20 + index % 2) * z), (2.2, 1.7, 2))
        if index % 3 == 1:
            dice = pen.at((16.4 * x, 0.6, 1 + 22 * z), roll=30 * index)
            dice.add("tomato").block((0, 0, 0), (1.7, 1.7, 1.7), 0.5)
    shell = [(14.6 * x, 0.5 + 17.6 * z) for x, z in around(15, -90, 90)]
    for y in (-3.2, 3.6):
        pen.add("skin").plate(shell, 1, y, 0.2)
    pen.add("skin").drum((-15, 0.2, 1.4, 4.3), (15, 0.2, 1.4, 4.3), 0.8)
    for x, z in ((-11, 5), (-9, 11), (10, 9), (12, 4), (-4, 16), (6, 15)):
        pen.paint("crust", "skin").ball((x, -4.4, z), (0.6, 1, 0.6))
    rig.set_face((0, 0, 9.6), 7.8)


@faced_body("cream yellow brown")
def body_toast(rig: Rig) -> None:
    top = [(5.4 + 6.2 * x, 21 + 4.6 * z) for x, z in around(7, -25, 135)]
    half = [*top, (9.4, 16), (10, 0.5)]
    loaf = [*half, *((-x, z) for x, z in reversed(half))]
    rig.pen.add("wood").plate(loaf, 1.4, 0, 1.5)
    rig.pen.paint("skin").plate([(x * 0.96, 0.9 + z * 0.95) for x, z in loaf], 0.2, 0, 4)
    rig.pen.at((4.6, -3, 21.4), roll=16).add("cheese").block((0, 0, 0), (2.6, 1, 2), 0.6)
    rig.set_face((0, 0, 11.6), 8)


@faced_body("yellow red orange")
def body_cheese(rig: Rig) -> None:
    pen = rig.pen
    pen.plate([(-14, 0), (13, 0), (13, 24), (-14, 11)], 1, 0, 5.5)
    for x, z, size in (
        (-11, 4, 2.4),
        (10.6, 19, 2.6),
        (11.6, 3.4, 2),
        (-12, 11, 1.6),
        (4, 20, 1.5),
    ):
        for y in (-7, 7):
            pen.cut("crust").ball((x, y, z), size)
    for place in ((-6, 0, 16.8), (14.6, 0, 11), (-15.6, -1, 6), (8, 2, 23.6)):
        pen.cut("crust").ball(place, 2.4)
    rig.set_face((0, 0, 8.6), 7.6)


@faced_body("amber red white")
def body_egg(rig: Rig) -> None:
    """Fried."""
    white = []
    for step, (x, z) in enumerate(around(40)):
        far = 13.4 + 1.2 * sin(step * tau / 8) + 0.7 * sin(step * tau / 20 + 1)
        white.append((x * far, 12.4 + z * far))
    rig.pen.add("china").plate(white, 1.9, 1, 0.2)
    rig.pen.add("skin").ball((0, -1, 13.4), (8.4, 4.6, 8.4))
    rig.set_face((0, 0, 13.6), 7.4)


@faced_body("white red coral")
def body_sushi(rig: Rig) -> None:
    pen = rig.pen
    pen.block((0, 0, 6.5), (12, 7, 7.5), 4.6)
    for index, (x, y) in enumerate(around(22)):
        if y > -0.8:
            grain = pen.surface((0, 0, 2 + 4 * (index % 3)), (1.5 * x, y, 0))
            pen.at(grain, roll=50 * index).add("skin").ball((0, 0, 0), (1.5, 0.9, 0.9))
    fish = [(-14, 12.4), (-8, 15.8), (0, 16.8), (8, 15.8), (14, 12.4)]
    pen.add("trim").line(fish, 2.4, 0, 5.4)
    for x in (-12, -8, 6, 10):
        pen.at((x, 0, 16), roll=28).paint("bone", "trim").block((0, 0, 0), (0.35, 9, 6))
    pen.coat("coal", 0.35).block((0, 0, 17.4), (2.8, 10, 4))
    pen.coat("coal", 0.35).block((0, 7, 7), (2.8, 2, 7))
    rig.set_face((0, 0, 7.2), 7)


@faced_body("blue red white")
def body_spaghetti(rig: Rig) -> None:
    pen = rig.pen
    pen.drum((0, 0, -0.5, 7.4), (0, 0, 13.4, 13.4), 1)
    pen.add("china").ring((0, 0, 13.2), 12.8, 0.9)
    pen.add("straw").ball((0, 0, 13), (11, 11, 7))
    for index, (x, y) in enumerate(around(11)):
        loop = pen.at((x * 6.4, y * 6.4, 15.4 + index % 2), yaw=-33 * index, roll=20)
        for radius in (2.6, 4.4):
            loop.add("cheese", 0.15).ring((0, 0, 0), radius, 0.8, (0.5, 0.3, 1))
    pen.coat("tomato", 0.6).ball((0, 0, 21.5), (7, 7, 3.4))
    for place in ((-3.6, -3, 21.6), (3.8, -1.6, 21.8), (0, 3, 23)):
        pen.add("leather").ball(place, 3.1)
    fork = pen.at((6.5, 3, 16), roll=20).add("metal")
    fork.plate([(-2, 0), (2, 0), (2, 6), (0.5, 8), (1, 16), (-1, 16), (-0.5, 8), (-2, 6)], 0.6)
    rig.set_face((0, 0, 7), 6.8)


@faced_body("toffee red cream")
def body_pancakes(rig: Rig) -> None:
    pen = rig.pen
    pen.add("china").drum((0, 0, -0.5, 12.5), (0, 0, 1.8, 15), 0.6)
    for step in range(5):
        x, z = 0.5 * (-1) ** step, 1.6 + 3.5 * step
        pen.add("skin", 0.3).drum((x, 0, z, 12), (x, 0, z + 3.9, 12), 1.7)
        pen.paint("pale", "skin", soft=0.7).drum((0, 0, z + 1.5, 14), (0, 0, z + 2.4, 14))
    pen.coat("leather", 0.4).drum((0, 0, 18.6, 10.8), (0, 0, 22, 10.8))
    for index, (x, y) in enumerate(around(8, -130, 130)):
        run = (x * 11.5, y * 11.5, 19, 1.8), (x * 12, y * 12, 15 - 3 * (index % 3), 1.3)
        pen.coat("leather", 0.5).limb(*run)
    pen.at((0, 0, 21), yaw=25).add("cheese").block((0, 0, 0), (3.4, 3, 1.7), 0.6)
    rig.set_face((0, 0, 10.6), 8)


@faced_body("white red yellow")
def body_popcorn(rig: Rig) -> None:
    pen = rig.pen
    pen.drum((0, 0, -0.5, 7.4), (0, 0, 20, 10.6), 0.5)
    for yaw in range(0, 180, 36):
        pen.at((0, 0, 0), yaw=yaw).paint("accent", "skin").block((0, 0, 10), (1.45, 12, 11))
    pen.paint("skin", "accent").ball((0, -9, 10.6), (6.8, 5, 6.6))
    pen.add("bone").ball((0, 0, 20), (8.6, 8.6, 6))
    for far, z, count in ((8.4, 21.2, 11), (5.8, 24.6, 7), (1.8, 27, 3)):
        for index, (x, y) in enumerate(around(count, 20 * far)):
            puff = pen.at((x * far, y * far, z), 1, 40 * index, 70 * index)
            for place in ((1, 0, 0), (-0.7, 0.8, 0.2), (-0.4, -0.7, 0.8)):
                puff.add("cheese" if index % 4 == 1 and place[0] > 0 else "bone").ball(place, 1.7)
    rig.set_face((0, 0, 10.8), 6.8)
