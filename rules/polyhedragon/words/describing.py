"""What the screen and the cards say of a piece."""

from collections.abc import Iterable

from rules.core.options import fills_gap
from rules.core.phrases import counted, listed
from rules.dungeon.model.descriptions import CardContent, Gauge, Summary, plain_facts, role_label
from rules.dungeon.model.speech import card_words
from rules.dungeon.play.world_view import WorldView
from rules.polyhedragon.basics import behaviours, conditions
from rules.polyhedragon.basics.behaviours import (
    STUBBORN_LOSS,
    Ploy,
    Prey,
    Weakness,
    as_written,
    behaviours_of,
    has,
    weakness_to,
)
from rules.polyhedragon.basics.items import LUNCH, TORCH, WORN_BONUSES
from rules.polyhedragon.basics.loot import LOOT_ROLL
from rules.polyhedragon.basics.meeting import full_suspicion, guise_of, hp_is_secret, scariness
from rules.polyhedragon.basics.traps import NEVER, TRAPS, WAYS
from rules.polyhedragon.basics.tricks import DELAY, FINAL, SUNBURN, boldness
from rules.polyhedragon.magic.spells import MAGIC_O_METER
from rules.polyhedragon.magic.tools import EFFECTS, item_text
from rules.polyhedragon.options import FRENZY_LIMIT
from rules.polyhedragon.sheet import (
    BARBARIAN,
    CLASSES,
    DUNGEON_DIE,
    FIGHTER,
    PROTECTION_POINTS,
    Item,
    Piece,
    Sheet,
    is_a,
)

CLASS_ABILITIES = {
    "Fighter": (
        "Your attacks do d4 damage.",
        f"You have {PROTECTION_POINTS} Protection Points an adventure. When you or a friend next "
        "to you is hurt, spend points, or your next action, to block a d4 for each.",
    ),
    "Thief": (
        "Roll twice on the Tool Table before each adventure. Tools that you do not use are yours "
        "to keep.",
    ),
    "Cleric": (
        "Heal: roll a d8, lose half of it in HP (rounded down), then share out the whole roll "
        "among those you can see.",
        "Healing hurts the undead.",
    ),
    "Wizard": (
        "Name a spell and a target, and roll a d10. Roll its number or more and it works. "
        "Otherwise the spell that you rolled hits the same target.",
    ),
    "Barbarian": (
        "Frenzy at any moment: deal exactly d12 damage, first to foes, then to "
        "friends, then to yourself.",
        "Weapons and traps do you half damage, rounded down.",
    ),
}
PLOY_WORDS: dict[Ploy, str] = {
    "talk": "talk", "snatch": "snatch", "hook": "hook", "crown": "crown", "bribe": "bribe",
    "food": "lunch", "stake": "torch as a stake", "fire": "fire", "light": "thrown light",
    "sunlight": "Bright Light", "noise": "Lightning", "mirror": "mirror", "toy": "mouse",
    "beads": "ball bearings", "disguise": "disguise", "grease": "grease", "glue": "glue",
}  # fmt: skip
_PREY_WORDS: dict[Prey, str] = {
    "leader": "the party’s leader",
    "strongest": "the hero with most HP left",
    "light": "a Shining hero, then the first with a lit torch or candle. The light stays lit",
    "richest": "whoever carries most",
    "grudge": "whoever hurt it last",
    "casters": "the Cleric, then the Wizard",
    "even": "whoever has an even number of HP",
}
MOST_FIGURES = 5
TALLIES = {
    "monsters-beaten": "Monsters beaten",
    "monsters-outwitted": "Monsters outwitted",
    "damage-done": "Damage done",
    "damage-blocked": "Damage blocked",
    "hp-healed": "HP healed",
    "times-down": "Times down",
    "misfires": "Misfires",
    "traps-foiled": "Traps foiled",
    "treasures": "Treasures",
}


def item_facts(item: Item, sharp: bool = True) -> list[str]:
    """`sharp` is whether tools hit harder. The knife's own text speaks of its edge."""
    worn = (name for name in item.worn if name != "sharp" or item.magic)
    facts = [WORN_BONUSES[name].format(item.amount) for name in worn if name in WORN_BONUSES]
    return [*facts, item_text(item, sharp)] if item.use else facts


def hints(piece: Piece) -> list[str]:
    if piece.sheet.hint:
        return [piece.sheet.hint]
    if piece.sheet.trap:
        return [TRAPS[piece.sheet.trap].hint]
    return [each.hint for each in behaviours_of(piece) if each.hint][:2]


def summary(view: WorldView[Sheet], piece: Piece) -> Summary:
    sheet = piece.sheet
    states = conditions.conditions_of(piece)
    marks = [each.label for each in states]
    notes = [f"{each.label}: {each.text}" for each in states]
    like = (
        "toad" if conditions.TOAD in states else "villager" if conditions.PERSON in states else ""
    )
    if sheet.stoned_by is not None:
        marks, like = [*marks, conditions.STONE.label], "statue"
        notes.append(f"{conditions.STONE.label}: {conditions.STONE.text}")
    items = [_label(piece, item) for item in sheet.kit]
    gauges = [Gauge("HP", sheet.hp, sheet.most)] if sheet.most else []
    if piece.role == "hero":
        hero_class = CLASSES[sheet.calling]
        if is_a(piece, FIGHTER):
            gauges.append(Gauge("Protection", sheet.points, max(sheet.points, PROTECTION_POINTS)))
        marks += [conditions.DOWN.label] * (sheet.most > 0 == sheet.hp)
        marks += [conditions.OWING.label] * sheet.owes
        notes += [f"{i.name}: {' '.join(item_facts(i))}" for i in sheet.kit if i.worn and i.magic]
        facts = [*notes, *CLASS_ABILITIES[hero_class.name]]
        facts += [FRENZY_LIMIT.text] * (is_a(piece, BARBARIAN) and view.option(FRENZY_LIMIT.id))
        subtitle = f"{hero_class.name} (d{hero_class.die})"
        return Summary(subtitle, gauges, marks, items, facts, like)
    if piece.role != "monster":
        subtitle = "Trap" if sheet.trap else role_label(piece)
        return Summary(subtitle, (), marks, (), [*notes, *_thing_facts(piece)])
    swarm = has(piece, behaviours.SWARM)
    if sheet.wits:
        gauges = [Gauge("Suspicion", sheet.wits, max(sheet.wits, full_suspicion(view)))]
    elif swarm and sheet.most:
        gauges = [Gauge("How many", sheet.hp, sheet.most)]
    marks += [conditions.READY.label] * (sheet.ready and piece.side == "dungeon")
    clues = [f"Hint: {hint}" for hint in hints(piece) if piece.side == "dungeon"]
    facts = [*clues, *notes, *(each.text for each in behaviours_of(piece))]
    bold = boldness(piece)
    if piece.side == "dungeon" and bold and any(b.weaknesses for b in behaviours_of(piece)):
        facts.append(f"Bold: tricks that need a roll are {bold} harder until it is hurt.")
    crowd = sheet.hp if swarm else 1 + (sheet.hp + 3) // 8 if sheet.plural else 1
    figures = max(1, min(MOST_FIGURES, crowd))
    if hp_is_secret(view, piece) and not sheet.wits:
        return Summary(_mood(piece, sheet.hp), (), marks, items, facts, like, figures, gauges)
    return Summary(_mood(piece, sheet.most), gauges, marks, items, facts, like, figures)


def _label(piece: Piece, item: Item) -> str:
    if item == TORCH and piece.sheet.doused:
        return "Torch (out)"
    return f"{item.name} ×{item.uses}" if item.uses > 1 else item.name


def _mood(monster: Piece, hp: int) -> str:
    if monster.side != "dungeon":
        return "On your side" if monster.side == "party" else "Not interested in a fight"
    if has(monster, behaviours.UNBEATABLE):
        return "Cannot be beaten"
    return scariness(hp).capitalize() if monster.sheet.most else "HP not yet rolled"


def _thing_facts(thing: Piece) -> list[str]:
    sheet = thing.sheet
    if sheet.unmasked_as:
        return [behaviours.LURKING.hint]
    if sheet.trap:
        return [f"Hint: {hints(thing)[0]}", TRAPS[sheet.trap].text] * (thing.role == "trap")
    if sheet.decides:
        return ["It is rolled when the party looks in."]
    if sheet.item is None:
        return plain_facts(thing)
    uses = [f"{counted(sheet.item.uses, 'use')}."] * bool(sheet.item.use)
    effect = EFFECTS.get(sheet.item.use)
    spell = (
        [f"It works as {effect.label}, with no roll."] if effect and effect in MAGIC_O_METER else []
    )
    return [*item_facts(sheet.item), *spell, *uses]


def _tricks(monster: Piece) -> list[str]:
    """What works on it, and what the Dungeon's die must show."""
    weaknesses = filter(None, (weakness_to(monster, ploy) for ploy in PLOY_WORDS))
    tricks = [PLOY_WORDS[w.ploy] + f" {w.needs}+" * (w.needs > 1) for w in weaknesses]
    return [f"Tricks: {', '.join(tricks)}."] * bool(tricks)


def card(piece: Piece) -> CardContent:
    sheet, table = piece.sheet, list[tuple[str, str]]()
    subtitle, life = f"Decider {sheet.face}" if sheet.face else "", "HP"
    stats: list[tuple[str, str]] = []
    if piece.role == "hero":
        hero_class = CLASSES[sheet.calling]
        subtitle, text = hero_class.name, list(CLASS_ABILITIES[hero_class.name])
        text += [FRENZY_LIMIT.marked] * is_a(piece, BARBARIAN)
        kept = [_label(piece, item) for item in sheet.kit if item not in (TORCH, LUNCH)]
        text += [f"Carries: {listed(kept)}."] * bool(kept)
        hp = str(sheet.most or sheet.hp or hero_class.hp)
        stats = [("Die", f"d{hero_class.die}"), (life, hp)]
    elif piece.role == "monster":
        hp = str(sheet.hp or f"d{DUNGEON_DIE}") + f" +{sheet.per_hero}/hero" * bool(sheet.per_hero)
        label = "How many" if has(piece, behaviours.SWARM) else life
        stats = [(label, "None" if has(piece, behaviours.UNBEATABLE) else hp)]
        quirks = [each.text for each in behaviours_of(piece) if each in behaviours.QUIRKY]
        nature = [each for each in behaviours_of(piece) if each not in behaviours.QUIRKY]
        written = " ".join(filter(None, map(as_written, nature)))
        ours = [each.text.removeprefix(as_written(each)).strip() for each in nature]
        ours += ["Lies in wait, and goes before the heroes."] * sheet.ready
        house = " ".join(filter(None, [*ours, *_tricks(piece)]))
        text = [written] * bool(written) + [fills_gap(house)] * bool(house)
        text = text or ["It simply attacks."]
        text += [f"Optional quirk: {' '.join(quirks)}"] * bool(quirks)
        text += [] if _tricks(piece) else [f"Hint: {hint}" for hint in hints(piece)[:1]]
    elif sheet.trap:
        trap = TRAPS[sheet.trap]
        text = [trap.text, "Blunder in, and you lose your own die in HP."]
        odds = ("Never" if n == NEVER else f"{n}+" if n > 1 else "Always" for n in trap.needs)
        ways = zip((way.label for way in WAYS), odds, strict=True)
        table = [("Way past (house rule)", "d20"), *ways]
    else:
        text = _thing_facts(piece) + card_words(sheet.talk)
    words = role_label(piece), piece.name, subtitle, stats, text, table, piece.flavor
    return CardContent(*words, piece.look, sort=piece.role, life=life, kept=bool(sheet.item))


def trick_results(weaknesses: Iterable[Weakness], boss: bool = False) -> str:
    """What comes of each of these tricks, a sentence for each result."""
    ploys: dict[str, list[str]] = {}
    for weakness in weaknesses:
        if weakness.ploy in PLOY_WORDS:
            ploys.setdefault(_result_text(weakness, boss), []).append(PLOY_WORDS[weakness.ploy])
    ways = (f"{listed(each, 'or')}: {result}." for result, each in ploys.items())
    return " ".join(way[0].upper() + way[1:] for way in ways)


def _result_text(weakness: Weakness, boss: bool) -> str:
    if boss and weakness.result in FINAL:
        return f"{STUBBORN_LOSS} damage and a lost turn"
    talk = weakness.ploy == "talk"
    lost = f"loses {counted(1 if talk or boss else DELAY, 'turn')}"
    return {
        "flee": "runs away",
        "destroy": "destroyed",
        "join": "joins you",
        "obey": "obeys you",
        "ignore": "lets you be",
        "fool": f"{1 if talk else 2} less Suspicion",
        "scorch": f"{SUNBURN} damage and a lost turn",
    }.get(weakness.result, lost)


def asides(piece: Piece) -> list[str]:
    sheet = piece.sheet
    if sheet.trap:
        foils = listed([PLOY_WORDS.get(ploy, ploy) for ploy in TRAPS[sheet.trap].foiled], "or")
        return [f"Hint: {hints(piece)[0]}", f"Made safe by: {foils}."]
    if piece.role != "monster":
        return []
    weaknesses = [*filter(None, (weakness_to(piece, ploy) for ploy in PLOY_WORDS))]
    # Only the first prey counts, and a behaviour's own text may name it already.
    hunter = next((each for each in behaviours_of(piece) if each.prey), None)
    prey = _PREY_WORDS.get(hunter.prey, "") if hunter and hunter.prey else ""
    lurks = has(piece, behaviours.LURKING)
    boss, unbeatable = has(piece, behaviours.STUBBORN), has(piece, behaviours.UNBEATABLE)
    results, plainly = trick_results(weaknesses, boss), trick_results(weaknesses)
    immune = "any other attack, spell or item, even a wish."
    finishers = (
        f"a charm or a disguise only does {STUBBORN_LOSS} damage and costs it a turn. Sudden Death "
        "and a Magic Wish work in full."
    )
    heals = has(piece, behaviours.VAMPIRE) or has(piece, behaviours.REGENERATING)
    sure = has(piece, behaviours.HOARDING) or (sheet.loot and unbeatable)
    loot = "it has a Magic treasure." if sure else LOOT_ROLL * sheet.loot
    said = [
        ("Set out", f"a {guise_of(piece)[0]}, until it is stepped on or attacked." * lurks),
        ("Goes for", prey and f"{prey}."),
        ("Heals", "never past its full HP." * heals),
        ("Hint", " ".join(hints(piece)) * bool(weaknesses)),
        ("If a trick works", results),
        ("With no quirks", plainly * (plainly != results)),
        ("Immune to", immune) if unbeatable else ("As a boss", finishers * boss),
        ("Loot", loot and f"when it is overcome, {loot}"),
    ]
    return [f"{lead}: {words}" for lead, words in said if words]
