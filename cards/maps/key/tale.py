"""The key's opening and its endings, with their pictures."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from PIL.Image import Image

from assets.theme import DUSK
from cad.figures.dungeon import look_of
from cards.drawing.columns import Block, Drawing, Stack
from cards.drawing.pen import Box, Pen
from cards.drawing.portrait import figure_of
from cards.drawing.text import Style
from cards.faces.dungeon.body import paragraphs
from cards.maps.key.blocks import (
    BOLD,
    PLAIN,
    QUIET,
    SIZE,
    aloud,
    heading,
    kept_with_next,
    private,
    prose,
    subheading,
)
from cards.maps.key.index import Moment
from cards.maps.key.script import Script
from cards.storybook.picture import Player, storybook
from rules.dungeon.delve.fights import GOAL_RULES
from rules.dungeon.kind_files import library
from rules.dungeon.model.kinds import of_role
from rules.dungeon.model.state import Piece

OPENING_SHAPE, _ENDING_SHAPE = 0.42, 0.5  # height over width
_PIXELS_A_POINT, _USUAL_HEROES = 2.6, 3
_HOW_TO_RUN = (
    "Read out: the yellow boxes, and words in blue italics as they come up. The rest is secret.",
    "Numbers: 4b is thing b in room 4, and 4.2 is that room’s second event or idea. Where it says "
    "“see 4.2”, finish the sentence and then go there.",
    "Boxes: tick each as it happens, for it happens only once. What has a dot can come again.",
    "Flags: these are what the story remembers. When one is set, tick it on the tracker, the "
    "last page. Tick items there too, and hand over their cards.",
    "Events: check the “if” and “unless” of all that start together, before any goes on. A thing "
    "is “used” if it is handled in any way. A foe is “badly hurt” at about half; a blow that would "
    "beat it sooner lets that event come first. “Beaten” means all of that name.",
    "Talk: read out the speech that fits, and then the bold replies that are allowed. If one "
    "lacks only an item, coins or a talent, say so. Heroes can always say goodbye. If a reply "
    "makes another speech fit, go on with that.",
    "Ideas: offer a room’s in the same way. If the players think of something better, let them try "
    "it, with a roll like the others.",
    "Furniture: what is on a grey patch is in the way. A search finds nothing unless the key says "
    "so. What is broken leaves a Broken Heap.",
)


def opening_picture(script: Script, party: Sequence[Piece[Any]], width: float) -> Block:
    adventure, start = script.adventure, script.chart.grid.stairs[:1]
    theme = adventure.theme_of(script.chart.grid.area_of.get(start[0]) if start else None)
    if not adventure.opening:
        return Drawing(0)
    return _picture(script, theme, adventure.opening, party, width, OPENING_SHAPE)


def opening(script: Script, width: float) -> Iterator[list[Block]]:
    adventure = script.adventure
    blocks = [heading(adventure.name, width), *aloud(adventure.intro, width)]
    blocks += prose([(f"The goal — {adventure.quest}", Style("Bold", 9.5))], width)
    if adventure.goal:
        blocks += prose([(GOAL_RULES[adventure.goal.verb], PLAIN)], width)
    blocks += [Drawing(3), *private(adventure.notes, width)]
    blocks += script.blocks(0, Moment.ENTERING, width)
    if anywhere := script.blocks(0, Moment.ANY_TIME, width):
        blocks += kept_with_next([subheading("At any time", width)], anywhere)
    yield blocks
    if script.index.parts:
        yield [Stack([heading("How to run it", width), *paragraphs(_HOW_TO_RUN, SIZE, width)])]


def endings(script: Script, party: Sequence[Piece[Any]], width: float) -> Iterator[list[Block]]:
    adventure = script.adventure
    if adventure.victory:
        blocks = [heading("When the party wins", width)]
        if adventure.closing:
            blocks.append(_picture(script, adventure.theme, adventure.closing, party, width))
        yield [Stack([*blocks, *aloud(adventure.victory, width)])]
    for ending in adventure.endings:
        causes = script.index.speaking_of("ending", ending.name, "end")
        theme = adventure.theme_of(script.index.room(causes[0].path) if causes else None)
        sources = script.sources("ending", ending.name, "end")
        outcome = [("The party wins. " if ending.won else "The party loses. ", BOLD)]
        blocks = [heading(f"Ending: {ending.name}", width)]
        blocks += prose([*outcome, (f"It comes from {sources}." * bool(sources), QUIET)], width)
        blocks += [Drawing(2), _picture(script, theme, ending.picture, party, width)]
        yield [Stack([*blocks, *aloud(ending.text, width)])]


def _picture(
    script: Script,
    theme: str,
    names: Sequence[str],
    party: Sequence[Piece[Any]],
    width: float,
    shape: float = _ENDING_SHAPE,
) -> Block:
    def draw(pen: Pen, room: Box) -> None:
        box = room._replace(width=width, height=width * shape)
        with pen.inside(box, 6):
            pen.picture(_painted(script, theme, names, party, box), box)
        pen.frame(box, 1, DUSK, 6)

    return Drawing(width * shape + 8, draw)


def _painted(
    script: Script, theme: str, names: Sequence[str], party: Sequence[Piece[Any]], box: Box
) -> Image:
    kinds = script.adventure.kinds_with(library.all_kinds(script.rules)[0])
    things = (each for room in script.chart.rooms.values() for each in room if not each.extra)
    looks = {name: (name, kind.look) for name, kind in kinds.items()}
    looks |= {each.name: (each.piece.kind, each.piece.look) for each in [*things][::-1]}
    usual = of_role(library.shipped(script.rules), "hero")[:_USUAL_HEROES]
    heroes = [(hero.kind, hero.look) for hero in party] or [(it.name, it.look) for it in usual]
    players = partial(_players, round(box.height * _PIXELS_A_POINT))
    size = round(box.width * _PIXELS_A_POINT), round(box.height * _PIXELS_A_POINT)
    return storybook(theme, players([looks[n] for n in names if n in looks]), players(heroes), size)


def _players(pixels: int, some: Sequence[tuple[str, dict[str, str]]]) -> list[Player]:
    looks = [(name, look_of(name, words)) for name, words in some]
    figures = ((look, figure_of(name, look, "", pixels=pixels)) for name, look in looks)
    return [(look, figure) for look, figure in figures if figure]
