"""Each game's screens. A game is registered for the window here and nowhere else.

A game's own screens are imported when they are opened, to keep the title quick.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from game.client.dungeon.extras import DungeonExtras, ExtraScreen, OpenHeroMaker
from game.client.dungeon.saved_party import SavedParty
from game.client.dungeon.saves import adventure_saves
from game.client.dungeon.stonework import draw_wall
from game.client.dungeon.title_page import DungeonTitlePage
from game.client.editor import open_editor
from game.client.heroquest.saves import NARRATORS_TABLES, open_table
from game.client.lab import open_dungeon_lab, open_mayhem_lab
from game.client.mayhem.ring.hall import draw_backstage
from game.client.mayhem.saves import MATCHES, TOURNAMENTS
from game.client.mayhem.title_page import MayhemTitlePage
from game.client.saves.kinds import SaveKind
from game.client.title_page import TitlePage
from game.client.ui.draw.canvas import Canvas
from game.client.window.app import App
from game.client.window.scene import Scene
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.model.state import Piece
from rules.games import MAYHEM

if TYPE_CHECKING:
    from game.client.lab.scene import Lab


@dataclass(frozen=True)
class GameScreens:
    title_page: Callable[[App], TitlePage]
    save_kinds: Sequence[SaveKind[Any]]
    open_lab: Callable[[App], "Lab[Any]"]
    open_editor: Callable[[App], object]
    backdrop: Callable[[Canvas], None]  # behind its monsters in the bestiary
    hero_maker: OpenHeroMaker | None = None


def _dungeon_screens(extras: DungeonExtras) -> GameScreens:
    return GameScreens(
        partial(DungeonTitlePage, extras=extras),
        (adventure_saves(extras), *extras.save_kinds),
        partial(open_dungeon_lab, rules=extras.rules),
        partial(open_editor, game=extras.name),
        draw_wall,
        extras.maker,
    )


def _hero_maker(
    app: App, kinds: Kinds, made: Callable[[Kind], object], hero: Kind | None = None
) -> Scene:
    from game.client.patrol.maker.scene import HeroMaker

    return HeroMaker(app, kinds, made, hero)


def _town(app: App, kinds: Kinds, party: SavedParty, changed: Callable[[], object]) -> Scene:
    from game.client.patrol.town import Town

    return Town(app, kinds, party, changed)


def _call_to_the_inn(heroes: Sequence[Piece[Any]]) -> str:
    from game.client.patrol.town import call_to_the_inn

    return call_to_the_inn(heroes)


_extras = partial(DungeonExtras, open_editor=open_editor)
_DUNGEONS = (
    _extras("heroes", ("warrior", "elf", "magician"), ("lizard-man", "big-boss")),
    _extras("polyhedragon", ("wizard", "barbarian", "thief"), ("jelly-cube", "dragon")),
    _extras(
        "patrol",
        ("witch", "halfling", "knight"),
        ("goblin", "troll"),
        maker=_hero_maker,
        town=_town,
        town_calls=_call_to_the_inn,
    ),
    _extras(
        "heroquest",
        ("bard", "ranger", "scholar"),
        ("bandit", "queen"),
        screens=(ExtraScreen("Narrator’s table", "diamond", open_table),),
        save_kinds=(NARRATORS_TABLES,),
    ),
)

DUNGEON_EXTRAS = {extras.name: extras for extras in _DUNGEONS}
SCREENS = {
    MAYHEM: GameScreens(
        MayhemTitlePage, (MATCHES, TOURNAMENTS), open_mayhem_lab, open_editor, draw_backstage
    ),
    **{name: _dungeon_screens(extras) for name, extras in DUNGEON_EXTRAS.items()},
}
SAVE_KINDS = [kind for screens in SCREENS.values() for kind in screens.save_kinds]
