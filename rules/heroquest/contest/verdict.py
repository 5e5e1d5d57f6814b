"""How a finished contest came out, and what it leaves on those who took part."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from rules.core.engine import Outcome
from rules.heroquest.characters.character import Character, FailedAttempt, Nature, with_follower
from rules.heroquest.characters.health import Health, Wound
from rules.heroquest.contest.queries import wound_from
from rules.heroquest.contest.state import Defeat, State, Status
from rules.heroquest.contest.terms import Contestant, Terms
from rules.heroquest.ratings import write_number
from rules.heroquest.results import Level


class Consequence(Struct, frozen=True):
    """A wound for a character, or for one of its followers."""

    name: str
    wound: Wound
    why: str
    follower: str = ""


def winning_side(terms: Terms, state: State) -> int | None:
    """The only side still in. If nobody is, the side of one who won and then withdrew."""
    seats = [seat for seat, each in enumerate(state.standings) if each.active]
    if not seats and state.fallen:
        by = _defeat(state, state.fallen[-1]).by
        seats = [by] if by is not None and state.standings[by].status is Status.WITHDRAWN else []
    sides = {terms.contestants[seat].side for seat in seats}
    return sides.pop() if len(sides) == 1 else None


def _defeat(state: State, seat: int) -> Defeat:
    defeat = state.standings[seat].defeat
    assert defeat
    return defeat


def side_level(terms: Terms, state: State, side: int) -> Level:
    """A side's level of victory or defeat, which is set by the last loser to fall."""
    winner = winning_side(terms, state)
    for seat in reversed(state.fallen if winner is not None else ()):
        loser = terms.contestants[seat].side
        if side == winner != loser:
            return _defeat(state, seat).level.mirrored
        if side == loser != winner:
            return _defeat(state, seat).level
    return Level.TIE


def level(terms: Terms, state: State, seat: int) -> Level:
    """A contestant's own defeat, or else its share in its side's victory."""
    if defeat := state.standings[seat].defeat:
        return defeat.level
    return max(Level.TIE, side_level(terms, state, terms.contestants[seat].side))


def outcome(terms: Terms, state: State) -> Outcome:
    side = winning_side(terms, state)
    if side is None:
        return Outcome("tie", ())
    winners = tuple(seat for seat, each in enumerate(terms.contestants) if each.side == side)
    won = side_level(terms, state, side)
    return Outcome(str(won) if won else "withdrawal", winners)


def consequences(terms: Terms, state: State) -> tuple[Consequence, ...]:
    """Every wound that the rules suggest. The narrator may soften or waive them."""
    found = [each for seat in range(len(state.standings)) for each in _suffered(terms, state, seat)]
    shared: dict[tuple[str, str], Consequence] = {}
    for each in (each for seat in state.fallen for each in _shared(terms, state, seat)):
        # A helper shares the worst of the defeats, and only if it is worse than its own.
        key = each.name, each.follower
        known = [old for old in (*found, *shared.values()) if (old.name, old.follower) == key]
        if all(old.wound.health < each.wound.health for old in known):
            shared[key] = each
    found = [each for each in found if (each.name, each.follower) not in shared]
    return (*found, *shared.values())


def _suffered(terms: Terms, state: State, seat: int) -> Iterator[Consequence]:
    """The wounds of one contestant, and of the followers that it brought into the contest."""
    contestant, standing = terms.contestants[seat], state.standings[seat]
    character = contestant.with_loans
    if character.nature is Nature.OBSTACLE:
        return
    defeats = [each for each in (standing.earlier, standing.defeat) if each]
    for defeat in defeats:
        if not defeat.tended and (wound := wound_from(terms, defeat)):
            yield Consequence(character.name, wound, _why(defeat))
    gravest = min(defeats, key=lambda each: each.level, default=None)
    if gravest and (wound := wound_from(terms, gravest, steps_worse=1)):
        own = (bonus.ability for bonus in standing.bonuses if bonus.giver == seat)
        rolled = (*standing.used, *standing.besides)
        owners = map(character.owner, (*rolled, *contestant.backing, *own))
        involved = {*contestant.followers, *(each.name for each in owners if each)}
        for follower in character.followers:
            if follower.name in involved:
                why = f"Follows {character.name}, and fares one level worse"
                yield Consequence(contestant.leader_of(follower.name), wound, why, follower.name)


def _why(defeat: Defeat) -> str:
    at = "" if defeat.ap is None else f" at {write_number(defeat.ap)} AP"
    gently = ", but only knocked out" if defeat.limit is Health.HURT else ""
    return f"{str(defeat.level).capitalize()}{at}{gently}"


def _shared(terms: Terms, state: State, seat: int) -> Iterator[Consequence]:
    """The wounds of those who helped a defeated contestant."""
    helpers = [
        (Contestant(each.character, 0), each.ability) for each in terms.contestants[seat].helpers
    ]
    helpers += (
        (terms.contestants[bonus.giver], bonus.ability)
        for bonus in state.standings[seat].bonuses
        if bonus.giver != seat
    )
    for helper, ability in helpers:
        follower = helper.with_loans.owner(ability)
        wound = wound_from(terms, _defeat(state, seat), steps_worse=bool(follower))
        if wound and helper.character.nature is not Nature.OBSTACLE:
            why = f"Helped {terms.name(seat)}, and shares the defeat"
            name = follower.name if follower else ""
            yield Consequence(helper.leader_of(name), wound, why, name)


def aftermath(
    terms: Terms, state: State, imposed: Iterable[Consequence] | None = None
) -> tuple[Character, ...]:
    """The contestants by seat, then any outside helpers, as the contest leaves them.

    `imposed` takes the place of the suggested consequences.
    """
    after = {terms.name(seat): _spent(terms, state, seat) for seat in range(len(state.standings))}
    after |= {each.name: each for each in terms.outsiders}
    for each in consequences(terms, state) if imposed is None else imposed:
        if each.wound.health:
            after[each.name] = _wounded(after[each.name], each)
    return tuple(after.values())


def _spent(terms: Terms, state: State, seat: int) -> Character:
    """A contestant's character after the contest, but without its new wounds."""
    contestant, standing = terms.contestants[seat], state.standings[seat]
    character = contestant.character
    lost = standing.defeat if winning_side(terms, state) != contestant.side else None
    goal = (lost.goal or terms.goal) if lost else ""
    tried = standing.used if goal and character.hero and not terms.repeatable else ()
    failed = (*character.failed, *(FailedAttempt(goal.casefold(), each) for each in tried))
    return replace(
        character,
        hero_points=standing.hero_points if character.hero else character.hero_points,
        wounds=standing.wounds,
        pledges=tuple(line for line in character.pledges if line not in contestant.modifiers),
        failed=tuple(dict.fromkeys(failed)),
    )


def _wounded(character: Character, consequence: Consequence) -> Character:
    if not consequence.follower:
        return replace(character, wounds=(*character.wounds, consequence.wound))
    follower = character.follower(consequence.follower)
    return with_follower(character, replace(follower, wounds=(*follower.wounds, consequence.wound)))
