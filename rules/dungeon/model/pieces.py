"""A world's pieces, kept so that an action costs no more in a large dungeon than in a small one.

A few are *active*: chiefly what the party sees, and the creatures that it has met. The others
*rest*: they are shared by one state and the next, are found by their squares, and are copied only
when a rule asks for them.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from operator import attrgetter
from typing import Any, NamedTuple

from rules.dungeon.map.grid import Square
from rules.dungeon.model.state import Piece, T

_NUMBER = attrgetter("id")


class Furnishings(NamedTuple):
    """The resting furniture that blocks or lies flat, as sets of squares. There can be thousands,
    and no search for a way or a view should have to go through them."""

    numbers: frozenset[int] = frozenset()
    blocked: frozenset[Square] = frozenset()
    known: frozenset[Square] = frozenset()  # those of `blocked` that the party knows of
    screens: frozenset[Square] = frozenset()  # and those that block sight

    @staticmethod
    def of(pieces: Collection[Piece[T]]) -> "Furnishings":
        squares = [(piece, square) for piece in pieces if piece.blocks for square in piece.squares]
        return Furnishings(
            frozenset(piece.id for piece in pieces),
            frozenset(square for _, square in squares),
            frozenset(square for piece, square in squares if piece.known),
            frozenset(square for piece, square in squares if piece.screens),
        )

    def toggled(self, pieces: Collection[Piece[T]]) -> "Furnishings":
        """With these put in, or taken out if they are in."""
        if not pieces:
            return self
        pairs = zip(self, Furnishings.of(pieces), strict=True)
        return Furnishings._make(some ^ every if some else every for every, some in pairs)


_BARE = Furnishings()


class Pieces(dict[int, Piece[T]]):
    """Pieces by number. `resting` gives the numbers on each square, and may give some that have
    since gone or become active."""

    def __init__(
        self,
        pieces: Mapping[int, Piece[T]],
        active: list[Piece[T]],
        resting: dict[Square, tuple[int, ...]],
        furnishings: Furnishings = _BARE,
    ) -> None:
        super().__init__(pieces)
        self.active, self.resting, self.furnishings = active, resting, furnishings
        self._active = {piece.id: piece for piece in active}

    @staticmethod
    def of(pieces: dict[int, Piece[T]]) -> "Pieces[T]":
        """In a plain dictionary, as a new or a loaded world has, all are active."""
        return pieces if isinstance(pieces, Pieces) else Pieces(pieces, [*pieces.values()], {})

    def peek(self) -> Iterable[Piece[T]]:
        """All of them, to be read and never changed."""
        return dict.values(self)

    def peek_at_the_rest(self) -> Iterable[Piece[T]]:
        """The same, but for those in `furnishings`."""
        numbers = self.furnishings.numbers
        return map(super().__getitem__, sorted(self.keys() - numbers)) if numbers else self.peek()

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
        numbers, _, blocked, screens = self.furnishings
        furnishings = Furnishings(numbers, blocked, blocked, screens & blocked)
        active = [piece for piece in self.active if piece.known]
        return Pieces(known, active, self.resting, furnishings)


class OwnPieces(Pieces[T]):
    """The pieces of one `Play`. Each that it hands out is its own copy, and becomes active."""

    def __init__(self, before: Pieces[T]) -> None:
        active = [piece.copy() for piece in before.active]
        super().__init__(before, active, before.resting, before.furnishings)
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
        woken = [dict.__getitem__(self, n) for n in pieces if n in self.furnishings.numbers]
        self.furnishings = self.furnishings.toggled(woken)
        self.update(pieces)
        self._active |= pieces
        self.active = sorted(self._active.values(), key=_NUMBER)

    def put_to_rest(self, stays_active: Callable[[Piece[T]], bool]) -> Pieces[T]:
        """The pieces for the next state."""
        active, fixed, resting = list[Piece[T]](), list[Piece[T]](), self.resting
        blocked = set[Square]()
        for piece in self.active:
            if piece.gone:
                continue
            squares, solid = piece.squares, piece.fixture and piece.blocks and not piece.hidden
            # A set could not tell that two things block one square.
            doubled = solid and any(s in blocked or s in self.furnishings.blocked for s in squares)
            if doubled or stays_active(piece):
                active.append(piece)
                continue
            if solid or (piece.flat and not piece.hidden):
                fixed.append(piece)
                blocked.update(squares if solid else ())
            for square in squares:
                if piece.id not in (there := resting.get(square, ())):
                    resting = dict(resting) if resting is self.resting else resting
                    resting[square] = (*there, piece.id)
        return Pieces(self, active, resting, self.furnishings.toggled(fixed))
