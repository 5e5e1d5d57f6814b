"""The Dungeon's d20 rolls. A person as Dungeon may decide them instead."""

from collections.abc import Sequence
from typing import TypeVar

from rules.dungeon.delve.rulings import VERDICTS
from rules.dungeon.model.state import Choice
from rules.dungeon.play.play import Play
from rules.polyhedragon.basics.items import worn_bonus
from rules.polyhedragon.sheet import DUNGEON_DIE, THIEF, Piece, Sheet, is_a

V = TypeVar("V")

THIEF_BONUS = 4


def needed(hero: Piece, needs: int, nimble: bool = False) -> int:
    """What the Dungeon's die must show for this hero."""
    return needs - worn_bonus(hero, "lucky") - THIEF_BONUS * (nimble and is_a(hero, THIEF))


def chance(needs: int) -> float:
    return min(1.0, max(0.0, (DUNGEON_DIE + 1 - needs) / DUNGEON_DIE))


def succeeds(play: Play[Sheet], what: str, needs: int, aside: bool = False) -> bool:
    """Whether `what` ("the leap") works. A roll made `aside` has no part in a deed's odds."""
    certain = not 1 < needs <= DUNGEON_DIE
    works, fails = VERDICTS
    answers = [fails, works] if needs > DUNGEON_DIE else [works, fails]
    if not certain:
        answers.insert(0, Choice("roll", f"Roll for it ({needs}+)"))
    answer = answers[play.ask_referee(f"What comes of {what}?", answers)]
    if answer in (works, fails):
        worked = answer == works
    else:
        worked = play.roll(None, DUNGEON_DIE, f"for {what} ({needs}+ works)") >= needs
    if not aside:
        play.verdict((works if worked else fails).label, "good" if worked else "bad")
    return worked


def narrated(play: Play[Sheet], what: str, usual: str) -> bool:
    """Whether a person as Dungeon would rather tell what happens than have the house rule."""
    told = Choice("tell", "I will tell it", "Nothing changes until you make it so.")
    if play.ask_referee(f"{what} What happens?", [Choice("usual", "The usual", usual), told]):
        play.tell("The Dungeon tells what happens.")
        return True
    return False


def roll_among(play: Play[Sheet], among: Sequence[V], why: str) -> V:
    """Pick one of them by die rolls, so that real dice can do it too."""
    while len(among) > 1:
        sides = next((n for n in (4, 6, 8, 10, 12) if n % len(among) == 0), DUNGEON_DIE)
        among = among[(play.roll(None, sides, why) - 1) % len(among) :: sides]
    return among[0]
