"""Gaining, promoting, replacing and parting with retainers and sidekicks."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.errors import IllegalActionError
from rules.core.text import MAX_NAME, plain_name
from rules.heroquest.characters.character import (
    ROLES,
    Ability,
    AbilityKind,
    Character,
    Follower,
    check_character,
    with_ability,
    with_follower,
)
from rules.heroquest.characters.growth import (
    KEYWORD_RATING,
    NEW_ABILITY_COST,
    NEW_RATING,
    forget,
    learn,
    paid,
)
from rules.heroquest.characters.health import Health, worst

SIDEKICK_ABILITIES = 3
SIDEKICK_POINTS = 15
RETAINER_COST = 1
PROMOTION_COST = 2
SIDEKICK_COST = RETAINER_COST + PROMOTION_COST
NEW_SIDEKICK_COST = 1  # for one as experienced as the one who was lost

RETINUE = "Leader of retainers"  # one relationship covers them all


def recruit(
    leader: Character, name: str, keyword: str, skills: Sequence[str] = (), typical_of: str = ""
) -> Character:
    """Adds a retainer or, given three skills, a sidekick.

    A sidekick that is not human may have no keyword. The bond starts higher if such followers
    are typical of one of the leader's keywords.
    """
    trade = () if skills and not keyword.strip() else (_keyword(keyword),)
    follower = Follower(plain_name(name), trade, RETINUE)
    if skills:
        follower = _as_sidekick(leader, follower, skills)
    kind, cost = ("sidekick", SIDEKICK_COST) if skills else ("retainer", RETAINER_COST)
    leader = _bonded(paid(leader, cost, f"A {kind}"), follower, typical_of)
    return check_character(replace(leader, followers=(*leader.followers, follower)))


def teach(leader: Character, name: str, ability: Ability, granted: bool = True) -> Character:
    """Gives a sidekick one more ability or flaw.

    The narrator grants flaws, and such abilities as its species has, at any rating and for
    nothing. Any other is a new ability, at the usual rating and price.
    """
    sidekick = leader.follower(name)
    if not sidekick.sidekick:
        raise IllegalActionError(f"{name} is a retainer, and has only a keyword.")
    ability = replace(ability, name=plain_name(ability.name, "an ability's name"))
    if not granted:
        ability = replace(ability, rating=NEW_RATING)
        leader = paid(leader, NEW_ABILITY_COST, "A new ability")
    taught = replace(sidekick, abilities=(*sidekick.abilities, ability))
    return check_character(with_follower(leader, taught))


def recall(leader: Character, name: str) -> Character:
    """Ends a follower's objection or desertion."""
    return with_follower(leader, replace(leader.follower(name), absence=None))


def promote(leader: Character, name: str, skills: Sequence[str]) -> Character:
    retainer = leader.follower(name)
    if retainer.sidekick:
        raise IllegalActionError(f"{name} is a sidekick already.")
    sidekick = _as_sidekick(leader, retainer, skills)
    leader = with_follower(paid(leader, PROMOTION_COST, "A promotion"), sidekick)
    return _bonded(_unbonded(leader, retainer.bond), sidekick)


def demote(leader: Character, name: str) -> Character:
    """Turns a sidekick into a retainer, whose keyword is its first ability. Nothing is refunded."""
    sidekick = leader.follower(name)
    if not sidekick.sidekick:
        raise IllegalActionError(f"{name} is a retainer already.")
    first = next(each for each in sidekick.abilities if each.kind is not AbilityKind.FLAW)
    if first.kind is not AbilityKind.KEYWORD:
        first = replace(_keyword(first.name), tags=first.tags)
    return with_follower(leader, replace(sidekick, abilities=(first,), sidekick=False, points=0))


def replace_lost(leader: Character, name: str, successor: str) -> Character:
    """Puts a successor in a follower's place. A sidekick's costs a hero point."""
    lost = leader.follower(name)
    leader = paid(leader, NEW_SIDEKICK_COST * lost.sidekick, "A new sidekick")
    fresh = replace(lost, name=plain_name(successor), wounds=(), absence=None)
    if lost.bond != RETINUE:
        fresh = replace(fresh, bond=_bond_with(fresh.name))
        leader = with_ability(
            leader, lost.bond, replace(leader.ability(lost.bond), name=fresh.bond)
        )
    followers = tuple(fresh if each == lost else each for each in leader.followers)
    return check_character(replace(leader, followers=followers))


def release(leader: Character, name: str, role: AbilityKind | None = None) -> Character:
    """Removes a follower. With a `role`, it stays on the sheet as a supporting character."""
    follower = leader.follower(name)
    bond = leader.ability(follower.bond)
    others = tuple(each for each in leader.followers if each != follower)
    leader = _unbonded(replace(leader, followers=others), follower.bond)
    if role is None:
        return leader
    if role not in ROLES or worst(follower.wounds) >= Health.DYING:
        raise IllegalActionError(f"{name} cannot take that role.")
    tie = Ability(name, bond.rating, bond.tags, role)
    return check_character(replace(leader, abilities=(*leader.abilities, tie)))


def _keyword(name: str) -> Ability:
    return Ability(plain_name(name, "a keyword"), KEYWORD_RATING, kind=AbilityKind.KEYWORD)


def _as_sidekick(leader: Character, follower: Follower, skills: Sequence[str]) -> Follower:
    if len(skills) != SIDEKICK_ABILITIES:
        raise IllegalActionError(f"A sidekick starts with {SIDEKICK_ABILITIES} abilities.")
    if leader.in_making and any(each.sidekick for each in leader.followers):
        raise IllegalActionError("A new hero has one sidekick at most.")
    learnt = (Ability(plain_name(each, "a sidekick's ability"), NEW_RATING) for each in skills)
    return replace(
        follower,
        abilities=(*follower.abilities, *learnt),
        bond=_bond_with(follower.name),
        sidekick=True,
        points=SIDEKICK_POINTS,
    )


def _bond_with(name: str) -> str:
    return f"Friend of {name}"[:MAX_NAME].strip()


def _bonded(leader: Character, follower: Follower, typical_of: str = "") -> Character:
    """The leader with a relationship to this follower, added if it is missing."""
    if follower.bond in leader.ability_names:
        return check_character(leader)
    bond = Ability(follower.bond, NEW_RATING, kind=AbilityKind.RELATIONSHIP, keyword=typical_of)
    leader = learn(leader, bond, cost=0)
    rating = KEYWORD_RATING if typical_of else NEW_RATING
    return with_ability(leader, bond.name, replace(bond, rating=rating))


def _unbonded(leader: Character, bond: str) -> Character:
    """The leader without this relationship, unless another follower shares it."""
    return leader if any(each.bond == bond for each in leader.followers) else forget(leader, bond)
