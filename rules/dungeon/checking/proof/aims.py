"""What one part of a story seems to need, so that a search can make straight for it."""

from collections.abc import Iterator

from rules.dungeon.checking.proof.script import Concern, Script, concern_of
from rules.dungeon.checking.proof.sketch import HERE, Facts
from rules.dungeon.checking.proof.stage import Actor
from rules.dungeon.model.clauses import KeyPath
from rules.dungeon.model.story import Clause, Offer, StoryEvent

_HELD = ("flag", "item")  # the concerns that are facts of the same name
_BRINGS = ("set", "give", "end")
_WORTH = 4  # of one thing that is wanted, against one that is shunned


class Aim:
    """It is only a guess, and changes nothing but the order in which moves are tried."""

    def __init__(self, script: Script, path: KeyPath) -> None:
        self._script = script
        self._wanted: set[Concern] = set()
        self._shunned: set[Concern] = set()
        self._paths = [path]
        for each in self._paths:
            self._paths += {*self._before(each)}.difference(self._paths)
        self._shunned -= self._wanted

    def _before(self, path: KeyPath) -> Iterator[KeyPath]:
        """Note what this part asks for, and give the parts that alone can bring that about."""
        script = self._script
        if path[0] == "endings":
            yield from self._source(Clause("end", script.adventure.endings[int(path[1])].name))
        if not (part := script.parts.get(path)):
            return
        needs = part.needs
        if isinstance(part, StoryEvent) and (not needs or part.when.verb != "flag"):
            needs += (part.when,)  # a flag that it waits for must come after its other needs
        if path[0] == "talks":
            yield path[:2]
            self._shunned.add(("thing", script.adventure.talks[int(path[1])].who))
        elif isinstance(part, Offer):
            self._shunned.add(("thing", part.at))
        self._shunned.update(map(concern_of, part.unless))
        for clause in needs:
            if concern_of(clause)[0] in _HELD:
                self._wanted.add(concern_of(clause))
                yield from self._source(clause)

    def _source(self, need: Clause) -> list[KeyPath]:
        found = [
            path
            for path, part in self._script.parts.items()
            for clause in part.then + (part.otherwise if isinstance(part, Offer) else ())
            if clause.verb in _BRINGS and concern_of(clause) == concern_of(need)
        ]
        return found if len(found) == 1 else []

    def cost(self, facts: Facts, changes: Facts) -> int:
        """Under 0 for changes that bring the part nearer, and over 0 for those that spoil it."""
        cost = 0
        for (sort, what), value in changes.items():
            if value == facts.get((sort, what)):
                continue
            if (sort, what) in self._wanted:
                cost += -_WORTH if value else _WORTH
            elif value and isinstance(what, Actor):
                if ("thing", what.name) in self._shunned:
                    comes_back = sort == "moved" or (sort, value) == ("state", HERE)
                    cost += -_WORTH if comes_back else sort in ("state", "side", "hurt")
            elif value:
                cost += (sort, what) in self._shunned or (sort == "done" and what in self._paths)
        return cost
