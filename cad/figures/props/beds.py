"""Where the living and the dead lie down."""

from typing import TYPE_CHECKING

from cad.figures.props.joinery import box, lying, panel, post, top
from cad.figures.props.storage import prop_gold_heap
from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import around, heart, star

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


def _bed(pen: "Pen", wide: float, deep: float, pillows: tuple[float, ...]) -> None:
    head = deep / 2 - 2.6
    box(pen, "skin", (0, 0, 0), (wide - 2, deep - 3, 7))
    box(pen, "china", (0, 0, 6), (wide - 4, deep - 7, 5), 2)
    box(pen, "accent", (0, -9, 5), (wide - 2, deep - 24, 7.6), 2.4)
    for row in range(round((deep - 34) / 9)):
        for column in range(round(wide / 9)):
            if (row + column) % 2:
                x, y = 9 * (column + 0.5 - round(wide / 9) / 2), head - 29.5 - 9 * row
                pen.paint("trim", "accent").block((x, y, 12), (4.5, 4.5, 4))
    box(pen, "bone", (0, head - 21.6, 6), (wide - 1.4, 6.6, 7.4), 2.2)
    for x in pillows:
        pen.add("white").block((x, head - 10, 12), (9.6, 5.6, 3.2), 3)
    arch = [((wide / 2 - 4) * x, 18 + 7 * z) for x, z in around(9, -90, 90)]
    pen.add().plate([(4 - wide / 2, 0), *arch, (wide / 2 - 4, 0)], 0.8, head, 0.9)
    pen.at((0, head - 2, 20)).carve("dark", 0.6).plate(heart(3.4), 0.1, 0, 1.4)
    box(pen, "skin", (0, -head, 0), (wide - 4, 3.4, 13))
    panel(pen, "lid", (0, -head - 1.7, 6.6), wide - 14, 7, 0.5)


@furniture("brown blue ice", (1, 2))
def prop_bed(pen: "Pen") -> None:
    _bed(pen, 29, 61, (0,))
    for y, tall in ((28, 22), (-28, 14)):
        post(pen.both, "lid", (12.4, y, 0), 2.2, tall, "lid")


def _hangings(pen: "Pen", wood: str) -> None:
    """Four posts, and curtains at the head in place of a roof, which would hide the sleeper."""
    for y in (42.4, -42.4):
        post(pen.both, wood, (26.6, y, 0), 2.6, 48, "gold")
        pen.both.add("gold").ring((26.6, y, 16), 2.4, 1)
    box(pen, "deep", (0, 44.4, 0), (52, 2.6, 47))
    for fold in range(3):
        x = 23 - fold
        pen.both.add("accent").limb(
            (x, 41, 8, 2), (x, 41.6, 26, 2), (x - 4.4 * fold, 42.6, 44, 2.6)
        )
    for x in range(-21, 22, 7):
        pen.add("gold", 0.1).ball((x, 43.6, 46), (4, 2.2, 3.6))


@furniture("brown plum pink", (2, 3))
def prop_four_poster(pen: "Pen") -> None:
    _bed(pen, 58, 90, (-13, 13))
    _hangings(pen, "lid")


@furniture("cream ice yellow", (2, 1))
def prop_cot(pen: "Pen") -> None:
    box(pen, "skin", (0, 0, 0), (56, 26, 7))
    box(pen, "accent", (6, 0, 6), (40, 20, 4), 2)
    pen.add("white").block((-19, 0, 8.6), (6, 8, 3), 2.6)
    for x in (-4, 8, 19):
        lying(pen, (x, 2, 10)).paint("trim", "accent").plate(star(4), 0.1, 0, 1)
    for y, tall in ((-11.4, 9), (11.4, 17)):
        for x in range(-21, 22, 7):
            post(pen, "skin", (x, y, 6), 1.7, tall - 2, "trim")
        post(pen.both, "skin", (27, y, 0), 2.4, 24, "paint-pink")
    box(pen.both, "skin", (27, 0, 0), (3.4, 22, 21))


def _casket(pen: "Pen", tone: str, low: float, high: float, inset: float) -> None:
    half = [(6.4, 28), (13, 13), (7, -28)]
    right = [(x - inset, y - inset * y / 28) for x, y in half]
    outline = [*right, *((-x, y) for x, y in reversed(right))]
    lying(pen, (0, 0, (low + high) / 2)).add(tone, 0.1).plate(outline, 0.9, 0, (high - low) / 2)


@furniture("charcoal red", (1, 2))
def prop_coffin(pen: "Pen") -> None:
    _casket(pen, "skin", -1, 9, 0.8)
    _casket(pen, "accent", 9, 9.4, 0.3)
    _casket(pen, "skin", 11, 12, 0)
    _casket(pen, "lid", 12, 13.6, 3)
    bat = [(0, 2.4), (1.4, 4.4), (2, 2), (8, 4.6), (7, -2), (4.6, -0.4), (3, -3), (0, -4.6)]
    lying(pen.both, (0, 11, 14.5)).coat("gold", 0.5).plate(bat, 0.1, 0, 1.4)
    pen.coat("gold", 0.4).block((0, -8, 14.5), (3.4, 5, 1.4), 0.6)
    pen.add("gold").ball((0, -27.6, 4.6), (3, 1.4, 1.6))


@furniture("sand blue", (1, 2))
def prop_sarcophagus(pen: "Pen") -> None:
    box(pen, "lid", (0, 0, 0), (30, 61, 3))
    box(pen, "skin", (0, 0, 0), (26, 57, 11))
    top(pen, "skin", (0, 0, 11), (29, 60, 3), 2)
    for x in (-7, 0, 7):
        panel(pen, "accent", (x, -28.5, 6), 4, 4, 0.5)
    pen.add("gold", 0.6).limb((0, 5, 12.4, 8.6), (0, -21, 13.4, 5.4))
    pen.add("gold").block((0, 18, 14), (11, 9.6, 4), 3.6)
    for y in (11.6, 16, 20.4, 24.8, -8, -13, -18):
        pen.paint("accent", "gold").block((0, y, 18), (12, 1.1, 6))
    pen.add("pale").ball((0, 16.4, 17.6), (6.2, 6.8, 5))
    pen.both.etch("ink").ball((2.7, 16.4, 22), (1.6, 0.9, 2))
    pen.etch("ink").ball((0, 12.4, 21.4), (1.8, 0.5, 2))
    pen.both.add("pale").limb((7.6, 0, 17, 2.2), (-2.6, 4.6, 20.6, 2))


@furniture("yellow moss", (1, 2), "flat")
def prop_straw_bed(pen: "Pen") -> None:
    pen.add("straw").block((0, 0, 0), (12, 27, 5), 4)
    for index, (x, y) in enumerate(around(30)):
        bend, far = 3 * (-1) ** index, max(abs(x), abs(y))
        x, y = x / far, y / far
        tip = min(14, max(-14, 14 * x + bend * abs(y))), 28 * y + bend * abs(x) * 0.6, 0.4, 0.9
        pen.add("skin" if index % 3 else "crust", 0.1).limb((7 * x, 21 * y, 4, 1.4), tip)
    box(pen.at((0, -8, 0), yaw=5), "accent", (0, 0, 1), (22, 27, 6), 2.4)
    pen.coat("paint-rust", 0.4).block((3, -11, 7), (3.6, 3.6, 1.4))
    pen.add("paint-cream").block((0, 17, 5), (8, 5, 3.4), 3)


@furniture("toffee red")
def prop_dog_basket(pen: "Pen") -> None:
    pen.add().drum((0, 0, -1, 12), (0, 0, 10, 14), 1)
    pen.add("pale").ring((0, 0, 10), 13, 1.9)
    for z in (2.4, 5.6):
        pen.etch("dark", "skin").block((0, 0, z), (16, 16, 0.35))
    pen.cut("lid").drum((0, 0, 4, 10), (0, 0, 14, 11.6))
    pen.cut("pale").ball((0, -14, 13), (8, 6, 7.6))
    pen.add("accent").ball((0, 0, 4), (10.6, 10.6, 3.6))
    chewed = pen.at((0, 1, 7.6), yaw=20)
    chewed.add("bone").limb((-4, 0, 0, 1.5), (4, 0, 0, 1.5))
    for y in (-1.4, 1.4):
        chewed.both.add("bone").ball((5, y, -0.2), 1.9)


@furniture("charcoal red", (1, 2))
def prop_open_coffin(pen: "Pen") -> None:
    _casket(pen, "skin", -1, 11, 0)
    inside = [(-4, 24), (4, 24), (10, 12.6), (4.6, -24.6), (-4.6, -24.6), (-10, 12.6)]
    lying(pen, (0, 0, 12)).cut("accent").plate(inside, 0.4, 0, 5)
    for x, y in ((4, 6), (0, 0), (3, -7), (0, -14)):
        pen.both.carve("deep", 0.6).ball((x, y, 6.6), 1.2)
    pen.add("white").block((0, 17, 8), (5.4, 3.8, 2.6), 2.4)
    pen.add("gold").ball((0, -28.4, 5), (3, 1.4, 1.6))


@furniture("charcoal red", (2, 3))
def prop_four_poster_coffin(pen: "Pen") -> None:
    box(pen, "paint-brown", (0, 0, 0), (58, 90, 6))
    box(pen, "deep", (0, 0, 5), (52, 84, 3), 1.6)
    prop_open_coffin(pen.at((0, -2, 8), 1.3))
    _hangings(pen, "paint-brown")


@furniture("gold lilac teal", (3, 2))
def prop_dragon_bed(pen: "Pen") -> None:
    """A hoard with a pillow at one end, and a starry blanket kicked to the other."""
    prop_gold_heap(pen.at((-2, 0, 0)))
    pen.add("china", 1).block((-33, 0, 5), (11, 22, 8), 6)
    for x, y, wide, deep, tall in (
        (27, 2, 17, 26, 15),
        (15, -13, 15, 14, 15),
        (35, -16, 10, 12, 9),
    ):
        pen.add("accent", 2).ball((x, y, 0), (wide, deep, tall))
    for x, y in ((14, -17), (30, -8), (26, 10), (37, -19)):
        patch = pen.at((x, y, 10), pitch=-90).paint("straw", "accent")
        patch.plate(star(4), 0.01, 0, 10)
