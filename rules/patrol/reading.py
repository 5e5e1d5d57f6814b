"""The game's own keys in the files of monsters, traps, treasure, people and spells."""

import re
from functools import lru_cache
from typing import Literal, get_args

from msgspec.structs import replace

from rules.core.errors import RingsideError, located, quoted
from rules.core.keys import Keys, as_text
from rules.core.text import plain_name, whole_number
from rules.dungeon.events import Style
from rules.dungeon.kinds import Kind, Role, of_role
from rules.dungeon.setup import Setup
from rules.patrol.effects import EFFECTS
from rules.patrol.ladder import D4, D6, DIFFICULTIES, EASY, HARD, NORMAL, Size, read_size
from rules.patrol.sheet import (
    BOOSTS,
    MAX_COINS,
    MAX_HEALTH,
    POWERS,
    SPEED,
    TACTICS,
    Aim,
    Gear,
    Item,
    Magic,
    Range,
    Sheet,
    Skill,
    Sort,
    Spell,
    Talk,
    Trap,
)

MISSILES = ("bow", "sling", "thrown knife")  # these are shot, even if listed among the weapons
MAX_DEFENSE, MAX_LIST, MAX_EFFECTS, MAX_TEXT, MAX_SPEECH = 12, 12, 2, 200, 400
MAX_SPEED, MAX_EXTRA_HEALTH = 12, 99
SKILL_KEYS: dict[str, Sort] = {
    "weapons": "weapon",
    "missiles": "missile",
    "armor": "armor",
    "spells": "spell",
}
_ITEM_KEYS = ("price", "improves", "defense", "light", "gear", "effects", "text")
_TEXT_AIMS: tuple[Aim, ...] = ("self", "friend", "foe", "anyone")


def size(keys: Keys, key: str, default: Size | None = None) -> Size:
    value = keys.value(key, default)
    with located(key):
        return read_size(value) if key in keys else int(value)


def names(keys: Keys, key: str) -> tuple[str, ...]:
    """A list, or text with commas. It may be left out."""
    value = keys.value(key, ())
    with located(key):
        if not isinstance(value, list | tuple):
            value = [part for part in re.split("[,;]", as_text(value)) if part.strip()]
        if len(value) > MAX_LIST:
            raise RingsideError(f"holds at most {MAX_LIST}, and this has {len(value)}")
        return tuple(plain_name(as_text(each), "an entry") for each in value)


def skills(keys: Keys) -> tuple[Skill, ...]:
    found: dict[str, Skill] = {}
    for key, sort in SKILL_KEYS.items():
        for entry in names(keys, key):
            with located(key):
                skill = _skill(sort, entry)
                if found.setdefault(skill.label.casefold(), skill) is not skill:
                    raise RingsideError(f"{quoted(skill.name)} is given twice")
    return tuple(found.values())


def _skill(sort: Sort, entry: str) -> Skill:
    """`axe d8`, `d8 axe` or `bite 2`. A die alone has a plain name."""
    die = r"(1?d\d+(?:\s*\+\s*d\d+)*|\d+)"
    if found := re.fullmatch(rf"(?:(.*?)\s+)??{die}", entry, re.IGNORECASE):
        name, written = found.groups()
    elif found := re.fullmatch(rf"{die}\s+(.*)", entry, re.IGNORECASE):
        written, name = found.groups()
    if not found or (sort == "spell" and (not name or written.isdigit())):
        example = "Bolt d6" if sort == "spell" else "shield d4" if sort == "armor" else "axe d8"
        raise RingsideError(f'write a name and a die, as in "{example}", not {quoted(entry)}')
    name = name if sort == "spell" else (name or sort).lower()
    sort = "missile" if sort == "weapon" and name in MISSILES else sort
    with located(name):
        if written.isdigit():
            return Skill(sort, name, flat=whole_number(written, 1, 20))
        return Skill(sort, name, read_size(written))


def _target(keys: Keys, key: str, default: int | None = None) -> int:
    """A word such as `easy`, or its number."""
    if key not in keys or str(keys.value(key)).strip().isdigit():
        return keys.number(key, 1, MAX_DEFENSE, default)
    return DIFFICULTIES[keys.word(key, DIFFICULTIES)]


def _magic(keys: Keys) -> Magic:
    effects, text = keys.words("effects", EFFECTS), keys.text("text", MAX_TEXT, "")
    style: Style | Literal[""] = keys.word("style", get_args(Style), "")
    if not effects:
        return Magic((), text, keys.word("aim", _TEXT_AIMS, "self"), style)
    aims = {EFFECTS[name].aim for name in effects}
    if len(set(effects)) != len(effects) or len(effects) > MAX_EFFECTS:
        raise RingsideError(f"give one effect, or {MAX_EFFECTS} that differ", "effects")
    if len(effects) > 1 and (len(aims) > 1 or "square" in aims):
        cause = "two effects must both be for a friend, both for a foe, or both for the caster"
        raise RingsideError(cause, "effects")
    return Magic(effects, text, aims.pop(), style)


def read_spell(keys: Keys) -> Spell:
    magic, target = _magic(keys), _target(keys, "difficulty")
    if not magic.effects and not magic.text:
        raise RingsideError('a spell needs "effects", or a "text" for the director to rule on')
    return Spell(
        magic,
        target,
        _target(keys, "in_battle", target),
        keys.text("reverses", 40, ""),
        keys.flag("must_learn", target > EASY),
    )


def read_item(keys: Keys) -> Item | None:
    """Treasure that is only coins, or a keepsake, is no item."""
    if not [key for key in _ITEM_KEYS if key in keys]:
        return None
    magic = _magic(keys)
    active = bool(magic.effects or magic.text)
    gear: Gear = keys.word("gear", get_args(Gear)[1:], "")
    reach: Range = keys.word("range", get_args(Range), "sight")
    if reach == "self" and magic.aim not in ("self", "friend"):
        raise RingsideError('only what is for a friend can have the range "self"', "range")
    return Item(
        price=keys.number("price", 0, MAX_COINS, 0),
        improves=keys.words("improves", BOOSTS),
        defense=keys.number("defense", 0, 4, 0),
        light=keys.number("light", 0, 12, 0),
        gear=gear,
        magic=magic if active else None,
        power=size(keys, "power", D6),
        range=reach,
        uses=keys.number("uses", 0, 99, int(active or gear == "food")),
        recharges=keys.flag("recharges"),
    )


def item_of(kind: Kind) -> Item | None:
    item = read_item(Keys(kind.traits)) if kind.role == "treasure" else None
    return item and replace(item, name=kind.name, like=kind.look.get("like", ""))


def spell_of(kind: Kind) -> Spell:
    return read_spell(Keys(kind.traits))


@lru_cache(maxsize=4)
def spellbook(setup: Setup[Sheet]) -> dict[str, Spell]:
    return {kind.name: spell_of(kind) for kind in of_role(setup.kinds, "spell")}


def _talk(keys: Keys) -> Talk | None:
    says, riddle, thanks = (keys.text(key, MAX_SPEECH, "") for key in ("says", "riddle", "thanks"))
    answers = names(keys, "answers")
    if bool(riddle) != (len(answers) > 1) or len({*answers, "Not now"}) <= len(answers):
        cause = 'a "riddle" goes with two or more different answers, the right one first'
        raise RingsideError(cause, "answers")
    wants, toll = keys.text("wants", 40, ""), keys.number("toll", 0, 999, 0)
    talk = Talk(says, riddle, answers, wants, toll, thanks, size(keys, "heals", 0))
    return None if talk == Talk() else talk


def _monster(keys: Keys) -> Sheet:
    warrior, health = size(keys, "warrior"), keys.number("health", 1, MAX_HEALTH)
    return Sheet(
        warrior,
        size(keys, "rogue", warrior),
        size(keys, "mage", warrior),
        keys.number("defense", 0, MAX_DEFENSE),
        health,
        health,
        keys.number("speed", 0, MAX_SPEED, SPEED),
        skills(keys),
        tactics=keys.word("tactics", TACTICS, "charger"),
        powers=keys.words("powers", POWERS),
        extra_health=keys.number("extra_health", 0, MAX_EXTRA_HEALTH, 0),
        asleep=keys.flag("asleep"),
        ambush=keys.flag("ambush"),
        talk=_talk(keys),
    )


def _trap(keys: Keys) -> Trap:
    alarm = keys.flag("alarm")
    return Trap(
        size(keys, "hurts", 0 if alarm else D4),
        _target(keys, "dodge", NORMAL),
        _target(keys, "disarm", HARD),
        keys.flag("poison"),
        alarm,
    )


def read_sheet(role: Role, keys: Keys) -> Sheet:
    """For every role but a hero's."""
    if role == "spell":
        return Sheet(spell=read_spell(keys))
    if role == "monster":
        sheet = _monster(keys)
    elif role == "trap":
        sheet = Sheet(trap=_trap(keys))
    elif role == "treasure":
        sheet = Sheet(item=read_item(keys), locked=keys.flag("locked"))
    else:
        sheet = Sheet(talk=_talk(keys))
    sheet.coins, sheet.holds = keys.number("coins", 0, MAX_COINS, 0), names(keys, "holds")
    return sheet
