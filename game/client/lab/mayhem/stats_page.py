"""The page for the name, the flavour, Health and Move."""

from pygame import FRect

from assets.theme import DUSK, GOLD, HEART, INK, PAPER
from game.client.lab.pages.name import NamePage
from game.client.lab.pages.page import PAGE, draw_heading
from game.client.ui.draw.canvas import Canvas
from game.client.ui.widgets.buttons import Widget, stepper
from rules.core.user_files.monster_library import with_changes
from rules.mayhem.monster import MAX_FLAVOR, MAX_HEALTH, MAX_MOVE, Monster

HEALTH = FRect(PAGE.x, PAGE.y + 230, PAGE.w, 100)
MOVE = HEALTH.move(0, 146)
ICONS_ACROSS = 10


class StatsPage(NamePage[Monster]):
    label, longest_flavor = "Name & stats", MAX_FLAVOR

    def widgets(self) -> list[Widget]:
        return [
            *super().widgets(),
            *self._stepper("health", HEALTH, range(1, MAX_HEALTH + 1)),
            *self._stepper("move", MOVE, range(MAX_MOVE + 1)),
        ]

    def _stepper(self, field: str, area: FRect, allowed: range) -> list[Widget]:
        def change(number: int) -> None:
            self._doc.edit(with_changes(self._doc.monster, **{field: number}))

        return stepper(field, _counter(area), getattr(self._doc.monster, field), allowed, change)

    def paint(self, canvas: Canvas) -> None:
        monster = self._doc.monster
        super().paint(canvas)
        draw_heading(canvas, "Health", "The hearts that it starts with", HEALTH.y - 18)
        draw_heading(canvas, "Move", "Steps and turns on each go", MOVE.y - 18)
        _draw_count(canvas, HEALTH, monster.health, "heart", HEART)
        _draw_count(canvas, MOVE, monster.move, "right", GOLD)


def _counter(area: FRect) -> FRect:
    return FRect(area.x + 14, area.centery - 29, 190, 58)


def _draw_count(canvas: Canvas, area: FRect, count: int, icon: str, colour: str) -> None:
    canvas.box(area, DUSK)
    canvas.text(str(count), _counter(area).center, 44, PAPER, "Black")
    top = area.centery - 14.5 * ((count - 1) // ICONS_ACROSS)
    for n in range(count):
        at = area.x + 236 + n % ICONS_ACROSS * 30, top + n // ICONS_ACROSS * 29
        canvas.icon(icon, at, 28, colour, INK)
