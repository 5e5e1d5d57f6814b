"""Pictures of a figure at just the size that the screen wants, each a square of RGBA.

They are taken in a worker, so each imports the renderer for itself.
"""

import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from cad.figures.art import art_key
from cad.figures.look import SPRITE_ANCHOR, Look
from cad.figures.vocabulary.words import choices
from rules.core.errors import RingsideError
from rules.core.storage.files import write_file
from rules.core.storage.folders import cache_folder

FRONT = 20  # degrees of turn that show a face best
FACE_SPAN = 25.0  # how much of a figure a close-up shows, in its own units


class Shot(NamedTuple):
    """A picture to take. `camera` is a function below, and `aim` its last argument.

    One that is `kept` is taken once, and after that read from the cache.
    """

    camera: Callable[[Look, int, int], bytes]
    look: Look
    pixels: int
    aim: int
    kept: bool = False

    def take(self) -> bytes:
        if not self.kept:
            return self.camera(self.look, self.pixels, self.aim)
        name = f"{art_key(self.look)}-{self.camera.__name__}-{self.pixels}-{self.aim}.z"
        path = cache_folder() / "thumbnails" / name
        with suppress(OSError, zlib.error):  # zlib has a checksum
            return zlib.decompress(path.read_bytes())
        rgba = self.camera(self.look, self.pixels, self.aim)
        with suppress(RingsideError):
            write_file(path, zlib.compress(rgba))
        return rgba


def whole(look: Look, pixels: int, yaw: int) -> bytes:
    from cad.figures.rendering.pictures import model_of, portrait

    return portrait(model_of(look), pixels, yaw + look.turn).tobytes()


def close_up(look: Look, pixels: int, above_eyes: int) -> bytes:
    from cad.figures.rendering.camera import View, view_turn
    from cad.figures.rendering.pictures import model_of
    from cad.figures.sculptor import sculpt

    # The eyes are wherever the sculpture changes when they do.
    others = [word for word in choices(look.words())["eyes"] if word != look["eyes"]]
    if not others:  # a body of the user's own
        return whole(look, pixels, FRONT)
    model = model_of(look)
    same = {stroke.box.tobytes() for stroke in model.strokes}
    strokes = sculpt(Look(tuple((look.words() | {"eyes": others[0]}).items())))
    eyes = [each.box for each in strokes if each.box.tobytes() not in same]
    if not eyes:
        return whole(look, pixels, FRONT)
    # The camera wants the whole figure in view, so the close-up is cut from a wider picture.
    view = View(FRONT, 5, 3 * pixels, 3 * FACE_SPAN, SPRITE_ANCHOR, 1.5)
    x, _, z = view_turn(view.yaw, view.pitch) @ np.concatenate(eyes).mean(axis=0)
    left = round((view.anchor[0] + x / view.span) * view.pixels - pixels / 2)
    top = round((view.anchor[1] - (z + above_eyes) / view.span) * view.pixels - pixels / 2)
    return model.picture(view).crop((left, top, left + pixels, top + pixels)).tobytes()


def sharp_sprite(look: Look, pixels: int, facing: int) -> bytes:
    """The ring's sprite at a higher resolution, for showing it large."""
    from cad.figures.rendering.pictures import model_of, sprite_views

    model = model_of(look)
    view = replace(sprite_views(model, look)[facing], pixels=pixels, line=pixels / 130)
    return model.picture(view).tobytes()
