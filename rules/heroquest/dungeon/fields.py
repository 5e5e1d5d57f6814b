"""The fields of the files for heroes, opponents, traps and treasure."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace

from rules.core.errors import RingsideError, located, quoted, unknown
from rules.core.text import MAX_NAME
from rules.core.user_files.fields import (
    Field,
    Flag,
    Group,
    Number,
    OneOf,
    SomeOf,
    Text,
    given,
    not_given,
)
from rules.core.user_files.keys import Keys, as_word
from rules.dungeon.model.kinds import Role, unsupported_role
from rules.dungeon.model.speech import speech_fields
from rules.heroquest.characters import ready_made
from rules.heroquest.characters.character import (
    TAGS,
    Ability,
    AbilityKind,
    Character,
    Follower,
    Nature,
    check_character,
    check_distinct,
)
from rules.heroquest.characters.growth import MOST_ON_ONE, STARTING_HERO_POINTS, STARTING_POINTS
from rules.heroquest.dungeon.sheet import Approach, Sheet, Tool
from rules.heroquest.ratings import HIGHEST, MASTERY, read_rating, write_rating

T = TypeVar("T")

MOST_APPROACHES = 5
MOST_MODIFIER = 20
MOST_POINTS = 99
LONGEST_LINE = 200

# The resistance and the attempt, where a file gives only a rating.
PLAIN = {
    "fight": ("Fierce", "win by force of arms"),
    "talk": ("Stubborn", "find the right words"),
    "sneak": ("Watchful", "slip by unseen"),
    "lore": ("Mysterious", "remember an old secret"),
    "climb": ("Hard to Get Round", "scramble over the top"),
    "force": ("Immovable", "shove a way through"),
    "craft": ("Tricky", "rig up something clever"),
    "notice": ("No Weak Spot", "spot a weakness"),
    "heal": ("Out of Sorts", "find what ails it"),
}


@dataclass(frozen=True, eq=False, kw_only=True)
class Rating(Number):
    """Written as `17` or `5M`."""

    low: int = 1
    high: int = 5 * MASTERY
    required: bool = True

    written_as = str

    def parse(self, written: object) -> int:
        if (rating := read_rating(str(written))) > self.high:
            raise RingsideError(f"a rating here is at most {write_rating(self.high)}")
        return rating

    def write(self, value: int) -> object:
        return write_rating(value)

    def steps(self) -> list[int]:
        return list(range(self.low, self.high + 1))


RATING = Rating("rating")


class _ReadyHero(Field[Character]):
    def parse(self, written: object) -> Character:
        heroes = {hero.name: hero for hero in ready_made.heroes()}
        return replace(heroes[as_word(written, heroes)], hero_points=0)


class _Abilities(Field[tuple[Ability, ...]]):
    written_as = dict

    def parse(self, written: object) -> tuple[Ability, ...]:
        if not isinstance(written, list | tuple) or not written:
            raise RingsideError("must be a list of one or more abilities")
        example = '{ name = "Sword", rating = "17", tags = "fight" }'
        abilities = tuple(_named_table(each, _ABILITY, example) for each in written)
        return check_character(Character("the hero", abilities)).abilities


class _Followers(Field[tuple[Follower, ...]]):
    written_as = dict

    def parse(self, written: object) -> tuple[Follower, ...]:
        if not isinstance(written, list | tuple):
            raise RingsideError("must be a list of followers")
        example = '{ name = "Pip", bond = "Trusts Pip", abilities = […] }'
        return tuple(_named_table(each, _FOLLOWER, example) for each in written)


def _named_table(written: object, fields: Group[T], example: str) -> T:
    if not isinstance(written, Mapping):
        raise RingsideError(f"must be a table such as {example}, not {quoted(written)}")
    with located(_NAME.read(keys := Keys(written))):
        return fields.read_all(keys)


def _ability(flaw: bool, kind: str, **others: Any) -> Ability:
    return Ability(kind=AbilityKind.FLAW if flaw else AbilityKind(kind), **others)


def _hero(
    abilities: tuple[Ability, ...], followers: tuple[Follower, ...], points: int
) -> Character:
    hero = Character("the hero", abilities, Nature.HERO, followers=followers, points=points)
    names = [each.name for each in abilities]
    for follower in followers:
        if follower.bond not in names:
            raise RingsideError(unknown("ability", follower.bond, names), "followers", "bond")
    return check_character(hero)


_NAME = Text("name", longest=MAX_NAME, required=True)
_POINTS = Number("points", high=STARTING_POINTS)
_ABILITY = Group(
    _ability,
    _NAME,
    RATING,
    SomeOf("tags", choices=TAGS),
    Flag("flaw"),
    OneOf("kind", choices=[*map(str, AbilityKind)], default=str(AbilityKind.SKILL)),
    Text("keyword", longest=MAX_NAME),
    Number("support", high=HIGHEST),
    Number("points", high=MOST_ON_ONE, into="gifted"),
)
_FOLLOWER = Group(
    Follower,
    _NAME,
    _Abilities("abilities", required=True),
    Text("bond", longest=MAX_NAME, required=True),
    Flag("sidekick"),
    _POINTS,
)


def hero_keys(hero: Character) -> dict[str, Any]:
    """The keys of a file that give this hero's abilities and followers."""

    def filled(**keys: object) -> dict[str, Any]:
        return {key: value for key, value in keys.items() if value}

    def written(abilities: tuple[Ability, ...]) -> list[dict[str, Any]]:
        return [
            filled(
                name=each.name,
                rating=write_rating(each.rating),
                tags=list(each.tags),
                flaw=each.kind is AbilityKind.FLAW,
                kind=each.kind not in (AbilityKind.SKILL, AbilityKind.FLAW) and str(each.kind),
                keyword=each.keyword,
                support=each.support,
                points=each.gifted,
            )
            for each in abilities
        ]

    followers = [
        filled(name=f.name, bond=f.bond, sidekick=f.sidekick, points=f.points)
        | {"abilities": written(f.abilities)}
        for f in hero.followers
    ]
    return filled(points=hero.points, abilities=written(hero.abilities), followers=followers)


class _Approach(Field[Approach]):
    """A bare rating, or a table with the keys that `approach_fields` gives."""

    written_as = dict

    def parse(self, written: object) -> Approach:
        if not isinstance(written, Mapping):
            return Approach(self.key, RATING.parse(written), *PLAIN[self.key])
        approach = approach_fields(self.key).read(keys := Keys(written))
        keys.refuse_others()
        return approach


def approach_fields(tag: str) -> Group[Approach]:
    plain_against, plain_how = PLAIN[tag]

    def make(rating: int, against: str, how: str, won: str) -> Approach:
        return Approach(tag, rating, against or plain_against, how.rstrip(".") or plain_how, won)

    return Group(
        make,
        RATING,
        Text(
            "against",
            "Resistance",
            "What stands in the heroes’ way.",
            longest=MAX_NAME,
            default=plain_against,
        ),
        Text("how", "Heroes try to", "A few words for the button.", longest=70, default=plain_how),
        Text("won", "If they win", "What the narrator says.", longest=LONGEST_LINE),
    )


def _approaches(**by_tag: Approach | None) -> tuple[Approach, ...]:
    approaches = tuple(filter(None, by_tag.values()))
    if not 1 <= len(approaches) <= MOST_APPROACHES:
        raise RingsideError(
            f'give from 1 to {MOST_APPROACHES} approaches, such as talk = "17"; '
            f"they are {', '.join(TAGS)}"
        )
    check_distinct((each.against for each in approaches), "resistances")
    return approaches


APPROACHES = Group(_approaches, *map(_Approach, TAGS), into="approaches")
_OBSTACLE: tuple[Field[Any] | Group[Any], ...] = (
    APPROACHES,
    Number(
        "modifier",
        "Modifier",
        "Added to every one of its ratings.",
        low=-MOST_MODIFIER,
        high=MOST_MODIFIER,
    ),
    Text("boon", "Boon", "What a victory wins, to help next time.", longest=MAX_NAME),
)
LIFELESS = Flag("lifeless", "Lifeless", "It is a thing, such as a rockfall.")
FINALE = Flag("finale", "Finale", "It takes a long contest, of many exchanges.")
MONSTER = Group(
    Sheet,
    *_OBSTACLE,
    LIFELESS,
    FINALE,
    speech_fields(foe=True),
    Text("hard_way", "The hard way", "How heroes get by after a defeat.", longest=LONGEST_LINE),
)
# A tool and a remedy take their treasure's name when they are picked up.
_TOOL = Group(
    lambda helps, bonus: (Tool("", helps, bonus),),
    OneOf("helps", choices=TAGS),
    Number("bonus", low=1, high=10, default=3),
    when=given("helps"),
    into="tools",
)
_REMEDY = Group(
    lambda heals: (Ability("", heals, ("heal",), AbilityKind.ITEM),),
    Rating("heals"),
    when=given("heals"),
    into="remedies",
)
FIELDS: dict[Role, Group[Sheet]] = {
    "hero": Group(
        Sheet,
        Number("hero_points", high=MOST_POINTS, default=STARTING_HERO_POINTS),
        Group(
            _hero,
            _Abilities("abilities"),
            _Followers("followers", default=()),
            _POINTS,
            when=given("abilities"),
            into="character",
        ),
        _ReadyHero("ready", required=True, when=not_given("abilities"), into="character"),
    ),
    "monster": MONSTER,
    "bystander": Group(Sheet, speech_fields(foe=False)),
    "scenery": Group(Sheet, speech_fields(foe=False)),
    "trap": Group(partial(Sheet, lifeless=True), *_OBSTACLE),
    "treasure": Group(Sheet, Number("hero_points", high=9), _TOOL, _REMEDY),
    "spell": unsupported_role("this game has no spells"),
}
