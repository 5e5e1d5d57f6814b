"""Heroes, the narrator's characters and obstacles: anything that can take a side in a contest."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from rules.core.errors import IllegalActionError, RingsideError, located, quoted
from rules.core.text import plain_name
from rules.heroquest.characters.health import Health, Wounds, penalties, worst
from rules.heroquest.ratings import DEFAULT_ABILITY, DEFAULT_RESISTANCE, HIGHEST, write_rating
from rules.heroquest.tally import Line, Tally

# What an ability is good for. These are offered; any other word works as well.
TAGS = ("fight", "talk", "sneak", "lore", "climb", "force", "craft", "notice", "heal")
WEALTH = {"minimal": 6, "common": 13, "prosperous": 25, "rich": 35, "very rich": 50}
IMPROVISED = 5  # the usual penalty for an ability that does not quite suit
MOST_IMPROVISED = 20
MOST_ABILITIES = 60
MOST_FOLLOWERS = 8


class AbilityKind(StrEnum):
    KEYWORD = "keyword"
    SKILL = "skill"
    TRAIT = "trait"
    ITEM = "item"
    WEALTH = "wealth"
    FLAW = "flaw"
    RELATIONSHIP = "relationship"
    COMMUNITY = "community"
    ADVERSARY = "adversary"
    ALLY = "ally"
    CONTACT = "contact"
    DEPENDENT = "dependent"
    PATRON = "patron"


# A supporting character is on the sheet only as a relationship of one of these kinds.
ROLES = (
    AbilityKind.ADVERSARY,
    AbilityKind.ALLY,
    AbilityKind.CONTACT,
    AbilityKind.DEPENDENT,
    AbilityKind.PATRON,
)
# These lie outside the character, so a wound spares them unless its scope has their word.
_OUTWARD = {
    AbilityKind.WEALTH: "wealth",
    **dict.fromkeys((AbilityKind.RELATIONSHIP, AbilityKind.COMMUNITY, *ROLES), "ties"),
}
SCOPES = (*TAGS, *dict.fromkeys(_OUTWARD.values()))


class Ability(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    name: str
    rating: int
    tags: tuple[str, ...] = ()
    kind: AbilityKind = AbilityKind.SKILL
    keyword: str = ""  # the keyword that it comes from, if any
    support: int = 0  # a community's total support bonus
    gifted: int = 0  # the starting points in its rating
    raised: int = 0  # how far hero points have raised it since the last adventure


class Absence(StrEnum):
    """Why a follower will not serve, when its community is against its leader."""

    OBJECTS = "objects"  # until it is persuaded
    DESERTED = "deserted"  # until the next adventure


class Follower(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """A retainer has only a keyword. A sidekick has abilities, and a keyword if it is human."""

    name: str
    abilities: tuple[Ability, ...]
    bond: str = ""  # the leader's relationship with it
    sidekick: bool = False
    points: int = 0  # starting points not yet placed
    wounds: Wounds = ()
    absence: Absence | None = None

    @property
    def able(self) -> bool:
        return worst(self.wounds) < Health.DYING and not self.absence

    def check_able(self) -> None:
        if self.absence is Absence.OBJECTS:
            raise IllegalActionError(f"{self.name} objects, and must first be persuaded.")
        if self.absence is Absence.DESERTED:
            raise IllegalActionError(f"{self.name} has deserted, until the next adventure.")
        if not self.able:
            raise IllegalActionError(f"{self.name} is in no state to help.")

    def title(self, ability: Ability) -> str:
        """The name of one of its abilities on its leader's sheet, such as `Pip's Sling`."""
        return f"{self.name}'s {ability.name}"


class Nature(StrEnum):
    HERO = "hero"
    OPPONENT = "opponent"  # anybody whom the narrator plays
    OBSTACLE = "obstacle"  # it resists, but is never wounded


class FailedAttempt(Struct, frozen=True):
    """A goal that was lost with an ability, and may not be tried that way again."""

    goal: str
    ability: str


class Character(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    name: str
    abilities: tuple[Ability, ...] = ()
    nature: Nature = Nature.OPPONENT
    like: str = ""  # a likeness for its figure, such as "knight"
    about: str = ""
    followers: tuple[Follower, ...] = ()
    hero_points: int = 0
    wounds: Wounds = ()
    pledges: tuple[Line, ...] = ()  # communities' support, each good for one contest
    failed: tuple[FailedAttempt, ...] = ()
    cemented: tuple[str, ...] = ()
    points: int = 0  # starting points not yet placed
    in_making: bool = False
    expelled: tuple[str, ...] = ()  # the communities that have cast it out
    look: tuple[tuple[str, str], ...] = ()  # the words of a figure of its own, in place of `like`

    @property
    def figure(self) -> dict[str, str]:
        """The words of its look, if it has one."""
        return dict(self.look) or ({"like": self.like} if self.like else {})

    @property
    def hero(self) -> bool:
        return self.nature is Nature.HERO

    @property
    def health(self) -> Health:
        return worst(self.wounds)

    @property
    def able(self) -> bool:
        """Whether it can act: it is neither dying nor dead."""
        return self.health < Health.DYING

    def ability(self, name: str) -> Ability:
        """Its own or a follower's ability by name. Raises IllegalActionError if there is none."""
        return self._entry(name)[0]

    def owner(self, name: str) -> Follower | None:
        """The follower whose ability this is, if it is a follower's."""
        return self._entry(name)[1] if name else None

    def follower(self, name: str) -> Follower:
        for follower in self.followers:
            if follower.name == name:
                return follower
        raise IllegalActionError(f"{self.name} has no follower called {quoted(name)}.")

    def _entry(self, name: str) -> tuple[Ability, Follower | None]:
        entry = _abilities_by_name(self.abilities, self.followers).get(name)
        if entry is None:
            raise IllegalActionError(f"{self.name} has no ability called {quoted(name)}.")
        return entry

    @property
    def ability_names(self) -> tuple[str, ...]:
        """The names of all its abilities, flaws and followers' abilities."""
        return tuple(_abilities_by_name(self.abilities, self.followers))


@lru_cache(maxsize=256)
def _abilities_by_name(
    abilities: tuple[Ability, ...], followers: tuple[Follower, ...]
) -> dict[str, tuple[Ability, Follower | None]]:
    theirs = {f.title(ability): (ability, f) for f in followers for ability in f.abilities}
    return {**{ability.name: (ability, None) for ability in abilities}, **theirs}


def obstacle(name: str, rating: int, ability: str = "Resistance", like: str = "") -> Character:
    """A bare resistance, such as a cliff."""
    return Character(name, (Ability(ability, rating),), Nature.OBSTACLE, like)


def flaws_as_obstacles(character: Character) -> list[Character]:
    """Each of its flaws as a bare resistance, for its owner to overcome."""
    flaws = (each for each in character.abilities if each.kind is AbilityKind.FLAW)
    return [obstacle(each.name, each.rating, each.name) for each in flaws]


def rated(character: Character, name: str, resisting: bool = False) -> Tally:
    """An ability's rating less its user's wounds. An empty name gives the default rating."""
    if not name:
        default = DEFAULT_RESISTANCE if resisting else DEFAULT_ABILITY
        tally = Tally.of("Default resistance" if resisting else "No ability", default)
        return tally.plus(*penalties(character.wounds, default, ()))
    ability, user = character.ability(name), character.owner(name) or character
    wounds = () if ability.kind is AbilityKind.FLAW else user.wounds
    outward = _OUTWARD.get(ability.kind, "")
    lines = penalties(wounds, ability.rating, (name, outward, *ability.tags), not outward)
    return Tally.of(name, ability.rating).plus(*lines)


def usable(character: Character, flaws: bool = False) -> list[str]:
    """The abilities that it could act with, so none of a fallen follower's; and any `flaws`."""
    return [
        name
        for name in character.ability_names
        if (flaws or character.ability(name).kind is not AbilityKind.FLAW)
        and ((follower := character.owner(name)) is None or follower.able)
    ]


def best(character: Character, tag: str = "") -> str:
    """Its highest usable ability with this tag, or of all; empty if there is none."""
    fitting = [n for n in usable(character) if not tag or tag in character.ability(n).tags]
    return max(fitting, key=lambda name: rated(character, name).value, default="")


def with_follower(character: Character, follower: Follower) -> Character:
    """A copy with this follower in place of the one of the same name."""
    followers = (follower if each.name == follower.name else each for each in character.followers)
    return replace(character, followers=tuple(followers))


def with_ability(character: Character, name: str, new: Ability | None) -> Character:
    """A copy with the named ability, its own or a follower's, replaced. None removes it."""
    old, follower = character.ability(name), character.owner(name)
    swapped = (new if each == old else each for each in (follower or character).abilities)
    abilities = tuple(each for each in swapped if each)
    if follower:
        return with_follower(character, replace(follower, abilities=abilities))
    return replace(character, abilities=abilities)


def check_character(character: Character) -> Character:
    """Raises RingsideError if it is not one that the rules could have made."""
    with located(plain_name(character.name)):
        followers = character.followers
        names = [ability.name for ability in character.abilities]
        names += (each.title(ability) for each in followers for ability in each.abilities)
        if len(names) > MOST_ABILITIES or len(followers) > MOST_FOLLOWERS:
            limits = f"{MOST_ABILITIES} abilities and {MOST_FOLLOWERS} followers"
            raise RingsideError(f"a sheet holds at most {limits}")
        check_distinct((plain_name(each.name) for each in followers), "followers")
        check_distinct(names, "abilities")
        if any(all(a.kind is AbilityKind.FLAW for a in each.abilities) for each in followers):
            raise RingsideError("a follower needs a keyword or an ability")
        for ability in map(character.ability, names):
            if not 1 <= ability.rating <= HIGHEST or not 0 <= ability.support <= HIGHEST:
                limits = f"a rating runs from 1 to {write_rating(HIGHEST)}"
                raise RingsideError(limits, plain_name(ability.name))
            plain_name(ability.name, "an ability's name")
        if character.hero_points < 0:
            raise RingsideError("hero points cannot be below 0")
    return character


def check_distinct(names: Iterable[str], what: str) -> None:
    seen = set()
    for name in names:
        if name.casefold() in seen:
            raise RingsideError(f"two {what} cannot both be called {quoted(name)}")
        seen.add(name.casefold())
