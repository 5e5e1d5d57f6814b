"""Faults of a story whose sentences are not yet filled in."""

from collections.abc import Iterator

from rules.dungeon.checking.fault import Fault, KeyPath
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.clauses import clauses, parts
from rules.dungeon.model.story import Offer, Talk
from rules.dungeon.model.vocabulary import phrase


def blank_faults(adventure: Adventure) -> Iterator[Fault]:
    for path, part in parts(adventure):
        if isinstance(part, Talk) and not part.who:
            yield _empty((*path, "who"), "A conversation needs someone to talk to")
        if isinstance(part, Offer) and not part.text:
            what = "An idea" if path[0] == "rooms" else "A reply"
            yield _empty((*path, "text"), f"{what} has no words yet")
    for path, verbs, clause in clauses(adventure):
        verb = verbs[clause.verb]
        lacks_other = verb.other and not (clause.other or verb.short)
        if lacks_other or (verb.what and not clause.what):
            words = phrase(clause, verbs, adventure.room_name)
            key = verb.other.key if verb.other and clause.what else clause.verb
            yield Fault(f"{key}: cannot be empty", path, plain=f"Fill in the blank ({words})")


def _empty(path: KeyPath, plain: str) -> Fault:
    return Fault(f"{path[-1]}: cannot be empty", path, plain=plain)
