"""Errors whose text is written for the person at the keyboard."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class RingsideError(Exception):
    """Something that the user can put right. Reads as one line: `file: place: cause`."""

    def __init__(self, cause: str, *where: object) -> None:
        super().__init__(cause, *where)
        self.cause = cause
        self.where = tuple(str(place) for place in where if place)

    def __str__(self) -> str:
        return ": ".join((*self.where, self.cause))


class IllegalActionError(RingsideError):
    """The rules refuse an action, for the reason given."""


class ChangedError(RingsideError):
    """A file is not as this window last saw it, so it was left alone."""


@contextmanager
def located(*where: object) -> Iterator[None]:
    """Put a file or a place in front of any RingsideError raised inside."""
    try:
        yield
    except RingsideError as error:
        raise type(error)(error.cause, *where, *error.where) from error


def quoted(text: object, longest: int = 60) -> str:
    """Users' text for a message: in quotes, on one line, and cut if it is very long."""
    whole = str(text)
    shown = "".join(c if c.isprintable() else " " for c in whole[:longest])
    return f'"{shown}…"' if len(whole) > longest else f'"{shown}"'


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one is most likely a slip for."""
    by_case = {each.casefold(): each for each in known}
    matches = get_close_matches(word[:100].casefold(), by_case, n=1)
    return by_case[matches[0]] if matches else None


def unknown(kind: str, word: str, known: Iterable[str]) -> str:
    """A cause such as `unknown key "helth"; did you mean "health"?`."""
    choices = list(known)
    guess = nearest(word, choices)
    advice = f'did you mean "{guess}"?' if guess else f"choose from {', '.join(choices)}"
    return f"unknown {kind} {quoted(word)}; {advice}"
