"""Where the parts of the editor are."""

from pygame import FRect

BAR = FRect(10, 8, 1260, 46)
TOOLS = FRect(10, 62, 172, 650)
MAP = FRect(190, 62, 774, 604)
HINT = FRect(190, 672, 620, 40)
ZOOM = FRect(816, 672, 148, 40)
PANEL = FRect(972, 62, 298, 452)
HEADING = FRect(PANEL.x + 14, PANEL.y + 8, PANEL.w - 28, 36)
BODY = FRect(PANEL.x + 12, PANEL.y + 50, PANEL.w - 24, PANEL.h - 62)
PROBLEMS = FRect(972, 522, 298, 190)
