"""Tables, desks and seats."""

from typing import TYPE_CHECKING

from cad.figures.props.joinery import box, planks, top
from cad.figures.sculpting.library import furniture

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


@furniture("tan red", (2, 1))
def prop_table(pen: "Pen") -> None:
    box(pen, "dark", (0, 0, 0), (46, 6, 8))
    box(pen.both, "lid", (22, 0, 0), (5, 22, 14))
    top(pen, "skin", (0, 0, 15), (60, 28, 3), 11)
    planks(pen, (0, 0, 18), (31, 14, 1), 4, 1)
