import subprocess
import sys

import pypdfium2
import trimesh

from cad.figures.drawings.toys.toy import drawing_words
from game.client.lab.jobs import export
from game.games import TOOLS
from rules.core.dice import Dice
from tests.cad.figures.toys import stored, waver


def test_a_monster_is_edited_balanced_saved_and_exported(headless, home, pytestconfig):
    command = [sys.executable, "-m", "tests.game.client.lab.visit"]
    subprocess.run(command, cwd=pytestconfig.rootpath, check=True)

    folder = home / "prints" / "big-zoe"
    for paper, width in (("a4", 595), ("letter", 612)):
        [page] = pypdfium2.PdfDocument((folder / f"big-zoe-card-{paper}.pdf").read_bytes())
        assert width in map(round, page.get_size())
        assert "Zoë" in page.get_textpage().get_text_range()
        [page] = pypdfium2.PdfDocument((folder / f"big-zoe-standee-{paper}.pdf").read_bytes())
        assert "ZOË" in page.get_textpage().get_text_range().upper()
    miniature = trimesh.load_mesh(folder / "big-zoe-miniature.stl")
    assert miniature.is_watertight
    assert max(miniature.extents[:2]) < 45
    assert miniature.extents[2] > 20
    assert len(list(folder.iterdir())) == 5


def test_a_drawing_is_exported_as_a_toy_that_lies_down_and_its_base(home, monkeypatch):
    monkeypatch.setattr("game.client.lab.jobs.report_progress", lambda *_: None)
    monster = TOOLS["heroes"].monster_for(drawing_words(stored(waver)), "Al", Dice(0))
    made = export("heroes", monster, home)
    toy, base = (trimesh.load_mesh(home / f"al-{name}.stl") for name in ("miniature", "base"))
    assert toy.is_watertight
    assert base.is_watertight
    assert max(toy.extents[2], base.extents[2]) < made.height / 2
    assert made.slotted
    assert "On the printer" in made.views
