"""Telling what sort of map a file holds, and saying so when it is one that cannot be used."""

import json
import re
from contextlib import suppress
from pathlib import Path

from rules.core.errors import RingsideError, located
from rules.core.storage.files import file_errors, read_text
from rules.dungeon.importing.donjon import is_donjon, read_donjon
from rules.dungeon.importing.foreign_map import ForeignMap
from rules.dungeon.importing.watabou import read_watabou

SUFFIXES = ".json", ".txt", ".tsv"
OTHER_MAPS = ".json", ".dd2vtt", ".df2vtt", ".uvtt", ".tmx"
_WANTED = "Ringside imports the JSON of Watabou’s One Page Dungeon, and donjon’s TSV"
_START = 4_096  # bytes, which tell what most files are, however large
_PICTURE, _VTT = "a picture", "a Universal VTT map, which has walls but no squares of floor"
# Other sorts of file, by a pattern near their start.
_SORTS = {
    rb"\A(\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP)": _PICTURE,
    rb"\A%PDF": "a PDF",
    rb"\APK\x03\x04": "a zip file, or a workbook or a map that is packed as one",
    rb"\A[^\"]*<svg|<!DOCTYPE svg|\A<\?xml[^>]*>\s*<svg": "an SVG picture",
    rb"(?i)<!DOCTYPE html|<html": "a web page",
    rb"<map [^>]*tilewidth": "a Tiled map",
    rb'"(pixels_per_grid|line_of_sight)"\s*:': _VTT,
    rb'"FeatureCollection"': "a map of a town or a land, in GeoJSON",
    rb"(?m)^map *= *(\"{3}|'{3})": "a Ringside adventure already; use `ringside dungeon add`",
}
# And by the keys of their JSON.
_JSON_SORTS = {
    ("line_of_sight",): _VTT,
    ("cells", "rooms"): "donjon’s JSON; download the same dungeon as TSV",
    ("tilewidth", "layers"): "a Tiled map",
    ("walls", "grid"): "a Foundry scene",
    ("floors", "exit"): "a house from Watabou’s Dwellings",
    ("definitions", "state"): "a Ringside save",
}


def is_foreign_map(path: Path) -> bool:
    """Whether a file means to be Watabou's or donjon's, even if it is damaged."""
    if path.suffix.lower() in (*SUFFIXES, ".csv"):
        with suppress(RingsideError):
            return '"rects"' in (text := read_text(path)) or is_donjon(text)
    return False


def read_map(path: Path, notices: list[str]) -> ForeignMap:
    """It goes by what the file holds, and not by its name. Raises RingsideError."""
    with file_errors(path, "read"), path.open("rb") as file:
        start = file.read(_START)
    if b'"rects"' not in start:
        for pattern, sort in _SORTS.items():
            if re.search(pattern, start):
                raise _other_sort(sort).at(path)
    text = read_text(path, notices)
    with located(path):
        if text.lstrip().startswith(("{", "[")):
            return _from_json(text)
        if is_donjon(text):
            return read_donjon(text)
        raise _other_sort("text, but not a map" if text.strip() else "empty")


def _from_json(text: str) -> ForeignMap:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"this JSON is damaged or cut short: {error.msg.lower()}"
        raise RingsideError(cause, f"line {error.lineno}, column {error.colno}") from error
    except (ValueError, RecursionError) as error:
        raise RingsideError("this JSON is damaged") from error
    keys = set(data) if isinstance(data, dict) else set()
    if "rects" in keys:
        return read_watabou(data)
    sorts = (sort for needed, sort in _JSON_SORTS.items() if keys.issuperset(needed))
    raise _other_sort(next(sorts, "JSON, but not a dungeon’s map"))


def _other_sort(sort: str) -> RingsideError:
    return RingsideError(f"this is {sort}. {_WANTED}")
