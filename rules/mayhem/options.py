"""The house rules that change what the authors wrote."""

from rules.core.options import Option
from rules.mayhem.match import Mayhem
from rules.mayhem.state import TURNS_EACH

BELL = Option(
    "bell",
    "The bell",
    f"When the bell rings after {TURNS_EACH} turns each, the most hearts win. A tie is a draw.",
    usual=True,
    house=True,
)
RUMBLE = Option(
    "rumble",
    "Rumble",
    "Three or four monsters take a corner each. Whoever puts a monster out of the ring places "
    "it; if it jumped, the next player does.",
    house=True,
)
HANDICAP = Option(
    "handicap",
    "Handicap",
    "A player may start with more or fewer hearts than their monster’s Health.",
    house=True,
)
OPTIONS = (BELL, RUMBLE, HANDICAP)


def switched_on(game: Mayhem) -> frozenset[str]:
    """The ids of the options that a match is fought with."""
    used = {
        BELL: game.bell is not None,
        RUMBLE: not game.is_duel,
        HANDICAP: any(entrant.handicap for entrant in game.entrants),
    }
    return frozenset(option.id for option in OPTIONS if used[option])
