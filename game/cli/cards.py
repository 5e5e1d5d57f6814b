"""`ringside cards` and `ringside calibrate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.arguments import (
    Force,
    Monsters,
    OptionalGame,
    Paper,
    PartyName,
    check_options,
    check_pdf,
    game_for,
    only_for,
    read_deck,
)
from game.cli.console import notice, progress, write_pdfs
from rules.core.errors import RingsideError, located
from rules.core.user_files.keys import as_word

if TYPE_CHECKING:
    from rules.dungeon.model.state import Piece


def _text(flag: str, metavar: str, help_text: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=help_text, show_default=False)


Offset = Annotated[
    str | None, _text("--offset", "RIGHT,DOWN", "How far to move the backs, in millimetres.")
]


def cards(
    out: Annotated[Path, _text("--out", "FILE.pdf", "The PDF to write; a folder for PNGs.")],
    monsters: Monsters = None,
    game: OptionalGame = None,
    party: PartyName = None,
    paper: Annotated[str | None, _text("--paper", "a4|letter", "A4 unless you say.")] = None,
    size: Annotated[
        str, _text("--size", "SIZE", "poker (the default), bridge, euro, mini, tarot or jumbo.")
    ] = "poker",
    backs: Annotated[
        str | None,
        _text("--backs", "long|short|fold", "Add backs: duplex on that edge, or to fold and glue."),
    ] = None,
    offset: Offset = None,
    save_ink: Annotated[bool, typer.Option("--save-ink", help="Leave out backgrounds.")] = False,
    copies: Annotated[int, _text("--copies", "N", "So many times each card but the rules.")] = 1,
    target: Annotated[
        str, _text("--for", "gamecrafter|mpc|tts", "PNGs for a print shop or Tabletop Simulator.")
    ] = "pdf",
    title: Annotated[str | None, _text("--title", "TEXT", "The deck's title.")] = None,
    colour: Annotated[
        str | None, _text("--colour", "COLOUR", "Behind the portraits and on the back.")
    ] = None,
    border: Annotated[str | None, _text("--border", "COLOUR", "Round every card.")] = None,
    back: Annotated[str | None, _text("--back-picture", "FILE", "A back of your own.")] = None,
    credit: Annotated[str | None, _text("--credit", "TEXT", "A line on every card.")] = None,
    numbered: Annotated[
        bool | None, typer.Option("--numbered/--no-numbered", help="Number the cards.")
    ] = None,
    no_rules: Annotated[bool, typer.Option("--no-rules", help="Leave out the rules.")] = False,
    force: Force = False,
) -> None:
    """Make cards to print and cut; with no MONSTER, of all that a game ships with."""
    from cards.deck.making import write_cards
    from cards.deck.offsets import EDGES
    from cards.deck.order import CardOptions, CardOrder
    from rules.core.user_files.deck_design import design_from

    game = game_for(monsters, game)
    design = {"title": title, "colour": colour, "border": border, "back": back}
    design_keys = {**design, "credit": credit, "numbered": numbered}.items()
    options = CardOptions(
        paper="a4" if paper is None else paper,
        size=size,
        backs="none" if backs is None else backs,
        offset=None if offset is None else _offset(offset),
        saving_ink=save_ink,
        copies=copies,
        rules=not no_rules,
        target=target,
        design=design_from({key: value for key, value in design_keys if value is not None}, Path()),
    )
    if options.target != "pdf":
        only_for("a PDF", paper=paper, backs=backs)
    if options.backs not in EDGES:
        only_for("--backs long and --backs short", offset=offset)
    if back and options.target == "pdf" and options.backs == "none":
        raise RingsideError("add --backs long, short or fold to print it", "--back-picture")
    deck = read_deck(monsters, game) if monsters else None
    order = CardOrder(game, deck, options, _heroes(game, party))
    notices: list[str] = []
    with progress() as report:
        paths = write_cards(order, out, force, report, notices)
    notice(*notices)
    print(*paths, sep="\n")


def calibrate(
    out: Annotated[
        Path | None, _text("--out", "FILE.pdf", "Write the sheet to measure by.")
    ] = None,
    edge: Annotated[
        str, _text("--edge", "long|short", "The edge that the printer flips on; long by default.")
    ] = "long",
    offset: Offset = None,
    paper: Paper = "a4",
    force: Force = False,
) -> None:
    """Line up the backs of cards: make a sheet to measure by, then save what it shows."""
    from cards.deck.calibration import calibration_pdf
    from cards.deck.offsets import EDGES, save_offset, saved_offset

    edge = as_word(edge, EDGES, "edge")
    right, down = moved = saved_offset(edge) if offset is None else _offset(offset)
    if out:
        check_pdf(out)
        write_pdfs(out.parent, {out.name: lambda _: calibration_pdf(paper, edge, moved)}, force)
    if offset is not None:
        save_offset(edge, moved)
    said = f"With --backs {edge}, backs move {right:g} mm right and {down:g} mm down."
    (notice if out else print)(said)


def _offset(written: str) -> tuple[float, float]:
    from cards.deck.order import check_offset

    with located("--offset"):
        try:
            right, down = map(float, written.replace("−", "-").split(","))
        except ValueError:
            raise RingsideError("must be two numbers of millimetres, like 1.5,-2") from None
        check_offset((right, down))
    return right, down


def _heroes(game: str, party: str | None) -> tuple["Piece[Any]", ...]:
    from rules.dungeon.saves.party import find_party
    from rules.games import DUNGEON_GAMES

    check_options(game, party=party)
    return () if party is None else tuple(find_party(DUNGEON_GAMES[game], party).heroes)
