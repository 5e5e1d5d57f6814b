"""The top of a monster's card, like a fight poster: portrait, name, flavour, Health and Move."""

from dataclasses import dataclass
from itertools import product
from pathlib import Path

from assets.theme import GOLD, INK, PAPER, WHITE
from cards.drawing import icons
from cards.drawing.pen import Box, Pen
from cards.drawing.portrait import backdrop_for, draw_arena, draw_figure, read_figure
from cards.drawing.text import SMALLEST, Style, sizes, words_fit, wrap, wrap_evenly
from cards.faces.card import CORNER
from rules.mayhem.monster import Monster

SMALLEST_NAME = 6.0
_SMALLEST_PORTRAIT = 20.0
_MARGIN = 3.0
_BADGE = 24.0
_LABEL = 6.0


@dataclass(frozen=True)
class Lettering:
    """The name, and under it the flavour in a caption box."""

    name: list[str]
    name_style: Style
    flavor: list[str]
    flavor_style: Style

    @property
    def name_height(self) -> float:
        return (len(self.name) + 0.12) * self.name_style.size

    @property
    def caption_height(self) -> float:
        return len(self.flavor) * self.flavor_style.line_height + 3 if self.flavor else 0

    @property
    def height(self) -> float:
        return self.name_height + self.caption_height

    def draw(self, pen: Pen, room: Box) -> None:
        x, spare, size = room.centre[0], room.height - self.height, self.name_style.size
        top = room.top + 0.35 * spare
        for drop in (0,) if pen.saving_ink else (0.08 * size, 0):
            for number, line in enumerate(self.name):
                y = top + (number + 0.5) * size + drop
                pen.text(line, x, y, self.name_style, align=0.5, edge=0.085 * size)
        if self.flavor:
            top += self.name_height + 0.3 * spare
            width = max(map(self.flavor_style.width, self.flavor)) + 5
            if not pen.saving_ink:
                pen.box(Box(x - width / 2, top, width, self.caption_height), PAPER, 2, edge=0.5)
            pen.lines(self.flavor, x, top + 1.4, self.flavor_style, align=0.5)


@dataclass(frozen=True)
class Poster:
    panel: Box
    spot: Box  # where the figure stands
    title_box: Box  # where the lettering goes
    lettering: Lettering
    health: Box
    move: Box

    def draw(self, pen: Pen, monster: Monster, portrait: Path | None, colour: str | None) -> None:
        figure = read_figure(portrait) if portrait else None
        with pen.inside(self.panel, CORNER):
            draw_arena(pen, self.panel, self.spot, colour or backdrop_for(figure, monster.name))
            draw_figure(pen, figure, self.spot)
        pen.ink_saving_frame(self.panel, INK, CORNER)
        self.lettering.draw(pen, self.title_box)
        for box, label in ((self.health, "HEALTH"), (self.move, "MOVE")):
            if box.height > box.width:
                pen.text(label, box.centre[0], box.bottom - 2, Style("Black", SMALLEST), align=0.5)
        size = self.health.width
        x, y = self.health.centre[0], self.health.top + size / 2
        icons.heart(pen, x, y, size)
        style = Style("Black", size * (0.62 if monster.health < 10 else 0.5), WHITE)
        pen.text(str(monster.health), x, y - 0.02 * size, style, align=0.5)
        x, y = self.move.centre[0], self.move.top + size / 2
        icons.sticker(pen, icons.ARROW, x, y, size, GOLD)
        pen.text(str(monster.move), x - 0.05 * size, y, Style("Black", size * 0.6, INK), align=0.5)


def lay_out_poster(monster: Monster, panel: Box) -> Poster | None:
    """Shrinks the portrait until the words fit. None if they never do."""
    inner = panel.inset(min(_MARGIN, panel.height / 25))
    largest = max(_SMALLEST_PORTRAIT, min(inner.height, 0.53 * inner.width))
    sides = list(sizes(largest, _SMALLEST_PORTRAIT, step=6))
    # A name in large type is worth more than the last of the portrait.
    for least, side in [*product([10.0], sides[:4]), *product([SMALLEST_NAME], sides)]:
        spot = inner._replace(width=side)
        column = Box(spot.right + 1, inner.top, inner.width - side - 1, inner.height)
        for arrange in (_badges_below, _badges_beside):
            title_box, health, move = arrange(column)
            if lettering := _fit_lettering(monster, title_box, least, side == sides[-1]):
                return Poster(panel, spot, title_box, lettering, health, move)
    return None


def _badges_below(column: Box) -> tuple[Box, Box, Box]:
    badge = Box(0, column.bottom - _BADGE - _LABEL + 1, _BADGE, _BADGE + _LABEL)
    health, move = (badge._replace(left=column.centre[0] + by) for by in (-_BADGE - 4, 4))
    return column._replace(height=badge.top - column.top - 2.5), health, move


def _badges_beside(column: Box) -> tuple[Box, Box, Box]:
    size = min(_BADGE - 4, column.height / 2)
    health = Box(column.right - size - 1, column.centre[1] - size, size, size)
    return (
        column._replace(width=column.width - size - 3),
        health,
        health._replace(top=health.bottom),
    )


def _fit_lettering(
    monster: Monster, room: Box, least: float, last_resort: bool
) -> Lettering | None:
    """Name and flavour shrink together. Only as a `last_resort` is a word of the name broken."""
    width = room.width - 3
    for size in sizes(18, least, step=0.5):
        name_style = Style("BlackItalic", size, WHITE)
        may_break = last_resort and size == SMALLEST_NAME
        if not may_break and not words_fit(monster.name, name_style, width):
            continue
        name = wrap(monster.name, name_style, width)
        flavor_style = Style("Italic", max(SMALLEST, min(6.5, 0.52 * size)))
        flavor = wrap(monster.flavor, flavor_style, room.width - 5)
        if Lettering(name, name_style, flavor, flavor_style).height <= room.height:
            name = wrap_evenly(monster.name, name_style, width)
            flavor = wrap_evenly(monster.flavor, flavor_style, room.width - 5)
            return Lettering(name, name_style, flavor, flavor_style)
    return None
