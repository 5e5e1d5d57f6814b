import errno
import os

import pytest

from rules.core.errors import RingsideError
from rules.core.storage.files import check_writable, slug, write_file


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_file(tmp_path / "save", "old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(RingsideError, match="save: cannot write: no space left"):
        write_file(tmp_path / "save", "new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("save", "old")]


def test_checking_a_path_makes_nothing(tmp_path):
    check_writable(tmp_path / "new" / "folder" / "file")
    assert list(tmp_path.iterdir()) == []


def test_a_path_under_a_file_or_at_a_folder_is_not_writable(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(RingsideError, match="cannot write"):
        check_writable(tmp_path / "file" / "under")
    with pytest.raises(RingsideError, match="this is a folder"):
        check_writable(tmp_path)


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Zoë O'Gore", "zoe-ogore"),
        ("../../etc", "etc"),
        ("Жук 2", "жук-2"),
        ("CON", "con-1"),
        ("?!", "unnamed"),
    ],
)
def test_slug(name, stem):
    assert slug(name) == stem
