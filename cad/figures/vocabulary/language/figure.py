"""A look in the making, which knows the phrases that it owes each of its words to."""

from collections.abc import Iterable

from cad.figures.sculpting.library import NONE, PARTS
from cad.figures.vocabulary.language.lexicon import Words
from cad.figures.vocabulary.language.reading import Said
from cad.figures.vocabulary.likenesses import CREATURES
from cad.figures.vocabulary.words import KEYS, takes


def whole(creature: Words) -> dict[str, str]:
    """A likeness or a plain body with all its words, so that nothing is left to the lot."""
    if "like" in creature:
        return {"like": creature["like"], **CREATURES[creature["like"]].words, **creature}
    body = PARTS["body"][creature["body"]]
    own = {key: words[0] for key, words in body.likes.items()} | dict.fromkeys(body.lacks, NONE)
    usual = {"build": "average", "stature": "medium"}
    return usual | {key: own[key] for key in KEYS if key in own} | dict(creature)


def is_person(words: Words) -> bool:
    return (words["body"], words["head"]) == ("humanoid", "human")


class Figure:
    def __init__(self, creature: Words, *by: Said) -> None:
        self.words = whole(creature)
        self._takes = takes(self.words) | {"size": ("tiny", "small", "big", "huge")}
        self._own = {key: words[0] for key, words in PARTS["body"][self["body"]].likes.items()}
        self._owed: dict[str, list[Said]] = {"": list(by)}

    def __getitem__(self, key: str) -> str:
        return self.words[key] if key in self.words else self._own.get(key, NONE)

    def has(self, key: str) -> bool:
        return self[key] != NONE

    def takes(self, key: str) -> bool:
        return self._takes.get(key, (NONE,)) != (NONE,)

    def give(self, key: str, wanted: str, *by: Said) -> bool:
        """Sets a word, if the body has a place for it. Of "a,b,*", one that it has will do."""
        first, *_ = words = wanted.split(",")
        if self[key] in words or ("*" in words and self.has(key)):
            self._owed.setdefault(key, []).extend(by)
            if key in self.words or first != NONE:
                return True
        if first not in self._takes.get(key, ()):
            return False
        self.words[key], self._owed[key] = first, list(by)
        return True

    def give_all(self, words: Words, *by: Said) -> None:
        for key, word in words.items():
            self.give(key, word, *by)

    def thank(self, *by: Said) -> None:
        """Counts these as having had their effect."""
        self._owed[""].extend(by)

    def owes(self, key: str) -> bool:
        return bool(self._owed.get(key))

    def finish(self) -> Iterable[Said]:
        """Drops the sizes and colours of parts that are gone. Gives the phrases that still tell."""
        for key in list(self.words):
            part, _, what = key.partition("-")
            part += "s" * (what == "count" and part != "head")
            if what and self.words.get(part) == NONE and part != "head":
                del self.words[key]
                self._owed.pop(key, None)
        return [said for owed in self._owed.values() for said in owed]
