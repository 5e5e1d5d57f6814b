"""Saying where in a story a fault lies."""

from rules.core.errors import quoted
from rules.core.text import capital
from rules.dungeon.checking.fault import Fault
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.clauses import KeyPath


def part_name(adventure: Adventure, path: KeyPath) -> str:
    """The event, talk, reply, idea or ending that a key belongs to. They count from 1."""
    match path:
        case ("events", int(index), *_):
            return f"event {index + 1}"
        case ("talks", int(index), "replies", int(reply), *_):
            talk = adventure.talks[index]
            return f"the reply {quoted(talk.replies[reply].text)} to {talk.who}"
        case ("talks", int(index), *_):
            return f"talk {index + 1} ({adventure.talks[index].who})"
        case ("rooms", int(room), "ideas", int(index), *_):
            return f"the idea {quoted(adventure.rooms[room].ideas[index].text)} in room {room}"
        case ("endings", int(index), *_):
            return f"the ending {quoted(adventure.endings[index].name)}"
    return str(path[0])


def fault_in(
    adventure: Adventure, path: KeyPath, cause: str, warning: bool = False, plain: str = ""
) -> Fault:
    where = part_name(adventure, path)
    return Fault(f"{where}: {cause}", path, None, warning, f"{capital(where)}: {plain or cause}")
