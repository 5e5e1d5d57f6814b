"""The story as only the referee may read it: each room's key, and the list of events."""

from collections.abc import Callable, Iterator
from functools import partial
from textwrap import shorten
from typing import Any

import pygame
from pygame import FRect

from assets.theme import PAPER
from game.client.dialogs.list_picker import ListPicker, RowContent
from game.client.dungeon.play.popups import TextPopup
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import HAZE
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from rules.core.phrases import listed
from rules.dungeon.delve.story_rulings import flags
from rules.dungeon.model.adventure import Adventure, Thing
from rules.dungeon.model.clauses import mentions
from rules.dungeon.model.story import Offer, Talk, event_id
from rules.dungeon.model.vocabulary import following, provided, sentence
from rules.dungeon.play.world_view import WorldView

LONGEST_ROW = 240  # letters


def present_room(view: WorldView[Any]) -> int:
    return max(view.grid.areas_at(view[view.world.leader].at))


def _names_in(view: WorldView[Any], room: int) -> set[str]:
    """Of what was placed there, and of what is there now."""
    placed = {thing.name or thing.kind for thing in view.setup.room(room).things}
    return placed | {p.name for p in view.peek() if not p.gone and view.area(p) == room}


def events_of(view: WorldView[Any], room: int) -> list[int]:
    """Those that speak of the room, or of anything in it."""
    names = _names_in(view, room)
    return sorted(
        {
            int(each.path[1])
            for each in mentions(view.setup.adventure)
            if each.path[0] == "events"
            if (each.value == str(room) if each.sort == "room" else each.value in names)
        }
    )


def _event(view: WorldView[Any], index: int) -> str:
    adventure, done = view.setup.adventure, event_id(index) in view.world.story.done
    return "(Has happened.) " * done + sentence(adventure.events[index], adventure.room_name)


def _talk(view: WorldView[Any], talk: Talk) -> Iterator[str]:
    room_name = view.setup.adventure.room_name
    first = f" The first time, {following(talk.then, room_name)}." * bool(talk.then)
    yield f"{_given(view.setup.adventure, talk)}“{talk.says}”{first}"
    yield from (f"→ {_offer(view, reply)}" for reply in talk.replies)


def _offer(view: WorldView[Any], offer: Offer) -> str:
    adventure = view.setup.adventure
    works, fails = (
        " ".join([f"“{words}”"] * bool(words) + [f"Then {following(then, adventure.room_name)}."])
        for words, then in ((offer.answer, offer.then), (offer.failure, offer.otherwise))
    )
    if offer.roll:
        roll = view.rules.story.test_words(offer.roll, offer.difficulty)
        works = f"Roll: {roll}. If it works: {works} If not: {fails}"
    return f"{_given(adventure, offer)}{offer.text} — {works}"


def _given(adventure: Adventure, part: Talk | Offer) -> str:
    conditions = provided(part, adventure.room_name)
    return f"({conditions}) " * bool(conditions)


def _thing(thing: Thing) -> str:
    secrets = ["hidden"] * thing.hidden + ["arrives later"] * thing.later
    secrets += [f"disguised as {thing.disguise}"] * bool(thing.disguise)
    return (thing.name or thing.kind) + f" ({', '.join(secrets)})" * bool(secrets)


class RoomKey(TextPopup):
    KEYS = ()

    def __init__(self, app: App, view: WorldView[Any], room: int) -> None:
        adventure, keyed = view.setup.adventure, view.setup.room(room)
        super().__init__(app, adventure.room_name(room))
        self._view, self._room, names = view, room, _names_in(view, room)
        self.section("Notes", keyed.notes.splitlines())
        self.section("Read aloud", view.room_text(room).splitlines())
        self.section("Things", [listed([*map(_thing, keyed.things)])] if keyed.things else [])
        self.section("Events", [_event(view, index) for index in events_of(view, room)])
        for talk in (talk for talk in adventure.talks if talk.who in names):
            self.section(f"{talk.who} says", [*_talk(view, talk)])
        self.section("Ideas", [_offer(view, idea) for idea in keyed.ideas])
        self.section("The whole adventure", adventure.notes.splitlines())
        raised = [flag for flag in flags(adventure) if flag in view.world.story.flags]
        self.section("Flags that are set", [listed(raised) or "None"])

    def widgets(self) -> list[Widget]:
        rooms, turns = sorted({*self._view.setup.adventure.rooms, self._room}), list[Widget]()
        for id, icon, key, step, x in (
            ("previous", "left", pygame.K_LEFT, -1, self.foot.x),
            ("next", "right", pygame.K_RIGHT, 1, self.foot.right - 136),
        ):
            turn = partial(self._turn_to, rooms[(rooms.index(self._room) + step) % len(rooms)])
            place = self.foot.move_to(x=x, w=136)
            turns.append(Button(id, place, turn, "Room", icon=icon, keys=(key,)))
        return [*super().widgets(), *turns]

    def _turn_to(self, room: int) -> None:
        popup = RoomKey(self.app, self._view, room)
        popup.focus = self.focus
        self.app.replace(popup)


class EventList(ListPicker[int]):
    """Those that have yet to happen come first, and among them those of the party's room."""

    def __init__(self, app: App, view: WorldView[Any], fire: Callable[[int], object]) -> None:
        self._view, self._fire = view, fire
        here, done = events_of(view, present_room(view)), view.world.story.done
        events = range(len(view.setup.adventure.events))
        order = sorted(events, key=lambda n: (event_id(n) in done, n not in here))
        super().__init__(app, "Make something happen", order)

    def label(self, item: int) -> RowContent:
        return RowContent(_event(self._view, item), "")

    def buttons(self, item: int) -> dict[str, Callable[[], object]]:
        return {"Fire": self.close_then(partial(self._fire, item))}

    def paint_row(self, canvas: Canvas, item: int, place: FRect, right: float) -> None:
        words = shorten(self.label(item).headline, LONGEST_ROW, placeholder="…")
        ink = HAZE if event_id(item) in self._view.world.story.done else PAPER
        area = FRect(place.x + 14, place.y + 3, right - place.x - 14, place.h - 6)
        canvas.paragraph(words, area, 19, ink, anchor=LEFT)
