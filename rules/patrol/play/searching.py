"""Searching, and any other talent roll that the director calls for."""

from rules.dungeon.model.state import named_choices
from rules.dungeon.play.deeds import Act
from rules.dungeon.play.play import Play
from rules.patrol.basics import rolls
from rules.patrol.content.wandering import something_stirs, wander_in
from rules.patrol.die_sizes import EASY, HARD, NORMAL, VERY_DIFFICULT, dice, difficulty
from rules.patrol.sheet import TALENTS, Piece, Sheet


def search(play: Play[Sheet], hero: Piece) -> bool:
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
    id, label = "talent-roll", "Talent roll"
    text = "For anything else that might not work. The director says how hard it is."
    group = "More"

    def perform(self, play: Play[Sheet], doer: Piece) -> None:
        talent = TALENTS[play.ask(doer, "Which talent?", named_choices(TALENTS))]
        targets = (NORMAL, EASY, HARD, VERY_DIFFICULT)
        asked = None if play.setup.refereed else doer
        labels = {str(target): difficulty(target) for target in targets}
        target = targets[play.ask(asked, "How hard is it?", labels)]
        sides = dice(rolls.talent_size(doer, talent))
        done = rolls.talent_roll(play, doer, sides, target, f"for {talent}")
        line = f"{doer.name} {'succeeds' if done else 'does not manage it'}."
        play.mark(doer, "Success!" if done else "Failed", "good" if done else "bad", line)
