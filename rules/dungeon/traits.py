"""What can be changed about a monster, as its game tells an editor.

A game lists these afresh for each monster. Each knows its present value, and its `put` gives the
keys of the monster's file as they would be with another.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rules.core.keys import Keys
from rules.dungeon.kinds import Kind

Written = dict[str, Any]  # a kind's traits


@dataclass(frozen=True)
class Scale:
    """One of some `steps`, which run from the least to the most."""

    label: str
    meaning: str
    steps: Sequence[str]
    at: int
    put: Callable[[int], Written]


@dataclass(frozen=True)
class Flag:
    label: str
    meaning: str
    on: bool
    put: Callable[[bool], Written]


@dataclass(frozen=True)
class Words:
    """A line of text. `usual` stands for it while it is empty."""

    label: str
    meaning: str
    text: str
    longest: int
    put: Callable[[str], Written]
    usual: str = ""


@dataclass(frozen=True)
class Pick:
    """Some of the `options`, each given with its meaning. With `free`, any other name will do."""

    label: str
    meaning: str
    options: Mapping[str, str]
    chosen: Sequence[str]
    put: Callable[[Sequence[str]], Written]
    least: int = 0
    most: int = 1
    free: bool = False


Trait = Scale | Flag | Words | Pick
Sections = dict[str, list[Trait]]  # by heading


class Form:
    """Makes the traits that stand for one key each. A key that says nothing is left out."""

    def __init__(self, kind: Kind) -> None:
        self._written, self._keys = kind.traits, Keys(kind.traits)

    def put(self, key: str, value: object) -> Written:
        return self.put_all({key: value})

    def put_all(self, values: Mapping[str, object]) -> Written:
        """None takes a key out."""
        return {k: v for k, v in {**self._written, **values}.items() if v is not None}

    def scale(
        self, key: str, label: str, meaning: str, steps: Mapping[object, str], now: object
    ) -> Scale:
        """`steps` are the values of the key, each with the words that show it."""
        values = list(steps)
        shown = list(steps.values())
        return Scale(label, meaning, shown, values.index(now), lambda n: self.put(key, values[n]))

    def number(
        self,
        key: str,
        label: str,
        meaning: str,
        among: Iterable[int],
        now: int | None,
        none: str = "",
    ) -> Scale:
        """With `none`, the first step has those words, and leaves the key out."""
        numbers = sorted({*among, *([] if now is None else [now])})
        steps: dict[object, str] = {None: none} if none else {}
        return self.scale(key, label, meaning, steps | {n: str(n) for n in numbers}, now)

    def flag(self, key: str, label: str, meaning: str) -> Flag:
        return Flag(label, meaning, self._keys.flag(key), lambda on: self.put(key, on or None))

    def words(self, key: str, label: str, meaning: str, longest: int) -> Words:
        text = self._keys.text(key, longest, "")
        return Words(label, meaning, text, longest, lambda typed: self.put(key, typed or None))

    def pick(
        self, key: str, label: str, meaning: str, options: Mapping[str, str], most: int
    ) -> Pick:
        options = {word: _without(word, meaning) for word, meaning in options.items()}
        chosen = tuple(dict.fromkeys(self._keys.words(key, options)))
        return Pick(
            label, meaning, options, chosen, lambda words: self.put(key, [*words] or None), 0, most
        )


def _without(word: str, meaning: str) -> str:
    """A card's `Undead: it can be Turned.` has no need of its heading here."""
    heading, _, rest = meaning.partition(": ")
    return rest[0].upper() + rest[1:] if rest and heading.casefold() == word else meaning


def widening(least: int, most: int) -> list[int]:
    """Every number to 30, then wider steps, so that a large one is not far off."""
    steps = (*range(30), *range(30, 100, 5), *range(100, 1000, 25))
    return [*(number for number in steps if least <= number < most), most]
