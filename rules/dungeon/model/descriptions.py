"""What a game says about its pieces and its rules, for the screen and for paper alike."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from rules.core.phrases import listed
from rules.dungeon.model.kinds import KEY, Kind
from rules.dungeon.model.state import Piece


@dataclass(frozen=True)
class Gauge:
    label: str
    value: int
    most: int
    words: str = ""  # shown in place of the numbers, where a game has named states


@dataclass(frozen=True)
class Summary:
    """A piece as it stands now. The first gauge is the one that is drawn on the map."""

    subtitle: str
    gauges: Sequence[Gauge] = ()
    conditions: Sequence[str] = ()  # a word or two each: "Stuck", "Hammer 42 s"
    items: Sequence[str] = ()
    facts: Sequence[str] = ()  # a sentence each
    like: str = ""  # what it has been turned into for now: "toad"
    figures: int = 1  # how many it stands for
    secrets: Sequence[Gauge] = ()  # for the referee's eyes alone


@dataclass(frozen=True)
class CardContent:
    """A card, or a topic of the help. The first row of a table holds its headings."""

    group: str  # as it is shown: "Monster", "Spell", "Rules"
    title: str
    subtitle: str = ""
    stats: Sequence[tuple[str, str]] = ()
    text: Sequence[str] = ()  # paragraphs
    table: Sequence[Sequence[str]] = ()
    flavor: str = ""
    look: dict[str, str] = field(default_factory=dict)
    id: str = ""  # of a topic: its diagram goes by this, so that the title can be reworded
    sort: str = ""  # an id for its colour and its tab in the bestiary: a role, "tool" or "rules"
    life: str = ""  # which stat is drawn as a heart, by the label that it was given in `stats`
    picture: str = ""  # the path of its own portrait
    kept: bool = False  # a player holds it for as long as their hero has the thing

    @property
    def name(self) -> str:
        """With `role`, this lets it stand in a deck as a kind does."""
        return self.title

    @property
    def role(self) -> str:
        return self.sort


def role_label(piece: Piece[Any]) -> str:
    """What sort of thing it is. Whatever only the story needs is an item, unless it is a key."""
    if piece.role == "key" and piece.look.get("like") != KEY.look["like"]:
        return "Item"
    return piece.role.capitalize()


def plain_facts(piece: Piece[Any]) -> list[str]:
    """What is true of a key or of scenery, in any game."""
    if piece.role == "key":
        return ["The whole party carries it."]
    if not (fixture := piece.fixture):
        return []
    blocks = {"way": "It is in the way.", "sight": "Nobody can pass it, or see past it."}
    can = [f"You can {listed(fixture.can, 'or')} it."] * bool(fixture.can)
    return [*filter(None, [blocks.get(piece.blocks)]), *can]


def topic(
    id: str, title: str, *text: str, table: Sequence[Sequence[str]] = (), group: str = "Rules"
) -> CardContent:
    """A section of a game's guide."""
    return CardContent(group, title, text=text, table=table, id=id, sort="rules")


@dataclass(frozen=True)
class ChanceTable:
    """A table that the referee rolls on, and the most of each kind that one roll brings."""

    topic: CardContent
    kinds: Sequence[tuple[Kind, int]]
    rare: bool = False  # so on paper its kinds are lines of the key, with no cards of their own


def die_faces(rows: int, sides: int) -> tuple[list[str], str]:
    """The roll for each of a table's rows, and a sentence on any that the die does not fit."""
    if rows > sides:
        shared = [str(1 + row * sides // rows) for row in range(rows)]
        return shared, " Where rows share a number, pick one."
    return [str(row + 1) for row in range(rows)], f" Over {rows}, roll again." * (rows < sides)


@dataclass(frozen=True)
class Tip:
    """A rule explained in 120 letters at most, shown when a new player first meets it.

    It points at a `piece`, or at `deeds`: the ids of deeds or of answers, or a deed's `group`.
    """

    id: str  # the settings keep it, once it is learnt
    heading: str
    text: str
    deeds: Sequence[str] = ()
    piece: int | None = None
