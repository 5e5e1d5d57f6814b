"""Where a thing's sprite goes on the squares that it covers, on screen and on paper."""

from typing import NamedTuple

from cad.figures.look import Look

FIGURE_SPAN = 1.5  # the side of a hero's sprite, in squares
# Furniture's sprite passes its squares by this much to the west, east and south. It is as tall
# as it needs to be.
MARGIN = 0.375
_FEET = 0.06  # a figure stands this far south of the middle of its square


class Box(NamedTuple):
    """In squares, east and south from the north-west corner of a thing's squares."""

    left: float
    top: float
    width: float
    height: float


def sprite_box(look: Look, size: tuple[int, int], pixels: tuple[int, int]) -> Box:
    """Where to stretch any look's sprite, of so many pixels, for a thing of this size.

    What lies flat is stretched over the squares. What stands keeps its shape, as large as fits.
    """
    wide, deep = size
    if not (look.prop and look.prop.squares):
        side = FIGURE_SPAN * look.size
        width, height = (side * wide, side * deep) if look.flat else (side * min(size),) * 2
        feet = deep / 2 if look.flat else deep - (0.5 - _FEET) * min(size)
        return Box((wide - width) / 2, feet - look.anchor[1] * height, width, height)
    own_wide, own_deep = look.prop.squares
    across, down = wide / own_wide, deep / own_deep
    if not look.flat:
        across = down = min(across, down)
    span = own_wide + 2 * MARGIN
    width, height = span * across, span * pixels[1] / pixels[0] * down
    south = own_deep * down if look.prop.stands == "wall" else (deep + own_deep * down) / 2
    return Box((wide - width) / 2, south + MARGIN * down - height, width, height)
