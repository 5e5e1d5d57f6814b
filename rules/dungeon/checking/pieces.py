"""A cache of the piece that each thing becomes, as reading its traits is slow."""

from contextlib import suppress
from typing import Any

from cachetools import LRUCache
from msgspec.structs import replace

from rules.core.errors import RingsideError
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.model.speech import Speech
from rules.dungeon.model.state import Piece
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import piece_of

_pieces: LRUCache[tuple[str, str], tuple[Kind, Piece[Any]]] = LRUCache(2_000)


def cached_piece(rules: Ruleset[Any], kind: Kind, thing: Thing) -> Piece[Any]:
    """Copy it before changing it. Raises RingsideError."""
    key = rules.name, repr((kind.name, replace(thing, at=None)))
    if key not in _pieces or _pieces[key][0] is not kind:
        _pieces[key] = kind, piece_of(rules, kind, thing)
    return _pieces[key][1]


def speech_of(rules: Ruleset[Any], kinds: Kinds, thing: Thing) -> Speech:
    """What it asks and gives by its own keys, if it holds anything."""
    piece = _holder(rules, kinds, thing)
    return (rules.story.speech(piece) if piece else None) or Speech()


def loot_of(rules: Ruleset[Any], kinds: Kinds, thing: Thing) -> list[str]:
    """The items that the party gets by taking or beating it."""
    piece = _holder(rules, kinds, thing)
    return [name for name in rules.story.items_in(piece) if name in kinds] if piece else []


def held_by(rules: Ruleset[Any], kinds: Kinds, thing: Thing) -> list[str]:
    """The items that can be had from it in either way."""
    return [*speech_of(rules, kinds, thing).holds, *loot_of(rules, kinds, thing)]


def _holder(rules: Ruleset[Any], kinds: Kinds, thing: Thing) -> Piece[Any] | None:
    """Its piece, if it `holds` anything and its keys are sound."""
    if thing.kind in kinds and "holds" in (*thing.traits, *kinds[thing.kind].traits):
        with suppress(RingsideError):
            return cached_piece(rules, kinds[thing.kind], thing)
    return None
