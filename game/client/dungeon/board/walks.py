"""Figures hopping along their paths, and the fog lifting as they go."""

import math
from collections.abc import Callable, Sequence
from copy import copy
from typing import Any

from pygame import Vector2

from game.client.dungeon.board.cast import Actor, Cast
from game.client.dungeon.board.chart import Chart
from game.client.dungeon.board.venue import Venue
from game.client.ui.timeline import Beat, Script, arc
from rules.dungeon.grid import Square, around, distance
from rules.dungeon.here import Here
from rules.dungeon.paths import Path

STEP_SECONDS, LONGEST_WALK = 0.15, 1.4
SHORTEST_HOP = 0.11  # seconds; on a long walk, one hop covers several squares


def look_around(chart: Chart, cast: Cast, after: Here[Any], eyes: Sequence[Actor]) -> None:
    """Show what these would see from where they are now, but never more than the rules will."""
    world = copy(after.world)
    world.doors, world.pieces = chart.doors, dict(world.pieces)
    party = cast.party()
    for actor in party:
        moved = world.pieces[actor.piece.id] = copy(actor.piece)
        moved.at = actor.square
    here = Here(after.setup, world)
    sight = {near for actor in party for near in (actor.square, *around(actor.square))}
    sight = sight.union(*(here.seen_from(actor.square) for actor in eyes)) & after.world.seen
    chart.look(sight)


def walk(
    walkers: Sequence[tuple[Actor, Path]],
    after: Here[Any],
    cast: Cast,
    chart: Chart,
    venue: Venue,
    sound: Callable[[str], None],
) -> Script:
    """The first walker leads. Doors open as they are reached."""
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
        for actor, route in routes:
            _place(actor, route, share * steps, arc(share * hops % 1))
            actor.alpha = 1 if chart.all_seeing or ours or actor.square in chart.seen else 0
        if heard < math.ceil(share * hops / 3):
            heard += 1
            sound("hop")
        step = min(len(lead) - 1, math.ceil(share * steps))
        if step > reached:
            for square in lead[reached + 1 : step + 1]:
                if chart.doors.get(square) in ("shut", "locked"):
                    chart.set_door(square, "open")
                    cast.swings[square] = 0
                    sound("land")
            reached = step
            if ours and looked < math.ceil(share * hops):
                looked = math.ceil(share * hops)
                look_around(chart, cast, after, eyes)
            # The camera lags, so it is sent on ahead.
            ahead = lead[min(len(lead) - 1, step + round(steps / seconds * 0.2))]
            venue.watch(ahead if chart.shows(ahead) else leader.square)

    yield Beat(seconds, stride)
    if ours:
        look_around(chart, cast, after, cast.party())
        venue.watch(leader.square, whole_room=True)


def _in_file(walkers: Sequence[tuple[Actor, Path]]) -> list[tuple[Actor, Path]]:
    """Each one's square at every step. Followers wait, if they would tread on those ahead."""
    routes: list[tuple[Actor, Path]] = []
    trodden: set[tuple[int, Square]] = set()
    goal = walkers[0][1][-1]
    for actor, path in sorted(walkers, key=lambda walker: distance(walker[1][-1], goal)):
        start = actor.square if distance(actor.square, path[0]) <= 1 else path[0]
        waits = range(1, len(walkers) + 2)
        wait = min(waits, key=lambda wait: len(trodden.intersection(enumerate(path, wait))))
        trodden.update(enumerate(path, wait))
        routes.append((actor, (start,) * wait + path))
    return routes


def _place(actor: Actor, route: Sequence[Square], steps: float, hop: float) -> None:
    last = len(route) - 1
    index = min(int(steps), last - 1)
    start, end = Vector2(route[index]), Vector2(route[index + 1])
    actor.ground = start.lerp(end, min(1, steps - index))
    actor.square = route[min(last, math.ceil(steps))]
    actor.face(end - start)
    actor.height = 0.17 * hop if steps < last and start != end else 0
