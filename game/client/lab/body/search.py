"""Finding creatures and parts by what a child would type."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from cad.figures.sculpting.library import NONE
from game.client.lab.body.catalogue import BODY, THINGS, Group, Part
from game.client.lab.body.changes import ITS_OWN


class Match(NamedTuple):
    key: str
    word: str
    label: str
    whole: bool  # a creature, not a part


def search(
    text: str, groups: Iterable[Group], parts: Iterable[Part], offers: Mapping[str, Sequence[str]]
) -> list[Match]:
    """What each typed word begins a word of, the closest first. A misspelt word is mended."""
    index = {
        Match(key, word, word.replace("-", " "), True): _words(word, group.label)
        for group in groups
        for key, word in group.creatures
    }
    for part in parts:
        for key, label in part.keys.items():
            for word in offers.get(key, ()):
                if word not in (NONE, ITS_OWN) and not (key == BODY and word in THINGS):
                    index[Match(key, word, _label(part, key, word), False)] = _words(
                        word, part.label, label, key
                    )
    known = {word for words in index.values() for word in words}
    typed = [_mended(word, known) for word in _words(text)]
    found = [
        match
        for match, words in index.items()
        if typed and all(any(word.startswith(each) for word in words) for each in typed)
    ]

    def distance(match: Match) -> tuple[bool, ...]:
        word = _words(match.word)
        begun = any(each.startswith(typed[0]) for each in word)
        return word != typed, _words(match.key) != typed, not begun

    return sorted(found, key=distance)


def _label(part: Part, key: str, word: str) -> str:
    named = key.startswith(part.key[:-1]) and key not in ("accent", "trim")
    noun = part.label.casefold() if named else key.split("-")[0]
    if key.endswith("-count"):
        noun = noun.removesuffix("s") + "s" * (word != "1")
    plain = key in ("build", "stature", "mood", "weapon", "outfit") or noun in word
    return word.replace("-", " ") + f" {noun}" * (not plain)


@lru_cache(maxsize=4096)
def _words(*texts: str) -> list[str]:
    """Without a plural's s, so that wings finds wing and hat finds hats."""
    words = re.findall(r"[^\W_]+", " ".join(texts).casefold())
    return [word.removesuffix("s") if len(word) > 3 else word for word in words]


def _mended(word: str, known: set[str]) -> str:
    if any(each.startswith(word) for each in known):
        return word
    return next(iter(get_close_matches(word, known, 1, 0.75)), word)
