"""The rules in a page, with the result tables taken from the objects that resolve them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from assets.theme import GOLD, PAPER
from game.client.heroquest.parts.widgets import sentence
from game.client.ui.canvas import LEFT, Canvas
from game.client.ui.colours import PANEL
from game.client.ui.dialog import Sheet
from game.client.ui.widgets import Button, Widget
from rules.heroquest.health import EFFECTS, consequence
from rules.heroquest.ratings import write_number
from rules.heroquest.results import DEFEAT_FLOORS, TABLE, Level

if TYPE_CHECKING:
    from game.client.app import App

BASICS = (
    "Each side rolls a d20 and hopes for its target number or less. A 1 is a critical and a 20 a "
    "fumble. Of two equal results, the lower roll wins.\n\n"
    "5M is 5 with a mastery. Masteries cancel out; each one left bumps its side's result up a "
    "step. So does a hero point.\n\n"
    "A simple contest is one roll each. In an extended contest the sides take turns to bid "
    "advantage points (AP), until one has none.\n\n"
    "Press any figure with a ? to see how it was reached."
)


def _defeats() -> list[tuple[str, ...]]:
    lines: list[tuple[str, ...]] = []
    top = 0
    for level in (each for each in Level if each < Level.TIE):
        floor, health = DEFEAT_FLOORS.get(level), consequence(level)
        span = f"{write_number(top)} {'or less' if floor is None else f'to {write_number(floor)}'}"
        lines.append((str(level), span, f"{health}: {EFFECTS[health]}"))
        top = (floor or 0) - 1
    return lines


class Help(Sheet):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "How contests work", (1200, 680))

    def widgets(self) -> list[Widget]:
        return [Button("OK", self.foot.inflate(200 - self.foot.w, 0), self.back, main=True)]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.paragraph(BASICS, self.body.move_to(w=400), 21)
        results = [(f"{a} v {b}", cell.simple, cell.extended) for (a, b), cell in TABLE.items()]
        y = self._table(canvas, self.body.y, ("Results", "Simple", "Extended: the loser"), results)
        self._table(canvas, y + 10, ("Defeat", "Final AP", "Consequence"), _defeats())

    def _table(
        self, canvas: Canvas, y: float, head: tuple[str, ...], lines: Sequence[tuple[str, ...]]
    ) -> float:
        for number, line in enumerate([head, *lines]):
            place = FRect(self.body.x + 436, y, self.body.w - 436, 29)
            if number:
                canvas.box(place, PANEL, 6)
            for x, words in zip((12, 260, 440), line, strict=True):
                at = place.x + x, place.centery
                canvas.text(sentence(words), at, 18, PAPER if number else GOLD, "Medium", LEFT)
            y += 31
        return y
