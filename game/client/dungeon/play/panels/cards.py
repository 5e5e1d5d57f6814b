"""A card for each of the party and, with no map, for each foe."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from pygame import FRect

from assets.theme import DUSK, GOLD, GREEN, HEART, INK, MUTED, NIGHT, PAPER, WHITE, Weight
from game.client.dungeon.play.view import ShownState, colour_of
from game.client.ui.draw.canvas import LEFT, RIGHT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, darker, lighter
from game.client.ui.draw.lettering import SMALLEST_SHARE, font, grown, leading, printable, wrapped
from game.client.ui.widgets.badges import draw_seat
from game.client.window.app import App
from rules.dungeon.model.descriptions import Gauge
from rules.dungeon.model.state import Piece

GAP, TALLEST, SMALL, SMALLEST = 5, 142, 52, 26
SIZE, LEAST = 14, 12  # of small print, and of any
LOW, HALF, AMBER = 0.2, 0.5, "#c98212"
JOINING = ("the", "of", "a", "and")  # no shortened name ends with one


def gauge_height() -> float:
    return leading(SIZE, 19)


def chip_height() -> float:
    return leading(SIZE, 21) + 2 * (grown(SIZE) > SIZE)


def places(pieces: Sequence[Piece[Any]], area: FRect) -> list[tuple[Piece[Any], FRect]]:
    """Where each piece's card goes. Heroes get large ones, and any that do not fit are left out."""
    heroes = sum(piece.role == "hero" for piece in pieces)
    others = len(pieces) - heroes
    small = max(SMALLEST, min(SMALL, (area.h - heroes * 76) / max(1, others) - GAP))
    tallest = TALLEST * grown(SIZE) / SIZE
    tall = max(71, min(tallest, (area.h + GAP - others * (small + GAP)) / max(1, heroes) - GAP))
    y, laid = area.y, []
    for piece in pieces:
        height = tall if piece.role == "hero" else small
        if y + height <= area.bottom + 1:
            laid.append((piece, FRect(area.x, y, area.w, height)))
        y += height + GAP
    return laid


def draw_gauge(canvas: Canvas, gauge: Gauge, line: FRect, first: bool) -> None:
    share = max(0, min(1, gauge.value / gauge.most)) if gauge.most > 0 else 0
    bar = line.move_to(h=gauge_height() - 2)
    canvas.box(bar, NIGHT, 6)
    if share:
        colour = PLUM if not first else GREEN if share >= HALF else AMBER if share >= LOW else HEART
        if gauge.words and share < 1:
            colour = AMBER if share >= HALF else HEART
        filled = bar if gauge.words else bar.move_to(w=max(8, round(bar.w * share)))
        canvas.box(filled, darker(colour, 0.12), 6)
    if gauge.words:
        canvas.text(gauge.words, bar.center, 14, WHITE, "Bold", room=bar.w - 8)
        return
    amount, at = f"{gauge.value} / {gauge.most}", (bar.right - 6, bar.centery)
    room = canvas.text(amount, at, 14, WHITE, "Bold", RIGHT).x - bar.x - 10
    canvas.text(gauge.label, (bar.x + 6, bar.centery), 14, WHITE, "SemiBold", LEFT, room)


def draw_chips(canvas: Canvas, words: Sequence[str], area: FRect) -> float:
    """Draw as many of the words as fit, each on a chip. Returns the y below them."""
    x, y, step = area.x, area.y, chip_height()
    for n, word in enumerate(words):
        width = canvas.text_image(word, 14, INK, "Bold", area.w - 12).width / canvas.scale + 12
        if x + width > area.right + 1:
            if y + 2 * step > area.bottom + 2:
                more, at = f"+{len(words) - n}", (area.right + 6, y + step / 2 - 1)
                canvas.text(more, at, 13, GOLD, "Bold", RIGHT, most=14)
                break
            x, y = area.x, y + step
        chip = FRect(x, y, width, step - 3)
        canvas.box(chip, GOLD, 8)
        canvas.text(word, chip.center, 14, INK, "Bold", room=area.w - 12)
        x += width + 3
    return y + step if words else area.y


def draw_card(
    app: App,
    view: ShownState,
    piece: Piece[Any],
    rect: FRect,
    lit: bool,
    ringed: bool,
    canvas: Canvas,
) -> None:
    """It is `lit` while its piece acts, and `ringed` while it is pointed at or is a target."""
    summary, colour = view.summary(piece), colour_of(piece)
    up = not piece.gone and view.setup.rules.standing(piece)
    edge = WHITE if ringed else colour if lit else PLUM
    canvas.box(rect, DUSK if lit else PANEL, 12, edge, 3 if lit or ringed else 1.5)
    side = min(62, rect.h - 6)
    frame = FRect(rect.x + 4, rect.y + 3 + (side == 62), side, side)
    canvas.box(frame.inflate(-4, -4), darker(colour, 0.25) if up else MUTED, 10)
    canvas.put(view.portrait(app, piece, side), frame.center, alpha=1 if up else 0.45)
    if piece.side == "party" and piece.seat is not None and side > 40:
        draw_seat(canvas, (frame.x + 10, frame.y + 10), 20, piece.seat)
    line = FRect(frame.right + 5, rect.y + 4, rect.right - frame.right - 13, leading(18, 21))
    if rect.h <= SMALL:
        line.h = min(21, rect.h - 6)
    ink = lighter(colour, 0.55) if lit else PAPER if up else HAZE
    _draw_name(canvas, view, piece, line, ink, lit)
    y, bottom, step = line.bottom, rect.bottom - 3, gauge_height()
    gauges = () if piece.gone else summary.gauges
    if y + step * (1 + bool(gauges)) <= bottom:
        words = piece.gone.capitalize() or summary.subtitle
        draw_lines(canvas, words, line.move_to(y=y, h=step), HAZE, "Medium", shrink=True)
        y += step
    if piece.gone:
        return
    for n, gauge in enumerate(gauges):
        spare = chip_height() if n and summary.conditions else 0
        if y + step + spare <= bottom:
            left = line.x if y < frame.bottom - 2 else rect.x + 8
            draw_gauge(canvas, gauge, FRect(left, y, rect.right - 8 - left, step), not n)
            y += step
    rest = FRect(rect.x + 8, max(y + 1, frame.bottom), rect.w - 16, 0)
    rest.h = bottom - rest.y
    if rest.h < chip_height() - 3:
        if summary.conditions:  # there is room only to say that there are some
            canvas.icon("star", (frame.right - 8, frame.bottom - 9), 20, GOLD, INK)
        return
    y = draw_chips(canvas, summary.conditions, rest)
    rest = rest.move_to(y=y, h=bottom - y)
    if summary.items:
        draw_lines(canvas, ", ".join(summary.items), rest, PAPER, "Regular")
    else:
        draw_lines(canvas, piece.flavor, rest, HAZE, "Italic")


def _draw_name(
    canvas: Canvas, view: ShownState, piece: Piece[Any], line: FRect, ink: str, lit: bool
) -> None:
    """Draw the name, with an arrow while the piece acts and a crown if it leads."""
    leads = piece.id == view.world.leader and len(view.party) > 1 and not view.world_view.mapless
    x, room = line.x + 13 * lit, line.w - 13 * lit - 20 * leads
    if lit:
        canvas.icon("play", (line.x + 4, line.centery), 13, ink)
    if leads and not piece.gone:
        canvas.icon("crown", (line.right - 9, line.centery), 18, GOLD)
    name = short_name(piece.name, 18, room)
    canvas.text(name, (x, line.centery), 18, ink, "Bold", LEFT, room, most=line.h - 3)


@lru_cache(maxsize=256)
def short_name(name: str, size: float, room: float) -> str:
    """As many of a name's first words as fit in `room`, in the smallest legible letters."""
    smallest = font("Bold", math.ceil(max(LEAST, size * SMALLEST_SHARE)) + 1)
    words = name.split() or [name]
    ends = (n for n in range(len(words), 0, -1) if n == len(words) or words[n - 1] not in JOINING)
    starts = (" ".join(words[:count]) for count in ends)
    return next((s for s in starts if smallest.size(printable(s))[0] <= room), words[0])


def draw_lines(
    canvas: Canvas, text: str, area: FRect, colour: str, weight: Weight, shrink: bool = False
) -> None:
    """Draw small print, cut to fit. With `shrink` it is one line, made smaller before it is cut."""
    step = leading(SIZE, 16)
    fit = 1 if shrink else int(area.h // step)
    lines = wrapped(text, SIZE, weight, area.w * (grown(SIZE) / (LEAST + 1) if shrink else 1))
    for n, line in enumerate(lines[: max(0, fit)]):
        ellipsis, at = "…" * (n == fit - 1 < len(lines) - 1), (area.x, area.y + step * (n + 0.5))
        canvas.text(line + ellipsis, at, SIZE, colour, weight, LEFT, area.w + 6)
