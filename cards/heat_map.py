"""A deck's table of odds, drawn as a heat map."""

from collections.abc import Sequence
from io import BytesIO

from assets.theme import CANVAS, INK, MUTED, PAPER, SEAT_COLOURS, WHITE, mix
from cards.drawing.pdf_pictures import picture
from cards.drawing.pen import Box, Pen
from cards.drawing.text import Style, check_letters
from rules.core.errors import located
from rules.mayhem.lab.fairness import EVEN, PAIRING_TOLERANCE, Rating
from rules.mayhem.monster import Monster

SUFFIXES = (".png", ".pdf")

_CELL = 30
_MARGIN = 24
_MEANS = ("Mean", "Draws", "Turns")
_MEAN_WIDTH = 46
_PIXELS_A_POINT = 2
_FULL_COLOUR = 0.25  # this far from even
_BEHIND, _AHEAD = SEAT_COLOURS[:2]

_TITLE = Style("BlackItalic", 20)
_NOTE = Style("Regular", 10, MUTED)
_NAME = Style("SemiBold", 11)
_FIGURE = Style("Medium", 11)
_LOPSIDED = Style("Black", 11)
_NOTES = (
    "Each row's score against each column under best play, in percent: wins and half the draws.",
    f"An outline marks a pairing outside {EVEN - PAIRING_TOLERANCE:.0%} to "
    f"{EVEN + PAIRING_TOLERANCE:.0%}.",
)


def check_names(monsters: Sequence[Monster]) -> None:
    for monster in monsters:
        with located(monster.source, "name"):
            check_letters(monster.name, _NAME.weight)


def heat_map(names: Sequence[str], ratings: Sequence[Rating], suffix: str) -> bytes:
    """The bytes of a file of one of the `SUFFIXES`."""
    longest = max(map(_NAME.width, names))
    grid = Box(_MARGIN + longest + 8, 96 + longest * 0.72, *(len(names) * _CELL,) * 2)
    right = max(grid.right + len(_MEANS) * _MEAN_WIDTH, grid.right + longest * 0.72)
    width = max(right, _MARGIN + _NOTE.width(_NOTES[0])) + _MARGIN
    pen = Pen((width, grid.bottom + _MARGIN), "Who beats whom")
    with pen.page():
        pen.box(Box(0, 0, width, grid.bottom + _MARGIN), PAPER)
        pen.text("Who beats whom", _MARGIN, _MARGIN + 6, _TITLE)
        pen.lines(_NOTES, _MARGIN, _MARGIN + 24, _NOTE)
        for at, heading in enumerate(_MEANS, start=1):
            pen.text(heading, grid.right + at * _MEAN_WIDTH, grid.top - 8, _NOTE, align=1)
        for at, (name, rating) in enumerate(zip(names, ratings, strict=True)):
            with pen.at(grid.left + (at + 0.4) * _CELL, grid.top - 7, turn=-45):
                pen.text(name, 0, 0, _NAME)
            _row(pen, Box(grid.left, grid.top + at * _CELL, grid.width, _CELL), name, rating, at)
    if suffix == ".pdf":
        return pen.pdf()
    png = BytesIO()
    picture(pen.pdf(), round(width * _PIXELS_A_POINT)).convert("RGB").save(png, "PNG")
    return png.getvalue()


def _row(pen: Pen, row: Box, name: str, rating: Rating, own_place: int) -> None:
    middle = row.centre[1]
    pen.text(name, row.left - 8, middle, _NAME, align=1)
    for column, score in enumerate(rating.row(own_place)):
        cell = Box(row.left + column * _CELL, row.top, _CELL, _CELL).inset(1)
        if score is None:
            pen.box(cell, mix(CANVAS, INK, 0.1), radius=4)
            continue
        lopsided = abs(score - EVEN) > PAIRING_TOLERANCE
        strength = min(1, abs(score - EVEN) / _FULL_COLOUR)
        colour = mix(WHITE, _AHEAD if score > EVEN else _BEHIND, strength)
        pen.box(cell, colour, radius=4, edge=1.2 * lopsided)
        pen.text(f"{score * 100:.0f}", *cell.centre, _LOPSIDED if lopsided else _FIGURE, align=0.5)
    means = (f"{rating.score:.1%}", f"{rating.draw:.1%}", f"{rating.turns:.1f}")
    for at, figure in enumerate(means, start=1):
        pen.text(figure, row.right + at * _MEAN_WIDTH, middle, _FIGURE, align=1)
