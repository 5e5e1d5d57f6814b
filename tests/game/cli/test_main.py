import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from game.cli.commands import app

DOCS = Path(__file__).parents[3] / "docs"
HEAVY = ("cadquery", "numba", "numpy", "pygame", "reportlab", "trimesh")


@pytest.mark.parametrize("arguments", [["--help"], ["monster", "list"]])
def test_light_commands_import_nothing_heavy(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "game", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "game.cli.main" in imports
    assert [name for name in HEAVY if re.search(rf"\| +{name}$", imports, re.MULTILINE)] == []


def commands(group, path):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{path} {name}")
        else:
            yield f"{path} {name}", command


def test_the_manual_has_every_command_with_exactly_its_options():
    manual = (DOCS / "commands.md").read_text(encoding="utf-8")
    sections = dict(re.findall(r"^## (ringside [^\n]+)\n(.*?)(?=^## |\Z)", manual, re.M | re.S))
    documented = {name: set(re.findall(r"--[a-z][a-z-]*", text)) for name, text in sections.items()}
    assert documented == {
        name: {flag for p in command.params for flag in p.opts + p.secondary_opts if "--" in flag}
        for name, command in commands(get_command(app), "ringside")
    }
