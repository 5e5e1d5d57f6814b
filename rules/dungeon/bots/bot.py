"""The computer, in any seat: it runs the monsters, and plays the heroes in simulations."""

from collections import Counter
from collections.abc import Iterator
from typing import Generic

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
from rules.dungeon.model.actions import Action, Answer, Begin, Do, Tick, Walk
from rules.dungeon.model.state import State, T
from rules.dungeon.play.world_view import WorldView

PATIENCE = 30  # a party that takes one walk so many times, with nothing to show for it, goes home


class Bot(Generic[T]):
    """It knows only what its view shows, and asks the game's `Ruleset` for tactics.

    Where no real clock runs, `pace` is how many seconds it lets pass for each decision.
    """

    def __init__(self, game: Delve[T], pace: int = 0) -> None:
        self._game, self._pace, self._seconds = game, pace, 0
        self._walks: Counter[tuple[Walk, int, int]] = Counter()
        self._given_up = False

    def decide(self, state: State[T]) -> Action:
        game, view = self._game, self._game.world_view(state)
        if question := game.question(state):
            return Answer(view.rules.answer(view, question))
        if not state.world.begun:
            return Begin()
        if self._seconds >= (view.rules.timing(view) or MAX_TICK):
            seconds, self._seconds = self._seconds, 0
            return Tick(seconds)
        self._seconds = self._seconds + self._pace if view.rules.timing(view) else 0
        for action in _candidates(view, self._given_up):
            if not game.objection(state, action):
                if isinstance(action, Walk) and not state.world.fight:
                    self._note_walk(view, action)
                return action
        raise AssertionError("ending the turn, retreating or going home is always allowed")

    def _note_walk(self, view: WorldView[T], walk: Walk) -> None:
        """Finding a square, or meeting or removing a piece, starts a walk's count afresh."""
        same = walk, len(view.world.seen), len(view.pieces())
        self._walks[same] += 1
        self._given_up |= self._walks[same] >= PATIENCE


def _candidates(view: WorldView[T], given_up: bool) -> Iterator[Action]:
    """The actions to try, best first."""
    walker = view.walker()
    if not given_up or view.world.fight:
        for piece in [walker] if view.going() else view.standing():
            yield from view.rules.decide(view, piece)
    if view.going():
        yield from (Walk(foe.at) for foe in view.foes(walker)[:1])
        yield Do(walker.id, EndTurn.id)
    elif view.world.fight:
        yield Do(walker.id, Retreat.id)
    else:
        if not given_up and not view.rules.wants_to_go_home(view):
            yield from [Do(walker.id, RollMonster.id)] if view.mapless else _exploring(view)
        yield from (Do(walker.id, GoHome.id), Walk(view.grid.stairs[0]))
        # With something in the way of the stairs, the party can only look for another.
        yield from _exploring(view)


def _exploring(view: WorldView[T]) -> Iterator[Action]:
    """Loot, then monsters, then the unknown; last, a search of every room."""
    leader, rules = view.walker(), view.rules
    ways = view.ways(leader)
    about = [p for p in view.pieces() if p.side != "party" and not rules.avoids(view, p)]
    lurking = view.lurking(view.known())
    guarded = {view.area(monster) for monster in lurking}
    loot = {p.at for p in about if p.role in ("treasure", "key") and view.area(p) not in guarded}
    foes = [monster for monster in lurking if not rules.avoids(view, monster)]
    goal = view.setup.adventure.goal
    captives = [p for p in about if p.role == "bystander" and goal and p.name == goal.what]
    if loot - {leader.at} and (path := ways.to_first(lambda s: s in loot and s != leader.at)):
        yield Walk(path[-1])
    for piece in sorted(foes + captives, key=lambda piece: view.distance(leader, piece)):
        yield Walk(piece.at)
    if goal and goal.verb == "reach" and int(goal.what) in view.world.visited:
        yield from (Walk(square) for square in view.grid.areas[int(goal.what)][::3])
    yield Do(leader.id, Explore.id)
    if path := way_on(view, leader):
        yield Walk(path[-1])
    yield Do(leader.id, Search.id)
    unsearched = view.world.visited - view.world.searched - guarded - {view.area(leader)}
    taken = {piece.at for piece in view.pieces() if piece.side != "party"}
    if path := ways.to_first(lambda s: view.grid.area_of.get(s) in unsearched and s not in taken):
        yield Walk(path[-1])
