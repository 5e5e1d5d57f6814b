"""What the Lab works on, a Mayhem monster or a dungeon game's, and its look."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import TypeVar

from cad.figures import dungeon
from cad.figures.look import Look
from cad.figures.monsters import look_of
from cad.figures.vocabulary.likenesses import CREATURES
from cad.figures.vocabulary.words import tidied
from rules.core.errors import RingsideError
from rules.core.text import plain_line
from rules.core.user_files.monster_library import with_changes
from rules.dungeon.model.kinds import Kind
from rules.mayhem.monster import Monster

LabMonster = Monster | Kind
M = TypeVar("M", bound=LabMonster)
LIKE = "like"


def cached_look(monster: LabMonster) -> Look:
    """The look of a monster from `with_full_look`, cheaply enough for every frame."""
    return _look_of_words(tuple(monster.look.items()))


@lru_cache(maxsize=64)
def _look_of_words(words: tuple[tuple[str, str], ...]) -> Look:
    return dungeon.look_of("", dict(words))


def with_look(monster: M, words: Mapping[str, str]) -> M:
    """A dungeon's monster keeps the `like` word, which gives its size on a map."""
    kept = {k: w for k, w in words.items() if k != LIKE or isinstance(monster, Kind)}
    return with_changes(monster, look=kept)


def with_full_look(monster: M) -> M:
    """The monster with every word of its look written out, so that a change of name or numbers
    cannot change its body."""
    if isinstance(monster, Monster):
        return with_changes(monster, look=look_of(monster).words(), source="")
    look = look_of(monster)
    like = tidied(monster.look).get(LIKE) or _likeness_for_size(look)
    return with_look(monster, ({LIKE: like} if like else {}) | look.words())


def _likeness_for_size(look: Look) -> str | None:
    """For a look whose size came from its name: the closest likeness of that size."""
    if look.prop or look.size == 1:
        return None
    same = [word for word, each in CREATURES.items() if each.size == look.size]
    return max(same, key=lambda word: len(CREATURES[word].words.items() & look.words().items()))


def tidy(typed: str, longest: int) -> str:
    """What is being typed, as a monster file would hold it."""
    with suppress(RingsideError):
        return plain_line("".join(c if c.isprintable() else " " for c in typed), "text", longest)
    return ""
