"""The unfinished matches: go on with one, or throw it away."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from assets.theme import PAPER
from game.client.mayhem import shelf
from game.client.mayhem.match import open_match
from game.client.mayhem.shelf import SavedMatch
from game.client.ui.canvas import LEFT, Canvas
from game.client.ui.colours import HAZE, PANEL
from game.client.ui.dialog import Dialog, Sheet
from game.client.ui.widgets import Button, Widget, row
from rules.core.errors import RingsideError

if TYPE_CHECKING:
    from game.client.app import App

PAGE = 5


class SavedMatches(Sheet):
    def __init__(self, app: "App", matches: list[SavedMatch]) -> None:
        super().__init__(app, "Saved matches", (1000, 620))
        self._matches, self._top = list(matches), 0

    def _rows(self) -> list[tuple[int, SavedMatch, FRect]]:
        shown = enumerate(self._matches[self._top : self._top + PAGE])
        return [
            (n + 1, match, self.body.move_to(y=self.body.y + 4 + 89 * n, h=81))
            for n, match in shown
        ]

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for number, match, place in self._rows():
            play = FRect(place.right - 246, place.y + 16, 120, 50)
            widgets += [
                Button(
                    f"Play {number}", play, partial(self._play, match), label="Play", icon="play"
                ),
                Button(
                    f"Delete {number}",
                    play.move(130, 0).move_to(w=102),
                    partial(self._ask, match),
                    label="Delete",
                ),
            ]
        newer, close, older = row(self.foot, 3, 16, 200)
        widgets.append(Button("Close", close, self.back, main=True))
        if len(self._matches) > PAGE:
            widgets += [
                Button(
                    "Newer",
                    newer,
                    partial(self.on_scroll, -PAGE),
                    icon="up",
                    keys=(pygame.K_PAGEUP,),
                ),
                Button(
                    "Older",
                    older,
                    partial(self.on_scroll, PAGE),
                    icon="down",
                    keys=(pygame.K_PAGEDOWN,),
                ),
            ]
        return widgets

    def on_scroll(self, steps: int) -> None:
        self._top = max(0, min(len(self._matches) - PAGE, self._top + steps))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self._matches:
            canvas.text("There are none left.", self.body.center, 22, HAZE)
        for _, match, place in self._rows():
            canvas.box(place, PANEL)
            entrants = match.game.entrants
            for n, entrant in enumerate(entrants):
                if portrait := self.app.gallery.portrait(entrant.monster):
                    x = place.x + 44 + 76 * n / (len(entrants) - 1)
                    canvas.put(canvas.scaled(portrait, 74, 74), (x, place.centery))
            x, room = place.x + 170, place.w - 430
            canvas.text(match.players, (x, place.y + 27), 23, PAPER, "Bold", LEFT, room)
            stage = f"Turn {match.state.turn}" if match.state.turn else "Set-up"
            hearts = " to ".join(map(str, match.state.tokens))
            details = f"{stage}  ·  hearts {hearts}  ·  {match.played:%d %b %Y, %H:%M}"
            canvas.text(details, (x, place.y + 57), 17, HAZE, "Regular", LEFT, room)

    def _play(self, match: SavedMatch) -> None:
        self.app.go_home()
        open_match(self.app, match.path)

    def _ask(self, match: SavedMatch) -> None:
        text, delete = f"{match.players} will be gone for good.", partial(self._delete, match)
        self.app.push(Dialog(self.app, "Delete this match?", text, "Keep it", [("Delete", delete)]))

    def _delete(self, match: SavedMatch) -> None:
        try:
            shelf.delete(match.path)
            self._matches.remove(match)
            self.on_scroll(0)
        except RingsideError as error:
            self.app.notices.add(str(error))
