"""The referee's own pages: the map with all its secrets, and then the key."""

from collections.abc import Callable, Sequence, Set
from functools import partial
from math import ceil
from typing import Any

from assets.theme import INK, MUTED, WHITE
from cards.drawing.columns import body_of, titled_page
from cards.drawing.paper import paper_size
from cards.drawing.pen import Box, Pen, Point
from cards.drawing.text import Style
from cards.maps import ground
from cards.maps.chart import Chart, draw_blocked, draw_unseen
from cards.maps.checks import check_pages, check_words
from cards.maps.contents import MARKERS, contents, draw_marker
from cards.maps.key.pages import key_pages
from cards.maps.tiling import Page, Tiling, bounds, page_name
from rules.core.progress import Report, unreported
from rules.dungeon.map.grid import SIDEWAYS, Grid, Square
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.furniture import LARGEST
from rules.dungeon.model.state import Piece

MAX_PAGES = 200
SMALLEST_SQUARE, _LARGEST_SQUARE = 11.0, 30.0  # points
_LEGEND = 64.0
_OVERLAP = 1.5  # squares that the pages of a large map share
_TOO_MANY = "split it into smaller adventures, or let the window be the referee"

_SIGNS: dict[str, Callable[[Pen], None]] = {
    "Stairs: the start": ground.stairs,
    "Doorway": partial(ground.door, kind="open"),
    "Door": partial(ground.door, kind="shut"),
    "Locked door": partial(ground.door, kind="locked"),
    "Secret door": partial(ground.door, kind="secret"),
    "Shallow water": ground.water,
    "Chasm": ground.chasm,
    "In the way": draw_blocked,
    "Hidden, or not there at first": draw_unseen,
    **{name: partial(draw_marker, role=role, letter="a") for role, (name, *_) in MARKERS.items()},
}


def referee_page_count(adventure: Adventure, paper: str, party: Sequence[Piece[Any]] = ()) -> int:
    size, chart = paper_size(paper), _chart(adventure)
    return len(_fit(chart.squares, size)[2].pages) + len(key_pages(chart, party, size))


def referee_pages(
    adventure: Adventure, paper: str, report: Report = unreported, party: Sequence[Piece[Any]] = ()
) -> bytes:
    """The tables are made to suit the party, if it is known."""
    check_words(adventure, "name", "intro", "victory", "quest", "notes")
    size, chart = paper_size(paper), _chart(adventure)
    way_up, scale, tiling = _fit(chart.squares, size)
    maps, keyed = tiling.pages, key_pages(chart, party, size)
    total = len(maps) + len(keyed)
    check_pages(adventure, "map and key would take", total, MAX_PAGES, _TOO_MANY)
    pen = Pen(size, f"{adventure.name}: the referee's map and key")
    whose = f"For the referee's eyes only · {adventure.name}"
    for done, page in enumerate(maps):
        report("Drawing the referee's map and key", done, total)
        title = "The referee's map" + f": {page_name(page)}" * (len(maps) > 1)
        with titled_page(pen, way_up, title, whose, done + 1) as body:
            _map(pen, _map_room(body), scale, chart, tiling, page)
            _legend(pen, body._replace(top=body.bottom - _LEGEND + 14), chart)
    for done, (title, columns) in enumerate(keyed, start=len(maps)):
        report("Drawing the referee's map and key", done, total)
        with titled_page(pen, size, title, whose, done + 1) as body:
            columns.draw(pen, body)
    return pen.pdf()


def _chart(adventure: Adventure) -> Chart:
    grid = Grid(adventure.rows)
    return Chart(adventure, grid, contents(adventure, grid))


def _map_room(body: Box) -> Box:
    return body._replace(height=body.height - _LEGEND)


def _fit(squares: Set[Square], size: Point) -> tuple[Point, float, Tiling]:
    """Which way up the pages lie, how large a square is, and the squares of each page."""
    left, top, width, height = bounds(squares)
    ways = []
    for way_up in (size, size[::-1]):
        room, spare = _map_room(body_of(way_up)), 0.6
        across, down = width, height
        if min(room.width / (width + spare), room.height / (height + spare)) < SMALLEST_SQUARE:
            spare = 2 * _OVERLAP + 2
            across = ceil(width / ceil(width / int(room.width / SMALLEST_SQUARE - spare)))
            down = ceil(height / ceil(height / int(room.height / SMALLEST_SQUARE - spare)))
        scale = min(room.width / (across + spare), room.height / (down + spare), _LARGEST_SQUARE)
        ways.append((way_up, scale, Tiling(squares, (left, top), (across, down))))
    return min(ways, key=lambda way: (len(way[2].pages), -way[1]))


def _map(pen: Pen, room: Box, scale: float, chart: Chart, tiling: Tiling, page: Page) -> None:
    box, near = Box(*tiling.corner(page), *tiling.size), {*tiling.near(page, LARGEST + 1)}
    with pen.at(*room.centre, scale), pen.at(-box.centre[0], -box.centre[1]):
        with pen.inside(box.inset(-_OVERLAP)):
            chart.draw(pen, near)
        if len(pages := tiling.pages) > 1:
            _neighbours(pen, box, page, pages)


def _neighbours(pen: Pen, box: Box, page: Page, pages: Sequence[Page]) -> None:
    pen.frame(box.inset(-_OVERLAP), 0.04, MUTED)
    for x, y in SIDEWAYS:
        if (neighbour := (page[0] + x, page[1] + y)) in pages:
            across, down = (side / 2 + _OVERLAP + 0.55 for side in (box.width, box.height))
            with pen.at(box.centre[0] + x * across, box.centre[1] + y * down, turn=90 * x):
                pen.text(f"Goes on in {page_name(neighbour)}", 0, 0, Style("Bold", 0.75), 0.5)


def _legend(pen: Pen, room: Box, chart: Chart) -> None:
    style, x, y = Style("Medium", 8, INK), room.left, room.top
    tints = {name.capitalize(): fill for name, fill in chart.tints.items()}
    floors = {name: partial(ground.flagstone, fill=fill) for name, fill in tints.items()}
    for name, draw in (_SIGNS | floors).items():
        width = 30 + style.width(name)
        if x + width > room.right:
            x, y = room.left, y + 18
        with pen.at(x + 7, y, 14):
            pen.box(Box(-0.5, -0.5, 1, 1), WHITE)
            draw(pen)
        pen.text(name, x + 18, y, style)
        x += width
    pen.text("North is at the top.", x, y, style)
