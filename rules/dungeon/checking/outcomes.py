"""Faults of a story as it plays: no way to win, circles, dead ends, and what can never happen."""

from collections.abc import Collection, Iterator

from rules.core.phrases import counted, listed
from rules.dungeon.checking.fault import Fault
from rules.dungeon.checking.places import fault_in, part_name
from rules.dungeon.checking.proof.findings import Findings
from rules.dungeon.checking.proof.playing import Blame
from rules.dungeon.checking.proof.script import GOAL
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.clauses import KeyPath

MOST_NAMED = 5  # in one sentence
# It stands for whatever a hurried check had no time to find.
UNFINISHED = Fault("the story is still being checked", GOAL, warning=True)


def circle_faults(findings: Findings) -> Iterator[Fault]:
    told: set[int] = set()
    for circle in sorted(findings.circles):
        if told.isdisjoint(circle):
            told.update(circle)
            first, *others = (f"event {index + 1}" for index in circle)
            if len(others) > 2 * MOST_NAMED:
                others[MOST_NAMED:] = [f"{len(others) - MOST_NAMED} more"]
            cause = f"{first} sets itself off without end"
            if others:
                cause = f"events set each other off without end: {', then '.join([first, *others])}"
                cause += f", then {first} again"
            plain = f"{cause}. Let one of them happen only once." if others else cause
            yield Fault(cause, ("events", circle[0], "repeats"), plain=plain)


def winning_faults(findings: Findings, explained: bool) -> Iterator[Fault]:
    """With `explained`, it has been said already why the goal cannot be met."""
    if (loser := findings.loser) and not explained:
        cause = "no winning ending can be reached"
        if findings.someone_wins:
            who = "one hero" if loser.size == 1 else f"{loser.size} heroes"
            gifts = f"only {listed(sorted(loser.talents))}" if loser.talents else ""
            cause += f" by {who} who {'is' if loser.size == 1 else 'are'} "
            cause += f"{gifts or 'of no special talent'}, and every party needs a way"
        elif hindrance := findings.possible.hindrance():
            cause += f": {hindrance}"
        yield Fault(f"goal: {cause}", GOAL, plain=cause)
    elif findings.unproved and not (loser or findings.cut_short):
        cause = "the story can go so many ways that the check gave up before it found a way to win"
        plain = "It looks winnable, but goes too many ways to be sure"
        yield Fault(f"goal: {cause}. Nothing plainly bars one", GOAL, warning=True, plain=plain)
    elif findings.needs_luck and not loser:
        cause = "a party can win only with coins or an item that the adventure is not sure to give"
        yield Fault(f"goal: {cause}", GOAL, warning=True, plain=cause)


def dead_end_faults(findings: Findings) -> Iterator[Fault]:
    adventure, stuck = findings.stage.adventure, "can leave a party with no way to any ending"
    for blame in findings.dead_ends:
        if blame.failed:
            yield fault_in(adventure, (*blame.path, "roll"), f"failing this roll {stuck}", True)
        elif blame.path:
            yield fault_in(adventure, blame.path, f"choosing this {stuck}", True)
        else:
            yield Fault(f"{_doing(adventure, blame)} {stuck}", square=blame.square, warning=True)


def unused_faults(findings: Findings, told: Collection[KeyPath]) -> Iterator[Fault]:
    """Nothing more is said of a part that has a fault with one of the keys in `told`."""
    adventure, seen = findings.stage.adventure, findings.seen
    known = {key[:length] for key in told for length in (2, 4)}
    endings: list[KeyPath] = [("endings", index) for index in range(len(adventure.endings))]
    unseen = [
        path
        for path in (*endings, *findings.stage.script.parts)
        if path not in seen and path not in known
        if path[0] != "talks" or not path[2:] or path[:2] in seen
    ]
    never = {"endings": "be reached", "events": "happen", "rooms": "be tried", "talks": "be heard"}
    open_yet = [path for path in unseen if path in findings.possible.paths and not findings.whole]
    for path in (path for path in unseen if path not in open_yet):
        what = "be chosen" if "replies" in path else never[str(path[0])]
        yield fault_in(adventure, path, f"it can never {what}", True)
    doubts = []
    if not findings.whole:
        areas_of = findings.stage.areas_of
        missed = areas_of(findings.possible.zones) - areas_of(findings.zones)
        doubts += [f"room {n}" for n in sorted(missed) if n > 0]
        doubts += [part_name(adventure, path) for path in open_yet]
    doubts += sorted(f"an ending after {_doing(adventure, blame)}" for blame in findings.doubts)
    if findings.cut_short:
        yield UNFINISHED
    elif doubts and not (findings.unproved or findings.loser):
        plain = f"No way was found to {doubts[0]}{', or to others' * bool(doubts[1:])}"
        if len(doubts) > MOST_NAMED:
            doubts[MOST_NAMED:] = [counted(len(doubts) - MOST_NAMED, "more part")]
        cause = "the story can go so many ways that the check gave up"
        cause += f" without finding a way to {listed(doubts, 'or')}"
        yield Fault(cause, GOAL, warning=True, plain=plain)


def _doing(adventure: Adventure, blame: Blame) -> str:
    if blame.path:
        return f"{'failing ' * blame.failed}{part_name(adventure, blame.path)}"
    return blame.deed or "setting out"
