"""The rooms, tales and people of generated dungeons, as `assets/generator` has them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, Literal, TypeVar, get_args

import msgspec
from msgspec import Struct

from assets import ASSETS
from rules.core.dice import Dice

V = TypeVar("V")
FOLDER = ASSETS / "generator"
Layout = Literal["middle", "north", "rows", "corner", "about"]
Row = dict[str, str]  # what fills a blank: its `name`, and other words that go with it


class Scene(Struct, frozen=True, forbid_unknown_fields=True):
    """A room with a purpose. Each `Layout` lists furniture, as "Table, 2 Chair"."""

    name: str
    text: str
    shape: str = "plain"
    theme: str = ""  # if not the dungeon's
    middle: str = ""
    north: str = ""
    rows: str = ""
    corner: str = ""
    about: str = ""
    idea: dict[str, Any] = {}

    def groups(self) -> Iterator[tuple[Layout, list[str]]]:
        """The furniture, with a name for each piece."""
        for layout in get_args(Layout):
            if listed := re.findall(r"(?:(\d+) )?(\w[^,]*)", getattr(self, layout)):
                yield layout, [name for count, name in listed for _ in range(int(count or 1))]


class Sign(Struct, frozen=True):
    """A sentence for a room's text, and the thing that it speaks of."""

    text: str
    thing: str


class Tale(Struct, frozen=True):
    """What the boss has done, and why. A plot decides how the party finds out."""

    title: str
    intro: str
    victory: str
    trouble: str
    sign: Sign  # in the first room
    why: str
    token: Row  # the present that would put things right
    amends: str  # the ending, if it is given
    finale: Scene


class Theme(Struct, frozen=True, forbid_unknown_fields=True):
    rooms: list[Scene]
    tales: list[Tale]
    places: list[str] = []
    keys: list[str] = []
    entrances: list[Scene] = []
    dark: list[Scene] = []
    vaults: list[Scene] = []
    nooks: list[Scene] = []


class Words(Struct, frozen=True):
    quarters: list[str]  # put before a room's name when it is used again
    draughts: list[Sign]  # hints of a secret door
    warnings: list[Sign]  # hints of a trap
    people: list[Row]
    props: dict[str, dict[str, Any]]


@cache
def words() -> Words:
    return msgspec.toml.decode((FOLDER / "words.toml").read_bytes(), type=Words)


@cache
def style_of(theme: str = "shared") -> Theme:
    return msgspec.toml.decode((FOLDER / "themes" / f"{theme}.toml").read_bytes(), type=Theme)


def in_turn(seed: int | str, cards: Sequence[V]) -> V:
    """Seeds that follow one another go through all the cards before any comes again. Once in
    a while one is skipped, so that no two decks stay in step."""
    if isinstance(seed, str):
        return Dice(seed).pick(cards)
    return cards[(seed + seed // len(cards) ** 3) % len(cards)]


def deal_forever(dice: Dice, cards: Sequence[V]) -> Iterator[V]:
    """Deal them without end, shuffling again each time that they run out."""
    while True:
        yield from dice.shuffled(cards)
