"""A dungeon at an inch to the square: a room to a page, then passages and secret doors to cut out.

No page shows another room, a secret door, a lock, or any thing but furniture that stays put.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from reportlab.lib.units import inch

from assets.dungeon_themes import Theme, theme_of
from assets.theme import DUSK, HEART, INK, MUTED, PAPER, WHITE, mix
from cards.drawing.paper import draw_ruler, paper_size
from cards.drawing.pen import Box, Pen, Point
from cards.drawing.text import Style, shortened
from cards.maps.checks import check_pages, check_text, check_words
from cards.maps.furnishings import Furnishing, draw_furniture, furnishings
from cards.maps.ground import SECRET, WALL, door
from cards.maps.places import Place, beyond, places, plain_doors
from cards.maps.scenery import Scenery, gates_of
from cards.maps.tiling import bounds
from cards.paper_pieces.cutting import Cutout
from rules.core.errors import located
from rules.core.progress import Report, unreported
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import SIDEWAYS, Grid, Square, beside
from rules.dungeon.model.adventure import Adventure, Room
from rules.dungeon.model.themes import area_themes
from rules.games import DUNGEON_GAMES

MAX_PAGES = 300
OVERLAP = WALL + 0.02  # inches beyond the floor, so that its wall is whole
_ACROSS = 7  # squares, which leaves the side margins for a ruler and a title
_UNPRINTED = 0.21  # inches at each end of a page
_BANNER, _APART = 0.8, 0.1
_MARK = mix(HEART, INK, 0.15)
_TOO_MANY = "use the referee's map alone, and draw each room on squared paper or lay it in tiles"
_CUT = "Cut these out. Lay a passage's door on the room's door, or skip it and lay the next room."

Placed = list[tuple[Cutout, Point]]  # in inches


class BattleMap:
    """Its pages, laid out but not yet drawn. Raises RingsideError if there are too many."""

    def __init__(self, adventure: Adventure, paper: str) -> None:
        self.adventure, self.size = adventure, paper_size(paper)
        self.grid = grid = Grid(adventure.rows)
        self.themes = {area: theme_of(name) for area, name in area_themes(adventure, grid).items()}
        self.gates = gates_of(grid, self.themes)
        # What a printer can reach, and so how many squares a page holds.
        self.room = _ACROSS + 2 * OVERLAP, self.size[1] / inch - 2 * _UNPRINTED
        page = _ACROSS, int(self.room[1])
        least = ceil(len(self.grid.ground) / (page[0] * page[1]))
        check_pages(adventure, "battle map would take at least", least, MAX_PAGES, _TOO_MANY)
        kinds = adventure.kinds_with(library.all_kinds(DUNGEON_GAMES[adventure.game])[0])
        self.furniture: dict[int, list[Furnishing]] = {}
        for each in furnishings(adventure, grid, kinds):
            if each.painted:
                self.furniture.setdefault(grid.area_of.get(each.at, each.room), []).append(each)
        every = list(places(self.grid, page))
        self.place_at = {square: place for place in every for square in place.floor}
        self.floors = {area: frozenset(squares) for area, squares in self.grid.areas.items()}
        self.doors = {area: plain_doors(self.grid, area) for area in self.grid.areas}
        self.rooms = [place for place in every if place.area > 0]
        passages = [self._passage(place) for place in every if place.area < 0]
        self.loose = _packed([*passages, *self._secret_doors()], self.room)
        check_pages(adventure, "battle map would take", self.pages, MAX_PAGES, _TOO_MANY)

    @property
    def pages(self) -> int:
        return len(self.rooms) + len(self.loose)

    def first_pages(self) -> range:
        """The pages of the room with the stairs, counting from 1; or else the passages'."""
        area = self.grid.area_of[self.grid.stairs[0]]
        own = [n for n, place in enumerate(self.rooms, start=1) if place.area == area]
        return range(own[0], own[-1] + 1) if own else range(len(self.rooms) + 1, self.pages + 1)

    def pdf(self, report: Report = unreported) -> bytes:
        check_words(self.adventure, "name")
        pen = Pen(self.size, f"{self.adventure.name}: battle map")
        for done, place in enumerate(self.rooms):
            report("Drawing the battle map", done, self.pages)
            with pen.page():
                self._room_page(pen, place)
        for done, placed in enumerate(self.loose, start=len(self.rooms)):
            report("Drawing the battle map", done, self.pages)
            with pen.page():
                self._loose_page(pen, placed)
        return pen.pdf()

    def _view(self, place: Place, room: Point) -> tuple[Box, bool, float]:
        """The squares to draw, whether to turn them, and the inches of its doors that are lost."""
        left, top, width, height = bounds(place.floor)
        doors = [d for d in self.doors[place.area] if not place.floor.isdisjoint(beside(d))]
        outside = [
            any(y < top for _, y in doors),
            any(x >= left + width for x, _ in doors),
            any(y >= top + height for _, y in doors),
            any(x < left for x, _ in doors),
        ]
        north, east, south, west = (1 if has_door else OVERLAP for has_door in outside)
        standing = (each for each in self.furniture.get(place.area, ()) if not each.look.flat)
        if top == bounds(self.floors[place.area])[1] and any(
            it.at[1] <= top + 1 for it in standing
        ):
            north = 1  # for what stands taller than the wall
        views = []
        for turned, (across, down) in enumerate((room, room[::-1])):
            if width <= across and height <= down:
                before, after = _margins(west, east, across - width)
                above, below = _margins(north, south, down - height)
                view = Box(
                    left - before, top - above, width + before + after, height + above + below
                )
                lost = north + east + south + west - before - after - above - below
                views.append((view, bool(turned), round(lost, 3)))
        return min(views, key=lambda each: each[2])

    def _room_page(self, pen: Pen, place: Place) -> None:
        name = self.adventure.room_name(place.area)
        with located(self.adventure.name, f"room {place.area}"):
            check_text(name)
        view, turned, _ = self._view(place, self.room)
        across, down = self.room[::-1] if turned else self.room
        first = next(each for each in self.rooms if each.area == place.area) is place
        banner = _BANNER * (first and down - view.height >= _BANNER)
        with pen.at(self.size[0] / 2, self.size[1] / 2, inch, turn=90 * turned):
            top = (banner - view.height) / 2
            with pen.at(-view.width / 2, top):
                self._draw(place, view, pen)
            if banner:
                self._banner(pen, name, self.themes[place.area], top - banner / 2, across)
        self._side_margins(pen, f"{place.name} · {name}")
        with pen.at(
            (self.size[0] + self.room[0] * inch) / 2 + 8, self.size[1] / 2, turn=90 * turned
        ):
            _compass(pen)

    def _banner(self, pen: Pen, name: str, theme: Theme, y: float, room: float) -> None:
        style = Style("BlackItalic", 0.3, theme.cap)
        name = shortened(name, style, room - 1.6)
        half = style.width(name) / 2 + 0.4
        ribbon = [(-half - 0.2, y - 0.26), (half + 0.2, y - 0.26), (half, y)]
        ribbon += [(half + 0.2, y + 0.26), (-half - 0.2, y + 0.26), (-half, y)]
        pen.shape(ribbon, mix(theme.floor, WHITE, 0.6), 0.025, theme.cap)
        pen.text(name, 0, y, style, align=0.5)

    def _draw(self, place: Place, view: Box, pen: Pen) -> None:
        """Draws a place with the top left corner of its view at the origin."""
        left, top, width, height = bounds(place.floor)
        near = [
            (x, y)
            for x in range(left - 1, left + width + 1)
            for y in range(top - 1, top + height + 1)
        ]
        doors = self.doors[place.area]
        with pen.at(-view.left, -view.top):
            with pen.inside(view):
                shown = self.floors[place.area].union(doors)
                dark = self.adventure.rooms.get(place.area, Room()).dark
                furniture, theme = self.furniture.get(place.area, []), self.themes[place.area]
                furnished = {square for each in furniture for square in each.squares}
                Scenery(self.grid, theme, shown, dark, self.gates, furnished).draw(pen, near)
                draw_furniture(pen, furniture, self.fits)
            for each in doors:
                self._doormat(pen, place, each)
            self._joins(pen, place)

    def fits(self, thing: Furnishing, picture: Box) -> bool:
        """Whether it is whole on its room's pages, and hides no door, doormat or stairs."""
        if not (place := self.place_at.get(thing.at)):
            return True
        view, room = self._view(place, self.room)[0], Box(*bounds(self.floors[place.area]))
        # Where a part stops short of the room's edge, another has the rest of the picture.
        if any(
            page < edge + 1e-6 and reach < page
            for page, edge, reach in (
                (view.left, room.left, picture.left),
                (view.top, room.top, picture.top),
                (-view.right, -room.right, -picture.right),
            )
        ):
            return False
        doors = self.doors[place.area]
        mats = (each for door in doors for each in beside(door) if each in self.floors[place.area])
        clear = (
            Box(*s, 1, 1).inset(0.2) for s in {*doors, *mats, *self.grid.stairs} - {*thing.squares}
        )
        return not any(_overlap(picture, each) for each in clear)

    def _doormat(self, pen: Pen, place: Place, way_out: Square) -> None:
        """Says what to lay next, on the floor just inside a door."""
        inside = [(side, s) for side, s in enumerate(beside(way_out)) if s in place.floor]
        ahead = beyond(self.grid, self.place_at, way_out, place.area)
        if not inside or not ahead:
            return
        lines = [" or ".join(each.name for each in ahead)]
        far = [each for each in self.doors[ahead[0].area] if each != way_out]
        if len(ahead) == len(far) == 1 and ahead[0].area < 0:
            ends = beyond(self.grid, self.place_at, far[0], ahead[0].area)
            lines += [f"to {each.name}" for each in ends[:1]]
        side, (x, y) = inside[0]
        with pen.at(x + 0.5, y + 0.5, turn=90 * side):  # the door is below
            height = 0.1 + 0.125 * len(lines)
            mat = Box(-0.4, 0.42 - height, 0.8, height)
            pen.box(mat, PAPER, 0.05, edge=0.014)
            pen.shape([(-0.08, mat.bottom), (0.08, mat.bottom), (0, mat.bottom + 0.07)], INK)
            with pen.at(*mat.centre, turn=180 * (side == 2)):
                for number, line in enumerate(lines):
                    style = Style("Medium" if number else "Black", 0.125)
                    style = Style(style.weight, style.size * min(1, 0.72 / style.width(line)))
                    pen.text(line, 0, 0.135 * (number - (len(lines) - 1) / 2), style, align=0.5)

    def _joins(self, pen: Pen, place: Place) -> None:
        """Marks where a part meets another. It is cut at its top and left, and laid on them."""
        for side, (across, down) in enumerate(SIDEWAYS):
            edges: dict[str, list[Square]] = {}
            for x, y in sorted(place.floor):
                other = self.place_at.get((x + across, y + down), place)
                if other is not place:
                    edges.setdefault(other.name, []).append((x, y))
            for name, squares in edges.items():
                _join(pen, squares, side, name)

    def _passage(self, place: Place) -> Cutout:
        view, turned, _ = self._view(place, self.room)
        turned |= view.width < view.height <= self.room[0]  # lying down, more fit a page
        x, y = min(place.floor)

        def draw(pen: Pen, box: Box) -> None:
            with pen.at(box.width * turned, 0, turn=90 * turned):
                self._draw(place, view, pen)
                upright = (x, y + 1) in place.floor or (x, y - 1) in self.doors[place.area]
                with pen.at(x + 0.5 - view.left, y + 0.5 - view.top, turn=-90 * upright):
                    _tag(pen, place.name, 0, -0.5 - WALL / 2, DUSK)

        return Cutout((view.height, view.width) if turned else (view.width, view.height), draw)

    def _secret_doors(self) -> Iterator[Cutout]:
        for square in sorted(s for s, kind in self.grid.doors.items() if kind == "secret"):
            names = [place.name for place in beyond(self.grid, self.place_at, square, 0)]
            yield Cutout((1.44, 1), partial(_secret_door, " and ".join(names)))

    def _loose_page(self, pen: Pen, placed: Placed) -> None:
        left, top = (self.size[way] - inch * self.room[way] for way in (0, 1))
        with pen.at(left / 2, top / 2, inch):
            for cutout, (x, y) in placed:
                with pen.at(x, y):
                    cutout.draw(pen, box := Box(0, 0, *cutout.size))
                    pen.frame(box, 0.006, MUTED)
        self._side_margins(pen, "For the referee", _CUT)

    def _side_margins(self, pen: Pen, title: str, note: str = "") -> None:
        edge, top = (self.size[0] - self.room[0] * inch) / 2, (self.size[1] - 10 * inch) / 2
        draw_ruler(pen, edge - 4, top, "One-inch squares")
        with pen.at(self.size[0] - edge + 9, top, turn=90):
            heading, small = Style("Black", 11, DUSK), Style("Medium", 8, MUTED)
            pen.text(shortened(title, heading, 340), 0, 0, heading)
            pen.text(shortened(note or self.adventure.name, small, 370), 10 * inch, 0, small, 1)


def battle_pages(adventure: Adventure, paper: str) -> int:
    """Raises RingsideError if there are too many."""
    return BattleMap(adventure, paper).pages


def battle_map(adventure: Adventure, paper: str, report: Report = unreported) -> bytes:
    return BattleMap(adventure, paper).pdf(report)


def _overlap(one: Box, other: Box) -> bool:
    across = one.left < other.right and other.left < one.right
    return across and one.top < other.bottom and other.top < one.bottom


def _margins(one: float, other: float, spare: float) -> tuple[float, float]:
    """Shares out the spare room between two sides. Walls come before the squares of doors."""
    if one + other <= spare:
        return one, other
    less = min(one, other, spare / 2)
    return (less, spare - less) if one <= other else (spare - less, less)


def _packed(cutouts: Sequence[Cutout], room: Point) -> list[Placed]:
    """In rows, the tallest first, each in the first row that has room for it."""
    pages: list[Placed] = []
    rows: list[tuple[Placed, float, list[float]]] = []  # a page, a top, and the widths so far
    bottom = room[1]
    for cutout in sorted(cutouts, key=lambda each: -each.size[1]):
        width, height = cutout.size
        row = next((row for row in rows if sum(row[2]) + width <= room[0]), None)
        if row is None:
            if bottom + height > room[1]:
                pages.append([])
                bottom = 0
            rows.append(row := (pages[-1], bottom, []))
            bottom += height + _APART
        row[0].append((cutout, (sum(row[2]), row[1])))
        row[2].append(width + _APART)
    return pages


def _compass(pen: Pen) -> None:
    """A page may lie either way up, so this matches it to the referee's map."""
    pen.shape([(0, -7.5), (4, 0), (0, -1.5), (-4, 0)], DUSK)
    pen.text("N", 0, 4, Style("Black", 8, DUSK), align=0.5)


def _tag(pen: Pen, words: str, x: float, y: float, ink: str) -> None:
    style = Style("Black", 0.11, ink)
    width = style.width(words) + 0.12
    pen.box(Box(x - width / 2, y - 0.075, width, 0.15), WHITE, 0.04)
    pen.text(words, x, y, style, align=0.5)


def _join(pen: Pen, squares: Sequence[Square], side: int, other: str) -> None:
    left, top, width, height = bounds(squares)
    half, cut = max(width, height) / 2, side in (0, 3)
    with pen.at(left + width / 2, top + height / 2, turn=90 * side), pen.at(0, -0.5):
        if cut:
            pen.line((-half - OVERLAP, 0), (half + OVERLAP, 0), 0.02, _MARK, dash=0.07)
        for x in (-half, half):
            pen.shape([(x - 0.09, 0), (x, 0.09), (x + 0.09, 0), (x, -0.09)], _MARK)
        words = f"Cut here, and lay on {other}" if cut else f"This edge goes under {other}"
        if half < 1.5:
            words = f"{'On' if cut else 'Under'} {other.split()[-1]}"
        _tag(pen, words, 0, -0.09, _MARK)


def _secret_door(between: str, pen: Pen, box: Box) -> None:
    """To lay on the wall when it has been found."""
    pen.box(box, mix(SECRET, WHITE, 0.85))
    with pen.at(*box.centre):
        door(pen, "shut")
        pen.text("Secret door", 0, -0.32, Style("Black", 0.17, SECRET), align=0.5)
        style = Style("Bold", 0.125)
        size = style.size * min(1, 1.35 / max(style.width(between), 1))
        pen.text(between, 0, 0.32, Style("Bold", size), align=0.5)
