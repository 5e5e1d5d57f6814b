"""When and where the forecast of a move is shown."""

from collections.abc import Callable

from pygame import FRect

from game.client.dungeon.play.director import Display
from game.client.dungeon.play.moves import Move, Moves
from game.client.dungeon.play.panels import forecast
from game.client.dungeon.play.view import ShownState, Spot
from game.client.ui.draw.canvas import Canvas
from game.client.window.app import App
from rules.dungeon.play.odds import Chance

PLAYS_A_FRAME = 30  # how many outcomes of a deed a live frame plays out, to count its odds
WAIT_SECONDS = 0.12  # a forecast waits this long for its odds, so that it seldom grows once shown


class Forecaster:
    """`bottom` gives the y that a forecast must stay above."""

    def __init__(self, app: App, bottom: Callable[[], float]) -> None:
        self._app, self._bottom = app, bottom
        self.place: FRect | None = None  # where it last went
        self._move: Move | None = None
        self._since = 0.0

    def odds(self, moves: Moves, move: Move) -> list[Chance] | None:
        """The move's odds, or None until they are counted. Each live frame counts some more."""
        return moves.odds(move, PLAYS_A_FRAME if self._app.live else None)

    def in_the_way(
        self, display: Display, spot: Spot | None, move: Move | None, chances: list[Chance]
    ) -> bool:
        """Whether the forecast would cover its target, and should swap sides with the dice."""
        if not move:
            return False
        target = display.view.piece(move.target)
        square = target.at if target else spot.square if spot and move.area else None
        usual = forecast.place(move, chances, self._bottom()).inflate(50, 40)
        return square is not None and usual.collidepoint(display.board.point_of(square))

    def paint(
        self,
        canvas: Canvas,
        view: ShownState,
        move: Move | None,
        chances: list[Chance] | None,
        left: bool,
    ) -> None:
        clock, self.place = self._app.clock, None
        if move != self._move:
            self._move, self._since = move, clock
        if move and (chances is not None or clock > self._since + WAIT_SECONDS):
            self.place = self.draw(canvas, view, move, chances or [], left)

    def draw(
        self,
        canvas: Canvas,
        view: ShownState,
        move: Move,
        chances: list[Chance],
        left: bool = False,
    ) -> FRect | None:
        target, bottom = view.piece(move.target), self._bottom()
        joint = " →" if ":" in move.title else ":"
        named = f"{joint} {target.name}" if target and target.name not in move.title else ""
        return forecast.draw_forecast(canvas, move.title + named, move, chances, bottom, left)
