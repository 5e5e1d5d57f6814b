"""Outlining another tool's map for the generator to fill, with what its notes speak of."""

from collections.abc import Iterator, Sequence, Set

from rules.core.dice import Dice
from rules.core.errors import RingsideError
from rules.dungeon.adventure_file.values import MAX_TEXT
from rules.dungeon.generator.outline import Outline, RoomOutline
from rules.dungeon.generator.story import prizes_in
from rules.dungeon.generator.themes import Scene, Theme, deal_forever, style_of
from rules.dungeon.importing import notes
from rules.dungeon.importing.drawing import SMALLEST_START, DrawnMap
from rules.dungeon.importing.foreign_map import ForeignMap
from rules.dungeon.map.grid import WATER, Grid, Square
from rules.dungeon.map.paths import Ways
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import Kinds
from rules.dungeon.play.ruleset import Purpose

_PURPOSES: Sequence[Purpose] = "fight", "trap", "fight", "treasure", "fight", "quiet"
# Scenes of other shapes speak of water, a chasm or pillars.
_DRY = ("plain", "long", "ell", "cross", "round", "cave", "great-hall", "great-dome", "great-cave")
_WET = ("pool", "lake")
_CUBBYHOLE = Scene("Cubbyhole", "There is just room to turn round, if you all do it together.")
MOST_GUESTS = 12


def outline_of(
    foreign: ForeignMap, drawn: DrawnMap, kinds: Kinds, dice: Dice, theme: str
) -> Outline:
    grid, style, last = drawn.grid, style_of(theme), _finale(foreign, drawn)
    tales = [t for t in (style_of() if foreign.story else style).tales if t.finale.shape in _DRY]
    tale, purposes = dice.pick(tales), deal_forever(dice, _PURPOSES)
    deepest, rooms = drawn.steps[grid.areas[last][0]] or 1, {}
    for number in drawn.rooms:
        purpose = "finale" if number == last else "quiet" if number == 1 else next(purposes)
        depth = min(1.0, drawn.steps[grid.areas[number][0]] / deepest)
        way_in = min(grid.doors_of(number) or grid.stairs, key=drawn.steps.__getitem__)
        scenes = _scenes(grid, number, style, dice)
        scenes = [tale.finale, *scenes] if number == last else scenes
        rooms[number] = RoomOutline(scenes, purpose, depth, way_in)
    _add_notes(foreign, drawn, rooms, kinds, dice)
    locks = dict(
        zip(style.keys, dict(notes.locked_doors(drawn, foreign.notes)).items(), strict=False)
    )
    rows = [*grid.rows]
    for key, (number, (x, y)) in locks.items():
        rows[y], rooms[number].lock = f"{rows[y][:x]}L{rows[y][x + 1 :]}", key
    grid = Grid(rows)
    _add_keys(grid, rooms, last, [*locks])
    prize = notes.prize_in(foreign.story)
    return Outline(grid, rooms, last, theme, dice.pick(style.places), tale, prize)


def _finale(foreign: ForeignMap, drawn: DrawnMap) -> int:
    """The room that the map ends in or, if that is too small for a fight, the farthest."""
    areas, first = drawn.grid.areas, drawn.grid.area_of[drawn.grid.stairs[0]]
    ending = foreign.ending and drawn.room_near(foreign.ending)
    return max(
        drawn.rooms, key=lambda n: (n != first, len(areas[n]) >= SMALLEST_START, n == ending, n)
    )


def _scenes(grid: Grid, number: int, style: Theme, dice: Dice) -> list[Scene]:
    """Those that could be true of it, the grander first."""
    wet = sum(grid.sign(square) == WATER for square in grid.areas[number]) > 2
    own = style.entrances if number == 1 else [*style.rooms, *style.vaults, *style_of().rooms]
    own = [each for each in dice.shuffled(own) if not each.theme]
    watery = [each for each in own if wet and each.shape in _WET]
    dry = [each for each in own if each.shape in _DRY]
    return [*watery, *dry, *dice.shuffled(style_of().nooks), _CUBBYHOLE]


def _add_notes(
    foreign: ForeignMap, drawn: DrawnMap, rooms: dict[int, RoomOutline], kinds: Kinds, dice: Dice
) -> None:
    names = set[str]()
    for square, note in foreign.notes:
        room = rooms[drawn.room_near(square)]
        room.text = f"{room.text} {note}".strip()
        if len(room.text) > MAX_TEXT:
            raise RingsideError(f"the notes of one room are over {MAX_TEXT:,} characters")
        guest = notes.person_in(note)
        if guest and guest["name"] not in names and len(names) < MOST_GUESTS:
            names.add(guest["name"])
            room.guests.append(guest)
        loot = dice.shuffled(prizes_in(kinds))[: notes.has_loot(note)]
        piece = notes.furniture_in(note, loot)
        room.things += [piece] if piece else map(Thing, loot)


def _add_keys(grid: Grid, rooms: dict[int, RoomOutline], last: int, keys: Sequence[str]) -> None:
    """A key lies where a note speaks of one, or else is the reward of the puzzle."""
    locked = {door for door, state in grid.doors.items() if state == "locked"}
    secret = {door for door, state in grid.doors.items() if state == "secret"}
    unlocked = [*_rooms_short_of(grid, locked)]
    plain = [*_rooms_short_of(grid, {*locked, *secret, *grid.doors_of(last)})]
    plain = plain if plain[2:] else [*_rooms_short_of(grid, {*locked, *grid.doors_of(last)})]
    for number, room in rooms.items():
        room.tucked_away = number not in plain
    noted = [number for number in unlocked if notes.has_key(rooms[number].text)]
    puzzle = max(plain, key=lambda n: (n not in noted, n != 1, len(grid.areas[n])))
    rooms[puzzle].puzzle = len(plain) > 1
    for key in keys:
        rooms[noted.pop() if noted else puzzle].keys.append(key)


def _rooms_short_of(grid: Grid, doors: Set[Square]) -> Iterator[int]:
    areas = (grid.area_of.get(square, 0) for square in Ways(grid, grid.stairs[0], doors))
    return (area for area in dict.fromkeys(areas) if area > 0)
