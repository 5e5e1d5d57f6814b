"""A deck's title, colours and back, from the `deck.toml` beside its monsters."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from rules.core.errors import Faults, RingsideError, located, quoted
from rules.core.storage.files import read_toml
from rules.core.user_files.fields import Flag, Text
from rules.core.user_files.keys import Keys, key_for
from rules.core.user_files.pictures import read_picture_path

FORMAT = 1
DESIGN_FILE = "deck.toml"
MAX_TITLE, MAX_CREDIT = 40, 120
COLOURS = {
    "black": "#17141f",
    "blue": "#2f6fd0",
    "brown": "#8a5a34",
    "gold": "#ffc533",
    "green": "#3f9e4d",
    "grey": "#807c8c",
    "orange": "#ff8a2e",
    "pink": "#f277b5",
    "purple": "#8a55e0",
    "red": "#d23b3b",
    "teal": "#1fbfae",
    "white": "#ffffff",
}


@dataclass(frozen=True)
class DeckDesign:
    """A field that is None takes the game's default."""

    title: str | None = None
    colour: str | None = None  # behind the portraits, and on the back
    border: str | None = None
    back: str | None = None  # a picture's path
    credit: str | None = None
    numbered: bool | None = None

    def over(self, other: "DeckDesign") -> "DeckDesign":
        """This one, with the other filling its gaps."""
        return replace(other, **{k: v for k, v in asdict(self).items() if v is not None})


def read_design(path: Path, notices: list[str] | None = None) -> DeckDesign:
    data = read_toml(path, notices)
    with located(path):
        return design_from(data, path.parent)


def design_from(data: Mapping[str, Any], folder: Path) -> DeckDesign:
    keys = Keys(data, _spelled)
    keys.check_format(FORMAT)
    readers: dict[str, Callable[[], Any]] = {
        "title": lambda: Text("title", longest=MAX_TITLE).read(keys) or None,
        "colour": lambda: _colour(keys, "colour"),
        "border": lambda: _colour(keys, "border"),
        "back": lambda: read_picture_path(keys.value("back", ""), folder, "back") or None,
        "credit": lambda: Text("credit", longest=MAX_CREDIT, default=None).read(keys),
        "numbered": lambda: Flag("numbered", default=None).read(keys),
    }
    values = {}
    with Faults() as faults:
        for key, read in readers.items():
            with faults.noted():
                values[key] = read()
        keys.refuse_others()
    return DeckDesign(**values)


def is_design(path: Path) -> bool:
    """Whether this is a deck's design, rather than the file of a monster called Deck."""
    if path.name.casefold().removesuffix(".txt") != DESIGN_FILE:
        return False
    with suppress(RingsideError):
        keys = set(map(_spelled, read_toml(path)))
        return "name" not in keys or not keys.isdisjoint(asdict(DeckDesign()))
    return True


def _spelled(key: str) -> str:
    return "colour" if key_for(key) == "color" else key_for(key)


def _colour(keys: Keys, key: str) -> str | None:
    written = Text(key, longest=100).read(keys).casefold().replace("gray", "grey")
    if digits := re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", written):
        return "#" + "".join(digit * (6 // len(digits[1])) for digit in digits[1])
    if written and written not in COLOURS:
        advice = f"write one like #1fbfae, or choose from {', '.join(COLOURS)}"
        raise RingsideError(f"{quoted(written)} is not a colour; {advice}", key)
    return COLOURS.get(written)
