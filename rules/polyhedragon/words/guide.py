"""The rules in brief."""

from collections.abc import Iterator

from rules.core.options import fills_gap
from rules.core.phrases import listed
from rules.dungeon.model.descriptions import CardContent, topic
from rules.dungeon.model.kinds import Kinds, of_role
from rules.polyhedragon.basics.behaviours import BEHAVIOURS
from rules.polyhedragon.basics.conditions import CONDITIONS, DOWN, OWING, READY, STONE
from rules.polyhedragon.basics.items import TOOL_TABLE
from rules.polyhedragon.basics.loot import LOOT_RULE
from rules.polyhedragon.basics.meeting import SCARINESS, scariness
from rules.polyhedragon.basics.rolls import THIEF_BONUS
from rules.polyhedragon.basics.tricks import GRUDGE, MOST_BOLDNESS, TIMID_HP
from rules.polyhedragon.content.decider import entries
from rules.polyhedragon.magic import spells
from rules.polyhedragon.options import (
    COVER,
    FEW_ALLIES,
    FRENZY_LIMIT,
    OPEN_HP,
    QUIRKS,
    SCALED_HP,
    SHARP_TOOLS,
)
from rules.polyhedragon.play.deeds import EARSHOT
from rules.polyhedragon.sheet import CLASSES, DUNGEON_DIE, MONSTER_DAMAGE_DIE
from rules.polyhedragon.words.describing import trick_results


def _trick_results(kinds: Kinds) -> Iterator[tuple[str, str]]:
    """Each monster's name, and what comes of each trick that works on it."""
    for kind in of_role(kinds, "monster"):
        names = kind.traits.get("behaviours", ())
        if results := trick_results(w for name in names for w in BEHAVIOURS[name].weaknesses):
            yield kind.name, results


def guide(kinds: Kinds) -> Iterator[CardContent]:
    yield topic(
        "getting-ready",
        "Getting ready",
        f"Each player takes a hero, and that hero’s die. The Dungeon has the d{DUNGEON_DIE}.",
        "Roll your HP. Everyone has a torch and a lunch. The Thief also rolls twice on the Tool "
        "Table.",
        fills_gap(
            "Nobody heals past their full HP, not even a monster. A torch lights 5 squares all "
            "round."
        ),
    )
    yield topic(
        "monsters",
        "Monsters",
        f"Roll a d{DUNGEON_DIE} for a group’s HP, and say how scary it looks. For ideas, roll on "
        "the Decider.",
        fills_gap(
            "With no key, meet a group per two heroes. A group is one foe, with one "
            "attack, on whoever is nearest unless its card says otherwise."
        ),
        QUIRKS.marked,
    )
    yield topic(
        "picking-a-victim",
        "Picking a victim",
        fills_gap(
            "A monster that goes for anyone but the nearest takes heroes before allies. “Most HP” "
            "and “weakest” go by the HP that they have left."
        ),
        COVER.marked,
    )
    yield topic(
        "fights",
        "Fights",
        "Everyone in turn does one thing. A hero’s attack does 1 damage. When you are attacked, "
        "roll your own die and lose that much HP.",
        fills_gap(
            "Heroes go in order, then monsters. Each moves up to 6 squares first, and attacks a "
            "foe next to you. At 0 HP you are down until healed. If all are down, you lose."
        ),
    )
    classes = ((c.name, f"d{c.die}", c.hp) for c in CLASSES.values())
    yield topic("heroes", "Heroes", FRENZY_LIMIT.marked, table=[("Class", "Die", "HP"), *classes])
    yield topic(
        "spells-and-tools",
        "Spells and tools",
        "An item that is used for something cool is destroyed.",
        fills_gap(
            "What it does is up to the Dungeon, and so is any spell with no numbers. Their cards "
            "say what usually happens."
        ),
        SHARP_TOOLS.marked,
    )
    alike: dict[str, list[str]] = {}
    for each in (DOWN, STONE, *CONDITIONS.values(), OWING, READY):
        alike.setdefault(each.text, []).append(each.label)
    states = [(", ".join(labels), text) for text, labels in alike.items()]
    columns, half = ("It is", "Then"), len(states) // 2
    yield topic(
        "conditions",
        "Conditions",
        fills_gap(
            "Count down after each of its turns. Only Down, Stone and Shining outlast a fight."
        ),
        table=[columns, *states[:half]],
    )
    yield topic("more-conditions", "More conditions", table=[columns, *states[half:]])
    yield topic(
        "tricks",
        "Tricks",
        fills_gap(
            "Many monsters have a weakness: ask for its hint, which costs no turn. Try talking, "
            "a torch, a lunch or a tool."
        ),
        fills_gap(
            "If its card gives a number, the Dungeon must roll that or more on the d20. Every 2 HP "
            f"that it has left over {TIMID_HP} make it 1 harder, up to {MOST_BOLDNESS}. A Thief "
            f"gets +{THIEF_BONUS} to snatch a crown or get past a trap. A bribe is a tool or a "
            "treasure."
        ),
    )
    yield topic(
        "trying-a-trick",
        "Trying a trick",
        fills_gap(
            "A trick is your one thing for the turn, and one with no number always works. Talk and "
            f"bribes carry {EARSHOT} squares. If a spell or tool fails as a trick, it still does "
            "what its card says, unless that takes a roll too."
        ),
        fills_gap(
            f"Making a friend is no harder for HP, but {GRUDGE} harder once it is hurt. A monster "
            "that runs away, joins you or lets you be is overcome."
        ),
    )
    results, headings = list(_trick_results(kinds)), ("Monster", "If it works (house rule)")
    half = (len(results) + 1) // 2
    yield topic("what-tricks-do", "What tricks do", table=[headings, *results[:half]])
    yield topic("more-tricks", "More tricks", table=[headings, *results[half:]])
    yield topic(
        "ideas-and-allies",
        "Allies",
        fills_gap(
            f"A monster that joins you does 1 damage, and loses a d{MONSTER_DAMAGE_DIE} when hit."
        ),
        FEW_ALLIES.marked,
        fills_gap("The Dragon has 1 Suspicion, and 1 more for each hero. At none, it leaves."),
    )
    yield topic(
        "traps-and-treasure",
        "Traps and treasure",
        "A trap costs you your own die in HP. Do well, and the Dungeon gives magic treasure.",
        fills_gap(
            "Pick a way past from a trap’s card, and the Dungeon rolls. One success gets all by, "
            "and a failure springs it."
        ),
        fills_gap(LOOT_RULE),
    )
    yield topic(
        "running-away",
        "Running away",
        fills_gap(
            "The party can always retreat, and carries whoever is down. The monsters get all their "
            "HP back, and go first next time."
        ),
        fills_gap("Survivors keep their HP roll, tools and treasure for the next adventure."),
    )
    lows = [1, *(most + 1 for most, _ in SCARINESS)]
    highs = [*(most for most, _ in SCARINESS), DUNGEON_DIE]
    bands = ((f"{low}–{high}", scariness(high)) for low, high in zip(lows, highs, strict=True))
    yield topic(
        "how-scary",
        "How scary?",
        OPEN_HP.marked,
        SCALED_HP.marked,
        table=[("HP (d20)", "They look (house rule)"), *bands],
    )
    meter = ((str(n), spell.label) for n, spell in enumerate(spells.MAGIC_O_METER, start=1))
    yield topic("magic-o-meter", "Magic-o-Meter", table=[("d10", "Spell"), *meter])
    rows = (listed([tool.name.lower() for tool in tools]).capitalize() for tools in TOOL_TABLE)
    tools = ((str(n), row) for n, row in enumerate(rows, start=1))
    yield topic("tool-table", "Tool Table", table=[("d6", "Tools"), *tools])
    decider = entries(kinds)
    for first in (1, 11):
        faces = range(first, first + 10)
        names = ((str(n), listed([kind.name for kind in decider[n]], "or")) for n in faces)
        title = f"Decider {first}–{faces[-1]}"
        yield topic(f"decider-{first}", title, table=[("d20", "You meet"), *names])
