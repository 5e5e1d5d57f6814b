"""Print kits: all the plastic and paper for a game, some monsters or an adventure, in one folder.

`game.games.plan` turns an `Order` into a `Kit`, quickly and with no CAD. `quote` lists that with
its hours and grams, and `build` makes it.
"""

from game.kits.building import build, check_folder, picture
from game.kits.kit import Group, Kit, Order
from game.kits.listing import Listing, quote

__all__ = ["Group", "Kit", "Listing", "Order", "build", "check_folder", "picture", "quote"]
