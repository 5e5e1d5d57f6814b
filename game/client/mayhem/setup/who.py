"""Who takes a seat: a person, or the computer at one of its levels."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from assets.theme import GOLD, GREEN, INK, MUTED, NIGHT, PAPER
from game.client.dialogs.dialog import Popup
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from rules.mayhem.levels import LEVELS


@dataclass(kw_only=True)
class _Option(Widget):
    label: str
    note: str
    stars: int  # none for a person
    chosen: bool

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        place, y = self.rect, self.rect.centery
        canvas.box(place, PLUM if hovered else PANEL, 14, GOLD if self.chosen else None, 3)
        canvas.icon("bot" if self.stars else "person", (place.x + 38, y), 38, PAPER)
        canvas.text(self.label, (place.x + 74, y - 12), 24, PAPER, "Bold", LEFT)
        canvas.text(self.note, (place.x + 74, y + 15), 18, HAZE, "Regular", LEFT, place.w - 230)
        for n in range(len(LEVELS) if self.stars else 0):
            fill, edge = (GOLD, INK) if n < self.stars else (NIGHT, MUTED)
            canvas.icon("star", (place.right - 124 + 31 * n, y), 29, fill, edge)
        if self.chosen:
            canvas.icon("dot", (place.x + 4, place.y + 6), 26, GREEN, INK)
            canvas.icon("tick", (place.x + 4, place.y + 6), 15, PAPER)
        if focused:
            self.draw_focus(canvas, 14)


class WhoPlays(Popup):
    def __init__(self, app: App, level: str | None, choose: Callable[[str | None], object]) -> None:
        super().__init__(app, "Who plays this monster?", (660, 580))
        self._level, self._choose = level, choose

    def widgets(self) -> list[Widget]:
        notes: list[tuple[str | None, str]] = [(None, "Someone at this screen"), *LEVELS.items()]
        options: list[Widget] = [
            _Option(
                f"who-{level or 'person'}",
                FRect(self.body.x, self.body.y + 6 + 81 * n, self.body.w, 70),
                self.close_then(partial(self._choose, level)),
                label=(level or "person").capitalize(),
                note=note,
                stars=n,
                chosen=level == self._level,
                main=level == self._level,
            )
            for n, (level, note) in enumerate(notes)
        ]
        return [*options, Button("back", row(self.foot, 1, widest=200)[0], self.back, "Back")]
