"""Dropping files on a window with the slow work done on the spot."""

from unittest.mock import patch

import pygame

from tests.game.client.user import ManualWorker


def carry_out(user, start):
    """Calls `start`, and does the job that it puts behind a progress bar."""
    worker = ManualWorker()
    with patch.object(user.app, "new_worker", lambda **_: worker):
        start()
    worker.finish()


def drop(user, *paths):
    for path in paths:
        user.send(pygame.DROPFILE, file=str(path))
    carry_out(user, lambda: user.app.advance(0))
