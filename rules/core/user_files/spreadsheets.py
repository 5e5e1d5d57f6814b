"""Reading a spreadsheet of one monster a row, as people really save it.

Whatever it holds is read, or named in a notice or a fault. Only a title is passed over in silence.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import pairwise, zip_longest
from pathlib import Path
from typing import TypeVar

from rules.core.errors import Faults, RingsideError, nearest, quoted
from rules.core.storage.files import read_bytes, read_text
from rules.core.user_files.csv_files import read_csv
from rules.core.user_files.names import names_game
from rules.core.user_files.tabs import (
    MAX_COLUMNS,
    Tab,
    cell_name,
    column_name,
    failed_formula,
    is_failed_formula,
    unguarded,
)
from rules.core.user_files.workbooks import UNREADABLE, WORKBOOK_STARTS, read_workbook

V = TypeVar("V")

_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
SPREADSHEET_SUFFIXES = (".csv", ".tsv", *_WORKBOOK_SUFFIXES, ".numbers")

_ROWS_ABOVE_HEADINGS = 50
_MOST_LISTED = 5
# How well a tab's headings fit, after 0 for not at all. A list of players has a name column too.
_PERHAPS, _CLEARLY = 1, 2
_EXTRAS = ("flavor", "look", "picture", "copies")
_TOTAL = re.compile(r"(grand |sub-?)?totals?:?|sum:?|average:?", re.IGNORECASE)
_TABBED_HEADINGS = re.compile(r"(?im)^(?=.*\t)(?!.*=)(.*\t)?(monster|(monster )?name) *(\t|$)")
_FIGURE = re.compile(r"[-+=\d.,%]+")

# Other headings for a column. One counts only where that column is not there under its own name.
_OTHER_HEADINGS = {
    "name": ("monster name", "monster", "creature"),
    "copies": ("qty", "quantity", "count", "number of copies"),
    "health": ("hp", "hit points", "hitpoints"),
    "hp": ("health", "hit points", "hitpoints"),
    "move": ("movement",),
    "flavor": ("flavor text", "flavour text"),
    "picture": ("image",),
}


@dataclass(frozen=True)
class Columns:
    """The columns of one game's spreadsheets."""

    required: Sequence[str]
    optional: Sequence[str]
    column_for: Callable[[str], str]  # a heading in its standard form, however it is written
    rare: Sequence[str] = ()  # optional too, but no sign of monsters: players also have a class

    @property
    def known(self) -> list[str]:
        return [*self.required, *self.optional, *self.rare]


@dataclass
class Row:
    """The cells under one row's known headings, by column."""

    source: str
    cells: dict[str, str]
    unused: dict[str, str] = field(default_factory=dict)  # the cells under other headings
    places: dict[str, str] = field(default_factory=dict)  # in a workbook: F3 and the like
    faults: list[RingsideError] = field(default_factory=list)
    doubts: dict[str, str] = field(default_factory=dict)  # why a cell may not be as it was typed

    def read(self, make: Callable[["Row"], V], notices: list[str]) -> V:
        """Puts the row and the cell on each fault. A doubt joins a fault, or else is a notice."""
        with Faults() as faults:
            try:
                made = make(self)
            except RingsideError as error:
                causes = [each.without(self.source) for each in error.every]
                unread = {fault.key for fault in self.faults}
                if "" not in unread:  # a broken row's other faults only follow from that
                    self.faults += [each for each in causes if each.key not in unread]
            for fault in self.faults:
                faults.add(self._placed(fault))
        for column, doubt in self.doubts.items():
            notices.append(f"{self.source}: {column}: {doubt}{self._cell(column)}")
        return made

    def _placed(self, fault: RingsideError) -> RingsideError:
        own = self.doubts.get(fault.key)
        # In CSV a doubt is about the commas, and so may explain a fault in any cell of the row.
        doubts = [own] if own else [] if self.places else self.doubts.values()
        cause = "; ".join([fault.cause, *doubts]) + self._cell(fault.key)
        return RingsideError(cause, self.source, *fault.where)

    def _cell(self, column: str) -> str:
        return f" (cell {self.places[column]})" if column in self.places else ""


@dataclass
class Spreadsheet:
    rows: list[Row] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)


class WrongHeadingsError(RingsideError):
    """A spreadsheet lacks a required column, and no heading looks like a misspelling of it."""


def is_spreadsheet(path: Path) -> bool:
    """Notepad adds .txt to a name such as deck.csv."""
    return path.name.lower().removesuffix(".txt").endswith(SPREADSHEET_SUFFIXES)


def holds_spreadsheet(path: Path) -> bool:
    """As `is_spreadsheet`, or a .txt with tabs between its headings, as Excel saves text."""
    if path.suffix.lower() == ".txt" and not is_spreadsheet(path):
        with suppress(RingsideError):
            return bool(_TABBED_HEADINGS.search(read_text(path)[:5_000]))
    return is_spreadsheet(path)


def read_spreadsheet(
    path: Path, columns: Columns, game: tuple[str, str] | None = None, faults: Faults | None = None
) -> Spreadsheet:
    """The rows of every visible tab that has these columns, unless it is for another game.

    `game` is its id and title. If some rows can be read, faults in other headings join
    `faults`, when that is given.
    """
    columns = replace(columns, column_for=cache(columns.column_for))
    sheet = Spreadsheet()
    tabs = _tabs(path, columns, sheet.notices)
    readers = [
        _TabReader(tab, columns, f"{path}: tab {quoted(tab.name)}" if tabs[1:] else str(path))
        for tab in tabs
    ]
    best = max((reader.fit for reader in readers), default=0)
    if not best:
        _refuse_all(path, readers, columns)
    chosen = [reader for reader in readers if reader.fit == best]
    try:
        with Faults() as in_headings:
            for reader in chosen:
                with in_headings.noted():
                    reader.read()
    except RingsideError as error:
        if faults is None or not any(reader.rows for reader in chosen):
            raise
        faults.add(error)
    if game:
        chosen = [reader for reader in chosen if not reader.is_for_other_than(*game)] or chosen
    for reader in readers:
        if reader in chosen:
            sheet.rows += reader.rows
            sheet.notices += reader.notices
        elif reader.tab.unread or any(map(any, reader.tab.rows)):
            reason = reader.tab.unread or "it does not hold this game's monsters"
            sheet.notices.append(f"{reader.place}: not read, as {reason}")
    return sheet


def _tabs(path: Path, columns: Columns, notices: list[str]) -> list[Tab]:
    """A file is taken for what it holds, whatever its name ends in."""
    if path.suffix.lower() == ".numbers":
        raise RingsideError(".numbers files cannot be read; save it as .xlsx or .csv", path)
    data = read_bytes(path)
    if data.startswith(WORKBOOK_STARTS):
        return read_workbook(data, path, notices)
    tab = read_csv(path, partial(_headings_in, columns), notices)
    if path.suffix.lower() in _WORKBOOK_SUFFIXES and not _TabReader(tab, columns, "").fit:
        raise RingsideError(UNREADABLE, path)
    return [tab]


def _refuse_all(path: Path, readers: Sequence["_TabReader"], columns: Columns) -> None:
    with Faults() as faults:
        for reader in readers:
            if reader.tab.unread:
                faults.add(RingsideError(f"not read, as {reader.tab.unread}", reader.place))
        if not faults.found or any(reader.tab.rows for reader in readers):
            cause = f"no row holds the headings {', '.join(columns.required)}"
            if any(reader.tab.rows[_ROWS_ABOVE_HEADINGS:] for reader in readers):
                cause += f", within the first {_ROWS_ABOVE_HEADINGS}"
            raise (RingsideError if faults.found else WrongHeadingsError)(cause, path)


def _columns_of(columns: Columns, row: Sequence[str]) -> list[str]:
    """The column that each cell of a row would head."""
    found, known = [columns.column_for(cell) for cell in row], columns.known
    plain = [re.sub(r"[\s_-]+", " ", column).rstrip(".") for column in found]
    for column, others in _OTHER_HEADINGS.items():
        other = next((other for other in others if other in plain), None)
        if other and column in known and column not in found:
            found[plain.index(other)] = column
    return found


def _headings_in(columns: Columns, row: Sequence[str]) -> int:
    """How many known columns a row names; or 0, if it has too few of the required ones."""
    row = row[:MAX_COLUMNS]
    found = set(_columns_of(columns, row)).intersection(columns.known)
    if len(found) == 1:  # the word "monster" alone makes no heading
        found.intersection_update(map(columns.column_for, row))
    enough = len(found.intersection(columns.required)) >= min(2, len(columns.required))
    return len(found) if enough else 0


def _join_numbered_headings(tab: Tab, columns: Columns) -> None:
    """Make one row of headings from two, where Offense stands over the numbers 1 to 6."""
    for at, (upper, lower) in enumerate(pairwise(tab.rows[:_ROWS_ABOVE_HEADINGS])):
        joined, group = [], ""
        for above, below in zip_longest(upper, lower, fillvalue=""):
            group = above or group
            joined.append(f"{group} {below}" if below.isdigit() else below or above)
        alone = max(_headings_in(columns, upper), _headings_in(columns, lower))
        if alone < len(columns.required) <= _headings_in(columns, joined):
            tab.rows[at : at + 2] = [], joined
            tab.merged = {(row, column) for row, column in tab.merged if row != at + 1}
            return


class _TabReader:
    """Finds a tab's headings, and reads the rows under them."""

    def __init__(self, tab: Tab, columns: Columns, place: str) -> None:
        self.tab, self.columns, self.place = tab, columns, place
        self.rows: list[Row] = []
        self.notices: list[str] = []
        self._strays: list[str] = []
        self._known = set(columns.known)
        self._heads: dict[int, str] = {}  # the column at each place under the current headings
        self._width = 0
        _join_numbered_headings(tab, columns)
        counts = [_headings_in(columns, row) for row in tab.rows[:_ROWS_ABOVE_HEADINGS]]
        self._most = max(counts, default=0)
        # Of several tables on one tab, start with the first.
        least = min(self._most, max(2, len(columns.required)))
        tops = [at for at, count in enumerate(counts) if count >= least]
        self._top = next((at for at in tops if len(tab.typed(at)) > 1), min(tops, default=0))
        self.fit = self._fit() if self._most else 0

    def _fit(self) -> int:
        columns, found = self.columns, _columns_of(self.columns, self.tab.rows[self._top])
        signs = len({*columns.required, *columns.optional}.intersection(found))
        others = sum(bool(column) and column not in self._known for column in found)
        clear = signs > max(1, len(columns.required) // 2) and others <= 2 * signs
        return _CLEARLY if clear else _PERHAPS

    def is_for_other_than(self, game: str, title: str) -> bool:
        cells = {row.cells.get("game", "") for row in self.rows}
        return bool(cells) and all(cell and not names_game(cell, game, title) for cell in cells)

    def read(self) -> None:
        self._read_headings(self._top)
        full = max(2, len(self._heads) // 2 + 1)
        above = [str(at + 1) for at in range(self._top) if len(self.tab.typed(at)) >= full]
        self._tell("these rows are above the headings, and are not read", above)
        hidden, struck = [], []
        for at in range(self._top + 1, len(self.tab.rows)):
            typed = self.tab.typed(at)
            if not typed:
                continue
            if self._is_headings(at, typed):
                self._read_headings(at)
            elif kind := self._aside(at, typed):
                self.notices.append(f"{self.place}: row {at + 1}: not read, as it is {kind}")
            elif row := self._row(at, typed):
                self.rows.append(row)
                hidden += [str(at + 1)] if at in self.tab.hidden_rows else []
                struck += [str(at + 1)] if any((at, x) in self.tab.struck for x in typed) else []
        self._tell("these cells have no heading, and are not read", self._strays)
        self._tell("these rows are hidden, but are read", hidden)
        self._tell("these rows have struck-through cells, but are read", struck)
        comments = [cell_name(*at) for at in sorted(self.tab.comments)]
        self._tell("the comments on these cells are not read", comments)
        used = [at for at, column in self._heads.items() if column in self._known]
        hidden = [column_name(at) for at in used if at in self.tab.hidden_columns]
        self._tell("these columns are hidden, but are read", hidden)
        self.notices = list(dict.fromkeys(self.notices))

    def _tell(self, what: str, places: Sequence[str]) -> None:
        if places:
            self.notices.append(f"{self.place}: {what}: {_listed(places)}")

    def _is_headings(self, at: int, typed: dict[int, str]) -> bool:
        """The headings again, as at the top of a printed page, or those of a second table."""
        first = self.columns.required[0]
        if not any(self.columns.column_for(cell) == first for cell in typed.values()):
            return False
        return _headings_in(self.columns, self.tab.rows[at]) >= min(2, self._most)

    def _read_headings(self, at: int) -> None:
        written, found = self.tab.typed(at), _columns_of(self.columns, self.tab.rows[at])
        self._heads, self._width = {across: found[across] for across in written}, len(found)
        heads = list(self._heads.values())
        _check_columns(heads, self.columns, self.place, f"row {at + 1}")
        absent = [column for column in self.columns.optional if column not in heads]
        for across, column in self._heads.items():
            heading = quoted(self.columns.column_for(written[across]))
            if column not in self._known:
                guess = nearest(column, [each for each in absent if each[:2] == column[:2]])
                advice = f'; did you mean "{guess}"?' if guess else ""
                self.notices.append(f"{self.place}: the column {heading} is not used{advice}")
            elif heading != quoted(column):
                self.notices.append(f'{self.place}: the column {heading} is read as "{column}"')

    def _aside(self, at: int, typed: dict[int, str]) -> str:
        """What a row is, if it is plainly no monster."""
        (across, first), *rest = typed.items()
        if rest and _TOTAL.fullmatch(first) and all(_FIGURE.fullmatch(cell) for _, cell in rest):
            return "a total"
        if not rest and (at, across + 1) in self.tab.merged:
            return f"a title, {quoted(first)}"
        return ""

    def _row(self, at: int, typed: dict[int, str]) -> Row | None:
        cells, tab = self.tab.rows[at], self.tab
        row = Row(f"{self.place}: row {at + 1}", {})
        for across, column in self._heads.items():
            cell = cells[across] if across < len(cells) else ""
            known = column in self._known
            (row.cells if known else row.unused)[column] = unguarded(cell)
            if tab.name and known:
                row.places[column] = cell_name(at, across)
            if (at, across) in tab.doubts and (known or not tab.name):
                row.doubts[column] = tab.doubts[at, across]
            if known and ((at, across) in tab.faults or is_failed_formula(cell)):
                cause = tab.faults.get((at, across)) or failed_formula(cell)
                row.faults.append(RingsideError(cause, column))
        if not tab.name:
            self._check_length(row, at, typed)
        strays = (across for across in typed if across not in self._heads)
        self._strays += [f"{cell_name(at, across)} {quoted(typed[across])}" for across in strays]
        if row.faults or any(row.cells.values()):
            return row
        return None

    def _check_length(self, row: Row, at: int, typed: dict[int, str]) -> None:
        """In CSV, a comma too many or too few puts every later cell under the wrong heading."""
        length = len(self.tab.rows[at])
        lost = [column for across, column in self._heads.items() if across >= length]
        if self.tab.rows[at][-1]:  # a row may well stop at its last cell, and leave out the extras
            lost = [column for column in lost if column in self._known and column not in _EXTRAS]
        if at in self.tab.broken_rows:
            row.faults.append(RingsideError(self.tab.broken_rows[at]))
        elif length > self._width and max(typed) > max(self._heads):
            cause = "there are more cells than headings; put a cell that holds commas in quotes"
            row.faults.append(RingsideError(cause))
        elif lost:
            row.doubts[lost[0]] = (
                f"the row ends after {length} of {self._width} cells, so from here on it is "
                "blank; check that no cell is left out"
            )


def _check_columns(heads: Sequence[str], columns: Columns, *place: str) -> None:
    others = [column for column in heads if column not in columns.known]
    missing = [column for column in columns.required if column not in heads]
    with Faults() as faults:
        for column in columns.known:
            if heads.count(column) > 1:
                faults.add(RingsideError(f'the column "{column}" is given twice', *place))
        for column in list(missing) if len(missing) <= len(others) else []:
            if misspelt := nearest(column, others):
                others.remove(misspelt)
                missing.remove(column)
                cause = f'the column "{column}" is missing; is {quoted(misspelt)} meant for it?'
                faults.add(RingsideError(cause, *place))
        if missing:
            these = "the columns {} are missing" if missing[1:] else "the column {} is missing"
            raise WrongHeadingsError(these.format(_listed([*map(quoted, missing)])), *place)


def _listed(every: Sequence[str]) -> str:
    """The first few, and a count of the rest."""
    rest = f" and {len(every) - _MOST_LISTED:,} more" if every[_MOST_LISTED:] else ""
    return ", ".join(every[:_MOST_LISTED]) + rest
