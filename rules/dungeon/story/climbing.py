"""Going from floor to floor, by a ladder or anything else that leads somewhere."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from rules.core.errors import IllegalActionError
from rules.core.phrases import the
from rules.dungeon.map.grid import Square
from rules.dungeon.model.state import Piece, T
from rules.dungeon.play.conditions import eventful_rooms
from rules.dungeon.play.deeds import ActOn, Deed
from rules.dungeon.play.ladders import far_end, is_ladder, landing, way_up_to
from rules.dungeon.play.play import Play
from rules.dungeon.play.walking import path_to, take_party_to, walk
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.story import telling
from rules.dungeon.story.progress import mark_done


class Climb(ActOn[T]):
    id, label = "climb", "Go this way"
    text = "The whole party goes wherever it leads."
    free = True

    def suits(self, view: WorldView[T], doer: Piece[T], target: Piece[T]) -> bool:
        return is_ladder(target)

    def perform(self, play: Play[T], doer: Piece[T], target: Piece[T]) -> None:
        climb(play, doer, target)


def climbing_deeds(view: WorldView[T]) -> Iterator[Deed[T]]:
    if not view.world.fight and any(is_ladder(p) and view.in_sight(p) for p in view.known()):
        yield Climb()


def tried(view: WorldView[T], ladder: Piece[T]) -> bool:
    return _climb_id(ladder) in view.world.story.done


def climb(play: Play[T], hero: Piece[T], ladder: Piece[T]) -> bool:
    """True if the party has come out somewhere that it knows, and nothing has happened."""
    start = hero.at
    mark_done(play, _climb_id(ladder))
    eventful = telling.used(play, hero, ladder, "use")
    if ladder.gone or hero.at != start or play.fighters():
        return False
    if (end := far_end(play, ladder)) is None:
        play.disclose()
        play.tell(f"{hero.name} tries {the(ladder.name)}, but it leads nowhere just now.")
        return False
    floors, foot = play.setup.floors, landing(play, end)
    floor = floors.at(foot)
    where = f", and comes to {floor.name}" if floor and not floors.same(start, foot) else ""
    play.tell(f"The party takes {the(ladder.name)}{where}.")
    rooms = play.grid.areas_at(foot)
    familiar = end.known and eventful_rooms(play, hero).isdisjoint(rooms)
    take_party_to(play, foot)
    play.unmask(play[end.id])
    play.reveal(play[end.id])
    return familiar and not eventful and not play.roused_by(hero.at)


def travel(play: Play[T], ladders: Sequence[Piece[T]], to: Square) -> None:
    """Take these in turn and walk on to a square, until something happens."""
    leader = play.walker()
    for ladder in ladders:
        path = way_up_to(play, play.ways(leader), ladder)
        if path is None or (path and not walk(play, leader, path)):
            return
        if not climb(play, leader, play[ladder.id]):
            return
    with suppress(IllegalActionError):  # the party is there already, or as near as it can get
        if path := path_to(play, to):
            walk(play, leader, path)


def _climb_id(ladder: Piece[T]) -> str:
    return f"climbed-{ladder.id}"
