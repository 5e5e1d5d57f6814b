"""Searching for every party that the adventure can tell apart, and what comes of it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import combinations

from rules.dungeon.checking.proof.aims import Aim
from rules.dungeon.checking.proof.generous import Generous
from rules.dungeon.checking.proof.playing import Blame, Playing
from rules.dungeon.checking.proof.script import GOAL
from rules.dungeon.checking.proof.search import Search
from rules.dungeon.checking.proof.sketch import Notes, Party, TooLongError
from rules.dungeon.checking.proof.stage import Stage
from rules.dungeon.checking.proof.zones import Zone
from rules.dungeon.model.clauses import KeyPath
from rules.dungeon.model.story import Offer

# Steps of work, some 400,000 to a second: to look for dead ends once all else is settled; to settle
# anything other than a win; and for the whole proof.
FOR_DEAD_ENDS, FOR_THE_REST, IN_ALL = 40_000, 200_000, 1_000_000
FOR_ONE_PART, FOR_AIMING = 40_000, 300_000  # to make straight for a part, and for all of them
IN_A_HURRY = 15_000  # for the whole proof, between one key and the next


def _met(path: KeyPath, search: Search) -> bool:
    return path in search.notes.seen


class Findings:
    """What it holds is so. What it lacks is impossible only if the search was `whole`, or if it
    is not even `possible`."""

    def __init__(self, stage: Stage, hurried: bool = False) -> None:
        self.stage, self._spent, self.possible = stage, 0, Generous(stage)
        self._hurried = hurried and bool(stage.script.parts)
        endings = stage.adventure.endings
        self._wins: set[KeyPath] = {GOAL, *(("endings", n) for n, e in enumerate(endings) if e.won)}
        self.seen: set[KeyPath] = set()
        self.zones: set[Zone] = set()  # that some party can reach
        self.zones_alone: set[Zone] = set()  # that one hero can
        self.circles: set[tuple[int, ...]] = set()
        self.dead_ends: dict[Blame, None] = {}
        self.doubts: set[Blame] = set()  # the choices after which no ending was seen, or ruled out
        self.loser: Party | None = None  # one that is proved not to win
        self.unproved = self.needs_luck = False
        self._parties = list(self._casts())
        self._look_for_circles()
        if stage.script.parts and self._wins.isdisjoint(self.possible.paths):
            self.loser = self._parties[0]
            self._search(self.loser, FOR_DEAD_ENDS, lambda _: False)
        else:
            for party in self._parties:
                self._prove(party)
        self._make_for_the_unseen()
        given_up = [party for party in self._parties if not self._cover(party)]
        self.whole = not given_up

    @property
    def cut_short(self) -> bool:
        """Whether there would be more to say with no hurry."""
        return self._hurried and self._spent > IN_A_HURRY

    @property
    def someone_wins(self) -> bool:
        return not self._wins.isdisjoint(self.seen)

    def needs_searching(self) -> bool:
        """Whether it is proved that a party that never searches cannot win."""
        search = self._search(Party(searches=False, lucky=self.needs_luck), FOR_THE_REST, self._won)
        return search.whole and not self._won(search)

    def zones_in_plain_sight(self) -> set[Zone]:
        return self._search(Party(searches=False), FOR_THE_REST, lambda _: False).notes.zones

    def _casts(self) -> Iterator[Party]:
        """A talent that only opens up replies and ideas can be left to a `mixed` party."""
        touchy = sorted(
            {
                clause.what
                for part in self.stage.script.parts.values()
                for clause in part.unless + (() if isinstance(part, Offer) else part.needs)
                if clause.verb == "hero"
            }
        )
        for size in self.stage.sizes:
            for many in range(len(touchy) + 1):
                yield from (Party(size, frozenset(some)) for some in combinations(touchy, many))

    def _won(self, search: Search) -> bool:
        return not self._wins.isdisjoint(search.notes.seen)

    def _search(
        self, party: Party, limit: int, enough: Callable[[Search], bool], aim: Aim | None = None
    ) -> Search:
        left = (IN_A_HURRY if self._hurried else IN_ALL) - self._spent
        notes = Notes(min(limit, left), seen=self.seen - self._wins)
        search = Search(self.stage, party, notes, enough, aim)
        self._spent += notes.work
        self.seen |= notes.seen
        self.zones |= notes.zones
        self.zones_alone |= notes.zones if party.size == 1 else set()
        self.circles |= notes.circles
        return search

    def _prove(self, party: Party) -> None:
        def enough(search: Search) -> bool:
            share = search.notes.work * len(self._parties)
            if share < FOR_DEAD_ENDS or not self._won(search):
                return False
            return share > FOR_THE_REST or not search.doubts

        stage = self.stage
        chancy = stage.stock_items or (stage.script.most_coins and stage.rules.story.finds_coins)
        search = self._search(party, IN_ALL // (1 + bool(chancy)), enough)
        if chancy and not self._won(search):
            proved, search = search.whole, self._search(replace(party, lucky=True), IN_ALL, enough)
            self.needs_luck |= proved and self._won(search)
        if self._won(search):
            self.dead_ends |= dict.fromkeys(search.dead_ends())
            self.doubts |= set() if search.whole else search.doubts - self.dead_ends.keys()
        elif search.whole:
            self.loser = self.loser or party
        else:
            self.unproved = True

    def _cover(self, party: Party) -> bool:
        """Look for whatever has not come up yet. False if that had to be given up."""
        if not self.stage.script.parts:
            return not self.unproved
        parts, places = self.possible.paths - self.seen, self.possible.zones - self.zones
        if not (parts or places):
            return True
        areas = self.stage.areas_of(places) - self.stage.areas_of(self.zones)

        def enough(search: Search) -> bool:
            """A small story is searched to the end, to settle every corner of its rooms."""
            notes = search.notes
            if not parts <= notes.seen:
                return False
            if notes.work < FOR_DEAD_ENDS // (4 * len(self._parties)):
                return places <= notes.zones
            return areas <= self.stage.areas_of(places & notes.zones)

        limit = FOR_THE_REST // len(self._parties)
        search = self._search(replace(party, lucky=True, mixed=True), limit, enough)
        return search.whole or (parts <= self.seen and places <= self.zones)

    def _make_for_the_unseen(self) -> None:
        """Wandering seldom meets a part that takes several right choices."""
        script, limit = self.stage.script, self._spent + FOR_AIMING
        party = replace(self._parties[-1], lucky=True, mixed=True)
        for path in script.parts:
            if self.cut_short or self._spent >= limit:
                return
            if path in self.possible.paths and path not in self.seen:
                aim = Aim(script, path)
                if self._search(party, FOR_ONE_PART, partial(_met, path), aim).whole:
                    return

    def _look_for_circles(self) -> None:
        """Set off each repeating event, as a referee may, whether or not a party could."""
        stage, notes = self.stage, Notes(FOR_THE_REST)
        play = Playing(stage, Party(stage.sizes[-1]), notes)
        with suppress(TooLongError):
            for index, event in enumerate(stage.adventure.events):
                named = any(index in circle for circle in notes.circles)
                if event.repeats and not named and ("events", index) not in stage.script.idle:
                    flags = (c.what for c in (event.when, *event.needs) if c.verb == "flag")
                    play.facts = {("flag", flag): True for flag in flags}
                    entered = event.when.verb == "entered"
                    at = stage.middle(int(event.when.what)) if entered else stage.grid.stairs[0]
                    next(play.outcomes(at, partial(Playing.fire, indices=[index])))
        self.circles |= notes.circles
