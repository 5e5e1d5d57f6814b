"""Heroes and foes as the contestants of a finale: their abilities, followers and modifiers."""

from collections.abc import Collection

from msgspec.structs import replace

from rules.core.phrases import listed
from rules.dungeon.model.state import Choice
from rules.heroquest.characters.character import Ability, Follower, rated, usable
from rules.heroquest.contest.terms import Contestant, Use
from rules.heroquest.dungeon import options
from rules.heroquest.dungeon.play import abilities, outcomes
from rules.heroquest.dungeon.play.abilities import AbilityChoice
from rules.heroquest.dungeon.play.contest_runner import uniquely_named
from rules.heroquest.dungeon.sheet import (
    Approach,
    Piece,
    Play,
    WorldView,
    character_of,
)
from rules.heroquest.tally import Line

GOAL = "The finale"


def ranked(view: WorldView, hero: Contestant, tag: str) -> tuple[AbilityChoice, ...]:
    """A hero's abilities for an approach, best first. Followers who add AP do nothing else."""
    capped = view.option(options.TWO_AUGMENTS.id)
    return abilities.ranked_abilities(hero.character, tag, GOAL, bool(hero.backing), capped)


def likeliest(view: WorldView, contestant: Contestant, hero: Piece, foe: Piece) -> list[Approach]:
    """A foe's approaches, starting with the one at which this hero is furthest ahead."""

    def margin(approach: Approach) -> int:
        tools = (tool.bonus for tool in hero.sheet.tools if tool.tag == approach.tag)
        ours = ranked(view, contestant, approach.tag)[0].value + max(tools, default=0)
        return ours - approach.rating

    return sorted(foe.sheet.approaches, key=margin, reverse=True)


def approach_modifiers(
    view: WorldView, hero: Piece, tag: str, chosen: AbilityChoice, given: Collection[str] = ()
) -> list[Line]:
    """A hero's modifiers for an approach, less the augments `given` to friends.

    Its own augments are made modifiers, so that they can be swapped when the approach changes.
    """
    own = zip(chosen.augments, chosen.lines, strict=True)
    lines = (line for name, line in own if name not in given)
    totals: dict[str, int] = {}
    for line in (*lines, *abilities.hero_modifiers(view, hero, tag)):
        totals[line.why] = totals.get(line.why, 0) + line.amount
    return [Line(why, amount) for why, amount in totals.items()]


def _least_violent(approaches: list[Approach]) -> Approach:
    """The first approach that is not violent, or else the first of all."""
    return min(approaches, key=lambda each: each.tag in outcomes.VIOLENT)


def _followed(play: Play, hero: Piece) -> Contestant:
    """A hero whose followers either add AP or stand by."""
    character = character_of(hero)
    # Having no ability is never barred, so that every hero can take part.
    character = replace(character, failed=tuple(a for a in character.failed if a.ability))
    able = [each for each in character.followers if each.able]
    names = tuple(each.name for each in able)
    choices = [
        Choice("add-ap", "Add AP", "They add their best rating to your AP, and do nothing else."),
        Choice("stand-by", "Stand by", "You use their abilities, and each holds off an extra foe."),
    ]
    if not able or (
        not play.option(options.FOLLOWERS_ADD_AP.id)
        and play.ask(hero, f"What will {listed(names)} do in the finale?", choices)
    ):
        return Contestant(character, 0, followers=names)
    theirs = ([n for n in usable(character) if character.owner(n) == each] for each in able)
    backing = tuple(max(each, key=lambda name: rated(character, name).value) for each in theirs)
    return Contestant(character, 0, backing=backing)


def seat_hero(play: Play, hero: Piece, leader: Piece) -> tuple[Contestant, str]:
    """A hero as a contestant, and its opening approach."""
    contestant = _followed(play, hero)
    tag = _least_violent(likeliest(play, contestant, hero, leader)).tag
    chosen = ranked(play, contestant, tag)[0]
    modifiers = tuple(approach_modifiers(play, hero, tag, chosen))
    return replace(contestant, acts=chosen.use, modifiers=modifiers), tag


def _odds_against(view: WorldView, foe: Piece, heroes: int) -> int:
    """For how many heroes a mighty leader is strengthened."""
    return (heroes - 1) * (foe.sheet.finale and view.option(options.MIGHTY_LEADER.id))


def resistance_modifiers(view: WorldView, foe: Piece, heroes: int) -> list[Line]:
    """What is added to each of a foe's resistances, in a finale against so many heroes."""
    bonus = options.AT_BAY * _odds_against(view, foe, heroes)
    return [
        *abilities.resistance_modifiers(view, foe),
        *[Line(f"At bay against {heroes}", bonus)] * bool(bonus),
    ]


def seat_foe(view: WorldView, foe: Piece, names: list[str]) -> tuple[Contestant, str]:
    """A foe as a contestant, and its opening approach. `names` are those already taken."""
    character = uniquely_named(character_of(foe), names)
    backing: tuple[str, ...] = ()
    if ap := options.RESERVES * _odds_against(view, foe, len(view.standing())):
        lair = Follower("The lair", (Ability("advantage", ap),))
        character, backing = replace(character, followers=(lair,)), (lair.title(lair.abilities[0]),)
    approach = _least_violent(sorted(foe.sheet.approaches, key=lambda each: -each.rating))
    modifiers = tuple(resistance_modifiers(view, foe, len(view.standing())))
    contestant = Contestant(
        character, 1, Use(approach.against), modifiers=modifiers, backing=backing
    )
    return contestant, approach.tag
