"""Sharing out a monster's card between poster, charts and glossary."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from assets.theme import PAPER
from cards.card import CORNER, FACE
from cards.mayhem import chart
from cards.mayhem.notes import Notes, set_notes
from cards.mayhem.poster import Poster, set_poster
from cards.pen import Box, Pen
from cards.text import SMALLEST, check_letters
from rules.core.errors import RingsideError, located, quoted
from rules.mayhem.events import Die
from rules.mayhem.guide import glossary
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
    Density(18.0, 6.5, False, 96),
    Density(17.5, 6.25, False, 92),
    Density(16.6, 6.0, False, 90),
    Density(16.0, 6.0, False, 88),
    Density(16.0, 6.0, True, 84),
    Density(16.0, 5.5, True, 72),
    Density(14.5, SMALLEST, True, 30),
)


@dataclass(frozen=True)
class Layout:
    poster: Poster
    rows: dict[Die, list[Box]]
    entries: dict[Die, list[chart.Entry]]
    notes: Notes
    notes_box: Box

    def draw(self, pen: Pen, monster: Monster, portrait: Path | None) -> None:
        self.poster.draw(pen, monster, portrait)
        for die, rows in self.rows.items():
            chart.draw_chart(pen, die, rows, self.entries[die])
        if self.notes.lines:
            pen.box(self.notes_box, PAPER, CORNER - 1)
            self.notes.draw(pen, self.notes_box.left + _PAD + 1, self.notes_box.top + _PAD)


@lru_cache(maxsize=64)
def lay_out(monster: Monster) -> Layout:
    with located(monster.source, f"the card of {quoted(monster.name)}"):
        _check_letters(monster)
        for density in _DENSITIES:
            if layout := _try(monster, density):
                return layout
        raise RingsideError(
            f"its text does not fit, even in {SMALLEST:g}-point type; "
            "shorten the flavor, the name or the moves' names"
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


def _try(monster: Monster, density: Density) -> Layout | None:
    notes = set_notes(glossary(monster), density.notes, FACE.width - 2 * _PAD - 2, density.run_on)
    notes_height = notes.height + 2 * _PAD if notes.lines else -_GUTTER
    notes_box = Box(FACE.left, FACE.bottom - notes_height, FACE.width, notes_height)

    entries = {
        die: [chart.set_entry(face, density.row) for face in faces]
        for die, faces in ((Die.RED, monster.offense), (Die.BLUE, monster.defense))
    }
    heights = [max(density.row, *(e[n].height for e in entries.values())) for n in range(SIDES)]
    top = notes_box.top - _GUTTER - sum(heights)
    rows = {
        die: [Box(left, top + sum(heights[:n]), chart.WIDTH, heights[n]) for n in range(SIDES)]
        for die, left in ((Die.RED, FACE.left), (Die.BLUE, FACE.right - chart.WIDTH))
    }

    panel = FACE._replace(height=top - chart.HEADING - _GUTTER - FACE.top)
    poster = set_poster(monster, panel) if panel.height >= density.poster else None
    return Layout(poster, rows, entries, notes, notes_box) if poster else None
