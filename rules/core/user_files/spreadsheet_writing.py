"""Writing a spreadsheet in which no cell can run as a formula, and which reads back the same."""

import csv
import io
from collections.abc import Mapping, Sequence
from pathlib import Path

from rules.core.errors import RingsideError
from rules.core.text import visible
from rules.core.user_files.tabs import guarded

Cell = str | int
Row = Mapping[str, Cell]

_DELIMITERS = {".csv": ",", ".tsv": "\t"}
_WIDEST_COLUMN = 45


def check_spreadsheet_name(path: Path) -> None:
    if path.suffix.lower() not in (*_DELIMITERS, ".xlsx"):
        raise RingsideError("the name of the file to write must end in .csv, .tsv or .xlsx", path)


def spreadsheet_bytes(rows: Sequence[Row], path: Path) -> bytes:
    """The columns come in the order in which the rows first name them."""
    check_spreadsheet_name(path)
    columns = list(dict.fromkeys(column for row in rows for column in row))
    grid: list[Sequence[Cell]] = [columns, *([row.get(c, "") for c in columns] for row in rows)]
    if path.suffix.lower() == ".xlsx":
        return _workbook(grid)
    text = io.StringIO()
    writer = csv.writer(text, delimiter=_DELIMITERS[path.suffix.lower()])
    writer.writerows([guarded(str(cell)) for cell in row] for row in grid)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _workbook(grid: Sequence[Sequence[Cell]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, file, bold = Workbook(), io.BytesIO(), Font(bold=True)
    tab = book.worksheets[0]
    tab.title, tab.freeze_panes = "Monsters", "B2"
    for across, column in enumerate(zip(*grid, strict=True), 1):
        widest = max(len(str(value)) for value in column)
        tab.column_dimensions[get_column_letter(across)].width = min(widest + 2, _WIDEST_COLUMN)
        for down, value in enumerate(column, 1):
            cell = tab.cell(down, across)
            if isinstance(value, int):
                cell.value = value
            elif value:
                cell.value = guarded(visible(value), typed=True)  # XML cannot hold U+FFFE
                cell.data_type = "s"
                cell.quotePrefix = guarded(value) != value  # it stays text when it is edited
        tab.cell(1, across).font = bold
    book.save(file)
    return file.getvalue()
