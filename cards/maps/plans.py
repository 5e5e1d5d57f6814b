"""How to lay a dungeon from printed tiles: room by room, or all at once."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from assets.theme import CANVAS, DEFENSE, DUSK, GREEN, INK, MUTED, SEAT_COLOURS, WHITE, mix
from cad.dungeon import planner
from cad.dungeon.terrain import LONGEST, Terrain
from cad.dungeon.tiles import DOORS, GROUNDS, KINDS, LOOSE, WALLS, Laid, Layout, heading
from cards.drawing.columns import (
    Block,
    Drawing,
    Stack,
    body_of,
    column_width,
    into_pages,
    lines_of,
    titled_page,
)
from cards.drawing.paper import paper_size
from cards.drawing.pen import Box, Pen, Point
from cards.drawing.text import Style
from cards.maps import ground
from cards.maps.checks import check_pages, check_text, check_words
from cards.maps.tiling import Page, Tiling, bounds, page_name
from rules.core.errors import located
from rules.core.phrases import listed
from rules.core.progress import Report, unreported
from rules.dungeon.map.grid import Grid, Square
from rules.dungeon.model.adventure import Adventure
from rules.dungeon.model.floors import Floors
from rules.dungeon.model.kinds import OUTDOORS

MAX_PAGES = 200
_SQUARE, _SMALLEST_SQUARE = 19.0, 12.0  # points
_RIM = 0.4  # squares, for the walls
_TEXT = Style("Regular", 8.5)
_WALLS = {"corner": mix(SEAT_COLOURS[0], INK, 0.12), "buttress": mix(GREEN, INK, 0.25)}
_WALLS |= dict.fromkeys(("doorway", "passage"), mix(MUTED, WHITE, 0.3))
_FILLS = {"water": mix(DEFENSE, WHITE, 0.8), "chasm": mix(MUTED, WHITE, 0.55)}
_TOO_MANY = "split it into smaller adventures"
_ADVICE = (
    "Lay the floor first, then the doorways, corners and walls, then doors and pillars. Each tile "
    "is marked with its size in squares, and the list says how many you need. Walls are dark, "
    "corners are orange, and a dot is a pillar. {}A secret door, marked S, is a plain wall until "
    "it is found. North is at the top; of a plan in parts, B1 lies east of A1, and A2 south of it."
)
_OUT_OF_DOORS = " Out of doors, walls stand for hedges and trees, and can be left off."
_STONE = (
    "Stand in the room and face a corner: its name gives the left arm, then the right. Buttresses "
    "and zigzags are green. "
)


def plan_pages(adventure: Adventure, paper: str, whole_map: bool, terrain: Terrain) -> list[Block]:
    size, grid = paper_size(paper), Grid(adventure.rows)
    check_words(adventure, "name")
    width, body = column_width(size), body_of(size)
    small: list[Sequence[Block]] = []
    large: list[Stack] = []
    for title, layout in _layouts(adventure, grid, whole_map, terrain):
        _, _, across, down = bounds(_covered(layout))
        if (across + 2 * _RIM) * _SMALLEST_SQUARE <= width and down * _SMALLEST_SQUARE <= 480:
            small.append(_plans(title, layout, (width, 520)))
        else:
            large += _plans(title, layout, (body.width, body.height - 130))
    outdoors = any(adventure.theme_of(area) in OUTDOORS for area in grid.areas)
    advice = lines_of(
        _advice(terrain) + _OUT_OF_DOORS * outdoors,
        Style("Regular", 9.5),
        width if small else body.width,
    )
    pages: list[Block] = [*into_pages([advice, *small], size, 14)] if small else []
    if not small:
        large[0] = Stack([*advice, Drawing(8), large[0]])
    pages += large
    check_pages(adventure, "plans would take", len(pages), MAX_PAGES, _TOO_MANY)
    return [*pages]


def room_plans(
    adventure: Adventure,
    paper: str,
    whole_map: bool = False,
    report: Report = unreported,
    terrain: Terrain | None = None,
) -> bytes:
    size, pages = paper_size(paper), plan_pages(adventure, paper, whole_map, terrain or Terrain())
    pen = Pen(size, f"{adventure.name}: laying the tiles")
    whose = f"For the referee's eyes only · {adventure.name}"
    for done, page in enumerate(pages):
        report("Drawing the plans", done, len(pages))
        with titled_page(pen, size, "Laying the tiles", whose, done + 1) as body:
            page.draw(pen, body)
    return pen.pdf()


def _advice(terrain: Terrain) -> str:
    if terrain.light:
        return "These plans are for the light tiles. " + _ADVICE.format("")
    bed = f"{terrain.printer.width:g} × {terrain.printer.depth:g} mm"
    return f"These plans are for the tiles as printed on a bed of {bed}. " + _ADVICE.format(_STONE)


def _layouts(
    adventure: Adventure, grid: Grid, whole_map: bool, terrain: Terrain
) -> Iterator[tuple[str, Layout]]:
    floors = Floors(adventure, grid)
    if whole_map:
        whole = planner.whole_map(grid, terrain)
        for floor in floors:
            with located(adventure.name, "floor"):
                check_text(floor.name)
            own = (tuple(it for it in some if floors.at(it.square) is floor) for some in whole)
            yield floor.name if len(floors) > 1 else "The whole map", Layout(*own)
        return
    for area, layout in planner.reusable_set(grid, terrain).layouts.items():
        if area > 0:
            with located(adventure.name, f"room {area}"):
                check_text(name := adventure.room_name(area))
            outdoors = " (out of doors)" * (adventure.theme_of(area) in OUTDOORS)
            yield f"{area}. {name}{outdoors}", layout
        else:
            ends = {end for door in grid.doors_of(area) for end in grid.areas_at(door) if end > 0}
            rooms = listed([*map(str, sorted(ends))][:6])
            place = f" {'between' if len(ends) > 1 else 'by'} {rooms}" if ends else ""
            yield f"Corridor{place}", layout


def _covered(layout: Layout) -> set[Square]:
    return {square for laid in layout.laid + layout.secret for square in laid.squares}


def _plans(title: str, layout: Layout, room: Point) -> list[Stack]:
    """The plan of a layout, in several parts if it is too large for `room`."""
    left, top, width, height = bounds(covered := _covered(layout))
    across, down = (
        ceil(squares / ceil(squares / int(points / _SMALLEST_SQUARE - 2 * _RIM)))
        for squares, points in zip((width, height), room, strict=True)
    )
    tiling = Tiling(covered, (left, top), (across, down))
    scale = min(_SQUARE, room[0] / (across + 2 * _RIM), room[1] / (down + 2 * _RIM))
    counts = sorted(layout.counts.items(), key=lambda each: (KINDS.index(each[0].kind), each[0]))
    needs = "; ".join(f"{tile.name} ({count})" for tile, count in counts) + "."
    pages, plans = tiling.pages, []
    for page in pages:
        part = f": part {page_name(page)}" * (len(pages) > 1)
        heading = lines_of(title + part, Style("BlackItalic", 12, DUSK), room[0])
        tiles = lines_of(needs if page == pages[0] else "", _TEXT, room[0])
        plan = Drawing(scale * (down + 2 * _RIM), partial(_draw, layout, tiling, page, scale))
        plans.append(Stack([*heading, *tiles, Drawing(4), plan]))
    return plans


def _draw(layout: Layout, tiling: Tiling, page: Page, scale: float, pen: Pen, room: Box) -> None:
    shown, near = (
        Box(*tiling.corner(page), *tiling.size).inset(-_RIM),
        {*tiling.near(page, LONGEST)},
    )
    with pen.at(room.left, room.top, scale), pen.at(-shown.left, -shown.top), pen.inside(shown):
        visible = [laid for laid in layout.laid if laid.square in near]
        visible.sort(key=lambda laid: laid.tile.kind in WALLS)  # a doorway must not hide a number
        for layer in (_ground, _walls, _loose):
            for laid in visible:
                layer(pen, laid)
        taken = {laid.square for laid in visible if laid.tile.kind in LOOSE}
        for laid in visible:
            _label(pen, laid, taken)
        for laid in layout.secret:
            for x, y in laid.squares:
                with pen.at(x + 0.5, y + 0.5):
                    ground.door(pen, "secret", upright=laid.turn % 2 == 0)


def _ground(pen: Pen, laid: Laid) -> None:
    box, (kind, width, depth) = Box(*laid.square, *laid.size), laid.tile
    if kind in (*GROUNDS, "doorway", "passage"):
        fill = _FILLS.get(kind, mix(CANVAS, WHITE, 0.2 + 0.6 / (width * depth) ** 0.5))
        pen.box(box.inset(0.04), fill, 0.1, edge=0.04)
        faint, (across, down) = mix(fill, INK, 0.15), laid.size
        for x in range(1, across):
            pen.box(Box(box.left + x - 0.015, box.top + 0.1, 0.03, down - 0.2), faint)
        for y in range(1, down):
            pen.box(Box(box.left + 0.1, box.top + y - 0.015, across - 0.2, 0.03), faint)


def _label(pen: Pen, laid: Laid, taken: set[Square]) -> None:
    """A tile's size, on the first of its squares that has nothing standing on it."""
    kind, width, depth = laid.tile
    if kind in (*GROUNDS, "passage"):
        x, y = next((each for each in laid.squares if each not in taken), laid.square)
        label = f"{width}×{depth}" if kind in GROUNDS else str(width)
        pen.text(label, x + 0.52, y + 0.4, Style("Bold", 0.45, INK), align=0.5)


def _walls(pen: Pen, laid: Laid) -> None:
    kind, lines = laid.tile.kind, laid.edges
    for number, line in enumerate(lines):
        # A line runs clockwise round the floor, so its wall is on its left.
        (x0, y0), (x1, y1) = line
        length, turn = abs(x1 - x0) + abs(y1 - y0), heading(line)
        joined = kind in WALLS and number < len(lines) - 1
        start = -0.06 if kind == "corner" and number else 0.05
        end = length + (
            0.34 if joined and (heading(lines[number + 1]) - turn) % 360 == 90 else -0.05
        )
        with pen.at(x0, y0, turn=turn):
            pen.box(Box(start, -0.34, end - start, 0.32), _WALLS.get(kind, DUSK), 0.06)
            if kind in ("wall", "corner"):
                with pen.at(length / 2, -0.18, turn=-turn):
                    pen.text(str(length), 0, 0, Style("Black", 0.36, WHITE), align=0.5)


def _loose(pen: Pen, laid: Laid) -> None:
    kind = laid.tile.kind
    for x, y in laid.squares if kind not in GROUNDS else ():
        with pen.at(x + 0.5, y + 0.5):
            if kind in DOORS:
                ground.door(pen, "shut", upright=laid.turn % 2 == 0)
            elif kind == "pillar":
                pen.oval(0, 0, 0.22, 0.22, DUSK)
            elif kind in ("stairs", "spiral stairs"):
                with pen.at(0, 0, 0.85):
                    ground.stairs(pen)
