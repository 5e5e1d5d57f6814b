"""Edits of the story: its events, talks, ideas and endings, their clauses and their blanks.

Each is reached by its path. A blank may be left empty, which the checks then point out.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from rules.core.errors import RingsideError, quoted
from rules.core.storage.guarded_files import numbered
from rules.dungeon.adventure_file import story_reading as limits
from rules.dungeon.adventure_file import values
from rules.dungeon.adventure_file.story_reading import as_blank
from rules.dungeon.checking.pieces import cached_piece
from rules.dungeon.drafting import paths, wording
from rules.dungeon.drafting.draft import Draft
from rules.dungeon.model.adventure import Adventure, Thing
from rules.dungeon.model.clauses import LISTS, KeyPath, reworded
from rules.dungeon.model.kinds import Role
from rules.dungeon.model.story import DIFFICULTIES, TALENTS, Clause, Ending, Offer, Talk
from rules.dungeon.model.vocabulary import WHEN, Blank, Sort, Verb
from rules.dungeon.play.ruleset import Ruleset

_VERBS = {"when": WHEN, **dict(LISTS.values())}
_CAST = values.MAX_CAST, "figures in a picture"
_MOST = {
    "events": (limits.MAX_EVENTS, "events"),
    "talks": (limits.MAX_TALKS, "conversations"),
    "endings": (limits.MAX_ENDINGS, "endings"),
    "replies": (limits.MAX_OFFERS, "replies"),
    "ideas": (limits.MAX_OFFERS, "ideas in a room"),
    **dict.fromkeys(("opening", "closing", "picture"), _CAST),
}
_BLANKS = {
    "who": Blank("thing"),
    "at": Blank("thing"),
    "name": Blank("ending"),
    "roll": Blank("word", words={word: word for word in TALENTS}),
    "difficulty": Blank("word", words={word: word for word in DIFFICULTIES}),
}


def verbs_at(path: KeyPath) -> Mapping[str, Verb]:
    """Those of the clause, or the list of clauses, at this path."""
    return _VERBS[next(key for key in reversed(path) if isinstance(key, str))]


def blank_at(adventure: Adventure, path: KeyPath) -> Blank:
    """What sort of words go at this path."""
    owner, key = paths.at(adventure, path[:-1]), path[-1]
    if isinstance(key, int):
        return Blank("speaker")
    if isinstance(owner, Clause):
        blank: Blank = getattr(verbs_at(path[:-1])[owner.verb], key)
        return blank
    if isinstance(owner, Offer) and key == "text":
        return Blank("line")
    return _BLANKS.get(key, Blank("text"))


def suits(blank: Blank, role: Role | None) -> bool:
    """Whether a thing or a kind with this role can fill it."""
    if blank.sort == "item":
        return role in ("treasure", "key")
    fits = blank.role in (None, role) and role not in ("hero", "spell")
    return fits and blank.sort in ("thing", "kind", "speaker")


def blanks_to_fill(adventure: Adventure, path: KeyPath) -> list[KeyPath]:
    """The empty blanks that a clause needs, in the order in which its sentence has them."""
    clause = paths.at(adventure, path)
    verb = verbs_at(path)[clause.verb]
    words = verb.short or verb.sentence
    empty = [key for key in ("what", "other") if f"{{{key}}}" in words and not getattr(clause, key)]
    return [(*path, key) for key in sorted(empty, key=lambda key: words.index(f"{{{key}}}"))]


def fill(draft: Draft, path: KeyPath, typed: str) -> Draft:
    """Fills a blank or a text, tidied as a file's would be. An ending that is new is added."""
    blank = blank_at(draft.adventure, path)
    if blank.sort == "text":
        return put(draft, path, wording.prose(typed))
    is_number = blank.sort in ("room", "coins") and typed.strip().isdecimal()
    value = as_blank(blank, int(typed) if is_number else typed)
    if path[-1] == "name":
        return rename(draft, "ending", paths.at(draft.adventure, path), value)
    if blank.sort in ("flag", "ending"):
        value = _spelt(value, names_of(draft, blank.sort))
    if blank.sort == "ending" and value and value not in names_of(draft, "ending"):
        draft = add(draft, ("endings",), Ending(value))
    return _made_usable(put(draft, path, value), path[:-1])


def put(draft: Draft, path: KeyPath, value: object) -> Draft:
    if paths.at(draft.adventure, path) == value:
        return draft
    return draft.changed(paths.put(draft.adventure, path, value))


def change_verb(draft: Draft, path: KeyPath, verb: str) -> Draft:
    """What was filled in stays, wherever the new verb has a blank of the same sort."""
    old, verbs = paths.at(draft.adventure, path), verbs_at(path)
    filled = [(blank.sort, blank.words, value) for blank, value in verbs[old.verb].blanks(old)]

    def kept(blank: Blank) -> str:
        fitting = next((each for each in filled if each[:2] == (blank.sort, blank.words)), None)
        return filled.pop(filled.index(fitting))[2] if fitting else ""

    new = Clause(verb, *(kept(blank) for blank, _ in verbs[verb].blanks(old)))
    return _made_usable(put(draft, path, new), path)


# Lists


def add(draft: Draft, path: KeyPath, *items: object) -> Draft:
    """To the end of the list at this path."""
    index = len(paths.at(draft.adventure, path))
    draft = _with_list(draft, path, [*paths.at(draft.adventure, path), *items])
    for number in range(index, index + len(items)):
        draft = _made_usable(draft, (*path, number, "when"))
    return draft


def remove(draft: Draft, path: KeyPath) -> Draft:
    items, index = _siblings(draft, path)
    del items[index]
    return _with_list(draft, path[:-1], items)


def move(draft: Draft, path: KeyPath, step: int) -> Draft:
    items, index = _siblings(draft, path)
    items.insert(max(0, index + step), items.pop(index))
    return _with_list(draft, path[:-1], items)


def copy(draft: Draft, path: KeyPath) -> Draft:
    """The copy comes next after it."""
    items, index = _siblings(draft, path)
    if isinstance(item := items[index], Ending):
        taken = {name.casefold() for name in names_of(draft, "ending")}
        item = replace(item, name=next(n for n in numbered(item.name) if n.casefold() not in taken))
    items.insert(index + 1, item)
    return _with_list(draft, path[:-1], items)


def _siblings(draft: Draft, path: KeyPath) -> tuple[list[Any], int]:
    return list(paths.at(draft.adventure, path[:-1])), int(path[-1])


def _with_list(draft: Draft, path: KeyPath, items: list[Any]) -> Draft:
    most, what = _MOST.get(str(path[-1]), (limits.MAX_CLAUSES, "of these in a sentence"))
    if len(items) > most:
        raise RingsideError(f"There can be at most {most} {what}.")
    return put(draft, path, tuple(items))


def new_talk(draft: Draft, who: str, rules: Ruleset[Any]) -> Talk:
    """Someone's first talk replaces the words that their kind gives them, so it starts as those."""
    thing = next((each.thing for each in draft.entries if each.name == who and each.role), None)
    if thing and all(talk.who != who for talk in draft.adventure.talks):
        with suppress(RingsideError):
            speech = rules.story.speech(cached_piece(rules, draft.kinds[thing.kind], thing))
            return Talk(who, wording.prose(speech.says) if speech else "")
    return Talk(who, "")


# Flags and endings


def names_of(draft: Draft, sort: Sort) -> list[str]:
    """The story's flags, or its endings."""
    if sort == "ending":
        return [ending.name for ending in draft.adventure.endings]
    return sorted(draft.mentioned(sort), key=str.casefold)


def add_ending(draft: Draft, name: str) -> Draft:
    name = _spelt(_new_name(draft, "ending", name), draft.mentioned("ending"))
    return add(draft, ("endings",), Ending(name))


def rename(draft: Draft, sort: Sort, old: str, name: str) -> Draft:
    """Renames a flag or an ending, wherever it is mentioned."""
    name, adventure = _new_name(draft, sort, name, old), draft.adventure
    if sort == "ending":
        endings = (replace(e, name=name) if e.name == old else e for e in adventure.endings)
        adventure = replace(adventure, endings=tuple(endings))
    return draft.changed(
        reworded(adventure, lambda each, value: name if (each, value) == (sort, old) else value)
    )


def _new_name(draft: Draft, sort: Sort, typed: str, old: str = "") -> str:
    if not (name := values.as_name(typed)):
        raise RingsideError(f"Every {sort} needs a name.")
    if name.casefold() in (each.casefold() for each in names_of(draft, sort) if each != old):
        raise RingsideError(f"Another {sort} is called {quoted(name)}.")
    return name


def _spelt(name: str, known: list[str] | set[str]) -> str:
    """A file's names match in any letter case."""
    return next((each for each in sorted(known) if each.casefold() == name.casefold()), name)


def _made_usable(draft: Draft, path: KeyPath) -> Draft:
    """If the clause here waits for scenery to be handled in some way, heroes can do that to it."""
    clause = paths.at(draft.adventure, path)
    if not isinstance(clause, Clause) or clause.verb != "used":
        return draft
    for entry in draft.entries:
        if entry.name == clause.what and entry.role == "scenery":
            thing: Thing = entry.thing
            written = (draft.kinds[thing.kind].traits | thing.traits).get("can", [])
            can = written if isinstance(written, list) else [written]
            if clause.other not in can and (clause.other or not can):
                traits = thing.traits | {"can": [*can, clause.other or "use"]}
                draft = put(draft, ("rooms", entry.room, "things", entry.index, "traits"), traits)
    return draft
