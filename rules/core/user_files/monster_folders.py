"""Which of the files in a folder hold monsters."""

import re
from contextlib import suppress
from pathlib import Path

from rules.core.errors import RingsideError
from rules.core.storage.files import file_errors, read_text
from rules.core.user_files.deck_design import is_design
from rules.core.user_files.spreadsheets import (
    holds_spreadsheet,
    is_spreadsheet,
)


def toml_files(folder: Path) -> list[Path]:
    return [path for path in files_in(folder) if path.suffix.lower() == ".toml"]


def monster_files(folder: Path, notices: list[str]) -> list[Path]:
    """A folder's monster files, or else its spreadsheets. Beside monster files, a spreadsheet may
    well be their export, so it is only named in a notice."""
    files = files_in(folder)
    own, spreadsheets = list(filter(is_toml, files)), list(filter(is_spreadsheet, files))
    if not own and not spreadsheets:
        raise RingsideError("there are no monster files (.toml) or spreadsheets here", folder)
    for path in spreadsheets if own else []:
        notices.append(f"{path}: not read, as its folder has monster files; name it to read it")
    for path in filter(_may_hold_monsters, files):
        advice = (
            "name it to read it"
            if path.is_dir() or holds_spreadsheet(path)
            else "save it as plain text, ending in .toml"
        )
        notices.append(f"{path}: not read; {advice}")
    return own or spreadsheets


def _may_hold_monsters(path: Path) -> bool:
    """Whether it is a folder of monster files, or a monster file with the wrong ending."""
    with suppress(RingsideError):
        if path.is_dir():
            return any(map(is_toml, files_in(path)))
        if path.suffix.lower() in ("", ".txt", ".tml", ".rtf") and not is_toml(path):
            tabbed = holds_spreadsheet(path) and not is_spreadsheet(path)
            return tabbed or bool(re.search(r"(?i)\bname *=", read_text(path)))
    return False


def is_toml(path: Path) -> bool:
    """Notepad adds .txt to a name such as gus.toml."""
    return path.name.lower().removesuffix(".txt").endswith(".toml")


def files_in(folder: Path) -> list[Path]:
    """But for a deck's design, hidden files, and the lock that Excel keeps beside an open file."""
    with file_errors(folder, "read"):
        paths = sorted(folder.iterdir())
    return [path for path in paths if not path.name.startswith((".", "~$")) and not is_design(path)]
