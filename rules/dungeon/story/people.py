"""What someone has to say just now, and which replies the party can make."""

from dataclasses import dataclass

from rules.core.dice import Dice
from rules.core.phrases import counted, listed, the
from rules.dungeon.model.speech import Speech, content, talks_from
from rules.dungeon.model.state import Choice, Piece, Question, T
from rules.dungeon.model.story import Clause, Offer, Talk, handle, reply_id, talk_id
from rules.dungeon.play.conditions import allows, holds, spent
from rules.dungeon.play.world_view import BAND, WorldView


@dataclass(frozen=True)
class Topic:
    """One of someone's talks, with the ids by which it and its replies are remembered."""

    id: str
    talk: Talk
    replies: dict[str, Offer]
    written: bool = True  # in the adventure, not made from the piece's `Speech`


def topics(view: WorldView[T], person: Piece[T]) -> list[Topic]:
    """Someone who has written talks makes no use of their kind's words, or of its gifts."""
    talks = view.setup.adventure.talks
    cast = view.setup.cast
    name = cast[person.id] if person.id < len(cast) else person.name
    written = [
        Topic(talk_id(n), talk, {reply_id(n, k): each for k, each in enumerate(talk.replies)})
        for n, talk in enumerate(talks)
        if talk.who == name
    ]
    speech = None if written else view.rules.story.speech(person)
    return _shorthand(view, person, speech) if speech else written


def _shorthand(view: WorldView[T], person: Piece[T], speech: Speech) -> list[Topic]:
    who, foe = handle(person.id), person.role == "monster"
    if foe and (person.side == "dungeon") == is_content(view, person):
        return []  # won over in some other way, or attacked after it was satisfied
    near = view.near(person.at, BAND) if foe and speech.has_terms else ()
    band = [
        handle(other.id)
        for other in near
        if other.side == "dungeon" and other.id != person.id and not other.hidden
        if view.together(person, other)
    ]
    talks = talks_from(speech, who, foe, band)
    return [
        Topic(f"talk-{who}-{n}", talk, {_short_id(each): each for each in talk.replies}, False)
        for n, talk in enumerate(talks)
    ]


def _short_id(reply: Offer) -> str:
    """Saves keep these: "give", "pay", or a riddle's answer."""
    return {"has": "give", "coins": "pay"}[reply.needs[0].verb] if reply.needs else reply.text


def is_content(view: WorldView[T], person: Piece[T]) -> bool:
    """Whether one who has a `Speech` has had their say, and whatever they asked for."""
    return content(handle(person.id)) in view.world.story.flags


def topic_of(view: WorldView[T], hero: Piece[T], person: Piece[T]) -> Topic | None:
    """The first that applies."""
    for topic in topics(view, person):
        stale = topic.talk.once and topic.id in view.world.story.done
        if not stale and allows(view, topic.talk, hero):
            return topic
    return None


def small_talk(view: WorldView[T], person: Piece[T], topic: Topic) -> bool:
    """Whether it is only a foe's taunt, or the thanks of someone who is content."""
    taunt = person.side == "dungeon" and not topic.replies
    return not topic.written and (taunt or is_content(view, person))


def heals_nobody(view: WorldView[T], topic: Topic) -> bool:
    """Whether it is someone's one healing, which would be wasted just now."""
    heals = not topic.written and any(clause.verb == "heal" for clause in topic.talk.then)
    return heals and not any(map(view.rules.story.wounded, view.heroes()))


def offer_of(view: WorldView[T], question: Question, choice: str) -> Offer | None:
    """The reply behind an answer in a conversation. Goodbye and a game's own tricks have none."""
    person = None if question.about is None else view.world.pieces.get(question.about)
    every = topics(view, person) if person else ()
    return next((each.replies[choice] for each in every if choice in each.replies), None)


def open_replies(view: WorldView[T], topic: Topic) -> dict[str, Offer]:
    """Those that are not spent, in the order to show them."""
    left = [
        (id, r) for id, r in topic.replies.items() if not (topic.written and spent(view, id, r))
    ]
    return dict(Dice(topic.talk.says).shuffled(left) if topic.talk.riddle else left)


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


def dimmed(view: WorldView[T], hero: Piece[T], id: str, reply: Offer) -> Choice | None:
    """A reply that nobody can make, if all that it lacks is items, coins or a talent. Any other
    condition is the story's secret."""
    unmet = [each for each in reply.needs if not holds(view, each, hero)]
    lacking = [_lack(view, each) for each in unmet]
    if not unmet or not all(lacking) or any(holds(view, each, hero) for each in reply.unless):
        return None
    return Choice(id, reply.text, f"Needs {listed(lacking)}.")


def _lack(view: WorldView[T], need: Clause) -> str:
    match need.verb:
        case "has":
            return the(need.what)
        case "coins":
            return f"{counted(int(need.what), 'coin')} (you have {view.rules.story.coins(view)})"
        case "hero":
            return f"a hero who is {need.what}"
    return ""
