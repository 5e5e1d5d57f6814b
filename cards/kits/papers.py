"""The PDFs of kits. Each imports what draws it only when called, as a rerun calls none."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from cad.mayhem.sizes import Sizes
from rules.core.decks import Deck
from rules.games import DUNGEON_GAMES

if TYPE_CHECKING:
    from rules.dungeon.kinds import Kind
    from rules.mayhem.monster import Monster


def mayhem_cards(deck: "Deck[Monster]", paper: str) -> bytes:
    from cards.mayhem.sheets import deck_sheets

    return deck_sheets(deck, paper)


def standees(monsters: Sequence["Monster"], sizes: Sizes, paper: str) -> bytes:
    from cards.mayhem.standees import standee_sheets

    return standee_sheets(monsters, sizes, paper)


def dungeon_cards(game: str, deck: "Deck[Kind] | None", paper: str) -> bytes:
    """With no deck, all that the game ships with."""
    from cards.dungeon import sheets

    rules = DUNGEON_GAMES[game]
    wanted = sheets.of_deck(rules, deck) if deck else sheets.whole_game(rules)
    return sheets.leaf_sheets(rules.title, wanted + sheets.reference(rules), paper)


def patrol_sheets(heroes: Sequence[Any], paper: str) -> bytes:
    from cards.forms import patrol
    from rules.dungeon.library import shipped

    return patrol.patrol_sheets(heroes, shipped(DUNGEON_GAMES["patrol"]), patrol.STYLES[0], paper)


def heroquest_sheets(heroes: Sequence[Any], paper: str) -> bytes:
    from cards.forms.heroquest import hero_sheets
    from rules.heroquest.quest.sheet import character_of

    return hero_sheets([*map(character_of, heroes)], paper)
