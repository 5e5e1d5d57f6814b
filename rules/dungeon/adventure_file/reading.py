"""From a file's data to an `Adventure`, noting each fault and reading on."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from rules.core.errors import RingsideError, quoted
from rules.core.text import plain_name
from rules.core.user_files.fields import OneOf
from rules.core.user_files.keys import Keys, as_flag, as_look, as_text, key_for
from rules.core.user_files.names import names_game
from rules.dungeon.adventure_file import values
from rules.dungeon.adventure_file.story_reading import StoryReading
from rules.dungeon.adventure_file.tables import TOP_KEYS, Tables
from rules.dungeon.checking.fault import Fault
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import Square
from rules.dungeon.model.adventure import Adventure, Room, Thing
from rules.dungeon.model.clauses import KeyPath, mentions, reworded
from rules.dungeon.model.furniture import furniture
from rules.dungeon.model.kinds import KEY, THEMES, Kind, Kinds
from rules.dungeon.model.vocabulary import Sort
from rules.dungeon.play.ruleset import Ruleset

FORMAT = 2

_ROOM_KEYS = ("name", "text", "dark", "lock", "theme", "floor", "notes", "ideas", *values.LISTS)
_THING_KEYS = (
    "kind",
    "key",
    "name",
    "at",
    "party",
    "hidden",
    "later",
    "waits",
    "disguise",
    "flavor",
    "look",
)


def rules_for(data: Mapping[str, Any], games: Mapping[str, Ruleset[Any]]) -> Ruleset[Any]:
    keys = Keys({key_for(key): value for key, value in data.items()})
    keys.check_format(FORMAT)
    if "map" not in keys and "rooms" not in keys and "goal" not in keys:
        raise RingsideError("this is not an adventure: it has no map, rooms or goal")
    for rules in games.values():
        if names_game(keys.value("game", ""), rules.name, rules.title):
            return rules
    return games[OneOf("game", choices=games, required=True).read(keys)]


class Reading(Tables):
    """Reads `adventure`, with defaults for what is faulty. `faults` have paths in the file."""

    def __init__(
        self, data: Mapping[str, Any], rules: Ruleset[Any], stock: Kinds, folder: Path
    ) -> None:
        super().__init__()
        self.rules, self._story = rules, StoryReading(self)
        self._folder = folder  # where pictures are looked for
        self.margin: Square = (0, 0)
        self._unread_kinds: set[str] = set()
        top = self.table(data, (), TOP_KEYS)
        self.unread = {key for key in ("name", "goal", "map") if key not in top}
        for key in sorted(self.unread):
            self.faults.append(Fault(f'the key "{key}" is missing'))
        self.unfinished = self.value(top, ("unfinished",), as_flag, False)
        kinds = self._kinds(top.get("kinds", []))
        self._kind_names = _by_case(
            [KEY.name, *furniture(), *stock, *(kind.name for kind in kinds)]
        )
        self.adventure = _matching_names(
            Adventure(
                game=rules.name,
                name=self.value(top, ("name",), values.as_title, "Untitled"),
                rows=self.value(top, ("map",), self._rows, ()),
                rooms=self._rooms(top.get("rooms", {})),
                goal=self.value(top, ("goal",), values.as_goal, None),
                theme=self.value(top, ("theme",), values.as_theme, THEMES[0]),
                intro=self.value(top, ("intro",), values.as_prose, ""),
                victory=self.value(top, ("victory",), values.as_prose, ""),
                kinds=kinds,
                events=self._story.events(top),
                talks=self._story.talks(top),
                endings=self._story.endings(top),
                opening=self.value(top, ("opening",), values.as_cast, ()),
                closing=self.value(top, ("closing",), values.as_cast, ()),
                notes=self.value(top, ("notes",), values.as_prose, ""),
            ),
            self._kind_names,
        )

    def in_file(self, key: KeyPath) -> KeyPath:
        """The path in the file of a part of the adventure."""
        for length in range(len(key), 0, -1):
            if key[:length] in self.moved:
                return self.moved[key[:length]] + key[length:]
        return key

    def follows(self, fault: Fault) -> bool:
        """Whether a fault that the checker found is only a result of one found in reading."""
        match fault.key:
            case ("rooms", int(room), "things", int(index), "kind"):
                kind = self.adventure.rooms[room].things[index].kind
                return kind.casefold() in self._unread_kinds
            case (key,):
                return key in self.unread
        return False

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
                self.moved["kinds", len(kinds)] = ("kinds", index)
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
                self.moved["rooms", number] = path
                rooms[number] = self._room(number, self.table(table, path, _ROOM_KEYS), path)
        return rooms

    def _room(self, number: int, table: dict[str, Any], path: KeyPath) -> Room:
        things: list[Thing] = []
        for key in (key for key in table if key in values.LISTS):
            listed: Sequence[object] = self.value(table, (*path, key), values.as_list, ())
            for index, written in enumerate(listed):
                with self.noting(place := (*path, key, index)):
                    things.append(self._thing(written, place))
                    self.moved["rooms", number, "things", len(things) - 1] = place
        return Room(
            name=self.value(table, (*path, "name"), values.as_name, ""),
            text=self.value(table, (*path, "text"), values.as_prose, ""),
            dark=self.value(table, (*path, "dark"), as_flag, False),
            lock=self.value(table, (*path, "lock"), values.as_name, ""),
            things=tuple(things),
            ideas=self._story.ideas(table, path),
            theme=self.value(table, (*path, "theme"), values.as_theme, ""),
            floor=self.value(table, (*path, "floor"), values.as_name, ""),
            notes=self.value(table, (*path, "notes"), values.as_prose, ""),
        )

    def _thing(self, written: object, path: KeyPath) -> Thing:
        table = self.table(written, path) if isinstance(written, dict) else {"kind": written}
        if ("kind" in table) == ("key" in table) or not isinstance(written, dict | str):
            raise RingsideError(
                'write a thing as "Goblin", { kind = "Goblin", … } or { key = "brass key" }'
            )
        name = self.value(table, (*path, "name"), values.as_name, "")
        if "key" in table:
            table["kind"], name = KEY.name, plain_name(as_text(table["key"]))
        kind = plain_name(as_text(table["kind"]))
        disguise = self.value(table, (*path, "disguise"), values.as_name, "")
        return Thing(
            kind=self._kind_names.get(kind.casefold(), kind),
            name=name,
            at=self.value(table, (*path, "at"), values.as_square, None),
            party=self.value(table, (*path, "party"), values.as_party, 1),
            hidden=self.value(table, (*path, "hidden"), as_flag, False),
            traits={key: value for key, value in table.items() if key not in _THING_KEYS},
            later=self.value(table, (*path, "later"), as_flag, False),
            waits=self.value(table, (*path, "waits"), as_flag, False),
            flavor=self.value(table, (*path, "flavor"), library.FLAVOR.parse, ""),
            look=self.value(table, (*path, "look"), as_look, {}),
            disguise=self._kind_names.get(disguise.casefold(), disguise),
        )


def _matching_names(adventure: Adventure, kinds: Mapping[str, str]) -> Adventure:
    """Spell each name alike wherever it comes, whatever letter case it was written in."""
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
    if (
        goal
        and goal.verb != "story"
        and goal.what not in (thing.name or thing.kind for thing in things)
    ):
        goal = replace(goal, what=spelt(goal.what))
    flags = [each.value for each in mentions(adventure) if each.sort == "flag"]
    spellings: dict[Sort, Mapping[str, str]] = {
        "thing": names,
        "item": {**kinds, **names},
        "speaker": {**kinds, **names},
        "kind": kinds,
        "flag": _by_case(reversed(flags)),
        "ending": _by_case(ending.name for ending in adventure.endings),
    }
    return reworded(
        replace(adventure, rooms=rooms, goal=goal),
        lambda sort, name: spellings.get(sort, {}).get(name.casefold(), name),
    )


def _by_case(names: Iterable[str]) -> dict[str, str]:
    return {name.casefold(): name for name in names}
