"""Each attack's sum, spelled out on the front of the ring."""

import re
from collections.abc import Sequence

from pygame import FRect

from assets.theme import DEFENSE, DUSK, INK, MUTED, OFFENSE, PAPER, SEAT_COLOURS
from game.client.ui.draw.canvas import LEFT, RIGHT, Canvas
from game.client.ui.draw.layout import row
from game.client.ui.widgets.badges import draw_seat
from rules.mayhem.events import Attack

AREA = FRect(320, 578, 640, 62)


def places(attacks: Sequence[Attack]) -> dict[int, FRect]:
    """By attacker, and in order of seat, so that each sum lies on its own side of the screen."""
    if len(attacks) > 2:
        lines = AREA.move_to(y=AREA.bottom - 82, h=40), AREA.move_to(y=AREA.bottom - 40, h=40)
        slots = [place for line in lines for place in row(line, 2, 6)]
    else:
        slots = row(AREA, len(attacks) or 1, 8, widest=460)
    return dict(zip(sorted(attack.seat for attack in attacks), slots, strict=False))


def draw_sums(canvas: Canvas, attacks: Sequence[Attack], names: Sequence[str]) -> None:
    slots = places(attacks)
    if len(attacks) > 1:
        canvas.box(slots[attacks[0].seat].unionall(list(slots.values())), DUSK, 12)
    for attack in attacks:
        place = slots[attack.seat]
        canvas.box(place, PAPER, 12, SEAT_COLOURS[attack.seat], 3)
        x, y, size = place.centerx, place.y + place.h * 0.29, 9 + place.h * 0.11
        canvas.icon("right", (x, y), size * 0.9, MUTED)
        for seat, side, anchor in ((attack.seat, -1, RIGHT), (attack.target, 1, LEFT)):
            name = canvas.text(
                names[seat],
                (x + 12 * side, y),
                size,
                INK,
                anchor=anchor,
                room=place.w / 2 - 44,
                most=size + 2,
            )
            draw_seat(canvas, (name.centerx + side * (name.w / 2 + 12), y), 19, seat)
        _draw_sum(canvas, attack.spelled_out(), place)


def _draw_sum(canvas: Canvas, spelled: str, place: FRect) -> None:
    """What is dealt in red, what is stopped in blue."""
    size = 6 + place.h * 0.3
    whole = canvas.text_image(spelled, size, INK, "Bold", most=size).width / canvas.scale
    fit = min(1, (place.w - 32) / whole)
    x, y = place.centerx - whole * fit / 2, place.y + place.h * 0.68
    for part in re.split(r"(?=[−=])", spelled):
        colour = {"−": DEFENSE, "=": INK}.get(part[0], OFFENSE)
        x = canvas.text(part, (x, y), size * fit, colour, "Bold", LEFT, most=size * fit).right
