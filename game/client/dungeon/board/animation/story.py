"""The animations of what a story does to the map: changes, partings, shoves, doors and floors."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pygame import Vector2

from assets.theme import GOLD, PAPER
from game.client.dungeon.board.animation.effects import Effects
from game.client.dungeon.board.animation.walks import look_around
from game.client.dungeon.board.backdrop.base import Backdrop
from game.client.dungeon.board.figures.state import Appearance, Figure, Figures
from game.client.dungeon.board.known_map import KnownMap
from game.client.ui.animation.timeline import Beat, Script, arc, ease, ease_out
from rules.dungeon.map.grid import Door, Square
from rules.dungeon.play.world_view import WorldView

FARTHEST_EXIT = 2.5  # squares that a leaver goes before it has faded


@dataclass(frozen=True)
class StoryScripts:
    figures: Figures
    known: KnownMap
    backdrop: Backdrop
    effects: Effects
    sound: Callable[[str], None]

    def change(self, figure: Figure, after: WorldView[Any]) -> Script:
        """It squats, and springs up as something else."""
        self.backdrop.watch(figure.square)
        yield Beat(0.12, lambda share: setattr(figure, "squash", 0.16 * share))
        was = figure.piece.role
        figure.appearance = Appearance(after, after[figure.piece.id])
        self.sound("hop" if figure.piece.role == was else "whoosh")
        self.effects.sparks("star", GOLD, figure.middle, 6)
        if figure.piece.role != was or figure.flat:
            self.effects.puff(figure.middle)

        def spring(share: float) -> None:
            figure.squash, figure.flash = -0.12 * arc(share), 0.6 * (1 - share)

        yield Beat(0.26, spring)

    def depart(self, figure: Figure) -> Script:
        """A creature trots off towards the nearest door."""
        grid, start = self.known.setup.grid, figure.ground.copy()
        doors = (door for area in grid.areas_at(figure.square) for door in grid.doors_of(area))
        plain = (Vector2(d) for d in doors if self.known.doors.get(d) not in (None, "secret"))
        way = min(plain, key=start.distance_to, default=start + Vector2(0, 1)) - start
        way = way and way.clamp_magnitude(FARTHEST_EXIT)
        figure.face(way)
        self.sound("hop")

        def trot(share: float) -> None:
            figure.offset, figure.height = way * share, 0.15 * arc(share * 4 % 1)
            figure.alpha = min(1, 2.5 * (1 - share))

        yield Beat(0.7, trot)

    def slide(self, figure: Figure, to: Square) -> Script:
        start = figure.ground.copy()
        self.sound("land")
        self.effects.sparks("dot", PAPER, figure.middle, 5, 0.25, 1.2, -0.5, 0)
        yield Beat(0.3, lambda share: setattr(figure, "ground", start.lerp(to, ease(share))))
        figure.square = to

    def swing(self, at: Square, door: Door, after: WorldView[Any]) -> Script:
        """A door moves by itself. The view goes there to see it, and comes back."""
        if shows := self.known.shows(at):
            self.backdrop.watch(at)
            yield Beat(0.3)
        self.known.set_door(at, door)
        look_around(self.known, self.figures, after, self.figures.party())
        if not shows:
            return
        self.sound("land" if door == "open" else "block")
        if door == "open":
            self.figures.swings[at] = 0
            self.effects.sparks("star", GOLD, Vector2(at), 8)
        else:
            self.effects.flash("burst", PAPER, Vector2(at))
        yield Beat(0.5)
        if walker := self.figures.walker:
            self.backdrop.watch(walker.square)

    def change_floor(self, leader: Figure, to: Square, after: WorldView[Any]) -> Script:
        """All goes dark, and the leader comes out. The others wait unseen for their own jumps."""
        party = self.figures.party()

        def go(share: float) -> None:
            self.effects.darkness = share
            for figure in party:
                figure.size = 1 - share

        def come(share: float) -> None:
            self.effects.darkness, leader.size = 1 - share, ease_out(share)

        self.sound("whoosh")
        yield Beat(0.25, go)
        for figure in party:
            figure.square, figure.ground = to, Vector2(to)
        self.known.go_to(to, after.world.visited)
        look_around(self.known, self.figures, after, [leader])
        self.effects.clear()
        self.backdrop.watch(to, whole_room=True)
        self.backdrop.settle()
        if self.known.floor_name:
            self.effects.word(self.known.floor_name, GOLD, leader.ground, 1.4)
        yield Beat(0.3, come)
