"""The games on the title's shelf. The window's side of a game is registered here."""

from typing import TYPE_CHECKING

from game.client.dungeon.edition import Annex, Cover, Edition
from game.client.dungeon.front import DungeonFront
from game.client.front import Front
from game.client.mayhem.front import MayhemFront
from game.client.ui.scene import Scene
from rules.games import DUNGEON_GAMES

if TYPE_CHECKING:
    from game.client.app import App


# A game's own screens are imported when they are opened, to keep the title quick.
def _narrators_table(app: "App") -> Scene:
    from game.client.heroquest.table import NarratorsTable

    return NarratorsTable(app)


COVERS = {
    "heroes": Cover("#e8791c", ("warrior", "elf", "magician"), ("lizard-man", "big-boss")),
    "polyhedragon": Cover("#8a4fe0", ("wizard", "barbarian", "thief"), ("jelly-cube", "dragon")),
    "patrol": Cover("#2f9e57", ("halfling", "dwarf", "witch"), ("goblin", "troll")),
    "heroquest": Cover("#1596b8", ("bard", "ranger", "scholar"), ("bandit", "queen")),
}
ANNEXES = {"heroquest": (Annex("Narrator’s table", "diamond", _narrators_table),)}


def fronts(app: "App") -> list[Front]:
    editions = [
        Edition(rules, COVERS[name], ANNEXES.get(name, ())) for name, rules in DUNGEON_GAMES.items()
    ]
    return [MayhemFront(app), *(DungeonFront(app, edition) for edition in editions)]
