"""Real dice: the players throw them on the table and enter what came up."""

from functools import partial

from pygame import FRect

from assets.theme import GOLD
from game.client.mayhem.drawing.card_view import DIE_COLOURS
from game.client.mayhem.panels.layout import BAR
from game.client.mayhem.panels.match_view import MatchView
from game.client.mayhem.questions.question import Question, Replies, main_button
from game.client.mayhem.session import peoples_dice
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.layout import row
from game.client.ui.widgets.buttons import Widget
from game.client.ui.widgets.dice import DieButton
from rules.core.dice import Rolled
from rules.core.errors import IllegalActionError
from rules.mayhem.events import Die
from rules.mayhem.state import State


class RealDiceQuestion(Question):
    """Nothing reaches the game, and no bot rolls, until all the numbers are in and confirmed."""

    def __init__(self, view: MatchView, replies: Replies) -> None:
        super().__init__(view, replies)
        self._due = peoples_dice(view.session)
        self._entered: list[int] = []
        self._refresh()

    def widgets(self) -> list[Widget]:
        if roll := self._next:
            colour = DIE_COLOURS[Die(roll.die)]
            return [
                DieButton(f"die-{n}", place, partial(self._enter, n), value=n, colour=colour)
                for n, place in enumerate(row(BAR.inflate(0, -4), roll.sides, 8), start=1)
            ]
        confirm = partial(self.replies.roll, self._entered)
        return [main_button("confirm-dice", confirm, "They match", icon="tick")]

    def paint_over(self, canvas: Canvas) -> None:
        if roll := self._next:
            at = self.view.panels[roll.seat].die_place(Die(roll.die))
            canvas.box(FRect(0, 0, 64, 64).move_to(center=at), None, 15, GOLD, 4)
            canvas.text("?", at, 36, GOLD, "Black")

    def on_key(self, key: int, letter: str) -> bool:
        if not letter.isdecimal():
            return False
        self._enter(int(letter))
        return True

    def take_back(self) -> None:
        self._entered.pop()
        self._refresh()

    def _so_far(self) -> State:
        state = self.state
        entered, bots = list(self._entered), self.view.session.bots
        while (roll := self.game.roll(state)) and (entered or roll.seat in bots):
            # A bot's die is not thrown yet, and any number will get past it.
            state, _ = self.game.apply(state, Rolled(1 if roll.seat in bots else entered.pop(0)))
        return state

    def _enter(self, value: int) -> None:
        if not self._next:
            self.replies.refuse("All the dice are in. Press Enter, or Backspace to change one.")
            return
        try:
            self.game.apply(self._so_far(), Rolled(value))
        except IllegalActionError as error:
            self.replies.refuse(str(error))
        else:
            self._entered.append(value)
            self._refresh()

    def _refresh(self) -> None:
        self._next = roll = next(iter(self._due[len(self._entered) :]), None)
        self.seat = roll.seat if roll else None
        self.prompt = self.game.prompt(self._so_far()) if roll else "Do these match your dice?"
        self.can_take_back = bool(self._entered)
        self.advice = "Click or type the number. " * bool(roll) + "Undo mends a slip."
        self.replies.refusal = ""
        shown, pairs = self.view.director.shown, zip(self._due, self._entered, strict=False)
        shown.dice = {(each.seat, Die(each.die)): value for each, value in pairs}
        shown.attacks = []
