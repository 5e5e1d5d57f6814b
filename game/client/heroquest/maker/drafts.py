"""The format of an unfinished hero."""

from pathlib import Path

from msgspec import Struct

from rules.core.storage.folders import data_folder
from rules.core.storage.saves import as_json, damage_reported, read_json
from rules.heroquest.characters.character import Character, check_character

FORMAT = 1


class _Stored(Struct):
    format: int
    hero: Character
    file: str | None  # of the hero who is being changed


def drafts_folder() -> Path:
    return data_folder() / "hero-maker" / "heroquest"


def draft_json(hero: Character, file: Path | None) -> bytes:
    return as_json(_Stored(FORMAT, hero, str(file) if file else None))


def read_draft(path: Path) -> tuple[Character, Path | None]:
    stored = read_json(path, _Stored, FORMAT)
    with damage_reported(path):
        return check_character(stored.hero), Path(stored.file) if stored.file else None
