"""Words for spells and items, taken from the effects that resolve them."""

import re
from collections.abc import Container

from rules.core.phrases import counted, listed
from rules.patrol.die_sizes import Size, difficulty, written
from rules.patrol.magic.catalogue import EFFECTS
from rules.patrol.sheet import BOOSTS, Item, Magic, Spell

_GEAR = {
    "rope": "Climbing across a chasm is Easy, and once one is over the rest cross safely.",
    "food": "A meal for the whole party, for an hour’s rest or a night’s sleep.",
    "bed": "Optional house rule: a night gives back d8 Health with it, and only d6 without.",
    "": "",
}


def magic_text(magic: Magic, power: Size = 0, options: Container[str] | None = None) -> str:
    """What it does, naming the die for its effect if `power` is given."""
    return _effects_text(magic, power) + _house_rules(magic, options)


def _house_rules(magic: Magic, options: Container[str] | None = None) -> str:
    """Those that change its effects and are among `options`. With none given, all of them."""
    rules = filter(None, (EFFECTS[name].house_rule for name in magic.effects))
    said = dict.fromkeys(text for option, text in rules if options is None or option.id in options)
    return f" Optional house rule: {' '.join(said)}" if said else ""


def _effects_text(magic: Magic, power: Size = 0) -> str:
    text = " ".join([*(EFFECTS[name].text for name in magic.effects), magic.text]).strip()
    # A ward's die is rolled later, when it goes off.
    rolled = not magic.effects or any(EFFECTS[n].rolls or n == "ward" for n in magic.effects)
    if not power or not rolled:
        return text
    named, found = re.subn(r"\b(you roll|your roll)\b", rf"\1 on a {written(power)}", text, count=1)
    return named if found else f"{text} Roll a {written(power)} for it."


def spell_text(spell: Spell) -> str:
    text = _effects_text(spell.magic)
    if spell.battle_target != spell.target:
        when = "It is only ever cast to fight, so" if spell.magic.aim == "foe" else "In a fight"
        text += f" {when} it is {difficulty(spell.battle_target)}."
    return text + _house_rules(spell.magic)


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
        text = _effects_text(item.magic, item.power)
        if item.range == "self":
            text = text.replace("One friend", "Its user").replace("one friend", "its user")
            text = text.replace("a friend’s", "its user’s")
        text += " It must touch them." * (item.range == "touch")
        often = f"{uses}." if item.uses else "Use it at will."
        parts += [text, often + _house_rules(item.magic)]
    return " ".join(filter(None, parts)) or "A keepsake."
