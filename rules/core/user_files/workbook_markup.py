"""What calamine does not tell about the tabs of an XLSX or ODS workbook, read from its XML.

That is hidden rows and columns, percentages, leading zeros, struck-through cells, comments,
formulas with no stored value, and in ODS merged and failed cells. It also finds a tab too large
before calamine sets memory aside for it.
"""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from rules.core.errors import RingsideError, quoted
from rules.core.user_files.tabs import MAX_COLUMNS, MAX_ROWS, Position, column_name

_BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%"}
_LAST_COLUMN = 16_384


@dataclass
class Markup:
    too_large: str = ""
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    percentages: set[Position] = field(default_factory=set)
    digits: dict[Position, int] = field(default_factory=dict)  # 3 where 7 is shown as 007
    struck: set[Position] = field(default_factory=set)
    comments: set[Position] = field(default_factory=set)
    uncalculated: set[Position] = field(default_factory=set)
    failed: dict[Position, str] = field(default_factory=dict)
    untyped: dict[Position, str] = field(default_factory=dict)  # text that calamine leaves out
    merges: list[tuple[Position, Position]] = field(default_factory=list)


@dataclass(frozen=True)
class _Style:
    percentage: bool
    digits: int
    struck: bool


def too_large(row: int, column: int) -> str:
    """Why a tab that reaches this far is not read, or nothing."""
    if row < MAX_ROWS and (row + 1) * (column + 1) <= MAX_ROWS * MAX_COLUMNS:
        return ""
    limit = f"a spreadsheet has at most {MAX_ROWS:,} rows of {MAX_COLUMNS} columns"
    return f"{limit}, and this reaches row {row + 1} and column {column_name(column)}"


def xlsx_markup(archive: ZipFile) -> dict[str, Markup]:
    """By the name of each visible tab."""
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    parts = {
        link.get("Id"): posixpath.normpath(posixpath.join("/xl", link.get("Target", "")))[1:]
        for link in links
    }
    book = fromstring(archive.read("xl/workbook.xml"))
    # A program that cannot calculate stores 0 or nothing, and asks for a calculation on opening.
    stale = book.find("{*}calcPr[@fullCalcOnLoad='1']") is not None
    styles = _xlsx_styles(archive)
    return {
        tab["name"]: _xlsx_tab(archive, parts[tab["id"]], styles, stale)
        for tab in map(_attributes, book.iterfind("{*}sheets/{*}sheet"))
        if tab.get("state", "visible") == "visible"
    }


def _xlsx_styles(archive: ZipFile) -> dict[str, _Style]:
    """Those that change what a cell says, by number."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    root, styles = fromstring(archive.read("xl/styles.xml")), {}
    formats = _BUILT_IN_FORMATS | {
        each.get("numFmtId", ""): each.get("formatCode", "")
        for each in root.iterfind("{*}numFmts/{*}numFmt")
    }
    struck = {
        str(number)
        for number, font in enumerate(root.iterfind("{*}fonts/{*}font"))
        if any(each.get("val") not in ("0", "false") for each in font.iterfind("{*}strike"))
    }
    for number, each in enumerate(root.iterfind("{*}cellXfs/{*}xf")):
        code = formats.get(each.get("numFmtId", ""), "")
        digits = len(code) if re.fullmatch("0{2,20}", code) else 0
        style = _Style(bool(re.search("[0#] ?%", code)), digits, each.get("fontId") in struck)
        if style.percentage or style.digits or style.struck:
            styles[str(number)] = style
    return styles


def _xlsx_comments(archive: ZipFile, part: str) -> Iterator[Position]:
    folder, name = posixpath.split(part)
    links, parts = f"{folder}/_rels/{name}.rels", archive.namelist()
    for link in fromstring(archive.read(links)) if links in parts else ():
        target = posixpath.normpath(posixpath.join("/", folder, link.get("Target", "")))[1:]
        if link.get("Type", "").endswith("/comments") and target in parts:
            for _, comment in _elements(archive, target, "comment"):
                if cell := re.match(r"[A-Z]{1,3}(\d+)", comment.get("ref", "")):
                    yield int(cell[1]) - 1, _column_of(cell[0])


def _xlsx_tab(archive: ZipFile, part: str, styles: dict[str, _Style], stale: bool) -> Markup:
    markup, row, widest = Markup(comments={*_xlsx_comments(archive, part)}), -1, 0
    for tag, element in _elements(archive, part, "row", "col"):
        hidden = element.get("hidden") in ("1", "true")
        if tag == "col":
            first, last = int(element.attrib["min"]), min(int(element.attrib["max"]), _LAST_COLUMN)
            markup.hidden_columns.update(range(first - 1, last) if hidden else ())
            continue
        row, column = int(element.get("r", row + 2)) - 1, -1
        markup.hidden_rows.update([row] if hidden else ())
        space = element.tag.removesuffix(tag)
        for cell in element:
            column = _column_of(name) if (name := cell.get("r")) else column + 1
            if len(cell):
                widest = max(widest, column)
            if style := styles.get(cell.get("s", "")):
                markup.percentages.update([(row, column)] if style.percentage else ())
                markup.struck.update([(row, column)] if style.struck else ())
                markup.digits[row, column] = style.digits
            if cell.find(f"{space}f") is not None:
                stored = cell.findtext(f"{space}v")
                empty = stored is None or (not stored and cell.get("t") != "str")
                if empty or (stale and stored == "0"):
                    markup.uncalculated.add((row, column))
        if any(map(len, element)) and (reason := too_large(row, widest)):
            return Markup(reason)
    return markup


def _column_of(cell: str) -> int:
    column = 0
    for letter in cell.rstrip("0123456789").upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1


def ods_markup(archive: ZipFile) -> dict[str, Markup]:
    """By the name of each tab. One that is too large is refused, as calamine loads them all."""
    tabs, markup, row, columns, widest = {}, Markup(), 0, 0, 0
    struck: set[str] = set()
    tags = ("style", "table", "table-column", "table-row")
    for tag, element in _elements(archive, "content.xml", *tags):
        given = _attributes(element)
        hidden = given.get("visibility", "visible") != "visible"
        if tag == "style":
            lines = (_attributes(each).get("text-line-through-style", "none") for each in element)
            struck.update([given.get("name", "")] if set(lines) - {"none"} else ())
        elif tag == "table":
            if markup.too_large:
                raise RingsideError(markup.too_large, f"tab {quoted(given['name'])}")
            tabs[given.get("name", "")], markup, row, columns, widest = markup, Markup(), 0, 0, 0
        elif tag == "table-column":
            first, columns = columns, columns + int(given.get("number-columns-repeated", 1))
            markup.hidden_columns.update(range(first, min(columns, _LAST_COLUMN)) if hidden else ())
        elif not markup.too_large:
            rows = range(row, row := row + int(given.get("number-rows-repeated", 1)))
            markup.hidden_rows.update(range(rows.start, min(row, MAX_ROWS)) if hidden else ())
            for across, cell in _filled_cells(element):
                widest = max(widest, across[-1])
                markup.too_large = too_large(rows[-1], widest)
                if not markup.too_large:
                    _mark_ods_cell(markup, cell, rows, across, struck)
    return tabs


def _filled_cells(row: Element) -> Iterator[tuple[range, Element]]:
    """Each with the columns that it is repeated over."""
    column = 0
    for cell in row:
        given = _attributes(cell)
        across = range(column, column := column + int(given.get("number-columns-repeated", 1)))
        if len(cell) or "value-type" in given or "formula" in given:
            yield across, cell


def _mark_ods_cell(
    markup: Markup, cell: Element, rows: range, columns: range, struck: set[str]
) -> None:
    given = _attributes(cell)
    shown = "\n".join("".join(line.itertext()) for line in cell.iterfind("{*}p"))
    down, across = (int(given.get(f"number-{way}-spanned", 1)) for way in ("rows", "columns"))
    for row, column in product(rows, columns):
        if given.get("style-name") in struck:
            markup.struck.add((row, column))
        if cell.find("{*}annotation") is not None:
            markup.comments.add((row, column))
        if re.fullmatch(r"0\d+", shown):
            markup.digits[row, column] = len(shown)
        if down * across > 1:
            markup.merges.append(((row, column), (row + down - 1, column + across - 1)))
        if "formula" in given and re.fullmatch(r"#[A-Z/0]+[!?]|#N/A|Err:\d+", shown):
            markup.failed[row, column] = shown
        elif given.get("value-type") == "percentage":
            markup.percentages.add((row, column))
        elif "value-type" not in given and shown:
            markup.untyped[row, column] = shown
        elif "value-type" not in given and "formula" in given and not len(cell):
            markup.uncalculated.add((row, column))


def _elements(archive: ZipFile, part: str, *tags: str) -> Iterator[tuple[str, Element]]:
    """Those with these tags, each as it ends. It is then emptied, to save memory."""
    with archive.open(part) as file:
        for _, element in iterparse(file):
            if (tag := element.tag.rpartition("}")[2]) in tags:
                yield tag, element
                element.clear()


def _attributes(element: Element) -> dict[str, str]:
    """Without their namespaces, which differ between versions of a format."""
    return {key.rpartition("}")[2]: value for key, value in element.items()}
