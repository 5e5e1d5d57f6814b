"""The key: each room's words to read aloud, its doors and all that is in it; then the tables."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from assets.theme import DUSK, GOLD, INK, MUTED, PAPER, WHITE
from cad.figures.dungeon import look_of
from cad.figures.look import Look
from cards.drawing.columns import Block, Drawing, Stack, lines_of
from cards.drawing.pen import Box, Pen
from cards.drawing.portrait import draw_figure, draw_look, figure_of
from cards.drawing.text import Style
from cards.faces.dungeon.body import paragraphs, table_rows
from cards.maps.checks import check_text, printable
from cards.maps.contents import RoomThing, draw_marker
from cards.maps.ground import SECRET
from rules.core.errors import located
from rules.dungeon.delve.fights import GOAL_RULES
from rules.dungeon.kind_files import library
from rules.dungeon.map.grid import Grid, Square, beside
from rules.dungeon.model.adventure import Adventure, Room
from rules.dungeon.model.descriptions import CardContent
from rules.dungeon.model.state import Piece
from rules.dungeon.play.setup import piece_of
from rules.dungeon.play.world_view import CREATURES
from rules.games import DUNGEON_GAMES

_SIZE, _PICTURE = 8.5, 40.0
_NAME = Style("Black", 9.5)
_INDENT = _PICTURE + 5
_SIDES = ("north", "east", "south", "west")
_DOORS = {"open": "doorway", "shut": "door", "locked": "locked door", "secret": "SECRET door"}


def passages(
    adventure: Adventure,
    grid: Grid,
    contents: dict[int, list[RoomThing]],
    party: Sequence[Piece[Any]],
    width: float,
) -> Iterator[list[Block]]:
    goal = lines_of(f"The goal — {adventure.quest}", Style("Bold", 9.5), width)
    if adventure.goal:
        goal += lines_of(GOAL_RULES[adventure.goal.verb], Style("Regular", _SIZE), width)
    yield [_heading("", adventure.name, width), *_aloud(adventure.intro, width), *goal]
    for number in sorted(area for area in grid.areas if area > 0):
        room = adventure.rooms.get(number, Room())
        with located(adventure.name, f"room {number}"):
            check_text(room.name, room.text, room.lock)
            blocks = [_heading(str(number), adventure.room_name(number), width)]
            blocks += _aloud(room.text, width)
            doors = [_door(adventure, grid, number, door) for door in grid.doors_of(number)]
            ways = "Dark. " * room.dark + " ".join(doors)
            blocks += lines_of(ways, Style("Medium", _SIZE, MUTED), width)
            entries = [_entry(alike, width) for alike in _grouped(contents.get(number, []))]
        yield [Stack(blocks + entries[:1]), *entries[1:]]
    if adventure.victory:
        yield [_heading("", "When the party wins", width), *_aloud(adventure.victory, width)]
    rules = DUNGEON_GAMES[adventure.game]
    stock, _ = printable(library.all_kinds(rules)[0])
    for table in rules.chance_tables(adventure, stock, party):
        yield topic_blocks(table.topic, width)
        if table.rare:
            yield [_brief(rules.card(piece_of(rules, kind)), width) for kind, _ in table.kinds]


def topic_blocks(topic: CardContent, width: float) -> list[Block]:
    words = [_heading("", topic.title, width), *paragraphs(topic.text, _SIZE, width), Drawing(2)]
    rows = table_rows(topic.table, _SIZE, width)
    return [Stack([Stack([*words, *rows[:2]]), *rows[2:]])]


def _brief(card: CardContent, width: float) -> Block:
    words = " ".join([f"{_stats(card)}.", *card.text])
    name = lines_of(card.title, Style("Black", _SIZE), width)
    return Stack([*name, *lines_of(words, Style("Regular", _SIZE), width), Drawing(3)])


def _stats(card: CardContent) -> str:
    return " · ".join(f"{label} {value}" for label, value in card.stats)


def draw_room_number(pen: Pen, number: str) -> None:
    """Draws a room's numbered badge, about one unit tall."""
    style = Style("Black", 0.7, WHITE)
    width = max(0.95, style.width(number) + 0.25)
    pen.box(Box(-width / 2, -0.475, width, 0.95), DUSK, 0.22)
    pen.text(number, 0, 0, style, align=0.5)


def _heading(number: str, name: str, width: float) -> Block:
    indent = (14 + 7 * max(1.3, len(number))) * bool(number)

    def badge(pen: Pen, room: Box) -> None:
        with pen.at(room.left + indent / 2 - 2.5, room.top + 8, 17):
            draw_room_number(pen, number)

    lines = lines_of(name, Style("BlackItalic", 13, DUSK), width, indent)
    return Stack([Drawing(0, badge if number else None), *lines, Drawing(4)])


def _aloud(text: str, width: float) -> list[Block]:
    def band(line: Block, pen: Pen, room: Box) -> None:
        pen.box(room._replace(height=room.height + 0.3), PAPER)
        pen.box(room._replace(width=2.5, height=room.height + 0.3), GOLD)
        line.draw(pen, room)

    style = Style("Italic", 9.5)
    lines = [line for each in text.splitlines() for line in lines_of(each, style, width - 5, 8)]
    if not lines:
        return []
    lines[0] = Stack([Drawing(3), lines[0]])
    lines[-1] = Stack([lines[-1], Drawing(3)])
    return [*(Drawing(line.height, partial(band, line)) for line in lines), Drawing(3)]


def _door(adventure: Adventure, grid: Grid, room: int, door: Square) -> str:
    side = next(n for n, each in enumerate(beside(door)) if grid.area_of.get(each) == room)
    beyond = [area for area in grid.areas_at(door) if area != room]
    ends = {area for area in beyond if area > 0} | {
        area
        for corridor in beyond
        if corridor < 0
        for far in grid.doors_of(corridor)
        for area in grid.areas_at(far)
        if area > 0 and area != room
    }
    words = _DOORS[grid.doors[door]]
    locks = [adventure.rooms.get(area, Room()).lock for area in grid.areas_at(door)]
    if grid.doors[door] == "locked" and any(locks):
        words += f" ({' or '.join(filter(None, locks))})"
    leads = f" to {', '.join(map(str, sorted(ends)))}" if 0 < len(ends) <= 4 else ""
    return f"{_SIDES[(side + 2) % 4].capitalize()}: {words}{leads}."


def _grouped(entries: Sequence[RoomThing]) -> list[list[RoomThing]]:
    """Groups the things that differ only in place and party size, to be described once."""
    groups: dict[str, list[RoomThing]] = {}
    for entry in entries:
        groups.setdefault(
            repr((entry.card, entry.piece.kind, entry.asides, entry.piece.hidden)), []
        ).append(entry)
    return list(groups.values())


def _entry(alike: Sequence[RoomThing], width: float) -> Block:
    first, room = alike[0], width - _INDENT
    card, piece = first.card, first.piece
    stats = _stats(card)
    ways = "; ".join(" ".join(row) for row in card.table[1:])
    text = [*card.text, f"{card.table[0][0]}: {ways}."] if ways else [*card.text]
    check_text(card.title, piece.kind, stats, *text, *first.asides)
    # Its card and its standee go by its kind.
    title = card.title + f" ({piece.kind})" * (card.title != piece.kind and piece.role != "key")
    title += f" ×{len(alike)}" * (len(alike) > 1)
    if len(alike) == first.party == 1:
        marker = Drawing(0, partial(_marker, first))
        blocks = [marker, *lines_of(title, _NAME, room, 15), Drawing(1.5)]
    else:
        blocks = [*lines_of(title, _NAME, room), *_markers(alike, room)]
    blocks += lines_of("Hidden" * piece.hidden, Style("Black", _SIZE, SECRET), room)
    blocks += lines_of(stats, Style("Bold", _SIZE), room)
    blocks += lines_of(" ".join(text), Style("Regular", _SIZE), room)
    blocks += paragraphs(first.asides, _SIZE, room)
    blocks.append(Drawing(max(0, _PICTURE - Stack(blocks).height)))
    look = look_of(piece.kind, card.look) if card.look or piece.role in CREATURES else None
    indented = (Drawing(each.height, partial(_indented, each)) for each in blocks)
    return Stack([Drawing(5), Drawing(0, partial(_picture, first, look)), *indented])


def _marker(entry: RoomThing, pen: Pen, room: Box) -> None:
    with pen.at(room.left + 6, room.top + 6, 12):
        draw_marker(pen, entry.piece.role, entry.letter)


def _indented(block: Block, pen: Pen, room: Box) -> None:
    block.draw(pen, room._replace(left=room.left + _INDENT, width=room.width - _INDENT))


def _markers(alike: Sequence[RoomThing], width: float) -> list[Block]:
    style = Style("Medium", _SIZE, INK)
    pitch = 68 if any(entry.party > 1 for entry in alike) else 15

    def row(entries: Sequence[RoomThing], pen: Pen, room: Box) -> None:
        for number, entry in enumerate(entries):
            x, y = room.left + number * pitch, room.centre[1]
            _marker(entry, pen, room._replace(left=x, top=y - 6))
            if pitch > 15:
                when = f"{entry.party}+ heroes" if entry.party > 1 else "always"
                pen.text(when, x + 15, y, style)

    across = int(width // pitch)
    return [
        Drawing(14, partial(row, alike[at : at + across])) for at in range(0, len(alike), across)
    ]


def _picture(entry: RoomThing, look: Look | None, pen: Pen, room: Box) -> None:
    spot = room._replace(width=_PICTURE, height=_PICTURE)
    if entry.picture:
        draw_figure(pen, figure_of(entry.piece.kind, None, entry.picture), spot, WHITE)
    elif look:
        draw_look(pen, look, spot)
