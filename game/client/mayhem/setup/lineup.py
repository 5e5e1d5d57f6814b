"""A single match: choosing its players, monsters and terms, starting it, and offering another."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from assets.theme import GOLD, PAPER, SEAT_COLOURS
from game.client.dialogs.options import coach_switch, real_dice_switch
from game.client.mayhem.drawing.card_view import card_rect, draw_card
from game.client.mayhem.match.result import NextStep, Result
from game.client.mayhem.match.scene import MatchScene
from game.client.mayhem.ring.hall import draw_backstage
from game.client.mayhem.session import MATCH_FILES, MayhemSession
from game.client.mayhem.setup.signup import START, SignUp
from game.client.saves.autosave import Autosave
from game.client.ui.draw.canvas import Canvas
from game.client.ui.draw.colours import PANEL
from game.client.ui.draw.layout import row
from game.client.ui.widgets.badges import draw_seat
from game.client.ui.widgets.buttons import Button, Switch, Widget
from game.client.window.app import App
from rules.core.session import Session
from rules.mayhem import deck
from rules.mayhem.levels import LEVELS
from rules.mayhem.match import Mayhem
from rules.mayhem.monster import Monster
from rules.mayhem.options import BELL, switched_on
from rules.mayhem.state import MAX_PLAYERS, MIN_PLAYERS, TURNS_EACH
from rules.mayhem.storage import STORAGE

COLUMNS = FRect(20, 76, 1240, 548)
SWITCHES = FRect(166, 640, 818, 60)
CARD = 222
CONTROLS = 258


class Lineup(SignUp):
    """`monster`, which need not be saved, goes to player 1."""

    def __init__(
        self, app: App, monsters: Sequence[Monster] = (), *, monster: Monster | None = None
    ) -> None:
        guests = [monster] if monster else []
        super().__init__(app, [*guests, *(monsters or deck.shipped())], MIN_PLAYERS)
        self.bell, self.real_dice = True, False

    @classmethod
    def like(cls, app: App, session: MayhemSession) -> "Lineup":
        """Set as it was for this match."""
        game, lineup = session.game, cls(app)
        lineup.levels = [session.bots.get(seat) for seat in range(len(game.entrants))]
        lineup.entrants = [
            replace(entrant, player="") if level else entrant
            for entrant, level in zip(game.entrants, lineup.levels, strict=True)
        ]
        lineup.bell, lineup.real_dice = game.bell is not None, session.real_dice
        lineup.as_written &= not switched_on(game)
        lineup.bell |= lineup.as_written  # it comes back when As written goes off
        return lineup

    @classmethod
    def against_the_computer(cls, app: App, monsters: Sequence[Monster]) -> "Lineup":
        lineup, level = cls(app, monsters), app.settings.level
        lineup.levels[1] = level if level in LEVELS else next(iter(LEVELS))
        return lineup

    @property
    def _turns_each(self) -> int | None:
        return TURNS_EACH if self.bell and not self.as_written else None

    def set_as_written(self, on: bool) -> None:
        super().set_as_written(on)
        if on and len(self.entrants) > MIN_PLAYERS:
            del self.entrants[MIN_PLAYERS:], self.levels[MIN_PLAYERS:]
            self.app.notices.add("A rumble is a house rule, so only the first two players stay.")

    def _columns(self) -> list[FRect]:
        seats = len(self.entrants)
        return row(COLUMNS, seats, 130 if seats == MIN_PLAYERS else 16, widest=298)

    def widgets(self) -> list[Widget]:
        widgets = [
            each
            for seat, column in enumerate(self._columns())
            for each in self._seat_widgets(seat, column)
        ]
        if len(self.entrants) < MAX_PLAYERS and not self.as_written:
            place = FRect(self._columns()[-1].right + 16, COLUMNS.centery - 32, 140, 64)
            widgets.append(
                Button(
                    "add-player", place, self.add_player, "Player", icon="plus", hint="for a rumble"
                )
            )
        coach, dice, bell, written = row(SWITCHES, 4, 6)
        return [
            *widgets,
            Button("back", FRect(20, 642, 130, 56), self.back, "Back", icon="left"),
            coach_switch(self.app, coach),
            real_dice_switch(dice, self.real_dice, partial(setattr, self, "real_dice")),
            self._bell_switch(bell),
            self.as_written_switch(written),
            Button("fight", START, self.start, "Fight!", icon="play", main=True, hint="Enter"),
        ]

    def _bell_switch(self, place: FRect) -> Switch:
        turns, turn = self._turns_each, partial(setattr, self, "bell", not self.bell)
        note = f"{turns} turns each" if turns else "Off: no limit"
        free = not self.as_written
        return Switch(BELL.id, place, turn, BELL.label, on=bool(turns), note=note, enabled=free)

    def _seat_widgets(self, seat: int, column: FRect) -> list[Widget]:
        name, pick = self._name_place(column), partial(self.pick, seat)
        widgets = self.name_field(seat, name)
        if len(self.entrants) > MIN_PLAYERS:
            widgets.append(self.remove_button(seat, FRect(name.right + 8, name.y + 4, 36, 38)))
        return [
            *widgets,
            self.who_button(seat, _control(column, 66)),
            Widget(f"seat-{seat + 1}-card", _card_place(column), pick),
            Button(f"seat-{seat + 1}-monster", _control(column, 438), pick, "Change monster"),
            *self.health_stepper(seat, _health_place(column)),
        ]

    def _name_place(self, column: FRect) -> FRect:
        removable = len(self.entrants) > MIN_PLAYERS
        return FRect(column.x + 54, column.y + 14, column.w - 74 - 42 * removable, 44)

    def paint(self, canvas: Canvas) -> None:
        draw_backstage(canvas)
        duel = len(self.entrants) == MIN_PLAYERS
        canvas.shout("Who’s fighting?" if duel else "It’s a rumble!", (640, 40), 44, GOLD)
        if duel:
            canvas.shout("VS", COLUMNS.center, 72, PAPER)
        for seat, (entrant, column) in enumerate(zip(self.entrants, self._columns(), strict=True)):
            canvas.box(column, PANEL, 18, SEAT_COLOURS[seat], 3)
            draw_seat(canvas, (column.x + 30, column.y + 36), 34, seat)
            self.draw_bot_name(canvas, seat, self._name_place(column))
            draw_card(self.app, canvas, entrant.monster, _card_place(column))
            self.draw_health(canvas, seat, _health_place(column))

    def start(self) -> None:
        if entrants := self.checked_entrants():
            game = Mayhem(entrants, self._turns_each)
            self.app.replace(begin_match(self.app, game, self.real_dice, self.bots))


def begin_match(
    app: App, game: Mayhem, real_dice: bool, bots: Mapping[int, str] | None = None
) -> MatchScene:
    session: MayhemSession = Session.begin(game, next(app.match_seeds))
    session.real_dice, session.bots = real_dice, dict(bots or {})
    Autosave(app, MATCH_FILES).attach(session, STORAGE)
    session.save()
    return MatchScene(app, session, _result)


def resume_match(app: App, path: Path) -> MatchScene:
    return MatchScene(app, Autosave(app, MATCH_FILES, path).read_session(STORAGE), _result)


def _result(app: App, session: MayhemSession) -> Result:
    def rematch() -> None:
        game = session.game
        first = (game.sets_up_first + 1) % len(game.entrants)
        again = Mayhem(game.entrants, game.turns_each, first)
        app.replace(begin_match(app, again, session.real_dice, session.bots))

    choices = (
        NextStep("rematch", "Rematch!", rematch),
        NextStep("new-match", "New match", lambda: app.replace(Lineup.like(app, session))),
        NextStep("back", "Home" if len(app.scenes) <= 2 else "Back", app.pop),
    )
    return Result(app, session, choices)


def _control(column: FRect, down: float) -> FRect:
    return FRect(column.centerx - CONTROLS / 2, column.y + down, CONTROLS, 44)


def _card_place(column: FRect) -> FRect:
    return card_rect((column.centerx - CARD / 2, column.y + 118), CARD)


def _health_place(column: FRect) -> FRect:
    return _control(column, 490)
