"""Lays out a Mayhem monster's card: its poster, its charts and its glossary."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from assets.theme import MUTED, PAPER
from cards.drawing.pen import Box, Pen
from cards.drawing.text import SMALLEST, check_letters
from cards.faces.card import CORNER, USUAL, Card, Frame
from cards.faces.mayhem import chart
from cards.faces.mayhem.notes import Notes, lay_out_notes
from cards.faces.mayhem.poster import Poster, lay_out_poster
from rules.core.errors import RingsideError, located, quoted
from rules.mayhem.events import Die
from rules.mayhem.guide import Topic, glossary
from rules.mayhem.monster import SIDES, Monster

_GUTTER = 2.0
_PAD = 2.0


class Density(NamedTuple):
    row: float  # a chart row's height, which a crowded face may stretch
    notes: float  # the glossary's type size
    run_on: bool  # whether the glossary's topics share lines
    poster: float  # the least height that the poster will take


# From roomy to tight. The first that fits is used.
_DENSITIES = (
    Density(23.0, 7.5, False, 112),
    Density(20.5, 7.0, False, 110),
    Density(18.0, 6.5, False, 96),
    Density(17.5, 6.25, False, 92),
    Density(16.6, 6.0, False, 90),
    Density(16.0, 6.0, False, 88),
    Density(16.0, 6.0, True, 84),
    Density(16.0, 5.5, True, 72),
    Density(14.5, SMALLEST, True, 30),
)
# A small card has no glossary: one of the reference cards takes its place.
_SMALL = tuple(Density(row, 0, False, poster) for row, poster in ((16, 60), (14.5, 50), (12, 30)))


@dataclass(frozen=True)
class MayhemLayout:
    monster: Monster
    poster: Poster
    rows: dict[Die, list[Box]]
    entries: dict[Die, list[chart.FaceText]]
    notes: Notes
    notes_box: Box
    colour: str | None

    def card(self, portrait: Path | None) -> Card:
        return Card(self.monster.name, lambda pen: self._draw(pen, portrait))

    def _draw(self, pen: Pen, portrait: Path | None) -> None:
        self.poster.draw(pen, self.monster, portrait, self.colour)
        for die, rows in self.rows.items():
            chart.draw_chart(pen, die, rows, self.entries[die])
        if self.notes.lines:
            pen.background(self.notes_box, PAPER, CORNER - 1)
            pen.ink_saving_frame(self.notes_box, MUTED, CORNER - 1)
            self.notes.draw(pen, self.notes_box.left + _PAD + 1, self.notes_box.top + _PAD)


@lru_cache(maxsize=64)
def lay_out(monster: Monster, frame: Frame = USUAL) -> MayhemLayout:
    with located(monster.source, f"the card of {quoted(monster.name)}"):
        _check_letters(monster)
        topics = () if frame.small else tuple(glossary(monster))
        for density in _SMALL if frame.small else _DENSITIES:
            if layout := _try(monster, topics, density, frame):
                return layout
        raise RingsideError(
            f"its text does not fit, even in {SMALLEST:g}-point type; "
            "shorten the flavor, the name or the moves' names"
            + ", or choose a larger size"
            * frame.small
        )


def _check_letters(monster: Monster) -> None:
    with located("name"):
        check_letters(monster.name, "BlackItalic")
    with located("flavor"):
        check_letters(monster.flavor, "Italic")
    for key, faces in (("offense", monster.offense), ("defense", monster.defense)):
        for value, face in enumerate(faces, 1):
            with located(f"{key} {value}"):
                check_letters(face.name, "Medium")


_glossary = lru_cache(maxsize=512)(lay_out_notes)  # most monsters share theirs with others


def _try(
    monster: Monster, topics: tuple[Topic, ...], density: Density, frame: Frame
) -> MayhemLayout | None:
    room, width = frame.face, (frame.face.width - _GUTTER) / 2
    notes = _glossary(topics, density.notes, room.width - 2 * _PAD - 2, density.run_on)
    notes_height = notes.height + 2 * _PAD if notes.lines else -_GUTTER
    notes_box = Box(room.left, room.bottom - notes_height, room.width, notes_height)
    if notes_box.top - room.top - SIDES * density.row - chart.HEADING < density.poster:
        return None

    entries = {
        die: [chart.lay_out_face(face, density.row, width) for face in faces]
        for die, faces in ((Die.RED, monster.offense), (Die.BLUE, monster.defense))
    }
    heights = [max(density.row, *(e[n].height for e in entries.values())) for n in range(SIDES)]
    top = notes_box.top - _GUTTER - sum(heights)
    rows = {
        die: [Box(left, top + sum(heights[:n]), width, heights[n]) for n in range(SIDES)]
        for die, left in ((Die.RED, room.left), (Die.BLUE, room.right - width))
    }

    panel = room._replace(height=top - chart.HEADING - _GUTTER - room.top)
    if panel.height < density.poster or not (poster := lay_out_poster(monster, panel)):
        return None
    return MayhemLayout(monster, poster, rows, entries, notes, notes_box, frame.colour)
