"""Finding monsters: shipped and saved ones by name, and files, folders and spreadsheets."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from assets import ASSETS
from rules.core.errors import RingsideError, located, nearest, quoted
from rules.core.files import file_errors, slug, write_file
from rules.core.places import monsters_folder
from rules.core.sheets import SHEET_SUFFIXES, read_sheet
from rules.core.text import whole_number
from rules.mayhem.monster import SIDES, Monster
from rules.mayhem.monster_file import GAME, key_for, monster_from, monster_toml, read_monster

MAX_COPIES = 99
MAX_DECK = 5_000

_CHARTS = {key: [f"{key} {n}" for n in range(1, SIDES + 1)] for key in ("offense", "defense")}
_REQUIRED = ("name", "health", "move", *_CHARTS["offense"], *_CHARTS["defense"])
_OPTIONAL = ("format", "game", "flavor", "look", "copies")


@dataclass
class Deck:
    """Monsters in order, how many cards of each are wanted, and what the user should be told."""

    monsters: list[Monster] = field(default_factory=list)
    copies: list[int] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    def add(self, monster: Monster, copies: int = 1) -> None:
        if len(self.monsters) >= MAX_DECK:
            raise RingsideError(f"a deck holds at most {MAX_DECK:,} monsters", monster.source)
        self.monsters.append(monster)
        self.copies.append(copies)


def shipped() -> list[Monster]:
    return [read_monster(path) for path in _monster_files(ASSETS / "monsters" / GAME)]


def saved_folder() -> Path:
    return monsters_folder() / GAME


def saved() -> Deck:
    """The user's own monsters. A faulty file becomes a notice, so that it hides no others."""
    deck = Deck()
    for path in _monster_files(saved_folder()) if saved_folder().is_dir() else ():
        try:
            deck.add(read_monster(path))
        except RingsideError as error:
            deck.notices.append(str(error))
    return deck


def saved_path(monster: Monster) -> Path:
    return saved_folder() / f"{slug(monster.name)}.toml"


def save(monster: Monster) -> Path:
    """Keep a monster among the user's own, in place of any that was saved under this name."""
    write_file(saved_path(monster), monster_toml(monster))
    return saved_path(monster)


def find(wanted: Iterable[str]) -> Deck:
    """Each of these is a file, a folder, or the name of a saved or shipped monster."""
    deck = Deck()
    for each in wanted:
        path = Path(each)
        try:
            is_folder, exists = bool(each) and path.is_dir(), bool(each) and path.exists()
        except (OSError, ValueError):
            is_folder = exists = False
        if is_folder:
            _add_folder(deck, path)
        elif not exists:
            deck.add(_named(each))
        elif path.suffix.lower() in SHEET_SUFFIXES:
            _add_sheet(deck, path)
        else:
            deck.add(read_monster(path))
    return deck


def _monster_files(folder: Path) -> list[Path]:
    with file_errors(folder, "read"):
        paths = sorted(folder.iterdir())
    return [p for p in paths if p.suffix.lower() == ".toml" and not p.name.startswith(".")]


def _add_folder(deck: Deck, folder: Path) -> None:
    paths = _monster_files(folder)
    if not paths:
        raise RingsideError("there are no monster files (.toml) in this folder", folder)
    for path in paths:
        deck.add(read_monster(path))


def _named(name: str) -> Monster:
    if Path(name).suffix.lower() in (".toml", *SHEET_SUFFIXES):
        raise RingsideError("there is no such file", name)
    own = saved()
    monsters = [*own.monsters, *shipped()]
    for same in (str.casefold, slug):
        for monster in monsters:
            if same(monster.name) == same(name):
                return monster
    if (faulty := saved_folder() / f"{slug(name)}.toml").is_file():
        return read_monster(faulty)
    guess = nearest(name, (monster.name for monster in monsters))
    advice = f'did you mean "{guess}"?' if guess else "see `ringside monster list`"
    raise RingsideError(f"there is no file or monster called {quoted(name)}; {advice}")


def _column_for(heading: str) -> str:
    """`Offence_1` and `OFFENSE1` both head the column `offense 1`."""
    numbered = re.fullmatch(r"([^\W\d_]+)[\s_.-]*(\d)", heading.strip())
    return f"{key_for(numbered[1])} {numbered[2]}" if numbered else key_for(heading)


def _add_sheet(deck: Deck, path: Path) -> None:
    sheet = read_sheet(path, _REQUIRED, _OPTIONAL, _column_for)
    deck.notices += sheet.notices
    if not sheet.rows:
        raise RingsideError("there are no monsters under the headings", path)
    for number, cells in sheet.rows:
        source = f"{path}: row {number}"
        if not any(cells[column] for columns in _CHARTS.values() for column in columns):
            raise RingsideError("it has no faces; delete it if it is a total or a note", source)
        data: dict[str, Any] = {key: cells[key] for key in ("name", "health", "move")}
        data |= {key: cells[key] for key in ("format", "game", "flavor") if cells.get(key)}
        data |= {key: [cells[column] for column in columns] for key, columns in _CHARTS.items()}
        with located(source, "look"):
            data["look"] = _look_from(cells.get("look", ""))
        with located(source, "copies"):
            copies = whole_number(cells.get("copies") or 1, 0, MAX_COPIES)
        deck.add(monster_from(data, source), copies)


def _look_from(cell: str) -> dict[str, str]:
    """A cell such as `body = lizard, hat = crown`."""
    look = {}
    for pair in filter(str.strip, re.split(r"[,;\n]", cell)):
        words = [word.strip().strip('"') for word in re.split(r"[=:]", pair)]
        if len(words) != 2:
            raise RingsideError(f'cannot read {quoted(pair.strip())}; write "body = lizard"')
        look[words[0]] = words[1]
    return look
