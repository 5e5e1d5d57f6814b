"""Monster Patrol's Starter and Advanced character sheets."""

from collections import Counter
from math import ceil

from assets.dice_shapes import BADGES
from assets.theme import HEART, INK, WHITE, mix
from cards.drawing import icons
from cards.drawing.pen import Box, Pen
from cards.drawing.text import Style
from cards.sheets.form import (
    NOTE,
    RULE,
    HeroSheets,
    across,
    down,
    figure,
    listing,
    panel,
    reminders,
    ruled,
    write,
)
from rules.dungeon.kind_files import library
from rules.patrol.campaign import town
from rules.patrol.campaign.heroes import (
    SKILL_DICE,
    STARTING_COINS,
    TALENT_DICE,
    TALENT_TEXTS,
    skill_choices,
)
from rules.patrol.die_sizes import D4, D12, DIFFICULTIES, SIDES, Size, written
from rules.patrol.magic.wording import item_label, item_text
from rules.patrol.ruleset import RULES
from rules.patrol.sheet import HERO_DEFENSE, HERO_HEALTH, TALENTS, Piece, Sort
from rules.patrol.words.guide import guide

_HEARTS_DRAWN = 45


def _starter(pen: Pen, page: Box, hero: Piece | None) -> None:
    top, talents, skills, health, foot = down(page, 20, 16, 17, 11, 27)
    _who(pen, top, hero)
    _talents(pen, talents, hero)
    dice = " and a ".join(map(written, SKILL_DICE))
    room = panel(pen, skills, "Skills", f"Weapons, armor or spells. Start with a {dice}.")
    listing(pen, room, {"Skill": 3, "Die": 1.5, "What it does": 9}, _skills(hero), 24)
    _health(pen, health, hero)
    stuff, rules = across(foot, 1, 1)
    names, room = [row[:1] for row in _items(hero)], panel(pen, stuff, "Stuff")
    for number, column in enumerate(across(room, 1, 1)):
        ruled(pen, column, {"": 1}, names[number::2])
    lines = [*_topics("talent-rolls"), _targets(), *_topics("fighting")]
    reminders(pen, panel(pen, rules, "Remember"), lines)


def _advanced(pen: Pen, page: Box, hero: Piece | None) -> None:
    top, talents, health, skills, stuff, foot = down(page, 13, 13, 9, 25, 21, 15)
    _who(pen, top, hero)
    _talents(pen, talents, hero)
    _health(pen, health, hero)
    arms, spells = across(skills, 2, 5)
    rows = [row[:2] for row in _skills(hero, "weapon", "missile", "armor")]
    ruled(pen, panel(pen, arms, "Weapons and armor"), {"Skill": 3, "Die": 2}, rows, 19)
    columns = {"Spell": 3.0, "Die": 1.5, "What it does": 11}
    listing(pen, panel(pen, spells, "Spells"), columns, _skills(hero, "spell"), 24)
    listing(pen, panel(pen, stuff, "Stuff and treasure"), {"": 1, " ": 3}, _items(hero), 20)
    healing, training = across(foot, 1, 1)
    lines = _topics("healing", "falling-and-helping")[:3]
    reminders(pen, panel(pen, healing, "Healing and falling"), lines)
    prices = [
        f"{town.HEALTH_PRICE} coins: +1 Health.",
        f"{town.DIE_SIZE_PRICE} coins: +1 die size, doubled for each d12 that it has.",
        f"{town.NEW_SKILL_PRICE} coins: a new {written(D4)} skill.",
    ]
    reminders(pen, panel(pen, training, "Training and targets"), [*prices, _targets()])


def _who(pen: Pen, box: Box, hero: Piece | None) -> None:
    picture, words = across(box, box.height + 10, box.width - box.height)
    room = panel(pen, picture, "Looks", "" if hero else "Draw your hero")
    if hero:
        figure(pen, room, hero.name, hero.look)
    name, numbers = down(words, 1, 1)
    write(pen, panel(pen, name, "Name"), hero.name if hero else "", 24, bold=True)
    facts = [
        ("Race", "", hero.sheet.race.capitalize() if hero else ""),
        ("Defense", "", str(hero.sheet.defense if hero else HERO_DEFENSE)),
        (
            "Coins",
            "" if hero else f"Start with {STARTING_COINS}",
            str(hero.sheet.coins) if hero else "",
        ),
    ]
    for (label, note, value), cell in zip(facts, across(numbers, 1, 0.7, 1.2), strict=True):
        write(pen, panel(pen, cell, label, note), value, 18, bold=True)


def _talents(pen: Pen, box: Box, hero: Piece | None) -> None:
    dice = ", ".join(map(written, TALENT_DICE))
    room = panel(pen, box, "Talents", "" if hero else f"Ring one die for each. Start with {dice}.")
    for talent, row in zip(TALENTS, down(room, 1, 1, 1), strict=True):
        row = row._replace(top=row.top - 3, height=row.height + 6)
        name, ladder, text = across(row, 2, 5, 6)
        write(pen, name, talent, 14, bold=True)
        _ladder(pen, ladder, hero.sheet.talent(talent) if hero else None)
        write(pen, text, TALENT_TEXTS[talent], 9)


def _ladder(pen: Pen, room: Box, size: Size | None) -> None:
    if size and size > D12:
        write(pen, room, written(size), 14, bold=True)
        return
    side = min(room.height - 2, 27)
    for rung, (sides, cell) in enumerate(
        zip(SIDES, across(room, *[1] * len(SIDES)), strict=True), D4
    ):
        chosen, ink = rung == size, RULE if size else INK
        with pen.at(*cell.centre, side):
            pen.shape(BADGES[sides], INK if chosen else WHITE, 0.03, INK if chosen else ink)
        x, y = cell.centre[0], cell.centre[1] + (0.14 * side if sides == 4 else 0)
        pen.text(f"d{sides}", x, y, Style("Bold", 0.36 * side, WHITE if chosen else ink), align=0.5)


def _health(pen: Pen, box: Box, hero: Piece | None) -> None:
    most = hero.sheet.most_health if hero else HERO_HEALTH
    left = hero.sheet.health if hero else most
    room = panel(pen, box, f"Health: {most}", "Cross off a heart for each Hurt.")
    if most > _HEARTS_DRAWN:
        pen.text(f"{left} left", room.left, room.centre[1], NOTE)
        return
    in_a_row = most if most <= 20 else ceil(most / 2)
    pitch = min(room.width / in_a_row, room.height / ceil(most / in_a_row))
    top = room.centre[1] - pitch * ceil(most / in_a_row) / 2
    for number in range(most):
        row, column = divmod(number, in_a_row)
        with pen.at(room.left + (column + 0.5) * pitch, top + (row + 0.5) * pitch, 0.82 * pitch):
            pen.shape(icons.HEART_SHAPE, mix(HEART, WHITE, 0.88), 0.045, HEART)
            for way in (-1, 1) if number >= left else ():
                pen.line((-0.4, -0.4 * way), (0.4, 0.4 * way), 0.06)


def _skills(hero: Piece | None, *sorts: Sort) -> list[tuple[str, ...]]:
    choices = skill_choices(library.all_kinds(RULES)[0])
    texts = {choice.at(D4).label: choice.text for choice in choices}
    skills = [] if not hero else hero.sheet.skills_of(*sorts) if sorts else hero.sheet.skills
    return [(skill.label, skill.die, texts.get(skill.label, "")) for skill in skills]


def _items(hero: Piece | None) -> list[tuple[str, ...]]:
    carried = Counter(hero.sheet.items if hero else ())
    return [(item_label(item) + f" ×{n}" * (n > 1), item_text(item)) for item, n in carried.items()]


def _topics(*ids: str) -> list[str]:
    topics = {topic.id: topic for topic in guide()}
    return [line for each in ids for line in topics[each].text]


def _targets() -> str:
    return ", ".join(f"{word.title()} {target}" for word, target in DIFFICULTIES.items()) + "."


def _as_they_are(hero: Piece) -> Piece:
    return hero


_STYLES = {
    "starter": ("Monster Patrol · Starter sheet", _starter),
    "advanced": ("Monster Patrol · Advanced sheet", _advanced),
}
SHEETS = HeroSheets(_STYLES, _as_they_are, on_cards=True)
