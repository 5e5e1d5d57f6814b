"""The look of a dungeon game's hero, monster or prop."""

from collections.abc import Mapping
from contextlib import suppress

from cad.figures.look import Build, Look, choose_look, prop_look
from cad.figures.sculpting.library import PROPS
from cad.figures.vocabulary.animals import ANIMALS
from cad.figures.vocabulary.likenesses import CREATURES
from cad.figures.vocabulary.words import LIKENESSES, choices, tidied
from rules.core.errors import RingsideError
from rules.core.storage.files import slug

# Other names for a likeness.
_KIN = {
    "lizard-man": "lizardman lizardmen lizard-men lizardfolk",
    "armoured-ghost": "armored-ghost",
    "skeleton-king": "lich",
    "jelly-cube": "cube",
    "slime": "ooze jelly blob",
    "ghost": "wraith spectre specter phantom",
    "wolf": "wolves hound werewolf",
    "snake": "serpent cobra viper",
    "toad": "frog",
    "rat": "mouse",
    "goblin": "hobgoblin gremlin",
    "dragon": "wyvern drake",
    "mushroom": "fungus toadstool",
    "imp": "demon devil",
    "wizard": "mage sorcerer sorceress",
    "thief": "rogue burglar",
    "bandit": "robber brigand",
    "knight": "paladin",
    "villager": "farmer peasant innkeeper",
    "coins": "gold",
    "gem": "jewel ruby",
}
_NAMES = {word: word for word in LIKENESSES if word not in ANIMALS} | {
    name: word for word, names in _KIN.items() for name in names.split()
}


def look_of(name: str, look: Mapping[str, str]) -> Look:
    """The look that these words give. With no `like` or `body`, the name picks a likeness."""
    words = tidied(look)
    if not words.keys() & {"like", "body"} and (named := _named(name)):
        # A Wolf that is given an axe gets a body with hands.
        suits = choices({"like": named})
        if named in PROPS or all(word in suits.get(key, (word,)) for key, word in words.items()):
            with suppress(RingsideError):
                return look_of(name, {"like": named} | words)
    if words.get("like") in PROPS:
        return prop_look(words)
    return choose_look(name, Build(), look)


def full_words(name: str, words: Mapping[str, str]) -> dict[str, str]:
    """Words for the same look under any name. Its size is kept by a likeness of that size."""
    look, like = look_of(name, words), tidied(words).get("like")
    if not like and not look.prop and look.size != 1:
        # One with an optional key that this look lacks, such as a pattern, would add it.
        same = [
            word
            for word, each in CREATURES.items()
            if each.size == look.size and each.words.keys() <= look.words().keys()
        ]
        like = max(same, key=lambda word: len(CREATURES[word].words.items() & look.words().items()))
    return ({"like": like} if like else {}) | look.words()


def _named(name: str) -> str | None:
    """The likeness that a name suggests: a Troll Guard is a troll, and a Giant Toad a toad."""
    subject = slug(name).split("-of-")[0]
    found = [
        word
        for cue, word in _NAMES.items()
        for form in (cue, f"{cue}s")
        # A Fire Beetle is no fire: a prop counts only as the last word.
        if (f"-{subject}".endswith(f"-{form}") if word in PROPS else f"-{form}-" in f"-{subject}-")
    ]

    def aptness(word: str) -> tuple[bool, int, bool, bool, int]:
        monster = word in CREATURES and CREATURES[word].words["head"] != "human"
        last = subject.removesuffix("s").endswith(word)
        return word in PROPS, word.count("-"), monster, last, -subject.find(word)

    return max(found, key=aptness, default=None)
