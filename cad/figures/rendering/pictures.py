"""How a figure is posed for the camera: its portrait and its four sprites."""

import numpy as np
from PIL import Image

from cad.figures.drawings.toys.toy import facing_of
from cad.figures.look import Look
from cad.figures.rendering.camera import Model, View, view_turn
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


def model_of(look: Look) -> Model:
    return Model(sculpt(look), palette(look["colour"], look["accent"], look["trim"]))


def _extent(model: Model, yaw: float, pitch: float) -> tuple[float, float, float, float]:
    """Left, right, bottom and top, from the centre of the feet."""
    x, _, z = view_turn(yaw, pitch) @ model.corners.T
    return float(x.min()), float(x.max()), float(z.min()), float(z.max())


def pictures_of(look: Look) -> list[Image.Image]:
    """The portrait, then the sprites, of which a prop has one."""
    model = model_of(look)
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
