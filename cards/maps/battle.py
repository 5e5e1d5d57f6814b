"""A dungeon at an inch to the square, on pages to be joined. It gives no secret away."""

from collections.abc import Sequence
from math import ceil

from reportlab.lib.units import inch

from assets.theme import DUSK, GOLD, HEART, INK, MUTED, WHITE, mix
from cards.drawing.columns import Drawing, Stack, lines_of, titled_page
from cards.drawing.paper import draw_ruler, paper_size
from cards.drawing.pen import Box, Pen, Point
from cards.drawing.text import Style, shortened
from cards.maps.checks import check_pages, check_words
from cards.maps.ground import SECRET, WALL, WOOD, Ground
from cards.maps.tiling import Page, Tiling, bounds, fewest_pages, page_name, sections
from rules.core.progress import Report, unreported
from rules.dungeon.map.grid import SIDEWAYS, Grid, beside
from rules.dungeon.model.adventure import Adventure

MAX_PAGES = 120
PAGE = 7, 10  # squares, which fit both A4 and Letter
OVERLAP = WALL + 0.02  # inches, so that a wall along a page's edge is whole
_MARK = mix(HEART, INK, 0.15)
_FLOOR = mix(MUTED, WHITE, 0.65)
_TOO_MANY = "use the referee's map alone, and draw each room on squared paper or lay it in tiles"
_ADVICE = (
    "Print at 100%, on one side, and check a ruler: each square is one inch.",
    "Cut along each red dashed line. Lay that edge on the page that it names, so that the red "
    "marks meet, and tape or glue it.",
    "You need not join them all: bring out each page as the party reaches it. If any page says "
    "KEEP BACK, it is for the referee to bring out when the time comes.",
)


def tilings(adventure: Adventure) -> list[Tiling]:
    """The pages of the part that ordinary doors reach, then of each part behind a secret door."""
    parts, room = sections(Grid(adventure.rows)), PAGE[0] * PAGE[1]
    least = sum(ceil(len(part) / room) for part in parts)
    check_pages(adventure, "battle map would take at least", least, MAX_PAGES, _TOO_MANY)
    tiled = [fewest_pages(part, PAGE) for part in parts]
    pages = sum(len(tiling.pages) for tiling in tiled)
    check_pages(adventure, "battle map would take", pages, MAX_PAGES, _TOO_MANY)
    return tiled


def battle_pages(adventure: Adventure) -> int:
    """How many pages the battle map takes, with its index. Raises RingsideError if too many."""
    return 1 + sum(len(tiling.pages) for tiling in tilings(adventure))


def battle_map(adventure: Adventure, paper: str, report: Report = unreported) -> bytes:
    size, grid, tiled = paper_size(paper), Grid(adventure.rows), tilings(adventure)
    check_words(adventure, "name")
    pen = Pen(size, f"{adventure.name}: battle map")
    with titled_page(pen, size, "Battle map", adventure.name, 1) as body:
        _index(pen, body, adventure.name, grid, tiled[0])
    pages = [(tiling, page) for tiling in tiled for page in tiling.pages]
    for done, (tiling, page) in enumerate(pages):
        report("Drawing the battle map", done, len(pages))
        hidden = "" if tiling is tiled[0] else _whereabouts(grid, tiling)
        with pen.page():
            _page(pen, size, grid, tiling, page)
            _margins(pen, size, adventure.name, page, hidden)
    return pen.pdf()


def _whereabouts(grid: Grid, tiling: Tiling) -> str:
    if rooms := sorted({grid.area_of.get(s, 0) for s in tiling.squares} & {*grid.labels.values()}):
        return f"room {rooms[0]}" + " and beyond" * (len(rooms) > 1)
    doors = {each for square in tiling.squares for each in beside(square) if each in grid.doors}
    near = [area for door in doors for area in grid.areas_at(door) if area > 0]
    return f"the passage by room {min(near)}" if near else "a passage"


def _index(pen: Pen, body: Box, name: str, grid: Grid, tiling: Tiling) -> None:
    words = lines_of(name, Style("Black", 15, DUSK), body.width)
    for text in _ADVICE:
        words += [Drawing(4), *lines_of(text, Style("Regular", 10), body.width)]
    Stack(words).draw(pen, body)
    top = body.top + Stack(words).height + 18
    (across, down), (_, _, columns, rows) = tiling.size, bounds([(0, 0), *tiling.pages])
    scale = min(body.width / (across * columns), (body.bottom - top - 8) / (down * rows), 24)
    left = body.centre[0] - scale * across * columns / 2
    with pen.at(left, top, scale), pen.at(-tiling.origin[0], -tiling.origin[1]):
        for square in sorted(tiling.squares):
            fill = WOOD if square in grid.doors else GOLD if square in grid.stairs else _FLOOR
            pen.box(Box(*square, 1, 1).inset(0.04), fill)
        for page in tiling.pages:
            box = Box(*tiling.corner(page), across, down)
            pen.frame(box, 0.8 / scale, _MARK)
            _label(pen, page_name(page), box)


def _label(pen: Pen, name: str, page: Box) -> None:
    style = Style("Black", 1.2, WHITE)
    tab = page._replace(width=style.width(name) + 0.6, height=1.5)
    pen.box(tab, _MARK)
    pen.text(name, *tab.centre, style, align=0.5)


def _page(pen: Pen, size: Point, grid: Grid, tiling: Tiling, page: Page) -> None:
    (across, down), (left, top) = tiling.size, tiling.corner(page)
    box = Box(-across / 2, -down / 2, across, down)
    with pen.at(size[0] / 2, size[1] / 2, inch, turn=90 * (across > down)):
        with pen.inside(box.inset(-OVERLAP)), pen.at(box.left - left, box.top - top):
            Ground(grid, frozenset(tiling.squares)).draw(pen, tiling.near(page))
        _joins(pen, box, page, tiling.pages)


def _joins(pen: Pen, box: Box, page: Page, pages: Sequence[Page]) -> None:
    """Marks where a page joins its neighbours. It is cut at its top and left, and laid on them."""
    for side, (x, y) in enumerate(SIDEWAYS):
        if (neighbour := (page[0] + x, page[1] + y)) not in pages:
            continue
        cut = side in (0, 3)
        half, out = (box.width / 2, box.top) if y else (box.height / 2, box.left)
        with pen.at(0, 0, turn=90 * side), pen.at(0, out):
            if cut:
                pen.line((-half - OVERLAP, 0), (half + OVERLAP, 0), 0.012, _MARK, dash=0.07)
            for along in (1 - half, half - 1):
                pen.shape(
                    [(along - 0.09, 0), (along, 0.09), (along + 0.09, 0), (along, -0.09)], _MARK
                )
            words = f"{'Cut here, and lay on' if cut else 'This edge goes under'} "
            words += page_name(neighbour)
            style = Style("Bold", 0.1, _MARK)
            width = style.width(words) + 0.12
            pen.box(Box(-width / 2, -0.19, width, 0.15), WHITE, 0.04)
            pen.text(words, 0, -0.115, style, align=0.5)


def _margins(pen: Pen, size: Point, name: str, page: Page, hidden: str) -> None:
    edge, top = (size[0] - PAGE[0] * inch) / 2 - OVERLAP * inch, (size[1] - PAGE[1] * inch) / 2
    draw_ruler(pen, edge - 4, top, "One-inch squares")
    with pen.at(size[0] - edge + 9, top, turn=90):
        title = page_name(page) + f" · KEEP BACK: {hidden}" * bool(hidden)
        pen.text(title, 0, 0, Style("Black", 11, SECRET if hidden else DUSK))
        small = Style("Medium", 8, MUTED)
        pen.text(shortened(name, small, 300), PAGE[1] * inch, 0, small, align=1)
