"""Passing words, which hold nothing up: a room's description, and the referee's remarks."""

from collections.abc import Sequence

from pygame import FRect

from assets.theme import CANVAS, INK, MUTED, PAPER, mix
from game.client.dungeon.play.layout import EXAMINE, LOG_TAIL, MAP
from game.client.dungeon.play.reader import Note
from game.client.dungeon.play.view import ShownState
from game.client.pictures import figures
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import darker
from game.client.ui.draw.lettering import leading, wrapped
from game.client.window.app import App
from rules.dungeon.model.events import ReadAloud

ROLLER, SEPIA = mix(CANVAS, "#8a5a2b", 0.55), "#7a3f14"
WIDTH, SIZE, LEADING, FACE = 730, 18, 22, 64
BESIDE = EXAMINE.union(LOG_TAIL)
TOP, TALLEST = MAP.y + 10, 250


def _words_in(note: Note, rect: FRect) -> FRect:
    if rect.x == BESIDE.x:
        return FRect(rect.x + 12, rect.y + 40, rect.w - 20, rect.h - 50)
    indent = 22 if isinstance(note, ReadAloud) else FACE + 16
    return FRect(rect.x + indent, rect.y + 29, rect.w - indent - 22, rect.h - 33)


def _height(note: Note, rect: FRect) -> float:
    """The height that a note needs in a rect of this width, margins included."""
    words = _words_in(note, rect)
    lines = len(wrapped(note.words, SIZE, "Regular", words.w - 8)) if note.words else 0
    return rect.h - words.h + 5 + leading(SIZE, LEADING) * lines


def places(notes: Sequence[Note], view: ShownState) -> list[FRect]:
    """A room's description goes beside the map if it fits there, so as not to cover the room."""
    laid: list[FRect] = []
    y = TOP
    for note in notes:
        aside = isinstance(note, ReadAloud) and view.world.seen and not view.world_view.mapless
        if aside and (height := _height(note, BESIDE)) <= BESIDE.h * 1.2:  # letters can shrink
            laid.append(EXAMINE if height <= EXAMINE.h else BESIDE)
            continue
        rect = FRect(MAP.centerx - WIDTH / 2, y, WIDTH, TALLEST)
        rect.h = min(TALLEST, max(_height(note, rect), 0 if isinstance(note, ReadAloud) else FACE))
        laid.append(rect)
        y = rect.bottom + 8
    return laid


def draw_scroll(canvas: Canvas, rect: FRect) -> None:
    """Draw a parchment scroll, with rollers on its shorter sides."""
    canvas.box(rect, CANVAS, 4, ROLLER)
    upright = rect.h > rect.w
    size = (rect.w + 8, 14) if upright else (14, rect.h + 6)
    for end in (rect.midtop, rect.midbottom) if upright else (rect.midleft, rect.midright):
        canvas.box(FRect((0, 0), size).move_to(center=end), ROLLER, 7, darker(ROLLER))


def draw_notes(
    app: App, canvas: Canvas, notes: Sequence[Note], view: ShownState, beside: bool = True
) -> None:
    """With `beside` false, a note beside the map is left out, to show the panel under it."""
    for note, rect in zip(notes, places(notes, view), strict=True):
        words, aside = _words_in(note, rect), rect.x == BESIDE.x
        if aside and not beside:
            continue
        if isinstance(note, ReadAloud):
            draw_scroll(canvas, rect)
            heading = note.title
        else:
            canvas.box(rect, PAPER, 16, INK)
            face = figures.portrait(app, *view.speaker(note), FACE)
            canvas.put(face, (rect.x + FACE / 2 + 8, rect.y + FACE / 2))
            heading = note.speaker
        y = words.y - (15 if aside else 11)
        canvas.text(heading, (words.x, y), 19, SEPIA, "BlackItalic", LEFT, words.w - 24, most=21)
        canvas.paragraph(note.words, words, SIZE, INK)
        canvas.icon("cross", (words.right - 6, y), 15, MUTED)
