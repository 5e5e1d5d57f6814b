"""Rolling SKILL, gaining and losing it, and what comes of reaching either end of the chart."""

import re

from rules.core.phrases import signed
from rules.core.text import MAX_NAME
from rules.dungeon.delve.fights import goal_met, win_if_due
from rules.dungeon.map.grid import Square
from rules.dungeon.model.state import Choice, Piece
from rules.dungeon.play.play import Play
from rules.heroes import dungeon_guy
from rules.heroes.options import NEWCOMERS
from rules.heroes.sheet import DEAD, ELF_ROLES, FIRST_SKILL, GODHOOD, Sheet, die, level

ASCENDED = "became a god"
_NUMERALS = ("II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


def skill_roll(play: Play[Sheet], piece: Piece[Sheet], why: str) -> int:
    rolled = play.roll(piece, die(piece.sheet.skill), why)
    if not piece.sheet.doubling:
        return rolled
    play.mark(piece, f"×2 = {2 * rolled}", "good", f"Doubled, that is {2 * rolled}.")
    return 2 * rolled


def change_skill(play: Play[Sheet], hero: Piece[Sheet], by: int) -> None:
    before = hero.sheet.skill
    hero.sheet.skill = after = min(GODHOOD, max(DEAD, before + by))
    line = f"{hero.name} now has SKILL {after}"
    new_die = after != DEAD and die(after) != die(before)
    line += f": level {level(after)}, and rolls a d{die(after)}." if new_die else "."
    play.mark(hero, signed(after - before, "SKILL"), "good" if by > 0 else "bad", line)
    if new_die:
        play.mark(hero, f"d{die(after)}!", "good" if by > 0 else "bad")
    leave_if_done(play, hero)


def leave_if_done(play: Play[Sheet], hero: Piece[Sheet]) -> None:
    if DEAD < hero.sheet.skill < GODHOOD:
        return
    hero.sheet.foe, hero.sheet.lost_in = None, play.grid.areas_at(hero.at)[0]
    if hero.sheet.skill == DEAD:
        play.remove(hero, "died", f"{hero.name} is dead.")
        _promise_heir(play, hero)
        dungeon_guy.remark(play, "death", hero)
        return
    play.remove(hero, ASCENDED, f"{hero.name} retires, to become a god.")
    _promise_heir(play, hero)
    dungeon_guy.remark(play, "godhood", hero)
    if not play.heroes():
        win_if_due(play)
        play.end("godhood", True, f"{hero.name} is a god now, and has better things to do.")


def _promise_heir(play: Play[Sheet], lost: Piece[Sheet]) -> None:
    if play.option(NEWCOMERS.id) and play.heroes():
        when = "once the coast is clear" if play.mapless else "at the next room"
        play.tell(f"{_heir(play, lost).name} is on the way, and will join in {when}.")


def declare(play: Play[Sheet], hero: Piece[Sheet]) -> None:
    if hero.sheet.type == "elf":
        roles = [Choice(role, role, "It makes no difference to the dice.") for role in ELF_ROLES]
        hero.sheet.acts_as = ELF_ROLES[play.ask(hero, "What will you be this time?", roles)]
        play.tell(f"{hero.name} will be a {hero.sheet.acts_as} for this adventure.")


def welcome_newcomers(play: Play[Sheet], won: bool = False) -> None:
    """A player whose hero has gone brings in another at the next room, or in time for the victory,
    so that nobody is left out of the next adventure."""
    standing = play.standing()
    if not play.option(NEWCOMERS.id) or (play.fighters() and not won) or not standing:
        return
    leader = next((hero for hero in standing if hero.id == play.world.leader), standing[0])
    rooms = {area for area in play.grid.areas_at(leader.at) if area > 0}
    for lost in [play[piece.id] for piece in play.peek() if piece.sheet.lost_in is not None]:
        moved_on = not won and (play.mapless or rooms - {lost.sheet.lost_in})
        if moved_on or won or goal_met(play):
            lost.sheet.lost_in = None
            heir = play.add(_heir(play, lost), _behind(play, leader))
            play.mark(heir, "Hello!", "good", f"{heir.name} catches up with the party.")
            if moved_on:
                declare(play, heir)


def _heir(play: Play[Sheet], lost: Piece[Sheet]) -> Piece[Sheet]:
    """A new hero with the lost one's name and the next unused numeral: `Warrior II`."""
    family, _ = _lineage(lost.name)
    heroes = (piece for piece in play.world.pieces.values() if piece.role == "hero")
    number = 1 + max(n for name, n in (_lineage(hero.name) for hero in heroes) if name == family)
    numeral = _NUMERALS[number - 2] if number - 2 < len(_NUMERALS) else str(number)
    sheet = Sheet(skill=FIRST_SKILL, type=lost.sheet.type)
    heir = Piece(0, "hero", lost.kind, f"{family} {numeral}", sheet, "party")
    heir.seat, heir.flavor, heir.look = lost.seat, lost.flavor, lost.look
    return heir


def _lineage(name: str) -> tuple[str, int]:
    """A name and its number: `Warrior 2` and `Warrior II` both give `("Warrior", 2)`."""
    family, _, last = name.rpartition(" ")
    if family and last in _NUMERALS:
        name, number = family, _NUMERALS.index(last) + 2
    elif family and re.fullmatch("[1-9][0-9]{0,2}", last):
        name, number = family, int(last)
    else:
        number = 1
    return name[: MAX_NAME - len(" VIII")].rstrip(), number


def _behind(play: Play[Sheet], leader: Piece[Sheet]) -> Square:
    """A free square near the leader on which a newcomer rouses no monster."""
    lairs = {square for monster in play.lurking() for square in play.lair(monster)}
    taken = lairs | play.cluttered()
    return next((s for s in play.ways(leader) if s not in taken and play.vacant(s)), leader.at)
