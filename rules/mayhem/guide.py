"""The rules in short, for the rules card, the booklet and the help. Figures come from the rules."""

from dataclasses import dataclass

from rules.core.options import MARKS_EXPLAINED, fills_gap
from rules.mayhem.decisions import RING_OUT_COST
from rules.mayhem.effects import EFFECTS
from rules.mayhem.fight import DIAMOND_BONUS
from rules.mayhem.monster import Monster
from rules.mayhem.options import BELL, OPTIONS, RUMBLE
from rules.mayhem.ring import Flank

TITLE = "Monstrous Mayhem"


@dataclass(frozen=True)
class Topic:
    id: str  # diagrams and signs go by this, so that the heading can be reworded
    heading: str
    text: str


# Sentences that also stand alone, as the tips of a first match.
ROLL_OFF = "The high roll goes first."
MOVE_COST = "A tile forward costs 1, and so does a quarter turn."
REACH = "You hit the enemy straight ahead: all DAM if next to you, only (R) DAM if two tiles off."
DAMAGE = "It loses DAM minus DEF in hearts."
BOTH_HIT = "Only one monster moves in a turn, but both roll, and both can hit."
FLANKS = f"Hit a side for +{Flank.SIDE.value} DAM, a back for +{Flank.BACK.value}."
DIAMOND = f"On the diamond, take +{DIAMOND_BONUS} DAM or +{DIAMOND_BONUS} DEF after the roll."
RING_OUT = (
    f"Leave the ring and you lose {RING_OUT_COST} heart and stop. Your opponent puts you back "
    "on any empty tile, facing any way."
)


def winning(turns_each: int | None) -> str:
    bell = f", or have the most when the bell rings after {turns_each} turns each"
    return f"Be the last with hearts{bell if turns_each else ''}."


RULES = (
    Topic(
        "set-up",
        "Set up",
        f"Take hearts equal to your Health. Start in opposite corners, facing any way. {ROLL_OFF}",
    ),
    Topic(
        "move", "Move", f"On your turn, spend up to your Move. {MOVE_COST} Monsters block the way."
    ),
    Topic(
        "fight",
        "Fight",
        f"Then everyone rolls red and blue and adds up DAM and DEF. {REACH} {DAMAGE} "
        "All hits land at once.",
    ),
    Topic("bonuses", "Bonuses", f"{FLANKS} {DIAMOND}"),
    Topic("ring-out", "Ring-out", RING_OUT),
    Topic("win", "Win", f"{winning(None)} {BELL.marked}"),
)

FINE_PRINT = (
    Topic(
        "order",
        "Order",
        "Effects written before the numbers, then the diamond, then damage, then other effects. "
        + fills_gap("The mover goes first, red before blue."),
    ),
    Topic(
        "effects-on-the-enemy",
        "Effects on the enemy",
        "They need a hit that took a heart. "
        + fills_gap("Written first, they only need the enemy straight ahead."),
    ),
)
OPTION_TOPICS = {each: Topic(each.id, each.label, each.marked) for each in OPTIONS}
MORE_RULES = (*FINE_PRINT, OPTION_TOPICS[RUMBLE])  # the second rules card

HOUSE_RULES = (
    Topic("whose-rules", "Whose rules?", MARKS_EXPLAINED),
    *OPTION_TOPICS.values(),
    Topic(
        "open-points",
        "Close calls",
        fills_gap(
            "The high roll goes first. All hits land at once, so a double knockout is a draw. A "
            "side or a back adds to any attack, even a ranged one or one with no DAM rolled."
        ),
    ),
    Topic(
        "our-effects",
        "Monsters and effects",
        fills_gap("The authors’ cards are lost, so every monster and every effect is our own."),
    ),
)

FIRST_MATCH = (
    Topic(
        "your-card",
        "Your card",
        "Health is your hearts, and Move is how much you can do in a turn. Your red die picks a "
        "line of the red chart, and your blue die a line of the blue one.",
    ),
    Topic(
        "dam-and-def",
        "DAM and DEF",
        "DAM is damage and DEF is defense. Either line may give either, so add the two together. "
        "Any other word is an effect.",
    ),
    Topic("taking-turns", "Taking turns", f"{BOTH_HIT} So mind which way you face when you stop."),
    Topic(
        "example",
        "An example",
        f"You stand at the enemy’s side and roll 2 DAM, which makes {2 + Flank.SIDE.value}. It "
        f"rolls 1 DEF, so it loses {1 + Flank.SIDE.value} hearts. It is not facing you, so its own "
        "DAM misses.",
    ),
)

RANGE = Topic("range", "(R)", "Ranged: also hits two tiles ahead.")
LISTED_FIRST = Topic("listed-first", "first", "Listed first, it happens before damage.")


def effect_topics() -> list[Topic]:
    return [
        Topic(f"effect-{word}", f"{word} N" if kind.counted else word, kind.meaning("N"))
        for word, kind in EFFECTS.items()
    ]


def chapters() -> dict[str, tuple[Topic, ...]]:
    """The pages of the help, and the chapters of the booklet."""
    return {
        "Rules": RULES,
        "Effects": (*effect_topics(), RANGE),
        "Fine print": (*FINE_PRINT, LISTED_FIRST),
        "House rules": HOUSE_RULES,
        "First match": FIRST_MATCH,
    }


def glossary(monster: Monster) -> list[Topic]:
    """What this monster's card must explain: each kind of effect, range, and coming first."""
    topics = []
    for general, kind in zip(effect_topics(), EFFECTS.values(), strict=True):
        used = [effect for effect in monster.effects if type(effect) is kind]
        if used:
            exact = Topic(general.id, str(used[0]), used[0].describe())
            topics.append(exact if len(used) == 1 else general)
    has_first = any(face.before for face in monster.faces)
    return topics + [RANGE] * monster.has_range + [LISTED_FIRST] * has_first
