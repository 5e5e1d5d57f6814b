"""Writes a game in play to the disk at each change, for every kind of save."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.client.saves.files import SaveFiles
from game.client.window.app import App
from rules.core.engine import S
from rules.core.errors import ChangedError, RingsideError
from rules.core.session import G, Session
from rules.core.storage.guarded_files import GuardedFile
from rules.core.storage.saves import Storage, name_in, read_save, save_json, with_name

T = TypeVar("T")
Encode = Callable[[], bytes]
AnySession = Session[Any, Any, Any, Any]


class _Step(NamedTuple):
    number: int
    part: str
    encode: Encode | None  # None deletes the part


class Autosave:
    """Writes one save, at `path` or else at a new one. Its `place` is its file or its folder.

    Steps reach the disk in the order asked, and one that fails holds back those after it. So a
    kill or a full disk leaves the game as it really stood at some moment. If another window has
    touched any part, all parts move to a new place, and the user is told.
    """

    def __init__(self, app: App, files: SaveFiles, path: Path | None = None) -> None:
        self._queue, self._warn, self._what = app.save_queue, app.notices.add, files.noun
        self._new_path, self._main = files.new_path, files.main
        place = self._place_of(path or files.new_path())
        self.saved = True  # whether the last write that has been reported worked
        self._steps: tuple[_Step, ...] = ()
        self._numbers = count(1)
        self._sessions: dict[str, AnySession] = {}  # by part
        self._told_of = place
        # The queue's thread changes these. The window does so only once the queue has finished.
        self.place = place
        self._files: dict[str, GuardedFile] = {}
        self._name = ""
        self._done = 0
        self._must_move = False

    def _place_of(self, path: Path) -> Path:
        return path.parent if self._main else path

    def read(self, reader: Callable[[Path], T], part: str = "") -> T:
        """Open a part, and note which version it was. Read `main` first."""
        self._queue.finish()
        self._files.pop(part, None)
        file = GuardedFile.at(self.place / part)
        value = reader(file.path)
        self._files[part] = file
        if part == self._main:
            self._name = name_in(file.seen or b"")
        return value

    def changed_elsewhere(self) -> bool:
        """Whether all is saved, and another window has changed something since."""
        self._queue.finish()
        with suppress(RingsideError):
            return self.saved and any(file.changed for file in self._files.values())
        return False

    def move_at_next_write(self) -> None:
        """Leave these files as they are, and save to a new place from the next write on."""
        self._queue.finish()
        self._must_move = True

    def write(self, encode: Encode, part: str = "") -> None:
        """Save a part. `encode` runs in the queue's thread, so it must use nothing that changes."""
        self._queue_step(part, encode)

    def attach(self, session: AnySession, storage: Storage[Any, Any], part: str = "") -> None:
        """Have a session save itself here, from its next move or `save`."""
        session.saver, self._sessions[part] = SessionSaver(self, storage, part), session

    def read_session(self, storage: Storage[G, S], part: str = "") -> Session[G, S, Any, Any]:
        """Open a saved session, and attach it."""
        session = self.read(partial(read_save, storage=storage), part)
        self.attach(session, storage, part)
        return session

    def delete(self, part: str = "") -> None:
        """Delete a part. A session that was attached to it saves no more."""
        if session := self._sessions.pop(part, None):
            session.saver = None
        self._queue_step(part, None)

    def at_risk(self) -> str:
        """Write everything, retrying once. Returns what leaving would lose, if anything."""
        for session in self._sessions.values():
            session.save_if_changed()
        self._queue.finish()
        if not self.saved:
            self._queue.write(self, self._catch_up, self._on_written)
            self._queue.finish()
        return "" if self.saved else f"This {self._what} could not be saved, so leaving loses it."

    def _queue_step(self, part: str, encode: Encode | None) -> None:
        steps = [step for step in self._steps if step.number > self._done]
        if steps and steps[-1].part == part:
            steps.pop()
        self._steps = (*steps, _Step(next(self._numbers), part, encode))
        self._queue.write(self, self._catch_up, self._on_written)

    def _on_written(self, error: RingsideError | None) -> None:
        self.saved = error is None
        if error:
            self._warn(f"You can play on, but the {self._what} is not being saved. {error}")
        if self.place != self._told_of:
            self._told_of = self.place
            self._warn(
                f"Another window has changed this {self._what}, so yours is now saved apart. "
                f"Nothing is lost: look in Saved games. ({self.place.name})"
            )

    # In the queue's thread

    def _catch_up(self) -> None:
        for step in self._steps:
            if step.number > self._done:
                if step.encode:
                    self._write(step.part, step.encode())
                elif file := self._files.pop(step.part, None):
                    with suppress(RingsideError):  # it no longer counts, so it may stay
                        file.delete()
                self._done = step.number

    def _write(self, part: str, data: bytes) -> None:
        if part == self._main and self._name:
            data = with_name(data, self._name)
        file = self._files.setdefault(part, GuardedFile(self.place / part))
        if not self._must_move:
            with suppress(ChangedError):
                if data != file.seen:
                    file.write(data, [each for each in self._files.values() if each is not file])
                return
        contents = {name: each.seen for name, each in self._files.items() if each.seen}
        self._move(contents | {part: data})

    def _move(self, contents: dict[str, bytes]) -> None:
        """`main` goes last, since the new place counts from the moment that it is there."""
        place, files = self._place_of(self._new_path()), dict[str, GuardedFile]()
        try:
            for part in sorted(contents, key=lambda part: part == self._main):
                files[part] = GuardedFile(place / part)
                files[part].write(contents[part])
        except RingsideError:
            with suppress(RingsideError, OSError):
                for file in files.values():
                    file.delete()
                place.rmdir()
            raise
        if self._must_move:
            self._told_of = place
        self.place, self._files, self._must_move = place, files, False


@dataclass(frozen=True)
class SessionSaver:
    """Saves a session as one part of an `Autosave`."""

    autosave: Autosave
    storage: Storage[Any, Any]
    part: str

    @property
    def saved(self) -> bool:
        return self.autosave.saved

    def save(self, session: AnySession) -> None:
        self.autosave.write(partial(save_json, session.copy(), self.storage), self.part)

    def at_risk(self) -> str:
        return self.autosave.at_risk()
