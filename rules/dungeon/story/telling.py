"""Firing events and holding conversations. Either can set off the other."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rules.dungeon.model.state import Choice, Piece, T
from rules.dungeon.model.story import Clauses, Offer, StoryEvent, event_id
from rules.dungeon.play.conditions import allows, holds, spent
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.story import effects
from rules.dungeon.story.people import (
    Topic,
    best_for,
    dimmed,
    is_content,
    offer_hint,
    open_replies,
    topic_of,
)
from rules.dungeon.story.progress import mark_done, note, spare

GOODBYE = Choice("goodbye", "Goodbye")
_NOT_NOW = "not-now"  # what older saves have for it
TALK, RIDDLE = "talk", "riddle"  # the topics of a conversation's questions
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
    run_events(play, play.hero_for(hero))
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


def converse(play: Play[T], hero: Piece[T], person: Piece[T]) -> None:
    """It goes on after a reply that changes nothing, or that leads to another talk."""
    if person.id in play.talking:
        return
    play.talking.add(person.id)
    subject, fighting, heard = play.subject, person.fighting, list[str]()
    while (topic := topic_of(play, hero, person)) and topic.id not in heard:
        if heard and not topic.replies:
            break
        heard.append(topic.id)
        _hear(play, hero, person, topic)
        if person.gone or not _replied(play, hero, person, topic):
            break
        if person.gone or hero.gone or person.fighting > fighting or not play.in_sight(person):
            break
    play.talking.remove(person.id)
    play.subject = subject


def taunt(play: Play[T]) -> None:
    """As a fight begins, foes say their own words, unless the party has heard them."""
    hero, said = play[play.world.leader], list[str]()
    for foe in play.fighters():
        topic = topic_of(play, hero, foe)
        if topic and not topic.written and topic.id not in play.world.story.done:
            _hear(play, hero, foe, topic, aloud=topic.talk.says not in said)
            said.append(topic.talk.says)


def _hear(
    play: Play[T], hero: Piece[T], person: Piece[T], topic: Topic, aloud: bool = True
) -> None:
    if topic.talk.says and aloud:
        play.says(person, topic.talk.says)
    if topic.id not in play.world.story.done:
        mark_done(play, topic.id)
        with _noting_gifts(play, hero, person):
            follow(play, topic.talk.then, hero)


@contextmanager
def _noting_gifts(play: Play[T], hero: Piece[T], person: Piece[T]) -> Iterator[None]:
    """Tell the game when someone has given what their `Speech` promises."""
    was = is_content(play, person)
    yield
    if is_content(play, person) and not was:
        play.rules.story.satisfied(play, hero, person)


def _replied(play: Play[T], hero: Piece[T], person: Piece[T], topic: Topic) -> bool:
    """Whether the party made a reply that something came of."""
    words, opening = topic.talk.says, True
    while True:
        replies = open_replies(play, topic)
        speakers = {id: best for id, r in replies.items() if (best := best_for(play, r, hero))}
        choices = [
            Choice(id, replies[id].text, offer_hint(play, speaker, replies[id]))
            for id, speaker in speakers.items()
        ]
        ploys = {f"ploy:{p.id}": p for p in play.rules.story.ploys(play, hero, person)}
        choices += (Choice(id, ploy.label, ploy.text) for id, ploy in ploys.items())
        barred = (dimmed(play, hero, id, r) for id, r in replies.items() if id not in speakers)
        lacking = tuple(filter(None, barred))
        if not choices and not (lacking and opening):
            return False
        play.subject, about = person.id, RIDDLE if topic.talk.riddle else TALK
        answer = play.ask_id(hero, words, [*choices, GOODBYE], about, [_NOT_NOW], lacking)
        if answer not in speakers:
            if answer in ploys:
                ploys[answer].perform(play, hero, person)
            return False
        reply, speaker = replies[answer], speakers[answer]
        if topic.written or topic.talk.riddle:
            play.tell(f"{speaker.name}: “{reply.text}”")
        if topic.written:
            mark_done(play, answer)
        elif topic.talk.riddle:
            right = reply == topic.talk.replies[0]
            play.mark(speaker, "Right!" if right else "Wrong!", "good" if right else "bad")
        with _noting_gifts(play, speaker, person):
            said, followed = take_offer(play, speaker, reply, person)
        if followed:
            run_events(play, speaker)
            return True
        words, opening = said or words, False


def take_offer(
    play: Play[T], hero: Piece[T], offer: Offer, person: Piece[T] | None = None
) -> tuple[str, bool]:
    """Carry out a reply to `person`, or an idea. Returns the words that it brought, and whether
    anything more followed."""
    play.disclose()
    works = not offer.roll or play.rules.story.test(play, hero, offer.roll, offer.difficulty)
    if offer.roll:
        play.verdict("It works" if works else "It fails", "good" if works else "bad")
        play.mark(hero, "It works!" if works else "Oh dear", "good" if works else "bad")
        if works:
            play.count(hero, play.rules.story.tally_id(offer.roll))
    words = offer.answer if works else offer.failure
    if words and person:
        play.says(person, words)
    elif words:
        play.read_aloud(offer.text, words)
    clauses = offer.then if works else offer.otherwise
    follow(play, clauses, hero)
    return words, bool(clauses)
