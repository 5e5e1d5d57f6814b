"""What each verb of a `then` does to a sketch. It must follow `story/effects.py`."""

from rules.dungeon.checking.proof.script import COINS, MOST_ALIKE
from rules.dungeon.checking.proof.sketch import DONE_FOR, HERE, Sketch
from rules.dungeon.checking.proof.stage import ITEMS, PLAIN, Actor
from rules.dungeon.checking.proof.zones import Zone
from rules.dungeon.model.state import LATER, LEFT
from rules.dungeon.model.story import Clause


class Effects(Sketch):
    def apply(self, clause: Clause) -> None:
        what, other = clause.what, clause.other
        match clause.verb:
            case "set" | "unset":
                self.put(("flag", what), on := clause.verb == "set", ("flag", what), on)
            case "open" | "lock":
                self._work_doors(int(what), int(other or 0), clause.verb == "open")
            case "give":
                self._give(what)
            case "take":
                self.put(item := ("item", what), max(0, self.facts.get(item, 0) - 1), item, False)
                self.risky |= what in self.stage.keys
            case "earn" | "pay":
                self.add_coins(int(what) if clause.verb == "earn" else -int(what))
            case "go":
                self.go(self.stage.middle(int(what)))
                self.risky = True
            case "goal" if self.script.matters((clause,)):
                self.put(("goal", ""), True)
                self.risky = True
            case "arrive" | "leave" | "turn" | "change":
                self.lost.add(("thing", what))
                self.notes.spend(len(named := self.stage.named.get(what, ())))
                for actor in named:
                    self._stir(actor, clause)

    def _stir(self, actor: Actor, clause: Clause) -> None:
        state, other = self.state(actor), clause.other
        props = actor.role in ITEMS or actor.fixture != PLAIN or clause.verb == "change"
        self.risky |= props or actor.wanted or bool(actor.coins or self.stage.loot(actor.thing))
        if clause.verb == "arrive" and state in (HERE, LATER, LEFT):
            if other:
                self._watch(("room", int(other)))
                self.lost.add(("room", int(other)))
                self.alter(actor, "moved", self.stage.middle(int(other)))
            if state != HERE or other:
                self.alter(actor, "met", None)
            self.alter(actor, "state", HERE)
            if (state == HERE and not other) or self.shares_a_room(actor):
                self.reveal(actor)
        elif state != HERE:
            return
        elif clause.verb == "leave":
            self.alter(actor, "state", LEFT)
        elif clause.verb == "turn" and self.role(actor) == "monster":
            if self.side(actor) == "ally" and other != "ally":
                self.alter(actor, "moved", self.at)
            self.alter(actor, "side", other)
            if other == "ally":
                self.reveal(actor)
        elif clause.verb == "change":
            self.change(actor, other)

    def change(self, actor: Actor, kind: str) -> None:
        role = self.stage.kinds[kind].role
        if role != self.role(actor):
            self.alter(actor, "role", role)
            self.alter(actor, "side", None)
        self.alter(actor, "form", self.stage.fixture(kind))
        self.alter(actor, "hurt", None)

    def _work_doors(self, room: int, towards: int, opening: bool) -> None:
        """A door with the party in it does not lock."""
        for door in self.script.doors_between(room, towards):
            self.notes.spend()
            if opening:
                self.gained.add(("door", door))
                if self.door(door) in ("locked", "secret"):
                    self.set_door(door, "open")
            elif self.door(door) in ("open", "shut") and door != self.at:
                self.set_door(door, "locked")
        self.risky |= not opening

    def set_door(self, door: Zone, state: str) -> None:
        first = self.stage.grid.doors[door].replace("shut", "open")
        self.put(("door", door), state if state != first else None)

    def _give(self, item: str) -> None:
        """One that is the only one of its kind comes from wherever it lies."""
        self.gained.add(("gift", item))
        placed = [a for a in self.stage.named.get(item, ()) if a.role in ITEMS and not a.within]
        unique = self.stage.unique(item)
        for actor in placed:
            state = self.state(actor)
            near = unique or self.shares_a_room(actor)
            if state in (LATER, LEFT) or (state == HERE and near):
                self.pick_up(actor)
                return
        if not (unique and ("item", item) in self.facts):
            self.gain(item)

    def plunder(self, actor: Actor) -> None:
        """It is beaten or taken, and the party has whatever it held."""
        self.alter(actor, "state", DONE_FOR)
        self.add_coins(actor.coins)
        for item in self.stage.loot(actor.thing):
            self.gain(item)

    def pick_up(self, actor: Actor) -> None:
        self.plunder(actor)
        if actor.name in self.script.names or actor.name in self.stage.keys:
            self.gain(actor.name)

    def gain(self, item: str) -> None:
        most = min(self.script.takes[item] + 1, MOST_ALIKE)
        self.put(fact := ("item", item), min(self.facts.get(fact, 0) + 1, most), fact)
        if Clause("taken", item) in self.script.asked:
            self.put(("got", item), True)

    def add_coins(self, coins: int) -> None:
        if coins:
            total = min(max(0, self.facts.get(COINS, 0) + coins), self.script.most_coins)
            self.put(COINS, total, COINS, coins > 0)
