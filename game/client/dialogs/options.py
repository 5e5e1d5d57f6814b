"""The settings, and the buttons that change them from any screen."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from assets.theme import PAPER
from game.client.dialogs.dialog import Popup
from game.client.ui.draw.canvas import LEFT, Canvas
from game.client.ui.draw.colours import PLUM
from game.client.ui.draw.layout import row
from game.client.ui.draw.lettering import GAINS
from game.client.ui.widgets.buttons import Button, Switch, Widget
from game.client.ui.widgets.tiles import Tile, word_tile
from game.client.window.app import App
from game.client.window.settings import PACES
from rules.core.options import AS_WRITTEN

VOLUMES = (20, 40, 60, 80, 100)
HEADINGS = ("Text size", "Volume", "Animation")


def speed_button(app: App, rect: FRect) -> Button:
    def next_speed() -> None:
        speeds = list(PACES)
        app.settings.speed = speeds[(speeds.index(app.settings.speed) + 1) % len(speeds)]
        app.save_settings()

    return Button("speed", rect, next_speed, f"Speed: {app.settings.speed}", keys=(pygame.K_f,))


def toggle_sound(app: App) -> None:
    app.settings.sound = not app.settings.sound
    app.sound.stop()
    app.save_settings()


def toggle_coach(app: App) -> None:
    app.settings.coach = not app.settings.coach
    app.save_settings()


def coach_switch(app: App, rect: FRect) -> Switch:
    on = app.settings.coach
    note = "Odds and hints" if on else "Off: no hints"
    return Switch("coach", rect, lambda: toggle_coach(app), "Coach", on=on, note=note)


def real_dice_switch(rect: FRect, on: bool, turn: Callable[[bool], object]) -> Switch:
    note = "Type your rolls" if on else "Off: screen dice"
    return Switch("real-dice", rect, lambda: turn(not on), "Real dice", on=on, note=note)


def as_written_switch(
    app: App, game: str, rect: FRect, on: bool, turn: Callable[[bool], object]
) -> Switch:
    """`turn` is given the new state, which is also remembered for the game."""

    def press() -> None:
        app.settings.as_written[game] = not on
        app.save_settings()
        turn(not on)

    note = "By the rulebook" if on else "With house rules"
    return Switch("as-written", rect, press, AS_WRITTEN, on=on, note=note)


def settings_button(app: App, rect: FRect) -> Button:
    return Button("settings", rect, lambda: app.push(Options(app)), "Settings")


class Options(Popup):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Settings", (760, 490))

    def _line(self, number: int) -> FRect:
        return self.body.move_to(y=self.body.y + 10 + 72 * number, h=56)

    def _choices(self, number: int, count: int) -> list[FRect]:
        line = self._line(number)
        return row(line.move_to(x=line.x + 170, w=line.w - 170), count, 8)

    def _set(self, **changes: object) -> None:
        for name, value in changes.items():
            setattr(self.app.settings, name, value)
        self.app.save_settings()

    def _words(self, number: int, setting: str, words: list[str]) -> list[Widget]:
        return [
            word_tile(
                f"{setting.replace('_', '-')}-{word}",
                place,
                partial(self._set, **{setting: word}),
                getattr(self.app.settings, setting) == word,
                word.capitalize(),
            )
            for word, place in zip(words, self._choices(number, len(words)), strict=True)
        ]

    def _volumes(self) -> list[Widget]:
        settings, (off, *places) = self.app.settings, self._choices(1, 1 + len(VOLUMES))
        nearest = min(VOLUMES, key=lambda volume: abs(volume - settings.volume))
        return [
            word_tile(
                "volume-off", off, partial(self._set, sound=False), not settings.sound, "Off"
            ),
            *(
                Tile(
                    f"volume-{volume}",
                    place,
                    partial(self._try_volume, volume),
                    paint=partial(_draw_loudness, volume),
                    chosen=settings.sound and volume == nearest,
                    fill=PLUM,
                )
                for volume, place in zip(VOLUMES, places, strict=True)
            ),
        ]

    def _try_volume(self, volume: int) -> None:
        self._set(sound=True, volume=volume)
        self.app.sound.play("turn")

    def on_key(self, key: int, letter: str) -> bool:
        if key == pygame.K_m:
            toggle_sound(self.app)
        return key == pygame.K_m

    def widgets(self) -> list[Widget]:
        app, settings = self.app, self.app.settings
        screen, motion = row(self._line(3).move(0, 8).move_to(h=68), 2)
        tips, done = row(self.foot, 2)
        return [
            *self._words(0, "text_size", list(GAINS)),
            *self._volumes(),
            *self._words(2, "speed", list(PACES)),
            Switch(
                "full-screen",
                screen,
                app.toggle_full_screen,
                "Full screen",
                on=settings.full_screen,
                note="F11",
            ),
            Switch(
                "reduced-motion",
                motion,
                partial(self._set, reduced_motion=not settings.reduced_motion),
                "Reduced motion",
                on=settings.reduced_motion,
                note="No shakes or flashes",
            ),
            Button(
                "reset-tips",
                tips,
                partial(self._set, learnt=[]),
                "Show the tips again" if settings.learnt else "The tips will show",
                icon="undo" if settings.learnt else "tick",
                enabled=bool(settings.learnt),
            ),
            Button("done", done, self.back, "Done", main=True),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for number, heading in enumerate(HEADINGS):
            canvas.text(heading, self._line(number).midleft, 24, PAPER, "Bold", LEFT, 160)


def _draw_loudness(volume: int, canvas: Canvas, place: FRect, ink: str) -> None:
    count = VOLUMES.index(volume) + 1
    for n, bar in enumerate(row(place, count, 4, widest=7)):
        canvas.box(bar.move_to(h=10 + 6 * n, bottom=place.bottom - 11), ink, 2)
