import subprocess
import sys

import pypdfium2
import trimesh


def test_a_monster_is_edited_balanced_saved_and_exported(headless, home, pytestconfig):
    command = [sys.executable, "-m", "tests.game.client.lab.visit"]
    subprocess.run(command, cwd=pytestconfig.rootpath, check=True)

    folder = home / "prints" / "big-zoe"
    for paper, width in (("a4", 595), ("letter", 612)):
        [page] = pypdfium2.PdfDocument((folder / f"big-zoe-card-{paper}.pdf").read_bytes())
        assert width in map(round, page.get_size())
        assert "Zoë" in page.get_textpage().get_text_range()
        pages = pypdfium2.PdfDocument((folder / f"big-zoe-standee-{paper}.pdf").read_bytes())
        assert "ZOË" in " ".join(page.get_textpage().get_text_range() for page in pages).upper()
    miniature = trimesh.load_mesh(folder / "big-zoe-miniature.stl")
    assert miniature.is_watertight
    assert max(miniature.extents[:2]) < 45
    assert miniature.extents[2] > 20
    assert len(list(folder.iterdir())) == 5
