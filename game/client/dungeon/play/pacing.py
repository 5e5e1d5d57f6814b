"""Spreading the work that follows a move over several frames."""

from collections.abc import Callable, Hashable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from game.client.dungeon.play.moves import Moves
from game.client.dungeon.play.usual import usual_move
from game.client.ui import allowance
from game.client.ui.canvas import Canvas

if TYPE_CHECKING:
    from game.client.dungeon.play.scene import DelveScene

Paint = Callable[[Canvas], object]

PANEL_MS = 3.5  # for a panel's new lettering, and for the rest of the frame
CHORE_MS = 2
SQUARES_A_CHORE = 40


class Panels:
    """A panel that a frame has no time to letter afresh is drawn as it was in the last."""

    def __init__(self) -> None:
        self._last: dict[Hashable, tuple[object, Paint]] = {}

    def draw(self, canvas: Canvas, place: Hashable, about: object, paint: Paint) -> None:
        """`about` is whatever changes when the panel does."""
        last = self._last.get(place)
        if not last or last[0] == about or allowance.spare(PANEL_MS):
            last = self._last[place] = about, paint
        last[1](canvas)

    def forget(self) -> None:
        self._last.clear()


class Forethought:
    """While a move is played out, it works out what will be on offer for the next."""

    def __init__(self, scene: "DelveScene") -> None:
        self._scene = scene
        self._chores: tuple[Moves | None, Iterator[object]] = None, iter(())

    def chores(self) -> Iterator[object]:
        moves = self._scene.moves
        if moves is not self._chores[0]:
            self._chores = moves, self._think(moves)
        return self._chores[1]

    def _think(self, moves: Moves) -> Iterator[object]:
        here, state = moves.here, moves.state
        if state.pending or state.world.ending or not state.world.begun:
            return
        if self._scene.session.automatic:
            return
        ways = iter(() if here.mapless else here.ways(here.walker()))
        while not here.world.fight and [*islice(ways, SQUARES_A_CHORE)]:
            yield None
        yield (doer := self._scene.doer)
        for deed in moves.deeds(doer):
            yield None if deed.group else moves.offer(doer, deed)
        yield (usual := usual_move(moves, doer))
        yield from moves.counting(usual)


def at_leisure(chores: Iterator[object]) -> None:
    """Do as many as the frame has time for."""
    while allowance.leisure(CHORE_MS) and [*islice(chores, 1)]:
        pass
