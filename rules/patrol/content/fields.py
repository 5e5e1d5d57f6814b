"""The fields of monsters, traps, treasure, people and spells. A hero's are in `campaign`."""

from functools import lru_cache
from typing import Any, get_args

from msgspec.structs import replace

from rules.core.errors import RingsideError, quoted
from rules.core.user_files.fields import Flag, Group, Names, Number, OneOf, SomeOf, Text
from rules.core.user_files.keys import Keys
from rules.dungeon.model.events import Style
from rules.dungeon.model.kinds import Kind, Role, of_role
from rules.dungeon.model.speech import speech_fields
from rules.dungeon.play.setup import Setup
from rules.patrol.content.field_types import MAX_DEFENSE, Die, Skills, Target
from rules.patrol.die_sizes import D4, D6, EASY, HARD, NORMAL
from rules.patrol.magic.catalogue import EFFECTS
from rules.patrol.sheet import (
    BOOSTS,
    MAX_COINS,
    MAX_HEALTH,
    POWERS,
    SPEED,
    TACTICS,
    Gear,
    Item,
    Magic,
    Range,
    Sheet,
    Skill,
    Spell,
    Trap,
)

MAX_EFFECTS = 2


def _skills(**lists: tuple[Skill, ...]) -> tuple[Skill, ...]:
    found: dict[str, Skill] = {}
    for key, skills in lists.items():
        for skill in skills:
            if found.setdefault(skill.id.casefold(), skill) is not skill:
                raise RingsideError(f"{quoted(skill.name)} is given twice", key)
    return tuple(found.values())


def _magic(**values: Any) -> Magic:
    magic = Magic(**values)
    aims, count = {EFFECTS[name].aim for name in magic.effects}, len(magic.effects)
    if len(set(magic.effects)) != count or count > MAX_EFFECTS:
        raise RingsideError(f"give one effect, or {MAX_EFFECTS} that differ", "effects")
    if count > 1 and (len(aims) > 1 or "square" in aims):
        cause = "two effects must both be for a friend, both for a foe, or both for the caster"
        raise RingsideError(cause, "effects")
    return replace(magic, aim=aims.pop()) if aims else magic


def _spell(magic: Magic, **rest: Any) -> Spell:
    if not magic.effects and not magic.text:
        raise RingsideError('a spell needs "effects", or a "text" for the director to rule on')
    return Spell(magic, **rest)


def _is_item(keys: Keys) -> bool:
    """Treasure that is only coins, or a keepsake, is no item."""
    return bool(keys.expect("price", "improves", "defense", "light", "gear", "effects", "text"))


def _item(magic: Magic, uses: int | None, **rest: Any) -> Item:
    item = Item(magic=magic if magic.effects or magic.text else None, **rest)
    if item.range == "self" and magic.aim not in ("self", "friend"):
        raise RingsideError('only what is for a friend can have the range "self"', "range")
    used_up = item.magic is not None or item.gear == "food"
    return replace(item, uses=int(used_up) if uses is None else uses)


SKILL_LISTS = (
    Skills("weapons", "Weapons", "For close fighting.", sort="weapon"),
    Skills("missiles", "Missiles", "For shooting from afar.", sort="missile"),
    Skills("armor", "Armor", "It soaks up Hurts.", sort="armor"),
    Skills("spells", "Spells", "Cast with its Mage die.", sort="spell"),
)
SKILLS = Group(_skills, *SKILL_LISTS, into="skills")

_EFFECTS = SomeOf("effects", help="The magic that it does.", choices=EFFECTS)
_MAGIC = Group(
    _magic,
    _EFFECTS,
    Text("text", help="What its card says that it does.", longest=200),
    OneOf("style", help="How its magic looks.", choices=get_args(Style)),
    OneOf(
        "aim",
        help="Whom it is used on.",
        choices=("self", "friend", "foe", "anyone"),
        default="self",
        when=lambda keys: not _EFFECTS.read(keys),
    ),
    into="magic",
)
_DIFFICULTY = Target("difficulty", required=True, into="target")
_SPELL = Group(
    _spell,
    _MAGIC,
    _DIFFICULTY,
    Target("in_battle", default=_DIFFICULTY.read, into="battle_target"),
    Text("reverses", longest=40),
    Flag("must_learn", default=lambda keys: _DIFFICULTY.read(keys) > EASY),
    into="spell",
)
_ITEM = Group(
    _item,
    _MAGIC,
    OneOf("gear", help="The sort of equipment that it is.", choices=get_args(Gear)[1:]),
    OneOf("range", help="How far its magic reaches.", choices=get_args(Range), default="sight"),
    Number("price", help="What it costs in town.", high=MAX_COINS),
    SomeOf("improves", help="What it makes its owner better at.", choices=BOOSTS),
    Number("defense", help="What it adds to its owner’s Defense.", high=4),
    Number("light", help="How many squares it lights.", high=12),
    Die("power", help="The die of its magic.", default=D6),
    Number("uses", help="How many times it works.", high=99, default=None),
    Flag("recharges", help="It is not used up for good."),
    when=_is_item,
    into="item",
)
_FOES_TALK, _TALK = (
    speech_fields(
        foe, Die("heals", help="The Health that it gives back, once."), ("coins", "holds")
    )
    for foe in (True, False)
)
_ALARM = Flag("alarm", help="It wakes the monsters.")
_TRAP = Group(
    Trap,
    _ALARM,
    Die(
        "hurts",
        help="The Hurts that it deals.",
        default=lambda keys: 0 if _ALARM.read(keys) else D4,
    ),
    Target("dodge", help="The roll that escapes it.", default=NORMAL),
    Target("disarm", help="The roll that makes it safe.", default=HARD),
    Flag("poison", help="It poisons whoever it hurts."),
    into="trap",
)
_COINS, _HOLDS = (
    Number("coins", "Coins", "What it carries.", high=MAX_COINS),
    Names("holds", help="The treasure that it gives up."),
)
_WARRIOR = Die("warrior", "Warrior", "Its die to hit, up close.", required=True)
MONSTER = Group(
    lambda health, **rest: Sheet(health=health, most_health=health, **rest),
    _WARRIOR,
    Number(
        "health",
        "Health",
        "The Hurts that it can take.",
        low=1,
        high=MAX_HEALTH,
        required=True,
    ),
    Die("rogue", "Rogue", "Its die to shoot.", default=_WARRIOR.read),
    Die("mage", "Mage", "Its die to cast spells.", default=_WARRIOR.read),
    Number(
        "defense",
        "Defense",
        "The roll that hits it. At 0 it is always hit.",
        high=MAX_DEFENSE,
        required=True,
    ),
    Number("speed", "Speed", "Squares to a turn.", high=12, default=SPEED),
    SKILLS,
    OneOf("tactics", "Tactics", TACTICS.__getitem__, choices=TACTICS, default="charger"),
    SomeOf("powers", "Powers", "What makes it special.", choices=POWERS),
    Number("extra_health", "Extra Health", "More for each hero after the first.", high=99),
    Flag("asleep", "Asleep", "It is dozing when the party comes."),
    Flag("ambush", "Ambush", "It hides until the party walks in."),
    _FOES_TALK,
    _COINS,
    _HOLDS,
)
FIELDS: dict[Role, Group[Sheet]] = {
    "monster": MONSTER,
    "trap": Group(Sheet, _TRAP, _COINS, _HOLDS),
    "treasure": Group(
        Sheet, _ITEM, Flag("locked", help="Its lock must be dealt with first."), _COINS, _HOLDS
    ),
    "bystander": Group(Sheet, _TALK, _COINS, _HOLDS),
    "scenery": Group(Sheet, _TALK, _COINS, _HOLDS),
    "spell": Group(Sheet, _SPELL),
}


def item_of(kind: Kind) -> Item | None:
    keys = Keys(kind.traits)
    item = _ITEM.read(keys) if kind.role == "treasure" and _is_item(keys) else None
    return item and replace(item, name=kind.name, like=kind.look.get("like", ""))


def spell_of(kind: Kind) -> Spell:
    return _SPELL.read(Keys(kind.traits))


@lru_cache(maxsize=4)
def spellbook(setup: Setup[Sheet]) -> dict[str, Spell]:
    return {kind.name: spell_of(kind) for kind in of_role(setup.kinds, "spell")}
