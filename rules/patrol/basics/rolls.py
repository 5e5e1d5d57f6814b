"""Talent rolls and skill rolls, and all that changes their dice."""

from collections.abc import Sequence

from rules.core.phrases import signed
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import lasting
from rules.patrol.die_sizes import VERY_DIFFICULT, Size, dice, shifted
from rules.patrol.options import FANCY_DEFENSE, FANCY_SKILLS, SPELL_TWISTS
from rules.patrol.sheet import HERO_DEFENSE, Piece, Sheet, Skill

BLESSING = 2  # die sizes


def boost(piece: Piece, what: str) -> int:
    """1 if an item improves `what`, else 0: two such items are no better than one."""
    return any(what in item.improves for item in piece.sheet.items)


def _blessing(piece: Piece, trait: str) -> int:
    effects = [mark.effect for mark in piece.sheet.marks if mark.word == trait]
    return BLESSING * (("bless" in effects) - ("curse" in effects))


def talent_size(piece: Piece, talent: str, extra: int = 0) -> Size:
    change = boost(piece, talent.lower()) + _blessing(piece, talent) + extra
    return shifted(piece.sheet.talent(talent), change)


def talent_dice(piece: Piece, talent: str, extra: int = 0) -> tuple[int, ...]:
    return dice(talent_size(piece, talent, extra))


def rogue_dice(piece: Piece, task: str = "", extra: int = 0) -> tuple[int, ...]:
    return talent_dice(piece, "Rogue", boost(piece, task) + extra)


def skill_size(piece: Piece, skill: Skill) -> Size:
    boosted = boost(piece, skill.sort)
    if boosted and skill.sort == "armor":
        boosted = skill == max(piece.sheet.skills_of("armor"), key=lambda each: each.size)
    return shifted(skill.size, boosted + _blessing(piece, skill.id))


def defense(view: WorldView[Sheet], piece: Piece) -> int:
    sheet = piece.sheet
    if sheet.mark("sleep") and view.option(SPELL_TWISTS.id):
        return 0
    number = sheet.full_defense
    if piece.role == "hero" and view.option(FANCY_DEFENSE.id):
        number += talent_dice(piece, "Warrior")[0] // 2 - HERO_DEFENSE
    return max(number, VERY_DIFFICULT if sheet.mark("invisibility") else 0)


def luck(piece: Piece) -> int:
    """What will be added to its next roll."""
    return sum(mark.amount for mark in piece.sheet.marks if mark.effect in ("luck", "unlucky"))


def _spend_luck(play: Play[Sheet], piece: Piece) -> int:
    change = luck(piece)
    if piece.sheet.mark("luck", "unlucky"):
        lasting.lift(piece, "luck", "unlucky")
        play.tell(f"{piece.name} has {signed(change, 'luck')} on this roll.")
    return change


def why_hopeless(piece: Piece, sides: Sequence[int], target: int) -> str:
    """Why the roll cannot meet the target; empty if it can."""
    if sides[0] + max(0, luck(piece)) >= target:
        return ""
    return f"{piece.name} would need {target} or more, on a d{sides[0]}."


def talent_roll(
    play: Play[Sheet], piece: Piece, sides: Sequence[int], target: int, why: str
) -> bool:
    """The best die counts, so once one has met the target the rest need not be rolled."""
    if target <= 0:
        return True
    needed = max(1, target - _spend_luck(play, piece))
    return any(play.roll(piece, each, f"{why} (needs {needed})") >= needed for each in sides)


def plain_roll(play: Play[Sheet], piece: Piece | None, size: Size, why: str) -> int:
    rolled = [play.roll(piece, sides, why) for sides in dice(size)]
    return sum(rolled) if play.option(FANCY_SKILLS.id) else max(rolled)


def skill_roll(play: Play[Sheet], piece: Piece, size: Size, why: str) -> int:
    change = _spend_luck(play, piece)
    return max(0, plain_roll(play, piece, size, why) + change)


def highest(view: WorldView[Sheet], size: Size) -> int:
    return sum(dice(size)) if view.option(FANCY_SKILLS.id) else dice(size)[0]


def record_verdict(play: Play[Sheet], worked: bool, good: str, bad: str) -> bool:
    """Record whether a roll worked, for its odds, and return that."""
    play.verdict(good if worked else bad, "good" if worked else "bad")
    return worked
