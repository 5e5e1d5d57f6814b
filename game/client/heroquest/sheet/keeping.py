"""Keeping a hero among the user's own, who are offered for adventures."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.client.lab.editing.document import MonsterDocument, WorkingCopy
from game.client.lab.editing.saving import MonsterSaver
from game.client.window.app import App
from game.games import TOOLS
from rules.core.errors import RingsideError
from rules.dungeon.kind_files import library
from rules.dungeon.kind_files.library import DungeonLibrary
from rules.dungeon.model.kinds import Kind
from rules.heroquest.characters.character import Character
from rules.heroquest.dungeon.hero_files import kind_of
from rules.heroquest.dungeon.ruleset import RULES


def own_heroes() -> dict[Path, Kind]:
    """By file. The party screen and the Bestiary tell of any that cannot be read."""
    with suppress(RingsideError):
        entries = DungeonLibrary(RULES).saved().entries()
        return {Path(source): kind for kind, _, source in entries if kind.role == "hero"}
    return {}


def keep(
    app: App,
    hero: Character,
    done: Callable[[Kind], object],
    original: Kind | None = None,
    file: Path | None = None,
) -> None:
    """Writes the hero's file, asking first if another would be lost. Raises RingsideError."""
    whole = TOOLS[RULES.name].with_full_look
    start = kind = whole(library.kind_from(library.kind_data(kind_of(hero)), RULES))
    if original:
        kind = replace(kind, picture=original.picture)
        with suppress(RingsideError):  # with a faulty look, its file is replaced only when asked
            start = whole(original)
    doc = MonsterDocument(WorkingCopy(kind, start, file), lambda work: None)
    MonsterSaver(app, DungeonLibrary(RULES), doc, lambda: done(doc.monster)).start()
