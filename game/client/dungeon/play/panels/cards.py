"""A card for each of the party and, with no map, for each foe."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pygame import FRect

from assets.theme import DUSK, GOLD, GREEN, HEART, INK, MUTED, NIGHT, PAPER, WHITE, Weight
from game.client.dungeon.play.view import View, colour_of
from game.client.ui.canvas import LEFT, RIGHT, Canvas
from game.client.ui.colours import HAZE, PANEL, PLUM, darker
from game.client.ui.reading import wrapped
from rules.dungeon.state import Piece
from rules.dungeon.words import Gauge

if TYPE_CHECKING:
    from game.client.app import App

GAP, TALLEST, SMALL, SMALLEST = 5, 142, 52, 26
GAUGE, CHIP = 19, 21  # the heights of their lines
LOW, HALF, AMBER = 0.2, 0.5, "#c98212"


def places(pieces: Sequence[Piece[Any]], area: FRect) -> list[tuple[Piece[Any], FRect]]:
    """Heroes get large cards and the rest small ones. Those for whom there is no room get none."""
    heroes = sum(piece.role == "hero" for piece in pieces)
    others = len(pieces) - heroes
    small = max(SMALLEST, min(SMALL, (area.h - heroes * 76) / max(1, others) - GAP))
    tall = max(71, min(TALLEST, (area.h + GAP - others * (small + GAP)) / max(1, heroes) - GAP))
    y, laid = area.y, []
    for piece in pieces:
        height = tall if piece.role == "hero" else small
        if y + height <= area.bottom + 1:
            laid.append((piece, FRect(area.x, y, area.w, height)))
        y += height + GAP
    return laid


def draw_gauge(canvas: Canvas, gauge: Gauge, line: FRect, first: bool) -> None:
    share = max(0, min(1, gauge.value / gauge.most)) if gauge.most > 0 else 0
    bar = line.move_to(h=GAUGE - 2)
    canvas.box(bar, NIGHT, 6)
    if share:
        colour = PLUM if not first else GREEN if share >= HALF else AMBER if share >= LOW else HEART
        canvas.box(bar.move_to(w=max(8, round(bar.w * share))), darker(colour, 0.12), 6)
    amount, at = f"{gauge.value} / {gauge.most}", (bar.right - 6, bar.centery)
    room = canvas.text(amount, at, 14, WHITE, "Bold", RIGHT).x - bar.x - 10
    canvas.text(gauge.label, (bar.x + 6, bar.centery), 14, WHITE, "SemiBold", LEFT, room)


def draw_chips(canvas: Canvas, words: Sequence[str], area: FRect) -> float:
    """As many as fit. Returns how far down they went."""
    x, y = area.x, area.y
    for n, word in enumerate(words):
        width = canvas.text_image(word, 14, INK, "Bold", area.w - 12).width / canvas.scale + 12
        if x + width > area.right + 1:
            if y + 2 * CHIP > area.bottom + 2:
                canvas.text(f"+{len(words) - n}", (area.right + 4, y + 9), 13, GOLD, "Bold", RIGHT)
                break
            x, y = area.x, y + CHIP
        chip = FRect(x, y, width, CHIP - 3)
        canvas.box(chip, GOLD, 8)
        canvas.text(word, chip.center, 14, INK, "Bold", room=area.w - 12)
        x += width + 3
    return y + CHIP if words else area.y


def draw_card(
    app: "App", view: View, piece: Piece[Any], rect: FRect, lit: bool, ringed: bool, canvas: Canvas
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
    x, y = frame.right + 5, rect.y + 4
    room = rect.right - 8 - x
    leads = piece.id == view.world.leader and len(view.party) > 1 and not view.here.mapless
    if leads and not piece.gone:
        canvas.icon("crown", (rect.right - 17, y + 11), 18, GOLD)
    canvas.text(
        piece.name,
        (x, y + 10),
        18,
        colour if lit else PAPER if up else HAZE,
        "Bold",
        LEFT,
        room - 20 * leads,
    )
    y += 21
    if rect.h > SMALL:
        words = piece.gone.capitalize() or summary.subtitle
        canvas.text(words, (x, y + 8), 14, HAZE, "Medium", LEFT, room)
        y += 19
    if piece.gone:
        return
    bottom = rect.bottom - 3
    for n, gauge in enumerate(summary.gauges):
        spare = CHIP if n and summary.conditions else 0
        if y + GAUGE + spare <= bottom:
            left = x if y < frame.bottom - 2 else rect.x + 8
            draw_gauge(canvas, gauge, FRect(left, y, rect.right - 8 - left, GAUGE), not n)
            y += GAUGE
    rest = FRect(rect.x + 8, max(y + 1, frame.bottom), rect.w - 16, 0)
    rest.h = bottom - rest.y
    if rest.h < CHIP - 3:
        if summary.conditions:
            draw_chips(canvas, summary.conditions[:1], frame.move_to(y=frame.bottom - CHIP))
        return
    y = draw_chips(canvas, summary.conditions, rest)
    rest = rest.move_to(y=y, h=bottom - y)
    if summary.items:
        draw_lines(canvas, ", ".join(summary.items), rest, PAPER, "Regular")
    else:
        draw_lines(canvas, piece.flavor, rest, HAZE, "Italic")


def draw_lines(canvas: Canvas, text: str, area: FRect, colour: str, weight: Weight) -> None:
    """Small print that is cut short, as it cannot shrink."""
    lines, fit = wrapped(text, 14, weight, area.w), int(area.h // 16)
    for n, line in enumerate(lines[: max(0, fit)]):
        cut = "…" if n == fit - 1 < len(lines) - 1 else ""
        canvas.text(line + cut, (area.x, area.y + 8 + 16 * n), 14, colour, weight, LEFT, area.w + 6)
