"""Print kits: all the plastic and paper for a game, some monsters or an adventure, in one folder.

An `Order` is planned as a `Kit`, quickly and with nothing heavy imported. `quote` lists that with
its hours and grams, and `build` makes it.
"""

from game.kits.building import build, check_folder, picture
from game.kits.games import plan
from game.kits.kit import Group, Kit, Order
from game.kits.listing import Line, Listing, quote

__all__ = [
    "Group", "Kit", "Line", "Listing", "Order", "build", "check_folder", "picture", "plan", "quote",
]  # fmt: skip
