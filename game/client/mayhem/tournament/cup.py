"""A tournament on disk: a folder with its bracket, and a save for the match in hand.

A match's file is numbered by how many results came before it. So after a kill at any point, the
file with the bracket's own count is either still in play or a result to enter, and no other counts.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.client import shelf
from game.client.mayhem.session import Session
from game.client.mayhem.shelf import MayhemTable, game_of
from rules.core.errors import RingsideError
from rules.core.places import saves_folder
from rules.core.saves import read_save
from rules.core.table import Table
from rules.mayhem.storage import STORAGE
from rules.mayhem.tournament import Tournament, read_tournament, write_tournament

BRACKET = "bracket.json"
FOLDERS = "tournament"

Warn = Callable[[str], None]


class Cup:
    def __init__(self, folder: Path, tournament: Tournament, warn: Warn) -> None:
        self.folder, self.tournament, self._warn = folder, tournament, warn
        self.saved = True
        self.session: Session | None = None  # of the next bout, if it has begun
        self.blocked = ""  # why the next bout's file cannot be used, or replaced

    @classmethod
    def begin(cls, tournament: Tournament, warn: Warn) -> "Cup":
        cup = cls(saves_folder() / f"{FOLDERS}-{shelf.stamp()}", tournament, warn)
        cup.save()
        return cup

    @property
    def over(self) -> bool:
        return self.tournament.champion() is not None

    def catch_up(self) -> list[str]:
        """Take up the match in hand, and enter it if it is over. Says what would not open."""
        with suppress(RingsideError):  # another window may have played on
            stored = read_tournament(self.folder / BRACKET)
            if len(stored.results) > len(self.tournament.results):
                self.tournament, self.session = stored, None
        self.blocked = ""
        while not self.over:
            path = self._match_file()
            if (self.session is None or self.session.saved) and path.is_file():
                try:
                    self.session = Session(self._read_match(path), path, self._warn)
                except RingsideError as error:
                    fault, self.session = shelf.keep(path, error), None
                    self.blocked = fault if path.exists() else ""
                    return [fault if self.blocked else f"{fault} The bout starts again."]
            outcome = self.session and self.session.game.outcome(self.session.state)
            if not outcome:
                break
            self.tournament, self.session = self.tournament.after(outcome), None
            self.save()
        return []

    def next_session(self, seed: int) -> Session:
        if self.session is None:
            game, bots = self.tournament.next_match()
            table: MayhemTable = Table.begin(game, seed)
            table.bots = bots
            self.session = Session(table, self._match_file(), self._warn)
            self.session.save()
        return self.session

    def save(self) -> None:
        try:
            write_tournament(self.folder / BRACKET, self.tournament)
            self.saved = True
        except RingsideError as error:
            self.saved = False
            self._warn(f"You can play on, but the tournament is not being saved. {error}")
            return
        for entered in range(len(self.tournament.results)):
            with suppress(RingsideError):
                shelf.delete(self._match_file(entered))

    def at_risk(self) -> str:
        """Having tried once more to save."""
        if not self.saved:
            self.save()
        if self.saved and not (self.session and self.session.at_risk()):
            return ""
        return "This tournament could not be saved, so leaving loses what is new in it."

    def delete(self) -> None:
        """Files that were set aside as damaged stay."""
        with suppress(RingsideError, OSError):
            for path in (self.folder / BRACKET, *self.folder.glob("match-*.json")):
                shelf.delete(path)
            self.folder.rmdir()

    def _match_file(self, results: int | None = None) -> Path:
        number = 1 + (len(self.tournament.results) if results is None else results)
        return self.folder / f"match-{number}.json"

    def _read_match(self, path: Path) -> MayhemTable:
        table, (game, bots) = read_save(path, STORAGE), self.tournament.next_match()
        if (game_of(table).players, table.bots) != (game.players, bots):
            raise RingsideError("this is not the bout that the bracket has next", path, "damaged")
        return table


def latest(warn: Warn) -> tuple[Cup | None, list[str]]:
    """The newest unfinished tournament or else the newest, and what would not open."""
    cups, faults = [], []
    for path in _brackets():
        try:
            cups.append(Cup(path.parent, read_tournament(path), warn))
        except RingsideError as error:
            faults.append(shelf.keep(path, error))
    return max(cups, key=lambda cup: (not cup.over, cup.folder), default=None), faults


def _brackets() -> list[Path]:
    try:
        return sorted(saves_folder().glob(f"{FOLDERS}-*/{BRACKET}"))
    except OSError:
        return []  # the first save will say what is wrong with the folder
