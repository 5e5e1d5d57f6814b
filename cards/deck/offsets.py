"""How far the user's printer puts its second side from its first, and the file that keeps it."""

from pathlib import Path

from msgspec import Struct, structs

from cards.deck.order import Offset, check_offset
from rules.core.errors import located
from rules.core.storage.folders import data_folder
from rules.core.storage.saves import read_json, write_json
from rules.core.user_files.keys import as_word

FORMAT = 1
EDGES = ("long", "short")


class _Saved(Struct, forbid_unknown_fields=True):
    """A file format: add fields with defaults, and remove none. Each edge has its own offset."""

    format: int
    long: Offset = 0, 0
    short: Offset = 0, 0


def offsets_file() -> Path:
    return data_folder() / "duplex.json"


def saved_offset(edge: str) -> Offset:
    offset: Offset = getattr(_read(), as_word(edge, EDGES, "edge"))
    with located(offsets_file()):
        check_offset(offset)
    return offset


def save_offset(edge: str, offset: Offset) -> None:
    check_offset(offset)
    write_json(offsets_file(), structs.replace(_read(), **{as_word(edge, EDGES, "edge"): offset}))


def _read() -> _Saved:
    path = offsets_file()
    return read_json(path, _Saved, FORMAT) if path.exists() else _Saved(FORMAT)
