"""Errors whose text is written for the user.

Code tells them apart by their type and fields, never by their text, so any can be reworded.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from difflib import get_close_matches
from pathlib import Path
from typing import Self

_LONGEST_QUOTE = 60


class RingsideError(Exception):
    """Something that the user can put right. Reads as one line: `file: place: cause`.

    Give `key` if the error is about a key of a file that is not among its places.
    """

    def __init__(self, cause: str, *where: object, key: str = "") -> None:
        super().__init__(cause, *where)
        self.cause, self._key = cause, key
        self.further: tuple[RingsideError, ...] = ()  # other faults found in the same reading

    def __str__(self) -> str:
        return ": ".join((*self.where, self.cause))

    @property
    def where(self) -> tuple[str, ...]:
        """Its places, the outermost first."""
        return tuple(str(place) for place in self.args[1:] if place)

    @property
    def file(self) -> Path | None:
        """The outermost file among its places."""
        return next((place for place in self.args if isinstance(place, Path)), None)

    @property
    def key(self) -> str:
        """The outermost key at fault, for an error from reading a table of keys. May be empty."""
        return self.where[0] if self.where else self._key

    @property
    def every(self) -> list["RingsideError"]:
        """This fault and the further ones, each by itself."""
        alone = copy(self)
        alone.further = ()
        return [alone, *self.further]

    def within(self, *where: object) -> Self:
        """The same faults, with these places in front of their own."""
        moved = self.at(*where, *self.args[1:])
        moved.further = tuple(fault.within(*where) for fault in self.further)
        return moved

    def at(self, *where: object) -> Self:
        """The same error, with these places instead of its own."""
        moved = copy(self)
        moved.args = (self.cause, *where)
        return moved

    def without(self, place: str) -> Self:
        """The same error without this place, for a caller that names the place itself."""
        return self.at(*(each for each in self.args[1:] if each != place))


class IllegalActionError(RingsideError):
    """The rules refuse an action, for the reason given."""


class ChangedError(RingsideError):
    """A file has changed since this window read it, so it was left alone."""


class MissingFileError(RingsideError):
    """A file, or the folder that should hold it, does not exist."""


class DamagedError(RingsideError):
    """A stored file is corrupt, rather than too new or unreadable."""


@contextmanager
def located(*where: object) -> Iterator[None]:
    """Put a file or a place in front of any RingsideError raised inside."""
    try:
        yield
    except RingsideError as error:
        raise error.within(*where) from error


class Faults:
    """Reads on past each fault, so that one run can list them all.

    The first is raised on leaving `with Faults() as faults`, and holds the rest as `further`.
    """

    def __init__(self) -> None:
        self.found: dict[str, RingsideError] = {}  # by text, so that none is told twice

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, RingsideError):
            self.add(error)
        elif error:
            return
        if self.found:
            first, *further = self.found.values()
            first.further = tuple(further)
            raise first from error

    def add(self, error: RingsideError) -> None:
        for fault in error.every:
            self.found.setdefault(str(fault), fault)

    @contextmanager
    def noted(self, *where: object) -> Iterator[None]:
        """Keep any RingsideError raised inside, with these places in front, and go on."""
        try:
            yield
        except RingsideError as error:
            self.add(error.within(*where))


def quoted(text: object) -> str:
    """Users' text for a message: in quotes, on one line, and cut if it is very long."""
    whole = str(text)
    shown = "".join(c if c.isprintable() else " " for c in whole[:_LONGEST_QUOTE])
    return f'"{shown}…"' if len(whole) > _LONGEST_QUOTE else f'"{shown}"'


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one most likely misspells, if any is close."""
    by_case = {each.casefold(): each for each in known}
    matches = get_close_matches(word[:100].casefold(), by_case, n=1)
    return by_case[matches[0]] if matches else None


def did_you_mean(word: str, known: Iterable[str], otherwise: str) -> str:
    guess = nearest(word, known)
    return f'did you mean "{guess}"?' if guess else otherwise


def unknown(kind: str, word: str, known: Iterable[str]) -> str:
    """A cause such as `unknown key "helth"; did you mean "health"?`."""
    choices = list(known)
    advice = did_you_mean(word, choices, f"choose from {', '.join(choices)}")
    return f"unknown {kind} {quoted(word)}; {advice}"


def newer_format(version: int) -> str:
    return f"format {version} is from a newer Ringside; update to open it"
