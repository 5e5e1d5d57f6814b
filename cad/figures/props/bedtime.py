"""Bath and bed, for goblins and dragons."""

from typing import TYPE_CHECKING

from cad.figures.props.joinery import box, post
from cad.figures.props.playthings import duck, prop_teddy_bear
from cad.figures.props.storage import prop_gold_heap
from cad.figures.sculpting.library import furniture
from cad.figures.sculpting.rig import star

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


@furniture("pink white")
def prop_soap(pen: "Pen") -> None:
    box(pen, "sky", (0, 0, 0), (24, 18, 3), 1.4)
    pen.add().block((0, 0, 5), (9.4, 6.4, 4.4), 3)
    for x, y, z, size in ((-5, 2, 9, 3.2), (-0.6, 3, 9.6, 2.6), (-3.4, 2.6, 12.4, 2.2)):
        pen.add("accent", 0.2).ball((x, y, z), size)


def _toy_shelf(pen: "Pen", wood: str) -> None:
    box(pen, wood, (0, 7, 0), (54, 16, 36))
    for z, tones in ((3, ("sky", "berry", "straw")), (20, ("leaf", "icing", "sky"))):
        pen.carve("leather", 1.4).block((0, -1, z + 6.5), (24, 3, 6.5), 0.5)
        for x, tone in zip((-15, 0, 15), tones, strict=True):
            pen.add(tone, 0.1).block((x, 1, z + 3.6), (4.4, 2.6, 4.4), 1 + abs(x + z) % 3 / 2)
    duck(pen.at((17, 7, 35.4), 0.6), "cheese")
    post(pen, "berry", (-19, 7, 36), 2.4, 5, "straw")


@furniture("white red", (2, 1), "wall")
def prop_toy_shelf(pen: "Pen") -> None:
    _toy_shelf(pen, "skin")


@furniture("toffee red", (2, 1), "wall")
def prop_teddy_shelf(pen: "Pen") -> None:
    _toy_shelf(pen, "china")
    prop_teddy_bear(pen.at((-2, 8.6, 35.6), 0.85))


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
