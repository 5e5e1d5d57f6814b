"""A game in outline, as facts. Its conditions must follow `play/conditions.py`."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from rules.dungeon.checking.proof.script import COINS, Concern, concern_of
from rules.dungeon.checking.proof.stage import Actor, Stage
from rules.dungeon.checking.proof.zones import Zone
from rules.dungeon.model.clauses import KeyPath, Part
from rules.dungeon.model.furniture import Fixture
from rules.dungeon.model.kinds import Role
from rules.dungeon.model.state import LATER
from rules.dungeon.model.story import Clause, Offer

Fact = tuple[str, Hashable]
Facts = dict[Fact, Any]  # only those that are not as they began
HERE, DONE_FOR, INSIDE, ABSENT = "here", "done for", "inside", "absent"  # beside LATER and LEFT


@dataclass(frozen=True)
class Party:
    size: int = 1
    talents: frozenset[str] = frozenset()
    searches: bool = True
    lucky: bool = False  # it may come by coins and stock treasure, and win monsters over
    mixed: bool = False  # it has a hero for every reply and idea


class TooLongError(Exception):
    """The search has done as much work as it may."""


@dataclass
class Notes:
    """What has been seen to be possible, by any line of play."""

    limit: int
    work: int = 0
    seen: set[KeyPath] = field(default_factory=set)
    zones: set[Zone] = field(default_factory=set)
    circles: set[tuple[int, ...]] = field(default_factory=set)

    def spend(self, work: int = 1) -> None:
        self.work += work
        if self.work > self.limit:
            raise TooLongError


class Sketch:
    """A move is tried after `fresh`, and can then be undone."""

    def __init__(self, stage: Stage, party: Party, notes: Notes) -> None:
        self.stage, self.script, self.party, self.notes = stage, stage.script, party, notes
        self.facts: Facts = {}
        self.fresh(stage.grid.stairs[0])

    def fresh(self, at: Zone) -> None:
        self.at = at
        self.before: Facts = {}  # of each fact that the move has set
        self.gained: set[Concern] = set()
        self.lost: set[Concern] = set()
        self.risky = False  # it may have shut something out, whatever else is still to come
        self.held: dict[int, bool] = {}  # by event, whether its `when` held at the last look

    def undo(self) -> None:
        self.update(self.before)

    def update(self, changes: Facts) -> None:
        for fact, value in changes.items():
            if value is None:
                self.facts.pop(fact, None)
            else:
                self.facts[fact] = value

    def changes(self) -> Facts:
        get = self.facts.get
        return {fact: get(fact) for fact, value in self.before.items() if get(fact) != value}

    def put(
        self, fact: Fact, value: object, concern: Concern | None = None, gain: bool = True
    ) -> None:
        if concern:
            self._watch(concern)
            (self.gained if gain else self.lost).add(concern)
        self.before.setdefault(fact, self.facts.get(fact))
        self.update({fact: value or None})

    def _watch(self, concern: Concern) -> None:
        """Call it before a change, for the events that the change may set off."""
        for index in self.script.set_off.get(concern, ()):
            self.notes.spend()
            if index not in self.held:
                self.held[index] = self.holds(self.stage.adventure.events[index].when)

    def harmless(self) -> bool:
        """Whether all that could have happened without the move can still happen after it."""
        gains = (self.script.fear_gain.get(concern, ()) for concern in self.gained)
        losses = (self.script.fear_loss.get(concern, ()) for concern in self.lost)
        return not self.risky and not any(
            self._live(path) for paths in (*gains, *losses) for path in paths
        )

    def _live(self, path: KeyPath) -> bool:
        self.notes.spend()
        if path[0] == "who":
            theirs = self.script.fear_loss["thing", path[1]]
            return any(each[0] == "talks" and self._live(each) for each in theirs)
        return path not in self.notes.seen if path in self.script.idle else not self.spent(path)

    def spent(self, path: KeyPath) -> bool:
        return ("done", path) in self.facts

    # Things

    def state(self, actor: Actor) -> str:
        if actor.thing.party > self.party.size:
            return ABSENT
        first = INSIDE if actor.within else LATER if actor.thing.later else HERE
        return str(self.facts.get(("state", actor), first))

    def present(self, name: str) -> list[Actor]:
        self.notes.spend(len(named := self.stage.named.get(name, ())))
        return [actor for actor in named if self.state(actor) == HERE]

    def role(self, actor: Actor) -> Role:
        role: Role = self.facts.get(("role", actor), actor.role)
        return role

    def form(self, actor: Actor) -> Fixture:
        form: Fixture = self.facts.get(("form", actor), actor.fixture)
        return form

    def side(self, actor: Actor) -> str:
        return str(self.facts.get(("side", actor), "foe")) if self.role(actor) == "monster" else ""

    def hidden(self, actor: Actor) -> bool:
        return actor.thing.hidden and ("found", actor) not in self.facts

    def moved_to(self, actor: Actor) -> Zone | None:
        return self.facts.get(("moved", actor))

    def areas(self, actor: Actor) -> list[int]:
        if self.side(actor) == "ally":
            return self.stage.areas(self.at)
        return self.stage.areas(self.moved_to(actor) or actor.square)

    def shares_a_room(self, actor: Actor) -> bool:
        """With the party."""
        return any(area in self.stage.areas(self.at) for area in self.areas(actor))

    def alter(self, actor: Actor, aspect: str, value: object) -> None:
        for area in {*self.areas(actor), *self.stage.areas(actor.square)} & self.script.cleared:
            if self.role(actor) == "monster" or aspect == "role":
                self._watch(("room", area))
                self.lost.add(("room", area))
        if aspect in ("state", "put on", "moved", "form"):
            for plate in self.script.covers:
                self._watch(("thing", plate))
                self.lost.update([("thing", plate)] * self.stage.weighs(actor))
        self.put((aspect, actor), value, ("thing", actor.name))

    def reveal(self, actor: Actor) -> None:
        if self.hidden(actor):
            self.alter(actor, "found", True)
        if Clause("met", actor.name) in self.script.asked and ("met", actor) not in self.facts:
            self.alter(actor, "met", True)

    # Places

    def go(self, zone: Zone) -> None:
        areas = self.stage.areas(zone)
        for area in {*self.stage.areas(self.at)}.symmetric_difference(areas):
            self._watch(("in", area))
        self.at = zone
        self.look_around()

    def look_around(self) -> None:
        self.notes.zones.add(self.at)
        for area in self.stage.areas(self.at):
            if area in self.script.rooms and ("room", area) not in self.facts:
                self.put(("room", area), True, ("room", area))
        for actor in self.stage.strangers:
            self.notes.spend()
            in_sight = self.state(actor) == HERE and not self.hidden(actor)
            if in_sight and self.shares_a_room(actor):
                self.reveal(actor)

    def door(self, door: Zone) -> str:
        return str(self.facts.get(("door", door)) or self.stage.grid.doors[door])

    def passable(self, zone: Zone) -> bool:
        stage = self.stage
        if zone in stage.grid.doors:
            door = self.door(zone)
            if door == "locked" and not any(("item", k) in self.facts for k in stage.locks[zone]):
                return False
            if door == "secret" and not self.party.searches:
                return False
        if zone not in stage.gates:
            return True
        there = [
            (self.form(actor), actor)
            for actor in stage.gates[zone]
            if self.state(actor) == HERE and not (self.hidden(actor) or self.moved_to(actor))
            if zone in self.form(actor).squares(actor.square)
        ]
        firm = zone not in stage.chasms or any(form.flat for form, _ in there)
        return firm and not any(stage.in_the_way(form, actor.square) for form, actor in there)

    # Conditions

    def allows(self, part: Part) -> bool:
        self.notes.spend(1 + len(part.needs) + len(part.unless))
        anyone = self.party.mixed and isinstance(part, Offer)
        needs, unless = (
            (self.holds(c) for c in clauses if not (anyone and c.verb == "hero"))
            for clauses in (part.needs, part.unless)
        )
        return all(needs) and not any(unless)

    def holds(self, clause: Clause) -> bool:
        what, facts = clause.what, self.facts
        match clause.verb:
            case "begins" | "flag" | "has" | "visited":
                return concern_of(clause) in facts
            case "taken":
                return ("got", what) in facts
            case "coins":
                return bool(facts.get(COINS, 0) >= int(what))
            case "hero":
                return what in self.party.talents
            case "entered":
                return int(what) in self.stage.areas(self.at)
            case "cleared":
                return concern_of(clause) in facts and not self._foes_in(int(what))
            case "met":
                return any(("met", actor) in facts for actor in self.stage.named.get(what, ()))
            case "hurt":
                return any(("hurt", actor) in facts for actor in self.present(what))
            case "here":
                seen = (actor for actor in self.present(what) if not self.hidden(actor))
                return any(map(self.shares_a_room, seen))
            case "beaten":
                named = self.stage.named.get(what, ())
                self.notes.spend(len(named))
                about = [actor for actor in named if self.state(actor) not in (ABSENT, INSIDE)]
                return bool(about) and all(map(self.beaten, about))
            case "covered":
                return any(self._covered(plate, clause.other) for plate in self.present(what))
        return False

    def _covered(self, plate: Actor, by: str) -> bool:
        if not by and ("stood on", plate) in self.facts:
            return True
        return any(
            by in ("", each.name) and self.rests_on(each, plate) for each in self.near(plate)
        )

    def near(self, actor: Actor) -> list[Actor]:
        """The others that are in its room."""
        areas = self.areas(actor)
        self.notes.spend(len(about := [*self.stage.lodgers[areas[0]], *self.stage.rovers]))
        others = (each for each in dict.fromkeys(about) if each is not actor)
        return [each for each in others if self.state(each) == HERE and self.areas(each) == areas]

    def rests_on(self, weight: Actor, plate: Actor) -> bool:
        if ("put on", weight) in self.facts:
            return self.facts["put on", weight] is plate
        first = plate.fixture.squares(plate.square)
        lies = not (self.form(weight).flat or self.hidden(weight) or self.moved_to(weight))
        return lies and any(square in first for square in weight.fixture.squares(weight.square))

    def beaten(self, actor: Actor) -> bool:
        state = self.state(actor)
        return state != LATER if state != HERE else self.side(actor) in ("friend", "ally")

    def _foes_in(self, room: int) -> bool:
        self.notes.spend(len(about := [*self.stage.lodgers[room], *self.stage.rovers]))
        foes = (a for a in about if self.state(a) == HERE and self.side(a) == "foe")
        return any(not self.hidden(foe) and self.areas(foe) == [room] for foe in foes)
