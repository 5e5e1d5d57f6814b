"""A story, indexed for the search: what sets off each event, and what each change could spoil."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from functools import cache

from rules.dungeon.map.grid import Grid
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.clauses import KeyPath, Part, clauses, mentions, parts
from rules.dungeon.model.story import Clause, Clauses, Offer, StoryEvent, Talk
from rules.dungeon.model.vocabulary import THEN

# What a condition reads and an effect changes: ("flag", "dawn"), ("thing", "Tilly"), ("coins", "").
Concern = tuple[str, Hashable]
COINS: Concern = "coins", ""
GOAL: KeyPath = ("goal",)
MOST_ALIKE = 5  # of one item, the most that are counted
# The effects that make no difference to what can happen next.
_SHOW = frozenset({"tell", "say", "heal", "harm", "describe", "news"})


def concern_of(clause: Clause) -> Concern:
    match clause.verb:
        case "flag" | "set" | "unset":
            return "flag", clause.what
        case "has" | "taken" | "give" | "take":
            return "item", clause.what
        case "coins" | "earn" | "pay":
            return COINS
        case "visited" | "cleared":
            return "room", int(clause.what)
        case "entered":
            return "in", int(clause.what)
        case "begins" | "hero" | "used":
            return clause.verb, clause.what
    return "thing", clause.what


def _others(clauses: Iterable[Clause]) -> dict[str, list[str]]:
    """What fills their second blanks, by what fills the first."""
    others = defaultdict(list)
    for what, other in sorted({(clause.what, clause.other) for clause in clauses}):
        others[what].append(other)
    return dict(others)


class Script:
    """Its events, talks, replies and ideas go by their paths in a file."""

    def __init__(self, adventure: Adventure, grid: Grid) -> None:
        self.adventure, self.doors_between = adventure, cache(grid.doors_between)
        self.parts: dict[KeyPath, Part] = dict(parts(adventure))
        self.names = {m.value for m in mentions(adventure) if m.sort in ("thing", "item")}
        written = [(verbs is THEN, clause) for _, verbs, clause in clauses(adventure)]
        done = [clause for effect, clause in written if effect]
        self.asked = asked = {clause for effect, clause in written if not effect}
        self.cleared = {int(c.what) for c in asked if c.verb == "cleared"}
        self.rooms = {int(c.what) for c in asked if c.verb in ("visited", "cleared")}
        self.takes = Counter(c.what for c in done if c.verb == "take")
        self.new_goals = any(clause.verb == "goal" for clause in done)
        self.allies = {c.what for c in done if c.verb == "turn" and c.other == "ally"}
        self.changes = _others(c for c in done if c.verb == "change")
        self.covers = _others(c for c in asked if c.verb == "covered")
        arrivals = _others(c for c in done if c.verb == "arrive" and c.other)
        self.arrivals = {name: [*map(int, rooms)] for name, rooms in arrivals.items()}
        self.ideas: list[tuple[KeyPath, int, Offer]] = [
            (("rooms", number, "ideas", index), number, idea)
            for number, room in adventure.rooms.items()
            for index, idea in enumerate(room.ideas)
        ]
        prices = [int(c.what) for c in asked if c.verb == "coins"]
        paid = sum(int(c.what) for c in done if c.verb == "pay")
        self.most_coins = max(prices) + paid if prices else 0  # more would make no difference
        plain_goal = adventure.goal and adventure.goal.verb != "story"
        self._show = _SHOW if plain_goal else _SHOW | {"goal"}
        self.idle = {path for path, part in self.parts.items() if self._idle(part)}
        self.set_off: dict[Concern, list[int]] = defaultdict(list)
        for index, event in enumerate(adventure.events):
            self.set_off[concern_of(event.when)].append(index)
        self.thresholds = [  # the events on entering a room that ask who is here
            (int(event.when.what), event)
            for event in adventure.events
            if event.when.verb == "entered"
            if any(clause.verb == "here" for clause in event.needs + event.unless)
        ]
        self.talks: dict[str, list[int]] = defaultdict(list)
        for index, talk in enumerate(adventure.talks):
            self.talks[talk.who].append(index)
        # By concern, the parts that may be shut out when the party gains it, or when it loses it.
        self.fear_gain: dict[Concern, set[KeyPath]] = defaultdict(set)
        self.fear_loss: dict[Concern, set[KeyPath]] = defaultdict(set)
        for path, part in self.parts.items():
            self._note_conditions(path, part)
            self._note_effects(path, part)

    def matters(self, effects: Clauses) -> bool:
        return any(clause.verb not in self._show for clause in effects)

    def _idle(self, part: Part) -> bool:
        """Whether it leaves everything as it was."""
        if isinstance(part, Talk) and part.once:
            return False
        return not self.matters(part.then + (part.otherwise if isinstance(part, Offer) else ()))

    def _fear(self, clauses: Iterable[Clause], path: KeyPath, gain: bool = True) -> None:
        for concern in map(concern_of, clauses):
            self.fear_loss[concern].add(path)
            if gain or concern[0] == "thing":
                self.fear_gain[concern].add(path)

    def _note_conditions(self, path: KeyPath, part: Part) -> None:
        """Meeting an offer's `if` does no harm, since nobody has to take it up."""
        self._fear(part.needs, path, gain=not isinstance(part, Offer))
        self._fear(part.unless, path)
        if isinstance(part, StoryEvent):
            self._fear([Clause("here", part.when.what)] * (part.when.verb == "used"), path)
            self._fear([part.when] * (part.when.verb not in ("used", "entered")), path)
        elif path[0] == "talks":
            # Any of someone's talks may come to hide another, so they count as one.
            who = self.adventure.talks[int(path[1])].who
            self._fear([Clause("here", who)], path)
            if isinstance(part, Talk):
                for concern in map(concern_of, part.needs + part.unless):
                    self.fear_gain[concern].add(("who", who))
                    self.fear_loss[concern].add(("who", who))
        elif isinstance(part, Offer) and part.at:
            self._fear([Clause("here", part.at)], path)

    def _note_effects(self, path: KeyPath, part: Part) -> None:
        """What one part can undo is best not used up before it."""
        guarded = {concern_of(clause) for clause in part.needs}
        for clause in part.then + (part.otherwise if isinstance(part, Offer) else ()):
            match clause.verb:
                case "lock":
                    for door in self.doors_between(int(clause.what), int(clause.other or 0)):
                        self.fear_gain["door", door].add(path)
                case "take" | "pay" | "unset":
                    self.fear_gain["gift", clause.what].add(path)
                    if clause.verb == "unset" or concern_of(clause) not in guarded:
                        self.fear_gain[concern_of(clause)].add(path)
                case "arrive" | "leave" | "turn" | "change" | "talk":
                    self._fear([clause], path)
