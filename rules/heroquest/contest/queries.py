"""Reads a contest's state: target numbers, AP, bids, and who is still in. Nothing is changed."""

from msgspec.structs import replace

from rules.heroquest.characters import healing
from rules.heroquest.characters.character import AbilityKind, Character, Nature, rated
from rules.heroquest.characters.health import Health, Wound, Wounds, consequence, worst
from rules.heroquest.contest import actions as do
from rules.heroquest.contest.state import Bout, Defeat, Roller, State, Status
from rules.heroquest.contest.terms import Order, Terms, Use
from rules.heroquest.ratings import half, tenth, write_number, write_rating
from rules.heroquest.results import NamedInt
from rules.heroquest.tally import Line, Tally

PER_EXTRA_OPPONENT = 3
RESISTANCE_PER_BONUS = 5


class Boldness(NamedInt):
    INCONSEQUENTIAL = 0
    CAUTIOUS = 1
    NORMAL = 2
    DETERMINED = 3
    RECKLESS = 4


def wound_from(terms: Terms, defeat: Defeat, steps_worse: int = 0) -> Wound | None:
    """The wound that a defeat leaves, if any."""
    health = min(consequence(defeat.level) + steps_worse, defeat.limit, terms.gravest)
    if terms.harmless or not health:
        return None
    victor = "" if defeat.by is None else f"Lost to {terms.name(defeat.by)}"
    cause = defeat.goal or terms.goal or victor
    ap = defeat.ap if health == consequence(defeat.level) else None
    return Wound(Health(health), cause, terms.scope, ap)


def _wounds(terms: Terms, state: State, seat: int, *defeats: Defeat | None) -> Wounds:
    """A contestant's wounds, with those that these defeats add."""
    feels = terms.contestants[seat].character.nature is not Nature.OBSTACLE
    fresh = (wound_from(terms, each) for each in defeats if each and feels and not each.tended)
    return (*state.standings[seat].wounds, *filter(None, fresh))


def wounds_to_heal(terms: Terms, state: State, seat: int) -> Wounds:
    """All of a contestant's wounds, including that of the defeat from which it is down."""
    standing = state.standings[seat]
    return _wounds(terms, state, seat, standing.earlier, standing.defeat)


def character(terms: Terms, state: State, seat: int) -> Character:
    """A contestant's character with its present wounds and hero points."""
    standing, before = state.standings[seat], terms.contestants[seat].with_loans
    wounds = _wounds(terms, state, seat, standing.earlier)
    return replace(before, wounds=wounds, hero_points=standing.hero_points)


def automatic_augment(giver: Character, ability: str, own: bool = True) -> Line:
    """A tenth of what wounds leave of the ability."""
    flaw, rating = giver.ability(ability).kind is AbilityKind.FLAW, rated(giver, ability).value
    why = f"{'Flaw' if flaw else 'Augment'}: {ability} {write_rating(rating)}"
    amount = tenth(max(0, rating))
    return Line(why if own else f"{why} ({giver.name})", -amount if flaw else amount)


def use_of(state: State, seat: int, resisting: bool = False) -> Use:
    """The ability that a seat acts with, or resists with."""
    standing = state.standings[seat]
    return (standing.resists if resisting else None) or standing.acts


def target(
    terms: Terms, state: State, seat: int, resisting: bool = False, use: Use | None = None
) -> Tally:
    """A contestant's target number against one opponent, with its present ability or with `use`.

    No ability augments itself.
    """
    standing, use = state.standings[seat], use or use_of(state, seat, resisting)
    helpers = (each for each in terms.contestants[seat].helpers if not each.backs)
    return rated(character(terms, state, seat), use.ability, resisting).plus(
        Line("Improvising", -use.improvised),
        *standing.modifiers,
        *(b.line for b in standing.bonuses if (b.giver, b.ability) != (seat, use.ability)),
        *(automatic_augment(each.character, each.ability, own=False) for each in helpers),
    )


def held_off_by_followers(terms: Terms, state: State, seat: int, extra: int) -> int:
    """How many of `extra` further targets this seat's followers are free to hold off."""
    resisted = max(0, len(state.standings[seat].faced) - 1)
    return max(0, min(extra, _free_followers(terms, seat) - resisted))


def _free_followers(terms: Terms, seat: int) -> int:
    contestant = terms.contestants[seat]
    backers = {each.name for each in map(contestant.with_loans.owner, contestant.backing) if each}
    return len(set(contestant.followers) - backers)


def _outnumbered(tally: Tally, why: str, extra: int, held_off: int) -> Tally:
    return tally.plus(
        Line(why, -PER_EXTRA_OPPONENT * extra),
        Line(f"Followers hold off {held_off}", PER_EXTRA_OPPONENT * held_off),
    )


def attack(terms: Terms, state: State, seat: int, opponents: int) -> Tally:
    """The target number for acting against so many opponents at once."""
    extra = opponents - 1
    held_off = held_off_by_followers(terms, state, seat, extra)
    return _outnumbered(
        target(terms, state, seat), f"{opponents} opponents at once", extra, held_off
    )


def defence(terms: Terms, state: State, seat: int, attacker: int) -> Tally:
    """The target number for resisting `attacker`, less any penalty for earlier attackers."""
    standing = state.standings[seat]
    extra = len(set(standing.faced) - {attacker})
    held_off = min(extra, _free_followers(terms, seat) - standing.screened)
    why = f"Opponent number {extra + 1} this round"
    return _outnumbered(target(terms, state, seat, resisting=True), why, extra, held_off)


def bout_for(terms: Terms, state: State, seat: int, deed: do.Deed | do.FinalAction) -> Bout | None:
    """The unrolled bout that a deed calls for; None if it needs no roll."""
    if isinstance(deed, do.Engage | do.Bid):
        ours = attack(terms, state, seat, len(deed.targets))
        theirs = [Roller(n, terms.name(n), defence(terms, state, n, seat)) for n in deed.targets]
    elif resistance := _resistance(terms, state, seat, deed):
        ability = None if isinstance(deed, do.FinalAction) else deed.ability
        ours = target(terms, state, seat, use=None if ability is None else Use(ability))
        theirs = [Roller(None, "The resistance", resistance)]
    else:
        return None
    return Bout(seat, deed, (Roller(seat, terms.name(seat), ours), *theirs))


def _resistance(
    terms: Terms,
    state: State,
    seat: int,
    deed: do.Augment | do.Lend | do.Heal | do.Unrelated | do.FinalAction,
) -> Tally | None:
    match deed:
        case do.Augment(bonus=bonus) if bonus:
            why = f"{RESISTANCE_PER_BONUS} × a bonus of {bonus}"
            return Tally.of(why, RESISTANCE_PER_BONUS * bonus)
        case do.Lend(ap=amount):
            return Tally.of(f"Lending {amount} AP", amount)
        case do.Heal(to=patient, care=care):
            return healing.resistance(wounds_to_heal(terms, state, patient), care)
        case do.Unrelated(resistance=rating) if rating:
            return Tally.of("Resistance", rating)
        case do.FinalAction():
            now = state.standings[seat].ap.value
            return Tally.of(f"Down at {write_number(now)} AP", max(1, -now))
    return None


def ap(terms: Terms, state: State, seat: int, first: Tally | None = None) -> Tally:
    """A seat's AP. Until it has rolled, what its target number, or `first`, would give."""
    standing, contestant = state.standings[seat], terms.contestants[seat]
    if standing.start:
        return standing.ap
    backers = [(contestant.with_loans, name) for name in contestant.backing]
    backers += ((each.character, each.ability) for each in contestant.helpers if each.backs)
    tally = (first or target(terms, state, seat)).plus(
        *(Line(name, max(0, rated(leader, name).value)) for leader, name in backers)
    )
    return tally.plus(Line("Nobody starts below 1", max(0, 1 - tally.value)))


def ap_now_and_start(terms: Terms, state: State, seat: int, opponents: int = 1) -> tuple[int, int]:
    """The current and the starting AP of a seat that is about to act."""
    standing = state.standings[seat]
    if standing.start:
        return standing.ap.value, standing.start
    first = ap(terms, state, seat, attack(terms, state, seat, opponents)).value
    return first, first


def bid_limit(terms: Terms, state: State, seat: int, opponents: int = 1) -> int:
    """The most that a seat may bid. A hero may stake the starting AP, even with fewer left."""
    now, start = ap_now_and_start(terms, state, seat, opponents)
    return max(now, start) if terms.contestants[seat].character.hero else now


def boldness(bid: int, now: int, start: int) -> Boldness:
    if bid >= now:
        return Boldness.RECKLESS
    if 2 * bid >= start:
        return Boldness.DETERMINED
    if 4 * bid >= start:
        return Boldness.NORMAL
    return Boldness.CAUTIOUS if bid >= 3 else Boldness.INCONSEQUENTIAL


def sample_bids(now: int, start: int) -> dict[Boldness, int]:
    """A bid of each boldness that is open to a contestant with these AP."""
    bids = (2, 1, 3, half(half(start)), half(start), now)
    return dict(sorted({boldness(bid, now, start): bid for bid in bids if bid <= now}.items()))


def acting_order(terms: Terms, state: State, seats: list[int]) -> tuple[int, ...]:
    """The order of these seats in a round of a group contest. Ties keep the given order."""

    def rank(seat: int) -> tuple[int, ...]:
        if not terms.extended:
            return (target(terms, state, seat).value,)
        plan = state.standings[seat].plan
        now, start = ap_now_and_start(terms, state, seat, state.standings[seat].planned_opponents)
        bid = plan.ap if isinstance(plan, do.Bid) else 0
        daring = boldness(bid, now, start) if isinstance(plan, do.Bid) else -1
        ranks = {
            Order.BID: (bid, daring),
            Order.DARING: (daring, bid),
            Order.AP: (now, bid, daring),
        }
        return ranks[terms.order]

    return tuple(sorted(seats, key=rank, reverse=True))


def opponents(terms: Terms, state: State, seat: int) -> list[int]:
    return [n for n, each in enumerate(state.standings) if each.active and terms.opposed(seat, n)]


def friends(terms: Terms, state: State, seat: int) -> list[int]:
    """The seats on its side that are still in, including its own."""
    standings = enumerate(state.standings)
    return [n for n, each in standings if each.active and not terms.opposed(seat, n)]


def side_of(terms: Terms, seat: int) -> list[int]:
    """Every seat on its side, in or out, including its own."""
    return [n for n in range(len(terms.contestants)) if not terms.opposed(seat, n)]


def borrowers(terms: Terms, state: State, seat: int) -> list[int]:
    """The allies to whom it may lend AP: those still in, and those who are down but not dying."""
    return [
        n
        for n in side_of(terms, seat)
        if n != seat
        and state.standings[n].status is not Status.WITHDRAWN
        and worst(wounds_to_heal(terms, state, n)) < Health.DYING
    ]


def waits_for(state: State, after: int | None) -> tuple[int, ...]:
    """The seats that go first, if the one whose turn it is waits for `after` or for all."""
    return state.queue[1 : None if after is None else state.queue.index(after) + 1]


def division(state: State) -> tuple[int, int]:
    """The number of opponents who share the bout's loss, and that loss in AP."""
    bout = state.bout
    assert bout
    assert isinstance(bout.deed, do.Bid)
    return len(bout.deed.targets), bout.clash.cell.cost(bout.deed.ap)


def divisions(state: State) -> list[tuple[int, ...]]:
    """Ways to divide the loss: the even split, then all of it on each opponent in turn."""
    count, loss = division(state)
    even = tuple(loss // count + (place < loss % count) for place in range(count))
    whole = (tuple(loss * (place == one) for place in range(count)) for one in range(count))
    return list(dict.fromkeys((even, *whole)))
