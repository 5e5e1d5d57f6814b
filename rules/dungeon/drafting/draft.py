"""An adventure that is being edited."""

from dataclasses import dataclass, field
from functools import cached_property
from string import digits

from msgspec.structs import replace

from rules.core.errors import RingsideError
from rules.dungeon.checking.contents import PlacedThing, placed_things
from rules.dungeon.map.grid import FLOOR, Grid, Square
from rules.dungeon.model.adventure import Adventure, Room, Thing
from rules.dungeon.model.clauses import mentions, reworded
from rules.dungeon.model.floors import Floors
from rules.dungeon.model.kinds import Kinds
from rules.dungeon.model.placing import footprint
from rules.dungeon.model.story import Offer
from rules.dungeon.model.vocabulary import Sort

_NUMBERS_AS_FLOOR = str.maketrans(dict.fromkeys(digits, FLOOR))


@dataclass(frozen=True)
class Listed:
    """A thing by its place in its room's list, which tells it from others on its square."""

    room: int
    index: int

    @classmethod
    def of(cls, entry: PlacedThing) -> "Listed":
        return cls(entry.room, entry.index)


Which = Square | Listed  # a square stands for the topmost thing on it


@dataclass(frozen=True)
class Draft:
    """An adventure, and what the editor needs to know about its map.

    A map that grows to the left renumbers its columns. So a draft counts squares on an endless
    grid, the "paper", where the map's top left is at `corner` and nothing ever moves.
    """

    adventure: Adventure
    stock: Kinds = field(compare=False, repr=False)
    corner: Square = (0, 0)

    def changed(self, adventure: Adventure, corner: Square | None = None) -> "Draft":
        """A draft of the new adventure. It keeps the cached values that still hold, since they are
        slow to work out on a large map."""
        draft = Draft(adventure, self.stock, corner or self.corner)
        if (adventure.rows, draft.corner) == (self.adventure.rows, self.corner):
            names = ["grid", "signs", "room_of", "labels"]
            names += ["entries", "piles", "things"] * (
                _contents(adventure) == _contents(self.adventure)
            )
            vars(draft).update({name: vars(self)[name] for name in names if name in vars(self)})
        return draft

    def on_paper(self, square: Square) -> Square:
        return square[0] + self.corner[0], square[1] + self.corner[1]

    def on_map(self, square: Square) -> Square:
        return square[0] - self.corner[0], square[1] - self.corner[1]

    @cached_property
    def kinds(self) -> Kinds:
        return self.adventure.kinds_with(self.stock)

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.adventure.rows)

    @cached_property
    def signs(self) -> dict[Square, str]:
        """The map's character for each square of ground or door. All else is wall or rock."""
        grid, (left, top) = self.grid, self.corner
        rows = [row.translate(_NUMBERS_AS_FLOOR) for row in grid.rows]
        return {(x + left, y + top): rows[y][x] for x, y in (*grid.area_of, *grid.doors)}

    @cached_property
    def room_of(self) -> dict[Square, int]:
        left, top = self.corner
        return {(x + left, y + top): n for (x, y), n in self.grid.area_of.items() if n > 0}

    @cached_property
    def labels(self) -> dict[int, Square]:
        """Where each room's number is written."""
        return {n: self.on_paper(s) for s, n in reversed(self.grid.labels.items()) if n}

    @cached_property
    def entries(self) -> list[PlacedThing]:
        return placed_things(self.adventure, self.grid, self.kinds)

    @cached_property
    def piles(self) -> dict[Square, list[PlacedThing]]:
        """All that covers each square, from the top down."""

        def depth(entry: PlacedThing) -> tuple[bool, ...]:
            return footprint(entry.thing, self.kinds).flat, entry.thing.later, entry.thing.hidden

        piles: dict[Square, list[PlacedThing]] = {}
        for entry in sorted(self.entries, key=depth):
            for square in self.squares_of(entry):
                piles.setdefault(square, []).append(entry)
        return piles

    @cached_property
    def things(self) -> dict[Square, PlacedThing]:
        """The topmost thing on each square that has one."""
        return {square: pile[0] for square, pile in self.piles.items()}

    @cached_property
    def named(self) -> dict[str, list[Square]]:
        """Where the things of each name are, by their top left squares."""
        squares: dict[str, list[Square]] = {}
        for entry in self.entries:
            squares.setdefault(entry.name, []).extend(self.squares_of(entry)[:1])
        return squares

    @cached_property
    def floors(self) -> Floors:
        return Floors(self.adventure, self.grid)

    def find(self, which: Which) -> PlacedThing | None:
        if not isinstance(which, Listed):
            return self.things.get(which)
        return next(
            (e for e in self.entries if (e.room, e.index) == (which.room, which.index)), None
        )

    def entry(self, which: Which) -> PlacedThing:
        if found := self.find(which):
            return found
        raise RingsideError("There is nothing there.")

    def covered_by(self, thing: Thing, at: Square | None) -> list[Square]:
        """The squares that it takes up from there, its top left first."""
        return footprint(thing, self.kinds).squares(at) if at else []

    def squares_of(self, entry: PlacedThing) -> list[Square]:
        return self.covered_by(entry.thing, entry.square and self.on_paper(entry.square))

    @cached_property
    def without_text(self) -> object:
        """All that the map shows or the checks read: equal for drafts that differ only in words."""
        return _outline(self.adventure), self.corner, id(self.stock)

    def room(self, number: int) -> Room:
        return self.adventure.rooms.get(number, Room())

    def mentioned(self, *sorts: Sort) -> set[str]:
        """What the story's blanks of these sorts are filled with."""
        return {each.value for each in mentions(self.adventure) if each.sort in sorts}

    def rooms_at(self, square: Square) -> list[int]:
        """The room that a square lies in; for a door, those that it joins."""
        return [area for area in self.grid.areas_at(self.on_map(square)) if area > 0]

    def locks_at(self, door: Square) -> list[str]:
        """The names of the keys that would fit a door."""
        return list(dict.fromkeys(filter(None, (self.room(n).lock for n in self.rooms_at(door)))))

    def place_name(self, entry: PlacedThing) -> str:
        area = self.grid.area_of.get(entry.square or (-1, -1), -1)
        return "a corridor" if area < 0 else self.room(area).name or f"room {area}"

    def is_goal(self, entry: PlacedThing) -> bool:
        goal = self.adventure.goal
        return goal is not None and goal.verb not in ("reach", "story") and goal.what == entry.name


def _outline(adventure: Adventure) -> Adventure:
    """With its prose left out. Where the checks ask whether there is any, one letter stays."""
    story = reworded(adventure, lambda sort, value: "…" if sort in ("text", "line") else value)

    def offers(some: tuple[Offer, ...]) -> tuple[Offer, ...]:
        return tuple(
            replace(each, text=each.text[:1], answer=each.answer[:1], failure=each.failure[:1])
            for each in some
        )

    return replace(
        story,
        name="",
        intro="",
        victory="",
        notes="",
        rooms={
            number: replace(room, name="", text="", notes="", ideas=offers(room.ideas))
            for number, room in story.rooms.items()
        },
        talks=tuple(replace(t, says=t.says[:1], replies=offers(t.replies)) for t in story.talks),
        endings=tuple(replace(each, text=each.text[:1]) for each in story.endings),
    )


def _contents(adventure: Adventure) -> object:
    return adventure.kinds, [(n, room.things) for n, room in adventure.rooms.items() if room.things]
