"""The state of a contest in progress."""

from enum import StrEnum
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from rules.heroquest.characters.health import Health, Wounds
from rules.heroquest.contest.actions import Bid, Deed, FinalAction
from rules.heroquest.contest.terms import Use
from rules.heroquest.results import Clash, Level, Throw, clash
from rules.heroquest.tally import Line, Tally


class Phase(StrEnum):
    """What `State.seat` is asked for."""

    DECLARE = "declare"  # a deed, to be done later in the round
    TURN = "turn"  # a deed; or Proceed or Delay, if one was declared
    ROLL = "roll"
    POINT = "point"  # Spend or Pass
    DIVIDE = "divide"
    PARTING = "parting"  # a Bid against the fallen, or Pass
    CONSENT = "consent"  # Hold or Pass
    FINAL = "final"  # FinalAction or Pass
    OVER = "over"


class Status(StrEnum):
    IN = "in"
    LEAVING = "leaving"  # still in, but only to get away
    WITHDRAWN = "withdrawn"
    DEFEATED = "defeated"


class Bonus(Struct, frozen=True):
    """An augment that has been tried, whatever came of it."""

    giver: int
    ability: str
    line: Line


class Defeat(Struct, frozen=True):
    level: Level
    ap: int | None = None  # in an extended contest
    by: int | None = None
    limit: Health = Health.DEAD  # the worst that the victor means to do
    goal: str = ""  # the one that was lost, if it was not the first
    tended: bool = False  # its wound has been treated, and so is among the standing's wounds


class Standing(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """One contestant's part of the state."""

    acts: Use
    resists: Use | None = None
    hero_points: int = 0
    wounds: Wounds = ()
    modifiers: tuple[Line, ...] = ()
    bonuses: tuple[Bonus, ...] = ()
    used: tuple[str, ...] = ()  # the abilities that it has rolled for the goal
    besides: tuple[str, ...] = ()  # those rolled for anything else, such as healing
    status: Status = Status.IN
    start: int = 0  # its starting AP; 0 until its first roll fixes them
    ap: Tally = Tally()
    defeat: Defeat | None = None
    earlier: Defeat | None = None  # the defeat that a final action got it up from
    shot: int = 0  # the round in which it took a parting shot, if it has
    final_offered: bool = False
    final_tried: bool = False
    # The rest last for one round.
    plan: Deed | None = None
    faced: tuple[int, ...] = ()  # the opponents whom it has resisted
    screened: int = 0  # followers who held off its extra targets
    delayed: bool = False  # has waited, and nobody has acted since

    @property
    def active(self) -> bool:
        return self.status in (Status.IN, Status.LEAVING)

    @property
    def planned_opponents(self) -> int:
        """How many opponents its declared bid is against, or else 1."""
        return len(self.plan.targets) if isinstance(self.plan, Bid) else 1


class Roller(Struct, frozen=True, omit_defaults=True):
    """One die of a bout. A bare resistance has no seat."""

    seat: int | None
    name: str
    target: Tally
    roll: int = 0  # 0 until it is rolled
    hero_point: bool = False
    passed: bool = False  # has declined a hero point, and nobody has spent one since

    @property
    def throw(self) -> Throw:
        return Throw(self.target.value, self.roll, self.hero_point)


class Bout(Struct, frozen=True):
    """An opposed roll: the actor's die, which comes first, against one for each resistance."""

    seat: int
    deed: Deed | FinalAction
    rollers: tuple[Roller, ...]

    @property
    def waiting(self) -> int | None:
        """The index of the next roller to roll, if any. A target of 0 or less needs no roll."""
        unrolled = (n for n, each in enumerate(self.rollers) if not each.roll)
        return next((n for n in unrolled if self.rollers[n].target.value > 0), None)

    @property
    def clashes(self) -> tuple[Clash, ...]:
        """The actor's result against each resistance's, once all have rolled."""
        return _clashes(tuple(each.throw for each in self.rollers))

    @property
    def clash(self) -> Clash:
        """The clash that counts: the one against the resistance that did best."""
        return min(self.clashes, key=lambda each: each.merit)

    @property
    def rival(self) -> Roller:
        """The resistance that did best."""
        return self.rollers[1 + self.clashes.index(self.clash)]

    def with_roller(self, place: int, roller: Roller) -> "Bout":
        return replace(self, rollers=(*self.rollers[:place], roller, *self.rollers[place + 1 :]))

    def place(self, seat: int) -> int:
        return [each.seat for each in self.rollers].index(seat)

    def bumped(self, seat: int) -> "Bout":
        """The bout after this seat spends a hero point. Those who passed are asked again."""
        rollers = (
            replace(each, passed=False, hero_point=each.hero_point or each.seat == seat)
            for each in self.rollers
        )
        return replace(self, rollers=tuple(rollers))


@lru_cache(maxsize=64)
def _clashes(throws: tuple[Throw, ...]) -> tuple[Clash, ...]:
    return tuple(clash(throws[0], other) for other in throws[1:])


class Ask(Struct, frozen=True):
    """A question for `seat` about the seat `about`, to be answered before the next turn."""

    phase: Phase
    seat: int
    about: int


class State(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    standings: tuple[Standing, ...]
    phase: Phase = Phase.TURN
    seat: int = 0
    round: int = 0
    declaring: bool = False
    queue: tuple[int, ...] = ()  # who has yet to declare, or to act, in this round
    asks: tuple[Ask, ...] = ()
    bout: Bout | None = None
    last: Bout | None = None
    fallen: tuple[int, ...] = ()  # those who are down, in the order in which they fell
    goal: str = ""  # if it has changed since the start

    def augments_given(self, seat: int) -> set[str]:
        """The abilities that this seat has used to augment anybody. Each may be used once."""
        bonuses = (bonus for each in self.standings for bonus in each.bonuses)
        return {bonus.ability for bonus in bonuses if bonus.giver == seat}


class Event(Struct, frozen=True):
    """A line of the log. If it changed somebody's AP, `seat` and `ap` say whose and how far."""

    text: str
    seat: int | None = None
    ap: int = 0
