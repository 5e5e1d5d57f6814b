"""The unfinished games of every kind: go on with one, or throw it away."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.client import shelf
from game.client.front import Front
from game.client.listing import Listing
from game.client.shelf import Label, Saved

if TYPE_CHECKING:
    from game.client.app import App

Entry = tuple[Front, Saved]


class SavedGames(Listing[Entry]):
    def __init__(
        self, app: "App", entries: list[Entry], resume: Callable[[Front, Saved], object]
    ) -> None:
        latest_first = sorted(entries, key=lambda entry: entry[1].played, reverse=True)
        super().__init__(app, "Saved games", latest_first)
        self._resume = resume

    def label(self, item: Entry) -> Label:
        front, saved = item
        details = f"{front.title}  ·  {saved.label.details}  ·  {saved.played:%d %b %Y, %H:%M}"
        headline = ": ".join(filter(None, (saved.label.headline, saved.label.players)))
        return replace(saved.label, headline=headline, details=details)

    def buttons(self, item: Entry) -> dict[str, Callable[[], object]]:
        front, saved = item
        delete = partial(shelf.delete, saved.path)
        return {
            "Play": partial(self._resume, front, saved),
            "Delete": partial(self.ask_to_delete, item, front.bout, delete),
        }
