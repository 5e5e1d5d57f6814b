"""What becomes of files that are dropped on the window.

Whatever opens lies over the scene that was showing, so a game goes on afterwards where it was.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cad.figures.models.stored import SUFFIXES
from game.client.dialogs.file_listing import PICTURES
from game.client.dialogs.menu import Choice, Menu
from game.client.games import SCREENS
from game.client.sharing import receive
from game.client.window.app import App

if TYPE_CHECKING:
    from game.client.lab.workbench import Workbench


@dataclass(frozen=True)
class BodyFile:
    """A sort of file that can become a new monster's body."""

    suffixes: Sequence[str]  # in lower case, with the dot
    open: Callable[[App, str, Path], object]  # given the game that is in view


def _open_photograph(app: App, game: str, path: Path) -> None:
    from game.client.studio.scene import Studio  # late, to keep the title quick

    for above, scene in enumerate(reversed(app.scenes)):
        if isinstance(scene, Studio):
            if above:
                app.pop(above)
            scene.open_photograph(path)
            return
    _hidden_lab(app, game).draw_one(path)


def _open_model(app: App, game: str, path: Path) -> None:
    from game.client.lab.model_scene import ModelScene

    if isinstance(app.scene, ModelScene):
        app.pop()
    _hidden_lab(app, game).model_one(path)


def _hidden_lab(app: App, game: str) -> "Workbench[Any]":
    """It comes forward with the monster; until then, Back leads to what was showing."""
    lab = SCREENS[game].open_lab(app)
    app.pop()
    return lab


BODY_FILES: Sequence[BodyFile] = (
    BodyFile(PICTURES, _open_photograph),
    BodyFile(SUFFIXES, _open_model),
)


def open_files(app: App, paths: Sequence[Path]) -> None:
    bodies = {path: sort for path in paths if (sort := _sort_of(path))}
    if bodies:
        _make_a_monster(app, bodies)
    if others := [path for path in paths if path not in bodies]:
        _take_in(app, others)


def _take_in(app: App, paths: Sequence[Path]) -> None:
    """Another tool's map names no game, so the player is asked."""
    from rules.dungeon.importing.reading import is_foreign_map  # late, to keep the title quick
    from rules.games import DUNGEON_GAMES

    game = _game_in_view(app)
    if any(map(is_foreign_map, paths)):
        games = sorted(DUNGEON_GAMES.values(), key=lambda rules: rules.name != game)
        choices = [Choice(each.title, partial(receive, app, each.name, paths)) for each in games]
        app.push(Menu(app, "A map! Which game is it for?", choices))
    else:
        receive(app, game, paths)


def _sort_of(path: Path) -> BodyFile | None:
    from cad.shared_pictures import is_shared  # late, to keep the title quick

    sort = next((each for each in BODY_FILES if path.suffix.lower() in each.suffixes), None)
    return None if sort and is_shared(path) else sort


def _make_a_monster(app: App, bodies: dict[Path, BodyFile]) -> None:
    game = _game_in_view(app)
    choices = [Choice(p.name, partial(sort.open, app, game, p)) for p, sort in bodies.items()]
    if len(choices) == 1:
        choices[0].action()
    elif choices:
        app.push(Menu(app, "One monster at a time. Which?", choices))


def _game_in_view(app: App) -> str:
    """The Lab and the bestiary may show another game than the title does."""
    named = (getattr(scene, "game", None) for scene in reversed(app.scenes))
    return next((game for game in named if isinstance(game, str)), app.settings.game)
