"""What it takes to put on a show, and to keep the staff fed."""

from typing import TYPE_CHECKING

from cad.figures.props.joinery import box, planks, post, top
from cad.figures.props.lettering import write
from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import around

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


@furniture("toffee gold", (3, 2), "flat")
def prop_stage(pen: "Pen") -> None:
    box(pen, "skin", (0, 0, 0), (95, 63, 2))
    planks(pen, (0, 0, 2), (48, 32, 1), 7, 1)
    pen.paint("pale", "skin").drum((0, 4, 1, 21), (0, 4, 3, 21))
    pen.paint("leather").block((0, -29, 1), (48, 3.4, 3))
    for x in range(-40, 41, 16):
        pen.add("flame").ball((x, -28.4, 2), (3, 2.6, 1.8))


def _curtains(pen: "Pen", gap: float) -> None:
    """They are drawn back this far on each side of the middle."""
    box(pen, "paint-navy", (0, 13, 0), (92, 5, 50))
    for step in range(7):
        high = 3 + step * 6.6
        low = gap + 3 + step * (40 - gap) / 6
        fold = (low, 9, 0, 4.2), (low, 9, 16, 3.8), (high / 2 + low / 2, 9, 48, 3.8)
        pen.both.add("skin" if step % 2 else "lid", 0.3).limb(*fold)
    top(pen, "accent", (0, 9, 48), (94, 13, 6), 5)


@furniture("red gold", (3, 1), "wall")
def prop_stage_curtains(pen: "Pen") -> None:
    _curtains(pen, 26)


@furniture("red gold", (3, 1), "wall")
def prop_closed_curtains(pen: "Pen") -> None:
    _curtains(pen, 0)


@furniture("red")
def prop_clap_sign(pen: "Pen") -> None:
    box(pen, "lid", (0, 0, 0), (22, 12, 20))
    top(pen, "skin", (0, 0, 18), (30, 12, 18), 4)
    pen.paint("flame").block((0, -6, 27), (13.6, 1, 6.6))
    write(pen.at((0, -6, 27)), "CLAP", 6.4, "tomato")
    for x in (-10, 0, 10):
        pen.add("flame").ball((x, 0, 37), 2.8)


@furniture("teal", (2, 1))
def prop_help_desk(pen: "Pen") -> None:
    box(pen, "skin", (0, 0, 0), (54, 20, 20))
    top(pen, "paint-tan", (0, 0, 20), (60, 25, 3), 3)
    pen.paint("bone").block((0, -10, 9.6), (23, 1, 7))
    write(pen.at((0, -10, 9.6)), "HELP", 9, "tomato")
    pen.add("gold").ball((17, 0, 23), (5.4, 5.4, 5.4))
    post(pen, "gold", (17, 0, 27), 1.7, 3)
    box(pen.at((-14, 0, 23), yaw=10), "bone", (0, 0, 0), (13, 15, 3), 0.4)


@furniture("tan ice", (2, 1), "wall")
def prop_brain_jars(pen: "Pen") -> None:
    box(pen, "lid", (0, 13, 0), (60, 5, 46))
    box(pen, "skin", (0, 2, 0), (60, 26, 15))
    pen.paint("bone").block((0, -11, 7.6), (27, 1, 5.8))
    write(pen.at((0, -11, 7.6)), "BRAINS", 7.6)
    for x, tall in ((-21, 17), (-7, 21), (7, 15), (21, 19)):
        pen.add("accent").drum((x, 2, 14, 6), (x, 2, 15 + tall, 6), 2)
        pen.add("metal").drum((x, 2, 13 + tall, 4.8), (x, 2, 18 + tall, 5), 0.6)
        pen.paint("spark").block((x - 2.6, -3.4, 15 + tall / 2), (0.7, 1.6, tall / 4))


@furniture("cream green")
def prop_cauliflower(pen: "Pen") -> None:
    pen.add("accent").drum((0, 0, -1, 7), (0, 0, 8, 11.6))
    for x, y in around(7):
        pen.add("accent", 0.2).limb((5 * x, 5 * y, 2, 3.4), (10.4 * x, 10.4 * y, 10, 3.6))
    for count, out, z in ((8, 7, 11.6), (5, 4, 15.4), (1, 0, 17)):
        for x, y in around(count, 20):
            pen.add("skin", 0.15).ball((out * x, out * y, z), 4.2)
    pen.add().ball((0, 0, 10), 7)


@furniture("pink white")
def prop_marshmallows(pen: "Pen") -> None:
    pen.add("china").drum((0, 0, -1, 12), (0, 0, 2, 14), 0.6)
    heap = (-6, -4, 1, "skin"), (6, -4, 1, "accent"), (0, 6, 1, "skin"), (0, -1, 10, "pale")
    for x, y, z, tone in heap:
        pen.add(tone, 0.1).drum((x, y, z, 5.6), (x, y, z + 10, 5.6), 2)
