"""From a file's data to an `Adventure`, noting each fault and reading on."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace

from rules.core.errors import RingsideError, quoted, unknown
from rules.core.text import plain_name
from rules.core.user_files.fields import OneOf
from rules.core.user_files.keys import Keys, as_flag, as_text, key_for
from rules.core.user_files.names import names_game
from rules.dungeon.adventure_file import values
from rules.dungeon.checking.fault import Fault, KeyPath
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import Square
from rules.dungeon.model.adventure import Adventure, Room, Thing
from rules.dungeon.model.kinds import KEY, THEMES, Kind, Kinds
from rules.dungeon.play.ruleset import Ruleset

V = TypeVar("V")

FORMAT = 1

_TOP_KEYS = (
    "format",
    "game",
    "name",
    "theme",
    "intro",
    "victory",
    "goal",
    "map",
    "rooms",
    "kinds",
    "unfinished",
)
_ROOM_KEYS = ("name", "text", "dark", "lock", *values.LISTS)
_THING_KEYS = ("kind", "key", "name", "at", "party", "hidden")


def rules_for(data: Mapping[str, Any], games: Mapping[str, Ruleset[Any]]) -> Ruleset[Any]:
    keys = Keys({key_for(key): value for key, value in data.items()})
    keys.check_format(FORMAT)
    if "map" not in keys and "rooms" not in keys and "goal" not in keys:
        raise RingsideError("this is not an adventure: it has no map, rooms or goal")
    for rules in games.values():
        if names_game(keys.value("game", ""), rules.name, rules.title):
            return rules
    return games[OneOf("game", choices=games, required=True).read(keys)]


class Reading:
    """Reads `adventure`, with defaults for what is faulty. `faults` have paths in the file."""

    def __init__(
        self, data: Mapping[str, Any], rules: Ruleset[Any], stock: Kinds, folder: Path
    ) -> None:
        self.rules = rules
        self._folder = folder  # where pictures are looked for
        self.faults: list[Fault] = []
        self.margin: Square = (0, 0)
        self._moved: dict[KeyPath, KeyPath] = {}
        self._unread_kinds: set[str] = set()
        top = self._table(data, (), _TOP_KEYS)
        self._unread = {key for key in ("name", "goal", "map") if key not in top}
        for key in sorted(self._unread):
            self.faults.append(Fault(f'the key "{key}" is missing'))
        self.unfinished = self._value(top, ("unfinished",), as_flag, False)
        kinds = self._kinds(top.get("kinds", []))
        self._kind_names = _by_case([KEY.name, *stock, *(kind.name for kind in kinds)])
        self.adventure = _matching_names(
            Adventure(
                game=rules.name,
                name=self._value(top, ("name",), values.as_title, "Untitled"),
                rows=self._value(top, ("map",), self._rows, ()),
                rooms=self._rooms(top.get("rooms", {})),
                goal=self._value(top, ("goal",), values.as_goal, None),
                theme=self._value(top, ("theme",), values.as_theme, THEMES[0]),
                intro=self._value(top, ("intro",), values.as_prose, ""),
                victory=self._value(top, ("victory",), values.as_prose, ""),
                kinds=kinds,
            )
        )

    def in_file(self, key: KeyPath) -> KeyPath:
        """The path in the file of a part of the adventure."""
        for length in range(len(key), 0, -1):
            if key[:length] in self._moved:
                return self._moved[key[:length]] + key[length:]
        return key

    def follows(self, fault: Fault) -> bool:
        """Whether a fault that the checker found is only a result of one found in reading."""
        match fault.key:
            case ("rooms", int(room), "things", int(index), "kind"):
                kind = self.adventure.rooms[room].things[index].kind
                return kind.casefold() in self._unread_kinds
            case (key,):
                return key in self._unread
        return False

    @contextmanager
    def _noting(self, path: KeyPath) -> Iterator[None]:
        try:
            yield
        except RingsideError as error:
            room = f"room {path[1]}" if path[0] == "rooms" and path[2:] else ""
            key = path[-1] if isinstance(path[-1], str) else ""
            self.faults.append(Fault(str(RingsideError(str(error), room, key)), path))
            if len(path) == 1:
                self._unread.add(str(path[0]))

    def _value(
        self, table: Mapping[str, Any], path: KeyPath, read: Callable[[Any], V], default: V
    ) -> V:
        if path[-1] in table:
            with self._noting(path):
                return read(table[str(path[-1])])
        return default

    def _table(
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
            elif key in _TOP_KEYS:
                cause = f'move "{key}" up, above the first line in [square brackets]'
            else:
                cause = unknown("key", key, known)
            if cause:
                self.faults.append(Fault(cause, (*path, key)))
        return table

    def _rows(self, value: object) -> tuple[str, ...]:
        if not isinstance(value, str):
            raise RingsideError('must be drawn between two lines of """')
        rows, self.margin = values.cropped(value.replace("l", "L").replace("s", "S").split("\n"))
        return rows

    def _kinds(self, written: object) -> tuple[Kind, ...]:
        if not isinstance(written, list) or not all(isinstance(each, dict) for each in written):
            self.faults.append(Fault("start each kind with a line [[kinds]]", ("kinds",)))
            return ()
        kinds: list[Kind] = []
        for index, data in enumerate(written):
            name = next((str(v) for k, v in data.items() if key_for(k) == "name"), "")
            try:
                kind = library.kind_from(data, self.rules, self._folder)
            except RingsideError as error:
                for fault in (each.without(name) for each in error.every):
                    cause = f"{quoted(name) if name else 'kinds'}: {fault}"
                    self.faults.append(Fault(cause, ("kinds", index, fault.key)))
                self._unread_kinds.add(name.casefold())
            else:
                self._moved["kinds", len(kinds)] = ("kinds", index)
                kinds.append(kind)
        return tuple(kinds)

    def _rooms(self, written: object) -> dict[int, Room]:
        advice = "start each room with a line such as [rooms.2]"
        if not isinstance(written, dict):
            self.faults.append(Fault(advice, ("rooms",)))
            return {}
        rooms = {}
        for label, table in written.items():
            path = ("rooms", key_for(label))
            number = int(label) if re.fullmatch("[0-9]{1,4}", label) else 0
            if not number or not isinstance(table, dict):
                self.faults.append(
                    Fault(f"{advice}, with a number from 1 to {values.MAX_ROOM}", path)
                )
            elif number in rooms:
                self.faults.append(Fault(f"room {number} is given twice", path))
            else:
                self._moved["rooms", number] = path
                rooms[number] = self._room(number, self._table(table, path, _ROOM_KEYS), path)
        return rooms

    def _room(self, number: int, table: dict[str, Any], path: KeyPath) -> Room:
        things: list[Thing] = []
        for key in (key for key in table if key in values.LISTS):
            listed: Sequence[object] = self._value(table, (*path, key), values.as_list, ())
            for index, written in enumerate(listed):
                with self._noting(place := (*path, key, index)):
                    things.append(self._thing(written, place))
                    self._moved["rooms", number, "things", len(things) - 1] = place
        return Room(
            name=self._value(table, (*path, "name"), values.as_name, ""),
            text=self._value(table, (*path, "text"), values.as_prose, ""),
            dark=self._value(table, (*path, "dark"), as_flag, False),
            lock=self._value(table, (*path, "lock"), values.as_name, ""),
            things=tuple(things),
        )

    def _thing(self, written: object, path: KeyPath) -> Thing:
        table = self._table(written, path) if isinstance(written, dict) else {"kind": written}
        if ("kind" in table) == ("key" in table) or not isinstance(written, dict | str):
            raise RingsideError(
                'write a thing as "Goblin", { kind = "Goblin", … } or { key = "brass key" }'
            )
        name = self._value(table, (*path, "name"), values.as_name, "")
        if "key" in table:
            table["kind"], name = KEY.name, plain_name(as_text(table["key"]))
        kind = plain_name(as_text(table["kind"]))
        return Thing(
            kind=self._kind_names.get(kind.casefold(), kind),
            name=name,
            at=self._value(table, (*path, "at"), values.as_square, None),
            party=self._value(table, (*path, "party"), values.as_party, 1),
            hidden=self._value(table, (*path, "hidden"), as_flag, False),
            traits={key: value for key, value in table.items() if key not in _THING_KEYS},
        )


def _matching_names(adventure: Adventure) -> Adventure:
    """Spell the goal, the locks and the keys alike, whatever letter case each was written in."""
    things = [thing for room in adventure.rooms.values() for thing in room.things]
    names = _by_case(thing.name or thing.kind for thing in reversed(things))

    def spelt(name: str) -> str:
        return names.get(name.casefold(), name)

    def matched(thing: Thing) -> Thing:
        return replace(thing, name=spelt(thing.name)) if thing.kind == KEY.name else thing

    rooms = {
        number: replace(room, lock=spelt(room.lock), things=tuple(map(matched, room.things)))
        for number, room in adventure.rooms.items()
    }
    goal = adventure.goal
    if goal and goal.what not in (thing.name or thing.kind for thing in things):
        goal = replace(goal, what=spelt(goal.what))
    return replace(adventure, rooms=rooms, goal=goal)


def _by_case(names: Iterable[str]) -> dict[str, str]:
    return {name.casefold(): name for name in names}
