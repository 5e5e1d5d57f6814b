"""The stone tiles' sizes, in millimetres. Light to import."""

from cad.dungeon.tiles import INCH

HALF = INCH / 2

# Heights. The grid is cut down to the bed of mortar, and the joints within a square less deeply,
# so a swap of filament just above the mortar leaves only the grid dark.
MORTAR = 3.8
JOINTS = 4.4
FLOOR = 5.0
FOOTING = 6.0  # a wall's, which roofs its sockets

GRID = 2.2  # the width of its lines
THICK = 7.6  # a wall
LEAF = 2.6  # a door, with its ironwork
PLANKS = 2.0

# The joint
REACH = 5.2  # of a tail
ASIDE = 5.2  # from the middle of a square's edge to its tail, and to its socket
WIDEST_POCKET = 11.0  # for a magnet, between four sockets
