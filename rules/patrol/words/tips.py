"""What a new player is told, as it comes up."""

from collections.abc import Iterator

from rules.dungeon.model.descriptions import Tip
from rules.dungeon.play.world_view import WorldView
from rules.patrol.basics.hurts import DYING_ROUNDS, Help
from rules.patrol.basics.sneaking import Sneak
from rules.patrol.options import WANDERING
from rules.patrol.play.rests import Rest
from rules.patrol.sheet import Piece, Sheet


def tips(view: WorldView[Sheet], hero: Piece) -> Iterator[Tip]:
    if any(each.sheet.dying for each in view.heroes()):
        text = f"A fallen friend dies after {DYING_ROUNDS} rounds. Help them, or heal them, first!"
        yield Tip("help", "A friend is down", text, (Help.id,))
    if view.world.fight:
        text = (
            "Roll your Warrior die to hit, Rogue to shoot, or Mage to cast. The weapon or spell "
            "then rolls its own die."
        )
        yield Tip("talents", "Three talents", text, piece=hero.id)
        return
    if any(each.sheet.wounds for each in view.heroes()):
        text = "After a fight, a rest brings Health back."
        text += " A long one may bring a monster too." if view.option(WANDERING.id) else ""
        yield Tip("rest", "Take a rest", text, (Rest.group,))
    text = "You need not fight everything. One good Rogue roll takes the whole party by."
    yield Tip("sneak", "Tiptoe past", text, (Sneak.id,))
