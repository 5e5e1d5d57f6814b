"""Edits of the kinds that are written in the adventure itself."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from functools import reduce
from typing import Any

from msgspec.structs import replace

from rules.core.errors import RingsideError, quoted
from rules.core.storage.guarded_files import numbered
from rules.core.text import plain_name, texts_in
from rules.dungeon.drafting import references, things
from rules.dungeon.drafting.draft import Draft, Which
from rules.dungeon.drafting.map_edit import MapEdit
from rules.dungeon.model.adventure import Adventure, Goal, Thing
from rules.dungeon.model.clauses import reworded
from rules.dungeon.model.furniture import FIXTURE
from rules.dungeon.model.kinds import Kind, Kinds, Role, of_role
from rules.dungeon.model.speech import Speech
from rules.dungeon.model.vocabulary import Sort
from rules.dungeon.play.ruleset import Ruleset
from rules.dungeon.play.setup import sheet_of

_NAMING = ("inside", "becomes", "holds", "wants")  # the keys whose values are kinds


def put(draft: Draft, kind: Kind) -> Draft:
    """Writes a kind into the adventure, where it takes the place of any of that name."""
    if draft.kinds.get(kind.name) == kind:
        return draft
    own = {each.name: each for each in draft.adventure.kinds} | {kind.name: kind}
    return _with(draft, list(own.values()))


def add(draft: Draft, kind: Kind) -> Draft:
    """A new kind, which must have a name of its own."""
    if free_name(draft, kind.name) != kind.name:
        raise RingsideError(f"Something else is called {quoted(kind.name)}.")
    return put(draft, kind)


def free_name(draft: Draft, name: str) -> str:
    """This name, with a number if a kind or a thing has it."""
    taken = {each.casefold() for each in draft.kinds} | things.names_in(draft)
    return next(each for each in numbered(plain_name(name)) if each.casefold() not in taken)


def plain(rules: Ruleset[Any], kinds: Kinds, name: str, role: Role) -> Kind:
    """A kind with no keys or, if its role must have some, with those of the game's first."""
    for model in (Kind(name, role), *of_role(kinds, role)):
        with suppress(RingsideError):
            sheet_of(rules, kind := Kind(name, role, traits=model.traits))
            return kind
    raise RingsideError(f"{rules.title} has no such thing as a {role}.")


def borrow(draft: Draft, rules: Ruleset[Any], kind: Kind, source: Adventure) -> Draft:
    """Copies a kind from another adventure, with the others there that it names. One from another
    game keeps its look, its shape and its words, but not that game's numbers."""
    if source.game != rules.name:
        usual = plain(rules, draft.kinds, kind.name, kind.role)
        shared = (*FIXTURE.by_key, *Speech.__struct_fields__)
        traits = dict(usual.traits)
        for keys in (shared, [key for key in shared if key != "heals"], FIXTURE.by_key):
            with suppress(RingsideError):
                kept = {key: value for key, value in kind.traits.items() if key in keys}
                sheet_of(rules, usual, kept)
                traits |= kept
                break
        kind = replace(kind, traits=traits)
    draft = put(draft, kind)
    theirs = {each.name: each for each in source.kinds}
    for name in texts_in(kind.traits):
        if name in theirs and name not in draft.kinds:
            draft = borrow(draft, rules, theirs[name], source)
    return draft


def parted(draft: Draft, which: Which, **keys: Any) -> Draft:
    """Gives a thing a kind of its own, which has what it had, and these keys. Its name stays."""
    entry = draft.entry(which)
    thing, old = entry.thing, draft.kinds[entry.thing.kind]
    is_free = entry.name.casefold() not in map(str.casefold, draft.kinds)
    name = entry.name if is_free else free_name(draft, entry.name)
    keys = {"traits": old.traits | thing.traits, "look": old.look | thing.look} | keys
    draft = put(draft, replace(old, name=name, **keys))
    return things.change(
        draft, which, kind=name, name=entry.name * (not is_free), traits={}, look={}
    )


def bystanders(draft: Draft) -> list[str]:
    """The names of the people on the map, but for any that a monster has too."""
    people, monsters = (
        {each.name for each in draft.entries if each.role == role}
        for role in ("bystander", "monster")
    )
    return sorted(people - monsters, key=str.casefold)


def able_to_fight(
    draft: Draft,
    rules: Ruleset[Any],
    name: str,
    full_words: Callable[[str, Mapping[str, str]], dict[str, str]],
) -> Draft:
    """Makes the people of this name monsters that wait, with all of theirs that a monster can have.

    Their kind changes with them if it is the adventure's own, and nobody else is of it.
    Otherwise they get a new one, and `full_words` keeps a look that came from the old one's name.
    """
    if draft.adventure.goal == Goal("rescue", name):
        raise RingsideError(f"The goal is to rescue {name}. Choose another goal first.")
    usual = plain(rules, draft.kinds, name, "monster")
    numbers = {k: v for k, v in usual.traits.items() if k not in Speech.__struct_fields__}
    edit, made = MapEdit(draft), dict[str, Kind]()
    people = [
        item
        for item in edit.items
        if (item.thing.name or item.thing.kind) == name
        and (kind := draft.kinds.get(item.thing.kind))
        and kind.role == "bystander"
    ]
    shared = {item.thing.kind for item in edit.items if item not in people}

    def fitting(traits: Mapping[str, Any]) -> dict[str, Any]:
        kept: dict[str, Any] = {}
        for keys in (("riddle", "answers"), *((key,) for key in traits)):
            more = kept | {key: traits[key] for key in keys if key in traits}
            with suppress(RingsideError):
                sheet_of(rules, replace(usual, traits=numbers | more))
                kept = more
        return kept

    for item in people:
        old = draft.kinds[item.thing.kind]
        if old.name not in made:
            new = replace(old, role="monster", traits=numbers | fitting(old.traits))
            if old.name in shared or old.name in draft.stock:
                look = full_words(old.name, old.look)
                new = replace(new, name=free_name(draft, old.name), look=look)
            made[old.name] = new
        kind_name, traits = made[old.name].name, fitting(item.thing.traits)
        own_name = name * (name != kind_name)
        item.thing = replace(item.thing, kind=kind_name, name=own_name, traits=traits, waits=True)
    return reduce(put, made.values(), edit.finished())


def rename(draft: Draft, old: str, new: str) -> Draft:
    """Its things, the story and the keys that name it all follow."""
    new = plain_name(new)
    taken = {each.casefold() for each in draft.kinds} | things.names_in(draft)
    if new.casefold() in taken - {old.casefold()}:
        raise RingsideError(f"Something else is called {quoted(new)}.")

    def followed(traits: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
        for key, value in traits.items():
            if key in _NAMING and isinstance(value, list):
                value = [new if each == old else each for each in value]
            yield key, new if key in _NAMING and value == old else value

    def thing(each: Thing) -> Thing:
        names = {key: new for key in ("kind", "name", "disguise") if getattr(each, key) == old}
        return replace(each, traits=dict(followed(each.traits)), **names)

    def blank(sort: Sort, value: str) -> str:
        return new if value == old and sort in (*references.NAMES, "kind") else value

    own = {each.name: each for each in draft.adventure.kinds} | {old: draft.kinds[old]}
    own[old] = replace(own[old], name=new)
    adventure = references.following(reworded(draft.adventure, blank), {old: new}, {})
    rooms = {
        number: replace(room, things=tuple(map(thing, room.things)), lock=blank("item", room.lock))
        for number, room in adventure.rooms.items()
    }
    kinds = tuple(replace(each, traits=dict(followed(each.traits))) for each in own.values())
    return draft.changed(replace(adventure, rooms=rooms, kinds=kinds))


def renew(draft: Draft, names: Collection[str]) -> Draft:
    """Replaces the adventure's copies of these kinds with the user's latest ones."""
    kinds = draft.adventure.kinds
    return _with(draft, [draft.stock[k.name] if k.name in names else k for k in kinds])


def drop_look(draft: Draft, index: int, key: str) -> Draft:
    """Removes one word of a kind's look or, if it has no such word, the whole look."""
    kinds = list(draft.adventure.kinds)
    look = kinds[index].look
    kept = {name: word for name, word in look.items() if key in look and name != key}
    kinds[index] = replace(kinds[index], look=kept)
    return _with(draft, kinds)


def drop_picture(draft: Draft, index: int) -> Draft:
    kinds = list(draft.adventure.kinds)
    kinds[index] = replace(kinds[index], picture="")
    return _with(draft, kinds)


def forget(draft: Draft, index: int) -> Draft:
    """Removes a kind, and its things too unless another kind has the same name."""
    kinds = list(draft.adventure.kinds)
    name = kinds.pop(index).name
    if name in (without := _with(draft, kinds)).kinds:
        return without
    edit = MapEdit(without)
    things.take_out(edit, [item for item in edit.items if item.thing.kind == name])
    return edit.finished()


def _with(draft: Draft, kinds: list[Kind]) -> Draft:
    return draft.changed(replace(draft.adventure, kinds=tuple(kinds)))
