"""Choosing a dungeon to start from, by the look of it."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame
from msgspec.structs import replace

from assets.theme import GOLD, PAPER
from game.client.dialogs.dialog import Popup
from game.client.editor.map.view import ModelView
from game.client.editor.map.viewport import Viewport
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import grid, row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.tiles import LuckyButton, word_tile
from game.client.window.app import App
from rules.core.phrases import counted
from rules.dungeon.adventure_file import shipped_adventures
from rules.dungeon.adventure_file.values import MAX_TITLE
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.generator import generate
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.kinds import THEMES, Kinds
from rules.dungeon.play.ruleset import Ruleset

SIZES = (4, 7, 10, 18)  # in rooms
_COPY = " (my copy)"


class Preview(Popup):
    def __init__(
        self,
        app: App,
        title: str,
        rules: Ruleset[Any],
        stock: Kinds,
        take: Callable[[Draft], object],
    ) -> None:
        super().__init__(app, title, (1200, 690))
        self.rules, self.stock, self._take = rules, stock, take
        self._viewport = Viewport(self.body.move_to(w=800))
        self.side = self.body.move_to(w=316, right=self.body.right)
        self.draft = Draft(self.first(), stock)
        self._view = ModelView(app, rules, self.draft)
        self._viewport.fit(self.draft)

    def first(self) -> Adventure:
        raise NotImplementedError

    def show(self, adventure: Adventure) -> None:
        self.draft = Draft(adventure, self.stock)
        self._view.show(self.draft)
        self._viewport.fit(self.draft)

    def widgets(self) -> list[Widget]:
        cancel, _, take = row(self.foot, 3, 16, 280)
        return [
            Button("Use this one", take, self._use, icon="pencil", main=True),
            Button("Cancel", cancel, self.back),
        ]

    def _use(self) -> None:
        self.app.pop()
        self._take(self.draft)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        rect, lens, clip = (
            self._viewport.rect,
            self._viewport.lens(canvas),
            canvas.surface.get_clip(),
        )
        canvas.surface.set_clip(clip.clip(canvas.pixel_rect(rect)))
        self._view.draw_floor(canvas, lens, rect)
        self._view.draw_figures(canvas, lens, rect)
        canvas.surface.set_clip(clip)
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


class Surprise(Preview):
    def first(self) -> Adventure:
        self._rooms, self._theme, self._seed = SIZES[1], "", next(self.app.match_seeds)
        return self._generated()

    def _generated(self) -> Adventure:
        return generate(self.rules, self.stock, self._seed, self._rooms, self._theme or None)

    def _change(self, **changes: object) -> None:
        for name, value in changes.items():
            setattr(self, f"_{name}", value)
        self.show(self._generated())

    def widgets(self) -> list[Widget]:
        sizes = row(self.side.move_to(y=self.side.bottom - 166, h=40), len(SIZES), 6)
        themes = grid(self.side.move_to(h=86, bottom=self.side.bottom), 4, 2, 6)
        return [
            *super().widgets(),
            LuckyButton(
                "Another",
                row(self.foot, 3, 16, 280)[1],
                lambda: self._change(seed=next(self.app.match_seeds)),
                label="Another",
                keys=(pygame.K_r,),
            ),
            *(
                word_tile(
                    counted(n, "room"), at, partial(self._change, rooms=n), n == self._rooms, str(n)
                )
                for n, at in zip(SIZES, sizes, strict=True)
            ),
            *(
                word_tile(
                    theme.capitalize() or "Any",
                    at,
                    partial(self._change, theme=theme),
                    theme == self._theme,
                )
                for theme, at in zip(("", *THEMES), themes, strict=True)
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for words, up in (("Rooms", 182), ("Theme", 102)):
            canvas.text(words, (self.side.x, self.side.bottom - up), 17, PAPER, anchor=LEFT)


def copy_of(story: Adventure) -> Adventure:
    return replace(story, name=story.name[: MAX_TITLE - len(_COPY)].rstrip() + _COPY)


class Copying(Preview):
    def first(self) -> Adventure:
        self._stories = list(map(copy_of, shipped_adventures(self.rules)))
        return self._stories[0]

    def widgets(self) -> list[Widget]:
        stories = self._stories
        after = stories[(stories.index(self.draft.adventure) + 1) % len(stories)]
        place = row(self.foot, 3, 16, 280)[1]
        on = Button("Next story", place, partial(self.show, after), icon="right")
        return [*super().widgets(), *[on] * (len(stories) > 1)]
