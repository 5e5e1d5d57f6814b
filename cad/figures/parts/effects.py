"""What a monster shoots, and what hangs in the air round it. Only the pictures show these."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import Rig, around, heart, moved, star

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen

_ZIGZAG = [(0.5, 1.2), (-0.7, -0.15), (-0.05, -0.15), (-0.45, -1.2), (0.7, 0.25), (0.08, 0.25)]


def _jet(rig: Rig) -> "Pen":
    """A pen in the mouth whose z points out and to one side, where that hides little."""
    z = rig.face.mouth
    return rig.head.aimed((0, rig.head.front(0, z) + 0.2, z - 0.06), (0.85, -1, 0.15))


def _blast(rig: Rig, core: str, tone: str, tip: float) -> None:
    """A widening jet that ends in points, or with a large `tip` in blobs."""
    jet = _jet(rig)
    jet.wisp(core).limb((0, 0, 0, 0.13), (0, 0, 0.9, 0.28))
    for x, y in around(5):
        lick = (0.1 * x, 0.1 * y, 0.6, 0.14), (0.3 * x, 0.3 * y, 1.15, 0.22)
        jet.wisp(tone).limb(*lick, (0.5 * x, 0.5 * y, 1.75 + 0.2 * x, tip))


@part("power", weight=0)
def power_lasers(rig: Rig) -> None:
    face = rig.face
    alone = rig.words["eyes"] == "cyclops" or rig.count("eye", 2) == 1
    for x in (0,) if alone else (-face.apart, face.apart):
        eye = x, rig.head.front(x, face.eyes), face.eyes
        beam = rig.head.aimed(eye, (0.8, -1, 0.22))
        beam.wisp("tomato").limb((0, 0, 0, 0.12), (0, 0, 2.2, 0.1))
        rig.head.at(moved(eye, (0.8, -1, 0.22), 1.7)).wisp("flame").plate(star(0.26, 6), 0.06)


@part("power", weight=0)
def power_ice(rig: Rig) -> None:
    _blast(rig, "white", "water", 0.05)


@part("power", weight=0)
def power_water(rig: Rig) -> None:
    _blast(rig, "water", "sky", 0.2)


@part("power", weight=0)
def power_slime(rig: Rig) -> None:
    _blast(rig, "leaf", "paint-lime", 0.27)


@part("power", weight=0)
def power_lightning(rig: Rig) -> None:
    bends = [(0, 0), (0.25, 0.7), (-0.2, 0.85), (0.3, 1.45), (-0.15, 1.55), (0.1, 2.3)]
    _jet(rig).wisp("flame").limb(*((0, 1.3 * x, z, 0.16 - 0.04 * z) for x, z in bends))


@part("power", weight=0)
def power_rainbow(rig: Rig) -> None:
    for index, colour in enumerate(("red", "orange", "yellow", "green", "blue", "purple")):
        up = 2.5 - index
        band = _jet(rig).wisp(f"paint-{colour}")
        band.curve((0, 0.03 * up, 0, 0.08), (0, 0.14 * up, 1.1, 0.11), (0, 0.2 * up - 0.3, 2, 0.13))


@part("power", weight=0)
def power_bubbles(rig: Rig) -> None:
    for x, z, size in ((0, 0.4, 0.2), (0.25, 0.95, 0.27), (-0.3, 1.4, 0.22), (0.5, 1.8, 0.4)):
        _jet(rig).wisp("water").ball((x, 0, z), size)


@part("power", weight=0)
def power_web(rig: Rig) -> None:
    web = rig.head.at(rig.head.local(_jet(rig).world((0, 0, 1.5))).tolist(), yaw=20)
    _jet(rig).wisp("white").limb((0, 0, 0, 0.08), (0, 0, 1.5, 0.06))
    for x, z in around(6):
        web.wisp("white").limb((0, 0, 0, 0.05), (0.8 * x, 0, 0.8 * z, 0.05))
    for size in (0.33, 0.64):
        web.wisp("white").limb(*((size * x, 0, size * z, 0.05) for x, z in around(7, 0, 360)))


def _about(rig: Rig) -> Iterator["Pen"]:
    """Upright pens in the air on each side of the figure, alternately large and small."""
    head, torso = rig.head, rig.torso
    _, y, z = head.origin.tolist()
    wide = head.size * rig.face.side + 4.5
    low = torso.height(0.35)
    flank = max(torso.width + 6, wide)
    for place, size in (
        ((-wide, y, z + head.size), 3.2),
        ((wide - 2, y, z + head.size + 2), 2.5),
        ((flank + 1, torso.y - 2, max(low, 5)), 3.2),
        ((-flank, torso.y - 4, max(low - 2, 4)), 2.5),
        ((wide + 3.5, y, z + 1), 2.2),
    ):
        yield rig.pen.at(place, size)


@part("aura", weight=0)
def aura_flames(rig: Rig) -> None:
    from cad.figures.sculpting.moving import scatter

    for index, (place, pitch, yaw) in enumerate(scatter(rig.pen.strokes, 6.2)):
        x, y, z = rig.head.local(place)
        if pitch < 25 and place[2] > 2 and not (y < 0.3 and abs(x) < 1.6 and -1.7 < z < 1):
            flame = rig.pen.at(place, (2.7, 1.8, 2.2)[index % 3], yaw=yaw)
            flame.wisp("fire").curve(
                (0, 0, 0.2, 0.9), (0.4, -0.7, 1.3, 0.85), (-0.4, -0.6, 2.4, 0.4),
                (0.2, -0.5, 3.6, 0.12),
            )  # fmt: skip
            flame.paint("flame", "fire", soft=1.5).ball((0, -0.4, 0.3), (1, 1.3, 1.1))


@part("aura", weight=0)
def aura_stink(rig: Rig) -> None:
    for whiff in _about(rig):
        waves = ((0.45 * (-1) ** step, 0, 0.65 * step - 1.3, 0.27) for step in range(6))
        whiff.wisp("paint-lime").curve(*waves)


@part("aura", weight=0)
def aura_smoke(rig: Rig) -> None:
    for puff in _about(rig):
        for x, z, size in ((0, 0.2, 0.75), (-0.65, -0.15, 0.5), (0.65, -0.1, 0.55)):
            puff.wisp("rock").ball((x, 0, z), size)


@part("aura", weight=0)
def aura_sparks(rig: Rig) -> None:
    for spark in _about(rig):
        spark.wisp("flame").plate(_ZIGZAG, 0.18)


@part("aura", weight=0)
def aura_snowflakes(rig: Rig) -> None:
    for flake in _about(rig):
        for x, z in around(3, 0, 120):
            flake.wisp("white").limb((-x, 0, -z, 0.2), (x, 0, z, 0.2))


@part("aura", weight=0)
def aura_twinkles(rig: Rig) -> None:
    for twinkle in _about(rig):
        twinkle.wisp("flame").plate(star(1, 4, 0.3), 0.18)


@part("aura", weight=0)
def aura_love(rig: Rig) -> None:
    for each in _about(rig):
        each.wisp("tongue").plate(heart(0.85), 0.2)


@part("aura", weight=0)
def aura_snores(rig: Rig) -> None:
    for step in range(3):
        place = rig.head.world((rig.face.side + 0.2 * step, 0, 0.55 + 0.6 * step)).tolist()
        letter = rig.pen.at(moved(place, (2.5 + step, 0, 0)), 1.3 + 0.35 * step)
        letter.wisp("white").line([(-1, 1), (1, 1), (-1, -1), (1, -1)], 0.36)


@part("aura", weight=0)
def aura_music(rig: Rig) -> None:
    for note in _about(rig):
        note.wisp("water").ball((-0.3, 0, -0.7), (0.5, 0.35, 0.4))
        note.wisp("water").line([(0.05, -0.6), (0.05, 0.9), (0.65, 0.55)], 0.19)
