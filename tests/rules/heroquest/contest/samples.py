"""Contests on random terms, for bots and checks to play."""

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.heroquest.characters import ready_made
from rules.heroquest.characters.character import Character, usable
from rules.heroquest.contest.game import Contest
from rules.heroquest.contest.terms import Contestant, Order, Terms, Use
from rules.heroquest.tally import Line


def sample(dice: Dice) -> Contest:
    """Any of the four contests, between ready-made characters."""
    extended = dice.fraction() < 0.7
    sides = [
        dice.shuffled(side)[: dice.between(1, 2)]
        for side in (ready_made.heroes(), ready_made.opponents())
    ]
    contestants = tuple(
        _contestant(dice, character, number, extended)
        for number, side in enumerate(sides)
        for character in side
    )
    order, costly = dice.pick(list(Order)), dice.fraction() < 0.5
    return Contest(Terms(contestants, extended, "Get past", order=order, costly_fumbles=costly))


def _contestant(dice: Dice, character: Character, side: int, extended: bool) -> Contestant:
    # A short sheet keeps random play from spending its time on switches and augments.
    character = replace(character, abilities=tuple(dice.shuffled(character.abilities)[:2]))
    character = replace(
        character,
        followers=tuple(replace(f, abilities=f.abilities[:1]) for f in character.followers),
    )
    own = [name for name in usable(character) if not character.owner(name)]
    backs = extended and dice.fraction() < 0.5
    return Contestant(
        character,
        side,
        Use(dice.pick(own)),
        modifiers=(Line("Circumstances", dice.between(-5, 5)),),
        followers=tuple(each.name for each in character.followers),
        backing=tuple(each.title(each.abilities[0]) for each in character.followers if backs),
        nonlethal=dice.fraction() < 0.2,
    )
