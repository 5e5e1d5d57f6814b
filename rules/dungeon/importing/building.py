"""Stocking another tool's map, and giving it a goal."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from rules.core.dice import Dice
from rules.core.errors import RingsideError, located
from rules.core.phrases import counted
from rules.core.text import capital
from rules.core.user_files.keys import as_word
from rules.dungeon.adventure_file.values import MAX_TEXT, MAX_TITLE
from rules.dungeon.checking import faults
from rules.dungeon.generator import story
from rules.dungeon.generator.themes import deal_forever, words
from rules.dungeon.importing.drawing import DrawnMap, draw_map
from rules.dungeon.importing.foreign_map import ForeignMap
from rules.dungeon.importing.reading import read_map
from rules.dungeon.model.adventure import MAX_HEROES, Adventure, Room
from rules.dungeon.model.kinds import THEMES, Kinds
from rules.dungeon.play.ruleset import Purpose, RoomRequest, Ruleset

_PURPOSES: Sequence[Purpose] = "fight", "trap", "fight", "treasure", "fight", "quiet"


def import_map(
    path: Path,
    rules: Ruleset[Any],
    kinds: Kinds,
    notices: list[str],
    seed: int = 0,
    theme: str | None = None,
) -> Adventure:
    """An adventure that can be finished. What had to be changed joins `notices`."""
    theme = theme and as_word(theme, THEMES, "theme")
    foreign, changes = read_map(path, notices), list[str]()
    with located(path):
        drawn = draw_map(foreign, changes)
        dice = Dice(f"import {seed} {drawn.grid.rows}")
        name = _title(
            foreign.title or capital(re.sub(r"(?i)[_-]|\(tsv\)", " ", path.stem)), changes
        )
        adventure = _stocked(rules, kinds, dice, foreign, drawn, name, theme or dice.pick(THEMES))
        if fault := next((f for f in faults(adventure, rules, kinds) if not f.warning), None):
            raise RingsideError(f"no adventure can be made of this map: {fault.cause}")
    if foreign.ways_off:
        changes.append(f"{counted(foreign.ways_off, 'way')} off the map became a dead end")
    notices += [f"{path}: {change}" for change in changes]
    return adventure


def _plain(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def _title(written: str, changes: list[str]) -> str:
    title = _plain(written) or "Untitled"
    if len(title) > MAX_TITLE:
        changes.append(f"its title was cut to {MAX_TITLE} characters")
        return f"{title[: MAX_TITLE - 1].rstrip()}…"
    return title


def _finale(foreign: ForeignMap, drawn: DrawnMap) -> int:
    """The room that the map ends in or, if that is too small for a fight, the farthest."""
    areas, first = drawn.grid.areas, drawn.grid.area_of[drawn.grid.stairs[0]]
    ending = foreign.ending and drawn.room_near(foreign.ending)
    return max(
        drawn.rooms, key=lambda n: (n != first, len(areas[n]) > MAX_HEROES + 1, n == ending, n)
    )


def _stocked(
    rules: Ruleset[Any],
    kinds: Kinds,
    dice: Dice,
    foreign: ForeignMap,
    drawn: DrawnMap,
    name: str,
    theme: str,
) -> Adventure:
    grid, style, last = drawn.grid, words().themes[theme], _finale(foreign, drawn)
    notes: dict[int, list[str]] = {}
    for square, text in foreign.notes:
        notes.setdefault(drawn.room_near(square), []).append(_plain(text))
    purposes: Iterator[Purpose] = deal_forever(dice, _PURPOSES)
    rooms, deepest = {}, drawn.steps[grid.areas[last][0]] or 1
    for number in sorted(drawn.rooms, key=lambda n: n == last):
        squares = grid.areas[number]
        purpose = "finale" if number == last else "quiet" if number == 1 else next(purposes)
        depth = min(1.0, drawn.steps[squares[0]] / deepest)
        things = rules.stock(dice, kinds, RoomRequest(purpose, depth, theme, len(drawn.rooms)), "")
        things = things[: max(number == last, len(squares) - MAX_HEROES - 2)]
        text = " ".join(notes.get(number, ()))
        if len(text) > MAX_TEXT:
            raise RingsideError(f"the notes of one room are over {MAX_TEXT:,} characters")
        rooms[number] = Room(text=text, things=tuple(things))
    goal, intro, victory = story.write_story(dice, dice.pick(style.tales), name, rooms, kinds, last)
    intro = textwrap.shorten(_plain(foreign.story), MAX_TEXT) or intro
    return Adventure(
        rules.name, name, grid.rows, dict(sorted(rooms.items())), goal, theme, intro, victory
    )
