"""Reads a description, such as "a purple shark with a top hat", as the words of a look."""

import re
from dataclasses import dataclass
from itertools import takewhile

from cad.figures.vocabulary.language.composing import compose
from cad.figures.vocabulary.language.grammar import Wishes, wishes
from cad.figures.vocabulary.language.leftovers import Leftover, leftovers
from cad.figures.vocabulary.language.reading import Said, read
from rules.core.errors import RingsideError
from rules.core.text import MAX_NAME

LONGEST = 300  # characters
_SHORT_NAME = 26  # as much as fits a card in large letters


@dataclass(frozen=True)
class Stretch:
    """A word or a few, at `text[start:end]` of the description."""

    start: int
    end: int
    text: str
    read_as: str = ""  # the right spelling of a slip, or the 12 that it gets for 100 eyes


@dataclass(frozen=True)
class Description:
    """Little words, such as "a" and "with", are neither understood nor unused."""

    words: dict[str, str]  # a whole look, the same under any name; empty if nothing is understood
    name: str
    understood: tuple[Stretch, ...]
    unused: tuple[Leftover, ...]


def describe(text: str) -> Description:
    if len(text) > LONGEST:
        raise RingsideError(
            f"a description is at most {LONGEST} characters, and this has {len(text)}"
        )
    everything = read(text)
    name = _given_name(everything)
    sentence = [said for said in everything if said not in name]
    wished = wishes(sentence)
    figure = compose(wished)
    told = figure.told()
    idle = {said.start for said in wished.idle}
    understood = [said for said in sentence if said.start in told]
    used = told | idle | {said.start for said in name}
    stretches = [
        Stretch(s.start, s.end, s.text, figure.read_as.get(s.start, s.read_as)) for s in understood
    ]
    stretches += [Stretch(said.start, said.end, said.text) for said in name]
    title = _title(text[name[0].start : name[-1].end]) if name else _name_for(wished, told)
    return Description(
        figure.words if understood else {},
        title[:MAX_NAME].strip() if understood or name else "",
        tuple(sorted(stretches, key=lambda stretch: stretch.start)),
        tuple(leftovers(text, everything, used, figure.rivals)),
    )


def _given_name(sentence: list[Said]) -> list[Said]:
    """The Bob of "a shark called Bob", and of "Bob the shark"."""

    def goes_on(said: Said) -> bool:
        word = said.term.word
        return said.term.link in ("", "any", "foe", "very") or word in ("the", "of", ".")

    for index, said in enumerate(sentence):
        if said.term.link == "called":
            name = list(takewhile(goes_on, sentence[index + 1 :]))
            # A full stop ends it, but for that of "Mr. Bob".
            stops = [i for i, s in enumerate(name) if s.text == "." and len(name[i - 1].text) > 3]
            name = name[: min(stops, default=None)]
            if "the" in (words := [each.term.word for each in name]) and not index:
                name = name[: words.index("the")]
            return list(filter(lambda each: each.text != ".", name))
    name = list(takewhile(lambda said: said.term.word != "the", sentence))
    proper = all(not s.known or (s.text.istitle() and not s.term.link) for s in name)
    return name if proper and len(name) < min(len(sentence), 4) else []


def _name_for(wished: Wishes, told: set[int]) -> str:
    """The words for what it is, as many as fit: "Purple Three-Headed Shark", "Pizza with Legs"."""

    def spelt(sentence: list[Said]) -> list[str]:
        return [_spelt(said) for said in sentence if said.start in told]

    nouns = [re.sub("['’]s$", "", noun) for noun in spelt(wished.nouns)] or ["monster"]
    name = bare = ("-" if wished.halves else " ").join(nouns)
    parts = [wish for wish in wished.parts if wish.part.start in told]
    adjectives = [[said] for said in wished.details + wished.materials if said.start in told]
    adjectives += [[*wish.details, wish.part] for wish in parts if wish.part.ending]
    for words in sorted(adjectives, key=lambda words: -words[-1].start):
        if len(longer := f"{'-'.join(spelt(words))} {name}") <= _SHORT_NAME:
            name = longer
    if name == bare and len(nouns) == 1 and parts and not parts[0].denial:
        longer = " ".join([name, "with", *spelt([*parts[0].details, parts[0].part])])
        name = longer if len(longer) <= _SHORT_NAME else name
    return re.sub(" (With|Of) ", lambda found: found[0].lower(), _title(name.lower()))


def _spelt(said: Said) -> str:
    """As it was written, but for a slip, an emoji, and the "flying" of "a pig that can fly"."""
    if (said.term.word.endswith("ing") and said.term.quality) or not said.text[0].isalnum():
        return said.term.word
    return said.read_as or (said.term.link == "than" and said.term.size) or said.text


def _title(text: str) -> str:
    """On one line, with capitals unless it has its own."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    return re.sub(r"(?<![\w'’])\w", lambda m: m[0].upper(), line) if line.islower() else line
