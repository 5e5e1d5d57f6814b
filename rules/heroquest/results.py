"""Compares two d20 rolls to give a level of victory or defeat."""

from enum import IntEnum

from msgspec import Struct

from rules.heroquest.ratings import half, masteries, to_roll

SIDES = 20


class NamedInt(IntEnum):
    """An ordered enum that prints as its name in plain words, such as `minor victory`."""

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


class Degree(NamedInt):
    FUMBLE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL = 3


class Level(NamedInt):
    """Iterates from best to worst. One side's level is the other's with the sign changed."""

    COMPLETE_VICTORY = 4
    MAJOR_VICTORY = 3
    MINOR_VICTORY = 2
    MARGINAL_VICTORY = 1
    TIE = 0
    MARGINAL_DEFEAT = -1
    MINOR_DEFEAT = -2
    MAJOR_DEFEAT = -3
    COMPLETE_DEFEAT = -4

    @property
    def size(self) -> str:
        """`marginal`, `minor`, `major`, `complete` or `tie`."""
        return str(self).split()[0]

    @property
    def mirrored(self) -> "Level":
        """The same result as the other side sees it."""
        return Level(-self)


class Cell(Struct, frozen=True):
    """One cell of both result tables, as the winner sees it."""

    level: Level  # in a simple contest
    halves: int  # in an extended one, the loser pays this many halves of the bid
    transfers: bool = False  # and the winner gains them

    def cost(self, bid: int) -> int:
        """The AP that the loser pays on this bid."""
        return half(bid * self.halves)

    @property
    def simple(self) -> str:
        return self.level.size

    @property
    def extended(self) -> str:
        if not self.halves:
            return "tie"
        times = "½" if self.halves == 1 else f"{self.halves // 2}×"
        return f"{'transfers' if self.transfers else 'loses'} {times} the bid"


TIED = Cell(Level.TIE, 0)

# By the winner's degree, then the loser's. Of two equal degrees, the lower roll wins.
TABLE: dict[tuple[Degree, Degree], Cell] = {
    (Degree.CRITICAL, Degree.CRITICAL): Cell(Level.MARGINAL_VICTORY, 1, transfers=True),
    (Degree.CRITICAL, Degree.SUCCESS): Cell(Level.MINOR_VICTORY, 2, transfers=True),
    (Degree.CRITICAL, Degree.FAILURE): Cell(Level.MAJOR_VICTORY, 4, transfers=True),
    (Degree.CRITICAL, Degree.FUMBLE): Cell(Level.COMPLETE_VICTORY, 6, transfers=True),
    (Degree.SUCCESS, Degree.SUCCESS): Cell(Level.MARGINAL_VICTORY, 1),
    (Degree.SUCCESS, Degree.FAILURE): Cell(Level.MINOR_VICTORY, 2),
    (Degree.SUCCESS, Degree.FUMBLE): Cell(Level.MAJOR_VICTORY, 4),
    (Degree.FAILURE, Degree.FAILURE): Cell(Level.MARGINAL_VICTORY, 1),
    (Degree.FAILURE, Degree.FUMBLE): Cell(Level.MINOR_VICTORY, 2),
    (Degree.FUMBLE, Degree.FUMBLE): TIED,
}

# The lowest final AP that gives each defeat in an extended contest. Any lower is complete.
DEFEAT_FLOORS = {Level.MARGINAL_DEFEAT: -10, Level.MINOR_DEFEAT: -20, Level.MAJOR_DEFEAT: -30}


def defeat_at(ap: int) -> Level:
    """The level of defeat of a contestant who ends on these AP."""
    fitting = (level for level, floor in DEFEAT_FLOORS.items() if ap >= floor)
    return next(fitting, Level.COMPLETE_DEFEAT)


class Throw(Struct, frozen=True):
    """One side's die. At a target of 0 or less the roll does not count."""

    target: int
    roll: int
    hero_point: bool = False

    @property
    def automatic(self) -> bool:
        return self.target <= 0


class Step(Struct, frozen=True):
    why: str
    degree: Degree


class Result(Struct, frozen=True):
    """One side's degree of success: what the die gave, then each bump."""

    steps: tuple[Step, ...]

    @property
    def degree(self) -> Degree:
        return self.steps[-1].degree

    def bumped(self, why: str, by: int) -> "Result":
        return Result((*self.steps, Step(why, Degree(self.degree + by))))

    def __str__(self) -> str:
        return "; ".join(f"{step.why}: {step.degree}" for step in self.steps)


class Clash(Struct, frozen=True):
    """Two results compared. `level` is the first side's."""

    first: Result
    second: Result
    level: Level
    cell: Cell
    why: str

    @property
    def both_fumbled(self) -> bool:
        return self.first.degree == self.second.degree == Degree.FUMBLE

    @property
    def merit(self) -> tuple[int, int]:
        """A sort key, from the first side's worst clash to its best."""
        return self.level, self.level * self.cell.transfers


def clash(first: Throw, second: Throw) -> Clash:
    """Applies masteries and hero points to both throws, and compares them."""
    throws = first, second
    results = [natural(first), natural(second)]
    spare = masteries(first.target) - masteries(second.target)
    master, other = (0, 1) if spare > 0 else (1, 0)
    for _ in range(abs(spare)):
        if results[master].degree < Degree.CRITICAL:
            results[master] = results[master].bumped("Mastery", 1)
        elif results[other].degree > Degree.FUMBLE:
            results[other] = results[other].bumped("Opponent's spare mastery", -1)
    for side, throw in enumerate(throws):
        if throw.hero_point and not throw.automatic and results[side].degree < Degree.CRITICAL:
            results[side] = results[side].bumped("Hero point", 1)
    ours, theirs = results[0].degree, results[1].degree
    best, worst = max(ours, theirs), min(ours, theirs)
    if ours != theirs:
        lead, why = ours - theirs, f"{best} beats {worst}"
    else:
        lead, why = _break_tie(first, second, ours)
    cell = TABLE[best, worst] if lead else TIED
    level = cell.level if lead > 0 else cell.level.mirrored
    return Clash(results[0], results[1], level, cell, why)


def natural(throw: Throw) -> Result:
    """The result of a throw before any bump."""
    roll, under = throw.roll, to_roll(throw.target)
    if throw.automatic:
        step = Step("Target of 0 or less", Degree.FAILURE)
    elif roll in (1, SIDES):
        step = Step(f"Rolled {roll}", Degree.CRITICAL if roll == 1 else Degree.FUMBLE)
    elif roll <= under:
        step = Step(f"Rolled {roll}, within {under}", Degree.SUCCESS)
    else:
        step = Step(f"Rolled {roll}, over {under}", Degree.FAILURE)
    return Result((step,))


def _break_tie(first: Throw, second: Throw, degree: Degree) -> tuple[int, str]:
    """For equal degrees: a number that is positive if the first side wins, and the reason."""
    if degree is Degree.FUMBLE:
        return 0, "both fumble"
    if first.automatic and second.automatic:
        return 0, "both fail automatically"
    if first.automatic or second.automatic:
        return second.automatic - first.automatic, "a rolled failure beats an automatic one"
    if first.roll == second.roll:
        return 0, f"{degree} each, on equal rolls"
    return second.roll - first.roll, f"{degree} each, so the lower roll wins"
