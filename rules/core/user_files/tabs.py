"""One tab of a spreadsheet as text, with what is known about its cells."""

import re
from dataclasses import dataclass, field

MAX_ROWS = 20_000
MAX_COLUMNS = 200

Position = tuple[int, int]  # a row and a column, from 0

# What a spreadsheet would run, and what it leaves where a formula has failed.
_FORMULA = r"[=+\-@＝＋－＠]"
_FAILED = r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!|SPILL!)$"
# A program that expects semicolons would start a new cell after one.
_UNSAFE = re.compile(f"(^|;)('*(?:{_FORMULA}|{_FAILED}))")
_GUARDED = re.compile(f"(^|;)'('*(?:{_FORMULA}|{_FAILED}))")


@dataclass
class Tab:
    """A workbook's tab, or the whole of a CSV file, which has no name."""

    name: str = ""
    rows: list[list[str]] = field(default_factory=list)
    unread: str = ""  # why its cells were not loaded
    faults: dict[Position, str] = field(default_factory=dict)  # cells that cannot be read
    doubts: dict[Position, str] = field(default_factory=dict)  # cells that may not be as typed
    broken_rows: dict[int, str] = field(default_factory=dict)
    merged: set[Position] = field(default_factory=set)  # cells that repeat the first of a merge
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    struck: set[Position] = field(default_factory=set)
    comments: set[Position] = field(default_factory=set)

    def typed(self, row: int) -> dict[int, str]:
        """The cells of a row that were filled in, by column."""
        cells = enumerate(self.rows[row])
        return {at: cell for at, cell in cells if cell and (row, at) not in self.merged}


def column_name(column: int) -> str:
    """A, B, … Z, AA, as a spreadsheet heads its columns."""
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def cell_name(row: int, column: int) -> str:
    return f"{column_name(column)}{row + 1}"


def failed_formula(shown: str) -> str:
    advice = "mend its formula, or type an apostrophe first if it is meant as text"
    return f"the spreadsheet shows the error {shown}; {advice}"


def is_failed_formula(cell: str) -> bool:
    return bool(re.match(_FAILED, cell))


def guarded(text: str, typed: bool = False) -> str:
    """With an apostrophe before what could run as a formula; reading takes it off again.

    A `typed` cell, as in XLSX, cannot run. It needs one only if reading would change it.
    """
    if typed and not _GUARDED.search(text) and not is_failed_formula(text):
        return text
    return _UNSAFE.sub(r"\1'\2", text)


def unguarded(cell: str) -> str:
    return _GUARDED.sub(r"\1\2", cell) if "'" in cell else cell
