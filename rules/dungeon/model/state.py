"""A dungeon game's state. It is never changed: a `Play` changes its own copy of the `World`."""

from copy import copy
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from rules.dungeon.map.grid import Door, Square
from rules.dungeon.model.actions import Action
from rules.dungeon.model.events import Tone
from rules.dungeon.model.furniture import Fixture, is_furniture
from rules.dungeon.model.kinds import Role
from rules.dungeon.model.story import Progress

# A game's sheet: the numbers and marks of one piece. Every field has a default, and holds only
# numbers, text, tuples and frozen structs, so that a shallow copy is a whole one.
T = TypeVar("T", bound=Struct)

Side = Literal["party", "dungeon", "neutral"]
VICTORY, DEFEAT, RETREAT = "victory", "defeat", "retreat"  # of `World.ending`
# Of `Piece.gone`: the referee has taken it off; an event has; an event has yet to bring it on.
REMOVED, LEFT, LATER = "removed", "left", "later"
TAKEN, GIVEN_UP = "taken", "given up"  # the party has picked it up; and has parted with it since


class Piece(Struct, Generic[T], gc=False):
    """Anyone or anything on the map. `look` and `tally` are replaced, never changed in place.

    `gc=False` saves time: each action copies many, and none is in a reference cycle.
    """

    id: int
    role: Role
    kind: str
    name: str
    sheet: T
    side: Side = "neutral"
    at: Square = (0, 0)
    post: Square = (0, 0)  # where it goes back to when the party retreats
    seat: int | None = None  # who plays it, if it is with the party
    flavor: str = ""
    look: dict[str, str] = {}
    known: bool = False  # the party has seen it
    hidden: bool = False
    fighting: bool = False
    blocks: Literal["", "way", "sight"] = ""  # what blocks sight blocks the way too
    gone: str = ""  # how it left the map: "slain", "taken", "fled"
    tally: dict[str, int] = {}  # by the ids of `Ruleset.tallies`
    waiting: bool = False  # it starts no fight
    fixture: Fixture | None = None  # if it is scenery

    @property
    def away(self) -> bool:
        """Whether it is off the map, but could yet arrive."""
        return self.gone in (LEFT, LATER)

    @property
    def squares(self) -> list[Square]:
        return self.fixture.squares(self.at) if self.fixture else [self.at]

    @property
    def flat(self) -> bool:
        """Whether it lies under the figures, and takes up no room."""
        return self.fixture is not None and self.fixture.flat

    @property
    def furniture(self) -> bool:
        return self.fixture is not None and is_furniture(self.kind, self.fixture)

    @property
    def screens(self) -> bool:
        """Whether it blocks sight just now."""
        return self.blocks == "sight" and not (self.gone or self.hidden)

    def tone(self, helped: bool) -> Tone:
        """Whether it is good or bad for the party that this piece is helped, or harmed."""
        return "good" if helped == (self.side == "party") else "bad"

    def become(self, new: "Piece[T]", *kept: str) -> None:
        """Take on all but its number, its place and these fields. It is done in place, since a
        rule may be holding the piece."""
        for field in self.__struct_fields__:
            if field not in ("id", "at", "post", *kept):
                setattr(self, field, getattr(new, field))

    def copy(self) -> "Piece[T]":
        # `copy` takes twice as long to get here.
        twin: Piece[T] = self.__copy__()  # type: ignore[attr-defined]
        twin.sheet = self.sheet.__copy__()  # type: ignore[attr-defined]
        return twin


class Fight(Struct):
    round: int = 0
    turns: tuple[int, ...] = ()  # who has yet to go this round; the first is going now
    moves: int = 0  # squares left to whoever is going


class World(Struct, Generic[T]):
    pieces: dict[int, Piece[T]]
    doors: dict[Square, Door]
    leader: int = 0
    begun: bool = False
    fight: Fight | None = None
    sight: frozenset[Square] = frozenset()
    seen: frozenset[Square] = frozenset()
    visited: frozenset[int] = frozenset()  # areas
    searched: frozenset[int] = frozenset()
    keys: tuple[str, ...] = ()
    ending: str = ""
    won: bool = False
    story: Progress = Progress()

    def copy(self) -> "World[T]":
        twin = copy(self)
        twin.pieces = {number: piece.copy() for number, piece in self.pieces.items()}
        twin.doors, twin.fight = dict(self.doors), copy(self.fight)
        return twin


class Choice(Struct, frozen=True):
    """One answer to a question. If it stands for a piece or a square, that can be clicked too."""

    id: str  # saves keep it
    label: str
    hint: str = ""
    piece: int | None = None
    at: Square | None = None


class Question(Struct, frozen=True):
    """The first choice is the usual one. `topic` tells a bot what it is being asked."""

    seat: int
    piece: int | None
    text: str
    choices: tuple[Choice, ...]
    topic: str = ""
    about: int | None = None  # the piece that it concerns
    dimmed: tuple[Choice, ...] = ()  # answers that cannot be given yet; their hints say why


class DieWanted(Struct, frozen=True):
    seat: int
    piece: int | None
    sides: int
    why: str


class Pending(Struct, Generic[T], frozen=True):
    """An action that has stopped for a die or an answer. It goes on by being played again from
    `before` with one more answer, so that a rule can be written straight through."""

    before: World[T]
    action: Action
    answers: tuple[int | str, ...]
    wants: DieWanted | Question
    told: int  # how many of its events have already been returned
    seconds: int = 0  # real time that has passed meanwhile, to be applied afterwards


class State(Struct, Generic[T], frozen=True):
    world: World[T]
    pending: Pending[T] | None = None

    def __hash__(self) -> int:
        places = tuple((piece.at, piece.gone) for piece in self.world.pieces.values())
        return hash((places, self.world.seen, self.pending and self.pending.answers))
