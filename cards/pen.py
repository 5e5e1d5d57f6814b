"""Drawing on a PDF page in points, measured from the top left corner as one reads."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import Any, NamedTuple

from PIL.Image import Image
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from assets.theme import INK
from cards.text import CAP_HEIGHT, Style, font

rl_config.useA85 = 0  # ASCII85 is slow, and makes pictures a quarter larger

Point = tuple[float, float]
# After its first point, each step of an outline is a line (x, y) or a Bézier curve (six numbers).
Outline = Sequence[tuple[float, ...]]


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
    """One PDF. The same drawing always gives the same bytes."""

    def __init__(self, size: Point, title: str) -> None:
        self._file = BytesIO()
        self._height = size[1]
        # Without a first font of ours, every page would call for Helvetica.
        first: Any = font("Medium").fontName
        self._canvas = Canvas(self._file, size, invariant=True, initialFontName=first)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("Ringside")
        self._canvas.setViewerPreference("PrintScaling", "None")

    @contextmanager
    def page(self) -> Iterator[None]:
        self._canvas.transform(1, 0, 0, -1, 0, self._height)
        self._canvas.setLineJoin(1)
        yield
        self._canvas.showPage()

    def pdf(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Draw about another origin, turned clockwise by so many degrees."""
        self._canvas.saveState()
        self._canvas.translate(x, y)
        self._canvas.rotate(turn)
        self._canvas.scale(scale, scale)
        yield
        self._canvas.restoreState()

    @contextmanager
    def inside(self, box: Box, radius: float = 0) -> Iterator[None]:
        with self.at(0, 0):
            path = self._canvas.beginPath()
            path.roundRect(*box, radius)
            self._canvas.clipPath(path, stroke=0)
            yield

    def box(self, box: Box, fill: str, radius: float = 0, edge: float = 0) -> None:
        self._paint(fill, edge)
        self._canvas.roundRect(*box, radius, stroke=int(edge > 0), fill=1)

    def oval(self, x: float, y: float, across: float, down: float, fill: str) -> None:
        self._paint(fill, 0)
        self._canvas.ellipse(x - across, y - down, x + across, y + down, stroke=0, fill=1)

    def shape(self, outline: Outline, fill: str, edge: float = 0, ink: str = INK) -> None:
        path = self._canvas.beginPath()
        path.moveTo(*outline[0])
        for step in outline[1:]:
            if len(step) == 2:
                path.lineTo(*step)
            else:
                path.curveTo(*step)
        path.close()
        self._paint(fill, edge, ink)
        self._canvas.drawPath(path, stroke=int(edge > 0), fill=1)

    def line(self, start: Point, end: Point, width: float, ink: str = INK, dash: float = 0) -> None:
        self._paint(ink, width, ink)
        self._canvas.setDash([dash, dash] if dash else [])
        self._canvas.line(*start, *end)
        self._canvas.setDash([])

    def text(
        self, text: str, x: float, y: float, style: Style, align: float = 0, edge: float = 0
    ) -> None:
        """Capitals are centred on `y`. `align` is 0 for left, 0.5 for centre and 1 for right."""
        with self.at(x - align * style.width(text), y + style.size * CAP_HEIGHT / 2):
            self._canvas.scale(1, -1)
            self._canvas.setFont(font(style.weight).fontName, style.size)
            self._paint(style.colour, 2 * edge)
            if edge:
                with self.at(0, 0):  # the stroking mode lasts until the state is restored
                    self._canvas.drawString(0, 0, text, mode=1)
            self._canvas.drawString(0, 0, text)

    def lines(
        self, lines: Sequence[str], x: float, top: float, style: Style, align: float = 0
    ) -> None:
        for number, line in enumerate(lines):
            self.text(line, x, top + (number + 0.5) * style.line_height, style, align)

    def picture(self, image: Image, box: Box) -> None:
        with self.at(box.left, box.bottom):
            self._canvas.scale(1, -1)
            self._canvas.drawImage(ImageReader(image), 0, 0, box.width, box.height, mask="auto")

    def _paint(self, fill: str, edge: float, ink: str = INK) -> None:
        self._canvas.setFillColor(fill)
        if edge:
            self._canvas.setStrokeColor(ink)
            self._canvas.setLineWidth(edge)
