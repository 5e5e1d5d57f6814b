"""What a human referee may rule has come of an idea that works. Each is a deed with no button."""

from rules.dungeon.model.state import REMOVED, Piece, T
from rules.dungeon.play.deeds import ActOn
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView


class Overcome(ActOn[T]):
    id, label = "overcome", "Overcome"
    text = "It is out of the way for good."

    def suits(self, view: WorldView[T], doer: Piece[T], target: Piece[T]) -> bool:
        return True

    def perform(self, play: Play[T], doer: Piece[T], target: Piece[T]) -> None:
        play.remove(target, REMOVED, f"{doer.name} overcomes {target.name}.")


class LoseTurn(ActOn[T]):
    id, label = "loses-a-turn", "Loses a turn"
    text = "It misses its next turn."

    def suits(self, view: WorldView[T], doer: Piece[T], target: Piece[T]) -> bool:
        return view.world.fight is not None and target.id in view.world.fight.turns

    def perform(self, play: Play[T], doer: Piece[T], target: Piece[T]) -> None:
        fight = play.world.fight
        assert fight
        turn = fight.turns.index(target.id)
        fight.turns = fight.turns[:turn] + fight.turns[turn + 1 :]
        play.mark(target, "No turn", "good", f"That costs {target.name} a turn.")


class MakePeace(ActOn[T]):
    id, label = "makes-peace", "Makes peace"
    text = "It stays, and lets the party be."

    def suits(self, view: WorldView[T], doer: Piece[T], target: Piece[T]) -> bool:
        return target.role == "monster"

    def perform(self, play: Play[T], doer: Piece[T], target: Piece[T]) -> None:
        target.side, target.fighting = "neutral", False
        play.mark(target, "Peace", "good", f"{target.name} will not fight the party.")
