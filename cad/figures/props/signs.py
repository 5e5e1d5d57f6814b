"""Signs, and a mat that is one."""

from typing import TYPE_CHECKING

from cad.figures.props.joinery import box, top
from cad.figures.props.lettering import write
from cad.figures.sculpting.library import furniture

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


@furniture("sand brown", stands="flat")
def prop_unwelcome_mat(pen: "Pen") -> None:
    box(pen, "accent", (0, 0, 0), (31, 25, 2))
    pen.paint("skin").block((0, 0, 2), (13.8, 10.8, 1))
    for y, word in ((4.8, "GO"), (-4.8, "AWAY")):
        write(pen.at((0, y, 2), pitch=-90), word, 6)


def _signboard(pen: "Pen", tall: float) -> "Pen":
    """Gives a pen in the middle of its face."""
    box(pen, "wood", (0, -1, 0), (6, 6, 16))
    pen.add("rock").ball((0, 0, 0), (8, 7, 3.4))
    board = pen.at((0, -1, 17 + tall / 2), roll=-2)
    low = -tall / 2
    board.add("leather").plate([(0, low - 17), (14, low), (-14, low)], 1, 0.4, 0.6)
    board.add().block((0, 0, 0), (15, 2, tall / 2), 1)
    return board.at((0, -2, 0))


@furniture("sand")
def prop_no_heros_sign(pen: "Pen") -> None:
    board = _signboard(pen, 19)
    write(board.at((0, 0, 4)), "NO", 6.4, "tomato")
    write(board.at((0, 0, -4.4)), "HEROS", 5.2)


@furniture("sand")
def prop_toll_sign(pen: "Pen") -> None:
    board = _signboard(pen, 17)
    write(board.at((-10.4, 0, -2.4)), "T", 6)
    write(board.at((5, 0, -2.4)), "OLL", 6)
    write(board.at((-5, 0, 2.6), roll=16), "R", 6.4, "tomato")


@furniture("red")
def prop_clap_sign(pen: "Pen") -> None:
    box(pen, "lid", (0, 0, 0), (22, 12, 20))
    top(pen, "skin", (0, 0, 18), (30, 12, 18), 4)
    pen.paint("flame").block((0, -6, 27), (13.6, 1, 6.6))
    write(pen.at((0, -6, 27)), "CLAP", 6.4, "tomato")
    for x in (-10, 0, 10):
        pen.add("flame").ball((x, 0, 37), 2.8)
