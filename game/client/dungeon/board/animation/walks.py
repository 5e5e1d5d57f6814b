"""Figures hopping along their paths, and the fog lifting as they go."""

import math
from collections.abc import Callable, Sequence
from copy import copy
from typing import Any

from msgspec.structs import replace
from pygame import Vector2

from game.client.dungeon.board.backdrop.base import Backdrop
from game.client.dungeon.board.figures.state import Figure, Figures
from game.client.dungeon.board.known_map import KnownMap
from game.client.ui.animation.timeline import Beat, Script, arc
from rules.dungeon.map.grid import Square, around, distance
from rules.dungeon.map.paths import Path
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView

STEP_SECONDS, LONGEST_WALK = 0.15, 1.4
SHORTEST_HOP = 0.11  # seconds; on a long walk, one hop covers several squares


def look_around(
    known: KnownMap, figures: Figures, after: WorldView[Any], eyes: Sequence[Figure]
) -> None:
    """Reveal what `eyes` see from where they now stand, but no more than is seen `after`."""
    view = Play(after.setup, replace(after.world, doors=known.doors))
    party = figures.party()
    for figure in party:
        moved = view.world.pieces[figure.piece.id] = copy(figure.piece)
        moved.at = figure.square
    sight = {near for figure in party for near in (figure.square, *around(figure.square))}
    sight = sight.union(*(view.seen_from(figure.square) for figure in eyes)) & after.world.seen
    known.look(sight)
    for piece in after.known():
        new = piece.fixture and not piece.hidden and piece.id not in figures.by_id
        if new and known.watched.isdisjoint(piece.squares) and not sight.isdisjoint(piece.squares):
            figures.furnish(after, piece)  # it comes out of the fog with its floor


def walk(
    walkers: Sequence[tuple[Figure, Path]],
    after: WorldView[Any],
    figures: Figures,
    known: KnownMap,
    backdrop: Backdrop,
    sound: Callable[[str], None],
) -> Script:
    """Animate a walk. The first walker leads, and doors open as they are reached."""
    routes = _in_file(walkers)
    steps = max(len(route) - 1 for _, route in routes)
    seconds = min(LONGEST_WALK, steps * STEP_SECONDS)
    hops = max(1, min(steps, int(seconds / SHORTEST_HOP)))
    leader, lead = routes[0]
    ours = leader.piece.side == "party"
    # Looking is the costly part, so it is done once a hop, and by few.
    eyes = [leader, routes[-1][0]] if hops == steps else [leader]
    reached = looked = heard = 0

    def stride(share: float) -> None:
        nonlocal reached, looked, heard
        for figure, route in routes:
            _place(figure, route, share * steps, arc(share * hops % 1))
            figure.alpha = 1 if known.all_seeing or ours or figure.square in known.seen else 0
        if heard < math.ceil(share * hops / 3):
            heard += 1
            sound("hop")
        step = min(len(lead) - 1, math.ceil(share * steps))
        if step > reached:
            for square in lead[reached + 1 : step + 1]:
                if known.doors.get(square) in ("shut", "locked"):
                    known.set_door(square, "open")
                    figures.swings[square] = 0
                    sound("land")
            reached = step
            if ours and looked < math.ceil(share * hops):
                looked = math.ceil(share * hops)
                look_around(known, figures, after, eyes)
            # The camera lags, so it is sent on ahead.
            ahead = lead[min(len(lead) - 1, step + round(steps / seconds * 0.2))]
            backdrop.watch(ahead if known.shows(ahead) else leader.square)

    yield Beat(seconds, stride)
    if ours:
        look_around(known, figures, after, figures.party())
        backdrop.watch(leader.square, whole_room=True)


def _in_file(walkers: Sequence[tuple[Figure, Path]]) -> list[tuple[Figure, Path]]:
    """Each one's square at every step. Followers wait, if they would tread on those ahead."""
    routes: list[tuple[Figure, Path]] = []
    trodden: set[tuple[int, Square]] = set()
    goal = walkers[0][1][-1]
    for figure, path in sorted(walkers, key=lambda walker: distance(walker[1][-1], goal)):
        start = figure.square if distance(figure.square, path[0]) <= 1 else path[0]
        waits = range(1, len(walkers) + 2)
        wait = min(waits, key=lambda wait: len(trodden.intersection(enumerate(path, wait))))
        trodden.update(enumerate(path, wait))
        routes.append((figure, (start,) * wait + path))
    return routes


def _place(figure: Figure, route: Sequence[Square], steps: float, hop: float) -> None:
    last = len(route) - 1
    index = min(int(steps), last - 1)
    start, end = Vector2(route[index]), Vector2(route[index + 1])
    figure.ground = start.lerp(end, min(1, steps - index))
    figure.square = route[min(last, math.ceil(steps))]
    figure.face(end - start)
    figure.height = 0.17 * hop if steps < last and start != end else 0
