"""Where users' own pictures are. A file names one relative to itself; in memory it is absolute.

Nothing here opens a picture, so a saved game outlives its monsters' pictures.
"""

import os
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from rules.core.errors import RingsideError, located
from rules.core.storage.files import read_bytes, slug, write_file
from rules.core.storage.folders import data_folder
from rules.core.user_files.keys import as_text

MAX_PICTURE_BYTES = 30_000_000
# A shared card is a PNG, and these are what chat programs turn one into.
SHARED_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp", ".avif")
_LONGEST_PATH = 1_000


def read_picture_path(value: object, folder: Path | None, key: str = "picture") -> str:
    """The path that a key gives, or "". It may have backslashes and quotes, as on Windows."""
    with located(key):
        written = as_text(value).strip().strip('"')
        if len(written) > _LONGEST_PATH or any(letter < " " for letter in written):
            raise RingsideError('must name a file, like "pictures/gus.png", with forward slashes')
    if not written or folder is None:
        return written
    return os.path.realpath(folder / written.replace("\\", "/"))


def outside_notices(picture: str, file: Path) -> list[str]:
    """Names a picture from outside the file's folder. A stranger's file may name a private one."""
    if not picture or _inside(picture, file.parent):
        return []
    return [f"the picture {picture} is from outside this file's folder"]


def refuse_outside(pictures: Iterable[str]) -> None:
    """Keeps the window from printing a private picture that a file from somebody else names.

    The window reads only what is in Ringside's own folders, any of which may be a link.
    """
    home = data_folder()
    for picture in filter(None, pictures):
        if not any(_inside(picture, own) for own in (home, *home.glob("*/"), *home.glob("*/*/"))):
            advice = "if it belongs on the card, put a copy beside the file, and name that"
            raise RingsideError(f"this picture is outside Ringside's folder; {advice}", picture)


def _inside(picture: str, folder: Path) -> bool:
    return Path(os.path.realpath(picture)).is_relative_to(os.path.realpath(folder))


def relative_picture(folder: Path, picture: str) -> str:
    """The picture's path as a file in this folder would write it."""
    try:
        return picture and Path(os.path.relpath(picture, os.path.realpath(folder))).as_posix()
    except ValueError:  # it is on another drive
        return picture


def copy_picture(picture: str, folder: Path) -> str:
    """Copy it into this folder, and return the path. A hash in the name prevents clashes."""
    source, folder = Path(picture), Path(os.path.realpath(folder))
    if not picture or source.is_relative_to(folder):
        return picture
    data = read_bytes(source, MAX_PICTURE_BYTES)
    name = f"{slug(source.stem)}-{sha256(data).hexdigest()[:8]}{source.suffix.lower()}"
    write_file(folder / "pictures" / name, data)
    return str(folder / "pictures" / name)
