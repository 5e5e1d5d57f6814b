"""The computer, in any seat: it runs the monsters, and plays the heroes in simulations."""

from collections.abc import Iterator
from typing import Generic

from rules.dungeon.actions import Action, Answer, Begin, Do, Tick, Walk
from rules.dungeon.common_deeds import (
    EndTurn,
    Explore,
    GoHome,
    Retreat,
    RollMonster,
    Search,
    way_on,
)
from rules.dungeon.delve import MAX_TICK, Delve
from rules.dungeon.here import Here
from rules.dungeon.state import State, T


class Bot(Generic[T]):
    """It knows only what its view shows, and asks the game's `Ruleset` for tactics.

    Where no real clock runs, `pace` is how many seconds it lets pass for each decision.
    """

    def __init__(self, game: Delve[T], pace: int = 0) -> None:
        self._game, self._pace, self._owed = game, pace, 0

    def decide(self, view: State[T]) -> Action:
        game, here = self._game, self._game.here(view)
        if question := game.question(view):
            return Answer(here.rules.answer(here, question))
        if not view.world.begun:
            return Begin()
        if self._owed >= (here.rules.timing(here) or MAX_TICK):
            owed, self._owed = self._owed, 0
            return Tick(owed)
        self._owed = self._owed + self._pace if here.rules.timing(here) else 0
        for wish in _wishes(here):
            if not game.objection(view, wish):
                return wish
        raise AssertionError("ending the turn, retreating or going home is always allowed")


def _wishes(here: Here[T]) -> Iterator[Action]:
    walker = here.walker()
    for piece in [walker] if here.going() else here.standing():
        yield from here.rules.decide(here, piece)
    if here.going():
        yield from (Walk(foe.at) for foe in here.foes(walker)[:1])
        yield Do(walker.id, EndTurn.id)
    elif here.world.fight:
        yield Do(walker.id, Retreat.id)
    else:
        if not here.rules.spent(here):
            yield from [Do(walker.id, RollMonster.id)] if here.mapless else _errands(here)
        yield from (Do(walker.id, GoHome.id), Walk(here.grid.stairs[0]))
        # With something in the way of the stairs, the party can only look for another.
        yield from _errands(here)


def _errands(here: Here[T]) -> Iterator[Action]:
    """Loot, then monsters, then the unknown; last, a search of every room."""
    leader, rules = here.walker(), here.rules
    ways = here.ways(leader)
    about = [p for p in here.pieces() if p.side != "party" and not rules.shuns(here, p)]
    guarded = {here.area(monster) for monster in here.lurking()}
    loot = {p.at for p in about if p.role in ("treasure", "key") and here.area(p) not in guarded}
    foes = [monster for monster in here.lurking() if monster in about]
    goal = here.setup.adventure.goal
    captives = [p for p in about if p.role == "bystander" and goal and p.name == goal.what]
    if loot - {leader.at} and (path := ways.to_first(lambda s: s in loot and s != leader.at)):
        yield Walk(path[-1])
    for piece in sorted(foes + captives, key=lambda piece: here.distance(leader, piece)):
        yield Walk(piece.at)
    if goal and goal.verb == "reach" and int(goal.what) in here.world.visited:
        yield from (Walk(square) for square in here.grid.areas[int(goal.what)][::3])
    yield Do(leader.id, Explore.id)
    if path := way_on(here, leader):
        yield Walk(path[-1])
    yield Do(leader.id, Search.id)
    unsearched = here.world.visited - here.world.searched - guarded - {here.area(leader)}
    taken = {piece.at for piece in here.pieces() if piece.side != "party"}
    if path := ways.to_first(lambda s: here.grid.area_of.get(s) in unsearched and s not in taken):
        yield Walk(path[-1])
