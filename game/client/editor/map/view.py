"""A draft drawn as the referee will see it in play, on squared paper."""

from typing import Any

import pygame
from msgspec.structs import replace
from pygame import FRect, Surface

from assets.theme import DUSK, NIGHT, mix
from game.client.dungeon.board.backdrop.map_view import MapView
from game.client.dungeon.board.camera import Lens
from game.client.dungeon.board.figures import labels
from game.client.dungeon.board.figures.painter import FigurePainter, draw_counters
from game.client.dungeon.board.figures.state import Figure, Figures
from game.client.dungeon.board.known_map import KnownMap
from game.client.dungeon.board.marks import Marks
from game.client.editor.map.overlay import Overlay
from game.client.editor.pieces import piece_for
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import darker
from game.client.ui.draw.raster import Point
from game.client.window.app import App
from rules.core.dice import Dice
from rules.dungeon.bots.simulation import sample_party
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import MAX_SIDE, ROCK, Square
from rules.dungeon.model.state import World
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import Setup
from rules.dungeon.play.world_view import WorldView

SPARE = 24  # squares of blank paper above and to the left
MOST_FIGURES = 100  # from afar, more than these are drawn as counters
PAPER_BLACK, RULING = mix(NIGHT, "#000000", 0.3), darker(DUSK, 0.55)


class DraftView:
    """Its methods take lenses and squares in the draft's own coordinates.

    Cracks and torches follow from a square's place on the map. So the map is drawn with a fixed
    margin, or they would all change whenever it grew to the left.
    """

    def __init__(self, app: App, rules: Ruleset[Any], draft: Draft) -> None:
        self._app, self._rules, self._painter = app, rules, FigurePainter(app)
        self._party = sample_party(rules, library.shipped(rules), Dice(0), 1)
        self._origin = draft.corner[0] + 1, draft.corner[1] + 1
        self._draft = draft
        self._figures, self._marks = Figures(mapless=False), Marks()
        self._setup, self._map = self._new_map(draft, None)
        self._place_figures(draft)

    def show(self, draft: Draft) -> None:
        before, self._draft = self._draft, draft
        if draft.without_text != before.without_text:
            if _map_state(draft) != _map_state(before):
                self._setup, self._map = self._new_map(draft, self._map)
            self._place_figures(draft)

    def _new_map(self, draft: Draft, before: MapView | None) -> tuple[Setup[Any], MapView]:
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
        (known := KnownMap(setup)).show(drawn, drawn, setup.grid.doors, True)
        (view := MapView(known, self._figures, before)).settle()
        return setup, view

    def _place_figures(self, draft: Draft) -> None:
        world: World[Any] = World({}, dict(self._setup.grid.doors))
        notes: dict[int, str] = {}
        for number, entry in enumerate(draft.entries):
            if entry.square:
                piece = world.pieces[number] = piece_for(self._rules, draft, entry.thing).copy()
                x, y = draft.on_paper(entry.square)
                piece.id, piece.known, piece.gone = number, True, ""
                piece.at = x - self._origin[0], y - self._origin[1]
                words = [f"{entry.thing.party}+"] * (entry.thing.party > 1)
                words += ["later"] * entry.thing.later + ["disguised"] * bool(entry.thing.disguise)
                if words:
                    notes[number] = ", ".join(words)
        self._figures.by_id.clear()  # an edit may renumber the pieces
        self._figures.show(WorldView(self._setup, world), True)
        self._marks = Marks(notes=notes)

    def figure_at(self, point: Point) -> Square | None:
        """The square of the figure that shows at a point. A tall one covers the square behind."""
        number = self._painter.piece_at(point)
        if number is None or number not in self._figures.by_id:
            return None
        x, y = self._figures.by_id[number].square
        return x + self._origin[0], y + self._origin[1]

    def draw(self, canvas: Canvas, lens: Lens, rect: FRect, overlay: Overlay | None = None) -> None:
        clip = canvas.surface.get_clip()
        canvas.surface.set_clip(clip.clip(canvas.pixel_rect(rect)))
        self._draw_floor(canvas, lens, rect)
        if overlay:
            overlay.draw_under(canvas, lens)
        self._draw_figures(canvas, lens, rect)
        if overlay:
            overlay.draw_over(canvas, lens)
        canvas.surface.set_clip(clip)

    def _draw_floor(self, canvas: Canvas, lens: Lens, rect: FRect) -> None:
        self._map.draw(canvas, self._own(lens), rect, self._app.idle_clock)
        # Only black is darker than the paper, so it shows where there is nothing else.
        (width, height), place = lens.pixels(canvas), canvas.pixel_rect(rect)
        size = place.w + 2 * width, place.h + 2 * height
        paper = canvas.cached(("paper", size), lambda: _paper(canvas.surface, size, width, height))
        corner = lens.corner(canvas, lens.square(rect.topleft))
        canvas.surface.blit(paper, corner, special_flags=pygame.BLEND_RGB_MAX)

    def _draw_figures(self, canvas: Canvas, lens: Lens, rect: FRect) -> None:
        lens, painter, clock = self._own(lens), self._painter, self._app.idle_clock
        figures = self._figures.within(lens.window(rect).inflate(2, 4).move(0, 1))
        figures.sort(key=Figure.depth)
        painter.begin(figures)
        if lens.distant and len(figures) > MOST_FIGURES:
            draw_counters(canvas, lens, figures)
            return
        for figure in figures:
            alpha = 0.8 if figure.piece.hidden else 1
            painter.draw_base(canvas, lens, figure, None, alpha)
            painter.draw_figure(canvas, lens, figure, None, alpha, clock)
        if lens.tile > 25:
            crowd = {figure.square for figure in figures if figure.creature}
            for figure in figures:
                labels.draw_tags(canvas, lens, figure, self._marks, crowd, clock)
                if figure.piece.hidden:
                    labels.draw_secret(canvas, lens, figure)

    def _own(self, lens: Lens) -> Lens:
        return Lens(lens.point(self._origin), lens.tile, lens.row)


def _map_state(draft: Draft) -> object:
    adventure = draft.adventure
    rooms = {(n, r.dark, r.theme) for n, r in adventure.rooms.items() if r.dark or r.theme}
    return adventure.rows, draft.corner, adventure.theme, rooms


def _paper(like: Surface, size: tuple[int, int], width: int, height: int) -> Surface:
    paper = Surface(size, 0, like)
    paper.fill(PAPER_BLACK)
    for x in range(0, size[0], width):
        paper.fill(RULING, (x, 0, 1, size[1]))
    for y in range(0, size[1], height):
        paper.fill(RULING, (0, y, size[0], 1))
    return paper
