"""A number that can be pressed, and the popup that shows how it was reached."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from pygame import FRect

from assets.theme import GOLD, INK, NIGHT, PAPER, WHITE
from game.client.dialogs.dialog import Popup
from game.client.ui.draw.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, lighter
from game.client.ui.draw.layout import slots
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from rules.core.text import capital
from rules.heroquest.ratings import masteries, signed, to_roll, write_number, write_rating
from rules.heroquest.tally import Tally

LINE = 36
MOST_LINES = 11


@dataclass(kw_only=True)
class ExplainedNumber(Widget):
    """A number with a question mark: pressing it shows how the number was reached."""

    text: str
    caption: str = ""
    colour: str = PAPER
    lowered: bool = False  # by a wound

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        rect = self.rect
        canvas.box(
            rect, lighter(NIGHT, 0.12) if hovered else NIGHT, 12, self.colour if hovered else None
        )
        size = min(54, rect.h * (0.5 if self.caption else 0.56), rect.w * 0.45)
        at = rect.centerx, rect.centery - 8 * bool(self.caption)
        canvas.text(self.text, at, size, self.colour, "Black", room=rect.w - 10, most=size * 1.1)
        if self.lowered:
            canvas.icon("down", (rect.right - 5, rect.bottom - 8), 15, self.colour, INK)
        if self.caption:
            at = rect.centerx, at[1] + size * 0.5 + 11
            canvas.text(self.caption, at, 14, HAZE, "Medium", room=rect.w - 8)
        draw_question_mark(canvas, (rect.right - 5, rect.y + 5))
        if focused:
            canvas.box(rect.inflate(8, 8), None, 15, WHITE, 3)


def draw_question_mark(canvas: Canvas, at: tuple[float, float]) -> None:
    canvas.icon("dot", at, 17, lighter(PLUM, 0.15))
    canvas.text("?", at, 13, WHITE, "Black", most=13)


def target_number(
    app: App, id: str, rect: FRect, name: str, tally: Tally, colour: str = PAPER, caption: str = ""
) -> ExplainedNumber:
    press, text = partial(explain_target, app, name, tally), write_rating(tally.value)
    return ExplainedNumber(id, rect, press, text=text, caption=caption, colour=colour)


class Breakdown(Popup):
    """A list of reasons, each with its number at the right, and a note below."""

    def __init__(
        self,
        app: App,
        title: str,
        lines: Sequence[tuple[str, str]],
        note: str = "",
        width: float = 760,
        from_end: bool = False,
    ) -> None:
        height = min(len(lines), MOST_LINES) * (LINE + 4)
        super().__init__(app, title, (width, height + 176 + 64 * bool(note)))
        self.lines, self.note = lines, note
        self._places = slots(self.body.move_to(h=height), 1, LINE, 4)
        self.pages.page = len(lines) * from_end

    def widgets(self) -> list[Widget]:
        self.pages.shown(self.lines, self._places)
        close = Button("close", self.foot.inflate(200 - self.foot.w, 0), self.back, "OK", main=True)
        return [close, *self.pages.buttons(self.foot.move_to(w=120))]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for (words, figure), place in self.pages.shown(self.lines, self._places, filled=True):
            canvas.box(place, PANEL, 8)
            inner = place.inflate(-24, 0)
            if figure:
                at = inner.midright
                inner.w -= canvas.text(figure, at, 20, GOLD, "Bold", RIGHT, inner.w / 2).w + 16
            canvas.paragraph(capital(words), inner, 19, PAPER, "Medium", LEFT)
        under = FRect(self.body.x, self.foot.y - 76, self.body.w, 66)
        if self.note:
            canvas.paragraph(self.note, under, 19, HAZE, anchor=CENTRE)


def explain_target(app: App, name: str, tally: Tally) -> None:
    first, *rest = tally.lines
    lines = [(first.why, write_rating(first.amount)), *((n.why, signed(n.amount)) for n in rest)]
    value, count = tally.value, masteries(tally.value)
    if value <= 0:
        note = "At 0 or less it fails with no roll, and nothing can bump it up."
    else:
        under = min(19, to_roll(value))
        note = f"A 1 is a critical, {f'2 to {under} succeeds, ' * (under > 1)}and a 20 fumbles."
    if count:
        note += " M counts masteries, worth 20 each. One that is not matched bumps the result."
    app.push(Breakdown(app, name, [*lines, ("= Target number", write_rating(value))], note))


def explain_ap(app: App, name: str, tally: Tally, fixed: bool) -> None:
    totals = accumulate(line.amount for line in tally.lines)
    lines = [
        (line.why, f"{signed(line.amount)}  =  {write_number(total)}")
        for line, total in zip(tally.lines, totals, strict=True)
    ]
    note = "Advantage points start at the first target number, with 20 for a mastery."
    note += " At 0 or less, the contest is lost." if fixed else " The first roll fixes them."
    app.push(Breakdown(app, f"{name}'s AP", lines, note, 900, from_end=True))
