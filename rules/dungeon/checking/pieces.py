"""What the rules make of a thing. Reading its traits is slow, so each answer is kept."""

from typing import Any

from rules.dungeon.adventure import Thing
from rules.dungeon.kinds import Kind
from rules.dungeon.ruleset import Ruleset
from rules.dungeon.setup import piece_of
from rules.dungeon.state import Piece

MOST_KEPT = 2_000

_pieces: dict[tuple[str, str, str, bool, str], tuple[Kind, Piece[Any]]] = {}


def known_piece(rules: Ruleset[Any], kind: Kind, thing: Thing) -> Piece[Any]:
    """Copy it before changing it. Raises RingsideError."""
    key = rules.name, kind.name, thing.name, thing.hidden, repr(thing.traits)
    if key not in _pieces or _pieces[key][0] is not kind:
        if len(_pieces) > MOST_KEPT:
            _pieces.clear()
        _pieces[key] = kind, piece_of(rules, kind, thing)
    return _pieces[key][1]
