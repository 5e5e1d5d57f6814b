"""What a new player is told, as it comes up."""

from collections.abc import Iterator

from rules.dungeon.model.descriptions import Tip
from rules.dungeon.model.state import Piece
from rules.dungeon.play.world_view import WorldView
from rules.heroes.sheet import DEAD, FIRST_SKILL, GODHOOD, Sheet, running


def tips(view: WorldView[Sheet], hero: Piece[Sheet]) -> Iterator[Tip]:
    for each in view.heroes():
        if running(each.sheet):
            text = "A power-up runs out in real seconds, even while you think. Use it quickly!"
            yield Tip("power-up", "The clock is ticking", text, piece=each.id)
        if each.sheet.skill > FIRST_SKILL:
            text = (
                "Monsters slain and gold coins raise your SKILL, and your die grows with it. "
                f"At {GODHOOD} you are a god!"
            )
            yield Tip("skill", "SKILL is everything", text, piece=each.id)
        if each.sheet.skill < FIRST_SKILL:
            text = f"A lost roll costs SKILL, and your die shrinks with it. At {DEAD} you are dead."
            yield Tip("health", "Mind your SKILL", text, piece=each.id)
