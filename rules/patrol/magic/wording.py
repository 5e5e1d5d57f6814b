"""Words for spells and items, taken from the effects that resolve them."""

import re

from rules.core.phrases import counted, listed
from rules.patrol.die_sizes import Size, difficulty, written
from rules.patrol.magic.catalogue import EFFECTS
from rules.patrol.sheet import BOOSTS, Item, Magic, Spell

_GEAR = {
    "rope": "Climbing across a chasm is Easy, and once one is over the rest cross safely.",
    "food": "A meal for the whole party, for an hour’s rest or a night’s sleep.",
    "bed": "Sleep well in a dungeon: a night gives back d8 Health, and not d6.",
    "": "",
}


def magic_text(magic: Magic, power: Size = 0) -> str:
    """What it does, naming the die for its effect if `power` is given."""
    text = " ".join([*(EFFECTS[name].text for name in magic.effects), magic.text]).strip()
    # A ward's die is rolled later, when it goes off.
    rolled = not magic.effects or any(EFFECTS[n].rolls or n == "ward" for n in magic.effects)
    if not power or not rolled:
        return text
    named, found = re.subn(r"\b(you roll|your roll)\b", rf"\1 on a {written(power)}", text, count=1)
    return named if found else f"{text} Roll a {written(power)} for it."


def spell_text(spell: Spell) -> str:
    text, harder = magic_text(spell.magic), difficulty(spell.battle_target)
    if spell.battle_target == spell.target:
        return text
    if spell.magic.aim == "foe":
        return f"{text} It is only ever cast to fight, so it is {harder}."
    return f"{text} In a fight it is {harder}."


def item_label(item: Item) -> str:
    counts = item.uses > 1 or item.used
    return f"{item.name} ({item.uses - item.used} left)" if counts else item.name


def item_text(item: Item) -> str:
    parts = [_GEAR[item.gear]]
    if item.improves:
        parts.append(f"+1 die size to {listed([BOOSTS[what] for what in item.improves])}.")
    if item.defense:
        parts.append(f"+{item.defense} Defense.")
    if item.light:
        parts.append(f"Lights {item.light} squares all round.")
    if item.burns:
        parts.append("A long rest burns it down.")
    if item.magic:
        uses = counted(item.uses, "use") + (" each adventure" if item.recharges else "")
        text = magic_text(item.magic, item.power)
        if item.range == "self":
            text = text.replace("One friend", "Its user").replace("one friend", "its user")
            text = text.replace("a friend’s", "its user’s")
        parts += [text, f"{uses}." if item.uses else "Use it at will."]
    return " ".join(filter(None, parts)) or "A keepsake."
