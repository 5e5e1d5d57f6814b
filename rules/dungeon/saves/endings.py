"""Which ending a party has reached, and the file of all those that anyone here has found."""

from pathlib import Path

from msgspec import Struct

from rules.core.errors import MissingFileError
from rules.core.storage.folders import data_folder
from rules.core.storage.saves import read_json, write_changes
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.state import VICTORY, T
from rules.dungeon.model.story import Ending
from rules.dungeon.play.world_view import WorldView

FORMAT = 1


class Found(Struct):
    """A file format: add fields with defaults, and remove none."""

    format: int = FORMAT
    # By game, adventure and ending. The last is a table too, so that two windows' finds merge.
    found: dict[str, dict[str, dict[str, bool]]] = {}


def endings_of(adventure: Adventure) -> list[Ending]:
    """First, if the story has it, comes the victory of meeting the goal. That has no name."""
    told = adventure.victory or not any(ending.won for ending in adventure.endings)
    by_goal = adventure.goal and adventure.goal.verb != "story" and told
    return [_victory(adventure)] * bool(by_goal) + list(adventure.endings)


def reached(view: WorldView[T]) -> Ending | None:
    """None if the adventure is not over, or ended in a way that its story does not tell of."""
    world, adventure = view.world, view.setup.adventure
    for ending in adventure.endings if world.ending else ():
        if (ending.name, ending.won) == (world.story.ending, world.won):
            return ending
    return _victory(adventure) if world.ending == VICTORY else None


def _victory(adventure: Adventure) -> Ending:
    return Ending("", adventure.victory, picture=adventure.closing)


def endings_file() -> Path:
    return data_folder() / "endings.json"


def read_found() -> Found:
    try:
        return read_json(endings_file(), Found, FORMAT)
    except MissingFileError:
        return Found()


def found_in(adventure: Adventure) -> set[str]:
    """The names of its endings that have been found. Raises RingsideError."""
    marks = read_found().found.get(adventure.game, {}).get(adventure.name, {})
    return {name for name, found in marks.items() if found}


def note_found(view: WorldView[T]) -> None:
    """Store the ending that was reached, if the adventure has several. Raises RingsideError."""
    adventure = view.setup.adventure
    if (ending := reached(view)) and len(endings_of(adventure)) > 1:
        before, after = (
            Found(found={adventure.game: {adventure.name: marks}})
            for marks in ({}, {ending.name: True})
        )
        write_changes(endings_file(), before, after, FORMAT)
