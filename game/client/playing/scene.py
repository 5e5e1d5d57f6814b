"""What the screens on which a game is played have in common."""

import pygame

from game.client.dialogs.options import toggle_sound
from game.client.window.app import App
from game.client.window.scene import Scene

REFUSAL_SECONDS = 4
UNDO_KEYS = (pygame.K_BACKSPACE, pygame.K_u, pygame.K_z)


class PlayScene(Scene):
    """It handles the keys for undo and sound, and keeps a `refusal` for a subclass to show."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.refusal, self._refused_at = "", 0.0

    def undo(self) -> None:
        raise NotImplementedError

    def refuse(self, reason: str) -> None:
        self.app.sound.play("refuse")
        self.refusal, self._refused_at = reason, self.app.clock

    def tick(self, seconds: float) -> None:
        if self.app.clock > self._refused_at + REFUSAL_SECONDS:
            self.refusal = ""
        super().tick(seconds)

    def on_key(self, key: int, letter: str) -> bool:
        if key in UNDO_KEYS:
            self.undo()
        elif key == pygame.K_m:
            toggle_sound(self.app)
        return key in (*UNDO_KEYS, pygame.K_m)
