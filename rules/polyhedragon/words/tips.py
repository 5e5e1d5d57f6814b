"""What a new player is told, as it comes up."""

from collections.abc import Iterator

from rules.dungeon.model.descriptions import Tip
from rules.dungeon.play.world_view import WorldView
from rules.polyhedragon.play.deeds import TRICKS, UseItem
from rules.polyhedragon.sheet import Piece, Sheet, die_of


def tips(view: WorldView[Sheet], hero: Piece) -> Iterator[Tip]:
    for each in view.heroes():
        if each.sheet.hp < each.sheet.most:
            text = (
                f"A hero who is hit rolls their own die, here a d{die_of(each)}, and loses that "
                "much HP. At 0 they are down until healed."
            )
            yield Tip("health", "Mind your HP", text, piece=each.id)
    if view.world.fight:
        text = (
            "Most monsters have a weakness. Read the hint about one, then try talking, a torch, "
            "a lunch or a tool."
        )
        yield Tip("tricks", "Tricks beat swords", text, (TRICKS[0].id, UseItem.group))
