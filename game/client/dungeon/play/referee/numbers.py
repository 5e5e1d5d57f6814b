"""The popup in which a referee changes one piece's numbers."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from pygame import FRect

from assets.theme import GOLD, PAPER
from game.client.dialogs.dialog import Popup
from game.client.dungeon.play.view import ShownState
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import grid, row
from game.client.ui.widgets.buttons import Button, Widget, stepper
from game.client.ui.widgets.text_field import TextField
from game.client.window.app import App
from rules.core.phrases import signed
from rules.dungeon.model.actions import Action, SetNumber
from rules.dungeon.model.state import Piece
from rules.dungeon.play.ruleset import SheetNumber

BIG_STEP = 10
CONTROLS, BIG_STEP_WIDTH = 300, 50  # the widths of a number's controls, and of a big step's button


class NumbersPopup(Popup):
    """The changes go to `rule` once they are confirmed."""

    ROWS, ROW = 8, 56

    def __init__(
        self, app: App, view: ShownState, piece: Piece[Any], rule: Callable[[Action], object]
    ) -> None:
        self._numbers = view.setup.rules.numbers(piece)
        self._across = -(-len(self._numbers) // self.ROWS)
        self._down = -(-len(self._numbers) // self._across)
        size = min(1240, 100 + 540 * self._across), 200 + self.ROW * self._down
        super().__init__(app, piece.name, size)
        self._piece, self._rule = piece, rule
        self._typed = {number.field: self._as_it_is(number) for number in self._numbers}

    def _as_it_is(self, number: SheetNumber) -> str:
        return number.written(getattr(self._piece.sheet, number.field))

    def _value(self, number: SheetNumber) -> int | None:
        """None unless what is typed is a number that is allowed."""
        typed = self._typed[number.field].replace("−", "-")
        if number.written is not str:
            values, typed = range(number.low, number.high + 1), typed.replace(" ", "").lower()
            return next((each for each in values if number.written(each) == typed), None)
        try:
            value = int(typed)
        except ValueError:
            return None
        return value if number.low <= value <= number.high else None

    def _changed(self) -> list[SheetNumber]:
        return [n for n in self._numbers if self._typed[n.field] != self._as_it_is(n)]

    def _lines(self) -> list[tuple[SheetNumber, FRect]]:
        area = self.body.move_to(h=self.ROW * self._down - 12)
        return list(zip(self._numbers, grid(area, self._across, self._down, 14), strict=False))

    def _set(self, number: SheetNumber, value: int | str) -> None:
        self._typed[number.field] = value if isinstance(value, str) else number.written(value)

    def _controls(self, number: SheetNumber, line: FRect) -> Iterator[Widget]:
        id, change = f"number-{number.field}", partial(self._set, number)
        whole = line.move_to(w=CONTROLS, right=line.right)
        place = whole.inflate(-2 * BIG_STEP_WIDTH - 8, 0)
        value, allowed = self._value(number), range(number.low, number.high + 1)
        start = getattr(self._piece.sheet, number.field) if value is None else value
        yield from stepper(id, place, start, allowed, change)
        if len(allowed) > 2 * BIG_STEP:
            left = whole.move_to(w=BIG_STEP_WIDTH)
            right = left.move_to(right=whole.right)
            for way, by, end in (("down", -BIG_STEP, left), ("up", BIG_STEP, right)):
                to, label = max(number.low, min(number.high, start + by)), signed(by, "").strip()
                yield Button(f"{id}-{way}", end, partial(change, to), label, enabled=to != start)
        field, longest = place.inflate(-2 * line.h - 8, 0), max(7, len(number.written(number.high)))
        yield TextField(id, field, text=self._typed[number.field], change=change, longest=longest)

    def widgets(self) -> list[Widget]:
        done, cancel = row(self.foot, 2, 16, 220)
        valid = all(self._value(number) is not None for number in self._changed())
        return [
            *(each for number, line in self._lines() for each in self._controls(number, line)),
            Button("confirm", done, self._done, "Make it so", main=True, enabled=valid),
            Button("cancel", cancel, self.back, "Cancel"),
        ]

    def _done(self) -> None:
        self.app.pop()
        for number in self._changed():
            if (value := self._value(number)) is not None:
                self._rule(SetNumber(self._piece.id, number.field, value))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for number, line in self._lines():
            room = line.w - CONTROLS - 10
            wrong = number in self._changed() and self._value(number) is None
            canvas.text(number.label, (line.x, line.y + 12), 20, PAPER, "Bold", LEFT, room, 22)
            limits = f"Only {number.limits}!" if wrong else number.limits
            at = line.x, line.y + 34
            canvas.text(limits, at, 15, GOLD if wrong else HAZE, "Medium", LEFT, room, 18)
