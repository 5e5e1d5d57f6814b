"""The format of the studio's drafts."""

from pathlib import Path

import msgspec

from game.client.studio.sheet import Sheet
from rules.core.storage.folders import data_folder
from rules.core.storage.saves import as_json, read_json

FORMAT = 1


class Draft(msgspec.Struct):
    format: int
    png: bytes  # the drawing, as a body is stored
    faces: str = ""  # if the user has said which way it looks
    name: str = ""
    on_paper: bool | None = None  # if it is left out, it is guessed from the drawing


def drafts_folder() -> Path:
    return data_folder() / "lab" / "drawings"


def draft_json(sheet: Sheet, faces: str, name: str) -> bytes:
    return as_json(Draft(FORMAT, sheet.cutout().png(), faces, name, sheet.on_paper))


def read_draft(path: Path) -> Draft:
    return read_json(path, Draft, FORMAT)
