"""The drawings and models that users have made into bodies. A `[look]` names one by its `file`.

Each is named by its hash and never changes, so a save, a draft or a party need hold only the name,
and a stranger's look can name no other file. One is never deleted, as any save may still show it.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from rules.core.errors import RingsideError, quoted
from rules.core.storage.files import read_bytes, write_file
from rules.core.storage.folders import data_folder

FILE_KEY = "file"
FOLDER = "bodies"  # in Ringside's own folder, and beside a file that is written anywhere else
MAX_BODY_BYTES = 20_000_000
_NAME = re.compile(r"[0-9a-f]{16}\.[a-z0-9]{3}")

_on_trial: dict[str, bytes] = {}


def body_of(look: Mapping[str, str]) -> str:
    """The name of the look's drawing or model, or "" if it has none."""
    return next((word.casefold() for key, word in look.items() if key.casefold() == FILE_KEY), "")


def name_for(data: bytes, suffix: str) -> str:
    return sha256(data).hexdigest()[:16] + suffix


def body_path(name: str) -> Path:
    if not _NAME.fullmatch(name):
        advice = "make a body with `ringside monster new --drawing` or `--model`"
        raise RingsideError(f"{quoted(name)} is no name that Ringside gave; {advice}")
    return data_folder() / FOLDER / name


def keep_body(data: bytes, suffix: str) -> str:
    """Puts it in Ringside's own folder, and returns its name."""
    name = name_for(data, suffix)
    if name not in _on_trial:
        _put(body_path(name), data)
    return name


@contextmanager
def on_trial(data: bytes, suffix: str) -> Iterator[None]:
    """Inside, this body can be kept and read, but it never reaches the disk. For previews."""
    _on_trial[name := name_for(data, suffix)] = data
    try:
        yield
    finally:
        del _on_trial[name]


def check_body(name: str) -> None:
    if name not in _on_trial and not body_path(name).is_file():
        advice = f'bring the folder "{FOLDER}" along with this file, or send monsters with Share'
        raise RingsideError(f"its drawing or model, {name}, is missing; {advice}")


def read_body(name: str) -> bytes:
    check_body(name)
    return _on_trial.get(name) or _read(body_path(name))


def copy_bodies(looks: Iterable[Mapping[str, str]], folder: Path) -> None:
    """For a file that is written in this folder, so that the folder can go to another computer."""
    if not folder.resolve().is_relative_to(data_folder().resolve()):
        for name in set(map(body_of, looks)) - {""}:
            _put(folder / FOLDER / name, read_body(name))


def adopt_body(look: Mapping[str, str], folder: Path | None) -> None:
    """For a file that is read from this folder: keeps the body that `copy_bodies` left there."""
    name = body_of(look)
    if folder and _NAME.fullmatch(name) and (beside := folder / FOLDER / name).is_file():
        _put(body_path(name), _read(beside))


def _read(path: Path) -> bytes:
    data = read_bytes(path, MAX_BODY_BYTES)
    if name_for(data, path.suffix) != path.name:
        advice = "to make a body of it, use `ringside monster new --drawing` or `--model`"
        raise RingsideError(f"this file is damaged, or has been changed; {advice}", path)
    return data


def _put(path: Path, data: bytes) -> None:
    if not path.is_file() or read_bytes(path, MAX_BODY_BYTES) != data:
        write_file(path, data)
