"""Popups over the game: a piece's full sheet, and the quest."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from assets.theme import GOLD, PAPER
from game.client.dialogs.dialog import ScrollingPopup
from game.client.dungeon.play.panels.cards import draw_chips, draw_gauge, gauge_height
from game.client.dungeon.play.view import ShownState, colour_of
from game.client.pictures.figures import draw_portrait
from game.client.ui.draw.canvas import CENTRE, Canvas
from game.client.ui.draw.colours import HAZE, PANEL, darker
from game.client.ui.draw.layout import grid, row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.scrolling_text import ScrollingText
from game.client.window.app import App
from rules.core.phrases import listed
from rules.dungeon.delve import deed_rules
from rules.dungeon.model.state import Piece


class TextPopup(ScrollingPopup):
    """A popup with a column of text. Any of its `KEYS` closes it."""

    KEYS: tuple[int, ...]

    def __init__(self, app: App, title: str, margin: float = 0) -> None:
        super().__init__(app, title, (1000, 660))
        self.column = ScrollingText(
            self.body.move_to(x=self.body.x + margin, w=self.body.w - margin)
        )

    def section(self, heading: str, paragraphs: Sequence[str]) -> None:
        if paragraphs:
            self.column.gap()
            self.column.add(heading, GOLD, "Bold")
            for text in paragraphs:
                self.column.add(text)

    def widgets(self) -> list[Widget]:
        first, middle, last = row(self.foot, 3, 16, 200)
        close = Button("close", middle, self.back, "Close", main=True, keys=self.KEYS)
        return [close, *(self.column.buttons(first, last) if self.column.last_top else ())]


class QuestPopup(TextPopup):
    KEYS = (pygame.K_q,)

    def __init__(self, app: App, view: ShownState) -> None:
        adventure, rules = view.setup.adventure, view.setup.rules
        super().__init__(app, adventure.name, margin=256 * bool(view.carried))
        self._carried, quest = view.carried, view.world_view.quest
        self.section("Your quest", [quest if quest[-1:] in ".!?…" else f"{quest}."])
        self.section("The party carries", [*map(partial(_about, view), dict(view.carried))])
        self.section("How it began", [text for text in adventure.intro.split("\n\n") if text])
        chosen = [option for option in rules.options if option.id in view.setup.options]
        self.section("Options", [f"{option.label}: {option.text}" for option in chosen])

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        places = grid(self.body.move_to(w=236), 2, 4, 6)
        for (name, figure), place in zip(self._carried, places, strict=False):
            canvas.box(place, PANEL, 12)
            draw_portrait(self.app, *figure, canvas, place.move_to(h=place.h - 22))
            at = place.centerx, place.bottom - 13
            canvas.text(name, at, 15, PAPER, room=place.w - 6, most=17)


def _about(view: ShownState, item: str) -> str:
    flavor = next((piece.flavor for piece in view.world_view.named(item)), "")
    return f"{item}: {flavor}" if flavor else item


class SheetPopup(TextPopup):
    """All about one piece. It pages through the others in view, since clicking them may attack."""

    KEYS = (pygame.K_x,)

    def __init__(self, app: App, view: ShownState, piece: Piece[Any]) -> None:
        super().__init__(app, piece.name, margin=256)
        self._view, self._piece = view, piece
        summary = view.summary(piece)
        if piece.flavor:
            self.column.add(piece.flavor, HAZE, "Italic")
        self.section("As things stand", summary.facts)
        self.section("Has", [listed(summary.items)] if summary.items else [])
        if deeds := deed_rules.deeds_of(view.world_view, piece):
            self.column.gap()
            self.column.table([("Can do", ""), *((deed.label, deed.text) for deed in deeds)])
        labels, tally = view.setup.rules.tally_labels, piece.tally.items()
        self.section("So far", [f"{labels.get(what, what)}: {count}" for what, count in tally])

    def widgets(self) -> list[Widget]:
        view, turns = self._view, []
        others = (piece for piece in view.others if not piece.gone and view.shows(piece.at))
        pieces = [*view.party, *(view.others if view.world_view.mapless else others)]
        at = next((n for n, piece in enumerate(pieces) if piece.id == self._piece.id), 0)
        for id, label, icon, key, step, x in (
            ("previous", "Previous", "left", pygame.K_LEFT, -1, self.foot.x),
            ("next", "Next", "right", pygame.K_RIGHT, 1, self.foot.right - 136),
        ):
            turn = partial(self._turn_to, pieces[(at + step) % len(pieces)])
            place = self.foot.move_to(x=x, w=136)
            turns.append(Button(id, place, turn, label, icon=icon, keys=(key,)))
        return [*super().widgets(), *(turns if len(pieces) > 1 else ())]

    def _turn_to(self, piece: Piece[Any]) -> None:
        popup = SheetPopup(self.app, self._view, piece)
        popup.focus = self.focus
        self.app.replace(popup)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        summary, frame = self._view.summary(self._piece), FRect(self.body.topleft, (240, 240))
        canvas.box(frame, darker(colour_of(self._piece), 0.45), 16)
        canvas.put(self._view.portrait(self.app, self._piece, 240), frame.center)
        line = frame.move_to(y=frame.bottom + 6, h=48)
        canvas.paragraph(summary.subtitle, line, 20, PAPER, "Bold", CENTRE)
        y = line.bottom + 6
        for n, gauge in enumerate(summary.gauges):
            draw_gauge(canvas, gauge, line.move_to(y=y), not n)
            y += gauge_height() + 4
        draw_chips(canvas, summary.conditions, line.move_to(y=y + 4, h=self.body.bottom - y))
