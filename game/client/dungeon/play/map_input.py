"""Pointing at the map and moving about it, with the mouse or with the keyboard's cursor."""

from functools import partial
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Event, Vector2

from game.client.dungeon.play.layout import MAP, MINIMAP, WIDE_BAR, ZOOM
from game.client.dungeon.play.modes.mode import MoveButton
from game.client.dungeon.play.moves import Move
from game.client.dungeon.play.view import Spot
from game.client.ui.draw.layout import grid
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.text_field import ENTER
from game.client.window.app import ARROWS
from rules.dungeon.model.state import Piece

if TYPE_CHECKING:
    from game.client.dungeon.play.scene import DelveScene

CLICK_SLOP = 8  # how far the mouse may move in a click, in stage units
SCROLL_SPEED = 700  # stage units to a second
SCROLL_KEYS = {pygame.K_w: (0, -1), pygame.K_a: (-1, 0), pygame.K_s: (0, 1), pygame.K_d: (1, 0)}
ZOOM_IN = (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS, pygame.K_PAGEUP)
ZOOM_OUT = (pygame.K_MINUS, pygame.K_KP_MINUS, pygame.K_PAGEDOWN)


class MapInput:
    def __init__(self, scene: "DelveScene") -> None:
        self._scene, self._app, self._board = scene, scene.app, scene.director.board
        self.cursor: Spot | None = None
        self.by_mouse = False  # whether the mouse has moved since the last key
        self._pressed: Point | None = None
        self._dragging = False
        self._held: set[int] = set()
        self.last_piece: int | None = None  # pointed at since the last move

    @property
    def moving(self) -> bool:
        return self._dragging or bool(self._held)

    def spot(self) -> Spot | None:
        """What the keyboard's cursor is on, or else what the mouse is on."""
        if self.cursor or not self.by_mouse or self._dragging:
            return self.cursor
        return self._spot_at(self._app.pointer)

    def _spot_at(self, at: Point) -> Spot | None:
        scene = self._scene
        if scene.teacher.tutor.covers(at):
            return None
        for piece, rect in scene.painter.card_places():
            if rect.collidepoint(at):
                return Spot(piece.id, piece.at)
        under_a_note = any(rect.collidepoint(at) for rect in scene.painter.note_places())
        if not MAP.collidepoint(at) or under_a_note or at[1] > scene.mode.top:
            return None
        square = self._board.square_at(at)
        if there := scene.view.piece(self._board.piece_at(at)):
            return Spot(there.id, square if square in there.squares else there.at)
        return square and scene.view.spot_at(square)

    def preview(self, spot: Spot | None) -> Move | None:
        """The move that is pointed at, on a button or on the map."""
        scene, at = self._scene, self._app.pointer if self.by_mouse else None
        for widget in scene.mode.widgets():
            pointed = widget.id == scene.focus or (at and widget.rect.collidepoint(at))
            if pointed and isinstance(widget, MoveButton) and widget.move.title:
                return scene.mode.in_full(widget.move)
        return scene.mode.preview(spot)

    def examined(self, spot: Spot | None, move: Move | None) -> Piece[Any] | None:
        """The piece for the side panel: one pointed at, asked about, or a target."""
        view = self._scene.view
        foe = next((piece.id for piece in view.others if piece.fighting), None)
        aimed = move.target if move else None
        on_a_button = self._scene.focus or WIDE_BAR.collidepoint(self._app.pointer)
        question = self._scene.session.game.question(self._scene.session.state)
        pointed = spot and spot.piece, aimed if on_a_button else None
        likely = *pointed, question.about if question else None, self.last_piece, aimed, foe
        pieces = (view.piece(number) for number in likely)
        return next((p for p in pieces if p and (not p.gone or p.role == "hero")), None)

    def let_go(self) -> None:
        """End any drag or held key, whose release may have gone to another scene."""
        self._pressed, self._dragging = None, False
        self._held.clear()

    def update(self, seconds: float) -> None:
        if (spot := self.spot()) and spot.piece is not None:
            self.last_piece = spot.piece
        for key in self._held:
            self._board.scroll(*Vector2(SCROLL_KEYS[key]) * SCROLL_SPEED * seconds)

    def widgets(self) -> list[Widget]:
        closer, centre, further = grid(ZOOM, 1, 3, 4)
        zoom = self._board.zoom
        buttons: list[Widget] = [
            Button("zoom-in", closer, partial(zoom, 1), icon="plus", keys=ZOOM_IN),
            Button("find-party", centre, self.centre, icon="person", keys=(pygame.K_c,)),
            Button("zoom-out", further, partial(zoom, -1), icon="minus", keys=ZOOM_OUT),
        ]
        for button in buttons:
            button.enabled = bool(self._scene.view.world.seen)
        return buttons

    def centre(self) -> None:
        self._board.look_at(self._scene.view.walker.at)

    # The mouse

    def press(self, at: Point) -> None:
        """Start a click or a drag. Which it is shows when the mouse moves or is let go."""
        self._pressed, self._dragging = at, False
        self._look_by_minimap(at)

    def _look_by_minimap(self, at: Point) -> None:
        if MINIMAP.collidepoint(at) and (square := self._board.minimap_square_at(at)):
            self._board.look_at(square)
            self._scene.teacher.learn("look")

    def handle(self, event: Event) -> None:
        at = self._app.pointer
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.cursor, self.by_mouse = None, True
        if event.type == pygame.KEYDOWN:
            self.by_mouse = False
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.let_go()
        elif event.type == pygame.MOUSEMOTION and self._pressed:
            self._drag(self._pressed, at)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._scene.right_click(self._spot_at(at))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            clicked = self._pressed and not self._dragging
            self._pressed, self._dragging = None, False
            if clicked and (spot := self._spot_at(at)):
                self._scene.mode.click(spot)

    def _drag(self, start: Point, at: Point) -> None:
        moved = Vector2(at) - start
        if MINIMAP.collidepoint(start) and not self._dragging:
            self._look_by_minimap(at)
        elif self._dragging or (moved.length() > CLICK_SLOP and MAP.collidepoint(start)):
            self._pressed, self._dragging = at, True
            self._board.scroll(-moved.x, -moved.y)
            self._scene.teacher.learn("look")

    def wheel(self, steps: int) -> None:
        if MAP.collidepoint(self._app.pointer):
            self._board.zoom(-steps, self._app.pointer)

    # The keyboard

    def on_key(self, key: int) -> bool:
        scene, view = self._scene, self._scene.view
        on_the_map = not scene.focus and view.world.begun
        if key in SCROLL_KEYS:
            self._held.add(key)
            scene.teacher.learn("look")
        elif key == pygame.K_n and (cursor_stops := scene.mode.cursor_stops()):
            after = cursor_stops.index(self.cursor) + 1 if self.cursor in cursor_stops else 0
            self._put(cursor_stops[after % len(cursor_stops)])
        elif key in ARROWS and on_the_map and not view.world_view.mapless and scene.mode.uses_map:
            (x, y), grid = (
                (self.cursor and self.cursor.square) or view.walker.at,
                view.world_view.grid,
            )
            x = max(0, min(grid.width - 1, x + int(ARROWS[key][0])))
            y = max(0, min(grid.height - 1, y + int(ARROWS[key][1])))
            self._put(view.spot_at((x, y)))
        elif key in (*ENTER, pygame.K_SPACE) and self.cursor and on_the_map:
            scene.mode.click(self.cursor)
        elif key == pygame.K_TAB:
            self.cursor = None
            return False
        else:
            return False
        return True

    def _put(self, spot: Spot) -> None:
        self.cursor, self._scene.focus = spot, None
        if spot.square:
            self._board.keep_in_view(spot.square)
