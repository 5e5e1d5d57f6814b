"""Playing one move out on a sketch, in every way that it can go. It follows `story/telling.py`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rules.dungeon.checking.proof.effects import Effects
from rules.dungeon.checking.proof.script import GOAL
from rules.dungeon.checking.proof.sketch import ABSENT, HERE, Facts
from rules.dungeon.checking.proof.stage import Actor
from rules.dungeon.checking.proof.zones import Zone
from rules.dungeon.model.clauses import KeyPath
from rules.dungeon.model.state import LATER, LEFT
from rules.dungeon.model.story import Clauses, Offer
from rules.dungeon.story.telling import MOST_FIRED

WON = "won", ""  # the fact that the goal has been met
_DEEPEST = 40  # conversations within conversations


@dataclass(frozen=True)
class Blame:
    """The part of the story, or else the deed, that an outcome is put down to."""

    path: KeyPath = ()
    failed: bool = False  # its roll did
    deed: str = ""
    square: Zone | None = None


@dataclass(frozen=True)
class Outcome:
    changes: Facts
    at: Zone
    harmless: bool
    over: bool
    blame: Blame

    @property
    def mark(self) -> object:
        """Alike for the same choice, whenever it is made."""
        return self.blame, self.at


class _OverError(Exception):
    """The story has ended, or goes round in a circle."""


class Playing(Effects):
    def outcomes(
        self, at: Zone, move: Callable[["Playing"], object], blame: Blame = Blame()
    ) -> Iterator[Outcome]:
        """One for each run of replies and rolls. The facts are left as they were."""
        picks: list[int] = []
        while True:
            self.notes.spend(4)
            self.fresh(at)
            self._picks, self._options, self._blame = picks, list[int](), blame
            self._fired, self._talking, over = list[int](), set[Actor](), False
            try:
                move(self)
                self.settle()
                self._win_if_due()
            except _OverError:
                over = True
            harmless = not over and self.harmless()
            outcome = Outcome(self.changes(), self.at, harmless, over, self._blame)
            self.undo()
            options = self._options
            picks += [0] * (len(options) - len(picks))
            while picks and picks[-1] + 1 == options[len(picks) - 1]:
                picks.pop()
            yield outcome
            if not picks:
                return
            picks[-1] += 1

    def _pick(self, options: int) -> int:
        self._options.append(options)
        return self._picks[len(self._options) - 1] if self._picks[len(self._options) - 1 :] else 0

    # Events

    def settle(self) -> None:
        events = self.stage.adventure.events
        rounds: dict[object, tuple[int, int]] = {}
        while self.held:
            held, self.held = self.held, {}
            fresh = sorted(n for n, was in held.items() if not was and self.holds(events[n].when))
            if any(events[index].repeats for index in fresh):
                changes = self.changes()
                self.notes.spend(len(changes))
                now = self.at, tuple(fresh), frozenset(changes.items())
                if now in rounds or len(self._fired) > MOST_FIRED:
                    self._note_circle(*rounds.get(now, (0, 0)))
                rounds[now] = len(self._fired), len(self._options)
            self.fire(fresh)

    def _note_circle(self, fired: int, picked: int) -> None:
        """One that goes round only while the party keeps replying is the party's own affair."""
        events = self.stage.adventure.events
        if not any(self._picks[picked : len(self._options)]):
            circle = [*dict.fromkeys(n for n in self._fired[fired:] if events[n].repeats)]
            if circle:
                first = circle.index(min(circle))
                self.notes.circles.add((*circle[first:], *circle[:first]))
        raise _OverError

    def fire(self, indices: list[int]) -> None:
        """Those that are allowed. All conditions are read before anything follows."""
        events = self.stage.adventure.events
        for index in [
            n for n in indices if not self.spent(("events", n)) and self.allows(events[n])
        ]:
            self._fired.append(index)
            self._use_up(("events", index), events[index].repeats)
            self.follow(events[index].then)

    def _use_up(self, path: KeyPath, repeats: bool) -> None:
        self.notes.seen.add(path)
        if not repeats and path not in self.script.idle:
            self.put(("done", path), True)

    def follow(self, clauses: Clauses) -> None:
        self.notes.spend(len(clauses))
        for clause in clauses:
            if clause.verb == "end":
                names = [ending.name for ending in self.stage.adventure.endings]
                self.notes.seen.add(("endings", names.index(clause.what)))
                raise _OverError
            if clause.verb != "talk":
                self.apply(clause)
                continue
            self.lost.add(("thing", clause.what))
            for person in self.present(clause.what)[:1]:
                self.reveal(person)
                self.converse(person)

    def _win_if_due(self) -> None:
        """Only a goal that nothing can put off is taken to stop a story."""
        goal = self.stage.adventure.goal
        if goal and WON not in self.facts and ("goal", "") not in self.facts and self._goal_met():
            self.notes.seen.add(GOAL)
            if self.stage.stops_at_goal:
                raise _OverError
            self.put(WON, True)

    def _goal_met(self) -> bool:
        goal, stage = self.stage.adventure.goal, self.stage
        assert goal
        here = stage.grid.area_of.get(self.at)
        if goal.verb in ("reach", "story"):
            return here is not None and here == stage.goal_room
        met = False
        # From the far end, where the first that is still to be dealt with usually is.
        for actor in reversed(stage.wanted):
            self.notes.spend()
            if (state := self.state(actor)) == ABSENT:
                continue
            if goal.verb == "rescue":
                met = state == HERE and not self.hidden(actor) and self.areas(actor) == [here]
            elif goal.verb == "find":
                met = state not in (HERE, LATER, LEFT)
            else:
                met = self.beaten(actor) or (state == HERE and not self.side(actor))
                met |= goal.verb == "clear" and state == LATER
            if not met:
                return False
        return met

    # Conversations and ideas

    def converse(self, person: Actor) -> None:
        if person in self._talking or len(self._talking) > _DEEPEST:
            return
        self._talking.add(person)
        talks, heard = self.stage.adventure.talks, list[int]()
        while (index := self._talk_of(person)) is not None and index not in heard:
            talk, path = talks[index], ("talks", index)
            if heard and not talk.replies:
                break
            heard.append(index)
            if talk.once:
                self.lost.add(("thing", person.name))
            if not self.spent(path):
                self._use_up(path, False)
                self.follow(talk.then)
            if self.state(person) != HERE or not self._replied(index):
                break
            if self.state(person) != HERE or not self.shares_a_room(person):
                break
        self._talking.remove(person)

    def _talk_of(self, person: Actor) -> int | None:
        talks = self.stage.adventure.talks
        for index in self.script.talks.get(person.name, ()):
            stale = talks[index].once and self.spent(("talks", index))
            if not stale and self.allows(talks[index]):
                return index
        return None

    def _replied(self, talk: int) -> bool:
        """A reply that only asks something is noted as possible, and need not be made."""
        telling: list[tuple[KeyPath, Offer]] = []
        for number, reply in enumerate(self.stage.adventure.talks[talk].replies):
            if not self.spent(path := ("talks", talk, "replies", number)) and self.allows(reply):
                self.notes.seen.add(path)
                telling += [(path, reply)] * bool(reply.then or reply.otherwise)
        blame = self._blame
        while telling and (choice := self._pick(len(telling) + 1)):
            if self.take_offer(*telling.pop(choice - 1)):
                self.settle()
                return True
            self._blame = blame if telling else self._blame  # a failure with another way left
        return False

    def take_offer(self, path: KeyPath, offer: Offer) -> bool:
        """Whether anything followed from it."""
        self._use_up(path, offer.repeats)
        if path in self.script.idle:
            return True
        failed = bool(offer.roll and self._pick(2))
        self.risky |= bool(offer.roll) and not offer.repeats
        if not self._blame.failed:
            self._blame = Blame(path, failed)
        self.follow(clauses := offer.otherwise if failed else offer.then)
        return bool(clauses)
