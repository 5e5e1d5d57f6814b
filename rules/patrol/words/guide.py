"""The rules in brief, a card at a time. Numbers come from the rules that use them."""

from rules.core.options import fills_gap
from rules.core.phrases import signed
from rules.dungeon.checking.proof.zones import WIDEST_CLIMB
from rules.dungeon.model.descriptions import CardContent, topic
from rules.patrol import options
from rules.patrol.basics.attacks import RANGES
from rules.patrol.basics.hurts import DYING_ROUNDS
from rules.patrol.basics.sneaking import STEP
from rules.patrol.campaign import town
from rules.patrol.campaign.heroes import RACES, STEPS
from rules.patrol.die_sizes import DIFFICULTIES, EASY, HARD, NORMAL, written
from rules.patrol.play.chasms import LONGEST_JUMP, ClimbAcross, Jump
from rules.patrol.play.rests import RESTS
from rules.patrol.sheet import HERO_DEFENSE, HERO_HEALTH, SPEED, TALENTS
from rules.patrol.words.describing import CONDITIONS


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
            "Meet or beat the target number that the director gives, and it works.",
            table=[
                ("How hard?", "Target"),
                *((w.title(), str(n)) for w, n in DIFFICULTIES.items()),
            ],
        ),
        topic(
            "fighting",
            "Fighting",
            "To hit, roll Warrior against the foe’s Defense. Then roll your weapon for the Hurts. "
            "The foe rolls its armor and takes that off.",
            f"Heroes start with Defense {HERO_DEFENSE} and {HERO_HEALTH} Health. "
            "Anyone can use a d4 dagger.",
            fills_gap(
                "Heroes go first, then monsters. "
                f"On your turn, move up to {SPEED} squares, then do one thing."
            ),
        ),
        topic(
            "monsters",
            "Monsters",
            "Monsters attack as heroes do, with the dice on their cards. A plain number after a "
            "weapon is its Hurts. At no Health a monster is beaten.",
            fills_gap(
                "A blow needs a foe next to you. The party shares treasure evenly. "
                "If it retreats, monsters get all their Health back."
            ),
        ),
        topic(
            "shooting",
            "Shooting",
            "Roll Rogue against Defense to shoot, or to throw a knife. The director says what "
            "range it is.",
            options.COVER.marked,
            fills_gap("The usual ranges in squares."),
            table=[
                ("Range", "Squares", "Die size"),
                *((n, f"to {far}", _change(by)) for n, far, by in RANGES),
            ],
        ),
        topic(
            "falling-and-helping",
            "Falling and helping",
            "At no Health you fall unconscious, and soon die unless you are helped.",
            fills_gap(
                f"You have {DYING_ROUNDS} rounds. A friend next to you can spend a turn to Help, "
                "and any healing gets you up. After the fight you come round with 1 Health."
            ),
            options.CARRIED_HOME.marked,
        ),
        topic("conditions", "Conditions", table=[("It is", "House rule"), *CONDITIONS.items()]),
        topic(
            "rogue-rolls",
            "Rogue rolls",
            "These are the usual targets. The director may give others.",
            table=[
                ("To do this", "Target"),
                ("Sneak or hide", str(EASY)),
                ("Pick a lock", str(NORMAL)),
                ("Search a room", str(NORMAL)),
                ("Climb a wall", str(NORMAL)),
                ("Jump a chasm", str(HARD)),
                ("Disarm a trap", str(HARD)),
            ],
        ),
        topic(
            "sneaking",
            "Sneaking",
            fills_gap(
                "One hero sneaks for all, and a failure starts a fight and uses that hero’s first "
                "turn. Nobody sneaks past a monster that they have talked to. "
                f"Keen senses add {STEP} to the target."
            ),
            options.STEALTH.marked,
        ),
        topic(
            "sneaking-in-the-dark",
            "Sneaking in the dark",
            fills_gap(
                f"The target is {STEP} lower, but never under {EASY}, if the sneaker is in a "
                "Darkness spell, or in a dark room where no torch or other light reaches."
            ),
        ),
        topic(
            "locks-and-traps",
            "Locks and traps",
            fills_gap(
                "Each hero has one try at picking a lock, and another after a rest. "
                f"Forcing it takes Warrior {HARD}, is loud, and costs 1 Hurt if it fails."
            ),
            fills_gap(
                f"Dodging a trap usually takes Rogue {NORMAL}, or {EASY} if you know of it. "
                "A hero’s second failure to disarm a trap sets it off."
            ),
        ),
        topic(
            "chasms",
            "Chasms",
            fills_gap(
                f"Jump up to {LONGEST_JUMP} squares; a fall is {written(Jump.fall)} Hurts. "
                f"Or climb across up to {WIDEST_CLIMB}, with one Rogue roll down and one up, "
                f"each needing {EASY} with a rope; a fall is {written(ClimbAcross.fall)}."
            ),
            fills_gap(
                "Out of a fight the others follow: safely with a rope or a flier, or else each "
                "by rolling. Whoever falls is hauled up on the far side."
            ),
        ),
        topic(
            "casting-spells",
            "Casting spells",
            "Roll Mage against the spell’s target.",
            fills_gap(
                "Then roll the spell’s die for its effect. Armor stops its Hurts too. "
                "Anyone may try any Easy spell but Heal, once per fight or obstacle, with a d4."
            ),
            options.STUBBORN_BOSSES.marked,
        ),
        topic(
            "reverses-and-items",
            "Reverses and items",
            "Whoever knows a spell can also cast its reverse, with the same die.",
            fills_gap("Using an item is your one thing for the turn, and needs no Mage roll."),
        ),
        topic(
            "spells-that-last",
            "Spells that last",
            "While you keep up a spell, you cast no other.",
            fills_gap(
                "Stopping is free, and it ends if you fall. It counts down after each of your "
                "later turns, or with each new room."
            ),
            options.SPELL_TWISTS.marked,
        ),
        topic(
            "rests",
            "Rests",
            "A quick break follows a fight. The longer rests take food.",
            options.WANDERING.marked,
            table=[("Rest", "Health"), *((rest.label, written(rest.heals)) for rest in RESTS)],
        ),
        topic(
            "healing",
            "Healing",
            "Bandages, salves, potions and spells heal at once. Each one makes your next "
            "a die size weaker, down to a d4, until you have had a night’s sleep.",
            options.SLOW_RECOVERY.marked,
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
            fills_gap("The figures for dwarves and elves."),
            table=[
                ("Race", *TALENTS),
                *((r.title(), *map(_change, by)) for r, by in RACES.items()),
            ],
        ),
        topic(
            "in-town",
            "In town",
            "A die size costs double for each d12 that it has already.",
            fills_gap("The inn, and the shop’s prices. It buys at half."),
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
            *(f"{option.label} {option.marked}" for option in options.FANCY[:3]),
        ),
        topic(
            "more-options",
            "More options",
            *(f"{option.label} {option.marked}" for option in options.FANCY[3:]),
            fills_gap("That figure for Fancy Defense."),
        ),
    ]
