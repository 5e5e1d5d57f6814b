"""Writes that never destroy what another window has written.

A window overwrites a file only if it still holds the bytes that the window last saw. It compares
and writes under the folder's lock, so no other window can write in between.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from rules.core.errors import ChangedError
from rules.core.storage.files import as_bytes, file_errors, make_folder, replace_file
from rules.core.storage.locks import locked
from rules.core.text import MAX_NAME

MAX_COMPARED_BYTES = 50_000_000


class GuardedFile:
    """A file and the bytes last seen in it. `GuardedFile(path)` expects no file to exist yet."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.seen: bytes | None = None

    @classmethod
    def at(cls, path: Path) -> "GuardedFile":
        """The file as it is now. Call this before reading it, so that no change is missed."""
        file = cls(path)
        with suppress(OSError):  # reading it will say what is wrong
            file.seen = _contents(path)
        return file

    @property
    def changed(self) -> bool:
        with file_errors(self.path, "read"):
            return _contents(self.path) != self.seen

    def write(self, data: bytes | str, along_with: Iterable["GuardedFile"] = ()) -> None:
        """Raises ChangedError if it has been made, changed or deleted by anyone else.

        The same goes for `along_with`: files of the same folder on which this one depends.
        """
        make_folder(self.path.parent)
        with file_errors(self.path, "write"), locked(self.path.parent) as has_lock:
            for file in (self, *along_with):
                file._check()
            replace_file(self.path, data, has_lock)
            self.seen = as_bytes(data)

    def delete(self) -> None:
        """Raises ChangedError, and deletes nothing, if anyone else has changed it."""
        with file_errors(self.path, "delete"), locked(self.path.parent):
            if os.path.lexists(self.path):
                self._check()
                self.path.unlink()
            self.seen = None

    def _check(self) -> None:
        if _contents(self.path) != self.seen:
            raise ChangedError("it has been changed in another window", self.path)


def _contents(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(MAX_COMPARED_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None


def numbered(name: str, longest: int = MAX_NAME) -> Iterator[str]:
    """`Gus`, `Gus 2`, `Gus 3` and so on, cut to fit."""
    yield name
    for number in count(2):
        yield f"{name[: longest - 1 - len(str(number))].rstrip()} {number}"


def write_new(
    names: Iterable[str], path_for: Callable[[str], Path], data_for: Callable[[str], bytes | str]
) -> tuple[str, GuardedFile]:
    """Write under the first of these names that has no file yet. Returns the name and file."""
    for name in names:
        file = GuardedFile(path_for(name))
        if not os.path.lexists(file.path):
            with suppress(ChangedError):
                file.write(data_for(name))
                return name, file
    raise ChangedError("every name for it is taken")
