"""Sneaking past monsters, searching, and any other talent roll that the director calls for."""

from rules.dungeon.deeds import IN_SIGHT, Act, ActOn
from rules.dungeon.here import Here
from rules.dungeon.play import Play
from rules.dungeon.words import listed
from rules.patrol import rolls
from rules.patrol.attacks import UNSEEN
from rules.patrol.ladder import EASY, HARD, NORMAL, VERY_DIFFICULT, dice, difficulty
from rules.patrol.senses import band_of, in_darkness, rouse, unlit
from rules.patrol.sheet import TALENTS, Figure, Sheet
from rules.patrol.wandering import something_stirs, wander_in

STEP = NORMAL - EASY


def watchfulness(here: Here[Sheet], sneaker: Figure, monster: Figure) -> int:
    """The target for sneaking past it and its band."""
    sheets = [each.sheet for each in band_of(here, monster) if not each.sheet.mark("sleep")]
    keenest = max(
        ((EASY if s.asleep else NORMAL) + STEP * ("keen" in s.powers) for s in sheets),
        default=EASY,
    )
    shadows = unlit(here, sneaker) or in_darkness(here, sneaker)
    return max(EASY, keenest - STEP * shadows)


def sneak_dice(hero: Figure) -> tuple[int, ...]:
    return rolls.rogue_dice(hero, "sneaking", UNSEEN * bool(hero.sheet.mark("invisibility")))


def _tiptoe(play: Play[Sheet], hero: Figure, monster: Figure, why: str) -> bool:
    quiet = rolls.talent_roll(play, hero, sneak_dice(hero), watchfulness(play, hero, monster), why)
    if not rolls.settled(play, quiet, "Unnoticed", "Noticed"):
        play.mark(hero, "Oops!", "bad", f"{hero.name} makes a noise, and {monster.name} hears!")
        rouse(play, monster)
    return quiet


class Sneak(ActOn[Sheet]):
    name = "Sneak past"
    text = (
        f"Lead the party on tiptoe. A Rogue roll: {difficulty(EASY)} past sleepers, or else "
        f"{difficulty(NORMAL)}. Then walk by, or attack at +{UNSEEN} die sizes."
    )
    reach, needs_line = IN_SIGHT, False

    def suits(self, here: Here[Sheet], doer: Figure, target: Figure) -> bool:
        return target.side == "dungeon" and here.rules.wary(here, target)

    def objection(self, here: Here[Sheet], doer: Figure, target: Figure) -> str:
        return rolls.hopeless(doer, sneak_dice(doer), watchfulness(here, doer, target))

    def perform(self, play: Play[Sheet], doer: Figure, target: Figure) -> None:
        if _tiptoe(play, doer, target, f"to sneak past {target.name}"):
            band = band_of(play, target)
            for monster in band:
                monster.sheet.unaware = True
            names = listed([monster.name for monster in band if monster.known])
            play.mark(doer, "Shh!", "good", f"The party goes on tiptoe, unnoticed by {names}.")
            play.count(doer, "Sneaks")


def pilfer(play: Play[Sheet], hero: Figure) -> None:
    """Taking treasure from under a monster's nose needs another roll."""
    near = (m for m in play.monsters() if m.sheet.unaware and play.area(m) == play.area(hero))
    if monster := next(near, None):
        _tiptoe(play, hero, monster, "to take it quietly")


def search(play: Play[Sheet], hero: Figure) -> bool:
    """A search may be tried again and again, but all that rummaging may be heard."""
    occasion = f"search in {play.area(play.walker())}"
    found = rolls.talent_roll(play, hero, rolls.rogue_dice(hero, "searching"), NORMAL, "to search")
    if rolls.settled(play, found, "Searched well", "Not sure"):
        return True
    play.mark(hero, "Hmm…", "plain", f"{hero.name} may have missed something.")
    if occasion not in hero.sheet.tried:
        hero.sheet.tried += (occasion,)
    elif something_stirs(play, 1):
        wander_in(play, "Something has heard all that rummaging!")
    return False


class TalentRoll(Act[Sheet]):
    name = "Talent roll"
    text = "For anything else that might not work. The director says how hard it is."
    group = "More"

    def perform(self, play: Play[Sheet], doer: Figure) -> None:
        talent = TALENTS[play.ask(doer, "Which talent?", TALENTS)]
        targets = (NORMAL, EASY, HARD, VERY_DIFFICULT)
        asked = None if play.setup.refereed else doer
        target = targets[play.ask(asked, "How hard is it?", [difficulty(t) for t in targets])]
        sides = dice(rolls.talent_size(doer, talent))
        done = rolls.talent_roll(play, doer, sides, target, f"for {talent}")
        line = f"{doer.name} {'succeeds' if done else 'does not manage it'}."
        play.mark(doer, "Success!" if done else "Failed", "good" if done else "bad", line)
