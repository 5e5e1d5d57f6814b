"""The terms of the next contest, while the narrator edits them."""

from functools import lru_cache
from itertools import chain, count
from typing import Any

from msgspec.structs import replace

from rules.heroquest.characters.character import Character, Nature, best, usable
from rules.heroquest.contest import queries
from rules.heroquest.contest.actions import Engage
from rules.heroquest.contest.referee import seated
from rules.heroquest.contest.state import Bout, State
from rules.heroquest.contest.terms import (
    MOST_CONTESTANTS,
    Contestant,
    Loan,
    Terms,
    Use,
    check_terms,
)
from rules.heroquest.table.cast import Cast
from rules.heroquest.tally import Tally

# Sides are shown in two columns, with the even ones at the left.
MOST_IN_A_COLUMN = MOST_CONTESTANTS // 2

_seated = lru_cache(maxsize=1)(seated)  # a screen asks for each contestant on every frame


def entered(character: Character, side: int) -> Contestant:
    """A new contestant, with its best fighting ability and any support from its communities."""
    ability = best(character, "fight") if character.nature is not Nature.OBSTACLE else ""
    ability = ability or next(iter(usable(character)), "")
    return Contestant(character, side, Use(ability), modifiers=character.pledges)


class Lineup:
    def __init__(self, cast: Cast) -> None:
        self.terms = Terms(())
        self._known = set(cast.names)
        self._picked: list[str] = []  # whose odds were asked for, the latest first
        for side in (0, 1):
            fit = (each for each in cast.characters if each.able and each.hero != bool(side))
            if character := next(fit, None):
                self.add(character, side)
        self._picked.reverse()

    @property
    def state(self) -> State:
        return _seated(self.terms)

    def seats(self, column: int) -> list[int]:
        return [n for n, each in enumerate(self.terms.contestants) if each.side % 2 == column]

    def sides_for(self, seat: int) -> list[int]:
        """The sides that this contestant could be on: the others', and lastly one of its own."""
        contestants = self.terms.contestants
        taken = sorted({each.side for n, each in enumerate(contestants) if n != seat})
        own = contestants[seat].side
        new = next(side for side in chain([own], count(own % 2, 2)) if side not in taken)

        def has_room(side: int) -> bool:
            return len({*self.seats(side % 2), seat}) <= MOST_IN_A_COLUMN

        return [*filter(has_room, taken), new]

    @property
    def busy(self) -> set[str]:
        """The names of all who take part or help."""
        contestants = self.terms.contestants
        helpers = {helper.character.name for each in contestants for helper in each.helpers}
        return helpers | {each.character.name for each in contestants}

    def target(self, seat: int) -> Tally:
        """A contestant's target number. In a contest of two, the second one resists."""
        resisting = not self.terms.group and seat == 1
        return queries.target(self.terms, self.state, seat, resisting)

    def pick(self, name: str) -> None:
        """Makes `bout` this contestant's."""
        self._picked = [name, *(each for each in self._picked if each != name)]

    def bout(self) -> Bout | None:
        """The roll whose odds are shown, if there are two sides. In a group it is that of whoever
        was picked last, against the opponent who was picked last."""
        seats = {each.character.name: n for n, each in enumerate(self.terms.contestants)}
        picked = self._picked if self.terms.group else ()
        order = [seats[name] for name in (*picked, *seats) if name in seats]
        rivals = tuple(seat for seat in order if self.terms.opposed(order[0], seat))
        if not rivals:
            return None
        return queries.bout_for(self.terms, self.state, order[0], Engage(rivals[:1]))

    def check(self) -> None:
        check_terms(self.terms)

    def set(self, **changes: Any) -> None:
        """Changes fields of the terms, and drops whatever the new terms make impossible."""
        self.terms = replace(self.terms, **changes)
        contestants = tuple(map(self._fitted, self.terms.contestants))
        self.terms = replace(self.terms, contestants=contestants)

    def _fitted(self, old: Contestant) -> Contestant:
        """A contestant without whatever needs an ability, a follower or AP that it lacks."""
        loans = (loan for each in self.terms.contestants for loan in each.borrowed)
        lent = tuple(loan.follower for loan in loans if loan.leader.name == old.character.name)
        who = replace(old, lent=lent).with_loans
        fit, extended = {"", *usable(who)}, self.terms.extended
        or_flaw = {"", *usable(who, flaws=True)}
        followers = {each.name for each in who.followers if each.able}
        return replace(
            old,
            lent=lent,
            acts=old.acts if old.acts.ability in fit else entered(who, old.side).acts,
            resists=old.resists if old.resists and old.resists.ability in or_flaw else None,
            augments=tuple(name for name in old.augments if name in or_flaw),
            followers=tuple(name for name in old.followers if name in followers),
            backing=tuple(name for name in old.backing if name in fit and extended),
            helpers=tuple(replace(each, backs=each.backs and extended) for each in old.helpers),
        )

    def loans(self, seat: int, cast: Cast) -> list[Loan]:
        """The followers whom this contestant could borrow."""
        contestants, borrower = self.terms.contestants, self.terms.contestants[seat]
        barred = {c.character.name for c in contestants if c is borrower or c.side != borrower.side}
        taken = {loan for each in contestants for loan in each.borrowed}
        names = {
            each.name for each in (*borrower.character.followers, *borrower.with_loans.followers)
        }
        offered = (
            Loan(leader, follower.name)
            for leader in cast.characters
            for follower in leader.followers
            if leader.able and leader.name not in barred and follower.able
        )
        return [loan for loan in offered if loan not in taken and loan.follower not in names]

    def add(self, character: Character, side: int) -> None:
        contestants = [*self.terms.contestants, entered(character, side)]
        self.set(contestants=tuple(sorted(contestants, key=lambda each: each.side)))
        self.pick(character.name)

    def put(self, seat: int, contestant: Contestant | None) -> None:
        """Replaces the contestant in a seat. None removes it."""
        everybody = enumerate(self.terms.contestants)
        swapped = (contestant if number == seat else each for number, each in everybody)
        self.set(contestants=tuple(each for each in swapped if each))

    def change(self, seat: int, **changes: Any) -> None:
        self.put(seat, replace(self.terms.contestants[seat], **changes))

    def approach(self, tag: str) -> None:
        """Everybody takes up their best ability with this tag, or else the default."""
        for seat, each in enumerate(self.terms.contestants):
            self.use(seat, best(each.with_loans, tag))

    def use(self, seat: int, ability: str) -> None:
        augments = self.terms.contestants[seat].augments
        self.change(seat, acts=Use(ability), augments=tuple(n for n in augments if n != ability))

    def refresh(self, cast: Cast) -> None:
        """Takes in changes to the cast, and drops whatever they have made impossible."""
        now = {each.name: each for each in cast.characters if each.able}
        kept = []
        for each in self.terms.contestants:
            name = each.character.name
            if name in now:
                kept.append(_refreshed(each, now))
            elif name not in self._known:  # a bare resistance
                kept.append(_refreshed(each, now | {name: each.character}))
        self._known = set(cast.names)
        self.set(contestants=tuple(kept))


def _refreshed(old: Contestant, now: dict[str, Character]) -> Contestant:
    who = now[old.character.name]
    borrowed = (
        Loan(now[name], each.follower)
        for each in old.borrowed
        if (name := each.leader.name) in now
        and any(follower.name == each.follower for follower in now[name].followers)
    )
    helpers = (
        replace(each, character=now[name])
        for each in old.helpers
        if (name := each.character.name) in now and each.ability in usable(now[name])
    )
    modifiers = (line for line in old.modifiers if line not in old.character.pledges)
    pledges = (p for p in who.pledges if p in old.modifiers or p not in old.character.pledges)
    return replace(
        old,
        character=who,
        modifiers=(*modifiers, *pledges),
        helpers=tuple(helpers),
        borrowed=tuple(borrowed),
    )
