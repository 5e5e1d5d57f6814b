"""A panel of fields to fill in. The rules judge the answers, and their refusal is shown in it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, Protocol, TypeVar

from pygame import KEYDOWN, MOUSEBUTTONDOWN, Event, FRect

from assets.theme import PAPER
from game.client.dialogs.dialog import Popup
from game.client.dialogs.menu import Choice, Menu
from game.client.dialogs.refusals import refusal_of
from game.client.ui.draw import lettering
from game.client.ui.draw.canvas import CENTRE, LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, WARNING
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget, stepper
from game.client.ui.widgets.rows import MORE, Picture, Row
from game.client.ui.widgets.text_field import TextField
from game.client.ui.widgets.tiles import word_tiles
from game.client.window.app import App
from rules.core.errors import RingsideError
from rules.core.text import MAX_NAME, capital, whole_number

T = TypeVar("T")

WIDTH, LABELS, LINE, PREVIEW = 920, 190, 52, 108


class Field(Protocol):
    """One line of a form. Its widgets' ids start with `id`."""

    label: str

    def widgets(self, app: App, id: str, rect: FRect) -> Sequence[Widget]: ...


@dataclass
class Text:
    label: str
    text: str = ""
    blank: str = ""
    longest: int = MAX_NAME

    def widgets(self, app: App, id: str, rect: FRect) -> Sequence[Widget]:
        entry = TextField(
            id, rect, text=self.text, change=self._set, longest=self.longest, blank=self.blank
        )
        return [entry]

    def _set(self, value: object) -> None:
        self.text = str(value)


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

    def widgets(self, app: App, id: str, rect: FRect) -> Sequence[Widget]:
        value = self.allowed[0] if refusal_of(lambda: self.value) else self.value
        rect = rect.move_to(w=2 * rect.h + 112)
        less, more = stepper(id, rect, value, self.allowed, self._set)
        return [less, *super().widgets(app, id, rect.inflate(-2 * rect.h - 12, 0)), more]


@dataclass
class Steps(Generic[T]):
    """One of many values that have an order, with a minus and a plus. It reports each change."""

    label: str
    value: T
    values: Sequence[T]
    shown: str
    changed: Callable[[T], object]

    def widgets(self, app: App, id: str, rect: FRect) -> Sequence[Widget]:
        at, allowed = self.values.index(self.value), range(len(self.values))
        return stepper(id, rect, at, allowed, lambda n: self.changed(self.values[n]))


class Pick(Generic[T]):
    """One of several: side by side if they fit, and otherwise from a menu."""

    def __init__(
        self,
        label: str,
        options: Mapping[str, T],
        value: T | None = None,
        pictured: Callable[[T], Picture | None] = lambda _: None,
        changed: Callable[[T], object] = lambda _: None,
    ) -> None:
        self.label, self.options, self._pictured, self._changed = label, options, pictured, changed
        self.value = next(iter(options.values())) if value is None else value

    @property
    def shown(self) -> str:
        return next((w for w, each in self.options.items() if each == self.value), str(self.value))

    def _take(self, words: str) -> None:
        self.value = self.options[words]
        self._changed(self.value)

    def _open_menu(self, app: App) -> None:
        shown = self.shown
        choices = [
            Choice(
                words, partial(self._take, words), on=words == shown, picture=self._pictured(each)
            )
            for words, each in self.options.items()
        ]
        app.push(Menu(app, self.label, choices))

    def widgets(self, app: App, id: str, rect: FRect) -> Sequence[Widget]:
        shown, places = self.shown, row(rect, len(self.options), 6)
        if all(_fits(words, places[0]) for words in self.options):
            return word_tiles(id, self.options, places, self._take, [shown])
        press, picture = partial(self._open_menu, app), self._pictured(self.value)
        return [Row(id, rect, press, shown, value=MORE, picture=picture)]


def _fits(words: str, tile: FRect) -> bool:
    """Measured at a fixed size, so that a form has the same layout at every text size."""
    return lettering.font("Bold", 17).size(lettering.printable(words))[0] <= tile.w - 10


def named(things: Iterable[T]) -> dict[str, T]:
    """Options for a `Pick`, each labelled by its `str`."""
    return {capital(each): each for each in things}


def yes_or_no(label: str, value: bool, no: str = "No", yes: str = "Yes") -> Pick[bool]:
    return Pick(label, {no: False, yes: True}, value)


class PickMany:
    """Any number of these words."""

    def __init__(self, label: str, options: Iterable[str], chosen: Iterable[str] = ()) -> None:
        self.label, self.chosen = label, tuple(chosen)
        self.options = list(dict.fromkeys((*options, *self.chosen)))

    def _toggle(self, word: str) -> None:
        self.chosen = tuple(w for w in self.options if (w in self.chosen) != (w == word))

    def widgets(self, app: App, id: str, rect: FRect) -> Sequence[Widget]:
        places = row(rect, len(self.options), 4)
        return word_tiles(id, self.options, places, self._toggle, self.chosen)


@dataclass(frozen=True)
class FieldList:
    """Fields one below another from the top of `area`, each with its label at the left."""

    fields: Sequence[Field]
    area: FRect
    labels: float = LABELS  # their width

    def line(self, number: int) -> FRect:
        return self.area.move_to(y=self.area.y + number * LINE, h=LINE - 8)

    def _places(self) -> Iterator[tuple[Field, FRect]]:
        for number, field in enumerate(self.fields):
            line = self.line(number)
            yield field, line.move_to(x=line.x + self.labels, w=line.w - self.labels)

    def widgets(self, app: App) -> list[Widget]:
        return [
            widget
            for n, (field, place) in enumerate(self._places(), 1)
            for widget in field.widgets(app, f"field-{n}", place)
        ]

    def paint(self, canvas: Canvas) -> None:
        for field, place in self._places():
            at = self.area.x, place.centery
            canvas.text(field.label, at, 20, PAPER, "SemiBold", LEFT, self.labels - 12)
            if isinstance(field, Steps):
                canvas.box(place, PANEL, 12)
                canvas.text(field.shown, place.center, 20, room=place.w - 2 * place.h - 12)


class Form(Popup):
    """`submit` runs once the form has closed; if it raises a RingsideError, the form reopens.

    `note` is shown under the fields. If it is a function, it is called on each frame.
    So is `preview`, which makes widgets for a place between the two. Either may refuse.
    """

    holds_work = True

    def __init__(
        self,
        app: App,
        title: str,
        fields: Sequence[Field],
        verb: str,
        submit: Callable[[], object],
        note: str | Callable[[], str] = "",
        preview: Callable[[FRect], list[Widget]] | None = None,
    ) -> None:
        super().__init__(app, title, (WIDTH, 236 + LINE * len(fields) + PREVIEW * bool(preview)))
        self._preview = preview
        self.lines, self.verb, self.refusal = FieldList(fields, self.body), verb, ""
        self._submit, self._note = submit, note if callable(note) else lambda: note
        if fields and isinstance(fields[0], Text) and not fields[0].text:
            self.focus = "field-1"

    def _previewed(self) -> list[Widget]:
        return self._preview(self.lines.line(len(self.lines.fields))) if self._preview else []

    def handle(self, event: Event) -> None:
        if event.type in (KEYDOWN, MOUSEBUTTONDOWN):
            self.refusal = ""
        super().handle(event)

    def widgets(self) -> list[Widget]:
        cancel, confirm = row(self.foot, 2, 16, 250)
        return [
            *self.lines.widgets(self.app),
            Button("confirm", confirm, self._confirm, self.verb, main=True),
            Button("cancel", cancel, self.back, "Cancel"),
            *([] if refusal_of(self._previewed) else self._previewed()),
        ]

    def _confirm(self) -> None:
        self.app.pop()
        self.refusal = refusal_of(self._submit)
        if self.refusal:
            self.app.sound.play("refuse")
            self.app.push(self)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.lines.paint(canvas)
        trouble = self.refusal or refusal_of(self._previewed) or refusal_of(self._note)
        under = FRect(self.body.x, self.foot.y - 74, self.body.w, 66)
        words, ink = (trouble, WARNING) if trouble else (self._note(), HAZE)
        canvas.paragraph(words, under, 19, ink, anchor=CENTRE)
