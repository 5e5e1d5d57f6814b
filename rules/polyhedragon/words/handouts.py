"""The cards of spells and tools, who brings each into play, and the Dungeon's tables."""

from collections.abc import Iterator, Sequence

from rules.core.options import fills_gap
from rules.core.phrases import counted, listed
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.descriptions import CardContent, ChanceTable, die_faces, topic
from rules.dungeon.model.kinds import Kind, Kinds
from rules.dungeon.play.deeds import IN_SIGHT
from rules.polyhedragon.basics import behaviours
from rules.polyhedragon.basics.behaviours import has
from rules.polyhedragon.basics.items import CROWN, GHOST_ARMOUR, LUNCH, TOOL_TABLE, TORCH
from rules.polyhedragon.basics.loot import LOOT_RULE, treasures
from rules.polyhedragon.basics.meeting import guise_of
from rules.polyhedragon.content import decider
from rules.polyhedragon.magic import spells
from rules.polyhedragon.magic.effects import Effect
from rules.polyhedragon.magic.tools import EFFECTS
from rules.polyhedragon.options import SHARP_TOOLS
from rules.polyhedragon.sheet import DUNGEON_DIE, THIEF, WIZARD, Item, Piece, Sheet, is_a
from rules.polyhedragon.words.describing import item_facts


def cards() -> list[CardContent]:
    return [*_spells(), *_everyones(), *_tools(), _crown(), _ghost_armour()]


def _spells() -> Iterator[CardContent]:
    for number, spell in enumerate(spells.MAGIC_O_METER, start=1):
        stats = [("Roll", f"{number}+"), ("Chance", f"{100 - 100 * (number - 1) // WIZARD.die}%")]
        misfire = ["Roll less, and that spell hits the same target instead."] * (number > 1)
        does = [*filter(None, [spell.written]), fills_gap(f"{spell.text} {_reach(spell)}")]
        text, look = [*does, *_if_sharp(spell), *misfire], {"like": spell.like}
        subtitle = f"Magic-o-Meter {number}"
        yield CardContent("Spell", spell.label, subtitle, stats, text, look=look, sort="spell")


def _everyones() -> list[CardContent]:
    return [_item("tool", item, "Everyone has one") for item in (TORCH, LUNCH)]


def _tools() -> Iterator[CardContent]:
    for number, tools in enumerate(TOOL_TABLE, start=1):
        yield from (_item("tool", tool, f"Tool Table {number}") for tool in tools)


def _crown() -> CardContent:
    return _item("treasure", CROWN, "From the Skeletons", "crown")


def _ghost_armour() -> CardContent:
    return _item("treasure", GHOST_ARMOUR, "From the Armoured Ghost", "shield")


def _reach(effect: Effect) -> str:
    if effect.reach == IN_SIGHT:
        return "It reaches whatever you can see."
    return f"It reaches {counted(effect.reach, 'square')}."


def _if_sharp(effect: Effect) -> list[str]:
    return [f"With “{SHARP_TOOLS.label}”: {effect.sharp}"] * bool(effect.sharp)


def _item(sort: str, item: Item, subtitle: str, like: str = "") -> CardContent:
    text = item_facts(item, sharp=False)
    if not item.magic:
        effect = EFFECTS[item.use]
        text = [fills_gap(" ".join([*text, _reach(effect)])), *_if_sharp(effect)]
    elif item is CROWN:
        text = ["Its skeletons obey whoever wears it.", fills_gap(" ".join(text))]
    text += ["Using it destroys it."] * bool(item.use)
    look = {"like": like or EFFECTS[item.use].like}
    return CardContent(
        sort.capitalize(), item.name, subtitle, text=text, look=look, sort=sort, kept=True
    )


def brings(piece: Piece, kinds: Kinds) -> Iterator[Kind | Piece | CardContent]:
    if piece.role == "hero":
        yield from _everyones()
        yield from _spells() if is_a(piece, WIZARD) else _tools() if is_a(piece, THIEF) else ()
        own = (item for item in piece.sheet.kit if item not in (TORCH, LUNCH))
        yield from (_carried(item, kinds) for item in own)
    if has(piece, behaviours.SPELLCASTER):
        yield from [*_spells()][: spells.MONSTER_SPELLS]
    if has(piece, behaviours.CROWNED):
        yield _crown()
    if has(piece, behaviours.WEARABLE):
        yield _ghost_armour()
    if has(piece, behaviours.LURKING):
        name, look = guise_of(piece)
        yield Kind(name, "scenery", look=look)


def _carried(item: Item, kinds: Kinds) -> Piece | CardContent:
    """An item carries all its rules with it, so its card needs no file."""
    built_in = not item.magic or item in (CROWN, GHOST_ARMOUR)
    if card := next((each for each in cards() if built_in and each.title == item.name), None):
        return card
    kind = kinds.get(item.name) or Kind(item.name, look={"like": "gem"})
    sheet = Sheet(item=item)
    return Piece(0, "treasure", kind.name, kind.name, sheet, flavor=kind.flavor, look=kind.look)


def chance_tables(adventure: Adventure, stock: Kinds, party: Sequence[Piece]) -> list[ChanceTable]:
    tables = [_decider_table(stock)] if decider.is_rolled_in(adventure, stock) else []
    if prizes := treasures(stock):
        faces, advice = die_faces(len(prizes), DUNGEON_DIE)
        words = topic(
            "magic-treasure",
            "Magic treasure",
            fills_gap(LOOT_RULE),
            f"Roll a d{DUNGEON_DIE} for which, and hand over its card.{advice} So too for a wish, "
            "or a monster with a treasure to win. Roll again for one that is in play already.",
            table=[
                (f"d{DUNGEON_DIE}", "Treasure"),
                *zip(faces, (kind.name for kind in prizes), strict=True),
            ],
        )
        tables.append(ChanceTable(words, [(kind, 1) for kind in prizes]))
    return tables


def _decider_table(stock: Kinds) -> ChanceTable:
    entries = sorted(decider.entries(stock).items())
    rows = ((str(face), listed([kind.name for kind in kinds], "or")) for face, kinds in entries)
    words = topic(
        "decider",
        decider.DIE,
        "When the party looks into a room that has one, roll once for every two heroes, rounding "
        "up, and stop at a dragon. Each has a card. The first group is marked Loot.",
        table=[(f"d{DUNGEON_DIE}", "You meet"), *rows],
    )
    return ChanceTable(words, [(kind, 1) for _, kinds in entries for kind in kinds])
