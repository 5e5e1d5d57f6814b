import errno
import multiprocessing
import os
import sys
from itertools import islice
from pathlib import Path

import pytest
from msgspec import Struct

from rules.core.errors import ChangedError, RingsideError
from rules.core.storage import files, locks
from rules.core.storage.drafts import DraftFile, abandoned_drafts
from rules.core.storage.files import SCRATCH, write_file
from rules.core.storage.guarded_files import GuardedFile, numbered, write_new
from rules.core.storage.saves import read_json, write_changes


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.parametrize("theirs", ["two", None])
def test_a_file_that_another_has_changed_or_deleted_is_left_alone(tmp_path, theirs):
    write_file(path := tmp_path / "file", "one")
    ours, other = GuardedFile.at(path), GuardedFile.at(path)
    other.write(theirs) if theirs else other.delete()
    with pytest.raises(ChangedError, match="file: it has been changed in another window"):
        ours.write("ours")
    assert [each.read_text() for each in tmp_path.iterdir()] == [theirs] * bool(theirs)


def test_anothers_work_is_not_deleted_and_a_new_file_replaces_nothing(tmp_path):
    (ours := GuardedFile(path := tmp_path / "file")).write("one")
    path.write_text("two")  # of the same size, and within the same tick of the clock
    for attempt in (ours.delete, lambda: GuardedFile(path).write("new")):
        with pytest.raises(ChangedError):
            attempt()
    assert path.read_text() == "two"


def test_numbered_names_fit():
    assert list(islice(numbered("Big Gus", 7), 3)) == ["Big Gus", "Big G 2", "Big G 3"]
    assert list(islice(numbered("Big Gus", 7), 10))[-1] == "Big 10"


def count_and_name(folder, who, gate):
    gate.wait()
    for _ in range(40):
        write_new(numbered("Gus"), lambda name: folder / "new" / name, lambda name: who)
        while True:
            file = GuardedFile.at(folder / "count")
            try:
                file.write(str(int(file.seen or 0) + 1))
                break
            except ChangedError:
                continue


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
def test_racing_processes_lose_no_change_and_share_no_name(tmp_path):
    context = multiprocessing.get_context("fork")
    gate = context.Barrier(3)
    racers = [context.Process(target=count_and_name, args=(tmp_path, who, gate)) for who in "abc"]
    for racer in racers:
        racer.start()
    for racer in racers:
        racer.join()
    assert (tmp_path / "count").read_text() == "120"
    written = sorted(path.read_text() for path in (tmp_path / "new").iterdir())
    assert written == sorted("abc" * 40)
    assert names(tmp_path) == ["count", "new"]


def test_deleting_from_a_folder_that_has_gone_does_not_bring_it_back(tmp_path):
    GuardedFile(tmp_path / "gone" / "file").delete()
    assert names(tmp_path) == []


def test_the_next_write_clears_away_what_a_killed_one_left(tmp_path):
    (tmp_path / SCRATCH).write_text("half")
    (tmp_path / locks.FOLDER_LOCK).touch()
    write_file(tmp_path / "file", "whole")
    assert names(tmp_path) == ["file"]


def test_a_stuck_window_is_reported_and_its_scratch_file_spared(tmp_path, monkeypatch):
    monkeypatch.setattr(locks, "WAIT_SECONDS", 0.01)
    with locks.locked(tmp_path):
        (tmp_path / SCRATCH).write_text("theirs")
        with pytest.raises(RingsideError, match="another window is stuck"):
            GuardedFile(tmp_path / "save").write("ours")
        write_file(tmp_path / "export", "ours")
    assert names(tmp_path) == [SCRATCH, "export"]


@pytest.mark.skipif(sys.platform == "win32", reason="it mocks flock")
@pytest.mark.parametrize("refusal", [errno.ENOLCK, errno.ENOSYS])
def test_on_a_drive_without_locks_files_are_written_and_compared(tmp_path, monkeypatch, refusal):
    def no_locks(descriptor, operation):
        raise OSError(refusal, "No locks available")

    monkeypatch.setattr("fcntl.flock", no_locks)
    GuardedFile(tmp_path / "save").write("one")
    with pytest.raises(ChangedError):
        GuardedFile(tmp_path / "save").write("two")
    assert names(tmp_path) == ["save"]


def test_on_windows_a_file_that_is_being_read_is_waited_for(tmp_path, monkeypatch):
    refusals, replace = [PermissionError()] * 3, Path.replace

    def grudgingly(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", grudgingly)
        patch.setattr(files.sys, "platform", "win32")
        write_file(tmp_path / "file", "whole")
    assert (tmp_path / "file").read_text() == "whole"


@pytest.mark.skipif(sys.platform == "win32", reason="it cannot flush a folder")
def test_the_bytes_are_flushed_before_the_name_and_the_name_after(tmp_path, monkeypatch):
    path, flushed = tmp_path / "new" / "file", []
    monkeypatch.setattr(os, "fsync", lambda d: flushed.append((os.fstat(d).st_ino, path.exists())))
    write_file(path, "whole")
    top, file, folder = (each.stat().st_ino for each in (tmp_path, path, path.parent))
    assert flushed == [(top, False), (file, False), (folder, True)]


def test_a_draft_is_taken_over_only_once_its_window_has_gone_and_only_by_one(tmp_path):
    first, second, third = (DraftFile(tmp_path) for _ in range(3))
    first.write("work")
    assert abandoned_drafts(tmp_path) == []
    assert not second.take_over(first.path)
    first.release()
    assert abandoned_drafts(tmp_path) == [first.path]
    assert (second.take_over(first.path), third.take_over(first.path)) == (True, False)
    assert (second.path.read_text(), abandoned_drafts(tmp_path)) == ("work", [])
    second.discard()
    third.discard()
    assert names(tmp_path) == []


class Choices(Struct):
    format: int = 1
    loud: bool = True
    by_game: dict[str, int] = {}


def test_two_windows_changes_are_merged_and_a_later_versions_fields_stay(tmp_path):
    (path := tmp_path / "choices").write_text('{"format": 1, "by_game": {"a": 1}, "later": 5}')
    before = read_json(path, Choices, 1)
    write_changes(path, before, Choices(1, False, {"b": 2}), 1)
    write_changes(path, before, Choices(1, True, {"a": 1, "c": 3}), 1)
    merged = {"format": 1, "loud": False, "by_game": {"b": 2, "c": 3}, "later": 5}
    assert read_json(path, dict, 1) == merged
    path.write_text('{"format": 2}')
    with pytest.raises(RingsideError, match="newer Ringside"):
        write_changes(path, before, Choices(1, False), 1)
    assert path.read_text() == '{"format": 2}'
