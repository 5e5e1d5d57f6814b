"""The search itself. Harmless moves are all made at once; it branches only on the others."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count

from rules.dungeon.checking.proof.aims import Aim
from rules.dungeon.checking.proof.moves import begin
from rules.dungeon.checking.proof.playing import WON, Blame, Outcome, Playing
from rules.dungeon.checking.proof.roaming import Roaming
from rules.dungeon.checking.proof.sketch import Fact, Notes, Party, TooLongError
from rules.dungeon.checking.proof.stage import Stage


@dataclass(eq=False)
class _Standpoint:
    """A state in which nothing harmless is left to do."""

    facts: frozenset[tuple[Fact, object]]
    untried: list[Outcome]
    ends: bool = False  # some ending is known to lie ahead
    sources: list[tuple["_Standpoint", Blame]] = field(default_factory=list)


class Search:
    """What one party can come to. It goes on until all is tried, or `enough` says so."""

    def __init__(
        self,
        stage: Stage,
        party: Party,
        notes: Notes,
        enough: Callable[["Search"], bool],
        aim: Aim | None = None,
    ) -> None:
        self.stage, self.party, self.notes, self._aim = stage, party, notes, aim
        self._play = Playing(stage, party, notes)
        self._known: dict[object, _Standpoint] = {}
        self._tries: Counter[object] = Counter()
        self._queue: list[tuple[int, int, _Standpoint]] = []
        self._rushed: set[object] = set()
        self._order = count()
        self._unanswered: set[Blame] = set()
        self._answered: set[Blame] = set()
        self.whole = False  # every line of play has been followed
        with suppress(TooLongError):
            self._run(enough)

    @property
    def doubts(self) -> set[Blame]:
        """The choices after which no ending has been seen."""
        return self._unanswered - self._answered

    def dead_ends(self) -> list[Blame]:
        """Each move that is known to lead from where there is an ending to where there is none."""
        hopeful = [each for each in self._known.values() if each.ends or each.untried]
        spared = {*hopeful}
        for standpoint in hopeful:
            hopeful += (fresh := {source for source, _ in standpoint.sources} - spared)
            spared |= fresh
        doomed = (each for each in self._known.values() if each not in spared)
        return [*{blame: 0 for each in doomed for source, blame in each.sources if source.ends}]

    def _run(self, enough: Callable[["Search"], bool]) -> None:
        stairs = self.stage.grid.stairs[0]
        start = _Standpoint(frozenset(), [])
        self._known[None] = start
        self._add(start, list(self._play.outcomes(self.stage.zones.of(stairs) or stairs, begin)))
        here: _Standpoint | None = start
        while here := (here if here and here.untried else self._least_tried()):
            if enough(self):
                return
            # Going on from the newest, by the move least tried, soon meets every part of a story.
            self.notes.spend(len(here.untried))
            outcome = self._next(here)
            self._tries[outcome.mark] += 1
            there, new = self._follow(here, outcome)
            here.untried.remove(outcome)
            there.sources.append((here, outcome.blame))
            self._unanswered.add(outcome.blame)
            if there.ends:
                self._answered.add(outcome.blame)
                self._note_ending(here)
            here = there if new else None
        self.whole = True

    def _next(self, here: _Standpoint) -> Outcome:
        if not (aim := self._aim):
            return min(here.untried, key=self._tried)
        facts = dict(here.facts)
        return min(here.untried, key=lambda o: (aim.cost(facts, o.changes), self._tried(o)))

    def _tried(self, outcome: Outcome) -> int:
        return self._tries[outcome.mark]

    def _least_tried(self) -> _Standpoint | None:
        queue = self._queue
        while queue:
            tries, order, standpoint = heappop(queue)
            if standpoint.untried:
                self.notes.spend(len(standpoint.untried))
                least = min(map(self._tried, standpoint.untried))
                heappush(queue, (least, order, standpoint))
                if least <= tries:
                    return standpoint
        return None

    def _add(self, standpoint: _Standpoint, outcomes: list[Outcome]) -> None:
        standpoint.untried = [outcome for outcome in outcomes if not outcome.over]
        if len(standpoint.untried) < len(outcomes) or WON in self._play.facts:
            standpoint.ends = True
        heappush(self._queue, (0, next(self._order), standpoint))

    def _note_ending(self, standpoint: _Standpoint) -> None:
        behind = [standpoint]
        for each in behind:
            if not each.ends:
                each.ends = True
                behind += (source for source, _ in each.sources)
                self._answered.update(blame for _, blame in each.sources)

    def _follow(self, source: _Standpoint, outcome: Outcome) -> tuple[_Standpoint, bool]:
        play = self._play
        self.notes.spend(len(source.facts) // 8)
        play.facts = dict(source.facts)
        play.update(outcome.changes)
        first = outcome.at, frozenset(play.facts.items())
        if first in self._known:
            return self._known[first], False
        roaming = Roaming(play, outcome.at, self._rushed)
        outcomes = roaming.roam()
        facts = frozenset(play.facts.items())
        if new := (key := (min(roaming.region), facts)) not in self._known:
            self._add(self._known.setdefault(key, _Standpoint(facts, [])), outcomes)
        return self._known.setdefault(first, self._known[key]), new
