"""Where each event is printed, and the numbers by which the key's parts point to each other."""

from collections.abc import Iterator, Sequence
from enum import Enum

from cards.maps.contents import Contents
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.clauses import KeyPath, Mention, Part, mentions, parts
from rules.dungeon.model.story import Clause, StoryEvent


class Moment(Enum):
    ENTERING, IDEAS, CLEARED, ANY_TIME = range(4)


Spot = tuple[int, Moment | str]  # a room, or 0 for the opening; and perhaps the name of a thing

_MOMENTS = {"entered": Moment.ENTERING, "cleared": Moment.CLEARED}
# The `when` that each effect makes true.
_SETS_OFF = {
    "set": "flag",
    "give": "taken",
    "arrive": "met",
    "leave": "beaten",
    "turn": "beaten",
    "go": "entered",
}


class Index:
    """An event goes with the room or the thing that sets it off. One that waits for a flag or a
    gift comes straight after the first part that brings that about."""

    def __init__(self, adventure: Adventure, rooms: Contents) -> None:
        self.parts: dict[KeyPath, Part] = dict(parts(adventure))
        self._at: dict[Spot, list[KeyPath]] = {}
        self._spots: dict[KeyPath, Spot] = {}
        self.homes: dict[str, Spot] = {}  # by the name of a thing
        entries = [(number, each) for number in sorted(rooms) for each in rooms[number]]
        for number, each in sorted(entries, key=lambda pair: bool(pair[1].extra)):
            if not each.extra or each.extra.how in ("inside", "given"):
                self.homes.setdefault(
                    each.name, (number, each.extra.source if each.extra else each.name)
                )
        self._waiting: dict[tuple[str, str], list[KeyPath]] = {}
        for path, part in self.parts.items():
            if isinstance(part, StoryEvent):
                self._waiting.setdefault((part.when.verb, part.when.what), []).append(path)
        self._mentions: dict[tuple[str, str], list[Mention]] = {}
        for each_mention in mentions(adventure):
            sort = each_mention.sort if each_mention.sort in ("room", "flag", "ending") else "name"
            self._mentions.setdefault((sort, each_mention.value), []).append(each_mention)
        self._place_all(rooms)
        self._labels = dict(self._numbered(rooms))

    def at(self, room: int, where: Moment | str) -> Sequence[KeyPath]:
        return self._at.get((room, where), ())

    def label(self, path: KeyPath) -> str:
        """`4.2` for an event or an idea; for a talk or a reply, its speaker's, such as `4b`. The
        path may go on to a clause."""
        return self._labels[path[:4] if path[0] == "rooms" else path[:2]]

    def room(self, path: KeyPath) -> int:
        return self._spots[path[:4] if path[0] == "rooms" else path[:2]][0]

    def waiting(self, verb: str, what: str) -> Sequence[KeyPath]:
        return self._waiting.get((verb, what), ())

    def set_off_by(self, effect: Clause) -> Sequence[KeyPath]:
        attacks = effect.verb == "turn" and effect.other == "foe"
        return () if attacks else self.waiting(_SETS_OFF.get(effect.verb, ""), effect.what)

    def speaking_of(self, sort: str, value: str, *verbs: str) -> list[Mention]:
        """The clauses with these verbs that name a room, a flag, an ending or any other "name"."""
        found = self._mentions.get((sort, value), ())
        return [each for each in found if each.clause and each.clause.verb in verbs]

    def _place_all(self, rooms: Contents) -> None:
        fixed = {path: self._own_spot(path, rooms) for path in self.parts}
        # Someone is met, and then talks, and then is hurt or beaten.
        order = sorted(fixed, key=lambda path: (path[0] == "events") - 2 * self._is_meeting(path))
        for first in order:
            stack = [first] if (spot := fixed[first]) else []
            while spot and stack:
                if (path := stack.pop()) not in self._spots:
                    self._put(path, spot)
                    part = self.parts[path]
                    effects = (*part.then, *getattr(part, "otherwise", ()))
                    following = [p for each in effects for p in self.set_off_by(each)]
                    stack += [each for each in reversed(following) if not fixed[each]]
        for path in self.parts:
            if path not in self._spots:
                self._put(path, (0, Moment.ANY_TIME))

    def _is_meeting(self, path: KeyPath) -> bool:
        part = self.parts[path]
        return isinstance(part, StoryEvent) and part.when.verb == "met"

    def _put(self, path: KeyPath, spot: Spot) -> None:
        self._spots[path] = spot
        self._at.setdefault(spot, []).append(path)

    def _own_spot(self, path: KeyPath, rooms: Contents) -> Spot | None:
        if path[0] == "rooms":
            return int(path[1]), Moment.IDEAS
        part = self.parts[path[:2]]
        if not isinstance(part, StoryEvent):
            return self.homes.get(getattr(part, "who", ""))
        verb, what = part.when.verb, part.when.what
        if verb == "begins":
            return 0, Moment.ENTERING
        if verb in _MOMENTS:
            return (int(what), _MOMENTS[verb]) if what and int(what) in rooms else None
        return None if verb == "flag" else self.homes.get(what)

    def _numbered(self, rooms: Contents) -> Iterator[tuple[KeyPath, str]]:
        for room in (0, *rooms):
            things = rooms.get(room, [])
            letters = {each.name: each.letter for each in reversed(things) if each.letter}
            names = dict.fromkeys(each.name for each in things if not each.extra)
            order: list[Moment | str] = [Moment.ENTERING, Moment.IDEAS, *names]
            count = 0
            for where in (*order, Moment.CLEARED, Moment.ANY_TIME):
                for path in self.at(room, where):
                    count += path[0] != "talks"
                    letter = letters.get(str(where), "")
                    yield path, f"{room}{letter}" if path[0] == "talks" else f"{room}.{count}"
