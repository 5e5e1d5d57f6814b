"""The cells of a CSV file, whatever parts them, and the slips that are made in typing one."""

import csv
import io
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from rules.core.errors import RingsideError, quoted
from rules.core.storage.files import read_text
from rules.core.user_files.tabs import MAX_ROWS, Tab

_DELIMITERS = ",;\t|"
_ROWS_TRIED = 200


def read_csv(path: Path, headings_in: Callable[[list[str]], int], notices: list[str]) -> Tab:
    """The delimiter is the one under which some row holds the most headings."""
    lines = io.StringIO(read_text(path, notices)).readlines()

    def fit(delimiter: str) -> tuple[int, bool]:
        fits = [(0, False)]
        with suppress(csv.Error):
            rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
            for row in islice(rows, _ROWS_TRIED):
                fits.append((headings_in(row), sum(map(bool, row)) > 1))
        return max(fits)

    delimiter = max(_DELIMITERS, key=fit)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    tab, start = Tab(), 0
    try:
        for number, row in enumerate(reader, start=1):
            if number <= MAX_ROWS:
                _add_row(tab, row, "".join(lines[start : reader.line_num]), delimiter)
            elif any(map(str.strip, row)):
                cause = f"a spreadsheet has at most {MAX_ROWS:,} rows"
                raise RingsideError(cause, path, f"row {number}")
            start = reader.line_num
    except csv.Error as error:
        raise RingsideError(f"not valid CSV: {error}", path, f"line {start + 1}") from error
    return tab


def _add_row(tab: Tab, row: list[str], written: str, delimiter: str) -> None:
    number, parting = len(tab.rows), re.escape(delimiter)
    in_quotes = rf'(^|{parting}) *"(?:[^"]|"")*+" *(?={parting}|$)'
    bare = re.sub(in_quotes, r"\1", written).split(delimiter)  # with quoted cells emptied
    if any(cell.lstrip(" ").startswith('"') for cell in bare):
        if len(bare) == len(row) and "\n" not in "".join(row):
            row = [typed or cell for typed, cell in zip(bare, row, strict=True)]  # "Ow," he said
        else:
            advice = 'put the whole cell in quotes, and double each " inside it'
            tab.broken_rows[number] = f"a quote is not closed at the end of its cell; {advice}"
    tab.rows.append([cell.strip() for cell in row])
    # Where few commas have a space after them, those few were typed as part of a cell.
    spaced = [at for at, cell in enumerate(bare) if at and cell[:1] == " " and cell.strip()]
    if delimiter == "," and len(bare) == len(row) and 2 * len(spaced) < len(row) - 1:
        for at in spaced:
            whole = quoted(f"{row[at - 1].strip()}, {row[at].strip()}")
            tab.doubts[number, at] = f"{whole} is read as two cells; if it is one, put it in quotes"
