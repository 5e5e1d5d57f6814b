"""Reaching any part of an adventure by its path, which is the one that a fault gives."""

from typing import Any

from msgspec.structs import replace

from rules.dungeon.model.adventure import Adventure, Room
from rules.dungeon.model.clauses import LISTS, KeyPath

_FIELDS = {key: field for field, (key, _) in LISTS.items()}


def at(adventure: Adventure, path: KeyPath) -> Any:
    """None if there is no such part."""
    found: Any = adventure
    for key in path:
        found = _child(found, key)
    return found


def put(adventure: Adventure, path: KeyPath, value: object) -> Adventure:
    def within(parent: Any, rest: KeyPath) -> Any:
        key = rest[0]
        new = within(_child(parent, key), rest[1:]) if rest[1:] else value
        if isinstance(key, str):
            return replace(parent, **{_FIELDS.get(key, key): new})
        if isinstance(parent, dict):
            return parent | {key: new}
        return (*parent[:key], new, *parent[key + 1 :])

    changed: Adventure = within(adventure, path)
    return changed


def whole(path: KeyPath) -> KeyPath:
    """The event, talk, idea or ending that a path lies in. Empty if there is none."""
    match path:
        case ("events" | "talks" | "endings", int(), *_):
            return path[:2]
        case ("rooms", int(), "ideas", int(), *_):
            return path[:4]
    return ()


def _child(parent: Any, key: str | int) -> Any:
    if isinstance(key, str):
        return getattr(parent, _FIELDS.get(key, key), None)
    if isinstance(parent, dict):
        return parent.get(key, Room())  # a room on the map needs no entry
    return parent[key] if isinstance(parent, tuple) and key < len(parent) else None
