"""The rules in brief. Each table is drawn from the module that applies it."""

from collections.abc import Iterator

from rules.core.phrases import listed
from rules.dungeon.model.descriptions import CardContent, topic
from rules.heroquest.characters.character import IMPROVISED, TAGS
from rules.heroquest.characters.growth import STARTING_HERO_POINTS
from rules.heroquest.contest.actions import DEFAULT_BID
from rules.heroquest.contest.queries import PER_EXTRA_OPPONENT
from rules.heroquest.dungeon.play.abilities import FAR_FETCHED, OWN_AUGMENTS, related_tags
from rules.heroquest.dungeon.play.downtime import FirstAid, Rest
from rules.heroquest.dungeon.play.finale import AT_BAY, RESERVES
from rules.heroquest.dungeon.play.obstacle_deeds import HardWay
from rules.heroquest.dungeon.play.outcomes import OUTCOMES
from rules.heroquest.dungeon.sheet import MOST_ALARM, PER_ALARM
from rules.heroquest.guide import contest, defeats, healing_resistances, results
from rules.heroquest.ratings import DEFAULT_ABILITY


def guide() -> Iterator[CardContent]:
    yield topic(
        "getting-ready",
        "Getting ready",
        f"Take a hero’s card and {STARTING_HERO_POINTS} hero points. The Narrator keeps count "
        "of the alarm, which starts at 0.",
        "Every foe, trap and locked gate is an obstacle. Its card lists the approaches that "
        "can work, each with a resistance.",
        "Pick one, and say what you do. Your number is your rating for that approach, and the "
        "Narrator’s is the resistance. The better result wins.",
        "In the dark, each hero lights 3 squares all round.",
    )
    yield contest()
    yield results()
    yield topic(
        "what-comes-of-it",
        "What comes of it",
        table=[("Outcome", "Then"), *((str(k).capitalize(), v) for k, v in OUTCOMES.items())],
    )
    yield topic(
        "getting-past",
        "Getting past",
        "Nobody walks past an obstacle. One hero tries one of its approaches, until it is "
        "overcome or the party retreats.",
        f"After a defeat there is also the hard way. {HardWay.text}",
        f"Each of the alarm’s {MOST_ALARM} steps adds {PER_ALARM} to every resistance.",
        "A boon counts in that hero’s next contest. An ally augments everybody.",
    )
    yield topic(
        "help-and-hindrance",
        "Help and hindrance",
        "To augment is to add a tenth of a rating, rounded. An ally adds a tenth of its own "
        "resistance to that approach. Your best tool for it counts too, and so does a flaw.",
        "With no rating for an approach, improvise with another ability. A near one is a stretch.",
        "A shortcut makes the nearest secret or locked door an ordinary one.",
        "A trap gives one try, and is then spent. One that a search has found is harmless.",
    )
    yield topic(
        "improvising",
        "Improvising",
        f"A stretch is at −{IMPROVISED}, all else at −{FAR_FETCHED}; no ability is "
        f"{DEFAULT_ABILITY}. Up to {OWN_AUGMENTS} more that fit add a tenth each.",
        table=[
            ("For", "A stretch"),
            *((t.capitalize(), listed(related_tags(t), "or")) for t in TAGS),
        ],
    )
    yield topic(
        "finale",
        "A finale",
        "Your first target number is your advantage points (AP), and a follower adds more.",
        "The heroes open; then the most AP goes first. Choose an approach and a bid, and "
        "both sides roll. The loser pays by the result table. "
        "At 0 AP you are down, with one final action to get up.",
        f"Each attacker after the first in a round is resisted at −{PER_EXTRA_OPPONENT}.",
        "Bring the leader down to win. If every hero is down, the adventure is lost.",
    )
    yield topic(
        "bids-and-leaders",
        "Bids and leaders",
        f"Bid from 1 to as many AP as you have, or began with; {DEFAULT_BID} is usual. "
        "Halves round up. What is transferred goes to the winner.",
        "A foe's AP are the first resistance that it rolls. For each hero after the first, "
        f"the leader has {RESERVES} AP more, and +{AT_BAY} to every resistance.",
        "On its turn it bids against a hero, by the approach that they took last.",
        "A final action is one roll against how far you are below 0 AP. Win, and your number "
        "is your AP again.",
    )
    yield topic(
        "wounds",
        "Wounds",
        "A defeat at anything but fight, force or climb hinders only that approach.",
        f"First aid: {FirstAid.text}",
        f"Rest: {Rest.text}",
        table=[*defeats()],
    )
    yield topic(
        "first-aid",
        "First aid",
        "It is a contest of heal against the worst wound. A victory mends a hurt or an "
        "impairment by a step. A graver wound mends only on a complete victory.",
        table=healing_resistances(),
    )
