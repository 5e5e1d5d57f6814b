"""Making every harmless move that a party can from one place, and listing the others."""

from dataclasses import replace
from functools import partial
from itertools import count

from rules.dungeon.checking.proof.moves import Move, moves, walk
from rules.dungeon.checking.proof.playing import Blame, Outcome, Playing
from rules.dungeon.checking.proof.sketch import Fact, Facts
from rules.dungeon.checking.proof.stage import Stage
from rules.dungeon.checking.proof.zones import Zone

_CAREFUL_ROUNDS = 12  # in which every move is looked at before any is made, which is slower


class Roaming:
    """The region is where the party can come and go as it likes.

    Doing all that is harmless first loses no ending, but it hides the dead ends of a party that is
    in a hurry. So each other move is also tried once at its first chance: `rushed` has their marks.
    """

    def __init__(self, play: Playing, start: Zone, rushed: set[object]) -> None:
        self.play, self.stage, self._rushed = play, play.stage, rushed
        self.region: set[Zone] = set()
        self.footholds: dict[int, Zone] = {}
        self._steps: list[tuple[Zone, Zone]] = []  # those that are barred, or that do something
        self._met: set[tuple[Fact, object]] = set()
        self._branches: list[Outcome] = []
        self._rash: list[tuple[Facts, Outcome]] = []
        self._changed = False
        self._take_in(start)

    def roam(self) -> list[Outcome]:
        """The outcomes of the moves that are not harmless."""
        for round_ in count():
            self._changed, self._branches = False, []
            self._steps = [step for step in self._steps if not self._step(*step)]
            found = moves(self.play, self.region, self.footholds)
            if round_ < _CAREFUL_ROUNDS:
                found = iter([move for move in found if self._harmless(move)])
            for move in found:
                for outcome in self._harmless(move)[:1]:
                    self._make(outcome)
            if not self._changed:
                break
        now = self.play.facts
        for then, outcome in self._rash:
            if then != now:
                changes = dict.fromkeys(now) | then | outcome.changes
                self._branches.append(replace(outcome, changes=changes))
        return self._branches

    def _take_in(self, zone: Zone) -> None:
        district = self.stage.district(zone)
        self.play.notes.spend(len(district.zones) // 32)
        self.region |= district.zones
        self.play.notes.zones |= district.zones
        for area, door in district.doorways.items():
            self.footholds.setdefault(area, door)
        self.footholds |= district.floors
        self._steps += district.exits

    def _step(self, here: Zone, there: Zone) -> bool:
        """True if there is no need to try it again."""
        play, stage = self.play, self.stage
        play.notes.spend()
        quiet = stage.quiet(here) and stage.quiet(there)
        if quiet and there in self.region:
            return True
        if not play.passable(there):
            return False
        returns = there in self.region or (here in stage.links[there] and play.passable(here))
        if quiet and returns:
            self._take_in(there)
            return True
        blame = Blame(deed=_going(stage, here, there), square=there)
        outcomes = list(play.outcomes(here, partial(walk, to=there), blame))
        only = outcomes[0]
        if len(outcomes) == 1 and returns and only.at == there and _safe(only):
            before = {fact: play.facts.get(fact) for fact in only.changes}
            play.update(only.changes)
            back = play.outcomes(there, partial(walk, to=here)) if there not in self.region else ()
            if all(each.at == here and _safe(each) for each in list(back)):
                self._make(only)
                if there not in self.region:
                    self._take_in(there)
                return False
            play.update(before)
        for outcome in outcomes:
            self._branch(outcome)
        return False

    def _harmless(self, move: Move) -> list[Outcome]:
        """Its harmless outcomes that bring about something new, so that no switch is thrown for
        ever. Those that are not harmless are kept to branch on."""
        harmless = []
        for outcome in self.play.outcomes(*move):
            if outcome.at not in self.region or not _safe(outcome):
                self._branch(outcome)
            elif not self._met.issuperset(outcome.changes.items()):
                harmless.append(outcome)
        return harmless

    def _make(self, outcome: Outcome) -> None:
        self._changed |= not self._met.issuperset(outcome.changes.items())
        self._met.update(outcome.changes.items())
        self.play.update(outcome.changes)

    def _branch(self, outcome: Outcome) -> None:
        self._branches.append(outcome)
        if not outcome.over and outcome.mark not in self._rushed:
            self._rushed.add(outcome.mark)
            self.play.notes.spend(len(self.play.facts) // 8)
            self._rash.append((dict(self.play.facts), outcome))


def _safe(outcome: Outcome) -> bool:
    return outcome.harmless or not (outcome.changes or outcome.over)


def _going(stage: Stage, here: Zone, there: Zone) -> str:
    rooms = [area for area in stage.areas(there) if area > 0]
    ahead = [room for room in rooms if room not in stage.areas(here)] or rooms
    return f"going into room {ahead[0]}" if ahead else "going this way"
