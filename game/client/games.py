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
from game.client.mayhem.setup.lineup import Lineup
from game.client.mayhem.title_page import MayhemTitlePage
from game.client.saves.kinds import SaveKind
from game.client.title_page import TitlePage
from game.client.ui.draw.canvas import Canvas
from game.client.window.app import App
from game.client.window.scene import Scene
from game.client.window.settings import expect_hero
from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.dungeon.kind_files.library import all_kinds_or_shipped
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.model.state import Piece
from rules.games import GAMES, MAYHEM
from rules.mayhem.monster import Monster

if TYPE_CHECKING:
    from game.client.lab.scene import Lab


@dataclass(frozen=True)
class GameScreens:
    title_page: Callable[[App], TitlePage]
    save_kinds: Sequence[SaveKind[Any]]
    open_lab: Callable[[App], "Lab[Any]"]
    open_editor: Callable[[App], object]
    backdrop: Callable[[Canvas], None]  # behind its monsters in the bestiary
    play_with: Callable[[App, Any], object]  # given a saved monster or hero
    hero_maker: OpenHeroMaker | None = None


def _dungeon_screens(extras: DungeonExtras) -> GameScreens:
    return GameScreens(
        partial(DungeonTitlePage, extras=extras),
        (adventure_saves(extras), *extras.save_kinds),
        partial(open_dungeon_lab, rules=extras.rules),
        partial(open_editor, game=extras.name),
        draw_wall,
        partial(_delve_with, extras),
        extras.maker,
    )


def play_with(app: App, game: str, name: str) -> None:
    """Play with one that the user has, over whatever is showing. Raises RingsideError."""
    library = GAMES[game].library
    found = [each for each in (*library.saved().monsters, *library.shipped()) if each.name == name]
    if not found:
        raise RingsideError("its file has gone", name)
    SCREENS[game].play_with(app, found[0])


def _wrestle_with(app: App, monster: Monster) -> None:
    rivals = Dice(f"rivals of {monster.name} {app.seed}").shuffled(GAMES[MAYHEM].library.shipped())
    app.push(lineup := Lineup.against_the_computer(app, [monster, *rivals]))
    lineup.start()


def _delve_with(extras: DungeonExtras, app: App, kind: Kind) -> None:
    from game.client.dungeon.adventure_scene import new_party_setup
    from game.client.dungeon.try_out import fight_in_arena

    if kind.role == "hero":
        expect_hero(app.settings, extras.name, kind.name)
        app.push(new_party_setup(app, extras))
    else:
        fight_in_arena(app, extras.name, kind, all_kinds_or_shipped(extras.rules)[0])


def _patrol_hero_maker(
    app: App, kinds: Kinds, made: Callable[[Kind], object], hero: Kind | None = None
) -> Scene:
    from game.client.patrol.maker.scene import HeroMaker

    return HeroMaker(app, kinds, made, hero)


def _quest_hero_maker(
    app: App, kinds: Kinds, made: Callable[[Kind], object], hero: Kind | None = None
) -> Scene:
    from game.client.heroquest.maker.scene import hero_maker

    return hero_maker(app, kinds, made, hero)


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
        maker=_patrol_hero_maker,
        town=_town,
        town_calls=_call_to_the_inn,
    ),
    _extras(
        "heroquest",
        ("bard", "ranger", "scholar"),
        ("bandit", "queen"),
        screens=(ExtraScreen("Narrator’s table", "diamond", open_table),),
        maker=_quest_hero_maker,
        save_kinds=(NARRATORS_TABLES,),
    ),
)

DUNGEON_EXTRAS = {extras.name: extras for extras in _DUNGEONS}
SCREENS = {
    MAYHEM: GameScreens(
        MayhemTitlePage,
        (MATCHES, TOURNAMENTS),
        open_mayhem_lab,
        open_editor,
        draw_backstage,
        _wrestle_with,
    ),
    **{name: _dungeon_screens(extras) for name, extras in DUNGEON_EXTRAS.items()},
}
SAVE_KINDS = [kind for screens in SCREENS.values() for kind in screens.save_kinds]
