"""Unsaved work on disk. Each window has its own draft, which no other touches while it runs."""

import os
from contextlib import suppress
from io import FileIO
from pathlib import Path

from rules.core.files import delete_file, file_errors, make_folder, write_file
from rules.core.locks import locked, take


class DraftFile:
    """A locked, empty file beside a draft says that its window is still at work on it."""

    def __init__(self, folder: Path, suffix: str = ".json") -> None:
        self.path = folder / f"draft-{os.urandom(4).hex()}{suffix}"
        self._mark: FileIO | None = None

    def write(self, data: bytes | str) -> None:
        self._hold()
        write_file(self.path, data)

    def discard(self) -> None:
        if os.path.lexists(self.path):
            delete_file(self.path)
        self.release()

    def release(self) -> None:
        """Leave the draft for whoever comes next. The end of the process does as much."""
        if self._mark:
            self._mark.close()
            self._mark = None
            _clear_mark(self.path)

    def abandoned(self) -> list[Path]:
        """The drafts that no window is at work on, the latest first."""
        found = []
        with suppress(OSError):
            for path in self.path.parent.glob(f"draft-*{self.path.suffix}"):
                with suppress(OSError):
                    if path != self.path and not _in_use(path):
                        found.append((path.stat().st_mtime_ns, path))
        return [path for _, path in sorted(found, reverse=True)]

    def take_over(self, path: Path) -> bool:
        """Make an abandoned draft this window's own. False if another window got there first."""
        self._hold()
        with file_errors(path, "rename"), locked(path.parent):
            if not path.exists() or _in_use(path):
                return False
            path.replace(self.path)
        _clear_mark(path)
        return True

    def _hold(self) -> None:
        if self._mark is None:
            make_folder(self.path.parent)
            with file_errors(self.path, "write"), locked(self.path.parent):
                self._mark = FileIO(_mark_of(self.path), "a")
                with suppress(OSError):
                    take(self._mark.fileno())


def _mark_of(draft: Path) -> Path:
    return draft.with_name(f".{draft.name}.lock")


def _clear_mark(draft: Path) -> None:
    with suppress(OSError):
        _mark_of(draft).unlink()


def _in_use(draft: Path) -> bool:
    with suppress(OSError), FileIO(_mark_of(draft), "r+") as mark:
        return not take(mark.fileno())
    return False
