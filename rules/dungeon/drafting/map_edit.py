"""A mutable copy of a draft for one edit, which becomes a new draft with walls and room numbers."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from msgspec.structs import replace

from rules.core.errors import RingsideError
from rules.dungeon.adventure_file.story_reading import MAX_OFFERS
from rules.dungeon.adventure_file.values import LISTS, MAX_TEXT, MAX_THINGS
from rules.dungeon.drafting import geometry, references
from rules.dungeon.drafting.draft import Draft, Which
from rules.dungeon.drafting.geometry import LOCKED, SECRET
from rules.dungeon.map.grid import DOORS, FLOOR, STAIRS, Square, beside
from rules.dungeon.model.adventure import Goal, Room, Thing
from rules.dungeon.model.placing import may_share
from rules.dungeon.model.story import Offer

MOST_THINGS = MAX_THINGS * len(LISTS)  # in one room


@dataclass(eq=False)
class Item:
    """A thing, with its square on the paper, and the room that lists it."""

    thing: Thing
    room: int
    at: Square | None


class MapEdit:
    """Change the fields freely, then call `finished`. `owner` gives the room that each square
    belonged to, from which that works out which rooms have grown, joined, split or gone."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.signs, self.owner = dict(draft.signs), dict(draft.room_of)
        self.labels = dict(draft.labels)
        self.owner |= {square: number for number, square in draft.labels.items()}
        rooms = dict.fromkeys(draft.labels, Room()) | draft.adventure.rooms
        self.rooms = {number: replace(room, things=()) for number, room in rooms.items()}
        self.items = [
            Item(each.thing, each.room, each.square and draft.on_paper(each.square))
            for each in draft.entries
        ]
        self._first = tuple(self.items)  # in the order of the draft's entries
        self.goal = draft.adventure.goal
        self.renamed: dict[str, str] = {}  # things that the story must know by new names
        self._joined: dict[int, int] = {}  # each room that has become part of another

    def new_room(self, room: Room) -> int:
        """It never takes the number of an erased room that the story still mentions."""
        taken = {*self.rooms, *self._joined, *map(int, self._draft.mentioned("room"))}
        number = next(n for n in count(1) if n not in taken)
        self.rooms[number] = room
        return number

    def item_at(self, which: Which) -> Item:
        return self._first[self._draft.entries.index(self._draft.entry(which))]

    def squares(self, item: Item) -> list[Square]:
        return self._draft.covered_by(item.thing, item.at)

    def fill(self, squares: Iterable[Square]) -> None:
        """Turn them back to rock."""
        for square in squares:
            self.signs.pop(square, None)

    def finished(self) -> Draft:
        draft = self._draft
        same_map = (self.signs, self.owner) == (draft.signs, draft.room_of)
        rows, (left, top) = (draft.adventure.rows, draft.corner) if same_map else self._new_map()
        self._place_things()
        self._carry_ideas()
        things: dict[int, list[Thing]] = {number: [] for number in sorted(self.rooms)}
        for item in self.items:
            at = item.at and (item.at[0] - left, item.at[1] - top)
            things[item.room].append(replace(item.thing, at=at))
        if any(len(each) > MOST_THINGS for each in things.values()):
            raise RingsideError(f"A room holds at most {MOST_THINGS} things.")
        rooms = {n: replace(self.rooms[n], things=tuple(each)) for n, each in things.items()}
        adventure = replace(draft.adventure, rows=rows, rooms=rooms, goal=self.goal)
        if self.renamed or self._joined:
            adventure = references.following(adventure, self.renamed, self._joined)
        new = draft.changed(adventure, (left, top))
        return new if same_map else references.with_doors_followed(draft, new, self._joined)

    def _new_map(self) -> tuple[tuple[str, ...], Square]:
        geometry.drop_dead_end_doors(self.signs, self._draft.signs)
        floors = self._number_areas()
        self.owner = {square: number for number, floor in floors.items() for square in floor}
        self._place_stairs()
        self.labels = self._write_numbers(floors)
        self._drop_unused_locks(floors)
        return geometry.walled(self.signs, self.labels)

    # Rooms

    def _number_areas(self) -> dict[int, list[Square]]:
        """Each room's floor. A split room keeps its largest part, and the others are new rooms."""
        areas = geometry.areas(self.signs)
        shares = [Counter(self.owner[s] for s in area if s in self.owner) for area in areas]
        homes: dict[int, int] = {}
        for index, share in enumerate(shares):
            for number, squares in share.items():
                if number not in homes or squares > shares[homes[number]][number]:
                    homes[number] = index
        floors, parted = {}, []
        for index, (area, share) in enumerate(zip(areas, shares, strict=True)):
            if heirs := sorted(number for number in share if homes[number] == index):
                floors[heirs[0]] = area
                for other in heirs[1:]:
                    self._join(heirs[0], other)
            elif share:
                parted.append((area, self._draft.room(share.most_common(1)[0][0])))
        for area, parent in parted:
            number = self.new_room(Room(dark=parent.dark, theme=parent.theme))
            if not geometry.place_for_number(number, area, self.signs):
                del self.rooms[number]  # a part too small for a number becomes a corridor
                continue
            floors[number] = area
            if self._has_locked_door(area):
                self.rooms[number] = replace(self.rooms[number], lock=parent.lock)
        for number in self._draft.labels.keys() - homes.keys():
            self._hand_on_floor_name(number, floors)
            del self.rooms[number]
            self.goal = None if self.goal == Goal("reach", str(number)) else self.goal
        return floors

    def _hand_on_floor_name(self, erased: int, left: Collection[int]) -> None:
        if name := self.rooms[erased].floor:
            rooms = next(each.rooms for each in self._draft.floors if erased in each.rooms)
            for number in [each for each in rooms if each in left][:1]:
                self.rooms[number] = replace(self.rooms[number], floor=name)

    def _join(self, number: int, other: int) -> None:
        one, two = self.rooms[number], self.rooms.pop(other)
        text, notes = _both(one.text, two.text), _both(one.notes, two.notes)
        if max(len(text), len(notes)) > MAX_TEXT:
            raise RingsideError(f"Rooms {number} and {other} have too many words for one room.")
        if len(ideas := one.ideas + two.ideas) > MAX_OFFERS:
            raise RingsideError(f"Rooms {number} and {other} have too many ideas for one room.")
        first = {key: getattr(one, key) or getattr(two, key) for key in Room.__struct_fields__}
        self.rooms[number] = replace(Room(**first), text=text, notes=notes, ideas=ideas)
        self._joined[other] = number
        for item in self.items:
            item.room = number if item.room == other else item.room
        if self.goal == Goal("reach", str(other)):
            self.goal = Goal("reach", str(number))

    def _write_numbers(self, floors: dict[int, list[Square]]) -> dict[int, Square]:
        labels = {}
        for number, floor in floors.items():
            at = geometry.place_for_number(number, floor, self.signs, self.labels.get(number))
            if at is None:
                raise RingsideError(f"That leaves room {number} too little floor for its number.")
            labels[number] = at
            self.signs |= dict.fromkeys(geometry.under_number(number, at), FLOOR)
        return labels

    def _drop_unused_locks(self, floors: dict[int, list[Square]]) -> None:
        for number, floor in floors.items():
            if self.rooms[number].lock and not self._has_locked_door(floor):
                self.rooms[number] = replace(self.rooms[number], lock="")

    def _has_locked_door(self, floor: list[Square]) -> bool:
        return any(self.signs.get(each) == LOCKED for square in floor for each in beside(square))

    # Stairs and things

    def _place_stairs(self) -> None:
        """Puts the stairs on the nearest free floor, if they have been erased."""
        if STAIRS not in self.signs.values():
            was = [self._draft.on_paper(square) for square in self._draft.grid.stairs]
            first = was[0] if was else min(self.signs, default=(0, 0))
            if at := self._free_near(first if was else (first[0] + 1, first[1] + 1)):
                self.signs[at] = STAIRS

    def _place_things(self) -> None:
        """Moves things that have lost their floor. A thing in a corridor is listed by a room."""
        piles: dict[Square, list[Thing]] = {}
        labels, homeless = self.labels, []
        for item in self.items:
            if item.at and not self._fits(item.thing, item.at, piles):
                homeless.append(item)
            else:
                self._pile(item, piles)
        for item in homeless:
            item.at = self._site_near(item, piles)
            self._pile(item, piles)
        for item in self.items:
            if item.at in self.owner:
                item.room = self.owner[item.at]
            elif (at := item.at) and item.room not in self.rooms and labels:
                item.room = min(
                    labels, key=lambda number: geometry.squared_distance(labels[number], at)
                )
        self.items = [item for item in self.items if item.room in self.rooms]

    def _pile(self, item: Item, piles: dict[Square, list[Thing]]) -> None:
        for square in self.squares(item):
            piles.setdefault(square, []).append(item.thing)

    def _fits(self, thing: Thing, at: Square, piles: Mapping[Square, Sequence[Thing]]) -> bool:
        squares = self._draft.covered_by(thing, at)
        barred = (None, STAIRS, *(DOORS if squares[1:] else [SECRET]))
        others = (other for square in squares for other in piles.get(square, ()))
        on_floor = not any(self.signs.get(square) in barred for square in squares)
        return on_floor and all(may_share(thing, other, self._draft.kinds) for other in others)

    def _site_near(self, item: Item, piles: Mapping[Square, Sequence[Thing]]) -> Square | None:
        """The nearest bare floor that takes all of it, in the room that has most of it, and out of
        the doorways. With none, it has no square until its room has the space."""
        was = self.squares(item)
        shares = Counter(self.owner[square] for square in was if square in self.owner)
        room = max(shares, key=shares.__getitem__, default=item.room)
        ways_in = {side for door in self.signs if self.is_door(door) for side in beside(door)}

        def cost(at: Square) -> tuple[object, ...]:
            in_the_way = not ways_in.isdisjoint(self._draft.covered_by(item.thing, at))
            return self.owner.get(at) != room, in_the_way, geometry.squared_distance(at, was[0]), at

        bare = sorted((square for square, sign in self.signs.items() if sign == FLOOR), key=cost)
        return next((at for at in bare if self._fits(item.thing, at, piles)), None)

    def _carry_ideas(self) -> None:
        """An idea that is tried at a thing goes with that thing to another room."""
        for number, room in list(self.rooms.items()):
            for idea in (each for each in room.ideas if each.at):
                name = self.renamed.get(idea.at, idea.at)
                homes = [i.room for i in self.items if (i.thing.name or i.thing.kind) == name]
                was_here = any(e.name == idea.at and e.room == number for e in self._draft.entries)
                if was_here and homes and number not in homes:
                    self._move_idea(idea, number, homes[0])

    def _move_idea(self, idea: Offer, start: int, end: int) -> None:
        old, new = self.rooms[start], self.rooms[end]
        if len(new.ideas) >= MAX_OFFERS:
            raise RingsideError(f"Room {end} has no space for the idea that goes with {idea.at}.")
        index = old.ideas.index(idea)
        self.rooms[start] = replace(old, ideas=old.ideas[:index] + old.ideas[index + 1 :])
        self.rooms[end] = replace(new, ideas=(*new.ideas, idea))

    def _free_near(self, square: Square) -> Square | None:
        taken = {each for item in self.items for each in self.squares(item)}
        free = (s for s, sign in self.signs.items() if sign == FLOOR and s not in taken)
        return min(free, key=lambda s: (geometry.squared_distance(s, square), s), default=None)

    def is_door(self, square: Square) -> bool:
        return self.signs.get(square, FLOOR) in DOORS


def _both(one: str, other: str) -> str:
    return "\n".join(filter(None, dict.fromkeys((one, other))))
