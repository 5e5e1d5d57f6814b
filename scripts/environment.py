"""Makes and refreshes the environment that run.py and check.py use. Standard library only."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".venv"
PROGRAMS = FOLDER / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")

OLDEST, NEWEST = (3, 11), (3, 14)
SIZES = {
    "requirements.txt": "about 550 MB to download and 2 GB on disk, most of it CadQuery",
    "requirements-dev.txt": "about 40 MB to download, for the checks",
}
ROOM_NEEDED = 3_000_000_000


def say(message: str) -> None:
    if sys.stderr:  # if it is closed, `print` would use stdout
        print(message, file=sys.stderr, flush=True)


def prepare(*pin_files: str) -> None:
    """Install what these files pin, and Ringside itself, unless that is already done."""
    if not OLDEST <= sys.version_info[:2] <= NEWEST:
        wanted = "Python {}.{} to {}.{}".format(*OLDEST, *NEWEST)
        sys.exit(f"Ringside needs {wanted}, and this is {sys.version.split()[0]}.")
    if not (FOLDER / "made").exists() or not PYTHON.exists():
        _create()
    for name in pin_files:
        _once(name, f"Installing {name}: {SIZES[name]}.", "--requirement", str(ROOT / name))
    _once("pyproject.toml", "Installing Ringside.", "--editable", str(ROOT))


def call(*command: str, cwd: Path | None = None) -> int:
    """Run a program of the environment. After Ctrl-C, wait for it to stop, and then exit."""
    program = subprocess.Popen(command, cwd=cwd, env=_variables())
    interrupted = False
    while program.returncode is None:
        try:
            program.wait()
        except KeyboardInterrupt:
            interrupted = True
    if interrupted:
        sys.exit(program.returncode)
    return program.returncode


def hand_over(*command: str) -> NoReturn:
    """Become this program, so that it gets every signal. Windows can only wait for it."""
    if os.name != "nt":
        os.execve(command[0], command, _variables())
    sys.exit(call(*command))


def _variables() -> dict[str, str]:
    return {**os.environ, "PATH": f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"}


def install(python: Path, *what: str) -> bool:
    """With uv where there is one, as it takes a tenth of the time; with pip if that fails."""
    installers = [[str(python), "-m", "pip", "install", "--disable-pip-version-check"]]
    if uv := shutil.which("uv"):
        installers.insert(0, [uv, "pip", "install", "--python", str(python)])
    # Stdout is kept for results.
    return any(not subprocess.call([*each, *what], stdout=sys.stderr) for each in installers)


def _create() -> None:
    if shutil.disk_usage(ROOT).free < ROOM_NEEDED and not PYTHON.exists():
        sys.exit(f"Ringside needs {ROOM_NEEDED / 1e9:g} GB of free disk space in {ROOT}.")
    say(f"First use: making an environment in {FOLDER}. This takes a few minutes, once.")
    clear = [] if PYTHON.exists() else ["--clear"]
    if subprocess.call([sys.executable, "-m", "venv", *clear, str(FOLDER)], stdout=sys.stderr):
        sys.exit("Could not make it. On Debian or Ubuntu: sudo apt install python3-venv")
    (FOLDER / "made").touch()


def _once(source: str, message: str, *what: str) -> None:
    """Installs unless `source` is unchanged since the last install that succeeded."""
    stamp = FOLDER / f"{source}.installed"
    digest = hashlib.sha256((ROOT / source).read_bytes() + os.fsencode(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return
    say(message)
    # Every package is pinned, so there is nothing to resolve.
    try:
        done = install(PYTHON, "--no-deps", *what)
    except KeyboardInterrupt:
        done = False
    if not done:
        sys.exit("The install did not finish. Run the same command again to take it up.")
    stamp.write_text(digest)
