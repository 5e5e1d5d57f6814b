"""The format of the hero maker's drafts."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from rules.core.errors import located
from rules.core.storage.folders import data_folder
from rules.core.storage.saves import as_json, read_json
from rules.dungeon.model.kinds import Kind
from rules.patrol.campaign.heroes import HeroDraft, draft_of, kind_of

FORMAT = 1


class _Stored(msgspec.Struct):
    format: int
    name: str
    flavor: str
    look: dict[str, str]
    traits: dict[str, Any]  # as in a hero's file, except that they need not be legal yet
    file: str | None  # of the hero who is being changed


def drafts_folder() -> Path:
    return data_folder() / "hero-maker"


def draft_json(draft: HeroDraft, file: Path | None) -> bytes:
    hero, source = kind_of(draft), str(file) if file else None
    return as_json(_Stored(FORMAT, hero.name, hero.flavor, hero.look, hero.traits, source))


def read_draft(path: Path) -> tuple[HeroDraft, Path | None]:
    stored = read_json(path, _Stored, FORMAT)
    with located(path):
        draft = draft_of(Kind(stored.name, "hero", stored.flavor, stored.look, (), stored.traits))
    skills = tuple(sorted(draft.skills, key=lambda skill: -skill.size))
    return replace(draft, skills=skills), Path(stored.file) if stored.file else None
