"""Firing events and holding conversations. Either can set off the other."""

from collections.abc import Iterator, Sequence

from rules.dungeon.model.state import Choice, Piece, T
from rules.dungeon.model.story import Clauses, Offer, StoryEvent, Talk, event_id, reply_id, talk_id
from rules.dungeon.play.conditions import allows, holds, spent
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.story import effects
from rules.dungeon.story.progress import mark_done, note, spare

GOODBYE = Choice("goodbye", "Goodbye")
TALK = "talk"  # the topic of a conversation's questions
# `checking` refuses events that set each other off for ever. This is for a damaged save.
MOST_FIRED = 500


def run_events(play: Play[T], hero: Piece[T]) -> bool:
    """Fire the events whose `when` has just come true, and those that they set off. True if any
    fired."""
    before = play.fired
    while play.fired < MOST_FIRED and (fresh := _come_true(play, hero)):
        _fire_allowed(play, fresh, hero)
    return play.fired > before


def saved_by_story(play: Play[T], hero: Piece[T], foe: Piece[T]) -> bool:
    """For a game in which one roll beats a foe: let the events for its being badly hurt come
    first. True if it is then no longer the same foe, in the fight."""
    if not spare(play, foe):
        return False
    kind = foe.kind
    run_events(play, hero if hero.role == "hero" else play[play.world.leader])
    return not foe.fighting or foe.kind != kind


def used(play: Play[T], hero: Piece[T], thing: Piece[T], how: str) -> bool:
    """A thing has been handled in one of the `HANDLINGS`. True if an event came of it."""
    before = play.fired
    _fire_allowed(play, list(events_on_use(play, thing, how)), hero)
    return play.fired > before


def events_on_use(view: WorldView[T], thing: Piece[T], how: str) -> Iterator[int]:
    for index, event in _unspent(view):
        when = event.when
        fits = when.verb == "used" and when.other in ("", how)
        if fits and any(piece.id == thing.id for piece in view.named(when.what)):
            yield index


def fire(play: Play[T], index: int, hero: Piece[T]) -> None:
    """Whether or not its time has come."""
    play.fired += 1
    play.disclose()
    mark_done(play, event_id(index))
    follow(play, play.setup.adventure.events[index].then, hero)


def follow(play: Play[T], clauses: Clauses, hero: Piece[T]) -> None:
    for clause in clauses:
        if clause.verb != "talk":
            effects.apply(play, clause, hero)
        elif people := effects.present(play, clause.what):
            play.reveal(people[0])
            converse(play, hero, people[0])


def _unspent(view: WorldView[T]) -> Iterator[tuple[int, StoryEvent]]:
    events = enumerate(view.setup.adventure.events)
    return ((index, event) for index, event in events if not spent(view, event_id(index), event))


def _come_true(play: Play[T], hero: Piece[T]) -> list[int]:
    held = play.world.story.holding
    holding = tuple(index for index, event in _unspent(play) if holds(play, event.when, hero))
    if holding != held:
        note(play, holding=holding)
    return [index for index in holding if index not in held]


def _fire_allowed(play: Play[T], indices: Sequence[int], hero: Piece[T]) -> None:
    """All conditions are read before anything follows, so that two events can make a switch."""
    events = play.setup.adventure.events
    for index in [index for index in indices if allows(play, events[index], hero)]:
        fire(play, index, hero)


# Conversations and ideas


def talk_of(view: WorldView[T], hero: Piece[T], person: Piece[T]) -> tuple[int, Talk] | None:
    """What they would say just now, and its place among the adventure's talks."""
    for index, talk in enumerate(view.setup.adventure.talks):
        theirs = any(piece.id == person.id for piece in view.named(talk.who))
        stale = talk.once and talk_id(index) in view.world.story.done
        if theirs and not stale and allows(view, talk, hero):
            return index, talk
    return None


def converse(play: Play[T], hero: Piece[T], person: Piece[T]) -> None:
    """It goes on after a reply that only asks something, or that leads to another talk."""
    if person.id in play.talking:
        return
    play.talking.add(person.id)
    heard: list[int] = []
    while (current := talk_of(play, hero, person)) and current[0] not in heard:
        index, talk = current
        if heard and not talk.replies:
            break
        heard.append(index)
        _hear(play, hero, person, index, talk)
        if not _replied(play, hero, person, index, talk) or play[person.id].gone:
            break
        if play[person.id].fighting and not person.fighting:
            break
    play.talking.remove(person.id)


def _hear(play: Play[T], hero: Piece[T], person: Piece[T], index: int, talk: Talk) -> None:
    play.says(person, talk.says)
    if talk_id(index) not in play.world.story.done:
        mark_done(play, talk_id(index))
        follow(play, talk.then, hero)


def _replied(play: Play[T], hero: Piece[T], person: Piece[T], index: int, talk: Talk) -> bool:
    """Whether the party made a reply that something came of."""
    words = talk.says
    while replies := _replies(play, hero, index, talk):
        choices = [
            Choice(id, reply.text, offer_hint(play, speaker, reply))
            for id, (reply, speaker) in replies.items()
        ]
        play.subject = person.id
        answer = play.ask_id(hero, words, [*choices, GOODBYE], TALK)
        if answer == GOODBYE.id:
            break
        reply, speaker = replies[answer]
        play.tell(f"{speaker.name}: “{reply.text}”")
        words = take_offer(play, speaker, answer, reply, person) or words
        if reply.then or reply.otherwise:
            run_events(play, speaker)
            return True
    return False


def _replies(
    view: WorldView[T], hero: Piece[T], index: int, talk: Talk
) -> dict[str, tuple[Offer, Piece[T]]]:
    """Those that can be made, by id, each with the hero who would make it."""
    unspent = {
        id: reply
        for number, reply in enumerate(talk.replies)
        if not spent(view, id := reply_id(index, number), reply)
    }
    speakers = {id: best_for(view, reply, hero) for id, reply in unspent.items()}
    return {id: (unspent[id], speaker) for id, speaker in speakers.items() if speaker}


def best_for(view: WorldView[T], offer: Offer, first: Piece[T]) -> Piece[T] | None:
    """The hero with the best chance, among those who may try it. `first` wins a tie."""
    able = [hero for hero in (first, *view.standing()) if allows(view, offer, hero)]
    if not offer.roll:
        return next(iter(able), None)
    chance = view.rules.story.chance
    return max(
        able, key=lambda hero: chance(view, hero, offer.roll, offer.difficulty), default=None
    )


def offer_hint(view: WorldView[T], hero: Piece[T], offer: Offer) -> str:
    if not offer.roll:
        return ""
    story = view.rules.story
    chance = story.chance(view, hero, offer.roll, offer.difficulty)
    return f"{hero.name} rolls: {story.test_words(offer.roll, offer.difficulty)} ({chance:.0%})"


def take_offer(
    play: Play[T], hero: Piece[T], id: str, offer: Offer, person: Piece[T] | None = None
) -> str:
    """Carry out a reply to `person`, or an idea. Returns the words that it brought."""
    play.disclose()
    mark_done(play, id)
    works = not offer.roll or play.rules.story.test(play, hero, offer.roll, offer.difficulty)
    if offer.roll:
        play.verdict("It works" if works else "It fails", "good" if works else "bad")
        play.mark(hero, "It works!" if works else "Oh dear", "good" if works else "bad")
    words = offer.answer if works else offer.failure
    if words and person:
        play.says(person, words)
    elif words:
        play.read_aloud(offer.text, words)
    follow(play, offer.then if works else offer.otherwise, hero)
    return words
