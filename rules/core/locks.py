"""Taking turns with other windows. The system holds each lock, so it ends with its process."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event

PAUSE = 0.005  # seconds
PATIENCE = 1000  # pauses

if sys.platform == "win32":
    import msvcrt
    from hashlib import sha256
    from tempfile import gettempdir

    def _open_folder(folder: Path) -> int:
        """Windows cannot lock a folder, so an empty file out of sight stands for it."""
        name = sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()[:16]
        return os.open(Path(gettempdir(), f"ringside-{name}.lock"), os.O_RDWR | os.O_CREAT)

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _open_folder(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def pause() -> None:
    Event().wait(PAUSE)


def take(descriptor: int) -> bool:
    """Lock an open file until it is closed. False if it is held; OSError if it cannot be locked."""
    try:
        _lock(descriptor)
    except (BlockingIOError, PermissionError):
        return False
    return True


@contextmanager
def locked(folder: Path, wait: bool = True) -> Iterator[bool]:
    """Have a folder to oneself, and be told whether that came about: some drives have no locks."""
    descriptor, held = None, False
    try:
        for pauses in range(PATIENCE + 1):
            try:
                descriptor = _open_folder(folder) if descriptor is None else descriptor
                held = take(descriptor)
            except OSError:
                break
            if held or not wait:
                break
            if pauses == PATIENCE:
                raise OSError(errno.EBUSY, "another window is stuck while saving here")
            pause()
        yield held
    finally:
        if descriptor is not None:
            with suppress(OSError):
                os.close(descriptor)
