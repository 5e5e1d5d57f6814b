"""How a figure is posed for the camera: its portrait and its four sprites."""

import numpy as np
from PIL import Image

from cad.figures.art import SPRITE_ANCHOR
from cad.figures.camera import Model, View, view_turn
from cad.figures.colours import palette
from cad.figures.look import Look
from cad.figures.sculptor import sculpt

PORTRAIT_PIXELS = 512
SPRITE_PIXELS = 256
SPRITE_SPAN = 52.0  # the same for all that fit, so that a halfling is smaller than a brute
SPRITE_PITCH = 20
# North, east, south, west. Side views keep a little of the face.
SPRITE_YAWS = (180, 62, 0, -62)
BORDER = 0.02


def model_of(look: Look) -> Model:
    return Model(sculpt(look), palette(look["colour"], look["accent"], look["trim"]))


def _extent(model: Model, yaw: float, pitch: float) -> tuple[float, float, float, float]:
    """Left, right, bottom and top, from the centre of the feet."""
    x, _, z = view_turn(yaw, pitch) @ model.corners.T
    return float(x.min()), float(x.max()), float(z.min()), float(z.max())


def portrait(model: Model, pixels: int = PORTRAIT_PIXELS, yaw: float = 24) -> Image.Image:
    pitch = 9
    left, right, bottom, top = _extent(model, yaw, pitch)
    span = max(right - left, top - bottom) / (1 - 2 * BORDER)
    anchor = 0.5 - (left + right) / 2 / span, 0.5 + (bottom + top) / 2 / span
    return model.picture(View(yaw, pitch, pixels, span, anchor, max(1, pixels / 170)))


def sprites(model: Model) -> list[Image.Image]:
    across, down = SPRITE_ANCHOR
    room = np.array([-across, 1 - across, down - 1, down])
    room -= BORDER * np.sign(room)
    needs = max((_extent(model, yaw, SPRITE_PITCH) / room).max() for yaw in SPRITE_YAWS)
    span = max(SPRITE_SPAN, float(needs))
    return [
        model.picture(View(yaw, SPRITE_PITCH, SPRITE_PIXELS, span, SPRITE_ANCHOR, 2.5))
        for yaw in SPRITE_YAWS
    ]
