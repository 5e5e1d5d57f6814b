"""Boards to test, and their pictures."""

import numpy as np
import pygame
from pygame import FRect

from game.client.dungeon.board import Board
from rules.games import DUNGEON_GAMES
from tests.rules.dungeon.builders import Sitting, adventure_of

RULES = DUNGEON_GAMES["heroes"]
VIEW, MINIMAP = FRect(200, 40, 800, 520), FRect(1040, 40, 200, 140)
SMALL = (480, 270)


def begun(adventure, heroes=("Warrior", "Priest")):
    sitting = Sitting(RULES, heroes, adventure).begin()
    while sitting.state.pending:
        sitting.then(sitting.state.pending.wants.choices[0].label)
    return sitting


def in_rooms(*things, **details):
    return begun(adventure_of(RULES, *things, **details))


def board_of(app, sitting, all_seeing=False, **details):
    board = Board(app, sitting.game.setup, **details)
    board.show(sitting.world, all_seeing)
    board.draw(app.canvas, VIEW)
    return board


def picture(board, canvas):
    canvas.surface.fill("#123456")
    board.draw(canvas, VIEW)
    board.draw_minimap(canvas, MINIMAP)
    return pygame.surfarray.array3d(canvas.surface)


def play_out(board, happenings, world, frame=lambda: None, step=0.05):
    """Returns the seconds that it took on the screen."""
    seconds = 0
    for event in happenings:
        board.animate(event, world)
        while board.busy:
            board.update(step)
            seconds += step
            frame()
    return seconds


def same(one, other):
    return np.array_equal(one, other)
