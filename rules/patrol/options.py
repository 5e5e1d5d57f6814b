"""The Fancy rules, and one house rule, that a table may switch on or off."""

from rules.core.options import Option

FANCY_WARRIOR = Option(
    "fancy-warrior",
    "Fancy Warrior",
    "With several Warrior dice, each may be an attack of its own. Otherwise the best one counts.",
    usual=True,
)
FANCY_ROGUE = Option(
    "fancy-rogue",
    "Fancy Rogue",
    "With several Rogue dice, each may be a shot of its own. Otherwise the best one counts.",
    usual=True,
)
FANCY_MAGE = Option(
    "fancy-mage",
    "Fancy Mage",
    "With several Mage dice, each may cast or keep up a spell. Otherwise the best one counts.",
    usual=True,
)
FANCY_SKILLS = Option(
    "fancy-skills",
    "Fancy Skills",
    "A weapon, armor or spell with several dice adds them up. Otherwise the best one counts.",
    usual=True,
)
FANCY_DEFENSE = Option(
    "fancy-defense",
    "Fancy Defense",
    "A hero’s Defense is half their largest Warrior die, in place of 4.",
)
GENTLE = Option(
    "gentle",
    "Nobody dies",
    "A hero with no Health left stays unconscious until helped, however long it takes.",
)

OPTIONS = (FANCY_WARRIOR, FANCY_ROGUE, FANCY_MAGE, FANCY_SKILLS, FANCY_DEFENSE, GENTLE)
