"""The launcher's bookkeeping, with the installer stood in for. CI runs the real thing."""

import re
import shutil
import subprocess
import tomllib

import pytest

from scripts import environment

REAL_ROOT = environment.ROOT


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """What is asked of venv and pip. The one named in `installs.failing` fails."""

    class Calls(list):
        failing = None

    def call(command, **_):
        if "venv" in command:
            (tmp_path / ".venv").mkdir()
            environment.PYTHON.touch()
        calls.append(command[-1].removeprefix(str(tmp_path))[1:])
        return int(calls[-1] == calls.failing)

    calls = Calls()
    for name in ("requirements.txt", "pyproject.toml"):
        (tmp_path / name).write_text("one")
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(environment, "FOLDER", tmp_path / ".venv")
    monkeypatch.setattr(environment, "PYTHON", tmp_path / ".venv" / "python")
    monkeypatch.setattr(environment, "ROOM_NEEDED", 0)
    monkeypatch.setattr(subprocess, "call", call)
    monkeypatch.setattr(shutil, "which", lambda _: None)
    return calls


def test_installs_once_saying_how_large_and_again_when_the_pins_change(installs, tmp_path, capsys):
    environment.prepare("requirements.txt")
    environment.prepare("requirements.txt")
    assert installs == [".venv", "requirements.txt", ""]
    out, err = capsys.readouterr()
    assert (out, err.count("GB on disk")) == ("", 1)
    (tmp_path / "requirements.txt").write_text("two")
    environment.prepare("requirements.txt")
    assert installs[3:] == ["requirements.txt"]


def test_an_install_that_failed_is_taken_up_again(installs):
    installs.failing = "requirements.txt"
    with pytest.raises(SystemExit, match="Run the same command again"):
        environment.prepare("requirements.txt")
    installs.failing = None
    environment.prepare("requirements.txt")
    assert installs == [".venv", "requirements.txt", "requirements.txt", ""]


@pytest.mark.parametrize(("uv_fails", "used"), [(0, ["uv"]), (1, ["uv", "python"])])
def test_uv_is_used_where_there_is_one_and_pip_if_it_fails(monkeypatch, uv_fails, used):
    programs = []

    def call(command, **_):
        programs.append(command[0])
        return uv_fails if command[0] == "uv" else 0

    monkeypatch.setattr(subprocess, "call", call)
    monkeypatch.setattr(shutil, "which", lambda name: name)
    assert environment.install("python", "wheel")
    assert programs == used


def test_an_old_python_is_told_what_is_needed(installs, monkeypatch):
    monkeypatch.setattr(environment, "OLDEST", (3, 99))
    with pytest.raises(SystemExit, match=r"needs Python 3\.99"):
        environment.prepare("requirements.txt")
    assert installs == []


def test_every_dependency_is_pinned_and_no_pin_holds_an_address():
    project = tomllib.loads((REAL_ROOT / "pyproject.toml").read_text())
    for name, wanted in (
        ("requirements.txt", project["project"]["dependencies"]),
        ("requirements-dev.txt", project["dependency-groups"]["dev"]),
    ):
        lines = (REAL_ROOT / name).read_text().splitlines()
        assert all(re.fullmatch(r"[\w-]+==[\w.]+( ; [^/]+)?", line) for line in lines)
        assert {re.match(r"[\w-]+", w)[0] for w in wanted} <= {x.split("==")[0] for x in lines}
