"""The rules in brief, and the cards of spells and tools."""

from collections.abc import Iterator

from rules.dungeon.kinds import Kinds
from rules.dungeon.words import Leaf, listed
from rules.polyhedragon import spells
from rules.polyhedragon.decider import entries
from rules.polyhedragon.describing import item_facts
from rules.polyhedragon.kit import CROWN, GHOST_ARMOUR, LUNCH, TOOL_TABLE, TORCH
from rules.polyhedragon.luck import THIEFS_KNACK
from rules.polyhedragon.meeting import SCARINESS, scariness
from rules.polyhedragon.sheet import CALLINGS, DUNGEON_DIE, WIZARD, Item
from rules.polyhedragon.tools import EFFECTS
from rules.polyhedragon.tricks import MOST_NERVE, TIMID


def cards() -> Iterator[Leaf]:
    for number, spell in enumerate(spells.MAGIC_O_METER, start=1):
        stats = [("Roll", f"{number}+"), ("Chance", f"{100 - 100 * (number - 1) // WIZARD.die}%")]
        misfire = ["Roll less, and that spell hits the same target instead."] * (number > 1)
        text, look = [spell.text, *misfire], {"like": spell.like}
        yield Leaf("Spell", spell.name, f"Magic-o-Meter {number}", stats, text, look=look)
    yield from (_item("Tool", item, "Everyone has one") for item in (TORCH, LUNCH))
    for number, tools in enumerate(TOOL_TABLE, start=1):
        yield from (_item("Tool", tool, f"Tool Table {number}") for tool in tools)
    yield _item("Treasure", CROWN, "From the Skeletons", "crown")
    yield _item("Treasure", GHOST_ARMOUR, "From the Armoured Ghost", "shield")


def _item(group: str, item: Item, subtitle: str, like: str = "") -> Leaf:
    text = item_facts(item) + ["Using it destroys it."] * bool(item.use)
    return Leaf(
        group, item.name, subtitle, text=text, look={"like": like or EFFECTS[item.use].like}
    )


def guide(kinds: Kinds) -> Iterator[Leaf]:
    def words(title: str, *text: str) -> Leaf:
        return Leaf("Rules", title, text=text)

    def table(title: str, *rows: tuple[str, ...]) -> Leaf:
        return Leaf("Rules", title, table=rows)

    yield words(
        "Fights",
        "Heroes go in order, then monsters. Each does one thing. Attacks always hit.",
        "A hero’s attack does 1 damage. When you are hit, roll your own die and lose that much HP.",
        "At 0 HP you are down until healed. If all are down, you lose.",
    )
    yield table(
        "Heroes", ("Class", "Die", "HP"), *((c.name, f"d{c.die}", c.hp) for c in CALLINGS.values())
    )
    yield words(
        "Tricks",
        "Most monsters have a weakness: look at one for a hint. Try talking, a torch, a lunch or a "
        "tool. An item is destroyed when it is used.",
        f"If it is not certain, the Dungeon rolls a d20. A Thief gets +{THIEFS_KNACK} to snatch "
        "a crown or get past a trap.",
        f"Every 2 HP that a monster has over {TIMID} make it 1 harder, up to {MOST_NERVE}.",
    )
    yield words(
        "Running away",
        "The party can always retreat, and carries whoever is down.",
        "The monsters get all their HP back, and go first next time.",
        "Survivors keep their HP roll, tools and treasure for the next adventure.",
    )
    lows = [1, *(most + 1 for most, _ in SCARINESS)]
    highs = [*(most for most, _ in SCARINESS), DUNGEON_DIE]
    bands = ((f"{low}–{high}", scariness(high)) for low, high in zip(lows, highs, strict=True))
    yield table("How scary?", ("HP (d20)", "They look"), *bands)
    meter = ((str(n), spell.name) for n, spell in enumerate(spells.MAGIC_O_METER, start=1))
    yield table("Magic-o-Meter", ("d10", "Spell"), *meter)
    rows = (listed([tool.name.lower() for tool in tools]).capitalize() for tools in TOOL_TABLE)
    yield table("Tool Table", ("d6", "Tools"), *((str(n), row) for n, row in enumerate(rows, 1)))
    decider = entries(kinds)
    for first in (1, 11):
        faces = range(first, first + 10)
        names = ((str(n), listed([kind.name for kind in decider[n]], "or")) for n in faces)
        yield table(f"Decider {first}–{faces[-1]}", ("d20", "You meet"), *names)
