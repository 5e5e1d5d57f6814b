"""What is settled before a contest starts: who takes part, on which side, and with what."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from rules.core.errors import IllegalActionError, RingsideError, quoted
from rules.core.text import plain_line
from rules.heroquest.characters.character import (
    MOST_IMPROVISED,
    AbilityKind,
    Character,
    FailedAttempt,
    check_character,
    check_distinct,
)
from rules.heroquest.characters.health import Health
from rules.heroquest.ratings import HIGHEST
from rules.heroquest.tally import Line

MOST_CONTESTANTS = 12
LONGEST_GOAL = 80


class Order(StrEnum):
    """Who acts first in a round of a group extended contest."""

    BID = "highest bid"
    DARING = "most daring"
    AP = "most AP"


class Use(Struct, frozen=True, omit_defaults=True):
    """An ability as it is put to use. With no name it is the default: 6, or 14 to resist."""

    ability: str = ""
    improvised: int = 0  # the penalty for suiting the task badly, from 0 to 20


class Helper(Struct, frozen=True, omit_defaults=True):
    """Somebody outside the contest who augments a contestant, and so shares a defeat."""

    character: Character
    ability: str
    backs: bool = False  # a follower's ability may add to the starting AP instead


class Loan(Struct, frozen=True):
    """An ally's follower, who serves a contestant as its own for one contest."""

    leader: Character
    follower: str


class Contestant(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    character: Character
    side: int
    acts: Use = Use()
    resists: Use | None = None  # None: with whatever it acts with
    modifiers: tuple[Line, ...] = ()
    augments: tuple[str, ...] = ()  # automatic ones; a flaw among them is a penalty
    helpers: tuple[Helper, ...] = ()
    followers: tuple[str, ...] = ()  # those at its side, each holding off one extra opponent
    backing: tuple[str, ...] = ()  # followers' abilities that add to its starting AP
    nonlethal: bool = False
    borrowed: tuple[Loan, ...] = ()
    lent: tuple[str, ...] = ()  # its own followers, whom another contestant has borrowed

    @property
    def with_loans(self) -> Character:
        """The character, with the followers that it has for this contest."""
        if not (self.borrowed or self.lent):
            return self.character
        kept = (each for each in self.character.followers if each.name not in self.lent)
        guests = (loan.leader.follower(loan.follower) for loan in self.borrowed)
        return replace(self.character, followers=(*kept, *guests))

    def leader_of(self, follower: str) -> str:
        """The name of the character whose follower this is."""
        leaders = (loan.leader for loan in self.borrowed if loan.follower == follower)
        return next(leaders, self.character).name


class Terms(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """Everything that is agreed before a contest. In a contest of two, the first acts first."""

    contestants: tuple[Contestant, ...]
    extended: bool = False
    goal: str = ""
    scope: tuple[str, ...] = ()  # the tags or abilities that its wounds hinder; see `Wound`
    harmless: bool = False  # a defeat leaves no wound
    gravest: Health = Health.DEAD  # the worst wound that a defeat can leave
    repeatable: bool = False  # a defeat does not bar another attempt at the goal
    order: Order = Order.BID
    costly_fumbles: bool = False  # in a group, two fumbles cost both sides
    undeclared: bool = False  # in a group, each chooses on its turn; meant for `Order.AP`

    @property
    def group(self) -> bool:
        return len(self.contestants) > 2

    @property
    def many_sided(self) -> bool:
        """Whether there is any side but the usual two."""
        return any(each.side > 1 for each in self.contestants)

    @property
    def kind(self) -> str:
        return f"{'group ' * self.group}{'extended' if self.extended else 'simple'} contest"

    @property
    def outsiders(self) -> list[Character]:
        """The characters who help or lend a follower, without being contestants."""
        found = [helper.character for each in self.contestants for helper in each.helpers]
        found += (loan.leader for each in self.contestants for loan in each.borrowed)
        inside = {each.character.name for each in self.contestants}
        return [each for each in found if each.name not in inside]

    def name(self, seat: int) -> str:
        return self.contestants[seat].character.name

    def opposed(self, seat: int, other: int) -> bool:
        return self.contestants[seat].side != self.contestants[other].side


def check_terms(terms: Terms) -> None:
    contestants = terms.contestants
    if len({each.side for each in contestants}) < 2:
        raise IllegalActionError("A contest needs somebody on each side.")
    if len(contestants) > MOST_CONTESTANTS:
        raise IllegalActionError(f"A contest holds at most {MOST_CONTESTANTS} contestants.")
    plain_line(terms.goal, "a goal", LONGEST_GOAL)
    names = [each.character.name for each in contestants]
    helpers = [helper for each in contestants for helper in each.helpers]
    check_distinct(names, "contestants")
    if len({(each.character.name, each.ability) for each in helpers}) < len(helpers):
        raise IllegalActionError("An ability can augment only once in a contest.")
    for helper in helpers:
        _check_helper(terms, helper, names)
    _check_loans(terms, helpers)
    for contestant in contestants:
        _check_contestant(terms, contestant)


def _check_loans(terms: Terms, helpers: list[Helper]) -> None:
    helping = ((each.character, each.character.owner(each.ability)) for each in helpers)
    busy = {(leader.name, follower.name) for leader, follower in helping if follower}
    by_name = {each.character.name: each for each in terms.contestants}
    for borrower in terms.contestants:
        for loan in borrower.borrowed:
            name, lender = loan.follower, by_name.get(loan.leader.name)
            if lender and (lender is borrower or lender.side != borrower.side):
                raise IllegalActionError("A follower can be lent only to an ally.")
            if (loan.leader.name, name) in busy or (lender and name not in lender.lent):
                raise IllegalActionError(f"{name} can serve only one contestant, in one way.")
            busy.add((loan.leader.name, name))


def _check_able(character: Character) -> None:
    if not check_character(character).able:
        raise IllegalActionError(f"{character.name} is {character.health}, and cannot take part.")


def _check_helper(terms: Terms, helper: Helper, contestants: list[str]) -> None:
    character = helper.character
    _check_able(character)
    if character.name in contestants:
        raise IllegalActionError(f"{character.name} is in the contest, and helps by an action.")
    check_free(Contestant(character, 0), helper.ability)
    if helper.backs and not (terms.extended and character.owner(helper.ability)):
        raise IllegalActionError("Only a follower adds AP, and only in an extended contest.")


def _check_contestant(terms: Terms, contestant: Contestant) -> None:
    character = contestant.with_loans
    _check_able(character)
    check_use(contestant, contestant.acts)
    check_fresh(terms.goal, character, contestant.acts)
    check_use(contestant, contestant.resists or Use(), resisting=True)
    if len(set(contestant.augments)) < len(contestant.augments):
        raise IllegalActionError("An ability can augment only once in a contest.")
    for name in contestant.augments:
        check_free(contestant, name)
    for line in contestant.modifiers:
        check_modifier(line)
    backers = [character.owner(name) for name in contestant.backing]
    if backers and not (terms.extended and all(backers)):
        raise IllegalActionError("Only a follower adds AP, and only in an extended contest.")
    if any(character.ability(name).kind is AbilityKind.FLAW for name in contestant.backing):
        raise IllegalActionError("A flaw adds no AP.")
    if len(set(backers)) < len(backers):
        raise IllegalActionError("A follower adds AP from one ability only.")
    for follower in (*backers, *map(character.follower, contestant.followers)):
        if follower:
            follower.check_able()


def check_modifier(line: Line) -> None:
    if not plain_line(line.why, "a modifier's reason", 2 * LONGEST_GOAL):
        raise RingsideError("a modifier needs a reason")
    if abs(line.amount) > HIGHEST:
        raise IllegalActionError(f"A modifier is at most {HIGHEST} either way.")


def check_free(contestant: Contestant, name: str) -> None:
    """Refuses an ability that is not on the sheet, or whose follower is down or adds AP."""
    character = contestant.with_loans
    character.ability(name)
    if follower := character.owner(name):
        follower.check_able()
        if follower in map(character.owner, contestant.backing):
            raise IllegalActionError(f"{follower.name} adds AP, and can do nothing else.")


def check_use(contestant: Contestant, use: Use, resisting: bool = False) -> None:
    if not 0 <= use.improvised <= MOST_IMPROVISED:
        raise IllegalActionError(f"An improvising penalty runs from 0 to {MOST_IMPROVISED}.")
    if use.ability:
        check_free(contestant, use.ability)
        if contestant.with_loans.ability(use.ability).kind is AbilityKind.FLAW and not resisting:
            raise IllegalActionError(f"{use.ability} is a flaw: it can resist, but not act.")


def check_fresh(goal: str, character: Character, use: Use) -> None:
    """Refuses an ability with which the character has already lost this goal."""
    if FailedAttempt(goal.casefold(), use.ability) in character.failed:
        raise IllegalActionError(
            f"{character.name} has already lost {quoted(goal)} with "
            f"{use.ability or 'no ability'}, and must try another way."
        )
