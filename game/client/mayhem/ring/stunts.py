"""How a figure moves: each stunt is a script that leaves its puppet at rest."""

import math

from pygame import Vector2

from game.client.mayhem.ring.camera import spot, way
from game.client.mayhem.ring.figure import Puppet
from game.client.ui.animation import motion
from game.client.ui.animation.timeline import Beat, Script, arc, ease, ease_out, lerp
from rules.mayhem.ring import Facing, Pose


def drop_in(puppet: Puppet, pose: Pose) -> Script:
    def fall(t: float) -> None:
        puppet.height, puppet.alpha = _for_show(1.4 * (1 - t * t)), min(1, 3 * t)

    puppet.stand(pose)
    yield Beat(0.3, fall)


def settle(puppet: Puppet) -> Script:
    yield Beat(0.16, lambda t: setattr(puppet, "squash", 0.18 * arc(t)))


def travel(
    puppet: Puppet, start: Pose, end: Pose, seconds: float, hop: float, whirls: int = 0
) -> Beat:
    """From one pose to another, turning the short way round after any whole `whirls`."""
    quarters = (end.facing - start.facing + 1) % 4 - 1 + _for_show(4 * whirls)

    def tween(t: float) -> None:
        puppet.ground = spot(start.tile).lerp(spot(end.tile), ease(t) if hop else ease_out(t))
        puppet.facing = start.facing + quarters * ease(t)
        puppet.height, puppet.squash = hop * arc(t), -hop * 0.35 * arc(t)
        if t == 1:
            puppet.stand(end)

    return Beat(seconds, tween)


def fly_out(puppet: Puppet, start: Pose, toward: Facing) -> Script:
    home, step = spot(start.tile), way(toward)
    landing = home + step * (2.4 - home.dot(step))

    def tween(t: float) -> None:
        puppet.ground = home.lerp(landing, t)
        puppet.height = 1.0 * arc(t) - 0.4 * t
        puppet.lean = _for_show(400 * t * _topples(step))
        puppet.alpha = min(1, 5 * (1 - t))

    yield Beat(0.8, tween)
    puppet.stand(None)


def lunge(puppet: Puppet, home: Vector2, start: float, end: float, seconds: float) -> Beat:
    """Move along its facing, from `start` to `end` tiles ahead of `home`."""
    step = way(puppet.facing)

    def tween(t: float) -> None:
        reach = lerp(start, end, ease(t))
        puppet.ground, puppet.lean = home + step * reach, -34 * reach * round(step.x)

    return Beat(seconds, tween)


def flinch(puppet: Puppet, away: Vector2, force: float, seconds: float) -> Beat:
    home = puppet.ground.copy()

    def tween(t: float) -> None:
        reel = force * arc(ease_out(t))
        puppet.ground = home + away * 0.2 * reel
        puppet.lean, puppet.squash = 20 * reel * _topples(away), 0.12 * reel
        puppet.flash = _for_show(force * max(0, 1 - 3 * t))

    return Beat(seconds, tween)


def fall(puppet: Puppet) -> Script:
    yield Beat(
        0.5, lambda t: setattr(puppet, "lean", _for_show(14 * t * math.sin(t * 4 * math.pi)))
    )
    side = 1 if round(puppet.facing) % 4 == Facing.EAST else -1
    yield Beat(0.3, lambda t: setattr(puppet, "lean", side * 86 * t * t))


def fade(puppet: Puppet) -> Script:
    yield Beat(0.3, lambda t: setattr(puppet, "alpha", 1 - t))
    puppet.stand(None)


def at_once(*beats: Beat) -> Beat:
    return Beat(max(beat.seconds for beat in beats), lambda t: [beat.tween(t) for beat in beats])


def _for_show(amount: float) -> float:
    return 0 if motion.reduced() else amount


def _topples(toward: Vector2) -> int:
    return -1 if toward.x > 0.5 else 1
