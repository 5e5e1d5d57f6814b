"""What spells, tools and tricks leave on a piece for a few of its turns."""

from dataclasses import dataclass

from rules.dungeon.play.play import Play
from rules.polyhedragon.sheet import Piece, Sheet, phrase


@dataclass(frozen=True)
class Condition:
    id: str  # saves keep it
    label: str
    text: str
    loses_turn: str = ""  # what the log says when it does
    helpful: bool = False


EXPOSED_BONUS = 2

STUCK = Condition("stuck", "Stuck", "Loses its turn.", "@ [is|are] stuck fast.")
STICKY = Condition("sticky", "Sticky", "Cannot walk.")
SLIPPING = Condition(
    "slipping", "Slipping", "Loses its turn.", "@ slither[s] about, and cannot get up."
)
GREASY = Condition("greasy", "Greasy", "The next fire does double damage.")
FRIGHTENED = Condition("frightened", "Frightened", "Loses its turn.", "@ cower[s].")
DAZZLED = Condition("dazzled", "Dazzled", "Loses its turn.", "@ cannot see a thing.")
BUSY = Condition("busy", "Busy", "Loses its turn.", "@ [is|are] too busy to fight.")
LOST = Condition("lost", "Lost", "Loses its turn.", "@ [is|are] still finding the way back.")
BURNING = Condition("burning", "Burning", "Takes 1 fire damage as its turn starts.")
SHINING = Condition("shining", "Shining", "Lights up the room.", helpful=True)
EXPOSED = Condition("exposed", "Exposed", f"Attacks on it do {EXPOSED_BONUS} more damage.")
BLINKING = Condition("blinking", "Blinking", "Cannot be attacked.", helpful=True)
TOAD = Condition("toad", "Toad", "Its attacks do 1 damage, and it has no powers.")
PERSON = Condition("person", "Person", "It was an animal until lately.")
SAFE = Condition("safe", "Safe", "It can do no more harm.", helpful=True)
MENDED = Condition("mended", "Mended", "It has one more use than it had.", helpful=True)
CONDITIONS = {
    each.id: each
    for each in (
        *(STUCK, STICKY, SLIPPING, GREASY, FRIGHTENED, DAZZLED, BUSY, LOST, BURNING),
        *(SHINING, EXPOSED, BLINKING, TOAD, PERSON, SAFE, MENDED),
    )
}
# These are not counted in turns, so a sheet keeps them apart.
STONE = Condition(
    "stone",
    "Stone",
    "Out of the fight, until magic heals it or the beast is overcome.",
)
DOWN = Condition("down", "Down", "At 0 HP. Out of the fight until healed.")
OWING = Condition("owing", "Owes an action", "Loses its next turn, for Protection.")
READY = Condition("ready", "Goes first", "It lies in wait, and goes before the heroes.")
LASTING = 999  # turns


def conditions_of(piece: Piece) -> list[Condition]:
    return [CONDITIONS[each] for each, _ in piece.sheet.conditions if each in CONDITIONS]


def suffers(piece: Piece, condition: Condition) -> bool:
    return any(each == condition.id for each, _ in piece.sheet.conditions)


def helpless(piece: Piece) -> Condition | None:
    return next((each for each in conditions_of(piece) if each.loses_turn), None)


def afflict(
    play: Play[Sheet], piece: Piece, condition: Condition, turns: int = LASTING, words: str = ""
) -> None:
    """Give a condition for some turns. A turn that is under way does not count as one."""
    had = dict(piece.sheet.conditions)
    had[condition.id] = max(had.get(condition.id, 0), turns + (play.going() is piece))
    piece.sheet.conditions = tuple(had.items())
    if words:
        play.mark(piece, f"{condition.label}!", piece.tone(condition.helpful), phrase(piece, words))


def cure(piece: Piece, *conditions: Condition) -> None:
    ids = [each.id for each in conditions]
    piece.sheet.conditions = tuple(each for each in piece.sheet.conditions if each[0] not in ids)


def wear_off(play: Play[Sheet], piece: Piece, turns: int = 1) -> None:
    """Count down its conditions, except Shining, which never ends."""
    was_toad = suffers(piece, TOAD)
    left = ((n, had if n == SHINING.id else had - turns) for n, had in piece.sheet.conditions)
    piece.sheet.conditions = tuple(each for each in left if each[1] > 0)
    if was_toad and not suffers(piece, TOAD):
        play.mark(piece, "Pop!", "plain", phrase(piece, "Pop! @ turn[s] back."))
