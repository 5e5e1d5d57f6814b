"""A preview on the map of what the current tool is about to do."""

from collections.abc import Callable
from contextlib import suppress

from assets.theme import GOLD, HEART, INK, PAPER, WHITE
from cad.figures.footprint import sprite_box
from game.client.dungeon.board.camera import Lens
from game.client.editor import tools
from game.client.editor.document import AdventureDocument
from game.client.editor.layout import MAP
from game.client.editor.map.links import LINK
from game.client.editor.map.outlines import draw_dots, draw_mark, draw_outline, edges_of, place_of
from game.client.editor.pen import Pen, moved_room_or_door
from game.client.editor.pictures import draw_tool
from game.client.pictures.figures import SOUTH, look_for
from game.client.ui.draw.canvas import Canvas
from rules.core.errors import RingsideError
from rules.dungeon.checking.contents import PlacedThing
from rules.dungeon.drafting import digging, floors, things
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.geometry import Signs, rectangle
from rules.dungeon.drafting.routing import route
from rules.dungeon.map.grid import DOORS, Square
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.placing import footprint


class StrokePreview:
    def __init__(self, doc: AdventureDocument, pen: Pen) -> None:
        self._doc, self._pen = doc, pen
        self._asked: object = None
        self._planned = Signs()

    def draw(self, canvas: Canvas, lens: Lens, square: Square) -> None:
        pen, draft = self._pen, self._doc.draft
        if pen.anchor is not None and not pen.carrying:
            self._draw_span(canvas, lens, pen.anchor, square)
        elif pen.anchor is not None and not pen.is_loose(pen.anchor) and square != pen.anchor:
            self._draw_move(canvas, lens, pen.anchor, square)
        if pen.anchor and pen.carrying:
            if carried := pen.thing_at(pen.anchor):
                at = pen.landing(carried, pen.anchor, square)
                if square != pen.anchor:
                    self._draw_ghost(canvas, lens, carried.thing, at, carried)
        elif pen.tool is tools.FLOORS:
            if not floors.has_an_end(draft, square):
                kind = floors.LINKS[pen.link][pen.anchor is not None]
                self._draw_ghost(canvas, lens, Thing(kind), square)
        elif pen.pick:
            self._draw_ghost(canvas, lens, pen.pick, square)
        elif pen.tool is tools.ERASE and pen.anchor in (None, square) and square in draft.things:
            squares = draft.squares_of(draft.things[square])
            draw_mark(canvas, place_of(lens, squares[0], squares[-1]), HEART)
        place = place_of(lens, square, square)
        if pen.by_keys:
            canvas.box(place.inflate(10, 10), None, 6, INK, 6)
            canvas.box(place.inflate(8, 8), None, 5, WHITE, 4)
        else:
            canvas.box(place, None, 3, WHITE, 2)

    def _draw_ghost(
        self, canvas: Canvas, lens: Lens, thing: Thing, at: Square, was: PlacedThing | None = None
    ) -> None:
        """A thing on the squares that it would cover. They are red if it cannot go there."""
        draft = self._doc.draft
        squares, refused = draft.covered_by(thing, at), things.why_not_free(draft, at, thing, was)
        place = place_of(lens, at, squares[-1])
        if squares[1:] or (refused and at in draft.signs):
            draw_mark(canvas, place, HEART if refused else GOLD)
        kind = draft.kinds.get(thing.kind)
        if not kind or (refused and not squares[1:]):
            return
        look, alpha = look_for(kind.name, kind.look | thing.look), 0.45 if refused else 0.8
        sprite = look and self._doc.app.gallery.figure(kind.name, look, SOUTH)
        if look and sprite:
            box = sprite_box(look, footprint(thing, draft.kinds).size, sprite.size)
            high = box.height * (lens.row if look.squares or look.flat else lens.tile)
            x = place.x + (box.left + box.width / 2) * lens.tile
            y = place.y + (box.top + box.height) * lens.row - high / 2
            canvas.put(canvas.scaled(sprite, box.width * lens.tile, high), (x, y), alpha=alpha)

    def _draw_span(self, canvas: Canvas, lens: Lens, start: Square, end: Square) -> None:
        tool, draft = self._pen.tool, self._doc.draft
        try:
            if tool is tools.CORRIDOR:
                self._draw_route(canvas, lens, start, end)
                return
            if tool is tools.FLOORS:
                draw_mark(canvas, place_of(lens, start, start), LINK)
                draw_dots(canvas, lens.point(end), lens.point(start), LINK)
                return
            if tool is tools.ROOM:
                start, end = digging.room_corners(draft, start, end)
            elif tool is tools.WALL:
                start, end = digging.line(start, end)
            colour = HEART if tool is tools.ERASE else GOLD
        except RingsideError:
            colour = HEART
        place = place_of(lens, start, end)
        draw_mark(canvas, place, colour)
        if tool is tools.WALL:
            for square in rectangle(start, end) if colour == GOLD else ():
                if square in draft.signs:
                    draw_tool(canvas, place_of(lens, square, square), tool, draft.adventure.theme)
        if tool is tools.ROOM and start != end:
            size = f"{abs(end[0] - start[0]) + 1} × {abs(end[1] - start[1]) + 1}"
            canvas.shout(size, place.clip(MAP).center, 26, PAPER)

    def _plan(
        self, work: Callable[[Draft, Square, Square], Signs], start: Square, end: Square
    ) -> Signs:
        """The squares that `work` would change, or none if it fails. The last result is cached."""
        draft = self._doc.draft
        if self._asked != (draft, work, start, end):
            self._asked, self._planned = (draft, work, start, end), {}
            with suppress(RingsideError):
                self._planned = work(draft, start, end)
        return self._planned

    def _draw_move(self, canvas: Canvas, lens: Lens, start: Square, end: Square) -> None:
        draft, new = self._doc.draft, self._plan(_moved, start, end)
        window = lens.window(MAP)
        for square, sign in new.items():
            if window.collidepoint(square):
                draw_mark(canvas, place_of(lens, square, square), WHITE if sign in DOORS else GOLD)
        if start in draft.room_of:
            floor, (x, y) = tuple(draft.grid.areas[draft.room_of[start]]), draft.corner
            corner = x + end[0] - start[0], y + end[1] - start[1]
            draw_outline(canvas, lens, edges_of(floor, corner), WHITE if new else HEART)
        if not new:
            _draw_cross(canvas, lens, end)

    def _draw_route(self, canvas: Canvas, lens: Lens, start: Square, end: Square) -> None:
        draft = self._doc.draft
        way = self._plan(route, start, end)
        for square, sign in way.items():
            place = place_of(lens, square, square)
            if square in draft.signs:
                canvas.icon("dot", place.center, max(6, lens.tile * 0.25), GOLD, INK)
            else:
                draw_mark(canvas, place, WHITE if sign in DOORS else GOLD)
        if not way:
            _draw_cross(canvas, lens, end)


def _draw_cross(canvas: Canvas, lens: Lens, square: Square) -> None:
    canvas.icon("cross", lens.point(square), max(18, lens.tile * 0.7), HEART, INK)


def _moved(draft: Draft, start: Square, end: Square) -> Signs:
    """The squares that would be dug, and where the one that is held would land."""
    signs = moved_room_or_door(draft, start, end).signs
    return {s: sign for s, sign in signs.items() if s == end or s not in draft.signs}
