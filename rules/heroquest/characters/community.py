"""Asking a community for support. Each community states its total support bonus."""

from rules.core.errors import IllegalActionError
from rules.heroquest.ratings import half, tenth
from rules.heroquest.results import Level, NamedInt
from rules.heroquest.tally import Line, Tally


class Support(NamedInt):
    TOTAL = 3
    EXTRAORDINARY = 2
    MODERATE = 1
    ORDINARY = 0
    LIMITED_RESISTANCE = -1
    OBJECTION = -2
    FORBIDDANCE = -3
    CONDEMNATION = -4

    def __str__(self) -> str:
        words = super().__str__()
        return f"{words} support" if self >= Support.ORDINARY else words


BASE_RESISTANCES = {Support.MODERATE: 16, Support.EXTRAORDINARY: 25, Support.TOTAL: 40}


def bonus(support: Support, total: int) -> int:
    """What this support is worth, in a community whose total support bonus is `total`."""
    return {
        Support.TOTAL: total,
        Support.EXTRAORDINARY: half(total),
        Support.MODERATE: tenth(total),
        Support.OBJECTION: -tenth(total),
        Support.FORBIDDANCE: -half(total),
        Support.CONDEMNATION: -total,
    }.get(support, 0)


def resistance(asked: Support, total: int) -> Tally:
    if asked not in BASE_RESISTANCES:
        raise IllegalActionError("A member has ordinary support without asking.")
    base = Tally.of(f"Asking for {asked}", BASE_RESISTANCES[asked])
    return base.plus(Line("The bonus at stake", bonus(asked, total)))


def answer(asked: Support, level: Level) -> Support:
    """The support that a community gives when the petition ends at this level."""
    if level is Level.COMPLETE_VICTORY:
        return Support(min(asked + 1, Support.TOTAL))
    if level > Level.MARGINAL_VICTORY:
        return asked
    return Support(min(level, Support.ORDINARY))


def pledge(name: str, support: Support, total: int) -> Line:
    """A community's answer, as the modifier that it gives in one contest."""
    return Line(f"{name}: {support}", bonus(support, total))


def pledged(line: Line) -> tuple[str, Support]:
    """The community and the answer of a line that `pledge` made."""
    name, _, words = line.why.rpartition(": ")
    return name, next((each for each in Support if str(each) == words), Support.ORDINARY)
