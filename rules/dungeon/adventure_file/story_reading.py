"""Reading an adventure's events, conversations, ideas and endings."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from rules.core.errors import RingsideError, located, quoted, unknown
from rules.core.text import plain_line, whole_number
from rules.core.user_files.keys import Keys, as_flag, as_text, as_word, key_for
from rules.dungeon.adventure_file import values
from rules.dungeon.adventure_file.tables import Tables
from rules.dungeon.model.clauses import KeyPath
from rules.dungeon.model.story import (
    DIFFICULTIES,
    TALENTS,
    Clause,
    Clauses,
    Ending,
    Offer,
    StoryEvent,
    Talk,
)
from rules.dungeon.model.vocabulary import IF, THEN, WHEN, Blank, Verb

V = TypeVar("V")
Table = Mapping[str, Any]

MAX_EVENTS, MAX_TALKS, MAX_ENDINGS, MAX_OFFERS, MAX_CLAUSES = 500, 500, 20, 8, 30
MAX_COINS = 9_999

_OFFER_KEYS = (
    "text", "if", "unless", "roll", "difficulty", "answer", "then", "failure", "otherwise",
    "repeats",
)  # fmt: skip


def as_blank(blank: Blank, value: object) -> str:
    """What fills a blank, as a `Clause` holds it. Raises RingsideError.

    An empty one is read, so that unfinished work can be saved. The checker names it.
    """
    if value == "":
        return ""
    match blank.sort:
        case "room":
            return str(whole_number(value, 1, values.MAX_ROOM))
        case "coins":
            return str(whole_number(value, 1, MAX_COINS))
        case "word":
            return as_word(value, blank.words or ())
        case "text":
            return values.as_prose(value)
        case "line":
            return as_line(value)
    return values.as_name(value)


def as_line(value: object) -> str:
    return plain_line(as_text(value), "this line", values.MAX_LINE)


def as_clause(written: object, verbs: Mapping[str, Verb]) -> Clause:
    """`{ open = 5, from = 4 }`, or just `"heal"` for a verb with no blank."""
    if not isinstance(written, dict | str):
        raise RingsideError(f"must be a verb in {{ braces }}, not {quoted(written)}")
    table: Table = {written: True} if isinstance(written, str) else written
    keys = Keys(table)
    named = [key for key in map(key_for, table) if key in verbs]
    if not named:
        raise RingsideError(unknown("verb", next(iter(table), ""), verbs))
    if len(named) > 1:
        raise RingsideError(f'"{named[0]}" and "{named[1]}" each need braces of their own')
    verb, what, other = verbs[name := named[0]], "", ""
    with located(name):
        value = keys.value(name)
        if verb.what and isinstance(written, str):
            raise RingsideError(f"needs its {verb.what.sort}: write {{ {name} = … }}")
        if verb.what:
            what = as_blank(verb.what, value)
        elif not as_flag(value):
            raise RingsideError("can only be true")
        if verb.other and (verb.other.key in keys or not verb.short):
            value = keys.value(verb.other.key)
            with located(verb.other.key):
                other = as_blank(verb.other, value)
        keys.refuse_others()
    return Clause(name, what, other)


class StoryReading:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def events(self, top: Table) -> tuple[StoryEvent, ...]:
        return self._each(top, ("events",), self._event, MAX_EVENTS)

    def talks(self, top: Table) -> tuple[Talk, ...]:
        return self._each(top, ("talks",), self._talk, MAX_TALKS)

    def endings(self, top: Table) -> tuple[Ending, ...]:
        return self._each(top, ("endings",), self._ending, MAX_ENDINGS)

    def ideas(self, room: Table, path: KeyPath) -> tuple[Offer, ...]:
        return self._each(room, (*path, "ideas"), partial(self._offer, "at"), MAX_OFFERS)

    def _each(
        self, table: Table, path: KeyPath, read: Callable[[object, KeyPath], V], most: int
    ) -> tuple[V, ...]:
        """The entries of a list that could be read. One entry needs no square brackets."""
        tables, found = self._tables, list[V]()
        listed: Sequence[object] = tables.value(table, path, partial(values.as_list, most=most), ())
        for index, written in enumerate(listed):
            with tables.noting(place := (*path, index)):
                found.append(read(written, place))
                tables.moved[*self._in_adventure(path), len(found) - 1] = place
        return tuple(found)

    @staticmethod
    def _in_adventure(path: KeyPath) -> KeyPath:
        return ("rooms", int(path[1]), *path[2:]) if path[0] == "rooms" else path

    def _table(self, written: object, path: KeyPath, needed: int, *keys: str) -> Table:
        """The first `needed` keys must be there."""
        if not isinstance(written, dict):
            raise RingsideError(f"must be a table with {keys[0]} = …, not {quoted(written)}")
        table = self._tables.table(written, path, keys)
        if missing := next((key for key in keys[:needed] if key not in table), None):
            raise RingsideError(f'the key "{missing}" is missing')
        return table

    def _clauses(self, table: Table, path: KeyPath, verbs: Mapping[str, Verb]) -> Clauses:
        return self._each(table, path, lambda written, _: as_clause(written, verbs), MAX_CLAUSES)

    def _sentence(self, table: Table, path: KeyPath) -> dict[str, Any]:
        return {
            "needs": self._clauses(table, (*path, "if"), IF),
            "unless": self._clauses(table, (*path, "unless"), IF),
            "then": self._clauses(table, (*path, "then"), THEN),
        }

    def _event(self, written: object, path: KeyPath) -> StoryEvent:
        table = self._table(written, path, 1, "when", "then", "if", "unless", "repeats")
        repeats = self._tables.value(table, (*path, "repeats"), as_flag, False)
        rest = self._sentence(table, path)
        with located("when"):
            return StoryEvent(as_clause(table["when"], WHEN), repeats=repeats, **rest)

    def _talk(self, written: object, path: KeyPath) -> Talk:
        table = self._table(
            written, path, 2, "who", "says", "replies", "if", "unless", "then", "once", "riddle"
        )
        value = self._tables.value
        return Talk(
            who=value(table, (*path, "who"), values.as_name, ""),
            says=value(table, (*path, "says"), values.as_prose, ""),
            replies=self._each(table, (*path, "replies"), partial(self._offer, ""), MAX_OFFERS),
            once=value(table, (*path, "once"), as_flag, False),
            riddle=value(table, (*path, "riddle"), as_flag, False),
            **self._sentence(table, path),
        )

    def _offer(self, extra_key: str, written: object, path: KeyPath) -> Offer:
        table = self._table(written, path, 1, *_OFFER_KEYS, *filter(None, [extra_key]))
        value = self._tables.value
        return Offer(
            text=value(table, (*path, "text"), as_line, ""),
            answer=value(table, (*path, "answer"), values.as_prose, ""),
            roll=value(table, (*path, "roll"), partial(as_word, choices=TALENTS), ""),
            difficulty=value(
                table, (*path, "difficulty"), partial(as_word, choices=DIFFICULTIES), "fair"
            ),
            failure=value(table, (*path, "failure"), values.as_prose, ""),
            otherwise=self._clauses(table, (*path, "otherwise"), THEN),
            repeats=value(table, (*path, "repeats"), as_flag, False),
            at=value(table, (*path, "at"), values.as_name, ""),
            **self._sentence(table, path),
        )

    def _ending(self, written: object, path: KeyPath) -> Ending:
        table = self._table(written, path, 1, "name", "text", "won", "picture")
        value = self._tables.value
        return Ending(
            name=value(table, (*path, "name"), values.as_name, ""),
            text=value(table, (*path, "text"), values.as_prose, ""),
            won=value(table, (*path, "won"), as_flag, True),
            picture=value(table, (*path, "picture"), values.as_cast, ()),
        )
