"""The computer, in any seat: it runs the monsters, and plays the heroes in simulations."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Generic

from rules.dungeon.bots.errands import Errands, standing_room
from rules.dungeon.bots.hints import hints, things_to_try
from rules.dungeon.delve.common_deeds import (
    EndTurn,
    Explore,
    GoHome,
    Retreat,
    RollMonster,
    Search,
    way_on,
)
from rules.dungeon.delve.game import MAX_TICK, Delve
from rules.dungeon.map.grid import Square
from rules.dungeon.model.actions import Action, Answer, Begin, Do, Tick, Walk
from rules.dungeon.model.state import State, T
from rules.dungeon.play.world_view import WorldView
from rules.dungeon.story.telling import GOODBYE

PATIENCE = 30  # a party that takes one walk so many times, with nothing to show for it, goes home


class Bot(Generic[T]):
    """It knows only what its view shows, and asks the game's `Ruleset` for tactics.

    Where no real clock runs, `pace` is how many seconds it lets pass for each decision. `seed`
    settles its choices in a story, for which one bot must play the whole game. One that is
    `hinting` needs no memory, and leaves every reply and idea to the players.
    """

    def __init__(
        self, game: Delve[T], pace: int = 0, seed: int | str = 0, hinting: bool = False
    ) -> None:
        self._game, self._pace, self._seconds = game, pace, 0
        self._walks: Counter[object] = Counter()
        self._errands, self._hinting = Errands[T](game.setup.adventure, seed), hinting
        self._weary = False
        self.stumped = False  # it is going home because it can think of nothing else to do

    def decide(self, state: State[T]) -> Action:
        game, view = self._game, self._game.world_view(state)
        if question := game.question(state):
            if self._hinting and GOODBYE in question.choices:
                return Answer(GOODBYE.id)
            return Answer(self._errands.answer(view, question) or view.rules.answer(view, question))
        if not state.world.begun:
            return Begin()
        if self._seconds >= (view.rules.timing(view) or MAX_TICK):
            seconds, self._seconds = self._seconds, 0
            return Tick(seconds)
        self._seconds = self._seconds + self._pace if view.rules.timing(view) else 0
        for action in self._candidates(view):
            if not game.objection(state, action):
                if not self._errands.note(action) and isinstance(action, Walk):
                    self._note_walk(view, action)
                return action
        raise AssertionError("ending the turn, retreating or going home is always allowed")

    def _note_walk(self, view: WorldView[T], walk: Walk) -> None:
        """Finding a square, or meeting or removing a piece, starts a walk's count afresh."""
        if not view.world.fight:
            same = walk, len(view.world.seen), len(view.pieces())
            self._walks[same] += 1
            self._weary |= self._walks[same] >= PATIENCE

    def _candidates(self, view: WorldView[T]) -> Iterator[Action]:
        """The actions to try, best first."""
        walker = view.walker()
        if not (self._hinting or self._weary):
            yield from self._errands.talking(view)
        if not self._weary or view.world.fight:
            for piece in [walker] if view.going() else view.standing():
                yield from view.rules.decide(view, piece)
        if view.going():
            yield from (Walk(foe.at) for foe in view.foes(walker)[:1])
            yield Do(walker.id, EndTurn.id)
        elif view.world.fight:
            yield Do(walker.id, Retreat.id)
        else:
            if not view.rules.wants_to_go_home(view):
                self.stumped = False
                yield from () if self._weary else self._roaming(view)
                self.stumped = True
            yield from (Do(walker.id, GoHome.id), Walk(view.grid.stairs[0]))
            # With something in the way of the stairs, the party can only look for another.
            yield from (*_looting(view), *_exploring(view))

    def _roaming(self, view: WorldView[T]) -> Iterator[Action]:
        if view.mapless:
            yield Do(view.walker().id, RollMonster.id)
            return
        yield from _looting(view)
        yield from () if self._hinting else self._errands.at_hand(view)
        yield from _exploring(view, things_to_try(view) if self._hinting else ())
        yield from hints(view) if self._hinting else self._errands.when_stuck(view)


def _unguarded_loot(view: WorldView[T]) -> set[Square]:
    guarded = {view.area(monster) for monster in view.lurking(view.known())}
    loot = (p for p in view.pieces() if p.role in ("treasure", "key"))
    free = (p for p in loot if view.area(p) not in guarded and not view.rules.avoids(view, p))
    return {piece.at for piece in free} - {view.walker().at}


def _looting(view: WorldView[T]) -> Iterator[Action]:
    loot = _unguarded_loot(view)
    if loot and (path := view.ways(view.walker()).to_first(loot.__contains__)):
        yield Walk(path[-1])


def _exploring(view: WorldView[T], sooner: Iterable[Action] = ()) -> Iterator[Action]:
    """Monsters, then the unknown; last, a search of every room, on this floor and on others.

    `sooner` comes before any walk back to search.
    """
    leader, rules, floors = view.walker(), view.rules, view.setup.floors
    lurking = view.lurking(view.known())
    foes = [monster for monster in lurking if not rules.avoids(view, monster)]
    goal = None if view.world.story.goal else view.setup.adventure.goal
    sought = view.named(goal.what) if goal else []
    captives = [piece for piece in sought if piece.role == "bystander" and not piece.gone]
    for piece in sorted(foes + captives, key=lambda piece: view.distance(leader, piece)):
        yield Walk(piece.at)
    if goal and goal.verb == "reach" and int(goal.what) in view.world.visited:
        yield from (Walk(square) for square in view.grid.areas[int(goal.what)][::3])
    yield Do(leader.id, Explore.id)
    if path := way_on(view, leader):
        yield Walk(path[-1])
    yield Do(leader.id, Search.id)
    yield from sooner
    guarded = {view.area(monster) for monster in lurking}
    unsearched = view.world.visited - view.world.searched - guarded - {view.area(leader)}
    taken = view.cluttered(but={piece.id for piece in view.party()})
    ways = view.ways(leader)
    if path := ways.to_first(lambda s: view.grid.area_of.get(s) in unsearched and s not in taken):
        yield Walk(path[-1])
    if len(floors) > 1:
        left = [s for area in sorted(unsearched) for s in standing_room(view, area)]
        yield from (Walk(s) for s in (*sorted(_unguarded_loot(view)), *left))
