"""The words that a look can take for each key, and the look that each of them makes."""

from collections.abc import Mapping, Sequence

from cad.figures.dungeon import look_of
from cad.figures.look import Build, Look, choose_look
from cad.figures.sculpting.library import COLOUR_KEYS, NONE, PARTS
from cad.figures.vocabulary.words import HELD, MOST, OPTIONAL, OWN_BODIES, choices, known, takes
from game.client.lab.body.catalogue import BODY, PART_OF, THINGS

ITS_OWN = "its-own"  # in place of a word: the key is left out, so the body has its own way


def is_own(look: Look) -> bool:
    return look.words().get(BODY) in OWN_BODIES


def offers(look: Look, on_a_map: bool = False) -> dict[str, tuple[str, ...]]:
    """The words for each key that leaves a choice."""
    words = look.words()
    shapes = tuple(w for w in choices({})[BODY] if w not in THINGS or w == words.get(BODY))
    if look.prop:
        return {BODY: shapes} | {key: known(key) for key in COLOUR_KEYS if key in words}
    own = PARTS[BODY][words[BODY]].likes
    found = {key: each for key, each in takes(words).items() if len(each) > 1} | {BODY: shapes}
    for key in found.keys() & OPTIONAL:
        if key in (*own, *MOST, "legs") or key.endswith("-colour"):
            found[key] = ITS_OWN, *found[key]
    if is_own(look):
        del found[BODY]
    extras = {"faces": words[BODY] == "drawing", "size": on_a_map}
    return found | {key: known(key) for key, offered in extras.items() if offered}


def worn(words: Mapping[str, str], key: str, offered: Sequence[str]) -> str:
    """Which of the offered words a look has, though it may leave the key out."""
    return words.get(key, "medium" if offered[0] == "tiny" else offered[0])


def creature_look(key: str, word: str) -> Look:
    return look_of("", {key: word})


def look_with(name: str, old: Look, key: str, word: str) -> Look:
    """The look with one word changed. What that word needs is added: wings, if they are to be
    huge. `name` seeds any part that has to be chosen."""
    wanted = old.words() | {key: word}
    if key == BODY and word != old.words().get(BODY):
        wanted = {BODY: word} if old.prop else _carried_over(old.words(), wanted)
    elif old.prop:
        return Look(tuple(wanted.items()))
    elif word == ITS_OWN:
        wanted.pop(key, None)
    elif word == NONE and key in PART_OF:
        gone = PART_OF[key].keys.keys() - {key}
        wanted = {each: kept for each, kept in wanted.items() if each not in gone}
    else:
        needs = [part.key for part in PART_OF.values() if key in part.keys] + ["arms"] * (
            key in HELD
        )
        wanted = {k: w for k, w in wanted.items() if k not in needs or w != NONE}
    return choose_look(name, Build(), wanted)


def _carried_over(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, str]:
    """A new body sheds the parts that do not suit it, and grows those that the old one lacked."""
    had, has = choices(old), takes(new) | choices(new)
    return {
        key: word
        for key, word in new.items()
        if word in has.get(key, ()) and (had.get(key), word) != ((NONE,), NONE)
    }
