"""The format of the Lab's drafts."""

from pathlib import Path
from typing import Any

import msgspec

from game.client.lab.editing.document import WorkingCopy
from game.client.lab.editing.monsters import M
from game.games import TOOLS
from rules.core.errors import located
from rules.core.storage.saves import as_json, read_json
from rules.core.user_files.monster_library import MonsterLibrary

FORMAT = 1


class _Draft(msgspec.Struct):
    format: int
    monster: dict[str, Any]
    start: dict[str, Any]
    file: str | None
    rolled: bool
    made: bool = False
    following: list[str] = []


def draft_json(work: WorkingCopy[M], library: MonsterLibrary[M]) -> bytes:
    file = str(work.file) if work.file else None
    monster, start = library.data(work.monster), library.data(work.start)
    following = sorted(work.following)
    return as_json(_Draft(FORMAT, monster, start, file, work.rolled, work.made, following))


def read_draft(path: Path, library: MonsterLibrary[M]) -> WorkingCopy[M]:
    draft = read_json(path, _Draft, FORMAT)
    monster, start = (library.from_data(data, path) for data in (draft.monster, draft.start))
    full = TOOLS[library.game].with_full_look
    with located(path):
        file = Path(draft.file) if draft.file else None
        following = frozenset(draft.following)
        return WorkingCopy(full(monster), full(start), file, draft.rolled, draft.made, following)
