"""Faults of the names in a story: each must stand for something, and for the right sort."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, partial
from itertools import chain
from typing import Any

from rules.core.errors import nearest, quoted
from rules.dungeon.checking.contents import PlacedThing
from rules.dungeon.checking.fault import Fault, guess
from rules.dungeon.checking.pieces import held_by
from rules.dungeon.checking.places import fault_in
from rules.dungeon.checking.proof.stage import ITEMS
from rules.dungeon.map.grid import Grid, Square
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.clauses import KeyPath, Mention, mentions, parts
from rules.dungeon.model.furniture import Fixture
from rules.dungeon.model.kinds import Kinds, Role
from rules.dungeon.model.story import Clause, Offer, Talk
from rules.dungeon.model.vocabulary import THEN, WHEN
from rules.dungeon.play.ruleset import Ruleset

MOST_GUESSES = 50  # a guess is slow, and a file with more wrong names than this needs no hints
# The verbs that only a monster can be the subject of, and what anything else cannot do.
_FOR_MONSTERS = {"turn": "change sides", "hurt": "be hurt"}


def _flat(entry: PlacedThing) -> bool:
    return bool(entry.fixture and not entry.fixture.blocks)


class _Names:
    def __init__(
        self,
        adventure: Adventure,
        grid: Grid,
        things: list[PlacedThing],
        rules: Ruleset[Any],
        kinds: Kinds,
    ) -> None:
        self.adventure, self.grid, self.rules, self.kinds = adventure, grid, rules, kinds
        self.fault = partial(fault_in, adventure)
        self.mentions = list(mentions(adventure))
        self.guesses, self._doors = 0, cache(grid.doors_between)
        self.placed: dict[str, list[PlacedThing]] = defaultdict(list)
        self.roles: dict[str, set[Role | None]] = defaultdict(set)  # all that a name can be
        for entry in things:
            self.placed[entry.name].append(entry)
            self.roles[entry.name].add(entry.role)
            holds = held_by(rules, kinds, entry.thing)
            for name in (*(entry.fixture or Fixture()).inside, *holds):
                self.roles[name].add(kinds[name].role if name in kinds else "key")
        self.effects: dict[str, set[str]] = defaultdict(set)  # what each verb is ever done to
        self.flags_read: set[str] = set()
        for each in self.mentions:
            if each.clause and each.verbs is THEN:
                self.effects[each.clause.verb].add(each.clause.what)
                if each.sort == "kind" and each.value in kinds and each.clause.what in self.roles:
                    self.roles[each.clause.what].add(kinds[each.value].role)
            elif each.sort == "flag":
                self.flags_read.add(each.value)
        self.talkers = {talk.who for talk in adventure.talks}
        self.items = {name for name, roles in self.roles.items() if not roles.isdisjoint(ITEMS)}
        self.items |= {kind.name for kind in kinds.values() if kind.role in ITEMS}

    def guess(self, word: str, *known: Iterable[str]) -> str:
        self.guesses += 1
        return guess(word, sorted(chain(*known))) if self.guesses <= MOST_GUESSES else ""

    def of_mention(self, mention: Mention) -> Iterator[Fault]:
        name, path = mention.value, mention.path
        clause = mention.clause or Clause("")
        match mention.sort:
            case "room":
                yield from self._room(mention, clause)
            case "thing":
                yield from self._thing(mention, clause)
            case "item":
                yield from self._item(mention, clause)
            case "flag":
                yield from self._flag(mention, clause)
            case "kind" if name not in self.kinds:
                advice = self.guess(name, self.kinds)
                yield self.fault(path, f"{self.rules.title} has no {quoted(name)}{advice}")
            case "kind" if self.kinds[name].role == "hero":
                yield self.fault(path, f"{name} is a hero, and heroes come with the party")
            case "speaker" if name not in self.roles and name not in self.kinds:
                # Any voice may speak, so only a near miss is worth a word.
                if self.guess(name, self.roles) and (near := nearest(name, self.roles)):
                    cause = f'{quoted(name)} has no portrait; did you mean "{near}"?'
                    yield self.fault(path, cause, True)
            case "ending" if name not in (known := [each.name for each in self.adventure.endings]):
                advice = self.guess(name, known)
                yield self.fault(path, f"no ending is called {quoted(name)}{advice}")
            case "coins" if clause.verb != "earn" and not self.effects["earn"]:
                if not self.rules.story.finds_coins:
                    cause = f"{self.rules.title} has no coins but those that the story gives"
                    yield self.fault(path, f"{cause}, and it gives none")

    def _room(self, mention: Mention, clause: Clause) -> Iterator[Fault]:
        grid, path = self.grid, mention.path
        if int(mention.value) not in grid.areas:
            yield self.fault(path, f"the map has no room {mention.value}")
        if clause.verb not in ("open", "lock") or mention.value != clause.what:
            return
        room, other = int(clause.what), int(clause.other or 0)
        if room not in grid.areas or (other and other not in grid.areas):
            return
        doors = self._doors(room, other)
        if other and (other == room or not doors):
            yield self.fault(path, f"there is no door between rooms {room} and {other}")
        elif not doors:
            yield self.fault(path, f"room {room} has no door to {clause.verb}")
        elif clause.verb == "open" and not other and not self._ever_fastened(room):
            yield self.fault(path, f"room {room} has no locked or secret door to open")

    def _ever_fastened(self, room: int) -> bool:
        doors, first = self._doors(room, 0), self.grid.doors
        return any(first[door] in ("locked", "secret") or door in self._lockable for door in doors)

    def _thing(self, mention: Mention, clause: Clause) -> Iterator[Fault]:
        name, path = mention.value, mention.path
        if name not in self.roles:
            yield self.fault(path, self._unknown_thing(name))
            return
        roles, entries = self.roles[name], self.placed.get(name, [])
        if None in roles:
            return
        if clause.verb in _FOR_MONSTERS and "monster" not in roles:
            cause = f"only a monster can {_FOR_MONSTERS[clause.verb]}, and {name} is no monster"
            yield self.fault(path, cause)
        elif clause.verb == "talk" and name not in self.talkers:
            yield self.fault(path, f"{name} has no conversation to start")
        elif clause.verb == "covered" and name == clause.what and not any(map(_flat, entries)):
            yield self.fault(path, f"nothing can stand on {name}, which does not lie flat")
        fewest = min((entry.thing.party for entry in entries), default=1)
        if fewest > 1 and not self._never_missed(mention, clause):
            yield self.fault(path, f"{name} is there only for {fewest} or more heroes", True)

    def _never_missed(self, mention: Mention, clause: Clause) -> bool:
        """A small party loses nothing by a larger one's foes coming, going or paying up."""
        if mention.verbs is WHEN and clause.verb == "beaten":
            event = self.adventure.events[int(mention.path[1])]
            return all(each.verb == "earn" for each in event.then)
        if clause.verb == "arrive":
            return self.roles[mention.value] == {"monster"}
        return clause.verb == "leave" or (clause.verb == "turn" and clause.other != "ally")

    def _unknown_thing(self, name: str) -> str:
        entries = (entry for same in self.placed.values() for entry in same)
        if self.guesses < MOST_GUESSES and (
            named := next((each for each in entries if each.thing.kind == name), None)
        ):
            return f"the {name} in room {named.room} goes by {quoted(named.name)}: name that"
        advice = "" if name in self.kinds else self.guess(name, self.roles)
        return f"nothing in any room is called {quoted(name)}{advice}"

    def _item(self, mention: Mention, clause: Clause) -> Iterator[Fault]:
        name, path = mention.value, mention.path
        entries = self.placed.get(name, [])
        if name in self.items:
            fewest = min((entry.thing.party for entry in entries), default=1)
            if fewest > 1 and name not in self.effects["give"]:
                yield self.fault(path, f"{name} is there only for {fewest} or more heroes", True)
        elif name in self.roles or name in self.kinds:
            if None not in self.roles.get(name, ()):
                yield self.fault(path, f"{name} cannot be carried: only a treasure or a key can")
        elif name not in self.effects["give"]:
            advice = self.guess(name, self.items, self.effects["give"])
            yield self.fault(path, f"there is no item called {quoted(name)}{advice}")
        elif clause.verb == "give" and name not in self._wanted:
            cause = f"nothing else is called {quoted(name)}, so it is a key that opens nothing"
            yield self.fault(path, cause + self.guess(name, self.items), True)

    @cached_property
    def _wanted(self) -> set[str]:
        locks = {room.lock for room in self.adventure.rooms.values()}
        return locks | {m.value for m in self.mentions if m.clause and m.clause.verb != "give"}

    @cached_property
    def _lockable(self) -> set[Square]:
        rooms = {int(each) for each in self.effects["lock"] if each} & self.grid.areas.keys()
        return {door for room in rooms for door in self._doors(room, 0)}

    def _flag(self, mention: Mention, clause: Clause) -> Iterator[Fault]:
        name, ever_set = mention.value, self.effects["set"]
        if name not in ever_set:
            advice = self.guess(name, ever_set)
            yield self.fault(mention.path, f"the flag {quoted(name)} is never set{advice}")
        elif clause.verb == "set" and name not in self.flags_read:
            advice = self.guess(name, (flag for flag in self.flags_read if flag not in ever_set))
            cause = f"the flag {quoted(name)} is set, but nothing asks about it{advice}"
            yield self.fault(mention.path, cause, True)

    def of_latecomers(self) -> Iterator[Fault]:
        called = self.effects["arrive"] | self.effects["give"]
        for name, entries in self.placed.items():
            for entry in entries:
                if entry.thing.later and name not in called:
                    cause = f"{name} comes later, but nothing has it arrive"
                    yield entry.fault(cause, "later", warning=True)

    def of_endings(self) -> Iterator[Fault]:
        adventure, seen = self.adventure, set[str]()
        pictures: dict[KeyPath, tuple[str, ...]]
        pictures = {("opening",): adventure.opening, ("closing",): adventure.closing}
        for index, ending in enumerate(adventure.endings):
            path: KeyPath = ("endings", index)
            pictures[*path, "picture"] = ending.picture
            if ending.name.casefold() in seen:
                yield Fault(f"two endings are called {quoted(ending.name)}", (*path, "name"))
            elif ending.name not in self.effects["end"]:
                yield self.fault(path, "nothing leads to it", True)
            elif not ending.text:
                yield self.fault((*path, "text"), "it has no words yet", True)
            seen.add(ending.name.casefold())
        for path, names in pictures.items():
            for index, name in enumerate(names):
                if name not in self.roles and name not in self.kinds:
                    advice = self.guess(name, self.roles, self.kinds)
                    cause = f"there is no {quoted(name)} to put in the picture{advice}"
                    yield self.fault((*path, index), cause)


def name_faults(
    adventure: Adventure, grid: Grid, things: list[PlacedThing], rules: Ruleset[Any], kinds: Kinds
) -> list[Fault]:
    names = _Names(adventure, grid, things, rules, kinds)
    found = [fault for mention in names.mentions for fault in names.of_mention(mention)]
    found += [*names.of_latecomers(), *names.of_endings()]
    return [*dict.fromkeys(found), *_hidden_talks(adventure), *_slips(adventure)]


def _hidden_talks(adventure: Adventure) -> Iterator[Fault]:
    earlier: dict[str, list[tuple[int, Talk]]] = defaultdict(list)
    for index, talk in enumerate(adventure.talks):
        needs, unless = {*talk.needs}, {*talk.unless}
        for number, other in earlier[talk.who]:
            if needs.issuperset(other.needs) and unless.issuperset(other.unless):
                cause = f"it is never heard, as talk {number + 1} always comes first"
                yield fault_in(adventure, ("talks", index), cause, True)
                break
        if not talk.once:
            earlier[talk.who].append((index, talk))


def _slips(adventure: Adventure) -> Iterator[Fault]:
    """What is written, and could never matter."""
    for path, part in parts(adventure):
        if isinstance(part, Offer) and not part.roll and (part.failure or part.otherwise):
            key = "failure" if part.failure else "otherwise"
            cause = "it says what happens if it fails, but it has no roll"
            yield fault_in(adventure, (*path, key), cause, True)
        for index, clause in enumerate(part.unless):
            if clause in part.needs:
                cause = "it needs the very thing that it rules out"
                yield fault_in(adventure, (*path, "unless", index), cause, True)
        for key in ("then", "otherwise"):
            verbs = [clause.verb for clause in getattr(part, key, ())]
            if "end" in verbs[:-1]:
                cause = "nothing happens after the story ends, so put this before the ending"
                yield fault_in(adventure, (*path, key, verbs.index("end") + 1), cause, True)
