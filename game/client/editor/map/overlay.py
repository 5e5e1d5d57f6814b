"""What the editor draws on its map: what is selected, names, the goal, and problems."""

import math

import pygame
from pygame import FRect

from assets.theme import GOLD, GREEN, HEART, INK, NIGHT, PAPER, WHITE
from game.client.dungeon.board.camera import Lens
from game.client.editor import tools
from game.client.editor.document import AdventureDocument
from game.client.editor.layout import MAP
from game.client.editor.map.links import draw_links
from game.client.editor.map.outlines import draw_dots, draw_mark, draw_outline, edges_of, place_of
from game.client.editor.map.stroke import StrokePreview
from game.client.editor.pen import Pen
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import darker, lighter
from game.client.ui.draw.raster import Point
from rules.dungeon.drafting.doors import sharing_a_key
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.map.grid import DOORS, FLOOR, Square

STORY = lighter(GREEN, 0.45)
NAMES_FROM = 20  # the narrowest square beside which rooms' names are written


def draw_pin(canvas: Canvas, at: Point, warning: bool, size: float = 26) -> None:
    """A fault is a red burst, and a warning a gold diamond."""
    shape, fill, rim = ("diamond", GOLD, INK) if warning else ("burst", darker(HEART, 0.15), WHITE)
    canvas.icon(shape, at, size * 1.45, rim)
    canvas.icon(shape, at, size * 1.25, fill)
    ink, type_size = INK if warning else WHITE, size * 0.68
    canvas.text("?" if warning else "!", at, type_size, ink, "Black", most=type_size)


class Overlay:
    def __init__(self, doc: AdventureDocument, pen: Pen) -> None:
        self._doc, self._pen = doc, pen
        self._stroke = StrokePreview(doc, pen)

    def draw_under(self, canvas: Canvas, lens: Lens) -> None:
        """On the floor, below the figures."""
        draft, selection = self._doc.draft, self._pen.selection
        if selection and selection.what == "room":
            floor = draft.grid.areas.get(selection.room, ())
            draw_outline(canvas, lens, edges_of(tuple(floor), draft.corner), GOLD)
        elif selection:
            entry = draft.entry(selection.listed) if selection.what == "thing" else None
            last = draft.squares_of(entry)[-1] if entry else selection.square
            draw_mark(canvas, place_of(lens, selection.square, last), GOLD)

    def draw_over(self, canvas: Canvas, lens: Lens) -> None:
        window = lens.window(MAP).inflate(2, 2)
        selection, draft = self._pen.selection, self._doc.draft
        if selection and selection.what == "thing":  # over it too, as a rug hides the floor
            squares = draft.squares_of(draft.entry(selection.listed))
            if squares[1:] or draft.piles[squares[0]][1:]:
                draw_outline(canvas, lens, edges_of(tuple(squares), (0, 0)), GOLD)
        draw_links(draft, canvas, lens)
        self._draw_names(canvas, lens, window)
        self._draw_key_line(canvas, lens)
        self._draw_story(canvas, lens, window)
        self._draw_goal(canvas, lens)
        pinned = {each.square: each.warning for each in reversed(self._doc.problems)}
        for square, warning in pinned.items():
            if square and window.collidepoint(square):
                x, y = lens.point(square)
                draw_pin(canvas, (x - lens.tile * 0.4 - 10, y - lens.row * 0.3 - 6), warning)
        if (square := self._pen.square) is not None:
            self._stroke.draw(canvas, lens, square)

    def _draw_names(self, canvas: Canvas, lens: Lens, window: pygame.Rect) -> None:
        """On the wall above each number, and no wider than the room. It spares the doors."""
        draft = self._doc.draft
        for number, (x, y) in draft.labels.items():
            room = draft.room(number)
            words = " · ".join(filter(None, (room.name, "dark" * room.dark)))
            if not words or lens.tile < NAMES_FROM or not window.collidepoint(x, y):
                continue
            across = next(n for n in range(1, 400) if (x + n, y) not in draft.room_of) + 1
            image = canvas.text_image(words, 14, PAPER, "Bold", None, 14)
            if (width := image.width / canvas.scale + 12) <= across * lens.tile + 12:
                long = math.ceil(width / lens.tile)
                doors = [n for n in range(across) if draft.signs.get((x + n, y - 1)) in DOORS]
                starts = (
                    n for n in range(across - long + 1) if not {*range(n, n + long)} & {*doors}
                )
                start = next(starts, None) if doors else 0
                above = (x - 0.5, y - 2.3) if start is None else (x + start - 0.5, y - 1.15)
                left, top = lens.point(above)
                canvas.box(FRect(left, top - 10, width, 20), NIGHT, 7, alpha=0.85)
                canvas.put(image, (left + 6, top), LEFT)

    def _draw_key_line(self, canvas: Canvas, lens: Lens) -> None:
        """From a chosen key to its doors, or a chosen door to its keys."""
        draft, selection = self._doc.draft, self._pen.selection
        if not selection or selection.what == "room":
            return
        locked = [draft.on_paper(s) for s, state in draft.grid.doors.items() if state == "locked"]
        keys = [(s, e.name) for e in draft.entries if e.role == "key" for s in draft.squares_of(e)]
        if selection.square in locked:  # its key's other doors are shown too
            shared = [selection.square, *sharing_a_key(draft, selection.square)]
        else:
            shared = [selection.square]
        for door in locked:
            for square, name in keys:
                if (door in shared or square in shared) and name in draft.locks_at(door):
                    draw_dots(canvas, lens.point(square), lens.point(door), GOLD)

    def _draw_story(self, canvas: Canvas, lens: Lens, window: pygame.Rect) -> None:
        """A badge on whatever the story mentions, and lines to what the selection is linked to."""
        draft, links, selection = self._doc.draft, self._doc.links, self._pen.selection
        if selection:
            is_room = selection.what == "room"
            parts = links.in_room(selection.room) if is_room else links.at(selection.square)
            start = draft.labels.get(selection.room) if is_room else selection.square
            for end in {*links.ends(parts)} - {start} if start else ():
                draw_dots(canvas, lens.point(start or end), lens.point(end), STORY)
        size = max(14, min(24, lens.tile * 0.5))
        for square in (*links.marked, *(draft.labels[number] for number in links.rooms)):
            if window.collidepoint(square):
                x, y = lens.point(square)
                at = x + lens.tile * 0.4, y + lens.row * 0.3
                canvas.icon("dot", at, size, STORY, INK)
                canvas.icon("bolt", at, size * 0.65, INK)

    def _draw_goal(self, canvas: Canvas, lens: Lens) -> None:
        draft = self._doc.draft
        goal, size = draft.adventure.goal, max(20, lens.tile * 0.6)
        for entry in filter(draft.is_goal, draft.entries):
            for square in draft.squares_of(entry)[:1]:
                x, y = lens.point(square, 1.3 if entry.role in ("monster", "bystander") else 0.8)
                canvas.icon("crown", (x, y - 6), size, GOLD, INK)
        if goal and goal.verb == "reach" and (label := draft.labels.get(int(goal.what))):
            x, y = lens.point(label)
            canvas.icon("crown", (x + size + 10, y), size, GOLD, INK)


def describe(draft: Draft, square: Square) -> str:
    """What is on a square, in a few words."""
    if entry := draft.things.get(square):
        party = f"for {entry.thing.party} or more heroes" * (entry.thing.party > 1)
        notes = "hidden" * entry.thing.hidden, "arrives later" * entry.thing.later, party
        under = [f"on {each.name}" for each in draft.piles[square][1:2]]
        return ", ".join(filter(None, (entry.name, *notes, *under)))
    if (sign := draft.signs.get(square, FLOOR)) in DOORS:
        return tools.DOOR_KINDS[DOORS[sign]][0]
    return draft.adventure.room_name(draft.room_of[square]) if square in draft.room_of else ""
