"""The modes with no choice of move: animations, the computer's turn and a question."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pygame

from game.client.dungeon.board import Marks
from game.client.dungeon.play.layout import MAIN
from game.client.dungeon.play.modes.mode import IN_THE_BAR, IN_THE_TALL_BAR, Mode, bar_id
from game.client.dungeon.play.moves import Move
from game.client.dungeon.play.session import play_automatically
from game.client.dungeon.play.view import Spot
from game.client.ui.widgets.buttons import Button, Widget
from rules.dungeon.model.actions import Answer
from rules.dungeon.model.state import Choice, Piece, Question

if TYPE_CHECKING:
    from game.client.dungeon.play.scene import DelveScene

PAUSE_SECONDS = 0.3  # before each of the computer's moves
LONGEST_PROMPT, LONGEST_HINT = 150, 42  # letters
ROOMY = 3  # with no more answers than this, each button has room for its hint


class Watching(Mode):
    """Events are playing out."""

    @property
    def prompt(self) -> str:
        return self.scene.director.caption

    def widgets(self) -> list[Widget]:
        return [Button("skip", MAIN, self.scene.hurry, "Skip", icon="skip", hint="Space")]

    def on_key(self, key: int, letter: str) -> bool:
        if skips := key in (pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER):
            self.scene.hurry()
        return skips

    def click(self, spot: Spot) -> None:
        self.scene.hurry()


class ComputerMoving(Watching):
    """The computer is about to move."""

    def __init__(self, scene: "DelveScene") -> None:
        super().__init__(scene)
        self._waited = 0.0

    @property
    def prompt(self) -> str:
        going = self.scene.view.going
        return f"{going.name}’s turn…" if going else super().prompt

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited >= PAUSE_SECONDS / self.app.pace:
            self.scene.show(play_automatically(self.scene.session))


class Answering(Mode):
    def __init__(self, scene: "DelveScene", question: Question) -> None:
        super().__init__(scene)
        self._question = question
        self._placed = [c for c in question.choices if c.piece is not None or c.at is not None]
        self.uses_map, self._typed = bool(self._placed), ""
        if self._placed:
            self.advice = "Click your answer on the map, or below."

    @property
    def piece(self) -> Piece[Any] | None:
        return self.scene.view.piece(self._question.piece)

    @property
    def prompt(self) -> str:
        piece, text = self.piece, self._question.text
        if len(text) > LONGEST_PROMPT:
            return super().prompt.removesuffix(text) + "what do you say?"
        named = piece and piece.side == "party" and piece.name in text
        return text if named else super().prompt

    def preview(self, spot: Spot | None) -> Move | None:
        text = self._question.text
        whole = Move("The question", text=text) if len(text) > LONGEST_PROMPT else None
        first = self._question.choices[0]
        hint = self._move(first) if len(first.hint) > LONGEST_HINT else None
        return super().preview(spot) or whole or hint

    def _move(self, choice: Choice) -> Move:
        area = {} if choice.at is None else {choice.at: 1.0}
        answer = Answer(choice.id)
        return Move(choice.label, answer, choice.hint, area=area, target=choice.piece, id=choice.id)

    def widgets(self) -> list[Widget]:
        """The first answer is on the yellow button too."""
        choices = self._question.choices
        buttons = [self.button(self._move(c), hint=c.hint) for c in choices]
        most = IN_THE_BAR if self._placed else IN_THE_TALL_BAR
        usual = self._move(choices[0])
        if len(choices) <= ROOMY and len(usual.text) <= LONGEST_HINT:
            usual = replace(usual, text="")  # its own button says it already
        return [*self.fill_bar(buttons, most=most), self.usual_button(usual)]

    def on_key(self, key: int, letter: str) -> bool:
        """If the answers are numbers, typing one gives it the focus, and Enter then picks it."""
        choices = enumerate(self._question.choices)
        numbers = {choice.label: bar_id(n) for n, choice in choices if choice.label.isdecimal()}
        if not (numbers and letter.isdecimal()):
            return False
        self._typed = self._typed + letter if self._typed + letter in numbers else letter
        self.scene.focus = numbers.get(self._typed)
        return True

    def move_at(self, spot: Spot) -> Move | None:
        for choice in self._placed:
            if choice.piece == spot.piece if choice.at is None else choice.at == spot.square:
                return self._move(choice)
        return None

    def click(self, spot: Spot) -> None:
        if self.move_at(spot) is None and (spot.piece is None or self._placed):
            self.scene.refuse("First answer the question, please.")
        else:
            super().click(spot)

    def cursor_stops(self) -> list[Spot]:
        view, cursor_stops = self.scene.view, []
        for choice in self._placed:
            piece = view.piece(choice.piece)
            if square := choice.at or (piece and piece.at):
                cursor_stops.append(Spot(choice.piece, square))
        return cursor_stops or super().cursor_stops()

    def mark(self, marks: Marks) -> None:
        marks.targets = [choice.piece for choice in self._placed if choice.piece is not None]
        marks.reachable = [choice.at for choice in self._placed if choice.at is not None]
        marks.notes = self._namesakes

    @cached_property
    def _namesakes(self) -> dict[int, str]:
        """The numbers that tell apart the pieces that the question speaks of."""
        view, question = self.scene.view.world_view, self._question
        words = " ".join([question.text, *(choice.label for choice in question.choices)])
        called = ((piece, view.called(piece)) for piece in view.known())
        return {
            piece.id: name.removeprefix(f"{piece.name} ")
            for piece, name in called
            if name != piece.name and name in words
        }
