"""Animals' eyes, jaws and beaks."""

from typing import TYPE_CHECKING

from cad.figures.sculpting.library import part
from cad.figures.sculpting.rig import MOODS, Rig, around, between, moved

if TYPE_CHECKING:
    from cad.figures.sculpting.pen import Pen


@part("eyes", weight=0)
def eyes_bright(rig: Rig) -> None:
    """Large dark pupils and no brows. They look outward, so that one shows from the side."""
    x, z, size = rig.face.apart, rig.face.eyes, rig.face.eye_size
    droop, slant = MOODS[rig.words["mood"]]
    place = x - 0.15 * size, rig.head.front(x, z) + 0.3 * size, z
    for side in (rig.head, rig.head.mirrored):
        eye = side.at(place, size, yaw=26 * x / rig.face.side)
        eye.add("white", 0.2).ball((0, 0, 0), (1, 0.84, 1.1))
        eye.etch("ink", "white").ball((0, -0.8, -0.02), (0.66, 0.62, 0.76))
        eye.paint("spark").ball(
            (-0.26 if side is rig.head else 0.26, -0.78, 0.3), (0.22, 0.4, 0.22)
        )
        if droop:
            lid = eye.add("lid", 0.2).without((0, 0, 1.05 - 1.9 * droop), (slant, 0, -1))
            lid.ball((0, 0, 0), (1.1, 0.95, 1.2))


def _tip(rig: Rig) -> float:
    """The y of the front of the mouth, however long the snout."""
    return rig.head.surface((0, 0, rig.face.mouth), (0, -1, 0), 35)[1]


@part("mouth", weight=0)
def mouth_long_smile(rig: Rig) -> None:
    """A smile that runs back along a snout."""
    z, y = rig.face.mouth, _tip(rig) + rig.face.mouth_width
    line = [
        (*rig.head.surface((0, y, z + 0.14 * (step / 7) ** 4), (*way, 0)), 0.042)
        for step, way in enumerate(around(8, 180, 92))
    ]
    rig.head.both.carve("mouth", 0.35).limb(*line)


@part("mouth", weight=0)
def mouth_incisors(rig: Rig) -> None:
    z = rig.face.mouth
    rig.head.both.carve("mouth", 0.4).line(
        [(0, z + 0.04), (0.24, z + 0.03), (0.4, z + 0.13)], 0.035, -1, 0.6
    )
    rig.head.carve("mouth", 0.3).block((0, -1, z - 0.06), (0.19, 0.6, 0.14), 0.06)
    rig.head.both.coat("white", 0.7).block((0.085, -1, z - 0.04), (0.062, 0.6, 0.12))


@part("mouth", weight=0)
def mouth_jaws(rig: Rig) -> None:
    """Teeth all the way round a snout of any length."""
    z = rig.face.mouth
    tip = _tip(rig)
    heart = min(tip + 0.6, -0.35)
    lines = [((0, heart, z), (x, y, 0)) for x, y in around(3, 166, 104)]
    lines += [((0, heart + 0.3 * step, z), (1, 0, 0)) for step in range(1, int(-heart / 0.3) + 1)]
    rim = [(rig.head.surface(inside, way), way) for inside, way in lines]
    gape = [(-tip + 0.2, z + 0.17), (0.6, z + 0.16), (0.05, z + 0.14), (0.6, z - 0.2)]
    side_on = rig.head.at((0, 0, 0), yaw=-90)
    side_on.carve("mouth", 1.0).plate([*gape, (-tip + 0.2, z - 0.24)], 0.02, 0, 1.2)
    tooth = rig.head.both.add("white", 0.2)
    for index, (place, way) in enumerate(rim):
        root = moved(place, way, -0.1)
        tooth.limb((*root[:2], z + 0.15, 0.11), (*root[:2], z - 0.05, 0.035))
        if index + 1 < len(rim):
            x, y, _ = moved(between(place, rim[index + 1][0], 0.5), way, -0.15)
            tooth.limb((x, y, z - 0.22, 0.09), (x, y, z - 0.08, 0.035))


@part("mouth", weight=0)
def mouth_pant(rig: Rig) -> None:
    """A smile with the tongue out."""
    z, y = rig.face.mouth, _tip(rig)
    mouth_long_smile(rig)
    rig.head.coat("tongue", 0.7).line([(0, z - 0.13), (0, z - 0.2)], 0.13, y, 0.3)


@part("mouth", weight=0)
def mouth_lips(rig: Rig) -> None:
    z = rig.face.mouth
    y = rig.head.front(0, z)
    rig.head.add("tongue", 0.4).ring((0, y, z), 0.18, 0.11, (0, 1, 0.2))
    rig.head.paint("mouth", "skin").ball((0, y, z), 0.16)


@part("mouth", weight=0)
def mouth_ivory(rig: Rig) -> None:
    """An elephant's tusks."""
    x, y, z = rig.head.surface((0, 0, 0), (0.5, -0.75, -0.55))
    rig.head.both.add("bone").curve(
        (x - 0.1, y + 0.15, z - 0.1, 0.19), (x + 0.28, y - 0.38, z + 0.14, 0.17),
        (x + 0.52, y - 0.52, z + 0.58, 0.05),
    )  # fmt: skip


@part("mouth", weight=0)
def mouth_sabres(rig: Rig) -> None:
    z = rig.face.mouth + 0.1
    y = rig.head.front(0.3, z) + 0.08
    rig.head.both.add("bone").curve(
        (0.28, y, z, 0.14), (0.33, y - 0.04, z - 0.5, 0.13), (0.33, y + 0.3, z - 1.0, 0.07)
    )


def _beak(rig: Rig) -> "Pen":
    z = rig.face.mouth + 0.24
    return rig.head.at((0, rig.head.front(0, z), z), pitch=-6).add("beak")


@part("mouth", weight=0)
def mouth_peck(rig: Rig) -> None:
    beak = _beak(rig)
    beak.limb((0, 0.06, -0.16, 0.18), (0, -0.3, -0.2, 0.05))
    beak.limb((0, 0.06, 0.02, 0.24), (0, -0.5, -0.02, 0.05))


@part("mouth", weight=0)
def mouth_bill(rig: Rig) -> None:
    beak = _beak(rig).add("fire")
    beak.ball((0, -0.14, -0.2), (0.38, 0.48, 0.15))
    beak.ball((0, -0.28, -0.04), (0.46, 0.58, 0.14))
    beak.add("fire", 0.8).ball((0, 0, 0.04), (0.28, 0.3, 0.22))


@part("mouth", weight=0)
def mouth_hook(rig: Rig) -> None:
    beak = _beak(rig)
    beak.add("crust").limb((0, 0.22, -0.24, 0.27), (0, -0.3, -0.06, 0.17))  # it holds the hook up
    beak.curve((0, 0.1, 0.1, 0.36), (0, -0.52, 0.3, 0.26), (0, -0.48, -0.1, 0.08))


@part("mouth", weight=0)
def mouth_great_beak(rig: Rig) -> None:
    beak = _beak(rig)
    beak = beak.at((0, 0, 0), pitch=-18)
    beak.limb((0, 0.4, -0.5, 0.3), (0, -1.1, 0.06, 0.2))
    beak.curve((0, 0.1, -0.04, 0.46), (0, -0.9, 0.36, 0.52), (0, -1.4, 0.24, 0.1))
    beak.paint("fire", "beak", soft=1.5).ball((0, -0.9, -0.2), (0.6, 0.6, 0.4))
    beak.paint("ink", "beak").ball((0, -1.6, 0.1), 0.52)


@part("mouth", weight=0)
def mouth_spike(rig: Rig) -> None:
    beak = _beak(rig)
    beak.limb((0, 0.3, -0.4, 0.32), (0, -1.2, 0.3, 0.08))
    beak.limb((0, 0.1, 0.04, 0.34), (0, -1.6, 0.75, 0.06))
