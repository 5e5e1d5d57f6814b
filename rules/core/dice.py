"""Dice. A roll is a step of the game, so the same rule serves seeds, real dice and exact odds."""

from collections.abc import Sequence
from functools import cache
from hashlib import blake2b
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class Rolled(Struct, frozen=True):
    """The action that settles a roll: the die came up `value`."""

    value: int


@cache
def outcomes(sides: int) -> tuple[Rolled, ...]:
    """The equally likely results of one die."""
    return tuple(Rolled(value) for value in range(1, sides + 1))


class Dice:
    """A seeded source of chance. Its whole state is `seed` and `position`, so it can be saved.

    Unlike `random.Random`, it gives the same draws on every Python and every system.
    """

    def __init__(self, seed: int | str, position: int = 0) -> None:
        self.seed = seed
        self.position = position

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        digest = blake2b(f"{self.seed}:{self.position}".encode(), digest_size=6).digest()
        self.position += 1
        return int.from_bytes(digest, "big") / 2**48

    def roll(self, sides: int) -> Rolled:
        return outcomes(sides)[int(self.fraction() * sides)]

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + int(self.fraction() * (high - low + 1))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.fraction() * len(choices))]

    def weighted(self, choices: Sequence[T], weights: Sequence[float]) -> T:
        mark = self.fraction() * sum(weights)
        for choice, weight in zip(choices, weights, strict=True):
            mark -= weight
            if mark < 0:
                return choice
        return choices[-1]

    def shuffled(self, things: Sequence[T]) -> list[T]:
        return sorted(things, key=lambda _: self.fraction())
