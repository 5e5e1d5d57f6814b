"""The narrator's table, as a kind of save."""

from functools import partial
from pathlib import Path

from game.client.dialogs.list_picker import RowContent
from game.client.heroquest.campaign import CAST_FILES
from game.client.pictures.figures import draw_portrait
from game.client.saves.kinds import SaveKind
from game.client.window.app import App
from game.client.window.scene import Scene
from rules.heroquest.dungeon.ruleset import RULES
from rules.heroquest.table.cast import Cast, read_cast


def open_table(app: App, path: Path | None = None) -> Scene:
    """The table whose cast is at `path`, or else the one last played."""
    from game.client.heroquest.table import NarratorsTable  # late, to keep the title quick

    return NarratorsTable(app, path)


def _summarise(app: App, cast: Cast) -> RowContent:
    stage = f"Adventure {cast.adventure}, day {cast.day}" + ", in a contest" * cast.contest_open
    heroes = [each for each in cast.characters if each.hero] or cast.characters
    faces = [
        partial(draw_portrait, app, each.name, each.figure) for each in heroes[:4] if each.figure
    ]
    return RowContent("Narrator’s table", stage, faces, ", ".join(each.name for each in heroes))


NARRATORS_TABLES = SaveKind(
    game=RULES.name,
    files=CAST_FILES,
    read=read_cast,
    summarise=_summarise,
    open=open_table,
    delete_noun="table and its cast",
)
