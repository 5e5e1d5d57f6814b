"""Sneaking past monsters, and taking things from under their noses."""

from rules.core.phrases import listed
from rules.dungeon.play.deeds import IN_SIGHT, ActOn
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics import rolls
from rules.patrol.basics.attacks import UNSEEN
from rules.patrol.basics.senses import band_of, in_darkness, rouse, unlit
from rules.patrol.die_sizes import EASY, NORMAL, difficulty
from rules.patrol.sheet import Piece, Sheet

STEP = NORMAL - EASY


def watchfulness(view: WorldView[Sheet], sneaker: Piece, monster: Piece) -> int:
    """The target number for sneaking past a monster and its band."""
    band = band_of(view, monster)
    sheets = [each.sheet for each in band if each.known and not each.sheet.mark("sleep")]
    keenest = max(
        ((EASY if s.asleep else NORMAL) + STEP * ("keen" in s.powers) for s in sheets),
        default=EASY,
    )
    shadows = unlit(view, sneaker) or in_darkness(view, sneaker)
    return max(EASY, keenest - STEP * shadows)


def sneak_dice(hero: Piece) -> tuple[int, ...]:
    return rolls.rogue_dice(hero, "sneaking", UNSEEN * bool(hero.sheet.mark("invisibility")))


def _tiptoe(play: Play[Sheet], hero: Piece, monster: Piece, why: str) -> bool:
    quiet = rolls.talent_roll(play, hero, sneak_dice(hero), watchfulness(play, hero, monster), why)
    if not rolls.record_verdict(play, quiet, "Unnoticed", "Noticed"):
        play.mark(hero, "Oops!", "bad", f"{hero.name} makes a noise, and {monster.name} hears!")
        rouse(play, monster)
    return quiet


class Sneak(ActOn[Sheet]):
    id, label = "sneak-past", "Sneak past"
    text = (
        f"Lead the party on tiptoe. A Rogue roll: {difficulty(EASY)} past sleepers, or else "
        f"{difficulty(NORMAL)}. Then walk by, or attack at +{UNSEEN} die sizes."
    )
    reach, needs_line = IN_SIGHT, False

    def suits(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> bool:
        return target.side == "dungeon" and view.rules.wary(view, target)

    def objection(self, view: WorldView[Sheet], doer: Piece, target: Piece) -> str:
        return rolls.why_hopeless(doer, sneak_dice(doer), watchfulness(view, doer, target))

    def perform(self, play: Play[Sheet], doer: Piece, target: Piece) -> None:
        if _tiptoe(play, doer, target, f"to sneak past {target.name}"):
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
