"""Where things go on the match screen, above and below the ring."""

from pygame import FRect

from game.client.mayhem.ring.camera import Camera

CAMERA = Camera((640, 368), 141)

TOP = FRect(320, 10, 640, 34)
TURN = FRect(694, 10, 266, 34)
BANNER = FRect(320, 52, 640, 66)
ADVICE = FRect(BANNER.x + 12, BANNER.bottom - 27, BANNER.w - 24, 22)

UNDO = FRect(320, 650, 122, 60)
BAR = FRect(452, 650, 376, 60)  # for a question's buttons
MAIN_BUTTON = BAR.inflate(-116, 0)
ASIDE = FRect(838, 650, 122, 60)  # for Skip, or the moves that are left
