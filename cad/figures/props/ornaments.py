"""What is there to be looked at, read or heard."""

from typing import TYPE_CHECKING

from cad.figures.props.joinery import box, lying, panel, post, top
from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import around, star

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def _framed(pen: "Pen") -> "Pen":
    """A picture on a piece of panelled wall. Gives a pen at the middle of its canvas."""
    box(pen, "leather", (0, 13, 0), (24, 4.6, 14))
    top(pen, "skin", (0, 12.4, 12), (29, 5.6, 33), 3)
    panel(pen, "accent", (0, 9.6, 28.4), 21.6, 25.6, 1.1)
    for z in (14, 43):
        pen.both.add().ball((12.4, 10.4, z), (2.6, 1.8, 2.6))
    return pen.at((0, 10.7, 28.4))


@furniture("gold teal red", (1, 1), "wall")
def prop_portrait(pen: "Pen") -> None:
    canvas = _framed(pen)
    canvas.add("trim").plate([(-8, -12), (-6, -6), (6, -6), (8, -12)], 0.8)
    canvas.add("china").ball((0, 0, -4.4), (6, 1.3, 2.2))
    canvas.both.add("china").ball((5.6, 0, 2), (2.6, 1.2, 5))
    canvas.add("china").ball((0, 0, 7), (6, 1.2, 3.6))
    canvas.add("paint-peach").ball((0, 0, 1.6), (5.2, 1.9, 5.8))
    canvas.both.etch("ink").ball((2, -1.6, 3), (0.9, 2, 1.1))
    canvas.both.paint("chocolate").line([(0, -0.4), (2.4, -1.4), (3.8, 0)], 0.7, -1.6, 1)


@furniture("gold navy", (1, 1), "wall")
def prop_blank_portrait(pen: "Pen") -> None:
    _framed(pen).paint("deep", "accent").ball((0, 0, 0), (7.6, 1, 10))


@furniture("gold ice", (1, 1), "wall")
def prop_tall_mirror(pen: "Pen") -> None:
    box(pen, "lid", (0, 9, 0), (22, 11, 4), 1.4)
    oval = [(11 * x, 24 + 19 * z) for x, z in around(20)]
    pen.add().plate(oval, 1.6, 10, 1)
    pen.add().plate([(-5, 3), (-9, 12), (9, 12), (5, 3)], 1, 10, 1)
    pen.carve("accent", 0.8).plate([(x * 0.82, 24 + (z - 24) * 0.88) for x, z in oval], 0.1, 7, 2)
    for x, z, width in ((-1, 29, 1.3), (2, 22, 0.7)):
        pen.paint("white", "accent").line([(x - 4, z - 5), (x + 4, z + 5)], width, 8, 1)
    pen.at((0, 10, 45)).add().plate(star(5), 0.8, 0, 1.4)


@furniture("red yellow", (1, 1), "wall")
def prop_banner(pen: "Pen") -> None:
    box(pen, "rock", (0, 11, 0), (12, 9, 3.4))
    post(pen, "wood", (0, 12.6, 0), 2, 48, "gold")
    cloth = [(0, 7), (-10, 18), (-10, 43), (10, 43), (10, 18)]
    pen.add("accent").plate(cloth, 0.8, 10.6, 0.8)
    pen.paint("skin", "accent").plate(
        [(x * 0.86, 26 + (z - 26) * 0.88) for x, z in cloth], 0.1, 10, 4
    )
    pen.add("gold").limb((-11.4, 10.6, 44, 1.7), (11.4, 10.6, 44, 1.7))
    crown = [(-4.6, 24), (-6, 34), (-2.6, 30), (0, 35), (2.6, 30), (6, 34), (4.6, 24)]
    pen.coat("accent", 0.4).plate(crown, 0.2, 9, 1)


@furniture("tan red")
def prop_notice(pen: "Pen") -> None:
    post(pen.both, "leather", (10, 0.6, 0), 2.2, 40, "leather")
    pen.both.add("leather").plate([(10, 5), (0, 17.4), (10, 17.4)], 0.6, 0.4, 0.7)
    board = [(-13, 18), (-13, 37), (13, 38), (13, 18)]
    pen.add().plate(board, 0.8, 0, 1.2)
    sheet = pen.at((0, -2, 28), roll=-4)
    sheet.coat("bone", 0.5).block((0, 0, 0), (9.6, 1.4, 8))
    sheet.paint("accent").block((0, 0, 4), (6.6, 1.4, 1.4))
    for z, half in ((0, 7), (-2.8, 7), (-5.6, 4.6)):
        sheet.etch("ink", depth=0.3).block((0, -0.5, z), (half, 0.8, 0.55))


@furniture("brown navy", (1, 1), "wall")
def prop_grandfather_clock(pen: "Pen") -> None:
    box(pen, "lid", (0, 8, 0), (21, 14, 8))
    box(pen, "skin", (0, 8.4, 0), (16, 12, 34))
    top(pen, "skin", (0, 8, 33), (21, 14, 15), 3)
    pen.add("lid").plate([(-10, 48), (0, 54), (10, 48)], 0.9, 8, 6.4)
    pen.add("gold").ball((0, 4, 55), 2.2)
    pen.coat("gold", 0.6).drum((0, 2, 41, 8), (0, -1, 41, 8))
    pen.paint("china").drum((0, 1, 41, 6.6), (0, -1, 41, 6.6))
    pen.etch("ink").line([(0, 45.8), (0, 41), (3.2, 39.4)], 0.7, 0.4, 0.6)
    panel(pen, "accent", (0, 2.4, 19.6), 10, 19, 1)
    pen.add("gold").line([(0, 28), (1.2, 16)], 0.8, 3.4)
    pen.add("gold").ball((1.3, 3.4, 15), (3.2, 1.3, 3.2))


@furniture("brown gold red", (2, 1), "wall")
def prop_organ(pen: "Pen") -> None:
    box(pen, "skin", (0, 9, 0), (60, 12, 25))
    box(pen, "skin", (0, -1, 0), (44, 14, 12))
    top(pen, "lid", (0, -2, 12), (48, 17, 2), 3)
    box(pen, "china", (0, -5, 14), (42, 9.6, 1.4), 0.4)
    for index in range(-5, 6):
        if index not in (-2, 2):
            box(pen, "ink", (3.6 * index, -2.8, 15), (1.9, 5, 1.2), 0.3)
    panel(pen, "trim", (0, -8, 5.6), 34, 6)
    pen.coat("bone", 0.5).block((0, 3, 21), (6, 1.4, 3.4))
    for index in range(5):
        x, tall = 6.4 * index, 33 - 5 * index
        post(pen.both, "accent", (x, 9, 24), 3, tall)
        pen.both.carve("ink", 0.8).plate([(x - 1.4, 28), (x, 31.4), (x + 1.4, 28)], 0.2, 6, 1.4)
        pen.both.carve("ink", 1).drum((x, 9, 22 + tall, 1.7), (x, 9, 26 + tall, 1.7))


@furniture("brown gold red")
def prop_gramophone(pen: "Pen") -> None:
    box(pen, "skin", (0, 0, 0), (23, 23, 12))
    panel(pen, "lid", (0, -11.5, 6), 17, 6)
    pen.add("coal").drum((0, -2, 11, 8.6), (0, -2, 13.2, 8.6), 0.3)
    pen.paint("trim").drum((0, -2, 12.6, 2.8), (0, -2, 14, 2.8))
    pen.add("accent").limb((6, 8, 11, 2.2), (6, 8, 19, 2.4))
    horn = pen.aimed((6, 8, 19), (-0.2, -0.26, 1))
    horn.add("accent", 1.5).drum((0, 0, 0, 2.4), (0, 0, 18, 11), 0.5)
    horn.cut("deep").drum((0, 0, 9, 2), (0, 0, 18.4, 9.4))
    horn.paint("ink", soft=2).ball((0, 0, 9), 3)


@furniture("white red")
def prop_pedestal(pen: "Pen") -> None:
    box(pen, "lid", (0, 0, 0), (22, 22, 3.4))
    post(pen, "skin", (0, 0, 3), 7, 16)
    for x, y in around(10, 18):
        pen.carve("lid", 0.6).limb((7 * x, 7 * y, 6, 1), (7 * x, 7 * y, 14, 1))
    top(pen, "skin", (0, 0, 20), (20, 20, 2.4), 5.6)
    pen.add("accent").block((0, 0, 23), (7.4, 7.4, 2.6), 2.4)
    for y in (-7, 7):
        pen.both.add("gold").ball((7, y, 23), 1.6)


def _carpet(pen: "Pen", wide: float, deep: float, border: str) -> "Pen":
    """Gives a pen for its pattern."""
    pen.add(border).block((0, 0, 0), (wide / 2, deep / 2, 1.4), 0.7)
    return lying(pen, (0, 0, 1.4))


@furniture("red navy cream", (3, 2), "flat")
def prop_big_rug(pen: "Pen") -> None:
    above = _carpet(pen, 84, 59, "accent")
    for tone, inset in (("gold", 5), ("skin", 6.6)):
        above.paint(tone).block((0, 0, 0), (42 - inset, 1, 29.5 - inset))
    for tone, size in (("gold", 19), ("accent", 16), ("trim", 9), ("skin", 4)):
        above.paint(tone).plate(star(size, 8, 0.68), 0.1, 0, 1)
    for y in (-14, 14):
        above.both.at((27, 0, y)).paint("trim").plate(star(5, 4, 0.55), 0.1, 0, 1)
    for y in range(-27, 28, 6):
        pen.both.add("trim").limb((42, y, 0.3, 1.2), (46, y, 0.3, 1))


def _runner(pen: "Pen") -> None:
    above = _carpet(pen, 29, 126, "skin")
    above.both.paint("accent").block((11.6, 0, 0), (1.1, 1, 64))
    for y in range(-48, 49, 32):
        above.at((0, 0, y)).paint("accent").plate(star(5, 4, 0.5), 0.1, 0, 1)


@furniture("red gold", (4, 1), "flat")
def prop_red_carpet(pen: "Pen") -> None:
    _runner(pen.at((0, 0, 0), yaw=90))


@furniture("red gold", (1, 4), "flat")
def prop_red_carpet_north(pen: "Pen") -> None:
    _runner(pen)


@furniture("toffee brown", (1, 1), "flat")
def prop_doormat(pen: "Pen") -> None:
    above = _carpet(pen, 29, 20, "accent")
    above.paint("skin").block((0, 0, 0), (12.6, 1, 8))
    for x, y in ((-4.4, -1), (4.4, 1)):
        above.paint("accent").ball((x, 0, y + 1.8), (2.6, 1, 3.8))
        above.paint("accent").ball((x, 0, y - 4.2), (2, 1, 1.6))


@furniture("navy red", (1, 1), "wall")
def prop_window(pen: "Pen") -> None:
    box(pen, "rock", (0, 13, 0), (24, 4.6, 16))
    pen.add("rock").plate([(-11, 14), (-11, 38), (0, 48), (11, 38), (11, 14)], 1, 13, 1.3)
    pen.carve("skin", 1).plate([(-8, 18), (-8, 37), (0, 44), (8, 37), (8, 18)], 0.2, 10, 1.8)
    pen.paint("flame", "skin").ball((3.4, 11.7, 35), 3.6)
    pen.paint("skin", "flame").ball((1.6, 11.7, 36), 2.8)
    pen.add("bone").line([(-8, 28), (8, 28)], 0.8, 11.7)
    pen.add("bone").line([(0, 18), (0, 28)], 0.8, 11.7)
    top(pen, "rock", (0, 12, 15), (27, 6.6, 2), 2.4)
    for x in (0, 1):
        pen.both.add("accent").limb(
            (12.6, 11, 4, 2.2), (12.6, 11, 22, 1.8), (12.6 - 4 * x, 11.4, 41, 2.4)
        )


@furniture("white")
def prop_pillar(pen: "Pen") -> None:
    box(pen, "lid", (0, 0, 0), (26, 26, 4))
    pen.add().ring((0, 0, 4.6), 9.4, 2)
    post(pen, "skin", (0, 0, 3), 9, 42)
    for x, y in around(12, 15):
        pen.carve("lid", 0.7).limb((9 * x, 9 * y, 10, 1.2), (9 * x, 9 * y, 37, 1.2))
    top(pen, "skin", (0, 0, 46), (24, 24, 3), 6)


@furniture("navy yellow", (2, 1), "wall")
def prop_starry_wall(pen: "Pen") -> None:
    box(pen, "skin", (0, 13, 0), (62, 6, 38))
    for x, z, size in (
        (-23, 29, 4.6),
        (-20, 11, 3.6),
        (-9, 21, 3),
        (1, 31, 3.4),
        (24, 30, 4),
        (25, 9, 3),
    ):
        pen.at((x, 10, z), roll=x).coat("accent", 0.4).plate(star(size), 0.3, 0, 1)
    pen.etch("dark").line([(-4, 0), (-4, 26), (18, 26), (18, 0)], 0.4, 10, 1)
    pen.at((11, 8.4, 13)).add("gold").plate(star(4.4), 1, 0, 1.4)
    pen.add("gold").ball((11, 6.4, 13), 2.2)


@furniture("gold blue red")
def prop_seascape(pen: "Pen") -> None:
    box(pen, "skin", (0, 0, 0), (29, 7, 25))
    panel(pen, "paint-ice", (0, -3.5, 12.6), 23, 19)
    pen.paint("accent", "paint-ice").block((0, -3, 6), (12, 2, 4.4))
    pen.paint("flame", "paint-ice").ball((-6.4, -2.7, 17.4), 2.6)
    pen.paint("trim").plate([(0, 10), (9, 10), (7, 7.6), (2, 7.6)], 0.3, -2.7, 1)
    pen.paint("white").plate([(1.6, 11.4), (8, 11.4), (4.6, 19)], 0.3, -2.7, 1)
