"""One hero against one monster, a roll each, until one of them is dead."""

from contextlib import suppress
from fractions import Fraction
from functools import cache
from itertools import product

from rules.core.errors import IllegalActionError
from rules.core.phrases import counted
from rules.dungeon.delve.deed_rules import aimed, refusal
from rules.dungeon.model.state import Piece
from rules.dungeon.play.deeds import ActOn
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.story.telling import saved_by_story
from rules.heroes import dungeon_guy
from rules.heroes.options import RETREAT
from rules.heroes.sheet import DEAD, Sheet, die
from rules.heroes.skill import change_skill, skill_roll

FAIRLY_SAFE = 0.75


def hero_wins(hero_roll: int, monster_roll: int) -> bool:
    return hero_roll >= monster_roll


@cache
def duel_chance(skill: int, monster_skill: int) -> Fraction:
    """The chance that a hero who never flees slays a monster."""
    if skill == DEAD:
        return Fraction(0)
    ours, theirs = range(1, die(skill) + 1), range(1, die(monster_skill) + 1)
    wins = sum(hero_wins(mine, its) for mine in ours for its in theirs)
    at_once = Fraction(wins, len(ours) * len(theirs))
    return at_once + (1 - at_once) * duel_chance(skill - 1, monster_skill)


def duel(view: WorldView[Sheet]) -> tuple[Piece[Sheet], Piece[Sheet]] | None:
    """The hero and the monster who have begun, and must finish before anyone else starts."""
    for hero in view.party():
        foe = None if hero.sheet.foe is None else view.world.pieces.get(hero.sheet.foe)
        if foe and foe.fighting:
            return hero, foe
    return None


def next_up(view: WorldView[Sheet]) -> tuple[Piece[Sheet], Piece[Sheet]] | None:
    """Who should take on the weakest monster: whoever has a power-up for it; else the weakest hero
    who is fairly safe, so that everyone gets a go; else the best."""
    if not view.fighters():
        return None
    monster = min(view.fighters(), key=lambda each: each.sheet.skill)
    heroes = sorted(view.heroes(), key=lambda hero: hero.sheet.skill)
    powered = [hero for hero in heroes if hero.sheet.hammer or hero.sheet.doubling]
    safe = [h for h in heroes if duel_chance(h.sheet.skill, monster.sheet.skill) >= FAIRLY_SAFE]
    return [*powered, *safe, heroes[-1]][0], monster


class Fight(ActOn[Sheet]):
    id, label = "fight", "Fight"
    text = "You both roll. Match or beat its roll and it is slain; otherwise you lose 1 SKILL."

    def refusal(self, view: WorldView[Sheet], doer: Piece[Sheet]) -> str:
        if (pair := duel(view)) and pair[0].id != doer.id:
            return f"One at a time: {pair[0].name} is fighting {pair[1].name}."
        return ""

    def objection(self, view: WorldView[Sheet], doer: Piece[Sheet], target: Piece[Sheet]) -> str:
        if (pair := duel(view)) and pair[1].id != target.id:
            return f"One at a time: {doer.name} must finish with {pair[1].name} first."
        return ""

    def perform(self, play: Play[Sheet], doer: Piece[Sheet], target: Piece[Sheet]) -> None:
        play.provoke(target)
        doer.sheet.foe = target.id
        if doer.sheet.hammer:
            play.verdict("Slays it", "good")
            play.strike(doer, target.at, "lightning")
            _slay(play, doer, target, f"The hammer flattens {target.name}!")
            return
        ours = skill_roll(play, doer, "to fight")
        theirs = skill_roll(play, target, "to fight back")
        if hero_wins(ours, theirs):
            play.verdict("Slays it", "good")
            play.strike(doer, target.at, "blow")
            tie = "A tie goes to the hero: " if ours == theirs else ""
            _slay(play, doer, target, f"{tie}{doer.name} slays {target.name}!")
            return
        fatal = doer.role != "hero" or doer.sheet.skill - 1 == DEAD
        play.verdict("Dies" if fatal else "Loses 1 SKILL", "bad")
        play.strike(target, doer.at, "blow")
        if doer.role != "hero":
            play.remove(doer, "slain", f"{target.name} slays {doer.name}.")
            return
        play.tell(f"{target.name} hurts {doer.name}.")
        play.count(doer, "wounds")
        change_skill(play, doer, -1)


def may_retreat(view: WorldView[Sheet]) -> bool:
    """As written a fight is fought out, unless nobody can strike a blow in it."""
    if view.option(RETREAT.id):
        return True
    for hero, monster in product(view.standing(), view.fighters()):
        with suppress(IllegalActionError):
            if not refusal(view, hero, Fight()):
                aimed(view, hero, Fight(), monster.id)
                return False
    return True


def _slay(play: Play[Sheet], winner: Piece[Sheet], monster: Piece[Sheet], line: str) -> None:
    winner.sheet.foe = None
    if saved_by_story(play, winner, monster):
        return
    play.remove(monster, "slain", line)
    if winner.role != "hero":
        return
    play.count(winner, "monsters-slain")
    if sum(piece.gone == "slain" for piece in play.peek()) == 1:
        dungeon_guy.remark(play, "first kill", winner)
    if coins := monster.sheet.coins:
        play.tell(f"{winner.name} takes its {counted(coins, 'gold coin')}.")
        play.count(winner, "gold-coins", coins)
    change_skill(play, winner, 1 + coins)


def roll_for_first_blow(play: Play[Sheet]) -> None:
    """It is only for the story: an opposed roll is the same whoever starts."""
    heroes_first = play.roll(None, 6, "to see who attacks first") > 3
    play.tell("The heroes charge!" if heroes_first else "The monsters pounce!")
