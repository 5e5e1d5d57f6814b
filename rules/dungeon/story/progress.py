"""Noting what has happened. `Progress` is replaced, never changed in place."""

from typing import Any

from msgspec.structs import replace

from rules.dungeon.model.state import T
from rules.dungeon.play.play import Play


def note(play: Play[T], **changes: Any) -> None:
    play.world.story = replace(play.world.story, **changes)


def mark_done(play: Play[T], id: str) -> None:
    if id not in (done := play.world.story.done):
        note(play, done=(*done, id))
