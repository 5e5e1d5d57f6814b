"""Patterns in a second colour, and rainbows. They are painted last, over the whole skin."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Rig, around, heart, star

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen

_BANDS = ("purple", "blue", "green", "yellow", "orange", "red")
_TONES = {
    "colour": ("skin", "lid"),
    "accent": ("accent", "deep"),
    "trim": ("trim",),
    "part": ("paint-rainbow",),
}


def _tone(rig: Rig) -> str:
    colour = rig.words.get("pattern-colour")
    return f"paint-{colour}" if colour else "accent"


def _scattered(rig: Rig, apart: float) -> Iterator["Pen"]:
    """Paint all over the skin, this far apart: pens that face out along -y, and stand upright."""
    from cad.figures.sculpting.moving import scatter

    for place, pitch, yaw in scatter(rig.pen.strokes, apart):
        yield rig.pen.at(place, pitch=pitch, yaw=yaw).paint(_tone(rig), "skin")


@part("pattern", weight=0)
def pattern_spots(rig: Rig) -> None:
    for index, spot in enumerate(_scattered(rig, 4.6)):
        spot.ball((0, 0, 0), (1.7, 1.25, 1.5)[index % 3])


@part("pattern", weight=0)
def pattern_patches(rig: Rig) -> None:
    for index, patch in enumerate(_scattered(rig, 9)):
        patch.at((0, 0, 0), roll=70 * index).limb((-1, 0, 0, 2.9), (1.5, 0, 1, 2), (1, 0, -1.6, 2))


@part("pattern", weight=0)
def pattern_stars(rig: Rig) -> None:
    for spot in _scattered(rig, 5.8):
        spot.plate(star(2.3), 0.05, 0, 1.5)


@part("pattern", weight=0)
def pattern_hearts(rig: Rig) -> None:
    for spot in _scattered(rig, 5.8):
        spot.plate(heart(2.1), 0.05, 0, 1.5)


@part("pattern", weight=0)
def pattern_stripes(rig: Rig) -> None:
    """They ring the body: level on an upright one, and upright on a long one."""
    paint = rig.pen.at((0, 0, 0), pitch=-75 if rig.hips.length > rig.hips.width else -8)
    for step in range(-8, 18):
        paint.paint(_tone(rig), "skin").block((0, 0, 4.2 * step), (40, 60, 0.9))


@part("pattern", weight=0)
def pattern_cracks(rig: Rig) -> None:
    for index, spot in enumerate(_scattered(rig, 6)):
        crack = spot.at((0, 0, 0), roll=67 * index)
        crack.line([(-3.2, -1), (-1, 0.6), (0.6, -0.6), (3.2, 0.8)], 0.36, 0, 2)
        crack.line([(-1, 0.6), (-0.6, 2.8)], 0.3, 0, 2)


@part("pattern", weight=0)
def pattern_grain(rig: Rig) -> None:
    for index, spot in enumerate(_scattered(rig, 3.6)):
        if index % 7:
            spot.line([(0, -2.6), (0.3, 0), (0, 2.6)], 0.2, 0, 1.5)
        else:
            spot.line([(0.8 * x, 1.3 * z) for x, z in around(9, 0, 360)], 0.2, 0, 1.5)


@part("pattern", weight=0)
def pattern_sprinkles(rig: Rig) -> None:
    for index, spot in enumerate(_scattered(rig, 3.6)):
        tone = _tone(rig) if rig.has("pattern-colour") else f"paint-{_BANDS[index % len(_BANDS)]}"
        spot.at((0, 0, 0), roll=67 * index).paint(tone, "skin").line(
            [(-0.8, 0), (0.8, 0)], 0.5, 0, 1
        )


def rainbows(pen: "Pen", words: Mapping[str, str]) -> None:
    """Paints bands from foot to top of whatever has the colour "rainbow"."""
    asked = {key if key in _TONES else "part" for key, word in words.items() if word == "rainbow"}
    for key, tones in _TONES.items():
        if key not in asked:
            continue
        boxes = [each.box for each in pen.strokes if each.tone == tones[0]]
        low = max(0, min((box[0, 2] for box in boxes), default=0))
        band = (max((box[1, 2] for box in boxes), default=0) - low) / len(_BANDS)
        band = band if key == "colour" else min(band, 2.6)  # a mane or a wing has them all
        for step in range(-1, round(80 / band) if boxes else -1):
            colour = _BANDS[max(step, 0) % len(_BANDS)]
            if step <= len(_BANDS) - 1 or key != "colour":
                place = 0, 0, low + band * (step + 0.5)
                pen.paint(f"paint-{colour}", *tones).block(place, (60, 60, band / 2 + 0.01))
