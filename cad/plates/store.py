"""The cache of built files. Each task has a folder, which appears only once it is complete."""

import json
import os
import pickle
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from io import BytesIO
from pathlib import Path
from shutil import rmtree
from tempfile import TemporaryDirectory
from typing import TypeVar

from assets import ASSETS
from cad.fingerprints import fingerprint
from rules.core.errors import RingsideError
from rules.core.storage.files import file_errors
from rules.core.storage.folders import cache_folder

MAX_BYTES = 500_000_000
_IN_USE = 3600  # seconds for which another run may still want a folder
_CONTENTS = "contents.json"

T = TypeVar("T")


class StoreError(RingsideError):
    """A store's disk is full or read-only."""


@dataclass(frozen=True)
class Task:
    doing: str
    key: str  # the same key must mean the same files
    work: Callable[[Path], object]  # writes in the folder that it is given; it must pickle


@dataclass(frozen=True)
class Store:
    root: Path

    def folder(self, key: str) -> Path:
        return self.root / key

    def has(self, key: str) -> bool:
        """Whether the task's files are as it wrote them. A cleaner or a crash may spoil some."""
        folder = self.folder(key)
        with suppress(OSError):
            os.utime(folder)
        try:
            return (folder / _CONTENTS).read_bytes() == _checksums(folder)
        except OSError:
            return False

    def do(self, task: Task) -> None:
        try:
            self.root.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=self.root) as scratch:
                draft = Path(scratch, "draft")
                draft.mkdir()
                task.work(draft)
                (draft / _CONTENTS).write_bytes(_checksums(draft))
                if not self.has(task.key):  # another run may have been quicker
                    rmtree(self.folder(task.key), ignore_errors=True)
                    draft.rename(self.folder(task.key))
        except OSError as error:
            cause = error.strerror or str(error)
            raise StoreError(f"cannot write: {cause.lower()}", self.root) from error

    def prune(self, most: int = MAX_BYTES) -> None:
        """Deletes the least recently used folders, down to `most` bytes."""
        total = 0
        with suppress(OSError):
            used = {folder: folder.stat().st_mtime for folder in self.root.iterdir()}
            for folder in sorted(used, key=used.__getitem__, reverse=True):
                total += sum(file.stat().st_size for file in folder.rglob("*"))
                if total > most and time.time() - used[folder] > _IN_USE:
                    rmtree(folder)


def cache_store() -> Store:
    return Store(cache_folder() / "built")


def with_store(work: Callable[[Store], T]) -> T:
    """Does the work in the cache or, if that cannot take it, again in a temporary folder."""
    with suppress(StoreError):
        return work(cache_store())
    with file_errors(cache_store().root, "write"):
        scratch = TemporaryDirectory()
    with scratch:
        return work(Store(Path(scratch.name)))


def _checksums(folder: Path) -> bytes:
    files = sorted(file for file in folder.iterdir() if file.name != _CONTENTS)
    return json.dumps({file.name: fingerprint(file) for file in files}).encode()


class _Describer(pickle.Pickler):
    def persistent_id(self, value: object) -> object:
        """A file that is named, such as a monster's picture, counts with its date and size."""
        if isinstance(value, Path) and value.is_file():
            return f"{value.resolve()} {value.stat().st_mtime_ns} {value.stat().st_size}"
        if isinstance(value, frozenset | set):
            return sorted(map(key_of, value))
        return None


def key_of(*inputs: object) -> str:
    """A cache key for these values: a hash of their pickle."""
    description = BytesIO()
    describer = _Describer(description)
    describer.fast = True  # so that equal things read the same, shared or not
    describer.dump(inputs)
    return blake2b(description.getvalue(), digest_size=12).hexdigest()


def source_hash(*packages: str) -> str:
    """A hash that changes whenever the code or the data of these packages does."""
    digest = blake2b(digest_size=12)
    for package in packages:
        for folder, folders, names in os.walk(ASSETS.parent / package):
            folders.sort()
            for name in sorted(names):
                if name.endswith((".py", ".toml")):
                    found = Path(folder, name).stat()
                    digest.update(f"{name} {found.st_mtime_ns} {found.st_size}".encode())
    return digest.hexdigest()
