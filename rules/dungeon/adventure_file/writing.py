"""Writing an adventure as a person would lay it out."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import tomlkit
from msgspec.structs import replace

from rules.core.user_files.pictures import relative_picture
from rules.dungeon.adventure_file.reading import FORMAT
from rules.dungeon.adventure_file.values import LISTS, MAX_THINGS, cropped
from rules.dungeon.kind_files import library
from rules.dungeon.kind_files.cells import inline_toml
from rules.dungeon.map.grid import Square
from rules.dungeon.model import clauses
from rules.dungeon.model.adventure import Adventure, Goal, Room, Thing
from rules.dungeon.model.kinds import KEY
from rules.dungeon.model.story import Clause, Offer
from rules.dungeon.model.vocabulary import WHEN, Blank, Verb

_WIDTH = 100
_LEGEND = """\
# Signs:  # wall    . floor    ~ shallow water    : chasm    < stairs, where the party starts
#         ' open doorway    + door    L locked door    S secret door    12 a room's number"""

_value = partial(inline_toml, pad=" ")


def adventure_toml(
    adventure: Adventure, folder: Path | None = None, unfinished: bool = False
) -> str:
    """Blank margins of the map are left out, and things keep their places on it. Pictures are
    named from `folder`, if that is given."""
    rows, margin = cropped(adventure.rows)
    head = {"format": FORMAT, "game": adventure.game, "name": adventure.name}
    lines = [
        *_pairs(head | {"theme": adventure.theme, "goal": _goal(adventure.goal)}),
        *_pairs({"unfinished": unfinished}),
        *_prose("intro", adventure.intro),
        *_pairs({"opening": list(adventure.opening)}),
        *_prose("victory", adventure.victory),
        *_pairs({"closing": list(adventure.closing)}),
        *_prose("notes", adventure.notes),
        "",
        _LEGEND,
        'map = """',
        *map(_escaped, rows),
        '"""',
    ]
    for number, room in adventure.rooms.items():
        lines += ["", f"[rooms.{number}]", *_room(room, margin)]
        for idea in room.ideas:
            lines += ["", f"[[rooms.{number}.ideas]]", *_offer(idea)]
    lines += _story(adventure)
    for kind in adventure.kinds:
        lines += ["", "[[kinds]]"]
        picture = relative_picture(folder, kind.picture) if folder else kind.picture
        for key, value in library.kind_data(replace(kind, picture=picture)).items():
            if value or key in kind.traits:
                lines.append(f"{tomlkit.key(key).as_string()} = {_value(value)}")
    return "\n".join(lines) + "\n"


def _story(adventure: Adventure) -> Iterator[str]:
    for talk in adventure.talks:
        yield from (
            "",
            "[[talks]]",
            f"who = {_value(talk.who)}",
            *_pairs({"once": talk.once, "riddle": talk.riddle}),
        )
        yield from _clauses(talk, "needs", "unless")
        yield from _prose("says", talk.says) or ['says = ""']
        yield from _clauses(talk, "then")
        for reply in talk.replies:
            yield from ("", "[[talks.replies]]", *_offer(reply))
    for event in adventure.events:
        yield from ("", "[[events]]")
        yield from _pairs({"when": _clause(event.when, WHEN), "repeats": event.repeats})
        yield from _clauses(event, "needs", "unless", "then")
    for ending in adventure.endings:
        yield from ("", "[[endings]]", f"name = {_value(ending.name)}")
        yield from ["won = false"] * (not ending.won)
        yield from (*_prose("text", ending.text), *_pairs({"picture": list(ending.picture)}))


def _offer(offer: Offer) -> Iterator[str]:
    difficulty = offer.difficulty != Offer("").difficulty and offer.difficulty
    yield f"text = {_value(offer.text)}"
    yield from _pairs({"at": offer.at, "repeats": offer.repeats})
    yield from _clauses(offer, "needs", "unless")
    yield from _pairs({"roll": offer.roll, "difficulty": difficulty})
    yield from (*_prose("answer", offer.answer), *_clauses(offer, "then"))
    yield from (*_prose("failure", offer.failure), *_clauses(offer, "otherwise"))


def _clauses(part: clauses.Part, *fields: str) -> Iterator[str]:
    for field in fields:
        key, verbs = clauses.LISTS[field]
        yield from _listed(key, [_value(_clause(each, verbs)) for each in getattr(part, field)])


def _clause(clause: Clause, verbs: Mapping[str, Verb]) -> str | dict[str, Any]:
    verb = verbs[clause.verb]
    return {
        blank.key or clause.verb: _blank(blank, value)
        for blank, value in verb.blanks(clause)
        if value or not (blank.key and verb.short)
    } or clause.verb


def _blank(blank: Blank, value: str) -> str | int:
    """A text's paragraphs have a blank line between them, or they would be read as one."""
    return int(value) if value and blank.sort in ("room", "coins") else value.replace("\n", "\n\n")


def _listed(key: str, values: Sequence[str]) -> list[str]:
    """On one line if they fit, and otherwise one to a line."""
    if len(line := f"{key} = [{', '.join(values)}]") > _WIDTH:
        return [f"{key} = [", *(f"  {value}," for value in values), "]"]
    return [line] * bool(values)


def _goal(goal: Goal | None) -> str | dict[str, Any]:
    if goal is None:
        return {}
    if goal.verb == "story":
        return goal.what
    if goal.verb == "reach" and goal.what.isdecimal():
        return {"reach": int(goal.what)}
    return {goal.verb: goal.verb == "clear" or goal.what}


def _room(room: Room, margin: Square) -> Iterator[str]:
    yield from _pairs({"name": room.name})
    yield from _prose("text", room.text)
    yield from _pairs({"floor": room.floor, "theme": room.theme})
    yield from _pairs({"dark": room.dark, "lock": room.lock})
    yield from _prose("notes", room.notes)
    things = [_value(_thing(thing, margin)) for thing in room.things]
    for key, start in zip(LISTS, range(0, len(things), MAX_THINGS), strict=False):
        some = things[start : start + MAX_THINGS] if key != LISTS[-1] else things[start:]
        yield from _listed(key, some)


def _thing(thing: Thing, margin: Square) -> str | dict[str, Any]:
    is_key = thing.kind == KEY.name and thing.name
    data: dict[str, Any] = (
        {"key": thing.name} if is_key else {"kind": thing.kind, "name": thing.name}
    )
    data["at"] = thing.at and [thing.at[0] - margin[0] + 1, thing.at[1] - margin[1] + 1]
    data |= {"party": thing.party > 1 and thing.party, "hidden": thing.hidden}
    data |= {"later": thing.later, "waits": thing.waits, "flavor": thing.flavor, "look": thing.look}
    data["disguise"] = thing.disguise
    data = {key: value for key, value in data.items() if value} | thing.traits
    return thing.kind if list(data) == ["kind"] else data


def _pairs(data: Mapping[str, Any]) -> list[str]:
    """A `key = value` line for each value that is not empty or false."""
    return [f"{key} = {_value(value)}" for key, value in data.items() if value]


def _prose(key: str, text: str) -> list[str]:
    if "\n" not in text and len(key) + len(text) + 5 <= _WIDTH:
        return _pairs({key: text})
    paragraphs = (
        textwrap.wrap(each, _WIDTH - 4, break_long_words=False, break_on_hyphens=False)
        for each in text.split("\n")
    )
    body = "\n\n".join("\n".join(map(_escaped, lines)) for lines in paragraphs)
    return [f'{key} = """', body, '"""']


def _escaped(line: str) -> str:
    """For a text between triple quotes, where a lone quote may stand as it is."""
    inside = tomlkit.string(line).as_string()[1:-1]
    return inside if '""' in line else inside.replace('\\"', '"')
