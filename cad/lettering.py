"""Users' names as outlines to raise on a part.

CadQuery's own text turns missing letters into boxes and breaks where letters touch, so the
outlines come straight from the font.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
from fontTools.pens.basePen import decomposeQuadraticSegment
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont
from manifold3d import CrossSection, OpType

from assets.theme import font_file
from cad.solids import cached_shape
from rules.core.errors import RingsideError, quoted
from rules.core.text import replace_emoji

_NARROWEST = 0.84  # a name may be squeezed to this share of its width
_FLATTEST = 0.9  # and to this share of its height, for its accents; its stems stay as wide
_TRACKING = 0.05  # of a capital's height, so that letters do not melt together
_WIDE_TRACKING = 0.13
# Four points along a quadratic curve, as weights of its start, control point and end.
_CURVE = np.array([[(1 - t) ** 2, 2 * t * (1 - t), t**2] for t in (0.25, 0.5, 0.75, 1)])
_LINKS = {"THE", "OF", "AND", "A", "&", "DE", "VON", "VAN"}


@dataclass(frozen=True)
class Label:
    text: str
    shortened: bool
    outline: CrossSection  # centred on the origin


def smallest_capital(nozzle: float) -> float:
    """The height at which stems are two nozzles wide. Smaller than for 0.4 mm is hard to read."""
    return 8 * max(nozzle, 0.4)


def lettered(text: str, capital: float) -> CrossSection:
    """Ringside's own words, centred. Their letters stand apart, so that they can be engraved."""
    line = _line(text, _WIDE_TRACKING)
    left, _, right, _ = line.bounds()
    return line.translate((-(left + right) / 2, -0.5)).scale((capital, capital)).simplify(0.02)


def label(name: str, width: float, height: float, nozzle: float = 0.4) -> Label:
    """The name in capitals that fit the box, accents and all; shortened if they would not print.

    An emoji is left off.
    """
    capitals = "".join(c.upper() if _has(c.upper()) else c for c in name)
    whole = " ".join(replace_emoji(capitals, " ", _has).split())
    for letter in whole:
        if not _has(letter):
            raise RingsideError(f"the font has no {quoted(letter)} (U+{ord(letter):04X})")
    smallest = smallest_capital(nozzle)
    for text in _shortenings(whole):
        line = _line(text)
        if line.is_empty():
            break
        left, low, right, high = line.bounds()
        fitting = min(height, width / (right - left) / _NARROWEST)
        # Accents and tails may stray a little outside the box.
        capital = min(fitting, 1.35 * height / (high - low))
        if min(fitting, capital / _FLATTEST) >= smallest or len(text) == 1:
            across = min(max(capital, min(fitting, smallest)), (width - 0.1) / (right - left))
            centred = line.translate((-(left + right) / 2, -(low + high) / 2))
            scaled = centred.scale((across, capital))
            # The offset welds letters that only just touch.
            return Label(
                text, text.split() != capitals.split(), scaled.offset(0.03).simplify(0.005)
            )
    return Label("", True, CrossSection())


def _shortenings(name: str) -> Iterator[str]:
    """Whole words go first, then letters: `GUS THE GREAT`, `GUS`, `GU.`, `G.`, `G`."""
    yield name
    words = name.split()
    if len(words) > 1 and words[0] in _LINKS:
        words = words[1:]
    for count in range(len(words), 0, -1):
        if count == 1 or words[count - 1] not in _LINKS:
            yield " ".join(words[:count]).rstrip(",:;-") or words[0]
    for count in range(len(words[0]) - 1, 0, -1):
        yield words[0][:count].rstrip(".-") + "."
    yield words[0][0]


@cache
def _font() -> TTFont:
    return TTFont(font_file("Black"))


def _has(letters: str) -> bool:
    return all(ord(letter) in _font().getBestCmap() for letter in letters)


def _line(text: str, tracking: float = _TRACKING) -> CrossSection:
    """The text with capitals one unit high."""
    shapes, x = [], 0.0
    for letter in text:
        shape, advance = _glyph(letter)
        shapes.append(shape.translate((x, 0)))
        x += advance + tracking
    return CrossSection.batch_boolean(shapes, OpType.Add)


@cached_shape
def _glyph(letter: str) -> tuple[CrossSection, float]:
    glyphs, capital = _font().getGlyphSet(), _font()["OS/2"].sCapHeight
    glyph = glyphs[_font().getBestCmap()[ord(letter)]]
    pen = DecomposingRecordingPen(glyphs, reverseFlipped=True)
    glyph.draw(pen)
    contours: list[list[tuple[float, float]]] = []
    for verb, points in pen.value:
        if verb == "moveTo":
            contours.append([points[0]])
        elif verb == "lineTo":
            contours[-1].append(points[0])
        elif verb == "qCurveTo":
            if points[-1] is None:  # a loop made of control points alone
                start = tuple(np.mean([points[0], points[-2]], axis=0))
                contours.append([start])
                points = (*points[:-1], start)
            for control, end in decomposeQuadraticSegment(points):
                contours[-1] += (_CURVE @ np.array([contours[-1][-1], control, end])).tolist()
    # TrueType winds its contours the other way round.
    outline = CrossSection([np.array(contour[::-1]) / capital for contour in contours])
    return outline, glyph.width / capital
