"""Picking one of a game's monsters or heroes, by its figure and its card."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from assets.theme import GOLD
from game.client.lab.browse.entries import DELETED, MONSTERS, Entry, entries
from game.client.lab.browse.showcase import FOOT, SHELVES, Showcase
from game.client.lab.editing.saving import restore
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from rules.games import GAMES


class CardPicker(Showcase):
    """`pick` is given the monster or hero, and its file if it is one of the user's own."""

    title = "Start from which?"
    advice = "Change one of your own, or make a copy of one of Ringside’s."

    def __init__(
        self,
        app: App,
        game: str,
        group: str,
        pick: Callable[[Any, Path | None], object],
        backdrop: Callable[[Canvas], None],
    ) -> None:
        super().__init__(app, game)
        self._pick, self._backdrop = pick, backdrop
        self.show(entries(game, app.notices.add)[group])

    def _own_widgets(self) -> list[Widget]:
        label = "Change it" if self.entry.file else "Start from a copy"
        return [Button("pick", FOOT, self._choose, label, icon="pencil", main=True)]

    def _press_tile(self, entry: Entry) -> None:
        """The first click shows its card, and the second takes it."""
        if entry is self.entry:
            self._choose()
        else:
            super()._press_tile(entry)

    def _choose(self) -> None:
        self.app.pop()
        self._pick(self.entry.subject, self.entry.file)

    def paint(self, canvas: Canvas) -> None:
        self._backdrop(canvas)
        super().paint(canvas)
        canvas.shout(self.title, (SHELVES.centerx, 46), 46, GOLD)
        canvas.text(self.advice, (SHELVES.centerx, 98), 20, HAZE, "Regular", room=SHELVES.w)


class DeletedPicker(CardPicker):
    """Brings back one of a game's deleted monsters, and picks it."""

    title, advice = "Bring back which?", "These are the monsters that you have deleted."

    def __init__(
        self,
        app: App,
        game: str,
        pick: Callable[[Any, Path | None], object],
        backdrop: Callable[[Canvas], None],
    ) -> None:
        super().__init__(app, game, DELETED, pick, backdrop)
        self.show([e for e in self.grid.items if e.gone and e.gone.monster.role == MONSTERS])

    def _own_widgets(self) -> list[Widget]:
        return [Button("pick", FOOT, self._choose, "Bring it back", icon="undo", main=True)]

    def _choose(self) -> None:
        assert self.entry.gone
        self.app.pop()
        restore(self.app, GAMES[self.game].library, self.entry.gone, self._pick)
