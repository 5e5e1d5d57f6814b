"""The piece that a placed thing will be in play, and a short description of it."""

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
    """It is cached, so copy it before changing it. A thing that the rules refuse gets a stand-in,
    so that it can still be selected."""
    kind = draft.kinds.get(thing.kind, UNKNOWN)
    if kind.role != "hero":
        with suppress(RingsideError):
            return cached_piece(rules, kind, thing)
    return cached_piece(rules, UNKNOWN, replace(thing, traits={}))


def summary_of(rules: Ruleset[Any], draft: Draft, thing: Thing, between: str = " · ") -> str:
    """The thing's card in a line or two."""
    piece = piece_for(rules, draft, thing)
    if piece.role == "key":
        return piece.flavor
    card = rules.card(piece)
    stats = between.join(f"{label} {value}" for label, value in card.stats[:4])
    first = next(iter([*card.text, card.flavor])).partition(". ")[0].rstrip(".")
    words = stats or f"{first}." * bool(first)
    return words if len(words) <= 90 else card.subtitle or card.group
