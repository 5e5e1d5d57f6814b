"""A tournament on disk: a folder with its bracket, and a save for the current match.

A match's file is numbered by how many results came before it. So after a kill at any point, the
file with the bracket's own count is either still in play or a result to enter, and no other counts.
"""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game.client.mayhem.session import MayhemSession
from game.client.saves.autosave import Autosave
from game.client.saves.files import SaveFiles
from game.client.window.app import App
from rules.core.errors import MissingFileError, RingsideError
from rules.core.session import Session
from rules.core.storage.files import delete_file
from rules.core.storage.saves import damage_reported, read_save, set_aside_if_damaged
from rules.mayhem.storage import STORAGE
from rules.mayhem.tournament import Tournament, read_tournament, tournament_json

BRACKET = "bracket.json"
TOURNAMENT_FILES = SaveFiles("tournament", f"saves/tournament-*/{BRACKET}")


def _match_name(results: int) -> str:
    return f"match-{results + 1}.json"


class SavedTournament:
    """A tournament that is being played, with the current match. It saves every change."""

    def __init__(self, app: App, tournament: Tournament, autosave: Autosave) -> None:
        self._app, self.tournament, self._autosave = app, tournament, autosave
        self.session: MayhemSession | None = None  # of the next bout, if it has begun
        self.blocked = ""  # why the next bout's file cannot be used, or replaced

    @classmethod
    def begin(cls, app: App, tournament: Tournament) -> "SavedTournament":
        cup = cls(app, tournament, Autosave(app, TOURNAMENT_FILES))
        cup.save()
        return cup

    @classmethod
    def resume(cls, app: App, bracket: Path) -> "SavedTournament":
        autosave = Autosave(app, TOURNAMENT_FILES, bracket)
        return cls(app, autosave.read(read_tournament, BRACKET), autosave)

    @property
    def folder(self) -> Path:
        return self._autosave.place

    @property
    def saved(self) -> bool:
        return self._autosave.saved

    @property
    def over(self) -> bool:
        return self.tournament.champion() is not None

    @property
    def _match_file(self) -> str:
        return _match_name(len(self.tournament.results))

    def catch_up(self) -> list[str]:
        """Load the current match, and enter its result if it is over. Returns any faults."""
        if self._autosave.changed_elsewhere():
            self._reopen()
        self.blocked = ""
        while not self.over:
            if self.session is None:
                try:
                    self.session = self._autosave.read(self._read_match, self._match_file)
                except MissingFileError:
                    return []
                except RingsideError as error:
                    return [self._cannot_open(error)]
                self._autosave.attach(self.session, STORAGE, self._match_file)
            if not (outcome := self.session.game.outcome(self.session.state)):
                break
            self.tournament, self.session = self.tournament.after(outcome), None
            self.save()
        return []

    def draw_lots(self) -> None:
        self.tournament, self.session = self.tournament.after_lots(), None
        self.save()

    def _reopen(self) -> None:
        """Read what another window has saved since. If that does not open, save this one anew."""
        try:
            stored = self.resume(self._app, self.folder / BRACKET)
        except RingsideError:
            self._autosave.move_at_next_write()
            self.save()
        else:
            self.tournament, self._autosave = stored.tournament, stored._autosave
            self.session = None

    def _cannot_open(self, error: RingsideError) -> str:
        path = self.folder / self._match_file
        fault = set_aside_if_damaged(path, error)
        self.blocked = fault if path.exists() else ""
        return self.blocked or f"{fault} The bout starts again."

    def next_session(self, seed: int) -> MayhemSession:
        if self.session is None:
            game, bots = self.tournament.next_match()
            self.session = Session.begin(game, seed)
            self.session.bots = bots
            self._autosave.attach(self.session, STORAGE, self._match_file)
            self.session.save()
        return self.session

    def save(self) -> None:
        """Save, and wait for the disk, since the bracket shows at once whether it is saved."""
        entered = len(self.tournament.results)
        self._autosave.write(partial(tournament_json, self.tournament), BRACKET)
        if entered:
            self._autosave.delete(_match_name(entered - 1))
        if not self._autosave.at_risk():
            for earlier in range(entered - 1):  # a kill may have left one
                with suppress(RingsideError):
                    delete_file(self.folder / _match_name(earlier))

    def at_risk(self) -> str:
        return self._autosave.at_risk()

    def delete(self) -> None:
        """Delete its folder, unless another window has played on in it."""
        if not self._autosave.changed_elsewhere():
            with suppress(RingsideError):
                TOURNAMENT_FILES.delete(self.folder / BRACKET)

    def _read_match(self, path: Path) -> MayhemSession:
        session, (game, bots) = read_save(path, STORAGE), self.tournament.next_match()
        if (session.game.players, session.bots) != (game.players, bots):
            with damage_reported(path):
                raise RingsideError("this is not the bout that the bracket has next")
        return session


def next_match_path(bracket: Path) -> Path:
    """The save of the current match. Between bouts there is no such file."""
    return bracket.with_name(_match_name(len(read_tournament(bracket).results)))


def latest(app: App) -> tuple[SavedTournament | None, list[str]]:
    """The unfinished tournament last played, or else the last, and what would not open."""
    app.save_queue.finish()
    cups, faults = TOURNAMENT_FILES.read_all(partial(SavedTournament.resume, app))
    return min(cups, key=lambda cup: cup.over, default=None), faults
