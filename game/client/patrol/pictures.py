"""Small pictures that the town and the hero maker share."""

from pygame import FRect

from assets.theme import GOLD, INK
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.polyhedra import draw_polyhedron
from rules.dungeon.model.kinds import Kinds
from rules.patrol.die_sizes import Size, dice

# The picture for each skill or talent. A spell has its own, and anything else gets a d20.
_SHOWN_BY = {
    "sword": "sword", "axe": "barbarian", "club": "ogre", "spear": "guard", "dagger": "thief",
    "bow": "elf", "sling": "halfling", "quilted cloth": "villager", "leather": "bandit",
    "chain mail": "fighter", "plate mail": "knight", "shield": "shield",
    "Warrior": "fighter", "Rogue": "thief", "Mage": "wizard", "health": "potion",
}  # fmt: skip


def likeness(skill: str, kinds: Kinds) -> str:
    return _SHOWN_BY.get(skill) or (skill in kinds and kinds[skill].look.get("like")) or "d20"


def draw_size(canvas: Canvas, at: Point, wide: float, size: Size, colour: str) -> None:
    """Draw the dice of a die size, each showing its highest face."""
    sides = dice(size)
    for n, each in enumerate(sides):
        x = at[0] + (n - (len(sides) - 1) / 2) * wide * 0.8
        draw_polyhedron(canvas, (x, at[1]), wide, each, each, colour)


def draw_tag(canvas: Canvas, right: Point, text: str, colour: str, coin: bool = True) -> None:
    """A number of coins, or any short word, on a pill that ends at `right`."""
    words = canvas.text_image(text, 19, colour, "Black")
    pill = FRect(0, 0, words.width / canvas.scale + 20 + 22 * coin, 28).move_to(midright=right)
    canvas.box(pill, INK, 14)
    canvas.put(words, (pill.x + 10 + 22 * coin, pill.centery), LEFT)
    if coin:
        canvas.icon("dot", (pill.x + 16, pill.centery), 19, GOLD)
        canvas.icon("star", (pill.x + 16, pill.centery), 12, "#b97d0a")
