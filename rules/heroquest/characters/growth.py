"""Making a hero, and improving one.

A hero who is still in the making pays from the starting allowance, and a finished one in hero
points. The narrator's own characters pay nothing.
"""

from msgspec.structs import replace

from rules.core.errors import IllegalActionError, RingsideError, unknown
from rules.core.phrases import counted
from rules.core.text import plain_line, plain_name
from rules.heroquest.characters.character import (
    ROLES,
    WEALTH,
    Ability,
    AbilityKind,
    Character,
    Nature,
    check_character,
    rated,
    with_ability,
    with_follower,
)
from rules.heroquest.tally import Line, Tally

KEYWORD_RATING = 17
NEW_RATING = 13
PICKS = 10
STARTING_POINTS = 20
MOST_ON_ONE = 10
STARTING_HERO_POINTS = 3

NEW_ABILITY_COST = 1
RAISE_COSTS = (0, 1, 3, 6, 10)  # in all, for raising one ability this far between adventures
CEMENT_COST = 1
ROLE_COST = 1


def new_hero(
    name: str, homeland: str, occupation: str, wealth: str = "common", tags: tuple[str, ...] = ()
) -> Character:
    """`tags` are what the occupation is good for."""
    if wealth not in WEALTH:
        raise RingsideError(unknown("wealth", wealth, WEALTH))
    abilities = (
        Ability(plain_name(homeland, "a homeland"), KEYWORD_RATING, kind=AbilityKind.KEYWORD),
        Ability(plain_name(occupation, "an occupation"), KEYWORD_RATING, tags, AbilityKind.KEYWORD),
        Ability("Wealth", WEALTH[wealth], kind=AbilityKind.WEALTH),
    )
    hero = Character(plain_name(name), abilities, Nature.HERO, hero_points=STARTING_HERO_POINTS)
    return check_character(replace(hero, points=STARTING_POINTS, in_making=True))


def picks_left(hero: Character) -> int:
    """How many abilities a new hero may still choose. Flaws and keywords' abilities are free."""
    free = (AbilityKind.KEYWORD, AbilityKind.WEALTH, AbilityKind.FLAW)
    return PICKS - sum(each.kind not in free and not each.keyword for each in hero.abilities)


def finish(hero: Character) -> Character:
    """Ends the making of a hero. Starting points that are left may still be placed later."""
    return replace(hero, in_making=False)


def reopened(hero: Character) -> Character:
    """In the making again, unless the hero has more abilities than a new one may."""
    return replace(hero, in_making=picks_left(hero) >= 0)


def paid(character: Character, cost: int, what: str) -> Character:
    """The character after paying `cost` hero points. `what` names the purchase in a refusal."""
    if not character.hero or character.in_making:
        return character
    if cost > character.hero_points:
        price = counted(cost, "hero point")
        raise IllegalActionError(
            f"{what} costs {price}, and {character.name} has {character.hero_points}."
        )
    return replace(character, hero_points=character.hero_points - cost)


def starting_rating(hero: Character, keyword: str = "") -> int:
    if not keyword:
        return NEW_RATING
    source = hero.ability(keyword)
    if source.kind is not AbilityKind.KEYWORD:
        raise IllegalActionError(f"{keyword} is not a keyword.")
    return source.rating + (not hero.in_making)


def learn(character: Character, ability: Ability, cost: int = NEW_ABILITY_COST) -> Character:
    """Adds an ability. For a hero the rules set its rating, unless it is a flaw."""
    ability = replace(ability, name=plain_name(ability.name, "an ability's name"))
    if character.hero and ability.kind is not AbilityKind.FLAW:
        if ability.kind in (AbilityKind.KEYWORD, AbilityKind.WEALTH):
            raise IllegalActionError("A hero's keywords and wealth come with the hero.")
        ability = replace(ability, rating=starting_rating(character, ability.keyword))
        character = paid(character, cost, "A new ability")
    character = replace(character, abilities=(*character.abilities, ability))
    return _within_picks(character)


def _within_picks(character: Character) -> Character:
    if character.in_making and picks_left(character) < 0:
        raise IllegalActionError(f"A new hero chooses {PICKS} abilities, and no more.")
    return check_character(character)


def raise_cost(character: Character, name: str) -> int:
    """The hero points that the next +1 costs: none while starting points can pay for it."""
    ability = character.ability(name)
    if not character.hero or ability.kind is AbilityKind.FLAW:
        return 0
    if ability.kind is AbilityKind.KEYWORD:
        raise IllegalActionError("A keyword cannot be improved.")
    if _has_starting_point(character, name):
        return 0
    if character.in_making:
        if ability.gifted >= MOST_ON_ONE:
            raise IllegalActionError(f"At most {MOST_ON_ONE} points go on one ability.")
        raise IllegalActionError("There are no starting points left.")
    if ability.raised + 1 >= len(RAISE_COSTS):
        raise IllegalActionError(f"An ability rises by at most {ability.raised} an adventure.")
    return RAISE_COSTS[ability.raised + 1] - RAISE_COSTS[ability.raised]


def _has_starting_point(character: Character, name: str) -> bool:
    payer = character.owner(name) or character
    return payer.points > 0 and character.ability(name).gifted < MOST_ON_ONE


def improve(character: Character, name: str) -> Character:
    """Raise an ability by 1."""
    ability, cost = character.ability(name), raise_cost(character, name)
    if character.hero and ability.kind is not AbilityKind.FLAW and not cost:
        return _place_points(character, name, 1)
    better = replace(ability, rating=ability.rating + 1, raised=ability.raised + bool(cost))
    return check_character(with_ability(paid(character, cost, "That +1"), name, better))


def take_back(character: Character, name: str) -> Character:
    """Lower an ability by 1. A hero can only take back a starting point, while in the making."""
    ability = character.ability(name)
    if not character.hero or ability.kind is AbilityKind.FLAW:
        lower = replace(ability, rating=ability.rating - 1)
        return check_character(with_ability(character, name, lower))
    if not (character.in_making and ability.gifted):
        raise IllegalActionError("Only a starting point can be taken back.")
    return _place_points(character, name, -1)


def _place_points(character: Character, name: str, points: int) -> Character:
    ability = character.ability(name)
    moved = replace(ability, rating=ability.rating + points, gifted=ability.gifted + points)
    character = with_ability(character, name, moved)
    if follower := character.owner(name):
        return with_follower(character, replace(follower, points=follower.points - points))
    return check_character(replace(character, points=character.points - points))


def rewrite(character: Character, name: str, ability: Ability) -> Character:
    """Replaces an ability at no cost. If its name changes, so does all that refers to it."""
    follower = character.owner(name)
    ability = replace(ability, name=plain_name(ability.name, "an ability's name"))
    changed = with_ability(character, name, ability)
    new = follower.title(ability) if follower else ability.name

    def renamed(text: str) -> str:
        return new if text == name else text

    changed = replace(
        changed,
        abilities=tuple(replace(a, keyword=renamed(a.keyword)) for a in changed.abilities),
        followers=tuple(replace(f, bond=renamed(f.bond)) for f in changed.followers),
        wounds=tuple(replace(w, scope=tuple(map(renamed, w.scope))) for w in changed.wounds),
        failed=tuple(replace(a, ability=renamed(a.ability)) for a in changed.failed),
        expelled=tuple(map(renamed, changed.expelled)),
    )
    return _within_picks(changed)


def forget(character: Character, name: str) -> Character:
    """Removes an ability. Only a hero in the making gets its starting points back."""
    ability = character.ability(name)
    follower = character.owner(name)
    bond = any(each.bond == name for each in character.followers)
    if bond or (follower and ability.kind is AbilityKind.KEYWORD):
        raise IllegalActionError("That goes only when the follower does.")
    if follower:
        return check_character(with_ability(character, name, None))
    if character.hero and ability.kind in (AbilityKind.KEYWORD, AbilityKind.WEALTH):
        raise IllegalActionError("A hero's keywords and wealth can be changed, but not removed.")
    refund = ability.gifted if character.in_making else 0
    return replace(with_ability(character, name, None), points=character.points + refund)


def change_role(
    character: Character, name: str, role: AbilityKind, waived: bool = False
) -> Character:
    """Turn a supporting character from, say, a contact into an ally."""
    ability = character.ability(name)
    if ability.kind not in ROLES or role not in ROLES or role is ability.kind:
        raise IllegalActionError("A supporting character can only change to another role.")
    character = paid(character, 0 if waived else ROLE_COST, "A change of role")
    return with_ability(character, name, replace(ability, kind=role))


def cement(hero: Character, gain: str) -> Character:
    """Spends a hero point to make a gain from play permanent."""
    if not (gain := plain_line(gain, "a cemented gain", 80)):
        raise IllegalActionError("Say what is to be cemented.")
    if gain in hero.cemented:
        raise IllegalActionError("That is cemented already.")
    return replace(paid(hero, CEMENT_COST, "Cementing"), cemented=(*hero.cemented, gain))


def history(character: Character, name: str) -> Tally:
    """An ability's rating as a tally: its base, the points put into it, and wounds."""
    ability = character.ability(name)
    added = Line("Starting points", ability.gifted), Line("Raised lately", ability.raised)
    base = Tally.of(name, ability.rating - ability.gifted - ability.raised)
    return base.plus(*added, *rated(character, name).lines[1:])
