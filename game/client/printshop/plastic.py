"""The 3D printing tab, which has a page each for the parts, figures, colours and printer."""

from dataclasses import replace

from cad.figures.printing.style import BaseShape, FigureStyle
from cad.magnet import Magnet
from cad.mayhem.sizes import TILE, TILES, Piece
from cad.plates import slicer
from game.client.printshop import jobs
from game.client.printshop.colours import ask_colours
from game.client.printshop.order_form import PAGE, PAPERS, OrderForm
from game.client.printshop.printers import ask_printer
from game.kits import Group, Order
from rules.games import MAYHEM

PARTS, FIGURES, COLOURS, PRINTER = "parts", "figures", "colours", "printer"
_FIT_TEST = "plastic:fit-test"

# By the side of the tile, since a figure is no wider than its base.
_TOY_SIZES = {TILE: "Usual", 55.0: "Big", TILES[1]: "Biggest"}
_TILES = (30.0, 35.0, 40.0, TILE, 50.0, 55.0, 60.0, 65.0)
_PIECES = {Piece.MINIATURE: "Figures", Piece.BASE: "Bases for toys", Piece.STANDEE: "Standees"}
_HEIGHTS = (15, 20, 25, 28, 32, 35, 40, 45, 50, 54, 60, 70, 80)
_BASE_SIZES = (20, 25, 28, 32, 36, 40, 50, 60)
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
        order = replace(order, printer=ask_printer(form))
    return jobs.Plastic(f"{form.game} {title}", order)


def _ask_parts(form: OrderForm, order: Order, one_monster: bool) -> Order:
    if form.game == MAYHEM:
        if not one_monster:
            tile = form.step("tile", "Squares", {side: f"{side:g} mm" for side in _TILES}, TILE)
            order = replace(order, tile=tile)
        if Group.RING not in form.left_out:
            light = form.ask("light", "Ring", {False: "Sturdy", True: "Thin and quick"})
            order = replace(order, light=light)
    elif not one_monster:
        sorts = {
            (False, False): "Sturdy",
            (True, False): "Thin, open",
            (True, True): "Thin, closed",
        }
        light, solid = form.ask("tiles", "Tiles", sorts)
        order = replace(order, light=light, solid=solid)
    if order.adventure:
        whole_map = form.ask("whole-map", "Lay", {False: "Room by room", True: "The whole map"})
        order = replace(order, whole_map=whole_map)
    extras = {(False, False): "Nothing more", (True, False): "STEP files"}
    if slicer.program():
        extras |= {(False, True): "PrusaSlicer’s times", (True, True): "STEP files and times"}
    step, sliced = form.ask("extras", "Also", extras)
    paper = form.ask("paper", "Paper", PAPERS | {"": "None"})
    order = replace(order, step=step, sliced=sliced, papers=(paper,) if paper else ())
    return replace(order, without=frozenset(map(Group, form.left_out)))


def _ask_figures(form: OrderForm, order: Order, one_monster: bool) -> Order:
    order = form.with_party(order)
    if form.game == MAYHEM:
        if one_monster:
            order = replace(order, tile=form.ask("toy-size", "Size", _TOY_SIZES))
        order = replace(order, pieces=(form.ask("piece", "Make", _PIECES),))
    resin, height, size, magnet = False, None, None, None
    shapes = {None: "Usual"} | {shape: shape.capitalize() for shape in BaseShape}
    if Piece.MINIATURE in order.pieces:
        resin = form.ask("resin", "For", {False: "Filament", True: "Resin"})
        height = form.ask("height", "Height", _millimetres(_HEIGHTS))
    else:
        del shapes[BaseShape.NONE]
    base = form.ask("base", "Base", shapes)
    if base is not BaseShape.NONE:
        size = form.ask("base-size", "Base size", _millimetres(_BASE_SIZES))
        magnets = {Magnet(across, high): f"{across} × {high} mm" for across, high in _MAGNETS}
        magnet = form.ask("magnet", "Magnets", {None: "No pockets"} | magnets)
    if resin:
        form.note = "Nothing is added to hold a figure up, so let your slicer support it."
    elif height and form.game != MAYHEM:
        form.note = "That is a hero’s height. Monsters keep their proportion."
    return replace(order, figures=FigureStyle(height, base, size, magnet, resin))


def _millimetres(sizes: tuple[int, ...]) -> dict[float | None, str]:
    return {None: "Usual"} | {float(size): f"{size} mm" for size in sizes}
