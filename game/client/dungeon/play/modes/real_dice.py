"""Entering what a real die shows."""

from functools import partial
from typing import TYPE_CHECKING, Any

import pygame
from pygame import FRect

from game.client.dungeon.play.layout import BAR, MAIN, TRY
from game.client.dungeon.play.modes.mode import Mode
from game.client.dungeon.play.view import colour_of
from game.client.ui.draw.layout import grid, row
from game.client.ui.widgets.buttons import Button, Widget
from game.client.ui.widgets.polyhedra import FaceButton
from rules.core.dice import Rolled
from rules.dungeon.model.state import DieWanted, Piece

if TYPE_CHECKING:
    from game.client.dungeon.play.scene import DelveScene

MOST_FACES = 20


class EnteringDie(Mode):
    """A roll cannot be undone, so its number is first entered and then confirmed."""

    uses_map = False

    def __init__(self, scene: "DelveScene", die: DieWanted) -> None:
        super().__init__(scene)
        self._die, self._entered = die, 0
        by_mouse = "click it twice" if die.sides <= MOST_FACES else "click its digits"
        self.advice = f"Type the number and press Enter, or {by_mouse}."

    @property
    def piece(self) -> Piece[Any] | None:
        return self.scene.view.piece(self._die.piece)

    def widgets(self) -> list[Widget]:
        label = f"It shows {self._entered}" if self._entered else "It shows…"
        return [
            *(self._faces() if self._die.sides <= MOST_FACES else self._digits()),
            Button("confirm", MAIN, self._confirm, label, main=True, hint="Enter"),
            Button(
                "roll", FRect(TRY), self.scene.roll, "Roll for me", hint="T", keys=(pygame.K_t,)
            ),
        ]

    def _faces(self) -> list[Widget]:
        sides = self._die.sides
        if sides <= 12:
            places = row(BAR.inflate(0, -12), sides, 2, 64)
        else:
            places = grid(self.taller_bar(116).inflate(-160, 0), 10, 2, 2)
        return [
            FaceButton(
                f"face-{n}",
                place,
                partial(self._click, n),
                sides=sides,
                value=n,
                colour=colour_of(self.piece),
                chosen=n == self._entered,
            )
            for n, place in zip(range(1, sides + 1), places, strict=False)
        ]

    def _digits(self) -> list[Widget]:
        *places, last = row(BAR.inflate(0, -12), 11, 6)
        return [
            *(
                Button(f"digit-{n}", place, partial(self._type, n), str(n))
                for n, place in zip((*range(1, 10), 0), places, strict=True)
            ),
            Button("clear", last, self.back, icon="cross", hint="Clear"),
        ]

    def _click(self, number: int) -> None:
        if number == self._entered:
            self._confirm()
        else:
            self._entered, self.scene.focus = number, None

    def _confirm(self) -> None:
        if self._entered:
            self.scene.act(Rolled(self._entered))
        else:
            self.scene.refuse(f"Throw a d{self._die.sides}, and click or type what it shows.")

    def on_key(self, key: int, letter: str) -> bool:
        if letter.isdecimal():
            self._type(int(letter))
            self.scene.focus = None
        return letter.isdecimal()

    def _type(self, digit: int) -> None:
        longer, sides = self._entered * 10 + digit, self._die.sides
        if sides == 10 and not longer:
            longer = 10  # the face that is marked 0
        self._entered = longer if longer <= sides else 0
        if not self._entered:
            self.scene.refuse(f"A d{sides} shows a number from 1 to {sides}.")

    def back(self) -> bool:
        entered, self._entered = self._entered, 0
        return bool(entered)
