"""Build the wheel, install it far from the checkout, and use it as a new user would.

Needs Xvfb and xdotool. The wheel's own dependencies are installed, at the pinned versions, so
one that it fails to declare shows up here.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from environment import ROOT, install, say

PATIENCE = 120


def run(*command: object) -> str:
    say(f"== {Path(str(command[0])).name} {' '.join(map(str, command[1:]))}")
    done = subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True)
    return done.stdout


def expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"Failed: {what}")


def play(ringside: Path, saves: Path) -> None:
    """Press Enter in a real window until a match has been saved with its first turn begun."""

    def under_way() -> bool:
        return any(json.loads(save.read_bytes())["state"]["turn"] for save in saves.glob("*.json"))

    screen = ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(["Xvfb", *screen], stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
        os.environ.update(SDL_AUDIODRIVER="dummy", SDL_FRAMEBUFFER_ACCELERATION="0")
        say("== ringside play mayhem")
        window = subprocess.Popen([ringside, "play", "mayhem"])
        try:
            deadline = time.monotonic() + PATIENCE
            while not under_way():
                expect(window.poll() is None, "the window stays open")
                expect(time.monotonic() < deadline, "a match begins")
                subprocess.run(["xdotool", "mousemove", "640", "30", "key", "Return"], check=True)
                time.sleep(0.3)
        finally:
            window.terminate()
            window.wait()
            server.terminate()


def check(folder: Path) -> None:
    run(sys.executable, "-m", "venv", "env")
    pip = [folder / "env/bin/python", "-m", "pip", "--quiet", "--disable-pip-version-check"]
    run(*pip, "wheel", "--no-deps", "--wheel-dir", "dist", ROOT)
    [wheel] = (folder / "dist").glob("*.whl")
    pins = "--constraint", str(ROOT / "requirements.txt")
    expect(install(folder / "env/bin/python", "--quiet", *pins, str(wheel)), "the wheel installs")
    ringside = folder / "env/bin/ringside"

    run(ringside, "monster", "new", "--seed", 1, "--name", "Wheel Test", "--out", "new.toml")
    [shown] = json.loads(run(ringside, "monster", "show", "new.toml", "--json"))
    expect(shown["name"] == "Wheel Test" and shown["look"], "the new monster has a name and a look")
    run(ringside, "cards", "new.toml", "Gloop", "--out", "cards.pdf")
    expect((folder / "cards.pdf").read_bytes().startswith(b"%PDF"), "cards are a PDF")
    run(ringside, "print", "new.toml", "Gloop", "--out", "parts")
    stls = " ".join(path.name for path in (folder / "parts").rglob("*.stl"))
    expect(
        all(part in stls for part in ("ring", "heart", "wheel-test", "gloop")), "all parts print"
    )
    run(ringside, "dungeon", "new", "--game", "polyhedragon", "--seed", 1, "--out", "new-map.toml")
    run(ringside, "dungeon", "check", "new-map.toml")
    run(ringside, "simulate", "heroes", "--adventure", "The Dark Dungeon", "--games", 1)
    run(ringside, "cards", "--game", "heroes", "--out", "heroes.pdf")
    play(ringside, folder / "home/saves")


if __name__ == "__main__":
    with TemporaryDirectory(prefix="ringside-wheel-") as name:
        os.chdir(name)
        os.environ["RINGSIDE_HOME"] = str(Path(name, "home"))
        os.environ.pop("PYTHONPATH", None)
        check(Path(name))
        os.chdir(ROOT)
    say("The wheel works outside the checkout.")
