"""What is written on and round a figure: its number, its gauge, its conditions and its marks."""

import math
from collections.abc import Container, Sequence

from pygame import FRect

from assets.shapes import oval, turned
from assets.theme import GOLD, HEART, INK, PAPER, WHITE
from game.client.dungeon.board.camera import Lens
from game.client.dungeon.board.figures.painter import base_width, colour_of, height_of
from game.client.dungeon.board.figures.state import Figure
from game.client.dungeon.board.marks import Marks
from game.client.dungeon.board.scenery.brush import Brush, halo, painted
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import PLUM, darker
from game.client.ui.draw.lettering import font, grown, printable
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.badges import draw_seat
from rules.dungeon.map.grid import Square
from rules.dungeon.model.descriptions import Gauge

LEGIBLE = 36  # the narrowest square that has room for writing
MOST_TAGS = 2
SMALLEST_BADGE = 18.5  # any smaller, and its number could not be read
HEALTHY = "#3fbf6a"


def draw_rings(canvas: Canvas, lens: Lens, figure: Figure, marks: Marks, clock: float) -> None:
    """Draw the rings round its base that mark it as going, chosen or a target."""
    number = figure.piece.id
    at = lens.point(figure.place, -0.07)
    wide = base_width(figure) * lens.tile * 1.3
    size = wide, wide * 0.72
    if number == marks.going:
        canvas.put(halo(canvas, (wide * 1.7, wide * 1.25), GOLD, 0.8), at)
        canvas.put(painted(canvas, size, _ring, GOLD, 0), at)
    if number in marks.targets and figure.piece.side == "party":
        canvas.put(painted(canvas, size, _ring, HEALTHY, 1 + int(clock * 10) % 9), at)
    elif number in marks.targets:
        beat = 1 + 0.04 * round(math.sin(clock * 5))
        canvas.put(painted(canvas, (wide * 1.2 * beat, wide * 0.86 * beat), _crosshairs), at)
    if number in (marks.selected, marks.hovered):
        alpha = 1 if number == marks.selected else 0.7
        canvas.put(painted(canvas, (wide * 0.92, wide * 0.66), _ring, WHITE, 0), at, alpha=alpha)


def _ring(brush: Brush, colour: str, turn: int) -> None:
    """With a `turn` it is broken into four, and turned that far."""
    rim = oval((0.5, 0.5), 0.45, 0.43) * 2
    arcs = [rim[turn + n :][:6] for n in range(0, 36, 9)] if turn else [rim[:37]]
    for shade, width in ((INK, 0.085), (colour, 0.052)):
        for points in arcs:
            brush.line(points, shade, width)


def _crosshairs(brush: Brush) -> None:
    """Four arrowheads that close in on a foe."""
    rim = oval((0.5, 0.5), 0.375, 0.36)
    brush.line([*rim, rim[0]], INK, 0.065)
    brush.line([*rim, rim[0]], HEART, 0.036)
    for degrees in (45, 135, 225, 315):
        head = turned([(0, -0.3), (-0.11, -0.52), (0.11, -0.52)], degrees)
        brush.shape([(0.5 + x, 0.5 + y) for x, y in head], WHITE, INK, 0.025)


def draw_from_afar(canvas: Canvas, lens: Lens, figures: Sequence[Figure], marks: Marks) -> None:
    """The party as its badges, and a ring round whoever is highlighted."""
    highlighted = {marks.going, marks.selected, marks.hovered, *marks.targets, *marks.notes}
    for figure in reversed(figures):
        piece = figure.piece
        if piece.side == "party":
            at = lens.point(figure.ground)
            if piece.role == "hero" and piece.seat is not None:
                draw_seat(canvas, at, SMALLEST_BADGE, piece.seat)
            else:
                canvas.icon("dot", at, lens.tile * 1.2, colour_of(figure), INK)
        if piece.id in highlighted:
            turn = piece.id in marks.targets
            canvas.put(painted(canvas, (28, 28), _ring, WHITE, turn), lens.point(figure.ground))


def draw_badges(canvas: Canvas, lens: Lens, figure: Figure, named: bool) -> None:
    """Draw its seat, its gauge and its name by its base, clear of the figure in front."""
    piece, tall = figure.piece, min(26, max(16, lens.tile * 0.29))
    hero = piece.role == "hero" and piece.seat is not None
    # Half the gain of other text, or neighbours' badges would hide each other.
    tall = (tall + grown(tall)) / 2
    x, y = lens.point(figure.place, figure.height - 0.25)
    aside = tall * 0.75 if named else lens.tile * 0.33
    gauges = figure.appearance.summary.gauges if figure.creature and lens.tile >= LEGIBLE else ()
    if gauges and not gauges[0].words:
        bar = FRect(0, 0, tall * (1.05 + 0.35 * len(str(gauges[0].value))), tall)
        bar.midright = x + aside + tall * 0.75, y
        _draw_gauge(canvas, bar, gauges[0], HEALTHY if piece.side == "party" else HEART)
    if hero:
        draw_seat(canvas, (x - aside, y), max(SMALLEST_BADGE, tall * 1.14), piece.seat or 0)
    if named:
        size, room = max(17, tall * 0.75), lens.tile * 1.3
        name = canvas.shout_image(_shortened(piece.name, size, room), size, PAPER, room)
        canvas.put(name, (x, y + tall * 1.1))


def _shortened(name: str, size: float, room: float) -> str:
    """As many words of a name as fit in `room`, in the smallest letters."""
    words, face = printable(name).split() or [name], font("BlackItalic", math.ceil(size * 0.8))
    starts = (" ".join(words[:count]) for count in range(len(words), 0, -1))
    return next((start for start in starts if face.size(start)[0] <= room), words[0])


def _draw_gauge(canvas: Canvas, bar: FRect, gauge: Gauge, colour: str) -> None:
    share = min(1, gauge.value / gauge.most) if gauge.most > 0 else 0
    inside = bar.inflate(-4, -4)
    canvas.box(bar, darker(colour, 0.72), bar.h / 2.8, INK, 2)
    if share > 0:
        inside.w = max(3, inside.w * share)
        canvas.box(inside, colour, bar.h / 4.5)
    canvas.put(canvas.shout_image(str(gauge.value), bar.h * 0.92, WHITE), bar.move(0, 0.5).center)


def draw_tags(
    canvas: Canvas, lens: Lens, figure: Figure, marks: Marks, crowd: Container[Square], clock: float
) -> None:
    """Draw its conditions and notes overhead, or underfoot if one of the `crowd` is behind."""
    piece, summary, (column, row) = figure.piece, figure.appearance.summary, figure.square
    if piece.furniture and piece.id not in marks.notes:
        return
    tall = grown(min(24, max(18, lens.tile * 0.36)))
    tags = list(summary.conditions) if lens.tile >= LEGIBLE else []
    if tags and piece.role == "hero" and piece.id not in (marks.hovered, marks.going):
        # Heroes stand close together, and their cards name their conditions.
        at = lens.point((figure.place.x + 0.3, figure.place.y), figure.height + 0.2)
        canvas.icon("star", at, tall * 0.8, GOLD, INK)
        tags = []
    if len(tags) > MOST_TAGS and piece.id not in (marks.hovered, marks.selected):
        tags[MOST_TAGS - 1 :] = [f"+{len(tags) - MOST_TAGS + 1} more"]
    x, head = lens.point(figure.place, figure.height + height_of(figure))
    if (column, row - 1) not in crowd:
        y, head = head - tall * (len(tags) - 0.5), head - tall * len(tags)
    elif (column, row + 1) not in crowd:
        y = lens.point(figure.place, -0.25)[1] + tall * 0.9
    else:
        y, tags = lens.point(figure.place, 0.05)[1], tags[:1]
    for n, text in enumerate(tags):
        _draw_tag(canvas, (x, y + n * tall), tall, text, PLUM, PAPER)
    if summary.figures > 1 and lens.tile >= LEGIBLE:
        at = lens.point((figure.place.x - 0.3, figure.place.y), figure.height - 0.25)
        _draw_tag(canvas, at, tall * 0.85, f"×{summary.figures}", INK, PAPER)
    if note := marks.notes.get(piece.id):
        _draw_tag(canvas, (x, head - tall * 0.6), tall * 1.1, note, PAPER, INK)
    elif piece.id == marks.going:
        size = tall * 1.05
        canvas.icon("down", (x, head - size * (0.6 + 0.14 * math.sin(clock * 5))), size, GOLD, INK)


def _draw_tag(canvas: Canvas, at: Point, tall: float, text: str, fill: str, ink: str) -> None:
    words = canvas.text_image(text, tall * 0.84, ink, "Bold", tall * 10, most=tall * 0.84)
    wide = words.width / canvas.scale + tall * 0.45
    canvas.box(FRect(0, 0, wide, tall).move_to(center=at), fill, tall / 2.6, INK, 1)
    canvas.put(words, at)


def draw_secret(canvas: Canvas, lens: Lens, figure: Figure) -> None:
    """The referee's sign for what the players do not know."""
    side = min(grown(min(24, max(18, lens.tile * 0.36))), lens.tile * 0.5)
    at = lens.point((figure.place.x + 0.32, figure.place.y), 0.5)
    canvas.put(painted(canvas, (side, side), _shut_eye), at)


def _shut_eye(brush: Brush) -> None:
    brush.dot((0.5, 0.5), 0.49, INK)
    brush.oval((0.5, 0.5), 0.36, 0.2, PAPER)
    brush.dot((0.5, 0.5), 0.13, INK)
    brush.line([(0.24, 0.76), (0.76, 0.24)], INK, 0.17)
    brush.line([(0.24, 0.76), (0.76, 0.24)], HEART, 0.09)
