"""What happens, in the order to show it. An event's `text`, if it has any, goes in the log."""

from typing import Literal

from msgspec import Struct

from rules.dungeon.map.grid import Square
from rules.dungeon.map.paths import Path

Tone = Literal["good", "bad", "plain"]  # for the party
Style = Literal["blow", "shot", "fire", "lightning", "magic", "healing", "light", "goo", "words"]


class Event(Struct, frozen=True, kw_only=True):
    text: str = ""


class Told(Event, frozen=True):
    """Only a line of the log."""


class ReadAloud(Event, frozen=True):
    title: str
    words: str


class Spoke(Event, frozen=True):
    """Words from someone who need not be on the map. `like` names their picture."""

    speaker: str
    like: str
    words: str
    look: dict[str, str] = {}
    piece: int | None = None


class GoalChanged(Event, frozen=True):
    goal: str


class Disclosed(Event, frozen=True):
    """The party has learnt something that nothing else here shows, such as a riddle's answer."""


class DieCast(Event, frozen=True):
    piece: int | None
    sides: int
    value: int
    why: str


class Moved(Event, frozen=True):
    """Pieces that walk at the same time, each by its own path."""

    paths: tuple[tuple[int, Path], ...]


class Jumped(Event, frozen=True):
    """A piece is elsewhere, without crossing the squares between."""

    piece: int
    to: Square


class Opened(Event, frozen=True):
    """A door has opened, or a secret one has been found."""

    at: Square
    by_itself: bool = False  # nobody is about to walk through it


class Locked(Event, frozen=True):
    """A door has shut and locked by itself."""

    at: Square


class Struck(Event, frozen=True):
    """A blow, shot or spell goes from a piece to a square, and `radius` squares around it."""

    piece: int
    at: Square
    style: Style
    radius: int = 0


class Marked(Event, frozen=True):
    """A word or a number to float over a piece: `−3 HP`, `Stuck!`."""

    piece: int
    mark: str
    tone: Tone


class Appeared(Event, frozen=True):
    piece: int


class Changed(Event, frozen=True):
    """A piece has become something else where it stands."""

    piece: int


class Left(Event, frozen=True):
    piece: int
    how: str


class FightBegan(Event, frozen=True):
    pass


class FightEnded(Event, frozen=True):
    won: bool


class Ended(Event, frozen=True):
    ending: str
    won: bool
