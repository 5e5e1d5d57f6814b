"""The rules, one key away. Their words come from the rule modules."""

from collections.abc import Sequence
from functools import partial

import pygame

from assets.theme import GOLD, GREEN
from game.client.dialogs.dialog import Popup
from game.client.mayhem.drawing.diagrams import SIZE, ScreenPainter
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import PANEL
from game.client.ui.draw.layout import row, tiled
from game.client.ui.widgets.buttons import Button, Widget
from game.client.window.app import App
from rules.core.options import with_states
from rules.mayhem import guide
from rules.mayhem.diagrams import THUMBNAILS
from rules.mayhem.guide import Topic
from rules.mayhem.match import Mayhem
from rules.mayhem.options import OPTIONS, switched_on

CONTROLS = (
    Topic("mouse", "Mouse", "Click an arrow on a lit tile. Click a card to see it large."),
    Topic("arrows", "Arrow keys", "Face that way. Press again to step that way."),
    Topic("letters", "W, A, D", "Forward, turn left, turn right."),
    Topic("enter", "Enter or Space", "Press the yellow button, or skip an animation."),
    Topic("undo", "Backspace", "Undo, as far back as the last roll."),
    Topic("numbers", "1 to 4", "See a player’s card large. With real dice, 1 to 6 enter a roll."),
    Topic("beams", "Red beams", "The tiles that a monster can hit from where it stands."),
    Topic("coach", "C, T", "Switch the coach on or off, and ask it for a hint."),
    Topic("other-keys", "R, L, F, M, Esc", "These rules, the log, speed, sound, the menu."),
)
PAGES: dict[str, Sequence[Topic]] = {**guide.chapters(), "Controls": CONTROLS}


class MayhemHelp(Popup):
    """Given the `game` in progress, it says which house rules are on."""

    KEYS = (pygame.K_r, pygame.K_F1)

    def __init__(self, app: App, game: Mayhem | None = None) -> None:
        super().__init__(app, f"How to play {guide.TITLE}", (1220, 690))
        self.page, self._game = 0, game

    def text_of(self, topic: Topic) -> str:
        game = self._game
        return with_states(topic.text, OPTIONS, switched_on(game)) if game else topic.text

    def widgets(self) -> list[Widget]:
        *tabs, close = row(self.foot, len(PAGES) + 1)
        return [
            *(
                Button(
                    f"page-{n + 1}",
                    place,
                    partial(setattr, self, "page", n),
                    title,
                    colour=GREEN if n == self.page else "",
                    icon="tick" if n == self.page else "",
                )
                for n, (title, place) in enumerate(zip(PAGES, tabs, strict=True))
            ),
            Button("close", close, self.back, "Close", main=True, keys=self.KEYS),
        ]

    def on_key(self, key: int, letter: str) -> bool:
        step = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}.get(key, 0)
        self.page = (self.page + step) % len(PAGES)
        return bool(step)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        topics = list(PAGES.values())[self.page]
        across = 3 if len(topics) > 6 else 2
        area = self.body.move_to(y=self.body.y + 4, h=self.body.h - 12)
        for topic, place in zip(topics, tiled(area, len(topics), across, 12), strict=True):
            canvas.box(place, PANEL)
            words = place.inflate(-32, -12)
            if sketch := THUMBNAILS.get(topic.id):
                sketch(ScreenPainter(canvas, (words.x + SIZE / 2, place.centery)))
                words = words.move_to(x=words.x + SIZE + 26, w=words.w - SIZE - 18)
            canvas.text(topic.heading, (words.x, words.y + 19), 25, GOLD, "BlackItalic", LEFT)
            canvas.paragraph(self.text_of(topic), words.move_to(y=words.y + 38, h=words.h - 38), 21)
