"""What the line-up and a tournament's entry list share: players, their monsters and levels."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from assets.theme import GREEN, HEART, NIGHT, PAPER, SEAT_COLOURS
from game.client.dialogs.dialog import Dialog
from game.client.dialogs.names import checked_name
from game.client.dialogs.options import as_written_switch
from game.client.mayhem.setup.picker import MonsterPicker
from game.client.mayhem.setup.who import WhoPlays
from game.client.mayhem.thinking.thinker import thinker_of
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.widgets.buttons import Button, Switch, Widget, stepper
from game.client.ui.widgets.text_field import INSET, TEXT_SIZE, TextField
from game.client.window.app import App
from game.client.window.scene import Scene
from rules.core.errors import RingsideError, quoted
from rules.core.text import MAX_NAME, capital
from rules.games import MAYHEM
from rules.mayhem.levels import QUICK_LEVELS
from rules.mayhem.monster import MAX_HEALTH, Monster
from rules.mayhem.state import Entrant

START = FRect(1000, 634, 260, 72)


class SignUp(Scene):
    """`monsters` are dealt to the seats in order, until the players pick their own.

    `levels` has None for a person. A bot's entrant keeps the name of the person it stands in for.
    While `as_written`, nobody has a handicap.
    """

    def __init__(self, app: App, monsters: Sequence[Monster], seats: int) -> None:
        super().__init__(app)
        self._monsters = monsters
        self.as_written = app.settings.as_written.get(MAYHEM, False)
        self.entrants: list[Entrant] = []
        self.levels: list[str | None] = []
        for _ in range(seats):
            self.add_player()

    @property
    def bots(self) -> dict[int, str]:
        return {seat: level for seat, level in enumerate(self.levels) if level}

    def update(self, seconds: float) -> None:
        if self.app.settings.coach or set(self.bots.values()) - set(QUICK_LEVELS):
            thinker_of(self.app).preload_solver()

    def as_written_switch(self, place: FRect) -> Switch:
        return as_written_switch(self.app, MAYHEM, place, self.as_written, self.set_as_written)

    def set_as_written(self, on: bool) -> None:
        self.as_written = on
        if on:
            self.entrants = [replace(entrant, handicap=0) for entrant in self.entrants]

    def add_player(self) -> None:
        taken, names = [each.monster for each in self.entrants], self.app.settings.players
        monster = next((each for each in self._monsters if each not in taken), self._monsters[0])
        seat = len(self.entrants)
        name = names[seat][:MAX_NAME] if seat < len(names) else ""
        in_use = not name.isprintable() or any(each.player == name for each in self.entrants)
        self.entrants.append(Entrant("" if in_use else name, monster))
        self.levels.append(None)

    def player(self, seat: int) -> str:
        if level := self.levels[seat]:
            number = f" {self.levels[: seat + 1].count(level)}" * (self.levels.count(level) > 1)
            return f"{level.capitalize()} Bot{number}"
        return self.entrants[seat].player.strip() or f"Player {seat + 1}"

    def checked_entrants(self) -> list[Entrant] | None:
        """The entrants, with tidied names. If a name will not do, it says why and returns None."""
        try:
            names = [
                checked_name(self.player(n), "a player's name") for n in range(len(self.entrants))
            ]
            if twin := next((name for name in names if names.count(name) > 1), None):
                raise RingsideError(f"two players are called {quoted(twin)}; change one name")
        except RingsideError as error:
            self.app.push(Dialog(self.app, "Not quite ready", f"{capital(error.cause)}."))
            return None
        remembered = self.app.settings.players
        remembered += [""] * (len(names) - len(remembered))
        for seat, entrant in enumerate(self.entrants):
            if not self.levels[seat]:
                remembered[seat] = entrant.player.strip()
        self.app.save_settings()
        return [replace(e, player=name) for e, name in zip(self.entrants, names, strict=True)]

    def name_field(self, seat: int, place: FRect) -> list[Widget]:
        """Empty for a bot, whose name `draw_bot_name` shows."""
        field = TextField(
            f"seat-{seat + 1}-name",
            place,
            text=self.entrants[seat].player,
            change=partial(self._rename, seat),
            longest=MAX_NAME,
            blank=f"Player {seat + 1}",
        )
        return [] if self.levels[seat] else [field]

    def draw_bot_name(self, canvas: Canvas, seat: int, place: FRect) -> None:
        if self.levels[seat]:
            canvas.box(place, NIGHT, 10)
            at, room = (place.x + INSET, place.centery), place.w - 2 * INSET
            canvas.text(self.player(seat), at, TEXT_SIZE, PAPER, "Bold", LEFT, room)

    def who_button(self, seat: int, place: FRect) -> Button:
        level = self.levels[seat]
        return Button(
            f"seat-{seat + 1}-who",
            place,
            lambda: self.app.push(WhoPlays(self.app, level, partial(self._set_level, seat))),
            f"Computer: {level}" if level else "Person",
            icon="bot" if level else "person",
            colour=GREEN if level else "",
        )

    def remove_button(self, seat: int, place: FRect) -> Button:
        def remove() -> None:
            del self.entrants[seat], self.levels[seat]

        return Button(f"seat-{seat + 1}-remove", place, remove, icon="cross")

    def health_stepper(self, seat: int, place: FRect) -> list[Widget]:
        if self.as_written:
            return []
        health, change = self.entrants[seat].health, partial(self._set_health, seat)
        return stepper(f"seat-{seat + 1}-health", place, health, range(1, MAX_HEALTH + 1), change)

    def draw_health(self, canvas: Canvas, seat: int, place: FRect) -> None:
        entrant, (x, y) = self.entrants[seat], place.center
        words = f"Health {entrant.health}" + f" ({entrant.handicap:+})" * bool(entrant.handicap)
        room = place.w - 2 * place.h - 34
        shown = canvas.text(words.replace("-", "−"), (x + 13, y - 1), 20, PAPER, "Bold", room=room)
        canvas.icon("heart", (shown.x - 15, y), 20, HEART)

    def pick(self, seat: int) -> None:
        def picked(monster: Monster) -> None:
            """The handicap belongs to the player, so it stays, as far as the limits allow."""
            entrant = self.entrants[seat] = replace(self.entrants[seat], monster=monster)
            self._set_health(seat, max(1, min(MAX_HEALTH, entrant.health)))

        colour, current = seat % len(SEAT_COLOURS), self.entrants[seat].monster
        self.app.push(MonsterPicker(self.app, colour, self.player(seat), current, picked))

    def _rename(self, seat: int, name: str) -> None:
        self.entrants[seat] = replace(self.entrants[seat], player=name)

    def _set_level(self, seat: int, level: str | None) -> None:
        self.levels[seat] = level
        self.app.settings.level = level or self.app.settings.level

    def _set_health(self, seat: int, health: int) -> None:
        entrant = self.entrants[seat]
        self.entrants[seat] = replace(entrant, handicap=health - entrant.monster.health)
