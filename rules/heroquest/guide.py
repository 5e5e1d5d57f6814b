"""The rules of the narrator's table in brief, for its help and the booklet.

Each figure and table is drawn from the module that applies it.
"""

from collections.abc import Iterator
from functools import partial

from rules.core.options import fills_gap
from rules.core.phrases import listed
from rules.dungeon.model.descriptions import CardContent, topic
from rules.heroquest.characters import community, followers, growth, healing
from rules.heroquest.characters.character import IMPROVISED
from rules.heroquest.characters.health import EFFECTS, consequence
from rules.heroquest.contest.actions import DEFAULT_BID
from rules.heroquest.contest.queries import PER_EXTRA_OPPONENT, RESISTANCE_PER_BONUS
from rules.heroquest.ratings import (
    DEFAULT_ABILITY,
    DEFAULT_RESISTANCE,
    MASTERY,
    write_number,
    write_rating,
)
from rules.heroquest.results import DEFEAT_FLOORS, SIDES, TABLE, Level

_CONTESTS, _WOUNDS, _HEROES = "Contests", "Wounds", "Heroes"


def contest() -> CardContent:
    """How a contest is rolled. The dungeon's guide shows this and `results` too."""
    return topic(
        "contest",
        "A contest",
        f"Each side rolls a d{SIDES}. 1 is a critical, and {SIDES} a fumble. Otherwise, your "
        "number or less is a success, and more is a failure.",
        f"5M is 5 and a mastery, or {MASTERY + 5} in all, and 5M2 has two. Masteries cancel, "
        "and each that is left bumps your result up a step, or from a critical bumps theirs down.",
        "After both rolls, a hero point bumps your result up once more.",
        "An ability that has lost to an obstacle may not be tried on it again.",
    )


def results() -> CardContent:
    rows = (
        (f"{ours} v {theirs}".capitalize(), cell.simple, cell.extended.removesuffix(" the bid"))
        for (ours, theirs), cell in TABLE.items()
    )
    return topic(
        "results",
        "Both result tables",
        "On equal results, the lower roll wins, and equal rolls tie. The bid is that of whoever "
        "is acting, and the loser pays it.",
        table=[("Results", "Simple", "The loser"), *rows],
    )


def defeats() -> Iterator[tuple[str, str, str]]:
    yield "Defeat", "Final AP", "Wound"
    top = 0
    for level in (each for each in Level if each < Level.TIE):
        floor, health = DEFEAT_FLOORS.get(level), consequence(level)
        span = f"{write_number(top)} {f'to {write_number(floor)}' if floor else 'or less'}"
        yield level.size.capitalize(), span, f"{health}: {EFFECTS[health]}"
        top = (floor or 0) - 1


def healing_resistances() -> list[tuple[str, str]]:
    rows = ((str(each).capitalize(), write_rating(n)) for each, n in healing.RESISTANCES.items())
    return [("Wound", "Resistance"), *rows]


def narrating() -> list[CardContent]:
    """The topics that only the narrator's table needs."""
    return [*_contests(), *_wounds(), *_heroes()]


def _contests() -> list[CardContent]:
    section = partial(topic, group=_CONTESTS)
    return [
        section(
            "any-ability",
            "Any ability",
            "There is no map. A player says what the hero wants, and which ability will get it. "
            "The Narrator says what resists: somebody’s ability, or a bare rating.",
            f"With no ability, act at {DEFAULT_ABILITY} and resist at {DEFAULT_RESISTANCE}. One "
            f"that suits badly is improvised, usually at −{IMPROVISED}. Good tools give +1 to +5.",
        ),
        section(
            "augments",
            "Augments",
            "Another ability, yours or a friend’s, adds a tenth of what wounds leave of it, once a "
            "contest. A flaw takes off a tenth, or is itself the resistance.",
            f"Or name a bonus, and roll against {RESISTANCE_PER_BONUS} times that. A victory wins "
            "it and a defeat loses as much; half, if it is marginal.",
        ),
        section(
            "simple-contests",
            "Simple contests",
            "Each side rolls once, and the result table says how great the victory is.",
            "In a group, the highest number picks opponents first, and losers drop out until one "
            f"side is left. Each opponent after the first in a round costs {PER_EXTRA_OPPONENT}, "
            "unless a follower stands by. One roll meets the best of theirs.",
        ),
        section(
            "extended-contests",
            "Extended contests",
            "Your first number is your advantage points (AP). A follower who does nothing else "
            "adds a rating to them.",
            f"Take turns to bid AP, {DEFAULT_BID} if you name none, and to roll. The loser pays by "
            "the result table, and is defeated at 0 AP or less.",
            "In a group, all declare first, and then the highest bid acts first. You may wait for "
            "any others, and change your plan if you are attacked or thwarted.",
        ),
        section(
            "other-moves",
            "Other moves",
            "Desperation: bid more AP than are left, up to the starting AP.",
            "Parting shot: bid once more against a fallen foe, who is back if it ends above 0 AP.",
            "Lending: roll against the AP that you lend. A victory moves them, and a defeat "
            "wastes them; half, if it is marginal.",
            "Withdrawing: if the foe bars the way, a victory wins only the escape.",
            "Final action: once, in a group, roll against how far you are below 0 AP. Win, and "
            "your number is your AP again.",
            "Switching ability or goal is free. Any unrelated action takes the turn.",
        ),
        section(
            "the-fallen",
            "The losing side",
            "An ally who is down can be healed, or lent AP.",
            fills_gap(
                "One who is lent enough to rise above 0 is back in, but the dying must first be "
                "healed. Only heroes make desperation stakes. A final action is offered as the "
                "round ends, and the last foe to fall sets a side’s victory."
            ),
        ),
    ]


def _wounds() -> Iterator[CardContent]:
    yield topic(
        "after-a-defeat",
        "After a defeat",
        "The Narrator says what a wound hinders. Whoever helped the loser fares the same, and "
        "followers one step worse.",
        fills_gap("It is usually all but wealth and ties."),
        "Rest mends a hurt in a day, an impairment in a week, and an injury in an adventure.",
        table=[*defeats()],
        group=_WOUNDS,
    )
    yield topic(
        "healing",
        "Healing",
        "Roll against the worst wound. A victory ends hurts, and makes an impairment a hurt. "
        "A complete one ends impairments too, and mends graver wounds by a step.",
        f"Minor magic rolls against {DEFAULT_RESISTANCE}, and mends every wound by a step. "
        "Major magic ends them all.",
        "After a failure, only stronger healing or time will help.",
        fills_gap("After a victory, that kind of healing must wait a day."),
        table=healing_resistances(),
        group=_WOUNDS,
    )


def _heroes() -> Iterator[CardContent]:
    costs = [str(cost) for cost in growth.RAISE_COSTS[1:]]
    yield topic(
        "making-a-hero",
        "Making a hero",
        f"Name a homeland and an occupation, which are keywords at {growth.KEYWORD_RATING}, "
        f"and {growth.PICKS} abilities at {growth.NEW_RATING}. Share {growth.STARTING_POINTS} "
        f"more points among those, at most {growth.MOST_ON_ONE} on one. Flaws are free. "
        f"Take {growth.STARTING_HERO_POINTS} hero points.",
        group=_HEROES,
    )
    yield topic(
        "spending-hero-points",
        "Spending hero points",
        table=[
            ("Points", "Buy"),
            (listed(costs, "or"), f"+1 to +{len(costs)} on an ability, between adventures"),
            (str(growth.NEW_ABILITY_COST), f"A new ability at {growth.NEW_RATING}"),
            (str(growth.CEMENT_COST), "A gain made lasting"),
            (str(followers.RETAINER_COST), "A retainer, with a keyword"),
            (
                str(followers.SIDEKICK_COST),
                f"A sidekick, with {followers.SIDEKICK_ABILITIES} abilities more",
            ),
        ],
        group=_HEROES,
    )
    total = 20
    yield topic(
        "asking-a-community",
        "Asking a community",
        "Roll your tie to it. A minor victory wins its bonus for one contest, and a complete "
        "one wins the next bonus up. A minor defeat, or worse, turns it against you.",
        fills_gap(f"These are the bonuses of a community whose total support is +{total}."),
        table=[
            ("Support", "Resistance", "Bonus"),
            *(
                (
                    str(asked).split()[0].capitalize(),
                    write_rating(community.resistance(asked, total).value),
                    f"+{community.bonus(asked, total)}",
                )
                for asked in community.BASE_RESISTANCES
            ),
        ],
        group=_HEROES,
    )
    yield topic(
        "a-community-against-you",
        "A community against you",
        "A minor defeat brings objection: followers from the community must be persuaded to go on.",
        "A major one brings forbiddance: they desert, until the next adventure.",
        "A complete one brings condemnation: go on, and you and any members who help are expelled.",
        fills_gap("In one contest, these cost a tenth, a half and the whole of its total support."),
        group=_HEROES,
    )
