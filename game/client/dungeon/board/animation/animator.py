"""The animation of each event."""

import math
from collections.abc import Callable
from typing import Any

from pygame import Vector2

from assets.theme import GOLD, PAPER
from game.client.dungeon.board.animation import strikes, walks
from game.client.dungeon.board.animation.effects import Effects
from game.client.dungeon.board.animation.story import StoryScripts
from game.client.dungeon.board.backdrop.base import Backdrop
from game.client.dungeon.board.figures.painter import height_of
from game.client.dungeon.board.figures.state import Appearance, Figure, Figures
from game.client.dungeon.board.known_map import KnownMap
from game.client.ui.animation import motion
from game.client.ui.animation.timeline import Beat, Script, arc, ease, ease_out, lerp
from rules.dungeon.map.grid import Square, distance
from rules.dungeon.model import events
from rules.dungeon.model.events import Event, Tone
from rules.dungeon.model.state import LEFT
from rules.dungeon.play.world_view import WorldView

TONES: dict[Tone, str] = {"good": "#8df0a0", "bad": "#ff7d96", "plain": PAPER}


class Animator:
    """Turns events into timeline scripts. It skips those about pieces that are not shown."""

    def __init__(
        self,
        figures: Figures,
        known: KnownMap,
        backdrop: Backdrop,
        effects: Effects,
        sound: Callable[[str], None],
    ) -> None:
        self._figures, self._known, self._backdrop = figures, known, backdrop
        self._effects, self._sound = effects, sound
        self._story = StoryScripts(figures, known, backdrop, effects, sound)
        self._mapless = known.setup.adventure.mapless

    def script(self, event: Event, after: WorldView[Any]) -> Script:
        figures = self._figures.by_id
        match event:
            case events.Moved([(piece, [to])]) if piece in figures and figures[piece].piece.fixture:
                yield from self._story.slide(figures[piece], to)
            case events.Moved(paths) if not self._mapless:
                if walkers := [(figures[n], path) for n, path in paths if path and n in figures]:
                    stage = self._figures, self._known, self._backdrop
                    yield from walks.walk(walkers, after, *stage, self._sound)
            case events.Jumped(piece, to) if piece in figures:
                yield from self._jump(figures[piece], to, after)
            case events.Opened(at, by_itself=True):
                yield from self._story.swing(at, "open", after)
            case events.Locked(at):
                yield from self._story.swing(at, "locked", after)
            case events.Opened(at):
                yield from self._open(at, after)
            case events.Struck(piece, at, style, radius) if self._shows(at):
                self._backdrop.watch(at)
                end, doer = self._backdrop.ground_of(at), figures.get(piece)
                radius = min(1, radius) if self._mapless else radius
                yield from strikes.strike(doer, end, style, radius, self._effects, self._sound)
            case events.Marked(piece, mark, tone) if piece in figures:
                yield from self._mark(figures[piece], mark, tone, after)
            case events.Appeared(piece) if piece in after.world.pieces:
                yield from self._appear(piece, after)
            case events.Changed(piece) if piece in figures and piece in after.world.pieces:
                if self._in_sight(figures[piece]):
                    yield from self._story.change(figures[piece], after)
            case events.Left(piece) if (
                piece in after.world.story.unmissed and not self._known.all_seeing
            ):
                pass
            case events.Left(piece, how) if piece in figures and self._slips_away(
                figures[piece], how
            ):
                del figures[piece]
            case events.Left(piece, how) if piece in figures:
                yield from self._leave(figures[piece], how)
            case events.FightBegan():
                yield from self._face_off(after)
            case events.FightEnded(won=True) | events.Ended(won=True):
                yield from self._cheer()

    def _shows(self, square: Square) -> bool:
        return self._mapless or self._known.shows(square)

    def _in_sight(self, figure: Figure) -> bool:
        known = self._known
        return self._mapless or known.all_seeing or not known.sight.isdisjoint(figure.squares)

    def _slips_away(self, figure: Figure, how: str) -> bool:
        return how == LEFT and not self._in_sight(figure)

    def _look(self, after: WorldView[Any]) -> None:
        walks.look_around(self._known, self._figures, after, self._figures.party())

    def _jump(self, figure: Figure, to: Square, after: WorldView[Any]) -> Script:
        if self._mapless:
            figure.square = to
            return
        leads = figure.piece.id == after.world.leader
        if leads and not self._known.setup.floors.same(figure.square, to):
            yield from self._story.change_floor(figure, to, after)
            return
        if figure.size:
            self._sound("whoosh")
            self._effects.puff(figure.middle)
            yield Beat(0.14, lambda share: setattr(figure, "size", 1 - share))
        figure.square, figure.ground = to, Vector2(to)
        if figure.piece.side == "party":
            self._look(after)
        if self._shows(to):
            self._backdrop.watch(to, whole_room=figure.piece.side == "party")
            self._effects.puff(figure.middle)
            yield Beat(0.16, lambda share: setattr(figure, "size", ease_out(share)))

    def _open(self, at: Square, after: WorldView[Any]) -> Script:
        known = self._known
        was_hidden = known.doors.get(at) in (None, "secret")
        door = (after.door(at) or "open") if was_hidden else "open"
        near = any(distance(figure.square, at) <= 1 for figure in self._figures.party())
        if door == known.doors.get(at) or not (was_hidden or near):
            return  # it is told before the walk, and opens when the walker gets there
        known.set_door(at, door)
        if door == "open":
            self._figures.swings[at] = 0
        self._look(after)
        if self._shows(at):
            self._backdrop.watch(at)
            self._sound("heal" if was_hidden else "land")
            if was_hidden:
                self._effects.puff(Vector2(at))
                self._effects.sparks("star", GOLD, Vector2(at), 8)
            yield Beat(0.45 if was_hidden else 0.14)

    def _mark(self, figure: Figure, mark: str, tone: Tone, after: WorldView[Any]) -> Script:
        before = figure.appearance
        if piece := after.world.pieces.get(figure.piece.id):
            figure.appearance = Appearance(after, piece)
        if figure.appearance.look != before.look:
            self._effects.puff(figure.ground)
        self._backdrop.watch(figure.square)
        self._effects.word(mark, TONES[tone], figure.middle, height_of(figure))
        hurt = mark.startswith(("−", "-"))
        fallen, falls = figure.fall, 0 if figure.appearance.standing else 1
        if falls > fallen:
            self._sound("land")

        def react(share: float) -> None:
            figure.fall = lerp(fallen, falls, ease(share))
            if hurt and not motion.reduced():
                figure.flash = max(0, 1 - 2 * share)
                figure.offset = Vector2(0.09 * math.sin(share * 3 * math.tau) * (1 - share), 0)
            elif figure.creature and not falls:
                figure.height = 0.1 * arc(share)

        yield Beat(0.3, react)

    def _appear(self, number: int, after: WorldView[Any]) -> Script:
        piece, earlier = after[number], self._figures.by_id.get(number)
        if earlier:
            if self._in_sight(earlier):
                earlier.appearance = Appearance(after, piece)
            return
        if not self._shows(piece.at):
            self._look(after)
        arrives = not self._known.watched.isdisjoint(piece.squares)
        if piece.fixture and not arrives:  # it was there all along
            self._figures.furnish(after, piece)
            return
        figure, leader = (
            self._figures.add(after, piece),
            self._figures.by_id.get(after.world.leader),
        )
        if leader and not self._mapless:
            figure.face(Vector2(leader.ground.x - piece.at[0], 3))
        figure.ground, figure.fall = self._backdrop.ground_of(figure.square), 0
        if arrives:
            self._backdrop.watch(figure.square)
            self._effects.puff(figure.middle)
        if figure.creature:
            self._sound("hop")
        elif piece.role != "scenery":
            self._effects.sparks("star", GOLD, figure.ground, 5, 0.18, 1.3, -1, 0.3)

        def pop(share: float) -> None:
            figure.size = ease_out(share) + 0.25 * arc(share)

        yield Beat(0.3 if arrives else 0.16 if figure.creature else 0.07, pop)

    def _leave(self, figure: Figure, how: str) -> Script:
        party = [each for each in self._figures.party() if each is not figure]
        start = figure.middle
        if how == "taken" and party:
            taker = min(party, key=lambda each: each.ground.distance_to(start))

            def fly(share: float) -> None:
                figure.offset = (taker.ground - start) * ease(share) + (0, 0.02)
                figure.height, figure.size = 0.5 * share + arc(share), 1 - 0.7 * share**2

            self._sound("heal")
            yield Beat(0.42, fly)
            self._effects.sparks("star", GOLD, taker.ground, 8)
        elif how == LEFT and figure.creature and not self._mapless:
            yield from self._story.depart(figure)
        elif how in ("fled", "left behind", LEFT):
            yield Beat(0.25, lambda share: setattr(figure, "alpha", 1 - share))
        else:

            def shrivel(share: float) -> None:
                figure.flash, figure.size = share, 1 + 0.3 * arc(share) - share**2

            yield Beat(0.2, shrivel)
            self._sound("whoosh")
            self._effects.puff(start)
            if figure.creature:
                self._effects.sparks("star", GOLD, start, 6, speed=3)
        del self._figures.by_id[figure.piece.id]
        yield Beat(0.1)

    def _face_off(self, after: WorldView[Any]) -> Script:
        """Each side turns to the other, and the monsters jump."""
        foes = [self._figures.by_id[p.id] for p in after.fighters() if p.id in self._figures.by_id]
        party = self._figures.party()
        if not foes or not party:
            return
        for side, others in ((foes, party), (party, foes)):
            for figure in side:
                figure.face(
                    min((other.ground - figure.ground for other in others), key=Vector2.length)
                )
        for foe in foes:
            self._effects.alarm(foe.ground, height_of(foe) + 0.35)
        yield from _bounce(foes, 0.3, 1)

    def _cheer(self) -> Script:
        party = [figure for figure in self._figures.party() if not figure.fall]
        for figure in party:
            figure.face(Vector2(0, 1))
            self._effects.sparks("star", GOLD, figure.ground, 4, height=1)
        yield from _bounce(party, 0.5, 2)


def _bounce(figures: list[Figure], seconds: float, times: int) -> Script:
    def hop(share: float) -> None:
        for figure in figures:
            figure.height = 0.25 * arc(share * times % 1)

    yield Beat(seconds, hop)
