"""A look in the making, which knows the phrases that it owes each of its words to."""

from cad.figures.sculpting.library import NONE, PARTS, pairs
from cad.figures.vocabulary.language.lexicon import Words, table
from cad.figures.vocabulary.language.reading import Said
from cad.figures.vocabulary.likenesses import CREATURES
from cad.figures.vocabulary.words import KEYS, known, takes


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
        self.read_as: dict[int, str] = {}  # by where it starts: a number that was too large
        self.rivals: dict[int, Said] = {}  # by where it starts: what took a phrase's place
        body = PARTS["body"][self.words["body"]]
        self._takes = takes(self.words) | {"size": known("size")}
        if "head" in body.lacks:  # a pizza is the shape that it is
            rigid = ("neck-size", *("build", "stature") * body.plain)
            self._takes |= dict.fromkeys(rigid, (NONE,))
        self._own = {key: words[0] for key, words in body.likes.items()}
        self._owed: dict[str, list[Said]] = {"": list(by)}

    def __getitem__(self, key: str) -> str:
        word = self.words.get(key) or self._own.get(key, NONE)
        return self.built_in().get(key, NONE) if word == NONE else word

    def built_in(self) -> dict[str, str]:
        """Parts of its head or body, which cannot be dyed or taken off."""
        found = (table().built_in.get(f"{key}={self.words[key]}", "") for key in ("head", "body"))
        return pairs(" ".join(found))

    def has(self, key: str) -> bool:
        return self[key] != NONE

    def takes(self, key: str) -> bool:
        return self._takes.get(key, (NONE,)) != (NONE,)

    def give(self, key: str, wanted: str, *by: Said) -> bool:
        """Sets a word, if the body has a place for it. Of "a,b,*", one that it has will do."""
        first, *_ = words = wanted.split(",")
        # "None" is always written, since a body may have legs that its words do not name.
        if first != NONE and (self[key] in words or ("*" in words and self.has(key))):
            self._owed.setdefault(key, []).extend(by)
        elif first in self._takes.get(key, ()):
            if by and first != NONE:
                self.rivals |= {said.start: by[0] for said in self._owed.get(key, ())}
            self.words[key], self._owed[key] = first, list(by)
        else:
            return False
        return True

    def give_all(self, words: Words, *by: Said) -> None:
        for key, word in words.items():
            self.give(key, word, *by)

    def thank(self, *by: Said) -> None:
        """Counts these as having had their effect."""
        self._owed[""].extend(by)

    def owes(self, key: str) -> bool:
        return bool(self._owed.get(key))

    def drop_idle_words(self) -> None:
        """The sizes and colours of parts that are not there."""
        for key in list(self.words):
            part, _, what = key.partition("-")
            part += "s" * (what == "count")
            if what and part != "head" and self.words.get(part) == NONE:
                del self.words[key]
                self._owed.pop(key, None)

    def told(self) -> set[int]:
        """Where each phrase starts that still tells in the figure."""
        return {said.start for owed in self._owed.values() for said in owed}
