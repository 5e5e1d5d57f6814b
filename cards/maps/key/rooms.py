"""A room's entry in the key, in the order in which it is wanted at the table."""

from collections.abc import Iterator
from functools import partial

from assets.dungeon_themes import theme_of
from cards.drawing.columns import Block, Drawing
from cards.drawing.pen import Box, Pen
from cards.maps.chart import Chart
from cards.maps.key.blocks import (
    FLAG,
    QUIET,
    aloud,
    heading,
    kept_with_next,
    private,
    prose,
    subheading,
)
from cards.maps.key.index import Moment
from cards.maps.key.script import Script, pointers
from cards.maps.key.things import filler_blocks, thing_blocks
from rules.dungeon.map.grid import Grid, Square, beside
from rules.dungeon.model.adventure import Adventure, Room

_SIDES = ("north", "east", "south", "west")
_DOORS = {"open": "doorway", "shut": "door", "locked": "locked door", "secret": "SECRET door"}
_CHANGES = {
    "describe": "After {}, read the words given there.",
    "open": "Doors are opened by {}.",
    "lock": "Doors are locked by {}.",
}
_SMALLEST_SQUARE, _LARGEST_SQUARE, _TALLEST_PLAN = 11.0, 17.0, 190.0  # points


def room_blocks(script: Script, number: int, width: float) -> list[Block]:
    adventure = script.adventure
    room = adventure.rooms.get(number, Room())
    head = [heading(adventure.room_name(number), width, str(number)), *aloud(room.text, width)]
    head += prose(((f"{each} ", FLAG) for each in _changes(script, number)), width)
    head += private(room.notes, width)
    head += prose([(" ".join(_setting(script.chart, number)), QUIET)], width)
    blocks = [*_plan(script.chart, number, width), *script.blocks(number, Moment.ENTERING, width)]
    for title, some in (
        ("Ideas to offer", script.blocks(number, Moment.IDEAS, width)),
        ("Who and what is here" * bool(room.ideas), thing_blocks(script, number, width)),
        ("Afterwards", script.blocks(number, Moment.CLEARED, width)),
        ("Scenery", filler_blocks(script, number, width)),
    ):
        blocks += kept_with_next([subheading(title, width)], some) if title and some else some
    return kept_with_next(head, blocks)


def _changes(script: Script, number: int) -> Iterator[str]:
    """What events may have done to it by the time that the party comes, or comes back."""
    for verb, words in _CHANGES.items():
        if sources := script.sources("room", str(number), verb):
            yield words.format(sources)
    visitors: dict[str, list[str]] = {}
    for each in script.index.speaking_of("room", str(number), "arrive"):
        if each.clause:
            visitors.setdefault(each.clause.what, []).append(script.index.label(each.path))
    for name, labels in visitors.items():
        where = script.whereabouts(name, number)
        yield f"{name}{f' [{where}]' * bool(where)} is here after {pointers(labels)}."


def _setting(chart: Chart, number: int) -> Iterator[str]:
    adventure, grid, theme = chart.adventure, chart.grid, chart.themes[number]
    if len(chart.floors) > 1 and (floor := chart.floors.at(grid.areas[number][0])):
        yield f"{floor.name}."
    if chart.tints:
        yield f"{theme.capitalize()}{', out of doors' * theme_of(theme).outdoors}."
    if adventure.rooms.get(number, Room()).dark:
        yield "Dark."
    yield from (_door(adventure, grid, number, door) for door in grid.doors_of(number))
    for each in chart.rooms.get(number, ()):
        if (
            each.letter
            and each.piece.fixture
            and (ends := chart.labels(each.piece.fixture.leads_to))
        ):
            yield f"{each.name} ({each.letter}): to {pointers(ends)}."


def _plan(chart: Chart, number: int, width: float) -> list[Block]:
    """A furnished room, drawn larger than the map has it."""
    things, box = chart.rooms.get(number, ()), chart.room_box(number)
    scale = min(_LARGEST_SQUARE, width / box.width, _TALLEST_PLAN / box.height)
    if scale < _SMALLEST_SQUARE or sum(bool(it.shown and it.shown.fixture) for it in things) < 2:
        return []
    return [Drawing(scale * box.height + 4, partial(_draw_plan, chart, number, scale))]


def _draw_plan(chart: Chart, number: int, scale: float, pen: Pen, room: Box) -> None:
    x, y = chart.room_box(number).centre
    with pen.at(room.centre[0], room.centre[1] + 2, scale), pen.at(-x, -y):
        chart.draw_room(pen, number)


def _door(adventure: Adventure, grid: Grid, room: int, door: Square) -> str:
    side = next(n for n, each in enumerate(beside(door)) if grid.area_of.get(each) == room)
    beyond = [area for area in grid.areas_at(door) if area != room]
    ends = {area for area in beyond if area > 0} | {
        area
        for corridor in beyond
        if corridor < 0
        for far in grid.doors_of(corridor)
        for area in grid.areas_at(far)
        if area > 0 and area != room
    }
    words = _DOORS[grid.doors[door]]
    locks = [adventure.rooms.get(area, Room()).lock for area in grid.areas_at(door)]
    if grid.doors[door] == "locked" and any(locks):
        words += f" ({' or '.join(filter(None, locks))})"
    leads = f" to {', '.join(map(str, sorted(ends)))}" if 0 < len(ends) <= 4 else ""
    return f"{_SIDES[(side + 2) % 4].capitalize()}: {words}{leads}."
