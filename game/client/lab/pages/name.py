"""The top of the last page, which every game has: the name and the flavour."""

from abc import abstractmethod
from functools import partial
from typing import Generic

from pygame import FRect

from game.client.lab.editing.document import MonsterDocument
from game.client.lab.editing.monsters import M, tidy
from game.client.lab.pages.page import PAGE, Page, draw_heading, new_idea
from game.client.ui.draw.canvas import Canvas
from game.client.ui.widgets.buttons import Widget
from game.client.ui.widgets.text_field import TextField
from game.client.ui.widgets.tiles import LuckyButton
from rules.core.dice import Dice
from rules.core.text import MAX_NAME
from rules.core.user_files.monster_library import with_changes

NAME = FRect(PAGE.x, PAGE.y + 30, PAGE.w - 62, 52)
FLAVOUR = NAME.move(0, 98)


class NamePage(Page, Generic[M]):
    longest_flavor: int

    def __init__(self, doc: MonsterDocument[M], dice: Dice) -> None:
        self._doc, self._dice = doc, dice

    @abstractmethod
    def _idea(self, field: str) -> str:
        """A `name` or a `flavor`, by chance."""

    def widgets(self) -> list[Widget]:
        monster = self._doc.monster
        return [
            TextField(
                "name",
                NAME,
                text=monster.name,
                change=partial(self._rename, monster.name),
                longest=MAX_NAME,
            ),
            LuckyButton("any-name", _beside(NAME), partial(self._think_of, "name"), label=""),
            TextField(
                "flavor",
                FLAVOUR,
                text=monster.flavor,
                change=self._reword,
                longest=self.longest_flavor,
                blank="Say something about it",
            ),
            LuckyButton(
                "any-flavor", _beside(FLAVOUR), partial(self._think_of, "flavor"), label=""
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Name", "Type one, or let the die think of one", NAME.y - 18)
        draw_heading(canvas, "Flavour", "A line for the card, just for fun", FLAVOUR.y - 18)

    def _think_of(self, field: str) -> None:
        fresh = new_idea(partial(self._idea, field), getattr(self._doc.monster, field))
        self._doc.edit(with_changes(self._doc.monster, **{field: fresh}))

    def _rename(self, before: str, typed: str) -> None:
        """While the field is empty, the monster has the name that it had `before` the typing."""
        name = tidy(typed, MAX_NAME) or before
        self._doc.edit(with_changes(self._doc.monster, name=name), typing="name")

    def _reword(self, typed: str) -> None:
        flavor = tidy(typed, self.longest_flavor)
        self._doc.edit(with_changes(self._doc.monster, flavor=flavor), typing="flavor")


def _beside(field: FRect) -> FRect:
    return FRect(field.right + 10, field.y, field.h, field.h)
