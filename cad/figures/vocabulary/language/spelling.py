"""Which known word a child meant by one such as "dinosor" or "elefant"."""

import re
from difflib import SequenceMatcher
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from cad.figures.vocabulary.language.lexicon import Form, forms

if TYPE_CHECKING:
    from spellchecker import SpellChecker

# Spellings that sound alike, in the order in which they are made the same.
_SOUNDS = (
    ("ph", "f"), ("gh", "g"), ("^kn", "n"), ("^wr", "r"), ("^pt", "t"), ("wh", "w"),
    ("^sw(?=or)", "s"), ("x", "ks"), ("qu", "kw"), ("gu(?=i)", "gw"), ("[cs]h", "S"),
    ("c(?=[eiy])|z", "s"), ("c", "k"), ("d?g(?=[ei])", "j"), ("le$", "el"),
    ("(?<=...)e(?=s?$)", ""), ("aur|our|oar|aw", "or"), (r"(.)\1", r"\1"), ("[aeiouy]+", "a"),
)  # fmt: skip
_SHORTEST = 3
# How alike in letters two words must be, if they sound alike and if they do not.
_SOUNDING, _LOOKING = 0.58, 0.82
_LONG = 9  # a word of so many letters may be a little less alike


@lru_cache(1024)
def meant(word: str) -> Form | None:
    """None for a real word, however near it is to a known one: a horde is no horse."""
    if len(word) < _SHORTEST or not (word.isascii() and word.isalpha()):
        return None
    sound, matcher = _sound(word), SequenceMatcher(b=word)
    scores = {}
    for letters, other in _known().items():
        alike = other == sound
        if alike or (letters[0] == word[0] and abs(len(letters) - len(word)) <= 2 < len(word) - 1):
            matcher.set_seq1(letters)
            swapped = sorted(letters) == sorted(word) and letters[0] == word[0]
            score = matcher.ratio() + 0.1 * swapped + 0.05 * (len(word) >= _LONG)
            if score >= (_SOUNDING if alike and len(word) > _SHORTEST else _LOOKING):
                scores[letters] = score + 0.15 * alike
    best = max(scores, key=scores.__getitem__, default=None)
    if best is None or is_english(word):
        return None
    # "frend" is nearer in sound to "friend" than to anything known.
    rivals = _english().known(_english().edit_distance_1(word)) - forms().keys()
    if _known()[best] != sound and any(_sound(rival) == sound for rival in rivals):
        return None
    return forms()[best]


def is_english(word: str) -> bool:
    return word in _english()


def _sound(word: str) -> str:
    for spelling, sound in _SOUNDS:
        word = re.sub(spelling, sound, word)
    return word


@cache
def _known() -> dict[str, str]:
    """The sound of each word that is worth a guess."""
    return {letters: _sound(letters) for letters in forms() if len(letters) > _SHORTEST}


@cache
def _english() -> "SpellChecker":
    from spellchecker import SpellChecker  # late: most descriptions need no dictionary

    return SpellChecker()
