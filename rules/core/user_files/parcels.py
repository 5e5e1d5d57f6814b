"""A parcel is a monster's or an adventure's file, packed with the bodies and pictures it names.

Those are named by their hashes, and the names are checked, so nothing in a parcel chooses a path.
"""

import zlib
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from rules.core.errors import DamagedError, RingsideError, quoted
from rules.core.storage.files import write_file
from rules.core.storage.folders import cache_folder
from rules.core.storage.saves import from_json
from rules.core.user_files.bodies import keep_body, name_for

FORMAT = 1
MAX_PARCEL_BYTES = 60_000_000  # before it is compressed
MOST_FILES = 200  # of each sort
PICTURES = "pictures"

Holds = Literal["monster", "adventure"]
_Name = Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\.[a-z0-9]{3}\Z")]
_Files = Annotated[dict[_Name, bytes], Meta(max_length=MOST_FILES)]
_TOO_LARGE = (
    f"one shared file holds at most {MAX_PARCEL_BYTES // 10**6} MB, "
    f"{MOST_FILES} bodies and {MOST_FILES} pictures"
)


class Parcel(Struct):
    format: int
    holds: Holds
    # The file itself. A monster's is followed by those of any spells or treasure that it calls for.
    files: Annotated[list[str], Meta(min_length=1, max_length=MOST_FILES)]
    bodies: _Files
    pictures: _Files  # a file names each as `pictures/NAME`


def packed(parcel: Parcel) -> bytes:
    data = msgspec.json.encode(parcel)
    most = max(map(len, (parcel.files, parcel.bodies, parcel.pictures)))
    if len(data) > MAX_PARCEL_BYTES or most > MOST_FILES:
        raise RingsideError(_TOO_LARGE)
    return zlib.compress(data)


def unpacked(data: bytes, where: Path) -> Parcel:
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(data, MAX_PARCEL_BYTES + 1)
    except zlib.error:
        text = b""
    if len(text) > MAX_PARCEL_BYTES:
        raise RingsideError(_TOO_LARGE, where)
    if not inflater.eof:
        raise DamagedError("what it holds cannot be unpacked; ask for it again", where, "damaged")
    parcel = from_json(text, where, Parcel, FORMAT)
    for name, contents in (*parcel.bodies.items(), *parcel.pictures.items()):
        if name != name_for(contents, Path(name).suffix):
            raise DamagedError(f"{quoted(name)} has been changed", where, "damaged")
    return parcel


def spread_out(parcel: Parcel) -> list[Path]:
    """Keeps its bodies, and writes the rest to the cache, where the usual readers can have it."""
    folder = cache_folder() / "received"
    for name, body in parcel.bodies.items():
        keep_body(body, Path(name).suffix)
    for name, picture in parcel.pictures.items():
        write_file(folder / PICTURES / name, picture)
    files = [folder / name_for(text.encode(), ".toml") for text in parcel.files]
    for file, text in zip(files, parcel.files, strict=True):
        write_file(file, text)
    return files
