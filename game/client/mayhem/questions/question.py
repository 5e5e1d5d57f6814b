"""The base of all that the match screen asks, and the two questions that need only buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

import pygame

from assets.theme import DEFENSE, OFFENSE
from game.client.mayhem.panels.layout import BAR, MAIN_BUTTON
from game.client.mayhem.panels.match_view import MatchView
from game.client.mayhem.ring.figure import RingFigure
from game.client.mayhem.session import peoples_dice
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.layout import row
from game.client.ui.draw.raster import Point
from game.client.ui.widgets.buttons import Button, Widget
from rules.mayhem import fight, guide
from rules.mayhem.events import Bonus
from rules.mayhem.ring import Poses
from rules.mayhem.state import Action, Phase

DIAMOND_BUTTONS = dict(zip(Bonus, row(BAR, 2, 8), strict=True))


class Replies(Protocol):
    """What a question can have the match screen do."""

    refusal: str

    def act(self, actions: Sequence[Action]) -> None: ...

    def roll(self, thrown: Sequence[int] = (), first: Sequence[Action] = ()) -> None: ...

    def refuse(self, reason: str) -> None: ...


def main_button(id: str, press: Callable[[], object], label: str, icon: str = "") -> Button:
    """The yellow button under the ring."""
    return Button(id, MAIN_BUTTON, press, label, icon=icon, main=True, hint="Enter")


class Question:
    """One step of a match: its words, buttons and marks. Each state gets a new one."""

    advice = ""  # a line under the prompt
    can_take_back = False  # whether Undo calls `take_back` in place of undoing a move

    def __init__(self, view: MatchView, replies: Replies) -> None:
        self.view, self.replies = view, replies
        self.game, self.state = view.game, view.session.state
        self.seat, self.prompt = self.game.actor(self.state), self.game.prompt(self.state)

    @property
    def moving(self) -> bool:
        """Whether it needs the full frame rate."""
        return False

    @property
    def begun(self) -> bool:
        """Whether the player has started on this move, and so is done with the last fight."""
        return True

    @property
    def hides_odds(self) -> bool:
        """Whether the coach should show no damage odds, since they would not apply."""
        return False

    def widgets(self) -> list[Widget]:
        return []

    def poses(self) -> Poses:
        """Where the monsters would stand after the move that is being previewed."""
        return self.state.poses

    def ghosts(self) -> Sequence[RingFigure]:
        """Extra figures that preview a move."""
        return ()

    def paint_mat(self, canvas: Canvas) -> None:
        """Draw under the figures."""

    def paint_over(self, canvas: Canvas) -> None:
        """Draw over the figures."""

    def update(self, seconds: float) -> None:
        """Let time pass. It is called only while no animation plays."""

    def take_back(self) -> None:
        """Undo the last part of an unfinished answer."""

    def on_key(self, key: int, letter: str) -> bool:
        return False

    def on_point(self, at: Point) -> None:
        """The mouse has moved."""

    def on_click(self, at: Point) -> None:
        """A click on no button."""


class RollQuestion(Question):
    """The pause before the dice, in which a move can still be undone."""

    def __init__(self, view: MatchView, replies: Replies) -> None:
        super().__init__(view, replies)
        roll_off = self.state.phase is Phase.ROLL_OFF
        self.seat = peoples_dice(view.session)[0].seat
        aim = "roll a die to see who goes first." if roll_off else "roll to fight!"
        tie = "A tie! " * bool(roll_off and view.director.shown.dice)
        self.prompt = f"{tie}{self.game.players[self.seat]}, {aim}"
        note = guide.ROLL_OFF if roll_off else "Until then, you can undo."
        self.advice = "One press rolls everyone’s dice."
        self.advice += f" {note}" * (roll_off or view.session.can_undo)

    def widgets(self) -> list[Widget]:
        return [main_button("roll", self.replies.roll, "Roll!")]


class DiamondQuestion(Question):
    """Each button says what would come of it, since the dice are already down."""

    advice = "The dice are down, so you can see what each would do."

    def widgets(self) -> list[Widget]:
        return [
            self._button(Bonus.DAM, "burst", OFFENSE, (pygame.K_LEFT, pygame.K_a)),
            self._button(Bonus.DEF, "shield", DEFENSE, (pygame.K_RIGHT, pygame.K_d)),
        ]

    def _button(self, bonus: Bonus, icon: str, colour: str, keys: tuple[int, ...]) -> Button:
        attacks = fight.attacks(self.state.poses, self.game.rolled(self.state), bonus)
        dealt = sum(attack.damage for attack in attacks if attack.seat == self.seat)
        taken = sum(attack.damage for attack in attacks if attack.target == self.seat)
        key = "←" if bonus is Bonus.DAM else "→"
        return Button(
            f"diamond-{bonus.name.lower()}",
            DIAMOND_BUTTONS[bonus],
            partial(self.replies.act, [bonus]),
            f"+{fight.DIAMOND_BONUS} {bonus}",
            icon=icon,
            colour=colour,
            hint=f"{key}  deal {dealt}, take {taken}",
            keys=keys,
        )
