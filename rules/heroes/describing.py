"""The text of each piece's summary and card."""

from rules.core.phrases import counted
from rules.dungeon.model.descriptions import CardContent, Gauge, Summary, plain_facts, role_label
from rules.dungeon.model.speech import card_words
from rules.dungeon.model.state import Piece
from rules.dungeon.play.world_view import WorldView
from rules.heroes.fighting import duel, duel_chance
from rules.heroes.sheet import (
    GODHOOD,
    MONSTER_DIE,
    POWERS,
    TRAP_TARGET,
    TYPES,
    Sheet,
    die,
    level,
    running,
)

TRAP_RULE = f"Whoever leads rolls their die. {TRAP_TARGET} or more avoids it; less costs 1 SKILL."
_FRAIL = "One lost roll slays it, and its SKILL never changes."
_ROLLED = f"Roll a d{MONSTER_DIE} for its SKILL when it is met."
TALLIES = {
    "monsters-slain": "Monsters slain",
    "gold-coins": "Gold coins",
    "traps-avoided": "Traps avoided",
    "wounds": "Wounds",
}


def level_written(skill: int) -> str:
    return str(level(skill)).replace("-", "−")


def _group(piece: Piece[Sheet]) -> str:
    return "Power-up" if piece.sheet.power else role_label(piece)


def _facts(piece: Piece[Sheet]) -> list[str]:
    sheet = piece.sheet
    coins = counted(sheet.coins, "gold coin")
    if piece.role == "hero":
        return [
            TYPES.get(sheet.type, ""),
            *[f"This time: a {sheet.acts_as}."] * bool(sheet.acts_as),
        ]
    if piece.role == "monster":
        return [*[_ROLLED] * (not sheet.skill), _FRAIL, *[f"It has {coins}."] * bool(sheet.coins)]
    if piece.role == "bystander":
        return ["Takes no part in a fight."]
    if sheet.power:
        return [POWERS[sheet.power].text, f"It lasts {sheet.seconds} seconds of real time."]
    if sheet.coins:
        return [f"{coins}. Each gives 1 SKILL to the hero who gets it."]
    return [TRAP_RULE] if piece.role == "trap" else plain_facts(piece)


def summary(view: WorldView[Sheet], piece: Piece[Sheet]) -> Summary:
    sheet, facts = piece.sheet, _facts(piece)
    if not sheet.skill:
        return Summary("Dead" if piece.role == "hero" else _group(piece), facts=facts)
    what = f"Level {level_written(sheet.skill)} {sheet.type.capitalize() or piece.role}"
    if piece.role == "bystander":
        what = "Bystander"
    conditions = [f"{power.label} {left} s" for power, left in running(sheet).items()]
    if (pair := duel(view)) and piece.id in (pair[0].id, pair[1].id):
        conditions.append("Duelling")
    if piece.side == "dungeon" and (heroes := [h for h in view.heroes() if not running(h.sheet)]):
        chances = (
            f"{hero.name} {float(duel_chance(hero.sheet.skill, sheet.skill)):.0%}"
            for hero in heroes
        )
        facts.append(f"Chance of slaying it before dying: {', '.join(chances)}.")
    gauges = [Gauge("SKILL", sheet.skill, GODHOOD)]
    return Summary(f"{what} · d{die(sheet.skill)}", gauges, conditions, facts=facts)


def card(piece: Piece[Sheet]) -> CardContent:
    sheet = piece.sheet
    stats = []
    if sheet.skill:
        stats = [
            ("SKILL", str(sheet.skill)),
            ("Die", f"d{die(sheet.skill)}"),
            *[("Level", level_written(sheet.skill))] * (piece.role != "bystander"),
        ]
    elif piece.role == "monster":
        stats = [("SKILL", f"d{MONSTER_DIE}")]
    elif sheet.power:
        stats = [("Seconds", str(sheet.seconds))]
    text = _facts(piece) + card_words(sheet.talk) * (piece.role != "monster")
    if piece.role == "hero":
        text.append("Gain 1 SKILL for each monster and each gold coin. Lose 1 for each wound.")
    subtitle = sheet.type.capitalize() if sheet.type.capitalize() != piece.name else ""
    words = _group(piece), piece.name, subtitle, stats, text
    return CardContent(*words, flavor=piece.flavor, look=piece.look, sort=piece.role)
