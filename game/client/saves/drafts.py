"""Writes unsaved work to a draft, so that closing the window, or a crash, loses nothing."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.client.window.save_queue import SaveQueue
from rules.core.errors import RingsideError
from rules.core.storage.drafts import DraftFile, abandoned_drafts

T = TypeVar("T")

Encode = Callable[[], bytes]


class DraftSaver:
    """Keeps one screen's draft up to date. `what` names the work in a warning."""

    def __init__(
        self,
        file: DraftFile,
        queue: SaveQueue,
        warn: Callable[[str], object],
        what: str = "Unsaved work",
    ) -> None:
        self._file, self._queue, self._warn, self._what = file, queue, warn, what
        self._encode: Encode | None = None
        self._failed = False

    def recover(self, read: Callable[[Path], T], noun: str) -> T | None:
        """Take over the latest abandoned draft that opens, and return what `read` makes of it."""
        for path in abandoned_drafts(self._file.path.parent):
            try:
                work = read(path)
                if self._file.take_over(path):
                    return work
            except RingsideError as error:
                self._warn(f"An unfinished {noun} would not open, and is left as it is. {error}")
        return None

    def write(self, encode: Encode | None) -> None:
        """Write what `encode` returns, or with None delete the draft, on the queue's thread."""
        self._encode, file = encode, self._file
        job = (lambda: file.write(encode())) if encode else file.discard
        self._queue.write(file, job, self._written)

    def flush(self) -> bool:
        """Wait for the last write, and retry it if it failed. False if work would still be lost."""
        self._queue.finish()
        if self._failed:
            self.write(self._encode)
            self._queue.finish()
        return not (self._failed and self._encode)

    def close(self) -> None:
        """Leave the draft, if there is one, for the next window."""
        self.flush()
        self._file.release()

    def _written(self, error: RingsideError | None) -> None:
        self._failed = error is not None
        if error and self._encode:
            self._warn(f"{self._what} will be lost if the window closes. {error}")
