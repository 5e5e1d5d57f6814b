"""Reads a description, such as "a purple shark with a top hat", as the words of a look."""

import re
from dataclasses import dataclass

from cad.figures.look import Build, choose_look
from cad.figures.vocabulary.likenesses import CREATURES
from cad.figures.vocabulary.words import known
from rules.core.errors import RingsideError

LONGEST = 300  # letters


@dataclass(frozen=True)
class Stretch:
    """A word or a few, at `text[start:end]` of the description."""

    start: int
    end: int
    text: str
    read_as: str = ""  # the right spelling, if it was misspelt


@dataclass(frozen=True)
class Description:
    """Little words, such as "a" and "with", are neither understood nor unknown."""

    words: dict[str, str]  # a whole look, the same under any name; empty if nothing is understood
    name: str
    understood: tuple[Stretch, ...]
    unknown: tuple[Stretch, ...]


def describe(text: str) -> Description:
    if len(text) > LONGEST:
        raise RingsideError(f"a description can have at most {LONGEST} letters")
    words: dict[str, str] = {}
    understood, unknown = [], []
    for found in re.finditer(r"\w+", text):
        word, stretch = found[0].casefold(), Stretch(*found.span(), found[0])
        key = next((key for key in ("colour", "body") if word in known(key)), "")
        if key := "like" if word in CREATURES else key:
            words[key] = word
            understood.append(stretch)
        elif word not in ("a", "an", "the", "and", "with"):
            unknown.append(stretch)
    name = " ".join(words.values()).title()
    whole = choose_look("", Build(), words).words() if words else {}
    return Description(whole, name, tuple(understood), tuple(unknown))
