"""The page for whatever the game says can be changed: a row for each trait, under headings."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from assets.theme import DUSK, GOLD, PAPER
from game.client.lab.dungeon.trait_picker import TraitPicker
from game.client.lab.editing.document import MonsterDocument
from game.client.lab.editing.monsters import tidy
from game.client.lab.pages.page import PAGE, Page
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.text_field import TextField
from game.client.ui.widgets.tiles import word_tile, word_tiles
from game.client.window.app import App
from rules.core.errors import RingsideError
from rules.core.text import capital, sentence
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.model.lab_rows import FlagRow, PickRow, Row, Sections, StepRow, TextRow, Traits
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import piece_of

ROWS = 7
HEADINGS = PAGE.move_to(h=36)
LEAP, LONG = 5, 25  # a scale of more than LONG steps has buttons that leap
CONTROL = 300  # its width


class TraitsPage(Page):
    """`refusal` is why the game would not take the last change, until the next one."""

    label = "Traits"

    def __init__(self, app: App, rules: Ruleset[Any], doc: MonsterDocument[Kind]) -> None:
        self._app, self._rules, self._doc = app, rules, doc
        self.kinds: Kinds = {}
        self._heading = ""
        self._refused = -1, ""
        self._known: tuple[int, Kinds, Sections] = -1, {}, {}

    @property
    def refusal(self) -> str:
        return self._refused[1] if self._refused[0] == self._doc.changes else ""

    @property
    def sections(self) -> Sections:
        """A section with too many rows runs on under a numbered heading."""
        if self._known[0] != self._doc.changes or self._known[1] is not self.kinds:
            sections = {
                f"{heading} {at // ROWS + 1}" if at else heading: traits[at : at + ROWS]
                for heading, traits in self._rules.lab_rows(self._doc.monster, self.kinds).items()
                for at in range(0, len(traits), ROWS)
            }
            self._known = self._doc.changes, self.kinds, sections
        return self._known[2]

    @property
    def heading(self) -> str:
        return self._heading if self._heading in self.sections else next(iter(self.sections), "")

    def _rows(self) -> list[tuple[Row, FRect]]:
        traits = self.sections.get(self.heading, [])
        top = HEADINGS.bottom + 6 if len(self.sections) > 1 else PAGE.y
        step = min(92, (PAGE.bottom + 4 - top) / max(1, len(traits)))
        return [(t, FRect(PAGE.x, top + n * step, PAGE.w, step - 4)) for n, t in enumerate(traits)]

    def widgets(self) -> list[Widget]:
        headings = list(self.sections) if len(self.sections) > 1 else []
        places = row(HEADINGS, len(headings), 4) if headings else []
        turn_to = partial(setattr, self, "_heading")
        tabs = word_tiles("section", headings, places, turn_to, [self.heading])
        return [*tabs, *(w for t, at in self._rows() for w in self._controls(t, _control(at)))]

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
                press = partial(self._choose, trait)
                return [Button(id, place, press, _summary(trait), icon="down")]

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
        return widgets

    def _choose(self, pick: PickRow) -> None:
        def now() -> PickRow:
            every = (trait for traits in self.sections.values() for trait in traits)
            return next(t for t in every if isinstance(t, PickRow) and t.id == pick.id)

        self._app.push(TraitPicker(self._app, now, lambda words: self._put(now().put, words)))

    def _put(self, put: Callable[[Any], Traits], value: object, typing: Hashable = None) -> str:
        """Make the change if the game takes it, or else give its reason."""
        try:
            monster = replace(self._doc.monster, traits=put(value))
            piece_of(self._rules, monster)
        except RingsideError as error:
            self._refused = self._doc.changes, f"That is not allowed: {error.cause}"
            return sentence(error.cause)
        self._refused = -1, ""
        self._doc.edit(monster, typing)
        return ""

    def paint(self, canvas: Canvas) -> None:
        for trait, place in self._rows():
            control = _control(place)
            canvas.box(place, DUSK, 10)
            room, x = control.x - place.x - 20, place.x + 12
            canvas.text(trait.label, (x, control.centery), 21, GOLD, "Bold", LEFT, room)
            under = (control.bottom + place.bottom) / 2 - 1
            size = 15 if place.h < 70 else 17
            most = place.bottom - control.bottom - 3
            canvas.text(trait.help, (x, under), size, HAZE, "Regular", LEFT, place.w - 24, most)
            if isinstance(trait, StepRow):
                room = 100 if len(trait.steps) > LONG else 196
                canvas.text(trait.steps[trait.at], control.center, 26, PAPER, "Black", room=room)


def _control(place: FRect) -> FRect:
    high = min(46, place.h - 24)
    return FRect(place.right - CONTROL - 6, place.y + 3 + (place.h > 75) * 4, CONTROL, high)


def _summary(pick: PickRow) -> str:
    """The chosen words, or as many as fit on a button."""
    whole = ", ".join(pick.chosen) or "none"
    if len(whole) > 28 and len(pick.chosen) > 1:
        whole = f"{pick.chosen[0]} and {len(pick.chosen) - 1} more"
    return capital(whole)
