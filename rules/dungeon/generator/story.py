"""Choosing a dungeon's plot, puzzles and cameos, and the rooms and people for their parts."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rules.core.dice import Dice
from rules.core.phrases import the
from rules.dungeon.generator.fragments import Fragment, filled, fragments
from rules.dungeon.generator.furnishing import Furnishing
from rules.dungeon.generator.themes import Row, in_turn, words
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import Kinds, of_role

ROOMS_TO_A_CAMEO = 12
_PEOPLE = ("friend", "other", "victim", "keeper", "stranger")  # blanks that anybody can fill
_QUESTS = frozenset(("captive", "prize"))  # blanks that only some finales can
# Nobody goes on a quest for these, unless they have a name of their own.
_EVERYDAY = ("coins", "chest", "bag", "barrel", "potion", "scroll", "lunch", "torch", "rope")


@dataclass
class Staging:
    """A fragment, with a room for each of its parts."""

    fragment: Fragment
    rooms: dict[str, Furnishing]
    blanks: dict[str, Row] = field(default_factory=dict)

    def claim_floor(self) -> bool:
        """False, and nothing is claimed, if the rooms will not do."""
        fragment, wanted = self.fragment, Counter[Furnishing]()
        for part, room in self.rooms.items():
            wanted[room] += fragment.things_in(part)
        if fragment.apart and len(wanted) < len(self.rooms):
            return False
        if any(n and (room.spare < n or room.area < fragment.floor) for room, n in wanted.items()):
            return False
        for room, squares in wanted.items():
            room.spare -= squares
            room.promised += squares
        return True

    def written(self, dice: Dice, known: Mapping[str, Row], people: Iterator[Row]) -> Any:
        """Its data with every blank filled. Whoever has a look becomes a kind."""
        fragment = self.fragment
        rows = {**known, **self.blanks, **{p: room_row(room) for p, room in self.rooms.items()}}
        rows |= {blank: dice.pick(choices) for blank, choices in fragment.choices.items()}
        rows |= {blank: next(people) for blank in _PEOPLE if blank in fragment.blanks}
        cast = [rows[blank] for blank in sorted(fragment.blanks) if "like" in rows[blank]]
        data = filled(fragment.data, rows)
        return data | {"kinds": [*data.get("kinds", ()), *map(_kind, cast)]}


def room_row(room: Furnishing) -> Row:
    return {"number": str(room.number), "name": room.name, "shouted": room.name.upper()}


def _kind(row: Row) -> dict[str, Any]:
    role, look = row.get("role", "bystander"), {"like": row["like"]}
    return {"name": row["name"], "kind": role, "flavor": row["flavor"], "look": look}


def quests_in(finale: Sequence[Thing], kinds: Kinds) -> dict[str, Thing]:
    """Who could be rescued from the finale, and what could be fetched."""
    found = {}
    for thing in (each for each in finale[1:] if each.party == 1 and not each.hidden):
        kind = kinds[thing.kind]
        if kind.role == "bystander":
            found["captive"] = thing
        elif kind.role == "treasure" and (thing.name or kind.look.get("like") not in _EVERYDAY):
            found["prize"] = thing
    return found


def prizes_in(kinds: Kinds) -> list[str]:
    """The game's treasures that are worth some trouble, and small enough to hand over."""
    return [k.name for k in of_role(kinds, "treasure") if k.look.get("like") not in _EVERYDAY[:4]]


def thing_row(thing: Thing, kinds: Kinds) -> Row:
    """It is `called` Hissbert, but the Goblin and the Star of Puddleby."""
    name = thing.name or thing.kind
    proper = thing.name and (kinds[thing.kind].role != "treasure" or "’s " in name)
    return {"name": name, "called": name if proper else the(name)}


class Casting:
    """Gives out parts to the rooms that are easy to reach, and to each as few as can be."""

    def __init__(self, seed: int | str, rooms: Mapping[int, Furnishing], last: int) -> None:
        self._seed, dice = seed, Dice(f"casting {seed}")
        self._dice, self._rooms, self._last = dice, rooms, rooms[last]
        self._parts = Counter([rooms[1]])

    def plot(self, quests: Sequence[str], must: str = "") -> Staging:
        """`quests` are the blanks that the finale can fill. The plot `must` use that one."""
        rooms = {"first": self._rooms[1], "middle": self._room(0.6), "last": self._last}
        plots = self._in_turn("plots")
        plots = [each for each in plots if each.blanks & _QUESTS <= {*quests}]
        plots.sort(key=lambda plot: must not in plot.blanks)
        return next(s for plot in plots if (s := Staging(plot, rooms)).claim_floor())

    def puzzles(self, kinds: Kinds) -> Iterator[Staging]:
        """Each gives the key of its room, or else a treasure."""
        left = self._in_turn("puzzles")
        for room in self._rooms.values():
            if room.outline.puzzle:
                self._parts[room] += 1
                rooms = {"puzzle": room, "clue": self._room(room.outline.depth - 0.2, but=room)}
                reward = {
                    "reward": {
                        "name": (room.outline.keys or self._dice.shuffled(prizes_in(kinds)))[0]
                    }
                }
                stagings = (Staging(puzzle, rooms, reward) for puzzle in left)
                if staging := next(filter(Staging.claim_floor, stagings), None):
                    left.remove(staging.fragment)
                    yield staging

    def cameos(self) -> Iterator[Staging]:
        count = int(len(self._rooms) / ROOMS_TO_A_CAMEO + self._dice.fraction())
        for cameo in self._in_turn("cameos")[:count]:
            room = self._room(self._dice.fraction())
            rooms = {"aside": room, "first": self._rooms[1], "last": self._last}
            if self._parts[room] == 1 and (staging := Staging(cameo, rooms)).claim_floor():
                yield staging

    def guests(self) -> Iterator[Staging]:
        """The people of the map's own notes."""
        parts = {each.name: each for each in fragments("guests")}
        for room in self._rooms.values():
            for guest in room.outline.guests:
                rooms = {"aside": room, "last": self._last}
                if (
                    staging := Staging(parts[guest["part"]], rooms, {"guest": guest})
                ).claim_floor():
                    yield staging

    def people(self) -> Iterator[Row]:
        return iter(self._dice.shuffled(words().people))

    def _in_turn(self, folder: str) -> list[Fragment]:
        """The one whose turn it is, and then the others by chance."""
        usual = [each for each in fragments(folder) if not each.last_resort]
        first, others = in_turn(self._seed, usual), self._dice.shuffled(fragments(folder))
        return sorted(others, key=lambda each: (each.last_resort, each is not first))

    def _room(self, depth: float, but: Furnishing | None = None) -> Furnishing:
        """At about that depth, and peaceful if possible."""

        def unfitness(room: Furnishing) -> tuple[bool, bool, bool, int, float]:
            outline = room.outline
            parts = self._parts[room] + outline.puzzle + (room.number == 1)
            amiss = abs(outline.depth - depth) + 0.25 * (outline.purpose == "fight")
            return room is but, room.spare < 2, outline.dark, parts, amiss

        rooms = (r for r in self._rooms.values() if not (r.outline.tucked_away or r is self._last))
        room = min(rooms, key=unfitness, default=self._rooms[1])
        self._parts[room] += 1
        return room
