"""The side panel, which describes whatever is pointed at."""

from typing import Any

from pygame import FRect

from assets.theme import GOLD, PAPER
from game.client.dungeon.play.panels.cards import draw_chips, draw_gauge, gauge_height
from game.client.dungeon.play.view import ShownState, colour_of
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, darker
from game.client.ui.draw.lettering import leading, wrapped
from game.client.window.app import App
from rules.core.phrases import listed
from rules.dungeon.map import grid
from rules.dungeon.map.grid import Square
from rules.dungeon.model.state import Piece

SIZE, LEADING = 15, 18
TIP = "Point at anyone or anything to read about it."
TERRAIN = {
    grid.WATER: ("Shallow water", "The party can wade through it."),
    grid.CHASM: ("A chasm", "Nobody can walk on it. Go round, or find a way over."),
    grid.STAIRS: ("The stairs", "The way in, and the way home."),
}
DOORS = {
    "open": ("An open doorway", "Click to walk through."),
    "shut": ("A door", "Click it, and the party opens it."),
    "secret": ("A secret door", "The party takes it for a wall until someone searches here."),
}


def terrain(view: ShownState, square: Square) -> tuple[str, str] | None:
    """A title and a few words, for a square that is more than floor or wall."""
    world_view = view.world_view
    if world_view.mapless or not view.shows(square):
        return None
    if (door := world_view.door(square)) == "locked":
        keys = listed(view.setup.locks(square), "or")
        words = f"You have the {keys}. Click to open it." if world_view.has_key(square) else ""
        return "A locked door", words or view.setup.what_opens(square)
    sign = world_view.grid.sign(square)
    if sign == grid.STAIRS and view.setup.starts_outdoors:
        return "The way home", "This is where the party came in."
    return DOORS[door] if door else TERRAIN.get(sign)


def room(view: ShownState, square: Square) -> tuple[str, str] | None:
    areas = view.world_view.grid.areas_at(square)
    known = [area for area in areas if view.all_seeing or area in view.world.visited]
    if not known or not view.shows(square):
        return None
    area = max(known)
    keyed = view.setup.room(area)
    notes = ["It is dark."] * keyed.dark + ["It has been searched."] * (area in view.world.searched)
    return view.setup.place_name(area), " ".join([view.world_view.room_text(area), *notes]).strip()


def draw_place(canvas: Canvas, rect: FRect, title: str, words: str) -> None:
    canvas.box(rect, PANEL, 12, PLUM, 1.5)
    canvas.text(title, (rect.x + 10, rect.y + 20), 20, GOLD, "Bold", LEFT, rect.w - 20)
    body = FRect(rect.x + 10, rect.y + 38, rect.w - 20, rect.h - 44)
    foot = body.move_to(h=2 * leading(14, 19), bottom=body.bottom)
    if canvas.paragraph(words, body, 16).bottom < foot.y - 6:
        canvas.paragraph(TIP, foot, 14, HAZE, "Italic")


def draw_piece(app: App, view: ShownState, piece: Piece[Any], rect: FRect, canvas: Canvas) -> None:
    summary, inner = view.summary(piece), rect.inflate(-20, -12)
    canvas.box(rect, PANEL, 12, colour_of(piece), 1.5)
    frame = FRect(rect.x + 6, rect.y + 6, 76, 76)
    canvas.box(frame, darker(colour_of(piece), 0.45), 10)
    canvas.put(view.portrait(app, piece, 76), frame.center)
    words = FRect(frame.right + 7, frame.y, rect.right - frame.right - 13, 44)
    name = canvas.paragraph(piece.name, words, 18, PAPER, "Bold")
    below = words.move_to(y=name.bottom, h=frame.bottom + 4 - name.bottom)
    canvas.paragraph(summary.subtitle, below, 14, HAZE, "Medium")
    y = frame.bottom + 5
    for n, gauge in enumerate(summary.gauges[:3]):
        draw_gauge(canvas, gauge, inner.move_to(y=y), not n)
        y += gauge_height()
    unseen = ["Hidden"] if piece.hidden else [] if piece.known else ["Not met yet"]
    y = draw_chips(canvas, [*unseen, *summary.conditions], inner.move_to(y=y + 1, h=44)) + 2
    items = [f"Has: {listed(summary.items)}."] if summary.items else []
    texts = [*((fact, False) for fact in (*summary.facts, *items)), (piece.flavor, True)]
    lines = [
        (line, italic)
        for text, italic in texts
        if text
        for line in wrapped(text, SIZE, "Regular", inner.w)
    ]
    step = leading(SIZE, LEADING)
    fit = max(1, int((inner.bottom + 2 - y) // step))
    if len(lines) > fit:
        lines = lines[: fit - 1]
        at = inner.x, y + (len(lines) + 0.5) * step
        more = (
            "More: Read about them, or X" if view.world_view.mapless else "More: click here, or X"
        )
        canvas.text(more, at, 14, GOLD, "Medium", LEFT, inner.w)
    for n, (line, italic) in enumerate(lines):
        at, colour = (inner.x, y + (n + 0.5) * step), HAZE if italic else PAPER
        canvas.text(line, at, SIZE, colour, "Italic" if italic else "Regular", LEFT, inner.w + 2)
