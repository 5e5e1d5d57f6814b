"""Going over every clause of an adventure, wherever it is written: to check it, or to reword it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from rules.dungeon.map.grid import Grid, Square
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.story import (
    Clause,
    Clauses,
    Offer,
    StoryEvent,
    Talk,
    event_id,
    idea_id,
    reply_id,
    talk_id,
)
from rules.dungeon.model.vocabulary import IF, THEN, WHEN, Sort, Verb

Part = StoryEvent | Talk | Offer
KeyPath = tuple[str | int, ...]  # as in a file: ("talks", 0, "replies", 1, "then", 2)
Rewording = Callable[[Sort, str], str]

# Each list of clauses that a part may have: its key in a file, and its verbs.
LISTS = {
    "needs": ("if", IF),
    "unless": ("unless", IF),
    "then": ("then", THEN),
    "otherwise": ("otherwise", THEN),
}


@dataclass(frozen=True)
class Mention:
    """One filled blank. The `who` of a talk and the `at` of an idea have no verb."""

    path: KeyPath
    sort: Sort
    value: str
    verbs: Mapping[str, Verb] | None = None
    clause: Clause | None = None


def parts(adventure: Adventure) -> Iterator[tuple[KeyPath, Part]]:
    for index, event in enumerate(adventure.events):
        yield ("events", index), event
    for index, talk in enumerate(adventure.talks):
        yield ("talks", index), talk
        yield from ((("talks", index, "replies", n), each) for n, each in enumerate(talk.replies))
    for number, room in adventure.rooms.items():
        yield from ((("rooms", number, "ideas", n), each) for n, each in enumerate(room.ideas))


def part_id(path: KeyPath) -> str:
    """How `Progress` knows the one of `parts` that is at this path."""
    numbers = [each for each in path if isinstance(each, int)]
    if path[0] == "events":
        return event_id(*numbers)
    if path[0] == "rooms":
        return idea_id(*numbers)
    return reply_id(*numbers) if numbers[1:] else talk_id(*numbers)


def clauses(adventure: Adventure) -> Iterator[tuple[KeyPath, Mapping[str, Verb], Clause]]:
    for path, part in parts(adventure):
        if isinstance(part, StoryEvent):
            yield (*path, "when"), WHEN, part.when
        for field, (key, verbs) in LISTS.items():
            for index, clause in enumerate(getattr(part, field, ())):
                yield (*path, key, index), verbs, clause


def mentions(adventure: Adventure) -> Iterator[Mention]:
    for path, part in parts(adventure):
        if isinstance(part, Talk):
            yield Mention((*path, "who"), "thing", part.who)
        elif isinstance(part, Offer) and part.at:
            yield Mention((*path, "at"), "thing", part.at)
    for path, verbs, clause in clauses(adventure):
        for blank, value in verbs[clause.verb].blanks(clause):
            if value:
                yield Mention(path, blank.sort, value, verbs, clause)


def doors_that(verb: str, story: list[Clause], grid: Grid) -> set[Square]:
    """The doors that the story can open, or lock."""
    pairs = ((int(each.what or 0), int(each.other or 0)) for each in story if each.verb == verb)
    known = (pair for pair in pairs if pair[0] and {*pair} - {0} <= grid.areas.keys())
    return {door for room, other in known for door in grid.doors_between(room, other)}


def reworded(adventure: Adventure, new: Rewording) -> Adventure:
    """With each filled blank replaced by what `new` gives for it, as when a thing is renamed."""

    def clause(old: Clause, verbs: Mapping[str, Verb]) -> Clause:
        filled = verbs[old.verb].blanks(old)
        return Clause(old.verb, *(value and new(blank.sort, value) for blank, value in filled))

    def lists(part: Part) -> dict[str, Clauses]:
        return {
            field: tuple(clause(each, verbs) for each in getattr(part, field))
            for field, (_, verbs) in LISTS.items()
            if hasattr(part, field)
        }

    def offers(some: tuple[Offer, ...]) -> tuple[Offer, ...]:
        return tuple(replace(o, at=o.at and new("thing", o.at), **lists(o)) for o in some)

    def shown(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(new("speaker", name) for name in names)

    return replace(
        adventure,
        events=tuple(replace(e, when=clause(e.when, WHEN), **lists(e)) for e in adventure.events),
        talks=tuple(
            replace(talk, who=new("thing", talk.who), replies=offers(talk.replies), **lists(talk))
            for talk in adventure.talks
        ),
        rooms={n: replace(room, ideas=offers(room.ideas)) for n, room in adventure.rooms.items()},
        endings=tuple(replace(each, picture=shown(each.picture)) for each in adventure.endings),
        opening=shown(adventure.opening),
        closing=shown(adventure.closing),
    )
