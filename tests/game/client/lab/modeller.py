"""What someone does with a model in the window. Its jobs are done in this process."""

from scripts.made_up_models import knight, loose
from tests.game.client.dialogs.file_user import finish_jobs


def write_knight(path, holed=False):
    path.parent.mkdir(parents=True, exist_ok=True)
    mesh = loose(knight())
    if holed:
        mesh.update_faces(mesh.triangles_center[:, 2] < 35.9)
    mesh.export(path)
    return path


def wait(user):
    """Until the newest worker, which is the model's, has nothing left to do."""
    finish_jobs(user, user.app._workers[-1])
