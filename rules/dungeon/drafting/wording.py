"""Edits of an adventure's words. Each is tidied as a file's would be, and leaves the map alone."""

from typing import Literal

from msgspec.structs import replace

from rules.dungeon.adventure_file import values
from rules.dungeon.adventure_file.story_reading import as_line
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.model.adventure import Room

StoryPart = Literal["name", "theme", "intro", "victory"]


def story(draft: Draft, part: StoryPart, text: str) -> Draft:
    tidy = {"name": values.as_title, "theme": values.as_theme}.get(part, prose)
    return draft.changed(replace(draft.adventure, **{part: tidy(text)}))


def goal(draft: Draft, words: str) -> Draft:
    """A goal in plain words, which only an event can meet. With no words there is no goal."""
    new = values.as_goal(words) if as_line(words) else None
    return draft.changed(replace(draft.adventure, goal=new))


def room_name(draft: Draft, number: int, name: str) -> Draft:
    return _with_room(draft, number, replace(draft.room(number), name=values.as_name(name)))


def room_text(draft: Draft, number: int, text: str) -> Draft:
    return _with_room(draft, number, replace(draft.room(number), text=prose(text)))


def darken(draft: Draft, number: int, dark: bool) -> Draft:
    return _with_room(draft, number, replace(draft.room(number), dark=dark))


def room_theme(draft: Draft, number: int, theme: str) -> Draft:
    """With none, it has the adventure's."""
    theme = theme and values.as_theme(theme)
    return _with_room(draft, number, replace(draft.room(number), theme=theme))


def forget_room(draft: Draft, number: int) -> Draft:
    """Removes the entry of a room that is not on the map."""
    rooms = {n: room for n, room in draft.adventure.rooms.items() if n != number}
    return draft.changed(replace(draft.adventure, rooms=rooms))


def prose(typed: str) -> str:
    """Each line that is typed is a paragraph."""
    return values.as_prose(typed.replace("\n", "\n\n"))


def _with_room(draft: Draft, number: int, room: Room) -> Draft:
    if room == draft.room(number):
        return draft
    return draft.changed(replace(draft.adventure, rooms=draft.adventure.rooms | {number: room}))
