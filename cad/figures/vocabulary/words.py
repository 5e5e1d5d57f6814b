"""The keys of a `[look]`, the words that each takes, and the checking of a user's table."""

from collections.abc import Mapping

import cad.figures.parts
import cad.figures.props  # noqa: F401 (these two fill the library)
from cad.figures.sculpting.library import NONE, OPTIONAL_SLOTS, PARTS, PROPS, SLOTS
from cad.figures.sculpting.rig import BUILDS, MOODS, POSES, SIZES, STATURES
from cad.figures.vocabulary.colours import COLOURS
from cad.figures.vocabulary.likenesses import CREATURES
from rules.core.errors import Faults, RingsideError, located, nearest, quoted, unknown
from rules.core.user_files.bodies import FILE_KEY, check_body

# In the order of a file, which is also the order of choosing.
KEYS = (
    "body", "build", "stature", "pose", "colour", "accent", "trim", "head", "eyes", "mood", "mouth",
    "hat", "horns", "ears", "hair", "beard", "arms", "weapon", "shield", "wings", "back", "tail",
    "armour", "outfit", "chest", "markings",
)  # fmt: skip
SIZED = (
    "head", "eyes", "ears", "mouth", "nose", "arms", "legs", "neck", "tail", "wings", "horns",
    "hat",
)  # fmt: skip
MOST = {"head-count": 7, "eye-count": 12, "arm-count": 8, "leg-count": 12}
DYED = (*SLOTS[1:], "clothes")
_DYES = tuple(f"{part}-colour" for part in DYED)
_EXTRAS = (*OPTIONAL_SLOTS, *_DYES, *MOST, *(f"{part}-size" for part in SIZED))
_WORN_SIZES = ("hat-size", "ears-size", "horns-size", "wings-size")  # all that a drawing takes
# A look has these only when they are given, so that a new key leaves every older look as it was.
OPTIONAL = (FILE_KEY, "faces", "size", *_EXTRAS)
OWN_BODIES = ("drawing", "model")  # these come from the user's `file`
LIKENESSES = (*CREATURES, *PROPS)
HELD = ("weapon", "shield")
_SETTINGS: dict[str, Mapping[str, object]] = {
    "build": BUILDS,
    "stature": STATURES,
    "pose": POSES,
    "mood": MOODS,
    "colour": COLOURS,
    "accent": COLOURS,
    "trim": COLOURS,
    "faces": dict.fromkeys(("front", "left", "right")),  # the way that a drawing looks
    "size": SIZES,  # on a map
    **dict.fromkeys(_DYES, COLOURS),
    **{f"{part}-size": SIZES for part in SIZED},
    **{key: dict.fromkeys(map(str, range(1, most + 1))) for key, most in MOST.items()},
}
_NEVER_NONE = ("body", "head", "eyes")
_SPELLINGS = {
    "color": "colour",
    "armor": "armour",
    **{f"{part}-color": f"{part}-colour" for part in DYED},
    "heads": "head-count",
    "teeth-size": "mouth-size",
    **{f"{part[:-1]}-size": f"{part}-size" for part in SIZED if part.endswith("s")},
    **{key.replace("-", "s-"): key for key in MOST},
}
NUMBERS = (
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
)  # fmt: skip
_SAME_WORDS = {"gray": "grey", "donut": "doughnut", "airplane": "aeroplane", "large": "big"}


def known(key: str) -> tuple[str, ...]:
    if key in _SETTINGS:
        return tuple(_SETTINGS[key])
    return tuple(PARTS[key]) if key in _NEVER_NONE else (NONE, *PARTS[key])


def choices(words: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    """Each key with the words that suit this body or likeness; with neither, all of them."""
    body = PARTS["body"].get(_body(words))
    unsuited = (*body.lacks, *body.shuns) if body else ()
    taken = {key: (NONE,) if key in unsuited else known(key) for key in KEYS}
    # A body of one's own needs its file, so it is no choice for a look that has another.
    others = set(OWN_BODIES) - {_tidy(words.get("body", ""))}
    return taken | {"body": tuple(word for word in taken["body"] if word not in others)}


def takes(words: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    """As `choices`, with all else that can be asked for: arms, clothes, counts and sizes."""
    name = _body(words)
    body = PARTS["body"].get(name)
    extras = _WORN_SIZES if name in OWN_BODIES else ("outfit", *_EXTRAS)
    return choices(words) | {key: known(key) for key in (*(body.shuns if body else ()), *extras)}


def _body(words: Mapping[str, str]) -> str:
    like = CREATURES.get(_tidy(words.get("like", "")))
    return _spelt("body", words.get("body", "")) or (like.words["body"] if like else "")


def tidied(given: Mapping[str, str]) -> dict[str, str]:
    """The table in the library's own spelling. Letter case is free, and a blank is left out."""
    words: dict[str, str] = {}
    with Faults() as faults:
        for written, value in given.items():
            key = _SPELLINGS.get(_tidy(written), _tidy(written))
            if f"{key[:-1]}-count" in MOST and _spelt("leg-count", value).isdecimal():
                key = f"{key[:-1]}-count" if _tidy(value) not in known(key) else key  # legs = 6
            if key not in ("like", *KEYS, *OPTIONAL):
                cause = unknown("key", written, ("like", *KEYS, *OPTIONAL))
                faults.add(RingsideError(cause, "look", key=written))
            elif key in words:
                faults.add(RingsideError(f"{key} is given twice", "look"))
            elif word := _spelt(key, value):
                words[key] = word
        taken = choices(words)
        for key, word in words.items():
            if key == FILE_KEY:
                continue
            listed = LIKENESSES if key == "like" else known(key)
            if key in MOST and word not in listed:
                cause = f"must be a number from 1 to {MOST[key]}, not {quoted(word)}"
                faults.add(RingsideError(cause, "look", key))
            elif word not in (*listed, *taken.get(key, ())):
                guess = nearest(word, listed)
                hint = f' (did you mean "{guess}"?)' if guess else ""
                few = f"choose from {', '.join(listed)}"
                advice = "the manual’s page on looks lists them" if key == "like" else few
                cause = f"unknown word {quoted(word)}{hint}; {advice}"
                faults.add(RingsideError(cause, "look", key))
    return words


def checked(given: Mapping[str, str]) -> dict[str, str]:
    """A creature's words, tidied, with the gaps filled from the likeness that they name."""
    words = tidied(given)
    if (like := words.get("like")) in PROPS:
        raise RingsideError(f"{quoted(str(like))} is a prop; name a creature", "look", "like")
    suits, taken = choices(words), takes(words)
    if like:
        # On another body, it keeps only the parts for which both bodies have a place.
        base = CREATURES[words.pop("like")].words
        had = choices(base)
        fits = taken | suits if _body(words) not in ("", base["body"]) else taken
        kept = {k: w for k, w in base.items() if w in fits.get(k, ())}
        open_keys = {key for key in kept if had.get(key) == (NONE,) or implied(key, words)}
        words = {k: w for k, w in kept.items() if w != NONE or k not in open_keys} | words
    _check_file(words)
    for key, word in words.items():
        if key in _EXTRAS and key not in taken:
            raise RingsideError(f"a {words['body']} cannot have this; leave it out", "look", key)
        if key in taken and word not in taken[key]:
            cause = f'the {words["body"]} body has no place for this; use "none" or another body'
            raise RingsideError(cause, "look", key)
    return words


def implied(key: str, words: Mapping[str, str]) -> bool:
    """Whether a size or a count speaks of this part: to ask for huge wings is to ask for wings."""
    return f"{key}-size" in words or f"{key[:-1]}-count" in words


def _check_file(words: Mapping[str, str]) -> None:
    with located("look"), located(FILE_KEY):
        if words.get("body") in OWN_BODIES:
            check_body(words.get(FILE_KEY, ""))
        elif FILE_KEY in words:
            raise RingsideError('this goes with body = "drawing" or body = "model"')


def _spelt(key: str, value: str) -> str:
    word = _tidy(value).replace("armored", "armoured")
    if key in MOST and word in NUMBERS:
        return str(NUMBERS.index(word) + 1)
    return _SAME_WORDS.get(word, word)


def _tidy(word: str) -> str:
    return "-".join(word.casefold().replace("_", " ").split())
