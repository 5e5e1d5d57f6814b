"""Where Mayhem's monsters are kept, and the columns of a spreadsheet of them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from assets import ASSETS
from rules.core.errors import Faults, RingsideError, quoted
from rules.core.storage.files import read_toml
from rules.core.storage.folders import data_folder
from rules.core.user_files import monster_library
from rules.core.user_files.keys import Keys, key_for
from rules.core.user_files.monster_folders import toml_files
from rules.core.user_files.monster_library import look_in
from rules.core.user_files.spreadsheet_writing import Cell
from rules.core.user_files.spreadsheets import Columns, Row
from rules.mayhem.faces import order_doubt
from rules.mayhem.guide import TITLE, glossary
from rules.mayhem.monster import SIDES, Monster
from rules.mayhem.monster_file import GAME, monster_data, monster_from, monster_toml, read_monster

_CHARTS = {key: [f"{key} {n}" for n in range(1, SIDES + 1)] for key in ("offense", "defense")}
_REQUIRED = ("name", "health", "move", *_CHARTS["offense"], *_CHARTS["defense"])
_PLAIN = ("format", "game", "flavor", "picture")
_OPTIONAL = (*_PLAIN, "look", "copies")
_STRAY_FACE = re.compile(r"\d ?(DAM|DEF)(, .*)?", re.IGNORECASE)

# A bruiser, a shooter, a wrestler and a fire-breather: enough for a rumble.
STARTERS = ("Boulder Bess", "Bolt Bucket", "El Tornado", "Cinderjaw")

Deck = monster_library.Deck[Monster]


class MayhemLibrary(monster_library.MonsterLibrary[Monster]):
    game, title = GAME, TITLE

    def shipped(self) -> list[Monster]:
        return shipped()

    def saved_folders(self) -> list[Path]:
        return [saved_folder()]

    def drafts_folder(self) -> Path:
        return data_folder() / "lab"

    def from_data(
        self, data: Mapping[str, Any], where: Path, folder: Path | None = None
    ) -> Monster:
        return monster_from(data, str(where), folder)

    def read(self, path: Path, notices: list[str] | None = None) -> Monster:
        monster = self.from_data(data := read_toml(path, notices), path, path.parent)
        if notices is not None:
            notices += [f"{path}: {face}: {doubt}" for face, doubt in _order_doubts(data).items()]
        return monster

    def data(self, monster: Monster) -> dict[str, Any]:
        return monster_data(monster)

    def toml(self, monster: Monster, folder: Path, old: Path | None = None) -> str:
        return monster_toml(replace(monster, source=str(old)) if old else monster, folder)

    def card_text(self, monster: Monster) -> str:
        width = max(len("Offense (red)"), *(len(str(face)) for face in monster.offense))
        faces = enumerate(zip(monster.offense, monster.defense, strict=True), start=1)
        lines = [
            f"{monster.name}: Health {monster.health}, Move {monster.move}",
            *filter(None, [monster.flavor]),
            f"     {'Offense (red)':<{width}}   Defense (blue)",
            *(f"  {number}  {red!s:<{width}}   {blue}" for number, (red, blue) in faces),
            *(f"  {topic.heading}: {topic.text}" for topic in glossary(monster)),
        ]
        return "\n".join(lines)

    def column(self, monster: Monster, mixed: bool) -> str:
        return f"Health {monster.health:<2} Move {monster.move}  "

    def rows(self, monsters: Sequence[Monster]) -> list[dict[str, Cell]]:
        return [_row(monster) for monster in monsters]

    def columns(self) -> Columns:
        return Columns(_REQUIRED, _OPTIONAL, _column_for)

    def from_row(self, row: Row, folder: Path) -> Monster:
        cells = row.cells
        if not any(cells[column] for columns in _CHARTS.values() for column in columns):
            raise RingsideError("it has no faces; delete it if it is a note")
        for column, cell in [*row.unused.items(), ("flavor", cells.get("flavor", ""))]:
            if _STRAY_FACE.fullmatch(cell):
                row.doubts[column] = f"{quoted(cell)} looks like a face; have the cells slipped?"
        data: dict[str, Any] = {key: cells[key] for key in ("name", "health", "move")}
        data |= {key: cells[key] for key in _PLAIN if cells.get(key)}
        data |= {key: [cells[column] for column in columns] for key, columns in _CHARTS.items()}
        with Faults() as faults:
            monster = monster_from(data | {"look": look_in(cells, faults)}, row.source, folder)
        row.doubts |= _order_doubts(data)
        return monster


LIBRARY = MayhemLibrary()


def shipped() -> list[Monster]:
    return list(_read_once(ASSETS / "monsters" / GAME))


def starter_deck() -> Deck:
    by_name = {monster.name: monster for monster in shipped()}
    return Deck.of(by_name[name] for name in STARTERS)


@cache
def _read_once(folder: Path) -> tuple[Monster, ...]:
    return tuple(map(read_monster, toml_files(folder)))


def saved_folder() -> Path:
    return data_folder() / "monsters" / GAME


def _order_doubts(data: Mapping[str, Any]) -> dict[str, str]:
    keys = Keys(data)
    return {
        column: doubt
        for chart, columns in _CHARTS.items()
        for column, face in zip(columns, keys.value(chart), strict=True)
        if (doubt := order_doubt(str(face)))
    }


def _row(monster: Monster) -> dict[str, Cell]:
    values: list[Cell] = [monster.name, monster.health, monster.move, *map(str, monster.faces)]
    return dict(zip(_REQUIRED, values, strict=True)) | {"flavor": monster.flavor}


def _column_for(heading: str) -> str:
    """`Offence_1` and `OFFENSE1` both head the column `offense 1`."""
    numbered = re.fullmatch(r"([^\W\d_]+)[\s_.-]*(\d)", heading.strip())
    return f"{key_for(numbered[1])} {numbered[2]}" if numbered else key_for(heading)
