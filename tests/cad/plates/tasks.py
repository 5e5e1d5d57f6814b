"""Jobs for the tests of processes, in a module that a subprocess can import."""

import os
import time

from rules.core.errors import RingsideError


def wait_for(condition):
    for _ in range(3000):
        if found := condition():
            return found
        time.sleep(0.02)
    raise TimeoutError


def sign(folder):
    (folder / "pid").write_text(str(os.getpid()))


def sign_after(file, folder):
    wait_for(file.exists)
    sign(folder)


def signal(file, folder):
    file.touch()
    sign(folder)


def die_away_from(pid, file, folder):
    file.touch()
    if os.getpid() != pid:
        os._exit(1)
    sign(folder)


def refuse(file, folder):
    (folder / "half").write_text("half")
    file.touch()
    raise RingsideError("it would not print", "part.stl")
