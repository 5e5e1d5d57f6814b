"""The way that a corridor takes: few bends, clear of rooms' walls, and straight through them."""

from heapq import heappop, heappush

from rules.core.errors import RingsideError
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.masonry import OPEN, SHUT, TOO_LARGE, Signs
from rules.dungeon.grid import DOORS, FLOOR, MAX_SIDE, SIDEWAYS, Square, around, beside, distance

BEND, NEW_DOOR, CORNER = 4, 7, 9  # each in steps
HASTE = 1.3  # it is drawn as the mouse moves, so a quick answer beats the very shortest
DETOUR = 5  # how far it may stray outside the box round its two ends

_Step = tuple[Square, int]  # a square, and the way in which it was entered


def route(draft: Draft, start: Square, end: Square) -> Signs:
    """Each square from one end to the other, with the sign that it will have."""
    if distance(start, end) >= MAX_SIDE:
        raise RingsideError(TOO_LARGE)
    path, signs = _cheapest(draft, start, end), Signs()
    after_door = False
    for square in path:
        door = OPEN if after_door else SHUT
        signs[square] = draft.signs.get(square) or (door if _faces(draft, square) else FLOOR)
        after_door = signs[square] in DOORS
    return signs


def _faces(draft: Draft, square: Square) -> set[int]:
    """For a room's wall, the axes on which the room lies: 0 down the map, 1 across it."""
    if square in draft.signs:
        return set()
    return {way % 2 for way, side in enumerate(beside(square)) if side in draft.room_of}


def _toll(draft: Draft, square: Square, way: int) -> int | None:
    if square in draft.signs:
        return 0
    if faces := _faces(draft, square):
        by_a_door = any(draft.signs.get(side, FLOOR) in DOORS for side in beside(square))
        return NEW_DOOR * (1 + by_a_door) if faces == {way % 2} else None
    return CORNER * any(each in draft.room_of for each in around(square))


def _cheapest(draft: Draft, start: Square, end: Square) -> list[Square]:
    xs, ys = (range(min(a) - DETOUR, max(a) + DETOUR + 1) for a in zip(start, end, strict=True))
    before: dict[_Step, _Step | None] = {}
    waiting: list[tuple[float, int, int, _Step, _Step | None]] = []

    def offer(step: _Step, cost: int, last: _Step | None) -> None:
        (x, y), way = step
        if x in xs and y in ys and (toll := _toll(draft, (x, y), way)) is not None:
            across, down = abs(end[0] - x), abs(end[1] - y)
            left = HASTE * (across + down) + BEND * bool(across and down)
            heappush(waiting, (cost + toll + left, -cost, cost + toll, step, last))

    longer_first = abs(end[0] - start[0]) >= abs(end[1] - start[1])
    for way in range(4):
        offer((start, way), 2 * (way % 2 != longer_first), None)
    while waiting:
        _, _, cost, step, last = heappop(waiting)
        if step in before:
            continue
        before[step] = last
        (x, y), way = step
        if step[0] == end:
            path = [step]
            while last := before[path[-1]]:
                path.append(last)
            return [square for square, _ in reversed(path)]
        straight_on = _faces(draft, (x, y)) or draft.signs.get((x, y), FLOOR) in DOORS
        for turn in (0,) if straight_on else (0, 1, 3):
            new = (way + turn) % 4
            onward = (x + SIDEWAYS[new][0], y + SIDEWAYS[new][1]), new
            if onward not in before:
                offer(onward, cost + 1 + BEND * bool(turn), step)
    raise RingsideError("A corridor cannot get there. End it in a room, or out in the rock.")
