"""Choosing a dungeon to start from, by the look of it."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame
from msgspec.structs import replace

from assets.theme import GOLD, PAPER
from game.client.dialogs.dialog import Popup
from game.client.editor.map.view import DraftView
from game.client.editor.map.viewport import Viewport
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import grid, row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.tiles import LuckyButton, word_tile
from game.client.window.app import App
from rules.dungeon.adventure_file.library import shipped_adventures
from rules.dungeon.adventure_file.values import MAX_TITLE
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.generator.building import generate
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import THEMES, Kinds
from rules.dungeon.play.ruleset import Ruleset

SIZES = (4, 7, 10, 18)  # in rooms
_COPY = " (my copy)"

Take = Callable[[Draft], object]


class Preview(Popup):
    """A dungeon's map and opening words. `take` is given the draft if the user wants it."""

    def __init__(self, app: App, title: str, rules: Ruleset[Any], draft: Draft, take: Take) -> None:
        super().__init__(app, title, (1200, 690))
        self.draft, self._take = draft, take
        self.side = self.body.move_to(w=316, right=self.body.right)
        self._view = DraftView(app, rules, draft)
        self._viewport = Viewport(self.body.move_to(w=800))
        self._viewport.fit(draft)

    def show(self, adventure: Adventure) -> None:
        self.draft = Draft(adventure, self.draft.stock)
        self._view.show(self.draft)
        self._viewport.fit(self.draft)

    def widgets(self) -> list[Widget]:
        cancel, _, take = row(self.foot, 3, 16, 280)
        use = self.close_then(partial(self._take, self.draft))
        return [
            Button("use", take, use, "Use this one", icon="pencil", main=True),
            Button("cancel", cancel, self.back, "Cancel"),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._view.draw(canvas, self._viewport.lens(canvas), self._viewport.rect)
        adventure, side = self.draft.adventure, self.side
        name = canvas.paragraph(adventure.name, side.move_to(h=68), 26, GOLD, "BlackItalic")
        quest = canvas.paragraph(adventure.quest, side.move_to(y=name.bottom + 6, h=52), 19, PAPER)
        words = side.move_to(y=quest.bottom + 10, h=side.y + 290 - quest.bottom)
        canvas.paragraph(_opening(adventure.intro), words, 17, HAZE)


def _opening(intro: str) -> str:
    """As many whole sentences as make a few lines."""
    first, *rest = intro.replace("\n", " ").split(". ")
    for more in rest:
        if len(first + more) > 200:
            return f"{first}."
        first += f". {more}"
    return first


class SurprisePreview(Preview):
    def __init__(self, app: App, rules: Ruleset[Any], stock: Kinds, take: Take) -> None:
        self._generate = partial(generate, rules, stock)
        self._seed, self._rooms, self._theme = next(app.match_seeds), SIZES[1], ""
        first = Draft(self._generate(self._seed, self._rooms, None), stock)
        super().__init__(app, "Surprise!", rules, first, take)

    def _roll(self, seed: int, rooms: int, theme: str) -> None:
        self._seed, self._rooms, self._theme = seed, rooms, theme
        self.show(self._generate(seed, rooms, theme or None))

    def _another(self) -> None:
        self._roll(next(self.app.match_seeds), self._rooms, self._theme)

    def widgets(self) -> list[Widget]:
        widgets, middle = super().widgets(), row(self.foot, 3, 16, 280)[1]
        widgets.append(LuckyButton("another", middle, self._another, "Another", keys=(pygame.K_r,)))
        places = row(self.side.move_to(y=self.side.bottom - 166, h=40), len(SIZES), 6)
        for n, at in zip(SIZES, places, strict=True):
            press = partial(self._roll, self._seed, n, self._theme)
            widgets.append(word_tile(f"rooms-{n}", at, press, n == self._rooms, str(n)))
        places = grid(self.side.move_to(h=86, bottom=self.side.bottom), 4, 2, 6)
        for theme, at in zip(("", *THEMES), places, strict=True):
            press, name = partial(self._roll, self._seed, self._rooms, theme), theme or "any"
            chosen = theme == self._theme
            widgets.append(word_tile(f"theme-{name}", at, press, chosen, name.capitalize()))
        return widgets

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for words, up in (("Rooms", 182), ("Theme", 102)):
            canvas.text(words, (self.side.x, self.side.bottom - up), 17, PAPER, anchor=LEFT)


def copy_of(story: Adventure) -> Adventure:
    return replace(story, name=story.name[: MAX_TITLE - len(_COPY)].rstrip() + _COPY)


class CopyPreview(Preview):
    def __init__(self, app: App, rules: Ruleset[Any], stock: Kinds, take: Take) -> None:
        self._stories = list(map(copy_of, shipped_adventures(rules)))
        super().__init__(app, "Copy a story", rules, Draft(self._stories[0], stock), take)

    def widgets(self) -> list[Widget]:
        stories = self._stories
        after = stories[(stories.index(self.draft.adventure) + 1) % len(stories)]
        place = row(self.foot, 3, 16, 280)[1]
        on = Button("next-story", place, partial(self.show, after), "Next story", icon="right")
        return [*super().widgets(), *[on] * (len(stories) > 1)]
