"""`ringside sheets`: character sheets."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, TypeVar

import typer

from game.cli.cards import Paper, PartyName, PdfFile, check_pdf
from game.cli.console import Force, check_game, only_for
from rules.core.errors import RingsideError, unknown
from rules.core.files import slug

H = TypeVar("H")


def sheets(
    out: PdfFile,
    game: Annotated[str, typer.Option("--game", metavar="GAME", help="patrol or heroquest.")],
    heroes: Annotated[
        list[str] | None,
        typer.Argument(metavar="[HERO]...", help="A saved or ready-made hero.", show_default=False),
    ] = None,
    party: PartyName = None,
    style: Annotated[
        str | None, typer.Option(help="For patrol: starter or advanced. [default: starter]")
    ] = None,
    paper: Paper = "a4",
    force: Force = False,
) -> None:
    """Make a PDF of character sheets, filled in for the heroes given, or else blank."""
    from cad.output import staged

    makers = {"patrol": _patrol, "heroquest": _heroquest}
    if (game := check_game(game)) not in makers:
        raise RingsideError("its heroes fit on their cards; see `ringside cards`", game)
    check_pdf(out)
    with staged(out.parent, [out.name], force) as scratch:
        (scratch / out.name).write_bytes(makers[game](heroes or [], party, style, paper))
    print(out)


def _patrol(names: Sequence[str], party: str | None, style: str | None, paper: str) -> bytes:
    from cards.forms.patrol import STYLES, patrol_sheets
    from rules.dungeon import library
    from rules.patrol.ruleset import RULES

    style = (style or STYLES[0]).casefold()
    if style not in STYLES:
        raise RingsideError(unknown("style", style, STYLES), "--style")
    known, whole_party = _pieces("patrol", party)
    heroes = [*whole_party, *_named(names, known)]
    return patrol_sheets(heroes, library.stock(RULES)[0], style, paper)


def _heroquest(names: Sequence[str], party: str | None, style: str | None, paper: str) -> bytes:
    from rules.heroquest.quest import character_of

    from cards.forms.heroquest import hero_sheets
    from rules.heroquest.cast import cast_file, read_cast

    only_for("patrol", style=style)
    pieces, whole_party = _pieces("heroquest", party)
    known = {name: character_of(piece) for name, piece in pieces.items()}
    if names and cast_file().exists():
        known |= {each.name: each for each in read_cast(cast_file()).characters}
    return hero_sheets([*map(character_of, whole_party), *_named(names, known)], paper)


def _pieces(game: str, party: str | None) -> tuple[dict[str, Any], Sequence[Any]]:
    """Every hero by name, of whom the latest saved wins a clash; and those of the party."""
    from rules.dungeon import library
    from rules.dungeon.kinds import of_role
    from rules.dungeon.party import find_party, saved_parties
    from rules.dungeon.setup import piece_of
    from rules.games import DUNGEON_GAMES

    rules = DUNGEON_GAMES[game]
    heroes = [piece_of(rules, kind) for kind in of_role(library.stock(rules)[0], "hero")]
    for saved in reversed(saved_parties(rules)[0].values()):
        heroes += [*saved.at_home, *saved.heroes]
    whole_party = () if party is None else find_party(rules, party).heroes
    return {hero.name: hero for hero in heroes}, whole_party


def _named(names: Sequence[str], known: Mapping[str, H]) -> list[H]:
    by_slug = {slug(name): hero for name, hero in known.items()}
    for name in names:
        if slug(name) not in by_slug:
            raise RingsideError(unknown("hero", name, known))
    return [by_slug[slug(name)] for name in names]
