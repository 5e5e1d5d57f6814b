"""How a figure is posed for the camera: its portrait and its four sprites."""

from math import ceil, radians, sin

import numpy as np
from PIL import Image

from cad.figures.drawings.toys.toy import facing_of
from cad.figures.footprint import MARGIN
from cad.figures.look import Look
from cad.figures.rendering.camera import PITCH, Model, View, view_turn
from cad.figures.sculpting.library import SQUARE, Prop
from cad.figures.sculptor import sculpt
from cad.figures.vocabulary.colours import palette

PORTRAIT_PIXELS = 512
PORTRAIT_YAW = 24
SPRITE_PIXELS = 256
SPRITE_SPAN = 52.0  # the same for all that fit, so that a halfling is smaller than a brute
SPRITE_PITCH = 20
# North, east, south, west. Side views keep a little of the face.
SPRITE_YAWS = (180, 62, 0, -62)
# A drawing turns less, as all of its face is on one side. By the way that it looks: the yaw of its
# portrait, those of its sprites, and the sprite that is mirrored to keep its face toward us.
DRAWN = {
    "front": (14, (180, 48, 0, -48), None),
    "right": (-12, (122, -12, -58, -12), 3),
    "left": (12, (-122, 12, 58, 12), 1),
}
PROP_YAW = 16
FLAT_PITCH = 62
BORDER = 0.02
SQUARE_PIXELS = 160
FURNITURE_PORTRAIT_PIXELS = 256
# The map shows its floor from straight above and its figures from the front. Furniture is between:
# the deeper it is, the higher the camera, and the picture is then stretched down its squares.
SHALLOW_PITCH, DEEP_PITCH, LYING_PITCH = 33, 48, 66
LIGHT_PITCH = 10  # lights that rose with the camera would leave its front in the dark
HIDDEN_DEPTH = 0.4  # of a square, which a standing thing's own height makes up for


def model_of(look: Look) -> Model:
    cell = 0.3 + 0.1 * sum(look.squares) / 2 if look.squares else PITCH
    return Model(sculpt(look), palette(look["colour"], look["accent"], look["trim"]), cell)


def _extent(model: Model, yaw: float, pitch: float) -> tuple[float, float, float, float]:
    """Left, right, bottom and top, from the centre of the feet."""
    x, _, z = view_turn(yaw, pitch) @ model.corners.T
    return float(x.min()), float(x.max()), float(z.min()), float(z.max())


def pictures_of(look: Look) -> list[Image.Image]:
    """The portrait, then the sprites, of which a prop has one."""
    model = model_of(look)
    if look.prop and look.squares:
        pitch = FLAT_PITCH - 10 if look.flat else 26
        first = portrait(model, FURNITURE_PORTRAIT_PIXELS, PORTRAIT_YAW, pitch)
        return [first, furniture_sprite(model, look.prop)]
    if look.prop:
        yaw, pitch = PROP_YAW, FLAT_PITCH - 10 if look.flat else SPRITE_PITCH
        first = portrait(model, yaw=yaw, pitch=pitch)
    elif faces := facing_of(look.words()):
        first = portrait(model, yaw=DRAWN[faces][0])
    else:
        first = portrait(model, yaw=PORTRAIT_YAW + look.turn)
    return [first, *map(model.picture, sprite_views(model, look))]


def portrait(
    model: Model, pixels: int = PORTRAIT_PIXELS, yaw: float = PORTRAIT_YAW, pitch: float = 9
) -> Image.Image:
    left, right, bottom, top = _extent(model, yaw, pitch)
    span = max(right - left, top - bottom) / (1 - 2 * BORDER)
    anchor = 0.5 - (left + right) / 2 / span, 0.5 + (bottom + top) / 2 / span
    return model.picture(View(yaw, pitch, pixels, span, anchor, max(1, pixels / 170)))


def furniture_sprite(model: Model, prop: Prop) -> Image.Image:
    """From the south, with its squares where `sprite_box` expects them."""
    assert prop.squares
    wide, deep = prop.squares
    if prop.stands == "flat":
        pitch, shown = LYING_PITCH, float(deep)
    elif deep == 1 or prop.stands == "tall":
        pitch, shown = SHALLOW_PITCH, deep * sin(radians(SHALLOW_PITCH))
    else:
        pitch, shown = DEEP_PITCH, deep - HIDDEN_DEPTH
    stretch = shown / deep / sin(radians(pitch))
    # In squares, before stretching: from the middle of its floor to the picture's foot and head.
    south = (deep - shown) * (0.65 if prop.stands == "wall" else 0.2)
    below = (MARGIN + south + shown / 2) / stretch
    above = _extent(model, 0, pitch)[3] / SQUARE + 0.04
    width, height = (
        round((wide + 2 * MARGIN) * SQUARE_PIXELS),
        ceil((above + below) * SQUARE_PIXELS),
    )
    side = max(width, height)
    anchor = width / 2 / side, (height - below * SQUARE_PIXELS) / side
    span = side / SQUARE_PIXELS * SQUARE
    picture = model.picture(View(0, pitch, side, span, anchor, 2.5, light_pitch=LIGHT_PITCH))
    return picture.crop((0, 0, width, height)).resize((width, round(height * stretch)))


def sprite_views(model: Model, look: Look) -> list[View]:
    yaws: tuple[float, ...] = SPRITE_YAWS
    pitch, mirrored = FLAT_PITCH if look.flat else SPRITE_PITCH, None
    if look.prop:
        yaws = (0 if look.flat else PROP_YAW,)
    elif faces := facing_of(look.words()):
        _, yaws, mirrored = DRAWN[faces]
    across, down = look.anchor
    room = np.array([-across, 1 - across, down - 1, down])
    room -= BORDER * np.sign(room)
    needs = max((_extent(model, yaw, pitch) / room).max() for yaw in yaws)
    span = max(SPRITE_SPAN, float(needs))
    return [
        View(yaw, pitch, SPRITE_PIXELS, span, look.anchor, 2.5, index == mirrored)
        for index, yaw in enumerate(yaws)
    ]
