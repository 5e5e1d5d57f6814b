"""The story's panel: a portrait, some words, and wide buttons to choose from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from assets.theme import CANVAS, DUSK, GOLD, INK, PAPER, WHITE, mix
from game.client.dungeon.cast import Figure
from game.client.dungeon.play.panels.notes import SEPIA
from game.client.pictures.figures import draw_portrait
from game.client.ui.draw.canvas import LEFT, RIGHT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, PLUM, darker, lighter
from game.client.ui.draw.lettering import grown, wrapped
from game.client.ui.widgets.buttons import Widget
from game.client.window.app import App

FACE, MARGIN, GAP, HEADING = 176, 12, 6, 34
LINE, TALLEST_WORDS, LEAST_HEAD = 1.22, 190, 112
FEW_WORDS = 110  # letters, which can be larger


@dataclass(frozen=True)
class Speech:
    """If it is not `spoken`, it is on parchment."""

    heading: str
    words: str = ""
    figure: Figure | None = None
    spoken: bool = False


@dataclass(frozen=True)
class Option:
    """With `dim`, the hint says why it cannot be chosen."""

    label: str
    press: Callable[[], object]
    hint: str = ""
    figure: Figure | None = None
    dim: bool = False

    @property
    def height(self) -> float:
        return 19 + grown(20) + (grown(16) + 1) * bool(self.hint)


def room_for_options(speech: Speech, area: FRect) -> float:
    """The portrait and the words can shrink a little to make it."""
    return area.h - 2 * MARGIN - (FACE if len(speech.words) > FEW_WORDS else LEAST_HEAD)


class SpeechPanel:
    """It grows upwards from the bottom of `area`, as far as its words and options need."""

    def __init__(self, speech: Speech, options: Sequence[Option], area: FRect) -> None:
        self._speech, self._size = speech, 26 if len(speech.words) <= FEW_WORDS else 22
        below = sum(option.height + GAP for option in options)
        face = min(FACE, area.h - below - 2 * MARGIN) if speech.figure else 0
        indent = face + 18 if face else 10
        width = area.w - 2 * MARGIN - indent - 8
        lines = len(wrapped(speech.words, self._size, "Regular", width - 8)) if speech.words else 0
        words = min(TALLEST_WORDS, lines * grown(self._size) * LINE + 6)
        head = min(max(face, HEADING + words, LEAST_HEAD - below), area.h - below - 2 * MARGIN)
        self.rect = area.move_to(h=head + below + 2 * MARGIN, bottom=area.bottom)
        inside = self.rect.inflate(-2 * MARGIN, -2 * MARGIN)
        self._face = FRect(inside.topleft, (face, face))
        self._words = FRect(inside.x + indent, inside.y + HEADING, width, head - HEADING)
        self.places, y = list[FRect](), inside.y + head + GAP
        for option in options:
            self.places.append(inside.move_to(y=y, h=option.height))
            y += option.height + GAP

    def draw(self, app: App, canvas: Canvas, to_come: int = 0) -> None:
        """`to_come` is how many more pages there are."""
        speech, words = self._speech, self._words
        canvas.box(self.rect, PAPER if speech.spoken else CANVAS, 20, GOLD, 4)
        if speech.figure:
            canvas.box(self._face, mix(DUSK, PLUM, 0.6), 16)
            draw_portrait(app, *speech.figure, canvas, self._face)
        y = words.y - HEADING / 2
        canvas.text(speech.heading, (words.x, y), 25, SEPIA, "BlackItalic", LEFT, words.w - 80, 26)
        if to_come:
            canvas.text(f"{to_come} more", (words.right, y), 16, SEPIA, "Medium", RIGHT, 72)
        if speech.words:
            canvas.paragraph(speech.words, words, self._size, INK)


@dataclass(kw_only=True)
class OptionButton(Widget):
    app: App
    option: Option
    number: str = ""

    @property
    def label(self) -> str:
        return self.option.label

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        option, rect = self.option, self.rect
        fill = PANEL if option.dim else lighter(PLUM, 0.2 * (hovered or focused))
        canvas.box(rect, darker(fill, 0.45), 12)
        canvas.box(rect.move_to(h=rect.h - 3), fill, 12, GOLD if focused else None, 4)
        key = rect.x + 22, rect.centery - 1
        if option.dim:
            canvas.icon("lock", key, 20, HAZE)
        else:
            canvas.text(self.number, key, 20, GOLD, "Black", most=22)
        x = rect.x + 44
        if option.figure:
            draw_portrait(self.app, *option.figure, canvas, FRect(x - 4, rect.y, 50, rect.h - 3))
            x += 52
        room, y = rect.right - x - 12, rect.y + 8 + grown(20) / 2
        canvas.text(option.label, (x, y), 20, HAZE if option.dim else WHITE, "Bold", LEFT, room)
        if option.hint:
            at, ink = (x, y + (grown(20) + grown(16)) / 2 + 2), HAZE if option.dim else GOLD
            canvas.text(option.hint, at, 16, ink, "Medium", LEFT, room)
