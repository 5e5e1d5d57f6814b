"""The commands that the manual shows, run as they are written, page by page."""

import re
import shlex
from dataclasses import replace
from pathlib import Path

import pytest

from game.client.window.app import App
from rules.mayhem.deck import shipped
from rules.mayhem.monster_file import monster_toml
from scripts.made_up_drawings import made_up_drawing
from scripts.made_up_models import knight, loose

ROOT = Path(__file__).parents[3]
PROGRAM = r"(?:ringside|python scripts/run\.py)\b"


def commands(page):
    """Those in blocks, and those within a sentence that have options and no PLACEHOLDER."""
    text = page.read_text("utf-8")
    found = re.findall(rf"^{PROGRAM}(.*)|`{PROGRAM}([^`\n]* --[^`\n]*)`", text, re.MULTILINE)
    whole = [a or b for a, b in found if not re.search(r"[A-Z]{3}|…| N\b|--help", b)]
    return [shlex.split(line, comments=True) for line in whole]


PAGES = [page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))) if commands(page)]


@pytest.fixture(scope="module")
def cache(tmp_path_factory, run_cache):
    """One for all pages, and one process, so that nothing is built twice."""
    folder = tmp_path_factory.mktemp("cache")
    (folder / "built").symlink_to(run_cache / "built")  # test_printing.py needs the same parts
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("cad.plates.parallel.cores", lambda: 1)
        yield folder


@pytest.fixture
def reader(ringside, home, cache, monkeypatch):
    """Has the files that the pages suppose, and closes any window after its first frame."""
    (home / "cache").symlink_to(cache)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(App, "run", lambda app: app.step(0))
    Path("my-monsters").mkdir()
    for monster in shipped()[:2]:
        own = replace(monster, name=f"My {monster.name}")
        Path("my-monsters", f"{own.name}.toml").write_text(monster_toml(own), "utf-8")
    for deck in ("my-deck.csv", "my-deck.xlsx"):
        assert ringside("monster", "export", "my-monsters", "--out", deck).code == 0
    made_up_drawing(2, "felt-tip", extra="").ink.save("photo.jpg")
    loose(knight()).export("dragon.stl")
    return ringside


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_its_commands_work_and_make_what_they_name(reader, page):
    for arguments in commands(page):
        run = reader(*arguments)
        assert run.code == 0, (arguments, run.err)
        if "--out" in arguments:
            made = Path(arguments[arguments.index("--out") + 1])
            assert any(made.iterdir()) if made.is_dir() else made.stat().st_size, arguments
