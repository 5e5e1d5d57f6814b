"""What a move would do, and its exact odds, before it is made."""

from collections.abc import Sequence

from pygame import FRect

from assets.theme import GOLD, GREEN, HEART, MUTED, NIGHT, PAPER, WHITE
from game.client.dungeon.play.layout import MAP
from game.client.dungeon.play.moves import Move
from game.client.dungeon.play.odds_text import percent
from game.client.ui.draw.canvas import LEFT, RIGHT, Canvas
from game.client.ui.draw.colours import PLUM, lighter
from game.client.ui.draw.lettering import leading, wrapped
from rules.dungeon.play.odds import Chance

WIDTH, SIZE, LEADING, TALLEST_TEXT = 360, 16, 19, 230
ROOM = WIDTH - 24
LEGEND = 18  # the largest size of the odds' letters; any more would hide the fight
TONES = {"good": GREEN, "plain": MUTED, "bad": HEART}
SIGNS = {"good": "tick", "plain": "minus", "bad": "cross"}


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


def draw_forecast(
    canvas: Canvas, title: str, move: Move, chances: Sequence[Chance], bottom: float, left: bool
) -> FRect | None:
    """Returns the rect that it drew in, or None if there was nothing to say."""
    text, alerts = _lines(move)
    if not (text or alerts or chances):
        return None
    rect = place(move, chances, bottom, left)
    canvas.box(rect, NIGHT, 12, PLUM)
    x, y = rect.x + 12, rect.y + 10 + _step() / 2
    canvas.text(title, (x, y), 19, GOLD, "Bold", LEFT, ROOM)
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
