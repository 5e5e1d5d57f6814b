"""Dropping files on a window whose workers run only when they are told to."""

import pygame

from tests.game.client.user import ManualWorker


def by_hand(user):
    """From here on, each job that covers the screen waits for `finish`."""
    user.workers = []

    def new_worker(idle_seconds=0):
        user.workers.append(ManualWorker())
        return user.workers[-1]

    user.app.new_worker = new_worker


def finish(user):
    assert user.screen == "ProgressDialog"
    user.workers[-1].finish()


def drop(user, *paths):
    by_hand(user)
    for path in paths:
        user.send(pygame.DROPFILE, file=str(path))
    user.app.advance(0)
    if user.screen == "ProgressDialog":
        finish(user)
