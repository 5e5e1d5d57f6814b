"""Where things are on the dungeon's screen, in stage units."""

from pygame import FRect

MENUS = FRect(8, 8, 220, 34)
PARTY = FRect(8, 48, 220, 582)
UNDO = FRect(8, 636, 92, 76)
TRY = FRect(106, 636, 122, 76)

QUEST = FRect(236, 8, 800, 34)
MAP = FRect(236, 48, 800, 528)
CLEAR = FRect(236, 84, 800, 468)  # the part of the map below the news and above most of the dice
PROMPT = FRect(236, 580, 800, 50)
BAR = FRect(236, 636, 800, 76)

TOOLS = FRect(1044, 8, 228, 34)
MINIMAP = FRect(1044, 48, 192, 132)
ZOOM = FRect(1240, 48, 32, 132)
EXAMINE = FRect(1044, 186, 228, 274)
LOG_TAIL = FRect(1044, 466, 228, 164)
MAIN = FRect(1044, 636, 228, 76)

WIDE_BAR = BAR.union(MAIN)
STORY = BAR.union(CLEAR.move(0, 60).clip(MAP))  # as far as the story's panel may grow

# With no map.
DICE_TRAY = FRect(1044, 48, 228, 132)
CLEAR_TABLE = MAP.move_to(h=450)  # the part above the dice
FOES = EXAMINE.move_to(h=EXAMINE.h - 38)
SHEETS = EXAMINE.move_to(h=34, bottom=EXAMINE.bottom)
CLOSE_UP = EXAMINE.move_to(right=MAP.right - 6, top=MAP.y + 6)
