"""When and where the forecast of a move is shown."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.client.dungeon.play.director import Screen
from game.client.dungeon.play.moves import Move
from game.client.dungeon.play.pacing import Panels
from game.client.dungeon.play.panels import forecast
from game.client.dungeon.play.view import Spot, View
from game.client.ui.canvas import Canvas
from rules.dungeon.odds import Chance

if TYPE_CHECKING:
    from game.client.dungeon.play.scene import DelveScene

WAITS = 0.12  # seconds, for its odds, so that it seldom has to grow


class Forecaster:
    def __init__(self, scene: "DelveScene", panels: Panels) -> None:
        self._scene, self._panels = scene, panels
        self.place: FRect | None = None  # where it last went
        self._move: Move | None = None
        self._since = 0.0

    def in_the_way(self, screen: Screen, spot: Spot | None, move: Move | None) -> bool:
        """Whether it would cover what it is about, and should swap with the dice."""
        if not move:
            return False
        scene, target = self._scene, screen.view.piece(move.target)
        square = target.at if target else spot.square if spot and move.area else None
        usual = forecast.place(move, scene.moves.odds(move), scene.mode.top).inflate(50, 40)
        return square is not None and usual.collidepoint(screen.board.point_of(square))

    def paint(self, canvas: Canvas, view: View, move: Move | None, left: bool) -> None:
        moves, clock, self.place = self._scene.moves, self._scene.app.clock, None
        if move != self._move:
            self._move, self._since = move, clock
        chances = moves.odds(move) if move else []
        if not move or not (moves.counted(move) or clock > self._since + WAITS):
            self._panels.clear("forecast")
            return

        def paint(canvas: Canvas) -> None:
            self.place = self.draw(canvas, view, move, chances, left)

        self._panels.draw(canvas, "forecast", (move.title, move.text, move.target, *chances), paint)

    def draw(
        self, canvas: Canvas, view: View, move: Move, chances: list[Chance], left: bool = False
    ) -> FRect | None:
        target, bottom = view.piece(move.target), self._scene.mode.top
        joint = " →" if ":" in move.title else ":"
        named = f"{joint} {target.name}" if target and target.name not in move.title else ""
        return forecast.draw_forecast(canvas, move.title + named, move, chances, bottom, left)
