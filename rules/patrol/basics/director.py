"""What the rulebook leaves to the director. A person is asked, with the usual answer first."""

from rules.dungeon.play.play import Choices, Play
from rules.dungeon.play.world_view import WorldView
from rules.patrol.die_sizes import DIFFICULTIES, EASY, difficulty
from rules.patrol.options import NEVER_ASK
from rules.patrol.sheet import Sheet


def is_asked(view: WorldView[Sheet]) -> bool:
    return view.setup.refereed and not view.option(NEVER_ASK.id)


def ask(play: Play[Sheet], question: str, choices: Choices) -> int:
    return play.ask_referee(question, choices) if is_asked(play) else 0


def target_number(play: Play[Sheet], task: str, usual: int) -> int:
    """`task` ends the question "How hard is it …?": "for Al to pick the lock"."""
    targets = list(dict.fromkeys([usual, *DIFFICULTIES.values()]))
    labels = {str(target): difficulty(target) for target in targets}
    return targets[ask(play, f"How hard is it {task}?", labels)]


def easiest(view: WorldView[Sheet], usual: int) -> int:
    """The lowest that a target number could turn out to be."""
    return min(usual, EASY) if is_asked(view) else usual
