"""How a figure moves: each stunt is a script that leaves the figure at rest."""

import math

from pygame import Vector2

from game.client.mayhem.ring.camera import facing_vector, tile_ground
from game.client.mayhem.ring.figure import RingFigure
from game.client.ui.animation import motion
from game.client.ui.animation.timeline import Beat, Script, arc, ease, ease_out, lerp
from rules.mayhem.ring import Facing, Pose


def drop_in(figure: RingFigure, pose: Pose) -> Script:
    def fall(t: float) -> None:
        figure.height, figure.alpha = _unless_reduced(1.4 * (1 - t * t)), min(1, 3 * t)

    figure.stand(pose)
    yield Beat(0.3, fall)


def settle(figure: RingFigure) -> Script:
    yield Beat(0.16, lambda t: setattr(figure, "squash", 0.18 * arc(t)))


def travel(
    figure: RingFigure, start: Pose, end: Pose, seconds: float, hop: float, whirls: int = 0
) -> Beat:
    """From one pose to another, turning the short way round after any whole `whirls`."""
    quarters = (end.facing - start.facing + 1) % 4 - 1 + _unless_reduced(4 * whirls)

    def tween(t: float) -> None:
        figure.ground = tile_ground(start.tile).lerp(
            tile_ground(end.tile), ease(t) if hop else ease_out(t)
        )
        figure.facing = start.facing + quarters * ease(t)
        figure.height, figure.squash = hop * arc(t), -hop * 0.35 * arc(t)
        if t == 1:
            figure.stand(end)

    return Beat(seconds, tween)


def fly_out(figure: RingFigure, start: Pose, toward: Facing) -> Script:
    home, step = tile_ground(start.tile), facing_vector(toward)
    landing = home + step * (2.4 - home.dot(step))

    def tween(t: float) -> None:
        figure.ground = home.lerp(landing, t)
        figure.height = 1.0 * arc(t) - 0.4 * t
        figure.lean = _unless_reduced(400 * t * _lean_sign(step))
        figure.alpha = min(1, 5 * (1 - t))

    yield Beat(0.8, tween)
    figure.stand(None)


def lunge(figure: RingFigure, home: Vector2, start: float, end: float, seconds: float) -> Beat:
    """Move along its facing, from `start` to `end` tiles ahead of `home`."""
    step = facing_vector(figure.facing)

    def tween(t: float) -> None:
        reach = lerp(start, end, ease(t))
        figure.ground, figure.lean = home + step * reach, -34 * reach * round(step.x)

    return Beat(seconds, tween)


def flinch(figure: RingFigure, away: Vector2, force: float, seconds: float) -> Beat:
    home = figure.ground.copy()

    def tween(t: float) -> None:
        reel = force * arc(ease_out(t))
        figure.ground = home + away * 0.2 * reel
        figure.lean, figure.squash = 20 * reel * _lean_sign(away), 0.12 * reel
        figure.flash = _unless_reduced(force * max(0, 1 - 3 * t))

    return Beat(seconds, tween)


def fall(figure: RingFigure) -> Script:
    yield Beat(
        0.5, lambda t: setattr(figure, "lean", _unless_reduced(14 * t * math.sin(t * 4 * math.pi)))
    )
    side = 1 if round(figure.facing) % 4 == Facing.EAST else -1
    yield Beat(0.3, lambda t: setattr(figure, "lean", side * 86 * t * t))


def fade(figure: RingFigure) -> Script:
    yield Beat(0.3, lambda t: setattr(figure, "alpha", 1 - t))
    figure.stand(None)


def at_once(*beats: Beat) -> Beat:
    return Beat(max(beat.seconds for beat in beats), lambda t: [beat.tween(t) for beat in beats])


def _unless_reduced(amount: float) -> float:
    return 0 if motion.reduced() else amount


def _lean_sign(toward: Vector2) -> int:
    return -1 if toward.x > 0.5 else 1
