"""What a move would do, and its exact odds, before it is made."""

from collections.abc import Sequence

from pygame import FRect

from assets.theme import GOLD, GREEN, HEART, MUTED, NIGHT, PAPER
from game.client.dungeon.play.chances import percent
from game.client.dungeon.play.layout import MAP
from game.client.dungeon.play.moves import Move
from game.client.ui.canvas import LEFT, RIGHT, Canvas
from game.client.ui.colours import PLUM, darker, lighter
from game.client.ui.reading import wrapped
from rules.dungeon.odds import Chance

WIDTH, SIZE, LEADING, MOST_LINES = 360, 16, 19, 12
ROOM = WIDTH - 24
TONES = {"good": GREEN, "plain": MUTED, "bad": HEART}


def _colours(chances: Sequence[Chance]) -> list[str]:
    """Neighbours of one tone differ in shade."""
    return [
        (lighter if n % 2 else darker)(TONES[chance.tone], 0.3 if n % 2 else 0)
        if sum(other.tone == chance.tone for other in chances) > 1
        else TONES[chance.tone]
        for n, chance in enumerate(chances)
    ]


def _lines(move: Move) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Of what it does, and of what is against it."""
    text = wrapped(move.text, SIZE, "Regular", ROOM) if move.text else ()
    if len(text) > MOST_LINES:
        text = (*text[: MOST_LINES - 1], f"{text[MOST_LINES - 1]}…")
    alert = move.refusal or move.warning
    return text, wrapped(alert, SIZE, "Bold", ROOM) if alert else ()


def _across(chances: Sequence[Chance]) -> int:
    return 1 if any(len(chance.label) > 17 for chance in chances) else 2


def place(move: Move, chances: Sequence[Chance], bottom: float, left: bool = False) -> FRect:
    legend = 24 + LEADING * -(-len(chances) // _across(chances)) if chances else 0
    height = 42 + LEADING * sum(map(len, _lines(move))) + legend
    return FRect(MAP.x + 6 if left else MAP.right - 6 - WIDTH, bottom - 6 - height, WIDTH, height)


def draw_forecast(
    canvas: Canvas, title: str, move: Move, chances: Sequence[Chance], bottom: float, left: bool
) -> None:
    text, alerts = _lines(move)
    if not (text or alerts or chances):
        return
    rect = place(move, chances, bottom, left)
    canvas.box(rect, NIGHT, 12, PLUM)
    x, y = rect.x + 12, rect.y + 19
    canvas.text(title, (x, y), 19, GOLD, "Bold", LEFT, ROOM)
    y += 23
    for line in text:
        canvas.text(line, (x, y), SIZE, PAPER, "Regular", LEFT, ROOM + 8)
        y += LEADING
    for line in alerts:
        canvas.text(line, (x, y), SIZE, lighter(HEART, 0.45), "Bold", LEFT, ROOM + 8)
        y += LEADING
    if chances:
        _draw_odds(canvas, chances, FRect(x, y - 5, ROOM, 16), _across(chances))


def _draw_odds(canvas: Canvas, chances: Sequence[Chance], bar: FRect, across: int) -> None:
    start, width = bar.x, (bar.w + 14) / across
    for n, (chance, colour) in enumerate(zip(chances, _colours(chances), strict=True)):
        length = bar.w * float(chance.share)
        canvas.fill(bar.move_to(x=start, w=max(1, length - 1)), colour)
        start += length
        x, y = bar.x + n % across * width, bar.bottom + 13 + n // across * LEADING
        canvas.icon("dot", (x + 6, y), 12, colour)
        canvas.text(percent(chance.share), (x + 54, y), SIZE, PAPER, "Bold", RIGHT)
        canvas.text(chance.label, (x + 60, y), 15, PAPER, "Regular", LEFT, width - 68)
