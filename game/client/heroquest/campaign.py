"""The narrator's cast and the contest in progress, saved at every change."""

import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from game.client.saves.autosave import Autosave
from game.client.saves.files import SaveFiles
from game.client.window.app import App
from rules.core.errors import MissingFileError, RingsideError
from rules.core.session import PlayStyle, Session
from rules.core.storage.saves import read_save, set_aside_if_damaged
from rules.heroquest.characters.character import Character
from rules.heroquest.contest.actions import Action
from rules.heroquest.contest.game import Contest
from rules.heroquest.contest.state import Event, State
from rules.heroquest.contest.storage import STORAGE
from rules.heroquest.contest.terms import Terms
from rules.heroquest.contest.verdict import Consequence
from rules.heroquest.table import cast as casts
from rules.heroquest.table.cast import Cast, cast_file, starter_cast
from rules.heroquest.table.errands import Errand

T = TypeVar("T")
ContestSession = Session[Contest, State, Action, Event]
STYLE = PlayStyle(rolls_at_once=True, undoes_real_rolls=True)
CAST, CONTEST = "cast.json", "contest.json"
# The first table is in heroquest/ itself. Others are made when two windows both change it.
CAST_FILES = SaveFiles("story", f"heroquest/table-*/{CAST}", f"heroquest/**/{CAST}")


class Campaign:
    """The cast at `path`, or else the one last played, and its contest if one is open."""

    def __init__(self, app: App, path: Path | None = None) -> None:
        self.app = app
        self.depth = len(app.scenes)  # how many scenes lie under the narrator's table
        self.faults: list[str] = []
        self.session: ContestSession | None = None
        app.save_queue.finish()
        if path is None:
            tables, self.faults = CAST_FILES.read_all(lambda each: (each, casts.read_cast(each)))
            path = tables[0][0] if tables else cast_file()
        self._autosave = Autosave(app, CAST_FILES, path)
        self.cast = self._opened(CAST, casts.read_cast) or starter_cast()
        if self.cast.contest_open:
            if session := self._opened(CONTEST, partial(read_save, storage=STORAGE)):
                self._attach(session)
        else:
            self._autosave.read(str, CONTEST)  # one that is over may be written over
        if self.session is None:
            self.cast = replace(self.cast, contest_open=False, errand=None)
        self.real_dice = bool(self.session and self.session.real_dice)  # for the next contest too

    def _opened(self, part: str, read: Callable[[Path], T]) -> T | None:
        """Reads one of the table's files. A damaged one is set aside and noted in `faults`."""
        try:
            return self._autosave.read(read, part)
        except MissingFileError:
            return None
        except RingsideError as error:
            path = self._autosave.place / part
            if (fault := set_aside_if_damaged(path, error)) not in self.faults:
                self.faults.append(fault)
            if os.path.lexists(path):
                self._autosave.move_at_next_write()
            return None

    def _attach(self, session: ContestSession) -> None:
        self.session, session.style = session, STYLE
        self._autosave.attach(session, STORAGE, CONTEST)

    def at_risk(self) -> str:
        return self._autosave.at_risk()

    def set_cast(self, cast: Cast) -> None:
        self.cast = cast
        self._autosave.write(partial(casts.cast_json, cast), CAST)

    def update(self, name: str, character: Character | None) -> None:
        self.set_cast(casts.changed(self.cast, name, character))

    def leave(self) -> None:
        """Closes the table's screens. A contest stays open for next time."""
        self.app.pop(len(self.app.scenes) - self.depth)

    def begin(self, terms: Terms, errand: Errand | None = None) -> None:
        session: ContestSession = Session.begin(Contest(terms), next(self.app.match_seeds))
        session.real_dice = self.real_dice
        self._attach(session)
        session.save()
        self.set_cast(replace(self.cast, contest_open=True, errand=errand))

    def settle(
        self, terms: Terms, state: State, imposed: Iterable[Consequence], pardoned: bool
    ) -> None:
        self._close(casts.after_contest(self.cast, terms, state, imposed, pardoned))

    def abandon(self) -> None:
        self._close(replace(self.cast, contest_open=False, errand=None))

    def _close(self, cast: Cast) -> None:
        self.session = None
        self.set_cast(cast)
        self._autosave.delete(CONTEST)
