"""What to say of a picture with nothing to cut out, and how to know one."""

import numpy as np
from PIL import Image

from cad.figures.drawings import masks
from cad.figures.drawings.masks import Floats, Mask
from cad.figures.drawings.photographs.ink import sharpness
from rules.core.errors import RingsideError

_TIPS = "lay the page flat in good light, and hold the camera straight above it"
TOO_DARK = f"this picture is too dark to see a drawing in; {_TIPS}"
NO_PAPER = f"this does not look like a drawing on paper; {_TIPS}, close enough to see little else"
BLANK = f"there is no drawing to be seen here; go over faint lines with a dark pen, {_TIPS}"
BLURRED = f"this picture is too blurred to cut out; {_TIPS}, quite still"


def check_picture(picture: Image.Image) -> None:
    if min(picture.size) < max(16, max(picture.size) / 10):
        raise RingsideError(BLANK)
    if np.percentile(np.asarray(picture.reduce(4)).max(2), 90) < 40:
        raise RingsideError(TOO_DARK)


def check_figure(shape: Mask, ink: Mask, darkness: Floats, paper: Mask, enlarged: float) -> None:
    """Refuses what is only a speck, a printed word, a smudge, or a part of some scene."""
    if not shape.any():
        raise RingsideError(BLANK)
    window = masks.window_of(shape, margin=40)
    narrow, long = np.sqrt(12 * np.linalg.eigvalsh(np.cov(np.nonzero(shape), bias=True)).clip(0))
    if long < 60 or narrow < (45 if long < 300 else 20):
        raise RingsideError(BLANK)
    near = shape[window]
    around = masks.grown(near, 40) & ~masks.grown(near, 4)
    cluttered = np.sum(around & (ink | ~paper)[window]) > 0.25 * around.sum()
    specks = masks.pieces_of(around & ink[window]).max() / max(1, around.sum())
    if cluttered or (specks > 2e-4 and masks.pieces_of(near).max() > 5):
        raise RingsideError(NO_PAPER)
    if sharpness(1 - np.exp(-darkness[window]), (shape & ink)[window]) * max(1, enlarged) < 0.18:
        raise RingsideError(BLURRED)
