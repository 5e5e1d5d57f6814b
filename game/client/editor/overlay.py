"""What the editor draws on its map: the stroke under way, names, the goal, and problems."""

from collections.abc import Collection, Iterable
from functools import lru_cache

import pygame
from pygame import FRect

from assets.theme import GOLD, HEART, INK, NIGHT, PAPER, WHITE, mix
from game.client.dungeon.board.camera import Lens
from game.client.dungeon.board.figures import portrait
from game.client.editor import tools
from game.client.editor.desk import Desk
from game.client.editor.layout import MAP
from game.client.editor.model_view import pixels_of
from game.client.editor.pen import Pen
from game.client.ui.canvas import LEFT, Canvas
from game.client.ui.colours import darker
from game.client.ui.raster import Point
from rules.core.errors import RingsideError
from rules.dungeon.drafting import digging, things
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.masonry import Signs
from rules.dungeon.drafting.routing import route
from rules.dungeon.grid import DOORS, FLOOR, Square, beside

NAMES_FROM = 20  # the narrowest square beside which rooms' names are written
_SIDES = ((0, 0, 1, 0), (1, 0, 1, 1), (0, 1, 1, 1), (0, 0, 0, 1))


def draw_pin(canvas: Canvas, at: Point, warning: bool, size: float = 26) -> None:
    """A fault is a red burst, and a warning a gold diamond."""
    shape, fill, rim = ("diamond", GOLD, INK) if warning else ("burst", darker(HEART, 0.15), WHITE)
    canvas.icon(shape, at, size * 1.45, rim)
    canvas.icon(shape, at, size * 1.25, fill)
    ink, type_size = INK if warning else WHITE, size * 0.68
    canvas.text("?" if warning else "!", at, type_size, ink, "Black", most=type_size)


class Overlay:
    def __init__(self, desk: Desk, pen: Pen) -> None:
        self._desk, self._pen = desk, pen
        self._routed: tuple[Draft, Square, Square, Signs] | None = None

    def draw_under(self, canvas: Canvas, lens: Lens) -> None:
        """On the floor, below the figures."""
        draft, chosen = self._desk.draft, self._pen.chosen
        if chosen and chosen.what == "room":
            floor = draft.grid.areas.get(chosen.room, ())
            _outline(canvas, lens, _edges(tuple(floor), draft.corner), GOLD)
        elif chosen:
            _mark(canvas, _place(lens, chosen.square, chosen.square), GOLD)

    def draw_over(self, canvas: Canvas, lens: Lens) -> None:
        window = lens.window(MAP).inflate(2, 2)
        self._draw_names(canvas, lens, window)
        self._draw_key_line(canvas, lens)
        self._draw_goal(canvas, lens)
        pinned = {each.square: each.warning for each in reversed(self._desk.problems)}
        for square, warning in pinned.items():
            if square and window.collidepoint(square):
                x, y = lens.point(square)
                draw_pin(canvas, (x - lens.tile * 0.4 - 10, y - lens.row * 0.3 - 6), warning)
        if (square := self._pen.square) is not None:
            self._draw_stroke(canvas, lens, square)

    def _draw_names(self, canvas: Canvas, lens: Lens, window: pygame.Rect) -> None:
        """On the wall above each number, and no wider than the room."""
        draft = self._desk.draft
        for number, (x, y) in draft.labels.items():
            room = draft.room(number)
            words = " · ".join(filter(None, (room.name, "dark" * room.dark)))
            if not words or lens.tile < NAMES_FROM or not window.collidepoint(x, y):
                continue
            across = next(n for n in range(1, 400) if (x + n, y) not in draft.room_of) + 1
            image = canvas.text_image(words, 14, PAPER, "Bold", None, 14)
            if (width := image.width / canvas.scale + 12) <= across * lens.tile + 12:
                left, top = lens.point((x - 0.5, y - 1.15))
                canvas.box(FRect(left, top - 10, width, 20), NIGHT, 7, alpha=0.85)
                canvas.put(image, (left + 6, top), LEFT)

    def _draw_key_line(self, canvas: Canvas, lens: Lens) -> None:
        """From a chosen key to its doors, or a chosen door to its keys."""
        draft, chosen = self._desk.draft, self._pen.chosen
        if not chosen or chosen.what == "room":
            return
        locked = [draft.on_paper(s) for s, state in draft.grid.doors.items() if state == "locked"]
        keys = [(s, entry.name) for s, entry in draft.things.items() if entry.role == "key"]
        for door in locked:
            for square, name in keys:
                if chosen.square in (door, square) and name in draft.locks_at(door):
                    start, end = pygame.Vector2(lens.point(square)), lens.point(door)
                    dots = min(200, int(start.distance_to(end) / 16))
                    for n in range(1, dots):
                        x, y = start.lerp(end, n / dots)
                        canvas.icon("dot", (x, y), 8, GOLD, INK)

    def _draw_goal(self, canvas: Canvas, lens: Lens) -> None:
        draft = self._desk.draft
        goal, size = draft.adventure.goal, max(20, lens.tile * 0.6)
        for square, entry in draft.things.items():
            if draft.is_goal(entry):
                x, y = lens.point(square, 1.3 if entry.role in ("monster", "bystander") else 0.8)
                canvas.icon("crown", (x, y - 6), size, GOLD, INK)
        if goal and goal.verb == "reach" and (label := draft.labels.get(int(goal.what))):
            x, y = lens.point(label)
            canvas.icon("crown", (x + size + 10, y), size, GOLD, INK)

    def _draw_stroke(self, canvas: Canvas, lens: Lens, square: Square) -> None:
        pen, draft = self._pen, self._desk.draft
        if pen.anchor is not None and not pen.carrying:
            self._draw_span(canvas, lens, pen.anchor, square)
        carried = draft.things.get(pen.anchor) if pen.anchor and pen.carrying else None
        thing = carried.thing if carried else pen.pick
        if thing and thing.kind in draft.kinds and not things.objection(draft, square):
            ghost = portrait(
                self._desk.app, thing.kind, draft.kinds[thing.kind].look, lens.tile * 1.3
            )
            canvas.put(ghost, lens.point(square, 0.3), alpha=0.75)
        place = _place(lens, square, square)
        if pen.by_keys:
            canvas.box(place.inflate(10, 10), None, 6, INK, 6)
            canvas.box(place.inflate(8, 8), None, 5, WHITE, 4)
        else:
            canvas.box(place, None, 3, WHITE, 2)

    def _draw_span(self, canvas: Canvas, lens: Lens, start: Square, end: Square) -> None:
        tool, draft = self._pen.tool, self._desk.draft
        try:
            if tool is tools.CORRIDOR:
                self._draw_route(canvas, lens, start, end)
                return
            if tool is tools.ROOM:
                start, end = digging.room_corners(draft, start, end)
            elif tool is tools.WALL:
                start, end = digging.line(start, end)
            colour = HEART if tool is tools.ERASE else GOLD
        except RingsideError:
            colour = HEART
        place = _place(lens, start, end)
        _mark(canvas, place, colour)
        if tool is tools.ROOM and start != end:
            size = f"{abs(end[0] - start[0]) + 1} × {abs(end[1] - start[1]) + 1}"
            canvas.shout(size, place.clip(MAP).center, 26, PAPER)

    def _draw_route(self, canvas: Canvas, lens: Lens, start: Square, end: Square) -> None:
        draft = self._desk.draft
        if not self._routed or self._routed[0] is not draft or self._routed[1:3] != (start, end):
            self._routed = draft, start, end, {}  # if there is no way, it is not sought again
            self._routed = draft, start, end, route(draft, start, end)
        way = self._routed[3]
        for square, sign in way.items():
            place = _place(lens, square, square)
            if square in draft.signs:
                canvas.icon("dot", place.center, max(6, lens.tile * 0.25), GOLD, INK)
            else:
                _mark(canvas, place, WHITE if sign in DOORS else GOLD)
        if not way:
            canvas.icon("cross", lens.point(end), max(18, lens.tile * 0.7), HEART, INK)


def describe(draft: Draft, square: Square) -> str:
    """What is on a square, in a few words."""
    if entry := draft.things.get(square):
        party = f"for {entry.thing.party} or more heroes" * (entry.thing.party > 1)
        return ", ".join(filter(None, (entry.name, "hidden" * entry.thing.hidden, party)))
    if (sign := draft.signs.get(square, FLOOR)) in DOORS:
        return tools.DOOR_KINDS[DOORS[sign]][0]
    return draft.adventure.room_name(draft.room_of[square]) if square in draft.room_of else ""


def _place(lens: Lens, one: Square, other: Square) -> FRect:
    (left, right), (top, bottom) = (sorted(axis) for axis in zip(one, other, strict=True))
    size = (right + 1 - left) * lens.tile, (bottom + 1 - top) * lens.row
    return FRect(lens.point((left - 0.5, top - 0.5)), size)


def _mark(canvas: Canvas, place: FRect, colour: str) -> None:
    """It changes size with the mouse, so no picture of it is kept."""
    pixels, surface = pixels_of(canvas, place), canvas.surface
    if seen := pixels.clip(surface.get_clip()):
        surface.fill(mix(colour, "#000000", 0.72), seen, pygame.BLEND_RGB_ADD)
        pygame.draw.rect(surface, colour, pixels, canvas.pixels(2.5))


@lru_cache(maxsize=1)
def _edges(floor: Collection[Square], corner: Square) -> list[tuple[Square, Square]]:
    """The lines round a room, from the top left of one square on the paper to that of another."""
    inside, (left, top) = set(floor), corner
    return [
        ((left + x + a, top + y + b), (left + x + c, top + y + d))
        for x, y in floor
        for side, (a, b, c, d) in zip(beside((x, y)), _SIDES, strict=True)
        if side not in inside
    ]


def _outline(
    canvas: Canvas, lens: Lens, edges: Iterable[tuple[Square, Square]], colour: str
) -> None:
    for start, end in edges:
        ends = lens.corner(canvas, start), lens.corner(canvas, end)
        pygame.draw.line(canvas.surface, colour, *ends, canvas.pixels(3))
