"""Finding the way between floors. Here a ladder is any thing that `leads_to` another."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.dungeon.map.grid import Square
from rules.dungeon.map.paths import Path, Ways
from rules.dungeon.model.state import Piece, T
from rules.dungeon.play.world_view import WorldView


def is_ladder(piece: Piece[T]) -> bool:
    return bool(piece.fixture and piece.fixture.leads_to)


def far_end(view: WorldView[T], ladder: Piece[T]) -> Piece[T] | None:
    """Only to be read. The party's own view has none until it has been seen."""
    named = view.named(ladder.fixture.leads_to) if ladder.fixture else ()
    return next((piece for piece in named if piece.id != ladder.id and not piece.gone), None)


def landing(view: WorldView[T], end: Piece[T]) -> Square:
    """Where the leader steps off: in front of it, if there is room."""
    barred = view.obstacles() | view.chasms
    firm = (s for s in view.rim(end) if s in view.grid.ground and s not in barred)
    x, y = end.at
    return min(firm, key=lambda s: (s[0] != x and s[1] != y, -s[1]), default=end.at)


def way_up_to(view: WorldView[T], ways: Ways, ladder: Piece[T]) -> Path | None:
    taken = view.occupied(known_only=True) - {piece.at for piece in view.party()}
    near = {*view.rim(ladder), *ladder.squares} - taken
    return ways.to_first(near.__contains__)


def journeys(view: WorldView[T], leader: Piece[T]) -> Iterator[tuple[list[Piece[T]], Ways | None]]:
    """Each run of ladders that the party could take, the shortest first, with the ways on from its
    end. There are none if nobody has seen where it ends."""
    left = [p for p in view.peek() if p.known and not p.gone and is_ladder(p)]
    reached: list[tuple[list[Piece[T]], Ways]] = [([], view.ways(leader))] if left else []
    for before, ways in reached:
        here = [each for each in left if view.setup.floors.same(each.at, ways.start)]
        for ladder in here:
            if way_up_to(view, ways, ladder) is None:
                continue
            left.remove(ladder)
            run, end = [*before, ladder], far_end(view, ladder)
            onward = (
                view.ways(replace(leader, at=landing(view, end))) if end and end.known else None
            )
            if onward:
                reached.append((run, onward))
            yield run, onward


def ladders_to(view: WorldView[T], leader: Piece[T], goal: Square) -> list[Piece[T]]:
    """Those to take, to get on or beside a square. Empty if that needs none, or cannot be done."""
    floors = view.setup.floors
    if view.world.fight or len(floors) == 1:
        return []
    near = {goal, *(view.grid.steps(goal) if goal in view.occupied(known_only=True) else ())}

    def arrives(ways: Ways | None) -> bool:
        return bool(
            ways and floors.same(ways.start, goal) and ways.to_first(near.__contains__) is not None
        )

    if arrives(view.ways(leader)):
        return []
    return next((run for run, ways in journeys(view, leader) if arrives(ways)), [])
