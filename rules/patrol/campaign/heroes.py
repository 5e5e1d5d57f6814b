"""Making a hero, in the rulebook's five steps. Ready-made heroes pass the same checks."""

from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cache
from typing import Any

from assets import ASSETS
from rules.core.errors import RingsideError, located, quoted, unknown
from rules.core.phrases import listed, signed
from rules.core.storage.files import read_toml, slug
from rules.core.text import plain_name
from rules.core.user_files.fields import MAX_LIST, Group, Names, OneOf
from rules.core.user_files.keys import Keys
from rules.dungeon.model.kinds import Kind, Kinds, of_role
from rules.patrol.content.field_types import Die
from rules.patrol.content.fields import SKILL_LISTS, SKILLS, item_of, spell_of
from rules.patrol.die_sizes import (
    D4,
    D6,
    D8,
    D10,
    D12,
    Size,
    dice,
    difficulty_name,
    shifted,
    written,
)
from rules.patrol.magic.wording import item_text, spell_text
from rules.patrol.sheet import TALENTS, Item, Sheet, Skill, Sort

TALENT_DICE, SKILL_DICE, STARTING_COINS = (D12, D8, D4), (D10, D6), 15
STEPS = (
    ("Name", "Pick a name."),
    ("Looks", "Decide what your hero looks like."),
    ("Talents", "Share a d12, a d8 and a d4 among Warrior, Rogue and Mage."),
    ("Skills", "Give a d10 to one weapon, armor or spell, and a d6 to another."),
    ("Stuff", f"Write down what you carry. You have {STARTING_COINS} coins for the shop."),
)
TALENT_TEXTS = {
    "Warrior": "Fighting up close, and forcing locks.",
    "Rogue": "Shooting, sneaking, searching, climbing, locks and traps.",
    "Mage": "Casting spells.",
}
# In die sizes: Warrior, Rogue, Mage.
RACES = {"human": (0, 0, 0), "dwarf": (1, 0, -1), "elf": (-1, 0, 1), "halfling": (-1, 1, 0)}
ARMS: dict[Sort, tuple[str, ...]] = {
    "weapon": ("sword", "axe", "club", "spear", "dagger"),
    "missile": ("bow", "sling"),
    "armor": ("quilted cloth", "leather", "chain mail", "plate mail", "shield"),
}
_THINGS = ASSETS / "things" / "patrol"
_ARM_TEXTS = {
    "weapon": "Hit with your Warrior die, then roll this for the Hurts.",
    "missile": "Shoot from afar with your Rogue die, then roll this for the Hurts.",
    "armor": "When you are hit, roll this and take it off the Hurts.",
}


@dataclass(frozen=True)
class HeroDraft:
    """A hero in the making. Talents are as chosen, before race changes them."""

    name: str = ""
    look: dict[str, str] = field(default_factory=dict)
    race: str = "human"
    talents: tuple[Size, Size, Size] = TALENT_DICE  # Warrior, Rogue, Mage
    skills: tuple[Skill, ...] = ()
    stuff: tuple[Item, ...] = ()
    flavor: str = ""

    @property
    def final_talents(self) -> tuple[Size, ...]:
        return tuple(map(shifted, self.talents, RACES[self.race]))

    @property
    def coins(self) -> int:
        """What is left of the starting coins."""
        return STARTING_COINS - sum(item.price for item in self.stuff)


@dataclass(frozen=True)
class SkillChoice:
    sort: Sort
    name: str
    group: str  # "Weapons", "Armor", "Easy spells"
    text: str
    target: int = 0  # of a spell

    def at(self, size: Size) -> Skill:
        return Skill(self.sort, self.name, size)


def race_text(race: str) -> str:
    changes = zip(TALENTS, RACES[race], strict=True)
    said = [f"{talent} {signed(by, 'die size')}" for talent, by in changes if by]
    return f"{', '.join(said)}." if said else "Your talents stay as you chose them."


def skill_choices(kinds: Kinds) -> list[SkillChoice]:
    """Weapons, armor, then spells from the easiest. A spell's reverse comes with it."""
    choices = [
        SkillChoice(sort, name, "Armor" if sort == "armor" else "Weapons", _ARM_TEXTS[sort])
        for sort, names in ARMS.items()
        for name in names
    ]
    book = {kind.name: spell_of(kind) for kind in of_role(kinds, "spell")}
    for name, spell in sorted(book.items(), key=lambda entry: (entry[1].target, entry[0])):
        if not spell.reverses:
            also = [other for other, each in book.items() if each.reverses == name]
            text = spell_text(spell) + (f" It also casts {listed(also)}." if also else "")
            group = f"{difficulty_name(spell.target)} spells"
            choices.append(SkillChoice("spell", name, group, text, spell.target))
    return choices


def goods(kinds: Kinds) -> list[Item]:
    """All that a shop sells, cheapest first."""
    items = (item_of(kind) for kind in kinds.values())
    return sorted((i for i in items if i and i.price), key=lambda item: (item.price, item.name))


def stuff_choices(kinds: Kinds) -> list[tuple[Item, str]]:
    """What a new hero could afford, and what each does. Only shipped goods, so that a hero's file
    depends on no other."""
    items = filter(None, (_shipped_item(item.name) for item in goods(kinds)))
    return [(item, item_text(item)) for item in items if 0 < item.price <= STARTING_COINS]


def objection(draft: HeroDraft, kinds: Kinds | None = None) -> str:
    """Why this is not yet a legal hero; empty if it is. Spells are looked up in `kinds`."""
    try:
        plain_name(draft.name)
    except RingsideError as error:
        return f"{error.cause.capitalize()}." if draft.name.strip() else "A hero needs a name."
    if draft.race not in RACES:
        return f"A hero is a {listed(list(RACES), 'or')}, not {quoted(draft.race)}."
    if sorted(draft.talents) != sorted(TALENT_DICE):
        return "One talent gets the d12, one the d8, and one the d4."
    if sorted(s.size for s in draft.skills) != sorted(SKILL_DICE):
        return "A hero starts with two skills: one d10 and one d6."
    if len({skill.id.casefold() for skill in draft.skills}) < len(draft.skills):
        return "The two skills must be different."
    if kinds is not None:
        spells = [choice.name for choice in skill_choices(kinds) if choice.sort == "spell"]
        for skill in draft.skills:
            if skill.sort == "spell" and skill.name not in spells:
                return f"That is an {unknown('spell', skill.name, spells)}"
    return stuff_objection(draft)


def stuff_objection(draft: HeroDraft) -> str:
    if free := [each.name for each in draft.stuff if not each.price and each != Item(each.name)]:
        return f"No shop sells {free[0]}."
    if len(draft.stuff) > MAX_LIST:
        return f"A new hero carries at most {MAX_LIST} things."
    if draft.coins < 0:
        return f"That costs {STARTING_COINS - draft.coins} coins, and a hero has {STARTING_COINS}."
    return ""


def advice(draft: HeroDraft, kinds: Kinds) -> list[str]:
    """Choices that are legal, but that a new player may regret."""
    warrior, rogue, mage = draft.final_talents
    targets = {choice.name: choice.target for choice in skill_choices(kinds)}
    notes = []
    for skill in draft.skills:
        if skill.sort == "spell" and dice(mage)[0] < targets.get(skill.name, 0):
            needs = f"{skill.name} needs a roll of {targets[skill.name]}"
            notes.append(f"{needs}, which a {written(mage)} Mage cannot make.")
        elif {"weapon": warrior, "missile": rogue}.get(skill.sort) == D4:
            talent = "Warrior" if skill.sort == "weapon" else "Rogue"
            notes.append(f"A d4 {talent} will often miss with the {skill.name}.")
    return notes


def starting_sheet(draft: HeroDraft) -> Sheet:
    warrior, rogue, mage = draft.final_talents
    skills = tuple(sorted(draft.skills, key=lambda skill: -skill.size))
    return Sheet(
        warrior, rogue, mage, skills=skills, coins=draft.coins, race=draft.race, items=draft.stuff
    )


def draft_of(kind: Kind) -> HeroDraft:
    """A ready-made hero, as a start for one's own."""
    draft = _DRAFT.read(Keys(kind.traits))
    return replace(draft, name=kind.name, look=kind.look, flavor=kind.flavor)


def kind_of(draft: HeroDraft) -> Kind:
    """The hero as a file would hold it."""
    traits: dict[str, object] = {"race": draft.race}
    traits |= {t.lower(): written(size) for t, size in zip(TALENTS, draft.talents, strict=True)}
    traits |= {each.key: each.write(draft.skills) or [] for each in SKILL_LISTS}
    traits["stuff"] = [item.name for item in draft.stuff]
    return Kind(draft.name, "hero", draft.flavor, draft.look, traits=traits)


def _draft(
    warrior: Size, rogue: Size, mage: Size, stuff: tuple[str, ...], **rest: Any
) -> HeroDraft:
    with located("stuff"):
        items = tuple(map(stuff_named, stuff))
    return HeroDraft("Hero", talents=(warrior, rogue, mage), stuff=items, **rest)


def _legal_sheet(draft: HeroDraft) -> Sheet:
    if reason := objection(draft):
        raise RingsideError(reason)
    return starting_sheet(draft)


_DRAFT = Group(
    _draft,
    *(Die(talent.lower(), required=True) for talent in TALENTS),
    OneOf("race", choices=RACES, default="human"),
    SKILLS,
    Names("stuff"),
    into="draft",
)
HERO = Group(_legal_sheet, _DRAFT)


def stuff_named(name: str) -> Item:
    """The shop's item of this name, or else a keepsake, which is free and has no rule."""
    if item := _shipped_item(name):
        return item
    stems = [path.stem for path in _THINGS.glob("*.toml")]
    # A slip of the pen must not turn a hero's rations into a keepsake.
    for stem in get_close_matches(slug(name), stems, cutoff=0.8):
        if (meant := _shipped_item(stem)) and 0 < meant.price <= STARTING_COINS:
            raise RingsideError(f'the shop has no {quoted(name)}; did you mean "{meant.name}"?')
    return Item(name)


@cache
def _shipped_item(name: str) -> Item | None:
    """Read straight from its file, as the library is itself still reading heroes."""
    path = _THINGS / f"{slug(name)}.toml"
    data = read_toml(path) if path.is_file() else {}
    kind = Kind(
        data.get("name", ""), data.get("kind", "monster"), look=data.get("look", {}), traits=data
    )
    return item_of(kind)
