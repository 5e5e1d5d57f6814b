"""Finding monsters: shipped and saved ones by name, and files, folders and spreadsheets."""

import dataclasses
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar, cast

from msgspec import Struct, structs

from rules.core.errors import Faults, RingsideError, did_you_mean, located, quoted
from rules.core.storage.files import read_text, read_toml, slug
from rules.core.text import whole_number
from rules.core.user_files.deck_design import DESIGN_FILE, is_design
from rules.core.user_files.keys import Keys
from rules.core.user_files.monster_folders import files_in, is_toml, monster_files
from rules.core.user_files.names import best_named, files_for
from rules.core.user_files.pictures import read_picture_path, relative_picture
from rules.core.user_files.spreadsheet_writing import Cell, spreadsheet_bytes
from rules.core.user_files.spreadsheets import (
    Columns,
    Row,
    WrongHeadingsError,
    holds_spreadsheet,
    is_spreadsheet,
    read_spreadsheet,
)

MAX_COPIES = 99
MAX_DECK = 5_000
_MOST_DOUBTS = 20
_DESIGN_NAMES = [
    name + end for name in (DESIGN_FILE, DESIGN_FILE.capitalize()) for end in ("", ".txt")
]
_DECK_IS_FULL = f"a deck holds at most {MAX_DECK:,} monsters"


class AnyMonster(Protocol):
    """What a Mayhem `Monster` and a dungeon game's `Kind` have in common."""

    @property
    def name(self) -> str: ...

    @property
    def role(self) -> str: ...

    @property
    def picture(self) -> str: ...

    @property
    def look(self) -> Mapping[str, str]: ...


M = TypeVar("M", bound=AnyMonster)


def with_changes(monster: M, **changes: Any) -> M:
    """A copy with these fields changed, whether it is a dataclass or a `Struct`."""
    replace: Any = structs.replace if isinstance(monster, Struct) else dataclasses.replace
    return cast(M, replace(monster, **changes))


@dataclass
class Deck(Generic[M]):
    """Monsters in order, how many cards of each are wanted, and what the user should be told."""

    monsters: list[M] = field(default_factory=list)
    copies: list[int] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)  # where each was read, for messages
    design_file: Path | None = None  # the first that lies beside these monsters
    # The source, look and picture of each faulty monster, for callers that check those too.
    faulty: list[tuple[str, dict[str, str], str]] = field(default_factory=list)

    @staticmethod
    def of(monsters: Iterable[M]) -> "Deck[M]":
        """A deck with one copy of each."""
        listed = list(monsters)
        return Deck(listed, [1] * len(listed))

    def entries(self) -> list[tuple[M, int, str]]:
        """Each monster, its copies and its source."""
        sources = self.sources or [""] * len(self.monsters)
        return list(zip(self.monsters, self.copies, sources, strict=True))

    def add(self, monster: M, copies: int = 1, source: object = "") -> None:
        if len(self.monsters) >= MAX_DECK:
            raise RingsideError(_DECK_IS_FULL, source)
        self.monsters.append(monster)
        self.copies.append(copies)
        self.sources.append(str(source))

    def add_faulty(self, source: object, look: object, picture: object, folder: Path) -> None:
        table, path = look if isinstance(look, dict) else {}, ""
        with suppress(RingsideError):
            path = read_picture_path(picture, folder)
        words = {key: word for key, word in table.items() if isinstance(word, str)}
        self.faulty.append((str(source), words, path))


class MonsterLibrary(ABC, Generic[M]):
    """One game's monsters: where they are kept, and how they are read and written."""

    game: str
    title: str

    @abstractmethod
    def shipped(self) -> list[M]: ...

    @abstractmethod
    def saved_folders(self) -> list[Path]:
        """Where the user's own are kept. The first holds monsters, and any other the rest."""

    @abstractmethod
    def drafts_folder(self) -> Path: ...

    @abstractmethod
    def from_data(self, data: Mapping[str, Any], where: Path, folder: Path | None = None) -> M:
        """Check the keys of a file. Errors name `where`; a picture is looked for from `folder`."""

    @abstractmethod
    def data(self, monster: M) -> dict[str, Any]:
        """The keys of its file."""

    @abstractmethod
    def toml(self, monster: M, folder: Path, old: Path | None = None) -> str:
        """Its file for this folder, with the comments and layout of the `old` one."""

    @abstractmethod
    def columns(self) -> Columns:
        """The columns that a spreadsheet of them must have, and may have."""

    @abstractmethod
    def from_row(self, row: Row, folder: Path) -> M:
        """Check a spreadsheet's row. Anything odd that is no fault joins its `doubts`."""

    @abstractmethod
    def rows(self, monsters: Sequence[M]) -> list[dict[str, Cell]]:
        """Their cells in a spreadsheet, but for the last columns, which `export` adds."""

    @abstractmethod
    def card_text(self, monster: M) -> str:
        """Its card, as plain text."""

    @abstractmethod
    def column(self, monster: M, mixed: bool) -> str:
        """The text after its name in `monster list`. A `mixed` list has other roles too."""

    def shipped_cards(self) -> Deck[Any]:
        """All that has a card in the game's whole deck, but for the rules."""
        return Deck.of(self.shipped())

    def saved_path(self, monster: M) -> Path:
        return self.saved_paths([monster])[0]

    def saved_paths(self, monsters: Sequence[M]) -> list[Path]:
        """Where each is kept among the user's own, or would be."""
        paths: dict[int, Path] = {}
        for number, folder in enumerate(self.saved_folders()):
            names = {at: m.name for at, m in enumerate(monsters) if (m.role != "monster") == number}
            paths.update(zip(names, files_for([*names.values()], folder), strict=True))
        return [paths[at] for at in range(len(monsters))]

    def read(self, path: Path, notices: list[str] | None = None) -> M:
        return self.from_data(read_toml(path, notices), path, path.parent)

    def saved(self) -> Deck[M]:
        """The user's own. A faulty file becomes a notice, so that it hides no others."""
        deck = Deck[M]()
        files = [p for folder in self.saved_folders() if folder.is_dir() for p in files_in(folder)]
        for path in filter(is_spreadsheet, files):
            advice = "take its monsters in with `ringside monster add`"
            deck.notices.append(f"{path}: a spreadsheet is not read here; {advice}")
        for path in filter(is_toml, files):
            try:
                deck.add(self.read(path, deck.notices), source=path)
            except RingsideError as error:
                deck.notices += [f"A file of yours is left out. {fault}" for fault in error.every]
        return deck

    def find(self, wanted: Iterable[str], deck: Deck[M] | None = None) -> Deck[M]:
        """Each of these is a file, a folder, or the name of a saved or shipped monster.

        A `deck` that is given gets the sound ones, even if others are faulty.
        """
        deck = deck or Deck()
        with Faults() as faults:
            for each in wanted:
                with faults.noted():
                    self._add(deck, each, faults)
        return deck

    def _add(self, deck: Deck[M], wanted: str, faults: Faults) -> None:
        path = existing_path(wanted)
        if path is None:
            monster, source = self._named(wanted, deck.notices)
            deck.add(monster, source=source)
            return
        if is_design(path):
            path = path.parent  # it stands for its whole folder
        for name in _DESIGN_NAMES:
            _note_design(deck, (path if path.is_dir() else path.parent) / name)
        for file in monster_files(path, deck.notices) if path.is_dir() else [path]:
            with faults.noted():
                if holds_spreadsheet(file):
                    self._add_spreadsheet(deck, file, faults)
                else:
                    self._add_file(deck, file)

    def _add_file(self, deck: Deck[M], path: Path) -> None:
        try:
            deck.add(self.read(path, deck.notices), source=path)
        except RingsideError:
            with suppress(RingsideError):
                keys = Keys(read_toml(path))
                deck.add_faulty(
                    path, keys.value("look", {}), keys.value("picture", ""), path.parent
                )
            raise

    def _add_spreadsheet(self, deck: Deck[M], path: Path, faults: Faults) -> None:
        try:
            sheet = read_spreadsheet(path, self.columns(), (self.game, self.title), faults)
        except WrongHeadingsError as error:
            advice = "if these are another game's monsters, add --game, or a column for the game"
            for each in error.every:
                faults.add(
                    WrongHeadingsError(f"{each.cause}; {advice}", *each.where)
                    if isinstance(each, WrongHeadingsError)
                    else each
                )
            return
        if not sheet.rows:
            raise RingsideError("there are no monsters under the headings", path)
        if too_many := sheet.rows[MAX_DECK - len(deck.monsters) :]:
            raise RingsideError(_DECK_IS_FULL, too_many[0].source)

        def add(row: Row) -> None:
            with Faults() as in_row:
                with in_row.noted():
                    monster = self.from_row(row, path.parent)
                with located("copies"):
                    copies = whole_number(row.cells.get("copies") or 1, 0, MAX_COPIES)
            deck.add(monster, copies, row.source)

        doubts: list[str] = []
        for row in sheet.rows:
            try:
                row.read(add, doubts)
            except RingsideError as error:
                faults.add(error)
                if all(fault.key for fault in row.faults):  # or else its cells may have slipped
                    look, picture = look_in(row.cells, Faults()), row.cells.get("picture", "")
                    deck.add_faulty(row.source, look, picture, path.parent)
        deck.notices += [*sheet.notices, *doubts[:_MOST_DOUBTS]]
        if rest := doubts[_MOST_DOUBTS:]:
            deck.notices.append(f"{path}: and {len(rest):,} more cells to check")

    def export(self, deck: Deck[M], path: Path) -> bytes:
        """The spreadsheet to write at this path."""
        rows = self.rows(deck.monsters)
        for row, monster, copies in zip(rows, deck.monsters, deck.copies, strict=True):
            picture = relative_picture(path.parent, monster.picture)
            row.update(look=look_cell(monster.look), picture=picture, game=self.game, copies=copies)
        return spreadsheet_bytes(rows, path)

    def _named(self, name: str, notices: list[str]) -> tuple[M, object]:
        if is_toml(Path(name)) or is_spreadsheet(Path(name)):
            raise RingsideError("there is no such file", name)
        own = self.saved()
        known = [*zip(own.monsters, own.sources, strict=True), *((m, "") for m in self.shipped())]
        found = best_named(name, known, lambda entry: entry[0].name)
        if found and not found[1]:
            return found
        # One of the user's is read again, for its own notices or the faults that kept it out.
        folders = self.saved_folders()
        faulty = [p for f in folders for p in (*files_for([name], f), f / f"{slug(name)}.toml")]
        for file in [Path(found[1])] if found else filter(Path.is_file, faulty):
            return self.read(file, notices), file
        advice = did_you_mean(name, (m.name for m, _ in known), "see `ringside monster list`")
        raise RingsideError(f"there is no file or monster called {quoted(name)}; {advice}")


def _note_design(deck: Deck[M], path: Path) -> None:
    if existing_path(str(path)) and is_design(path):
        if not deck.design_file:
            deck.design_file = path
            with suppress(RingsideError):  # only its cards need it, and they name its faults
                read_text(path, deck.notices)
        notice = f"{path}: not used, as {deck.design_file} came first"
        if not path.samefile(deck.design_file) and notice not in deck.notices:
            deck.notices.append(notice)


def existing_path(argument: str) -> Path | None:
    """The file or folder that an argument names, if it is not just a name."""
    try:
        return Path(argument) if argument and Path(argument).exists() else None
    except (OSError, ValueError):
        return None


def look_cell(look: Mapping[str, str]) -> str:
    return ", ".join(f"{key} = {word}" for key, word in look.items())


def look_in(cells: Mapping[str, str], faults: Faults) -> dict[str, str]:
    """From a cell such as `body = lizard, hat = crown`."""
    look: dict[str, str] = {}
    for pair in filter(str.strip, re.split(r"[,;\n]", cells.get("look", ""))):
        words = [word.strip().strip('"') for word in re.split(r"[=:]", pair)]
        if len(words) != 2:
            cause = f'cannot read {quoted(pair.strip())}; write "body = lizard"'
            faults.add(RingsideError(cause, "look"))
        elif look.setdefault(words[0], words[1]).casefold() != words[1].casefold():
            faults.add(RingsideError(f"{quoted(words[0])} is given twice", "look"))
    return look
