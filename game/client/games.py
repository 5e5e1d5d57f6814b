"""The games on the title's shelf. The window's side of a game is registered here."""

from typing import TYPE_CHECKING

from game.client.dungeon.edition import Annex, Cover, Edition
from game.client.dungeon.front import DungeonFront
from game.client.front import Front
from game.client.mayhem.front import MayhemFront
from rules.games import DUNGEON_GAMES

if TYPE_CHECKING:
    from game.client.app import App


COVERS = {
    "heroes": Cover("#e8791c", ("warrior", "elf", "magician"), ("lizard-man", "big-boss")),
    "polyhedragon": Cover("#8a4fe0", ("wizard", "barbarian", "thief"), ("jelly-cube", "dragon")),
    "patrol": Cover("#2f9e57", ("halfling", "dwarf", "witch"), ("goblin", "troll")),
    "heroquest": Cover("#1596b8", ("bard", "ranger", "scholar"), ("bandit", "queen")),
}
ANNEXES: dict[str, tuple[Annex, ...]] = {}


def fronts(app: "App") -> list[Front]:
    editions = [
        Edition(rules, COVERS[name], ANNEXES.get(name, ())) for name, rules in DUNGEON_GAMES.items()
    ]
    return [MayhemFront(app), *(DungeonFront(app, edition) for edition in editions)]
