"""Faults of a story whose sentences are not yet filled in."""

from collections.abc import Iterator

from rules.dungeon.checking.fault import Fault
from rules.dungeon.checking.places import fault_in
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.clauses import clauses, parts
from rules.dungeon.model.story import Offer, Talk


def blank_faults(adventure: Adventure) -> Iterator[Fault]:
    for path, part in parts(adventure):
        if isinstance(part, Talk) and not part.who:
            plain = "A conversation needs someone to talk to"
            yield Fault("who: cannot be empty", (*path, "who"), plain=plain)
        if isinstance(part, Offer) and not part.text:
            plain = f"{'An idea' if path[0] == 'rooms' else 'A reply'} has no words yet"
            yield Fault("text: cannot be empty", (*path, "text"), plain=plain)
    for path, verbs, clause in clauses(adventure):
        verb = verbs[clause.verb]
        lacks_other = verb.other and not (clause.other or verb.short)
        if lacks_other or (verb.what and not clause.what):
            key = verb.other.key if verb.other and clause.what else clause.verb
            plain = f"fill in the blank in “{verb.label}”"
            yield fault_in(adventure, path, f"{key}: cannot be empty", plain=plain)
