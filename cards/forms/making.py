"""Character sheets. A game's are registered here and nowhere else. It is light to import."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from rules.core.errors import RingsideError, unknown
from rules.core.files import slug
from rules.dungeon import library
from rules.dungeon.kinds import of_role
from rules.dungeon.party import find_party, saved_parties
from rules.dungeon.setup import piece_of
from rules.dungeon.state import Piece
from rules.games import DUNGEON_GAMES
from rules.heroquest.cast import cast_file, read_cast
from rules.heroquest.quest.sheet import character_of

H = TypeVar("H")

# The games that have sheets. The first style of each is its usual one.
STYLES = {"patrol": ("starter", "advanced"), "heroquest": ("plain",)}


def character_sheets(
    game: str, names: Sequence[str], party: str | None, style: str | None, paper: str
) -> bytes:
    """For a saved party and for the heroes named; with neither, a blank one."""
    from cards.forms.heroquest import hero_sheets

    if game not in STYLES:
        raise RingsideError("its heroes fit on their cards; see `ringside cards`", game)
    if (style := (style or STYLES[game][0]).casefold()) not in STYLES[game]:
        raise RingsideError(unknown("style", style, STYLES[game]))
    rules = DUNGEON_GAMES[game]
    kinds = library.stock(rules)[0]
    pieces: list[Piece[Any]] = [piece_of(rules, kind) for kind in of_role(kinds, "hero")]
    for saved in reversed(saved_parties(rules)[0].values()):  # the latest wins a clash of names
        pieces += [*saved.at_home, *saved.heroes]
    together = () if party is None else find_party(rules, party).heroes
    if game == "patrol":
        heroes = [*together, *_named(names, {hero.name: hero for hero in pieces})]
        return sheets_of(game, heroes, paper, style)
    cast = read_cast(cast_file()).characters if names and cast_file().exists() else ()
    known = {each.name: each for each in [*map(character_of, pieces), *cast]}
    return hero_sheets([*map(character_of, together), *_named(names, known)], paper)


def sheets_of(game: str, heroes: Sequence[Piece[Any]], paper: str, style: str = "") -> bytes:
    from cards.forms.heroquest import hero_sheets
    from cards.forms.patrol import patrol_sheets

    if game == "patrol":
        kinds = library.stock(DUNGEON_GAMES[game])[0]
        return patrol_sheets(heroes, kinds, style or STYLES[game][0], paper)
    return hero_sheets([*map(character_of, heroes)], paper)


def _named(names: Sequence[str], known: Mapping[str, H]) -> list[H]:
    by_slug = {slug(name): hero for name, hero in known.items()}
    for name in names:
        if slug(name) not in by_slug:
            raise RingsideError(unknown("hero", name, known))
    return [by_slug[slug(name)] for name in names]
