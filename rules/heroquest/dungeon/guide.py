"""The rules in brief. Each table is drawn from the module that applies it."""

from collections.abc import Iterator

from rules.core.options import fills_gap
from rules.core.phrases import listed
from rules.dungeon.model.descriptions import CardContent, topic
from rules.heroquest.characters.character import IMPROVISED, TAGS
from rules.heroquest.characters.growth import STARTING_HERO_POINTS
from rules.heroquest.contest.actions import DEFAULT_BID
from rules.heroquest.contest.queries import PER_EXTRA_OPPONENT
from rules.heroquest.dungeon import options
from rules.heroquest.dungeon.play.abilities import FAR_FETCHED, related_tags
from rules.heroquest.dungeon.play.downtime import AWARD
from rules.heroquest.dungeon.play.outcomes import OUTCOMES
from rules.heroquest.dungeon.sheet import MOST_ALARM, PER_ALARM
from rules.heroquest.guide import contest, defeats, healing_resistances, results
from rules.heroquest.ratings import DEFAULT_ABILITY


def guide() -> Iterator[CardContent]:
    yield topic(
        "getting-ready",
        "Getting ready",
        f"Take a hero’s card and {STARTING_HERO_POINTS} hero points.",
        "Pick an approach to an obstacle, and say what you do. Your number is your rating for "
        "it, and the Narrator’s is the resistance. The better result wins.",
        fills_gap(
            "Every foe, trap and locked gate is an obstacle, whose card lists the approaches that "
            "can work. In the dark, each hero lights 3 squares all round."
        ),
    )
    yield contest()
    yield results()
    yield topic(
        "what-comes-of-it",
        "What comes of it",
        fills_gap("Boons, shortcuts and the alarm."),
        table=[("Outcome", "Then"), *((str(k).capitalize(), v) for k, v in OUTCOMES.items())],
    )
    yield from _obstacles()
    yield from _finale()
    yield from _wounds()


def _obstacles() -> Iterator[CardContent]:
    yield topic(
        "getting-past",
        "Getting past",
        "After a defeat, try another ability or another hero, or retreat.",
        options.HARD_WAY.marked,
        fills_gap(
            "Nobody walks past an obstacle. They are faced one at a time, by one hero at a time. "
            "A trap gives one try, and one that a search has found is harmless."
        ),
    )
    yield topic(
        "rewards",
        "Rewards and the alarm",
        fills_gap(
            "A boon counts at that hero’s next obstacle. A shortcut makes the nearest secret or "
            f"locked door an ordinary one. The alarm starts at 0, and each of its {MOST_ALARM} "
            f"steps adds {PER_ALARM} to every resistance."
        ),
        options.EARNED_POINTS.marked,
    )
    yield topic(
        "help-and-hindrance",
        "Help and hindrance",
        "Each other ability that fits augments: it adds a tenth of what wounds leave of it. A "
        "flaw takes off a tenth, and your best tool counts too. A friend who augments you shares "
        "a defeat.",
        options.TWO_AUGMENTS.marked,
        options.ALLIES.marked,
        fills_gap("An ally adds a tenth of its own resistance for that approach, if it has one."),
    )
    yield topic(
        "improvising",
        "Improvising",
        f"No ability is {DEFAULT_ABILITY}.",
        fills_gap(f"A stretch is at −{IMPROVISED}, and all else at −{FAR_FETCHED}."),
        table=[
            ("For", "A stretch"),
            *((t.capitalize(), listed(related_tags(t), "or")) for t in TAGS),
        ],
    )


def _finale() -> Iterator[CardContent]:
    yield topic(
        "finale",
        "A finale",
        "Your first target number is your advantage points (AP), and so is a foe’s.",
        "All declare an action and a bid. The highest bid goes first, though anybody may wait. "
        "Both sides roll, and the loser pays by the result table, until a side is out.",
        options.QUICK_FINALE.marked,
    )
    yield topic(
        "bids-and-leaders",
        "Bids",
        f"Bid from 1 to as many AP as you have, or began with; {DEFAULT_BID} is usual. "
        "Halves round up. What is transferred goes to the winner.",
        f"Each attacker after the first in a round is resisted at −{PER_EXTRA_OPPONENT}.",
        "A follower adds a rating to your AP, or else lends abilities and holds off an attacker.",
        options.FOLLOWERS_ADD_AP.marked,
    )
    yield topic(
        "leaders",
        "Foes in a finale",
        fills_gap(
            "A foe bids against a hero by the approach that they took last, unless the Narrator "
            "picks another."
        ),
        options.MIGHTY_LEADER.marked,
        options.LEADER_FALLS.marked,
    )
    yield topic(
        "down-and-out",
        "Down, or getting out",
        "At 0 AP you are down. A friend may lend you AP, and you have one final action: beat "
        "how far you are below 0, and your number is your AP again.",
        "You may leave if the foe lets you, or else by winning. Until then you are leaving, and "
        "after it you are withdrawn: out of the contest, and unbeaten.",
        fills_gap("If every hero is down, the adventure is lost."),
        options.SECOND_CHANCE.marked,
    )


def _wounds() -> Iterator[CardContent]:
    yield topic(
        "wounds",
        "Wounds",
        "The Narrator may soften a wound, or waive it.",
        fills_gap(
            "A defeat by a trap, or at fight, force or climb, hinders all but wealth and ties. "
            "Any other hinders only its approach, and at its worst leaves you in despair, "
            "not dying."
        ),
        table=[*defeats()],
    )
    yield topic(
        "first-aid",
        "First aid",
        "It is one contest of heal against the worst wound. A victory mends a hurt or an "
        "impairment by a step. A graver wound mends only on a complete victory.",
        table=healing_resistances(),
    )
    yield topic(
        "rest",
        "Rest",
        "A week mends hurts and impairments.",
        fills_gap(
            "Resting in the dungeon raises the alarm, and cannot be done at its height. Between "
            f"adventures a week passes, and each hero gains {AWARD} hero points."
        ),
        options.NURSING.marked,
    )
