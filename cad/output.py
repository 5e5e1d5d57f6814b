"""Writing generated files: all of them or none, and never over a user's own work.

The cache keeps a fingerprint of each file that Ringside makes. A file that still matches one may
be replaced freely; any other needs `force`.
"""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from shutil import rmtree
from tempfile import TemporaryDirectory

from cad.fingerprints import fingerprint
from cad.interrupts import uninterrupted
from rules.core.errors import RingsideError
from rules.core.storage.files import file_errors, make_folder
from rules.core.storage.folders import cache_folder

_SCRATCH = ".ringside-"
_ABANDONED = 3600  # seconds


def check_targets(folder: Path, names: Iterable[str], force: bool = False) -> None:
    """Raise any error that `staged` would, without writing anything."""
    with ExitStack() as undo:
        _prepare(folder, [folder / name for name in names], force, undo)


@contextmanager
def staged(folder: Path, names: Iterable[str], force: bool = False) -> Iterator[Path]:
    """Gives a scratch folder to write these files in, and moves them to `folder` if all goes well.

    Anything that would stop the move is found first, before the caller's long work.
    """
    targets = {name: folder / name for name in names}
    with ExitStack() as undo:
        _prepare(folder, [*targets.values()], force, undo)
        _clear_abandoned(folder)
        with file_errors(folder, "write in this folder"):
            scratch = Path(undo.enter_context(TemporaryDirectory(dir=folder, prefix=_SCRATCH)))
            for name in targets:
                (scratch / name).parent.mkdir(parents=True, exist_ok=True)
            yield scratch
        for name, path in targets.items():
            _check_replaceable(path, force)  # the user may have saved one in the meantime
            _remember(scratch / name)
        with uninterrupted():
            for name, path in targets.items():
                with file_errors(path, "write"):
                    (scratch / name).replace(path)


def discard(paths: Iterable[Path]) -> None:
    """Remove those of these files that Ringside made and nobody has changed."""
    for path in paths:
        with suppress(OSError):
            if not path.is_symlink() and path.is_file() and _record(path).exists():
                path.unlink()


def _prepare(folder: Path, paths: list[Path], force: bool, undo: ExitStack) -> None:
    for parent in sorted({folder, *(path.parent for path in paths)}):
        _make_writable(parent, undo)
    for path in paths:
        _check_replaceable(path, force)


def _clear_abandoned(folder: Path) -> None:
    """Remove the scratch folders of runs that were killed."""
    with suppress(OSError):
        for scratch in folder.glob(f"{_SCRATCH}*"):
            if time.time() - scratch.stat().st_mtime > _ABANDONED:
                rmtree(scratch)


def _make_writable(folder: Path, undo: ExitStack) -> None:
    """Folders made here are taken away again if nothing is put in them."""
    for new in reversed([folder, *folder.parents]):
        if not os.path.lexists(new):
            undo.callback(_remove_if_empty, new)
    make_folder(folder)
    with file_errors(folder, "write in this folder"):
        TemporaryDirectory(dir=folder, prefix=_SCRATCH).cleanup()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _check_replaceable(path: Path, force: bool) -> None:
    with file_errors(path, "write"):
        if path.is_symlink() or path.exists():
            if path.exists() and not path.is_file():
                raise RingsideError("a file is to go here, but this is a folder or a device", path)
            if not force and (path.is_symlink() or not _record(path).exists()):
                raise RingsideError(
                    "already exists, and may hold your own work; add --force to replace it", path
                )


def _record(path: Path) -> Path:
    return cache_folder() / "made" / fingerprint(path)


def _remember(path: Path) -> None:
    # With no cache, the only cost is that a rerun asks for --force.
    with suppress(OSError):
        record = _record(path)
        record.parent.mkdir(parents=True, exist_ok=True)
        record.touch()
