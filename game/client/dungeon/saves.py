"""Saved adventures, as a kind of save. Their screens are imported late, to keep the title quick."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game.client.dialogs.list_picker import RowContent
from game.client.dungeon.extras import DungeonExtras
from game.client.dungeon.play.session import DelveSession, adventure_files
from game.client.dungeon.saved_party import save_survivors
from game.client.pictures.figures import draw_portrait
from game.client.saves.kinds import Paint, SaveKind
from game.client.ui.draw.canvas import STAGE
from game.client.window.app import App
from game.client.window.scene import Scene
from rules.core.errors import RingsideError
from rules.core.phrases import counted, listed
from rules.core.storage.saves import read_save
from rules.dungeon.saves.endings import note_found
from rules.dungeon.saves.storage import DungeonStorage

CLOSER = 2  # steps of zoom, so that the figures can be told apart in a small picture


def adventure_saves(extras: DungeonExtras) -> SaveKind[DelveSession]:
    read = partial(read_save, storage=DungeonStorage(extras.rules))
    return SaveKind(
        game=extras.name,
        files=adventure_files(extras.rules),
        read=read,
        summarise=_summarise,
        open=partial(_open, extras),
        picture=lambda app, path: _picture(app, read(path)),
        finish=_finish,
        on_title=True,
    )


def _summarise(app: App, session: DelveSession) -> RowContent:
    view = session.game.world_view(session.state)
    rooms = counted(sum(area > 0 for area in view.world.visited), "room")
    stage = "in a fight" if view.world.fight else "" if view.mapless else f"{rooms} seen"
    if not view.world.begun:
        stage = "about to set out"
    return RowContent(
        view.setup.adventure.name,
        stage.capitalize() or "Between fights",
        [partial(draw_portrait, app, hero.kind, hero.look) for hero in view.heroes()],
        listed([hero.name for hero in view.heroes()]),
    )


def _open(extras: DungeonExtras, app: App, path: Path) -> Scene:
    from game.client.dungeon.adventure_scene import resume

    return resume(app, extras, path)


def _picture(app: App, session: DelveSession) -> Paint:
    """A painter of the dungeon as the players know it."""
    from game.client.dungeon.board import Board

    game = session.game
    board, view = Board(app, game.setup, quiet=True), game.world_view(game.view(session.state, 0))
    board.show(view.world)
    board.zoom(CLOSER)
    board.look_at(view[view.world.leader].at)
    board.update(60)
    return lambda canvas: board.draw(canvas, STAGE)


def _finish(path: Path, session: DelveSession) -> bool:
    """If the adventure is over, save its party."""
    if session.over:
        save_survivors(path, session)
        with suppress(RingsideError):  # the ending's own screen says what is wrong
            note_found(session.game.world_view(session.state))
    return session.over
