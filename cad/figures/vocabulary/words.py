"""The keys of a `[look]`, the words that each takes, and the checking of a user's table."""

from collections.abc import Mapping

import cad.figures.parts
import cad.figures.props  # noqa: F401 (these two fill the library)
from cad.figures.sculpting.library import NONE, PARTS, PROPS
from cad.figures.sculpting.rig import BUILDS, MOODS, POSES, STATURES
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
# A look has these only when they are given, so that a new key leaves every older look as it was.
OPTIONAL = (
    FILE_KEY,
    "faces",
)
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
}
_NEVER_NONE = ("body", "head", "eyes")
_SPELLINGS = {"color": "colour", "armor": "armour"}


def known(key: str) -> tuple[str, ...]:
    if key in _SETTINGS:
        return tuple(_SETTINGS[key])
    return tuple(PARTS[key]) if key in _NEVER_NONE else (NONE, *PARTS[key])


def choices(words: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    """Each key with the words that this body or likeness takes; with neither, all of them."""
    like = CREATURES.get(_tidy(words.get("like", "")))
    body = PARTS["body"].get(_tidy(words.get("body", "")) or (like.words["body"] if like else ""))
    taken = {key: (NONE,) if body and key in body.lacks else known(key) for key in KEYS}
    # A body of one's own needs its file, so it is no choice for a look that has another.
    others = set(OWN_BODIES) - {_tidy(words.get("body", ""))}
    return taken | {"body": tuple(word for word in taken["body"] if word not in others)}


def tidied(given: Mapping[str, str]) -> dict[str, str]:
    """The table in the library's own spelling. Letter case is free, and a blank is left out."""
    words: dict[str, str] = {}
    with Faults() as faults:
        for written, value in given.items():
            key, word = _SPELLINGS.get(_tidy(written), _tidy(written)), _tidy(value)
            if key not in ("like", *KEYS, *OPTIONAL):
                cause = unknown("key", written, ("like", *KEYS, *OPTIONAL))
                faults.add(RingsideError(cause, "look", key=written))
            elif key in words:
                faults.add(RingsideError(f"{key} is given twice", "look"))
            elif word:
                words[key] = word.replace("armored", "armoured")
        taken = choices(words)
        for key, word in words.items():
            if key == FILE_KEY:
                continue
            listed = LIKENESSES if key == "like" else known(key)
            if word not in (*listed, *taken.get(key, ())):
                guess = nearest(word, listed)
                hint = f' (did you mean "{guess}"?)' if guess else ""
                cause = f"unknown word {quoted(word)}{hint}; choose from {', '.join(listed)}"
                faults.add(RingsideError(cause, "look", key))
    return words


def checked(given: Mapping[str, str]) -> dict[str, str]:
    """A creature's words, tidied, with the gaps filled from the likeness that they name."""
    words = tidied(given)
    if (like := words.get("like")) in PROPS:
        raise RingsideError(f"{quoted(str(like))} is a prop; name a creature", "look", "like")
    taken = choices(words)
    if like:
        # On another body, it keeps only the parts for which both bodies have a place.
        base = CREATURES[words.pop("like")].words
        had = choices(base)
        words = {k: w for k, w in base.items() if w in taken[k] and had[k] != (NONE,)} | words
    _check_file(words)
    for key, word in words.items():
        if key in taken and word not in taken[key]:
            cause = f'the {words["body"]} body has no place for this; use "none" or another body'
            raise RingsideError(cause, "look", key)
    return words


def _check_file(words: Mapping[str, str]) -> None:
    with located("look"), located(FILE_KEY):
        if words.get("body") in OWN_BODIES:
            check_body(words.get(FILE_KEY, ""))
        elif FILE_KEY in words:
            raise RingsideError('this goes with body = "drawing" or body = "model"')


def _tidy(word: str) -> str:
    return "-".join(word.casefold().replace("_", " ").split())
