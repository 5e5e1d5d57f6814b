"""What the file dialog reads from the disk. A worker does it, since a drive can be slow."""

import os
import string
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

import platformdirs

from rules.core.storage.files import file_errors

PICTURES = (
    *(".jpg", ".jpeg", ".png", ".heic", ".heif", ".avif"),
    *(".webp", ".gif", ".bmp", ".tif", ".tiff"),
)
MOST_SHOWN = 3000
MOST_NEWEST = 120
MOST_SEARCHED = 40  # of the folders inside each usual place


class Place(NamedTuple):
    """A folder to start from."""

    label: str
    icon: str
    path: Path


class Entry(NamedTuple):
    path: Path
    is_folder: bool
    changed: float


class Listing(NamedTuple):
    entries: list[Entry]
    left_out: int = 0  # older files, past `MOST_SHOWN`


def usual_places() -> list[Place]:
    """Where new files arrive, and last the home folder."""
    places = [
        Place("Pictures", "camera", platformdirs.user_pictures_path()),
        Place("Downloads", "down", platformdirs.user_downloads_path()),
        Place("Desktop", "folder", platformdirs.user_desktop_path()),
        Place("Documents", "page", platformdirs.user_documents_path()),
    ]
    home = Path.home()
    there = [place for place in places if place.path != home and os.path.isdir(place.path)]  # noqa: PTH112
    return [*there, Place("Home", "house", home)]


def list_folder(folder: Path, suffixes: Sequence[str]) -> Listing:
    """Its folders by name, and then its files with these suffixes, newest first."""
    with file_errors(folder, "open"):
        entries = list(_entries(folder, suffixes))
    files = _newest_first([entry for entry in entries if not entry.is_folder])
    folders = sorted((e for e in entries if e.is_folder), key=lambda e: e.path.name.casefold())
    return Listing(folders + files[:MOST_SHOWN], max(0, len(files) - MOST_SHOWN))


def list_newest(suffixes: Sequence[str]) -> Listing:
    """The newest files in the usual places, or one folder down, as in Pictures/Camera Roll."""
    *places, home = usual_places()
    found = _readable(home.path, suffixes)
    for place in places:
        entries = _readable(place.path, suffixes)
        found += entries
        for inner in islice((e for e in _newest_first(entries) if e.is_folder), MOST_SEARCHED):
            found += _readable(inner.path, suffixes)
    return Listing(_newest_first([e for e in set(found) if not e.is_folder])[:MOST_NEWEST])


def list_drives() -> Listing:
    """The disks, memory cards and sticks."""
    if sys.platform == "win32":
        roots = [Path(f"{letter}:\\") for letter in string.ascii_uppercase]
    else:
        mounts = "Volumes/*", "media/*", "media/*/*", "run/media/*/*", "mnt/*"
        roots = [Path("/"), *(path for each in mounts for path in sorted(Path("/").glob(each)))]
    drives = (root for root in roots if os.path.ismount(root) and os.access(root, os.R_OK))
    return Listing([Entry(drive, True, 0) for drive in drives])


def thumbnail(path: Path, side: int) -> tuple[bytes, tuple[int, int]]:
    """A picture's RGBA and size, at most `side` pixels each way."""
    from cad.own_pictures import read_picture

    picture = read_picture(path, side)
    return picture.tobytes(), picture.size


def typed_path(text: str, folder: Path) -> Path:
    """A path as it is typed or pasted: perhaps in quotes, a file: address, or inside `folder`."""
    text = text.strip().strip("\"'")
    if text.startswith("file:"):
        with suppress(ValueError, OSError):
            text = url2pathname(urlsplit(text).path)
    return Path(os.path.normpath(folder / os.path.expanduser(text)))  # noqa: PTH111


def _entries(folder: Path, suffixes: Sequence[str]) -> Iterator[Entry]:
    with os.scandir(folder) as found:
        for each in found:
            with suppress(OSError):  # a broken link, or a file that has just gone
                wanted = each.name.lower().endswith(tuple(suffixes)) and each.is_file()
                if not each.name.startswith(".") and (wanted or each.is_dir()):
                    yield Entry(Path(each.path), not wanted, each.stat().st_mtime)


def _readable(folder: Path, suffixes: Sequence[str]) -> list[Entry]:
    try:
        return list(_entries(folder, suffixes))
    except OSError:
        return []


def _newest_first(entries: list[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (entry.changed, entry.path), reverse=True)
