"""Searching a room or a corridor."""

from rules.dungeon.play.play import Play
from rules.patrol.basics import rolls
from rules.patrol.content.wandering import roll_for_wanderer, wander_in
from rules.patrol.die_sizes import NORMAL
from rules.patrol.sheet import Piece, Sheet


def search(play: Play[Sheet], hero: Piece) -> bool:
    """Whether a search works. From the second failure on, a monster may hear it."""
    occasion = f"search in {play.area(play.walker())}"
    found = rolls.talent_roll(play, hero, rolls.rogue_dice(hero, "searching"), NORMAL, "to search")
    if rolls.record_verdict(play, found, "Searched well", "Not sure"):
        return True
    play.mark(hero, "Hmm…", "plain", f"{hero.name} may have missed something.")
    if occasion not in hero.sheet.tried:
        hero.sheet.tried += (occasion,)
    elif roll_for_wanderer(play, 1):
        wander_in(play, "Something has heard all that rummaging!")
    return False
