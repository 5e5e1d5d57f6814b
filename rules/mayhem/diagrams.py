"""What the pictures of the rules show. The help and the booklet each draw them with a `Painter`."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Protocol

from assets.shapes import Point
from rules.mayhem import ring
from rules.mayhem.decisions import RING_OUT_COST
from rules.mayhem.events import Die
from rules.mayhem.guide import RANGE
from rules.mayhem.ring import Facing, Flank, Pose, tile_centre

NORTH, EAST, SOUTH, WEST = Facing


class Painter(Protocol):
    """Draws the parts of a diagram in one medium. Places are in tiles from the ring's middle."""

    def ring(self) -> None: ...

    def monster(self, seat: int, at: Point, facing: Facing) -> None: ...

    def arrow(self, at: Point, facing: Facing) -> None: ...

    def hit(self, at: Point, words: str) -> None:
        """An attack, with its words if there is room for them."""

    def bonus(self, at: Point, damage: int) -> None: ...

    def heart(self, at: Point, change: int = 0) -> None:
        """A heart that is gained, lost or just had."""

    def roll(self, die: Die, at: Point, value: int) -> None:
        """A red or blue die, with its sign to the right."""

    def crown(self, at: Point) -> None: ...


Sketch = Callable[[Painter], None]


def flanks(facing: Facing) -> Iterator[tuple[Point, Flank]]:
    """Each tile next to a monster on the diamond, and where a hit from that tile lands."""
    for way in Facing:
        attacker = Pose(ring.line(ring.DIAMOND, way)[0], way.turned(2))
        if aim := ring.aim((attacker, Pose(ring.DIAMOND, facing)), 0):
            yield tile_centre(attacker.tile), aim.flank


def _stand(paint: Painter, *poses: tuple[int, Facing], first_seat: int = 0) -> None:
    """The ring, and a monster on each of these tiles."""
    paint.ring()
    for seat, (tile, facing) in enumerate(poses, start=first_seat):
        paint.monster(seat, tile_centre(tile), facing)


def _set_up(paint: Painter) -> None:
    _stand(paint, (6, NORTH), (2, WEST))


def _move(paint: Painter) -> None:
    _stand(paint, (6, NORTH))
    paint.arrow((-1, 0), NORTH)
    paint.arrow((0, 0), EAST)


def _moved(paint: Painter) -> None:
    _stand(paint, (ring.DIAMOND, EAST))


def _dice(paint: Painter) -> None:
    paint.roll(Die.RED, (-0.75, -0.75), 5)
    paint.roll(Die.BLUE, (-0.75, 0.75), 2)


def _close_hit(paint: Painter) -> None:
    _stand(paint, (6, EAST), (7, WEST))
    paint.hit((-0.5, 0.3), "DAM")


def _ranged_hit(paint: Painter) -> None:
    _stand(paint, (6, EAST), (8, WEST))
    paint.hit((0, 1), RANGE.heading)


def _bonuses(paint: Painter) -> None:
    _stand(paint, (ring.DIAMOND, NORTH), first_seat=1)
    for at, flank in flanks(NORTH):
        if flank.value:
            paint.bonus(at, flank.value)


def _ring_out(paint: Painter) -> None:
    _stand(paint, (5, EAST))
    paint.arrow((1.62, 0), EAST)
    paint.heart((1, -1), -RING_OUT_COST)


def _win(paint: Painter) -> None:
    paint.crown((0, -0.6))
    for x in (-1, 0, 1):
        paint.heart((x, 1))


def _example(paint: Painter) -> None:
    _stand(paint, (6, EAST), (7, NORTH))
    paint.bonus((-0.5, 0.3), Flank.SIDE.value)


def _rumble(paint: Painter) -> None:
    _stand(paint, (0, EAST), (2, SOUTH), (8, WEST), (6, NORTH))


def _face_off(paint: Painter, *arrows: tuple[Point, Facing], enemy: int = ring.DIAMOND) -> None:
    """Two monsters face to face in the middle row, and arrows for what an effect does to them."""
    _stand(paint, (3, EAST), (enemy, WEST))
    for at, facing in arrows:
        paint.arrow(at, facing)


def _throw(paint: Painter) -> None:
    _face_off(paint, ((0.9, 0), EAST), ((1.55, 0), EAST))
    paint.heart((1, -1), -RING_OUT_COST)


def _step(paint: Painter) -> None:
    _stand(paint, (3, EAST))
    paint.arrow((0, 0), EAST)


def _own_hearts(change: int, paint: Painter) -> None:
    _face_off(paint)
    paint.heart((-1, -1), change)


# Both tables go by a topic's id. A topic that is left out has no picture.
# The help has room for one small sketch beside a topic.
THUMBNAILS: dict[str, Sketch] = {
    "set-up": _set_up,
    "move": _move,
    "fight": _dice,
    "bonuses": _bonuses,
    "ring-out": _ring_out,
    "win": _win,
    "range": _ranged_hit,
    "effect-push": lambda p: _face_off(p, ((1, 0), EAST)),
    "effect-pull": lambda p: _face_off(p, ((0, 0), WEST), enemy=5),
    "effect-spin": lambda p: _face_off(p, ((0, -1), EAST), ((1, 0), SOUTH), ((0, 1), WEST)),
    "effect-swap": lambda p: _face_off(p, ((-0.5, -0.8), EAST), ((-0.5, 0.8), WEST)),
    "effect-throw": _throw,
    "effect-step": _step,
    "effect-heal": partial(_own_hearts, 1),
    "effect-recoil": partial(_own_hearts, -1),
}
# The booklet has room for a row of them, and a caption.
STRIPS: dict[str, tuple[list[Sketch], str]] = {
    "set-up": ([_set_up], ""),
    "move": ([_move, _moved], "Forward, a quarter turn, and forward: Move 3."),
    "fight": ([_close_hit, _ranged_hit], "All DAM hits the next tile. Only (R) DAM goes further."),
    "bonuses": ([_bonuses], ""),
    "ring-out": ([_ring_out], ""),
    "example": ([_example], ""),
    "rumble": ([_rumble], ""),
}
