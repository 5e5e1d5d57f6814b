"""Reading a file's tables and values, noting each fault and reading on."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from rules.core.errors import RingsideError, quoted, unknown
from rules.core.user_files.keys import key_for
from rules.dungeon.checking.fault import Fault
from rules.dungeon.model.clauses import KeyPath

V = TypeVar("V")

TOP_KEYS = (
    "format", "game", "name", "theme", "intro", "opening", "victory", "closing", "goal", "notes",
    "map", "rooms", "kinds", "events", "talks", "endings", "unfinished",
)  # fmt: skip


class Tables:
    """`faults` have paths in the file."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.unread: set[str] = set()  # the top keys that are missing or faulty
        self.moved: dict[KeyPath, KeyPath] = {}  # where each part of the adventure is in the file

    @contextmanager
    def noting(self, path: KeyPath) -> Iterator[None]:
        try:
            yield
        except RingsideError as error:
            room = f"room {path[1]}" if path[0] == "rooms" and path[2:] else ""
            key = path[-1] if isinstance(path[-1], str) else ""
            self.faults.append(Fault(str(RingsideError(str(error), room, key)), path))
            if len(path) == 1:
                self.unread.add(str(path[0]))

    def value(
        self, table: Mapping[str, Any], path: KeyPath, read: Callable[[Any], V], default: V
    ) -> V:
        if path[-1] in table:
            with self.noting(path):
                return read(table[str(path[-1])])
        return default

    def table(
        self, written: Mapping[str, Any], path: KeyPath, known: tuple[str, ...] = ()
    ) -> dict[str, Any]:
        table: dict[str, Any] = {}
        for spelling, value in written.items():
            key, cause = key_for(spelling), ""
            if key == "rooms" and isinstance(value, dict) and isinstance(table.get(key), dict):
                table[key] = table[key] | value  # from both [rooms.1] and [Rooms.2]
            elif key in table:
                cause = f"the key {quoted(key)} is given twice"
            elif not known or key in known:
                table[key] = value
            elif key in TOP_KEYS:
                cause = f'move "{key}" up, above the first line in [square brackets]'
            else:
                cause = unknown("key", key, known)
            if cause:
                self.faults.append(Fault(cause, (*path, key)))
        return table
