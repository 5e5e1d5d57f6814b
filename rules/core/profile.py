"""What a monster or a hero is like, in no game's terms. Each game reads and writes one of these, so
that any can be taken into any other."""

from dataclasses import dataclass
from enum import StrEnum

from rules.core.dice import Dice
from rules.core.phrases import listed

WEAKEST, USUAL_POWER, BOSS_POWER, STRONGEST = 0.1, 0.5, 0.8, 0.9


class Knack(StrEnum):
    """Each value is its word on the screen."""

    BOSS = "a boss"
    TOUGH = "tough"
    FRAIL = "frail"
    STRONG = "strong"
    ARMOURED = "armoured"
    SLOW = "slow"
    QUICK = "quick"
    SHOOTS = "shoots"
    CASTS = "casts spells"
    TRICKY = "tricky"
    MENDS = "heals"
    DRAINS = "drains"
    FLIES = "flies"
    UNDEAD = "undead"


_VERBS = (Knack.SHOOTS, Knack.CASTS, Knack.MENDS, Knack.DRAINS, Knack.FLIES)


@dataclass(frozen=True)
class Profile:
    name: str
    power: float = USUAL_POWER  # as for `monster new`. A hero has the usual
    knacks: frozenset[Knack] = frozenset()
    best_move: str = ""  # its name, if it has one

    @staticmethod
    def of(name: str, power: float, knacks: dict[Knack, bool], best_move: str = "") -> "Profile":
        """With the knacks that hold, and a power that is within bounds and suits a boss."""
        least = BOSS_POWER if knacks.get(Knack.BOSS) else WEAKEST
        held = frozenset(knack for knack, holds in knacks.items() if holds)
        return Profile(name, min(STRONGEST, max(least, power)), held, best_move)

    def has(self, *knacks: Knack) -> bool:
        """Whether it has any of these."""
        return not self.knacks.isdisjoint(knacks)

    def words(self) -> list[str]:
        return [str(knack) for knack in Knack if knack in self.knacks]

    def in_words(self) -> str:
        """What follows "It": `is quick and tricky, and flies`. Empty if it has no knack."""
        does = [word for word in self.words() if word in _VERBS]
        being = listed([word for word in self.words() if word not in _VERBS])
        return ", and ".join(filter(None, [being and f"is {being}", listed(does)]))

    def dice(self) -> Dice:
        """For what its knacks leave open, so that it comes out the same every time."""
        return Dice(f"profile {self.name}")
