"""The current tool, the selection and the stroke in progress, for both mouse and keyboard."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeVarTuple

from game.client.editor import tools
from game.client.editor.document import AdventureDocument
from game.client.editor.tools import Tool
from rules.dungeon.drafting import digging, doors, moving, things
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.map_edit import MapEdit
from rules.dungeon.map.grid import DOORS, FLOOR, STAIRS, WATER, Door, Square
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import KEY

Ts = TypeVarTuple("Ts")


class Selection(NamedTuple):
    """What is selected: a room by its number, or a thing or a door by its square."""

    what: Literal["room", "thing", "door"]
    square: Square = (0, 0)
    room: int = 0


class Pen:
    def __init__(self, doc: AdventureDocument, tool: Tool) -> None:
        self._doc, self.tool = doc, tool
        self.square: Square | None = None  # under the mouse, or the keyboard's cursor
        self.anchor: Square | None = None  # where a span began, or something was picked up
        self.by_keys = False
        self.door: Door = "shut"
        self.ground = WATER
        self.picks: dict[Tool, Thing] = {}
        self._selection: Selection | None = None
        self.selected_at: Square | None = None  # the square by which it was selected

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
            there = selection.square in draft.things
        else:
            there = draft.signs.get(selection.square, FLOOR) in DOORS
        return selection if there else None

    def select(self, selection: Selection | None) -> None:
        self._selection, self.selected_at = selection, None

    def select_at(self, square: Square) -> None:
        draft, self.selected_at = self._doc.draft, square
        if square in draft.things:
            self._selection = Selection("thing", square)
        elif square in draft.room_of:
            self._selection = Selection("room", room=draft.room_of[square])
        else:
            self._selection = Selection("door", square)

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
        elif tool.stroke != "click":
            self.anchor = square
        elif tool is tools.SELECT:
            before = self.selection
            self.select_at(square)
            # By keys, a room or a door is first selected, so that the next one can be.
            built = self.selection and (not self.by_keys or self.selection == before)
            self.anchor = square if built or self.is_loose(square) else None
        elif tool.roles and square in draft.things:
            self.anchor = square
        else:
            self._click(square)

    def release(self, square: Square) -> None:
        """A span that has not left its first square waits for a second click."""
        if self.anchor is not None and (square != self.anchor or self.tool.stroke != "span"):
            self._finish(self.anchor, square)

    def erase(self, square: Square) -> None:
        self._edit(digging.erase, square, square)

    def _finish(self, start: Square, end: Square) -> None:
        tool, self.anchor = self.tool, None
        if tool is tools.ROOM:
            if self._edit(digging.room, start, end):
                middle = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
                self._selection = Selection("room", room=self._doc.draft.room_of.get(middle, 0))
        elif tool is tools.CORRIDOR:
            self._edit(digging.corridor, start, end)
        elif tool is tools.WALL:
            self._edit(digging.wall, start, end)
        elif tool is tools.GROUND:
            self._edit(digging.cover, start, end, self.ground)
        elif tool is tools.ERASE:
            self._edit(digging.erase, start, end)
        elif start != end:
            self._move(start, end)

    def _move(self, start: Square, end: Square) -> None:
        if start in self._doc.draft.things:
            moved = self._edit(things.move, start, end)
        elif self.is_loose(start):
            moved = self._edit(doors.stairs, end)
        else:
            moved = self._edit(lambda draft: moved_room_or_door(draft, start, end).finished())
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
        if self._edit(doors.door, square, door) and door == "locked":
            self._doc.say(key_note(self._doc.draft, square))

    def _edit(self, change: Callable[[Draft, *Ts], Draft], *arguments: *Ts) -> bool:
        if done := self._doc.edit(lambda draft: change(draft, *arguments)):
            self._doc.app.sound.play("land")
        return done


def moved_room_or_door(draft: Draft, start: Square, end: Square) -> MapEdit:
    """The unfinished edit that moves the room or the door on `start` to `end`."""
    return (moving.room if start in draft.room_of else moving.door)(draft, start, end)


def key_note(draft: Draft, door: Square, in_story: bool = False) -> str:
    locks = draft.locks_at(door)
    for entry in draft.things.values():
        if entry.role == "key" and entry.name in locks:
            return f"The {entry.name} opens it, and lies in {draft.place_name(entry)}."
    return "It has no key: the story works it." if in_story else "No key to it lies anywhere."
