"""The deeds that a story adds: talking to someone, and trying one of a room's ideas."""

from collections.abc import Iterator
from typing import Generic

from rules.dungeon.model.state import Piece, T
from rules.dungeon.model.story import Offer, idea_id
from rules.dungeon.play.conditions import allows, spent
from rules.dungeon.play.deeds import IN_SIGHT, Act, ActOn, Deed
from rules.dungeon.play.play import Play
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.story import telling

IDEAS = "Ideas"  # their group


class Speak(ActOn[T]):
    id, label = "speak", "Talk"
    text = "Say hello. Not everyone wants a fight."
    reach, needs_line, unmasks = IN_SIGHT, False, False

    def suits(self, view: WorldView[T], doer: Piece[T], target: Piece[T]) -> bool:
        met = not view.world.visited.isdisjoint(view.grid.areas_at(target.at))
        return met and telling.talk_of(view, doer, target) is not None

    def perform(self, play: Play[T], doer: Piece[T], target: Piece[T]) -> None:
        telling.converse(play, doer, target)


class _Idea(Generic[T]):
    group = IDEAS

    def __init__(self, view: WorldView[T], hero: Piece[T], id: str, offer: Offer) -> None:
        self.id, self.label, self.offer = id, offer.text, offer
        self.text = telling.offer_hint(view, hero, offer) or "Try it, and see what happens."


class Idea(_Idea[T], Act[T]):
    def perform(self, play: Play[T], doer: Piece[T]) -> None:
        play.tell(f"{doer.name} has an idea. {self.offer.text}")
        telling.take_offer(play, doer, self.id, self.offer)


class IdeaAt(_Idea[T], ActOn[T]):
    """One that the hero walks up to a thing for."""

    unmasks = False

    def suits(self, view: WorldView[T], doer: Piece[T], target: Piece[T]) -> bool:
        return any(piece.id == target.id for piece in view.named(self.offer.at))

    def perform(self, play: Play[T], doer: Piece[T], target: Piece[T]) -> None:
        play.tell(f"{doer.name} has an idea. {self.offer.text}")
        telling.take_offer(play, doer, self.id, self.offer)


def story_deeds(view: WorldView[T], hero: Piece[T]) -> Iterator[Deed[T]]:
    if view.setup.adventure.talks:
        yield Speak()
    for room in view.grid.areas_at(hero.at):
        for index, offer in enumerate(view.setup.room(room).ideas):
            id = idea_id(room, index)
            if spent(view, id, offer) or not allows(view, offer, hero):
                continue
            if not offer.at:
                yield Idea(view, hero, id, offer)
            elif any(map(view.in_sight, view.named(offer.at))):
                yield IdeaAt(view, hero, id, offer)
