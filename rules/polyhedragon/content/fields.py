"""The fields of each sort of kind, and how the Lab lays out a monster's."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from rules.core.errors import RingsideError
from rules.core.user_files.fields import Flag, Group, Number, OneOf, SomeOf, Text
from rules.dungeon.model.kinds import Kind, Kinds, Role, unsupported_role
from rules.dungeon.model.lab_rows import RowMaker, Sections
from rules.dungeon.model.speech import speech_fields
from rules.polyhedragon.basics.behaviours import (
    BEHAVIOURS,
    BULKY,
    STUBBORN,
    UNBEATABLE,
    Behaviour,
    has,
)
from rules.polyhedragon.basics.items import WORN_BONUSES
from rules.polyhedragon.basics.loot import RANDOM
from rules.polyhedragon.basics.traps import TRAPS
from rules.polyhedragon.content.decider import FACE, face_for, face_of
from rules.polyhedragon.magic.tools import EFFECTS
from rules.polyhedragon.sheet import CLASSES, Item, Piece, Sheet, sounds_plural


class _Behaviours(SomeOf):
    most = 6

    def parse(self, written: object) -> tuple[str, ...]:
        names = tuple(dict.fromkeys(super().parse(written)))
        if len(names) > self.most:
            raise RingsideError(f"an entry has at most {self.most}, not {len(names)}")
        return names


def _meaning(behaviour: Behaviour) -> str:
    ways = ", ".join(dict.fromkeys(weakness.ploy for weakness in behaviour.weaknesses))
    return " ".join(filter(None, [behaviour.text, ways and f"Weak against: {ways}."]))


def _monster(behaviours: tuple[str, ...], boss: bool, **rest: Any) -> Sheet:
    if boss and UNBEATABLE.name not in behaviours:
        behaviours = tuple(dict.fromkeys((*behaviours, STUBBORN.name)))
    return Sheet(behaviours=behaviours, **rest)


def _scenery(item: Item, **rest: Any) -> Sheet:
    if item.worn:
        raise RingsideError("only treasure can be worn", "worn")
    if item.use and not EFFECTS[item.use].friend:
        raise RingsideError(f"scenery works on whoever tries it, and {item.use} is for foes", "use")
    return Sheet(item=item if item.use else None, **rest)


BEHAVIOUR_NAMES = _Behaviours(
    "behaviours",
    "Behaviours",
    "How it acts, and what gets round it.",
    choices={name: _meaning(each) for name, each in BEHAVIOURS.items()},
    other_spelling="behaviors",
)
_HP = Number(
    "hp", "HP", "What it can take. If rolled, it differs each time.", low=1, high=200, zero="Rolled"
)
_HINT = Text("hint", "Hint", "A clue to its weakness, for the players.", longest=160)
_ITEM = Group(
    partial(Item, "", magic=True),
    OneOf("use", help="What comes of using it.", choices=EFFECTS),
    SomeOf("worn", help="What it does for whoever wears it.", choices=WORN_BONUSES),
    Number("amount", help="How strong that is.", low=1, high=50, default=1),
    Number("uses", help="How many times it works.", low=1, high=20, default=1),
    into="item",
)
MONSTER = Group(
    _monster,
    BEHAVIOUR_NAMES,
    Flag("boss", "Boss", "Stubborn: no one trick finishes it."),
    FACE,
    _HP,
    Number("hp_per_hero", "HP for each hero", "More for a larger party.", high=20, into="per_hero"),
    Flag("plural", help="It is spoken of as “they”.", default=None),
    Flag(
        "ambush",
        "Ambush",
        "It lies in wait, and goes first.",
        into="ready",
    ),
    Flag("loot", "Treasure", "It leaves a treasure when it is overcome."),
    _HINT,
    speech_fields(foe=True),
)
FIELDS: dict[Role, Group[Sheet]] = {
    "hero": Group(Sheet, OneOf("class", choices=CLASSES, required=True, into="calling"), _HP),
    "monster": MONSTER,
    "trap": Group(
        Sheet,
        _HINT,
        OneOf(
            "trap", help="Which of the game’s traps it works like.", choices=TRAPS, required=True
        ),
        FACE,
    ),
    "treasure": Group(lambda random, **rest: Sheet(**rest), RANDOM, _ITEM),
    "scenery": Group(
        _scenery,
        _ITEM,
        speech_fields(foe=False),
        Flag("decides", help="Using it rolls the Dungeon Decider."),
    ),
    "bystander": Group(Sheet, speech_fields(foe=False)),
    "spell": unsupported_role("the ten spells are fixed; make a treasure that uses one instead"),
}


def lab_rows(kind: Kind, kinds: Kinds) -> Sections:
    maker = RowMaker(MONSTER, kind.traits)
    return maker.sections(
        {
            "Fighting": maker.rows("behaviours", "hp", "hp_per_hero", "boss", "ambush", "loot"),
            "Meeting it": [maker.row(FACE, face_of(kind)), *maker.rows("says", "hint")],
        }
    )


def prepare(piece: Piece) -> None:
    """Fill in what depends on a new piece's name, and make a bulky one block the way."""
    sheet = piece.sheet
    if piece.role == "hero":
        return
    if sheet.item:
        sheet.item = replace(sheet.item, name=piece.name)
    if sheet.plural is None:
        sheet.plural = piece.role != "bystander" and sounds_plural(piece.name)
    if sheet.face is None and piece.role in ("monster", "trap"):
        sheet.face = face_for(piece.kind)
    if has(piece, BULKY):
        piece.blocks = "way"
