"""Ready-made pieces of story, each built round one door, monster or room, to be reworded."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from rules.core.errors import RingsideError
from rules.core.storage.guarded_files import numbered
from rules.core.text import MAX_NAME
from rules.dungeon.drafting import geometry, references, sentences, things
from rules.dungeon.drafting.draft import Draft, Which
from rules.dungeon.drafting.map_edit import MapEdit
from rules.dungeon.map.grid import FLOOR, Square, around, beside
from rules.dungeon.map.paths import Ways
from rules.dungeon.model.adventure import Thing
from rules.dungeon.model.clauses import clauses
from rules.dungeon.model.story import Clause, Offer, StoryEvent, Talk

TOLL = "5"  # coins

Subject = Literal["door", "monster", "room"]


@dataclass(frozen=True)
class Pattern:
    """`make` is given the square of its subject. A room's is that of its number."""

    label: str
    note: str
    subject: Subject
    like: str  # the look of its picture
    make: Callable[[Draft, Square], Draft]


def subjects(draft: Draft, subject: Subject) -> list[Square]:
    if subject == "door":
        every = map(draft.on_paper, sorted(draft.grid.doors))
        return [door for door in every if draft.rooms_at(door)]
    monsters = {
        square: entry
        for square, entry in draft.things.items()
        if entry.role == "monster" and square == draft.squares_of(entry)[0]
    }
    if subject == "monster":
        return list(monsters)
    return [draft.labels[n] for n in sorted({e.room for e in monsters.values()} & {*draft.labels})]


def opened_by(draft: Draft, door: Square, when: Clause) -> Draft:
    """Locks the door, unless it is secret, and adds the event that opens it."""
    draft, opens = _fastened(draft, door)
    return sentences.add(draft, ("events",), StoryEvent(when, (opens,)))


def arriving(draft: Draft, which: Which, when: Clause) -> Draft:
    """Keeps a thing away, with any namesakes, and adds the event that brings it on."""
    draft, name = _named(draft, which)
    for entry in (each for each in draft.entries if each.name == name):
        draft = sentences.put(draft, ("rooms", entry.room, "things", entry.index, "later"), True)
    return sentences.add(draft, ("events",), StoryEvent(when, (Clause("arrive", name),)))


def _lever(draft: Draft, door: Square) -> Draft:
    draft, name = _put_near(draft, door, "Lever", "Lever")
    draft, opens = _fastened(draft, door)
    told = Clause("tell", "Clunk! Chains rattle inside the wall.")
    return sentences.add(draft, ("events",), StoryEvent(Clause("used", name), (told, opens)))


def _riddle(draft: Draft, door: Square) -> Draft:
    draft, name = _put_near(draft, door, "Statue", "Riddling Statue")
    draft, opens = _fastened(draft, door)
    solved = _new_flag(draft, "riddle solved")
    replies = (
        Offer("A dragon", "Wrong! Have a pebble on the toe.", (Clause("harm"),)),
        Offer("A hole", "Right! Oh, bother. In you go.", (opens, Clause("set", solved))),
        Offer("A pudding", "Wrong! Though I wish it were so."),
    )
    riddle = "Answer me this, and the door will open. What grows bigger, the more you dig out?"
    asking = Talk(name, riddle, replies, unless=_is_set(solved), riddle=True)
    return sentences.add(draft, ("talks",), asking, Talk(name, "That was my only riddle."))


def _toll(draft: Draft, square: Square) -> Draft:
    draft, name = _named(draft, square)
    entry, paid = draft.things[square], _new_flag(draft, "toll settled")
    draft = sentences.put(draft, ("rooms", entry.room, "things", entry.index, "waits"), True)
    passes = Clause("turn", name, "friend"), Clause("set", paid)
    fights = Clause("turn", name, "foe"), Clause("set", paid)
    replies = (
        Offer(
            f"Here are {TOLL} coins.",
            "A pleasure. Mind the step.",
            (Clause("pay", TOLL), *passes),
            needs=(Clause("coins", TOLL),),
        ),
        Offer(
            "Surely it is free for heroes?",
            "Heroes? Why didn’t you say!",
            passes,
            roll="charming",
            failure="Nice try. Heroes pay like anyone else.",
        ),
        Offer("Out of our way!", "I was hoping you would say that.", fights),
    )
    if not any(clause.verb == "earn" for *_, clause in clauses(draft.adventure)):
        # In some games the only coins are those that the story gives.
        found = Offer("Look for dropped coins", "Some are in a crack.", (Clause("earn", TOLL),))
        first = next(filter(None, map(draft.room_of.get, _near_side(draft, square))), entry.room)
        draft = sentences.add(draft, ("rooms", first, "ideas"), found)
    says = f"Halt! It costs {TOLL} coins to come this way."
    draft = sentences.add(draft, ("talks",), Talk(name, says, replies, unless=_is_set(paid)))
    return sentences.add(draft, ("events",), StoryEvent(Clause("met", name), _talks(name)))


def _surrender(draft: Draft, square: Square) -> Draft:
    draft, name = _named(draft, square)
    yielded = _new_flag(draft, "gave in")
    settled = Clause("unset", yielded)
    replies = (
        Offer(
            "Promise to be good.",
            "I promise! Starting now.",
            (Clause("turn", name, "friend"), settled),
        ),
        Offer(
            "Come and help us, then.",
            "Nobody has ever picked me for their team.",
            (Clause("turn", name, "ally"), settled),
            roll="charming",
            failure="Not likely. I am going home.",
            otherwise=(Clause("leave", name), settled),
        ),
        Offer("Too late for that!", "Then have at you!", (settled,)),
    )
    talk = Talk(name, "Stop, stop! I give in!", replies, needs=_is_set(yielded))
    # It goes before their other talks, since the first that applies is used.
    draft = sentences.add(draft, ("talks",), talk)
    last = len(draft.adventure.talks) - 1
    first = next(n for n, each in enumerate(draft.adventure.talks) if each.who == name)
    draft = sentences.move(draft, ("talks", last), first - last)
    event = StoryEvent(Clause("hurt", name), (Clause("set", yielded), *_talks(name)))
    return sentences.add(draft, ("events",), event)


def _ambush(draft: Draft, label: Square) -> Draft:
    room = draft.room_of[label]
    lurkers = [each for each in draft.entries if each.room == room and each.role == "monster"]
    if not lurkers:
        raise RingsideError("Put some monsters in the room first.")
    elsewhere = {each.name for each in draft.entries if each not in lurkers}
    names = {
        each.name: things.unused_name(draft, f"Lurking {each.name}")
        if each.name in elsewhere
        else each.name
        for each in lurkers
    }
    for entry in lurkers:
        name = names[entry.name] if entry.name in elsewhere else entry.thing.name
        thing = replace(entry.thing, name=name, later=True, hidden=False)
        draft = sentences.put(draft, ("rooms", room, "things", entry.index), thing)
    told = Clause("tell", "It is quiet in here. Too quiet. Somebody giggles. It is an ambush!")
    then = told, *(Clause("arrive", name) for name in names.values())
    return sentences.add(draft, ("events",), StoryEvent(Clause("entered", str(room)), then))


def _named(draft: Draft, which: Which) -> tuple[Draft, str]:
    draft = things.singled_out(draft, which)
    return draft, draft.entry(which).name


def _talks(name: str) -> tuple[Clause, ...]:
    return (Clause("talk", name),)


def _is_set(flag: str) -> tuple[Clause, ...]:
    return (Clause("flag", flag),)


def _new_flag(draft: Draft, name: str) -> str:
    taken = {flag.casefold() for flag in draft.mentioned("flag")}
    return next(each for each in numbered(name, MAX_NAME) if each not in taken)


def _near_side(draft: Draft, door: Square) -> list[Square]:
    """The squares that the party can come to without this one, the nearest first."""
    grid = draft.grid
    barred = grid.chasms | {draft.on_map(door)}
    return [draft.on_paper(s) for start in grid.stairs[:1] for s in Ways(grid, start, barred)]


def _fastened(draft: Draft, door: Square) -> tuple[Draft, Clause]:
    """With the door locked or secret, and the clause that opens it."""
    if not (rooms := draft.rooms_at(door)):
        raise RingsideError("Only a room’s own door can be opened by the story.")
    if draft.signs[door] not in (geometry.LOCKED, geometry.SECRET):
        edit = MapEdit(draft)
        edit.signs[door] = geometry.LOCKED
        draft = edit.finished()
    near = {draft.room_of.get(square) for square in _near_side(draft, door)}
    behind = min(rooms, key=lambda number: number in near)
    return draft, references.door_clause(draft, door, "open", behind) or Clause("open", str(behind))


def _put_near(draft: Draft, door: Square, kind: str, name: str) -> tuple[Draft, str]:
    """Places a new thing in a room on the near side of a door, where it is in nobody's way."""
    doorways = {s for each in draft.grid.doors for s in around(draft.on_paper(each))}
    free = [
        square
        for square in _near_side(draft, door)
        if square in draft.room_of and draft.signs[square] == FLOOR
        if square not in doorways and square not in draft.things
    ]
    if not free:
        raise RingsideError(f"No room on the near side of that door has space for a {kind}.")
    name = things.unused_name(draft, name)
    by_a_wall = [each for each in free if any(side not in draft.signs for side in beside(each))]
    square = min(by_a_wall or free, key=lambda each: geometry.squared_distance(each, door))
    return things.place(draft, square, Thing(kind, "" if name == kind else name)), name


PATTERNS = {
    "lever": Pattern("A lever that opens a door", "Pull it, and clunk", "door", "lever", _lever),
    "riddle": Pattern(
        "A riddle door", "A statue asks, with three answers", "door", "statue", _riddle
    ),
    "toll": Pattern("A toll", "Pay, sweet-talk or fight", "monster", "coins", _toll),
    "surrender": Pattern("A surrender", "Badly hurt, it gives in", "monster", "goblin", _surrender),
    "ambush": Pattern("An ambush", "The room’s monsters jump out", "room", "spider", _ambush),
}
