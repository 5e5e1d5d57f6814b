"""`Board`, through which a scene draws and animates a dungeon."""

import math
from typing import Any

import pygame
from pygame import FRect, Rect

from assets.dungeon_themes import theme_of
from game.client.dungeon.board.animation.animator import Animator
from game.client.dungeon.board.animation.effects import Effects
from game.client.dungeon.board.backdrop.base import Backdrop
from game.client.dungeon.board.backdrop.map_view import MapView
from game.client.dungeon.board.backdrop.tabletop import Tabletop
from game.client.dungeon.board.camera import ZOOMS
from game.client.dungeon.board.figure_layer import FigureLayer
from game.client.dungeon.board.figures.state import Figures
from game.client.dungeon.board.known_map import KnownMap
from game.client.dungeon.board.marks import Marks
from game.client.dungeon.board.minimap import Minimap
from game.client.ui.animation import motion
from game.client.ui.animation.timeline import Timeline
from game.client.ui.draw.canvas import STAGE, Canvas
from game.client.ui.draw.raster import Point
from game.client.window.app import App
from rules.dungeon.map.grid import Square
from rules.dungeon.model.events import Event
from rules.dungeon.model.state import World
from rules.dungeon.play.setup import Setup
from rules.dungeon.play.world_view import WorldView

FASTEST = 3  # sparks and the camera hurry no more than this, whatever the speed setting
SWING_SECONDS = 0.22


class Board:
    """Draws the map and the figures, and animates events. Points and rects are in stage units.

    For each event of an action call `animate`, and wait until the board is not `busy`; after the
    last, call `show`. A `quiet` board makes no sound.
    """

    def __init__(self, app: App, setup: Setup[Any], quiet: bool = False) -> None:
        self.marks = Marks()
        self._app, self._setup, self._quiet = app, setup, quiet
        self._known, self._figures = KnownMap(setup), Figures(setup.adventure.mapless)
        self._map = None if setup.adventure.mapless else MapView(self._known, self._figures)
        self._backdrop: Backdrop = self._map or Tabletop(theme_of("castle"), self._figures)
        self._minimap = Minimap(self._known, self._figures)
        self._layer = FigureLayer(app, self._figures, self._known)
        self._effects, self._timeline = Effects(self._backdrop.lens), Timeline()
        self._animator = Animator(
            self._figures, self._known, self._backdrop, self._effects, self._sound
        )
        self._shown: World[Any] | None = None
        self._rect = self._clear = FRect(STAGE)
        self._followed: tuple[int | None, Square | None] = (None, None)
        self._situation = (-1, False)  # a new room or a fight calls for a new view
        self._clock = 0.0
        self._drawn = self._skipping = False

    def show(self, world: World[Any], all_seeing: bool = False) -> None:
        """Show a world at once, with no animation. Does nothing if it is already shown."""
        if world is self._shown and all_seeing == self._known.all_seeing:
            return
        self.skip()
        if self._known.all_seeing and not all_seeing:
            self._effects.clear()
        before, self._shown = self._figures.walker, world
        # Until the party sets out, it has seen nothing at all: not even where it stands.
        standing = frozenset() if world.seen else frozenset(self._setup.grid.stairs[:1])
        floor = self._known.floor
        self._known.go_to(world.pieces[world.leader].at, world.visited)
        self._known.show(world.seen or standing, world.sight, world.doors, all_seeing)
        self._figures.show(WorldView(self._setup, world), all_seeing)
        walker = self._figures.walker
        situation = len(world.visited), world.fight is not None
        reframe, self._situation = situation != self._situation, situation
        if walker and (reframe or not before or before.square != walker.square):
            self._backdrop.watch(walker.square, whole_room=reframe)
        if self._map and not self._known.bounds.collidepoint(self._map.camera.centre):
            self._map.camera.look_at(walker.square if walker else self._known.bounds.center)
            self._map.camera.arrive()
        if not self._drawn or floor is not self._known.floor:
            self._backdrop.settle()

    def animate(self, event: Event, world_after: World[Any]) -> None:
        """Start one event's animation. `world_after` is the world once the whole action is done."""
        self.skip()
        self._shown = None
        self._skipping = self._app.pace == math.inf
        self._timeline.play(self._animator.script(event, WorldView(self._setup, world_after)))
        if self._skipping:
            self.skip()

    @property
    def busy(self) -> bool:
        """Whether the next event should wait."""
        return self._timeline.playing

    @property
    def moving(self) -> bool:
        """Whether anything is in motion or still to be painted, and needs the full frame rate."""
        return (
            self.busy or self._backdrop.moving or self._effects.moving or bool(self._figures.swings)
        )

    def skip(self) -> None:
        """Finish the animation that is under way."""
        self._skipping = True
        self._timeline.finish()
        self._skipping = False

    def update(self, seconds: float) -> None:
        """Let real seconds pass. It applies the speed setting itself."""
        self._clock = 0 if motion.reduced() else self._clock + seconds
        hurried, swings = seconds * min(self._app.pace, FASTEST), self._figures.swings
        self._timeline.advance(hurried)
        self._follow_marks()
        self._backdrop.update(hurried)
        self._effects.update(hurried)
        for door in list(swings):
            swings[door] += hurried / SWING_SECONDS
            if swings[door] >= 1:
                del swings[door]

    def draw(
        self, canvas: Canvas, rect: FRect, clear: FRect | None = None, live: bool = False
    ) -> None:
        """Fill `rect`. If panels cover some of it, `clear` is the part to keep the action in.

        A `live` board is drawn on every frame, and leaves some new squares to the next.
        """
        self._rect, self._clear = rect, clear or rect
        self._backdrop.fit(canvas, self._clear)
        if not self._drawn and (walker := self._figures.walker):
            # Only now is it known how much fits.
            self._backdrop.watch(walker.square)
            self._backdrop.settle()
        self._drawn = True
        lens, enlarged = self._map.camera.picture() if self._map else (self._backdrop.lens, 1.0)
        surface, clip = canvas.surface, canvas.surface.get_clip()
        surface.set_clip(clip.clip(canvas.pixel_rect(rect)))
        self._backdrop.draw(canvas, lens, rect, self._clock, live)
        window = lens.window(rect).inflate(2, 4).move(0, 1)
        self._layer.draw(canvas, lens, window, self.marks, self._clock)
        self._effects.draw(canvas, lens)
        if self._map and enlarged > 1:
            _enlarge(canvas, canvas.to_pixel(self._map.camera.pivot), enlarged)
        surface.set_clip(clip)

    def draw_minimap(self, canvas: Canvas, rect: FRect) -> None:
        """Draw the minimap, if there is a map."""
        if self._map:
            lens, clear = self._map.lens, self._clear
            view = FRect(lens.ground(clear.topleft), (clear.w / lens.tile, clear.h / lens.row))
            self._minimap.draw(canvas, rect, view)

    def square_at(self, point: Point) -> Square | None:
        """The square at a point, if any. With no map, only a figure has a square."""
        if not self._rect.collidepoint(point):
            return None
        if not self._map and (number := self.piece_at(point)) is not None:
            return self._figures.by_id[number].square
        return self._backdrop.square_at(point)

    def piece_at(self, point: Point) -> int | None:
        """The id of the piece that shows at a point, or else of one on the square there."""
        if not self._rect.collidepoint(point):
            return None
        square, number = self._backdrop.square_at(point), self._layer.painter.piece_at(point)
        there = list(filter(self._layer.shows, self._figures.at(square))) if square else []
        pictured = self._figures.by_id.get(number) if number is not None else None
        # The middle of a square is always its own piece's, even if a taller figure covers it.
        ground = self._backdrop.lens.ground(point)
        central = [
            each for each in there if not each.flat and each.ground.distance_to(ground) < 0.3
        ]
        for figure in (each for each in (*central, pictured, *there) if each and not each.outdated):
            # Where one may walk is never lost under a rug, or behind a tree.
            passable = figure.piece.fixture and (figure.flat or figure not in there)
            if not (passable and square in self.marks.reachable):
                return figure.piece.id
        return None

    def point_of(self, square: Square) -> Point:
        """The middle of a square."""
        return self._backdrop.lens.point(self._backdrop.ground_of(square))

    def minimap_square_at(self, point: Point) -> Square | None:
        return self._minimap.square_at(point)

    def scroll(self, dx: float, dy: float) -> None:
        """Move the view right and down, at once. For a drag, pass the opposite of its motion."""
        if self._map:
            self._map.camera.scroll(dx, dy)

    def zoom(self, steps: int, about: Point | None = None) -> None:
        """Zoom in, or out with steps below zero. What is at `about` stays there."""
        if self._map:
            self._map.camera.zoom(steps, about)

    def show_whole_map(self) -> None:
        """Zoom out to the whole map or, if that is too large, to the part round the party."""
        if self._map:
            self._map.camera.zoom_to_fit(self._known.bounds)
            if (walker := self._figures.walker) and not self._map.camera.level:
                self.keep_in_view(walker.square)

    def show_room(self, room: int) -> None:
        """Zoom until a room and its walls fill the view."""
        if self._map:
            first, *others = (Rect(square, (1, 1)) for square in self._setup.grid.areas[room])
            self._map.camera.zoom_to_fit(first.unionall(others).inflate(2, 2), len(ZOOMS) - 1)

    def look_at(self, square: Square) -> None:
        """Glide until a square is in the middle."""
        if self._map:
            self._map.camera.look_at(square)

    def keep_in_view(self, square: Square) -> None:
        """Glide no further than it takes to show a square well."""
        if self._map:
            self._map.camera.keep_in_view(square)

    def _follow_marks(self) -> None:
        going, cursor = self.marks.going, self.marks.cursor
        if going != self._followed[0] and going in self._figures.by_id:
            self._backdrop.watch(self._figures.by_id[going].square)
        if cursor != self._followed[1] and cursor:
            self.keep_in_view(cursor)
        self._followed = going, cursor

    def _sound(self, name: str) -> None:
        if not (self._quiet or self._skipping):
            self._app.sound.play(name)


def _enlarge(canvas: Canvas, about: Point, times: float) -> None:
    """Enlarge what lies within the surface's clip."""
    surface = canvas.surface
    whole = surface.get_clip()
    x, y = (
        pivot + (edge - pivot) / times for pivot, edge in zip(about, whole.topleft, strict=True)
    )
    if part := Rect(round(x), round(y), whole.w / times, whole.h / times).clamp(whole):
        copied = surface.subsurface(part).copy()
        pygame.transform.scale(copied, whole.size, surface.subsurface(whole))
