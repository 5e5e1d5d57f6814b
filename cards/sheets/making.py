"""Character sheets for the heroes whom a user names."""

from collections.abc import Sequence
from typing import Any

from cards.drawing.emoji import monster_notices
from cards.sheets.form import HeroSheets
from rules.core.errors import RingsideError, unknown
from rules.core.user_files.keys import as_word
from rules.core.user_files.names import best_named
from rules.dungeon.kind_files import library
from rules.dungeon.model.kinds import of_role
from rules.dungeon.model.state import Piece
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import piece_of
from rules.dungeon.saves.party import find_party, saved_parties


def character_sheets(
    sheets: HeroSheets[Any],
    rules: Ruleset[Any],
    names: Sequence[str],
    party: str | None,
    style: str | None,
    paper: str,
    notices: list[str] | None = None,
) -> bytes:
    """A PDF of sheets for a saved party and the heroes named; with neither, a blank one."""
    style = style and as_word(style.casefold(), sheets.styles, "style")
    kinds = library.all_kinds(rules)[0]
    pieces: list[Piece[Any]] = [piece_of(rules, kind) for kind in of_role(kinds, "hero")]
    for saved in reversed(saved_parties(rules)[0].values()):  # the latest wins a clash of names
        pieces += [*saved.at_home, *saved.heroes]
    together = () if party is None else find_party(rules, party).heroes
    every = [*map(sheets.hero_of, pieces), *(sheets.other_heroes() if names else ())]
    named = []
    for name in names:
        if not (found := best_named(name, reversed(every), lambda hero: hero.name)):
            raise RingsideError(unknown("hero", name, {hero.name: hero for hero in every}))
        named.append(found)
    heroes = [*map(sheets.hero_of, together), *named]
    if notices is not None:
        notices += monster_notices(heroes)
    return sheets.pdf(heroes, paper, style)
