"""Takes the lighting and the paper's own colour out of a page.

What is left is ink, as a density for each of red, green and blue: 0 for bare paper, and about 0.7
for ink that halves the light. Densities add up where one mark crosses another.
"""

import numpy as np
from PIL import Image

from cad.figures.drawings import filters, masks
from cad.figures.drawings.masks import Floats, Mask

_BLACK = 6  # added to every level, so that noise in the dark is not taken for ink
_STEP = 2  # the light is worked out for every second pixel
_FINE, _BROAD = 2, 6  # in those steps: half the width of a pen's line, and of a fat felt-tip's
_DEEPEST_SHADE = 0.8
_COLOURED = 0.11  # how far a crayon's tint is from the paper's, at least
_BLACK_FILL = 1.4  # no shadow is this dense
_DARK_FILL = 0.3  # and how dense a grey one is; a fainter patch is a stain or a dent


def dark_on_light(picture: Image.Image) -> Image.Image:
    """Chalk on black paper, or a drawing on a dark screen, with light and dark changed over."""
    brightness = np.asarray(picture.reduce(3)).max(2)
    darkest, ground, lines = np.percentile(brightness, (5, 75, 99.7))
    if (
        ground > 70
        or ground - darkest > 25
        or lines < 140
        or masks.shrunk(brightness > 100, 15).any()
    ):
        return picture
    levels = np.asarray(picture).astype(np.int16)
    opposite = 255 - levels.max(2, keepdims=True) - levels.min(2, keepdims=True)
    return Image.fromarray((levels + opposite).astype(np.uint8))


def ink_densities(page: Image.Image, paper: Mask) -> tuple[Floats, Floats]:
    """The densities by channel, row and column; and how dim each pixel is, from 1 up."""
    small = filters.blurred(_logs(page.reduce(_STEP)), 1)
    border = np.concatenate([small[:, 3], small[:, -4], small[..., 3], small[..., -4]], axis=1)
    ground = np.median(border, axis=1, keepdims=True)
    if ground.min() > np.log(245) and np.mean(abs(border - ground).max(0) < 0.005) > 0.85:
        # A clean scan or a picture from a screen has no shadows, so even flat grey is ink.
        return (ground[..., None] - _logs(page)) * paper, np.ones(paper.shape, np.float32)
    on_sheet = paper[::_STEP, ::_STEP]
    light = _unlined(small * on_sheet)
    outlined = masks.filled(masks.grown((light - small).mean(0) > 0.15, 1))
    fills = _fills(light[:, ::2, ::2], on_sheet[::2, ::2], outlined[::2, ::2])
    fills = masks.resized(fills, on_sheet.shape) > 0
    bare = on_sheet & ~masks.grown(fills, 2)
    bare = bare if bare.any() else on_sheet
    light = _carried_over(light, bare)
    level = light.mean(0)
    dimness = np.exp(0.8 * np.maximum(0, np.median(level[bare]) - level))
    # Closing rides on the peaks of the noise, so bare paper would come out a little dense.
    excess = np.median((light - small)[:, ::2, ::2][:, bare[::2, ::2] | ~bare[::2, ::2].any()], 1)
    light -= np.minimum(excess, 0.1)[:, None, None] * dimness
    density = np.stack([masks.resized(each, paper.shape) for each in light]) - _logs(page)
    # Yellow paper gives back so little blue that what the camera says of it is mostly noise.
    tint = np.median(light[:, ::4, ::4], axis=(1, 2))
    density *= np.minimum(1, np.exp(tint - tint.max()) / 0.55)[:, None, None]
    return density * paper, masks.resized(dimness, paper.shape)


def _unlined(logs: Floats) -> Floats:
    """Closing wipes out lines, and leaves the edge of a shadow just where it is."""
    fine, broad = filters.closed(logs, _FINE), filters.closed(logs, _BROAD)
    # The shadow of a finger is as narrow as a fat line. But it is grey, and joins a larger shadow.
    lost = broad - fine
    depth, tint = lost.mean(0), np.ptp(lost, axis=0)
    inked = masks.grown((depth > _DEEPEST_SHADE) | (tint > 0.06 + 0.5 * depth), 1)
    level = broad.mean(0)
    drained = level - _flooded(level - depth * ~inked)
    return np.asarray(broad - lost * np.clip(drained / np.maximum(depth, 1e-3), 0, 1))


def _logs(page: Image.Image) -> Floats:
    return np.log(np.stack([np.asarray(band) for band in page.split()], dtype=np.float32) + _BLACK)


def _fills(light: Floats, on_sheet: Mask, outlined: Mask) -> Mask:
    """Colouring too broad to be closed over. Unlike a shadow it has a tint, or is an island."""
    level = light.mean(0)
    depth = (_flooded(level * on_sheet) - level) * on_sheet
    dark = masks.touching(masks.pieces_of(depth > _DARK_FILL / 3), depth > _DARK_FILL)
    # The paper's tint changes across the page, and with the depth of the shade.
    down, across = np.indices(level.shape) / max(level.shape)
    causes = np.stack([np.ones_like(level), level - np.median(level), across, down], axis=-1)
    tint = np.moveaxis(light - level, 0, -1)
    plain = on_sheet & (depth < _DARK_FILL / 3)
    if not plain.any():
        return dark
    brighter = plain & (level >= np.percentile(level[plain], 85))
    off = np.linalg.norm(tint - np.median(tint[brighter], 0), axis=2)
    for slack in (1.5, 1):
        usual = plain & (off < slack * _COLOURED)
        fit = np.linalg.lstsq(causes[usual][::7], tint[usual][::7], rcond=0.01)[0]
        off = np.linalg.norm(tint - causes @ fit, axis=2)
    shade = np.maximum(0, np.percentile(level[plain], 90) - level - depth)
    tinted = off > _COLOURED + 0.3 * filters.highest(shade, 2) * ~outlined
    return np.asarray(on_sheet & (dark | tinted | (shade > _BLACK_FILL)))


def _flooded(level: Floats) -> Floats:
    """The level to which water would stand in each hollow, if it ran off at the edges."""
    water = np.full_like(level, level.max())
    water[[0, -1]], water[:, [0, -1]] = level[[0, -1]], level[:, [0, -1]]
    for _ in range(2):
        for turns in range(4):
            standing, ground = np.rot90(water, turns), np.rot90(level, turns)
            for row in range(1, len(ground)):
                standing[row] = np.maximum(ground[row], np.minimum(*standing[row - 1 : row + 1]))
    return water


def _carried_over(light: Floats, known: Mask) -> Floats:
    """The light, guessed from round about wherever it is not known."""
    if known.all() or not known.any():
        return light
    coarse = tuple((each + 1) // 2 for each in known.shape)
    weight = masks.resized(known, coarse)
    means = [masks.resized(each * known, coarse) / np.maximum(weight, 1e-6) for each in light]
    guess = _carried_over(np.stack(means), weight > 1e-3)
    return np.where(known, light, np.stack([masks.resized(each, known.shape) for each in guess]))
