"""What is particular to a session of Mayhem: its files, and dice that are thrown together."""

from collections.abc import Sequence

from game.client.saves.files import SaveFiles
from rules.core.dice import Rolled
from rules.core.engine import Roll
from rules.core.session import Session
from rules.mayhem.events import DieRolled, Event
from rules.mayhem.match import Mayhem
from rules.mayhem.state import Action, State
from rules.mayhem.storage import STORAGE

MayhemSession = Session[Mayhem, State, Action, Event]
MATCH_FILES = SaveFiles.of_game(STORAGE.name, "match")


def dice_due(session: MayhemSession) -> list[Roll]:
    """The dice that are thrown together next: a fight's, or one round of the roll-off."""
    due, trial = [], session.state
    while roll := session.game.roll(trial):
        due.append(roll)
        trial, events = session.game.apply(trial, Rolled(1))
        if not all(isinstance(event, DieRolled) for event in events):
            break
    return due


def peoples_dice(session: MayhemSession) -> list[Roll]:
    return [roll for roll in dice_due(session) if roll.seat not in session.bots]


def throw_dice(session: MayhemSession, real: Sequence[int] = ()) -> list[Rolled]:
    """A result for each die that is due. `real` is what people's own dice show, if any."""
    left = list(real)
    return [
        Rolled(left.pop(0))
        if left and roll.seat not in session.bots
        else session.dice.roll(roll.sides)
        for roll in dice_due(session)
    ]
