"""Drawing on a PDF page in points, measured from the top left corner as one reads."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from math import cos, radians, sin
from typing import Any, NamedTuple

from PIL.Image import Image
from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from assets.shapes import Outline
from assets.theme import INK, rgb
from cards.drawing.embedding import embed
from cards.drawing.text import CAP_HEIGHT, Style, font, with_stand_ins

rl_config.useA85 = 0  # ASCII85 is slow, and makes pictures a quarter larger

_ARC = 0.5523  # of its radius: how far the handles of a quarter circle reach
_VERSION: Any = (1, 7)  # masks need 1.4, asking for no scaling 1.6, and for duplex 1.7
_STAMP_REACH = 2000

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)


class Pen:
    """One PDF. The same drawing always gives the same bytes.

    Shapes are written as PDF operators, since the canvas's own methods take five times as long.
    """

    def __init__(self, size: Point, title: str, saving_ink: bool = False) -> None:
        self.saving_ink = saving_ink
        self._file = BytesIO()
        self._height = size[1]
        # Without a first font of ours, every page would call for Helvetica.
        first: Any = font("Medium").fontName
        self._canvas = Canvas(
            self._file, size, invariant=True, initialFontName=first, pdfVersion=_VERSION
        )
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("Ringside")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._write = self._canvas.addLiteral
        self._stamps: dict[Hashable, str] = {}
        self._typeset: dict[tuple[str, str, float], str] = {}

    @contextmanager
    def page(self) -> Iterator[None]:
        self._canvas.transform(1, 0, 0, -1, 0, self._height)
        self._canvas.setLineJoin(1)
        yield
        self._canvas.showPage()

    def ask_for_duplex(self, edge: str) -> None:
        """Asks the viewer to print on both sides, flipping on the `long` or `short` edge."""
        self._canvas.setViewerPreference("Duplex", f"DuplexFlip{edge.capitalize()}Edge")

    def pdf(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Draw about another origin, turned clockwise by so many degrees."""
        c, s = scale * cos(radians(turn)), scale * sin(radians(turn))
        self._write(f"q {c:.5f} {s:.5f} {-s:.5f} {c:.5f} {x:.4f} {y:.4f} cm")
        yield
        self._write("Q")

    @contextmanager
    def inside(self, box: Box, radius: float = 0) -> Iterator[None]:
        self._write(f"q {_box_path(box, radius)} W n")
        yield
        self._write("Q")

    def stamp(self, key: Hashable, draw: Callable[["Pen"], None]) -> None:
        """A drawing that is stored once, however often it is used. `key` stands for all of it."""
        if key not in self._stamps:
            self._stamps[key] = name = f"s{len(self._stamps)}"
            self._canvas.beginForm(name, -_STAMP_REACH, -_STAMP_REACH, _STAMP_REACH, _STAMP_REACH)
            self._canvas.setLineJoin(1)
            draw(self)
            self._canvas.endForm()
        self._canvas.doForm(self._stamps[key])

    def box(self, box: Box, fill: str, radius: float = 0, edge: float = 0) -> None:
        self._paint(_box_path(box, radius), fill, edge)

    def frame(self, box: Box, width: float, ink: str = INK, radius: float = 0) -> None:
        self._write(f"{_rgb(ink)} RG {width:.3f} w {_box_path(box, radius)} S")

    def background(self, box: Box, fill: str, radius: float = 0) -> None:
        """Fills a box, unless ink is being saved."""
        if not self.saving_ink:
            self.box(box, fill, radius)

    def ink_saving_frame(self, box: Box, ink: str, radius: float = 0) -> None:
        """Outlines a box only when ink is being saved, in place of its background."""
        if self.saving_ink:
            self.frame(box, 0.5, ink, radius)

    def oval(self, x: float, y: float, across: float, down: float, fill: str) -> None:
        place = f"{across:.4f} 0 0 {down:.4f} {x:.4f} {y:.4f} cm"
        self._write(f"q {place} {_rgb(fill)} rg {_CIRCLE} f Q")

    def shape(self, outline: Outline, fill: str, edge: float = 0, ink: str = INK) -> None:
        self._paint(_path(tuple(map(tuple, outline))), fill, edge, ink)

    def line(self, start: Point, end: Point, width: float, ink: str = INK, dash: float = 0) -> None:
        dashes = f"[{dash:.3f}] 0 d" if dash else ""
        path = f"{_numbers(start)} m {_numbers(end)} l"
        self._write(f"q {_rgb(ink)} RG {width:.4f} w {dashes} {path} S Q")

    def text(
        self, text: str, x: float, y: float, style: Style, align: float = 0, edge: float = 0
    ) -> None:
        """Draws one line, its capitals centred on `y`. `align` is 0 for left and 1 for right."""
        if edge and self.saving_ink:  # there is no background to stand out from
            style, edge = Style(style.weight, style.size), 0
        key = text, style.weight, style.size
        if key not in self._typeset:
            line = self._canvas.beginText()
            line.setFont(font(style.weight).fontName, style.size)
            line.textOut(with_stand_ins(text))
            self._typeset[key] = line.getCode()
        letters = self._typeset[key]
        x, y = x - align * style.width(text), y + style.size * CAP_HEIGHT / 2
        outline = f"{_rgb(INK)} RG {2 * edge:.3f} w 1 Tr {letters} 0 Tr" if edge else ""
        self._write(f"q 1 0 0 -1 {x:.3f} {y:.3f} cm {_rgb(style.colour)} rg {outline} {letters} Q")

    def lines(
        self, lines: Sequence[str], x: float, top: float, style: Style, align: float = 0
    ) -> None:
        for number, line in enumerate(lines):
            self.text(line, x, top + (number + 0.5) * style.line_height, style, align)

    def picture(self, image: Image, box: Box) -> None:
        self._write(f"q {box.width:.4f} 0 0 {-box.height:.4f} {box.left:.4f} {box.bottom:.4f} cm")
        self._canvas.doForm(embed(self._canvas, image, image.width * 72 / box.width))
        self._write("Q")

    def _paint(self, path: str, fill: str, edge: float, ink: str = INK) -> None:
        if edge:
            self._write(f"{_rgb(fill)} rg {_rgb(ink)} RG {edge:.4f} w {path} B*")
        else:
            self._write(f"{_rgb(fill)} rg {path} f*")


def _numbers(values: Sequence[float]) -> str:
    return ("%.4f " * len(values) % tuple(values))[:-1]


@lru_cache(maxsize=1024)
def _rgb(colour: str) -> str:
    return _numbers([part / 255 for part in rgb(colour)])


@lru_cache(maxsize=1024)
def _path(outline: tuple[tuple[float, ...], ...]) -> str:
    steps = (f"{_numbers(step)} {'l' if len(step) == 2 else 'c'}" for step in outline[1:])
    return f"{_numbers(outline[0])} m {' '.join(steps)} h"


@lru_cache(maxsize=1024)
def _box_path(box: Box, radius: float) -> str:
    if not radius:
        return f"{_numbers(box)} re"
    left, top, right, bottom = box.left, box.top, box.right, box.bottom
    r, k = radius, radius * (1 - _ARC)
    return _path(
        (
            (left + r, top),
            (right - r, top),
            (right - k, top, right, top + k, right, top + r),
            (right, bottom - r),
            (right, bottom - k, right - k, bottom, right - r, bottom),
            (left + r, bottom),
            (left + k, bottom, left, bottom - k, left, bottom - r),
            (left, top + r),
            (left, top + k, left + k, top, left + r, top),
        )
    )


_CIRCLE = _box_path(Box(-1, -1, 2, 2), 1)
