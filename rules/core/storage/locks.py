"""Locks between windows. The operating system releases each one when its process ends."""

import errno
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

FOLDER_LOCK = ".ringside.lock"
WAIT_SECONDS = 5.0


class Lock:
    """A lock on an empty file, which is deleted when the lock is closed."""

    def __init__(self, path: Path) -> None:
        from filelock import FileLock  # late, to keep `--help` quick

        self._path, self._taken = path, False
        # A soft lock would outlive a crash.
        self._lock = FileLock(path, thread_local=False, fallback_to_soft=False)

    @property
    def held(self) -> bool:
        return self._lock.is_locked

    def take(self, seconds: float = 0) -> bool:
        """False if someone else has it. Where nothing can be locked it is True, but not `held`."""
        try:
            if not self.held and self._path.parent.is_dir():  # filelock would make the folder
                self._lock.acquire(seconds, poll_interval=0.005)
        except TimeoutError:
            return False
        except OSError:
            pass
        self._taken = True
        return True

    def close(self) -> None:
        # Deleted while still held, so that nobody else can have locked it. Windows refuses
        # that, and there filelock deletes it.
        if self._taken:
            with suppress(OSError):
                self._path.unlink()
        self._taken = False
        self._lock.release()


@contextmanager
def locked(folder: Path, wait: bool = True) -> Iterator[bool]:
    """Lock a folder, and yield whether that worked: some drives have no locks."""
    with closing(Lock(folder / FOLDER_LOCK)) as lock:
        if not lock.take(WAIT_SECONDS if wait else 0) and wait:
            raise OSError(errno.EBUSY, "another window is stuck while saving here")
        yield lock.held
