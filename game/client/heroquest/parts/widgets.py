"""Rows, chips and figures, and the grids and pages that they are laid out in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import pygame
from pygame import FRect

from assets.theme import DUSK, GOLD, HEART, INK, MUTED, NIGHT, PAPER, WHITE, mix
from game.client.ui.canvas import LEFT, RIGHT, Canvas
from game.client.ui.colours import HAZE, PANEL, PLUM, lighter
from game.client.ui.widgets import Button, Widget
from rules.heroquest.health import Health

T = TypeVar("T")

ROW = mix(DUSK, PLUM, 0.35)
WARNING = lighter(HEART, 0.45)
_DIM = mix(HAZE, MUTED, 0.6)


def health_colour(health: Health) -> str:
    return HAZE if not health else GOLD if health < Health.INJURED else WARNING


def sentence(text: object) -> str:
    """A message or a term, with its first letter raised and the rest left alone."""
    words = str(text)
    return words[:1].upper() + words[1:]


@dataclass(kw_only=True)
class Row(Widget):
    """A line of a list: a label, a quiet note under it, and a value at the right."""

    label: str | None = None
    note: str = ""
    value: str = ""
    on: bool = False
    picture: Callable[[FRect], object] | None = None  # draws in a square at the left

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect, fill = self.rect, GOLD if self.on else ROW if self.enabled else PANEL
        canvas.box(rect, lighter(fill, 0.15) if hovered else fill, 10)
        ink, quiet = (INK, INK) if self.on else (PAPER, HAZE) if self.enabled else (_DIM, _DIM)
        x, right = rect.x + 12, rect.right - 10
        if self.picture:
            self.picture(rect.move_to(w=rect.h).inflate(-4, -4))
            x += rect.h - 4
        if self.value:
            right = canvas.text(self.value, (right, rect.centery), 21, ink, "Black", RIGHT).x - 8
        label, lift = self.name if self.label is None else self.label, 9 * bool(self.note)
        canvas.text(label, (x, rect.centery - lift), 19, ink, "Bold", LEFT, right - x)
        if self.note:
            canvas.text(self.note, (x, rect.centery + 11), 15, quiet, "Regular", LEFT, right - x)
        if focused:
            canvas.box(rect.inflate(6, 6), None, 13, WHITE, 3)


@dataclass(kw_only=True)
class Chip(Widget):
    """One of several choices, lit while it is chosen."""

    label: str
    note: str = ""
    on: bool = False

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect, fill = self.rect, PAPER if self.on else NIGHT
        canvas.box(rect, lighter(fill, 0.15) if hovered else fill, 10, None if self.on else PLUM)
        ink = INK if self.on else PAPER if self.enabled else MUTED
        x, y, room = rect.centerx, rect.centery, rect.w - 10
        canvas.text(self.label, (x, y - 8 * bool(self.note)), 18, ink, "Bold", room=room)
        if self.note:
            canvas.text(self.note, (x, y + 11), 14, ink, "Regular", room=room)
        if focused:
            canvas.box(rect.inflate(8, 8), None, 14, WHITE, 3)


@dataclass(kw_only=True)
class Figure(Widget):
    """A number with a question mark: pressing it shows how the number was reached."""

    text: str
    caption: str = ""
    colour: str = PAPER

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect = self.rect
        canvas.box(
            rect, lighter(NIGHT, 0.12) if hovered else NIGHT, 12, self.colour if hovered else None
        )
        size = min(54, rect.h * (0.5 if self.caption else 0.56), rect.w * 0.45)
        at = rect.centerx, rect.centery - 8 * bool(self.caption)
        canvas.text(self.text, at, size, self.colour, "Black", room=rect.w - 14)
        if self.caption:
            at = rect.centerx, at[1] + size * 0.5 + 9
            canvas.text(self.caption, at, 14, HAZE, "Medium", room=rect.w - 8)
        draw_query(canvas, (rect.right - 5, rect.y + 5))
        if focused:
            canvas.box(rect.inflate(8, 8), None, 15, WHITE, 3)


def draw_query(canvas: Canvas, at: tuple[float, float]) -> None:
    canvas.icon("dot", at, 17, lighter(PLUM, 0.15))
    canvas.text("?", at, 13, WHITE, "Black")


def slots(area: FRect, columns: int, height: float, gap: float = 6) -> list[FRect]:
    """As many places as fit, down the first column and then the next."""
    width, rows = (area.w - 2 * gap * (columns - 1)) / columns, int((area.h + gap) / (height + gap))
    return [
        FRect(area.x + column * (width + 2 * gap), area.y + line * (height + gap), width, height)
        for column in range(columns)
        for line in range(rows)
    ]


class Pages:
    """Which part of a long list is in view."""

    def __init__(self, name: str = "page") -> None:
        self.name, self.page, self.count = name, 0, 1

    def shown(
        self, things: Sequence[T], places: Sequence[FRect], filled: bool = False
    ) -> list[tuple[T, FRect]]:
        """If `filled`, the last page repeats enough of the one before to be full."""
        self.count = max(1, -(-len(things) // len(places)))
        self.turn(0)
        first = self.page * len(places)
        first = min(first, max(0, len(things) - len(places))) if filled else first
        return list(zip(things[first:], places, strict=False))

    def turn(self, steps: int) -> None:
        self.page = max(0, min(self.count - 1, self.page + steps))

    def buttons(self, rect: FRect) -> list[Widget]:
        if self.count == 1:
            return []

        def button(name: str, icon: str, x: float, step: int, key: int) -> Button:
            place, open_to = rect.move_to(x=x, w=rect.w / 2 - 3), range(self.count)
            return Button(
                f"{name} {self.name}",
                place,
                lambda: self.turn(step),
                label="",
                icon=icon,
                keys=(key,),
                enabled=self.page + step in open_to,
            )

        return [
            button("Previous", "up", rect.x, -1, pygame.K_PAGEUP),
            button("Next", "down", rect.centerx + 3, 1, pygame.K_PAGEDOWN),
        ]


def top_bar(*buttons: tuple[str, float, Callable[[], object]], right: bool = False) -> list[Button]:
    """Buttons, each with its width, from one end of the top of the stage."""
    x = 1268 - sum(width + 8 for _, width, _ in buttons) + 8 if right else 12.0
    made = []
    for name, width, press in buttons:
        made.append(Button(name, FRect(x, 10, width, 40), press))
        x += width + 8
    return made


def paint_room(canvas: Canvas) -> None:
    """A dark cloth with a faint pattern."""

    def paint(layer: Canvas) -> None:
        layer.surface.fill(NIGHT)
        bounds = layer.bounds
        for line in range(int(bounds.top // 90) - 1, int(bounds.bottom // 90) + 2):
            for column in range(int(bounds.left // 120) - 1, int(bounds.right // 120) + 2):
                at = column * 120 + 60 * (line % 2), line * 90
                layer.icon("star" if line % 2 else "diamond", at, 22, mix(NIGHT, DUSK, 0.3))

    canvas.layer("narrator's room", paint)
