"""Reading text in any common encoding, and writing files atomically."""

import os
import re
import sys
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

from rules.core.errors import MissingFileError, RingsideError, quoted
from rules.core.storage.locks import locked
from rules.core.storage.toml_slips import mended

MAX_FILE_BYTES = 5_000_000
SCRATCH = ".ringside.part"
_TRIES_ON_WINDOWS = 100

# One accented name is too little to tell legacy encodings apart, so only the commonest is offered.
_LEGACY = "cp1252"
_UNICODE = (
    "utf-8",
    "utf-8-sig",
    *(f"utf-{n}{end}" for n in (16, 32) for end in ("", "-le", "-be")),
)
_SAVE_AS_UTF8 = 'save it as UTF-8 (in a spreadsheet, as "CSV UTF-8")'
# Past these, Python cannot show a number or a table, and tomllib may take minutes.
_TOO_LONG = {
    "a number has at most 100 digits": re.compile(r"[=,][ \t\[+-]*+\d[\dxoa-fA-F_]{100}"),
    "a key has at most 100 parts": re.compile(
        r"""(?m)^[ \t\[]*+(([\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*\.[ \t]*){100}"""
    ),
}
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


class TomlError(RingsideError):
    """A file is not valid TOML. If it ends too soon, `position` is the start of its last line."""

    def __init__(self, cause: str, *where: object, position: tuple[int, int] = (1, 1)) -> None:
        super().__init__(cause, *where)
        self.position = position  # line and column


@contextmanager
def file_errors(path: Path, verb: str) -> Iterator[None]:
    """Turn an OSError into a RingsideError such as `PATH: cannot VERB: permission denied`."""
    try:
        yield
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        missing = isinstance(error, FileNotFoundError | NotADirectoryError)
        kind = MissingFileError if missing else RingsideError
        raise kind(f"cannot {verb}: {cause}", path) from error


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    with file_errors(path, "read"), path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise RingsideError(f"the file is over the limit of {limit / 1e6:g} MB", path)
    return data


def read_text(path: Path, notices: list[str] | None = None) -> str:
    """A file's text, with plain line ends and spaces. A guess at its encoding joins `notices`."""
    import chardet  # late, to keep `--help` quick

    data = read_bytes(path)
    encoding = chardet.detect(
        data.rstrip(b"\x1a"),  # the end-of-file mark of old programs
        max_bytes=MAX_FILE_BYTES,
        include_encodings=(*_UNICODE, _LEGACY),
        compat_names=False,
    )["encoding"]
    try:
        text = data.decode(encoding) if encoding else "\0"
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise RingsideError(
            f"cannot read its letters; {_SAVE_AS_UTF8}", path, f"line {line}"
        ) from error
    if "\0" in text:
        raise RingsideError("this is not a text file", path)
    if encoding == _LEGACY and notices is not None and not text.isascii():
        word = next(word for word in re.split(r'[\t\n\r ,;"]', text) if not word.isascii())
        advice = f"if {quoted(word)} is wrong, {_SAVE_AS_UTF8}"
        notices.append(f"{path}: not UTF-8, so read as Windows-1252; {advice}")
    text = re.sub(r"\r+\n|\r", "\n", text).replace("\u00a0", " ")
    return text.lstrip("\ufeff").rstrip("\x1a")


def read_toml_text(path: Path, notices: list[str] | None = None) -> str:
    return mended(read_text(path, notices))


def read_toml(path: Path, notices: list[str] | None = None) -> dict[str, Any]:
    text = read_toml_text(path, notices)
    for cause, pattern in _TOO_LONG.items():
        if found := pattern.search(text):
            line = text.count("\n", 0, found.start()) + 1
            raise TomlError(cause, path, f"line {line}", position=(line, 1))
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        # Before Python 3.14, tomllib gives the position only in its message.
        cause, _, place = str(error).removesuffix(")").partition(" (at ")
        found = re.fullmatch(r"line (\d+), column (\d+)", place)
        line, column = map(int, found.groups()) if found else (text.rstrip().count("\n") + 1, 1)
        advice = _advice(text, text.split("\n")[line - 1]) if found else ""
        if cause.startswith("Cannot overwrite") and found:
            advice = _given_twice(text.split("\n")[line - 1]) or advice
        cause = f"not valid TOML: {cause[:1].lower()}{cause[1:200]}{advice}"
        raise TomlError(cause, path, place, position=(line, column)) from error


def _given_twice(line: str) -> str:
    key = re.match(r"\s*([\w-]+)\s*=", line)
    if key and key[1].casefold() == "name":
        return '; "name" is given twice, so if this starts another monster, give each its own file'
    return f"; {quoted(key[1])} is given twice" if key else ""


def _advice(text: str, line: str) -> str:
    """The likely reason why this line is not TOML."""
    if text.startswith("{\\rtf"):
        return "; this is rich text, so save it as plain text"
    if (
        text.startswith(line)
        and "=" not in line
        and re.search(r"\w[,;\t].*[,;\t]|(?i:name)[,;\t]", line[:500])
    ):
        return "; if this is a spreadsheet, end its name in .csv"
    if line.lstrip().startswith("```"):
        return "; delete this line of backticks"
    if re.search(r"[=,\[]\s*[«»‹›]|^\s*[«»‹›]", re.sub(r'"[^"]*"', '""', line)):
        return '; put text in straight quotes ("), not in « »'
    if re.search("[“”‘’]", line) and not re.fullmatch(r'[^“”‘’"]*("[^"]*"[^“”‘’"]*)*', line):
        return '; put text in straight quotes ("), not curly ones'
    if re.search(r'\\[^"\\n]', line):
        return "; write each backslash twice"
    if re.fullmatch(r"\s*\w+\s*=\s*(?!true|false)[^\W\d].*", line):
        return '; put text in quotes, as in name = "Gus"'
    return ""


def make_folder(folder: Path) -> None:
    with file_errors(folder, "make this folder"):
        new = [each for each in (folder, *folder.parents) if not each.exists()]
        folder.mkdir(parents=True, exist_ok=True)
    for each in new:
        _sync(each.parent)


def refuse_overwrite(path: Path) -> None:
    if os.path.lexists(path):
        raise RingsideError("already exists; add --force to replace it", path)


def check_writable(path: Path) -> None:
    """Raise RingsideError if this file could not be written. It leaves nothing behind."""
    with file_errors(path, "write"):
        if path.is_dir():
            raise RingsideError("this is a folder; name a file", path)
        nearest = next(folder for folder in path.absolute().parents if folder.exists())
        TemporaryDirectory(dir=nearest, prefix=".ringside-").cleanup()


def write_file(path: Path, data: bytes | str) -> None:
    """Write the whole file or leave the old one, even if the power fails halfway.

    It replaces whatever is there. Use a `GuardedFile` if another window may change it too.
    """
    make_folder(path.parent)
    with file_errors(path, "write"), locked(path.parent, wait=False) as has_lock:
        replace_file(path, data, has_lock)


def replace_file(path: Path, data: bytes | str, has_lock: bool) -> None:
    """Write a scratch file, and rename it to `path`.

    With the folder's lock, the scratch file has a fixed name, and so replaces any that a killed
    process left.
    """
    scratch = path.with_name(SCRATCH if has_lock else f"{SCRATCH}-{os.urandom(4).hex()}")
    try:
        scratch.unlink(missing_ok=True)
        with scratch.open("xb") as file:
            file.write(as_bytes(data))
            file.flush()
            os.fsync(file.fileno())
        _replace(scratch, path)
    except BaseException:
        with suppress(OSError):
            scratch.unlink()
        raise
    _sync(path.parent)


def as_bytes(data: bytes | str) -> bytes:
    return data.encode() if isinstance(data, str) else data


def _replace(scratch: Path, path: Path) -> None:
    """Retries on Windows, which refuses while another window or a virus scanner reads the file."""
    for _ in range(_TRIES_ON_WINDOWS if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            scratch.replace(path)
            return
        Event().wait(0.005)
    scratch.replace(path)


def _sync(folder: Path) -> None:
    """Flush a folder, so that a new name survives a power cut. Windows and some drives cannot."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def delete_file(path: Path) -> None:
    with file_errors(path, "delete"):
        path.unlink(missing_ok=True)


def slug(name: str) -> str:
    """A name as a file name that every system takes: `Zoë O'Gore` gives `zoe-ogore`."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    letters = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’")
    stem = "-".join(re.findall(r"[^\W_]+", letters))[:60].strip("-") or "unnamed"
    return f"{stem}-1" if _WINDOWS_DEVICES.fullmatch(stem) else stem
