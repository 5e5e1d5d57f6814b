"""The games on the title's shelf. The window's side of a game is registered here.

A game's own screens are imported when they are opened, to keep the title quick.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from game.client.dungeon.company import Company
from game.client.dungeon.edition import Annex, Edition
from game.client.dungeon.front import DungeonFront
from game.client.dungeon.saves import adventure_saves
from game.client.front import Front
from game.client.heroquest.saves import NARRATORS_TABLES, open_table
from game.client.mayhem.front import MayhemFront
from game.client.mayhem.saves import MATCHES, TOURNAMENTS
from game.client.saves.kinds import SaveKind
from game.client.ui.scene import Scene
from rules.dungeon.kinds import Kind, Kinds
from rules.dungeon.state import Piece
from rules.games import DUNGEON_GAMES

if TYPE_CHECKING:
    from game.client.app import App


def _hero_maker(
    app: "App", kinds: Kinds, made: Callable[[Kind], object], hero: Kind | None = None
) -> Scene:
    from game.client.patrol.maker import HeroMaker

    return HeroMaker(app, kinds, made, hero)


def _town(app: "App", kinds: Kinds, company: Company, changed: Callable[[], object]) -> Scene:
    from game.client.patrol.town import Town

    return Town(app, kinds, company, changed)


def _call_to_the_inn(heroes: Sequence[Piece[Any]]) -> str:
    from game.client.patrol.town import call_to_the_inn

    return call_to_the_inn(heroes)


EDITIONS = (
    Edition("heroes", "#e8791c", ("warrior", "elf", "magician"), ("lizard-man", "big-boss")),
    Edition("polyhedragon", "#8a4fe0", ("wizard", "barbarian", "thief"), ("jelly-cube", "dragon")),
    Edition(
        "patrol",
        "#2f9e57",
        ("witch", "halfling", "knight"),
        ("goblin", "troll"),
        maker=_hero_maker,
        town=_town,
        town_calls=_call_to_the_inn,
    ),
    Edition(
        "heroquest",
        "#1596b8",
        ("bard", "ranger", "scholar"),
        ("bandit", "queen"),
        annexes=(Annex("Narrator’s table", "diamond", open_table),),
    ),
)

SAVE_KINDS: list[SaveKind[Any]] = [
    MATCHES,
    TOURNAMENTS,
    *map(adventure_saves, EDITIONS),
    NARRATORS_TABLES,
]


def fronts(app: "App") -> list[Front]:
    playable = (edition for edition in EDITIONS if edition.name in DUNGEON_GAMES)
    return [MayhemFront(app), *(DungeonFront(app, edition) for edition in playable)]
