"""The current tool, the selection and the stroke in progress, for both mouse and keyboard."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeVarTuple

from msgspec.structs import replace

from game.client.editor import tools
from game.client.editor.document import AdventureDocument
from game.client.editor.tools import Tool
from rules.core.phrases import counted
from rules.dungeon.checking.contents import PlacedThing
from rules.dungeon.drafting import digging, doors, floors, moving, things
from rules.dungeon.drafting.draft import Draft, Listed
from rules.dungeon.drafting.map_edit import MapEdit
from rules.dungeon.map.grid import DOORS, FLOOR, STAIRS, WATER, Door, Square
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import KEY

Ts = TypeVarTuple("Ts")


class Selection(NamedTuple):
    """What is selected: a room by its number, a door by its square, or a thing by both."""

    what: Literal["room", "thing", "door"]
    square: Square = (0, 0)
    room: int = 0
    nth: int = 0  # of the things that its room lists

    @property
    def listed(self) -> Listed:
        return Listed(self.room, self.nth)


class Pen:
    def __init__(self, doc: AdventureDocument, tool: Tool) -> None:
        self._doc, self.tool = doc, tool
        self.square: Square | None = None  # under the mouse, or the keyboard's cursor
        self.anchor: Square | None = None  # where a span began, or something was picked up
        self.by_keys = False
        self.door: Door = "shut"
        self.keyed = True  # whether a locked door comes with a key
        self.link, self.both_ways = "ladder", True
        self.ground = WATER
        self.picks: dict[Tool, Thing] = {}
        self._selection: Selection | None = None
        self.selected_at: Square | None = None  # the square by which it was selected
        self._again = False  # whether the last press was on what was selected already

    def take(self, tool: Tool) -> None:
        self.tool, self.anchor = tool, None
        if tool is not tools.SELECT:
            self._selection = None
        self._doc.say("")

    @property
    def selection(self) -> Selection | None:
        """The selection, or None if it has since been erased or undone."""
        selection, draft = self._selection, self._doc.draft
        if selection is None:
            return None
        if selection.what == "room":
            there = selection.room in draft.labels or selection.room in draft.adventure.rooms
        elif selection.what == "thing":
            entry = draft.find(selection.listed)
            there = entry is not None and draft.squares_of(entry)[:1] == [selection.square]
        else:
            there = draft.signs.get(selection.square, FLOOR) in DOORS
        return selection if there else None

    def select(self, selection: Selection | None) -> None:
        self._selection, self.selected_at = selection, None

    def select_at(self, square: Square, depth: int = 0) -> None:
        """The thing that lies so deep in the pile there, or else the room or the door."""
        draft, self.selected_at = self._doc.draft, square
        if pile := draft.piles.get(square, [])[depth:]:
            corner, entry = draft.squares_of(pile[0])[0], pile[0]
            self._selection = Selection("thing", corner, entry.room, entry.index)
        elif square in draft.room_of:
            self._selection = Selection("room", room=draft.room_of[square])
        else:
            self._selection = Selection("door", square)

    def thing_at(self, square: Square) -> PlacedThing | None:
        """The selected thing, if it covers this square, or else the topmost."""
        draft, selection = self._doc.draft, self.selection
        chosen = draft.find(selection.listed) if selection and selection.what == "thing" else None
        return chosen if chosen in draft.piles.get(square, ()) else draft.things.get(square)

    def landing(self, entry: PlacedThing, start: Square, end: Square) -> Square:
        """Where a thing's top left comes to, if it is held at `start` and dropped at `end`."""
        x, y = self._doc.draft.squares_of(entry)[0]
        return x + end[0] - start[0], y + end[1] - start[1]

    def offers(self, tool: Tool) -> list[Thing]:
        """What a tool can place: the user's and the adventure's kinds, the rest, and then keys."""
        if not tool.roles:
            return []
        draft = self._doc.draft
        locks = sorted({room.lock for room in draft.adventure.rooms.values()} - {""})
        own = self._doc.own_names | {kind.name for kind in draft.adventure.kinds}
        kinds = [k.name for k in draft.kinds.values() if k.role in tool.roles and k is not KEY]
        kinds.sort(key=lambda name: (name not in own, name.casefold()))
        keys = [Thing(KEY.name, lock) for lock in locks if "key" in tool.roles]
        return [*map(Thing, kinds), *keys]

    @property
    def pick(self) -> Thing | None:
        """What a click would place."""
        offers, pick = self.offers(self.tool), self.picks.get(self.tool)
        return pick if pick in offers else next(iter(offers), None)

    @property
    def carrying(self) -> bool:
        return self.anchor is not None and self.tool.stroke == "click"

    def is_loose(self, square: Square) -> bool:
        """Whether it holds a thing or the stairs, which move without any digging."""
        draft = self._doc.draft
        return square in draft.things or draft.signs.get(square) == STAIRS

    def press(self, square: Square) -> None:
        draft, tool = self._doc.draft, self.tool
        self.square = square
        if self.anchor is not None:
            self._finish(self.anchor, square)
        elif tool is tools.ERASE and self.by_keys and square in draft.things:
            self._finish(square, square)
        elif tool is tools.FLOORS and (cause := floors.why_no_end(draft, square, self.link)):
            self._doc.say(cause, refused=True)
        elif tool.stroke != "click":
            self.anchor = square
        elif tool is tools.SELECT:
            before = self.selection
            pile, held = draft.piles.get(square, []), self.thing_at(square)
            self.select_at(square, pile.index(held) if held else 0)
            self._again = self.selection == before
            # By keys, a room or a door is first selected, so that the next one can be.
            built = self.selection and (not self.by_keys or self._again)
            self.anchor = square if built or self.is_loose(square) else None
        elif square in draft.things and self.pick and things.why_not_free(draft, square, self.pick):
            self.anchor = square
        else:
            self._click(square)

    def release(self, square: Square) -> None:
        """A span that has not left its first square waits for a second click."""
        if self.anchor is not None and (square != self.anchor or self.tool.stroke != "span"):
            self._finish(self.anchor, square)

    def erase(self, square: Square) -> None:
        if entry := self.thing_at(square):
            self._edit(things.remove, Listed.of(entry))
            self._selection = None
        else:
            self._edit(digging.erase, square, square)

    def _finish(self, start: Square, end: Square) -> None:
        tool, self.anchor = self.tool, None
        if tool is tools.ROOM:
            if self._edit(_room, start, end):
                middle = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
                self._selection = Selection("room", room=self._doc.draft.room_of.get(middle, 0))
        elif tool is tools.CORRIDOR:
            self._edit(_corridor, start, end)
        elif tool is tools.WALL:
            self._edit(digging.wall, start, end)
        elif tool is tools.GROUND:
            self._edit(digging.cover, start, end, self.ground)
        elif tool is tools.ERASE:
            self._edit(digging.erase, start, end)
        elif tool is tools.FLOORS:
            self._link(start, end)
        elif start != end:
            self._move(start, end)
        elif tool is not tools.SELECT:
            self._click(start)  # which says what is in the way
        elif self._again and (entry := self.thing_at(start)):
            pile = self._doc.draft.piles[start]
            self.select_at(start, (pile.index(entry) + 1) % len(pile))

    def _link(self, start: Square, end: Square) -> None:
        if self._edit(floors.link, start, end, self.link, self.both_ways):
            near, far = (floors.end_on(self._doc.draft, each).name for each in (start, end))
            self._doc.say(f"{near} leads to {far}{', and back' * self.both_ways}.")
        elif start != end:
            self.anchor = start  # to try another square

    def _move(self, start: Square, end: Square) -> None:
        if entry := self.thing_at(start):
            to = self.landing(entry, start, end)
            if self._edit(things.move, Listed.of(entry), to):
                draft, dropped = self._doc.draft, replace(entry.thing, at=None)
                there = [replace(each.thing, at=None) for each in draft.piles[end]]
                self.select_at(end, there.index(dropped))
            return
        if self.is_loose(start):
            moved = self._edit(doors.stairs, end)
        else:
            moved = self._edit(_moved, start, end)
        if moved:
            self.select_at(end)

    def _click(self, square: Square) -> None:
        if self.tool is tools.DOOR:
            self.put_door(square, self.door)
        elif self.tool is tools.STAIRS:
            self._edit(doors.stairs, square)
        elif self.tool is tools.GOAL:
            self._edit(things.set_goal_at, square)
        elif pick := self.pick:
            self._edit(things.place, square, pick)

    def put_door(self, square: Square, door: Door) -> None:
        if self._edit(doors.door, square, door, self.keyed) and door == "locked":
            self._doc.say(key_note(self._doc.draft, square))

    def _edit(self, change: Callable[[Draft, *Ts], Draft], *arguments: *Ts) -> bool:
        if done := self._doc.edit(lambda draft: change(draft, *arguments)):
            self._doc.app.sound.play("land")
        return done


def moved_room_or_door(draft: Draft, start: Square, end: Square) -> MapEdit:
    """The unfinished edit that moves the room or the door on `start` to `end`."""
    return (moving.room if start in draft.room_of else moving.door)(draft, start, end)


def _moved(draft: Draft, start: Square, end: Square) -> Draft:
    if start in draft.room_of:
        (x, y), floor = draft.on_map(start), draft.grid.areas[draft.room_of[start]]
        reach = [(end[0] + across - x, end[1] + down - y) for across, down in floor]
        draft = floors.with_space(draft, start, reach)
    return moved_room_or_door(draft, start, end).finished()


def _room(draft: Draft, start: Square, end: Square) -> Draft:
    return digging.room(floors.with_space(draft, start, (start, end)), start, end)


def _corridor(draft: Draft, start: Square, end: Square) -> Draft:
    floors.refuse_to_join(draft, start, end)
    return digging.corridor(floors.with_space(draft, start, (start, end)), start, end)


def key_note(draft: Draft, door: Square, in_story: bool = False) -> str:
    if not (locks := draft.locks_at(door)):
        return f"It has no key: {'the story works it' if in_story else 'an event can open it'}."
    keys = " or the ".join(locks)
    if others := doors.sharing_a_key(draft, door):
        also = counted(len(others), "other door")
        return f"The {keys} opens it and {also}: all of a room’s locked doors share its key."
    for entry in draft.entries:
        if entry.role == "key" and entry.name in locks:
            return f"The {entry.name} opens it, and lies in {draft.place_name(entry)}."
    return f"The {keys} opens it, but is not lying on the map."
