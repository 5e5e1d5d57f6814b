"""Install Ringside far from the checkout, for the Python that runs this, and use it as a new user.

Needs Xvfb and xdotool. Only the dependencies that it declares are installed, so a missing one
shows up here.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from environment import ROOT, install, say

TIMEOUT = 120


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
            deadline = time.monotonic() + TIMEOUT
            while not under_way():
                expect(window.poll() is None, "the window stays open")
                expect(time.monotonic() < deadline, "a match begins")
                subprocess.run(["xdotool", "mousemove", "640", "30", "key", "Return"], check=True)
                time.sleep(0.3)
        finally:
            window.terminate()
            window.wait()
            server.terminate()


def installed(folder: Path, source: str, pinned: bool) -> Path:
    """The `ringside` program, in a new environment."""
    run(sys.executable, "-m", "venv", "env")
    python, what = folder / "env/bin/python", f"git+{ROOT.as_uri()}"
    if source == "wheel":
        pip = [python, "-m", "pip", "--quiet", "--disable-pip-version-check"]
        run(*pip, "wheel", "--no-deps", "--wheel-dir", "dist", ROOT)
        [what] = map(str, (folder / "dist").glob("*.whl"))
    pins = ["--constraint", str(ROOT / "requirements.txt")] * pinned
    expect(install(python, "--quiet", *pins, what), f"{what} installs")
    return folder / "env/bin/ringside"


def use(ringside: Path, folder: Path) -> None:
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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", choices=("wheel", "git"), help="git takes the last commit")
    parser.add_argument("--newest", action="store_true", help="dependencies, not the pinned ones")
    options = parser.parse_args()
    with TemporaryDirectory(prefix="ringside-install-") as name:
        os.chdir(name)
        os.environ["RINGSIDE_HOME"] = str(Path(name, "home"))
        os.environ.pop("PYTHONPATH", None)
        use(installed(Path(name), options.source, not options.newest), Path(name))
        os.chdir(ROOT)
    say(f"Installed from {options.source}, it works on Python {sys.version.split()[0]}.")
