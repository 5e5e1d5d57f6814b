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

WIDTH, SIZE, LEADING, MOST_LINES = 350, 16, 19, 12
TONES = {"good": GREEN, "plain": MUTED, "bad": HEART}


def _colours(chances: Sequence[Chance]) -> list[str]:
    """Neighbours of one tone differ in shade."""
    return [
        (lighter if n % 2 else darker)(TONES[chance.tone], 0.3 if n % 2 else 0)
        if sum(other.tone == chance.tone for other in chances) > 1
        else TONES[chance.tone]
        for n, chance in enumerate(chances)
    ]


def draw_forecast(
    canvas: Canvas, title: str, move: Move, chances: Sequence[Chance], bottom: float, left: bool
) -> None:
    room = WIDTH - 24
    text = wrapped(move.text, SIZE, "Regular", room) if move.text else ()
    alert = move.refusal or move.warning
    alerts = wrapped(alert, SIZE, "Bold", room) if alert else ()
    if not (text or alerts or chances):
        return
    if len(text) > MOST_LINES:
        text = (*text[: MOST_LINES - 1], f"{text[MOST_LINES - 1]}…")
    across = 1 if any(len(chance.label) > 15 for chance in chances) else 2
    legend = 24 + LEADING * -(-len(chances) // across) if chances else 0
    rect = FRect(0, 0, WIDTH, 42 + LEADING * (len(text) + len(alerts)) + legend)
    rect.bottom = bottom - 6
    rect.x = MAP.x + 6 if left else MAP.right - 6 - WIDTH
    canvas.box(rect, NIGHT, 12, PLUM)
    x, y = rect.x + 12, rect.y + 19
    canvas.text(title, (x, y), 19, GOLD, "Bold", LEFT, room)
    y += 23
    for line in text:
        canvas.text(line, (x, y), SIZE, PAPER, "Regular", LEFT, room + 8)
        y += LEADING
    for line in alerts:
        canvas.text(line, (x, y), SIZE, lighter(HEART, 0.45), "Bold", LEFT, room + 8)
        y += LEADING
    if chances:
        _draw_odds(canvas, chances, FRect(x, y - 5, room, 16), across)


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
