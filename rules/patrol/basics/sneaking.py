"""Sneaking past monsters, and taking things from under their noses."""

from rules.core.phrases import listed
from rules.dungeon.play.deeds import IN_SIGHT, ActOn
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import director, rolls
from rules.patrol.basics.attacks import UNSEEN
from rules.patrol.basics.senses import band_of, in_darkness, rouse, unlit
from rules.patrol.die_sizes import EASY, NORMAL, difficulty
from rules.patrol.options import STEALTH
from rules.patrol.sheet import Piece, Sheet

STEP = NORMAL - EASY


def watchfulness(view: WorldView[Sheet], sneaker: Piece, monster: Piece) -> int:
    """The usual target number for sneaking past a monster and its band."""
    band = band_of(view, monster)
    sheets = [each.sheet for each in band if each.known and not each.sheet.mark("sleep")]
    awake = NORMAL if view.option(STEALTH.id) else EASY
    keenest = max(
        ((EASY if s.asleep else awake) + STEP * ("keen" in s.powers) for s in sheets),
        default=EASY,
    )
    shadows = unlit(view, sneaker) or in_darkness(view, sneaker)
    return max(EASY, keenest - STEP * shadows)


def sneak_dice(view: WorldView[Sheet], hero: Piece) -> tuple[int, ...]:
    unseen = bool(hero.sheet.mark("invisibility")) and view.option(STEALTH.id)
    return rolls.rogue_dice(hero, "sneaking", UNSEEN * unseen)


def _tiptoe(play: Play[Sheet], hero: Piece, monster: Piece, why: str) -> bool:
    usual = watchfulness(play, hero, monster)
    target = director.target_number(play, f"for {hero.name} {why}", usual)
    quiet = rolls.talent_roll(play, hero, sneak_dice(play, hero), target, why)
    if not rolls.record_verdict(play, quiet, "Unnoticed", "Noticed"):
        play.mark(hero, "Oops!", "bad", f"{hero.name} makes a noise, and {monster.name} hears!")
        rouse(play, monster)
    return quiet


class Sneak(ActOn[Sheet]):
    id, label = "sneak-past", "Sneak past"
    reach, needs_line = IN_SIGHT, False

    def __init__(self, view: WorldView[Sheet]) -> None:
        self.text = f"Lead the party by on tiptoe. A Rogue roll, usually {difficulty(EASY)}."
        self.text += " Failing starts a fight, and uses this hero’s first turn."
        if view.option(STEALTH.id):
            self.text += f" {STEALTH.marked}"

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        return target.side == "dungeon" and view.rules.wary(view, target)

    def objection(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> str:
        if any(monster.sheet.alert for monster in band_of(view, target)):
            return f"{target.name} knows that the party is here."
        easiest = director.easiest(view, watchfulness(view, doer, target))
        return rolls.why_hopeless(doer, sneak_dice(view, doer), easiest)

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        if _tiptoe(play, doer, target, f"to sneak past {play.called(target)}"):
            band = band_of(play, target)
            for monster in band:
                monster.sheet.unaware = True
            names = listed([monster.name for monster in band if monster.known])
            play.mark(doer, "Shh!", "good", f"The party goes on tiptoe, unnoticed by {names}.")
            play.count(doer, "sneaks")


def risk_being_heard(play: Play[Sheet], hero: Piece, noisily: bool = False) -> None:
    """Taking treasure from beside a monster that has been sneaked past needs another roll."""
    near = (m for m in play.monsters() if m.sheet.unaware and play.area(m) == play.area(hero))
    if (monster := next(near, None)) and noisily:
        play.tell(f"{monster.name} hears that!")
        rouse(play, monster)
    elif monster:
        _tiptoe(play, hero, monster, "to take it quietly")


def let_sleep(play: Play[Sheet], piece: Piece) -> None:
    """A sleeper that turns up beside the party sleeps on, as nobody has walked in on it."""
    if piece.sheet.asleep and not piece.fighting:
        lair = play.lair(piece)
        piece.sheet.unaware |= any(hero.at in lair for hero in play.heroes())
