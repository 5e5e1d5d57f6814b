"""The tabs of an XLSX, XLS or ODS workbook, with each cell as the text that it stands for."""

import io
from functools import lru_cache
from pathlib import Path
from zipfile import ZipFile

from python_calamine import (
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from rules.core.errors import RingsideError, located
from rules.core.storage.files import MAX_FILE_BYTES
from rules.core.user_files.tabs import Position, Tab, failed_formula
from rules.core.user_files.workbook_markup import Markup, ods_markup, too_large, xlsx_markup

_ZIP, _XLS = b"PK\3\4", b"\xd0\xcf\x11\xe0"
WORKBOOK_STARTS = (_ZIP, _XLS)
UNREADABLE = "this is not a readable workbook; open it, and save it as .xlsx or .csv"

_MAX_UNPACKED = 10 * MAX_FILE_BYTES
_NO_MARKUP = Markup()  # XLS has no XML
_ODS_PART = "content.xml"
_PICTURES = ("xl/media/", "Pictures/")
_RETYPE = "if that is not what you typed, type it again with an apostrophe first"
_UNSEEN_IN_XLS = (
    "in an .xls file Ringside cannot see formats, so 100% is read as 1 and 007 as 7, hidden and "
    "struck-through cells are read, and comments and pasted pictures are not; "
    "save it as .xlsx to have these checked"
)
_UNCALCULATED = "its formula has no stored value; open the file in a spreadsheet and save it again"


def read_workbook(data: bytes, path: Path, notices: list[str]) -> list[Tab]:
    """Its tabs of cells, hidden ones included. Charts are left out."""
    try:
        with located(path):
            parts = ZipFile(io.BytesIO(data)).namelist() if data.startswith(_ZIP) else []
            if any(part.startswith(_PICTURES) for part in parts):
                advice = 'save each as a file, and name it in the column "picture"'
                notices.append(f"{path}: pictures pasted into it are not read; {advice}")
            tabs = _tabs(data, parts)
            if not parts:
                notices.append(f"{path}: {_UNSEEN_IN_XLS}")
            return tabs
    except (RingsideError, KeyboardInterrupt):
        raise
    except BaseException as error:  # damage shows as zip, XML or key errors, or as Rust's panic
        locked = "it has a password; save a copy without one"
        raise RingsideError(locked if _has_password(path) else UNREADABLE, path) from error


def _has_password(path: Path) -> bool:
    """Calamine tells this only when a file's name gives its format."""
    try:
        CalamineWorkbook.from_path(path).close()
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        return isinstance(error, PasswordError)
    return False


@lru_cache(maxsize=1)  # a command reads a file to learn its game, and then again for its monsters
def _markups(data: bytes) -> dict[str, Markup]:
    archive = ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > _MAX_UNPACKED:
        raise RingsideError(f"it unpacks to over {_MAX_UNPACKED / 1e6:g} MB")
    return ods_markup(archive) if _ODS_PART in archive.namelist() else xlsx_markup(archive)


def _tabs(data: bytes, parts: list[str]) -> list[Tab]:
    markups, is_ods = _markups(data) if parts else {}, _ODS_PART in parts
    book, tabs = CalamineWorkbook.from_filelike(io.BytesIO(data)), []
    for each in book.sheets_metadata:
        markup = markups.get(each.name, _NO_MARKUP)
        if each.typ != SheetTypeEnum.WorkSheet:
            continue
        if each.visible != SheetVisibleEnum.Visible:
            tabs.append(Tab(each.name, unread="it is hidden"))
        elif markup.too_large:
            tabs.append(Tab(each.name, unread=markup.too_large))
        else:
            tabs.append(_tab(book, each.name, markup, is_ods))
    return tabs


def _tab(book: CalamineWorkbook, name: str, markup: Markup, is_ods: bool) -> Tab:
    sheet = book.get_sheet_by_name(name, load_merged_cells=not is_ods)
    if reason := too_large(*sheet.end or (0, 0)):
        return Tab(name, unread=reason)
    tab = Tab(name, hidden_rows=markup.hidden_rows, hidden_columns=markup.hidden_columns)
    tab.struck, tab.comments = markup.struck, markup.comments
    values = sheet.to_python(skip_empty_area=False, preserve_errors=True, empty_as_none=True)
    for row, cells in enumerate(values):
        tab.rows.append([""] * len(cells))
        for column, value in enumerate(cells):
            if value is not None:
                tab.rows[row][column] = _text(value, (row, column), tab, markup)
    for at, shown in (markup.untyped | markup.failed).items():
        _put(tab, at, shown.strip())
    for at in markup.uncalculated:
        _put(tab, at, "=")
    tab.faults |= {at: failed_formula(shown) for at, shown in markup.failed.items()}
    tab.faults |= dict.fromkeys(markup.uncalculated, _UNCALCULATED)
    for first, last in markup.merges if is_ods else sheet.merged_cell_ranges:
        _spread(tab, first, last)
    return tab


def _text(value: object, at: Position, tab: Tab, markup: Markup) -> str:
    """The cell as it was most likely typed. Any doubt or fault is noted on the tab."""
    text = str(value).replace("\u00a0", " ").strip()
    match value:
        case CellError():
            text = value.value
            tab.faults[at] = failed_formula(text)
        case bool():
            text = text.upper()
        case int() | float() if at in markup.percentages:
            text = f"{value * 100:.12g}%"
        case int() | float():
            text = f"{value:.15g}"
            if value and text.isdigit():
                text = text.zfill(markup.digits.get(at, 0))
            if value % 1 and markup is _NO_MARKUP:  # it may be shown as a percentage
                tab.doubts[at] = f"it holds the number {text}; {_RETYPE}"
        case str():
            if not value and markup is _NO_MARKUP:
                tab.doubts[at] = "its formula has an empty result, or none is stored"
        case _:
            text = text.removesuffix(" 00:00:00")
            what = "a date" if hasattr(value, "year") else "a time"
            tab.doubts[at] = f"the spreadsheet made it {what}, {text}; {_RETYPE}"
    return text


def _put(tab: Tab, at: Position, text: str) -> None:
    """Set a cell, which may lie beyond the last that has a value."""
    row, column = at
    tab.rows += [[] for _ in range(row + 1 - len(tab.rows))]
    tab.rows[row] += [""] * (column + 1 - len(tab.rows[row]))
    tab.rows[row][column] = text


def _spread(tab: Tab, first: Position, last: Position) -> None:
    """Give every cell of a merge the value that it shows, which is that of the first."""
    (top, left), (bottom, right) = first, last
    if top >= len(tab.rows) or left >= len(tab.rows[top]):
        return
    for row in range(top, min(bottom + 1, len(tab.rows))):
        for column in range(left, min(right + 1, len(tab.rows[row]))):
            if (row, column) != first:
                tab.rows[row][column] = tab.rows[top][left]
                tab.merged.add((row, column))
