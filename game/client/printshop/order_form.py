"""The questions of one tab of the print shop, and the answers given so far."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from cards.deck import order as cards
from game.client.dialogs.form import Field, Pick, Steps
from game.client.printshop.catalogue import Catalogue
from game.client.window.app import App
from game.kits import Order

V = TypeVar("V")

WHAT, PAGE = "what", "page"  # ids of questions
PAPERS = {paper: paper.capitalize() for paper in cards.PAPERS}


@dataclass
class OrderForm:
    """The fields of one tab, built up as its questions are asked.

    `answers` are by question id and outlive the form, so that the paper's size holds on every tab.
    `changed` is given a function that applies a new answer; it calls that and rebuilds the form.
    """

    app: App
    catalogue: Catalogue
    answers: dict[str, Any]
    left_out: set[str]  # groups of parts
    offers: Mapping[str, str]  # from the last preview
    changed: Callable[[Callable[[], object]], object]
    fields: list[Field] = field(default_factory=list)
    note: str = ""
    caption: str = ""  # under the picture, whichever page is open
    ticks: bool = False  # whether the groups of parts are offered under the fields

    @property
    def game(self) -> str:
        return self.catalogue.game

    def _last(self, id: str, choices: Mapping[V, str], usual: V) -> V:
        last: V = self.answers.get(id, usual)
        return last if last in choices else usual

    def answer(self, id: str, answer: object) -> None:
        self.changed(partial(self.answers.update, {id: answer}))

    @contextmanager
    def page(self, is_open: bool) -> Iterator[None]:
        """Questions on a page that is not open still give their answers, but are not shown."""
        shown, note = len(self.fields), self.note
        yield
        if not is_open:
            del self.fields[shown:]
            self.note = note

    def ask(self, id: str, label: str, choices: Mapping[V, str]) -> V:
        """`choices` gives each answer's label. Returns the first, unless another was picked."""
        options = {words: answer for answer, words in choices.items()}
        chosen = self._last(id, choices, next(iter(choices)))
        self.fields.append(Pick(label, options, chosen, changed=partial(self.answer, id)))
        return chosen

    def step(self, id: str, label: str, choices: Mapping[V, str], usual: V) -> V:
        """As `ask`, for answers that have an order: with a minus and a plus."""

        chosen = self._last(id, choices, usual)
        self.fields.append(
            Steps(label, chosen, [*choices], choices[chosen], partial(self.answer, id))
        )
        return chosen

    def what(self, choices: Mapping[str, tuple[str, V]]) -> tuple[str, str, V]:
        """Asks what to print, from titles and orders by id. Returns the id, title and order."""
        id = self.ask(WHAT, "What", {id: title for id, (title, _) in choices.items()})
        return id, *choices[id]

    def setting(
        self, label: str, now: Any, usual: Sequence[Any], shown: str, save: Callable[[Any], object]
    ) -> None:
        """Adds a setting that is saved as soon as it changes, and that the commands share."""
        values = sorted({now, *usual})
        self.fields.append(
            Steps(label, now, values, shown, lambda value: self.changed(partial(save, value)))
        )

    def with_party(self, order: Order) -> Order:
        """Asks who will play an adventure, if any party is saved."""
        if not (order.adventure and (parties := self.catalogue.parties)):
            return order
        name = self.ask("party", "Heroes", {"": "Ready-made"} | {each: each for each in parties})
        return replace(order, party=parties.get(name, ()))

    def paper(self) -> str:
        return self.ask("paper", "Paper", PAPERS)
