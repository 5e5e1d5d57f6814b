"""The search box of any list."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import pygame
from pygame import Event, FRect

from game.client.ui.widgets.pages import Pages
from game.client.ui.widgets.text_field import ENTER, TextField
from game.client.window.scene import Scene
from rules.core.user_files.names import name_key

T = TypeVar("T")

NOTHING_FOUND = "There is nothing like that."


class Search:
    """What has been typed, which narrows the list that `pages` shows."""

    ID = "search"

    def __init__(self, pages: Pages) -> None:
        self.text, self._pages = "", pages

    def field(self, rect: FRect) -> TextField:
        return TextField(
            self.ID, rect, text=self.text, change=self._change, longest=40, blank="Search"
        )

    def _change(self, text: str) -> None:
        self.text, self._pages.page = text, 0

    def among(self, items: Iterable[T], words: Callable[[T], tuple[str, ...]]) -> list[T]:
        """Those whose name or further `words` hold every word that was typed. One with just that
        name comes first, and then those whose names hold it."""
        if not (wanted := name_key(self.text)):
            return list(items)
        keyed = ((item, [name_key(each) for each in words(item)]) for item in items)
        found = [
            (item, keys[0])
            for item, keys in keyed
            if all(word in " ".join(keys) for word in wanted.split())
        ]
        found.sort(key=lambda each: (each[1] != wanted, wanted not in each[1]))
        return [item for item, _ in found]

    def takes(self, scene: Scene, event: Event, first: Callable[[], object]) -> bool:
        """For a popup: a letter starts a search, Enter presses the `first` that was found, and Esc
        closes it. True if the event has been dealt with."""
        if event.type == pygame.MOUSEWHEEL and scene.focus == self.ID:
            scene.on_scroll(-event.y)
            return True
        if event.type != pygame.KEYDOWN:
            return False
        if scene.focus != self.ID:
            if event.unicode.isalnum() and not scene.typing:
                scene.focus = self.ID  # the letter itself comes as the next event
            return False
        if event.key == pygame.K_ESCAPE:
            scene.back()
        elif event.key in ENTER and self.text.strip():
            first()
        return event.key in (pygame.K_ESCAPE, *ENTER)
