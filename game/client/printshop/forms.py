"""The shop's counters. Each asks its questions of a `Slip`, and gives the job that was ordered."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from cad.plates import slicer
from cad.printer import Printer, load_printer, save_printer
from cards.deck import order as cards
from cards.deck.offsets import EDGES, save_offset, saved_offset
from cards.deck.order import CardOptions, CardOrder
from cards.games import PRINTED_GAMES
from game import kits
from game.client.dialogs.form import Field, Pick, Steps
from game.client.printshop import jobs
from game.client.printshop.catalogue import Catalogue
from game.kits.kit import Group
from rules.core.user_files.monster_library import Deck
from rules.dungeon.model.descriptions import CardContent

V = TypeVar("V")

CARDS, PAGES = "Cards", "Maps and rules"
RULES_CARDS = "The rules cards"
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


@dataclass
class Slip:
    """An order slip. `answers` outlive it, so that the paper's size, say, holds at every counter.

    `changed` is given whatever an answer calls for, to do it and have the slip filled in afresh.
    """

    catalogue: Catalogue
    answers: dict[str, str]
    offers: Sequence[str]  # from the last proof
    changed: Callable[[Callable[[], object]], object]
    fields: list[Field] = field(default_factory=list)
    what: str = ""  # the first answer
    note: str = ""

    @property
    def game(self) -> str:
        return self.catalogue.game

    def ask(self, label: str, choices: Mapping[str, V]) -> V:
        """The first choice, unless another has been picked."""

        def pick(words: str) -> None:
            self.changed(partial(self.answers.update, {label: words}))

        chosen = self.answers[label] if self.answers.get(label) in choices else next(iter(choices))
        self.fields.append(Pick(label, {words: words for words in choices}, chosen, changed=pick))
        self.what = self.what or chosen
        return choices[chosen]

    def setting(
        self, label: str, now: Any, usual: Sequence[Any], shown: str, save: Callable[[Any], object]
    ) -> None:
        """One that is saved as soon as it is changed, and that the commands share."""
        values = sorted({now, *usual})
        self.fields.append(
            Steps(label, now, values, shown, lambda value: self.changed(partial(save, value)))
        )

    def paper(self) -> str:
        return self.ask("Paper", {paper.capitalize(): paper for paper in cards.PAPERS})


def plastic(slip: Slip) -> jobs.Job:
    alone = {name: kits.Order(slip.game, deck) for name, deck in slip.catalogue.monsters.items()}
    order = slip.ask("What", slip.catalogue.sets | alone | {"The fit test": kits.Order("")})
    name = f"{slip.game} {slip.what}"
    if order.adventure:
        order = replace(
            order, whole_map=slip.ask("Tiles", {"Room by room": False, "The whole map": True})
        )
    extras = {"Nothing more": (False, False), "STEP files": (True, False)}
    if slicer.program():
        extras |= {"PrusaSlicer’s times": (False, True), "STEP files and times": (True, True)}
    step, sliced = slip.ask("Also", extras)
    order = replace(order, step=step, sliced=sliced)
    left_out = frozenset(group for group in Group if slip.answers.get(group) == "no")
    papers = {paper.capitalize(): (paper,) for paper in cards.PAPERS} | {"None": ()}
    order = replace(order, papers=slip.ask("Paper", papers) if order.game else ())
    if not order.game:
        slip.note = "Print this first. Then set Clearance to the number that fits best."
    return jobs.Plastic(name, replace(order, without=left_out, printer=_printer(slip)))


def _printer(slip: Slip) -> Printer:
    printer = load_printer()

    def save(**changed: float) -> None:
        save_printer(replace(printer, **changed))

    bed, nozzle, play = (printer.width, printer.depth), printer.nozzle, printer.clearance
    shown = f"{printer.width:g} × {printer.depth:g} mm"
    slip.setting("Bed", bed, BEDS, shown, lambda new: save(width=new[0], depth=new[1]))
    slip.setting("Nozzle", nozzle, NOZZLES, f"{nozzle:g} mm", lambda new: save(nozzle=new))
    slip.setting("Clearance", play, CLEARANCES, f"{play:g} mm", lambda new: save(clearance=new))
    return printer


def card_counter(slip: Slip) -> jobs.Job:
    whole, lining_up = CardOrder(slip.game), "A page to line up backs"
    orders = {"The whole game": whole, RULES_CARDS: replace(whole, deck=Deck())}
    if (own := slip.catalogue.own).monsters:
        orders["All of your own"] = replace(whole, deck=own)
    for name, heroes in slip.catalogue.parties.items():
        orders[f"Party: {name}"] = replace(whole, heroes=heroes)
    orders |= dict.fromkeys(slip.catalogue.adventures, whole)
    orders |= {name: replace(whole, deck=deck) for name, deck in slip.catalogue.monsters.items()}
    if isinstance(leaf := slip.catalogue.given, CardContent):
        orders[leaf.title] = CardOrder(slip.game, Deck.of([leaf]), CardOptions(rules=False))
    order = slip.ask("What", orders | {lining_up: whole})
    name = f"{slip.game} cards {slip.what}"
    if slip.what == lining_up:
        paper, edge = slip.paper(), slip.ask("Backs", {cards.BACKS[edge]: edge for edge in EDGES})
        _offset(slip, edge)
        slip.note = "Print it on both sides. Held to the light, it shows how far to move the backs."
        return jobs.Pages(f"calibration {edge}", partial(jobs.calibration, paper, edge))
    options = replace(order.options, target=slip.ask("For", _by_label(cards.TARGETS)))
    if options.target == "pdf":
        sizes = {
            f"{size.capitalize()}, {w:.0f} × {h:.0f} mm": size
            for size, (w, h) in cards.SIZES.items()
        }
        options = replace(
            options,
            paper=slip.paper(),
            size=slip.ask("Size", sizes),
            backs=slip.ask("Backs", _by_label(cards.BACKS)),
        )
    if options.backs in EDGES:
        _offset(slip, options.backs)
    options = replace(
        options,
        saving_ink=slip.ask("Ink", {"Full colour": False, "Save ink": True}),
        copies=slip.ask("Copies", {str(number): number for number in range(1, 10)}),
    )
    adventure = slip.catalogue.adventures.get(slip.what) if order is whole else None
    return jobs.Cards(name, replace(order, options=options), adventure)


def _offset(slip: Slip, edge: str) -> None:
    right, down = saved_offset(edge)
    slip.setting(
        "Backs right", right, OFFSETS, f"{right:g} mm", lambda to: save_offset(edge, (to, down))
    )
    slip.setting(
        "Backs down", down, OFFSETS, f"{down:g} mm", lambda to: save_offset(edge, (right, to))
    )


def pages(slip: Slip) -> jobs.Job:
    order = slip.ask("What", slip.catalogue.sets)
    name = f"{slip.game} {slip.what} paper"
    titles = {title[0].upper() + title[1:]: title for title in slip.offers}
    title = slip.ask("Pages", {"All of them": ""} | titles)
    if slip.offers and not title:
        slip.note = "\n".join(["You get:", *(f"•  {each}" for each in ("The cards", *titles))])
    return jobs.KitPages(name, replace(order, papers=(slip.paper(),)), title)


def hero_sheets(styles: Sequence[str], slip: Slip) -> jobs.Job:
    whose: dict[str, tuple[list[str], str | None]] = {"A blank sheet": ([], None)}
    whose |= {f"Party: {name}": ([], name) for name in slip.catalogue.parties}
    whose |= {name: ([name], None) for name in slip.catalogue.ready_heroes}
    names, party = slip.ask("What", whose)
    name = f"{slip.game} sheet {slip.what}"
    style = (
        slip.ask("Style", {each.capitalize(): each for each in styles}) if styles[1:] else styles[0]
    )
    return jobs.Pages(name, partial(jobs.hero_sheets, slip.game, names, party, style, slip.paper()))


def counters(game: str) -> dict[str, Callable[[Slip], jobs.Job]]:
    usual = {CARDS: card_counter, PAGES: pages, "3D printing": plastic}
    sheets = PRINTED_GAMES[game].sheets
    return usual | ({"Hero sheets": partial(hero_sheets, sheets.styles)} if sheets else {})


def _by_label(labels: Mapping[str, str]) -> dict[str, str]:
    return {label: word for word, label in labels.items()}
