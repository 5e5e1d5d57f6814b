"""Checking the words and numbers that users write, and tidying messages for them."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterator

from rules.core.errors import RingsideError, quoted

MAX_NAME = 40
# These only shade, join or restyle the emoji in front of them.
_EMOJI_PARTS = re.compile("\u200d.?|[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
# What comes unseen with pasted text: soft hyphens, marks of direction, and non-characters.
_UNSEEN = re.compile(
    "[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufdd0-\ufdef\ufeff\ufffe\uffff]"
)


def visible(text: str) -> str:
    return _UNSEEN.sub("", text)


def one_line(text: str) -> str:
    """With one space for each run of spaces, line ends and whatever else cannot be printed."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def plain_line(text: str, what: str, longest: int) -> str:
    """Text as one tidy line. Accents are composed, so that `é` is one letter however typed."""
    line = " ".join(unicodedata.normalize("NFC", visible(text)).split())
    if len(line) > longest:
        raise RingsideError(f"{what} is at most {longest} characters, and this has {len(line)}")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in line):
        raise RingsideError(f"{what} cannot hold control characters")
    return line


def plain_name(text: str, what: str = "a name") -> str:
    name = plain_line(text, what, MAX_NAME)
    if not name:
        raise RingsideError(f"{what} cannot be empty")
    return name


def whole_number(value: object, low: int, high: int) -> int:
    """A number within limits, whether it was stored as 6, "6", 6.0, 6,00 or 6E+00."""
    text = str(value).strip()
    # Three noughts after a point or a comma may well be thousands, so they are not guessed at.
    written = re.fullmatch(r"[+-]?\d{1,30}([.,]0{1,2}|([.,]\d{1,15})?[eE]\+?\d\d?)?", text)
    number = float(text.replace(",", ".")) if written else math.nan
    if not (low <= number <= high and number.is_integer()):
        shown = text if written else quoted(value)
        raise RingsideError(f"must be a whole number from {low} to {high}, not {shown}")
    return int(number)


def is_symbol(letter: str) -> bool:
    """An emoji, say. The newest are still unassigned in Python's tables."""
    return unicodedata.category(letter) in ("So", "Cn")


def replace_emoji(text: str, stand_in: str, in_font: Callable[[str], bool]) -> str:
    """With the stand-in for each emoji, or other symbol, that a font lacks."""
    letters = _EMOJI_PARTS.sub("", text)
    return "".join(stand_in if is_symbol(c) and not in_font(c) else c for c in letters)


def texts_in(data: object) -> Iterator[str]:
    """Every string among the values of nested tables and lists."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for each in data.values() if isinstance(data, dict) else data:
            yield from texts_in(each)


def capital(text: object) -> str:
    """The text with its first letter a capital, and the rest as it was."""
    words = str(text)
    return words[:1].upper() + words[1:]


def sentence(text: str) -> str:
    """The text with a capital and one full stop."""
    return f"{capital(text).rstrip('.')}."
