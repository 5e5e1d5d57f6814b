"""What a party of bots has tried of a story, and what it feels like trying."""

from collections import Counter
from collections.abc import Hashable
from typing import Generic

from rules.core.dice import Dice
from rules.dungeon.model.state import T
from rules.dungeon.model.story import Clauses, Offer
from rules.dungeon.play.world_view import WorldView

# How stuck a party must be to do a thing. Each time that it runs out of things, it goes up one.
AT_ONCE, WHEN_STUCK, IN_EARNEST, LAST_RESORT = 1, 2, 3, 7
MOST_TRIES = 60  # of any one thing, however much changes in between
REROLLS = 6  # how many times as often a roll is tried
# The share of parties that do at once what is ordinary, what is rough, and what plainly loses.
ORDINARY, ROUGH, RUINOUS = 0.8, 0.3, 0.1


class Whims(Generic[T]):
    """A thing is tried again only when something has changed, or the party is more stuck."""

    def __init__(self, seed: int | str) -> None:
        self._seed, self.dice = seed, Dice(f"whims {seed}")
        self.stuck = AT_ONCE
        self.gambles: set[Hashable] = set()  # what takes a roll
        self._in_all: Counter[Hashable] = Counter()
        self._lately: Counter[tuple[Hashable, Hashable]] = Counter()
        self._situations: set[Hashable] = set()
        self._now: Hashable = None

    def take_stock(self, view: WorldView[T]) -> None:
        world, story = view.world, view.rules.story
        packs = frozenset(name for hero in view.heroes() for name in story.carried(hero))
        foes = sum(piece.side == "dungeon" and not piece.gone for piece in view.peek())
        had = frozenset(world.keys), packs, story.coins(view)
        self._now = frozenset(world.story.flags), len(world.story.done), had, foes, world.visited
        if self._now not in self._situations:
            self._situations.add(self._now)
            self.stuck = AT_ONCE

    def new(self, what: Hashable) -> bool:
        return what not in self._in_all

    def note(self, what: Hashable) -> None:
        self._in_all[what] += 1
        self._lately[what, self._now] += 1

    def wants(self, what: Hashable, when: int) -> bool:
        """`when` is how stuck the party must be to do it for the first time."""
        if self.stuck < when or self._in_all[what] >= MOST_TRIES:
            return False
        again = (self.stuck - AT_ONCE) * (REROLLS if what in self.gambles else 1)
        return self.new(what) or self._lately[what, self._now] < again

    def when(self, what: Hashable, eager: float, otherwise: int = WHEN_STUCK) -> int:
        """At once for that share of parties. One party always feels the same about one thing."""
        return AT_ONCE if Dice(f"{self._seed} {what}").fraction() < eager else otherwise

    def when_to_offer(self, view: WorldView[T], id: str, offer: Offer) -> int:
        """A bot cannot read, so it judges a reply or an idea by what follows from it directly, as
        a player would by its words."""
        if ruinous(view, offer.then):
            reckless = self.when("reckless", 2 * RUINOUS) == AT_ONCE
            return self.when(id, reckless / 2, LAST_RESORT)
        rough = any(c.verb == "end" or (c.verb, c.other) == ("turn", "foe") for c in offer.then)
        if rough or ruinous(view, offer.otherwise):
            return self.when(id, ROUGH, self.when(f"{id} next", 0.5, WHEN_STUCK) + 1)
        return self.when(id, ORDINARY)


def ruinous(view: WorldView[T], clauses: Clauses) -> bool:
    lost = {ending.name for ending in view.setup.adventure.endings if not ending.won}
    return any(clause.verb == "end" and clause.what in lost for clause in clauses)
