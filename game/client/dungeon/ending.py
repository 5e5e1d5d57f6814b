"""The end of an adventure: its last words, and what each hero did."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from assets.theme import GOLD, HEART, INK, MUTED, PAPER, SEAT_COLOURS, seat_colour
from game.client.dungeon.play.panels.storybook import headline
from game.client.dungeon.play.reader import in_pages
from game.client.dungeon.play.session import DelveSession
from game.client.dungeon.stonework import draw_standing, draw_wall
from game.client.playing.end_screen import EndScreen
from game.client.ui.animation import motion
from game.client.ui.animation.particles import Particles
from game.client.ui.animation.timeline import arc
from game.client.ui.draw.canvas import CENTRE, LEFT, RIGHT, STAGE, Canvas
from game.client.ui.draw.colours import HAZE, PANEL
from game.client.ui.draw.layout import row
from game.client.ui.widgets.badges import draw_seat
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.pages import Pages
from game.client.window.app import App
from rules.dungeon.model.adventure import MAX_HEROES
from rules.dungeon.model.state import Piece

WORDS = FRect(64, 100, 1152, 96)
COLUMNS = FRect(64, 208, 1152, 394)
ARROWS = FRect(10, 384, 1260, 40)  # for paging, when not all heroes fit
CELEBRATION_SECONDS = 7
LAST_WORDS = 400  # letters. The whole has just been read, under the ending's picture
TALLY_ROWS = 7  # to a page


class EndingScene(EndScreen):
    def __init__(self, app: App, session: DelveSession, way_home: bool = True) -> None:
        super().__init__(app)
        self.world_view = session.game.world_view(session.state)
        self.next_steps: list[tuple[str, Callable[[], object]]] = []  # two; the main one first
        self.note, self._way_home = "", way_home
        world = self.world_view.world
        heroes = (piece for piece in world.pieces.values() if piece.role == "hero")
        self._heroes = sorted(heroes, key=lambda hero: (bool(hero.gone), hero.seat or 0))
        counts = (what for hero in self._heroes for what, count in hero.tally.items() if count)
        self._tally_ids = list(dict.fromkeys(counts))
        pages = max(1, -(-len(self._tally_ids) // TALLY_ROWS))
        self._rows = -(-len(self._tally_ids) // pages)  # shared evenly among the pages
        self._tally_pages, self._hero_pages = Pages(wrap=True), Pages(sliding=True)
        self._tally_pages.fit(len(self._tally_ids), self._rows or 1)
        self._hero_pages.fit(len(self._heroes), MAX_HEROES)
        words = next((entry.lines[-1] for entry in reversed(session.log) if entry.lines), "")
        self._words = " ".join(in_pages(words, LAST_WORDS)[-1].split())
        self._particles = Particles()
        if world.won:
            self._particles.confetti(STAGE, 110, (*SEAT_COLOURS, GOLD, HEART, PAPER))
        app.sound.play(
            "cheer" if world.won else "turn" if self.world_view.standing() else "knockout"
        )

    @property
    def moving(self) -> bool:
        return self.world_view.world.won and self.age < CELEBRATION_SECONDS and not motion.reduced()

    def widgets(self) -> list[Widget]:
        (label, press), (other, other_press) = self.next_steps
        widgets: list[Widget] = [
            Button(
                "main-step",
                FRect(470, 640, 340, 68),
                press,
                label,
                icon="play",
                main=True,
                hint="Enter",
            ),
            Button("other-step", FRect(826, 647, 220, 54), other_press, other),
        ]
        if self._way_home:
            widgets.append(Button("home", FRect(234, 647, 220, 54), self.back, "Home", icon="left"))
        if (pages := self._tally_pages).count > 1:
            place, turn = FRect(1062, 647, 154, 54), partial(pages.turn, 1)
            widgets.append(Button("more-deeds", place, turn, "More deeds", hint=f"page {pages}"))
        return widgets + self._hero_pages.arrows(ARROWS)

    def on_scroll(self, steps: int) -> None:
        self._hero_pages.turn(steps)

    def update(self, seconds: float) -> None:
        self._particles.update(seconds)

    def paint(self, canvas: Canvas) -> None:
        draw_wall(canvas)
        world = self.world_view.world
        canvas.shout(
            headline(self.world_view), (STAGE.centerx, 52), 72, GOLD if world.won else PAPER, 1200
        )
        shown = [self._heroes[n] for n in self._hero_pages.span]
        for hero, column in zip(shown, row(COLUMNS, len(shown), 14, 260), strict=True):
            self._draw_hero(canvas, hero, column)
            self._draw_tally(canvas, hero, column)
        canvas.text(self.note, (STAGE.centerx, 620), 19, HAZE, room=1100)

    def paint_over(self, canvas: Canvas) -> None:
        """The closing text goes over the confetti, so that it can be read."""
        self._particles.draw(canvas)
        canvas.box(WORDS, PAPER, 14, GOLD, 3)
        canvas.paragraph(self._words, WORDS.inflate(-36, -10), 22, INK, "Medium", CENTRE)

    def _draw_hero(self, canvas: Canvas, hero: Piece[Any], column: FRect) -> None:
        view = self.world_view
        up = not hero.gone and view.rules.standing(hero)
        canvas.box(column, PANEL, 18, seat_colour(hero.seat or 0) if up else MUTED, 3)
        dancing = up and view.world.won and self.age < CELEBRATION_SECONDS - 1
        hop = 16 * arc((self.age * 1.5 + 0.37 * (hero.seat or 0)) % 1) * dancing
        size = min(250, column.h - 84 - 26 * self._rows)
        feet = column.centerx, column.y + size
        draw_standing(
            self.app, hero.kind, hero.look, feet, size - 10, hop=hop, alpha=1 if up else 0.5
        )
        draw_seat(canvas, (column.x + 24, column.y + 24), 30, hero.seat or 0)
        fate = hero.gone.capitalize() or view.rules.summary(view, hero).subtitle
        x, y, room = column.centerx, column.y + size + 26, column.w - 20
        canvas.text(hero.name, (x, y), 24, PAPER, "Bold", room=room)
        canvas.text(fate, (x, y + 26), 17, HAZE, "Italic", room=room)

    def _draw_tally(self, canvas: Canvas, hero: Piece[Any], column: FRect) -> None:
        """Draw the hero's counts, with a star by each in which they beat all the others."""
        for n, what in enumerate(self._tally_ids[each] for each in self._tally_pages.span):
            y, count = column.bottom + 4 - 26 * (self._rows - n), hero.tally.get(what, 0)
            others = [each.tally.get(what, 0) for each in self._heroes if each is not hero]
            best = bool(others) and count > max(others)
            label, ink = self.world_view.rules.tally_labels.get(what, what), GOLD if best else PAPER
            canvas.text(label, (column.x + 16, y), 18, HAZE, "Regular", LEFT, column.w - 90)
            figure = canvas.text(str(count), (column.right - 16, y), 21, ink, "Black", RIGHT)
            if best:
                canvas.icon("star", (figure.x - 14, y), 18, GOLD)
