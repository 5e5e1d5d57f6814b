"""The page for the name, the flavour, Health and Move."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from assets.theme import DUSK, GOLD, HEART, INK, PAPER
from game.client.lab import tweaks
from game.client.lab.bench import Bench
from game.client.lab.tiles import PAGE, draw_heading
from game.client.ui.canvas import Canvas
from game.client.ui.text_field import TextField
from game.client.ui.tiles import LuckyButton
from game.client.ui.widgets import Widget, stepper
from rules.core.dice import Dice
from rules.core.text import MAX_NAME
from rules.mayhem.monster import MAX_FLAVOR, MAX_HEALTH, MAX_MOVE

NAME = FRect(PAGE.x, PAGE.y + 30, PAGE.w - 62, 52)
FLAVOUR = NAME.move(0, 98)
HEALTH = FRect(PAGE.x, PAGE.y + 230, PAGE.w, 100)
MOVE = HEALTH.move(0, 146)
ICONS_ACROSS = 10


class StatsPage:
    def __init__(self, bench: Bench, dice: Dice) -> None:
        self._bench, self._dice = bench, dice

    def widgets(self) -> list[Widget]:
        bench, monster, dice = self._bench, self._bench.monster, self._dice
        return [
            TextField(
                "Name",
                NAME,
                lambda: None,
                text=monster.name,
                change=partial(self._rename, monster.name),
                longest=MAX_NAME,
            ),
            LuckyButton(
                "Any name", _beside(NAME), lambda: bench.edit(tweaks.with_any_name(monster, dice))
            ),
            TextField(
                "Flavour",
                FLAVOUR,
                lambda: None,
                text=monster.flavor,
                change=self._reword,
                longest=MAX_FLAVOR,
                blank="Say something about it",
            ),
            LuckyButton(
                "Any flavour",
                _beside(FLAVOUR),
                lambda: bench.edit(tweaks.with_any_flavor(monster, dice)),
            ),
            *stepper(
                "Health",
                _counter(HEALTH),
                monster.health,
                range(1, MAX_HEALTH + 1),
                lambda health: bench.edit(replace(monster, health=health)),
            ),
            *stepper(
                "Move",
                _counter(MOVE),
                monster.move,
                range(MAX_MOVE + 1),
                lambda move: bench.edit(replace(monster, move=move)),
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        monster = self._bench.monster
        draw_heading(canvas, "Name", "Type one, or let the die think of one", NAME.y - 18)
        draw_heading(canvas, "Flavour", "A line for the card, just for fun", FLAVOUR.y - 18)
        draw_heading(canvas, "Health", "The hearts that it starts with", HEALTH.y - 18)
        draw_heading(canvas, "Move", "Steps and turns on each go", MOVE.y - 18)
        _draw_count(canvas, HEALTH, monster.health, "heart", HEART)
        _draw_count(canvas, MOVE, monster.move, "right", GOLD)

    def _rename(self, before: str, typed: str) -> None:
        """While the field is empty, the monster has the name that it had `before` the typing."""
        name = tweaks.tidy(typed, MAX_NAME) or before
        self._bench.edit(replace(self._bench.monster, name=name), typing="name")

    def _reword(self, typed: str) -> None:
        flavor = tweaks.tidy(typed, MAX_FLAVOR)
        self._bench.edit(replace(self._bench.monster, flavor=flavor), typing="flavor")


def _beside(field: FRect) -> FRect:
    return FRect(field.right + 10, field.y, field.h, field.h)


def _counter(area: FRect) -> FRect:
    return FRect(area.x + 14, area.centery - 29, 190, 58)


def _draw_count(canvas: Canvas, area: FRect, count: int, icon: str, colour: str) -> None:
    canvas.box(area, DUSK)
    canvas.text(str(count), _counter(area).center, 44, PAPER, "Black")
    top = area.centery - 14.5 * ((count - 1) // ICONS_ACROSS)
    for n in range(count):
        at = area.x + 236 + n % ICONS_ACROSS * 30, top + n // ICONS_ACROSS * 29
        canvas.icon(icon, at, 28, colour, INK)
