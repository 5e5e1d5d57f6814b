"""The whole key in pages: the opening, the rooms, the endings, the tables and the tracker."""

from collections.abc import Iterator, Sequence
from typing import Any

from cards.drawing.columns import Block, Drawing, Stack, body_of, column_width, into_pages, lines_of
from cards.drawing.pen import Point
from cards.drawing.text import Style
from cards.faces.dungeon.body import paragraphs, table_rows
from cards.maps.chart import Chart
from cards.maps.checks import printable
from cards.maps.key import tale
from cards.maps.key.blocks import PLAIN, SIZE, heading
from cards.maps.key.rooms import room_blocks
from cards.maps.key.script import Script
from cards.maps.key.things import stats_of
from cards.maps.key.tracker import tracker
from rules.core.errors import located
from rules.dungeon.kind_files import library
from rules.dungeon.model.descriptions import CardContent
from rules.dungeon.model.state import Piece
from rules.dungeon.play.setup import piece_of

_GAP = 12.0


def key_pages(chart: Chart, party: Sequence[Piece[Any]], size: Point) -> list[tuple[str, Block]]:
    """Each with its title. The tracker comes last, to be laid beside the others."""
    script, width = Script(chart), column_width(size)
    picture = tale.opening_picture(script, party, body_of(size).width)
    with located(chart.adventure.name):
        passages = [*tale.opening(script, width)]
        rooms = dict(enumerate(sorted(n for n in chart.grid.areas if n > 0), start=len(passages)))
        for number in rooms.values():
            with located(f"room {number}"):
                passages.append(room_blocks(script, number, width))
        with located("endings"):
            passages += tale.endings(script, party, width)
        lists = [*tracker(script, party, width)]
    pages = into_pages([*passages, *_tables(script, party, width)], size, _GAP, picture)
    tracked = into_pages(lists, size, _GAP) if lists else []
    keyed = [(_title([rooms[n] for n in page.passages if n in rooms]), page) for page in pages]
    return [*keyed, *(("The tracker", page) for page in tracked)]


def _title(rooms: Sequence[int]) -> str:
    if len(rooms) > 1:
        return f"The key: rooms {rooms[0]} {'to' if rooms[2:] else 'and'} {rooms[-1]}"
    return f"The key: room {rooms[0]}" if rooms else "The key"


def _tables(script: Script, party: Sequence[Piece[Any]], width: float) -> Iterator[list[Block]]:
    adventure, rules = script.adventure, script.rules
    stock, _ = printable(library.all_kinds(rules)[0])
    for table in rules.chance_tables(adventure, stock, party):
        yield _topic(table.topic, width)
        if table.rare:
            yield [_brief(rules.card(piece_of(rules, kind)), width) for kind, _ in table.kinds]


def _topic(topic: CardContent, width: float) -> list[Block]:
    words = [heading(topic.title, width), *paragraphs(topic.text, SIZE, width), Drawing(2)]
    rows = table_rows(topic.table, SIZE, width)
    return [Stack([Stack([*words, *rows[:2]]), *rows[2:]])]


def _brief(card: CardContent, width: float) -> Block:
    words = " ".join([f"{stats_of(card)}.", *card.text])
    name = lines_of(card.title, Style("Black", SIZE), width)
    return Stack([*name, *lines_of(words, PLAIN, width), Drawing(3)])
