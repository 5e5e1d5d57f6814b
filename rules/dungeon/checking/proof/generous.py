"""What could come about if nothing were ever shut out. Whatever it lacks is plainly impossible."""

from collections.abc import Iterator

from rules.dungeon.checking.proof.script import GOAL, Concern, concern_of
from rules.dungeon.checking.proof.stage import ITEMS, Actor, Stage
from rules.dungeon.checking.proof.zones import Zone
from rules.dungeon.model.clauses import KeyPath
from rules.dungeon.model.furniture import Fixture
from rules.dungeon.model.story import Clause, Clauses, Offer, StoryEvent

_TAKEN_ON_TRUST = ("begins", "hero", "coins", "covered")


class Generous:
    """Every `unless` is ignored, nothing is used up, and every roll goes both ways at once."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.script = stage, stage.script
        stairs = stage.grid.stairs[0]
        self.zones: set[Zone] = {stage.zones.of(stairs) or stairs}
        self.paths: set[KeyPath] = set()  # of the parts, the endings and the goal
        self._areas: set[int] = set()
        self._had: set[Concern] = {("item", name) for name in stage.stock_items}
        self._waiting = {*stage.actors}
        known = 0
        while known < (known := len(self.zones) + len(self.paths) + len(self._had)):
            self._walk()
            for actor in [*filter(self._about, self._waiting)]:
                self._come_to(actor)
            for path in self.script.parts:
                if path not in self.paths and all(map(self._holds, self._needs(path))):
                    self.paths.add(path)
                    for clause in self._effects(path):
                        self._apply(clause)
        if self._goal_in_reach():
            self.paths.add(GOAL)

    def hindrance(self) -> str:
        """Something that a winning ending needs and cannot have, traced back to where it starts."""
        wanted = [Clause("end", each.name) for each in self.stage.adventure.endings if each.won]
        trail: list[Clause] = []
        while lacking := [need for need in self._lacks(wanted) if need not in trail]:
            trail += (wanted := lacking[:1])
        return self._in_words(trail[-1]) if trail else ""

    def _lacks(self, wanted: list[Clause]) -> Iterator[Clause]:
        """The unmet needs of the parts that would bring any of these about."""
        concerns = {*map(concern_of, wanted)}
        for path in self.script.parts:
            brings = (c for c in self._effects(path) if c.verb in ("set", "give", "end"))
            if not concerns.isdisjoint(map(concern_of, brings)):
                yield from (need for need in self._needs(path) if not self._holds(need))

    def _in_words(self, need: Clause) -> str:
        sort, what = concern_of(need)
        if sort == "flag":
            return f'the flag "{what}" can never be set'
        if sort in ("room", "in"):
            return f"room {what} is out of reach"
        return f"{what} {'can never be had' if sort == 'item' else 'is out of reach'}"

    def _needs(self, path: KeyPath) -> Clauses:
        part = self.script.parts[path]
        if isinstance(part, StoryEvent):
            return part.when, *part.needs
        if path[0] == "rooms":
            return Clause("visited", str(path[1])), *part.needs
        talk = self.stage.adventure.talks[int(path[1])]
        return Clause("here", talk.who), *talk.needs, *part.needs

    def _effects(self, path: KeyPath) -> Clauses:
        part = self.script.parts[path]
        return part.then + (part.otherwise if isinstance(part, Offer) else ())

    def _holds(self, need: Clause) -> bool:
        if need.verb in ("visited", "entered", "cleared"):
            return int(need.what) in self._areas
        concern = ("thing", need.what) if need.verb == "used" else concern_of(need)
        return need.verb in _TAKEN_ON_TRUST or concern in self._had

    def _apply(self, clause: Clause) -> None:
        what, other = clause.what, clause.other
        match clause.verb:
            case "set":
                self._had.add(("flag", what))
            case "give":
                self._had |= {("item", what), ("thing", what)}
            case "open":
                doors = self.script.doors_between(int(what), int(other or 0))
                self._had.update(("door", door) for door in doors)
            case "go":
                self.zones.add(self.stage.middle(int(what)))
            case "end":
                names = [ending.name for ending in self.stage.adventure.endings]
                self.paths.add(("endings", names.index(what)))
            case "arrive" | "leave" | "turn" | "change" | "talk":
                self._had |= {("thing", what), (clause.verb, what)}

    def _walk(self) -> None:
        reached = [*self.zones]
        for zone in reached:
            reached += (fresh := {*filter(self._passable, self.stage.links[zone])} - self.zones)
            self.zones |= fresh
        self._areas = self.stage.areas_of(reached)

    def _passable(self, zone: Zone) -> bool:
        stage = self.stage
        if stage.grid.doors.get(zone) == "locked":
            openers = ("door", zone), *(("item", key) for key in stage.locks[zone])
            return not self._had.isdisjoint(openers)
        return zone not in stage.chasms or any(map(self._about, stage.gates.get(zone, ())))

    def _about(self, actor: Actor) -> bool:
        brought = ("arrive", actor.name), ("item", actor.name)
        return not actor.thing.later or not self._had.isdisjoint(brought)

    def _come_to(self, actor: Actor) -> None:
        stage, name = self.stage, actor.name
        roves = actor in stage.rovers and ("thing", name) in self._had
        beside = roves or not self.zones.isdisjoint(stage.reach(actor))
        if beside or not self._areas.isdisjoint(stage.areas(actor.square)):
            self._had.add(("thing", name))
        if beside or ("item", name) in self._had:
            self._had.update(("item", item) for item in stage.loot(actor.thing))
        if not beside:
            return
        if actor.role in ITEMS or name in self.script.changes:
            self._had.add(("item", name))
        ways = {form.leads_to for form in self._forms(actor)} - {""}
        ends = [end for way in ways for end in stage.named.get(way, ())]
        for end in filter(self._about, ends):
            self.zones.update(stage.landing(end.square, form) for form in self._forms(end))
            self.zones.update(map(stage.middle, self.script.arrivals.get(end.name, ())))
        if all(map(self._about, ends)):
            self._waiting.remove(actor)

    def _forms(self, actor: Actor) -> list[Fixture]:
        forms = [actor.fixture, *map(self.stage.fixture, self.script.changes.get(actor.name, ()))]
        for form in forms:
            if form.becomes and (new := self.stage.fixture(form.becomes)) not in forms:
                forms.append(new)
        return forms

    def _goal_in_reach(self) -> bool:
        stage, goal = self.stage, self.stage.adventure.goal
        if not goal or goal.verb in ("reach", "story"):
            return stage.goal_room in self._areas
        sure = (a for a in stage.wanted if a.thing.party == 1 and not (a.thing.later or a.within))
        return all(
            (actor.name and ("thing", actor.name) in self._had)
            or not self._areas.isdisjoint(stage.areas(actor.square))
            for actor in sure
        )
