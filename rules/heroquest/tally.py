"""Numbers that can show how they were reached."""

from msgspec import Struct

from rules.heroquest.ratings import signed, write_rating


class Line(Struct, frozen=True):
    why: str
    amount: int


class Tally(Struct, frozen=True):
    """A target number or a total of AP: where it started, then each thing that changed it."""

    lines: tuple[Line, ...] = ()

    @classmethod
    def of(cls, why: str, amount: int) -> "Tally":
        return cls((Line(why, amount),))

    @property
    def value(self) -> int:
        return sum(line.amount for line in self.lines)

    def plus(self, *lines: Line) -> "Tally":
        """A copy with these lines added, leaving out any of 0."""
        return Tally((*self.lines, *(line for line in lines if line.amount)))

    def __str__(self) -> str:
        """As a target number: `Sword 17, Hurt −1 = 16`."""
        first, *rest = self.lines
        words = [f"{first.why} {write_rating(first.amount)}"]
        words += (f"{line.why} {signed(line.amount)}" for line in rest)
        return ", ".join(words) + (f" = {write_rating(self.value)}" if rest else "")
