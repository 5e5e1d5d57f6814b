"""A draft drawn as the referee will see it in play, on squared paper."""

from typing import TYPE_CHECKING, Any

import pygame
from msgspec.structs import replace
from pygame import FRect, Rect, Surface

from assets.theme import DUSK, NIGHT, mix
from game.client.dungeon.board import labels
from game.client.dungeon.board.camera import Lens
from game.client.dungeon.board.cast import Cast
from game.client.dungeon.board.chart import Chart
from game.client.dungeon.board.map_view import MapView
from game.client.dungeon.board.marks import Marks
from game.client.dungeon.board.standees import Standees, draw_counters
from game.client.editor.pieces import piece_for
from game.client.ui.canvas import Canvas
from game.client.ui.colours import darker
from game.client.ui.raster import Point
from rules.core.dice import Dice
from rules.dungeon import library
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.exhibition import sample_party
from rules.dungeon.grid import MAX_SIDE, ROCK, Square
from rules.dungeon.here import Here
from rules.dungeon.ruleset import Ruleset
from rules.dungeon.setup import Setup
from rules.dungeon.state import World

if TYPE_CHECKING:
    from game.client.app import App

SPARE = 24  # squares of blank paper above and to the left
MOST_FIGURES = 100  # from afar, more than these are drawn as counters
PAPER_BLACK, RULING = mix(NIGHT, "#000000", 0.3), darker(DUSK, 0.55)


def pixels_of(canvas: Canvas, rect: FRect) -> Rect:
    left, top, right, bottom = (
        round(n) for corner in (rect.topleft, rect.bottomright) for n in canvas.to_pixel(corner)
    )
    return Rect(left, top, right - left, bottom - top)


class ModelView:
    """Its lenses and squares are the paper's.

    Cracks and torches follow from a square's place on the map. So the map is drawn with a margin
    that stays put, or they would all change whenever it grew to the left.
    """

    def __init__(self, app: "App", rules: Ruleset[Any], draft: Draft) -> None:
        self._app, self._rules, self._standees = app, rules, Standees(app)
        self._party = sample_party(rules, library.shipped(rules), Dice(0), 1)
        self._origin = draft.corner[0] + 1, draft.corner[1] + 1
        self._draft, self._shows = draft, draft.wordless
        self._cast, self._marks = Cast(mapless=False), Marks()
        self._setup, self._map = self._chart(draft, None)
        self._people(draft)

    def show(self, draft: Draft) -> None:
        if draft is self._draft:
            return
        rebuilt = _stonework(draft) != _stonework(self._draft)
        self._draft, shows = draft, draft.wordless
        if shows != self._shows:
            self._shows = shows
            if rebuilt:
                self._setup, self._map = self._chart(draft, self._map)
            self._people(draft)

    def _chart(self, draft: Draft, before: MapView | None) -> tuple[Setup[Any], MapView]:
        sizes = draft.grid.width, draft.grid.height
        left, top = (
            corner - origin
            if 0 <= corner - origin < MAX_SIDE - size
            else min(SPARE, MAX_SIDE - size)
            for corner, origin, size in zip(draft.corner, self._origin, sizes, strict=True)
        )
        self._origin = draft.corner[0] - left, draft.corner[1] - top
        rows = (*[ROCK] * top, *(ROCK * left + row for row in draft.adventure.rows)) or (ROCK,)
        setup = Setup(self._rules, replace(draft.adventure, rows=rows), self._party, draft.stock)
        setup.grid.stairs = setup.grid.stairs or [(0, 0)]  # where the game's camera starts
        drawn = {(x, y) for y, row in enumerate(rows) for x, s in enumerate(row) if s != ROCK}
        (chart := Chart(setup)).show(drawn, drawn, setup.grid.doors, True)
        (view := MapView(chart, self._cast, before)).settle()
        return setup, view

    def _people(self, draft: Draft) -> None:
        world: World[Any] = World({}, dict(self._setup.grid.doors))
        notes: dict[int, str] = {}
        for number, entry in enumerate(draft.entries):
            if entry.square:
                piece = world.pieces[number] = piece_for(self._rules, draft, entry.thing).copy()
                x, y = draft.on_paper(entry.square)
                piece.id, piece.known = number, True
                piece.at = x - self._origin[0], y - self._origin[1]
                notes |= {number: f"{entry.thing.party}+"} if entry.thing.party > 1 else {}
        self._cast.actors.clear()  # numbers shift, so nobody is who they were
        self._cast.show(Here(self._setup, world), True)
        self._marks = Marks(notes=notes)

    def figure_at(self, point: Point) -> Square | None:
        """The square of the figure that shows at a point. A tall one covers the square behind."""
        number = self._standees.piece_at(point)
        if number is None or number not in self._cast.actors:
            return None
        x, y = self._cast.actors[number].square
        return x + self._origin[0], y + self._origin[1]

    def draw_floor(self, canvas: Canvas, lens: Lens, rect: FRect) -> None:
        """The caller clips it, and the figures, to `rect`."""
        self._map.draw(canvas, self._own(lens), rect, self._marks, self._app.sway)
        # Only black is darker than the paper, so it shows where there is nothing else.
        (width, height), place = lens.pixels(canvas), pixels_of(canvas, rect)
        size = place.w + 2 * width, place.h + 2 * height
        paper = canvas.keep(("paper", size), lambda: _paper(canvas.surface, size, width, height))
        corner = lens.corner(canvas, lens.square(rect.topleft))
        canvas.surface.blit(paper, corner, special_flags=pygame.BLEND_RGB_MAX)

    def draw_figures(self, canvas: Canvas, lens: Lens, rect: FRect) -> None:
        lens, standees, clock = self._own(lens), self._standees, self._app.sway
        actors = self._cast.within(lens.window(rect).inflate(2, 4).move(0, 1))
        actors.sort(key=lambda actor: (not actor.guise.build.flat, actor.place.y))
        standees.begin()
        if lens.distant and len(actors) > MOST_FIGURES:
            draw_counters(canvas, lens, actors)
            return
        for actor in actors:
            alpha = 0.8 if actor.piece.hidden else 1
            standees.draw_base(canvas, lens, actor, False, alpha)
            standees.draw_figure(canvas, lens, actor, False, alpha, clock)
        if lens.tile > 25:
            crowd = {actor.square for actor in actors if actor.creature}
            for actor in actors:
                labels.draw_tags(canvas, lens, actor, self._marks, crowd, clock)

    def _own(self, lens: Lens) -> Lens:
        return Lens(lens.point(self._origin), lens.tile, lens.row)


def _stonework(draft: Draft) -> object:
    adventure = draft.adventure
    dark = {number for number, room in adventure.rooms.items() if room.dark}
    return adventure.rows, draft.corner, adventure.theme, dark


def _paper(like: Surface, size: tuple[int, int], width: int, height: int) -> Surface:
    paper = Surface(size, 0, like)
    paper.fill(PAPER_BLACK)
    for x in range(0, size[0], width):
        paper.fill(RULING, (x, 0, 1, size[1]))
    for y in range(0, size[1], height):
        paper.fill(RULING, (0, y, size[0], 1))
    return paper
