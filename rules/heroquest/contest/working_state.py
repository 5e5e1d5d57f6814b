"""A contest's state while one action is worked out, with the events so far."""

from typing import Any

from msgspec.structs import replace

from rules.heroquest.characters.health import Health
from rules.heroquest.contest import queries
from rules.heroquest.contest.state import Defeat, Event, Standing, State, Status
from rules.heroquest.contest.terms import Terms
from rules.heroquest.ratings import write_number
from rules.heroquest.results import Level, defeat_at
from rules.heroquest.tally import Line, Tally


class WorkingState:
    def __init__(self, terms: Terms, state: State) -> None:
        self.terms, self.state = terms, state
        self.events: list[Event] = []

    def __getitem__(self, seat: int) -> Standing:
        return self.state.standings[seat]

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def change(self, seat: int, **changes: Any) -> None:
        standings = list(self.state.standings)
        standings[seat] = replace(standings[seat], **changes)
        self.set(standings=tuple(standings))

    def tell(self, text: str) -> None:
        self.events.append(Event(text))

    def fix_starting_ap(self, seat: int, first: Tally | None = None) -> None:
        """Fixes a seat's starting AP, unless an earlier roll has."""
        if self.terms.extended and not self[seat].start:
            ap = queries.ap(self.terms, self.state, seat, first)
            self.change(seat, start=ap.value, ap=ap)
            self.tell(f"{self.terms.name(seat)} starts with {ap.value} AP.")

    def add_ap(self, seat: int, amount: int, why: str) -> None:
        """Adds to a seat's AP. A negative amount takes them away."""
        if amount:
            self.fix_starting_ap(seat)
            ap = self[seat].ap.plus(Line(f"Round {self.state.round}: {why}", amount))
            self.change(seat, ap=ap)
            change = f"{'gains' if amount > 0 else 'loses'} {abs(amount)} AP"
            text = f"{self.terms.name(seat)} {change}, and has {write_number(ap.value)}."
            self.events.append(Event(text, seat, amount))

    def update_status(self, seat: int, by: int | None = None) -> bool:
        """Defeats or revives a seat according to its AP. Returns whether it has just fallen."""
        standing = self[seat]
        ap, defeat = standing.ap.value, standing.defeat
        if not standing.start:
            return False
        if ap <= 0 and not defeat:
            self.defeat(seat, defeat_at(ap), by, ap)
            return True
        if defeat and ap > 0:
            self.stand_up(seat)
        elif defeat:
            # Counted in steps, so as to keep what a disastrous final action has added.
            self.change(seat, defeat=replace(defeat, ap=ap))
            self.deepen(seat, defeat_at(defeat.ap or 0) - defeat_at(ap))
        return False

    def deepen(self, seat: int, steps: int) -> None:
        """Makes a defeat so many levels worse, or better. A worse one is a fresh wound."""
        defeat = self[seat].defeat
        assert defeat
        level = Level(max(Level.COMPLETE_DEFEAT, min(Level.MARGINAL_DEFEAT, defeat.level - steps)))
        if level != defeat.level:
            tended = defeat.tended and level > defeat.level
            self.change(seat, defeat=replace(defeat, level=level, tended=tended))
            self.tell(f"It is now a {level} for {self.terms.name(seat)}.")

    def defeat(self, seat: int, level: Level, by: int | None, ap: int | None = None) -> None:
        limit = Health.DEAD
        if by is not None and self[by].status is Status.LEAVING:
            limit = Health.HEALTHY
        elif by is not None and self.terms.contestants[by].nonlethal:
            limit = Health.HURT
        defeat = Defeat(level, ap, by, limit, self.state.goal)
        self.change(seat, status=Status.DEFEATED, defeat=defeat, plan=None)
        self.set(fallen=(*self.state.fallen, seat))
        self.tell(f"{self.terms.name(seat)} suffers a {level}.")

    def stand_up(self, seat: int) -> None:
        self.change(seat, status=Status.IN, defeat=None)
        self.set(fallen=tuple(each for each in self.state.fallen if each != seat))
        self.tell(f"{self.terms.name(seat)} is back in the contest.")
