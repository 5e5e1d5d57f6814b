"""The rules in brief, a card at a time. Numbers come from the rules that use them."""

from rules.core.phrases import signed
from rules.dungeon.model.descriptions import CardContent, topic
from rules.patrol.basics.attacks import RANGES, UNSEEN
from rules.patrol.basics.hurts import DYING_ROUNDS
from rules.patrol.basics.locks import ForceLock, PickLock
from rules.patrol.campaign import town
from rules.patrol.campaign.heroes import RACES, STEPS
from rules.patrol.content.wandering import WANDERING_DIE
from rules.patrol.die_sizes import DIFFICULTIES, EASY, HARD, NORMAL, written
from rules.patrol.options import OPTIONS
from rules.patrol.play.chasms import ClimbAcross, Jump
from rules.patrol.play.rests import RESTS
from rules.patrol.play.traps import Disarm
from rules.patrol.sheet import HERO_DEFENSE, HERO_HEALTH, SPEED, TALENTS


def _change(by: int) -> str:
    return signed(by, "").strip() if by else "–"


def guide() -> list[CardContent]:
    return [
        topic(
            "getting-ready",
            "Getting ready",
            "Take a ready-made hero’s card, or make a hero of your own. Write down your Health, "
            "your coins and what you carry.",
            "Warrior is for fighting, Rogue for shooting and sneaking, and Mage for spells. "
            "Each is a die, and so is each weapon, armor and spell that you have.",
        ),
        topic(
            "talent-rolls",
            "Talent rolls",
            "When something might not work, roll your Warrior, Rogue or Mage die. "
            "Meet or beat the target number, and it works.",
            table=[
                ("How hard?", "Target"),
                *((w.title(), str(n)) for w, n in DIFFICULTIES.items()),
            ],
        ),
        topic(
            "fighting",
            "Fighting",
            f"Heroes go first, then monsters. "
            f"On your turn, move up to {SPEED} squares, then do one thing.",
            "To hit, roll Warrior against the foe’s Defense. Then roll your weapon for the Hurts. "
            "The foe rolls its armor and takes that off.",
            f"Heroes start with Defense {HERO_DEFENSE} and {HERO_HEALTH} Health. "
            "Anyone can use a d4 dagger.",
        ),
        topic(
            "monsters",
            "Monsters",
            "A blow needs a foe next to you. Hurts come off Health, and at none a monster is "
            "beaten. The party shares its treasure evenly.",
            "Monsters move and attack as heroes do, with the dice on their cards. A plain number "
            "after a weapon is its Hurts, with no roll.",
            "If the party retreats, they get all their Health back.",
        ),
        topic(
            "shooting",
            "Shooting",
            "Roll Rogue against Defense to shoot a bow or sling, or to throw a d4 knife.",
            table=[
                ("Range", "Squares", "Die size"),
                *((n, f"to {far}", _change(by)) for n, far, by in RANGES),
            ],
        ),
        topic(
            "falling-and-helping",
            "Falling and helping",
            f"At no Health you fall unconscious, and die after {DYING_ROUNDS} rounds unless "
            "a friend next to you spends a turn to Help. Any healing gets you up at once.",
            "After the fight you come round with 1 Health. If all fall, the adventure is lost.",
        ),
        topic(
            "rogue-rolls",
            "Rogue rolls",
            "One hero sneaks for the whole party, and a failure starts a fight. "
            f"After sneaking, the first attack is at +{UNSEEN} die sizes.",
            table=[
                ("To do this", "Target"),
                ("Sneak past sleepers", str(EASY)),
                ("Sneak past guards", str(NORMAL)),
                ("Search, or pick a lock", str(NORMAL)),
                ("Climb (with a rope)", f"{NORMAL} ({EASY})"),
                ("Jump a chasm", str(HARD)),
                ("Disarm a trap", str(HARD)),
            ],
        ),
        topic(
            "locks-and-traps",
            "Locks and traps",
            *(f"{d.label}: {d.text}" for d in (PickLock, ForceLock, Disarm)),
        ),
        topic("chasms", "Chasms", *(f"{deed.label}: {deed.text}" for deed in (Jump, ClimbAcross))),
        topic(
            "casting-spells",
            "Casting spells",
            "Roll Mage against the spell’s target. Then roll the spell’s die for its effect. "
            "Armor stops a spell’s Hurts too.",
            "Anyone may try any Easy spell but Heal, once per fight or obstacle, with a d4.",
            "On a boss, Charm and Sleep must also meet its Defense, and work once a fight.",
        ),
        topic(
            "spells-that-last",
            "Spells that last",
            "While you keep up a spell, you cast no other. You may stop it for free, "
            "and it ends if you fall.",
            "In a fight it counts down at the end of each of your later turns. Out of one, "
            "a turn passes with each new room.",
        ),
        topic(
            "rests",
            "Rests",
            "Each may be taken once after a fight is won, and ends all spells. "
            f"The long ones take rations, and a d{WANDERING_DIE} may bring a monster.",
            table=[
                ("Rest", "Health", "Monster"),
                *(
                    (r.label, written(r.heals), f"{r.risk} in {WANDERING_DIE}" if r.risk else "–")
                    for r in RESTS
                ),
            ],
        ),
        topic(
            "healing",
            "Healing",
            "Bandages, salves, potions and spells heal at once. Each one makes your next "
            "a die size weaker, and one that would be less than a d4 does nothing.",
            "A night’s sleep makes healing strong again.",
        ),
        topic(
            "die-sizes",
            "Die sizes",
            f"From the smallest: {', '.join(map(written, range(1, 8)))}, and so on.",
            "Add up all changes first. You never roll less than a d4.",
            "With several talent dice, the best one counts.",
        ),
        topic(
            "making-a-hero",
            "Making a hero",
            *(f"{n}. {text}" for n, (_, text) in enumerate(STEPS, start=1)),
        ),
        topic(
            "races",
            "Races",
            "Your race changes your talents by a die size.",
            table=[
                ("Race", *TALENTS),
                *((r.title(), *map(_change, by)) for r, by in RACES.items()),
            ],
        ),
        topic(
            "in-town",
            "In town",
            "A die size costs double for each d12 that it has already. Shops buy at half price.",
            table=[
                ("For", "Coins"),
                ("A stay at the inn", str(town.INN_PRICE)),
                ("+1 Health", str(town.HEALTH_PRICE)),
                ("+1 die size", str(town.DIE_SIZE_PRICE)),
                ("A new d4 skill", str(town.NEW_SKILL_PRICE)),
            ],
        ),
        topic(
            "fancy-talents",
            "Fancy talents",
            *(f"{option.label}: {option.text}" for option in OPTIONS[:3]),
        ),
        topic(
            "more-options",
            "More options",
            *(f"{option.label}: {option.text}" for option in OPTIONS[3:]),
        ),
    ]
