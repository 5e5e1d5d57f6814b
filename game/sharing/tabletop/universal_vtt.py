"""A floor as a Universal VTT file: its picture, walls, doors and lights, measured in squares."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import groupby
from math import hypot, isqrt, pi

from cards.maps.furnishings import Furnishing
from rules.dungeon.map.grid import Grid, Square, beside
from rules.dungeon.model.adventure import Adventure, Room
from rules.dungeon.model.floors import Floor

FORMAT = 0.3
USUAL_PIXELS = 100  # to a square
LONGEST_SIDE, MOST_PIXELS = 8_192, 40_000_000  # of the picture, which browsers must hold
_DAYLIGHT, _GLOOM, _FLAME = "ffffffff", "ff202028", "ffffd9a0"

Point = tuple[float, float]
Line = tuple[Point, Point]


def pixels_for(floor: Floor) -> int:
    """To a square: fewer for a very large floor."""
    wide, deep = floor.size
    return min(USUAL_PIXELS, LONGEST_SIDE // max(wide, deep), isqrt(MOST_PIXELS // (wide * deep)))


def universal_vtt(
    adventure: Adventure, grid: Grid, floor: Floor, things: Sequence[Furnishing], png: bytes
) -> dict[str, object]:
    (left, top), _ = floor.bounds
    wide, deep = floor.size

    def point(at: Point) -> dict[str, float]:
        return {"x": at[0] - left, "y": at[1] - top}

    def portal(ends: Line) -> dict[str, object]:
        (x, y), (other_x, other_y) = ends
        return {
            "position": point(((x + other_x) / 2, (y + other_y) / 2)),
            "bounds": [*map(point, ends)],
            "rotation": round(pi / 2, 6) if x == other_x else 0,
            "closed": True,
            "freestanding": False,
        }

    def light(at: Point, reach: float) -> dict[str, object]:
        shining = {"range": round(reach, 2), "intensity": 1, "color": _FLAME, "shadows": True}
        return {"position": point(at), **shining}

    here = [(each, each.fixture) for each in things if each.painted and each.at in floor.squares]
    screens = {
        s for each, fixture in here if fixture and fixture.blocks == "sight" for s in each.squares
    }
    lights = [
        (_middle(each.squares), fixture.glow) for each, fixture in here if fixture and fixture.glow
    ]
    rooms = {number: adventure.rooms.get(number, Room()) for number in floor.rooms}
    gloomy = any(room.dark for room in rooms.values())
    lit = [grid.areas[number] for number, room in rooms.items() if gloomy and not room.dark]
    doors = [door for door in sorted(floor.squares) if grid.doors.get(door, "open") != "open"]
    return {
        "format": FORMAT,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": wide, "y": deep},
            "pixels_per_grid": pixels_for(floor),
        },
        "line_of_sight": [[*map(point, line)] for line in outline(floor.squares)],
        "objects_line_of_sight": [[*map(point, line)] for line in outline(screens)],
        "portals": [portal(_across(grid, door)) for door in doors],
        "environment": {"baked_lighting": False, "ambient_light": _GLOOM if gloomy else _DAYLIGHT},
        "lights": [light(*each) for each in (*lights, *map(_filling, lit))],
        "image": b64encode(png).decode(),
    }


def outline(squares: Set[Square]) -> Iterator[Line]:
    """The edges between these squares and all others, joined into straight lines."""
    for side in range(4):
        edge = [square for square in squares if beside(square)[side] not in squares]
        if side % 2:
            for x, first, last in _runs((x + (side == 1), y) for x, y in edge):
                yield (x, first), (x, last)
        else:
            for y, first, last in _runs((y + (side == 2), x) for x, y in edge):
                yield (first, y), (last, y)


def _runs(edges: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int, int]]:
    """From each unit edge's line and start: the line, the start and the end of each stretch."""
    numbered = enumerate(sorted(edges))
    for (line, _), run in groupby(numbered, lambda each: (each[1][0], each[1][1] - each[0])):
        starts = [start for _, (_, start) in run]
        yield line, starts[0], starts[-1] + 1


def _across(grid: Grid, door: Square) -> Line:
    """A secret door is flush with the wall of its lower-numbered room, so that no gap shows."""
    x, y = door
    north, east, south, west = beside(door)
    upright = all(side in grid.ground or side in grid.doors for side in (east, west))
    way = 0.5
    if grid.doors[door] == "secret":
        areas = [
            grid.area_of.get(side, 0) for side in ((west, east) if upright else (north, south))
        ]
        way = areas.index(min(areas, key=lambda area: (area <= 0, area)))
    return ((x + way, y), (x + way, y + 1)) if upright else ((x, y + way), (x + 1, y + way))


def _middle(squares: Sequence[Square]) -> Point:
    x, y = ((min(axis) + max(axis) + 1) / 2 for axis in zip(*squares, strict=True))
    return x, y


def _filling(room: Sequence[Square]) -> tuple[Point, float]:
    """A light on the floor of a room that reaches all of it."""
    middle_x, middle_y = _middle(room)
    x, y = min(room, key=lambda s: hypot(s[0] + 0.5 - middle_x, s[1] + 0.5 - middle_y))
    return (x + 0.5, y + 0.5), 1 + max(hypot(s[0] - x, s[1] - y) for s in room)
