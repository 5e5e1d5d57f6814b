"""A cache of the piece that each thing becomes, as reading its traits is slow."""

from typing import Any

from cachetools import LRUCache

from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import Kind
from rules.dungeon.model.state import Piece
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import piece_of

_pieces: LRUCache[tuple[str, str, str, bool, str], tuple[Kind, Piece[Any]]] = LRUCache(2_000)


def cached_piece(rules: Ruleset[Any], kind: Kind, thing: Thing) -> Piece[Any]:
    """Copy it before changing it. Raises RingsideError."""
    key = rules.name, kind.name, thing.name, thing.hidden, repr(thing.traits)
    if key not in _pieces or _pieces[key][0] is not kind:
        _pieces[key] = kind, piece_of(rules, kind, thing)
    return _pieces[key][1]
