"""A monster or an adventure, as the popups of sharing show one."""

from pygame import FRect

from assets.theme import DUSK, GAME_COLOURS, GOLD, INK, PAPER, mix
from game.client.pictures.figures import draw_portrait
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import HAZE, PANEL
from game.client.window.app import App
from game.games import TOOLS
from game.sharing.reading import Subject
from rules.dungeon.model.adventure import Adventure


class Likeness:
    """Its figure on its game's colour. A `subject` of None is a file that cannot be read."""

    def __init__(self, app: App, game: str, subject: Subject | None) -> None:
        self._app, self._game, self._subject = app, game, subject
        has_figure = subject is not None and not isinstance(subject, Adventure)
        self._look = TOOLS[game].card_look(subject) if has_figure else None

    def draw(self, canvas: Canvas, place: FRect, game: str = "") -> None:
        colour = GAME_COLOURS[game or self._game]
        canvas.box(place, mix(DUSK, colour, 0.5), 10)
        canvas.icon("burst", place.center, min(place.size) - 8, mix(DUSK, colour, 0.8))
        if self._subject and self._look is not None:
            draw_portrait(self._app, self._subject.name, self._look, canvas, place)
        else:
            icon = "door" if isinstance(self._subject, Adventure) else "page"
            canvas.icon(icon, place.center, min(place.size) * 0.5, PAPER, INK)

    def draw_tile(self, canvas: Canvas, place: FRect, name: str, note: str, good: bool) -> None:
        canvas.box(place, PANEL, 16)
        picture = FRect(place.x + 8, place.y + 8, place.w - 16, place.h - 112)
        self.draw(canvas, picture)
        words = picture.move_to(y=picture.bottom + 2, h=50)
        canvas.paragraph(name, words, 25, PAPER, "Bold", CENTRE)
        canvas.paragraph(note, words.move(0, 47), 19, GOLD if good else HAZE, anchor=CENTRE)
