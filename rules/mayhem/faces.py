"""One entry of a chart, and its notation: `Piledriver: step 1, 3 DAM, push 1`."""

import re

from msgspec import Struct

from rules.core.errors import RingsideError, quoted, unknown
from rules.core.text import plain_name
from rules.mayhem.effects import EFFECTS, Effect

MAX_NUMBER = 9
MAX_EFFECTS = 2
MAX_LENGTH = 200

RANGED = "DAM (R)"
_BLANKS = ("", "-", "--", "–", "—", "−")
_RANGE_MARK = re.compile(r"\(\s*r\s*\)")
_TERM = re.compile(r"(?P<first>\d+)?\s*(?P<word>[^\W\d_]+)\s*(?P<last>\d+)?")


class Face(Struct, frozen=True):
    """`dam` reaches the next tile only; `ranged` is the DAM marked (R), which reaches any."""

    dam: int = 0
    ranged: int = 0
    defense: int = 0
    before: tuple[Effect, ...] = ()
    after: tuple[Effect, ...] = ()
    name: str = ""

    @property
    def effects(self) -> tuple[Effect, ...]:
        return self.before + self.after

    def numbers(self) -> list[tuple[int, str]]:
        """The numbers as a card shows them, the larger first: `[(2, "DEF"), (1, "DAM")]`."""
        every = [(self.defense, "DEF"), (self.dam, "DAM"), (self.ranged, RANGED)]
        shown = sorted((number for number in every if number[0]), key=lambda number: -number[0])
        # Without a number to stand in front of, a listed-first effect would read as a later one.
        return shown or ([(0, "DAM")] if self.before else [])

    def text(self, blank: str = "-") -> str:
        """The face without its move's name."""
        numbers = (f"{amount} {word}" for amount, word in self.numbers())
        return ", ".join((*map(str, self.before), *numbers, *map(str, self.after))) or blank

    def __str__(self) -> str:
        return f"{self.name}: {self.text()}" if self.name else self.text()


def read_face(text: str) -> Face:
    if len(text) > MAX_LENGTH:
        raise RingsideError(f"a face is at most {MAX_LENGTH} characters")
    name, _, body = text.rpartition(":")
    numbers: dict[str, int] = {}
    before: list[Effect] = []
    after: list[Effect] = []
    for term in map(str.strip, re.split(r"[,;+]", body)):
        if term in _BLANKS:
            continue
        word, amount = _read_term(term)
        if word in EFFECTS:
            (after if numbers else before).append(_effect(word, amount))
        elif amount is None:
            raise RingsideError(f'{word} needs a number, as in "2 {word}"')
        elif word in numbers:
            raise RingsideError(f"{word} is given twice in {quoted(body.strip())}")
        else:
            numbers[word] = amount
    if len(before) + len(after) > MAX_EFFECTS:
        raise RingsideError(f"a face holds at most {MAX_EFFECTS} effects")
    if not numbers:
        before, after = [], before
    return Face(
        dam=numbers.get("DAM", 0),
        ranged=numbers.get(RANGED, 0),
        defense=numbers.get("DEF", 0),
        before=tuple(before),
        after=tuple(after),
        name=plain_name(name, "a move's name") if name.strip() else "",
    )


def read_effect(text: str) -> Effect:
    word, amount = _read_term(text)
    if word not in EFFECTS:
        raise RingsideError(f"{quoted(text)} is not an effect")
    return _effect(word, amount)


def _read_term(term: str) -> tuple[str, int | None]:
    unmarked, marks = _RANGE_MARK.subn(" ", term.casefold())
    match = _TERM.fullmatch(unmarked.strip())
    if match is None or (match["first"] and match["last"]):
        raise RingsideError(
            f'cannot read {quoted(term)}; write a face like "Piledriver: 3 DAM, push 1"'
        )
    word = match["word"].upper() if match["word"] in ("dam", "def") else match["word"]
    if word not in (words := ("DAM", "DEF", *EFFECTS)):
        raise RingsideError(unknown("effect", word, words))
    if marks and word != "DAM":
        raise RingsideError(f"only DAM can be ranged, not {word}")
    digits = match["first"] or match["last"]
    if digits and int(digits) > MAX_NUMBER:
        raise RingsideError(f"{quoted(term)} is over the limit of {MAX_NUMBER}")
    return RANGED if marks else word, int(digits) if digits else None


def _effect(word: str, amount: int | None) -> Effect:
    kind = EFFECTS[word]
    if not kind.counted:
        if amount is not None:
            raise RingsideError(f"{word} takes no number")
        return kind()
    if not amount:
        raise RingsideError(f'{word} needs a number from 1 to {MAX_NUMBER}, as in "{word} 1"')
    return kind(amount)
