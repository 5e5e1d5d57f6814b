"""`ringside print` and `ringside dungeon print`: plastic, and the paper that goes with it."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from game.cli.arguments import (
    GAME_NAMES,
    AnAdventure,
    Force,
    Json,
    Monsters,
    Paper,
    PartyName,
    check_options,
    game_for,
    only_for,
    read_adventure,
    read_deck,
)
from game.cli.console import notice, print_json, progress
from game.cli.printer import Bed, Clearance, Named, Nozzle, chosen_printer, read_sides
from rules.core.errors import RingsideError, located
from rules.core.user_files.keys import as_word

if TYPE_CHECKING:
    from cad.figures.printing.style import FigureStyle
    from game.kits import Group, Order

W = TypeVar("W", bound=StrEnum)

# Spelled out, so that `--help` need not import the kits. A test compares it with theirs.
GROUPS = "ring, tiles, figures, wanderers, tokens, furniture, dials, dice, stands, box or paper"

Folder = Annotated[
    Path | None, typer.Option("--out", metavar="DIR", help="The folder to write in.")
]
WholeGame = Annotated[
    str | None,
    typer.Option("--game", metavar="GAME", help=f"With no MONSTER, print all of {GAME_NAMES}."),
]
Tile = Annotated[
    float | None,
    typer.Option("--tile", metavar="MM", help="A tile's side, 30 to 65. [default: 45]"),
]
Height = Annotated[
    float | None,
    typer.Option("--height", metavar="MM", help="A figure's height above its base, 15 to 80."),
]
Base = Annotated[
    str | None,
    typer.Option("--base", metavar="arrow|round|square|none", help="What figures stand on."),
]
BaseSize = Annotated[
    str | None,
    typer.Option(
        "--base-size",
        metavar="MM|auto",
        help="The width of a figure's base. With auto, it grows until the figure has its height.",
    ),
]
Magnets = Annotated[
    str | None,
    typer.Option("--magnet", metavar="DxH", help="Pockets for magnets of this size, as in 6x2."),
]
Resin = Annotated[bool, typer.Option("--resin", help="Figures as sculpted, with no support added.")]
Colours = Annotated[
    int | None,
    typer.Option("--colours", metavar="N", help="Add files painted for N filaments, 2 to 16."),
]
Spools = Annotated[
    list[str] | None,
    typer.Option(
        "--spool",
        metavar="COLOUR",
        help="Paint for a spool that you have, such as red or #c81e28. Give one for each slot.",
    ),
]
Light = Annotated[bool, typer.Option("--light", help="The quick, thin ring and tiles.")]
Pieces = Annotated[
    list[str] | None,
    typer.Option(
        "--piece",
        metavar="miniature|base|standee",
        help="What stands for each monster; may be repeated. [default: miniature]",
    ),
]
Only = Annotated[
    list[str] | None,
    typer.Option("--only", metavar="GROUP", help=f"Make just this: {GROUPS}. May be repeated."),
]
Without = Annotated[
    list[str] | None,
    typer.Option("--without", metavar="GROUP", help="Leave this out. May be repeated."),
]
Estimate = Annotated[
    bool, typer.Option("--estimate", help="List the parts, hours and grams, and make nothing.")
]
OneColour = Annotated[bool, typer.Option("--one-colour", help="Let all colours share plates.")]
Step = Annotated[bool, typer.Option("--step", help="Add STEP files, for a CAD program.")]
Slice = Annotated[
    bool, typer.Option("--slice", help="Get times from PrusaSlicer: some seconds for each part.")
]
Solid = Annotated[bool, typer.Option("--solid", help="Close the floors of the light tiles.")]


def print_parts(
    monsters: Monsters = None,
    out: Folder = None,
    game: WholeGame = None,
    tile: Tile = None,
    piece: Pieces = None,
    colours: Colours = None,
    spool: Spools = None,
    resin: Resin = False,
    height: Height = None,
    base: Base = None,
    base_size: BaseSize = None,
    magnet: Magnets = None,
    light: Light = False,
    solid: Solid = False,
    only: Only = None,
    without: Without = None,
    paper: Paper = "a4",
    printer: Named = None,
    bed: Bed = None,
    nozzle: Nozzle = None,
    clearance: Clearance = None,
    one_colour: OneColour = False,
    step: Step = False,
    sliced: Slice = False,
    estimate: Estimate = False,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Make checked STLs, plates, cards and a parts list; with no MONSTER, the starter set."""
    from cad.mayhem.sizes import TILE, Piece
    from game.games import TOOLS
    from game.kits import Order
    from rules.mayhem.deck import starter_deck

    game_name = game_for(monsters, game)
    check_options(game_name, tile=tile, piece=piece or None)
    if monsters or "solid" not in TOOLS[game_name].options:
        only_for("a dungeon's tiles", solid=solid or None)
    order = Order(
        game_name,
        read_deck(monsters, game_name) if monsters else None if game else starter_deck(),
        printer=chosen_printer(printer, bed, nozzle, clearance),
        papers=(paper.casefold(),),
        without=_left_out(only, without),
        one_colour=one_colour,
        step=step,
        sliced=sliced,
        figures=_style(height, base, base_size, magnet, resin),
        light=light,
        tile=TILE if tile is None else tile,
        pieces=_words("piece", piece or [Piece.MINIATURE], Piece),
        solid=solid,
    )
    _make(_painted(order, colours, spool), out, estimate, force, as_json)


def print_adventure(
    adventure: AnAdventure,
    out: Folder = None,
    whole_map: Annotated[
        bool, typer.Option("--whole-map", help="Tiles and figures for every room at once.")
    ] = False,
    all_furniture: Annotated[
        bool, typer.Option("--all-furniture", help="In plastic, not just what the story needs.")
    ] = False,
    party: PartyName = None,
    save_ink: Annotated[
        bool, typer.Option("--save-ink", help="Cards with no backgrounds.")
    ] = False,
    colours: Colours = None,
    spool: Spools = None,
    resin: Resin = False,
    height: Height = None,
    base: Base = None,
    base_size: BaseSize = None,
    magnet: Magnets = None,
    light: Light = False,
    solid: Solid = False,
    only: Only = None,
    without: Without = None,
    paper: Paper = "a4",
    printer: Named = None,
    bed: Bed = None,
    nozzle: Nozzle = None,
    clearance: Clearance = None,
    one_colour: OneColour = False,
    step: Step = False,
    sliced: Slice = False,
    estimate: Estimate = False,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Make an adventure's maps, key, cards and figures, and tiles to lay room by room."""
    from game.kits import Order
    from rules.dungeon.saves.party import find_party
    from rules.games import DUNGEON_GAMES

    found = read_adventure(adventure)
    order = Order(
        found.game,
        adventure=found,
        party=() if party is None else find_party(DUNGEON_GAMES[found.game], party).heroes,
        printer=chosen_printer(printer, bed, nozzle, clearance),
        papers=(paper.casefold(),),
        without=_left_out(only, without),
        one_colour=one_colour,
        step=step,
        sliced=sliced,
        figures=_style(height, base, base_size, magnet, resin),
        light=light,
        whole_map=whole_map,
        all_furniture=all_furniture,
        saving_ink=save_ink,
        solid=solid,
    )
    _make(_painted(order, colours, spool), out, estimate, force, as_json)


def _style(
    height: float | None, base: str | None, size: str | None, magnet: str | None, resin: bool
) -> "FigureStyle":
    from cad.figures.printing.style import BaseShape, FigureStyle
    from cad.magnet import Magnet

    with located("--base"):
        shape = None if base is None else as_word(base, list(BaseShape), "base")
    with located("--magnet"):
        pocket = None if magnet is None else Magnet(*read_sides(magnet, [2], "6x2"))
    grows = size is not None and size.strip().casefold() == "auto"
    with located("--base-size"):
        width = None if size is None or grows else read_sides(size, [1], "60, or auto")[0]
    return FigureStyle(height, shape, width, pocket, resin, grows)


def _painted(order: "Order", colours: int | None, spools: list[str] | None) -> "Order":
    from cad.spools import SLOTS, read_spool

    if colours is None and not spools:
        return order
    with located("--spool"):
        own = tuple(read_spool(word) for each in spools or () for word in each.split(","))
    count = len(own) if colours is None else colours
    if own and count != len(own):
        cause = f"asks for {count} filaments, but --spool names {len(own)}; leave it out"
        raise RingsideError(cause, "--colours")
    if count not in SLOTS:
        cause = f"painting takes {SLOTS[0]} to {SLOTS[-1]} filaments, not {count}"
        raise RingsideError(cause, "--spool" if own else "--colours")
    return replace(order, colours=count, spools=own)


def _words(kind: str, given: Iterable[str], known: type[W]) -> tuple[W, ...]:
    return tuple(dict.fromkeys(as_word(word.casefold(), list(known), kind) for word in given))


def _left_out(only: list[str] | None, without: list[str] | None) -> "frozenset[Group]":
    from game.kits import Group

    kept = set(_words("group", only or Group, Group)) - set(_words("group", without or [], Group))
    return frozenset(Group) - kept


def _make(order: "Order", out: Path | None, estimate: bool, force: bool, as_json: bool) -> None:
    """Builds the kit, or only lists it. Hours and grams are printed first, in time to cancel."""
    from game.games import plan
    from game.kits import build, check_folder, quote
    from game.kits.parts_list import parts_data, parts_list, summary

    kit = plan(order)
    listing = quote(kit)
    if not estimate:
        if out is None:
            raise RingsideError("name a folder with --out DIR, or ask for an --estimate")
        check_folder(kit, out, force)
        notice(summary(listing), "", *kit.notices)
        with progress() as report:
            listing = build(kit, out, force, report)
        notice(*listing.notices[len(kit.notices) :])
    if as_json:
        print_json(parts_data(listing))
    else:
        print(parts_list(listing), end="")
    if not estimate:
        notice(f"The files are in {out}")
