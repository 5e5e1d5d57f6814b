"""The piece that a placed thing will be in play, and a short description of it."""

from contextlib import suppress
from textwrap import shorten
from typing import Any

from msgspec.structs import replace

from rules.core.errors import RingsideError
from rules.core.phrases import counted, listed
from rules.dungeon.checking.contents import PlacedThing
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
    if piece.role == "key" or piece.furniture:
        return piece.flavor
    card = rules.card(piece)
    stats = between.join(f"{label} {value}" for label, value in card.stats[:4])
    first = next(iter([*card.text, card.flavor])).partition(". ")[0].rstrip(".")
    words = stats or f"{first}." * bool(first)
    return words if len(words) <= 90 else card.subtitle or card.group


def words_and_gifts(rules: Ruleset[Any], draft: Draft, entry: PlacedThing) -> str:
    """What its own keys have it say, ask and give, in brief. A written talk replaces them all."""
    speech = rules.story.speech(piece_for(rules, draft, entry.thing))
    if not speech or any(talk.who == entry.name for talk in draft.adventure.talks):
        return ""
    gifts = listed([counted(speech.coins, "coin")] * bool(speech.coins) + [*speech.holds])
    words = speech.says or speech.riddle or speech.thanks
    lines = (
        words and f"Says “{shorten(words, 44, placeholder='…')}”",
        speech.price and f"Wants {speech.price}.",
        gifts and f"Gives {gifts}.",
        "Heals." * bool(speech.heals),
    )
    return " ".join(filter(None, lines))
