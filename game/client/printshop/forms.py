"""The print shop's tabs. Each puts its questions on an `OrderForm` and returns the ordered job."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from cad.mayhem.sizes import TILE, TILES
from cad.plates import slicer
from cad.printer import Printer
from cad.printers import load_printers, save_printers
from cards.deck import order as cards
from cards.deck.calibration import calibration_pdf
from cards.deck.offsets import EDGES, save_offset, saved_offset
from cards.deck.order import CardOptions, CardOrder
from cards.drawing_page import drawing_page
from cards.games import PRINTED_GAMES
from game import kits
from game.client.dialogs.form import Field, Pick, Steps
from game.client.printshop import jobs
from game.client.printshop.catalogue import Catalogue
from game.kits.kit import Group
from rules.core.user_files.monster_library import Deck
from rules.dungeon.model.descriptions import CardContent
from rules.games import MAYHEM

V = TypeVar("V")

# Ids of tabs, of the first question, and of answers to it. A user's thing goes by its name.
CARDS, PAGES, PLASTIC, WHAT = "cards", "pages", "plastic", "what"
RULES_CARDS, _FIT_TEST, _CALIBRATION = "cards:rules", "plastic:fit-test", "cards:calibration"
DRAWING_PAGE = "pages:drawing"
_PAPERS = {paper: paper.capitalize() for paper in cards.PAPERS}
# By the side of the tile, since a figure is no wider than its base.
_TOY_SIZES = {TILE: "Usual", 55.0: "Big", TILES[1]: "Biggest"}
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
class OrderForm:
    """The fields of one tab, built up as its questions are asked.

    `answers` are by question id and outlive the form, so that the paper's size holds on every tab.
    `changed` is given a function that applies a new answer; it calls that and rebuilds the form.
    """

    catalogue: Catalogue
    answers: dict[str, Any]
    left_out: set[str]  # groups of parts
    offers: Mapping[str, str]  # from the last preview
    changed: Callable[[Callable[[], object]], object]
    fields: list[Field] = field(default_factory=list)
    note: str = ""

    @property
    def game(self) -> str:
        return self.catalogue.game

    def ask(self, id: str, label: str, choices: Mapping[V, str]) -> V:
        """`choices` gives each answer's label. Returns the first, unless another was picked."""

        def pick(answer: V) -> None:
            self.changed(partial(self.answers.update, {id: answer}))

        options = {words: answer for answer, words in choices.items()}
        answers = list(options.values())
        chosen: V = self.answers[id] if self.answers.get(id) in answers else answers[0]
        self.fields.append(Pick(label, options, chosen, changed=pick))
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

    def paper(self) -> str:
        return self.ask("paper", "Paper", _PAPERS)


def _plastic_tab(form: OrderForm) -> jobs.Job:
    alone = {
        name: (name, kits.Order(form.game, deck)) for name, deck in form.catalogue.monsters.items()
    }
    fit_test = {_FIT_TEST: ("The fit test", kits.Order(""))}
    what, title, order = form.what(form.catalogue.sets | alone | fit_test)
    if order.adventure:
        whole_map = form.ask("whole-map", "Tiles", {False: "Room by room", True: "The whole map"})
        order = replace(order, whole_map=whole_map)
    if form.game == MAYHEM and what in alone:
        order = replace(order, tile=form.ask("toy-size", "Size", _TOY_SIZES))
    extras = {(False, False): "Nothing more", (True, False): "STEP files"}
    if slicer.program():
        extras |= {(False, True): "PrusaSlicer’s times", (True, True): "STEP files and times"}
    step, sliced = form.ask("extras", "Also", extras)
    if what == _FIT_TEST:
        paper, form.note = "", "Print this first. Then set Clearance to the number that fits best."
    else:
        paper = form.ask("paper", "Paper", _PAPERS | {"": "None"})
    order = replace(order, step=step, sliced=sliced, papers=(paper,) if paper else ())
    order = replace(order, without=frozenset(map(Group, form.left_out)), printer=_printer(form))
    return jobs.Plastic(f"{form.game} {title}", order)


def _printer(form: OrderForm) -> Printer:
    printers = load_printers()
    printer = printers.printer

    def save(**changed: float) -> None:
        save_printers(printers.changed(replace(printer, **changed)))

    bed, nozzle, play = (printer.width, printer.depth), printer.nozzle, printer.clearance
    shown = f"{printer.width:g} × {printer.depth:g} mm"
    form.setting("Bed", bed, BEDS, shown, lambda new: save(width=new[0], depth=new[1]))
    form.setting("Nozzle", nozzle, NOZZLES, f"{nozzle:g} mm", lambda new: save(nozzle=new))
    form.setting("Clearance", play, CLEARANCES, f"{play:g} mm", lambda new: save(clearance=new))
    return printer


def _cards_tab(form: OrderForm) -> jobs.Job:
    catalogue, whole = form.catalogue, CardOrder(form.game)
    orders = {
        "set:whole": ("The whole game", whole),
        RULES_CARDS: ("The rules cards", replace(whole, deck=Deck())),
    }
    if catalogue.own.monsters:
        orders["cards:own"] = "All of your own", replace(whole, deck=catalogue.own)
    for name, heroes in catalogue.parties.items():
        orders[f"party:{name}"] = f"Party: {name}", replace(whole, heroes=heroes)
    orders |= {name: (name, whole) for name in catalogue.adventures}
    orders |= {name: (name, replace(whole, deck=deck)) for name, deck in catalogue.monsters.items()}
    if isinstance(card := catalogue.given, CardContent):
        alone = CardOrder(form.game, Deck.of([card]), CardOptions(rules=False))
        orders[card.title] = card.title, alone
    what, title, order = form.what(orders | {_CALIBRATION: ("A page to line up backs", whole)})
    if what == _CALIBRATION:
        paper, edge = form.paper(), form.ask("backs", "Backs", {e: cards.BACKS[e] for e in EDGES})
        _offset(form, edge)
        form.note = "Print it on both sides. Held to the light, it shows how far to move the backs."
        return jobs.Pages(f"calibration {edge}", partial(calibration_pdf, paper, edge))
    options = replace(order.options, target=form.ask("target", "For", cards.TARGETS))
    if options.target == "pdf":
        sizes = {s: f"{s.capitalize()}, {w:.0f} × {h:.0f} mm" for s, (w, h) in cards.SIZES.items()}
        options = replace(
            options,
            paper=form.paper(),
            size=form.ask("size", "Size", sizes),
            backs=form.ask("backs", "Backs", cards.BACKS),
        )
    if options.backs in EDGES:
        _offset(form, options.backs)
    options = replace(
        options,
        saving_ink=form.ask("saving-ink", "Ink", {False: "Full colour", True: "Save ink"}),
        copies=form.ask("copies", "Copies", {number: str(number) for number in range(1, 10)}),
    )
    adventure = catalogue.adventures.get(what) if order is whole else None
    return jobs.Cards(f"{form.game} cards {title}", replace(order, options=options), adventure)


def _offset(form: OrderForm, edge: str) -> None:
    right, down = saved_offset(edge)
    form.setting(
        "Backs right", right, OFFSETS, f"{right:g} mm", lambda to: save_offset(edge, (to, down))
    )
    form.setting(
        "Backs down", down, OFFSETS, f"{down:g} mm", lambda to: save_offset(edge, (right, to))
    )


def _pages_tab(form: OrderForm) -> jobs.Job:
    blank = {DRAWING_PAGE: ("Draw your monster", kits.Order(""))}
    what, title, order = form.what(form.catalogue.sets | blank)
    if what == DRAWING_PAGE:
        form.note = "Draw inside the dots, take a photograph, and drop it on this window."
        return jobs.Pages("draw your monster", partial(drawing_page, form.paper()))
    document = form.ask("document", "Pages", {"": "All of them", **form.offers})
    if form.offers and not document:
        every = "The cards", *form.offers.values()
        form.note = "\n".join(["You get:", *(f"•  {each}" for each in every)])
    order = replace(order, papers=(form.paper(),))
    return jobs.KitPages(f"{form.game} {title} paper", order, document)


def _sheets_tab(styles: Sequence[str], form: OrderForm) -> jobs.Job:
    whose: dict[str, tuple[str, tuple[list[str], str | None]]]
    whose = {"sheet:blank": ("A blank sheet", ([], None))}
    whose |= {f"party:{name}": (f"Party: {name}", ([], name)) for name in form.catalogue.parties}
    whose |= {name: (name, ([name], None)) for name in form.catalogue.ready_heroes}
    _, title, (names, party) = form.what(whose)
    labels = {each: each.capitalize() for each in styles}
    style = form.ask("style", "Style", labels) if len(styles) > 1 else styles[0]
    draw = partial(jobs.hero_sheets, form.game, names, party, style, form.paper())
    return jobs.Pages(f"{form.game} sheet {title}", draw)


def tabs(game: str) -> dict[str, tuple[str, Callable[[OrderForm], jobs.Job]]]:
    """Each tab's label and its questions, by id."""
    found: dict[str, tuple[str, Callable[[OrderForm], jobs.Job]]] = {
        CARDS: ("Cards", _cards_tab),
        PAGES: ("Maps and rules", _pages_tab),
        PLASTIC: ("3D printing", _plastic_tab),
    }
    if sheets := PRINTED_GAMES[game].sheets:
        found["sheets"] = "Hero sheets", partial(_sheets_tab, [*sheets.styles])
    return found
