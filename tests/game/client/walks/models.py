from rules.core.storage.folders import data_folder
from tests.game.client.lab.modeller import wait, write_knight


def a_model(user):
    user.app.open_files([write_knight(data_folder() / "sir-prize.stl", holed=True)])
    yield "reading"
    wait(user)
    yield "standing"
    user.click("tip-left")
    wait(user)
    yield "tipped"
