"""What is said of each piece: beside the map, and on its card."""

from collections import Counter

from rules.core.phrases import counted, listed, signed
from rules.dungeon.model.adventure import MAX_HEROES
from rules.dungeon.model.descriptions import CardContent, Gauge, Summary, plain_facts, role_label
from rules.dungeon.model.speech import card_words
from rules.dungeon.play.ruleset import SheetNumber
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import rolls
from rules.patrol.basics.hurts import DYING_ROUNDS, POISON_TURNS
from rules.patrol.content.field_types import MAX_DEFENSE
from rules.patrol.die_sizes import LARGEST, difficulty, difficulty_name, written
from rules.patrol.magic.catalogue import EFFECTS
from rules.patrol.magic.wording import item_label, item_text, spell_text
from rules.patrol.sheet import (
    MAX_COINS,
    MAX_HEALTH,
    POWERS,
    SPEED,
    TACTICS,
    TALENTS,
    Mark,
    Piece,
    Sheet,
    Spell,
    Trap,
)

TALLIES = {
    "monsters-beaten": "Monsters beaten",
    "hurts-dealt": "Hurts dealt",
    "spells-cast": "Spells cast",
    "friends-helped": "Friends helped",
    "friends-made": "Friends made",
    "chats": "Chats",
    "things-looked-at": "Things looked at",
    "riddles-solved": "Riddles solved",
    "coins-found": "Coins found",
    "locks-opened": "Locks opened",
    "traps-disarmed": "Traps disarmed",
    "chasms-crossed": "Chasms crossed",
    "sneaks": "Sneaks",
    "retreats": "Retreats",
}

# What each word of `_conditions` means. A spell that lasts goes by its own name.
CONDITIONS = {
    "Dying": f"At no Health. Dead in {DYING_ROUNDS} rounds, unless helped or healed.",
    "Unconscious": "Cannot act until healed, or until the fight is over.",
    "Poisoned": f"1 Hurt a turn for {POISON_TURNS} turns, past any armor. A rest cures it.",
    "Dazed": "Loses its next turn.",
    "Asleep": "Easy to sneak past. If it is woken, it loses its first turn.",
    "Unaware": "The party has sneaked past. Taking treasure near it needs another roll.",
    "Furious": "A boss at half Health: +1 die size to hit.",
    "Locked": "It must be picked, forced or opened by a spell.",
}


def _race_and_talent(hero: Piece) -> str:
    sheet = hero.sheet
    return f"{sheet.race} {max(TALENTS, key=sheet.talent)}".strip().title()


def _carried(sheet: Sheet) -> list[str]:
    counts = Counter(map(item_label, sheet.items))
    items = [label if count == 1 else f"{label} × {count}" for label, count in counts.items()]
    return ([counted(sheet.coins, "coin")] if sheet.coins else []) + items


def _skills(piece: Piece) -> list[str]:
    """One sentence of its skills, with items and spells counted in; none if it has no skills."""
    skills = [
        f"{skill.label} {skill.flat or written(rolls.skill_size(piece, skill))}"
        + {"armor": " (armor)", "missile": " (shot)"}.get(skill.sort, "")
        for skill in piece.sheet.skills
    ]
    return [f"{', '.join(skills)}."] if skills else []


def _talents(piece: Piece) -> list[tuple[str, str]]:
    """Each talent and its die. A monster shows only those that it uses."""
    sheet = piece.sheet
    used = (True, sheet.skills_of("missile"), sheet.skills_of("spell"))
    shown = [t for t, use in zip(TALENTS, used, strict=True) if use or piece.role == "hero"]
    return [(talent, written(rolls.talent_size(piece, talent))) for talent in shown]


def _monster_facts(sheet: Sheet) -> list[str]:
    facts = [TACTICS[sheet.tactics], *(POWERS[power] for power in sheet.powers)]
    return facts + ([f"Moves {counted(sheet.speed, 'square')}."] if sheet.speed != SPEED else [])


def _condition(sheet: Sheet, mark: Mark) -> str:
    if mark.effect in ("luck", "unlucky"):
        return signed(mark.amount, "luck")
    if mark.effect == "shield":
        return f"Shield {mark.amount}"
    name = {"dazzle": "Dazed", "shelter": "Wall"}.get(mark.effect, mark.effect.capitalize())
    trait = next((skill.label for skill in sheet.skills if skill.id == mark.word), mark.word)
    what = f" {trait}" if mark.effect in ("bless", "curse") else ""
    return f"{name}{what}: {counted(mark.turns, 'turn')}" if mark.turns else name


def _conditions(sheet: Sheet) -> list[str]:
    flags = {
        f"Dying: {counted(sheet.dying, 'round')}": sheet.dying,
        "Unconscious": sheet.down and not sheet.dying,
        "Poisoned": sheet.poison,
        "Asleep": sheet.asleep,
        "Unaware": sheet.unaware and not sheet.asleep,
        "Furious": sheet.boss and sheet.battered,
        "Locked": sheet.locked,
    }
    marks = [_condition(sheet, mark) for mark in sheet.marks if mark.effect != "lock"]
    return [word for word, so in flags.items() if so] + marks


def _trap_facts(trap: Trap) -> list[str]:
    harms = [f"deals {written(trap.hurts)} Hurts"] if trap.hurts else []
    harms += (["poisons"] if trap.poison else []) + (["brings a monster"] if trap.alarm else [])
    return [
        f"Once, it {listed(harms)}.",
        f"Rogue rolls: {difficulty(trap.dodge)} to dodge, {difficulty(trap.disarm)} to disarm.",
    ]


def summary(view: WorldView[Sheet], piece: Piece) -> Summary:
    sheet = piece.sheet
    if piece.role not in ("hero", "monster"):
        facts = _trap_facts(sheet.trap) if sheet.trap else plain_facts(piece)
        facts += [item_text(sheet.item)] if sheet.item else []
        subtitle = {"bystander": "Friend"}.get(piece.role, role_label(piece))
        return Summary(subtitle, conditions=_conditions(sheet), facts=facts)
    talents = ", ".join(f"{talent} {die}" for talent, die in _talents(piece))
    facts = [f"{talents}. Defense {rolls.defense(view, piece)}.", *_skills(piece)]
    items = []
    if piece.role == "hero":
        subtitle, items = _race_and_talent(piece), _carried(sheet)
        if sheet.healed:
            facts.append(
                f"Healing is {counted(sheet.healed, 'die size')} weaker until a night’s sleep."
            )
    else:
        subtitle = {"party": "Ally", "neutral": "Friendly"}.get(piece.side) or (
            piece.kind if piece.kind != piece.name else "Boss" if sheet.boss else "Monster"
        )
        facts += _monster_facts(sheet) if piece.side == "dungeon" else []
    disguise = sheet.mark("change")
    gauges = [Gauge("Health", sheet.health, sheet.most_health)]
    return Summary(
        subtitle, gauges, _conditions(sheet), items, facts, disguise.word if disguise else ""
    )


def spell_card(spell: Spell) -> tuple[str, list[tuple[str, str]], list[str]]:
    subtitle = f"{difficulty_name(spell.target)} spell"
    subtitle += f", the reverse of {spell.reverses}" if spell.reverses else ""
    text = [spell_text(spell)]
    if any(EFFECTS[name].sustained for name in spell.magic.effects):
        text.append("While it lasts, it ties up a Mage die.")
    text += ["Anyone may try it once, as a d4 spell."] if not spell.must_learn else []
    target = spell.battle_target if spell.magic.aim == "foe" else spell.target
    return subtitle, [("Mage roll", f"{target}+")], text


def _health_by_party(sheet: Sheet) -> list[str]:
    """Its Health against one hero, against two, and so on."""
    grown = (sheet.most_health + sheet.extra_health * more for more in range(MAX_HEROES))
    return [str(min(MAX_HEALTH, health)) for health in grown]


def card(piece: Piece) -> CardContent:
    sheet = piece.sheet
    group, subtitle, text = role_label(piece), "", plain_facts(piece)
    stats: list[tuple[str, str]] = []
    life = "Health"
    if piece.role in ("hero", "monster"):
        stats = _talents(piece)
        least, *_, most = healths = _health_by_party(sheet)
        health = f"{least}–{most}" if most != least else least
        stats += [("Defense", str(sheet.full_defense)), (life, health)]
        text = [f"Health for 1 to {MAX_HEROES} heroes: {listed(healths, 'or')}."] * (most != least)
        text += _skills(piece)
    if piece.role == "hero":
        subtitle = _race_and_talent(piece)
        text.append(f"Carries {listed(_carried(sheet)) or 'nothing'}.")
    elif piece.side == "party":
        subtitle = "Ally"
        text.append("It fights for whoever conjured it, and goes after the heroes.")
    elif piece.role == "monster":
        subtitle = "Boss" if sheet.boss else sheet.tactics.capitalize()
        text.append(" ".join(_monster_facts(sheet)))
    elif sheet.spell:
        subtitle, stats, text = spell_card(sheet.spell)
    elif sheet.trap:
        text = _trap_facts(sheet.trap)
    elif sheet.item:
        group, text = "Item", [item_text(sheet.item)]
        stats = [("Price", str(sheet.item.price))] if sheet.item.price else []
    elif sheet.talk:
        group = "Person" if piece.role == "bystander" else "Scenery"
        text = card_words(sheet.talk)
        text += (
            [f"Everyone regains {written(sheet.talk.heals)} Health."] if sheet.talk.heals else []
        )
    if piece.role != "hero" and (sheet.coins or sheet.holds):
        treasure = ([counted(sheet.coins, "coin")] if sheet.coins else []) + list(sheet.holds)
        text.append(f"Treasure: {listed(treasure)}.")
    words = group, piece.name, subtitle, stats, text, (), piece.flavor
    return CardContent(*words, piece.look, sort=piece.role, life=life, kept=bool(sheet.item))


def numbers(piece: Piece) -> list[SheetNumber]:
    coins = SheetNumber("Coins", "coins", 0, MAX_COINS)
    if piece.role not in ("hero", "monster"):
        return [coins] if piece.role in ("treasure", "bystander") else []
    return [
        SheetNumber("Health", "health", 0, MAX_HEALTH),
        SheetNumber("Full Health", "most_health", 1, MAX_HEALTH),
        SheetNumber("Defense", "defense", 0, MAX_DEFENSE),
        coins,
        *(SheetNumber(talent, talent.lower(), 1, LARGEST, written) for talent in TALENTS),
    ]


def asides(piece: Piece) -> list[str]:
    sheet = piece.sheet
    lines = [f"It is asleep. {CONDITIONS['Asleep']}"] * sheet.asleep
    lines += ["Ambush: it hides until the party walks in."] * sheet.ambush
    return lines + [f"Locked: {CONDITIONS['Locked']}"] * sheet.locked
