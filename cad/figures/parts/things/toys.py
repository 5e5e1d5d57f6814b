"""Things from the toy box and the school bag, and vehicles."""

from itertools import combinations
from math import dist, hypot

from cad.figures.sculpting.library import faced_body
from cad.figures.sculpting.rig import Face, Hips, Rig, around, between


@faced_body("yellow red pink")
def body_pencil(rig: Rig) -> None:
    pen = rig.pen
    pen.add("trim").drum((0, 0, -0.5, 5.4), (0, 0, 5, 5.4), 1.6)
    pen.add("metal").drum((0, 0, 4, 5.9), (0, 0, 8, 5.9), 0.4)
    for yaw in (0, 60, 120):
        pen.at((0, 0, 0), yaw=yaw).add("skin", 0.1).block((0, 0, 17.5), (3.1, 5.3, 9.6), 0.3)
    pen.add("paint-peach", 0.1).drum((0, 0, 27, 5.6), (0, 0, 38.6, 0.5), 0.3)
    pen.paint("coal").block((0, 0, 37), (4, 4, 2.8))
    rig.set_face((0, 0, 18.6), 6)
    rig.set_crown((0, 0, 34), 5.5)


@faced_body("blue red white")
def body_crayon(rig: Rig) -> None:
    pen = rig.pen
    pen.drum((0, 0, -0.5, 5.6), (0, 0, 28, 5.6), 0.6)
    pen.add("skin").drum((0, 0, 27, 4.6), (0, 0, 36.6, 1.4), 0.9)
    pen.coat("lid", 0.3).block((0, 0, 14), (8, 8, 11.6))
    for z in (4.8, 23.6):
        wave = [(1.5 * step, z + 0.5 * (-1) ** step) for step in range(-5, 6)]
        pen.paint("ink").line(wave, 0.6, 0, 8)
    rig.set_face((0, 0, 14.6), 6)


@faced_body("blue yellow white")
def body_book(rig: Rig) -> None:
    pen = rig.pen
    pen.add("bone").block((0, 0, 13.4), (9.8, 3.2, 13), 0.2)
    for y in (-3.8, 3.8):
        pen.add("skin").block((0, y, 13.4), (10.8, 0.9, 14), 0.7)
    pen.add("lid").drum((9.4, 0, -0.6, 4.7), (9.4, 0, 27.4, 4.7), 0.6)
    for z in (3, 5, 22, 24):
        pen.paint("gold", "lid").block((11, 0, z), (5, 6, 0.4))
    for y in (-1.6, 0, 1.6):
        pen.paint("straw", "bone").block((0, y, 14), (11, 0.12, 14))
    for title, half in ((24, 5.4), (21.8, 3.6)):
        pen.coat("gold", 0.25).block((-1.4, -4.7, title), (half, 1, 0.55))
    pen.add("tomato").block((-5, 0, 28), (1.4, 0.6, 3), 0.3)
    rig.set_face((-1.4, 0, 12.4), 7.6)


@faced_body("purple yellow orange")
def body_backpack(rig: Rig) -> None:
    pen = rig.pen
    arch = [(6.6 * x, 16.6 + 6.6 * z) for x, z in around(9, -90, 90)]
    pen.plate([(-7, 2.4), *arch, (7, 2.4)], 3.4, 0, 2)
    pen.add("trim").block((0, -5, 5.2), (7, 2.6, 4.2), 1.8)
    pen.etch("ink", depth=0.3).block((0, -7.6, 7), (5.4, 1, 0.25))
    pen.add("metal").block((3, -7.8, 5.8), (0.6, 0.5, 1.2), 0.4)
    pen.both.add("trim").block((10.4, 0, 5.6), (2, 3.2, 4), 1.5)
    rig.set_face((0, 0, 17), 7.2)
    pen.add("accent").ring((0, 1, 26.6), 3, 0.9, (0, 1, 0))
    pen.both.add("accent").curve(
        (5, 4, 22, 1.2), (9, 10, 20, 1.3), (11, 9, 10, 1.3), (7, 4, 3, 1.2)
    )


@faced_body("white red black")
def body_football(rig: Rig) -> None:
    pen = rig.pen
    pen.ball((0, 0, 11.4), 12)
    ball = pen.at((0, 0, 11.4), 12, pitch=-37)
    # The patches are at the corners of an icosahedron, and the face is between three of them.
    half = [(0.0, -1.0, 0.0), *((0.894 * x, -0.447, 0.894 * z) for x, z in around(5))]
    corners = [*half, *((-x, -y, -z) for x, y, z in half)]
    for a, b in combinations(corners, 2):
        if dist(a, b) < 1.1:
            seam = [between(a, b, share) for share in (0.25, 0.5, 0.75)]
            ball.etch("iron", depth=0.3).limb(*((*(v / hypot(*p) for v in p), 0.025) for p in seam))
    for corner in corners:
        ball.paint("trim").ball(corner, 0.35)
    rig.set_face((0, 0, 11), 7)


@faced_body("red blue white")
def body_balloon(rig: Rig) -> None:
    pen = rig.pen
    rig.legs.add("trim").ring((0, 0, 0.5), 3.4, 1.35)
    rig.legs.add("trim").curve(
        (3.4, 0, 0.6, 1.35), (-2, 0, 5, 1.35), (2, 0, 8, 1.35), (0, 0, 12, 1.35)
    )
    pen.add("skin").drum((0, 0, 11, 2.2), (0, 0, 13.6, 1), 0.5)
    pen.add("skin").limb((0, 0, 15, 1.8), (0, 0, 26, 9.4))
    pen.ball((0, 0, 26.6), (10, 9.6, 10.6))
    pen.at((-5.6, -6, 32.4), roll=40).paint("white", "skin").ball((0, 0, 0), (0.9, 3, 2.2))
    rig.set_face((0, 0, 25.6), 7.6)


@faced_body("white red black")
def body_dice(rig: Rig) -> None:
    pen = rig.pen
    pen.block((0, 0, 10), (10.6, 10.6, 10.6), 2.6)
    corners = [(x, z) for x in (-5.6, 5.6) for z in (-5.6, 5.6)]
    sides: dict[tuple[int, int], list[tuple[float, float]]] = {
        (0, 0): [(x * 1.25, z * 1.25) for x, z in corners],
        (0, 90): [*corners, (0, 0)],
        (0, -90): corners[::3],
        (0, 180): [*corners[::3], (0, 0)],
        (-90, 0): [*corners, (-5.6, 0), (5.6, 0)],
    }
    for (pitch, yaw), pips in sides.items():
        for x, z in pips:
            pen.at((0, 0, 10), pitch=pitch, yaw=yaw).carve("trim", 0.6).ball((x, -10.6, z), 1.9)
    rig.set_face((0, 0, 10), 7)


@faced_body("red blue white")
def body_brick(rig: Rig) -> None:
    rig.pen.block((0, 0, 7.6), (13, 8.6, 8.2), 0.6)
    for x in (-8.4, 0, 8.4):
        for y in (-4.2, 4.2):
            rig.pen.add("skin", 0.2).drum((x, y, 15, 2.8), (x, y, 18.4, 2.8), 0.4)
    rig.set_face((0, 0, 8.2), 8)


@faced_body("green red yellow")
def body_present(rig: Rig) -> None:
    pen = rig.pen
    pen.block((0, 0, 9), (10.4, 9, 9.6), 0.7)
    pen.add("lid").block((0, 0, 19), (11.4, 10, 2.2), 0.6)
    pen.coat("accent", 0.3).block((0, 0, 11), (14, 1.9, 12))
    pen.coat("accent", 0.3).block((0, 0, 20), (1.9, 12, 3.4))
    for y, z, half in ((-9, 1, 2.4), (9, 8, 9)):
        pen.coat("accent", 0.3).block((0, y, z), (1.9, 1.4, half))
    rig.set_face((0, 0, 10), 7.6)
    loop = pen.both.at((0, 0, 22), roll=58)
    loop.add("accent").line([(0, 0), (-2.2, 6), (0, 8.4), (2.2, 6), (0, 0)], 0.9, 0, 1.2)
    pen.add("deep").ball((0, 0, 22.6), 2.3)


@faced_body("red yellow white")
def body_umbrella(rig: Rig) -> None:
    pen = rig.pen
    pen.add("wood").curve(
        (0, 0, 26, 2), (0, 0, 8, 2), (0, 0, -0.6, 2.2), (-7.6, 0, -0.6, 2.2), (-7.6, 0, 6, 1.9)
    )
    pen.without((0, 0, 22), (0, 0, -1)).add("skin").ball((0, 0, 21), (13, 13, 13.6))
    for x, y in around(8):
        pen.cut("lid").ball((x * 12.6, y * 12.6, 19), 4.6)
    for x, y in around(8, 22.5):
        pen.add("metal").limb((x, y, 9, 0.9), (x * 12, y * 12, 22, 0.8))  # a stretcher
    for yaw in (45, -45):
        panel = [(-6, 15), (6, 15), (-6, -15), (6, -15)]
        pen.at((0, 0, 28), pitch=90, yaw=yaw).paint("trim", "skin").plate(panel, 0.01, 0, 10)
    rig.set_face((0, 0, 27.8), 6.2)
    pen.add("metal").limb((0, 0, 34, 1.3), (0, 0, 37.6, 0.8))


def _wheels(rig: Rig, x: float, ys: tuple[float, ...], radius: float) -> None:
    for y in ys:
        wheel = rig.legs.both.at((x, y, radius - 0.4))
        wheel.add("coal").drum((-2.4, 0, 0, radius), (1.2, 0, 0, radius), 1)
        wheel.add("metal").drum((0, 0, 0, radius / 2), (1.6, 0, 0, radius / 2), 0.4)


@faced_body("red blue white")
def body_car(rig: Rig) -> None:
    pen = rig.pen
    pen.block((0, 0, 7.2), (9.6, 14, 5), 3.4)
    pen.block((0, 2, 14), (8.2, 8, 6), 3.8)
    pen.carve("paint-ice", 0.3).block((0, 2, 15.4), (6, 10, 2.6), 1.4)
    for y in (-1, 4.8):
        pen.carve("paint-ice", 0.3).block((0, y, 15.2), (10, 2.3, 2.3), 1.2)
    pen.both.add("flame").ball((7, -13, 8.6), 1.9)
    for y in (-13.8, 13.8):
        pen.add("metal").limb((-7, y * 0.92, 3.2, 1.4), (7, y * 0.92, 3.2, 1.4))
    _wheels(rig, 9.2, (-7.6, 8), 4.3)
    rig.set_face((0, 0, 9.4), 7)
    rig.face = Face(0.85, 0.44, 0.34, mouth=-0.3, mouth_width=0.6)
    rig.hips = Hips(5, 6, 8, 0, 4, "sneakers")
    rig.set_crown((0, 2, 20), 7)


@faced_body("yellow red white")
def body_bus(rig: Rig) -> None:
    pen = rig.pen
    pen.block((0, 0, 12), (8.6, 16, 10.4), 3)
    pen.carve("paint-ice", 0.3).block((0, 0, 16.4), (6.8, 18, 3.6), 1.2)
    for y in (-10.4, -3.6, 3.2, 10):
        pen.carve("paint-ice", 0.3).block((0, y, 16.4), (10, 2.6, 2.8), 0.9)
    pen.paint("coal", "skin").block((0, 1, 10.6), (10, 15, 0.5))
    pen.both.add("flame").ball((6.2, -15.4, 7), 1.5)
    pen.coat("metal", 0.6).block((0, -15, 3.8), (10, 2.4, 1.2))
    _wheels(rig, 8.4, (-9, 9), 4)
    rig.set_face((0, 0, 13), 7.4)
    rig.face = Face(0.45, 0.44, 0.33, mouth=-0.5, mouth_width=0.52)
    rig.hips = Hips(5, 5.5, 10, 0, 4, "sneakers")


@faced_body("green red black")
def body_train(rig: Rig) -> None:
    pen = rig.pen
    pen.add("accent").block((0, 0, 4.6), (7.6, 14, 1.6), 0.6)
    pen.add("accent").drum((0, -12, -0.4, 6), (0, -10, 5, 5), 0.5)
    pen.add("skin").drum((0, -13, 12.6, 7.2), (0, 6, 12.6, 7.2), 1.6)
    for y in (-8.6, -1.6):
        pen.coat("gold", 0.3).drum((0, y, 12.6, 8), (0, y + 1, 12.6, 8))
    pen.add("skin").block((0, 9, 15), (7.6, 5, 10), 0.8)
    pen.add("accent").block((0, 9, 25.4), (8.6, 6, 1.1), 0.9)
    pen.carve("paint-ice", 0.4).block((0, 9, 20), (9, 2.8, 2.8), 0.8)
    pen.add("gold").ball((0, -1, 20), 2.4)
    _wheels(rig, 7.8, (-7.4, 0.4), 3.6)
    _wheels(rig, 7.8, (9.4,), 5.2)
    rig.set_face((0, -4, 12.8), 6.6)
    pen.add("trim").drum((0, -8, 18, 1.8), (0, -8, 26.6, 3.4), 0.5)
    for y, z, size in ((-8, 28, 2.4), (-6, 30.6, 2.9), (-2.8, 32.6, 2.2)):
        pen.add("china", 0.6).ball((0, y, z), size)
    rig.hips = Hips(5, 5.5, 9, 0, 4, "sneakers")
    rig.set_crown((0, 9, 26.4), 6.5)


@faced_body("white red blue")
def body_rocket(rig: Rig) -> None:
    pen = rig.pen
    pen.add("fire").limb((0, 0, 0, 2), (0, 0, 5, 3.6))
    pen.add("iron").drum((0, 0, 4, 5), (0, 0, 7, 4.4), 0.4)
    pen.add("skin").curve((0, 0, 10, 5), (0, 0, 19, 8.4), (0, 0, 30, 5), (0, 0, 38, 0.7))
    pen.coat("accent", 0.25).block((0, 0, 35.6), (9, 9, 6))
    pen.coat("trim", 0.25).block((0, 0, 10.6), (9, 9, 1))
    rig.set_face((0, 0, 20.4), 6.8)
    for yaw in (-12, 90, 192):
        fin = [(5, 15), (10.6, 9), (11.4, 0), (8.4, 4.6), (4.4, 7.4)]
        pen.at((0, 0, 0), yaw=yaw).add("accent").plate(fin, 0.9)


@faced_body("white red blue")
def body_aeroplane(rig: Rig) -> None:
    pen = rig.pen
    pen.limb((0, -8, 9.4, 7), (0, 3, 9.6, 6.4), (0, 16, 13, 2.2))
    pen.paint("trim", "skin").block((0, 6, 5), (9, 14, 2))
    for y in (-3, 1, 5):
        pen.paint("sky", "skin").ball((0, y, 12.4), (9, 1.2, 1.2))
    # It flies over clouds, which hold it up.
    wings = (5, 0, 0, 5.4), (11, 2, 2.4, 5.4), (15.6, 3.4, 6, 4.6), (14, 3, 0, 4.4)
    for *place, size in (*wings, (0, -6, 0, 5.6), (0, 7, 1, 5.4), (2.4, 12, 3, 5.6)):
        rig.legs.both.add("china", 0.8).ball(place, size)
    rig.set_face((0, -8, 9.8), 6.6)
    wing = pen.both.at((0, 0, 5.4), roll=-26).at((0, 0, 0), pitch=-90)
    wing.add("accent").plate([(4, -4.6), (19, 2), (19, 5), (4, 4.6)], 1)
    pen.both.add("metal").drum((8.6, -5.6, 8.2, 2.1), (8.6, 0, 8.2, 1.8), 0.6)
    tail = pen.both.at((0, 15, 13), roll=-42).at((0, 0, 0), pitch=-90)
    tail.add("accent").plate([(0, -2), (7, 2), (7, 3.4), (0, 2)], 0.8)
    pen.at((0, 15, 13), yaw=90).add("accent").plate([(-4.6, 0), (1.4, 10), (3.6, 10), (2, 0)], 0.8)
    rig.hips = Hips(7, 4, 5, -2, sort="sneakers")
