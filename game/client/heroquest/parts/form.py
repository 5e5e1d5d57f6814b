"""A panel of fields to fill in. The rules judge the answers, and their refusal is shown in it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from pygame import KEYDOWN, MOUSEBUTTONDOWN, Event, FRect

from assets.theme import PAPER
from game.client.heroquest.parts import odds_bar
from game.client.heroquest.parts.menu import Choice, Menu, refusal_of
from game.client.heroquest.parts.portraits import draw_portrait
from game.client.heroquest.parts.widgets import WARNING, Chip, Row, sentence
from game.client.ui.canvas import CENTRE, LEFT, Canvas
from game.client.ui.colours import HAZE
from game.client.ui.dialog import Sheet
from game.client.ui.text_field import TextField
from game.client.ui.widgets import Button, Widget, row, stepper
from rules.core.errors import RingsideError
from rules.core.text import MAX_NAME, whole_number
from rules.heroquest.characters import Character
from rules.heroquest.contest.state import Bout
from rules.heroquest.ratings import read_rating

if TYPE_CHECKING:
    from game.client.app import App

T = TypeVar("T")

WIDTH, LABELS, LINE = 920, 190, 52
MOST_LETTERS_IN_CHIPS = 76


class Field(Protocol):
    label: str

    def widgets(self, app: "App", rect: FRect) -> Sequence[Widget]: ...


@dataclass
class Text:
    label: str
    text: str = ""
    blank: str = ""
    longest: int = MAX_NAME

    def widgets(self, app: "App", rect: FRect) -> Sequence[Widget]:
        return [self._entry(rect)]

    def _entry(self, rect: FRect) -> TextField:
        return TextField(
            self.label,
            rect,
            lambda: None,
            text=self.text,
            change=partial(setattr, self, "text"),
            longest=self.longest,
            blank=self.blank,
        )

    @property
    def rating(self) -> int:
        return read_rating(self.text)


class Number(Text):
    """Typed, or stepped with a minus and a plus."""

    def __init__(self, label: str, value: int, low: int, high: int) -> None:
        super().__init__(label, str(value), longest=4)
        self.allowed = range(low, high + 1)

    @property
    def value(self) -> int:
        try:
            return whole_number(self.text.replace("−", "-"), self.allowed[0], self.allowed[-1])
        except RingsideError as error:
            raise RingsideError(f"{self.label} {error.cause}") from error

    def widgets(self, app: "App", rect: FRect) -> Sequence[Widget]:
        value = self.allowed[0] if refusal_of(lambda: self.value) else self.value
        rect = rect.move_to(w=2 * rect.h + 96)
        less, more = stepper(self.label, rect, value, self.allowed, self._set)
        return [less, self._entry(rect.inflate(-2 * rect.h - 12, 0)), more]

    def _set(self, value: int) -> None:
        self.text = str(value)


class Pick(Generic[T]):
    """One of several: as chips if they fit, and otherwise from a menu."""

    def __init__(
        self,
        label: str,
        options: Mapping[str, T],
        value: T | None = None,
        pictured: Callable[[T], Character | None] = lambda _: None,
    ) -> None:
        self.label, self.options, self._pictured = label, options, pictured
        self.value = next(iter(options.values())) if value is None else value

    def widgets(self, app: "App", rect: FRect) -> Sequence[Widget]:
        choices = [
            Choice(
                words,
                partial(setattr, self, "value", value),
                on=value == self.value,
                who=self._pictured(value),
            )
            for words, value in self.options.items()
        ]
        if len(choices) * (max(map(len, self.options)) + 1) <= MOST_LETTERS_IN_CHIPS:
            return [
                Chip(
                    f"{self.label}: {each.label}", place, each.action, label=each.label, on=each.on
                )
                for each, place in zip(choices, row(rect, len(choices), 6), strict=True)
            ]
        chosen = next((each.label for each in choices if each.on), str(self.value))
        who = self._pictured(self.value)
        picture = partial(draw_portrait, app, who) if who else None

        def choose() -> None:
            app.push(Menu(app, self.label, choices))

        return [Row(self.label, rect, choose, label=chosen, value="…", picture=picture)]


def named(things: Iterable[T]) -> dict[str, T]:
    return {sentence(each): each for each in things}


def yes_or_no(label: str, value: bool, no: str = "No", yes: str = "Yes") -> Pick[bool]:
    return Pick(label, {no: False, yes: True}, value)


class Several:
    """Any number of these words."""

    def __init__(self, label: str, options: Iterable[str], chosen: Iterable[str] = ()) -> None:
        self.label, self.chosen = label, tuple(chosen)
        self.options = list(dict.fromkeys((*options, *self.chosen)))

    def _toggle(self, word: str) -> None:
        self.chosen = tuple(w for w in self.options if (w in self.chosen) != (w == word))

    def widgets(self, app: "App", rect: FRect) -> Sequence[Widget]:
        def chip(word: str, place: FRect) -> Chip:
            name, press = f"{self.label}: {word}", partial(self._toggle, word)
            return Chip(name, place, press, label=word, on=word in self.chosen)

        return list(map(chip, self.options, row(rect, len(self.options), 4)))


class Form(Sheet):
    """`submit` runs once the form has closed; if it raises a RingsideError, the form reopens.

    `note` is words, or gives them afresh. `bout` gives the roll in view, whose odds are shown.
    """

    def __init__(
        self,
        app: "App",
        title: str,
        fields: Sequence[Field],
        verb: str,
        submit: Callable[[], object],
        note: str | Callable[[], str] = "",
        bout: Callable[[], Bout | None] | None = None,
    ) -> None:
        height = 236 + LINE * len(fields) + (odds_bar.HEIGHT + 8) * bool(bout)
        super().__init__(app, title, (WIDTH, height))
        self.fields, self.verb, self.refusal = fields, verb, ""
        self._submit, self._note, self._bout = submit, note, bout
        if fields and isinstance(fields[0], Text) and not fields[0].text:
            self.focus = fields[0].label

    def handle(self, event: Event) -> None:
        if event.type in (KEYDOWN, MOUSEBUTTONDOWN):
            self.refusal = ""
        super().handle(event)

    def _line(self, number: int) -> FRect:
        return FRect(self.body.x, self.body.y + number * LINE, self.body.w, LINE - 8)

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for number, field in enumerate(self.fields):
            line = self._line(number)
            widgets += field.widgets(self.app, line.move_to(x=line.x + LABELS, w=line.w - LABELS))
        if self._bout and not refusal_of(self._bout) and (bout := self._bout()):
            widgets.append(odds_bar.odds_bar(self.app, self._line(len(self.fields)), bout))
        cancel, confirm = row(self.foot, 2, 16, 250)
        widgets.append(Button(self.verb, confirm, self._confirm, main=True))
        return [*widgets, Button("Cancel", cancel, self.back)]

    def _confirm(self) -> None:
        self.app.pop()
        self.refusal = refusal_of(self._submit)
        if self.refusal:
            self.app.sound.play("refuse")
            self.app.push(self)

    def on_click(self, at: tuple[float, float]) -> None:
        """A stray click must not throw away what has been typed."""

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for number, field in enumerate(self.fields):
            at = self._line(number).midleft
            canvas.text(field.label, at, 20, PAPER, "SemiBold", LEFT, LABELS - 12)
        note = self._note
        trouble = self.refusal or (refusal_of(self._bout) if self._bout else "")
        if callable(note):
            trouble = trouble or refusal_of(note)
        words = trouble or (note() if callable(note) else note)
        under = FRect(self.body.x, self.foot.y - 74, self.body.w, 66)
        canvas.paragraph(words, under, 19, WARNING if trouble else HAZE, anchor=CENTRE)
