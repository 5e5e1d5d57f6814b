"""Who plays, with which monsters, on what terms. It opens ready to fight."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from assets.theme import GOLD, HEART, PAPER, SEAT_COLOURS
from game.client.mayhem.card_view import card_rect, draw_card
from game.client.mayhem.hall import paint_backstage
from game.client.mayhem.match import begin_match
from game.client.mayhem.picker import Picker
from game.client.mayhem.puppet import draw_seat_badge
from game.client.mayhem.shelf import MayhemTable, game_of
from game.client.ui.canvas import Canvas
from game.client.ui.colours import PANEL
from game.client.ui.dialog import Dialog
from game.client.ui.scene import Scene
from game.client.ui.text_field import TextField
from game.client.ui.widgets import Button, Switch, Widget, row, stepper
from rules.core.errors import RingsideError, quoted
from rules.core.text import MAX_NAME, plain_name
from rules.mayhem import deck
from rules.mayhem.match import Mayhem
from rules.mayhem.monster import MAX_HEALTH, Monster
from rules.mayhem.state import MAX_PLAYERS, MIN_PLAYERS, TURNS_EACH, Entrant

if TYPE_CHECKING:
    from game.client.app import App

COLUMNS = FRect(20, 84, 1240, 536)
CARD = 244


class Lineup(Scene):
    """`monsters` are dealt to the seats in order, until the players pick their own.

    `monster`, which need not be saved, goes to player 1.
    """

    def __init__(
        self, app: "App", monsters: Sequence[Monster] = (), *, monster: Monster | None = None
    ) -> None:
        super().__init__(app)
        self._guests = [monster] if monster else []
        self._monsters = [*self._guests, *(monsters or deck.shipped())]
        self.entrants: list[Entrant] = []
        self.bell, self.real_dice = True, False
        for _ in range(MIN_PLAYERS):
            self._add_player()

    @classmethod
    def like(cls, app: "App", table: MayhemTable) -> "Lineup":
        """Set as it was for this match."""
        game, lineup = game_of(table), cls(app, deck.shipped())
        lineup.entrants = list(game.entrants)
        lineup.bell, lineup.real_dice = game.bell is not None, table.real_dice
        return lineup

    def _columns(self) -> list[FRect]:
        seats = len(self.entrants)
        return row(COLUMNS, seats, 130 if seats == MIN_PLAYERS else 16, widest=298)

    def widgets(self) -> list[Widget]:
        widgets = [
            each
            for seat, column in enumerate(self._columns())
            for each in self._seat_widgets(seat, column)
        ]
        if len(self.entrants) < MAX_PLAYERS:
            place = FRect(self._columns()[-1].right + 16, COLUMNS.centery - 32, 140, 64)
            widgets.append(
                Button(
                    "Add player",
                    place,
                    self._add_player,
                    label="Player",
                    icon="plus",
                    hint="for a rumble",
                )
            )
        bell = f"Ends it after {TURNS_EACH} turns each" if self.bell else "Off: fight to a knockout"
        dice = "Type in what you throw" if self.real_dice else "Off: the screen rolls"
        return [
            *widgets,
            Button("Back", FRect(20, 642, 130, 56), self.back, icon="left"),
            Switch(
                "The bell",
                FRect(330, 640, 290, 60),
                lambda: setattr(self, "bell", not self.bell),
                on=self.bell,
                note=bell,
            ),
            Switch(
                "Real dice",
                FRect(636, 640, 290, 60),
                lambda: setattr(self, "real_dice", not self.real_dice),
                on=self.real_dice,
                note=dice,
            ),
            Button(
                "Fight!",
                FRect(1000, 634, 260, 72),
                self._fight,
                icon="play",
                main=True,
                hint="Enter",
            ),
        ]

    def _seat_widgets(self, seat: int, column: FRect) -> list[Widget]:
        entrant, number = self.entrants[seat], seat + 1
        removable = len(self.entrants) > MIN_PLAYERS
        name = FRect(column.x + 54, column.y + 14, column.w - 68 - 42 * removable, 44)
        card = _card_place(column)
        widgets: list[Widget] = [
            TextField(
                f"Name {number}",
                name,
                lambda: None,
                text=entrant.player,
                change=partial(self._rename, seat),
                longest=MAX_NAME,
                blank=f"Player {number}",
            )
        ]
        if removable:
            place, leave = (
                FRect(name.right + 8, name.y + 4, 36, 38),
                partial(self.entrants.pop, seat),
            )
            widgets.append(Button(f"Remove {number}", place, leave, label="", icon="cross"))
        pick, healths = partial(self._pick, seat), range(1, MAX_HEALTH + 1)
        below = FRect(card.x, card.bottom + 10, card.w, 46)
        return [
            *widgets,
            Widget(f"Card {number}", card, pick),
            Button(f"Change {number}", below, pick, label="Change monster"),
            *stepper(
                f"Health {number}",
                _health_place(column),
                entrant.health,
                healths,
                partial(self._set_health, seat),
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.layer("backstage", paint_backstage)
        duel = len(self.entrants) == MIN_PLAYERS
        canvas.shout("Who’s fighting?" if duel else "It’s a rumble!", (640, 44), 44, GOLD)
        if duel:
            canvas.shout("VS", COLUMNS.center, 72, PAPER)
        for seat, (entrant, column) in enumerate(zip(self.entrants, self._columns(), strict=True)):
            canvas.box(column, PANEL, 18, SEAT_COLOURS[seat], 3)
            draw_seat_badge(canvas, (column.x + 30, column.y + 36), seat, 34)
            draw_card(self.app, canvas, entrant.monster, _card_place(column))
            words = f"Health {entrant.health}" + f" ({entrant.handicap:+})" * bool(entrant.handicap)
            x, y = _health_place(column).center
            shown = canvas.text(
                words.replace("-", "−"), (x + 13, y - 1), 20, PAPER, "Bold", room=126
            )
            canvas.icon("heart", (shown.x - 15, y), 20, HEART)

    def _add_player(self) -> None:
        taken, names = [each.monster for each in self.entrants], self.app.settings.players
        monster = next((each for each in self._monsters if each not in taken), self._monsters[0])
        seat = len(self.entrants)
        name = names[seat][:MAX_NAME] if seat < len(names) else ""
        in_use = not name.isprintable() or any(each.player == name for each in self.entrants)
        self.entrants.append(Entrant("" if in_use else name, monster))

    def _rename(self, seat: int, name: str) -> None:
        self.entrants[seat] = replace(self.entrants[seat], player=name)

    def _set_health(self, seat: int, health: int) -> None:
        entrant = self.entrants[seat]
        self.entrants[seat] = replace(entrant, handicap=health - entrant.monster.health)

    def _player(self, seat: int) -> str:
        return self.entrants[seat].player.strip() or f"Player {seat + 1}"

    def _pick(self, seat: int) -> None:
        def picked(monster: Monster) -> None:
            """The handicap belongs to the player, so it stays, as far as the limits allow."""
            entrant = self.entrants[seat] = replace(self.entrants[seat], monster=monster)
            self._set_health(seat, max(1, min(MAX_HEALTH, entrant.health)))

        self.app.push(
            Picker(self.app, seat, self._player(seat), self.entrants[seat].monster, picked)
        )

    def _fight(self) -> None:
        app = self.app
        try:
            names = [
                plain_name(self._player(seat), "a player's name")
                for seat in range(len(self.entrants))
            ]
            if twin := next((name for name in names if names.count(name) > 1), None):
                raise RingsideError(f"two players are called {quoted(twin)}; change one name")
            entrants = [
                replace(each, player=name) for each, name in zip(self.entrants, names, strict=True)
            ]
            game = Mayhem(entrants, TURNS_EACH if self.bell else None)
        except RingsideError as error:
            app.push(Dialog(app, "Not quite ready", f"{error.cause[0].upper()}{error.cause[1:]}."))
            return
        app.settings.players[: len(names)] = [each.player.strip() for each in self.entrants]
        app.remember()
        app.replace(begin_match(app, game, self.real_dice))


def _card_place(column: FRect) -> FRect:
    return card_rect((column.centerx - CARD / 2, column.y + 70), CARD)


def _health_place(column: FRect) -> FRect:
    return FRect(column.centerx - CARD / 2, column.bottom - 56, CARD, 42)
