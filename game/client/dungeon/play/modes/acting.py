"""The steps of a deed: picking it from a group, and aiming it."""

from functools import partial
from typing import TYPE_CHECKING, Any

from game.client.dungeon.board import Marks
from game.client.dungeon.play.modes.mode import IN_THE_BAR, Mode, MoveButton
from game.client.dungeon.play.moves import Move, label_with_doer
from game.client.dungeon.play.view import Spot
from game.client.ui.widgets.buttons import Widget
from rules.dungeon.map.grid import Square, distance
from rules.dungeon.model.state import Piece
from rules.dungeon.play.deeds import Act, ActAt, ActOn, Deed

if TYPE_CHECKING:
    from game.client.dungeon.play.scene import DelveScene


class Acting(Mode):
    """The base of the modes in which a player picks a deed."""

    clock_runs = True

    @property
    def piece(self) -> Piece[Any]:
        return self.scene.doer

    def deed_button(self, doer: Piece[Any], deed: Deed[Any]) -> MoveButton:
        offer = self.scene.moves.offer(doer, deed)
        label = deed.label if doer.id == self.piece.id else label_with_doer(doer, deed.label)
        return self.button(label, offer, partial(self._pick, doer, deed, offer))

    def _pick(self, doer: Piece[Any], deed: Deed[Any], offer: Move) -> None:
        scene = self.scene
        only = isinstance(deed, ActOn) and len(scene.moves.aims(doer, deed)) == 1
        if offer.refusal or isinstance(deed, Act) or (only and not offer.warning):
            scene.make(offer)
        else:
            scene.enter(Aiming(scene, doer, deed))

    def back(self) -> bool:
        self.scene.enter(None)
        return True


class PickingFromGroup(Acting):
    advice = "Point at one to see what it does."
    uses_map = False

    def __init__(self, scene: "DelveScene", group: str) -> None:
        super().__init__(scene)
        self._group = group

    @property
    def prompt(self) -> str:
        return f"{self._group}: which one, {self.piece.name}?"

    def widgets(self) -> list[Widget]:
        doer = self.piece
        deeds = (deed for deed in self.scene.moves.deeds(doer) if deed.group == self._group)
        return [
            *self.fill_bar([self.deed_button(doer, deed) for deed in deeds]),
            self.back_button(),
        ]

    def click(self, spot: Spot) -> None:
        self.back()


class PickingForTarget(Acting):
    """Picking one of the deeds for a piece, when none of them is the obvious one."""

    advice = PickingFromGroup.advice
    uses_map = False

    def __init__(self, scene: "DelveScene", target: int) -> None:
        super().__init__(scene)
        self._target = scene.moves.world_view[target]

    @property
    def prompt(self) -> str:
        return f"{self.piece.name}, what about {self._target.name}?"

    def widgets(self) -> list[Widget]:
        moves, target = self.scene.moves, self._target
        offers = [*moves.deeds_on(self.piece, target), moves.go_to(target)]
        buttons = [self.button(move.title, move) for move in offers if not move.refusal]
        return [*self.fill_bar(buttons), self.back_button()]

    def click(self, spot: Spot) -> None:
        self.back()

    def mark(self, marks: Marks) -> None:
        marks.targets = [self._target.id]


class Aiming(Acting):
    def __init__(self, scene: "DelveScene", doer: Piece[Any], deed: Deed[Any]) -> None:
        super().__init__(scene)
        self._doer, self._deed = doer.id, deed
        self._at_squares = isinstance(deed, ActAt)
        self.advice = (
            "Click a lit square, or move the cursor with the arrow keys and press Enter."
            if self._at_squares and not scene.view.world_view.mapless
            else "Click the target, or its button below."
        )

    @property
    def piece(self) -> Piece[Any]:
        return self.scene.moves.world_view[self._doer]

    @property
    def prompt(self) -> str:
        which = "where" if self._at_squares else "which target"
        return f"{self._deed.label}: {which}, {self.piece.name}?"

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
            self.button(target.name, move)
            for target in self._targets()
            if (move := self.move_at(Spot(target.id, target.at)))
        ]
        if self.scene.view.world_view.mapless and not buttons:
            for square in self._squares()[:1]:
                buttons.append(
                    self.button("Here", self.scene.moves.do(self.piece, self._deed, square))
                )
        if allowed := [button for button in buttons if not button.move.refusal]:
            allowed[0].main = True
        return [*self.fill_bar(buttons, most=IN_THE_BAR), self.back_button()]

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
