"""A map with numbered rooms, and what each is for. It may have been dug here, or imported."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.dungeon.generator.themes import Row, Scene, Tale
from rules.dungeon.map.grid import Grid, Square
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import Kind
from rules.dungeon.play.ruleset import Purpose


@dataclass
class RoomOutline:
    scenes: Sequence[Scene]  # it becomes one that fits, or else the last
    purpose: Purpose
    depth: float  # from 0 at the stairs to 1 at the finale
    way_in: Square  # the door nearest the stairs
    tucked_away: bool = False  # behind a lock or a secret door, so no place for a clue
    dark: bool = False
    lock: str = ""
    keys: list[str] = field(default_factory=list)  # those that are found here
    puzzle: bool = False  # which gives the first of them, or else a treasure
    text: str = ""  # what the map says of it
    things: list[Thing] = field(default_factory=list)  # what that speaks of
    guests: list[Row] = field(default_factory=list)  # and whom, each with a `part` to play


@dataclass
class Outline:
    """The stairs are in room 1."""

    grid: Grid
    rooms: dict[int, RoomOutline]
    last: int
    theme: str
    place: str
    tale: Tale
    prize: Kind | None = None  # if the map says what the party has come for
