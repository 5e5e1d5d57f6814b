"""Reading a spreadsheet of one thing a row, from CSV or XLSX, as people really save it."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from rules.core.errors import RingsideError, nearest, quoted
from rules.core.storage.files import MAX_FILE_BYTES, read_bytes, read_text

SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".numbers")
MAX_ROWS = 20_000
MAX_COLUMNS = 200
_ROWS_ABOVE_HEADINGS = 50

# What a spreadsheet would run, and what it leaves where a formula has failed.
_FORMULA = r"[=+\-@＝＋－＠]"
_FAILED = r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!|SPILL!)$"
# A program that expects semicolons would start a new cell after one.
_UNSAFE = re.compile(f"(^|;)('*(?:{_FORMULA}|{_FAILED}))")
_GUARDED = re.compile(f"(^|;)'('*(?:{_FORMULA}|{_FAILED}))")

Grid = list[list[str]]


@dataclass(frozen=True)
class Spreadsheet:
    """Each row that is not empty: its number as the spreadsheet shows it, and cells by column."""

    rows: list[tuple[int, dict[str, str]]]
    notices: list[str]


def guarded(text: str, typed: bool = False) -> str:
    """With an apostrophe before what could run as a formula; reading takes it off again.

    A `typed` cell, as in XLSX, cannot run. It needs one only if reading would change it.
    """
    if typed and not _GUARDED.search(text) and not re.match(_FAILED, text):
        return text
    return _UNSAFE.sub(r"\1'\2", text)


def _unguarded(cell: str, *place: object) -> str:
    if re.match(_FAILED, cell):
        advice = "mend its formula, or type an apostrophe first if it is meant as text"
        raise RingsideError(f"the spreadsheet shows the error {cell}; {advice}", *place)
    return _GUARDED.sub(r"\1\2", cell)


class WrongHeadingsError(RingsideError):
    """A spreadsheet lacks a required column, and no heading looks like a misspelling of it."""


def read_spreadsheet(
    path: Path,
    required: Sequence[str],
    optional: Sequence[str] | None,
    column_for: Callable[[str], str],
) -> Spreadsheet:
    """`column_for` gives the column that a heading stands for, however it is written. With
    `optional` None, every column is kept."""

    def known_in(row: list[str]) -> int:
        return len({column_for(cell) for cell in row[:MAX_COLUMNS]} & set(required))

    # The headings are the row that names most columns, under any delimiter or on any tab.
    tops = [
        (known_in(row), grid, top)
        for grid in _grids(path)
        for top, row in enumerate(grid[:_ROWS_ABOVE_HEADINGS])
    ]
    found, grid, top = max(
        tops, key=lambda each: (each[0], sum(map(bool, each[1][each[2]])) > 1), default=(0, [], 0)
    )
    if found < min(2, len(required)):
        raise WrongHeadingsError(f"no row holds the headings {', '.join(required)}", path)
    if any(any(row) for row in grid[MAX_ROWS:]):
        raise RingsideError(f"a spreadsheet has at most {MAX_ROWS:,} rows", path)

    columns = [column_for(heading) for heading in grid[top]]
    optional = [column for column in columns if column] if optional is None else optional
    place = (path, f"row {top + 1}")
    _check_columns(columns, required, optional, place)
    known = {*required, *optional}
    ignored = [column for column in columns if column and column not in known]
    rows = []
    for number, row in enumerate(grid[top + 1 :], start=top + 2):
        if any(row[len(columns) :]):
            cause = "there are more cells than headings; put a cell that holds commas in quotes"
            raise RingsideError(cause, path, f"row {number}")
        padded = row + [""] * len(columns)
        cells = {column: padded[at] for at, column in enumerate(columns) if column in known}
        if any(cells.values()) and row != grid[top]:
            place = path, f"row {number}"
            rows.append((number, {key: _unguarded(c, *place, key) for key, c in cells.items()}))
    return Spreadsheet(
        rows, [f"{path}: the column {quoted(column)} is not used" for column in ignored]
    )


def _check_columns(
    columns: list[str], required: Sequence[str], optional: Sequence[str], place: tuple[object, ...]
) -> None:
    unknown_columns = [column for column in columns if column not in (*required, *optional)]
    for column in (*required, *optional):
        if columns.count(column) > 1:
            raise RingsideError(f'the column "{column}" is given twice', *place)
        if column in required and column not in columns:
            cause = f'the column "{column}" is missing'
            if misspelt := nearest(column, unknown_columns):
                raise RingsideError(f"{cause}; is {quoted(misspelt)} meant for it?", *place)
            raise WrongHeadingsError(cause, *place)


def _grids(path: Path) -> list[Grid]:
    suffix = path.suffix.lower()
    if suffix == ".xlsx":
        return _tabs(path)
    if suffix not in (".csv", ".tsv"):
        raise RingsideError(f"{suffix} files cannot be read; save it as .xlsx or .csv", path)
    text = read_text(path)
    grids, faults = [], []
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            grids.append([[cell.strip() for cell in row] for row in islice(reader, 2 * MAX_ROWS)])
        except csv.Error as error:
            faults.append(RingsideError(f"not valid CSV: {error}", path, f"line {reader.line_num}"))
    if not grids:
        raise faults[0]
    return grids


def _tabs(path: Path) -> list[Grid]:
    from openpyxl import load_workbook

    data = io.BytesIO(read_bytes(path))
    try:
        if sum(part.file_size for part in zipfile.ZipFile(data).infolist()) > 10 * MAX_FILE_BYTES:
            raise RingsideError(f"it unpacks to over {10 * MAX_FILE_BYTES / 1e6:g} MB", path)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles, which are not read here
            tabs = []
            for tab in load_workbook(data, read_only=True, data_only=True).worksheets:
                tab.reset_dimensions()  # some programs misstate them
                rows = islice(tab.iter_rows(values_only=True), 2 * MAX_ROWS)
                tabs.append([["" if c is None else str(c).strip() for c in row] for row in rows])
            return tabs
    except RingsideError:
        raise
    except Exception as error:  # openpyxl lets zip, XML and key errors of all kinds through
        raise RingsideError("this is not a readable XLSX workbook", path) from error
