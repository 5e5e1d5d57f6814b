"""A world's pieces, kept so that an action costs no more in a large dungeon than in a small one.

A few are *active*: chiefly what the party sees, and the creatures that it has met. The others
*rest*: they are shared by one state and the next, are found by their squares, and are copied only
when a rule asks for them.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from operator import attrgetter
from typing import Any

from rules.dungeon.map.grid import Square
from rules.dungeon.model.state import Piece, T

_NUMBER = attrgetter("id")


class Pieces(dict[int, Piece[T]]):
    """Pieces by number. `resting` gives the numbers on each square, and may give some that have
    since gone or become active. `screens` are the squares on which a resting one blocks sight."""

    def __init__(
        self,
        pieces: Mapping[int, Piece[T]],
        active: list[Piece[T]],
        resting: dict[Square, tuple[int, ...]],
        screens: frozenset[Square] = frozenset(),
    ) -> None:
        super().__init__(pieces)
        self.active, self.resting, self.screens = active, resting, screens
        self._active = {piece.id: piece for piece in active}

    @staticmethod
    def of(pieces: dict[int, Piece[T]]) -> "Pieces[T]":
        """In a plain dictionary, as a new or a loaded world has, all are active."""
        return pieces if isinstance(pieces, Pieces) else Pieces(pieces, [*pieces.values()], {})

    def peek(self) -> Iterable[Piece[T]]:
        """All of them, to be read and never changed."""
        return dict.values(self)

    def peek_at(self, number: int) -> Piece[T] | None:
        return dict.get(self, number)

    def active_or_on(self, squares: Iterable[Square]) -> list[Piece[T]]:
        """The active pieces and those that rest on these squares, in order of number."""
        there = self._resting_on(squares)
        return self._with(there) if there else self.active

    def peek_on(self, squares: Iterable[Square]) -> list[Piece[T]]:
        """The same in no order, to be read and never changed."""
        return [*self.active, *map(super().__getitem__, self._resting_on(squares))]

    def _resting_on(self, squares: Iterable[Square]) -> Collection[int]:
        if not (found := self.resting.keys() & squares):
            return ()
        active, peek = self._active, super().get
        numbers = (number for square in found for number in self.resting[square])
        return {n for n in numbers if n not in active and (p := peek(n)) and not p.gone}

    def _with(self, numbers: Iterable[int]) -> list[Piece[T]]:
        return sorted([*self.active, *map(self.__getitem__, numbers)], key=_NUMBER)

    def known(self) -> "Pieces[T]":
        """Without those that the party has not seen."""
        known = {piece.id: piece for piece in self.peek() if piece.known}
        resting = (p for p in known.values() if p.id not in self._active) if self.screens else ()
        active = [piece for piece in self.active if piece.known]
        return Pieces(known, active, self.resting, frozenset(_screened(resting)))


class OwnPieces(Pieces[T]):
    """The pieces of one `Play`. Each that it hands out is its own copy, and becomes active."""

    def __init__(self, before: Pieces[T]) -> None:
        active = [piece.copy() for piece in before.active]
        super().__init__(before, active, before.resting, before.screens)
        self.update(self._active)

    def __getitem__(self, number: int) -> Piece[T]:
        if number not in self._active:
            self._with([number])
        return self._active[number]

    def __setitem__(self, number: int, piece: Piece[T]) -> None:
        self._take({number: piece})

    def get(self, number: int, default: Any = None) -> Any:
        return self[number] if number in self else default  # noqa: SIM401

    def values(self) -> Any:
        self._with(self.keys() - self._active.keys())
        return super().values()

    def items(self) -> Any:
        self._with(self.keys() - self._active.keys())
        return super().items()

    def _with(self, numbers: Iterable[int]) -> list[Piece[T]]:
        shared = super().__getitem__
        self._take({number: shared(number).copy() for number in numbers})
        return self.active

    def _take(self, pieces: dict[int, Piece[T]]) -> None:
        woken = filter(None, (self.peek_at(n) for n in pieces if n not in self._active))
        if self.screens and (squares := _screened(woken)):
            self.screens = self.screens.difference(squares)
        self.update(pieces)
        self._active |= pieces
        self.active = sorted(self._active.values(), key=_NUMBER)

    def put_to_rest(self, stays_active: Callable[[Piece[T]], bool]) -> Pieces[T]:
        """The pieces for the next state."""
        active, idle, resting = list[Piece[T]](), list[Piece[T]](), self.resting
        for piece in self.active:
            if not piece.gone:
                (active if stays_active(piece) else idle).append(piece)
        for piece in idle:
            for square in piece.squares:
                if piece.id not in (there := resting.get(square, ())):
                    resting = dict(resting) if resting is self.resting else resting
                    resting[square] = (*there, piece.id)
        squares = _screened(idle)
        return Pieces(
            self, active, resting, self.screens.union(squares) if squares else self.screens
        )


def _screened(pieces: Iterable[Piece[T]]) -> list[Square]:
    return [square for piece in pieces if piece.screens for square in piece.squares]
