"""Folders to pick from, and a way to do a worker's jobs at once."""

import pickle

from PIL import Image

from rules.core.errors import RingsideError


def folder_of_pictures(folder, count):
    (folder / "Holiday").mkdir(parents=True)
    for number in range(count):
        Image.new("RGB", (40, 30), (15 * number, 120, 90)).save(folder / f"IMG_{number:04}.JPG")
    return folder


def finish_jobs(user, *workers, seconds=1, until=lambda: False):
    """Draw frames, and do in this process the jobs that they give these workers."""
    user.frame(seconds)
    while not until() and (worker := next((each for each in workers if each._waiting), None)):
        job = worker._waiting.pop(next(iter(worker._waiting)))
        try:
            answer = pickle.loads(pickle.dumps(job.work))()
        except RingsideError as error:
            job.failed(str(error))
        else:
            job.done(pickle.loads(pickle.dumps(answer)))
        user.frame(seconds)
