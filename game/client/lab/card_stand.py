"""The card beside the pages, and the advice under it."""

from collections.abc import Sequence

from pygame import FRect

from assets.theme import GOLD, INK, NIGHT, PAPER
from game.client.lab.meter_view import BAD
from game.client.lab.preview import Preview
from game.client.lab.tweaks import Side
from game.client.mayhem.card_view import card_rect
from game.client.ui.canvas import CENTRE, LEFT, TOP_LEFT, Canvas
from game.client.ui.colours import HAZE, PANEL, PLUM
from game.client.ui.reading import sentence

PLACE = card_rect((912, 78), 348)
NOTE = FRect(PLACE.x, PLACE.bottom + 9, PLACE.w, 58)


def face_places(preview: Preview) -> dict[Side, FRect]:
    return {
        side: FRect(PLACE.x + x * PLACE.w, PLACE.y + y * PLACE.h, w * PLACE.w, h * PLACE.h)
        for side, (x, y, w, h) in preview.faces.items()
    }


def draw_card(canvas: Canvas, preview: Preview, lit: Side | None) -> None:
    if card := preview.card:
        exact = card.width == canvas.pixels(PLACE.w)
        canvas.put(card if exact else canvas.scaled(card, *PLACE.size), PLACE.topleft, TOP_LEFT)
    else:
        canvas.box(PLACE, PANEL, 15)
        canvas.text("Drawing the card…", PLACE.center, 20, HAZE)
    canvas.box(PLACE.inflate(2, 2), None, 15, PLUM, 2)
    if preview.card and preview.printing:
        badge = FRect(0, 0, 110, 26).move_to(midtop=(PLACE.centerx, PLACE.y - 6))
        canvas.box(badge, NIGHT, 13, PLUM)
        canvas.text("Drawing…", badge.center, 15)
    if preview.card_fault:
        canvas.box(PLACE, NIGHT, 15, alpha=0.7)
        note = PLACE.inflate(-36, -300)
        canvas.box(note, PAPER, 14, BAD, 4)
        words = f"This card cannot be printed.\n{sentence(preview.card_fault)}"
        canvas.paragraph(words, note.inflate(-24, -16), 19, INK, "Medium", CENTRE)
    elif lit and (place := face_places(preview).get(lit)):
        canvas.box(place, GOLD, 4, alpha=0.25)
        canvas.box(place.inflate(8, 4), None, 7, INK, 2)
        canvas.box(place.inflate(6, 2), None, 6, GOLD, 2)


def draw_advice(canvas: Canvas, flaws: Sequence[str], tip: str) -> None:
    """A tip for what is pointed at, or else what reads badly on the card."""
    if tip or not flaws:
        words = tip or "Click a move on the card to change it."
        canvas.paragraph(words, NOTE, 17, PAPER if tip else HAZE, anchor=CENTRE)
        return
    canvas.box(NOTE, PANEL, 12)
    canvas.icon("dot", (NOTE.x + 22, NOTE.centery), 26, GOLD)
    canvas.text("!", (NOTE.x + 22, NOTE.centery), 19, INK, "Black")
    more = f" (And {len(flaws) - 1} more.)" if len(flaws) > 1 else ""
    canvas.paragraph(sentence(flaws[0]) + more, NOTE.inflate(-52, -4).move(18, 0), 16, anchor=LEFT)
