"""The top of the last page, which every game has: the name and the flavour."""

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
from rules.mayhem.lab.fitting import FLAVOR, fitting_flavor, fitting_name, fitting_style

NAME = FRect(PAGE.x, PAGE.y + 30, PAGE.w - 62, 52)
FLAVOR_LINE = NAME.move(0, 98)


class NamePage(Page, Generic[M]):
    longest_flavor: int

    def __init__(self, doc: MonsterDocument[M], dice: Dice) -> None:
        self._doc, self._dice = doc, dice

    def _idea(self, field: str) -> str:
        """A `name` or a `flavor` that suits the monster, by chance."""
        monster, dice = self._doc.monster, self._dice
        if field == FLAVOR:
            return fitting_flavor(monster.name, monster.look, dice)
        return fitting_name(monster.look, fitting_style("", monster.look, dice), dice)

    def widgets(self) -> list[Widget]:
        return [
            *self._line("name", NAME, MAX_NAME, if_empty=self._doc.monster.name),
            *self._line("flavor", FLAVOR_LINE, self.longest_flavor, blank="Say something about it"),
        ]

    def _line(
        self, field: str, place: FRect, longest: int, blank: str = "", if_empty: str = ""
    ) -> list[Widget]:
        """A text field and its die. While the field is empty, the monster has `if_empty`."""
        doc, text = self._doc, getattr(self._doc.monster, field)

        def change(typed: str) -> None:
            doc.edit(with_changes(doc.monster, **{field: tidy(typed, longest) or if_empty}), field)

        def think() -> None:
            fresh = new_idea(partial(self._idea, field), text)
            doc.edit(with_changes(doc.monster, **{field: fresh}))

        beside = FRect(place.right + 10, place.y, place.h, place.h)
        return [
            TextField(field, place, text=text, change=change, longest=longest, blank=blank),
            LuckyButton(f"any-{field}", beside, think),
        ]

    def paint(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Name", "Type one, or let the die think of one", NAME.y - 18)
        follows = FLAVOR in self._doc.work.following
        note = "It follows your monster until you change it" if follows else "A line for the card"
        draw_heading(canvas, "Flavour", note, FLAVOR_LINE.y - 18)
