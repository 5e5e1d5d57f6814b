"""The 3D printing tab, which has a page each for the parts, figures, colours and printer."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from cad.dungeon.tiles import INCH
from cad.figures.printing.style import BaseShape, FigureStyle
from cad.magnet import Magnet
from cad.mayhem.sizes import TILE, Piece
from cad.plates import slicer
from game.client.printshop import jobs
from game.client.printshop.colours import ask_colours
from game.client.printshop.order_form import PAGE, PAPERS, WHAT, OrderForm, V
from game.client.printshop.printers import ask_printer
from game.kits import Group, Order
from rules.games import MAYHEM

PARTS, FIGURES, COLOURS, PRINTER = "parts", "figures", "colours", "printer"
_FIT_TEST = "plastic:fit-test"

_RINGS = {False: "Sturdy, with a thick, closed mat", True: "Light, a quick, see-through lattice"}
_FLOORS = {  # by whether they are light, and whether they are then solid
    (False, False): "Sturdy, thick stone, slow to print",
    (True, False): "Light, a quick, see-through lattice",
    (True, True): "Light, with thin, closed floors",
}
_LAYINGS = {  # by whether it is the whole map, and whether all its furniture is in plastic
    (False, False): "Room by room",
    (False, True): "Room by room, with all its furniture",
    (True, False): "The whole map",
    (True, True): "The whole map, with all its furniture",
}
_TILES = (30.0, 35.0, 40.0, TILE, 50.0, 55.0, 60.0, 65.0)
_PIECES = {Piece.MINIATURE: "Figures", Piece.BASE: "Bases for toys", Piece.STANDEE: "Standees"}
_HEIGHTS = (15, 20, 25, 28, 32, 35, 40, 45, 50, 54, 60, 70, 80)
_BASE_SIZES = (20, 25, 28, 32, 36, 40, 50, 60, 70, 80, 100, 120, 150)
_MAGNETS = ((3, 1), (3, 2), (4, 2), (5, 1), (5, 2), (6, 2), (6, 3), (8, 2), (8, 3), (10, 2))


def plastic_tab(form: OrderForm) -> jobs.Job:
    alone = {name: (name, Order(form.game, deck)) for name, deck in form.catalogue.monsters.items()}
    what, title, order = form.what(
        form.catalogue.sets | alone | {_FIT_TEST: ("The fit test", Order(""))}
    )
    if what == _FIT_TEST:
        order = replace(order, printer=ask_printer(form), papers=())
        form.note = "Print this first. Then set Clearance to the number that fits best."
        return jobs.Plastic(f"{form.game} {title}", order)
    pages = {page: page.capitalize() for page in (PARTS, FIGURES, COLOURS, PRINTER)}
    page = form.ask(PAGE, "Choose", pages)
    form.ticks = page == PARTS
    with form.page(page == PARTS):
        order = _ask_parts(form, order, what in alone)
    with form.page(page == FIGURES):
        order = _ask_figures(form, order, what in alone)
    with form.page(page == COLOURS):
        order = ask_colours(form, order)
    with form.page(page == PRINTER):
        fit_test = partial(form.answer, WHAT, _FIT_TEST)
        order = replace(order, printer=ask_printer(form, fit_test))
        form.note = (
            "Clearance is the gap between parts that join: more is looser. "
            "The fit test is a ten-minute print that finds yours."
        )
    return jobs.Plastic(f"{form.game} {title}", order)


def _ask_parts(form: OrderForm, order: Order, one_monster: bool) -> Order:
    if form.game == MAYHEM:
        if not one_monster:
            tile = form.step("tile", "Squares", {side: f"{side:g} mm" for side in _TILES}, TILE)
            order = replace(order, tile=tile)
        if Group.RING not in form.left_out:
            light = form.ask("light", "Ring", _RINGS)
            order = replace(order, light=light)
    elif not one_monster:
        light, solid = form.ask("tiles", "Tiles", _FLOORS)
        order = replace(order, light=light, solid=solid)
    if order.adventure:
        whole_map, everything = form.ask("whole-map", "Lay", _LAYINGS)
        order = replace(order, whole_map=whole_map, all_furniture=everything)
    extras = {(False, False): "Nothing more", (True, False): "STEP files"}
    if slicer.program():
        extras |= {(False, True): "PrusaSlicer’s times", (True, True): "STEP files and times"}
    step, sliced = form.ask("extras", "Also", extras)
    paper = form.ask("paper", "Paper", PAPERS | {"": "None"})
    order = replace(order, step=step, sliced=sliced, papers=(paper,) if paper else ())
    return replace(order, without=frozenset(map(Group, form.left_out)))


def _ask_figures(form: OrderForm, order: Order, one_monster: bool) -> Order:
    def ask(id: str, label: str, choices: Mapping[V, str]) -> V:
        """A toy's height must not follow the user into a whole set, or into another game."""
        return form.ask(f"{form.game}-{'one' if one_monster else 'set'}-{id}", label, choices)

    order = form.with_party(order)
    if form.game == MAYHEM:
        order = replace(order, pieces=(ask("piece", "Make", _PIECES),))
    style = FigureStyle()
    shapes = {None: "Usual"} | {shape: shape.capitalize() for shape in BaseShape}
    if Piece.MINIATURE in order.pieces:
        height = ask("height", "Height", _millimetres(_HEIGHTS, "Usual, to fit a square"))
        style = FigureStyle(height, resin=ask("resin", "For", {False: "Filament", True: "Resin"}))
    else:
        del shapes[BaseShape.NONE]
    style = replace(style, base=ask("base", "Base", shapes))
    if style.base is not BaseShape.NONE:
        sizes: dict[tuple[bool, float | None], str]  # by whether it grows, and its size
        sizes = {(True, None): "Auto, to suit the height"} if style.height else {}
        usual = {(False, mm): words for mm, words in _millimetres(_BASE_SIZES, "Usual").items()}
        grows, size = ask("base-size", "Base size", sizes | usual)
        magnets = {Magnet(across, high): f"{across} × {high} mm" for across, high in _MAGNETS}
        magnet = ask("magnet", "Magnets", {None: "No pockets"} | magnets)
        style = replace(style, base_size=size, magnet=magnet, grows=grows)
    order = replace(order, figures=style)
    if style.resin:
        form.note = "Nothing is added to hold a figure up, so let your slicer support it."
    if Group.FIGURES not in order.without:
        form.caption = _caption(order)
    return order


def _caption(order: Order) -> str:
    """What follows from the figures' size, said before anything is made."""
    style, words = order.figures, []
    square, squares = order.tile - 2, "the ring’s squares"
    if order.game != MAYHEM:
        square, squares = INCH, "the inch grid"
    if style.height:
        exact = style.grows or style.base is BaseShape.NONE
        tall = f"{'' if exact else 'up to '}{style.height:g} mm tall"
        if order.game == MAYHEM:
            words.append(f"Each figure is {tall}.")
        else:
            words.append(f"A hero is {tall}, and monsters are in proportion.")
    if style.base is BaseShape.NONE:
        words.append("With no base, a figure may not stand.")
    elif style.grows:
        words.append(f"Its base grows to suit, and may then be too wide for {squares}.")
    elif style.height:
        words.append("A wide one is shorter, unless Base size is Auto.")
    if (style.base_size or 0) > square:
        words.append(f"This base is too wide for {squares}.")
    return " ".join(words)


def _millimetres(sizes: tuple[int, ...], usual: str) -> dict[float | None, str]:
    return {None: usual} | {float(size): f"{size} mm" for size in sizes}
