"""How a command ends when it is interrupted, or has nowhere to write. Each needs a real process."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs signals and /dev/full")
ROOT = Path(__file__).parents[3]

COMMAND = """
import os, signal, time
from contextlib import suppress
from functools import partial
from pathlib import Path
from game.cli.commands import app
from game.cli.main import main
signal.signal(signal.SIGINT, signal.default_int_handler)
ctrl_c = partial(os.killpg, 0, signal.SIGINT)

@app.command()
def work():
{}
    print("went on")

main(["work"])
"""
INTERRUPTED = {
    "swallowed": """
    with suppress(KeyboardInterrupt):
        ctrl_c()
        time.sleep(5)
    for _ in range(1000):
        time.sleep(0.01)""",
    "in a finalizer": """
    class Thing:
        def __del__(self):
            ctrl_c()
            time.sleep(5)
    Thing()
    for _ in range(1000):
        time.sleep(0.01)""",
    "turned into another error": """
    try:
        ctrl_c()
        time.sleep(5)
    except KeyboardInterrupt:
        raise ImportError("initialization failed") from None""",
    "as a subprocess starts": """
    from cad.processes import Subprocess
    process = Subprocess()
    try:
        time.sleep(0.03)
        ctrl_c()
        time.sleep(5)
    finally:
        process.send(int)
        os.write(1, b"" if process.receive() == ("done", 0) else b"it died")""",
}


def python(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    done = subprocess.run(
        [sys.executable, *arguments], cwd=ROOT, text=True, start_new_session=True, **options
    )
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize("how", INTERRUPTED)
def test_ctrl_c_ends_a_command_without_a_word(how):
    assert python("-c", COMMAND.format(INTERRUPTED[how])) == (130, "", "")


def test_ctrl_c_while_the_first_modules_load_is_as_quiet():
    program = (
        "import signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "press = lambda name: name == 'rules.core.errors' and signal.raise_signal(signal.SIGINT);"
        "sys.addaudithook(lambda event, about: event == 'import' and press(about[0]));"
        "from game.cli.main import main; main(['--help'])"
    )
    assert python("-c", program) == (130, "", "")


def test_a_second_ctrl_c_does_not_stop_the_saving():
    body = """
    try:
        ctrl_c()
        time.sleep(5)
    finally:
        ctrl_c()
        time.sleep(0.2)
        print("saved")"""
    assert python("-c", COMMAND.format(body)) == (130, "saved\n", "")


def test_ctrl_c_leaves_all_of_the_files_or_none(tmp_path):
    body = f"""
    from cad.output import staged
    move = Path.replace
    Path.replace = lambda *paths: (move(*paths), ctrl_c(), time.sleep(0.05))
    with staged(Path({str(tmp_path / "kit")!r}), "abc") as scratch:
        for name in "abc":
            (scratch / name).touch()"""
    assert python("-c", COMMAND.format(body)) == (130, "", "")
    assert sorted(path.name for path in (tmp_path / "kit").iterdir()) == ["a", "b", "c"]


@pytest.mark.parametrize("start", ["call", "hand_over"])
def test_the_launcher_lets_the_program_save(start):
    program = COMMAND.format("""
    try:
        ctrl_c()
        time.sleep(5)
    finally:
        time.sleep(0.4)
        print("saved")""")
    launcher = f"""
import signal, sys, scripts.environment as e
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits it ignored
e.{start}(sys.executable, "-c", {program!r})"""
    assert python("-c", launcher) == (130, "saved\n", "")


@pytest.mark.parametrize(("flags", "words"), [([], ["monster", "list"]), (["-u"], ["--help"])])
def test_results_that_cannot_be_written_are_an_error(flags, words):
    with Path("/dev/full").open("w") as full:
        code, _, said = python(*flags, "-m", "game", *words, stdout=full)
    assert (code, said) == (2, "ringside: stdout: cannot write: no space left on device\n")


def test_a_reader_that_has_gone_is_not_complained_of():
    reading, writing = os.pipe()
    os.close(reading)
    assert python("-m", "game", "--help", stdout=writing) == (1, None, "")
    os.close(writing)


@pytest.mark.parametrize("redirect", ["2>&-", "2>/dev/full"])
def test_a_command_needs_no_stderr(redirect):
    body = """
    from game.cli.console import notice, print_json, progress
    with progress() as report:
        report("Working", 0, 1)
    notice("A notice")
    return print_json([1])"""
    command = ["sh", "-c", f'"$0" -c "$1" {redirect}', sys.executable, COMMAND.format(body)]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True)
    assert json.loads(done.stdout) == [1]
