"""How each style of attack or spell looks."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Vector2

from assets.theme import GOLD, PAPER
from game.client.dungeon.board.animation.effects import Effects
from game.client.dungeon.board.figures.state import Figure
from game.client.ui.animation.timeline import Beat, Script, arc, ease_out
from rules.dungeon.model.events import Style


@dataclass(frozen=True)
class StrikeLook:
    colour: str
    spark: str  # the icon that flies off where it lands
    missile: str = ""  # with none, it is a beam
    lob: float = 0  # how high a missile arcs
    jag: float = 0  # how much a beam crackles
    gravity: float = 5
    sound: str = "hit"


STRIKE_LOOKS: dict[Style, StrikeLook] = {
    "blow": StrikeLook(GOLD, "star"),
    "shot": StrikeLook(PAPER, "diamond", "arrow", lob=0.3),
    "fire": StrikeLook("#ff7a1a", "burst", "burst", lob=0.15, gravity=-4),
    "lightning": StrikeLook("#7fdcff", "diamond", jag=0.28, gravity=0),
    "magic": StrikeLook("#c88bff", "star", "star", lob=0.5, gravity=-1, sound="block"),
    "healing": StrikeLook("#6fe39a", "plus", "heart", lob=0.7, gravity=-3, sound="heal"),
    "light": StrikeLook("#ffe98a", "star", gravity=-1, sound="heal"),
    "goo": StrikeLook("#8fd63a", "dot", "dot", lob=0.9, gravity=9, sound="land"),
    "words": StrikeLook(PAPER, "dot", "bubble", lob=0.35, gravity=-2, sound="turn"),
}


def strike(
    doer: Figure | None,
    end: Vector2,
    style: Style,
    radius: float,
    effects: Effects,
    sound: Callable[[str], None],
) -> Script:
    """Animate an attack or a spell. With no `doer` in view, only its impact shows."""
    look = STRIKE_LOOKS[style]
    if doer and doer.ground.distance_to(end) > 0.1:
        doer.face(end - doer.ground)
        yield from (
            _lunge(doer, end, sound) if style == "blow" else _throw(doer, end, look, effects, sound)
        )
    sound(look.sound)
    effects.sparks(look.spark, look.colour, end, 8, 0.27, gravity=look.gravity)
    if style in ("blow", "shot"):
        effects.flash("burst", look.colour, end, 0.9 if style == "blow" else 0.6)
    if radius or style not in ("blow", "shot"):
        effects.burst(look.colour, end, radius + 0.6)
    if radius:
        effects.sparks(look.spark, look.colour, end, 20, 0.34, 2 * min(radius, 5) + 1, 0, 0.2)
    reached = doer.offset.copy() if doer else Vector2()

    def recover(share: float) -> None:
        if doer:
            doer.offset, doer.squash, doer.height = reached * (1 - ease_out(share)), 0, 0

    yield Beat(0.32 if radius else 0.16, recover)


def _lunge(doer: Figure, end: Vector2, sound: Callable[[str], None]) -> Script:
    way = (end - doer.ground).normalize()
    reach = max(0.3, doer.ground.distance_to(end) - 0.62)

    def wind_up(share: float) -> None:
        doer.offset, doer.squash = way * -0.16 * ease_out(share), 0.1 * share

    def spring(share: float) -> None:
        doer.offset = way * (-0.16 + (reach + 0.16) * share**2)
        doer.squash, doer.height = -0.06, 0.12 * arc(share)

    yield Beat(0.12, wind_up)
    sound("whoosh")
    yield Beat(min(0.22, 0.08 + 0.04 * reach), spring)


def _throw(
    doer: Figure, end: Vector2, look: StrikeLook, effects: Effects, sound: Callable[[str], None]
) -> Script:
    yield Beat(0.14, lambda share: setattr(doer, "squash", 0.1 * arc(share)))
    sound("whoosh")
    if look.missile:
        seconds = min(0.45, 0.16 + 0.045 * doer.ground.distance_to(end))
        effects.missile(look.missile, look.colour, doer.ground.copy(), end, seconds, look.lob)
        yield Beat(seconds)
    else:
        effects.beam(look.colour, doer.ground.copy(), end, 0.38, look.jag)
        yield Beat(0.14)
