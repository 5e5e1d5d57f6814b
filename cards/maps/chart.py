"""The map as the referee sees it, one unit to the square: whole, or a room at a time."""

from collections.abc import Collection, Iterator, Sequence, Set
from functools import partial

from assets.dungeon_themes import theme_of
from assets.theme import DUSK, INK, MUTED, PAPER, WHITE, mix
from cards.drawing.pen import Box, Pen
from cards.drawing.text import Style, shortened
from cards.maps.checks import check_text
from cards.maps.contents import Contents, RoomThing, draw_marker, draw_room_number
from cards.maps.furnishings import draw_furniture
from cards.maps.ground import SECRET, Ground
from cards.maps.places import passage_letters
from cards.maps.tiling import bounds
from rules.core.errors import located
from rules.dungeon.map.grid import Grid, Square, distance
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.floors import Floors
from rules.dungeon.model.themes import area_themes

_PATCH = Box(-0.4, -0.4, 0.8, 0.8)


class Chart:
    def __init__(self, adventure: Adventure, grid: Grid, rooms: Contents) -> None:
        self.adventure, self.grid, self.rooms = adventure, grid, rooms
        self.floors, self.themes = Floors(adventure, grid), area_themes(adventure, grid)
        names = dict.fromkeys(self.themes.values())
        self.tints = {name: _tint(name) for name in names} if len(names) > 1 else {}
        self._fills = {area: self.tints.get(name, PAPER) for area, name in self.themes.items()}
        self._shown = frozenset(grid.ground | grid.doors.keys())
        self._things = [entry for things in rooms.values() for entry in things if entry.shown]
        self._labels: dict[str, list[str]] = {}
        for number, things in rooms.items():
            for entry in (each for each in things if each.letter):
                self._labels.setdefault(entry.name, []).append(f"{number}{entry.letter}")
        taken = {square for each in self._things if each.shown for square in each.shown.squares}
        self._numbers = number_squares(grid, taken)
        self._passages = {_middle(grid.areas[a]): name for a, name in passage_letters(grid).items()}
        self._titles = [*self._floor_titles()] if len(self.floors) > 1 else []

    @property
    def squares(self) -> set[Square]:
        """All that it draws on."""
        return {*self._shown, *(square for square, *_ in self._titles)}

    def labels(self, name: str) -> Sequence[str]:
        """The room and letter of each thing of this name, as in `4b`."""
        return self._labels.get(name, ())

    def draw(self, pen: Pen, near: Set[Square]) -> None:
        self._draw(pen, near, [it for it in self._things if it.shown and it.shown.at in near])
        for (x, y), number in self._numbers.items():
            if (x, y) in near:
                with pen.at(x + 0.5, y + 0.5, 1.15):
                    draw_room_number(pen, str(number))
        for (x, y), letter in self._passages.items():
            if (x, y) in near:
                style = Style("Black", 0.7 / len(letter) ** 0.5, MUTED)
                pen.text(letter, x + 0.5, y + 0.5, style, 0.5)
        for (x, y), name, width in self._titles:
            if (x, y) in near:
                style = Style("BlackItalic", min(0.7, max(0.45, 1.6 * width / len(name))), WHITE)
                name = shortened(name, style, max(width, 3))
                pen.box(Box(x - 0.2, y - 0.1, style.width(name) + 0.6, 0.9), DUSK, 0.2)
                pen.text(name, x + 0.1, y + 0.35, style)

    def room_box(self, number: int) -> Box:
        """What `draw_room` covers."""
        squares = self.grid.areas[number]
        left, top, width, height = bounds({*squares, *self.grid.doors_of(number)})
        headroom = min(top, bounds(squares)[1] - 0.7)
        return Box(left, headroom, width, top + height - headroom).inset(-0.25)

    def draw_room(self, pen: Pen, number: int) -> None:
        squares = {*self.grid.areas[number], *self.grid.doors_of(number)}
        with pen.inside(self.room_box(number)):
            self._draw(pen, squares, self.rooms.get(number, ()))

    def _floor_titles(self) -> Iterator[tuple[Square, str, int]]:
        """Each goes above the first row of its floor, and may be so many squares wide."""
        for floor in self.floors:
            with located(self.adventure.name, "floor"):
                check_text(floor.name)
            y, x = min(square[::-1] for square in floor.squares)
            yield (x, y - 1), floor.name, floor.bounds[1][0] - x

    def _draw(self, pen: Pen, squares: Set[Square], things: Collection[RoomThing]) -> None:
        """What is not there at first has only its marker, in a frame."""
        ground = Ground(self.grid, self._shown, self._fills)
        ground.draw(pen, squares)
        placed = [(entry, entry.shown) for entry in things if entry.shown]
        there = []
        for entry, each in placed:
            box = Box(*each.at, *each.size)
            if entry.thing.later or entry.piece.hidden:
                draw_unseen(pen, box)
            elif each.fixture:
                there.append(each)
                if each.fixture.blocks:
                    draw_blocked(pen, box.inset(0.05))
        draw_furniture(pen, there, lambda it, box: box.top > it.at[1] - 0.9, coarse=True)
        ground.draw_doors(pen, squares)
        sharing: dict[Square, list[RoomThing]] = {}
        for entry, shown in placed:
            if entry.letter:
                sharing.setdefault(shown.at, []).append(entry)
        for (x, y), entries in sharing.items():
            for number, entry in enumerate(entries):
                small = len(entries) > 1 or bool(entry.shown and entry.shown.fixture)
                across, down = 0.27 + 0.46 * (number % 2), 0.73 - 0.46 * (number // 2 % 2)
                with pen.at(x + across, y + down, 0.62) if small else pen.at(x + 0.5, y + 0.5):
                    draw_marker(pen, entry.piece.role, entry.letter)
                    if (fixture := entry.piece.fixture) and (ends := self.labels(fixture.leads_to)):
                        _way(pen, f"to {ends[0]}")


def draw_blocked(pen: Pen, box: Box = _PATCH) -> None:
    pen.box(box, mix(MUTED, WHITE, 0.6), 0.2)


def draw_unseen(pen: Pen, box: Box = _PATCH) -> None:
    pen.box(box, mix(SECRET, WHITE, 0.6), 0.1)
    pen.frame(box, 0.07, SECRET, 0.1)


def number_squares(grid: Grid, marked: Set[Square]) -> dict[Square, int]:
    """Each room's number goes where the adventure wrote it, unless a thing would hide it."""
    taken, numbers = {*marked, *grid.stairs}, {}
    for label, room in grid.labels.items():
        reach = range(-1, 2) if room > 9 else range(1)
        free = (
            (x, y) for x, y in grid.areas[room] if taken.isdisjoint((x + by, y) for by in reach)
        )
        numbers[min(free, key=partial(distance, label), default=label)] = room
    return numbers


def _middle(squares: Sequence[Square]) -> Square:
    return squares[len(squares) // 2]


def _tint(theme: str) -> str:
    return mix(theme_of(theme).floor, WHITE, 0.55)


def _way(pen: Pen, words: str) -> None:
    style = Style("Black", 0.66, WHITE)
    pen.box(Box(-0.45, 0.42, style.width(words) + 0.3, 0.8), INK, 0.2)
    pen.text(words, -0.3, 0.8, style)
