"""What a story's sentences refer to, and keeping that true as the dungeon is edited."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from rules.dungeon.drafting import paths
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.map.grid import Square
from rules.dungeon.model.adventure import Adventure, Thing
from rules.dungeon.model.clauses import KeyPath, Mention, clauses, mentions, reworded
from rules.dungeon.model.story import Clause
from rules.dungeon.model.vocabulary import THEN, Sort

NAMES: tuple[Sort, ...] = ("thing", "item", "speaker")  # the blanks that can name a placed thing
DOOR_VERBS = ("open", "lock")


def following(
    adventure: Adventure, renamed: Mapping[str, str], joined: Mapping[int, int]
) -> Adventure:
    """With every reference to these things and rooms changed to their new names and numbers.

    An item that the story gives by the name of its kind is any such item, so it keeps that name.
    """
    kinds = {thing.kind for room in adventure.rooms.values() for thing in room.things}
    handed_out = kinds & {clause.what for *_, clause in clauses(adventure) if clause.verb == "give"}

    def new(sort: Sort, value: str) -> str:
        if sort == "room":
            return str(joined.get(int(value), value))
        is_stock = sort == "item" and value in handed_out
        return renamed.get(value, value) if sort in NAMES and not is_stock else value

    def linked(thing: Thing) -> Thing:
        end = thing.traits.get("leads_to")
        if isinstance(end, str) and end in renamed:
            return replace(thing, traits=thing.traits | {"leads_to": renamed[end]})
        return thing

    rooms = {n: replace(r, things=tuple(map(linked, r.things))) for n, r in adventure.rooms.items()}
    goal = adventure.goal
    if goal and goal.verb not in ("reach", "story"):
        goal = replace(goal, what=renamed.get(goal.what, goal.what))
    return reworded(replace(adventure, rooms=rooms, goal=goal), new)


# Doors, which a sentence names by their rooms


def door_clause(draft: Draft, door: Square, verb: str, behind: int = 0) -> Clause | None:
    """The clause that means this door and the fewest others. It names both rooms if it can, so as
    not to take in a door that is added later. A corridor's own door has none."""
    rooms = sorted(draft.rooms_at(door), key=lambda number: number != behind)
    options = [Clause(verb, str(room), str(n or "")) for room in rooms for n in (*draft.labels, 0)]
    fitting = [each for each in options if each.what != each.other and door in doors(draft, each)]
    return min(fitting, key=lambda each: (not each.other, len(doors(draft, each))), default=None)


def doors(draft: Draft, clause: Clause) -> list[Square]:
    """Those that a clause acts on. A room's plain doors need no opening."""
    if clause.verb not in DOOR_VERBS or not clause.what:
        return []
    numbers = [int(each) for each in (clause.what, clause.other) if each]
    if {*numbers} - draft.labels.keys():
        return []
    grid = draft.grid
    found = grid.doors_between(*numbers)
    if clause.verb == "open" and not clause.other:
        found = [door for door in found if grid.doors[door] in ("locked", "secret")]
    return [draft.on_paper(door) for door in found]


def with_doors_followed(before: Draft, after: Draft, joined: Mapping[int, int]) -> Draft:
    """A clause keeps to its door when a room is divided, and the door goes with the new part."""
    adventure = after.adventure
    for path, verbs, clause in clauses(before.adventure):
        old = doors(before, clause) if verbs is THEN else []
        renumbered = (
            each and str(joined.get(int(each), each)) for each in (clause.what, clause.other)
        )
        if not old or paths.at(adventure, path) != (now := Clause(clause.verb, *renumbered)):
            continue
        standing = [door for door in old if after.on_map(door) in after.grid.doors]
        divided = after.labels.keys() - before.labels.keys()
        if divided and standing and not {*standing} & {*doors(after, now)}:
            new = door_clause(after, standing[0], clause.verb, min(divided))
            adventure = paths.put(adventure, path, new or now)
    return after if adventure is after.adventure else after.changed(adventure)


# From the map to the story, and back


def squares(draft: Draft, mention: Mention) -> list[Square]:
    """Where the things, doors or room of a blank are. A room is at its number."""
    if mention.sort in NAMES:
        return draft.named.get(mention.value, [])
    if mention.sort != "room" or int(mention.value) not in draft.labels:
        return []
    its_doors = doors(draft, mention.clause) if mention.clause else []
    return its_doors or [draft.labels[int(mention.value)]]


class Links:
    """Which events, talks and ideas are about each thing, door and room."""

    def __init__(self, draft: Draft) -> None:
        self._squares: dict[KeyPath, set[Square]] = {}
        self._rooms: dict[int, dict[KeyPath, None]] = {}
        self._names: dict[str, dict[KeyPath, None]] = {}
        for mention in mentions(draft.adventure):
            part = paths.whole(mention.path)
            if mention.sort in NAMES and part:
                self._names.setdefault(mention.value, {})[part] = None
            self._squares.setdefault(part, set()).update(squares(draft, mention))
            is_door = mention.clause and mention.clause.verb in DOOR_VERBS
            if mention.sort == "room" and not is_door:
                self._rooms.setdefault(int(mention.value), {})[part] = None
        for number, room in draft.adventure.rooms.items():
            for index in range(len(room.ideas)):
                self._rooms.setdefault(number, {})["rooms", number, "ideas", index] = None
        labels = {square for square in draft.labels.values() if square not in draft.things}
        self.marked = {s for each in self._squares.values() for s in each} - labels
        self.rooms = self._rooms.keys() & draft.labels.keys()

    def at(self, square: Square) -> list[KeyPath]:
        return [part for part, its_squares in self._squares.items() if square in its_squares]

    def about(self, name: str) -> list[KeyPath]:
        return list(self._names.get(name, ()))

    def in_room(self, number: int) -> list[KeyPath]:
        return list(self._rooms.get(number, ()))

    def ends(self, parts: list[KeyPath]) -> Iterator[Square]:
        """All that these parts mention."""
        return (square for part in parts for square in self._squares.get(part, ()))
