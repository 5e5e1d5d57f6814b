"""What players, the referee and the clock can do, and its notation: `do 0,"attack",7`."""

import re

import msgspec
from msgspec import Struct

from rules.core.dice import Rolled
from rules.core.errors import RingsideError, quoted
from rules.dungeon.map.grid import Door, Square


def _verb(name: str) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "-", name).lower()


class _Action(Struct, frozen=True, array_like=True, omit_defaults=True, tag=_verb):
    pass


class Begin(_Action, frozen=True):
    """Set out."""


class Walk(_Action, frozen=True):
    """The party walks; in a fight, whoever is going does, as far as they can get.

    Any square in reach is accepted, but only those that lead somewhere are listed.
    """

    to: Square


class Do(_Action, frozen=True):
    """A piece does one of its deeds, to a piece or at a square. It steps up first if need be."""

    doer: int
    deed: str  # its id
    target: int | Square | None = None


class Answer(_Action, frozen=True):
    choice: str  # its id


class Attempt(_Action, frozen=True):
    """An idea that a player has typed. Never listed."""

    doer: int
    idea: str


class Tick(_Action, frozen=True):
    """Real time has passed. Never listed."""

    seconds: int


class Place(_Action, frozen=True):
    kind: str
    at: Square


class Remove(_Action, frozen=True):
    piece: int


class Shift(_Action, frozen=True):
    piece: int
    to: Square


class SetNumber(_Action, frozen=True):
    piece: int
    field: str  # of its sheet
    value: int


class SetStance(_Action, frozen=True):
    piece: int
    stance: str  # one of `rulings.STANCES`


class SetDoor(_Action, frozen=True):
    at: Square
    door: Door


class Give(_Action, frozen=True):
    piece: int
    kind: str


class Reveal(_Action, frozen=True):
    """Show the party the room at this square, and all that is hidden there."""

    at: Square


class CallRoll(_Action, frozen=True):
    piece: int | None
    sides: int
    why: str = ""


class CallTest(_Action, frozen=True):
    """Call for the game's own kind of roll."""

    hero: int
    talent: str
    difficulty: str


class Say(_Action, frozen=True):
    text: str
    who: str = ""  # if not the referee


class Fire(_Action, frozen=True):
    event: int  # its place among the adventure's


class SetFlag(_Action, frozen=True):
    flag: str
    on: bool


class Invent(_Action, frozen=True):
    """The party gets a new story item."""

    name: str
    like: str = ""


class Take(_Action, frozen=True):
    item: str


class CallEnd(_Action, frozen=True):
    won: bool


class CallEnding(_Action, frozen=True):
    name: str  # of one of the adventure's


class PlayOn(_Action, frozen=True):
    """Go on after an ending."""


# The referee's, which may come out of turn and are never listed.
Ruling = (
    Place
    | Remove
    | Shift
    | SetNumber
    | SetStance
    | SetDoor
    | Give
    | Reveal
    | CallRoll
    | CallTest
    | Say
    | Fire
    | SetFlag
    | Invent
    | Take
    | CallEnd
    | CallEnding
    | PlayOn
)
Action = Begin | Walk | Do | Answer | Attempt | Tick | Ruling

_READER = msgspec.json.Decoder(Action)


def write_action(action: Action | Rolled) -> str:
    if isinstance(action, Rolled):
        return f"roll {action.value}"
    verb, _, rest = msgspec.json.encode(action).decode()[1:-1].partition(",")
    return f"{verb[1:-1]} {rest}".rstrip()


def read_action(text: str) -> Action | Rolled:
    verb, _, rest = text.strip().partition(" ")
    try:
        if verb == "roll":
            return Rolled(int(rest))
        action: Action = _READER.decode(f'["{verb}",{rest}]' if rest else f'["{verb}"]')
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise RingsideError(f"{quoted(text)} is not an action") from error
    return action
