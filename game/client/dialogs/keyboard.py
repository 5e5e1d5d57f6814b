"""A keyboard on the screen, so that typing needs only a mouse."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import Event

from game.client.dialogs.dialog import Popup
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.text_field import ENTER, TextEditor, TextField
from game.client.ui.widgets.tiles import word_tile, word_tiles
from game.client.window.app import App

PAGES = {
    "abc": ("1234567890-", "qwertyuiop'", "asdfghjkl!?", "zxcvbnm,."),
    "?+&": ("1234567890", "+-×=/%#&@*", '()[]"“”’:;', "_£$€¡¿…—"),
    "áñø": ("áàâäãåąæçćč", "éèêëěęíìîïð", "óòôöõøőœñńłþ", "úùûüůýřśšşßźżž"),
    "αβγ": ("άέήίόύώϊϋ", "ςερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
    "абв": ("ёґєіїў", "йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"),
}
KEY, GAP = 54, 8


class Keyboard(Popup):
    """It types into a copy of the field, and the field hears of every change at once."""

    def __init__(self, app: App, field: TextField) -> None:
        tall = 110 if field.block else 52
        super().__init__(app, "Keyboard", (940, 508 + tall))
        self._field = replace(field, rect=self.body.move_to(h=tall))
        self.editor = TextEditor(self._field, app.canvas)
        self._page = "abc"
        self._shift = not field.block or not field.text

    def widgets(self) -> list[Widget]:
        line = self.body.move_to(y=self._field.rect.bottom + 18, h=KEY)
        keys: list[Widget] = []
        for letters in PAGES[self._page]:
            for letter, place in zip(letters, row(line, len(letters), GAP, 66), strict=True):
                shown = letter.upper() if self._shift and letter != "ß" else letter
                keys.append(
                    Button(f"key-{len(keys) + 1}", place, partial(self._type, shown), shown)
                )
            line = line.move(0, KEY + GAP)
        shift, _, space, _, erase = row(line, 5, GAP)
        space = space.inflate(2 * (space.w + GAP), 0)
        if self._field.block:
            space, enter = space.move_to(w=space.w - erase.w - GAP), erase.move(-erase.w - GAP, 0)
            keys.append(Button("new-line", enter, partial(self._type, "\n"), "New line"))
        pages = row(self.foot.move_to(w=560), len(PAGES), GAP)
        done = self.foot.move_to(w=220, right=self.foot.right)
        return [
            *keys,
            word_tile("shift", shift, self._toggle_shift, self._shift, "Capitals"),
            Button("space", space, partial(self._type, " "), "Space"),
            Button("erase", erase, self._erase, "Rub out", icon="left"),
            *word_tiles("page", PAGES, pages, partial(setattr, self, "_page"), [self._page]),
            Button("done", done, self.back, "Done", main=True),
        ]

    def _toggle_shift(self) -> None:
        self._shift = not self._shift

    def _type(self, letter: str) -> None:
        self.editor.handle(Event(pygame.TEXTINPUT, text=letter))
        self._shift = self.editor.caret.text.endswith((". ", "! ", "? ", "\n"))

    def _erase(self) -> None:
        self.editor.handle(Event(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0))
        self._shift = not self.editor.caret.text

    def handle(self, event: Event) -> None:
        """The real keyboard still types, and the mouse still places the caret."""
        if event.type == pygame.KEYDOWN:
            steering = (*ENTER, pygame.K_TAB, pygame.K_ESCAPE, pygame.K_UP, pygame.K_DOWN)
            across = self.focus and event.key in (pygame.K_LEFT, pygame.K_RIGHT)
            for_text = event.key not in steering and not across
        else:
            in_field = self._field.rect.collidepoint(self.app.pointer)
            for_text = in_field or event.type in (pygame.TEXTINPUT, pygame.MOUSEBUTTONUP)
        if for_text:
            self.editor.handle(event)
        else:
            super().handle(event)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._field.draw(canvas, hovered=False, focused=True)
        self.editor.canvas = canvas
        self.editor.draw()
