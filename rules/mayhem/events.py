"""What happens in a match. Clients animate these, and `tell` gives each one's line in the log."""

from enum import StrEnum

from rules.core.engine import Outcome
from rules.mayhem.faces import Face
from rules.mayhem.move_events import Entered as Entered
from rules.mayhem.move_events import Event as Event
from rules.mayhem.move_events import Moved as Moved
from rules.mayhem.move_events import Names
from rules.mayhem.move_events import RingOut as RingOut
from rules.mayhem.ring import Flank, Pose


class Die(StrEnum):
    RED = "red"
    BLUE = "blue"
    ROLL_OFF = "roll-off"


class Bonus(StrEnum):
    """The action that answers the diamond."""

    DAM = "DAM"
    DEF = "DEF"


class Ending(StrEnum):
    KNOCKOUT = "knockout"
    DOUBLE_KNOCKOUT = "double knockout"
    BELL = "bell"
    LEVEL_AT_THE_BELL = "level at the bell"


class DieRolled(Event, frozen=True):
    """`face` is the chart's entry for this roll; a roll-off has none."""

    seat: int
    die: Die
    value: int
    face: Face | None = None

    def tell(self, names: Names) -> str:
        if self.face is None:
            return f"{names[self.seat]} rolls {self.value} to go first."
        result = self.face.text(blank="nothing")
        move = f"{self.face.name} ({result})" if self.face.name else result
        return f"{names[self.seat]} rolls {self.die} {self.value}: {move}."


class RollOffTied(Event, frozen=True):
    seats: tuple[int, ...]

    def tell(self, names: Names) -> str:
        return f"A tie! {' and '.join(names[seat] for seat in self.seats)} roll again."


class TurnBegan(Event, frozen=True):
    turn: int
    seat: int

    def tell(self, names: Names) -> str:
        return f"Turn {self.turn}: {names[self.seat]}."


class BonusTaken(Event, frozen=True):
    seat: int
    bonus: Bonus

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} takes +1 {self.bonus} from the diamond."


class Attack(Event, frozen=True):
    """One monster's blow at another. All the attacks of a fight land at once."""

    seat: int
    target: int
    distance: int
    dam: int
    flank: Flank
    defense: int
    diamond_dam: int = 0
    diamond_defense: int = 0

    @property
    def damage(self) -> int:
        offense = self.dam + self.flank.value + self.diamond_dam
        return max(0, offense - self.defense - self.diamond_defense)

    def spelled_out(self) -> str:
        """The sum, such as `3 DAM + 1 side − 2 DEF = 2`."""
        terms = [f"{self.dam} DAM" + (" (R)" if self.distance > 1 else "")]
        if self.flank is not Flank.FRONT:
            terms.append(f"+ {self.flank.value} {self.flank.name.lower()}")
        if self.diamond_dam:
            terms.append(f"+ {self.diamond_dam} diamond")
        terms.append(f"− {self.defense} DEF")
        if self.diamond_defense:
            terms.append(f"− {self.diamond_defense} diamond")
        return f"{' '.join(terms)} = {self.damage}"

    def tell(self, names: Names) -> str:
        verb = "hits" if self.damage else "is blocked by"
        return f"{names[self.seat]} {verb} {names[self.target]}: {self.spelled_out()}."


class NoAttack(Event, frozen=True):
    def tell(self, names: Names) -> str:
        return "Nobody has an enemy in reach."


class EffectUsed(Event, frozen=True):
    """An effect sets off. If it finds nothing to do, no more events follow from it."""

    seat: int
    effect: str

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} uses {self.effect}."


class TokensChanged(Event, frozen=True):
    seat: int
    change: int
    left: int

    def tell(self, names: Names) -> str:
        verb = "gains" if self.change > 0 else "loses"
        hearts = "heart" if abs(self.change) == 1 else "hearts"
        return f"{names[self.seat]} {verb} {abs(self.change)} {hearts} and has {self.left}."


class KnockedOut(Event, frozen=True):
    """`pose` is where it fell; None if that was outside the ring."""

    seat: int
    pose: Pose | None

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} is knocked out!"


class Ended(Event, frozen=True):
    outcome: Outcome

    def tell(self, names: Names) -> str:
        winner = "".join(names[seat] for seat in self.outcome.winners)
        return {
            Ending.KNOCKOUT: f"{winner} wins by knockout!",
            Ending.DOUBLE_KNOCKOUT: "Nobody is left standing. It's a draw!",
            Ending.BELL: f"The bell! {winner} wins with the most hearts.",
            Ending.LEVEL_AT_THE_BELL: "The bell! Hearts are level. It's a draw!",
        }[Ending(self.outcome.ending)]
