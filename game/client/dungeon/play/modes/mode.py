"""What all modes share: a prompt, a bar of buttons, and a meaning for clicks on the map."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame
from pygame import FRect

from assets.theme import DUSK
from game.client.dungeon.board import Marks
from game.client.dungeon.play.layout import BAR, MAIN, MAP
from game.client.dungeon.play.moves import Move
from game.client.dungeon.play.panels.cards import short_name
from game.client.dungeon.play.view import Spot
from game.client.ui.draw.canvas import CENTRE, TOP_LEFT, Canvas
from game.client.ui.draw.colours import HAZE, PANEL
from game.client.ui.draw.layout import grid, row
from game.client.ui.widgets.buttons import Button, Widget
from rules.dungeon.model.state import Piece

if TYPE_CHECKING:
    from game.client.dungeon.play.scene import DelveScene

IN_A_ROW, IN_THE_BAR, IN_THE_TALL_BAR, ACROSS = 8, 12, 36, 6
ROW_HEIGHT, GAP = 40, 6
SETTLING_SECONDS = 0.3


def bar_id(index: int) -> str:
    return f"bar-{index + 1}"


@dataclass(kw_only=True)
class MoveButton(Button):
    """Pointing at it previews its move. If the move is refused, it is dim and says why."""

    move: Move
    number: str = ""

    def __post_init__(self) -> None:
        self.colour = PANEL if self.move.refusal else self.colour

    def _draw_words(self, canvas: Canvas, face: FRect, ink: str) -> None:
        ink, tall = HAZE if self.move.refusal else ink, face.h > 50
        words = face.inflate(-14, -2)
        if tall and 0 < len(self.hint) <= words.w / 6.4:  # a longer one is left to the forecast
            words.h -= 18
            at = face.centerx, face.bottom - 15
            canvas.text(self.hint, at, 15, ink, "Medium", room=words.w, most=18)
        if self.number:
            canvas.text(self.number, (face.x + 6, face.y + 2), 13, ink, "Medium", TOP_LEFT, most=13)
            words = words.inflate(0, -20).move(0, 3) if tall else words.inflate(-10, 0)
        label = self.label or ""
        if self.icon:
            canvas.icon(self.icon, (words.right - 8, words.centery), 14, ink)
            words.w -= 16
            label = label if tall else short_name(label, 17, words.w)
        if tall:
            size = 26 if face.w > 200 else 20 if face.w > 110 else 17
            canvas.paragraph(label, words, size, ink, "Bold", CENTRE)
        else:
            canvas.text(label, words.center, 17, ink, "Bold", room=words.w)


class Mode:
    advice = ""
    clock_runs = False
    uses_map = True  # whether the arrow keys move a cursor on it, or move between the buttons

    def __init__(self, scene: "DelveScene", prompt: str = "") -> None:
        self.scene, self._prompt = scene, prompt
        self.app, self.game = scene.app, scene.session.game
        self.page, self._began = 0, self.app.clock
        self.lift = 0.0  # how far its buttons push the prompt up over the map

    @property
    def prompt(self) -> str:
        return self._prompt or self.game.prompt(self.scene.session.state)

    def advise(self) -> str:
        """The hint under the prompt."""
        return self.advice

    @property
    def piece(self) -> Piece[Any] | None:
        """Whoever must act; None for the referee."""
        return None

    @property
    def top(self) -> float:
        """The y at which the map ends and the prompt and buttons begin."""
        return MAP.bottom - self.lift

    def widgets(self) -> Sequence[Widget]:
        return ()

    def draw(self, canvas: Canvas) -> None:
        """Draw whatever it lays over the map, under its buttons."""

    def preview(self, spot: Spot | None) -> Move | None:
        """What to forecast while no button is pointed at."""
        return spot and self.move_at(spot)

    def in_full(self, move: Move) -> Move:
        """A button's move, with any details that are worked out only for its forecast."""
        return move

    def move_at(self, spot: Spot) -> Move | None:
        return None

    def click(self, spot: Spot) -> None:
        """A click on the map or on a card."""
        if move := self.move_at(spot):
            self.scene.make(move)
        else:
            self.scene.examine(spot)

    def cursor_stops(self) -> list[Spot]:
        """The places that the keyboard's cursor jumps between."""
        view = self.scene.view
        pieces = [piece for piece in view.others + view.party if not piece.gone]
        return [Spot(piece.id, piece.at) for piece in pieces]

    def mark(self, marks: Marks) -> None:
        """Add this mode's highlights to the map's marks."""

    def on_key(self, key: int, letter: str) -> bool:
        return False

    def back(self) -> bool:
        """Go back a step. Returns False if there was none."""
        return False

    def update(self, seconds: float) -> None:
        """Let time pass."""

    @property
    def settled(self) -> bool:
        """False at first, while a press is more likely to be meant for what came before."""
        return not self.app.live or self.app.clock >= self._began + SETTLING_SECONDS

    def once_settled(self, press: Callable[[], object]) -> None:
        if self.settled:
            press()

    # Buttons

    def button(
        self, move: Move, press: Callable[[], object] | None = None, label: str = "", **more: Any
    ) -> MoveButton:
        """A button for `fill_bar`, which gives it its id and place. By default it makes `move`."""
        press = press or partial(self.scene.make, move)
        return MoveButton("", FRect(), press, label or move.title, move=move, **more)

    def usual_button(self, move: Move, hint: str = "Enter") -> MoveButton:
        def press() -> None:
            self.scene.teacher.learn("usual")
            self.scene.make(move)

        return MoveButton("main", MAIN, press, move.title, move=move, main=True, hint=hint)

    def main_button(self, label: str, press: Callable[[], object], hint: str = "Enter") -> Widget:
        """The yellow button, for what is not a move."""
        return MoveButton("main", MAIN, press, label, move=Move(""), main=True, hint=hint)

    def fill_bar(self, buttons: list[MoveButton], most: int = IN_THE_TALL_BAR) -> list[Widget]:
        """Give buttons ids, places and number keys. The bar grows to hold `most`, then pages."""
        numbered = not any((button.label or "").isdecimal() for button in buttons)
        for n, button in enumerate(buttons):
            button.id = bar_id(n)
        if len(buttons) > most:
            pages = -(-len(buttons) // (most - 1))
            page = self.page % pages
            turn = partial(setattr, self, "page", page + 1)
            more = self.button(Move(""), turn, f"More ({page + 1}/{pages})")
            more.id, more.keys, more.colour = "more", (pygame.K_0,), DUSK
            shown = buttons[page * (most - 1) :][: most - 1]
            *places, more.rect = self._places(most)
            buttons = [*shown, more]
        else:
            shown, places = buttons, self._places(len(buttons))
        for n, (button, place) in enumerate(zip(shown, places, strict=False)):
            button.rect = place
            if n < 9 and numbered:
                button.keys, button.number = (pygame.K_1 + n, pygame.K_KP1 + n), str(n + 1)
        return [*buttons]

    def _places(self, count: int) -> list[FRect]:
        self.lift = 0
        if count <= IN_A_ROW:
            return row(BAR, max(1, count), GAP, 260)
        if count <= IN_THE_BAR:
            return grid(BAR, -(-count // 2), 2, 4)[:count]
        rows = -(-count // ACROSS)
        return grid(self.taller_bar(rows * ROW_HEIGHT - 4), ACROSS, rows, 4)[:count]

    def taller_bar(self, height: float) -> FRect:
        self.lift = height - BAR.h
        return BAR.move_to(h=height, bottom=BAR.bottom)


class Picking(Mode):
    """One step of a deed or a tool. Going back gives the whole of it up."""

    def widgets(self) -> Sequence[Widget]:
        return [Button("back", MAIN, self.back, "Back", icon="left", hint="Esc")]

    def back(self) -> bool:
        self.scene.enter(None)
        return True
