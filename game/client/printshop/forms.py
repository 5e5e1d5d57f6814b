"""The print shop's tabs. Each puts its questions on an `OrderForm` and returns the ordered job."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from cards.deck import order as cards
from cards.deck.calibration import calibration_pdf
from cards.deck.offsets import EDGES, save_offset, saved_offset
from cards.deck.order import CardOptions, CardOrder
from cards.drawing_page import drawing_page
from cards.games import PRINTED_GAMES
from game import kits
from game.client.printshop import jobs
from game.client.printshop.order_form import OrderForm
from game.client.printshop.plastic import plastic_tab
from rules.core.user_files.monster_library import Deck
from rules.dungeon.model.descriptions import CardContent

# Ids of tabs, and of answers to the first question. A user's thing goes by its name.
CARDS, PAGES, PLASTIC = "cards", "pages", "plastic"
RULES_CARDS, _CALIBRATION, DRAWING_PAGE = "cards:rules", "cards:calibration", "pages:drawing"
OFFSETS = tuple(halves / 2 for halves in range(-20, 21))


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
        saving_ink=_saving_ink(form),
        copies=form.ask("copies", "Copies", {number: str(number) for number in range(1, 10)}),
    )
    adventure = catalogue.adventures.get(what) if order is whole else None
    return jobs.Cards(f"{form.game} cards {title}", replace(order, options=options), adventure)


def _saving_ink(form: OrderForm, label: str = "Ink") -> bool:
    return form.ask("saving-ink", label, {False: "Full colour", True: "Save ink"})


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
    heroes = {
        name: (name, kits.Order(form.game, deck=deck))
        for name, deck in form.catalogue.monsters.items()
        if deck.monsters[0].role == "hero"
    }
    what, title, order = form.what(form.catalogue.sets | heroes | blank)
    if what == DRAWING_PAGE:
        form.note = "Draw inside the dots, take a photograph, and drop it on this window."
        return jobs.Pages("draw your monster", partial(drawing_page, form.paper()))
    order = form.with_party(order)
    document = form.ask("document", "Pages", {"": "All of them", **form.offers})
    if form.offers and not document:
        every = "The cards", *form.offers.values()
        form.note = "\n".join(["You get:", *(f"•  {each}" for each in every)])
    order = replace(order, papers=(form.paper(),))
    if not document:  # the cards come only with all the rest
        order = replace(order, saving_ink=_saving_ink(form, "Cards"))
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
        PLASTIC: ("3D printing", plastic_tab),
    }
    if sheets := PRINTED_GAMES[game].sheets:
        found["sheets"] = "Hero sheets", partial(_sheets_tab, [*sheets.styles])
    return found
