"""A monster's `[look]`: checking the words that it gives, and choosing those that it leaves out."""

from collections.abc import Mapping
from dataclasses import dataclass

import cad.figures.parts  # noqa: F401 (fills the library)
from cad.figures.colours import COLOURS
from cad.figures.library import NONE, PARTS
from cad.figures.rig import BUILDS, MOODS, POSES, STATURES
from rules.core.dice import Dice
from rules.core.errors import RingsideError, nearest, quoted, unknown

# In the order of a file, which is also the order of choosing.
KEYS = (
    "body", "build", "stature", "pose", "colour", "accent", "trim", "head", "eyes", "mood", "mouth",
    "hat", "horns", "ears", "hair", "beard", "weapon", "shield", "arms", "wings", "back", "tail",
    "armour", "outfit", "chest", "markings",
)  # fmt: skip
_SETTINGS: dict[str, Mapping[str, object]] = {
    "build": BUILDS,
    "stature": STATURES,
    "pose": POSES,
    "mood": MOODS,
    "colour": COLOURS,
    "accent": COLOURS,
    "trim": COLOURS,
}
_NEVER_NONE = ("body", "head", "eyes", "arms")
_SPELLINGS = {"color": "colour", "armor": "armour"}


@dataclass(frozen=True)
class Build:
    """How a monster fights, in any game. Each number runs from 0 to 1."""

    bulk: float = 0.4
    speed: float = 0.5
    armour: float = 0.3
    ranged: bool = False


@dataclass(frozen=True)
class Look:
    """A word for every key. Made by `choose_look`."""

    chosen: tuple[tuple[str, str], ...]

    def words(self) -> dict[str, str]:
        return dict(self.chosen)

    def __getitem__(self, key: str) -> str:
        return self.words()[key]


def choices(words: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    """Each key with the words that this body takes; with no body named, all of them."""
    body = PARTS["body"].get(_tidy(words.get("body", "")))
    return {key: (NONE,) if body and key in body.lacks else _known(key) for key in KEYS}


def choose_look(name: str, build: Build, given: Mapping[str, str]) -> Look:
    """The given words, checked, with the rest chosen to suit the name and the way of fighting."""
    words = _checked(given)
    for key in KEYS:
        if key not in words:
            words[key] = Dice(f"{name}/{key}").pick(choices(words)[key])
    return Look(tuple((key, words[key]) for key in KEYS))


def _known(key: str) -> tuple[str, ...]:
    if key in _SETTINGS:
        return tuple(_SETTINGS[key])
    return tuple(PARTS[key]) if key in _NEVER_NONE else (NONE, *PARTS[key])


def _tidy(word: str) -> str:
    return "-".join(str(word).casefold().replace("_", " ").split())


def _checked(given: Mapping[str, str]) -> dict[str, str]:
    words: dict[str, str] = {}
    for written, value in given.items():
        key, word = _SPELLINGS.get(_tidy(written), _tidy(written)), _tidy(value)
        if key not in KEYS:
            raise RingsideError(unknown("key", written, KEYS), "look")
        if key in words:
            raise RingsideError(f"{key} is given twice", "look")
        if word:
            words[key] = word
    taken = choices(words)
    for key, word in words.items():
        if word in taken[key] or (word == NONE and key == "arms" and "body" not in words):
            continue
        if taken[key] == (NONE,):
            cause = f'the {words["body"]} body has no place for this; use "none" or another body'
        else:
            guess = nearest(word, taken[key])
            hint = f' (did you mean "{guess}"?)' if guess else ""
            cause = f"unknown word {quoted(word)}{hint}; choose from {', '.join(taken[key])}"
        raise RingsideError(cause, f"look.{key}")
    return words
