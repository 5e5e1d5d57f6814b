"""The schema of saved games. It stands apart from the engine's classes, so that those
can change; a game's own sheets are stored by their field names, and each has a default."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=0, le=10**9)]
Square = tuple[Count, Count]
Role = Literal["hero", "monster", "bystander", "trap", "treasure", "key", "scenery", "spell"]


class Kind(Struct, omit_defaults=True):
    name: str
    role: Role
    flavor: str = ""
    look: dict[str, str] = {}
    haunts: tuple[str, ...] = ()
    traits: dict[str, Any] = {}


class Thing(Struct, omit_defaults=True):
    kind: str
    name: str = ""
    at: Square | None = None
    party: Count = 1
    hidden: bool = False
    traits: dict[str, Any] = {}


class Room(Struct, omit_defaults=True):
    name: str = ""
    text: str = ""
    dark: bool = False
    lock: str = ""
    things: tuple[Thing, ...] = ()


class Goal(Struct):
    verb: Literal["defeat", "rescue", "find", "reach", "clear"]
    what: str


class Adventure(Struct):
    game: str
    name: str
    rows: tuple[str, ...]
    rooms: dict[int, Room]
    goal: Goal | None
    theme: str
    intro: str
    victory: str
    kinds: tuple[Kind, ...]


class Piece(Struct, omit_defaults=True):
    id: Count
    role: Role
    kind: str
    name: str
    sheet: Any
    side: Literal["party", "dungeon", "neutral"]
    at: Square
    post: Square
    seat: Count | None = None
    flavor: str = ""
    look: dict[str, str] = {}
    known: bool = False
    hidden: bool = False
    fighting: bool = False
    blocks: Literal["", "way", "sight"] = ""
    gone: str = ""
    tally: dict[str, int] = {}
    waiting: bool = False


class Definitions(Struct):
    adventure: Adventure
    party: list[Piece]
    stock: list[Kind]
    options: list[str]
    refereed: bool


class Fight(Struct):
    round: Count
    turns: tuple[Count, ...]
    moves: Count


class Underway(Struct):
    """An action that waits for a die or an answer, in its notation, and its answers so far."""

    action: str
    answers: tuple[int | str, ...]
    seconds: Count


class State(Struct):
    """With an action under way, this is the world from before it. Sets of squares are runs along
    rows, each written `row:first-last`, with spaces between."""

    pieces: list[Piece]
    doors: list[tuple[Square, Literal["open", "shut", "locked", "secret"]]]
    leader: Count
    begun: bool
    fight: Fight | None
    sight: str
    seen: str
    visited: list[int]
    searched: list[int]
    keys: tuple[str, ...]
    ending: str
    won: bool
    underway: Underway | None
