"""Telling whether a file's bytes have changed."""

import time
from functools import lru_cache
from hashlib import file_digest
from pathlib import Path

_SETTLED = 3  # seconds; a clock may be too coarse to show a second change within this


def fingerprint(path: Path) -> str:
    """Its SHA-256. A build asks many times, so a file that has not changed is read only once."""
    found = path.stat()
    if time.time() - max(found.st_mtime, found.st_ctime) < _SETTLED:
        return _digest(path)
    return _remembered(path, found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns)


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


@lru_cache(maxsize=8192)
def _remembered(path: Path, *state: int) -> str:
    return _digest(path)
