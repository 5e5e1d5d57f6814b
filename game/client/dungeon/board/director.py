"""Turns each event into a script for the figures."""

import math
from collections.abc import Callable
from typing import Any

from pygame import Vector2

from assets.theme import GOLD, PAPER
from game.client.dungeon.board import strikes, walks
from game.client.dungeon.board.cast import Actor, Cast, Guise
from game.client.dungeon.board.chart import Chart
from game.client.dungeon.board.effects import Effects
from game.client.dungeon.board.standees import tallness
from game.client.dungeon.board.venue import Venue
from game.client.ui import motion
from game.client.ui.timeline import Beat, Script, arc, ease, ease_out, lerp
from rules.dungeon import events
from rules.dungeon.events import Event, Tone
from rules.dungeon.grid import Square, distance
from rules.dungeon.here import Here

TONES: dict[Tone, str] = {"good": "#8df0a0", "bad": "#ff7d96", "plain": PAPER}


class Director:
    """An event that tells of a piece which is not on show is passed over."""

    def __init__(
        self, cast: Cast, chart: Chart, venue: Venue, effects: Effects, sound: Callable[[str], None]
    ) -> None:
        self._cast, self._chart, self._venue = cast, chart, venue
        self._effects, self._sound = effects, sound
        self._mapless = chart.setup.adventure.mapless

    def script(self, event: Event, after: Here[Any]) -> Script:
        actors = self._cast.actors
        match event:
            case events.Moved(paths) if not self._mapless:
                if walkers := [(actors[n], path) for n, path in paths if path and n in actors]:
                    for actor, _ in walkers:
                        self._cast.stir(actor)
                    stage = self._cast, self._chart, self._venue
                    yield from walks.walk(walkers, after, *stage, self._sound)
                    self._cast.edition += 1
            case events.Jumped(piece, to) if piece in actors:
                yield from self._jump(actors[piece], to, after)
            case events.Opened(at):
                yield from self._open(at, after)
            case events.Struck(piece, at, style, radius) if self._shows(at):
                self._venue.watch(at)
                end, doer = self._venue.ground_of(at), actors.get(piece)
                radius = min(1, radius) if self._mapless else radius
                yield from strikes.strike(doer, end, style, radius, self._effects, self._sound)
            case events.Marked(piece, mark, tone) if piece in actors:
                yield from self._mark(actors[piece], mark, tone, after)
            case events.Appeared(piece) if piece in after.world.pieces:
                yield from self._appear(piece, after)
            case events.Left(piece, how) if piece in actors:
                yield from self._leave(actors[piece], how)
            case events.FightBegan():
                yield from self._square_up(after)
            case events.FightEnded(won=True) | events.Ended(won=True):
                yield from self._cheer()

    def _shows(self, square: Square) -> bool:
        return self._mapless or self._chart.shows(square)

    def _look(self, after: Here[Any]) -> None:
        walks.look_around(self._chart, self._cast, after, self._cast.party())

    def _jump(self, actor: Actor, to: Square, after: Here[Any]) -> Script:
        if self._mapless:
            actor.square = to
            return
        self._cast.stir(actor)
        self._sound("whoosh")
        self._effects.puff(actor.ground)
        yield Beat(0.14, lambda share: setattr(actor, "size", 1 - share))
        actor.square, actor.ground = to, Vector2(to)
        if actor.piece.side == "party":
            self._look(after)
        if self._shows(to):
            self._venue.watch(to, whole_room=actor.piece.side == "party")
            self._effects.puff(actor.ground)
            yield Beat(0.16, lambda share: setattr(actor, "size", ease_out(share)))

    def _open(self, at: Square, after: Here[Any]) -> Script:
        chart, door = self._chart, after.door(at) or "open"
        was_hidden = chart.doors.get(at) in (None, "secret")
        near = any(distance(actor.square, at) <= 1 for actor in self._cast.party())
        if door == chart.doors.get(at) or not (was_hidden or near):
            return  # it is told before the walk, and opens when the walker gets there
        chart.set_door(at, door)
        if door == "open":
            self._cast.swings[at] = 0
        self._look(after)
        if self._shows(at):
            self._venue.watch(at)
            self._sound("heal" if was_hidden else "land")
            if was_hidden:
                self._effects.puff(Vector2(at))
                self._effects.sparks("star", GOLD, Vector2(at), 8)
            yield Beat(0.45 if was_hidden else 0.14)

    def _mark(self, actor: Actor, mark: str, tone: Tone, after: Here[Any]) -> Script:
        before = actor.guise
        if piece := after.world.pieces.get(actor.piece.id):
            actor.guise = Guise(after, piece)
        if actor.guise.look != before.look:
            self._effects.puff(actor.ground)
        self._venue.watch(actor.square)
        self._effects.word(mark, TONES[tone], actor.ground, tallness(actor))
        hurt = mark.startswith(("−", "-"))
        fallen, falls = actor.fall, 0 if actor.guise.standing else 1
        if falls > fallen:
            self._sound("land")

        def react(share: float) -> None:
            actor.fall = lerp(fallen, falls, ease(share))
            if hurt and not motion.reduced():
                actor.flash = max(0, 1 - 2 * share)
                actor.offset = Vector2(0.09 * math.sin(share * 3 * math.tau) * (1 - share), 0)
            elif actor.creature and not falls:
                actor.height = 0.1 * arc(share)

        yield Beat(0.3, react)

    def _appear(self, number: int, after: Here[Any]) -> Script:
        piece, earlier = after[number], self._cast.actors.get(number)
        if earlier:
            earlier.guise = Guise(after, piece)
            return
        if not self._shows(piece.at):
            self._look(after)
        actor, leader = self._cast.enter(after, piece), self._cast.actors.get(after.world.leader)
        if leader and not self._mapless:
            actor.face(Vector2(leader.ground.x - piece.at[0], 3))
        actor.ground, actor.fall = self._venue.ground_of(actor.square), 0
        if actor.creature:
            self._sound("hop")
        elif piece.role != "scenery":
            self._effects.sparks("star", GOLD, actor.ground, 5, 0.18, 1.3, -1, 0.3)

        def pop(share: float) -> None:
            actor.size = ease_out(share) + 0.25 * arc(share)

        yield Beat(0.16 if actor.creature else 0.07, pop)

    def _leave(self, actor: Actor, how: str) -> Script:
        party = [each for each in self._cast.party() if each is not actor]
        start = actor.ground.copy()
        if how == "taken" and party:
            taker = min(party, key=lambda each: each.ground.distance_to(start))

            def fly(share: float) -> None:
                actor.offset = (taker.ground - start) * ease(share) + (0, 0.02)
                actor.height, actor.size = 0.5 * share + arc(share), 1 - 0.7 * share**2

            self._sound("heal")
            yield Beat(0.42, fly)
            self._effects.sparks("star", GOLD, taker.ground, 8)
        elif how in ("fled", "left behind"):
            yield Beat(0.25, lambda share: setattr(actor, "alpha", 1 - share))
        else:

            def shrivel(share: float) -> None:
                actor.flash, actor.size = share, 1 + 0.3 * arc(share) - share**2

            yield Beat(0.2, shrivel)
            self._sound("whoosh")
            self._effects.puff(start)
            if actor.creature:
                self._effects.sparks("star", GOLD, start, 6, speed=3)
        self._cast.leave(actor)
        yield Beat(0.1)

    def _square_up(self, after: Here[Any]) -> Script:
        """The monsters start, and each side turns to the other."""
        foes = [self._cast.actors[p.id] for p in after.fighters() if p.id in self._cast.actors]
        party = self._cast.party()
        if not foes or not party:
            return
        for side, others in ((foes, party), (party, foes)):
            for actor in side:
                actor.face(
                    min((other.ground - actor.ground for other in others), key=Vector2.length)
                )
        for foe in foes:
            self._effects.alarm(foe.ground, tallness(foe) + 0.35)
        yield from _bounce(foes, 0.3, 1)

    def _cheer(self) -> Script:
        party = [actor for actor in self._cast.party() if not actor.fall]
        for actor in party:
            actor.face(Vector2(0, 1))
            self._effects.sparks("star", GOLD, actor.ground, 4, height=1)
        yield from _bounce(party, 0.5, 2)


def _bounce(actors: list[Actor], seconds: float, times: int) -> Script:
    def hop(share: float) -> None:
        for actor in actors:
            actor.height = 0.25 * arc(share * times % 1)

    yield Beat(seconds, hop)
