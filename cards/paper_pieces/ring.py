"""The ring from above, one unit to the tile, with its middle at the origin."""

from assets.theme import CANVAS, DUSK, GOLD, INK, MUTED, PAPER, SEAT_COLOURS, WHITE, mix
from cards.drawing import icons
from cards.drawing.pen import Box, Pen
from rules.mayhem import ring
from rules.mayhem.ring import tile_centre

APRON = 0.3
_ROPES = (0.07, 0.15, 0.23)


def draw_ring(pen: Pen) -> None:
    half = ring.SIZE / 2
    mat = Box(-half, -half, ring.SIZE, ring.SIZE)
    pen.box(mat.inset(-APRON), mix(SEAT_COLOURS[2], WHITE, 0.72), 0.12)
    for tile in ring.TILES:
        x, y = tile_centre(tile)
        pen.box(Box(x - 0.5, y - 0.5, 1, 1), PAPER if tile % 2 else mix(CANVAS, PAPER, 0.45))
        pen.frame(Box(x - 0.5, y - 0.5, 1, 1), 0.016, MUTED)
    pen.frame(mat, 0.03)
    with pen.at(*tile_centre(ring.DIAMOND), 0.88):
        pen.shape(icons.DIAMOND, GOLD, edge=0.025)
        icons.sign(pen, icons.DIAMOND, 0, 0, 0.72, mix(GOLD, WHITE, 0.55))
    for out in _ROPES:
        pen.frame(mat.inset(-out), 0.04, DUSK)
        pen.frame(mat.inset(-out), 0.024, WHITE)
    for corner, colour in zip(ring.CORNERS, SEAT_COLOURS, strict=True):
        x, y = (way * (half + _ROPES[1]) for way in tile_centre(corner))
        for radius, fill in ((0.145, INK), (0.13, colour), (0.06, mix(colour, WHITE, 0.6))):
            pen.oval(x, y, radius, radius, fill)
