"""A thing as a piece, and in a few words."""

from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from rules.core.errors import RingsideError
from rules.dungeon.checking.pieces import cached_piece
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import KEY
from rules.dungeon.model.state import Piece
from rules.dungeon.play.ruleset import Ruleset

UNKNOWN = replace(KEY, flavor="The rules cannot make sense of this.", look={"like": "chest"})


def piece_for(rules: Ruleset[Any], draft: Draft, thing: Thing) -> Piece[Any]:
    """Copy it before changing it. One that the rules refuse still gets a figure to be picked up."""
    kind = draft.kinds.get(thing.kind, UNKNOWN)
    if kind.role != "hero":
        with suppress(RingsideError):
            return cached_piece(rules, kind, thing)
    return cached_piece(rules, UNKNOWN, replace(thing, traits={}))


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
