"""Sheets that open over the game: all about one piece, its numbers, and the quest."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame
from pygame import FRect

from assets.theme import GOLD, PAPER
from game.client.dungeon.play.panels.cards import GAUGE, draw_chips, draw_gauge
from game.client.dungeon.play.view import View, colour_of
from game.client.ui.canvas import CENTRE, LEFT, Canvas
from game.client.ui.colours import HAZE, darker
from game.client.ui.dialog import Sheet
from game.client.ui.reading import Column
from game.client.ui.text_field import TextField
from game.client.ui.widgets import Button, Widget, grid, row, stepper
from rules.dungeon import doing
from rules.dungeon.actions import Action, SetNumber
from rules.dungeon.ruleset import Number
from rules.dungeon.state import Piece
from rules.dungeon.words import listed

if TYPE_CHECKING:
    from game.client.app import App


class Reading(Sheet):
    """A sheet with a column of text. Any of `keys` closes it."""

    def __init__(self, app: "App", title: str, keys: tuple[int, ...], margin: float = 0) -> None:
        super().__init__(app, title, (1000, 660))
        self.column = Column(self.body.move_to(x=self.body.x + margin, w=self.body.w - margin))
        self._keys = keys

    def section(self, heading: str, paragraphs: Sequence[str]) -> None:
        if paragraphs:
            self.column.gap()
            self.column.add(heading, GOLD, "Bold")
            for text in paragraphs:
                self.column.add(text)

    def widgets(self) -> list[Widget]:
        first, middle, last = row(self.foot, 3, 16, 200)
        close = Button("Close", middle, self.back, main=True, keys=self._keys)
        return [close, *(self.column.buttons(first, last) if self.column.last_top else ())]

    def on_scroll(self, steps: int) -> None:
        self.column.scroll(3 * steps)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.column.draw(canvas)


class Quest(Reading):
    KEYS = (pygame.K_q,)

    def __init__(self, app: "App", view: View) -> None:
        adventure, rules = view.setup.adventure, view.setup.rules
        super().__init__(app, adventure.name, self.KEYS)
        self.section("Your quest", [f"{adventure.quest}."])
        self.section("How it began", [text for text in adventure.intro.split("\n\n") if text])
        self.section("Keys", [listed(view.world.keys)] if view.world.keys else [])
        chosen = [option for option in rules.options if option.name in view.setup.options]
        self.section("Options", [f"{option.label}: {option.text}" for option in chosen])


class FullSheet(Reading):
    KEYS = (pygame.K_x,)

    def __init__(self, app: "App", view: View, piece: Piece[Any]) -> None:
        super().__init__(app, piece.name, self.KEYS, margin=256)
        self._view, self._piece = view, piece
        summary = view.summary(piece)
        if piece.flavor:
            self.column.add(piece.flavor, HAZE, "Italic")
        self.section("As things stand", summary.facts)
        self.section("Has", [listed(summary.items)] if summary.items else [])
        if deeds := doing.deeds_of(view.here, piece):
            self.column.gap()
            self.column.table([("Can do", ""), *((deed.name, deed.text) for deed in deeds)])
        self.section("So far", [f"{what}: {count}" for what, count in piece.tally.items()])

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        summary, frame = self._view.summary(self._piece), FRect(self.body.topleft, (240, 240))
        canvas.box(frame, darker(colour_of(self._piece), 0.45), 16)
        canvas.put(self._view.portrait(self.app, self._piece, 240), frame.center)
        line = frame.move_to(y=frame.bottom + 6, h=48)
        canvas.paragraph(summary.subtitle, line, 20, PAPER, "Bold", CENTRE)
        y = line.bottom + 6
        for n, gauge in enumerate(summary.gauges):
            draw_gauge(canvas, gauge, line.move_to(y=y), not n)
            y += GAUGE + 4
        draw_chips(canvas, summary.conditions, line.move_to(y=y + 4, h=self.body.bottom - y))


class Numbers(Sheet):
    """Nothing changes in the game until the referee says so."""

    ROWS, ROW = 8, 56

    def __init__(
        self, app: "App", view: View, piece: Piece[Any], rule: Callable[[list[Action]], object]
    ) -> None:
        self._numbers = view.setup.rules.numbers(piece)
        self._across = -(-len(self._numbers) // self.ROWS)
        self._down = -(-len(self._numbers) // self._across)
        size = min(1240, 100 + 440 * self._across), 200 + self.ROW * self._down
        super().__init__(app, piece.name, size)
        self._piece, self._rule = piece, rule
        self._typed = {n.label: str(getattr(piece.sheet, n.field)) for n in self._numbers}

    def _value(self, number: Number) -> int | None:
        """None unless what is typed is a number that is allowed."""
        try:
            value = int(self._typed[number.label].replace("−", "-"))
        except ValueError:
            return None
        return value if number.low <= value <= number.high else None

    def _changed(self) -> list[Number]:
        sheet = self._piece.sheet
        return [n for n in self._numbers if self._typed[n.label] != str(getattr(sheet, n.field))]

    def _lines(self) -> list[tuple[Number, FRect]]:
        area = self.body.move_to(h=self.ROW * self._down - 12)
        return list(zip(self._numbers, grid(area, self._across, self._down, 14), strict=False))

    def _set(self, number: Number, value: int | str) -> None:
        self._typed[number.label] = str(value)

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for number, line in self._lines():
            place, change = line.move_to(w=190, right=line.right), partial(self._set, number)
            value, allowed = self._value(number), range(number.low, number.high + 1)
            start = getattr(self._piece.sheet, number.field) if value is None else value
            widgets += stepper(number.label, place, start, allowed, change)
            field, text = place.inflate(-2 * line.h - 8, 0), self._typed[number.label]
            widgets.append(
                TextField(number.label, field, list, text=text, change=change, longest=7)
            )
        done, cancel = row(self.foot, 2, 16, 220)
        sound = all(self._value(number) is not None for number in self._changed())
        return [
            *widgets,
            Button("Make it so", done, self._done, main=True, enabled=sound),
            Button("Cancel", cancel, self.back),
        ]

    def _done(self) -> None:
        self.app.pop()
        values = ((number.label, self._value(number)) for number in self._changed())
        self._rule([SetNumber(self._piece.id, label, v) for label, v in values if v is not None])

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for number, line in self._lines():
            room, wrong = line.w - 200, number in self._changed() and self._value(number) is None
            canvas.text(number.label, (line.x, line.y + 12), 20, PAPER, "Bold", LEFT, room)
            limits, at = f"from {number.low} to {number.high}", (line.x, line.y + 33)
            canvas.text(limits, at, 15, GOLD if wrong else HAZE, "Medium", LEFT, room)
