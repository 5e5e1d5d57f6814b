"""Where a story goes on, for a button that helps players who are stuck."""

from collections.abc import Iterator

from rules.dungeon.bots.errands import standing_room
from rules.dungeon.bots.whims import ruinous
from rules.dungeon.model.actions import Action, Do, Walk
from rules.dungeon.model.state import Piece, T
from rules.dungeon.model.story import event_id, idea_id
from rules.dungeon.play.conditions import allows, eventful_rooms
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.story.deeds import Speak
from rules.dungeon.story.handling import Handle, handlings
from rules.dungeon.story.people import best_for, heals_nobody, open_replies, small_talk, topic_of
from rules.dungeon.story.telling import events_on_use


def hints(view: WorldView[T]) -> Iterator[Action]:
    """Someone with more to say, something worth handling, or a room where more can happen."""
    leader, rooms = view.walker(), eventful_rooms(view, view.walker())
    for piece in sorted(view.pieces(), key=lambda each: view.distance(leader, each)):
        deeds = [Handle.id_for(how) for how in handlings(view, piece) if _tells(view, piece, how)]
        if deeds := deeds + [Speak.id] * _has_more_to_say(view, piece):
            yield Do(leader.id, deeds[0], piece.id)
            rooms.add(view.area(piece) or 0)
    rooms.update(room for room in view.world.visited if _has_ideas(view, room))
    if not _has_ideas(view, view.area(leader) or 0):
        for room in sorted(rooms & view.world.visited - {view.area(leader)}):
            yield from map(Walk, standing_room(view, room))


def things_to_try(view: WorldView[T]) -> Iterator[Action]:
    """Only the hints to handle something. Unlike a talk or an idea, each is soon used up."""
    return (hint for hint in hints(view) if isinstance(hint, Do) and hint.deed != Speak.id)


def worth_a_word(view: WorldView[T], person: Piece[T]) -> bool:
    """Whether they have yet to be heard, or ask for something that the party has."""
    hero, topic = view.walker(), topic_of(view, view.walker(), person)
    if not topic or small_talk(view, person, topic) or heals_nobody(view, topic):
        return False
    payable = not topic.written and any(best_for(view, r, hero) for r in topic.replies.values())
    return payable or topic.id not in view.world.story.done


def _tells(view: WorldView[T], thing: Piece[T], how: str) -> bool:
    """Whether handling it so would do something that has not been done."""
    if how == "search" and thing.fixture and thing.fixture.inside:
        return True
    events, done = view.setup.adventure.events, view.world.story.done
    fresh = (events[n] for n in events_on_use(view, thing, how) if event_id(n) not in done)
    return any(allows(view, e, view.walker()) and not ruinous(view, e.then) for e in fresh)


def _has_more_to_say(view: WorldView[T], person: Piece[T]) -> bool:
    hero, done = view.walker(), view.world.story.done
    if not (topic := topic_of(view, hero, person)) or not topic.written:
        return False
    replies = open_replies(view, topic).items()
    return topic.id not in done or any(
        i not in done and best_for(view, r, hero) for i, r in replies
    )


def _has_ideas(view: WorldView[T], room: int) -> bool:
    ideas, done = enumerate(view.setup.room(room).ideas), view.world.story.done
    return any(idea_id(room, n) not in done and best_for(view, o, view.walker()) for n, o in ideas)
