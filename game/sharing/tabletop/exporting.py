"""The files of an adventure for a virtual tabletop."""

import json
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import count
from pathlib import Path

from assets.theme import GOLD, HEART, SEAT_COLOURS
from cad.figures.dungeon import look_of
from cad.figures.look import Look
from cad.output import staged
from cards.drawing.pdf_pictures import png
from cards.drawing.sprites import sprite_of
from cards.maps.furnishings import Furnishing, furnishings
from cards.maps.referee import referee_pages
from cards.maps.round_tokens import round_token
from cards.maps.whole_floor import floor_picture
from game.sharing.tabletop.universal_vtt import pixels_for, universal_vtt
from rules.core.errors import RingsideError
from rules.core.progress import Report, unreported
from rules.core.storage.files import slug
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import Grid, Square
from rules.dungeon.model.adventure import Adventure, Room
from rules.dungeon.model.clauses import mentions
from rules.dungeon.model.floors import Floor, Floors
from rules.dungeon.model.furniture import fixture_of
from rules.dungeon.model.kinds import Kind, of_role
from rules.games import DUNGEON_GAMES

_ORANGE, _TEAL, _VIOLET, *_ = SEAT_COLOURS
_RINGS = {"hero": _TEAL, "monster": HEART, "bystander": _VIOLET, "trap": _ORANGE}


class Export:
    """`files` makes each file's bytes when asked, since pictures are slow.

    `story` names the referee's printed key. It is None if that cannot be made: `notice` says why.
    """

    def __init__(self, adventure: Adventure) -> None:
        rules = DUNGEON_GAMES[adventure.game]
        self.adventure, self.grid = adventure, Grid(adventure.rows)
        self.kinds = adventure.kinds_with(library.all_kinds_or_shipped(rules)[0])
        self.things = furnishings(adventure, self.grid, self.kinds)
        self.files: dict[str, Callable[[], bytes]] = {}
        self._tokens: dict[tuple[str, Look], str] = {}
        self.maps: list[str] = []
        self.story: str | None = None
        self.notice = ""
        floors = Floors(adventure, self.grid)
        key = [adventure.name, self._add_story(), adventure.intro, ""]
        for floor in floors:
            stem = slug(adventure.name) + f"-{slug(floor.name)}" * (len(floors) > 1)
            key += self._floor(floor, self._unused(stem, ".dd2vtt"))
        for hero in of_role(library.shipped(rules), "hero"):
            self._token(hero)
        for each in mentions(adventure):
            if each.sort in ("kind", "item") and each.value in self.kinds:
                self._token(self.kinds[each.value])
        self.key = f"{slug(adventure.name)}-key.txt"
        self.files[self.key] = "\n".join(key).encode

    @property
    def tokens(self) -> list[str]:
        return [*self._tokens.values()]

    def write(self, folder: Path, force: bool = False, report: Report = unreported) -> None:
        """All of the files or none."""
        with staged(folder, self.files, force) as scratch:
            for done, (name, make) in enumerate(self.files.items()):
                report("Drawing maps and tokens", done, len(self.files))
                (scratch / name).write_bytes(make())

    def _add_story(self) -> str:
        """Adds the printed key, and gives a line that points to it. Maps are of use without it."""
        try:
            pdf = referee_pages(self.adventure, "a4")
        except RingsideError as error:
            self.notice = f"The key with the story is left out: {error}"
            return self.notice
        self.story = f"{slug(self.adventure.name)}-key.pdf"
        self.files[self.story] = lambda: pdf
        return f"The goal, events, conversations, ideas and endings are in {self.story}."

    def _unused(self, stem: str, suffix: str) -> str:
        stems = (stem + f"-{number}" * (number > 1) for number in count(1))
        return next(each for each in stems if each + suffix not in self.files)

    def _floor(self, floor: Floor, stem: str) -> Iterator[str]:
        """Adds its files, and gives its lines of the key."""
        adventure, grid, things = self.adventure, self.grid, self.things
        image = cache(lambda: png(floor_picture(adventure, grid, floor, things, pixels_for(floor))))
        self.maps.append(f"{stem}.dd2vtt")
        self.files[f"{stem}.png"] = image
        self.files[self.maps[-1]] = lambda: json.dumps(
            universal_vtt(adventure, grid, floor, things, image())
        ).encode()
        yield "{}: {} × {} squares, counted from 1 at the top left.".format(stem, *floor.size)
        for square in floor.squares.intersection(grid.stairs):
            yield f"The party starts at {_place(floor, square)}."
        for square in sorted(floor.squares):
            if grid.doors.get(square) in ("locked", "secret"):
                yield f"A {grid.doors[square]} door is at {_place(floor, square)}."
        for number in floor.rooms:
            room = adventure.rooms.get(number, Room())
            yield from filter(None, [f"\n{number}. {room.name}".rstrip(), room.text, room.notes])
            yield from (self._line(floor, each) for each in things if each.room == number)
        yield ""

    def _line(self, floor: Floor, placed: Furnishing) -> str:
        thing, kind = placed.thing, self.kinds[placed.thing.kind]
        fixture = fixture_of(kind, thing.traits)
        for name in (fixture.becomes, *fixture.inside) if fixture else ():
            if name in self.kinds:
                self._token(self.kinds[name])
        if thing.disguise and not placed.painted:
            self._token(placed.kind)
        drawn = placed.painted and not thing.disguise
        remarks = [
            "on the map" if drawn else self._token(kind, thing.look, thing.name),
            *["hidden"] * thing.hidden,
            *["arrives later"] * thing.later,
            *[f"looks like {thing.disguise}"] * bool(thing.disguise),
            *[f"for {thing.party} or more heroes"] * (thing.party > 1),
        ]
        return f"  {thing.name or thing.kind} at {_place(floor, placed.at)}: {'; '.join(remarks)}"

    def _token(self, kind: Kind, words: dict[str, str] | None = None, name: str = "") -> str:
        name, look = name or kind.name, look_of(kind.name, kind.look | (words or {}))
        if (name, look) not in self._tokens:
            file = self._unused(f"tokens/{slug(name)}", ".png") + ".png"
            self._tokens[name, look] = file
            self.files[file] = partial(_token_png, name, kind, look)
        return self._tokens[name, look]


def _token_png(name: str, kind: Kind, look: Look) -> bytes:
    if kind.role == "scenery" and not kind.picture:
        return png(sprite_of(look))
    return png(round_token(name, look, kind.picture, _RINGS.get(kind.role, GOLD)))


def _place(floor: Floor, square: Square) -> str:
    (left, top), _ = floor.bounds
    return f"column {square[0] - left + 1}, row {square[1] - top + 1}"
