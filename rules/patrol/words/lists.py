"""What each piece brings into play, the director's table of wanderers, and the town's lists."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.core.phrases import listed
from rules.dungeon.model.adventure import MAX_HEROES, Adventure
from rules.dungeon.model.descriptions import CardContent, ChanceTable, die_faces, topic
from rules.dungeon.model.kinds import Kind, Kinds, of_role
from rules.patrol.campaign.heroes import goods
from rules.patrol.content.fields import item_of, spell_of
from rules.patrol.content.wandering import WANDERING_DIE, wanderers
from rules.patrol.magic.minds import Conjure, conjured
from rules.patrol.magic.wording import item_text
from rules.patrol.play.rests import RESTS
from rules.patrol.sheet import Item, Piece, Sheet
from rules.patrol.words.describing import spell_card

_TABLE_DIE, _MOST_ROWS = 12, 24
_NOT_FOR_WANDERERS = ("coins", "holds", "asleep", "ambush", "extra_health")


def brings(piece: Piece, kinds: Kinds) -> Iterator[Kind | Piece]:
    sheet = piece.sheet
    known = {skill.name.casefold() for skill in sheet.skills_of("spell")}
    for kind in of_role(kinds, "spell") if known or piece.role == "hero" else ():
        spell = spell_of(kind)
        learned = not known.isdisjoint((kind.name.casefold(), spell.reverses.casefold()))
        if learned or (piece.role == "hero" and not spell.must_learn):
            yield kind
    yield from (_carried(item, kinds) for item in sheet.items)
    yield from (kinds[name] for name in sheet.holds if name in kinds)
    source = sheet.spell or sheet.item
    if source and source.magic and Conjure.name in source.magic.effects:
        yield conjured()


def _carried(item: Item, kinds: Kinds) -> Kind | Piece:
    """Its kind; or, if that has changed or gone, the item as it is."""
    item, kind = replace(item, used=0), kinds.get(item.name)
    if kind and item_of(kind) == item:
        return kind
    look = {"like": item.like or "bag"}
    return Piece(0, "treasure", item.name, item.name, Sheet(item=item), look=look)


def chance_tables(adventure: Adventure, stock: Kinds, party: Sequence[Piece]) -> list[ChanceTable]:
    every = wanderers(adventure, stock, party)
    if not every:
        return []
    count = min(len(every), _MOST_ROWS)
    rows = [every[n * len(every) // count] for n in range(count)]
    faces, advice = die_faces(count, _TABLE_DIE)
    risks = [
        f"{_up_to(r.risk)} in {'a' if r.night else 'an'} {r.label.lower()}" for r in RESTS if r.risk
    ]
    words = topic(
        "wanderers",
        "Wandering monsters",
        f"When: one comes on a d{WANDERING_DIE} of {listed(risks, 'or')}, and spoils the rest. It "
        "comes on a 1 when a hero fails a second search in one room, and always at an alarm.",
        f"Who: roll a d{_TABLE_DIE}, and read how many come under the number of heroes.{advice} "
        "At a dash, go up to the first number. They attack at once, and have no treasure.",
        table=[
            (f"d{_TABLE_DIE}", "Monster", *map(str, range(1, MAX_HEROES + 1))),
            *(
                (face, kind.name, *(str(n or "–") for n in counts))
                for face, (kind, counts) in zip(faces, rows, strict=True)
            ),
        ],
    )
    return [ChanceTable(words, [(_wandering(kind), max(n)) for kind, n in rows], rare=True)]


def _up_to(roll: int) -> str:
    return f"1–{roll}" if roll > 1 else "1"


def _wandering(kind: Kind) -> Kind:
    return replace(
        kind, traits={k: v for k, v in kind.traits.items() if k not in _NOT_FOR_WANDERERS}
    )


def town_lists(kinds: Kinds) -> list[CardContent]:
    """All that can be bought or learned between adventures."""
    wares = ((item.name, str(item.price), item_text(item)) for item in goods(kinds))
    spells = sorted(map(_spell_row, of_role(kinds, "spell")), key=lambda row: (row[1], row[0]))
    return [
        topic("shop", "The shop", table=[("Goods", "Coins", "What it does"), *wares]),
        topic(
            "spellbook",
            "Spells to learn",
            table=[("Spell", "Mage", "What it does"), *spells],
        ),
    ]


def _spell_row(kind: Kind) -> tuple[str, str, str]:
    spell = spell_of(kind)
    _, [(_, target)], text = spell_card(spell)
    reverse = [f"The reverse of {spell.reverses}."] * bool(spell.reverses)
    return kind.name, target, " ".join([*reverse, *text])
