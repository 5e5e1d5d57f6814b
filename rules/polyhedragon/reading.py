"""The keys of Polyhedragon's files."""

from msgspec.structs import replace

from rules.core.errors import RingsideError
from rules.core.keys import Keys
from rules.dungeon.kinds import Role
from rules.polyhedragon import behaviours
from rules.polyhedragon.decider import face_for
from rules.polyhedragon.kit import BOONS
from rules.polyhedragon.sheet import CALLINGS, DUNGEON_DIE, Figure, Item, Sheet, sounds_plural
from rules.polyhedragon.tools import EFFECTS
from rules.polyhedragon.traps import TRAPS

MOST_HP, MOST_PER_HERO = 200, 20
MOST_BEHAVIOURS = 6
LONGEST_HINT, LONGEST_SPEECH = 160, 400


def read_sheet(role: Role, keys: Keys) -> Sheet:
    match role:
        case "hero":
            return Sheet(calling=keys.word("class", CALLINGS), hp=keys.number("hp", 1, MOST_HP, 0))
        case "monster":
            return _monster(keys)
        case "trap":
            hint = keys.text("hint", LONGEST_HINT, "")
            return Sheet(trap=keys.word("trap", TRAPS), face=_face(keys), hint=hint)
        case "treasure":
            keys.flag("random")
            return Sheet(item=_item(keys))
        case "scenery":
            return _scenery(keys)
        case "bystander":
            return Sheet(says=keys.text("says", LONGEST_SPEECH, ""))
    raise RingsideError("the ten spells are fixed; make a treasure that uses one instead", "kind")


def _face(keys: Keys) -> int | None:
    return keys.number("decider", 0, DUNGEON_DIE) if "decider" in keys else None


def _monster(keys: Keys) -> Sheet:
    key = "behaviors" if "behaviours" not in keys and "behaviors" in keys else "behaviours"
    names = tuple(dict.fromkeys(keys.words(key, behaviours.BEHAVIOURS)))
    if len(names) > MOST_BEHAVIOURS:
        raise RingsideError(f"an entry has at most {MOST_BEHAVIOURS}, not {len(names)}", key)
    if keys.flag("boss") and behaviours.UNBEATABLE.name not in names:
        names = tuple(dict.fromkeys((*names, behaviours.STUBBORN.name)))
    return Sheet(
        behaviours=names,
        face=_face(keys),
        hp=keys.number("hp", 1, MOST_HP, 0),
        per_hero=keys.number("hp_per_hero", 0, MOST_PER_HERO, 0),
        plural=keys.flag("plural") if "plural" in keys else None,
        ready=keys.flag("ambush"),
        loot=keys.flag("loot"),
        hint=keys.text("hint", LONGEST_HINT, ""),
        says=keys.text("says", LONGEST_SPEECH, ""),
    )


def _item(keys: Keys) -> Item:
    use, worn = keys.word("use", EFFECTS, ""), keys.words("worn", BOONS)
    amount, uses = keys.number("amount", 1, 50, 1), keys.number("uses", 1, 20, 1)
    return Item("", use, worn, amount, uses, magic=True)


def _scenery(keys: Keys) -> Sheet:
    item = _item(keys)
    if item.worn:
        raise RingsideError("only treasure can be worn", "worn")
    if item.use and not EFFECTS[item.use].friend:
        raise RingsideError(f"scenery works on whoever tries it, and {item.use} is for foes", "use")
    says = keys.text("says", LONGEST_SPEECH, "")
    return Sheet(item=item if item.use else None, decides=keys.flag("decides"), says=says)


def prepare(piece: Figure) -> None:
    """What depends on a piece's name."""
    sheet = piece.sheet
    if piece.role == "hero":
        return
    if sheet.item:
        sheet.item = replace(sheet.item, name=piece.name)
    if sheet.plural is None:
        sheet.plural = piece.role != "bystander" and sounds_plural(piece.name)
    if sheet.face is None and piece.role in ("monster", "trap"):
        sheet.face = face_for(piece.kind)
    if behaviours.has(piece, behaviours.BULKY):
        piece.blocks = "way"
