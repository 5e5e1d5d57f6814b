"""The bracket, drawn from left to right with the cup at the end."""

from pygame import FRect

from assets.theme import DUSK, GOLD, INK, MUTED, NIGHT, PAPER, mix
from game.client.mayhem.drawing.portrait import draw_portrait
from game.client.pictures.gallery import Gallery
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, darker, lighter
from game.client.ui.draw.raster import Point
from rules.mayhem.tournament import Bout, Contestant, Tournament

AREA = FRect(24, 112, 1232, 520)
PODIUM = FRect(AREA.right - 230, AREA.centery - 190, 230, 380)
GAP = 44  # between rounds
LINE = 4


def draw_chart(canvas: Canvas, gallery: Gallery, tournament: Tournament, begun: bool) -> None:
    """`begun` is whether the next bout is already under way."""
    rounds, next_bout = tournament.rounds(), tournament.next_bout()
    stride = (PODIUM.x - AREA.x) / len(rounds)
    height = 116 if len(rounds) > 2 else 172
    for column, stage in enumerate(rounds):
        x, pitch = AREA.x + column * stride, AREA.h / len(stage.bouts)
        canvas.text(stage.name, (x + (stride - GAP) / 2, AREA.y - 20), 22, HAZE, "BlackItalic")
        for n, bout in enumerate(stage.bouts):
            place = FRect(x, AREA.y + pitch * (n + 0.5) - height / 2, stride - GAP, height)
            onward = AREA.y + pitch * (n // 2 * 2 + 1) + height / 4 * (n % 2 * 2 - 1)
            end = place.right + GAP, onward if len(stage.bouts) > 1 else place.centery
            _draw_link(canvas, place.midright, end, won=bout.winner is not None)
            is_next = bout == next_bout
            canvas.box(place, PANEL, 14, GOLD if is_next else PLUM, 4 if is_next else 2)
            _draw_bout(canvas, gallery, tournament, bout, place)
            draws = [f"{bout.draws} draw{'s' * (bout.draws > 1)}"] if bout.draws else []
            tags = ["Under way" if begun else "Next"] * is_next + draws
            if tags:
                _draw_tag(canvas, " · ".join(tags), place, is_next)
    _draw_podium(canvas, gallery, tournament.champion())


def _draw_link(canvas: Canvas, start: Point, end: Point, won: bool) -> None:
    colour, bend = GOLD if won else PLUM, (start[0] + end[0]) / 2 - LINE / 2
    top, drop = min(start[1], end[1]) - LINE / 2, abs(start[1] - end[1]) + LINE
    canvas.fill(FRect(start[0], start[1] - LINE / 2, bend - start[0], LINE), colour)
    canvas.fill(FRect(bend, top, LINE, drop), colour)
    canvas.fill(FRect(bend, end[1] - LINE / 2, end[0] - bend, LINE), colour)


def _draw_tag(canvas: Canvas, words: str, place: FRect, lit: bool) -> None:
    width = canvas.text_image(words, 15, INK, "Bold").width / canvas.scale + 20
    tag = FRect(place.right - 12 - width, place.y - 11, width, 22)
    canvas.box(tag, GOLD if lit else HAZE, 11, INK, 1)
    canvas.text(words, tag.center, 15, INK, "Bold")


def _draw_bout(
    canvas: Canvas, gallery: Gallery, tournament: Tournament, bout: Bout, place: FRect
) -> None:
    canvas.fill(FRect(place.x + 10, place.centery - 1, place.w - 20, 2), DUSK)
    for n, side in enumerate(bout.sides):
        half = FRect(
            place.x + 5, place.y + 5 + n * (place.h / 2 - 3), place.w - 10, place.h / 2 - 7
        )
        if side is None:
            words = "No rival: straight through" if bout.bye else "Still to be won"
            canvas.text(words, half.center, 17, lighter(MUTED, 0.35), "Italic")
        else:
            won = None if bout.winner is None or bout.bye else side == bout.winner
            _draw_plate(canvas, gallery, tournament.contestants[side], half, won)


def _draw_plate(
    canvas: Canvas, gallery: Gallery, contestant: Contestant, place: FRect, won: bool | None
) -> None:
    entrant, side, out = contestant.entrant, place.h, won is False
    if won:
        canvas.box(place, mix(PANEL, GOLD, 0.2), 10)
    frame = FRect(place.x + 2, place.y, side, side)
    draw_portrait(gallery, entrant.monster, canvas, frame, alpha=0.35 if out else 1)
    x, size = place.x + side + 10, 13 + side * 0.15
    room = place.right - x - (6 if won is None else 34)
    ink, faint = (lighter(MUTED, 0.35),) * 2 if out else (PAPER, HAZE)
    canvas.text(entrant.player, (x, place.centery - size * 0.45), size, ink, "Bold", LEFT, room)
    at = x, place.centery + size * 0.56
    canvas.text(entrant.monster.name, at, size * 0.76, faint, "Italic", LEFT, room)
    if won is not None:
        mark = place.right - 18, place.centery
        canvas.icon("tick" if won else "cross", mark, 22 if won else 16, GOLD if won else MUTED)


def _draw_podium(canvas: Canvas, gallery: Gallery, champion: Contestant | None) -> None:
    x, top = PODIUM.midtop
    canvas.box(
        PODIUM, mix(NIGHT, GOLD, 0.14) if champion else PANEL, 20, GOLD if champion else PLUM, 3
    )
    canvas.shout("Champion", (x, top + 38), 34, GOLD)
    if champion is None:
        canvas.icon("cup", (x, PODIUM.centery + 14), 170, GOLD)
        canvas.text("?", (x, PODIUM.centery - 22), 60, darker(GOLD, 0.5), "Black")
        return
    draw_portrait(gallery, champion.entrant.monster, canvas, FRect(x - 105, top + 67, 210, 210))
    canvas.icon("cup", (PODIUM.right - 46, top + 244), 68, GOLD)
    name = FRect(PODIUM.x + 10, top + 284, PODIUM.w - 20, 58)
    canvas.paragraph(champion.entrant.player, name, 28, PAPER, "Black", CENTRE)
    canvas.text(champion.entrant.monster.name, (x, top + 354), 19, HAZE, "Italic", room=name.w)
