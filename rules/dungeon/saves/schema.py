"""The schema of saved games. It stands apart from the engine's classes, so that those
can change; a game's own sheets are stored by their field names, and each has a default."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=0, le=10**9)]
Side = Annotated[int, Meta(ge=1, le=9)]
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
    later: bool = False
    waits: bool = False
    flavor: str = ""
    look: dict[str, str] = {}
    disguise: str = ""


class Clause(Struct, omit_defaults=True):
    verb: str
    what: str = ""
    other: str = ""


Clauses = tuple[Clause, ...]


class StoryEvent(Struct, omit_defaults=True):
    when: Clause
    then: Clauses = ()
    needs: Clauses = ()
    unless: Clauses = ()
    repeats: bool = False


class Offer(Struct, omit_defaults=True):
    text: str
    answer: str = ""
    then: Clauses = ()
    needs: Clauses = ()
    unless: Clauses = ()
    roll: Literal["", "strong", "nimble", "clever", "charming", "magic"] = ""
    difficulty: Literal["easy", "fair", "hard"] = "fair"
    failure: str = ""
    otherwise: Clauses = ()
    repeats: bool = False
    at: str = ""


class Talk(Struct, omit_defaults=True):
    who: str
    says: str
    replies: tuple[Offer, ...] = ()
    then: Clauses = ()
    needs: Clauses = ()
    unless: Clauses = ()
    once: bool = False
    riddle: bool = False


class Ending(Struct, omit_defaults=True):
    name: str
    text: str = ""
    won: bool = True
    picture: tuple[str, ...] = ()


class News(Struct, omit_defaults=True):
    words: str
    who: str = ""
    look: dict[str, str] = {}


class Progress(Struct, omit_defaults=True, frozen=True):
    flags: tuple[str, ...] = ()
    done: tuple[str, ...] = ()
    holding: tuple[Count, ...] = ()
    texts: dict[int, str] = {}
    goal: str = ""
    ending: str = ""
    news: tuple[News, ...] = ()
    coins: int = 0
    unmissed: tuple[int, ...] = ()


class Fixture(Struct, omit_defaults=True):
    size: tuple[Side, Side] = (1, 1)
    blocks: Literal["", "way", "sight"] = ""
    cover: bool = False
    can: tuple[str, ...] = ()
    inside: tuple[str, ...] = ()
    glow: Count = 0
    leads_to: str = ""
    stands: str = ""
    becomes: str = ""


class Room(Struct, omit_defaults=True):
    name: str = ""
    text: str = ""
    dark: bool = False
    lock: str = ""
    things: tuple[Thing, ...] = ()
    ideas: tuple[Offer, ...] = ()
    theme: str = ""
    floor: str = ""
    notes: str = ""


class Goal(Struct):
    verb: Literal["defeat", "rescue", "find", "reach", "clear", "story"]
    what: str


class Adventure(Struct, omit_defaults=True):
    game: str
    name: str
    rows: tuple[str, ...]
    rooms: dict[int, Room]
    goal: Goal | None
    theme: str
    intro: str
    victory: str
    kinds: tuple[Kind, ...]
    events: tuple[StoryEvent, ...] = ()
    talks: tuple[Talk, ...] = ()
    endings: tuple[Ending, ...] = ()
    opening: tuple[str, ...] = ()
    closing: tuple[str, ...] = ()
    notes: str = ""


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
    fixture: Fixture | None = None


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


class State(Struct, omit_defaults=True):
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
    story: Progress | None = None
