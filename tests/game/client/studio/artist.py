"""What someone does in the studio. Its jobs are done in this process, when a test says so."""

import math

from PIL import Image, ImageDraw

from game.client.studio.board import BOARD
from tests.game.client.dialogs.file_user import finish_jobs


def on_board(x, y):
    """The point of the stage at these shares of the board."""
    return BOARD.x + x * BOARD.w, BOARD.y + y * BOARD.h


def ring(x, y, radius, degrees=360):
    turns = (math.radians(degrees) * step / 40 for step in range(41))
    return [on_board(x + radius * math.cos(a), y + radius * math.sin(a)) for a in turns]


def enter(user):
    user.click("lab")
    user.click("draw")


def settle(user):
    """Let every change be made, but no toy."""
    finish_jobs(user, user.scene.easel.worker)


def grow(user):
    finish_jobs(user, user.scene.easel.worker, user.scene.stand.worker)


def photograph(path):
    """A green-eyed ring in dark ink, with a stray blot well clear of it, on greyish paper."""
    path.parent.mkdir(parents=True, exist_ok=True)
    pen = ImageDraw.Draw(page := Image.new("RGB", (400, 300), (222, 216, 205)))
    pen.ellipse((140, 70, 260, 230), outline=(40, 30, 60), width=5)
    pen.ellipse((185, 95, 215, 125), fill=(30, 150, 60))
    pen.ellipse((40, 140, 60, 160), fill=(200, 30, 30))
    page.save(path)
    return path
