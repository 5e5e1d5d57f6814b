import pytest

from cad.output import staged
from rules.core.errors import RingsideError

NAMES = ("a.stl", "previews/a.png")


def write(folder, text, force=False, meanwhile=lambda: None):
    with staged(folder, NAMES, force) as scratch:
        for name in NAMES:
            (scratch / name).write_text(f"{text} {name}")
        meanwhile()


def contents(folder):
    return {
        p.relative_to(folder).as_posix(): p.is_file() and p.read_text() for p in folder.rglob("*")
    }


def fail():
    raise RingsideError("a check failed")


def test_a_rerun_replaces_generated_files_and_leaves_others(tmp_path):
    write(tmp_path, "old")
    (tmp_path / "notes.txt").write_text("mine")
    write(tmp_path, "new")
    assert contents(tmp_path) == {
        "a.stl": "new a.stl",
        "previews": False,
        "previews/a.png": "new previews/a.png",
        "notes.txt": "mine",
    }


def test_an_edited_file_needs_force_and_is_found_before_the_work(tmp_path):
    write(tmp_path, "old")
    (tmp_path / "a.stl").write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(RingsideError, match=r"a\.stl: already exists.*--force"):
        write(tmp_path, "new", meanwhile=fail)
    assert contents(tmp_path) == before
    write(tmp_path, "new", force=True)
    assert (tmp_path / "a.stl").read_text() == "new a.stl"


def test_a_file_saved_during_the_work_is_kept(tmp_path):
    with pytest.raises(RingsideError, match="--force"):
        write(tmp_path, "new", meanwhile=lambda: (tmp_path / "a.stl").write_text("mine"))
    assert contents(tmp_path) == {"a.stl": "mine"}


def test_a_failure_leaves_things_as_they_were(tmp_path):
    write(tmp_path / "old", "old")
    before = contents(tmp_path)
    for folder in ("old", "new/deep"):
        with pytest.raises(RingsideError, match="a check failed"):
            write(tmp_path / folder, "new", meanwhile=fail)
    assert contents(tmp_path) == before


def test_a_folder_is_never_replaced(tmp_path):
    (tmp_path / "a.stl").mkdir()
    with pytest.raises(RingsideError, match="this is a folder"):
        write(tmp_path, "new", force=True)


def test_an_unwritable_folder_is_found_before_the_work(tmp_path, monkeypatch):
    def refuse(**where):
        raise PermissionError(13, "Permission denied")

    # File modes would not stop a test that runs as root.
    monkeypatch.setattr("cad.output.TemporaryDirectory", refuse)
    with pytest.raises(RingsideError, match="cannot write in this folder: permission denied"):
        write(tmp_path, "new", meanwhile=fail)


def test_output_needs_no_cache(tmp_path, home):
    (home / "cache").write_text("in the way")
    write(tmp_path, "new")
    assert (tmp_path / "a.stl").read_text() == "new a.stl"
