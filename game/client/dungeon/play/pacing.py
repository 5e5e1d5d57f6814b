"""Spreading the work that follows a move over several frames."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from pygame import FRect

from game.client.dungeon.play.moves import Moves
from game.client.dungeon.play.usual import usual_move
from game.client.ui import allowance
from game.client.ui.canvas import Canvas
from game.client.ui.rehearsal import rehearsing

if TYPE_CHECKING:
    from game.client.dungeon.play.scene import DelveScene

Paint = Callable[[Canvas], None]

PANEL_MS = 2.5  # for a line of lettering, and for the rest of the frame
SMALL_MS, LARGE_MS = 0.8, 2.5  # the same for steps of work that is done ahead
PATIENCE = 15  # frames, after which a panel is drawn whatever it costs
SQUARES_A_STEP = 40


class Panels:
    """A panel that a frame has no time to letter afresh is drawn as it was in the last."""

    def __init__(self) -> None:
        self._last: dict[Hashable, tuple[object, Paint]] = {}
        self._waited = Counter[Hashable]()

    def draw(
        self,
        canvas: Canvas,
        place: Hashable,
        about: Hashable,
        paint: Paint,
        rect: FRect | None = None,
    ) -> None:
        """`about` is whatever changes when the panel does. With a `rect`, it is all that the panel
        depends on, and its pixels are kept."""
        if rect and allowance.timed():
            paint = partial(_patched, (place, about), rect, paint)
        last = self._last.get(place)
        self._waited[place] += 1
        if not last or last[0] == about or self._waited[place] > PATIENCE or _ready(canvas, paint):
            last, self._waited[place] = (about, paint), 0
            self._last[place] = last
        last[1](canvas)

    def clear(self, place: Hashable) -> None:
        """It shows nothing, from this frame on."""
        self._last[place] = None, lambda canvas: None

    def forget(self) -> None:
        self._last.clear()


def _patched(key: Hashable, rect: FRect, paint: Paint, canvas: Canvas) -> None:
    canvas.patch(key, rect.inflate(3, 3), paint)


def _ready(canvas: Canvas, paint: Paint) -> bool:
    """Make as many of a panel's pictures as there is time for, and say whether that was all."""
    if not allowance.timed():
        return True
    if allowance.spare(PANEL_MS):
        with suppress(allowance.NoTime), rehearsing(canvas, PANEL_MS) as stand_in:
            paint(stand_in)
            return True
    return False


class Forethought:
    """While a move is played out, it works out what will be on offer for the next."""

    def __init__(self, scene: "DelveScene") -> None:
        self._scene = scene
        self._moves: Moves | None = None
        self._steps: Iterator[float] = iter(())
        self._needs: float | None = None  # for the next step, in ms

    def go_on(self) -> None:
        if (moves := self._scene.moves) is not self._moves:
            self._moves, self._steps, self._needs = moves, self._think(moves), SMALL_MS
        while self._needs and allowance.leisure(self._needs):
            self._needs = next(self._steps, None)

    def _think(self, moves: Moves) -> Iterator[float]:
        here, state = moves.here, moves.state
        if state.pending or state.world.ending or not state.world.begun:
            return
        if self._scene.session.automatic:
            return
        ways = iter(() if here.mapless else here.ways(here.walker()))
        while not here.world.fight and [*islice(ways, SQUARES_A_STEP)]:
            yield SMALL_MS
        yield LARGE_MS
        doer = self._scene.doer
        for deed in (deed for deed in moves.deeds(doer) if not deed.group):
            yield LARGE_MS
            moves.offer(doer, deed)
        yield LARGE_MS
        if (usual := usual_move(moves, doer)).target is not None:  # only then is it forecast
            yield from (SMALL_MS for _ in moves.counting(usual))


def at_leisure(chores: Iterator[None]) -> None:
    """Do as many as the frame has time for."""
    while allowance.leisure(LARGE_MS) and [*islice(chores, 1)]:
        pass
