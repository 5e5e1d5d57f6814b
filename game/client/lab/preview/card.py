"""The card beside the pages, and the advice under it."""

from collections.abc import Sequence

from pygame import FRect, Surface

from assets.theme import GOLD, INK, NIGHT, PAPER
from game.client.lab.meter import BAD
from game.client.lab.preview.loading import Preview
from game.client.mayhem.drawing.card_view import card_rect
from game.client.ui.draw.canvas import CENTRE, LEFT, TOP_LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM
from rules.core.text import sentence

PLACE = card_rect((912, 78), 348)
NOTE = FRect(PLACE.x, PLACE.bottom + 7, PLACE.w, 66)


def draw_card(canvas: Canvas, place: FRect, card: Surface | None, fault: str) -> None:
    """Any printed card, or else why it is not there."""
    if card:
        exact = card.width == canvas.pixels(place.w)
        canvas.put(card if exact else canvas.scaled(card, *place.size), place.topleft, TOP_LEFT)
    else:
        canvas.box(place, PANEL, 15)
        canvas.text("" if fault else "Drawing the card…", place.center, 20, HAZE)
    canvas.box(place.inflate(2, 2), None, 15, PLUM, 2)
    if fault:
        canvas.box(place, NIGHT, 15, alpha=0.7)
        note = place.inflate(-36, -280)
        canvas.box(note, PAPER, 14, BAD, 4)
        words = f"This card cannot be printed.\n{sentence(fault)}"
        canvas.paragraph(words, note.inflate(-24, -16), 19, INK, "Medium", CENTRE)


def draw_preview(canvas: Canvas, preview: Preview) -> None:
    draw_card(canvas, PLACE, preview.card, preview.card_fault)
    if preview.card and preview.printing:
        badge = FRect(0, 0, 110, 26).move_to(midtop=(PLACE.centerx, PLACE.y - 6))
        canvas.box(badge, NIGHT, 13, PLUM)
        canvas.text("Drawing…", badge.center, 15, room=badge.w - 12)


def draw_advice(canvas: Canvas, flaws: Sequence[str], tip: str, usual: str) -> None:
    """A tip for what is pointed at, or else what is wrong, or else the `usual` words."""
    if tip or not flaws:
        canvas.paragraph(tip or usual, NOTE, 17, PAPER if tip else HAZE, anchor=CENTRE)
        return
    canvas.box(NOTE, PANEL, 12)
    canvas.icon("dot", (NOTE.x + 22, NOTE.centery), 26, GOLD)
    canvas.text("!", (NOTE.x + 22, NOTE.centery), 19, INK, "Black", most=19)
    more = f" (And {len(flaws) - 1} more.)" if len(flaws) > 1 else ""
    canvas.paragraph(sentence(flaws[0]) + more, NOTE.inflate(-52, -4).move(18, 0), 16, anchor=LEFT)
