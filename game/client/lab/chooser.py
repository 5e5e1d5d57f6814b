"""A popup of choices, each with a line that says what it means."""

from collections.abc import Callable, Mapping

from pygame import FRect

from assets.theme import GOLD, HEART, INK, PAPER
from game.client.dialogs.dialog import Popup
from game.client.dialogs.grid_picker import GridPicker
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import PLUM
from game.client.ui.draw.layout import row, tiled
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from rules.core.text import capital

# An effect or a style that is not listed has a star.
_ICONS = {
    "push": "right", "pull": "left", "spin": "undo", "throw": "up", "step": "play",
    "heal": "heart", "recoil": "burst",
    "brute": "right", "skirmisher": "play", "sniper": "skip", "trickster": "undo",
    "pushover": "smile", "middling": "shield", "boss": "crown",
    "tank": "shield", "grappler": "up", "berserker": "burst", "leech": "heart",
}  # fmt: skip


class Chooser(Popup):
    def __init__(
        self,
        app: App,
        title: str,
        options: Mapping[str, str],
        choose: Callable[[str], object],
        present: str | None,
    ) -> None:
        super().__init__(app, title, (900, 540 if len(options) > 4 else 370))
        self._options, self._choose, self._present = options, choose, present
        self._grid, count = GridPicker[str]("choice", id_of=str), len(options)
        self._grid.show([*options], tiled(self.body.move(0, 6), count, 4 if count % 3 else 3, 12))

    def widgets(self) -> list[Widget]:
        tiles = self._grid.tiles(
            self._answer, self._paint, lambda word: word == self._present, PLUM
        )
        cancel = row(self.foot, 1, widest=200)[0].move(0, 6)
        return [*tiles, Button("cancel", cancel, self.back, "Cancel")]

    def _answer(self, word: str) -> None:
        self.app.pop()
        self._choose(word)

    def _paint(self, word: str, canvas: Canvas, rect: FRect, ink: str) -> None:
        y, colour = rect.y + rect.h * 0.28, GOLD if ink == PAPER else ink
        written = canvas.text(
            word.capitalize(), (rect.centerx + 22, y), 30, colour, "BlackItalic", room=rect.w - 64
        )
        icon = _ICONS.get(word, "star")
        canvas.icon(icon, (written.x - 24, y), 36, HEART if icon == "heart" else PAPER, INK)
        below = FRect(rect.x + 12, rect.y + rect.h * 0.46, rect.w - 24, rect.h * 0.5)
        canvas.paragraph(capital(self._options[word]), below, 18, ink, anchor=(CENTRE[0], 0))
