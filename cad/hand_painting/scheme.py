"""A figure's painting scheme, as it is kept in a folder. Light to import."""

from dataclasses import dataclass
from pathlib import Path

from msgspec import json

SIDES = ("front", "back")
_COATS = "coats.json"


@dataclass(frozen=True)
class Coat:
    name: str  # of the paint
    colour: str
    goes_on: list[str]
    side: str  # that shows it best
    spot: tuple[float, float]  # where it is in that side's picture, from 0 to 1 across and down


def picture_in(folder: Path, side: str) -> Path:
    return folder / f"{side}.png"


def write_coats(folder: Path, coats: list[Coat]) -> None:
    (folder / _COATS).write_bytes(json.encode(coats))


def read_coats(folder: Path) -> list[Coat]:
    """In the order to paint them."""
    return json.decode((folder / _COATS).read_bytes(), type=list[Coat])
