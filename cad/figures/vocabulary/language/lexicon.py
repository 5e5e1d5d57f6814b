"""What each English word means for a figure, from the library and assets/look-words.toml."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

import msgspec

from assets import ASSETS
from cad.figures.sculpting.library import NONE, PARTS, PROPS, pairs
from cad.figures.vocabulary.colours import COLOURS
from cad.figures.vocabulary.likenesses import CREATURES
from cad.figures.vocabulary.words import NUMBERS, OWN_BODIES

Words = Mapping[str, str]

# Where a word names a part of several keys, the first of these has it: a club is a weapon.
_FIRST = ("weapon", "hat", "back", "outfit", "pattern", "arms", "legs", "eyes", "mouth", "nose")
_GEAR = ("hat", "beard", "outfit", "armour", "back", "weapon", "shield")


class Table(msgspec.Struct, forbid_unknown_fields=True, rename="kebab"):
    adjectives: str
    accented: str
    undressed: str
    shells: str
    doings: str
    shooting: str
    links: dict[str, str]
    numbers: dict[int, str]
    sizes: dict[str, str]
    colours: dict[str, str]
    same: dict[str, str]
    creatures: dict[str, str]
    costumes: dict[str, str]
    qualities: dict[str, str]
    parts: dict[str, str]
    sorts: dict[str, str]
    shots: dict[str, str]
    built_in: dict[str, str]
    tints: dict[str, str]


@dataclass
class Term:
    """All that a word can mean. Which is meant depends on where it stands: orange, giant, bat."""

    word: str = ""
    creature: Words = field(default_factory=dict)  # with a `like` or a `body`
    costume: Words = field(default_factory=dict)
    quality: Words = field(default_factory=dict)
    part: Words = field(default_factory=dict)  # its own key comes first
    sorts: dict[str, str] = field(default_factory=dict)  # in front of a part, by the part's key
    shot: Words = field(default_factory=dict)  # after "shoots" or "breathes"
    colour: str = ""
    size: str = ""
    number: int = 0
    link: str = ""
    prop: str = ""

    @property
    def slot(self) -> str:
        return next(iter(self.part), "")


@dataclass(frozen=True)
class Form:
    """One way of writing a term."""

    term: Term
    spelling: str
    ending: str = ""  # "ed" in "winged", and "less" in "wingless"


@cache
def table() -> Table:
    return msgspec.toml.decode((ASSETS / "look-words.toml").read_bytes(), type=Table)


@cache
def terms() -> dict[str, Term]:
    found: dict[str, Term] = {}
    for word, sense, meaning in (*_from_library(), *_from_table()):
        term = found.setdefault(word, Term(word))
        if sense == "sorts":
            term.sorts |= meaning
        elif sense != "creature" or not term.creature:  # the table only stands in for a likeness
            setattr(term, sense, meaning)
    return found


@cache
def forms() -> dict[str, Form]:
    """By its letters alone, so that "top hat", "top-hat" and "tophat" are one."""
    named = dict(terms())
    for word, others in table().same.items():
        for other in others.split():
            named[other] = _merged(terms()[word], terms().get(other))
    found = [Form(term, word) for word, term in named.items()]
    inflected = [each for form in found for each in _inflected(form)]
    return {form.spelling.replace("-", ""): form for form in (*inflected, *found)}


def _merged(term: Term, other: Term | None) -> Term:
    """A synonym keeps any senses of its own: a rock is stone, and also a thing to throw."""
    if other and other.creature:
        return other
    own = {sense: meaning for sense, meaning in vars(other or term).items() if meaning}
    merged = Term(**(own | {sense: meaning for sense, meaning in vars(term).items() if meaning}))
    merged.sorts = term.sorts | (other.sorts if other else {})
    return merged


def _inflected(form: Form) -> Iterator[Form]:
    term, word = form.term, form.spelling
    if not (term.creature or term.costume or term.part or term.prop):
        return
    if word.endswith("s") and not word.endswith(("ss", "us", "sses")):
        word = word[:-1]
        yield Form(replace(term, prop=""), word)  # Spike is a name, and no trap
    elif word.endswith(("s", "x", "sh", "ch", "o")):
        yield Form(term, f"{word}es")
    elif word.endswith("y"):
        yield Form(term, f"{word[:-1]}ies")
    yield Form(term, f"{word}s")
    if term.part and not term.creature:
        doubled = word[-1] if word in ("leg", "hat", "fin") else ""
        yield Form(term, f"{word.removesuffix('e')}{doubled}ed", "ed")
        yield Form(term, f"{word}less", "less")


Sense = tuple[str, str, Any]  # a word, a field of `Term`, and its value


def _from_library() -> Iterator[Sense]:
    # A body that likenesses share, such as "grazer", is not the name of anything.
    shared = {*OWN_BODIES, *(creature.words["body"] for creature in CREATURES.values())}
    bodies = [word for word, body in PARTS["body"].items() if body.plain and word not in shared]
    yield from ((word, "creature", {"body": word}) for word in bodies)
    for word, creature in CREATURES.items():
        yield word, "creature", {"like": word}
        if costume := _costume_of(creature.words):
            yield word, "costume", costume
    # Furniture must be asked for with `like`, so that a Killer Table is still a monster.
    yield from ((word, "prop", word) for word, prop in PROPS.items() if not prop.squares)
    yield from ((word, "colour", word) for word in COLOURS)
    yield from ((word, "number", count) for count, word in enumerate(NUMBERS, 1))
    taken = {*table().adjectives.split(), *CREATURES, *table().costumes}
    for slot in dict.fromkeys((*_FIRST, *PARTS)):
        for word in PARTS[slot] if slot != "body" else ():
            yield word, "sorts", {slot: word}
            if word not in taken and slot != "head":
                taken.add(word)
                yield word, "part", {slot: word}


def _costume_of(words: Words) -> Words:
    """What a person with a calling wears and carries."""
    person = (words["body"], words["head"]) == ("humanoid", "human")
    if not person or words["hat"] == words["weapon"] == NONE:
        return {}
    colours = {"clothes": words["accent"], "back": words["accent"], "beard": words["trim"]}
    gear = {key: words[key] for key in _GEAR if words[key] != NONE}
    return gear | {f"{k}-colour": c for k, c in colours.items() if k in (*gear, "clothes")}


def _from_table() -> Iterator[Sense]:
    data = table()
    lists: dict[str, Mapping[Any, str]] = {
        "link": data.links,
        "number": data.numbers,
        "size": data.sizes,
        "colour": data.colours,
    }
    for sense, meanings in lists.items():
        for meaning, words in meanings.items():
            yield from ((word, sense, meaning) for word in words.split())
    looks = {
        "creature": data.creatures,
        "costume": data.costumes,
        "quality": data.qualities,
        "part": data.parts,
        "sorts": data.sorts,
        "shot": data.shots,
    }
    for sense, entries in looks.items():
        yield from ((word, sense, pairs(text)) for word, text in entries.items())
