"""The steps of a deed: picking it from a group, and aiming it."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any

from game.client.dungeon.board import Marks
from game.client.dungeon.play.modes.mode import IN_THE_BAR, MoveButton, Picking
from game.client.dungeon.play.moves import Move
from game.client.dungeon.play.view import Spot
from game.client.ui.widgets.buttons import Widget
from rules.dungeon.map.grid import Square, distance
from rules.dungeon.model.state import Piece
from rules.dungeon.play.deeds import ActAt, Deed

if TYPE_CHECKING:
    from game.client.dungeon.play.scene import DelveScene

Buttons = Callable[[], list[MoveButton]]


class Acting(Picking):
    """The base of the modes in which a player picks a deed."""

    clock_runs = True

    @property
    def piece(self) -> Piece[Any]:
        return self.scene.doer


class PickingDeed(Acting):
    """Picking one of a group of deeds, or of those for a target. The clock may change them."""

    advice = "Point at one to see what it does."
    uses_map = False

    def __init__(
        self, scene: "DelveScene", prompt: str, buttons: Buttons, targets: Collection[int] = ()
    ) -> None:
        super().__init__(scene, prompt)
        self._buttons, self._targets = buttons, targets

    def widgets(self) -> list[Widget]:
        return [*self.fill_bar(self._buttons()), *super().widgets()]

    def click(self, spot: Spot) -> None:
        self.back()

    def mark(self, marks: Marks) -> None:
        marks.targets = self._targets


class Aiming(Acting):
    def __init__(self, scene: "DelveScene", doer: Piece[Any], deed: Deed[Any]) -> None:
        self._doer, self._deed = doer.id, deed
        self._at_squares = isinstance(deed, ActAt)
        which = "where" if self._at_squares else "which target"
        super().__init__(scene, f"{deed.label}: {which}, {doer.name}?")
        self.advice = (
            "Click a lit square, or move the cursor with the arrow keys and press Enter."
            if self._at_squares and not scene.view.world_view.mapless
            else "Click the target, or its button below."
        )

    @property
    def piece(self) -> Piece[Any]:
        return self.scene.moves.world_view[self._doer]

    def _squares(self) -> list[Square]:
        aims = self.scene.moves.aims(self.piece, self._deed)
        return [aim for aim in aims if isinstance(aim, tuple)]

    def _targets(self) -> list[Piece[Any]]:
        moves = self.scene.moves
        aims = moves.aims(self.piece, self._deed)
        if self._at_squares:
            there = (
                piece for piece in moves.world_view.pieces() if piece.known and piece.at in aims
            )
            return sorted(there, key=lambda piece: not moves.world_view.opposed(self.piece, piece))
        return [moves.world_view[aim] for aim in aims if isinstance(aim, int)]

    def preview(self, spot: Spot | None) -> Move | None:
        return super().preview(spot) or self.scene.moves.offer(self.piece, self._deed)

    def widgets(self) -> list[Widget]:
        buttons = [
            self.button(move, label=target.name)
            for target in self._targets()
            if (move := self.move_at(Spot(target.id, target.at)))
        ]
        if self.scene.view.world_view.mapless and not buttons:
            here = (self.scene.moves.do(self.piece, self._deed, at) for at in self._squares()[:1])
            buttons = [self.button(move, label="Here") for move in here]
        if allowed := [button for button in buttons if not button.move.refusal]:
            allowed[0].main = True
        return [*self.fill_bar(buttons, most=IN_THE_BAR), *super().widgets()]

    def move_at(self, spot: Spot) -> Move | None:
        moves = self.scene.moves
        if self._at_squares:
            return spot.square and moves.do(self.piece, self._deed, spot.square)
        known = spot.piece in moves.world_view.world.pieces
        return moves.do(self.piece, self._deed, spot.piece) if known else None

    def click(self, spot: Spot) -> None:
        if move := self.move_at(spot):
            self.scene.make(move)
        else:
            self.scene.refuse(f"Click a target for {self._deed.label}, or press Back.")

    def cursor_stops(self) -> list[Spot]:
        at = self.piece.at
        squares = sorted(self._squares(), key=lambda square: distance(square, at))
        return [Spot(p.id, p.at) for p in self._targets()] or [Spot(None, s) for s in squares]

    def mark(self, marks: Marks) -> None:
        moves = self.scene.moves
        marks.reachable = frozenset(self._squares())
        if not self._at_squares:
            tries = (moves.do(self.piece, self._deed, piece.id) for piece in self._targets())
            marks.targets = [m.target for m in tries if m.target is not None and not m.refusal]
