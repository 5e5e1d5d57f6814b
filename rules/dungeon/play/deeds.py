"""A deed is one thing that a piece can do, such as Attack or Search: its rule and its label."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic

from rules.dungeon.map.grid import Square, distance
from rules.dungeon.map.sight import FARTHEST
from rules.dungeon.model.state import Piece, T
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView

IN_SIGHT = FARTHEST


class Deed(ABC, Generic[T]):
    """Subclass `Act`, `ActOn` or `ActAt`. Refusals are whole sentences, or empty.

    A deed that is allowed must roll, ask or change something. One that rolls should call
    `play.verdict` as soon as it knows how it went: that is where its odds come from.
    """

    id: str  # saves keep it, and no piece has two deeds with one id: "search", "use:Rope"
    label: str
    text: str  # what it does
    group: str = ""  # deeds of one group share a menu: "Spells"
    free: bool = False  # it does not end the turn
    any_time: bool = False  # it may be done on anyone's turn; such a deed is free as well

    def refusal(self, view: WorldView[T], doer: Piece[T]) -> str:
        """Why it cannot be done at all just now."""
        return ""


class Act(Deed[T]):
    """A deed with no target."""

    @abstractmethod
    def perform(self, play: Play[T], doer: Piece[T]) -> None: ...


class Aimed(Deed[T]):
    reach: int = 1  # in squares. The doer first steps up to within reach, if they can
    needs_line: bool = True  # of sight from the doer; otherwise any hero's sight will do

    def area(self, view: WorldView[T], doer: Piece[T], at: Square) -> dict[Square, float]:
        """The squares that it would affect, each with its strength there, from 0 to 1."""
        return {at: 1.0}


class ActOn(Aimed[T]):
    """A deed done to a piece in sight. A click on a piece does the first that is allowed."""

    unmasks = True  # a piece in disguise shows what it is, and that is all that happens

    def suits(self, view: WorldView[T], doer: Piece[T], target: Piece[T]) -> bool:
        """Whether this is the sort of piece that it is for at all."""
        return view.opposed(doer, target)

    def objection(self, view: WorldView[T], doer: Piece[T], target: Piece[T]) -> str:
        """Why it cannot be done to this piece, though it is of the right sort."""
        return ""

    def caution(self, view: WorldView[T], doer: Piece[T], target: Piece[T]) -> str:
        """Why it is seldom meant for this piece, if so. A click alone then never does it."""
        return ""

    def towards(self, view: WorldView[T], doer: Piece[T], target: Piece[T]) -> "ActOn[T]":
        """The form that it takes for this piece, if its reach or its rule depends on that."""
        return self

    @abstractmethod
    def perform(self, play: Play[T], doer: Piece[T], target: Piece[T]) -> None: ...


class ActAt(Aimed[T]):
    """A deed done to a square in sight."""

    def squares(self, view: WorldView[T], doer: Piece[T]) -> Iterable[Square]:
        """The squares that it can be aimed at. Override it if only a few will do, such as doors."""
        return (
            s for s in view.world.sight if distance(s, doer.at) <= self.reach and view.vacant(s)
        )

    def objection(self, view: WorldView[T], doer: Piece[T], square: Square) -> str:
        return ""

    @abstractmethod
    def perform(self, play: Play[T], doer: Piece[T], square: Square) -> None: ...
