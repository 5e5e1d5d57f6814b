"""The "draw your monster" page. All that is printed on it drops out of a photograph's cut-out."""

from reportlab.lib.units import mm

from assets.theme import DEFENSE, GOLD, GREEN, HEART, MUTED
from cards.drawing.paper import paper_size
from cards.drawing.pen import Box, Pen, Point
from cards.drawing.text import Style, wrap

TITLE = "Draw your monster!"
_HOW = "Make it big, keep it inside the dots, and colour it in."
_TIPS = (
    ("Lay it flat", "near a window, out of your own shadow."),
    ("Hold the camera", "straight above, with all the dots in view."),
    ("Drop the photo", "on Ringside’s window, and meet your monster."),
)
_MARGIN = 16 * mm
# Dots this small and this far apart are specks, even where the drawing strays across them.
_DOT, _PITCH = 0.75 * mm, 6.5 * mm
_LIGHTS = (HEART, GOLD, GREEN, DEFENSE)


def drawing_page(paper: str = "a4") -> bytes:
    width, height = page = paper_size(paper)
    frame = Box(_MARGIN, 42 * mm, width - 2 * _MARGIN, height - 102 * mm)
    pen = Pen(page, "Draw your monster")
    with pen.page():
        pen.text(TITLE, width / 2, 20 * mm, Style("BlackItalic", 30), align=0.5)
        pen.text(_HOW, width / 2, 31 * mm, Style("Medium", 13, MUTED), align=0.5)
        _frame(pen, frame)
        _name(pen, frame, frame.bottom + 22 * mm)
        _tips(pen, frame, frame.bottom + 34 * mm)
    return pen.pdf()


def _frame(pen: Pen, frame: Box) -> None:
    left, top, right, bottom = frame.left, frame.top, frame.right, frame.bottom
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    sides = zip(corners, [*corners[1:], corners[0]], strict=True)
    for number, dot in enumerate(dot for side in sides for dot in _along(*side, _PITCH)):
        pen.oval(*dot, _DOT, _DOT, _LIGHTS[number % len(_LIGHTS)])


def _name(pen: Pen, frame: Box, line: float) -> None:
    label, style = "Its name is", Style("Bold", 15)
    pen.text(label, frame.left, line - 2 * mm, style)
    start = frame.left + style.width(label) + 4 * mm
    for dot in _along((start, line), (frame.right, line), 0.6 * _PITCH):
        pen.oval(*dot, _DOT / 2, _DOT / 2, MUTED)


def _tips(pen: Pen, frame: Box, top: float) -> None:
    column, style = frame.width / len(_TIPS), Style("Regular", 10.5, MUTED)
    for number, (heading, rest) in enumerate(_TIPS):
        left = frame.left + number * column
        pen.text(f"{number + 1}. {heading}", left, top, Style("Bold", 12))
        pen.lines(wrap(rest, style, column - 10 * mm), left, top + 8, style)


def _along(start: Point, end: Point, pitch: float) -> list[Point]:
    """Evenly spaced points from the start, up to but not on the end."""
    across, down = end[0] - start[0], end[1] - start[1]
    count = round(abs(across + down) / pitch)
    return [(start[0] + across * n / count, start[1] + down * n / count) for n in range(count)]
