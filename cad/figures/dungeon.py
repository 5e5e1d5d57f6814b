"""The look of a dungeon game's hero, monster or prop."""

from collections.abc import Mapping

from cad.figures.look import Build, Look, choose_look, prop_look
from cad.figures.sculpting.library import PROPS
from cad.figures.vocabulary.naming import as_named


def look_of(name: str, look: Mapping[str, str]) -> Look:
    """The look that these words give. With no `like` or `body`, the name picks one."""
    words = as_named(name, look, in_dungeon=True)
    return prop_look(words) if words.get("like") in PROPS else choose_look(name, Build(), words)


def full_words(name: str, words: Mapping[str, str]) -> dict[str, str]:
    """Words for the same look, at the same size, under any name."""
    named = as_named(name, words, in_dungeon=True)
    sizing = {key: named[key] for key in ("like", "size") if key in named}
    return sizing | look_of(name, words).words()
