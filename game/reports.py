"""Reports of errors that Ringside did not expect. They stay on this computer."""

import platform
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from tempfile import gettempdir

from rules.core.errors import RingsideError
from rules.core.storage.folders import data_folder
from rules.core.storage.guarded_files import numbered, write_new

LIBRARIES = ("ringside", "pygame-ce", "msgspec", "numpy", "cadquery", "reportlab")

_written: dict[object, Path] = {}


def write_report(error: BaseException, doing: Sequence[str] = ()) -> Path | None:
    """Writes a report, once for each error. If no disk will take it, it goes to stderr."""
    steps = tuple((each.f_code, line) for each, line in traceback.walk_tb(error.__traceback__))
    fault = type(error), steps, data_folder()
    if fault in _written and _written[fault].exists():
        return _written[fault]
    text = _text(error, doing)
    with suppress(RingsideError):
        _written[fault] = _write(data_folder() / "reports", text)
        return _written[fault]
    with suppress(RingsideError, OSError):  # this may be on another disk
        _written[fault] = _write(Path(gettempdir()), text)
        return _written[fault]
    print(text, file=sys.stderr)
    return None


def reported(error: BaseException, *doing: str) -> str:
    """Write a report, and give the cause for a message, with where the report is."""
    path = write_report(error, doing)
    where = f"a report is in {path}" if path else "a report could not be saved"
    return f"something went wrong inside Ringside ({type(error).__name__}); {where}"


def _write(folder: Path, text: str) -> Path:
    names = numbered(f"ringside-error-{datetime.now():%Y%m%d-%H%M%S}")
    data = text.encode(errors="backslashreplace")
    _, file = write_new(names, lambda n: folder / f"{n.replace(' ', '-')}.txt", lambda _: data)
    return file.path


def _text(error: BaseException, doing: Sequence[str]) -> str:
    lines = [
        "Ringside met an error that it did not expect.",
        "This report has been sent nowhere. Pass it on to whoever looks after Ringside.",
        "",
        f"When: {datetime.now():%Y-%m-%d %H:%M:%S}",
        f"Command: {' '.join(sys.argv[1:]) or '(none)'}",
        *doing,
        f"System: {platform.platform()}, Python {platform.python_version()}",
        f"Versions: {', '.join(map(_version_of, LIBRARIES))}",
        "",
        "".join(traceback.format_exception(error)),
    ]
    return "\n".join(lines)


def _version_of(name: str) -> str:
    try:
        return f"{name} {version(name)}"
    except PackageNotFoundError:
        return f"{name} (not installed)"
