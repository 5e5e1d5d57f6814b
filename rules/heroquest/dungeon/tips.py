"""What a new player is told, as it comes up."""

from collections.abc import Iterator

from rules.dungeon.model.descriptions import Tip
from rules.heroquest.dungeon import options
from rules.heroquest.dungeon.play.contest_runner import SPEND
from rules.heroquest.dungeon.play.obstacle_deeds import HardWay, Tackle
from rules.heroquest.dungeon.play.obstacles import best_attempts, facing
from rules.heroquest.dungeon.sheet import Piece, WorldView, party_sheet


def tips(view: WorldView, hero: Piece) -> Iterator[Tip]:
    text = "A hero point makes your result one step better. You have only a few, so choose well."
    yield Tip("hero-point", "Change your luck", text, (SPEND,))
    if party_sheet(view).showdown:
        text = (
            "Each side has advantage points (AP). You bid some, both roll, and the loser pays. "
            "Bring them to 0!"
        )
        yield Tip("finale", "The finale", text, piece=hero.id)
    elif obstacle := facing(view):
        approaches = [Tackle(each).id for each in best_attempts(view, hero, obstacle)]
        text = "Fighting is only one way past. Compare the odds of each approach, and pick one."
        yield Tip("approaches", "Many ways past", text, approaches)
        text = "Stuck? The hard way always gets you past, but everyone is hurt and the alarm rises."
        if view.option(options.HARD_WAY.id):
            yield Tip("hard-way", "There is always a way", text, (HardWay.id,))
