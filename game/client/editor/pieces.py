"""What the rules make of a thing. Reading its traits is slow, so each answer is kept."""

from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from rules.core.errors import RingsideError
from rules.dungeon.adventure import Thing
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.kinds import KEY, Kind
from rules.dungeon.ruleset import Ruleset
from rules.dungeon.setup import piece_of
from rules.dungeon.state import Piece

MOST_KEPT = 2_000
UNKNOWN = replace(KEY, flavor="The rules cannot make sense of this.", look={"like": "chest"})

_pieces: dict[tuple[str, str, str, bool, str], tuple[Kind, Piece[Any]]] = {}


def piece_for(rules: Ruleset[Any], draft: Draft, thing: Thing) -> Piece[Any]:
    """Copy it before changing it. One that the rules refuse still gets a figure to be picked up."""
    kind = draft.kinds.get(thing.kind, UNKNOWN)
    key = rules.name, thing.kind, thing.name, thing.hidden, repr(thing.traits)
    if key not in _pieces or _pieces[key][0] is not kind:
        if len(_pieces) > MOST_KEPT:
            _pieces.clear()
        _pieces[key] = kind, _piece(rules, kind, thing)
    return _pieces[key][1]


def _piece(rules: Ruleset[Any], kind: Kind, thing: Thing) -> Piece[Any]:
    if kind.role != "hero":
        with suppress(RingsideError):
            return piece_of(rules, kind, thing)
    return piece_of(rules, UNKNOWN, replace(thing, traits={}))


def gist(rules: Ruleset[Any], draft: Draft, thing: Thing, between: str = " · ") -> str:
    """Its card in a line or two."""
    piece = piece_for(rules, draft, thing)
    if piece.role == "key":
        return piece.flavor
    leaf = rules.card(piece)
    stats = between.join(f"{label} {value}" for label, value in leaf.stats[:4])
    first = next(iter([*leaf.text, leaf.flavor])).partition(". ")[0].rstrip(".")
    words = stats or f"{first}." * bool(first)
    return words if len(words) <= 90 else leaf.subtitle or leaf.group
