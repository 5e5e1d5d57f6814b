"""What the match screen asks of a player. There is one kind of Ask for each kind of step."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from assets.theme import DEFENSE, OFFENSE
from game.client.mayhem.panels.layout import BAR, MAIN_BUTTON
from game.client.mayhem.ring.figure import Puppet
from game.client.mayhem.session import dice_due, peoples_dice
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.layout import row
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Button, Widget
from rules.mayhem import fight, guide
from rules.mayhem.events import Bonus, Die
from rules.mayhem.ring import Poses

if TYPE_CHECKING:
    from game.client.mayhem.match.scene import MatchScene


class Question:
    """Made afresh for each state. It answers by calling the scene's `act` or `roll`."""

    advice = ""
    can_take_back = False  # whether Undo is the Ask's own just now

    def __init__(self, scene: "MatchScene") -> None:
        self.scene = scene
        self.game, self.state = scene.session.game, scene.session.state

    @property
    def seat(self) -> int | None:
        return self.game.actor(self.state)

    @property
    def prompt(self) -> str:
        return self.game.prompt(self.state)

    @property
    def moving(self) -> bool:
        return False

    @property
    def begun(self) -> bool:
        """Whether the player has started on this move, and so is done with the last fight."""
        return True

    @property
    def hides_odds(self) -> bool:
        """Whether `poses` says nothing of the fight to come."""
        return False

    def widgets(self) -> list[Widget]:
        return []

    def mat_key(self) -> Hashable:
        """Changes whenever `poses` or `paint_mat` would."""
        return self

    def poses(self) -> Poses:
        """The poses whose threats to show: as they are, or as the player is thinking of them."""
        return self.state.poses

    def ghosts(self) -> Sequence[Puppet]:
        return ()

    def paint_mat(self, canvas: Canvas) -> None:
        """Draw under the figures."""

    def paint_over(self, canvas: Canvas) -> None:
        """Draw over the figures."""

    def update(self, seconds: float) -> None:
        """Time passes, with no animation playing."""

    def take_back(self) -> None:
        """Undo, while `can_take_back`."""

    def on_key(self, key: int, letter: str) -> bool:
        return False

    def on_point(self, at: Point) -> None:
        """The mouse has moved."""

    def on_click(self, at: Point) -> None:
        """A click on no button."""


class RollQuestion(Question):
    """The pause before the dice, in which a move can still be undone."""

    def __init__(self, scene: "MatchScene") -> None:
        super().__init__(scene)
        self._roll_off = dice_due(scene.session)[0].die is Die.ROLL_OFF
        self._roller = peoples_dice(scene.session)[0].seat
        note = guide.ROLL_OFF if self._roll_off else "Until then, you can undo."
        self.advice = "One press rolls everyone’s dice."
        self.advice += f" {note}" * (self._roll_off or scene.session.can_undo)

    @property
    def seat(self) -> int | None:
        return self._roller

    @property
    def prompt(self) -> str:
        aim = "roll a die to see who goes first." if self._roll_off else "roll to fight!"
        tie = "A tie! " * bool(self._roll_off and self.scene.director.display.dice)
        return f"{tie}{self.game.players[self._roller]}, {aim}"

    def widgets(self) -> list[Widget]:
        return [Button("Roll!", MAIN_BUTTON, self.scene.roll, main=True, hint="Enter")]


class DiamondQuestion(Question):
    """Each button says what would come of it, since the dice are already down."""

    advice = "The dice are down, so you can see what each would do."

    def widgets(self) -> list[Widget]:
        dam, defense = row(BAR, 2, 8)
        return [
            self._button(Bonus.DAM, dam, "burst", OFFENSE, (pygame.K_LEFT, pygame.K_a)),
            self._button(Bonus.DEF, defense, "shield", DEFENSE, (pygame.K_RIGHT, pygame.K_d)),
        ]

    def _button(
        self, bonus: Bonus, place: FRect, icon: str, colour: str, keys: tuple[int, ...]
    ) -> Button:
        attacks = fight.attacks(self.state.poses, self.game.rolled(self.state), bonus)
        dealt = sum(attack.damage for attack in attacks if attack.seat == self.seat)
        taken = sum(attack.damage for attack in attacks if attack.target == self.seat)
        key = "←" if bonus is Bonus.DAM else "→"
        return Button(
            f"+{fight.DIAMOND_BONUS} {bonus}",
            place,
            partial(self.scene.act, [bonus]),
            icon=icon,
            colour=colour,
            hint=f"{key}  deal {dealt}, take {taken}",
            keys=keys,
        )
