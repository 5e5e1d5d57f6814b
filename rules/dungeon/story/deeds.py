"""The deeds that a story adds: talking to someone, and trying one of a room's ideas."""

from collections.abc import Iterator
from typing import Generic

from rules.dungeon.map.grid import distance
from rules.dungeon.model.state import Piece, T
from rules.dungeon.model.story import Offer, idea_id
from rules.dungeon.play.conditions import allows, spent
from rules.dungeon.play.deeds import IN_SIGHT, Act, ActOn, Deed
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.story import telling
from rules.dungeon.story.people import Topic, heals_nobody, offer_hint, open_replies, topic_of
from rules.dungeon.story.progress import mark_done

IDEAS = "Ideas"  # their group
LOOK = "Take a look"
CHATTING = 2  # squares from a friend


class _Greet(ActOn[T]):
    id, label = "talk", "Talk"
    text = "Say hello. Not everyone wants a fight."
    unmasks = False

    def __init__(self, reach: int) -> None:
        self.reach, self.needs_line = reach, reach != IN_SIGHT

    def perform(self, play: Play[T], doer: Piece[T], target: Piece[T]) -> None:
        play.give_odds(list)  # each reply shows its own
        play.rules.story.greeted(play, doer, target)
        telling.converse(play, doer, target)


class Speak(_Greet[T]):
    """The hero walks up to a friend, and calls out to a foe."""

    def __init__(self, view: WorldView[T], hero: Piece[T]) -> None:
        super().__init__(IN_SIGHT)
        self.free = not view.world.fight
        about = (p for p in view.known() if p.role != "hero" and (p.fighting or view.in_sight(p)))
        self.listeners = [piece for piece in about if self.suits(view, hero, piece)]
        if len(wordings := {*map(greeting, self.listeners)}) == 1:
            self.label, self.text = wordings.pop()
        # It is then what a click on them does, not a blow.
        self.first = not view.world.fight and any(
            topic.replies or topic.written or piece.side != "dungeon" or piece.waiting
            for piece in self.listeners
            if (topic := _topic(view, hero, piece))
        )

    def suits(self, view: WorldView[T], doer: Piece[T], target: Piece[T]) -> bool:
        return bool(_topic(view, doer, target) or view.rules.story.plain_talk(view, doer, target))

    def objection(self, view: WorldView[T], doer: Piece[T], target: Piece[T]) -> str:
        if trick := _trick(view, doer, target):
            return trick.refusal(view, doer)
        topic = _topic(view, doer, target)
        if topic and target.role == "scenery" and heals_nobody(view, topic):
            return f"{target.name} could heal the party once. Nobody needs it just now."
        return ""

    def caution(self, view: WorldView[T], doer: Piece[T], target: Piece[T]) -> str:
        trick = _trick(view, doer, target)
        return trick.caution(view, doer, target) if trick else ""

    def towards(self, view: WorldView[T], doer: Piece[T], target: Piece[T]) -> ActOn[T]:
        if trick := _trick(view, doer, target):
            return trick
        if target.role == "scenery":
            return _Greet(1)
        far = target.side == "dungeon" or _cut_off(view, doer, target)
        return _Greet(IN_SIGHT if far else CHATTING)


def greeting(target: Piece[T]) -> tuple[str, str]:
    """The label and the text of `Speak`, when it is aimed at this piece."""
    if target.role == "scenery":
        return LOOK, "Walk up, and see what it is."
    return Speak.label, Speak.text if target.side == "dungeon" else "Hear what they have to say."


def _topic(view: WorldView[T], hero: Piece[T], person: Piece[T]) -> Topic | None:
    """In a fight there is time only for a foe, and one with more to say than before."""
    topic = topic_of(view, hero, person)
    if not topic or not view.rules.story.listens(person):
        return None
    if view.world.fight:
        fresh = topic.id not in view.world.story.done or open_replies(view, topic)
        return topic if person.fighting and fresh else None
    return None if view.world.visited.isdisjoint(view.grid.areas_at(person.at)) else topic


def _trick(view: WorldView[T], hero: Piece[T], foe: Piece[T]) -> ActOn[T] | None:
    return None if _topic(view, hero, foe) else view.rules.story.plain_talk(view, hero, foe)


def _cut_off(view: WorldView[T], hero: Piece[T], friend: Piece[T]) -> bool:
    """As behind bars, or across a chasm."""
    if view.mapless or distance(hero.at, friend.at) <= CHATTING:
        return False
    near = {s for s in view.field(friend.at) if distance(s, friend.at) <= CHATTING}
    return view.ways(hero).to_first((near - view.occupied(True)).__contains__) is None


def talk_deed(view: WorldView[T], piece: Piece[T]) -> Speak[T] | None:
    """None if there is nobody to talk to."""
    speak = Speak(view, piece) if piece.role == "hero" else None
    return speak if speak and speak.listeners else None


class _Idea(Generic[T]):
    group = IDEAS

    def __init__(self, view: WorldView[T], hero: Piece[T], id: str, offer: Offer) -> None:
        self.id, self.label, self.offer = id, offer.text, offer
        self.text = offer_hint(view, hero, offer) or "Try it, and see what happens."
        self.free = not view.world.fight

    def _try(self, play: Play[T], hero: Piece[T]) -> None:
        play.tell(f"{hero.name} has an idea: “{self.offer.text}”")
        mark_done(play, self.id)
        telling.take_offer(play, hero, self.offer)


class Idea(_Idea[T], Act[T]):
    def perform(self, play: Play[T], doer: Piece[T]) -> None:
        self._try(play, doer)


class IdeaAt(_Idea[T], ActOn[T]):
    """One that the hero walks up to a thing for."""

    unmasks = False

    def suits(self, view: WorldView[T], doer: Piece[T], target: Piece[T]) -> bool:
        return any(piece.id == target.id for piece in view.named(self.offer.at))

    def perform(self, play: Play[T], doer: Piece[T], target: Piece[T]) -> None:
        self._try(play, doer)


def story_deeds(view: WorldView[T], hero: Piece[T]) -> Iterator[Deed[T]]:
    for room in view.grid.areas_at(hero.at):
        for index, offer in enumerate(view.setup.room(room).ideas):
            id = idea_id(room, index)
            if spent(view, id, offer) or not allows(view, offer, hero):
                continue
            if not offer.at:
                yield Idea(view, hero, id, offer)
            elif any(map(view.in_sight, view.named(offer.at))):
                yield IdeaAt(view, hero, id, offer)
