"""The author's Fancy rules, and the house rules that change the rulebook."""

from rules.core.options import Option
from rules.dungeon.play import cover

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
FANCY = (FANCY_WARRIOR, FANCY_ROGUE, FANCY_MAGE, FANCY_SKILLS, FANCY_DEFENSE)

STEALTH = Option(
    "stealth",
    "Guards and surprises",
    "Sneaking past the awake is Normal (4). Surprise attacks, and sneaking while invisible, "
    "are 2 die sizes better.",
    usual=True,
    house=True,
)
COVER = Option(
    cover.COVER,
    "Cover",
    "A shot is a die size worse at someone who is right behind a barrel, a table or other cover.",
    usual=True,
    house=True,
)
SPELL_TWISTS = Option(
    "spell-twists",
    "Spells with a twist",
    "No attack misses under Sleep. A Hurt ends Sleep and Charm. Climb and Fly make blows from "
    "the ground a die size worse.",
    usual=True,
    house=True,
)
STUBBORN_BOSSES = Option(
    "stubborn-bosses",
    "Stubborn bosses",
    "On a boss, Charm and Sleep must also meet its Defense, and work once a fight. Turn only "
    "costs it a turn.",
    usual=True,
    house=True,
)
SLOW_RECOVERY = Option(
    "slow-recovery",
    "Slow recovery",
    "Healing below a d4 does nothing. Each rest comes once for each fight won, and ends every "
    "spell. A night with no bedroll gives d6.",
    usual=True,
    house=True,
)
WANDERING = Option(
    "wandering-monsters",
    "Wandering monsters",
    "A monster spoils an hour’s rest 1 time in 6, and a night 2 in 6. Failing a search again "
    "brings one 1 time in 6.",
    usual=True,
    house=True,
)
CARRIED_HOME = Option(
    "carried-home",
    "Carried home",
    "If all the heroes fall, the dying are carried home alive, for half their coins.",
    usual=True,
    house=True,
)
GENTLE = Option(
    "gentle",
    "Nobody dies",
    "A hero with no Health left stays unconscious until helped, however long it takes.",
    house=True,
)
NEVER_ASK = Option(
    "never-ask",
    "Never ask the director",
    "Target numbers, ranges and wandering monsters are the usual ones, even when a person is "
    "the director.",
    house=True,
)

OPTIONS = (
    *FANCY,
    STEALTH,
    COVER,
    SPELL_TWISTS,
    STUBBORN_BOSSES,
    SLOW_RECOVERY,
    WANDERING,
    CARRIED_HOME,
    GENTLE,
    NEVER_ASK,
)
