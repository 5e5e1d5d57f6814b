"""What a move would do, and its exact odds, before it is made."""

from collections.abc import Callable, Sequence

from pygame import FRect

from assets.theme import GOLD, GREEN, HEART, MUTED, NIGHT, PAPER, WHITE
from game.client.dungeon.play.director import Display
from game.client.dungeon.play.layout import MAP
from game.client.dungeon.play.moves import Move, Moves
from game.client.dungeon.play.odds_text import percent
from game.client.dungeon.play.view import ShownState, Spot
from game.client.ui.draw.canvas import LEFT, RIGHT, Canvas
from game.client.ui.draw.colours import PLUM, lighter
from game.client.ui.draw.lettering import leading, wrapped
from game.client.window.app import App
from rules.dungeon.delve.odds import Chance

WIDTH, SIZE, LEADING, TALLEST_TEXT = 360, 16, 19, 230
ROOM = WIDTH - 24
LEGEND = 18  # the largest size of the odds' letters; any more would hide the fight
TONES = {"good": GREEN, "plain": MUTED, "bad": HEART}
SIGNS = {"good": "tick", "plain": "minus", "bad": "cross"}
PLAYS_A_FRAME = 30  # how many outcomes of a deed a live frame plays out, to count its odds
WAIT_SECONDS = 0.12  # a forecast waits this long for its odds, so that it seldom grows once shown


def _step() -> float:
    return leading(SIZE, LEADING)


def _lines(move: Move) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The wrapped lines of a move's text, and those of its refusal or warning."""
    text = wrapped(move.text, SIZE, "Regular", ROOM) if move.text else ()
    if len(text) > (most := int(TALLEST_TEXT // _step())):
        text = (*text[: most - 1], f"{text[most - 1]}…")
    alert = move.refusal or move.warning
    return text, wrapped(alert, SIZE, "Bold", ROOM) if alert else ()


def _across(chances: Sequence[Chance]) -> int:
    return 1 if any(len(chance.label) > 17 for chance in chances) else 2


def place(move: Move, chances: Sequence[Chance], bottom: float, left: bool = False) -> FRect:
    legend = 24 + LEADING * -(-len(chances) // _across(chances)) if chances else 0
    height = 23 + _step() + _step() * sum(map(len, _lines(move))) + legend
    return FRect(MAP.x + 6 if left else MAP.right - 6 - WIDTH, bottom - 6 - height, WIDTH, height)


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
        usual = place(move, chances, self._bottom()).inflate(50, 40)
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
        """Returns the rect that it drew in, or None if there was nothing to say."""
        text, alerts = _lines(move)
        if not (text or alerts or chances):
            return None
        rect = place(move, chances, self._bottom(), left)
        canvas.box(rect, NIGHT, 12, PLUM)
        x, y = rect.x + 12, rect.y + 10 + _step() / 2
        target, joint = view.piece(move.target), " →" if ":" in move.title else ":"
        named = f"{joint} {target.name}" if target and target.name not in move.title else ""
        canvas.text(move.title + named, (x, y), 19, GOLD, "Bold", LEFT, ROOM)
        y += _step() + 4
        for line in text:
            canvas.text(line, (x, y), SIZE, PAPER, "Regular", LEFT, ROOM + 8)
            y += _step()
        for line in alerts:
            canvas.text(line, (x, y), SIZE, lighter(HEART, 0.45), "Bold", LEFT, ROOM + 8)
            y += _step()
        if chances:
            _draw_odds(canvas, chances, FRect(x, y + 4 - _step() / 2, ROOM, 16), _across(chances))
        return rect


def _draw_odds(canvas: Canvas, chances: Sequence[Chance], bar: FRect, across: int) -> None:
    start, width, figure = bar.x, (bar.w + 14) / across, 54
    for n, chance in enumerate(chances):
        colour = TONES[chance.tone]
        if n % 2 and sum(other.tone == chance.tone for other in chances) > 1:
            colour = lighter(colour, 0.3)  # to tell it from a neighbour of the same tone
        part, sign = bar.move_to(x=start, w=bar.w * float(chance.share)), SIGNS[chance.tone]
        canvas.fill(part.move_to(w=max(1, part.w - 2)), colour)
        if part.w > 16:
            canvas.icon(sign, (part.centerx - 1, part.centery), 12, WHITE)
        start = part.right
        x, y = bar.x + n % across * width, bar.bottom + 4 + (n // across + 0.5) * LEADING
        canvas.icon(sign, (x + 6, y), 14, lighter(colour, 0.3))
        canvas.text(percent(chance.share), (x + figure, y), SIZE, PAPER, "Bold", RIGHT, 40, LEGEND)
        at, room = (x + figure + 6, y), width - figure - 12
        canvas.text(chance.label, at, 15, PAPER, "Regular", LEFT, room, LEGEND)
