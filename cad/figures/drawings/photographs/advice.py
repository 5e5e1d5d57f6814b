"""What to say of a picture with nothing to cut out, and how to know one."""

import numpy as np
from PIL import Image

from cad.figures.drawings import filters, masks
from cad.figures.drawings.masks import Floats, Mask
from rules.core.errors import RingsideError

_TIPS = "lay the page flat in good light, and hold the camera straight above it"
TOO_DARK = f"this picture is too dark to see a drawing in; {_TIPS}"
NO_PAPER = f"this does not look like a drawing on paper; {_TIPS}, close enough to see little else"
BLANK = f"there is no drawing to be seen here; go over faint lines with a dark pen, {_TIPS}"
BLURRED = f"this picture is too blurred to cut out; {_TIPS}, quite still"


def check_light(picture: Image.Image) -> None:
    if np.percentile(np.asarray(picture.reduce(4)).max(2), 90) < 40:
        raise RingsideError(TOO_DARK)


def check_figure(shape: Mask, ink: Mask, darkness: Floats, paper: Mask) -> None:
    """Refuses what is only a speck, a printed word, a smudge, or a part of some scene."""
    if not shape.any():
        raise RingsideError(BLANK)
    window = masks.window_of(shape, margin=40)
    narrow, long = np.sqrt(12 * np.linalg.eigvalsh(np.cov(np.nonzero(shape), bias=True)).clip(0))
    if long < 60 or narrow < (45 if long < 300 else 20):
        raise RingsideError(BLANK)
    around = (masks.grown(shape, 40) & ~masks.grown(shape, 4))[window]
    if around.any() and (ink | ~paper)[window][around].mean() > 0.25:
        raise RingsideError(NO_PAPER)
    if sharpness(darkness[window], (shape & ink)[window]) < 0.16:
        raise RingsideError(BLURRED)


def sharpness(darkness: Floats, marks: Mask) -> float:
    """How much of their darkness these marks gain within two pixels, where they are sharpest."""
    steps = filters.highest(darkness, 1) - filters.lowest(darkness, 1)
    return float(np.percentile(steps[marks], 95) / np.percentile(darkness[marks], 95))
