from game.client.dialogs.file_listing import PICTURES
from game.client.dialogs.files import FileDialog
from rules.core.storage.folders import data_folder
from tests.game.client.dialogs.file_user import finish_jobs, folder_of_pictures


def picking(user):
    user.app.settings.folders[PICTURES[0]] = str(folder_of_pictures(data_folder() / "camera", 17))
    user.app.push(FileDialog(user.app, "Which photograph?", PICTURES, lambda _: None))
    yield "looking"
    finish_jobs(user, user.scene.worker)
    yield "pictures"
    user.click("file-1")
    finish_jobs(user, user.scene.worker)
    user.click("path")
    user.type("nowhere")
    user.keys("return")
    yield "empty"
