"""The danger meter on the screen."""

from pygame import FRect

from assets.theme import PAPER
from game.client.lab.dungeon.meter import DangerMeter
from game.client.lab.meter import BAD, GOOD, draw_scale
from game.client.ui.draw.canvas import LEFT, RIGHT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM
from game.client.ui.widgets.badges import draw_bar
from rules.dungeon.bots.danger import FIGHTS, MATCHUPS, RANKS, Score, rank

PLACE = FRect(20, 424, 300, 282)
_INNER = PLACE.inflate(-28, -16)
_MIDDLE = list(RANKS)[len(RANKS) // 2]
_BAND = 2 / len(RANKS), 3 / len(RANKS)


def _reading(danger: float) -> float:
    """Where the needle stands. Each rank has an equal stretch of the scale."""
    edges, at = [*RANKS.values(), 1.0], list(RANKS).index(rank(danger))
    return (at + (danger - edges[at]) / (edges[at + 1] - edges[at])) / len(RANKS)


def draw_meter(canvas: Canvas, meter: DangerMeter) -> None:
    inner, danger = _INNER, meter.danger
    word = "Trying it out…" if danger is None else rank(danger)
    colour = HAZE if danger is None else GOOD if word == _MIDDLE else PAPER
    canvas.box(PLACE, PANEL, 18, PLUM if danger is None else colour, 2)
    canvas.text(word, (inner.x, inner.y + 20), 26, colour, "BlackItalic", LEFT, inner.w)
    bar, words = FRect(inner.x, inner.y + 52, inner.w, 16), ("pushover", "worthy", "deadly")
    needle = 0.5 if danger is None else _reading(danger)
    draw_scale(canvas, bar, words, _BAND, needle, danger is not None)
    notes = FRect(inner.x, inner.y + 102, inner.w, inner.h - 102)
    if meter.fault:
        canvas.paragraph(f"The fights could not be played: {meter.fault}", notes, 16, BAD)
        return
    for n, matchup in enumerate(MATCHUPS):
        line = FRect(notes.x, notes.y + 44 * n, notes.w, 40)
        _draw_matchup(canvas, line, matchup.name, meter.results.get(n))
    foot = FRect(notes.x, notes.bottom - 24, notes.w, 20)
    if danger is None:
        draw_bar(canvas, foot.inflate(0, -8), meter.progress)
    else:
        caption = f"Heroes’ wins, in {FIGHTS} fights by bots"
        canvas.text(caption, foot.center, 15, HAZE, "Regular", room=foot.w)


def _draw_matchup(canvas: Canvas, line: FRect, name: str, score: Score | None) -> None:
    """A dot for each win, and a cross for each loss."""
    canvas.text(name, (line.x, line.y + 11), 17, PAPER, "SemiBold", LEFT, line.w - 90)
    won = f"{score.won} won" if score else "…"
    canvas.text(won, (line.right, line.y + 11), 17, PAPER, "Bold", RIGHT, 84)
    for n in range(FIGHTS):
        at = line.x + (n + 0.5) * line.w / FIGHTS, line.y + 31
        if not score:
            canvas.icon("dot", at, 5, PLUM)
        else:
            canvas.icon(*(("dot", at, 11, GOOD) if n < score.won else ("cross", at, 11, BAD)))
