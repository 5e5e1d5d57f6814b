"""Filling another tool's map: first with what its notes speak of, and then as the game stocks."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.dungeon.adventure_file.values import MAX_TEXT
from rules.dungeon.generator import story
from rules.dungeon.generator.themes import deal_forever, words
from rules.dungeon.importing import notes
from rules.dungeon.importing.drawing import SMALLEST_START, DrawnMap
from rules.dungeon.importing.foreign_map import ForeignMap
from rules.dungeon.map.grid import Grid, Square
from rules.dungeon.map.paths import Ways
from rules.dungeon.model.adventure import Adventure, Room, Thing
from rules.dungeon.model.kinds import KEY, Kind, Kinds
from rules.dungeon.model.placing import footprint
from rules.dungeon.model.story import Talk
from rules.dungeon.play.ruleset import Purpose, RoomRequest, Ruleset

_PURPOSES: Sequence[Purpose] = "fight", "trap", "fight", "treasure", "fight", "quiet"


def stocked(
    rules: Ruleset[Any],
    stock: Kinds,
    dice: Dice,
    foreign: ForeignMap,
    drawn: DrawnMap,
    name: str,
    theme: str,
) -> Adventure:
    grid, style, last = drawn.grid, words().themes[theme], _finale(foreign, drawn)
    noted: dict[int, list[str]] = {}
    for square, text in foreign.notes:
        noted.setdefault(drawn.room_near(square), []).append(text)
    people = {person: note for _, note in foreign.notes if (person := notes.person_in(note))}
    own = tuple(Kind(each, "bystander", look={"like": "villager"}) for each in people)
    blank = Adventure(rules.name, name, grid.rows, {}, None, theme, kinds=own)
    kinds, rows, locks, keys = blank.kinds_with(stock), [*grid.rows], {}, dict[int, list[Thing]]()
    for key, (room, (x, y), holder) in zip(style.keys, _locks(foreign, drawn, noted), strict=False):
        rows[y], locks[room] = f"{rows[y][:x]}L{rows[y][x + 1 :]}", key
        keys.setdefault(holder, []).append(Thing(KEY.name, key))
    purposes: Iterator[Purpose] = deal_forever(dice, _PURPOSES)
    rooms, deepest = {}, drawn.steps[grid.areas[last][0]] or 1

    def stock_for(number: int, purpose: Purpose) -> list[Thing]:
        depth = min(1.0, drawn.steps[grid.areas[number][0]] / deepest)
        return rules.stock(dice, stock, RoomRequest(purpose, depth, theme, len(drawn.rooms)), "")

    for number in drawn.rooms:
        purpose = "finale" if number == last else "quiet" if number == 1 else next(purposes)
        usual, bosses = stock_for(number, purpose), int(number == last)
        spoken_of = []
        for note in noted.get(number, ()):
            finds = stock_for(number, "treasure") if notes.has_loot(note) else []
            loot = [each for each in finds if kinds[each.kind].role == "treasure"][:1]
            piece = notes.furniture_in(note, [each.kind for each in loot])
            person = notes.person_in(note)
            spoken_of += [Thing(person)] if person else [piece] if piece else loot
        needed = [*usual[:bosses], *keys.get(number, ())]
        wished = [*spoken_of, *usual[bosses:]]
        text = " ".join(noted.get(number, ()))
        if len(text) > MAX_TEXT:
            raise RingsideError(f"the notes of one room are over {MAX_TEXT:,} characters")
        things = (*needed, *_fitting(wished, len(grid.areas[number]) - len(needed), kinds))
        rooms[number] = Room(text=text, lock=locks.get(number, ""), things=things)
    goal, intro, victory = story.write_story(dice, dice.pick(style.tales), name, rooms, kinds, last)
    there = {thing.kind for room in rooms.values() for thing in room.things}
    hint = f"What you are after is far from the stairs. Look for room {last}."
    return replace(
        blank,
        rows=tuple(rows),
        rooms=rooms,
        goal=goal,
        intro=intro,
        victory=victory,
        kinds=tuple(kind for kind in own if kind.name in there),
        talks=tuple(Talk(person, hint) for person in people if person in there),
    )


def _finale(foreign: ForeignMap, drawn: DrawnMap) -> int:
    """The room that the map ends in or, if that is too small for a fight, the farthest."""
    areas, first = drawn.grid.areas, drawn.grid.area_of[drawn.grid.stairs[0]]
    ending = foreign.ending and drawn.room_near(foreign.ending)
    return max(
        drawn.rooms, key=lambda n: (n != first, len(areas[n]) >= SMALLEST_START, n == ending, n)
    )


def _fitting(things: Sequence[Thing], squares: int, kinds: Kinds) -> Iterator[Thing]:
    """Those that leave room for a party."""
    for thing in things:
        size = len(footprint(thing, kinds).squares((0, 0)))
        if squares - size >= SMALLEST_START - 1:
            squares -= size
            yield thing


def _locks(
    foreign: ForeignMap, drawn: DrawnMap, noted: dict[int, list[str]]
) -> Iterator[tuple[int, Square, int]]:
    """Each room with a keyhole, its door, and a room for the key that no lock shuts off."""
    doors = dict(notes.locked_doors(drawn, foreign.notes))
    open_rooms = _rooms_short_of(drawn.grid, {*doors.values()})
    holders = [n for n in open_rooms if any(map(notes.has_key, noted.get(n, ())))]
    for room, door in doors.items():
        yield room, door, holders.pop() if holders else open_rooms[-1]


def _rooms_short_of(grid: Grid, doors: set[Square]) -> list[int]:
    areas = (grid.area_of.get(square, 0) for square in Ways(grid, grid.stairs[0], doors))
    return [area for area in dict.fromkeys(areas) if area > 0]
