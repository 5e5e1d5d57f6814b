"""The names and the read-aloud text of each theme."""

import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TypeVar

import msgspec
from msgspec import Struct

from assets import ASSETS
from rules.core.dice import Dice

V = TypeVar("V")


class Scene(Struct, frozen=True, array_like=True):
    name: str
    shape: str
    text: str


class Tale(Struct, frozen=True):
    title: str
    intro: str
    finale: Scene
    victory: str


class Theme(Struct, frozen=True):
    places: list[str]
    keys: list[str]
    entrances: list[Scene]
    rooms: list[Scene]
    dark: list[Scene]
    vaults: list[Scene]
    tales: list[Tale]


class Words(Struct, frozen=True):
    quarters: list[str]
    draughts: list[str]
    warnings: list[str]
    charges: dict[str, list[str]]
    triumphs: dict[str, list[str]]
    themes: dict[str, Theme]


@cache
def words() -> Words:
    text = (ASSETS / "dungeon-themes.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), Words)


def dealt(dice: Dice, cards: Sequence[V]) -> Iterator[V]:
    """For ever, and none twice before all have come."""
    while True:
        yield from dice.shuffled(cards)
