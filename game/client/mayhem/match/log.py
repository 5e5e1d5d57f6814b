"""Everything that has happened in a match."""

import pygame
from pygame import FRect

from game.client.mayhem.session import MayhemSession
from game.client.playing.log import Log
from game.client.ui.widgets.buttons import Button
from game.client.window.app import App


def log_button(app: App, session: MayhemSession, place: FRect) -> Button:
    def open_log() -> None:
        lines = (line for entry in session.log for line in entry.lines)
        app.push(Log(app, "Match log", lines, lambda line: line.startswith("Turn ")))

    return Button("log", place, open_log, "Log", keys=(pygame.K_l,))
