"""Noting what has happened. `Progress` is replaced, never changed in place."""

from typing import Any

from msgspec.structs import replace

from rules.dungeon.model.state import Piece, T
from rules.dungeon.model.story import event_id, hurt_id
from rules.dungeon.play.conditions import allows, spent
from rules.dungeon.play.play import Play


def note(play: Play[T], **changes: Any) -> None:
    play.world.story = replace(play.world.story, **changes)


def mark_done(play: Play[T], id: str) -> None:
    if id not in (done := play.world.story.done):
        note(play, done=(*done, id))


def spare(play: Play[T], piece: Piece[T]) -> bool:
    """Whether a creature that is about to be beaten hangs on, because an event is waiting for it to
    be badly hurt. It then counts as that, and is not spared again."""
    story, leader = play.world.story, play[play.world.leader]
    awaited = hurt_id(piece.id) not in story.done and any(
        any(each.id == piece.id for each in play.named(event.when.what))
        for index, event in enumerate(play.setup.adventure.events)
        if event.when.verb == "hurt" and index not in story.holding
        if not spent(play, event_id(index), event) and allows(play, event, leader)
    )
    if awaited:
        mark_done(play, hurt_id(piece.id))
    return awaited
