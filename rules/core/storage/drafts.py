"""Unsaved work on disk. Each window has its own draft, which no other touches while it runs."""

import os
from contextlib import closing, suppress
from pathlib import Path

from rules.core.storage.files import delete_file, file_errors, make_folder, write_file
from rules.core.storage.locks import Lock


class DraftFile:
    """One window's draft in a folder. It is locked for as long as the window is open."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / f"draft-{os.urandom(4).hex()}.json"
        self._lock = _lock_for(self.path)

    def write(self, data: bytes | str) -> None:
        make_folder(self.path.parent)
        self._lock.take()
        write_file(self.path, data)

    def discard(self) -> None:
        if os.path.lexists(self.path):
            delete_file(self.path)
        self.release()

    def release(self) -> None:
        """Leave the draft for the next window. The end of the process does the same."""
        self._lock.close()

    def take_over(self, path: Path) -> bool:
        """Make an abandoned draft this window's own. False if another window got there first."""
        with file_errors(path, "rename"), closing(_lock_for(path)) as theirs:
            if not theirs.take() or not path.exists():
                return False
            self._lock.take()
            path.replace(self.path)
        return True


def abandoned_drafts(folder: Path) -> list[Path]:
    """The drafts that no open window holds, the latest first."""
    found = []
    with suppress(OSError):
        for path in folder.glob("draft-*.json"):
            with suppress(OSError), closing(_lock_for(path)) as lock:
                if lock.take():
                    found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]


def _lock_for(draft: Path) -> Lock:
    return Lock(draft.with_name(f".{draft.name}.lock"))
