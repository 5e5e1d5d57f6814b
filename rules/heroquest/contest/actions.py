"""What contestants and the narrator can do. Contestants are named by their seats."""

from msgspec import Struct

from rules.heroquest.characters.health import Care
from rules.heroquest.contest.terms import Use

DEFAULT_BID = 3
MOST_BONUS = 20


class _Action(Struct, frozen=True, tag=str.lower, array_like=True):
    pass


class Engage(_Action, frozen=True):
    """Roll against these opponents in a simple contest."""

    targets: tuple[int, ...]


class Bid(_Action, frozen=True):
    """Stake AP against these opponents. Against one who has just fallen, it is a parting shot."""

    targets: tuple[int, ...]
    ap: int = DEFAULT_BID


class Augment(_Action, frozen=True):
    """Help oneself or an ally. With a `bonus` it is a variable augment, and is rolled for."""

    ability: str
    to: int
    bonus: int = 0


class Lend(_Action, frozen=True):
    to: int
    ap: int
    ability: str | None = None  # None: the one that the lender acts with


class Heal(_Action, frozen=True):
    to: int
    ability: str
    care: Care = Care.MUNDANE


class Unrelated(_Action, frozen=True):
    """Give up the turn for something else. With a `resistance`, it is rolled for."""

    what: str = ""
    ability: str | None = None
    resistance: int = 0


class Switch(_Action, frozen=True):
    """Take up another ability, to act with or to resist with. It costs no turn."""

    use: Use
    resisting: bool = False


class Withdraw(_Action, frozen=True):
    """Ask to leave. If the other side refuses, getting away becomes the goal."""


class Rejoin(_Action, frozen=True):
    """Come back, with any AP that the narrator restores; or stop trying to leave."""

    ap: int = 0


class FinalAction(_Action, frozen=True):
    """Try to get back up."""


class Proceed(_Action, frozen=True):
    """Do as declared."""


class Delay(_Action, frozen=True):
    """Let others act first: as far as the seat `after`, or else all of them."""

    after: int | None = None


class Spend(_Action, frozen=True):
    """Bump the roll with a hero point."""


class Hold(_Action, frozen=True):
    """Refuse to let an opponent withdraw."""


class Pass(_Action, frozen=True):
    """Turn down a hero point, a parting shot or a final action; or let an opponent go."""


class Divide(_Action, frozen=True):
    """Share a loss of AP among the opponents, in the order in which they were targeted."""

    shares: tuple[int, ...]


# The narrator's rulings are checked but never listed.


class Aside(_Action, frozen=True):
    """Let a contestant do something out of turn that takes no turn."""

    seat: int
    action: Switch | Augment | Rejoin | FinalAction


class Modify(_Action, frozen=True):
    """Set a contestant's modifier for this reason. An amount of 0 removes it."""

    seat: int
    why: str
    amount: int


class NewGoal(_Action, frozen=True):
    """Change what an extended contest is about. The AP stay as they are."""

    goal: str


class CallOff(_Action, frozen=True):
    """End the contest where it stands."""


Deed = Engage | Bid | Augment | Lend | Heal | Unrelated  # what a turn can be spent on
Action = (
    Deed
    | Switch
    | Withdraw
    | Rejoin
    | FinalAction
    | Proceed
    | Delay
    | Spend
    | Hold
    | Pass
    | Divide
    | Aside
    | Modify
    | NewGoal
    | CallOff
)
