"""An adventure: a map, its room key, words to read aloud, a goal and a story."""

from typing import Any, Literal

from msgspec import Struct

from rules.dungeon.map.grid import Square
from rules.dungeon.model.furniture import furniture
from rules.dungeon.model.kinds import KEY, THEMES, Kind, Kinds
from rules.dungeon.model.story import Ending, Offer, StoryEvent, Talk

MAX_HEROES = 5


class Thing(Struct, frozen=True):
    """A monster, trap, treasure or the like, as a room lists it."""

    kind: str
    name: str = ""  # if not its kind's. A key's name says which locks it fits
    at: Square | None = None  # with None, a square in its room is chosen for it
    party: int = 1  # it is there only for a party of at least this many
    hidden: bool = False  # until it is searched for or stepped on
    traits: dict[str, Any] = {}  # these override its kind's
    later: bool = False  # it is not there until an event has it arrive
    waits: bool = False  # a monster that starts no fight
    flavor: str = ""  # if not its kind's
    look: dict[str, str] = {}  # words that override its kind's
    disguise: str = ""  # the kind that it passes for, until it is found out


class Room(Struct, frozen=True):
    name: str = ""
    text: str = ""
    dark: bool = False
    lock: str = ""  # the name of the key to its locked doors
    things: tuple[Thing, ...] = ()
    ideas: tuple[Offer, ...] = ()
    theme: str = ""  # if not the adventure's
    floor: str = ""  # the name of its floor: all of the map that can be walked to from it
    notes: str = ""  # for the referee alone


class Goal(Struct, frozen=True):
    """Defeat, rescue or find everything called `what`; reach the room with that number; or clear
    the dungeon of monsters. A "story" goal is only words, and an event must end the adventure."""

    verb: Literal["defeat", "rescue", "find", "reach", "clear", "story"]
    what: str = ""


class Adventure(Struct, frozen=True):
    game: str
    name: str
    rows: tuple[str, ...]
    rooms: dict[int, Room]
    goal: Goal | None  # None when playing without a map
    theme: str = THEMES[0]
    intro: str = ""
    victory: str = ""
    kinds: tuple[Kind, ...] = ()  # its own monsters and treasure
    events: tuple[StoryEvent, ...] = ()
    talks: tuple[Talk, ...] = ()
    endings: tuple[Ending, ...] = ()  # beside the victory of meeting the goal
    opening: tuple[str, ...] = ()  # the things or kinds in the picture that goes with `intro`
    closing: tuple[str, ...] = ()  # and in the one that goes with `victory`
    notes: str = ""  # for the referee alone

    @property
    def mapless(self) -> bool:
        return self.goal is None

    @property
    def has_story(self) -> bool:
        """Whether it has any event, talk or idea."""
        return bool(self.events or self.talks or any(room.ideas for room in self.rooms.values()))

    @property
    def quest(self) -> str:
        """The goal, in words."""
        if self.goal is None:
            return "Play on for as long as you like"
        if self.goal.verb == "story":
            return self.goal.what
        if self.goal.verb == "clear":
            return "Clear the dungeon of monsters"
        if self.goal.verb == "reach":
            return f"Reach {self.room_name(int(self.goal.what))}"
        return f"{self.goal.verb.capitalize()}: {self.goal.what}"

    def kinds_with(self, stock: Kinds) -> Kinds:
        """Every kind that may come into play. The adventure's own replace any of the same name."""
        return {KEY.name: KEY, **furniture(), **stock, **{kind.name: kind for kind in self.kinds}}

    def theme_of(self, area: int | None) -> str:
        return self.rooms.get(area or 0, Room()).theme or self.theme

    def room_name(self, area: int) -> str:
        if area < 0:
            return "A corridor"
        return self.rooms.get(area, Room()).name or f"Room {area}"


def mapless(game: str) -> Adventure:
    """For a table with no map: one bare room, in which everyone is within reach of everyone."""
    rows = ["#" * 15, "#1" + "." * 12 + "#", *["#" + "." * 13 + "#"] * 7, "#" * 15]
    rows[4] = "#..<" + "." * 10 + "#"
    return Adventure(game, "No map", tuple(rows), {}, None)
