"""`ringside cards`: sheets of stat cards to print and cut."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.console import Force, TheirGame, only_for, progress, their_game
from game.cli.monsters_given import Monsters, read_deck
from rules.core.errors import RingsideError
from rules.core.progress import Report

if TYPE_CHECKING:
    from rules.mayhem.deck import Deck

Paper = Annotated[str, typer.Option("--paper", metavar="a4|letter", help="The paper's size.")]
PdfFile = Annotated[Path, typer.Option("--out", metavar="FILE.pdf", help="The PDF to write.")]
PartyName = Annotated[
    str | None, typer.Option("--party", metavar="NAME", help="The heroes of this saved party.")
]


def chosen_deck(monsters: list[str] | None) -> "Deck":
    """The monsters given, or else every shipped one."""
    from rules.mayhem.deck import Deck, shipped

    if monsters:
        return read_deck(monsters)
    everyone = shipped()
    return Deck(everyone, [1] * len(everyone))


def check_pdf(out: Path) -> None:
    if out.suffix.casefold() != ".pdf":
        raise RingsideError("the name of the file to write must end in .pdf", out)


def cards(
    out: PdfFile,
    monsters: Monsters = None,
    game: TheirGame = None,
    party: PartyName = None,
    paper: Paper = "a4",
    no_rules: Annotated[bool, typer.Option("--no-rules", help="Leave out the rules.")] = False,
    force: Force = False,
) -> None:
    """Make a PDF of poker-size cards; with no MONSTER, of all that a game ships with."""
    from cad.output import staged

    game = their_game(monsters, game)
    check_pdf(out)
    if game == "mayhem":
        only_for("the dungeon games", party=party)
        draw = _mayhem(monsters, paper, not no_rules)
    else:
        draw = _dungeon(game, monsters, party, paper, not no_rules)
    with progress() as report, staged(out.parent, [out.name], force) as scratch:
        (scratch / out.name).write_bytes(draw(report))
    print(out)


def _mayhem(monsters: list[str] | None, paper: str, rules: bool) -> Callable[[Report], bytes]:
    from cards.mayhem.sheets import deck_sheets

    return partial(deck_sheets, chosen_deck(monsters), paper, rules)


def _dungeon(
    game: str, monsters: list[str] | None, party: str | None, paper: str, guide: bool
) -> Callable[[Report], bytes]:
    from cards.dungeon import sheets
    from game.cli.kinds import read_kinds
    from rules.dungeon.party import find_party
    from rules.games import DUNGEON_GAMES

    rules = DUNGEON_GAMES[game]
    heroes = () if party is None else find_party(rules, party).heroes
    wanted = [sheets.Wanted(rules.card(hero)) for hero in heroes]
    if monsters:
        wanted += sheets.of_deck(rules, read_kinds(monsters, rules))
    elif party is None:
        wanted = sheets.whole_game(rules)
    wanted += sheets.reference(rules) if guide else []
    return partial(sheets.leaf_sheets, rules.title, wanted, paper)
