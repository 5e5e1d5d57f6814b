"""The shop's counters. Each asks its questions of a `Form`, and gives the job that was ordered."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from cad.plates import slicer
from cad.printer import Printer, load_printer, save_printer
from cards import kits
from cards.deck import order as cards
from cards.deck.offsets import EDGES, save_offset, saved_offset
from cards.forms.making import STYLES
from cards.kits.kit import Group
from game.client.printshop import jobs
from game.client.printshop.catalogue import Catalogue

V = TypeVar("V")

CARDS, PAGES = "Cards", "Rules and boards"
BEDS = (
    (120, 120),
    (150, 150),
    (180, 180),
    (220, 220),
    (235, 235),
    (250, 210),
    (256, 256),
    (300, 300),
)
NOZZLES = (0.2, 0.25, 0.3, 0.4, 0.5, 0.6)
CLEARANCES = tuple(hundredths / 100 for hundredths in range(5, 55, 5))
OFFSETS = tuple(halves / 2 for halves in range(-20, 21))


@dataclass(frozen=True)
class Row:
    label: str
    shown: str
    step: Callable[[int], object]


@dataclass
class Form:
    """`answers` outlive the form, so that one such as the paper's size holds at every counter."""

    catalogue: Catalogue
    answers: dict[str, str]
    offers: Sequence[str]  # from the last proof
    rows: list[Row] = field(default_factory=list)

    @property
    def game(self) -> str:
        return self.catalogue.game

    def ask(self, label: str, choices: Mapping[str, V]) -> V:
        """The first choice, unless another has been picked."""
        words = list(choices)
        at = words.index(self.answers[label]) if self.answers.get(label) in choices else 0

        def step(by: int) -> None:
            self.answers[label] = words[(at + by) % len(words)]

        self.rows.append(Row(label, words[at], step))
        return choices[words[at]]

    def setting(
        self, label: str, now: Any, usual: Sequence[Any], shown: str, save: Callable[[Any], object]
    ) -> None:
        """One that is saved as soon as it is changed, and that the commands share."""
        values = sorted({now, *usual})

        def step(by: int) -> None:
            save(values[min(len(values) - 1, max(0, values.index(now) + by))])

        self.rows.append(Row(label, shown, step))

    def paper(self) -> str:
        return self.ask("Paper", {paper.capitalize(): paper for paper in cards.PAPERS})


def plastic(form: Form) -> jobs.Job:
    alone = {name: kits.Order(form.game, deck) for name, deck in form.catalogue.monsters.items()}
    order = form.ask("What", form.catalogue.sets | alone | {"The fit test": kits.Order("")})
    name = f"{form.game} {form.rows[0].shown}"
    if order.adventure:
        order = replace(
            order, whole_map=form.ask("Tiles", {"Room by room": False, "The whole map": True})
        )
    extras = {"Nothing more": (False, False), "STEP files": (True, False)}
    if slicer.program():
        extras |= {"PrusaSlicer’s times": (False, True), "STEP files and times": (True, True)}
    step, sliced = form.ask("Also", extras)
    order = replace(order, step=step, sliced=sliced)
    left_out = frozenset(group for group in Group if form.answers.get(group) == "no")
    paper = form.paper() if order.game else cards.PAPERS[0]
    return jobs.Plastic(
        name, replace(order, papers=(paper,), without=left_out, printer=_printer(form))
    )


def _printer(form: Form) -> Printer:
    printer = load_printer()

    def save(**changed: float) -> None:
        save_printer(replace(printer, **changed))

    bed, nozzle, play = (printer.width, printer.depth), printer.nozzle, printer.clearance
    shown = f"{printer.width:g} × {printer.depth:g} mm"
    form.setting("Bed", bed, BEDS, shown, lambda new: save(width=new[0], depth=new[1]))
    form.setting("Nozzle", nozzle, NOZZLES, f"{nozzle:g} mm", lambda new: save(nozzle=new))
    form.setting("Clearance", play, CLEARANCES, f"{play:g} mm", lambda new: save(clearance=new))
    return printer


def card_counter(form: Form) -> jobs.Job:
    whole, lining_up = cards.Order(form.game), "A page to line up backs"
    orders = {"The whole game": whole}
    if (own := form.catalogue.own).monsters:
        orders["All of your own"] = replace(whole, deck=own)
    for name, heroes in form.catalogue.parties.items():
        orders[f"Party: {name}"] = replace(whole, heroes=heroes)
    orders |= dict.fromkeys(form.catalogue.adventures, whole)
    orders |= {name: replace(whole, deck=deck) for name, deck in form.catalogue.monsters.items()}
    order = form.ask("What", orders | {lining_up: whole})
    name = f"{form.game} cards {form.rows[0].shown}"
    if form.rows[0].shown == lining_up:
        paper, edge = form.paper(), form.ask("Backs", {cards.BACKS[edge]: edge for edge in EDGES})
        _offset(form, edge)
        return jobs.Pages(f"calibration {edge}", partial(jobs.calibration, paper, edge))
    options = cards.Options(target=form.ask("For", _by_label(cards.TARGETS)))
    if options.target == "pdf":
        sizes = {
            f"{size.capitalize()}, {w:.0f} × {h:.0f} mm": size
            for size, (w, h) in cards.SIZES.items()
        }
        options = replace(
            options,
            paper=form.paper(),
            size=form.ask("Size", sizes),
            backs=form.ask("Backs", _by_label(cards.BACKS)),
        )
    if options.backs in EDGES:
        _offset(form, options.backs)
    options = replace(
        options,
        saving_ink=form.ask("Ink", {"Full colour": False, "Save ink": True}),
        copies=form.ask("Copies", {str(number): number for number in range(1, 10)}),
    )
    adventure = form.catalogue.adventures.get(form.rows[0].shown) if order is whole else None
    return jobs.Cards(name, replace(order, options=options), adventure)


def _offset(form: Form, edge: str) -> None:
    right, down = saved_offset(edge)
    form.setting(
        "Backs right", right, OFFSETS, f"{right:g} mm", lambda to: save_offset(edge, (to, down))
    )
    form.setting(
        "Backs down", down, OFFSETS, f"{down:g} mm", lambda to: save_offset(edge, (right, to))
    )


def pages(form: Form) -> jobs.Job:
    order = form.ask("What", form.catalogue.sets)
    name = f"{form.game} {form.rows[0].shown} paper"
    titles = {title[0].upper() + title[1:]: title for title in form.offers}
    title = form.ask("Pages", {"All of them": ""} | titles)
    return jobs.KitPages(name, replace(order, papers=(form.paper(),)), title)


def hero_sheets(form: Form) -> jobs.Job:
    whose: dict[str, tuple[list[str], str | None]] = {"A blank sheet": ([], None)}
    whose |= {f"Party: {name}": ([], name) for name in form.catalogue.parties}
    whose |= {name: ([name], None) for name in form.catalogue.ready_heroes}
    names, party = form.ask("What", whose)
    name, styles = f"{form.game} sheet {form.rows[0].shown}", STYLES[form.game]
    style = (
        form.ask("Style", {each.capitalize(): each for each in styles}) if styles[1:] else styles[0]
    )
    return jobs.Pages(name, partial(jobs.hero_sheets, form.game, names, party, style, form.paper()))


def counters(game: str) -> dict[str, Callable[[Form], jobs.Job]]:
    usual = {CARDS: card_counter, PAGES: pages, "3D printing": plastic}
    return usual | ({"Hero sheets": hero_sheets} if game in STYLES else {})


def _by_label(labels: Mapping[str, str]) -> dict[str, str]:
    return {label: word for word, label in labels.items()}
