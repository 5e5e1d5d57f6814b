"""The house rules that change the author's text. With one off, the author's rule holds."""

from rules.core.options import Option

RESERVES, AT_BAY = 12, 2  # a mighty leader's extra AP, and bonus, for each hero after the first


def _house(id: str, label: str, text: str) -> Option:
    return Option(id, label, text, usual=True, house=True)


HARD_WAY = _house(
    "hard-way",
    "The hard way",
    "After a defeat you may get past with no roll, but the alarm rises and all take a hurt that "
    "needs rest.",
)
TWO_AUGMENTS = _house(
    "two-augments",
    "Two augments",
    "At most two of a hero’s own abilities augment a roll, and none of a follower’s.",
)
ALLIES = _house(
    "allies",
    "Allies",
    "A minor victory by talk or heal wins an ally, two at most. It augments everybody, and shares "
    "no defeat.",
)
EARNED_POINTS = _house(
    "earned-points",
    "Earned hero points",
    "A major victory earns a hero point, unless one was spent on it. A finale earns one for each "
    "degree.",
)
NURSING = _house(
    "nursing",
    "Nursed back to health",
    "Between adventures, a wound that a week has not mended gets one step better.",
)
QUICK_FINALE = _house(
    "quick-finale",
    "A quick finale",
    "Nobody declares in a finale. The heroes open, and after that the most AP goes first.",
)
MIGHTY_LEADER = _house(
    "mighty-leader",
    "A mighty leader",
    f"For each hero after the first, a finale’s leader has {RESERVES} AP more, and +{AT_BAY} to "
    "every resistance.",
)
LEADER_FALLS = _house(
    "leader-falls",
    "Down with the leader",
    "When a finale’s leader is down, the other foes give up.",
)
FOLLOWERS_ADD_AP = _house(
    "followers-add-ap",
    "Followers add AP",
    "In a finale, followers always add AP, and do nothing else.",
)
POINTS_WHEN_LOSING = _house(
    "points-when-losing",
    "Points only when losing",
    "In a finale, whoever is winning an exchange is not offered a hero point.",
)
SECOND_CHANCE = _house(
    "second-chance",
    "A second chance",
    "The party may always leave a finale, for a hurt each and a rise in the alarm. Abilities that "
    "lost may be tried again.",
)
OPTIONS = (
    HARD_WAY,
    TWO_AUGMENTS,
    ALLIES,
    EARNED_POINTS,
    NURSING,
    QUICK_FINALE,
    MIGHTY_LEADER,
    LEADER_FALLS,
    FOLLOWERS_ADD_AP,
    POINTS_WHEN_LOSING,
    SECOND_CHANCE,
)
