"""The settings, and the buttons that change them from any screen."""

from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.client.settings import PACES
from game.client.ui.dialog import Sheet
from game.client.ui.widgets import Button, Switch, Widget, row

if TYPE_CHECKING:
    from game.client.app import App


def speed_button(app: "App", rect: FRect) -> Button:
    def next_speed() -> None:
        speeds = list(PACES)
        app.settings.speed = speeds[(speeds.index(app.settings.speed) + 1) % len(speeds)]
        app.remember()

    return Button(
        "Speed", rect, next_speed, label=f"Speed: {app.settings.speed}", keys=(pygame.K_f,)
    )


def toggle_sound(app: "App") -> None:
    app.settings.sound = not app.settings.sound
    app.sound.hush()
    app.remember()


def toggle_coach(app: "App") -> None:
    app.settings.coach = not app.settings.coach
    app.remember()


def coach_switch(app: "App", rect: FRect) -> Switch:
    on = app.settings.coach
    note = "Odds and hints" if on else "Off: no odds or hints"
    return Switch("Coach", rect, lambda: toggle_coach(app), on=on, note=note)


def settings_button(app: "App", rect: FRect) -> Button:
    return Button("Settings", rect, lambda: app.push(Options(app)))


class Options(Sheet):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "Settings", (480, 410))

    def widgets(self) -> list[Widget]:
        app = self.app
        first, second, third = (
            FRect(self.body.x, self.body.y + 10 + 76 * n, self.body.w, 62) for n in range(3)
        )
        return [
            Switch(
                "Sound",
                first,
                lambda: toggle_sound(app),
                on=app.settings.sound,
                note="M, during play",
                keys=(pygame.K_m,),
            ),
            Switch("Full screen", second, app.toggle_full_screen, on=app.full_screen, note="F11"),
            speed_button(app, third.inflate(0, -8)),
            Button("Done", row(self.foot, 1, widest=220)[0], self.back, main=True),
        ]
