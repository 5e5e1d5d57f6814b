"""Rows of traits under headings, each with the control that suits it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from assets.theme import DUSK, GOLD, PAPER
from game.client.dialogs.prompts import AskWords
from game.client.lab.dungeon.trait_picker import TraitPicker
from game.client.lab.editing.monsters import tidy
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.text_field import TextField
from game.client.ui.widgets.tiles import word_tile, word_tiles
from game.client.window.app import App
from rules.core.text import capital
from rules.dungeon.model.lab_rows import (
    FlagRow,
    NamesRow,
    PickRow,
    Row,
    Sections,
    StepRow,
    TextRow,
    Traits,
)

ROWS = 7
LEAP, LONG = 5, 25  # a scale of more than LONG steps has buttons that leap
STEPPER = 300  # the widest that one is


class TraitRows(ABC):
    """They fill `area`, with controls that are `control` wide."""

    area: FRect
    control, fill = 300, DUSK

    def __init__(self, app: App) -> None:
        self._app, self._heading = app, ""

    @property
    @abstractmethod
    def sections(self) -> Sections: ...

    @abstractmethod
    def _put(self, put: Callable[[Any], Traits], value: object, typing: Hashable = None) -> str:
        """Make the change if the game takes it, or else give its reason."""

    def _choose_names(self, names: NamesRow) -> None:
        """Only the editor has such rows."""
        raise NotImplementedError

    def _paged(self, sections: Sections) -> Sections:
        """A section with too many rows runs on under a numbered heading."""
        return {
            f"{heading} {at // ROWS + 1}" if at else heading: traits[at : at + ROWS]
            for heading, traits in sections.items()
            for at in range(0, len(traits), ROWS)
        }

    @property
    def heading(self) -> str:
        return self._heading if self._heading in self.sections else next(iter(self.sections), "")

    def turn_to(self, heading: str) -> None:
        self._heading = heading

    def _rows(self) -> list[tuple[Row, FRect]]:
        area, traits = self.area, self.sections.get(self.heading, [])
        top = area.y + 42 * (len(self.sections) > 1)
        step = min(92, (area.bottom + 4 - top) / max(1, len(traits)))
        return [(t, FRect(area.x, top + n * step, area.w, step - 4)) for n, t in enumerate(traits)]

    def widgets(self) -> list[Widget]:
        headings = list(self.sections) if len(self.sections) > 1 else []
        places = row(self.area.move_to(h=36), len(headings), 4) if headings else []
        tabs = word_tiles("section", headings, places, self.turn_to, [self.heading])
        rows = ((trait, self._control(trait, place)) for trait, place in self._rows())
        return [*tabs, *(widget for each in rows for widget in self._controls(*each))]

    def _control(self, trait: Row, place: FRect) -> FRect:
        wide = STEPPER if isinstance(trait, StepRow | FlagRow) else self.control
        top = place.y + 3 + (place.h > 75) * 4
        return FRect(place.right - wide - 6, top, wide, min(46, place.h - 24))

    def _controls(self, trait: Row, place: FRect) -> list[Widget]:
        id, put = f"trait-{trait.id}", partial(self._put, trait.put)
        match trait:
            case StepRow():
                return self._stepper(id, trait, place)
            case FlagRow():
                no, yes = row(place, 2, 6)
                return [
                    word_tile(f"{id}-no", no, partial(put, False), not trait.on, "No"),
                    word_tile(f"{id}-yes", yes, partial(put, True), trait.on, "Yes"),
                ]
            case TextRow():
                field = TextField(
                    id,
                    place,
                    text=trait.text,
                    change=lambda typed: put(tidy(typed, trait.longest), id),
                    longest=trait.longest,
                    blank=trait.usual or "Type here",
                )
                return [field]
            case PickRow():
                words = _summary(trait.chosen, place)
                return [Button(id, place, partial(self._choose, trait), words, icon="down")]
            case NamesRow():
                words = _summary(trait.names, place)
                return [Button(id, place, partial(self._choose_names, trait), words, icon="down")]

    def _stepper(self, id: str, scale: StepRow, place: FRect) -> list[Widget]:
        last, wide = len(scale.steps) - 1, 44
        steps = {"minus": -1, "plus": 1}
        if last >= LONG:
            steps = {"left": -LEAP, **steps, "right": LEAP}
        widgets: list[Widget] = []
        for icon, by in steps.items():
            inset = (wide + 4) * (last >= LONG and abs(by) == 1)
            x = place.x + inset if by < 0 else place.right - wide - inset
            to = max(0, min(last, scale.at + by))
            press, at = partial(self._put, scale.put, to), place.move_to(x=x, w=wide)
            widgets.append(Button(f"{id}-{icon}", at, press, icon=icon, enabled=to != scale.at))
        if scale.typed:
            ask = partial(self._ask_number, scale, scale.typed)
            widgets.append(Widget(id, place.inflate(100 - place.w, 0), ask))
        return widgets

    def _ask_number(self, scale: StepRow, typed: Callable[[str], Traits]) -> None:
        question = f"Type a number, up to {scale.steps[-1]}."
        self._app.push(AskWords(self._app, scale.label, question, 6, partial(self._put, typed)))

    def _choose(self, pick: PickRow) -> None:
        def now() -> PickRow:
            every = (trait for traits in self.sections.values() for trait in traits)
            return next((t for t in every if isinstance(t, PickRow) and t.id == pick.id), pick)

        self._app.push(TraitPicker(self._app, now, lambda words: self._put(now().put, words)))

    def paint(self, canvas: Canvas) -> None:
        for trait, place in self._rows():
            control = self._control(trait, place)
            canvas.box(place, self.fill, 10)
            room, x = control.x - place.x - 20, place.x + 12
            canvas.text(trait.label, (x, control.centery), 21, GOLD, "Bold", LEFT, room)
            under = (control.bottom + place.bottom) / 2 - 1
            size = 15 if place.h < 70 else 17
            most = place.bottom - control.bottom - 3
            canvas.text(trait.help, (x, under), size, HAZE, "Regular", LEFT, place.w - 24, most)
            if isinstance(trait, StepRow):
                room = 100 if len(trait.steps) > LONG else 196
                canvas.text(trait.steps[trait.at], control.center, 26, PAPER, "Black", room=room)


def _summary(words: Sequence[str], button: FRect) -> str:
    """The chosen words, or as many as fit on a button."""
    whole = ", ".join(words) or "none"
    if len(whole) > button.w / 10.5 and len(words) > 1:
        whole = f"{words[0]} and {len(words) - 1} more"
    return capital(whole)
