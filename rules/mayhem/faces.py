"""One entry of a chart, and its notation: `Piledriver: step 1, 3 DAM, push 1`."""

import re
from contextlib import suppress

from msgspec import Struct

from rules.core.errors import RingsideError, nearest, quoted, unknown
from rules.core.text import plain_name, visible
from rules.mayhem.effects import EFFECTS, Effect

MAX_NUMBER = 9
MAX_EFFECTS = 2
MAX_LENGTH = 200

RANGED = "DAM (R)"
Part = tuple[str, int | None]  # a word, and its number if it has one

_DASHES = ("", "-", "--", "---", "–", "—", "−")
_MISS = re.compile(r"(0([.,]0+)?|miss(ed|es)?|none|nothing|blank|n/a|no (damage|effect))[.!]?")
_WORDS = {
    "dam": "DAM",
    "dmg": "DAM",
    "damage": "DAM",
    "def": "DEF",
    "defense": "DEF",
    "defence": "DEF",
}
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_BETWEEN_PARTS = re.compile(r"[,;+&]|\b(?:and|then)\b")
# Word processors and spreadsheets turn (R) into ®.
_RANGE_MARK = re.compile(r"[(\[]\s*r(?:anged?)?\s*[)\]]|\br(?:anged)?\b")
_UNITS = re.compile(
    r"\b((?:push|pull|step)\s*\d+)\s*(?:tile|space|square)s?\b|\b((?:heal|recoil)\s*\d+)\s*(?:health|hp)\b"
)
_TOKEN = re.compile(r"\d+|[^\W\d_]+|\S")
_AMOUNT = re.compile(rf"(?i)\d+\s*(?:{'|'.join(_WORDS)})\b")
_COLON_BEFORE_AMOUNT = re.compile(
    rf"(?i)\b({'|'.join([*_WORDS, *EFFECTS])})\s*:\s*(?=[1-9]\s*([,;+]|$))"
)
_DASH_AFTER_NAME = re.compile(r"([^\d:,;+]*[^\W\d][!?]*)\s+[-–—]\s+(\w[^:]*)")
_FRACTION = re.compile(r"(^|[,;+]\s*)\d+,\d|\d,\d+\s*($|[,;+])|\d\.\d")
_EXAMPLE = 'write a face like "Piledriver: 3 DAM, push 1"'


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
        if not self.name:
            return self.text()
        name = f"“{self.name}”" if _is_in_doubt(self.name, self.text()) else self.name
        return f"{name}: {self.text()}"


def read_face(text: str, stored: bool = False) -> Face:
    """In a face that is `stored` in a saved game, all before the last colon is the move's name."""
    if len(text) > MAX_LENGTH:
        raise RingsideError(f"a face is at most {MAX_LENGTH} characters")
    name, body = _name_and_body(visible(text), stored)
    numbers: dict[str, int] = {}
    before: list[Effect] = []
    after: list[Effect] = []
    for word, amount in _parts(body):
        if amount and amount > MAX_NUMBER:
            raise RingsideError(f"{quoted(body.strip())} is over the limit of {MAX_NUMBER}")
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
    face = read_face(text)
    if face.name or face.numbers() or len(face.effects) != 1:
        raise RingsideError(f"{quoted(text)} is not an effect")
    return face.effects[0]


def order_doubt(text: str) -> str:
    """For a face that can be read: a warning if an effect stands after a number but before DAM."""
    if not any(word in text.casefold() for word in EFFECTS):
        return ""
    words = [word for word, _ in _parts(_name_and_body(visible(text), False)[1])]
    for at, word in enumerate(words):
        if word in EFFECTS and {*words[:at]} - {*EFFECTS} and {"DAM", RANGED} & {*words[at:]}:
            advice = f"to have {word} happen before damage, write it in front of every number"
            return f"read as {quoted(read_face(text).text())}; {advice}"
    return ""


def _name_and_body(text: str, stored: bool) -> tuple[str, str]:
    """A colon ends the move's name, unless what is in front of it is plainly part of the face."""
    if dashed := _DASH_AFTER_NAME.fullmatch(text):
        words = {*_TOKEN.findall(dashed[1].casefold())}
        if words.isdisjoint({*_WORDS, *EFFECTS, *_NUMBERS, "r", "range", "ranged"}):
            text = f"{dashed[1]}: {dashed[2]}"
    name, _, body = text.rpartition(":")
    if re.fullmatch(r"\s*[1-9]\s*([,;+].*)?", body):  # as in `DAM: 2, push: 1`
        name, _, body = _COLON_BEFORE_AMOUNT.sub(r"\1 ", text).rpartition(":")
    inside = re.fullmatch(r'\s*["“](.*)["”]\s*', name)
    if inside and _is_in_doubt(inside[1], body):
        return inside[1], body
    if stored or not _is_in_doubt(name, body):
        return name, body
    try:
        _parts(name)
    except RingsideError:
        advice = "put it after the colon or, if it is only a name, put the name in quotes"
        raise RingsideError(f"the name {quoted(name.strip())} holds an amount; {advice}") from None
    return "", f"{name}, {body}"


def _is_in_doubt(name: str, body: str) -> bool:
    """Whether a move's name gives a sort of amount, such as `2 DAM`, that the face lacks."""
    if not re.search(r"(?i)\d|dam|dmg|def", name):
        return False
    stated: set[Part] = set()
    pieces = re.split(r"[:,;+]|\s[-–—]\s", name) + re.findall(r"\((.*?)\)", name)
    for piece in (*pieces, *_AMOUNT.findall(name)):
        if not re.fullmatch(r"(?i)\s*defen[cs]e\s*\d\s*", piece):  # that only numbers the face
            with suppress(RingsideError):
                stated |= {part for part in _parts(piece) if part[1] is not None}
    given = {*_parts(body)}
    slip = re.fullmatch(r"\s*\d\s*(\w+)\s*", name)
    if slip and nearest(slip[1], _WORDS) and all(word in EFFECTS for word, _ in given):
        return True  # as in `2 DMA: push 1`
    words = {word for word, _ in given}
    given |= {("DAM", amount) for word, amount in given if word == RANGED}
    # A name may boast, as "1000 Damage Punch" does.
    return any(word not in words for word, _ in stated - given)


def _parts(body: str) -> list[Part]:
    text = _UNITS.sub(r"\1\2", body.casefold().strip())
    if _MISS.fullmatch(text):
        return []
    if _FRACTION.search(text):
        raise RingsideError(f"cannot read {quoted(text)}; each number is whole, and has a word")
    terms = [term.strip() for term in _BETWEEN_PARTS.split(text)]
    return [part for term in terms if term not in _DASHES for part in _parts_of_term(term)]


def _parts_of_term(term: str) -> list[Part]:
    """With no commas, each number goes with the word beside it that has none yet."""
    tokens = _TOKEN.findall(
        re.sub(r"(?<=[^\W\d])[.!]+(?=\s|$)|[.!]+$", " ", _RANGE_MARK.sub("®", term))
    )
    tokens = [str(_NUMBERS.index(each)) if each in _NUMBERS else each for each in tokens]
    words = ("DAM", "DEF", *EFFECTS)
    shape = ""  # a letter for each token: number, word that takes one, word alone, range mark
    for token in tokens:
        word = _WORDS.get(token, token)
        if word in words:
            shape += "w" if word not in EFFECTS or EFFECTS[word].counted else "a"
        elif token.isalpha():
            if sum(map(str.isalpha, tokens)) > 1 and not nearest(word, words):
                raise RingsideError(f"cannot read {quoted(term)}; {_EXAMPLE}")
            raise RingsideError(unknown("effect", word, words))
        else:
            shape += "n" if token.isdecimal() else "r" if token == "®" else "?"
    pieces = list(re.finditer(r"r*(nr*w|wr*n|w|^na$|an$|a)r*", shape))
    if sum(len(piece[0]) for piece in pieces) != len(shape) or not pieces:
        advice = (
            f'write "{term} DAM" or "{term} DEF"' if shape == "n" and len(term) < 3 else _EXAMPLE
        )
        raise RingsideError(f"cannot read {quoted(term)}; {advice}")
    parts = [_part(dict(zip(p[0], tokens[p.start() : p.end()], strict=True))) for p in pieces]
    if {"DAM", RANGED} <= {word for word, _ in parts}:
        raise RingsideError(f"put a comma in {quoted(term)}, to show which DAM is ranged")
    return parts


def _part(tokens: dict[str, str]) -> Part:
    written = tokens.get("w") or tokens["a"]
    word = _WORDS.get(written, written)
    if "r" in tokens and word != "DAM":
        raise RingsideError(f"only DAM can be ranged, not {word}")
    return RANGED if "r" in tokens else word, int(tokens["n"]) if "n" in tokens else None


def _effect(word: str, amount: int | None) -> Effect:
    kind = EFFECTS[word]
    if not kind.counted:
        if amount is not None:
            raise RingsideError(f"{word} takes no number")
        return kind()
    if not amount:
        raise RingsideError(f'{word} needs a number from 1 to {MAX_NUMBER}, as in "{word} 1"')
    return kind(amount)
