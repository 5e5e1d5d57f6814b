"""The TSV of donjon's dungeon generator: one cell for each square."""

import re
from collections.abc import Iterator

from rules.core.errors import RingsideError, quoted
from rules.dungeon.importing.foreign_map import ForeignMap, check_size
from rules.dungeon.map.grid import Square

_CELL = re.compile("F|D[SP]?[LRTB]?|SUU?|SDD?")
_BETWEEN = re.compile("[\t,;]")  # a spreadsheet may have saved it again, with commas
_SAMPLE = 20_000  # characters


def is_donjon(text: str) -> bool:
    """Whether most of its first cells are donjon's, so that a slip in one can be pointed out."""
    cells = [cell for _, cell in _cells(text.lstrip("\t\n ,;")[:_SAMPLE])]
    known = sum(bool(_CELL.fullmatch(cell)) for cell in cells)
    return bool(_BETWEEN.search(text)) and "F" in cells and 2 * known > len(cells)


def read_donjon(text: str) -> ForeignMap:
    """Raises RingsideError."""
    cells = dict(_cells(text))
    check_size(cells)
    for (x, y), cell in cells.items():
        if not _CELL.fullmatch(cell):
            cause = f"a donjon map has no square {quoted(cell)}: it has F, doors and stairs"
            raise RingsideError(cause, f"line {y + 1}, cell {x + 1}")
    ups, downs = ([s for s, cell in cells.items() if cell == way] for way in ("SU", "SD"))
    return ForeignMap(
        "donjon",
        set(cells),
        doors={
            s: "secret" if "S" in cell else "shut" for s, cell in cells.items() if cell[0] == "D"
        },
        gaps={square for square, cell in cells.items() if cell[0] == "S"},
        entrance=next(iter(ups + downs), None),
        ending=downs[0] if ups and downs else None,
        ways_off=len((ups + downs)[1:]),
    )


def _cells(text: str) -> Iterator[tuple[Square, str]]:
    for y, line in enumerate(text.split("\n")):
        for x, written in enumerate(_BETWEEN.split(line)):
            if cell := written.strip('" ').upper():
                yield (x, y), cell
