import os
from pathlib import Path

import pytest

from game.client.saves.drafts import DraftSaver
from game.client.window.save_queue import SaveQueue
from rules.core.errors import RingsideError
from rules.core.storage.drafts import DraftFile


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "drafts"


@pytest.fixture
def new_saver(folder, warnings):
    queue = SaveQueue()
    yield lambda: DraftSaver(DraftFile(folder), queue, warnings.append)
    queue.close()


def test_the_last_version_is_recovered_once_its_window_has_closed(new_saver, folder):
    first, second = new_saver(), new_saver()
    first.write(lambda: b"one")
    first.write(lambda: b"two")
    assert first.flush()
    assert second.recover(Path.read_bytes, "poem") is None
    first.close()
    assert second.recover(Path.read_bytes, "poem") == b"two"
    second.write(None)
    second.close()
    assert list(folder.iterdir()) == []


def test_a_draft_that_will_not_open_is_named_and_an_older_one_taken(new_saver, folder, warnings):
    def read(path):
        if path.read_text() == "bad":
            raise RingsideError("no good")
        return path.read_text()

    folder.mkdir()
    for age, text in enumerate(["oldest", "good", "bad"]):
        (path := folder / f"draft-{text}.json").write_text(text)
        os.utime(path, (age, age))
    assert new_saver().recover(read, "poem") == "good"
    assert warnings == ["An unfinished poem would not open, and is left as it is. no good"]
    assert path.read_text() == "bad"


def test_a_write_that_failed_is_reported_and_tried_again(new_saver, folder, warnings):
    folder.write_text("a file in the way")
    (saver := new_saver()).write(lambda: b"work")
    assert not saver.flush()
    assert warnings[0].startswith("Unsaved work will be lost if the window closes.")
    folder.unlink()
    assert saver.flush()
    assert [path.read_text() for path in folder.glob("draft-*")] == ["work"]
