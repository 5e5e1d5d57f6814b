"""The names and the read-aloud text of each theme."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TypeVar

import msgspec
from msgspec import Struct

from assets import ASSETS
from rules.core.dice import Dice

V = TypeVar("V")


class RoomText(Struct, frozen=True, array_like=True):
    name: str
    shape: str
    text: str


class Story(Struct, frozen=True):
    title: str
    intro: str
    finale: RoomText
    victory: str


class Theme(Struct, frozen=True):
    places: list[str]
    keys: list[str]
    entrances: list[RoomText]
    rooms: list[RoomText]
    dark: list[RoomText]
    vaults: list[RoomText]
    tales: list[Story]


class Words(Struct, frozen=True):
    quarters: list[str]  # put before a room's name when it is used again
    draughts: list[str]  # hints of a secret door
    warnings: list[str]  # hints of a trap
    charges: dict[str, list[str]]  # the last sentence of the intro, by the goal's verb
    triumphs: dict[str, list[str]]  # the first sentence of the victory, likewise
    themes: dict[str, Theme]


@cache
def words() -> Words:
    return msgspec.toml.decode((ASSETS / "dungeon-themes.toml").read_bytes(), type=Words)


def deal_forever(dice: Dice, cards: Sequence[V]) -> Iterator[V]:
    """Deal them without end, shuffling again each time that they run out."""
    while True:
        yield from dice.shuffled(cards)
