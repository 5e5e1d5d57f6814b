"""A stage, and its curtains."""

from typing import TYPE_CHECKING

from cad.figures.props.joinery import box, planks, top
from cad.figures.sculpting.library import furniture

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
