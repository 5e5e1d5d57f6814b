"""Words on parchment: the intro, what is read aloud, what is said, and the ending."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from assets.theme import CANVAS, DUSK, GOLD, HEART, INK, MUTED, PAPER, mix
from game.client.dungeon.play.director import Note
from game.client.dungeon.play.layout import EXAMINE, LOG_TAIL, MAP
from game.client.dungeon.play.panels.cards import short_name
from game.client.dungeon.play.view import ShownState, colour_of
from game.client.pictures import figures
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import PANEL, darker, lighter
from game.client.ui.draw.layout import row
from game.client.ui.draw.lettering import leading, wrapped
from game.client.window.app import App
from rules.dungeon.model.events import ReadAloud
from rules.dungeon.model.state import World

ROLLER, SEPIA = mix(CANVAS, "#8a5a2b", 0.55), "#7a3f14"
WIDTH, SIZE, LEADING, FACE = 730, 18, 22, 64
ROOM = 170  # how much of the map's height notes may take, if there are several
BESIDE = EXAMINE.union(LOG_TAIL)
TOP, TALLEST = MAP.y + 10, 300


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
    """Where the first few notes go. The rest wait until those are put away.

    A room's description goes beside the map if it fits there, so as not to cover the room.
    """
    laid: list[FRect] = []
    y = TOP
    for note in notes:
        if isinstance(note, ReadAloud) and view.world.seen and not view.world_view.mapless:
            if any(rect.x == BESIDE.x for rect in laid):
                break
            if (height := _height(note, BESIDE)) <= BESIDE.h * 1.2:  # the letters can shrink
                laid.append(EXAMINE if height <= EXAMINE.h else BESIDE)
                continue
        rect = FRect(MAP.centerx - WIDTH / 2, y, WIDTH, TALLEST)
        rect.h = min(TALLEST, max(_height(note, rect), 0 if isinstance(note, ReadAloud) else FACE))
        if y > TOP and rect.bottom > TOP + ROOM:
            break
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
    laid = places(notes, view)
    for note, rect in zip(notes, laid, strict=False):
        words, aside = _words_in(note, rect), rect.x == BESIDE.x
        if aside and not beside:
            continue
        if isinstance(note, ReadAloud):
            draw_scroll(canvas, rect)
            heading = note.title
        else:
            canvas.box(rect, PAPER, 16, INK)
            face = figures.portrait(
                app, note.speaker, {"like": note.like} if note.like else {}, FACE
            )
            canvas.put(face, (rect.x + FACE / 2 + 8, rect.y + FACE / 2))
            heading = note.speaker
        y = words.y - (15 if aside else 11)
        canvas.text(heading, (words.x, y), 19, SEPIA, "BlackItalic", LEFT, words.w - 24, most=21)
        canvas.paragraph(note.words, words, SIZE, INK)
        canvas.icon("cross", (words.right - 6, y), 15, MUTED)
    if waiting := len(notes) - len(laid):
        tab = FRect(0, 0, 190, 24).move_to(right=laid[-1].right - 16, centery=laid[-1].bottom)
        canvas.box(tab, HEART, 12)
        canvas.text(
            f"{waiting} more: click, or Esc", tab.center, 15, PAPER, "Bold", room=tab.w - 12
        )


def draw_intro(app: App, canvas: Canvas, view: ShownState) -> None:
    """Draw the intro and the heroes in place of the map, until the party has set out."""
    adventure = view.setup.adventure
    canvas.box(MAP, PANEL, 12)
    heroes = view.party
    for hero, place in zip(heroes, row(MAP.inflate(-60, 0), len(heroes), 0, 150), strict=True):
        base = FRect(0, 0, 136, 28).move_to(center=(place.centerx, MAP.bottom - 22))
        canvas.put(view.portrait(app, hero, 140), (place.centerx, MAP.bottom - 102))
        canvas.box(base, lighter(colour_of(hero), 0.3), 14)
        name = short_name(hero.name, 16, base.w - 14)
        canvas.text(name, base.center, 16, INK, "Bold", room=base.w - 14)
    canvas.shout(adventure.name, (MAP.centerx, MAP.y + 42), 42, GOLD, MAP.w - 60)
    scroll = FRect(MAP.x + 50, MAP.y + 84, MAP.w - 100, 266)
    draw_scroll(canvas, scroll)
    words = scroll.inflate(-56, -20).move_to(h=scroll.h - 60)
    text = adventure.intro or f"{view.setup.rules.title}. {view.setup.rules.blurb}"
    canvas.paragraph(text, words, 23, INK, anchor=CENTRE)
    at = scroll.centerx, scroll.bottom - 26
    canvas.text(adventure.quest, at, 24, SEPIA, "BlackItalic", room=words.w)


def draw_ending(canvas: Canvas, world: World[Any], words: str) -> None:
    panel = FRect(0, 0, 760, 196).move_to(centerx=MAP.centerx, bottom=MAP.bottom - 12)
    colour = GOLD if world.won else lighter(HEART, 0.3)
    canvas.box(panel, DUSK, 18, colour, 3)
    title = "Victory!" if world.won else "The end"
    canvas.shout(title, (panel.centerx, panel.y + 36), 48, colour)
    canvas.paragraph(words, panel.inflate(-36, -74).move(0, 29), 21, anchor=CENTRE)
