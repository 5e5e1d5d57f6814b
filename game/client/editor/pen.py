"""The tool in hand, and the stroke that it is making. The mouse and the keyboard both drive it."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from game.client.editor import tools
from game.client.editor.document import AdventureDocument
from game.client.editor.tools import Tool
from rules.dungeon.drafting import digging, doors, moving, things
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.drafting.sketch import Sketch
from rules.dungeon.map.grid import DOORS, FLOOR, STAIRS, WATER, Door, Square
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.kinds import KEY


class Chosen(NamedTuple):
    """What the panel shows: a room by its number, or a thing or a door by its square."""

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
        self._chosen: Chosen | None = None

    def take(self, tool: Tool) -> None:
        self.tool, self.anchor = tool, None
        self._chosen = self._chosen if tool is tools.SELECT else None
        self._doc.say("")

    @property
    def chosen(self) -> Chosen | None:
        """None once it has been erased or undone."""
        chosen, draft = self._chosen, self._doc.draft
        if chosen is None:
            return None
        if chosen.what == "room":
            there = chosen.room in draft.labels or chosen.room in draft.adventure.rooms
        elif chosen.what == "thing":
            there = chosen.square in draft.things
        else:
            there = draft.signs.get(chosen.square, FLOOR) in DOORS
        return chosen if there else None

    def choose(self, chosen: Chosen | None) -> None:
        self._chosen = chosen

    def choose_at(self, square: Square) -> None:
        draft = self._doc.draft
        if square in draft.things:
            self._chosen = Chosen("thing", square)
        elif square in draft.room_of:
            self._chosen = Chosen("room", room=draft.room_of[square])
        else:
            self._chosen = Chosen("door", square)

    def offers(self, tool: Tool) -> list[Thing]:
        """The user's and the adventure's own kinds, then the rest; last, a key to each lock."""
        if not tool.roles:
            return []
        draft = self._doc.draft
        locks = sorted({room.lock for room in draft.adventure.rooms.values()} - {""})
        own = self._doc.home_made | {kind.name for kind in draft.adventure.kinds}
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

    def _is_loose(self, square: Square) -> bool:
        draft = self._doc.draft
        return square in draft.things or draft.signs.get(square) == STAIRS

    @property
    def carrying_masonry(self) -> bool:
        """A whole room, or a door."""
        return self.anchor is not None and self.carrying and not self._is_loose(self.anchor)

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
            before = self.chosen
            self.choose_at(square)
            # By keys, a room or a door is first selected, so that the next one can be.
            built = self.chosen and (not self.by_keys or self.chosen == before)
            self.anchor = square if built or self._is_loose(square) else None
        elif tool.roles and square in draft.things:
            self.anchor = square
        else:
            self._click(square)

    def release(self, square: Square) -> None:
        """A span that has not left its first square waits for a second click."""
        if self.anchor is not None and (square != self.anchor or self.tool.stroke != "span"):
            self._finish(self.anchor, square)

    def erase(self, square: Square) -> None:
        self._edit(partial(digging.erase, one=square, other=square))

    def _finish(self, start: Square, end: Square) -> None:
        tool, self.anchor = self.tool, None
        if tool is tools.ROOM:
            if self._edit(lambda draft: digging.room(draft, start, end)):
                middle = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
                self._chosen = Chosen("room", room=self._doc.draft.room_of.get(middle, 0))
        elif tool is tools.CORRIDOR:
            self._edit(lambda draft: digging.corridor(draft, start, end))
        elif tool is tools.WALL:
            self._edit(lambda draft: digging.wall(draft, start, end))
        elif tool is tools.GROUND:
            self._edit(lambda draft: digging.cover(draft, start, end, self.ground))
        elif tool is tools.ERASE:
            self._edit(lambda draft: digging.erase(draft, start, end))
        elif start != end:
            self._move(start, end)

    def _move(self, start: Square, end: Square) -> None:
        if start in self._doc.draft.things:
            moved = self._edit(lambda draft: things.move(draft, start, end))
        elif self._is_loose(start):
            moved = self._edit(lambda draft: doors.stairs(draft, end))
        else:
            moved = self._edit(lambda draft: rebuilt(draft, start, end).finished())
        if moved:
            self.choose_at(end)

    def _click(self, square: Square) -> None:
        if self.tool is tools.DOOR:
            self.hang(square, self.door)
        elif self.tool is tools.STAIRS:
            self._edit(lambda draft: doors.stairs(draft, square))
        elif self.tool is tools.GOAL:
            self._edit(lambda draft: things.aim_at(draft, square))
        elif pick := self.pick:
            self._edit(lambda draft: things.place(draft, square, pick))

    def hang(self, square: Square, door: Door) -> None:
        if self._edit(lambda draft: doors.door(draft, square, door)) and door == "locked":
            self._doc.say(about_the_key(self._doc.draft, square))

    def _edit(self, change: Callable[[Draft], Draft]) -> bool:
        if done := self._doc.edit(change):
            self._doc.app.sound.play("land")
        return done


def rebuilt(draft: Draft, start: Square, end: Square) -> Sketch:
    """With the room or the door that is on one square moved to another."""
    return (moving.room if start in draft.room_of else moving.door)(draft, start, end)


def about_the_key(draft: Draft, door: Square) -> str:
    locks = draft.locks_at(door)
    for entry in draft.things.values():
        if entry.role == "key" and entry.name in locks:
            return f"The {entry.name} opens it, and lies in {draft.place_name(entry)}."
    return "No key to it lies anywhere."
