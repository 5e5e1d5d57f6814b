from PIL import Image

from rules.core.storage.folders import data_folder
from tests.game.client.studio.artist import enter, on_board, photograph, ring, settle


def drawing(user):
    enter(user)
    yield "blank"
    user.click("mirror")
    user.drag(*ring(0.5, 0.55, 0.27))
    user.drag(*ring(0.4, 0.47, 0.06))
    user.click("colour-lime")
    user.click("fill")
    user.click(on_board(0.5, 0.7))
    settle(user)
    yield "drawn"
    user.click("brush-3")
    user.click(on_board(0.1, 0.1))
    settle(user)
    yield "strays"


def a_photograph(user):
    enter(user)
    Image.new("RGB", (80, 60), "white").save(bare := data_folder() / "bare.png")
    user.scene.open_photograph(bare)
    settle(user)
    yield "hopeless"
    user.keys("escape")
    user.scene.open_photograph(photograph(data_folder() / "ring.png"))
    settle(user)
    yield "cut-out"
